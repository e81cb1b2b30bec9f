/* The trunk, legs, tail and collar. */
#include "model.h"

#include <rumpus/memory.h>
#include <stdlib.h>

#define COLLAR_PLACE 0.5f /* of the way up the neck */

static float neck_radius(const dog_shape *shape)
{
    return rp_min(0.68f * shape->skull, 0.85f * shape->chest * shape->width);
}

static void add_trunk(dog_clay *clay, const dog_build *build)
{
    const dog_shape *shape = &build->shape;
    const rp_vec3 *joints = build->joints;
    float chest = shape->chest, waist = chest * shape->waist, melt = 0.15f * chest;
    float rear_width = rp_max(shape->width, 0.9f);
    rp_vec3 ribs = rp_add(joints[DOG_CHEST], rp_v3(0, 0, 0.28f * shape->length));
    rp_vec3 loin = rp_lerp(joints[DOG_WAIST], joints[DOG_HIPS], 0.25f);
    dog_clay_add(clay, (dog_lump){DOG_CHEST, joints[DOG_CHEST], ribs, chest, 0.94f * chest, melt,
                                  shape->width});
    dog_clay_add(clay,
                 (dog_lump){DOG_WAIST, rp_lerp(ribs, loin, 0.4f), loin, rp_mix(waist, chest, 0.3f),
                            0.95f * waist, 0.7f * melt, shape->width});
    dog_clay_add(clay, (dog_lump){DOG_HIPS, rp_lerp(loin, joints[DOG_HIPS], 0.7f), joints[DOG_HIPS],
                                  0.95f * build->haunch, build->haunch, 0.7f * melt, rear_width});
    for (int i = 0; i < 2; i++) {
        rp_vec3 flank =
            rp_add(ribs, rp_v3(0.36f * dog_side(i) * chest * shape->width, -0.1f * chest, 0));
        dog_clay_add(clay, (dog_lump){DOG_RIBS + i, flank, flank, 0.55f * chest, 0.55f * chest,
                                      0.3f * melt, shape->width});
    }
    rp_vec3 root = rp_lerp(joints[DOG_NECK], joints[DOG_HEAD], 0.2f);
    rp_vec3 nape = rp_lerp(joints[DOG_NECK], joints[DOG_HEAD], 0.92f);
    dog_clay_add(clay, (dog_lump){DOG_NECK, root, nape, 1.08f * neck_radius(shape),
                                  neck_radius(shape), 2.5f * melt, 1});
}

static void add_paw(dog_clay *clay, const dog_build *build, int leg)
{
    int bone = dog_leg_bone(leg, DOG_PAW);
    float size = build->paw;
    rp_vec3 heel = build->joints[bone];
    dog_clay_add(clay, (dog_lump){bone, heel, rp_add(heel, rp_v3(0, 0, -0.7f * size)), size, size,
                                  0.3f * size, 1.3f});
    for (int toe = -1; toe <= 1; toe++) {
        rp_vec3 tip = rp_add_scaled(heel, rp_v3(0.8f * toe, -0.36f, toe ? -1.15f : -1.5f), size);
        dog_clay_add(clay, (dog_lump){bone, tip, tip, 0.6f * size, 0.6f * size, 0.15f * size, 1});
    }
}

static void add_leg(dog_clay *clay, const dog_build *build, int leg)
{
    const dog_shape *shape = &build->shape;
    int bone = dog_leg_bone(leg, DOG_UPPER);
    const rp_vec3 *joints = &build->joints[bone];
    bool is_hind = dog_is_hind(leg);
    float limb = shape->limb;
    float top = is_hind ? (0.74f + 0.16f * shape->fur) * build->haunch : 0.5f * shape->chest;
    float middle = (is_hind ? 1.45f : 1.25f) * limb, low = 0.92f * limb;
    dog_clay_add(clay, (dog_lump){bone, joints[DOG_UPPER], joints[DOG_LOWER], top, middle,
                                  0.2f * shape->chest, 0.78f});
    dog_clay_add(clay, (dog_lump){bone + DOG_LOWER, joints[DOG_LOWER], joints[DOG_PASTERN],
                                  0.9f * middle, low, 0.3f * limb, 0.92f});
    dog_clay_add(clay, (dog_lump){bone + DOG_PASTERN, joints[DOG_PASTERN],
                                  rp_raised(joints[DOG_PAW], 0.3f * limb), 0.95f * low, 0.95f * low,
                                  0.1f * limb, 1});
    add_paw(clay, build, leg);
}

/* A lock of long hair. */
static void add_lock(dog_clay *clay, int bone, rp_vec3 root, rp_vec3 fall, float radius)
{
    dog_clay_add(
        clay, (dog_lump){bone, root, rp_add(root, fall), radius, 0.3f * radius, 0.35f * radius, 1});
}

static void add_long_hair(dog_clay *clay, const dog_build *build)
{
    const dog_shape *shape = &build->shape;
    float chest = shape->chest, fur = shape->fur;
    float fall = rp_min(0.75f * chest * fur, 0.6f * shape->clearance);
    for (int i = -2; i <= 2; i++) {
        float round = 0.5f * i;
        rp_vec3 out = {sinf(round) * shape->width, 0, -cosf(round)};
        rp_vec3 root = rp_add_scaled(build->joints[DOG_CHEST], out, (0.62f + 0.12f * fur) * chest);
        root.y += (0.2f - 0.3f * cosf(round)) * chest;
        rp_vec3 way = rp_add(rp_scale(out, 0.35f * chest * fur), rp_v3(0, -fall, 0.1f * chest));
        add_lock(clay, DOG_CHEST, root, way, 0.44f * chest);
    }
    /* A mane that falls from the collar to the shoulders. */
    rp_quat tilt = rp_quat_pitch(DOG_NECK_RISE);
    rp_vec3 nape = rp_lerp(build->joints[DOG_NECK], build->joints[DOG_HEAD], 0.27f);
    for (int i = -3; i <= 3; i++) {
        rp_vec3 out = rp_rotate(tilt, rp_v3(sinf(0.68f * i), -cosf(0.68f * i), 0));
        rp_vec3 way = rp_add_scaled(rp_rotate(tilt, rp_v3(0, 0, 0.5f)), out, 0.45f * fur);
        add_lock(clay, DOG_NECK, rp_add_scaled(nape, out, 0.8f * neck_radius(shape)),
                 rp_scale(way, chest), 0.34f * chest);
    }
}

/* A poodle's clip: a mane of curls, and a ball on each hip and ankle. */
static void add_curls(dog_clay *clay, const dog_build *build)
{
    enum { CURLS = 26 };
    const float GOLDEN_ANGLE = 2.4f;
    float chest = build->shape.chest, cuff = 1.8f * build->shape.limb;
    for (int i = 0; i < CURLS; i++) {
        float z = 1 - (2 * i + 1.0f) / CURLS, round = sqrtf(1 - z * z);
        rp_vec3 out = {0.7f * round * cosf(GOLDEN_ANGLE * i), 0.8f * round * sinf(GOLDEN_ANGLE * i),
                       z + 0.2f};
        rp_vec3 curl = rp_add_scaled(build->joints[DOG_CHEST], out, chest);
        dog_clay_add(clay, (dog_lump){DOG_CHEST, curl, curl, 0.47f * chest, 0.47f * chest,
                                      0.08f * chest, 1});
    }
    for (int leg = 0; leg < DOG_LEGS; leg++) {
        int bone = dog_leg_bone(leg, DOG_PASTERN);
        rp_vec3 ball = build->joints[bone];
        ball.x += 0.15f * cuff * dog_side(leg);
        dog_clay_add(clay, (dog_lump){bone, ball, ball, cuff, cuff, 0.1f * cuff, 0.85f});
        if (!dog_is_hind(leg))
            continue;
        ball = rp_raised(build->joints[dog_leg_bone(leg, DOG_UPPER)], 0.4f * chest);
        dog_clay_add(
            clay, (dog_lump){DOG_HIPS, ball, ball, 0.56f * chest, 0.56f * chest, 0.1f * cuff, 1});
    }
}

/* In chests. */
static float tail_radius(const dog_shape *shape, float along)
{
    float rounded = sqrtf(1 - powf(along, 8)), swell = sinf(RP_PI * powf(along, 1.2f));
    float ball = (along - 0.76f) / 0.24f;
    switch (shape->tail) {
    case DOG_SABRE: return rp_mix(0.25f, 0.11f, along) * rounded;
    case DOG_WHIP: return rp_mix(0.14f, 0.06f, along) * rounded;
    case DOG_CURL: return (0.21f + 0.3f * shape->fur * swell) * rounded;
    case DOG_PLUME: return (rp_mix(0.2f, 0.08f, along) + 0.29f * swell) * rounded;
    case DOG_STUB: return (0.2f + 0.15f * shape->fur) * rounded;
    case DOG_POMPOM: return rp_max(0.1f * rounded, 0.44f * sqrtf(rp_max(0, 1 - ball * ball)));
    }
    return 0;
}

static void add_tail(dog_model *model)
{
    enum { RINGS = 19 };
    const dog_build *build = model->build;
    dog_ring rings[RINGS];
    for (int i = 0; i < RINGS; i++) {
        float along = rp_min(1, sinf(RP_PI / 2 * i / (RINGS - 1)));
        float radius = build->shape.chest * rp_max(tail_radius(&build->shape, along), 0.003f);
        rp_vec3 middle = dog_tail_point(build, along);
        rp_vec3 way = rp_unit(rp_sub(dog_tail_point(build, along + 0.01f), middle));
        rp_vec3 through = rp_unit(rp_cross(way, rp_v3(1, 0, 0)));
        float place = rp_clamp(along * DOG_TAIL_BONES - 0.5f, 0, DOG_TAIL_BONES - 1.001f);
        int bone = DOG_TAIL + (int)place;
        rp_color color = dog_paint_tail(model, along);
        rings[i] = (dog_ring){.middle = middle,
                              .across = rp_scale(rp_cross(through, way), radius),
                              .through = rp_scale(through, radius),
                              .color = color,
                              .face_color = color,
                              .skin = dog_skin(bone, bone + 1, place - floorf(place))};
    }
    dog_hide_loft(&model->hide, rings, RINGS, 10);
}

static void add_collar(dog_model *model, const dog_clay *clay)
{
    enum { RINGS = 21 };
    const dog_build *build = model->build;
    float band = 0.11f * build->shape.skull;
    rp_quat tilt = rp_quat_pitch(DOG_NECK_RISE + 0.1f);
    rp_vec3 up = rp_rotate(tilt, rp_v3(0, 0, -1));
    rp_vec3 middle = rp_lerp(build->joints[DOG_NECK], build->joints[DOG_HEAD], COLLAR_PLACE);
    rp_color color = rp_hex(model->collar);
    dog_ring rings[RINGS];
    for (int i = 0; i < RINGS; i++) {
        float round = 2 * RP_PI * i / (RINGS - 1);
        rp_vec3 out = rp_rotate(tilt, rp_v3(sinf(round), -cosf(round), 0));
        rp_vec3 point = dog_clay_surface(clay, middle, out);
        rings[i] = (dog_ring){.middle = point,
                              .across = rp_scale(up, -band),
                              .through = rp_scale(out, 0.6f * band),
                              .color = color,
                              .face_color = color,
                              .skin = dog_clay_skin(clay, point)};
    }
    dog_hide_loft(&model->hide, rings, RINGS, 6);

    rp_vec3 hung = rp_add_scaled(rings[0].middle, rp_v3(0, -2, 2), band);
    hung = dog_clay_surface(clay, hung, rp_v3(0, 0, -1));
    hung.z -= 0.6f * band;
    int first = model->hide.mesh.vertex_count;
    dog_mesh_egg(&model->hide.mesh, (rp_pose){hung, rp_quat_pitch(0.2f)},
                 rp_scale(rp_v3(1.4f, 1.4f, 0.4f), band), 10, rp_hex(0xffcc38));
    dog_hide_bind(&model->hide, first, rings[0].skin);
}

void dog_model_body(dog_model *model)
{
    const dog_build *build = model->build;
    const dog_shape *shape = &build->shape;
    dog_clay clay = {0};
    add_trunk(&clay, build);
    for (int leg = 0; leg < DOG_LEGS; leg++)
        add_leg(&clay, build, leg);
    if (shape->tail == DOG_POMPOM)
        add_curls(&clay, build);
    else if (shape->fur >= 0.5f)
        add_long_hair(&clay, build);
    float cell = rp_min(0.18f * shape->chest, 0.75f * shape->limb) / model->fineness;
    dog_clay_cast(&clay, cell, (dog_painter){dog_paint_body, model}, &model->hide);
    add_tail(model);
    add_collar(model, &clay);
}

void dog_model_free(dog_model *model)
{
    dog_hide_free(&model->hide);
    rp_mesh_free(&model->face);
    free(model->polishes);
}
