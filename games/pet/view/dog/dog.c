#include "dog.h"

#include "model.h"
#include "voice.h"
#include <rumpus/memory.h>
#include <rumpus/scenery.h>
#include <stdlib.h>

static const float NEAR_RANGE = 3, FAR_RANGE = 5.5f; /* m on `low`: then coarser twins stand in */
static const float FAR_FACE_STRAY = 0.0015f, REMOTE_STRAY = 0.003f; /* m */

struct pet_dog {
    rp_scene *scene;
    int breed, coat;
    rp_drawable hide, far_hide, remote_hide, face, far_face;
    dog_mover mover;
    dog_voice voice;
    unsigned calls; /* a bit for each that was asked for since the last draw */
};

static void upload(rp_scene *scene, rp_drawable *drawable, const rp_drawable_desc *desc)
{
    if (drawable->id)
        rp_scene_replace(scene, *drawable, desc);
    else
        *drawable = rp_scene_upload(scene, desc);
}

pet_dog *dog_create(rp_scene *scene, int breed, int coat)
{
    pet_dog *dog = rp_alloc(1, sizeof *dog);
    dog->scene = scene;
    dog->breed = -1;
    dog_voice_make(&dog->voice);
    dog_set_breed(dog, breed, coat);
    return dog;
}

void dog_destroy(pet_dog *dog)
{
    free(dog);
}

static dog_model make_model(const pet_dog *dog, float fineness)
{
    dog_model model = {.build = &dog->mover.build,
                       .coat = &dog_looks[dog->breed].coats[dog->coat],
                       .collar = dog_looks[dog->breed].collar,
                       .fineness = fineness};
    dog_model_body(&model);
    dog_model_head(&model);
    return model;
}

static void upload_face(pet_dog *dog, const dog_model *model)
{
    rp_mesh far = rp_mesh_coarsened(&model->face, FAR_FACE_STRAY);
    rp_drawable_desc desc = {&far, .coat = model->polishes, .finish = RP_FINISH_GLOSSY,
                             .shadowless = true};
    upload(dog->scene, &dog->far_face, &desc);
    desc.mesh = &model->face;
    desc.range = NEAR_RANGE * rp_scene_range_scale(dog->scene);
    desc.far = dog->far_face;
    upload(dog->scene, &dog->face, &desc);
    rp_mesh_free(&far);
}

static void upload_meshes(pet_dog *dog)
{
    bool is_low = rp_scene_quality(dog->scene) == RP_QUALITY_LOW;
    float scale = rp_scene_range_scale(dog->scene);
    dog_model far = make_model(dog, is_low ? 0.65f : 1), near = make_model(dog, is_low ? 1 : 1.6f);
    rp_mesh remote = rp_mesh_coarsened(&far.hide.mesh, REMOTE_STRAY);
    upload(dog->scene, &dog->remote_hide,
           &(rp_drawable_desc){&remote, far.hide.skin, .finish = RP_FINISH_SMOOTH});
    upload(dog->scene, &dog->far_hide,
           &(rp_drawable_desc){&far.hide.mesh, far.hide.skin, RP_FINISH_SMOOTH,
                               .range = FAR_RANGE * scale, .far = dog->remote_hide});
    upload(dog->scene, &dog->hide,
           &(rp_drawable_desc){&near.hide.mesh, near.hide.skin, RP_FINISH_SMOOTH,
                               .range = NEAR_RANGE * scale, .far = dog->far_hide});
    upload_face(dog, &near);
    rp_mesh_free(&remote);
    dog_model_free(&far);
    dog_model_free(&near);
}

void dog_set_breed(pet_dog *dog, int breed, int coat)
{
    breed = rp_clamp_int(breed, 0, PET_BREED_COUNT - 1);
    coat = rp_clamp_int(coat, 0, pet_breeds[breed].coat_count - 1);
    if (breed == dog->breed && coat == dog->coat)
        return;
    if (breed != dog->breed)
        dog->mover = (dog_mover){.build = dog_measure(breed)};
    dog->breed = breed;
    dog->coat = coat;
    upload_meshes(dog);
}

static void draw_shadow(const pet_dog *dog, const dog_motion *motion)
{
    static const int CASTERS[] = {DOG_HIPS, DOG_WAIST, DOG_CHEST, DOG_HEAD};
    const dog_mover *mover = &dog->mover;
    rp_pose ground = mover->footing.ground;
    if (motion->action == DOG_LEAP)
        ground.position.y = motion->floor;
    for (int i = 0; i < RP_COUNT(CASTERS); i++) {
        rp_vec3 below = rp_flat(mover->skeleton.joints[CASTERS[i]].position);
        bool is_head = CASTERS[i] == DOG_HEAD;
        float radius = is_head ? 1.8f * mover->build.shape.skull
                               : mover->build.shape.chest + 0.45f * mover->build.shape.length;
        rp_scene_draw_blob(dog->scene, rp_pose_apply(ground, below),
                           rp_rotate(ground.rotation, rp_v3(0, 1, 0)), radius,
                           is_head ? 0.22f : 0.33f);
    }
}

static void make_sounds(pet_dog *dog, const dog_motion *motion, bool has_stepped, rp_audio *audio)
{
    dog_mover *mover = &dog->mover;
    float height = pet_breeds[dog->breed].height;
    for (dog_noise noise = 0; noise < DOG_NOISE_COUNT; noise++) {
        if (!(mover->noises & 1U << noise))
            continue;
        rp_sample sample = dog_voice_sample(&dog->voice, noise, height);
        sample.at.position = dog_find_landmarks(dog).nose;
        rp_sound_sample(audio, &sample);
    }
    mover->noises = 0;
    if (has_stepped && motion->action != DOG_LEAP)
        rp_sound_step(audio, (rp_spot){.position = motion->position},
                      motion->ground == RP_MATERIAL_DEFAULT ? RP_MATERIAL_DIRT : motion->ground,
                      height * (0.03f + 0.04f * mover->gait.trot + 0.08f * mover->gait.gallop));
}

void dog_draw(pet_dog *dog, const dog_motion *motion, float seconds, rp_audio *audio)
{
    dog_mover *mover = &dog->mover;
    int footfalls = mover->gait.footfalls;
    dog_move(mover, motion, seconds);
    if (dog->calls & 1U << DOG_CALL_BARK)
        dog_mover_bark(mover);
    if (dog->calls & 1U << DOG_CALL_WHINE)
        mover->noises |= 1U << DOG_NOISE_WHINE;
    dog->calls = 0;

    rp_pose bones[DOG_BONES];
    for (int bone = 0; bone < DOG_BONES; bone++)
        bones[bone] = dog_bone_pose(mover, bone);
    rp_scene_draw_skinned(dog->scene, dog->hide, bones, DOG_BONES);
    rp_scene_draw_lit(dog->scene, dog->face, &(rp_instance){.pose = bones[DOG_HEAD]},
                      (const float[RP_MAX_LAMPS]){2.5f});
    draw_shadow(dog, motion);
    make_sounds(dog, motion, mover->gait.footfalls > footfalls, audio);
}

dog_landmarks dog_find_landmarks(const pet_dog *dog)
{
    const dog_build *build = &dog->mover.build;
    rp_pose head = dog_bone_pose(&dog->mover, DOG_HEAD);
    return (dog_landmarks){.mouth = {rp_pose_apply(head, build->bite), head.rotation},
                           .crown = rp_pose_apply(head, dog_on_head(build, 0, 1, 0)),
                           .nose = rp_pose_apply(head, build->nose)};
}

void dog_speak(pet_dog *dog, dog_call call)
{
    dog->calls |= 1U << call;
}
