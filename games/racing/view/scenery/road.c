/* The surface that is raced on: a road with its apron and shoulders. */
#include "plots.h"

enum { SEALED_COLUMNS = 8, LOOSE_COLUMNS = 10, FAR_COLUMNS = 3, APRON_COLUMNS = 2 };

static const float GROOVE_REACH = 36;   /* m over which the racing line is smoothed */
static const float GROOVE_SWING = 70;   /* m: the radius that pulls it well to the inside */
static const float GROOVE_WIDTH = 3.4f; /* m, either way */
static const float WIDE_ROAD = 22;      /* m: it needs more columns to follow a twist */
static const float SHOULDER = 1.1f;     /* m */
static const float PEBBLES = 1.2f;      /* per m² */
static const rp_vec3 UP = {0, 1, 0};

/* One edge of a strip of road. */
typedef struct row {
    const racing_sample *sample;
    float along;
    float groove; /* the `across` of the racing line */
} row;

static row row_at(const racing_site *site, int index)
{
    const racing_course *course = site->course;
    return (row){racing_sample_of(course, index), index * course->spacing,
                 site->grooves[index % course->count]};
}

static void find_grooves(racing_site *site)
{
    const racing_course *course = site->course;
    const int steps = 6;
    site->grooves = rp_alloc(course->count, sizeof *site->grooves);
    for (int index = 0; index < course->count; index++) {
        float bend = 0;
        for (int i = -steps; i <= steps; i++)
            bend += racing_course_at(course, index * course->spacing + GROOVE_REACH * i / steps)
                        .curvature;
        float share = 0.6f * rp_clamp(bend * GROOVE_SWING / (2 * steps), -1, 1);
        if (site->place == RACING_SPEEDWAY) /* its straights are run up by the wall */
            share = 1.4f * share - 0.35f;
        site->grooves[index] = share * course->samples[index].half_width;
    }
}

static float sealed_tone(const racing_site *site, const row *edge, float across, rp_vec3 point)
{
    float tone =
        1.12f + 0.1f * racing_noise(site, point, 13) + 0.06f * racing_noise(site, point, 3);
    if (site->place == RACING_STRIP)
        return tone;
    return tone *
           rp_mix(0.52f, 1, rp_smoothstep(0, 1.5f * GROOVE_WIDTH, fabsf(across - edge->groove)));
}

/* The columns of a loose road are its ruts, and the ridges that are thrown up between them. */
static float loose_across(const racing_site *site, const row *edge, int column)
{
    static const float ruts[LOOSE_COLUMNS + 1] = {-1,    -0.8f, -0.42f, -0.31f, -0.17f, 0,
                                                  0.17f, 0.31f, 0.42f,  0.8f,   1};
    float share = ruts[column], room = 1 - share * share;
    float wander = 0.05f * rp_noise(site->seed + column, edge->along / 7, 0);
    return edge->sample->half_width * (share + wander * room) + 0.5f * edge->groove * room;
}

static rp_color loose_color(const racing_site *site, int column, rp_vec3 point)
{
    static const float tones[LOOSE_COLUMNS + 1] = {0.82f, 1.08f, 1.04f, 0.6f,  0.64f, 1.15f,
                                                   0.64f, 0.6f,  1.04f, 1.08f, 0.82f};
    float tone = rp_mix(1, tones[column], 0.75f + 0.25f * racing_noise(site, point, 17));
    return rp_color_scale(site->grounds[site->track->ground],
                          tone * (1 + 0.1f * racing_noise(site, point, 6)));
}

static rp_vertex road_vertex(const racing_site *site, const row *edge, int column, int columns)
{
    bool is_rutted = columns == LOOSE_COLUMNS;
    float across = is_rutted ? loose_across(site, edge, column)
                             : edge->sample->half_width * (2.0f * column / columns - 1);
    rp_vec3 point = racing_road_point(edge->sample, across);
    rp_color color = site->grounds[site->track->ground];
    if (is_rutted)
        color = loose_color(site, column, point);
    else if (racing_is_sealed(site->track->ground))
        color = rp_color_scale(color, sealed_tone(site, edge, across, point));
    else
        color = rp_color_scale(color, 0.9f);
    return (rp_vertex){point, edge->sample->up, color};
}

rp_vertex racing_road_vertex(const racing_site *site, racing_spot spot)
{
    racing_sample sample = racing_course_at(site->course, spot.along);
    row edge = row_at(site, (int)roundf(spot.along / site->course->spacing));
    rp_vec3 point = racing_road_point(&sample, spot.across);
    float tone = racing_is_sealed(site->track->ground)
                     ? sealed_tone(site, &edge, spot.across, point)
                     : 0.95f;
    return (rp_vertex){point, sample.up, rp_color_scale(site->grounds[site->track->ground], tone)};
}

static rp_vertex apron_vertex(const racing_site *site, const row *edge, int column, int columns)
{
    rp_vec3 point = racing_road_point(edge->sample, edge->sample->half_width +
                                                        edge->sample->apron * column / columns);
    rp_color color =
        rp_color_mix(site->grounds[site->track->ground], site->grounds[RP_GROUND_CONCRETE], 0.25f);
    return (rp_vertex){point, UP, rp_color_scale(color, 1 + 0.1f * racing_noise(site, point, 7))};
}

static bool has_apron(const row *rows, int count)
{
    for (int i = 0; i < count; i++)
        if (rows[i].sample->apron > 0)
            return true;
    return false;
}

typedef rp_vertex vertex_maker(const racing_site *site, const row *edge, int column, int columns);

static void add_sheet(const racing_site *site, rp_mesh *mesh, const row *rows, int row_count,
                      vertex_maker *make, int columns)
{
    for (int i = 0; i < row_count; i++) {
        for (int column = 0; column <= columns; column++) {
            uint32_t at = rp_mesh_vertex(mesh, make(site, &rows[i], column, columns));
            if (i > 0 && column > 0)
                rp_mesh_quad(mesh, at, at - columns - 1, at - columns - 2, at - 1);
        }
    }
}

/* Out to the foot of a wall, or raggedly down into the land. */
static rp_vertex shoulder_vertex(const racing_site *site, const row *edge, int side, bool is_outer)
{
    const racing_sample *sample = edge->sample;
    float across = racing_edge_across(site, sample, side);
    rp_vec3 point = racing_road_point(sample, across);
    rp_color color = site->grounds[site->track->ground];
    if (!is_outer)
        return (rp_vertex){point, UP, rp_color_scale(color, 0.85f)};
    if (sample->has_walls)
        return (rp_vertex){racing_road_point(sample, across + side * 1.5f * RACING_WALL_GAP), UP,
                           rp_color_scale(color, 0.45f)};
    point = racing_road_point(sample, across + side * SHOULDER *
                                                   (1 + 0.6f * racing_noise(site, point, 2.5f)));
    if (!sample->is_bridge)
        point.y = rp_min(point.y, racing_ground_height(site->course, point.x, point.z)) - 0.02f;
    return (rp_vertex){point, UP, rp_color_scale(site->soil, 0.9f)};
}

static rp_vertex left_shoulder(const racing_site *site, const row *edge, int column, int columns)
{
    return shoulder_vertex(site, edge, 1, column == columns);
}

static rp_vertex right_shoulder(const racing_site *site, const row *edge, int column, int columns)
{
    return shoulder_vertex(site, edge, -1, column != columns);
}

void racing_add_pebble(racing_site *site, rp_mesh *mesh, rp_vec3 point)
{
    float size = racing_roll(site, 0.04f, 0.11f), tone = racing_roll(site, 0.5f, 1.35f);
    const rp_vec2 profile[] = {{size, 0}, {0, 0.35f * size}};
    rp_mesh_lathe(mesh, (rp_pose){point, rp_quat_yaw(racing_roll(site, 0, RP_PI))}, profile,
                  RP_COUNT(profile), 3, rp_color_scale(site->grounds[site->track->ground], tone));
}

static void add_pebbles(racing_site *site, const row *first, const row *last)
{
    float half_width = first->sample->half_width;
    int count = (int)(PEBBLES * site->lavishness * (last->along - first->along) * half_width);
    rp_mesh *mesh = racing_mesh_at(site, RACING_TUFTS, first->sample->point);
    for (int i = 0; i < count; i++) {
        racing_sample sample =
            racing_course_at(site->course, racing_roll(site, first->along, last->along));
        racing_add_pebble(site, mesh,
                          racing_road_point(&sample, racing_roll(site, -half_width, half_width)));
    }
}

static void add_stretch(racing_site *site, int first, int spans)
{
    row rows[RACING_STRETCH + 1];
    for (int i = 0; i <= spans; i++)
        rows[i] = row_at(site, first + i);
    const row ends[] = {rows[0], rows[spans]};
    bool is_sealed = racing_is_sealed(site->track->ground);
    rp_mesh *mesh = racing_mesh_at(site, RACING_ROAD, rows[0].sample->point);
    int sealed_columns =
        SEALED_COLUMNS * (site->track->width > WIDE_ROAD && site->track->bank > 0 ? 2 : 1);
    rp_mesh *far = racing_mesh_at(site, RACING_FAR_ROAD, rows[0].sample->point);
    add_sheet(site, mesh, rows, spans + 1, road_vertex, is_sealed ? sealed_columns : LOOSE_COLUMNS);
    add_sheet(site, mesh, rows, spans + 1, left_shoulder, 1);
    add_sheet(site, mesh, rows, spans + 1, right_shoulder, 1);
    add_sheet(site, far, ends, RP_COUNT(ends), road_vertex, FAR_COLUMNS);
    add_sheet(site, far, ends, RP_COUNT(ends), left_shoulder, 1);
    add_sheet(site, far, ends, RP_COUNT(ends), right_shoulder, 1);
    if (has_apron(rows, spans + 1)) {
        add_sheet(site, mesh, rows, spans + 1, apron_vertex, APRON_COLUMNS);
        add_sheet(site, far, ends, RP_COUNT(ends), apron_vertex, 1);
    }
    racing_add_wear(site, first, spans);
    if (!is_sealed)
        add_pebbles(site, &ends[0], &ends[1]);
}

void racing_add_road(racing_site *site)
{
    int spans = racing_span_count(site->course);
    find_grooves(site);
    for (int first = 0; first < spans; first += RACING_STRETCH)
        add_stretch(site, first, rp_min_int(RACING_STRETCH, spans - first));
}
