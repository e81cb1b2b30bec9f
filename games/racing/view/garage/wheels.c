/* Wheels, which all cars share. One has a radius of 1 and a width of 1, and its outer face is +x.
 * A tyre looks the same however far it has rolled, so it never spins, and its flat stays below. */
#include "build.h"

static const float RIM = 0.72f;                       /* of the radius */
static const float WIDTH = 0.3f, STANCE = 0.04f;      /* m; and m outside its hub */
static const float SQUASH_STEP = 0.03f, BULGE = 1.1f; /* widths, for each radius of squash */
static const float LOAD_SQUASH = 0.035f, MOST_LOAD_SQUASH = 0.12f, FLAT_SAG = 0.05f; /* radii */
static const float MOST_RISE = 0.11f; /* m into its arch, short of the wing */
static const float WOBBLE = 7 * RP_DEGREE, BENT_CAMBER = 9 * RP_DEGREE, FLOP = 5 * RP_DEGREE;
static const float BLUR_SPIN = 30; /* rad/s: any faster, and spokes would seem to run backwards */
enum { MOST_SIDES = 16 };
static const rp_vec3 AXLE = {1, 0, 0}, HUB = {0, 0, 0};

static const struct style {
    uint32_t color;
    int spokes;
    float width; /* of a spoke */
    float dish;  /* the radius of what is solid in its middle */
} STYLES[RACING_KIT_COUNT] = {
    [RACING_KIT_STANDARD] = {0xc4c8ce, 5, 0.24f, 0.2f},
    [RACING_KIT_STREET] = {0xd9a63c, 8, 0.1f, 0.18f},
    [RACING_KIT_TRACK] = {0x646a76, 6, 0.13f, 0.14f},
    [RACING_KIT_RALLY] = {0xf0eee6, 7, 0.24f, 0.42f},
};

static racing_stuff matt(uint32_t srgb)
{
    return (racing_stuff){.color = rp_hex(srgb)};
}

static int sides_of(racing_detail detail)
{
    return detail == RACING_DETAIL_NEAR ? MOST_SIDES : detail == RACING_DETAIL_MIDDLE ? 10 : 6;
}

static void add_disc(racing_model *model, float radius, float x, float facing, int sides,
                     racing_stuff stuff)
{
    rp_vec3 corners[MOST_SIDES];
    for (int i = 0; i < sides; i++)
        corners[i] = rp_v3(x, radius * rp_cos(2 * RP_PI * i / sides),
                           radius * rp_sin(2 * RP_PI * i / sides));
    racing_model_flat(model, corners, sides, rp_scale(AXLE, facing), stuff);
}

/* With the dark inside of its wheel. */
static void add_tyre(racing_model *model, racing_detail detail)
{
    racing_stuff tread = matt(0x35363b), wall = {.color = rp_hex(0x27282d), .coat.gloss = 25};
    int sides = sides_of(detail);
    if (detail != RACING_DETAIL_NEAR) {
        racing_model_lathe(model, HUB, AXLE, RACING_PROFILE({1.02f, -0.5f}, {1.02f, 0.44f}), sides,
                           tread);
        add_disc(model, 1.02f, 0.44f, 1, sides, wall);
        if (detail == RACING_DETAIL_MIDDLE)
            add_disc(model, 1.02f, -0.5f, -1, sides / 2, wall);

        return;
    }
    racing_model_lathe(model, HUB, AXLE, RACING_PROFILE({0, -0.6f}, {1, -0.45f}, {1, 0.36f}), sides,
                       tread);
    racing_model_lathe(model, HUB, AXLE,
                       RACING_PROFILE({1, 0.36f}, {0.9f, 0.52f}, {RIM - 0.02f, 0.46f}), sides,
                       wall);
}

static void squash(racing_model *tyre, float share)
{
    for (int i = 0; i < tyre->point_count; i++) {
        rp_vec3 *at = &tyre->points[i].vertex.position;
        float radius = rp_length(rp_v3(0, at->y, at->z));
        float low = rp_smoothstep(-0.5f, -0.9f, at->y) * rp_smoothstep(RIM, 0.85f, radius);
        at->x += copysignf(BULGE * share * low * (radius < 0.95f ? 1 : 0.2f), at->x);
        at->z *= 1 + 0.6f * share * low;
        at->y = rp_max(at->y, share - 1 + (radius < 0.95f ? 0.04f : 0));
    }
}

static void add_spoke(racing_model *model, float angle, float width, racing_stuff stuff)
{
    rp_vec3 out = {0, rp_cos(angle), rp_sin(angle)}, aside = rp_cross(AXLE, out);
    racing_frame frames[] = {
        {rp_scale(AXLE, 0.4f), aside, AXLE},
        {rp_add_scaled(rp_scale(AXLE, 0.46f), out, RIM - 0.05f), rp_scale(aside, 0.75f), AXLE}};
    racing_model_sweep(model, frames, 2,
                       RACING_PROFILE({width / 2, -0.05f}, {0, 0.04f}, {-width / 2, -0.05f}),
                       stuff);
}

static void add_gap(racing_model *model, const struct style *style, int spoke)
{
    float middle = 2 * RP_PI * (spoke + 0.5f) / style->spokes,
          half = RP_PI / style->spokes - 0.55f * style->width;
    rp_vec3 corners[3];
    for (int i = 0; i < 3; i++) {
        float angle = middle + (i - 1) * half, radius = i == 1 ? style->dish : RIM - 0.07f;
        corners[i] = rp_v3(0.47f, radius * rp_cos(angle), radius * rp_sin(angle));
    }
    racing_model_flat(model, corners, 3, AXLE, matt(0x141519));
}

/* Its spokes are smeared round, all but one highlight, whose turning can still be followed. */
static void add_blur(racing_model *model, const struct style *style, int sides, float face)
{
    int first = model->point_count;
    float cover = rp_min(style->spokes * style->width / (2 * RP_PI * 0.45f), 1);
    racing_stuff smear = {.color = rp_color_scale(rp_hex(style->color), cover), .coat.gloss = 60};
    racing_model_lathe(model, HUB, AXLE, RACING_PROFILE({RIM - 0.06f, face}, {0, face}), sides,
                       smear);
    for (int i = first; i < model->point_count; i++) {
        rp_vertex *vertex = &model->points[i].vertex;
        bool is_hub = fabsf(vertex->position.y) + fabsf(vertex->position.z) < 0.1f;
        vertex->color =
            rp_color_scale(vertex->color, is_hub ? 1.5f : 0.6f + 0.7f * vertex->position.y);
    }
}

static void add_rim(racing_model *model, racing_kit kit, racing_detail detail, bool is_blurred)
{
    const struct style *style = &STYLES[kit];
    racing_stuff metal = {.color = rp_hex(style->color), .coat.gloss = 110};
    bool is_near = detail == RACING_DETAIL_NEAR;
    int sides = sides_of(detail);
    if (detail == RACING_DETAIL_FAR) {
        metal.color = rp_color_scale(metal.color, 0.5f);
        add_disc(model, 0.6f, 0.5f, 1, sides, metal);
        return;
    }
    if (is_near)
        racing_model_lathe(model, HUB, AXLE, RACING_PROFILE({RIM, 0.5f}, {RIM - 0.08f, 0.45f}),
                           sides, metal);
    if (!is_near && !is_blurred) { /* a bright disc, with dark gaps between its spokes */
        add_disc(model, RIM, 0.45f, 1, sides, metal);
        for (int i = 0; i < style->spokes; i++)
            add_gap(model, style, i);
        return;
    }
    if (is_blurred) {
        add_blur(model, style, sides, 0.455f);
        return;
    }
    for (int i = 0; i < style->spokes; i++)
        add_spoke(model, 2 * RP_PI * i / style->spokes, style->width, metal);
    racing_model_lathe(model, HUB, AXLE, RACING_PROFILE({RIM - 0.05f, 0.455f}, {0, 0}), sides / 2,
                       matt(0x141519));
    racing_model_lathe(model, HUB, AXLE, RACING_PROFILE({style->dish, 0.44f}, {0, 0.52f}),
                       style->spokes, metal);
}

static rp_drawable take(racing_model *model, rp_scene *scene, float range, rp_drawable far)
{
    rp_drawable drawable = {0};
    racing_model_upload(model, scene, &drawable, (rp_drawable_desc){.range = range, .far = far}, 0,
                        0);
    racing_model_free(model);
    return drawable;
}

racing_wheels racing_wheels_upload(rp_scene *scene, float near, float far)
{
    const rp_drawable none = {0};
    racing_stuff steel = {.color = rp_hex(0x777b83), .coat.gloss = 120};
    racing_wheels wheels = {0};
    racing_model model = {0};
    add_tyre(&model, RACING_DETAIL_MIDDLE);
    rp_drawable coarse = take(&model, scene, far, none);
    for (int i = 0; i < RACING_SQUASHES; i++) {
        add_tyre(&model, RACING_DETAIL_NEAR);
        squash(&model, i * SQUASH_STEP);
        wheels.tyres[i] = take(&model, scene, near, coarse);
    }
    for (int i = 0; i < 2 * RACING_KIT_COUNT; i++) {
        racing_kit kit = i / 2;
        bool is_blurred = i % 2;
        add_rim(&model, kit, RACING_DETAIL_MIDDLE, is_blurred);
        coarse = take(&model, scene, far, none);
        add_rim(&model, kit, RACING_DETAIL_NEAR, is_blurred);
        /* A rim's box is smaller than its tyre's, and it must not be the first to turn coarse. */
        (is_blurred ? wheels.blurs : wheels.rims)[kit] = take(&model, scene, near + 1, coarse);
    }
    racing_model_lathe(
        &model, HUB, AXLE,
        RACING_PROFILE({0, -0.45f}, {RIM, -0.45f}, {0.6f, -0.3f}, {0.64f, 0.35f}, {RIM, 0.5f}), 12,
        steel);
    wheels.bare_rim = take(&model, scene, far, none);
    racing_model_lathe(&model, HUB, AXLE,
                       RACING_PROFILE({0.1f, -1}, {0.1f, -0.1f}, {0.42f, -0.1f}, {0.42f, 0.02f},
                                      {0.16f, 0.02f}, {0.14f, 0.25f}, {0, 0.25f}),
                       10, steel);
    wheels.stub = take(&model, scene, far, none);
    return wheels;
}

static rp_vec3 size_of(const rp_car *car, float scale)
{
    return rp_scale(rp_v3(WIDTH, car->wheel_radius, car->wheel_radius), scale);
}

static float rest_height(const rp_car *car)
{
    return car->wheel_radius - rp_car_ride_height(car);
}

racing_stance racing_stance_of(const rp_vehicle *vehicle, const rp_car *car, rp_corner corner)
{
    const rp_wheel *wheel = &vehicle->wheels[corner];
    const rp_tyre *tyre = &wheel->tyre;
    bool is_flat = tyre->condition == RP_TYRE_FLAT;
    float side = corner % 2 ? 1 : -1, given = 0;
    racing_stance stance = {.condition = tyre->condition,
                            .is_blurred = fabsf(wheel->spin) > BLUR_SPIN};
    if (wheel->is_down && (is_flat || tyre->condition == RP_TYRE_INFLATED)) {
        float weight = wheel->load / (car->mass * RP_GRAVITY / RP_CORNER_COUNT);
        given = is_flat ? FLAT_SAG * (1 + 0.6f * rp_sin(2 * wheel->angle))
                        : rp_min(LOAD_SQUASH * weight, MOST_LOAD_SQUASH);
        stance.squash = given + 1 - rp_wheel_radius(car, tyre) / car->wheel_radius;
    }
    /* The rules' tyres do not give under load, so the wheel is let down by as much as this one has.
     */
    rp_vec3 hub = rp_wheel_hub(vehicle, car, corner);
    hub.x += side * STANCE;
    hub.y = rp_min(hub.y - given * car->wheel_radius, rest_height(car) + MOST_RISE);

    /* A wheel that is out of true leans in a direction that goes round with it. */
    float roll = -side * wheel->angle, steer = corner <= RP_FRONT_RIGHT ? vehicle->steer : 0;
    rp_vec3 lean = {0, rp_cos(roll), rp_sin(roll)};
    rp_quat upright = rp_quat_mul(rp_quat_yaw((side < 0 ? RP_PI : 0) - steer),
                                  rp_quat_roll(BENT_CAMBER * tyre->bend));
    rp_quat bent = rp_quat_mul(upright, rp_quat_axis(lean, WOBBLE * tyre->bend));
    stance.tyre = (rp_pose){hub, rp_quat_mul(bent, rp_quat_axis(lean, is_flat ? FLOP : 0))};
    stance.rim = (rp_pose){hub, rp_quat_mul(bent, rp_quat_axis(AXLE, roll))};
    return stance;
}

rp_pose racing_pose_within(rp_pose body, rp_pose part)
{
    return (rp_pose){rp_pose_apply(body, part.position),
                     rp_quat_mul(rp_quat_unit(body.rotation), rp_quat_unit(part.rotation))};
}

void racing_wheels_draw(const racing_wheels *wheels, rp_scene *scene, const racing_design *design,
                        rp_pose body, racing_stance stance)
{
    rp_vec3 size = size_of(&design->car, 1);
    rp_drawable outer =
        wheels
            ->tyres[rp_clamp_int((int)roundf(stance.squash / SQUASH_STEP), 0, RACING_SQUASHES - 1)];
    if (stance.condition >= RP_TYRE_BARE_RIM)
        outer = stance.condition == RP_TYRE_BARE_RIM ? wheels->bare_rim : wheels->stub;
    rp_scene_draw(scene, outer,
                  &(rp_instance){racing_pose_within(body, stance.tyre), .scale = size});
    if (stance.condition != RP_TYRE_WHEEL_OFF)
        rp_scene_draw(scene, (stance.is_blurred ? wheels->blurs : wheels->rims)[design->kit],
                      &(rp_instance){racing_pose_within(body, stance.rim), .scale = size});
}

void racing_add_wheel(racing_model *model, const racing_design *design, racing_detail detail,
                      rp_pose pose, float scale)
{
    racing_model wheel = {0};

    add_tyre(&wheel, detail);
    add_rim(&wheel, design->kit, detail, false);
    racing_model_append(model, &wheel, pose, size_of(&design->car, scale));
    racing_model_free(&wheel);
}

void racing_add_wheels(racing_model *model, const racing_design *design, racing_detail detail,
                       float scale)
{
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        rp_vec3 hub = rp_wheel_hub(&(rp_vehicle){0}, &design->car, corner);
        hub = rp_v3(hub.x + copysignf(STANCE, hub.x), design->car.wheel_radius * scale, hub.z);
        racing_add_wheel(model, design, detail, (rp_pose){hub, rp_quat_yaw(hub.x < 0 ? RP_PI : 0)},
                         scale);
    }
}
