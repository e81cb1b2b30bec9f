/* What is painted on the road, and the rubber that has been left there. */
#include "plots.h"

static const float RUBBER_LIFT = 0.013f, PAINT_LIFT = 0.02f, FAR_LIFT = 0.09f; /* m */
static const float LINE = 0.18f, LINE_INSET = 0.25f, CHEQUER = 0.9f;           /* m */
static const float LANE_WIDTH = 6, DASH = 4, DASH_PITCH = 12;                  /* m */
static const float PIT_BOX = 8, PIT_BOX_DEPTH = 3.6f, NARROWEST_PIT = 2;       /* m */
static const float LAUNCH_RUBBER = 130; /* m down a drag strip */
static const float WIDEST_PIECE = 5;    /* m, so that paint follows a road that twists */

typedef struct mark {
    float from, to;    /* along */
    float right, left; /* across */
    rp_color color;
    float lift;   /* 0: paint's */
    bool is_bold; /* it is seen from afar */
} mark;

/* The mesh of the road that it lies on, so that they change their detail together. */
static rp_mesh *road_under(racing_site *site, racing_layer layer, int span)
{
    int spans = racing_span_count(site->course);
    span = (span % spans + spans) % spans;
    return racing_mesh_at(site, layer, site->course->samples[span - span % RACING_STRETCH].point);
}

static void add_piece(rp_mesh *mesh, const racing_sample ends[2], mark paint, float lift)
{
    const rp_vec3 up = {0, lift, 0};
    racing_add_quad(mesh, rp_add(racing_road_point(&ends[0], paint.left), up),
                    rp_add(racing_road_point(&ends[0], paint.right), up),
                    rp_add(racing_road_point(&ends[1], paint.right), up),
                    rp_add(racing_road_point(&ends[1], paint.left), up), paint.color);
}

static void add_mark(racing_site *site, mark paint)
{
    const racing_course *course = site->course;
    if (paint.left - paint.right > WIDEST_PIECE) {
        mark other = paint;
        paint.left = other.right = (paint.left + paint.right) / 2;
        add_mark(site, paint);
        add_mark(site, other);
        return;
    }
    /* A level, straight road needs no joints within a stretch. */
    int step = site->place == RACING_STRIP ? RACING_STRETCH : 1;
    float length = step * course->spacing;
    for (int i = (int)floorf(paint.from / length + 0.01f); (i + 0.01f) * length < paint.to; i++) {
        const racing_sample ends[] = {racing_course_at(course, rp_max(paint.from, i * length)),
                                      racing_course_at(course, rp_min(paint.to, (i + 1) * length))};
        add_piece(road_under(site, RACING_ROAD, i * step), ends, paint,
                  paint.lift > 0 ? paint.lift : PAINT_LIFT);
        if (paint.is_bold)
            add_piece(road_under(site, RACING_FAR_ROAD, i * step), ends, paint, FAR_LIFT);
    }
}

static void add_line(racing_site *site, float from, float to, float across, uint32_t paint)
{
    add_mark(site, (mark){from, to, across - LINE / 2, across + LINE / 2, rp_hex(paint), 0, false});
}

static void add_bar(racing_site *site, float along, float right, float left, uint32_t paint)
{
    add_mark(site, (mark){along - LINE, along + LINE, right, left, rp_hex(paint), 0, false});
}

/* Follows an edge from one sample to the next, however the road's width changes. */
static void add_edging(racing_site *site, int span, int side, rp_vec2 insets, uint32_t paint,
                       racing_layer layer)
{
    rp_vec3 corners[4];
    for (int i = 0; i < RP_COUNT(corners); i++) {
        const racing_sample *sample = racing_sample_of(site->course, span + i / 2);
        bool is_outer = (i == 0 || i == 3) == (side > 0);
        corners[i] = racing_road_point(
            sample, side * (sample->half_width - (is_outer ? insets.x : insets.y)));
        corners[i].y += layer == RACING_ROAD ? PAINT_LIFT : FAR_LIFT;
    }
    racing_add_quad(road_under(site, layer, span), corners[0], corners[1], corners[2], corners[3],
                    rp_hex(paint));
}

static void add_edges(racing_site *site)
{
    const rp_vec2 kerb = {0, RACING_KERB_WIDTH}, line = {LINE_INSET, LINE_INSET + LINE};
    for (int span = 0; span < racing_span_count(site->course); span++) {
        for (int side = -1; side <= 1; side += 2) {
            if (site->course->samples[span].kerb == side) {
                uint32_t paint = span % 2 ? RACING_RED : RACING_WHITE;
                add_edging(site, span, side, kerb, paint, RACING_ROAD);
                add_edging(site, span, side, kerb, paint, RACING_FAR_ROAD);
            } else if (racing_is_sealed(site->track->ground)) {
                bool has_apron = side > 0 && site->course->samples[span].apron > 0;
                add_edging(site, span, side, line, has_apron ? RACING_YELLOW : RACING_WHITE,
                           RACING_ROAD);
            }
        }
    }
}

static void add_lane_dashes(racing_site *site)
{
    const racing_course *course = site->course;
    int lanes = site->place == RACING_SPEEDWAY ? (int)roundf(site->track->width / LANE_WIDTH) : 2;
    int dashes = (int)(course->length / DASH_PITCH);
    float grid = racing_grid_spot(course, RP_MAX_SEATS - 1, RP_MAX_SEATS).along;
    for (int dash = 1; dash < dashes; dash++) {
        float along = dash * course->length / dashes;
        if (course->is_closed && lanes > 2 && along + DASH > grid)
            break;
        float half_width = racing_course_at(course, along).half_width;
        for (int lane = 1; lane < lanes; lane++)
            add_line(site, along, along + DASH, half_width * (2.0f * lane / lanes - 1),
                     site->place == RACING_DOCKS ? RACING_YELLOW : 0xc9c7c2);
    }
}

static void add_chequers(racing_site *site, float along)
{
    const int rows = 3;
    float half_width = racing_course_at(site->course, along).half_width - 2 * LINE_INSET;
    int columns = (int)(2 * half_width / CHEQUER);
    float size = 2 * half_width / columns;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            add_mark(site, (mark){along + row * size, along + (row + 1) * size,
                                  column * size - half_width, (column + 1) * size - half_width,
                                  rp_hex((row + column) % 2 ? RACING_WHITE : 0x18181c), 0, true});
}

/* Stretched along the road, to be read from a car. */
static void add_road_words(racing_site *site, racing_spot spot, const char *words, float height,
                           uint32_t paint)
{
    const float stretch = 2;
    racing_sample sample = racing_course_at(site->course, spot.along);
    rp_vec3 up = spot.across > sample.half_width ? rp_v3(0, 1, 0) : sample.up;
    rp_pose plane = {rp_add_scaled(racing_road_point(&sample, spot.across), up, 1.5f * PAINT_LIFT),
                     rp_quat_look(rp_scale(up, -1), sample.forward)};
    rp_mesh letters = {0};
    rp_mesh_paint_words(&letters, (rp_pose){0}, words, height, rp_hex(paint));
    rp_mesh_append(road_under(site, RACING_ROAD, (int)floorf(spot.along / site->course->spacing)),
                   &letters, plane, rp_v3(1, stretch, 1));
    rp_mesh_free(&letters);
}

static void add_grid(racing_site *site)
{
    const float nose = 3.1f, half_width = 1.45f, arms = 1.6f; /* m */
    for (int slot = 0; slot < RP_MAX_SEATS; slot++) {
        racing_spot spot = racing_grid_spot(site->course, slot, RP_MAX_SEATS);
        float front = spot.along + nose;
        add_bar(site, front, spot.across - half_width, spot.across + half_width, RACING_WHITE);
        for (int side = -1; side <= 1; side += 2)
            add_line(site, front - arms, front - LINE, spot.across + side * (half_width - LINE / 2),
                     RACING_WHITE);
    }
}

static void add_pit_lane(racing_site *site)
{
    static const uint32_t crews[] = {0x9c4a3e, 0x3e6096, 0xa88a3c, 0x3e827c};
    const racing_course *course = site->course;
    float from = course->pit_from, to = from + racing_wrap(course, course->pit_to - from);
    float right = 0, left = INFINITY;
    for (int i = 0; from + i * course->spacing < to; i++) {
        racing_sample sample = racing_course_at(course, from + i * course->spacing);
        right = rp_max(right, sample.half_width);
        left = rp_min(left, sample.half_width + sample.apron);
    }
    if (left - right < NARROWEST_PIT)
        return;
    float depth = rp_min(PIT_BOX_DEPTH, (left - right) / 2), lane = (right + left - depth) / 2;
    add_bar(site, from, right, left, RACING_WHITE);
    add_bar(site, to, right, left, RACING_WHITE);
    add_line(site, from + LINE, to - LINE, right + 2 * LINE, RACING_WHITE);
    add_road_words(site, (racing_spot){from - 8, lane}, "PIT", 0.4f * depth, RACING_WHITE);
    add_road_words(site, (racing_spot){from + 5, lane}, "50", 0.5f * depth, RACING_YELLOW);
    for (int box = 0; (box + 1) * PIT_BOX < to - from - 2; box++) {
        float back = from + 2 + box * PIT_BOX, front = back + PIT_BOX - 1;
        add_mark(site, (mark){back, front, left - depth, left - LINE,
                              rp_hex(crews[box % RP_COUNT(crews)]), RUBBER_LIFT, false});
        add_bar(site, back, left - depth, left - LINE, RACING_WHITE);
        add_bar(site, front, left - depth, left - LINE, RACING_WHITE);
    }
}

/* A pair of tyre marks, which thin out towards their end. */
static void add_skid(racing_site *site, racing_spot from, float length, float drift, float tone)
{
    const float gauge = 1.6f, tread = 0.17f; /* m; the second is half a tyre */
    const racing_course *course = site->course;
    int step = site->place == RACING_STRIP ? RACING_STRETCH : 1;
    int first = (int)(from.along / course->spacing), spans = (int)(length / course->spacing);
    rp_color color = rp_color_scale(site->grounds[site->track->ground], tone);
    float lift = RUBBER_LIFT * racing_roll(site, 0.85f, 1.2f);
    for (int span = 0; span + step <= spans; span += step) {
        for (int wheel = -1; wheel <= 1; wheel += 2) {
            rp_vec3 corners[4];
            for (int i = 0; i < RP_COUNT(corners); i++) {
                int at = span + i / 2 * step;
                float share = (float)at / spans, edge = i == 0 || i == 3 ? tread : -tread;
                float across = from.across + drift * share * share + wheel * gauge / 2 +
                               edge * (1 - share * share);
                racing_sample sample = racing_course_at(course, (first + at) * course->spacing);
                corners[i] = rp_raised(racing_road_point(&sample, across), lift);
            }
            racing_add_quad(road_under(site, RACING_ROAD, first + span), corners[0], corners[1],
                            corners[2], corners[3], color);
        }
    }
}

static void add_old_skids(racing_site *site)
{
    const float pitch = site->place == RACING_DOCKS ? 14 : 30, least_bend = 1 / 110.0f;
    for (int i = 0; (i + 3) * pitch < site->course->length; i++) {
        float along = i * pitch, bend = racing_course_at(site->course, along + 15).curvature;
        if (fabsf(bend) < least_bend)
            continue;
        float room = racing_course_at(site->course, along).half_width - 2.4f;
        float across = racing_roll(site, -room, room), length = racing_roll(site, 14, 28);
        float drift = 0.5f * (racing_outer_side(bend) * room - across);
        add_skid(site, (racing_spot){along, across}, length, drift, 0.32f);
    }
}

static void add_strip_lanes(racing_site *site)
{
    const racing_course *course = site->course;
    float half_width = course->samples[0].half_width, width = 2 * half_width / RACING_STRIP_LANES;
    for (int lane = 0; lane < RACING_STRIP_LANES; lane++) {
        float across = half_width - (lane + 0.5f) * width;
        if (lane > 0)
            add_mark(site,
                     (mark){0, course->length, across + (width - LINE) / 2,
                            across + (width + LINE) / 2,
                            rp_hex(2 * lane == RACING_STRIP_LANES ? RACING_YELLOW : RACING_WHITE),
                            0, true});
        add_skid(site, (racing_spot){course->start - 12, across},
                 rp_min(LAUNCH_RUBBER, course->finish - course->start), 0, 0.3f);
        add_road_words(site, (racing_spot){course->start + 3.5f, across},
                       (char[]){(char)('1' + lane), 0}, rp_min(1.3f, 0.4f * width), RACING_YELLOW);
    }
    add_mark(site, (mark){course->start, course->start + 2 * LINE, -half_width, half_width,
                          rp_hex(RACING_WHITE), 1.5f * PAINT_LIFT, false});
}

void racing_add_markings(racing_site *site)
{
    const racing_course *course = site->course;
    add_edges(site);
    add_chequers(site, course->finish);
    if (site->place == RACING_STRIP) {
        add_strip_lanes(site);
        return;
    }
    if (course->is_closed) {
        add_grid(site);
    } else {
        float half_width = racing_course_at(course, course->start).half_width;
        add_bar(site, course->start, -half_width, half_width, RACING_WHITE);
    }
    if (course->has_pit)
        add_pit_lane(site);
    if (!racing_is_sealed(site->track->ground))
        return;
    add_old_skids(site);
    if (site->place != RACING_CIRCUIT)
        add_lane_dashes(site);
}
