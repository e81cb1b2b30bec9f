/* The dog: one generated body for every breed, which moves and sounds by itself. Tell it where it
 * is and what it is doing in every frame; it finds its own gait, and eases into every change. */
#ifndef PET_DOG_H
#define PET_DOG_H

#include <rumpus/scene.h>
#include <rumpus/sound.h>

typedef struct pet_dog pet_dog;

typedef enum dog_action {
    DOG_STAND, /* or walk, trot or gallop, as its speed has it */
    DOG_SIT,
    DOG_LIE,
    DOG_SLEEP,
    DOG_SNIFF, /* also on the move, and to pick something up */
    DOG_EAT,
    DOG_DRINK,
    DOG_TOILET,
    DOG_BOW,
    DOG_PATTED,
    DOG_JOY, /* it bounces by itself, twice in 1.2 s: leave its position on the ground */
    DOG_BARK,
    DOG_SHAKE,
    DOG_SCRATCH,
    DOG_LEAP, /* in the air: the position has the height, and the velocity the climb */
    DOG_WEAVE,
    DOG_STILL, /* on its side with its eyes shut, and no breath */
    DOG_ACTION_COUNT
} dog_action;

/* Ground that is not one plane, such as a ramp's foot or crest. It is not kept. */
typedef struct dog_terrain {
    float (*height_at)(const void *context, rp_vec3 point);
    const void *context;
} dog_terrain;

typedef struct dog_motion {
    rp_vec3 position; /* under the middle of its body, at the height of its paws */
    rp_vec3 velocity; /* m/s */
    float yaw;
    float slope;         /* radians by which the ground rises ahead of it */
    float floor;         /* the ground's height under a leap, for its shadow */
    dog_terrain terrain; /* optional */
    dog_action action;
    bool has_gaze;
    rp_vec3 gaze;                                    /* what it looks at */
    float happiness, excitement, tiredness, illness; /* 0 to 1 */
    bool is_carrying;
    rp_material ground; /* what its paws sound on; the default is grass */
} dog_motion;

/* Where it was last drawn, in the world. */
typedef struct dog_landmarks {
    rp_pose mouth; /* between its jaws: -z is along the muzzle, and a stick lies along x */
    rp_vec3 crown; /* the top of its head */
    rp_vec3 nose;
} dog_landmarks;

typedef enum dog_call { DOG_CALL_BARK, DOG_CALL_WHINE } dog_call;

/* Breeds and coats are numbered as in breeds.h; a number out of range means the nearest. */
pet_dog *dog_create(rp_scene *scene, int breed, int coat);
void dog_destroy(pet_dog *dog); /* accepts NULL */
/* Costs nothing if it already looks like that. */
void dog_set_breed(pet_dog *dog, int breed, int coat);

/* Moves it on by `seconds`, which may be 0, and draws it. It makes the sounds of what it does, with
 * its paws, breath and jaws; audio may be NULL. A jump in position puts it there at once. */
void dog_draw(pet_dog *dog, const dog_motion *motion, float seconds, rp_audio *audio);
dog_landmarks dog_find_landmarks(const pet_dog *dog);
/* One bark or whine at the next draw, over whatever it is doing. */
void dog_speak(pet_dog *dog, dog_call call);

#endif
