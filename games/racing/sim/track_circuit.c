/* A made-up circuit. Corners are scattered and put in the order of a short tour, and the road is
 * laid round them like a belt round pulleys. */
#include "track_sketch.h"

enum { FEWEST_CORNERS = 6, MOST_CORNERS = 15, TRIES_FOR_A_PLACE = 20 };

static const float SHORTEST_LAP = 820, LONGEST_LAP = 2480; /* m */
static const float CORNER_SPACING = 75;                    /* m at least */
static const float SHORTEST_LINK = 8;                      /* m of straight between two bends */
static const float BEFORE_LINE = 130; /* m of straight, which hold the largest grid and the pit */
static const float AFTER_LINE = 60;   /* m at least, to the first bend */
static const float SPARE_GROUND = 14; /* m between two stretches, and their aprons */
static const float HAIRPIN = 125 * RP_DEGREE, KINK = 45 * RP_DEGREE;
static const float GREATEST_TURN = 215 * RP_DEGREE, LEAST_TURN = 6 * RP_DEGREE;
static const float LEAST_COUNTER_TURN = 50 * RP_DEGREE; /* of a bend each way */
static const float SQUAREST_CROSSING = 0.6f;            /* the cosine of its angle, at most */
static const float RAMP_ROOM = 45;                      /* m of straight each side of a crossing */

typedef struct corner {
    rp_vec3 centre;
    float radius; /* negative in a bend to the right */

    /* The straight that leaves it. */
    rp_vec3 exit;
    float yaw, straight;
} corner;

typedef struct circuit {
    corner corners[MOST_CORNERS];
    int count;
} circuit;

static int after(const circuit *c, int index)
{
    return (index + 1) % c->count;
}

static int before(const circuit *c, int index)
{
    return (index + c->count - 1) % c->count;
}

static rp_vec3 leg(const circuit *c, int from, int to)
{
    return rp_sub(c->corners[to].centre, c->corners[from].centre);
}

/* Corners 0 and 1 are the ends of the main straight, and the rest lie to one side of it. */
static void scatter(circuit *c, rp_random *random)
{
    int wanted = FEWEST_CORNERS + rp_random_below(random, MOST_CORNERS - FEWEST_CORNERS + 1);
    float main_straight = BEFORE_LINE + AFTER_LINE + rp_random_range(random, 10, 20 * wanted);
    float overhang = rp_random_range(random, 0, 12 * wanted);
    float depth = rp_random_range(random, 18, 36) * wanted;
    float side = rp_random_chance(random, 0.5f) ? 1 : -1;
    *c = (circuit){.corners[1].centre.z = main_straight, .count = 2};
    for (int tried = 0; tried < TRIES_FOR_A_PLACE * wanted && c->count < wanted; tried++) {
        rp_vec3 place = {.x = side * rp_random_range(random, CORNER_SPACING / 2, depth)};
        place.z = rp_random_range(random, -overhang, main_straight + overhang);
        bool is_free = true;
        for (int i = 0; i < c->count; i++)
            is_free &= rp_distance(place, c->corners[i].centre) > CORNER_SPACING;
        if (is_free)
            c->corners[c->count++].centre = place;
    }
}

static void reverse(circuit *c, int first, int last)
{
    for (; first < last; first++, last--) {
        corner kept = c->corners[first];
        c->corners[first] = c->corners[last];
        c->corners[last] = kept;
    }
}

/* Reverses runs of corners while that shortens the tour, which leaves it with no crossings. */
static void untangle(circuit *c)
{
    const float least_saving = 1; /* m, so that rounding cannot keep it going */
    for (bool has_improved = true; has_improved;) {
        has_improved = false;
        for (int first = 2; first < c->count; first++)
            for (int last = first + 1; last < c->count; last++) {
                int from = first - 1, to = after(c, last);
                float now = rp_length(leg(c, from, first)) + rp_length(leg(c, last, to));
                float reversed = rp_length(leg(c, from, last)) + rp_length(leg(c, first, to));
                if (reversed < now - least_saving) {
                    reverse(c, first, last);
                    has_improved = true;
                }
            }
    }
}

static float radius_for(float turn, float room, float tightest, rp_random *random)
{
    if (turn > HAIRPIN)
        return tightest + rp_random_range(random, 0, 8);
    if (turn > KINK)
        return rp_random_range(random, tightest, rp_max(tightest, 0.6f * room));
    return room * rp_random_range(random, 0.5f, 1.2f);
}

/* Sharp corners are tight, and kinks are fast. Each circle is moved inwards, so that a wide one
 * takes no more ground than the tightest. False unless there are real bends both ways. */
static bool choose_radii(circuit *c, float tightest, rp_random *random)
{
    const circuit tour = *c;
    float most_left = 0, most_right = 0;
    for (int i = 0; i < c->count; i++) {
        rp_vec3 in = leg(&tour, before(c, i), i), out = leg(&tour, i, after(c, i));
        float turn = rp_wrap_angle(rp_yaw_of(out) - rp_yaw_of(in));
        float radius =
            radius_for(fabsf(turn), rp_min(rp_length(in), rp_length(out)), tightest, random);
        rp_vec3 inwards = rp_unit(rp_sub(rp_unit(out), rp_unit(in)));
        c->corners[i].centre = rp_add_scaled(tour.corners[i].centre, inwards, radius - tightest);
        c->corners[i].radius = turn > 0 ? radius : -radius;
        most_left = rp_max(most_left, turn);
        most_right = rp_max(most_right, -turn);
    }
    return rp_min(most_left, most_right) > LEAST_COUNTER_TURN;
}

/* The tangent from each corner's circle to the next's. */
static bool lay_belt(circuit *c)
{
    for (int i = 0; i < c->count; i++) {
        corner *from = &c->corners[i];
        rp_vec3 between = leg(c, i, after(c, i));
        float sideways = c->corners[after(c, i)].radius - from->radius;
        float squared = rp_dot(between, between) - sideways * sideways;
        if (squared < SHORTEST_LINK * SHORTEST_LINK)
            return false;
        from->straight = sqrtf(squared);
        from->yaw = rp_yaw_of(between) - rp_atan2(sideways, from->straight);
        from->exit = rp_add_scaled(from->centre, rp_heading(from->yaw - RP_PI / 2), from->radius);
    }
    return true;
}

/* From 0 to a whole turn, the way that the corner goes. */
static float turn_at(const circuit *c, int index)
{
    const corner *at = &c->corners[index];
    float turn = rp_wrap_angle(at->yaw - c->corners[before(c, index)].yaw);
    turn = at->radius > 0 ? turn : -turn;
    return turn < 0 ? turn + 2 * RP_PI : turn;
}

/* Finds two straights, neither the main one, that cross squarely and well clear of their ends. */
static bool find_crossing(const circuit *c, rp_vec3 *crossing)
{
    for (const corner *a = c->corners + 1; a < c->corners + c->count; a++)
        for (const corner *b = a + 1; b < c->corners + c->count; b++) {
            rp_vec3 way_a = rp_heading(a->yaw), way_b = rp_heading(b->yaw);
            if (fabsf(rp_dot(way_a, way_b)) > SQUAREST_CROSSING)
                continue;
            rp_vec3 between = rp_sub(b->exit, a->exit);
            float sine = rp_cross(way_a, way_b).y;
            float on_a = rp_cross(between, way_b).y / sine,
                  on_b = rp_cross(between, way_a).y / sine;
            if (rp_min(on_a, a->straight - on_a) > RAMP_ROOM &&
                rp_min(on_b, b->straight - on_b) > RAMP_ROOM) {
                *crossing = rp_add_scaled(a->exit, way_a, on_a);
                return true;
            }
        }
    return false;
}

/* From the line round to the line. False if a bend is of no use, or none is a hairpin. */
static bool trace(const circuit *c, racing_sketch *sketch)
{
    float main_straight = c->corners[0].straight, sharpest = 0;
    if (main_straight < BEFORE_LINE + AFTER_LINE)
        return false;
    racing_sketch_straight(sketch, main_straight - BEFORE_LINE);
    for (int step = 1; step <= c->count; step++) {
        int index = step % c->count;
        const corner *at = &c->corners[index];
        float turn = turn_at(c, index);
        if (turn < LEAST_TURN || turn > GREATEST_TURN)
            return false;
        sharpest = rp_max(sharpest, turn);
        racing_sketch_bend(sketch, at->radius > 0 ? turn : -turn, fabsf(at->radius));
        racing_sketch_straight(sketch, index ? at->straight : BEFORE_LINE);
    }
    return sharpest > HAIRPIN;
}

bool racing_draw_circuit(racing_track *track, bool crosses_itself, rp_random *random)
{
    float clearance = track->width + 2 * track->apron + SPARE_GROUND;
    circuit c;
    scatter(&c, random);
    if (c.count < FEWEST_CORNERS)
        return false;
    untangle(&c);
    if (crosses_itself) {
        int first = 2 + rp_random_below(random, c.count - 4);
        reverse(&c, first, first + 2 + rp_random_below(random, c.count - first - 2));
    }
    if (!choose_radii(&c, clearance / 2 + 1, random) || !lay_belt(&c))
        return false;

    rp_vec3 crossing = {0};
    if (crosses_itself && !find_crossing(&c, &crossing))
        return false;
    /* The sketch has the line at its origin, and the main straight along +z. */
    rp_vec3 line = rp_add_scaled(c.corners[0].exit, rp_heading(c.corners[0].yaw), BEFORE_LINE);
    crossing = rp_rotate(rp_quat_yaw(RP_PI - c.corners[0].yaw), rp_sub(crossing, line));

    racing_sketch sketch = racing_sketch_begin(track);
    if (!trace(&c, &sketch) || sketch.length < SHORTEST_LAP || sketch.length > LONGEST_LAP)
        return false;
    track->point_count--; /* the last is the first again */
    return !racing_sketch_is_cramped(&sketch, clearance, crossing,
                                     crosses_itself ? 1.5f * clearance : 0);
}
