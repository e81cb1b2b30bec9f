/* The keys of a track file, and the rules that make them agree. */
#include "track.h"

#define EVENTS RP_CHOICES("oval", "drift", "drag", "derby", "rally")
#define SHAPES RP_CHOICES("oval", "points", "strip", "arena", "stage")
/* As rp_ground_ids, less ice, on which no event can be driven. */
#define GROUNDS RP_CHOICES("tarmac", "concrete", "gravel", "dirt", "mud", "snow", "grass")

enum { FEWEST_LOOP_POINTS = 4, FEWEST_STAGE_POINTS = 2 };
enum { FURTHEST = 30000, HIGHEST = 3000, NARROWEST = 8, WIDEST = 40 }; /* m */

static const struct {
    rp_ground ground, verge;
} USUAL[RACING_EVENT_COUNT] = {
    [RACING_OVAL] = {RP_GROUND_TARMAC, RP_GROUND_GRASS},
    [RACING_DRIFT] = {RP_GROUND_TARMAC, RP_GROUND_CONCRETE},
    [RACING_DRAG] = {RP_GROUND_TARMAC, RP_GROUND_CONCRETE},
    [RACING_DERBY] = {RP_GROUND_DIRT, RP_GROUND_DIRT},
    [RACING_RALLY] = {RP_GROUND_GRAVEL, RP_GROUND_GRASS},
};

static void settle_shape(racing_track *track, rp_error *warning)
{
    int fewest = track->shape == RACING_SHAPE_POINTS  ? FEWEST_LOOP_POINTS
                 : track->shape == RACING_SHAPE_STAGE ? FEWEST_STAGE_POINTS
                                                      : 0;
    if (track->point_count < fewest) {
        rp_fail(warning, "shape %s needs at least %d points, and has %d; using oval",
                SHAPES[track->shape], fewest, track->point_count);
        track->shape = RACING_SHAPE_OVAL;
    }
    if (track->event == RACING_DRAG)
        track->shape = RACING_SHAPE_STRIP;
    if (track->event == RACING_DERBY)
        track->shape = RACING_SHAPE_ARENA;
}

static void settle_event(racing_track *track, rp_error *warning)
{
    static const racing_event OF_SHAPE[] = {[RACING_SHAPE_STRIP] = RACING_DRAG,
                                            [RACING_SHAPE_ARENA] = RACING_DERBY,
                                            [RACING_SHAPE_STAGE] = RACING_RALLY};
    bool is_loop = track->shape == RACING_SHAPE_OVAL || track->shape == RACING_SHAPE_POINTS;
    if (track->event == RACING_RALLY && track->shape != RACING_SHAPE_STAGE) {
        rp_fail(warning, "event rally needs shape stage; using oval");
        track->event = RACING_OVAL;
    }
    if (!is_loop && track->event != OF_SHAPE[track->shape])
        track->event = OF_SHAPE[track->shape];
}

static void settle(void *value, const rp_notes *notes)
{
    racing_track *track = value;
    settle_shape(track, &rp_note_on(notes, "shape")->warning);
    settle_event(track, &rp_note_on(notes, "event")->warning);
    if (!rp_note_on(notes, "ground")->was_given)
        track->ground = USUAL[track->event].ground;
    if (!rp_note_on(notes, "verge")->was_given)
        track->verge = USUAL[track->event].verge;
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
                .help = "what the centre line of `points` or a `stage` runs through"),
        RP_FIELD(racing_track, size, .min = 30, .max = 300, .unit = "m",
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
    });
