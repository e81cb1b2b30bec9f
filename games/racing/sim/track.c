/* The keys of a track file, and the rules that make them agree. */
#include "track.h"

#include <stdio.h>

#define EVENTS RP_CHOICES("oval", "drift", "drag", "derby", "rally")
#define SHAPES RP_CHOICES("oval", "points", "strip", "arena", "stage")
/* As rp_ground_ids, less ice, on which no event can be driven. */
#define GROUNDS RP_CHOICES("tarmac", "concrete", "gravel", "dirt", "mud", "snow", "grass")

enum { FURTHEST = 10000000, HIGHEST = 9000, NARROWEST = 8, WIDEST = 40 }; /* m */
enum { TANGLE_LENGTH = 1500, TANGLE_RADIUS = 60 };                        /* m */
enum { TANGLE_MARKS = 512 };

static const float SAME_PLACE = 0.5f;                           /* m */
static const float PLAY_AREA = RACING_WIDEST_TRACK / 2.0f;      /* m from the origin */
static const float DRIVEN_SHARE = 0.42f, HOLDS_ON_BANK = 0.62f; /* of a ground's grip */
static const float SHORTEST_CLIMB = 25; /* m: a car's speed takes it up any less */
static const int FEWEST_POINTS[] = {[RACING_SHAPE_POINTS] = 4, [RACING_SHAPE_STAGE] = 2};

static const struct {
    rp_ground ground, verge;
} USUAL[RACING_EVENT_COUNT] = {
    [RACING_OVAL] = {RP_GROUND_TARMAC, RP_GROUND_GRASS},
    [RACING_DRIFT] = {RP_GROUND_TARMAC, RP_GROUND_CONCRETE},
    [RACING_DRAG] = {RP_GROUND_TARMAC, RP_GROUND_CONCRETE},
    [RACING_DERBY] = {RP_GROUND_DIRT, RP_GROUND_DIRT},
    [RACING_RALLY] = {RP_GROUND_GRAVEL, RP_GROUND_GRASS},
};

rp_vec3 racing_point_on_map(const racing_point *point)
{
    return rp_v3(point->x, 0, point->z);
}

static float between(const racing_point *a, const racing_point *b)
{
    return rp_distance(racing_point_on_map(a), racing_point_on_map(b));
}

float racing_points_length(const racing_track *track)
{
    int legs = track->point_count - (track->shape == RACING_SHAPE_STAGE);
    float length = 0;
    for (int i = 0; i < legs; i++)
        length += between(&track->points[i], &track->points[(i + 1) % track->point_count]);
    return length;
}

static void drop_repeats(racing_track *track)
{
    racing_point *points = track->points;
    int kept = 0;
    for (int i = 0; i < track->point_count; i++)
        if (!kept || between(&points[kept - 1], &points[i]) >= SAME_PLACE)
            points[kept++] = points[i];
    while (track->shape == RACING_SHAPE_POINTS && kept > 1 &&
           between(&points[kept - 1], &points[0]) < SAME_PLACE)
        kept--;
    track->point_count = kept;
}

typedef struct extent {
    rp_vec2 low, high;
} extent;

static extent grown(extent e, const racing_point *point)
{
    return (extent){{rp_min(e.low.x, point->x), rp_min(e.low.y, point->z)},
                    {rp_max(e.high.x, point->x), rp_max(e.high.y, point->z)}};
}

/* Returns the extent of those that are left. */
static extent drop_outliers(racing_track *track, rp_error *warning)
{
    racing_point *points = track->points, first_dropped = {0};
    extent all = {{points->x, points->z}, {points->x, points->z}};
    float length = 0;
    int kept = 1;
    for (int i = 1; i < track->point_count; i++) {
        extent with = grown(all, &points[i]);
        float further = length + between(&points[kept - 1], &points[i]);
        float home = track->shape == RACING_SHAPE_STAGE ? 0 : between(&points[i], &points[0]);
        if (rp_max(with.high.x - with.low.x, with.high.y - with.low.y) <= 2 * PLAY_AREA &&
            further + home <= RACING_LONGEST_TRACK) {
            points[kept++] = points[i];
            all = with;
            length = further;
        } else if (kept == i) {
            first_dropped = points[i];
        }
    }
    if (kept < track->point_count)
        rp_fail(warning,
                "a track may be %.0f km across and %d km long; %d of its points would make it "
                "more, and are skipped, starting with [%.0f, %.0f]",
                2.0 * PLAY_AREA / 1000, RACING_LONGEST_TRACK / 1000, track->point_count - kept,
                first_dropped.x, first_dropped.z);
    track->point_count = kept;
    return all;
}

/* A map's own grid may put a track far from the origin. */
static void bring_into_play(racing_track *track, extent all)
{
    if (rp_max(rp_max(all.high.x, all.high.y), -rp_min(all.low.x, all.low.y)) <= PLAY_AREA)
        return;
    for (racing_point *point = track->points; point < track->points + track->point_count; point++) {
        point->x -= (all.low.x + all.high.x) / 2;
        point->z -= (all.low.y + all.high.y) / 2;
    }
}

static void settle_points(racing_track *track, rp_error *warning)
{
    for (racing_point *point = track->points; point < track->points + track->point_count; point++)
        if (point->width > 0 && point->width < NARROWEST) {
            rp_fail(warning, "points has widths under %d m; using %d", NARROWEST, NARROWEST);
            point->width = NARROWEST;
        }
    if (track->point_count)
        bring_into_play(track, drop_outliers(track, warning));
    drop_repeats(track);
}

/* Whether some place has more road near it than bridges could ever keep apart. Trying would take
 * minutes. It is judged from marks at even steps along the points. */
static bool is_tangled(const racing_track *track)
{
    rp_vec3 marks[TANGLE_MARKS];
    float length = racing_points_length(track), step = length / TANGLE_MARKS, next = step / 2;
    int count = 0;
    for (int i = 0; i < track->point_count && length > TANGLE_LENGTH; i++) {
        const racing_point *from = &track->points[i],
                           *to = &track->points[(i + 1) % track->point_count];
        float leg = between(from, to);
        for (; next < leg && count < TANGLE_MARKS; next += step)
            marks[count++] =
                rp_lerp(racing_point_on_map(from), racing_point_on_map(to), next / leg);
        next -= leg;
    }
    for (int i = 0; i < count; i++) {
        int near = 0;
        for (int other = 0; other < count; other++)
            near += rp_distance(marks[i], marks[other]) < TANGLE_RADIUS;
        if (near * step > TANGLE_LENGTH)
            return true;
    }
    return false;
}

static void settle_shape(racing_track *track, rp_error *warning)
{
    int fewest = FEWEST_POINTS[track->shape];
    if (track->point_count < fewest) {
        rp_fail(warning, "shape %s needs at least %d different points, and has %d; using oval",
                SHAPES[track->shape], fewest, track->point_count);
        track->shape = RACING_SHAPE_OVAL;
    } else if (fewest && is_tangled(track)) {
        rp_fail(
            warning,
            "the points are a tangle, with over %d m of road within %d m of one place; using oval",
            TANGLE_LENGTH, TANGLE_RADIUS);
        track->shape = RACING_SHAPE_OVAL;
    } else if (fewest && racing_points_length(track) < RACING_SHORTEST_TRACK) {
        rp_fail(warning, "the points, in metres, make only %.0f m of road; it is enlarged to %d m",
                floorf(racing_points_length(track)), RACING_SHORTEST_TRACK);
    }
    if (track->event == RACING_DRAG)
        track->shape = RACING_SHAPE_STRIP;
    if (track->event == RACING_DERBY)
        track->shape = RACING_SHAPE_ARENA;
}

/* Only a loop has a choice of events. */
static void settle_event(racing_track *track, rp_error *warning)
{
    static const racing_event OF_SHAPE[] = {[RACING_SHAPE_OVAL] = RACING_OVAL,
                                            [RACING_SHAPE_POINTS] = RACING_OVAL,
                                            [RACING_SHAPE_STRIP] = RACING_DRAG,
                                            [RACING_SHAPE_ARENA] = RACING_DERBY,
                                            [RACING_SHAPE_STAGE] = RACING_RALLY};
    racing_event usual = OF_SHAPE[track->shape];
    if (track->event == usual || (usual == RACING_OVAL && track->event != RACING_RALLY))
        return;
    rp_fail(warning, "event %s needs shape %s, not %s; using event %s", EVENTS[track->event],
            track->event == RACING_RALLY ? "stage" : "oval or points", SHAPES[track->shape],
            EVENTS[usual]);
    track->event = usual;
}

void racing_track_settle(racing_track *track)
{
    settle_points(track, NULL);
    settle_shape(track, NULL);
    settle_event(track, NULL);
}

static void settle_grounds(racing_track *track, const rp_field_note *ground,
                           const rp_field_note *verge)
{
    if (!ground->was_given)
        track->ground = ground->was_unknown ? RP_GROUND_TARMAC : USUAL[track->event].ground;
    if (!verge->was_given)
        track->verge = verge->was_unknown ? RP_GROUND_TARMAC : USUAL[track->event].verge;
    if (track->event == RACING_DERBY && verge->was_given && !ground->was_given)
        track->ground = track->verge; /* either key names an arena's floor */
}

/* The slope that a front-drive car can still start on. */
static float climbable(rp_ground ground)
{
    return DRIVEN_SHARE * rp_ground_table[ground].grip - rp_ground_table[ground].rolling;
}

static bool has_hard_climb(const racing_track *track, rp_error *warning)
{
    const racing_point *from = track->points;
    float run = 0;
    for (int i = 1; track->shape == RACING_SHAPE_STAGE && i < track->point_count; i++) {
        const racing_point *to = &track->points[i];
        run += between(to - 1, to);
        if (run < SHORTEST_CLIMB)
            continue;
        float slope = (to->y - from->y) / run;
        from = to;
        run = 0;
        if (slope > climbable(track->ground))
            return !rp_fail(warning,
                            "the road climbs %.0f%% to [%.0f, %.0f]; on %s, over %.0f%% may stop "
                            "any car without all-wheel drive",
                            100 * slope, to->x, to->z, rp_ground_ids[track->ground],
                            100 * climbable(track->ground));
    }
    return false;
}

static bool has_hard_bank(const racing_track *track, rp_error *warning)
{
    float most = rp_atan2(HOLDS_ON_BANK * rp_ground_table[track->ground].grip, 1) / RP_DEGREE;
    if (track->bank <= most || track->shape == RACING_SHAPE_ARENA ||
        track->shape == RACING_SHAPE_STRIP)
        return false;
    return !rp_fail(warning, "on %s, slow cars slide down a bank of over %.0f degrees",
                    rp_ground_ids[track->ground], floorf(most));
}

bool racing_track_needs_all_wheels(const racing_track *track)
{
    return has_hard_climb(track, NULL) || has_hard_bank(track, NULL);
}

static void settle(void *value, const rp_notes *notes)
{
    racing_track *track = value;
    rp_field_note *points = rp_note_on(notes, "points"), *shape = rp_note_on(notes, "shape");
    settle_points(track, &points->warning);
    settle_shape(track, &shape->warning);
    if (track->point_count && track->shape == RACING_SHAPE_OVAL && !shape->was_given &&
        !shape->was_unknown)
        rp_fail(&points->warning,
                "points are not used by an oval; add shape: points, or shape: stage");
    settle_event(track, &rp_note_on(notes, "event")->warning);
    settle_grounds(track, rp_note_on(notes, "ground"), rp_note_on(notes, "verge"));
    if (!points->warning.message[0])
        has_hard_climb(track, &points->warning);
    has_hard_bank(track, &rp_note_on(notes, "bank")->warning);
}

void racing_track_built_in(void *level)
{
    racing_track *track = level;
    snprintf(track->name, sizeof track->name, "Speedway");
    track->order = 1;
    track->bank = 14;
    track->apron = 10;
}

static RP_SCHEMA(point_schema, racing_point, NULL,
                 {
                     RP_FIELD(racing_point, x, .min = -FURTHEST, .max = FURTHEST, .unit = "m"),
                     RP_FIELD(racing_point, z, .min = -FURTHEST, .max = FURTHEST, .unit = "m"),
                     RP_FIELD(racing_point, y, .min = -HIGHEST, .max = HIGHEST, .unit = "m"),
                     RP_FIELD(racing_point, width, .max = WIDEST, .unit = "m"),
                 });

static const racing_track DEFAULTS = {
    .order = 100,
    .mood = "golden_hour",
    .straight = 260,
    .radius = 75,
    .length = 402,
    .size = {70, 50},
    .width = 18,
    .wall = 1.2f,
    .laps = 5,
    .verge = RP_GROUND_GRASS,
    .hills = 6,
    .trees = 0.6f,
};

RP_SETTLED_SCHEMA(
    racing_track_schema, racing_track, &DEFAULTS, settle,
    {
        RP_FIELD(racing_track, name, .help = "what menus call it; empty: the file's name"),
        RP_FIELD(racing_track, about, .help = "one line shown under the name"),
        RP_FIELD(racing_track, event, .choices = EVENTS, .help = "the rules that it is raced by"),
        RP_FIELD(racing_track, order, .help = "its place in the list of tracks, lowest first"),
        RP_FIELD(racing_track, mood, .help = "the sky and light, by a mood's name"),
        RP_FIELD(racing_track, shape, .choices = SHAPES, .help = "how it is laid out"),
        RP_FIELD(racing_track, straight, .min = 20, .max = 1000, .unit = "m",
                 .help = "each straight of an `oval`"),
        RP_FIELD(racing_track, radius, .min = 20, .max = 400, .unit = "m",
                 .help = "each turn of an `oval`, at the centre line"),
        RP_FIELD(racing_track, length, .min = 60, .max = 2000, .unit = "m",
                 .help = "from the start of a `strip` to its finish"),
        RP_LIST(racing_track, point_count, points, .schema = &point_schema, .shortest_row = 2,
                .form = "[x, z], [x, z, y] or [x, z, y, width]",
                .help = "what the centre line of `points` or a `stage` runs through"),
        RP_FIELD(racing_track, size, .min = 30, .max = 300, .unit = "m", .form = "[x, z]",
                 .help = "of an `arena`'s floor, along x and z"),
        RP_FIELD(racing_track, width, .min = NARROWEST, .max = WIDEST, .unit = "m",
                 .help = "of the road"),
        RP_FIELD(racing_track, bank, .min = 0, .max = 30, .unit = "degrees",
                 .help = "how far the tightest bends lean"),
        RP_FIELD(racing_track, apron, .min = 0, .max = 20, .unit = "m",
                 .help = "a level lane on the left of the road; above 3 m, a loop has a pit"),
        RP_FIELD(racing_track, wall, .min = 0.4, .max = 4, .unit = "m",
                 .help = "how high the walls stand over the road's edge"),
        RP_FIELD(racing_track, laps, .min = 1, .max = 99,
                 .help = "of a race on a loop, unless the players choose"),
        RP_FIELD(racing_track, ground, .choices = GROUNDS,
                 .help = "the road, or an arena's floor; left out, it follows the event"),
        RP_FIELD(racing_track, verge, .choices = GROUNDS,
                 .help = "what lies off the road; left out, it follows the event"),
        RP_FIELD(racing_track, hills, .min = 0, .max = 40, .unit = "m",
                 .help = "how far the land beside a `stage` rises and falls"),
        RP_FIELD(racing_track, trees, .min = 0, .max = 1,
                 .help = "how thick a `stage`'s forest is"),
        RP_FIELD(racing_track, pit, .min = 0, .max = 20, .unit = "m",
                 .help = "an apron only from 220 m before a loop's line to 110 m after it"),
    });
