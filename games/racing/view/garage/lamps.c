/* Each type's face and tail: its lamps, grilles and vents. */
#include "build.h"

typedef enum kind { NONE, PANEL, HEAD, TAIL, REVERSE, AMBER, CHROME } kind;
typedef enum form { SQUARE, SOFT, ROUND } form;

/* On an end of the body, and in its mirror image. One that starts at 0 runs right across. */
typedef struct feature {
    kind kind;
    form form;
    float inner, outer, low, high; /* shares of the end's half width and height */
    bool is_small;                 /* it is drawn only from near by, and over the rest */
} feature;

enum { MOST_FEATURES = 7 };

/* clang-format off */
static const feature NOSES[RP_OUTLINE_COUNT][MOST_FEATURES] = {
    [RP_OUTLINE_STOCK] = {{PANEL, SOFT, 0, 0.93f, 0.45f, 0.88f, false},
                          {HEAD, ROUND, 0.7f, 0.88f, 0.52f, 0.82f, false},
                          {HEAD, ROUND, 0.5f, 0.68f, 0.54f, 0.8f, false},
                          {CHROME, SQUARE, 0, 0.44f, 0.65f, 0.69f, true}},
    [RP_OUTLINE_SPORTS] = {{PANEL, SOFT, 0, 0.46f, 0.44f, 0.76f, false},
                           {HEAD, SOFT, 0.56f, 0.92f, 0.68f, 1.04f, false},
                           {AMBER, SOFT, 0.66f, 0.88f, 0.48f, 0.58f, true}},
    [RP_OUTLINE_EXOTIC] = {{PANEL, SOFT, 0.3f, 0.9f, 0.42f, 0.8f, false},
                           {HEAD, SQUARE, 0.52f, 0.92f, 1.08f, 1.34f, false}},
    [RP_OUTLINE_SEDAN] = {{PANEL, SOFT, 0, 0.93f, 0.52f, 0.86f, false},
                          {HEAD, SQUARE, 0.45f, 0.8f, 0.57f, 0.81f, false},
                          {AMBER, SQUARE, 0.82f, 0.92f, 0.57f, 0.81f, true},
                          {CHROME, SQUARE, 0, 0.4f, 0.73f, 0.77f, true},
                          {CHROME, SQUARE, 0, 0.4f, 0.61f, 0.65f, true}},
    [RP_OUTLINE_HATCH] = {{PANEL, SOFT, 0, 0.9f, 0.52f, 0.9f, false},
                          {HEAD, ROUND, 0.62f, 0.86f, 0.55f, 0.87f, false},
                          {HEAD, ROUND, 0.42f, 0.58f, 0.6f, 0.82f, true}},
    [RP_OUTLINE_UTE] = {{PANEL, SOFT, 0, 0.56f, 0.42f, 0.88f, false},
                        {HEAD, SOFT, 0.62f, 0.9f, 0.62f, 0.87f, false},
                        {AMBER, SQUARE, 0.62f, 0.9f, 0.48f, 0.57f, true},
                        {CHROME, SQUARE, 0, 0.54f, 0.7f, 0.76f, true},
                        {CHROME, SQUARE, 0, 0.54f, 0.54f, 0.6f, true}},
}, TAILS[RP_OUTLINE_COUNT][MOST_FEATURES] = {
    [RP_OUTLINE_STOCK] = {{PANEL, SOFT, 0, 0.93f, 0.5f, 0.87f, false},
                          {TAIL, SQUARE, 0.74f, 0.88f, 0.56f, 0.81f, false},
                          {TAIL, SQUARE, 0.57f, 0.71f, 0.56f, 0.81f, false},
                          {TAIL, SQUARE, 0.4f, 0.54f, 0.56f, 0.81f, false},
                          {REVERSE, SQUARE, 0.29f, 0.37f, 0.56f, 0.81f, false}},
    [RP_OUTLINE_SPORTS] = {{PANEL, SOFT, 0.3f, 0.92f, 0.53f, 0.88f, false},
                           {TAIL, ROUND, 0.64f, 0.88f, 0.56f, 0.85f, false},
                           {TAIL, ROUND, 0.36f, 0.6f, 0.56f, 0.85f, false},
                           {REVERSE, ROUND, 0.43f, 0.53f, 0.65f, 0.76f, true},
                           {AMBER, ROUND, 0.71f, 0.81f, 0.65f, 0.76f, true}},
    [RP_OUTLINE_EXOTIC] = {{PANEL, SOFT, 0, 0.92f, 0.42f, 0.88f, false},
                           {TAIL, SQUARE, 0, 0.88f, 0.78f, 0.84f, false},
                           {TAIL, SQUARE, 0.58f, 0.88f, 0.66f, 0.74f, false},
                           {TAIL, SQUARE, 0.7f, 0.88f, 0.55f, 0.62f, false},
                           {REVERSE, SQUARE, 0.38f, 0.54f, 0.66f, 0.74f, false}},
    [RP_OUTLINE_SEDAN] = {{PANEL, SQUARE, 0.28f, 0.97f, 0.53f, 0.83f, false},
                          {TAIL, SQUARE, 0.46f, 0.955f, 0.555f, 0.72f, false},
                          {AMBER, SQUARE, 0.6f, 0.955f, 0.735f, 0.805f, false},
                          {TAIL, SQUARE, 0.3f, 0.585f, 0.735f, 0.805f, false},
                          {REVERSE, SQUARE, 0.3f, 0.445f, 0.555f, 0.72f, false},
                          {CHROME, SQUARE, 0, 0.26f, 0.79f, 0.82f, true}},
    [RP_OUTLINE_HATCH] = {{PANEL, SOFT, 0.56f, 0.96f, 0.48f, 0.9f, false},
                          {TAIL, SQUARE, 0.59f, 0.93f, 0.66f, 0.865f, false},
                          {AMBER, SQUARE, 0.77f, 0.93f, 0.52f, 0.635f, false},
                          {REVERSE, SQUARE, 0.59f, 0.75f, 0.52f, 0.635f, false},
                          {PANEL, SOFT, 0, 0.3f, 0.79f, 0.84f, true}},
    [RP_OUTLINE_UTE] = {{PANEL, SQUARE, 0.74f, 0.96f, 0.4f, 0.9f, false},
                        {TAIL, SQUARE, 0.76f, 0.94f, 0.62f, 0.875f, false},
                        {AMBER, SQUARE, 0.76f, 0.94f, 0.53f, 0.605f, false},
                        {REVERSE, SQUARE, 0.76f, 0.94f, 0.425f, 0.515f, false},
                        {PANEL, SOFT, 0, 0.17f, 0.8f, 0.86f, true}},
};
/* clang-format on */

static void add_feature(const racing_build *build, int end, const feature *what)
{
    const racing_palette *palette = &build->palette;
    const racing_stuff stuffs[] = {[PANEL] = palette->ink,      [HEAD] = palette->head_lamp,
                                   [TAIL] = palette->tail_lamp, [REVERSE] = palette->reverse_lamp,
                                   [AMBER] = palette->amber,    [CHROME] = palette->chrome};
    bool is_main =
        what->kind == HEAD || what->kind == TAIL || (what->kind == PANEL && what->inner == 0);
    if ((what->is_small && build->detail != RACING_DETAIL_NEAR && what->kind != REVERSE) ||
        (build->detail == RACING_DETAIL_FAR && !is_main))
        return;
    rp_vec3 low = racing_body_at(build->shape, rp_v3(0.6f, what->low, end));
    rp_vec3 high = racing_body_at(build->shape, rp_v3(0.6f, what->high, end));
    float width = racing_body_at(build->shape, rp_v3(1, 0.7f, end)).x;
    bool is_pair = what->inner > 0;
    float inner = is_pair ? what->inner : -what->outer;
    rp_vec2 middle = {width * (inner + what->outer) / 2, (low.y + high.y) / 2};
    rp_vec2 half = {width * (what->outer - inner) / 2, (high.y - low.y) / 2};
    if (what->form == ROUND)
        half.x = half.y = rp_min(half.x, half.y);
    float radius = what->form == ROUND ? half.y : what->form == SOFT ? 0.05f : 0;
    int steps = (what->form == ROUND ? 3 : 2) - (build->detail != RACING_DETAIL_NEAR) -
                (build->detail == RACING_DETAIL_FAR);
    int layer = what->is_small ? 4 : what->kind == PANEL ? 2 : 3;
    build->model->is_mirroring = is_pair;
    racing_stick_patch(
        build->model,
        racing_projector_of(build, end ? RACING_FROM_BEHIND : RACING_FROM_AHEAD, layer), middle,
        half, radius, steps, stuffs[what->kind]);
}

static rp_vec2 from_right(rp_vec3 at)
{
    return (rp_vec2){-at.z, at.y};
}

/* A mid-engined car breathes through its flanks, and has slats over its engine. */
static void add_engine_vents(const racing_build *build)
{
    enum { SLATS = 4 };
    const racing_body_shape *shape = build->shape;
    build->model->is_mirroring = true;
    racing_stick(build->model, racing_projector_of(build, RACING_FROM_RIGHT, 2),
                 RACING_PROFILE(from_right(racing_body_at(shape, rp_v3(1, 0.74f, 0.62f))),
                                from_right(racing_body_at(shape, rp_v3(1, 0.78f, 0.745f))),
                                from_right(racing_body_at(shape, rp_v3(1, 0.25f, 0.72f))),
                                from_right(racing_body_at(shape, rp_v3(1, 0.25f, 0.68f)))),
                 build->palette.ink);
    racing_projector above = racing_projector_of(build, RACING_FROM_ABOVE, 3);
    above.parts = RACING_PART_GLASS;
    build->model->is_mirroring = false;
    for (int i = 0; i < SLATS; i++) {
        float z = racing_cabin_at(shape, rp_v3(0, 0.16f + 0.16f * i, 1)).z;
        racing_stick_line(build->model, above, (rp_vec2){-shape->half_width, -z},
                          (rp_vec2){shape->half_width, -z}, 0.022f * shape->length,
                          build->palette.paint);
    }
}

void racing_build_lamps(racing_build *build)
{
    rp_outline outline = build->design->car.outline;
    for (int end = 0; end < 2; end++) {
        const feature *features = end ? TAILS[outline] : NOSES[outline];
        for (int i = 0; i < MOST_FEATURES && features[i].kind != NONE; i++)
            add_feature(build, end, &features[i]);
    }
    if (outline == RP_OUTLINE_EXOTIC && build->detail != RACING_DETAIL_FAR)
        add_engine_vents(build);
}
