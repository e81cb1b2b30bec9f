/* The skull, jaw, ears and face. Sizes are in skulls. */
#include "model.h"

#include <rumpus/memory.h>

enum {
    INK = 0x1c1618,
    NOSE = 0x2c2428,
    LIPS = 0x38201e,
    GUMS = 0x6a2430,
    TONGUE = 0xf0708a,
    INNER_EAR = 0xe0a098
};

static void add_lump(dog_clay *clay, const dog_build *build, dog_lump lump)
{
    float skull = build->shape.skull;
    lump.from = dog_on_head(build, lump.from.x, lump.from.y, lump.from.z);
    lump.to = dog_on_head(build, lump.to.x, lump.to.y, lump.to.z);
    lump.from_radius *= skull;
    lump.to_radius *= skull;
    lump.melt *= skull;
    dog_clay_add(clay, lump);
}

static void add_ball(dog_clay *clay, const dog_build *build, rp_vec3 middle, float radius,
                     float melt)
{
    add_lump(clay, build, (dog_lump){DOG_HEAD, middle, middle, radius, radius, melt, 1});
}

static void shape_skull(dog_clay *clay, const dog_build *build)
{
    const dog_shape *shape = &build->shape;
    float jowl = shape->jowl, front = -0.72f - shape->muzzle;
    add_lump(clay, build,
             (dog_lump){DOG_HEAD, {0, 0.03f, -0.04f}, {0, 0, 0.03f}, 0.92f, 0.9f, 0.1f, 1.05f});
    add_lump(clay, build,
             (dog_lump){DOG_HEAD,
                        {0, -0.3f, -0.5f},
                        {0, -0.28f, front + 0.6f * jowl},
                        jowl,
                        0.76f * jowl,
                        0.18f,
                        1.08f});
    for (int i = 0; i < 2; i++) {
        float side = dog_side(i);
        add_ball(clay, build, rp_v3(0.42f * side, -0.32f, -0.15f), 0.52f, 0.2f);
        rp_vec3 lip = {0.42f * side * jowl, -0.3f - 0.26f * jowl, front + 0.56f * jowl};
        add_lump(clay, build,
                 (dog_lump){DOG_HEAD,
                            {0.5f * side * jowl, -0.36f, -0.6f},
                            lip,
                            0.55f * jowl,
                            0.62f * jowl,
                            0.06f,
                            1});
        for (int lock = 0; lock < 2 && shape->fur >= 0.5f; lock++) {
            rp_vec3 tip = {side * (0.9f + 0.25f * shape->fur - 0.15f * lock), -0.42f - 0.3f * lock,
                           0.12f};
            add_lump(
                clay, build,
                (dog_lump){
                    DOG_HEAD, {0.55f * side, -0.2f - 0.2f * lock, 0}, tip, 0.45f, 0.15f, 0.1f, 1});
        }
    }
    if (shape->tail != DOG_POMPOM)
        return;
    add_ball(clay, build, rp_v3(0, 1.0f, 0), 0.45f, 0.05f);
    for (int i = 0; i < 7; i++) {
        float round = 2 * RP_PI * i / 7;
        add_ball(clay, build, rp_v3(0.45f * sinf(round), 0.82f, 0.45f * cosf(round)), 0.38f, 0.05f);
    }
}

/* The line of the lips: down from the nose, round the muzzle, and up into a smile. */
static void add_smile(dog_model *model, const dog_clay *clay, int which)
{
    enum { RINGS = 17 };
    const dog_build *build = model->build;
    float jowl = build->shape.jowl, front = -0.72f - build->shape.muzzle;
    rp_vec3 line[RINGS];
    for (int i = 0; i < RINGS; i++) {
        float along = (float)i / (RINGS - 1), round = rp_smoothstep(0.15f, 0.65f, along);
        float back = rp_smoothstep(0.45f, 1.25f, along);
        float down =
            0.72f * rp_smoothstep(-0.15f, 0.33f, along) - 0.62f * rp_smoothstep(0.4f, 1.15f, along);
        rp_vec3 inside = dog_on_head(build, 0, -0.3f, rp_mix(front + 0.75f * jowl, -0.55f, back));
        rp_quat way = dog_turn(-dog_side(which) * 1.35f * round, -down, 0);
        line[i] = dog_clay_surface(clay, inside, rp_rotate(way, rp_v3(0, 0, -1)));
    }
    dog_ring rings[RINGS];
    for (int i = 0; i < RINGS; i++) {
        rp_vec3 way =
            rp_unit(rp_sub(line[rp_min_int(i + 1, RINGS - 1)], line[rp_max_int(i - 1, 0)]));
        rp_vec3 across = rp_unit(rp_cross(way, rp_sub(line[i], build->joints[DOG_HEAD])));
        float radius = build->shape.skull * (i == RINGS - 1 ? 0.004f : 0.02f);
        rings[i] = (dog_ring){.middle = line[i],
                              .across = rp_scale(across, radius),
                              .through = rp_scale(rp_cross(way, across), radius),
                              .color = rp_hex(LIPS),
                              .face_color = rp_hex(LIPS),
                              .skin = dog_skin(DOG_HEAD, DOG_HEAD, 0)};
    }
    dog_hide_loft(&model->hide, rings, RINGS, 5);
}

/* The coat, with dark lips and the roof of the mouth. */
static rp_color paint_skull(const void *context, rp_vec3 point, rp_vec3 normal)
{
    const dog_model *model = context;
    const dog_build *build = model->build;
    rp_vec3 at = rp_scale(rp_sub(point, build->joints[DOG_HEAD]), 1 / build->shape.skull);
    float behind_nose = (point.z - build->nose.z) / build->shape.skull - 0.15f;
    float mouth = rp_smoothstep(-0.78f, -0.95f, normal.y) * rp_smoothstep(-0.45f, -0.65f, at.z) *
                  rp_smoothstep(0.15f, 0.3f, behind_nose);
    return rp_color_mix(dog_paint_head(context, point, normal), rp_hex(LIPS), mouth);
}

static void add_jaw(dog_model *model)
{
    enum { RINGS = 9 };
    const dog_build *build = model->build;
    float skull = build->shape.skull, jowl = build->shape.jowl;
    float front = -0.72f - build->shape.muzzle, level = -0.3f - 0.72f * jowl;
    dog_ring jaw[RINGS], tongue[RINGS];
    for (int i = 0; i < RINGS; i++) {
        float along = sinf(RP_PI / 2 * i / (RINGS - 1));
        float size = skull * sqrtf(rp_max(1e-4f, 1 - powf(along, 7)));
        rp_vec3 middle =
            dog_on_head(build, 0, rp_mix(-0.6f, level, along), rp_mix(-0.1f, front + 0.06f, along));
        rp_color fur = dog_paint_head(model, middle, rp_v3(0, -1, 0));
        jaw[i] = (dog_ring){.middle = middle,
                            .across = {-size * jowl * rp_mix(1.05f, 0.74f, along), 0, 0},
                            .through = {0, size * rp_mix(0.27f, 0.15f, along), 0},
                            .cup = 0.45f,
                            .color = fur,
                            .face_color =
                                rp_color_mix(rp_hex(GUMS), fur, rp_smoothstep(0.84f, 0.92f, along)),
                            .skin = dog_skin(DOG_JAW, DOG_JAW, 0)};
        float z = rp_mix(-0.2f, front + 0.1f, along);
        tongue[i] = (dog_ring){.middle = dog_on_head(build, 0, level + 0.2f, z),
                               .across = {-0.52f * size * jowl, 0, 0},
                               .through = {0, 0.045f * size, 0},
                               .color = rp_hex(TONGUE),
                               .face_color = rp_hex(0xe45c78),
                               .skin = dog_skin(DOG_TONGUE, DOG_TONGUE_TIP,
                                                rp_smoothstep(front + 0.65f, front + 0.3f, z))};
    }
    dog_hide_loft(&model->hide, jaw, RINGS, 12);
    dog_hide_loft(&model->hide, tongue, RINGS, 8);
}

/* An ear's half width, in ears. */
static float ear_width(dog_ears ears, float along)
{
    float rounded = sqrtf(rp_max(1e-4f, 1 - powf(along, 6)));
    switch (ears) {
    case DOG_PRICK: return rp_min(0.27f + 0.45f * along, 0.47f - 0.36f * along * along) * rounded;
    case DOG_DROP: return (0.2f + 0.21f * sinf(2.6f * along)) * rounded;
    case DOG_ROSE: return (0.28f + 0.17f * sinf(3.4f * along)) * rounded;
    case DOG_LONG: return (0.15f + 0.19f * sinf(2.1f * along)) * rounded;
    }
    return 0;
}

static void add_ear(dog_model *model, int which)
{
    enum { RINGS = 12 };
    const dog_build *build = model->build;
    const dog_shape *shape = &build->shape;
    const dog_coat *coat = model->coat;
    bool is_pricked = shape->ears == DOG_PRICK;
    float side = dog_side(which);
    float fluff = shape->tail == DOG_POMPOM ? 2 : shape->ears == DOG_LONG ? shape->fur : 0;
    /* The line from edge to edge; its inner face is on the side of `through`. */
    float slant = is_pricked ? -0.35f : shape->ears == DOG_ROSE ? 0.85f : 1.25f;
    rp_vec3 edges = {-cosf(slant), 0, is_pricked ? side * sinf(slant) : -side * sinf(slant)};
    rp_color color = rp_hex(coat->markings & DOG_EARS ? coat->dark : coat->base);
    dog_ring rings[RINGS];
    for (int i = 0; i < RINGS; i++) {
        float along = sinf(RP_PI / 2 * i / (RINGS - 1));
        rp_vec3 middle = dog_ear_point(build, which, along);
        rp_vec3 way = rp_unit(rp_sub(dog_ear_point(build, which, along + 0.01f), middle));
        rp_vec3 through = rp_unit(rp_cross(edges, way));
        float width = ear_width(shape->ears, along) * shape->ear * shape->skull;
        float lining = is_pricked ? 0.85f * rp_smoothstep(0.95f, 0.75f, along) : 0;
        rings[i] = (dog_ring){
            .middle = middle,
            .across = rp_scale(rp_cross(through, way), width),
            .through = rp_scale(through, width * ((is_pricked ? 0.3f : 0.22f) + 0.2f * fluff)),
            .cup = is_pricked ? 1.9f : 1 / (1 + 2 * fluff),
            .color = color,
            .face_color = rp_color_mix(color, rp_hex(INNER_EAR), lining),
            .skin = along < 0.35f
                        ? dog_skin(DOG_HEAD, DOG_EAR + which, rp_smoothstep(0, 0.35f, along))
                        : dog_skin(DOG_EAR + which, DOG_EAR_TIP + which,
                                   rp_smoothstep(0.4f, 0.85f, along))};
    }
    dog_hide_loft(&model->hide, rings, RINGS, 12);
}

/* Half a shell round the eye, with a dark rim. As it is modelled, its rim is level. */
static void add_lid(dog_model *model, int which, bool is_upper)
{
    static const float LATITUDES[] = {0, 0.01f, 0.13f, 0.17f, 0.5f, 0.85f, 1.2f, 1.56f};
    enum { RINGS = RP_COUNT(LATITUDES) };
    const dog_build *build = model->build;
    int bone = (is_upper ? DOG_UPPER_LID : DOG_LOWER_LID) + which;
    float up = is_upper ? 1 : -1;
    rp_vec3 beside = dog_on_head(build, 0.45f * dog_side(which), 0.17f + 0.15f * up, -0.82f);
    rp_color fur = rp_color_scale(dog_paint_head(model, beside, rp_v3(0, 0, -1)), 0.9f);
    dog_ring rings[RINGS];
    for (int i = 0; i < RINGS; i++) {
        float shell = build->eye * (i == 0 ? 0.9f : is_upper ? 1.1f : 1.07f);
        float radius = shell * cosf(LATITUDES[i]);
        rp_color color = i < (is_upper ? 3 : 1) ? rp_hex(INK) : fur;
        rp_vec3 rise = {0, up * shell * sinf(LATITUDES[i]), 0};
        rings[i] = (dog_ring){
            .middle = rp_add(build->joints[bone], rp_rotate(dog_eye_facing(which), rise)),
            .across = rp_rotate(dog_eye_facing(which), rp_v3(radius, 0, 0)),
            .through = rp_rotate(dog_eye_facing(which), rp_v3(0, 0, -up * radius)),
            .color = color,
            .face_color = color,
            .skin = dog_skin(bone, bone, 0)};
    }
    dog_hide_loft(&model->hide, rings, RINGS, 16);
}

static void add_brow(dog_model *model, int which)
{
    const dog_build *build = model->build;
    rp_vec3 middle = build->joints[DOG_BROW + which];
    rp_color fur = dog_paint_head(model, middle, rp_v3(0, 0, -1));
    rp_color color = model->coat->markings & DOG_PIPS
                         ? rp_hex(model->coat->light)
                         : rp_color_scale(fur, fur.r < 0.1f ? 2.4f : 0.55f);
    int first = model->hide.mesh.vertex_count;
    rp_pose pose = {middle, dog_turn(-0.42f * dog_side(which), 0.55f, 0)};
    dog_mesh_egg(&model->hide.mesh, pose, rp_scale(rp_v3(0.14f, 0.065f, 0.05f), build->shape.skull),
                 8, color);
    dog_hide_bind(&model->hide, first, dog_skin(DOG_BROW + which, DOG_HEAD, 0));
}

static void add_eyeball(dog_model *model, int which)
{
    enum { SIDES = 16 };
    static const float ANGLES[] = {0, 0.3f, 0.55f, 0.62f, 0.8f, 0.98f, 1.06f, 1.3f, 1.7f};
    const dog_build *build = model->build;
    rp_mesh *mesh = &model->face;
    rp_color iris = rp_hex(model->coat->markings & DOG_BLUE_EYES ? 0x58b0f0 : 0x7a4420);
    rp_quat facing = dog_turn(-0.27f * dog_side(which), 0.08f, 0);
    for (int ring = 0; ring < RP_COUNT(ANGLES); ring++)
        for (int side = 0; side < SIDES; side++) {
            float angle = ANGLES[ring], round = 2 * RP_PI * side / SIDES;
            rp_vec3 way = {sinf(angle) * cosf(round), sinf(angle) * sinf(round), -cosf(angle)};
            /* Light pools at the bottom of an iris. */
            rp_color color = ring == 3 || ring == 4
                                 ? rp_color_scale(iris, 0.7f - 0.55f * sinf(round))
                             : ring > 5 ? rp_hex(0xd8ccc0)
                                        : rp_hex(0x0c0808);
            way = rp_rotate(facing, way);
            rp_vec3 point = rp_add_scaled(build->joints[DOG_UPPER_LID + which], way, build->eye);
            uint32_t here = rp_mesh_vertex(mesh, (rp_vertex){point, way, color});
            uint32_t next = here - side + (side + 1) % SIDES;
            if (ring > 0)
                rp_mesh_quad(mesh, here - SIDES, next - SIDES, next, here);
        }
}

static void add_glint(dog_model *model, int which, float yaw, float pitch, float size)
{
    const dog_build *build = model->build;
    rp_quat facing = dog_turn(yaw - 0.26f * dog_side(which), pitch, 0);
    rp_vec3 out = rp_rotate(facing, rp_v3(0, 0, -0.98f * build->eye));
    dog_mesh_egg(&model->face, (rp_pose){rp_add(build->joints[DOG_UPPER_LID + which], out), facing},
                 rp_scale(rp_v3(size, size, 0.05f), build->eye), 10, (rp_color){1, 1, 1});
}

static void add_nose(dog_model *model)
{
    const dog_build *build = model->build;
    float size = build->shape.skull * (0.1f + 0.32f * build->shape.jowl);
    rp_vec3 middle = rp_add(build->nose, rp_v3(0, 0, 0.45f * size));
    int first = model->face.vertex_count;
    dog_mesh_egg(&model->face, (rp_pose){middle, rp_quat_pitch(0.2f)},
                 rp_scale(rp_v3(1, 0.72f, 0.75f), size), 14, rp_hex(NOSE));
    /* It narrows to the lip. */
    for (int i = first; i < model->face.vertex_count; i++) {
        rp_vec3 *point = &model->face.vertices[i].position;
        point->x *= 1 + 0.45f * (point->y - middle.y) / size;
    }
}

static void add_face(dog_model *model)
{
    const rp_coat WET = {.gloss = 70}, GLINT = {.lamps = {255}};
    add_nose(model);
    for (int i = 0; i < 2; i++)
        add_eyeball(model, i);
    int first_glint = model->face.vertex_count;
    for (int i = 0; i < 2; i++) {
        add_glint(model, i, -0.26f, 0.36f, 0.2f);
        add_glint(model, i, 0.26f, -0.2f, 0.09f);
    }
    model->polishes = rp_alloc(model->face.vertex_count, sizeof *model->polishes);
    for (int i = 0; i < model->face.vertex_count; i++)
        model->polishes[i] = i < first_glint ? WET : GLINT;
}

void dog_model_head(dog_model *model)
{
    dog_clay clay = {0};
    shape_skull(&clay, model->build);
    dog_clay_cast(&clay, 0.14f * model->build->shape.skull / model->fineness,
                  (dog_painter){paint_skull, model}, &model->hide);
    add_jaw(model);
    for (int i = 0; i < 2; i++) {
        add_ear(model, i);
        add_lid(model, i, true);
        add_lid(model, i, false);
        add_brow(model, i);
        add_smile(model, &clay, i);
    }
    add_face(model);
}
