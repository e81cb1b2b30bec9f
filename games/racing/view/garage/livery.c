/* Paint: colours, stripes, numbers, the gaps between panels, and cracks in the glass. */
#include "build.h"

#include <rumpus/random.h>
#include <stdio.h>

/* Seats that share a colour are eight apart, so they differ in shade, stripes and pattern. */
enum { COLOURS = 8 };
typedef enum pattern { TWIN, SLASHES, BROAD, TWO_TONE, OFFSET, PATTERNS } pattern;
static const uint32_t STRIPES[][2] = {
    {0xf4f1e8, 0x1c2438}, {0x191b22, 0xf4f1e8}, {0xf4f1e8, 0xd42a2a}};

enum { MATT = 0, SATIN = 60, LACQUER = 190, POLISHED = 255 };
static const float PAINT_DEPTH = 0.78f; /* darkens the seat's colour, as the sky will lighten it */
static const float LAYER[RACING_DETAILS] = {0.0025f, 0.004f, 0.012f}; /* m */
static const float SEAM = 0.012f, CRACK = 0.014f;                     /* m */
static const float FAR_OUT = 10;                                      /* m: past any car */

static racing_stuff stuff_of(uint32_t srgb, uint8_t gloss)
{
    return (racing_stuff){.color = rp_hex(srgb), .coat.gloss = gloss};
}

static racing_stuff lamp_of(uint32_t srgb, racing_lamp lamp)
{
    racing_stuff stuff = stuff_of(srgb, SATIN);
    stuff.coat.lamps[lamp] = UINT8_MAX;
    return stuff;
}

uint32_t racing_paint_of(const rp_seat *who, int seat)
{
    const float pale = 0.42f, dark = 0.22f; /* the share of white; of its brightness */
    uint32_t own = rp_look_srgb(who->look, RP_LOOK_TOP);
    if (seat < COLOURS)
        return own;
    return rp_hex_of(seat < 2 * COLOURS ? rp_color_mix(rp_hex(own), (rp_color){1, 1, 1}, pale)
                                        : rp_color_scale(rp_hex(own), dark));
}

racing_palette racing_palette_of(uint32_t paint, int seat)
{
    const uint32_t *stripes = STRIPES[seat / COLOURS % RP_COUNT(STRIPES)];
    racing_palette palette = {
        .paint = stuff_of(paint, LACQUER),
        .stripe = stuff_of(stripes[0], LACQUER),
        .accent = stuff_of(stripes[1], LACQUER),
        .plastic = stuff_of(0x24262b, SATIN / 2),
        .carbon = stuff_of(0x1a1c21, 2 * SATIN),
        .chrome = stuff_of(0xa9adb4, POLISHED),
        .shadow = stuff_of(0x0b0c0f, MATT),
        .glass = stuff_of(0x141c26, POLISHED),
        .white = stuff_of(0xf4f1e8, SATIN),
        .ink = stuff_of(0x14151a, MATT),
        .lining = stuff_of(0x42454e, MATT),
        .cloth = stuff_of(0x6d707a, MATT),
        .head_lamp = lamp_of(0xfff2d4, RACING_LAMP_HEAD),
        .tail_lamp = lamp_of(0x8c0406, RACING_LAMP_TAIL),
        .reverse_lamp = lamp_of(0xc4c6c8, RACING_LAMP_REVERSE),
        .amber = stuff_of(0xf59218, SATIN),
    };
    /* Squared in part, which deepens a colour more than it dims it. */
    rp_color c = palette.paint.color;
    float most = rp_max(rp_max(c.r, c.g), rp_max(c.b, 0.01f));
    rp_color deep = {c.r * c.r / most, c.g * c.g / most, c.b * c.b / most};
    palette.paint.color = rp_color_scale(rp_color_mix(c, deep, 0.4f), PAINT_DEPTH);
    return palette;
}

racing_projector racing_projector_of(const racing_build *build, racing_aspect aspect, int layer)
{
    static const rp_vec3 rights[] = {{-1, 0, 0}, {1, 0, 0}, {0, 0, -1}, {0, 0, 1}, {1, 0, 0}};
    racing_projector from = {
        rights[aspect], {0, 1, 0}, RACING_PART_BODY, 0, layer * LAYER[build->detail]};
    if (aspect == RACING_FROM_AHEAD || aspect == RACING_FROM_BEHIND)
        from.nearest = 0.3f * build->shape->length;
    if (aspect == RACING_FROM_ABOVE) {
        from.up = rp_v3(0, 0, -1);
        from.parts |= RACING_PART_CABIN;
    }
    return from;
}

/* From the nose, over the roof and down the tail. */
static void add_stripe(const racing_build *build, float from, float to, racing_stuff stuff)
{
    const racing_body_shape *shape = build->shape;
    from *= shape->half_width;
    to *= shape->half_width;
    /* Not on the body where the cabin covers it. */
    const float stretches[][2] = {
        {-1, shape->outline->cowl + 0.005f}, {-1, 2}, {shape->outline->deck - 0.005f, 2}};
    for (int i = 0; i < RP_COUNT(stretches); i++) {
        racing_projector above = racing_projector_of(build, RACING_FROM_ABOVE, 1);
        float front = -racing_z_at(shape, stretches[i][0]),
              back = -racing_z_at(shape, stretches[i][1]);
        above.parts = i == 1 ? RACING_PART_CABIN : RACING_PART_BODY;
        above.nearest = i == 1 ? racing_cabin_at(shape, rp_v3(1, 0.7f, 0)).y : 0;
        racing_stick(build->model, above,
                     RACING_PROFILE({from, back}, {to, back}, {to, front}, {from, front}), stuff);
    }
    for (int end = 0; end < 2 && build->detail == RACING_DETAIL_NEAR; end++) {
        float low = racing_body_at(shape, rp_v3(0, 0.86f, end)).y, side = end ? 1 : -1;
        float high = racing_body_at(shape, rp_v3(0, 0.97f, end)).y;
        racing_stick(build->model,
                     racing_projector_of(build, end ? RACING_FROM_BEHIND : RACING_FROM_AHEAD, 1),
                     RACING_PROFILE({side * from, low}, {side * to, low}, {side * to, high},
                                    {side * from, high}),
                     stuff);
    }
}

/* A point of the side, as it is seen from the right. */
static rp_vec2 on_side(const racing_body_shape *shape, float along, float up)
{
    rp_vec3 at = racing_body_at(shape, rp_v3(1, up, along));
    return (rp_vec2){-at.z, at.y};
}

static void add_side_band(const racing_build *build, float from, float to, racing_stuff stuff)
{
    float low = on_side(build->shape, 0.5f, from).y, high = on_side(build->shape, 0.5f, to).y;
    racing_stick(build->model, racing_projector_of(build, RACING_FROM_RIGHT, 1),
                 RACING_PROFILE({-FAR_OUT, low}, {FAR_OUT, low}, {FAR_OUT, high}, {-FAR_OUT, high}),
                 stuff);
}

static void add_slash(const racing_build *build, float along, float width, racing_stuff stuff)
{
    const racing_body_shape *shape = build->shape;
    const float LEAN = 0.09f;
    racing_stick(build->model, racing_projector_of(build, RACING_FROM_RIGHT, 1),
                 RACING_PROFILE(on_side(shape, along, -0.1f), on_side(shape, along + width, -0.1f),
                                on_side(shape, along + width + LEAN, 1.1f),
                                on_side(shape, along + LEAN, 1.1f)),
                 stuff);
}

static void paint_roof(const racing_build *build, racing_stuff stuff)
{
    racing_model *model = build->model;
    for (int i = 0; i < model->face_count; i++) {
        for (int k = 0; k < 3 && model->faces[i].part == RACING_PART_CABIN; k++) {
            racing_vertex *point = &model->points[model->faces[i].corners[k]];
            if (point->coat.gloss == LACQUER)
                point->vertex.color = stuff.color;
        }
    }
}

static void add_pattern(const racing_build *build)
{
    const racing_palette *palette = &build->palette;
    pattern kind = build->design->seat % PATTERNS;
    build->model->is_mirroring = kind == TWIN || kind == SLASHES || kind == TWO_TONE;
    if (kind == TWIN) {
        add_stripe(build, 0.045f, 0.26f, palette->stripe);
    } else if (kind == SLASHES) {
        add_slash(build, 0.6f, 0.055f, palette->stripe);
        add_slash(build, 0.665f, 0.03f, palette->accent);
        add_stripe(build, 0.46f, 0.56f, palette->stripe);
    } else if (kind == BROAD) {
        add_stripe(build, -0.22f, 0.22f, palette->stripe);
        build->model->is_mirroring = true;
        if (build->detail != RACING_DETAIL_FAR)
            add_stripe(build, 0.22f, 0.29f, palette->accent);
    } else if (kind == TWO_TONE) {
        paint_roof(build, palette->stripe);
        add_side_band(build, 0.2f, 0.42f, palette->stripe);
    } else {
        add_stripe(build, -0.52f, -0.28f, palette->stripe);
        add_stripe(build, -0.24f, -0.16f, palette->accent);
    }
}

static void add_number(const racing_build *build, racing_aspect aspect, rp_vec2 middle,
                       float height)
{
    char number[16];
    int digits = snprintf(number, sizeof number, "%d", racing_number_of(build->design->seat));
    bool is_plate = aspect == RACING_FROM_BEHIND, is_near = build->detail == RACING_DETAIL_NEAR;
    rp_vec2 half = {height * (is_plate ? 1.2f : 0.4f + 0.35f * digits),
                    height * (is_plate ? 0.68f : 0.75f)};
    racing_projector from = racing_projector_of(build, aspect, 3);
    from.parts = aspect == RACING_FROM_ABOVE ? RACING_PART_CABIN : RACING_PART_BODY;
    racing_stick_patch(build->model, from, middle, half, is_plate ? 0.02f : height,
                       is_plate  ? 1
                       : is_near ? 4
                                 : 2,
                       build->palette.white);
    from.lift = racing_projector_of(build, aspect, 4).lift;
    racing_stick_words(build->model, from, middle, number,
                       height * (digits > 1 && !is_plate ? 0.9f : 1), build->palette.ink);
}

static void add_numbers(const racing_build *build)
{
    const racing_body_shape *shape = build->shape;
    rp_vec2 door = on_side(shape, 0.49f, 0.52f);
    float side = on_side(shape, 0.49f, 1).y - on_side(shape, 0.49f, 0).y;
    float height = rp_min(0.42f * side, 0.07f * shape->length);
    if (build->detail == RACING_DETAIL_FAR)
        return;
    build->model->is_mirroring = false;
    add_number(build, RACING_FROM_RIGHT, door, height);
    add_number(build, RACING_FROM_LEFT, (rp_vec2){-door.x, door.y}, height);
    float tail = racing_body_at(shape, rp_v3(0, 1, 1)).y - racing_body_at(shape, rp_v3(0, 0, 1)).y;
    add_number(build, RACING_FROM_BEHIND, (rp_vec2){0, racing_body_at(shape, rp_v3(0, 0.6f, 1)).y},
               rp_min(0.21f * tail, 0.14f * shape->half_width));
    if (build->is_fine)
        add_number(build, RACING_FROM_ABOVE,
                   (rp_vec2){0, -racing_cabin_at(shape, rp_v3(0, 1, 0.56f)).z},
                   rp_min(0.4f * shape->half_width, 0.06f * shape->length));
}

static void add_seams(const racing_build *build)
{
    const racing_body_shape *shape = build->shape;
    racing_stuff seam = {.color = rp_color_scale(build->palette.paint.color, 0.2f)};
    racing_projector side = racing_projector_of(build, RACING_FROM_RIGHT, 2);
    float front = rp_max(shape->outline->cowl + 0.04f, 0.31f), back = 0.595f;
    build->model->is_mirroring = true;
    racing_stick_line(build->model, side, on_side(shape, front, 0.1f), on_side(shape, front, 0.95f),
                      SEAM, seam);
    racing_stick_line(build->model, side, on_side(shape, back - 0.01f, 0.1f),
                      on_side(shape, back, 0.95f), SEAM, seam);
    racing_stick_line(build->model, side, on_side(shape, back - 0.042f, 0.82f),
                      on_side(shape, back - 0.014f, 0.82f), 3 * SEAM, build->palette.plastic);
}

/* A star of crooked lines, with a ring through their kinks. */
static void add_cracks(const racing_build *build, racing_aspect aspect, rp_vec3 at,
                       racing_part part)
{
    enum { RAYS = 7 };
    racing_projector from = racing_projector_of(build, aspect, 2);
    from.parts = RACING_PART_GLASS;
    from.nearest = -FAR_OUT;
    racing_stuff stuff = {.color = rp_hex(0xd4e0e6), .part = part};
    rp_random random = rp_random_seeded(build->design->seat, part);
    rp_vec2 middle = {rp_dot(at, from.right), rp_dot(at, from.up)}, kinks[RAYS];
    for (int i = 0; i < RAYS; i++) {
        float angle = 2 * RP_PI * (i + rp_random_range(&random, 0, 0.7f)) / RAYS;
        float near = rp_random_range(&random, 0.08f, 0.2f),
              far = rp_random_range(&random, 0.35f, 0.8f);
        float veer = angle + rp_random_range(&random, -0.3f, 0.3f);
        kinks[i] =
            (rp_vec2){middle.x + near * rp_cos(angle), middle.y + 0.6f * near * rp_sin(angle)};
        racing_stick_line(build->model, from, middle, kinks[i], CRACK * 0.7f, stuff);
        racing_stick_line(
            build->model, from, kinks[i],
            (rp_vec2){middle.x + far * rp_cos(veer), middle.y + 0.6f * far * rp_sin(veer)},
            CRACK * 0.5f, stuff);
    }
    for (int i = 0; i < RAYS; i++)
        racing_stick_line(build->model, from, kinks[i], kinks[(i + 1) % RAYS], CRACK * 0.4f, stuff);
}

void racing_build_livery(racing_build *build)
{
    const racing_body_shape *shape = build->shape;
    add_pattern(build);
    add_numbers(build);
    if (!build->is_fine)
        return;
    add_seams(build);
    rp_vec3 window = racing_cabin_at(shape, rp_v3(1, 0.45f, 0.35f));
    build->model->is_mirroring = false;
    add_cracks(build, RACING_FROM_AHEAD, racing_cabin_at(shape, rp_v3(0.4f, 0.45f, 0)),
               RACING_PART_FRONT_CRACKS);
    add_cracks(build, RACING_FROM_BEHIND, racing_cabin_at(shape, rp_v3(-0.3f, 0.5f, 1)),
               RACING_PART_REAR_CRACKS);
    add_cracks(build, RACING_FROM_LEFT, window, RACING_PART_LEFT_CRACKS);
    add_cracks(build, RACING_FROM_RIGHT, window, RACING_PART_RIGHT_CRACKS);
}
