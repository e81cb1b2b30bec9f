#include "figure/person.h"

#include "figure/animator.h"
#include "figure/body/body.h"
#include "figure/body/rifle.h"
#include "figure/character/blows.h"
#include "figure/character/costume.h"
#include "figure/character/wardrobe.h"
#include "figure/stature.h"
#include "figure/stride.h"
#include "rumpus/memory.h"
#include <stdlib.h>
#include <string.h>

static const float BLOB_RADIUS = 0.48f, BLOB_DARKNESS = 0.45f;
static const float BLOB_FADE_HEIGHT = 0.9f;
static const float ROCK_BLOB_RADIUS = 0.4f, ROCK_BLOB_DARKNESS = 0.32f, ROCK_BLOB_FADE_GAP = 1.4f;

static const float GHOST_CLEARNESS = 0.45f;
static const float FADE_STEP = 0.2f; /* each costs an upload */
static const float RIFLE_GONE_FADE = 0.5f;

struct rp_person {
    rp_scene *scene;
    rp_look look;
    rp_outfit outfit;
    float fade;
    rp_hanger *hanger;             /* of the look's character, if this machine has it */
    const rp_character *character; /* NULL: the built-in body */
    rp_costume costume;
    rp_blows blows;
    rp_drawable rifle;
    rp_stature stature;
    rp_animator animator; /* in the stature's lengths */
    rp_vec3 footprint;    /* where it last stood */
    bool is_ghost;
    rp_probes *probes; /* once it has been audited */
};

/* The one whose bind pose its skin was modelled in. */
static const rp_skeleton *skinned_skeleton(const rp_person *person)
{
    return person->character ? &person->character->fitting.skeleton : &person->animator.skeleton;
}

static void wear(rp_person *person)
{
    static const rp_detail DETAILS[] = {
        [RP_QUALITY_LOW] = RP_DETAIL_LOW,
        [RP_QUALITY_MEDIUM] = RP_DETAIL_MEDIUM,
        [RP_QUALITY_HIGH] = RP_DETAIL_HIGH,
    };
    rp_animator *animator = &person->animator;
    const rp_character *character = person->character;
    animator->skeleton.is_gloved = person->outfit.kind == RP_OUTFIT_BOXING;
    if (character)
        rp_character_build_hull(character, animator);
    else
        rp_hull_build(&animator->hull, &animator->skeleton, rp_build_of(person->look));
    rp_probes_destroy(person->probes);
    person->probes = NULL;
    rp_costume_wear(&person->costume, person->scene, character, skinned_skeleton(person),
                    &(rp_showing){person->look, person->outfit,
                                  DETAILS[rp_scene_quality(person->scene)], person->stature.scale,
                                  rp_max(person->fade, person->is_ghost ? GHOST_CLEARNESS : 0),
                                  person->is_ghost});
}

/* False if it is that already. */
static bool become(rp_person *person, const rp_character *character)
{
    if (character == person->character)
        return false;
    person->character = character;
    person->blows = (rp_blows){0};
    rp_character_lend(character, &person->animator);
    return true;
}

static void take_look(rp_person *person, rp_look look)
{
    rp_hanger *old = person->hanger;
    person->look = look;
    person->hanger = rp_wardrobe_take(look.character);
    become(person, rp_hanger_character(person->hanger));
    rp_wardrobe_give_back(old);
    wear(person);
}

static rp_person *create(rp_scene *scene, rp_look look, bool is_ghost)
{
    rp_person *person = rp_alloc(1, sizeof *person);
    person->scene = scene;
    person->is_ghost = is_ghost;
    person->stature.scale = 1;
    rp_animator_init(&person->animator, &rp_standard_proportions, rp_look_number(look));
    take_look(person, look);
    return person;
}

rp_person *rp_person_create(rp_scene *scene, rp_look look)
{
    return create(scene, look, false);
}

rp_person *rp_ghost_create(rp_scene *scene, rp_look look)
{
    return create(scene, look, true);
}

void rp_person_destroy(rp_person *person)
{
    if (!person)
        return;
    rp_animator_free(&person->animator);
    rp_wardrobe_give_back(person->hanger);
    rp_probes_destroy(person->probes);
    free(person);
}

float rp_person_stride(const rp_person *person)
{
    return person->animator.recent.cycle;
}

void rp_person_dress(rp_person *person, rp_look look)
{
    if (memcmp(&look, &person->look, sizeof look) != 0)
        take_look(person, look);
}

/* In the air nothing says where the ground is, so the shadow fades out where the jump began. */
static void draw_ground_shadow(rp_person *person, const rp_motion *motion)
{
    if (motion->activity == RP_ACTIVITY_ON_FOOT)
        person->footprint = motion->position;
    if (rp_motion_is_acted(motion)) { /* a lunge or a fall takes the body far from its position */
        rp_vec3 belly = rp_person_landmark(person, RP_LANDMARK_BELLY);
        rp_scene_draw_blob(person->scene, rp_v3(belly.x, motion->position.y, belly.z),
                           rp_v3(0, 1, 0), BLOB_RADIUS, BLOB_DARKNESS);
        return;
    }
    rp_vec3 rise = rp_sub(motion->position, person->footprint);
    float strength = rp_smoothstep(BLOB_FADE_HEIGHT, 0, rp_length(rise));
    if (strength > 0 && rise.y >= 0)
        rp_scene_draw_blob(person->scene, rp_add(person->footprint, rp_flat(rise)), rp_v3(0, 1, 0),
                           BLOB_RADIUS * person->stature.scale, BLOB_DARKNESS * strength);
}

static void draw_rock_shadow(const rp_person *person)
{
    const rp_stance *stance = &person->animator.stance;
    const rp_rock *rock = &stance->rock;
    if (!rock->gap || stance->clinging <= 0)
        return;
    const rp_pose *joints = person->animator.joints;
    float scale = person->stature.scale;
    const rp_vec3 parts[] = {
        joints[RP_BONE_NECK].position,
        joints[RP_BONE_WAIST].position,
        joints[rp_bone_of(RP_LEFT, RP_BONE_SHIN)].position,
        joints[rp_bone_of(RP_RIGHT, RP_BONE_SHIN)].position,
    };
    for (int i = 0; i < RP_COUNT(parts); i++) {
        float gap = rp_rock_gap(rock, parts[i]);
        float strength = stance->clinging * rp_smoothstep(ROCK_BLOB_FADE_GAP, 0, gap);
        rp_vec3 out = rp_stance_way_out(stance, parts[i]);
        if (strength > 0 && rp_dot(out, out) > 0)
            rp_scene_draw_blob(person->scene, rp_scale(rp_add_scaled(parts[i], out, -gap), scale),
                               out, ROCK_BLOB_RADIUS * scale, ROCK_BLOB_DARKNESS * strength);
    }
}

static rp_pose in_world(const rp_person *person, rp_pose pose)
{
    return (rp_pose){rp_scale(pose.position, person->stature.scale), pose.rotation};
}

static void draw_rifle(rp_person *person)
{
    if (!person->rifle.id) {
        rp_mesh mesh = rp_rifle_mesh();
        person->rifle = rp_scene_upload(person->scene, &(rp_drawable_desc){.mesh = &mesh});
        rp_mesh_free(&mesh);
    }
    float scale = person->stature.scale;
    rp_pose held = rp_rifle_pose(&person->animator.skeleton, person->animator.joints);
    rp_scene_draw(person->scene, person->rifle,
                  &(rp_instance){in_world(person, held), .scale = {scale, scale, scale}});
}

void rp_person_draw(rp_person *person, const rp_motion *motion, float seconds)
{
    rp_animator *animator = &person->animator;
    bool has_grown = rp_scale_of(motion) != person->stature.scale;
    float fade = FADE_STEP * roundf(rp_clamp(motion->fade, 0, 1) / FADE_STEP);
    rp_motion measured = rp_stature_measure(&person->stature, motion);
    if (become(person, rp_hanger_character(person->hanger)) || has_grown || fade != person->fade ||
        memcmp(&motion->outfit, &person->outfit, sizeof person->outfit) != 0) {
        person->outfit = motion->outfit;
        person->fade = fade;
        wear(person);
    }
    measured.act.clip = rp_blows_restyle(&person->blows, &animator->clips, motion->act.clip);
    measured.is_cut |= has_grown;
    rp_animator_advance(animator, &measured, seconds);
    rp_pose skin[RP_BONE_COUNT];
    rp_skeleton_skin(skinned_skeleton(person), animator->joints, skin);
    for (int bone = 0; bone < RP_BONE_COUNT; bone++)
        skin[bone].position = rp_scale(skin[bone].position, person->stature.scale);
    rp_costume_draw(&person->costume, person->scene, skin);
    if (person->outfit.kind == RP_OUTFIT_SOLDIER && fade < RIFLE_GONE_FADE)
        draw_rifle(person);
    if (!person->is_ghost && fade == 0) {
        draw_ground_shadow(person, motion);
        draw_rock_shadow(person);
    }
}

rp_vec3 rp_person_landmark(const rp_person *person, rp_landmark landmark)
{
    const rp_animator *animator = &person->animator;
    return rp_scale(rp_skeleton_landmark(&animator->skeleton, animator->joints, landmark),
                    person->stature.scale);
}

rp_pose rp_person_hand(const rp_person *person, rp_side side)
{
    return in_world(person, rp_palm(&person->animator.skeleton, person->animator.joints, side));
}

rp_pose rp_person_muzzle(const rp_person *person)
{
    rp_pose rifle = rp_rifle_pose(&person->animator.skeleton, person->animator.joints);
    return in_world(person, (rp_pose){rp_pose_apply(rifle, RP_RIFLE_MUZZLE), rifle.rotation});
}

float rp_person_action_share(const rp_person *person)
{
    const rp_person_action *action = &person->animator.recent.action;
    return action->clip ? action->share : 1;
}

void rp_person_audit(rp_person *person, const rp_motion *motion, rp_pose_report *report)
{
    const rp_animator *animator = &person->animator;
    if (!person->probes)
        person->probes = person->character ? rp_probes_create_on(person->character)
                                           : rp_probes_create_in(&animator->skeleton, person->look,
                                                                 person->outfit);
    rp_stature stature;
    rp_motion measured = rp_stature_measure(&stature, motion);
    rp_audit_rescale(report, 1 / stature.scale);
    rp_audit_body(report, person->probes, &animator->skeleton, animator->joints, &measured);
    rp_audit_rescale(report, stature.scale);
}
