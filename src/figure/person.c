#include "figure/person.h"

#include "figure/animator.h"
#include "figure/body.h"
#include "figure/rifle.h"
#include "figure/stature.h"
#include "figure/stride.h"
#include "rumpus/memory.h"
#include <stdlib.h>
#include <string.h>

static const float NEAR_RANGE = 14; /* metres; the far twin takes over from there */
static const float BLOB_RADIUS = 0.48f, BLOB_DARKNESS = 0.45f;
static const float BLOB_FADE_HEIGHT = 0.9f;
static const float ROCK_BLOB_RADIUS = 0.4f, ROCK_BLOB_DARKNESS = 0.32f, ROCK_BLOB_FADE_GAP = 1.4f;

static const float GHOST_CLEARNESS = 0.45f, GHOST_PALENESS = 0.5f;
static const float FADE_STEP = 0.2f; /* each costs an upload */
static const float RIFLE_GONE_FADE = 0.5f;
static const rp_color GHOST_COLOR = {1.1f, 2.1f, 3.4f};

struct rp_person {
    rp_scene *scene;
    rp_look look;
    rp_outfit outfit;
    float fade;
    rp_drawable near, far, rifle;
    rp_stature stature;
    rp_animator animator; /* in the stature's lengths */
    rp_vec3 footprint;    /* where it last stood */
    bool is_ghost;
    rp_probes *probes; /* once it has been audited */
};

static void upload(rp_person *person, rp_drawable *drawable, rp_detail detail,
                   rp_drawable_desc desc)
{
    rp_sculpt body =
        rp_body_sculpt_in(&person->animator.skeleton, person->look, person->outfit, detail);
    desc.mesh = &body.mesh;
    desc.skin = body.skin;
    desc.finish = RP_FINISH_SMOOTH;
    desc.clearness = rp_max(person->fade, person->is_ghost ? GHOST_CLEARNESS : 0);
    for (int i = 0; i < body.mesh.vertex_count; i++) {
        rp_vertex *vertex = &body.mesh.vertices[i];
        vertex->position = rp_scale(vertex->position, person->stature.scale);
        if (person->is_ghost)
            vertex->color = rp_color_mix(vertex->color, GHOST_COLOR, GHOST_PALENESS);
    }
    if (drawable->id)
        rp_scene_replace(person->scene, *drawable, &desc);
    else
        *drawable = rp_scene_upload(person->scene, &desc);
    rp_sculpt_free(&body);
}

static void wear(rp_person *person, rp_look look)
{
    static const rp_detail DETAILS[] = {
        [RP_QUALITY_LOW] = RP_DETAIL_LOW,
        [RP_QUALITY_MEDIUM] = RP_DETAIL_MEDIUM,
        [RP_QUALITY_HIGH] = RP_DETAIL_HIGH,
    };
    person->look = look;
    person->animator.skeleton.is_gloved = person->outfit.kind == RP_OUTFIT_BOXING;
    rp_hull_build(&person->animator.hull, &person->animator.skeleton, rp_build_of(look));
    rp_probes_destroy(person->probes);
    person->probes = NULL;
    upload(person, &person->far, RP_DETAIL_FAR, (rp_drawable_desc){0});
    upload(person, &person->near, DETAILS[rp_scene_quality(person->scene)],
           (rp_drawable_desc){.range = NEAR_RANGE, .far = person->far});
}

static rp_person *create(rp_scene *scene, rp_look look, bool is_ghost)
{
    rp_person *person = rp_alloc(1, sizeof *person);
    person->scene = scene;
    person->is_ghost = is_ghost;
    person->stature.scale = 1;
    rp_animator_init(&person->animator, &rp_standard_proportions, rp_look_number(look));
    wear(person, look);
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
        wear(person, look);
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
    if (has_grown || fade != person->fade ||
        memcmp(&motion->outfit, &person->outfit, sizeof person->outfit) != 0) {
        person->outfit = motion->outfit;
        person->fade = fade;
        wear(person, person->look);
    }
    measured.is_cut |= has_grown;
    rp_animator_advance(animator, &measured, seconds);
    rp_pose skin[RP_BONE_COUNT];
    rp_skeleton_skin(&animator->skeleton, animator->joints, skin);
    for (int bone = 0; bone < RP_BONE_COUNT; bone++)
        skin[bone].position = rp_scale(skin[bone].position, person->stature.scale);
    rp_scene_draw_skinned(person->scene, person->near, skin, RP_BONE_COUNT);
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
        person->probes = rp_probes_create_in(&animator->skeleton, person->look, person->outfit);
    rp_stature stature;
    rp_motion measured = rp_stature_measure(&stature, motion);
    rp_audit_rescale(report, 1 / stature.scale);
    rp_audit_body(report, person->probes, &animator->skeleton, animator->joints, &measured);
    rp_audit_rescale(report, stature.scale);
}
