/* From a line on a map to a track file. */
#include "import.h"

#include "../sim/course.h"
#include "road.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MIB = 64, MOST_LAPS = 10, FEWEST_LAPS = 1, KM = 1000 };
enum { NARROWEST = 8, WIDEST = 40, CIRCUIT_WIDTH = 12, STAGE_WIDTH = 9, PIT_WIDTH = 7 }; /* m */
static const float RACE_LENGTH = 10000, LONGEST_RECORDING = 400000;                      /* m */
static const float SPARE = 0.995f; /* of a length, as a track's curve is not quite the road */

typedef enum wanted_shape { EITHER, CIRCUIT, STAGE } wanted_shape;

typedef struct options {
    wanted_shape shape;
    float width;
    rp_map_order order;
} options;

static RP_SCHEMA(
    options_schema, options, NULL,
    {
        RP_FIELD(options, shape, .choices = RP_CHOICES("auto", "circuit", "stage"),
                 .help = "what a road becomes; auto: a circuit if it closes"),
        RP_FIELD(options, width, .max = WIDEST, .unit = "m",
                 .help = "of a road, all the way; 0: the file's"),
        RP_FIELD(options, order, .choices = RP_MAP_ORDERS,
                 .help = "of a table's two columns of degrees, if no heading names them"),
    });

/* How many of its points stay within a length, and a size across. */
static int count_within(const racing_road *road, float longest, float widest)
{
    rp_vec3 low = racing_road_place(road, 0), high = low;
    double length = 0;
    for (int i = 1; i < road->count; i++) {
        rp_vec3 at = racing_road_place(road, i);
        low = rp_v3(rp_min(low.x, at.x), 0, rp_min(low.z, at.z));
        high = rp_v3(rp_max(high.x, at.x), 0, rp_max(high.z, at.z));
        length += racing_road_gap(road, i - 1, i);
        if (length > longest || rp_max(high.x - low.x, high.z - low.z) > widest)
            return i;
    }
    return road->count;
}

static bool is_a_lap(rp_import *import, const racing_road *fixes)
{
    if (!racing_road_ends_meet(fixes))
        return false;
    if (racing_road_ends_are_level(fixes))
        return true;
    rp_import_warn(import, 0,
                   "its ends are near, but %.0f m apart in height, so it is a stage; "
                   "--shape circuit joins them",
                   fabsf(fixes->points[fixes->count - 1].y - fixes->points[0].y));
    return false;
}

static racing_road find_road(rp_import *import, racing_road fixes, wanted_shape wanted)
{
    float length = racing_road_length(&fixes);
    racing_road road = racing_road_smooth(&fixes, import->arena);
    if (wanted != STAGE && racing_road_cut_to_lap(&road, import->arena)) {
        if (length > racing_road_length(&road) + RACING_SHORTEST_TRACK)
            rp_import_warn(import, 0, "its %.0f m go round more than once; using the first lap",
                           length);
    } else if (wanted == EITHER && racing_road_cut_way_back(&road)) {
        rp_import_warn(import, 0, "it comes back the way it went; using the way out");
    } else if (wanted == CIRCUIT || (wanted == EITHER && is_a_lap(import, &fixes))) {
        float gap = racing_road_gap(&fixes, 0, fixes.count - 1);
        if (wanted == EITHER && gap > 2 * fixes.pace)
            rp_import_warn(import, 0,
                           "its ends are %.0f m apart, and are joined; --shape stage leaves them",
                           gap);
        racing_road_close(&fixes);
        road = racing_road_smooth(&fixes, import->arena);
    }
    return road;
}

static bool keep_to_limits(rp_import *import, racing_road *road)
{
    float length = racing_road_length(road);
    int count = count_within(road, SPARE * RACING_LONGEST_TRACK, SPARE * RACING_WIDEST_TRACK);
    if (length < RACING_SHORTEST_TRACK)
        return rp_import_fail(import, 0, "it makes only %.0f m of road, and a track needs %d m",
                              floorf(length), RACING_SHORTEST_TRACK);
    if (count == road->count)
        return true;
    if (road->is_closed)
        return rp_import_fail(import, 0,
                              "a track may be %d km long and %d km across, and this lap of %.0f km "
                              "is more; --shape stage takes its first part",
                              RACING_LONGEST_TRACK / KM, RACING_WIDEST_TRACK / KM, length / KM);
    road->count = count;
    rp_import_warn(import, 0, "a track may be %d km long and %d km across; using its first %.0f km",
                   RACING_LONGEST_TRACK / KM, RACING_WIDEST_TRACK / KM,
                   racing_road_length(road) / KM);
    return true;
}

/* A width of 0 is one that the file does not give. Returns the usual one. */
static float settle_widths(rp_import *import, racing_road *road, float wanted)
{
    float *widths = rp_alloc(road->count, sizeof *widths);
    float usual = road->is_closed ? CIRCUIT_WIDTH : STAGE_WIDTH;
    for (int i = 0; i < road->count; i++) {
        racing_point *point = &road->points[i];
        widths[i] = wanted > 0 ? wanted : point->width > 0 ? point->width : usual;
        point->width = rp_clamp(widths[i], NARROWEST, WIDEST);
    }
    float median = racing_rank(widths, road->count, 0.5f);
    usual = rp_clamp(median, NARROWEST, WIDEST);
    if (usual != median)
        rp_import_warn(import, 0, "a road is %d to %d m wide; using %.0f m, not %.0f m", NARROWEST,
                       WIDEST, usual, median);
    free(widths);
    return roundf(usual * 10) / 10;
}

static void write_points(rp_import *import, const racing_track *track)
{
    const racing_point *end = track->points + track->point_count;
    bool has_widths = false, has_heights = false;
    for (const racing_point *point = track->points; point < end; point++) {
        has_widths |= point->width != track->width;
        has_heights |= point->y != 0;
    }
    rp_import_write(import, "points: # metres east, south%s%s\n",
                    has_heights || has_widths ? ", up" : "", has_widths ? ", wide" : "");
    for (const racing_point *point = track->points; point < end; point++) {
        rp_import_write(import, "  - [%g, %g", point->x, point->z);
        if (has_heights || has_widths)
            rp_import_write(import, ", %g", point->y);
        if (has_widths)
            rp_import_write(import, ", %g", point->width);
        rp_import_write(import, "]\n");
    }
}

static void write_track(rp_import *import, const rp_map_line *line, const racing_track *track,
                        float length)
{
    const char *slash = strrchr(import->path, '/');
    char about[2 * sizeof track->about];
    snprintf(about, sizeof about, "From %s%s%s", slash ? slash + 1 : import->path,
             line->credit[0] ? ": " : "", line->credit);
    if (strlen(about) >= sizeof track->about)
        rp_import_write_text(import, "# credit", line->credit, strlen(line->credit) + 1);
    rp_import_write_text(import, "name", line->name, sizeof track->name);
    rp_import_write_text(import, "about", about, sizeof track->about);
    if (track->shape == RACING_SHAPE_STAGE)
        rp_import_write(import, "event: rally\nshape: stage\nmood: morning\n");
    else
        rp_import_write(import, "event: oval\nshape: points\npit: %d\nlaps: %d\n", PIT_WIDTH,
                        rp_clamp_int((int)ceilf(RACE_LENGTH / length), FEWEST_LAPS, MOST_LAPS));
    rp_import_write(import, "ground: tarmac\nwidth: %g\n", track->width);
    write_points(import, track);
}

static void stretch(racing_road *road, float length)
{
    float scale = length / racing_road_length(road);
    for (racing_point *point = road->points; point < road->points + road->count; point++) {
        point->x *= scale;
        point->z *= scale;
    }
}

/* A course opens out tight hairpins, which may swing them into the next leg. Parting those loses
 * length, which is given back: so, in rounds. */
static void fit_with_room(racing_road *road, racing_track *track, rp_arena *arena)
{
    enum { ROUNDS = 4 };
    racing_shape shape = track->shape;
    float length = racing_road_length(road);
    racing_road_part_legs(road);
    for (int round = 1;; round++) {
        racing_road_fit(road, track);
        racing_track_settle(track);
        if (round == ROUNDS || track->shape != shape)
            return;
        racing_centre_line built = racing_course_trace(track, arena);
        road->points = built.points;
        road->count = built.count;
        if (!racing_road_part_legs(road) && built.length > SPARE * length)
            return;
        stretch(road, length);
    }
}

static bool make_track(rp_import *import, racing_road *road, racing_track *track)
{
    const options *wanted = import->options;
    rp_schema_reset(&racing_track_schema, track);
    racing_shape shape = road->is_closed ? RACING_SHAPE_POINTS : RACING_SHAPE_STAGE;
    track->shape = shape;
    track->event = road->is_closed ? RACING_OVAL : RACING_RALLY;
    track->width = settle_widths(import, road, wanted->width);
    if (road->is_closed && racing_road_move_start(road, import->arena))
        rp_import_warn(import, 0, "it begins in a bend, so the start is moved to a straight");
    racing_road_level(road);
    fit_with_room(road, track, import->arena);
    return track->shape == shape ||
           rp_import_fail(import, 0,
                          "its points are a tangle that no road could follow; are they in order?");
}

static bool run(rp_import *import)
{
    const options *wanted = import->options;
    rp_map_line line;
    if (!rp_map_line_read(import, wanted->order, &line))
        return false;
    if (wanted->shape == EITHER && racing_road_is_scatter(&line))
        return rp_import_fail(import, 0,
                              "its %d points dart back and forth, and trace no road; are they "
                              "places, in order? If so, give --shape circuit or stage",
                              line.count);
    racing_road fixes = racing_road_clean(import, line);
    int count = count_within(&fixes, LONGEST_RECORDING, INFINITY);
    if (count < fixes.count && count < 3)
        return rp_import_fail(import, 0,
                              "its points are hundreds of km apart; are they in metres?");
    fixes.count = count;
    racing_road road = find_road(import, fixes, wanted->shape);
    racing_track *track = rp_arena_alloc(import->arena, 1, sizeof *track);
    if (!keep_to_limits(import, &road) || !make_track(import, &road, track))
        return false;
    float length = racing_course_trace(track, import->arena).length;
    write_track(import, &line, track, length);
    import->figures[0] = (struct rp_import_figure){"length", "m", length, .decimals = 1};
    return true;
}

const rp_importer racing_importer = {
    .formats = "CSV, GeoJSON or GPX",
    .max_mib = MOST_MIB,
    .options = &options_schema,
    .recognises = rp_map_line_recognises,
    .is_last_resort = true,
    .run = run,
};
