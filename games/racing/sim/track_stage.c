/* A made-up rally stage: one feature after another, laid over rolling land. */
#include "track_sketch.h"

#include <rumpus/memory.h>

enum { MOST_CRESTS = 4 };

static const float SHORTEST = 1020, LONGEST = 2480; /* m */
static const float RUN_UP = 140, RUN_OUT = 80;      /* m of straight, with the start and finish */
static const float SPARE_GROUND = 16;               /* m between two stretches */
static const float STRAY = 50 * RP_DEGREE; /* off its first heading, past which it turns back */
static const float TAKE_OFF = 45, LANDING = 85; /* m of straight each side of a crest */
static const float CREST_REACH = 22;            /* m from its top to its foot */
static const float HILL_WIDTH = 260;            /* m */

typedef struct stage {
    racing_sketch sketch;
    rp_random *random;
    float turned; /* radians to the left, in all */
    int hairpins;
    int crests[MOST_CRESTS], crest_count; /* the points at their tops */
} stage;

static void straight(stage *s, float shortest, float longest)
{
    racing_sketch_straight(&s->sketch, rp_random_range(s->random, shortest, longest));
}

static void bend(stage *s, float degrees, float tightest, float widest)
{
    s->turned += degrees * RP_DEGREE;
    racing_sketch_bend(&s->sketch, degrees * RP_DEGREE,
                       rp_random_range(s->random, tightest, widest));
}

/* Each feature starts by turning to `side`: 1 for the left, or -1. */

static void sweep(stage *s, float side)
{
    bend(s, side * rp_random_range(s->random, 35, 95), 55, 120);
    straight(s, 10, 50);
}

static void corner(stage *s, float side)
{
    straight(s, 10, 40);
    bend(s, side * rp_random_range(s->random, 65, 115), 20, 40);
    straight(s, 15, 45);
}

static void esses(stage *s, float side)
{
    for (int left = 2 + rp_random_below(s->random, 3); left > 0; left--, side = -side) {
        bend(s, side * rp_random_range(s->random, 35, 70), 35, 65);
        straight(s, 8, 20);
    }
}

static void hairpins(stage *s, float side)
{
    float tightest = (s->sketch.track->width + SPARE_GROUND) / 2 + 1;
    straight(s, 30, 50);
    for (int left = 1 + rp_random_below(s->random, 2); left > 0; left--, side = -side) {
        bend(s, side * rp_random_range(s->random, 140, 170), tightest, tightest + 5);
        straight(s, 45, 80);
        s->hairpins++;
    }
}

static void crest(stage *s, float side)
{
    racing_sketch_straight(&s->sketch, TAKE_OFF);
    if (s->crest_count < MOST_CRESTS)
        s->crests[s->crest_count++] = s->sketch.track->point_count - 1;
    racing_sketch_straight(&s->sketch, LANDING);
    bend(s, side * rp_random_range(s->random, 20, 50), 70, 120);
}

static void (*const FEATURES[])(stage *, float) = {sweep, sweep, corner,   corner,
                                                   esses, esses, hairpins, crest};

/* Heights come from the place, so that stretches which pass each other are at much the same. */
static void set_heights(const stage *s)
{
    racing_track *track = s->sketch.track;
    uint32_t land = rp_random_bits(s->random);
    for (racing_point *point = track->points; point < track->points + track->point_count; point++)
        point->y =
            track->hills * (1 + rp_noise(land, point->x / HILL_WIDTH, point->z / HILL_WIDTH));
    for (int i = 0; i < s->crest_count; i++) {
        float height = rp_random_range(s->random, 1.1f, 1.7f);
        rp_vec3 top = racing_point_on_map(&track->points[s->crests[i]]);
        for (int near = s->crests[i] - 1; near <= s->crests[i] + 1; near++) {
            float away = rp_distance(top, racing_point_on_map(&track->points[near]));
            track->points[near].y += height * rp_smoothstep(CREST_REACH, 0, away);
        }
    }
}

bool racing_draw_stage(racing_track *track, rp_random *random)
{
    stage s = {.sketch = racing_sketch_begin(track), .random = random};
    float wanted = rp_random_range(random, SHORTEST, LONGEST) - 2 * RUN_OUT;
    racing_sketch_straight(&s.sketch, RUN_UP);
    for (int last = -1; s.sketch.length < wanted;) {
        int feature = rp_random_below(random, RP_COUNT(FEATURES));
        bool goes_left = fabsf(s.turned) > STRAY ? s.turned < 0 : rp_random_chance(random, 0.5f);
        if (feature != last)
            FEATURES[feature](&s, goes_left ? 1 : -1);
        last = feature;
    }
    racing_sketch_straight(&s.sketch, RUN_OUT);
    set_heights(&s);
    return s.hairpins && s.crest_count && s.sketch.length > SHORTEST && s.sketch.length < LONGEST &&
           !racing_sketch_is_cramped(&s.sketch, track->width + SPARE_GROUND, rp_v3(0, 0, 0), 0);
}
