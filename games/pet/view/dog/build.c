#include "build.h"

typedef struct tail_curve {
    float length;      /* in chests */
    float rise, curve; /* radians above level at its root, and how many more at its tip */
} tail_curve;

static const tail_curve TAILS[] = {
    [DOG_SABRE] = {2.1f, 0.15f, 1},   [DOG_WHIP] = {2.7f, -0.7f, 1.3f},
    [DOG_CURL] = {2.5f, 0.7f, 4.9f},  [DOG_PLUME] = {2.6f, -0.2f, 1.4f},
    [DOG_STUB] = {0.85f, 0.7f, 0.5f}, [DOG_POMPOM] = {1.8f, 0.8f, 0.6f},
};

rp_vec3 dog_on_head(const dog_build *build, float x, float y, float z)
{
    return rp_add_scaled(build->joints[DOG_HEAD], rp_v3(x, y, z), build->shape.skull);
}

rp_vec3 dog_tail_point(const dog_build *build, float along)
{
    const tail_curve *tail = &TAILS[build->shape.tail];
    float radius = build->tail_length / tail->curve, angle = tail->rise + tail->curve * along;
    float aside = build->shape.tail == DOG_CURL ? 0.8f * along * along : 0;
    rp_vec3 root = rp_add_scaled(build->joints[DOG_HIPS], rp_v3(0, 0.45f, 0.65f), build->haunch);
    rp_vec3 arc = {aside, cosf(tail->rise) - cosf(angle), sinf(angle) - sinf(tail->rise)};
    return rp_add_scaled(root, arc, radius);
}

rp_vec3 dog_ear_point(const dog_build *build, int which, float along)
{
    /* A root in skulls, and three more points of a Bezier curve in ears from there. */
    static const rp_vec3 CURVES[][4] = {
        [DOG_PRICK] = {{0.42f, 0.42f, 0.1f},
                       {0.16f, 0.4f, 0},
                       {0.31f, 0.78f, 0},
                       {0.44f, 1.15f, -0.06f}},
        [DOG_DROP] = {{0.46f, 0.66f, 0},
                      {0.52f, 0.26f, 0},
                      {0.6f, -0.3f, -0.06f},
                      {0.55f, -0.92f, -0.14f}},
        [DOG_ROSE] = {{0.45f, 0.55f, 0.05f},
                      {0.35f, 0.6f, 0.05f},
                      {0.68f, 0.42f, -0.22f},
                      {0.66f, -0.25f, -0.4f}},
        [DOG_LONG] = {{0.52f, 0.6f, 0.05f},
                      {0.42f, 0.14f, 0},
                      {0.42f, -0.4f, -0.02f},
                      {0.38f, -1, -0.06f}},
    };
    const rp_vec3 *curve = CURVES[build->shape.ears];
    float rest = 1 - along;
    rp_vec3 reach = rp_scale(curve[1], 3 * rest * rest * along);
    reach = rp_add_scaled(reach, curve[2], 3 * rest * along * along);
    reach = rp_add_scaled(reach, curve[3], along * along * along);
    rp_vec3 point = rp_add_scaled(curve[0], reach, build->shape.ear);
    return dog_on_head(build, dog_side(which) * point.x, point.y, point.z);
}

rp_quat dog_eye_facing(int which)
{
    return dog_turn(-0.36f * dog_side(which), 0.1f, 0);
}

static dog_shape shape_in_metres(int breed)
{
    dog_shape shape = dog_looks[breed].shape;
    float crown =
        shape.clearance + 1.3f * shape.chest + sinf(DOG_NECK_RISE) * shape.neck + shape.skull;
    float scale = pet_breeds[breed].height / crown;
    shape.clearance *= scale;
    shape.chest *= scale;
    shape.length *= scale;
    shape.limb *= scale;
    shape.neck *= scale;
    shape.skull *= scale;
    return shape;
}

static void measure_leg(dog_build *build, int leg)
{
    /* How high each joint is and how far back, as shares of the leg's height. */
    static const rp_vec2 FORE[DOG_LEG_BONES] = {{0, 1}, {0.11f, 0.6f}, {0.03f, 0.18f}, {0, 0}};
    static const rp_vec2 HIND[DOG_LEG_BONES] = {{0, 1}, {-0.12f, 0.6f}, {0.15f, 0.26f}, {0.11f, 0}};
    const dog_shape *shape = &build->shape;
    bool is_hind = dog_is_hind(leg);
    rp_vec3 root = build->joints[is_hind ? DOG_HIPS : DOG_CHEST];
    root.x = dog_side(leg) * rp_max(0.6f * shape->chest * shape->width, 1.75f * shape->limb);
    root.y -= 0.2f * shape->chest;
    root.z -= is_hind ? 0 : 0.2f * shape->chest;
    float height = root.y - build->paw;
    for (int part = 0; part < DOG_LEG_BONES; part++) {
        rp_vec2 share = is_hind ? HIND[part] : FORE[part];
        build->joints[dog_leg_bone(leg, part)] =
            rp_v3(root.x, build->paw + share.y * height, root.z + share.x * height);
    }
    if (!is_hind)
        build->leg = height;
}

static void measure_head(dog_build *build)
{
    const dog_shape *shape = &build->shape;
    float front = -0.72f - shape->muzzle;
    build->eye = 0.27f * shape->skull;
    build->nose = dog_on_head(build, 0, -0.3f + 0.42f * shape->jowl, front - 0.22f * shape->jowl);
    build->bite = dog_on_head(build, 0, -0.42f - 0.75f * shape->jowl, front + 0.2f);
    build->joints[DOG_JAW] = dog_on_head(build, 0, -0.52f, -0.2f);
    build->joints[DOG_TONGUE] = build->joints[DOG_JAW];
    build->joints[DOG_TONGUE_TIP] =
        dog_on_head(build, 0, -0.32f - 0.5f * shape->jowl, front + 0.55f);
    for (int i = 0; i < 2; i++) {
        rp_vec3 eye = dog_on_head(build, 0.385f * dog_side(i), 0.17f, -0.7f);
        build->joints[DOG_UPPER_LID + i] = eye;
        build->joints[DOG_LOWER_LID + i] = eye;
        build->joints[DOG_BROW + i] = dog_on_head(build, 0.35f * dog_side(i), 0.53f, -0.74f);
        build->joints[DOG_EAR + i] = dog_ear_point(build, i, 0.22f);
        build->joints[DOG_EAR_TIP + i] = dog_ear_point(build, i, 0.6f);
    }
}

dog_build dog_measure(int breed)
{
    dog_build build = {.shape = shape_in_metres(breed)};
    const dog_shape *shape = &build.shape;
    rp_vec3 *joints = build.joints;
    float back = shape->clearance + 2 * shape->chest;
    build.haunch = shape->chest * (0.3f + 0.62f * shape->waist);
    build.paw = 0.85f * shape->limb;
    build.tail_length = TAILS[shape->tail].length * shape->chest;

    joints[DOG_CHEST] = rp_v3(0, back - shape->chest, -shape->length / 2);
    joints[DOG_WAIST] =
        rp_v3(0, back - shape->chest * (shape->waist + 0.06f), 0.1f * shape->length);
    joints[DOG_HIPS] = rp_v3(0, back - build.haunch - 0.06f * shape->chest, shape->length / 2);
    joints[DOG_RIBS] = joints[DOG_RIBS + 1] = joints[DOG_CHEST];
    joints[DOG_NECK] = rp_add_scaled(joints[DOG_CHEST], rp_v3(0, 0.3f, -0.25f), shape->chest);
    joints[DOG_HEAD] = rp_add(joints[DOG_NECK],
                              rp_rotate(rp_quat_pitch(DOG_NECK_RISE), rp_v3(0, 0, -shape->neck)));
    measure_head(&build);
    for (int leg = 0; leg < DOG_LEGS; leg++)
        measure_leg(&build, leg);
    for (int i = 0; i < DOG_TAIL_BONES; i++)
        joints[DOG_TAIL + i] = dog_tail_point(&build, (float)i / DOG_TAIL_BONES);
    return build;
}
