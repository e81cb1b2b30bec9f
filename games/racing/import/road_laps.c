/* Whether a road is a circuit, which part of it is one lap, and where that starts. */
#include "road.h"

/* In points of an even road. */
enum { SHORTEST_LAP = 80, LEAST_OVERLAP = 10, SURE_OVERLAP = 100, ANCHOR_STRIDE = 10 };
enum { LONGEST_APPROACH = 2500, SEAM = 40, GRID = 60, RUN_TO_BEND = 30, MAIN_STRAIGHT = 100 };
static const float SAME_ROAD = 7, SAME_LEVEL = 25;                  /* m */
static const float SAME_WAY = 0.85f, TURNS_BACK = -0.5f;            /* cosines */
static const float ENDS_MEET = 30;                                  /* m */
static const float MISSING_SHARE = 0.05f, MISSING_LEG_SHARE = 0.4f; /* of the road's length */
static const float MISSING_LEG = 1.5f;                              /* times its longest */
static const float STEEPEST_JOIN = 0.1f;
static const float DRIFT = 0.02f; /* m that an altimeter may wander, in each m of road */
static const float STRAIGHT_ENOUGH = 25 * RP_DEGREE;

static float tolerance_of(const racing_road *road)
{
    return SAME_ROAD + road->noise;
}

/* Moves along the road for as long as that brings it nearer to another of its points. */
static int slide(const racing_road *road, int index, int to)
{
    for (int way = -1; way <= 1; way += 2)
        while (racing_road_gap(road, index + way, to) < racing_road_gap(road, index, to))
            index += way;
    return index;
}

/* The first point from `from` that is on the same road as another, going its way (1) or back (-1).
 * -1 if there is none. */
static int find_pass(const racing_road *road, int of, int from, float way)
{
    for (int i = from; i < road->count; i++) {
        float spare = racing_road_gap(road, of, i) - tolerance_of(road);
        float level = SAME_LEVEL + DRIFT * RACING_ROAD_STEP * (i - of);
        if (spare < 0 && fabsf(road->points[i].y - road->points[of].y) < level &&
            way * rp_dot(racing_road_way(road, of), racing_road_way(road, i)) > SAME_WAY)
            return slide(road, i, of);
        i += (int)(rp_max(spare, 0) / (2 * RACING_ROAD_STEP));
    }
    return -1;
}

/* For how many points the road from `again` repeats that from `first`. */
static int overlap_of(const racing_road *road, int first, int again)
{
    int count = 0;
    for (; count < SURE_OVERLAP && again + count < road->count; count++) {
        first = slide(road, first, again + count);
        if (racing_road_gap(road, first, again + count) > 2 * tolerance_of(road))
            break;
    }
    return count;
}

/* Its last stretch is eased over, to end where the lap began and to head the same way. */
static void keep_lap(racing_road *road, int first, int again, int lead)
{
    rp_vec3 miss = rp_sub(racing_road_place(road, first), racing_road_place(road, again));
    for (int i = again - SEAM; i < again; i++) {
        float share = rp_smoothstep(again - SEAM, again, i);
        road->points[i].x += miss.x * share;
        road->points[i].z += miss.z * share;
    }
    for (int back = 1; back < lead; back++)
        road->points[again - back] =
            racing_point_mix(*racing_road_at(road, first - back), road->points[again - back],
                             rp_smoothstep(0, lead, back));
    road->points += first;
    road->count = again - first;
    road->is_closed = true;
}

static void begin_at(racing_road *road, int start, rp_arena *arena)
{
    racing_point *points = rp_arena_alloc(arena, road->count, sizeof *points);
    for (int i = 0; i < road->count; i++)
        points[i] = *racing_road_at(road, start + i);
    road->points = points;
}

bool racing_road_cut_to_lap(racing_road *road, rp_arena *arena)
{
    for (int first = 0; first < rp_min_int(road->count, LONGEST_APPROACH); first += ANCHOR_STRIDE) {
        int again = find_pass(road, first, first + SHORTEST_LAP, 1);
        int overlap = again < first + SHORTEST_LAP ? 0 : overlap_of(road, first, again);
        bool ends_on_lap = overlap >= LEAST_OVERLAP && again + overlap == road->count;
        if (overlap < SURE_OVERLAP && !(ends_on_lap && first < SURE_OVERLAP))
            continue;
        int lead = overlap / 2; /* the seam goes where both passes are well on the circuit */
        again += lead;
        first = slide(road, first + lead, again);
        if (again - first < SHORTEST_LAP)
            continue;
        keep_lap(road, first, again, lead);
        begin_at(road, -lead, arena);
        return true;
    }
    return false;
}

bool racing_road_cut_way_back(racing_road *road)
{
    enum { TRIALS = 20, MOST_MISSES = 2 };
    int half = road->count / 2, misses = 0;
    for (int i = 0; i < TRIALS; i++)
        misses += find_pass(road, half * i / TRIALS, half, -1) < 0;
    if (misses > MOST_MISSES)
        return false;
    road->count = rp_max_int(half - LEAST_OVERLAP, 2);
    return true;
}

bool racing_road_ends_meet(const racing_road *fixes)
{
    int last = fixes->count - 1;
    float gap = racing_road_gap(fixes, last, 0), length = racing_road_length(fixes), longest = 0;
    if (fixes->count < 3)
        return false;
    for (int i = 0; i < last; i++)
        longest = rp_max(longest, racing_road_gap(fixes, i, i + 1));
    rp_vec3 join = rp_unit(rp_sub(racing_road_place(fixes, 0), racing_road_place(fixes, last)));
    bool leads_on = rp_dot(join, racing_road_way(fixes, last)) > TURNS_BACK &&
                    rp_dot(join, racing_road_way(fixes, 0)) > TURNS_BACK;
    bool lacks_a_leg = gap <= MISSING_LEG * longest && gap <= MISSING_LEG_SHARE * length;
    return gap <= ENDS_MEET + 2 * fixes->noise ||
           (leads_on && (lacks_a_leg || gap <= MISSING_SHARE * length));
}

bool racing_road_ends_are_level(const racing_road *fixes)
{
    int last = fixes->count - 1;
    return fabsf(fixes->points[last].y - fixes->points[0].y) <=
           SAME_LEVEL + STEEPEST_JOIN * racing_road_gap(fixes, last, 0) +
               DRIFT * racing_road_length(fixes);
}

/* Fixes that have reached the start, or run past it, are dropped. */
void racing_road_close(racing_road *fixes)
{
    for (; fixes->count > 3; fixes->count--) {
        rp_vec3 past =
            rp_sub(racing_road_place(fixes, fixes->count - 1), racing_road_place(fixes, 0));
        bool has_passed = rp_length(past) < ENDS_MEET + 2 * fixes->noise &&
                          rp_dot(past, racing_road_way(fixes, 0)) > 0 &&
                          rp_dot(past, racing_road_way(fixes, fixes->count - 2)) > 0;
        if (!has_passed && rp_length(past) > RACING_ROAD_STEP + fixes->noise)
            break;
    }
    fixes->is_closed = true;
}

/* Radians, to either side, between two points. */
static float turning(const racing_road *road, int from, int to)
{
    float total = 0;
    for (int i = from; i < to; i++)
        total += rp_distance(racing_road_way(road, i), racing_road_way(road, i + 1));
    return total;
}

bool racing_road_move_start(racing_road *road, rp_arena *arena)
{
    if (turning(road, -GRID, RUN_TO_BEND) < STRAIGHT_ENOUGH)
        return false;
    int start = 0;
    float least = INFINITY;
    for (int i = 0; i < road->count; i += ANCHOR_STRIDE / 2) {
        float bends =
            2 * turning(road, i - GRID, i + RUN_TO_BEND) + turning(road, i, i + MAIN_STRAIGHT);
        start = bends < least ? i : start;
        least = rp_min(least, bends);
    }
    begin_at(road, start, arena);
    return start > 0;
}
