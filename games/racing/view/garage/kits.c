/* What is bolted to a body: bumpers, arches, mirrors and exhausts, and each kit's own parts. */
#include "build.h"

typedef enum end { NOSE, TAIL } end;

static const float BUMPER_HEIGHTS[] = {0.26f, 0.19f}; /* up each end of the body */

static bool is_near(const racing_build *build)
{
    return build->detail == RACING_DETAIL_NEAR;
}

static rp_vec3 moved(rp_vec3 at, float x, float y, float z)
{
    return rp_add(at, rp_v3(x, y, z));
}

static racing_frame level_frame(racing_corner place)
{
    return (racing_frame){place.at, rp_unit(rp_flat(place.normal)), {0, 1, 0}};
}

/* Sweeps a profile round an end of the body, from its middle to the wheel arch. */
static void add_band(const racing_build *build, end which, float up, racing_profile profile,
                     racing_stuff stuff)
{
    racing_frame frames[RACING_MOST_LINES] = {0};
    int count = 0;
    stuff.part = RACING_PART_BUMPER;
    for (int i = 0; i < build->across.count; i++)
        frames[count++] =
            level_frame(racing_body_place(build, rp_v3(build->across.shares[i], up, which)));
    for (int i = 1; count < RACING_MOST_LINES; i++) {
        int line = which == NOSE ? i : build->along.count - 1 - i;
        float along = build->along.shares[line];
        if (fabsf(along - which) * build->shape->length > build->shape->reaches[which] + 0.01f)
            break;
        frames[count] = level_frame(racing_body_place(build, rp_v3(1, up, along)));
        frames[count].at.y = frames[0].at.y;
        count++;
    }
    racing_model_sweep(build->model, frames, count, profile, stuff);
    if (is_near(build) && count > 1)
        racing_model_cap(build->model, frames[count - 1], frames[0], profile, stuff);
}

static void add_bumpers(const racing_build *build, float half_height, float depth,
                        racing_stuff stuff)
{
    float h = half_height;
    for (end which = NOSE; which <= TAIL; which++) {
        float own =
            which == NOSE ? rp_min(h, 0.12f * racing_body_at(build->shape, rp_v3(1, 1, 0)).y) : h;
        add_band(build, which, BUMPER_HEIGHTS[which],
                 is_near(build)
                     ? RACING_PROFILE({-0.02f, -own}, {depth, -0.6f * own}, {depth, 0.6f * own},
                                      {-0.02f, 1.1f * own})
                     : RACING_PROFILE({0, -own}, {depth, 0.5f * own}, {-0.02f, 1.1f * own}),
                 stuff);
    }
}

/* The dark underside of the tail, between the tyres. */
static void add_apron(const racing_build *build, float drop)
{
    racing_model_prism(build->model, racing_body_at(build->shape, rp_v3(0, 0, 1)),
                       0.66f * build->shape->half_width,
                       RACING_PROFILE({-0.04f, -drop}, {-0.02f, 0.02f}, {-0.35f, -drop}),
                       build->palette.plastic);
}

static void add_splitter(const racing_build *build, float reach, racing_stuff stuff)
{
    add_band(build, NOSE, 0.1f,
             RACING_PROFILE({reach, -0.105f}, {reach, -0.08f}, {0.01f, -0.065f}, {0.015f, 0.05f}),
             stuff);
}

static void add_flares(const racing_build *build, float reach, float width, racing_stuff stuff)
{
    const racing_body_shape *shape = build->shape;
    for (int axle = 0; axle < 2; axle++) {
        racing_frame frames[RACING_MOST_LINES];
        int count = 0;
        for (int line = 0; line < build->along.count; line++) {
            float from_axle = racing_z_at(shape, build->along.shares[line]) - shape->axles[axle];
            if (fabsf(from_axle) > shape->arches[axle] + 0.005f)
                continue;
            rp_vec3 at = racing_arch_place(build, line).at;
            rp_vec3 away = rp_unit(rp_v3(0, rp_max(at.y - shape->wheel_radius, 0), from_axle));
            frames[count++] = (racing_frame){at, {1, 0, 0}, away};
        }
        racing_model_sweep(build->model, frames, count,
                           is_near(build) ? RACING_PROFILE({reach, -0.012f}, {reach, 0.35f * width},
                                                           {-0.035f, width})
                                          : RACING_PROFILE({reach, -0.012f}, {-0.035f, width}),
                           stuff);
        for (int i = 0; i < 2 && count > 1 && is_near(build); i++) /* its underside, at its ends */
            racing_model_sweep(build->model, i ? frames + count - 3 : frames, 3,
                               RACING_PROFILE({-0.02f, 0}, {reach, -0.012f}),
                               build->palette.shadow);
    }
}

static void add_skirts(const racing_build *build, float reach, racing_stuff stuff)
{
    const racing_body_shape *shape = build->shape;
    racing_frame frames[RACING_MOST_LINES];
    int count = 0;
    for (int line = 0; line < build->along.count; line++) {
        float along = build->along.shares[line], z = racing_z_at(shape, along);
        if (z > shape->axles[0] + shape->arches[0] - 0.005f &&
            z < shape->axles[1] - shape->arches[1] + 0.005f)
            frames[count++] = level_frame(racing_body_place(build, rp_v3(1, 0, along)));
    }
    racing_model_sweep(build->model, frames, count,
                       RACING_PROFILE({reach, -0.04f}, {reach, 0.01f}, {0, 0.09f}), stuff);
}

static void add_mirrors(const racing_build *build, racing_stuff stuff)
{
    if (!is_near(build))
        return;
    rp_vec3 at = racing_mirror_at(build->shape);
    racing_stuff glass = build->palette.glass;
    stuff.part = glass.part = RACING_PART_MIRROR;
    racing_model_prism(
        build->model, moved(at, 0.05f, 0, 0), 0.17f,
        RACING_PROFILE({0.03f, -0.04f}, {0.03f, 0.06f}, {-0.02f, 0.055f}, {-0.07f, -0.01f}), stuff);
    racing_model_rod(build->model, moved(at, -0.02f, -0.05f, 0), moved(at, 0.08f, -0.01f, 0),
                     0.018f, build->palette.plastic);
    racing_model_flat(
        build->model,
        (rp_vec3[]){moved(at, 0.065f, -0.027f, 0.034f), moved(at, 0.205f, -0.027f, 0.034f),
                    moved(at, 0.205f, 0.047f, 0.034f), moved(at, 0.065f, 0.047f, 0.034f)},
        4, rp_v3(0, 0, 1), glass);
}

static void add_exhaust(const racing_build *build, float aside, float radius)
{
    rp_vec3 at = moved(racing_body_at(build->shape, rp_v3(0.5f, 0, 1)), aside, -0.05f, 0.08f);
    int sides = is_near(build) ? 8 : 5;
    if (is_near(build))
        racing_model_lathe(build->model, at, rp_v3(0, 0, 1),
                           RACING_PROFILE({radius, -0.2f}, {radius, 0}, {0.74f * radius, 0}), sides,
                           build->palette.chrome);
    racing_model_lathe(build->model, at, rp_v3(0, 0, 1),
                       RACING_PROFILE({0.76f * radius, 0}, {0, 0}), sides, build->palette.shadow);
}

/* Where a spoiler goes: on the boot's edge, or on the roof's if there is no boot. */
static rp_vec3 spoiler_at(const racing_body_shape *shape, float across)
{
    return shape->outline->deck > 0.95f ? racing_cabin_at(shape, rp_v3(across, 0.96f, 0.98f))
                                        : racing_body_at(shape, rp_v3(across, 1, 0.985f));
}

static void add_ducktail(const racing_build *build, float height, racing_stuff stuff)
{
    racing_frame frames[4];
    for (int i = 0; i < RP_COUNT(frames); i++)
        frames[i] = (racing_frame){spoiler_at(build->shape, 0.3f * i), {0, 0, 1}, {0, 1, 0}};
    racing_profile profile = RACING_PROFILE({0.02f, -0.04f}, {0.09f, height - 0.035f},
                                            {0.08f, height - 0.015f}, {-0.2f, -0.005f});
    racing_model_sweep(build->model, frames, RP_COUNT(frames), profile, stuff);
    racing_model_cap(build->model, frames[3], frames[0], profile, stuff);
}

static void add_wing(const racing_build *build, float height, float chord, racing_stuff blade,
                     racing_stuff ends)
{
    rp_vec3 foot = spoiler_at(build->shape, 0.5f), top = {0, foot.y + height, foot.z + 0.03f};
    float span = spoiler_at(build->shape, 1).x * 0.97f, c = chord / 2;
    racing_model_prism(build->model, top, span,
                       RACING_PROFILE({0, -0.025f}, {c, 0.05f}, {-c, 0.005f}), blade);
    if (build->detail == RACING_DETAIL_FAR)
        return;
    racing_model_prism(
        build->model, moved(top, span, 0, 0), 0.02f,
        RACING_PROFILE({1.2f * c, -0.07f}, {1.3f * c, 0.1f}, {-c, 0.05f}, {-1.1f * c, -0.05f}),
        ends);
    racing_model_prism(
        build->model, foot, 0.03f,
        RACING_PROFILE({-0.07f, -0.02f}, {0.07f, height}, {-0.05f, height}, {-0.24f, -0.02f}),
        build->palette.carbon);
}

static void add_scoop(const racing_build *build, rp_vec3 at, float half_width, float length,
                      racing_stuff stuff)
{
    const float high = 0.062f * rp_min(build->shape->height, 1.5f) * build->shape->room;
    racing_stuff mouth = build->palette.shadow;
    mouth.part = stuff.part;
    racing_model_prism(
        build->model, at, half_width,
        RACING_PROFILE({length, -0.01f}, {0.3f * length, high}, {0, high}, {0, -0.04f}), stuff);
    racing_model_flat(build->model,
                      (rp_vec3[]){moved(at, 0, 0.01f, -0.004f),
                                  moved(at, half_width - 0.02f, 0.01f, -0.004f),
                                  moved(at, half_width - 0.02f, high - 0.015f, -0.004f),
                                  moved(at, 0, high - 0.015f, -0.004f)},
                      4, rp_v3(0, 0, -1), mouth);
}

static void fit_standard(const racing_build *build)
{
    rp_outline outline = build->design->car.outline;
    const racing_palette *palette = &build->palette;
    bool is_classic = outline == RP_OUTLINE_STOCK || outline == RP_OUTLINE_UTE;
    add_bumpers(build, is_classic ? 0.055f : 0.075f, 0.06f,
                is_classic ? palette->chrome : palette->plastic);
    add_apron(build, 0.07f);
    add_mirrors(build, is_classic ? palette->chrome : palette->plastic);
    add_exhaust(build, 0, 0.05f);
    if (!is_near(build))
        return;
    add_flares(build, 0.04f, 0.07f, palette->paint);
    if (outline == RP_OUTLINE_STOCK || outline == RP_OUTLINE_HATCH)
        add_ducktail(build, 0.05f, palette->plastic);
}

static void fit_street(const racing_build *build)
{
    const racing_palette *palette = &build->palette;
    add_bumpers(build, 0.1f, 0.05f, palette->paint);
    add_apron(build, 0.13f);
    add_splitter(build, 0.05f, palette->paint);
    add_flares(build, 0.08f, 0.13f, palette->paint);
    add_skirts(build, 0.08f, palette->paint);
    add_mirrors(build, palette->paint);
    add_ducktail(build, 0.13f, palette->paint);
    add_exhaust(build, 0.065f, 0.056f);
    if (!is_near(build))
        return;
    add_exhaust(build, -0.065f, 0.056f);
    racing_stuff scoop = palette->plastic;
    scoop.part = RACING_PART_LID;
    add_scoop(build, racing_body_at(build->shape, rp_v3(0, 1, 0.5f * build->shape->outline->cowl)),
              0.22f, 0.27f * build->shape->outline->cowl * build->shape->length, scoop);
}

static void fit_track(const racing_build *build)
{
    const racing_body_shape *shape = build->shape;
    const racing_palette *palette = &build->palette;
    add_splitter(build, 0.13f, palette->carbon);
    add_band(build, TAIL, 0.2f, RACING_PROFILE({0.01f, -0.11f}, {0.05f, 0.03f}, {-0.02f, 0.06f}),
             palette->carbon);
    add_apron(build, 0.12f);
    add_flares(build, 0.075f, 0.1f, palette->paint);
    add_skirts(build, 0.11f, palette->carbon);
    add_mirrors(build, palette->carbon);
    if (!is_near(build))
        return;
    add_exhaust(build, 0, 0.06f);
    for (int i = 0; i < 2; i++) /* the diffuser's fins */
        racing_model_prism(build->model, racing_body_at(shape, rp_v3(0.1f + 0.2f * i, 0, 1)), 0.02f,
                           RACING_PROFILE({0.1f, -0.19f}, {0.08f, 0.04f}, {-0.25f, -0.18f}),
                           palette->plastic);
    for (int i = 0; i < 3; i++) {
        float along = shape->outline->cowl * (0.5f + 0.11f * i), z = racing_z_at(shape, along);
        racing_stick_line(build->model, racing_projector_of(build, RACING_FROM_ABOVE, 2),
                          (rp_vec2){0.32f * shape->half_width, -z},
                          (rp_vec2){0.62f * shape->half_width, -z - 0.05f}, 0.07f, palette->ink);
    }
}

static void add_mud_flaps(const racing_build *build)
{
    const racing_body_shape *shape = build->shape;
    for (int axle = 0; axle < 2; axle++)
        racing_model_prism(
            build->model,
            rp_v3(shape->half_width - 0.28f, 0.1f, shape->axles[axle] + shape->arches[axle]), 0.35f,
            RACING_PROFILE({0.09f, 0}, {0.01f, 0.34f}, {-0.02f, 0.34f}), build->palette.accent);
}

static void add_spot_lamps(const racing_build *build)
{
    const float RADIUS = 0.09f;
    for (int i = 0; i < 2; i++) {
        rp_vec3 at = moved(racing_body_at(build->shape, rp_v3(0, 0.78f, 0)), 0.11f + 0.21f * i,
                           0.05f - 0.03f * i, -0.08f);
        int sides = is_near(build) ? 8 : 6;
        if (is_near(build))
            racing_model_lathe(build->model, at, rp_v3(0, 0, -1),
                               RACING_PROFILE({0, -0.16f}, {RADIUS + 0.01f, 0.002f}), sides,
                               build->palette.plastic);
        racing_model_lathe(build->model, at, rp_v3(0, 0, -1),
                           RACING_PROFILE({RADIUS + 0.01f, 0}, {0, 0.02f}), sides,
                           build->palette.head_lamp);
    }
}

/* With a spare wheel on it, or in the bed if there is one. */
static void add_roof_rack(const racing_build *build)
{
    const racing_body_shape *shape = build->shape;
    rp_vec3 front = racing_cabin_at(shape, rp_v3(0.8f, 1, 0.25f)),
            back = racing_cabin_at(shape, rp_v3(0.8f, 1, 0.9f));
    rp_vec3 spare = {0, shape->height + 0.06f, rp_mix(front.z, back.z, 0.55f)};
    float lean = RP_PI / 2;
    if (shape->outline->has_bed) {
        rp_vec3 foot = racing_body_at(shape, rp_v3(0.84f, 0.9f, 0.65f)),
                top = {0.8f * foot.x, shape->height + 0.04f, foot.z};
        racing_model_rod(build->model, foot, top, 0.04f, build->palette.plastic);
        racing_model_rod(build->model, top, rp_v3(0, top.y, top.z), 0.04f, build->palette.plastic);
        racing_model_rod(build->model, top, racing_body_at(shape, rp_v3(0.84f, 0.9f, 0.86f)),
                         0.035f, build->palette.plastic);
        spare = racing_body_at(shape, rp_v3(0, 1, 0.8f));
        lean = 0.7f;
    } else {
        for (int i = 0; i < 2 && is_near(build); i++)
            racing_model_box(build->model,
                             rp_v3(0, shape->height - 0.01f, spare.z + 0.4f * i - 0.2f),
                             rp_v3(front.x, 0.02f, 0.025f), build->palette.plastic);
    }
    build->model->is_mirroring = false;
    rp_quat turn = rp_quat_mul(rp_quat_yaw(-RP_PI / 2), rp_quat_roll(lean));
    racing_add_wheel(build->model, build->design, build->detail + 1, (rp_pose){spare, turn}, 1);
    build->model->is_mirroring = true;
}

static void fit_rally(const racing_build *build)
{
    const racing_palette *palette = &build->palette;
    add_bumpers(build, 0.075f, 0.08f, palette->plastic);
    add_apron(build, 0.07f);
    add_flares(build, 0.07f, 0.09f, palette->plastic);

    add_mirrors(build, palette->plastic);
    add_mud_flaps(build);
    add_spot_lamps(build);
    if (build->shape->outline->has_bed || build->shape->outline->pillar > 0) {
        add_roof_rack(build);
    } else {
        add_scoop(build, racing_cabin_at(build->shape, rp_v3(0, 1, 0.1f)), 0.17f,
                  0.07f * build->shape->length, palette->stripe);
        add_wing(build, 0.13f, 0.26f, palette->stripe, palette->stripe);
    }
    if (is_near(build))
        add_exhaust(build, -0.1f, 0.045f);
}

void racing_build_kit(racing_build *build)
{
    static void (*const fit[RACING_KIT_COUNT])(const racing_build *) = {
        [RACING_KIT_STANDARD] = fit_standard,
        [RACING_KIT_STREET] = fit_street,
        [RACING_KIT_TRACK] = fit_track,
        [RACING_KIT_RALLY] = fit_rally};
    build->model->is_mirroring = true;
    if (build->design->kit == RACING_KIT_TRACK)
        add_wing(build, build->shape->outline->deck > 0.95f ? 0.14f : 0.3f, 0.34f,
                 build->palette.carbon, build->palette.stripe);
    if (build->detail != RACING_DETAIL_FAR)
        fit[build->design->kit](build);
}
