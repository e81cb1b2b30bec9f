/* The cabin: its furniture and its driver, which are measured from the driver's eyes, and the
 * controls that move. */
#include "build.h"

static const rp_vec3 WHEEL_AT = {0, -0.28f, -0.5f}, DIALS_AT = {0, -0.235f, -0.66f}; /* m */
static const rp_vec3 ELBOW_AT = {0.29f, -0.45f, -0.18f};
/* The hands rest so far above the wheel's middle, and follow it so far: then it slips through them,
 * and they stay clear of the dials. */
static const float GRIP = 22 * RP_DEGREE, HANDS_FOLLOW = 17 * RP_DEGREE;
static const float WHEEL_RADIUS = 0.17f, DIAL_RADIUS = 0.056f, DIAL_ASIDE = 0.066f; /* m */
static const float WHEEL_TILT = -14 * RP_DEGREE, STEERING_RATIO = 2.6f;
static const float DIAL_SWEEP = 250 * RP_DEGREE, DIAL_SPEED = 100; /* m/s at the end of it */
static const float WHEEL_RANGE = 3, CLOSE_RANGE = 1.5f, PRIVATE_RANGE = 1.35f; /* m */
enum { DIAL_MARKS = 9, RED_MARKS = 2 };

static rp_vec3 from_eyes(const racing_body_shape *shape, rp_vec3 offset)
{
    return rp_add_scaled(shape->eyes, offset, shape->room);
}

/* It shines a little, at night too. */
static racing_stuff backlit(uint32_t srgb)
{
    return (racing_stuff){.color = rp_hex(srgb), .coat.lamps[RACING_LAMP_HEAD] = 70};
}

static rp_vec3 on_dial(rp_vec3 middle, float share, float radius)
{
    float angle = DIAL_SWEEP * (share - 0.5f);
    return rp_add(middle, rp_v3(radius * rp_sin(angle), radius * rp_cos(angle), 0.002f));
}

static void add_dial(racing_model *model, const racing_palette *palette, float aside, int red_marks)
{
    const float R = DIAL_RADIUS, HALF_MARK = 0.008f;
    rp_vec3 middle = rp_add(DIALS_AT, rp_v3(aside, 0, 0.003f)), back = {0, 0, 1};
    racing_model_lathe(model, middle, back, RACING_PROFILE({R + 0.005f, 0}, {R, 0.004f}), 12,
                       palette->chrome);
    racing_model_lathe(model, middle, back, RACING_PROFILE({R, 0}, {0, 0}), 12, palette->shadow);
    for (int i = 0; i < DIAL_MARKS; i++) {
        float share = i / (DIAL_MARKS - 1.0f), inner = R * (i % 2 ? 0.76f : 0.66f);
        rp_vec3 corners[] = {on_dial(middle, share - HALF_MARK, inner),
                             on_dial(middle, share + HALF_MARK, inner),
                             on_dial(middle, share + HALF_MARK, 0.92f * R),
                             on_dial(middle, share - HALF_MARK, 0.92f * R)};
        racing_model_flat(model, corners, 4, back,
                          backlit(i < DIAL_MARKS - red_marks ? 0xf4f1e8 : 0xff3820));
    }
}

static void add_seat(racing_model *model, const racing_palette *palette, float x)
{
    racing_model_prism(
        model, rp_v3(x - 0.23f, 0, 0), 0.46f,
        RACING_PROFILE({0.24f, -0.72f}, {0.32f, -0.18f}, {0.21f, -0.15f}, {0.08f, -0.72f}),
        palette->cloth);
    racing_model_prism(
        model, rp_v3(x - 0.08f, 0, 0), 0.16f,
        RACING_PROFILE({0.29f, -0.18f}, {0.3f, 0.01f}, {0.25f, 0.01f}, {0.24f, -0.18f}),
        palette->cloth);
    racing_add_upholstery(model, palette, x);
}

/* The helmet is round about the eyes, so that a camera there sees none of it. */
static void add_driver(racing_model *model, const racing_palette *palette)
{
    const rp_vec3 head = {0, 0, 0.01f}, up = {0, 1, 0};
    racing_stuff suit = {.color = palette->paint.color};
    racing_model_lathe(model, head, up,
                       RACING_PROFILE({0.09f, -0.13f}, {0.128f, -0.04f}, {0.125f, 0.04f},
                                      {0.08f, 0.105f}, {0, 0.125f}),
                       8, palette->white);
    racing_frame visor[5];
    for (int i = 0; i < RP_COUNT(visor); i++)
        visor[i] = (racing_frame){head, rp_heading(RP_PI / 4 * (i - 2)), up};
    racing_model_sweep(model, visor, RP_COUNT(visor),
                       RACING_PROFILE({0.134f, -0.04f}, {0.131f, 0.04f}), palette->glass);
    racing_model_prism(model, rp_v3(-0.21f, 0, 0), 0.42f,
                       RACING_PROFILE({0.12f, -0.7f}, {0.18f, -0.2f}, {0.04f, -0.17f},
                                      {-0.06f, -0.3f}, {-0.1f, -0.7f}),
                       suit);
    model->is_mirroring = true;
    racing_model_rod(model, rp_v3(0.21f, -0.24f, 0.06f), ELBOW_AT, 0.055f, suit);
    model->is_mirroring = false;
}

static void add_dashboard(const racing_build *build)
{
    const racing_body_shape *shape = build->shape;
    const racing_palette *palette = &build->palette;
    float z = from_eyes(shape, DIALS_AT).z - 0.03f;
    rp_vec3 edge =
        racing_body_at(shape, rp_v3(RACING_SHOULDER - 0.02f, 1, racing_share_at(shape, z)));
    rp_vec3 at = {0, edge.y + 0.04f, z};
    build->model->is_mirroring = true;
    racing_model_prism(
        build->model, at, edge.x,
        RACING_PROFILE({-0.08f, -0.35f}, {0, -0.13f}, {0, -0.025f}, {-0.04f, 0.005f}, {-0.14f, 0}),
        palette->lining);
    racing_model_prism(build->model, at, edge.x,
                       RACING_PROFILE({0, -0.13f}, {0.008f, -0.11f}, {0, -0.105f}), palette->paint);
    for (int i = 0; i < 2; i++) { /* vents */
        float inner = i ? edge.x - 0.17f : 0.012f, outer = inner + 0.11f, out = z + 0.003f;
        rp_vec3 corners[] = {{inner, at.y - 0.09f, out},
                             {outer, at.y - 0.09f, out},
                             {outer, at.y - 0.04f, out},
                             {inner, at.y - 0.04f, out}};
        racing_model_flat(build->model, corners, 4, rp_v3(0, 0, 1), palette->shadow);
    }
}

static void add_cage(const racing_build *build)
{
    const racing_body_shape *shape = build->shape;
    const racing_outline *outline = shape->outline;
    float behind = racing_share_at(shape, shape->eyes.z + 0.42f * shape->room);
    float back = rp_min((behind - outline->brow) / (outline->crown - outline->brow), 0.85f);
    rp_vec3 top = racing_cabin_at(shape, rp_v3(0.82f, 0.86f, back));
    rp_vec3 foot = racing_body_at(shape, rp_v3(0.72f, 0.9f, racing_share_at(shape, top.z)));
    racing_model_rod(build->model, foot, top, 0.025f, build->palette.white);
    racing_model_rod(build->model, top, rp_v3(0, top.y, top.z), 0.025f, build->palette.white);
    racing_model_rod(build->model, top, rp_v3(-foot.x, foot.y, foot.z), 0.02f,
                     build->palette.white);
}

void racing_build_inside(racing_build *build)
{
    const racing_body_shape *shape = build->shape;
    const racing_palette *palette = &build->palette;
    racing_model own = {0};
    racing_model_prism(
        &own, rp_v3(-0.15f, DIALS_AT.y, DIALS_AT.z), 0.3f,
        RACING_PROFILE({0, -0.2f}, {0, 0.07f}, {-0.03f, 0.078f}, {-0.22f, -0.02f}, {-0.22f, -0.2f}),
        palette->plastic);
    add_dial(&own, palette, -DIAL_ASIDE, RED_MARKS);
    add_dial(&own, palette, DIAL_ASIDE, 0);
    racing_model_rod(&own, WHEEL_AT, rp_add(WHEEL_AT, rp_v3(0, -0.06f, -0.2f)), 0.028f,
                     palette->plastic);
    add_seat(&own, palette, 0);
    add_seat(&own, palette, -2 * shape->eyes.x / shape->room);
    add_driver(&own, palette);
    racing_model_append(build->model, &own, (rp_pose){.position = shape->eyes},
                        rp_v3(shape->room, shape->room, shape->room));
    racing_model_free(&own);
    add_dashboard(build);
    racing_add_door_cards(build);
    if (build->design->kit == RACING_KIT_TRACK || build->design->kit == RACING_KIT_RALLY)
        add_cage(build);
}

static rp_drawable take(racing_model *model, rp_scene *scene, float range)
{
    rp_drawable drawable = {0};
    racing_model_upload(model, scene, &drawable,
                        (rp_drawable_desc){.range = range, .shadowless = true}, 0, 0);
    racing_model_free(model);
    return drawable;
}

racing_cockpit racing_cockpit_upload(rp_scene *scene, bool is_private)
{
    const float R = WHEEL_RADIUS, T = 0.015f;
    const rp_vec3 back = {0, 0, 1};
    racing_palette palette = racing_palette_of(0xffffff, 0);
    racing_model wheel = {0}, needle = {0}, arm = {0}, hands = {0};
    racing_model_lathe(
        &wheel, rp_v3(0, 0, 0), back,
        RACING_PROFILE({R, -T}, {R + T, 0}, {R + 0.4f * T, T}, {R - T, 0.4f * T}, {R, -T}), 18,
        palette.carbon);
    racing_model_lathe(&wheel, rp_v3(0, -0.015f, 0), back,
                       RACING_PROFILE({0.04f, -0.01f}, {0.032f, 0.015f}, {0, 0.018f}), 8,
                       palette.plastic);
    racing_model_box(&wheel, rp_v3(0, -0.02f, -0.004f), rp_v3(R - 0.005f, 0.011f, 0.004f),
                     palette.cloth);
    racing_model_box(&wheel, rp_v3(0, -R / 2, -0.005f), rp_v3(0.011f, R / 2, 0.004f),
                     palette.cloth);
    racing_model_box(&wheel, rp_v3(0, R, 0), rp_v3(0.009f, T + 0.001f, T + 0.001f), palette.amber);
    racing_add_hands(&hands, R, GRIP);
    racing_model_flat(
        &needle,
        (rp_vec3[]){{-0.004f, -0.012f, 0}, {0.004f, -0.012f, 0}, {0, 0.9f * DIAL_RADIUS, 0}}, 3,
        back, backlit(0xff7020));
    racing_model_lathe(&arm, rp_v3(0, 0, 0), rp_v3(0, 1, 0),
                       RACING_PROFILE({0, -0.14f}, {0.04f, -0.1f}, {0.052f, 0}, {0.04f, 0.4f},
                                      {0.029f, 0.85f}, {0.024f, 1}),
                       8, (racing_stuff){.color = {1, 1, 1}});
    float close = is_private ? PRIVATE_RANGE : CLOSE_RANGE;
    return (racing_cockpit){take(&wheel, scene, is_private ? close : WHEEL_RANGE),
                            take(&needle, scene, close), take(&arm, scene, close),
                            take(&hands, scene, close)};
}

/* Turned clockwise, as the driver sees it. */
static rp_pose facing_driver(const racing_body_shape *shape, rp_pose cabin, rp_vec3 offset,
                             float tilt, float turn)
{
    rp_quat own = rp_quat_mul(rp_quat_pitch(tilt), rp_quat_roll(-turn));
    return (rp_pose){rp_pose_apply(cabin, from_eyes(shape, offset)),
                     rp_quat_mul(cabin.rotation, own)};
}

void racing_cockpit_draw(const racing_cockpit *controls, rp_scene *scene,
                         const racing_design *design, const racing_body_shape *shape, rp_pose cabin,
                         const rp_vehicle *vehicle)
{
    const float lit[RP_MAX_LAMPS] = {[RACING_LAMP_HEAD] = 4};
    const float readings[] = {vehicle->rpm / design->car.max_rpm * 0.95f,
                              fabsf(rp_vehicle_speed(vehicle)) / DIAL_SPEED};
    rp_vec3 scale = {shape->room, shape->room, shape->room};
    float turn = STEERING_RATIO * vehicle->steer;
    rp_pose wheel = facing_driver(shape, cabin, WHEEL_AT, WHEEL_TILT, turn);
    rp_pose hands = facing_driver(shape, cabin, WHEEL_AT, WHEEL_TILT,
                                  HANDS_FOLLOW * tanhf(turn / HANDS_FOLLOW));
    rp_vec3 wrist = rp_rotate(rp_quat_roll(GRIP), rp_add(RACING_WRIST, rp_v3(WHEEL_RADIUS, 0, 0)));
    rp_color sleeve = racing_palette_of(design->paint, design->seat).paint.color;
    rp_scene_draw(scene, controls->wheel, &(rp_instance){wheel, .scale = scale});
    rp_scene_draw(scene, controls->hands, &(rp_instance){hands, .scale = scale});
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        rp_pose needle =
            facing_driver(shape, cabin, rp_add(DIALS_AT, rp_v3(side * DIAL_ASIDE, 0, 0.009f)), 0,
                          DIAL_SWEEP * (rp_clamp(readings[i], 0, 1) - 0.5f));
        rp_scene_draw_lit(scene, controls->needle, &(rp_instance){needle, .scale = scale}, lit);

        rp_vec3 elbow = rp_pose_apply(
            cabin, from_eyes(shape, rp_v3(side * ELBOW_AT.x, ELBOW_AT.y, ELBOW_AT.z)));
        rp_vec3 hand =
            rp_pose_apply(hands, rp_scale(rp_v3(side * wrist.x, wrist.y, wrist.z), shape->room));
        rp_pose arm = {elbow, rp_quat_between(rp_v3(0, 1, 0), rp_unit(rp_sub(hand, elbow)))};
        rp_scene_draw(
            scene, controls->arm,
            &(rp_instance){arm, {shape->room, rp_distance(elbow, hand), shape->room}, sleeve});
    }
}
