#include "dog.h"

#include "rumpus/memory.h"
#include <stdlib.h>

struct pet_dog {
    rp_scene *scene;
    rp_vec3 position;
};

pet_dog *dog_create(rp_scene *scene, int breed, int coat)
{
    pet_dog *dog = rp_alloc(1, sizeof *dog);
    dog->scene = scene;
    dog_set_breed(dog, breed, coat);
    return dog;
}
void dog_destroy(pet_dog *dog)
{
    free(dog);
}
void dog_set_breed(pet_dog *dog, int breed, int coat)
{
    (void)dog, (void)breed, (void)coat;
}
float dog_reach(const pet_dog *dog)
{
    (void)dog;
    return 0.5f;
}
void dog_draw(pet_dog *dog, const dog_motion *motion, float seconds, rp_audio *audio)
{
    (void)seconds, (void)audio;
    dog->position = motion->position;
    rp_scene_draw_blob(dog->scene, motion->position, rp_v3(0, 1, 0), 0.4f, 0.5f);
}
dog_landmarks dog_find_landmarks(const pet_dog *dog)
{
    return (dog_landmarks){{dog->position, RP_NO_ROTATION}, dog->position, dog->position};
}
void dog_speak(pet_dog *dog, dog_call call)
{
    (void)dog, (void)call;
}
