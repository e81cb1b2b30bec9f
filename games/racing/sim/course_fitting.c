/* Keeps a road clear of itself. Where two stretches are too near, both are narrowed; where that is
 * not enough, one goes over the other. */
#include "course_parts.h"

#include <stdlib.h>

enum { BRIDGING_ROUNDS = 8 };
static const float LEAST_HALF_WIDTH = 3.5f;            /* m */
static const float LEAST_INSIDE = 2;                   /* m: the radius of a bend's inner edge */
static const float TAPER = 0.15f, APRON_TAPER = 0.3f;  /* m of width, a metre */
static const float HEADROOM = 5, BRIDGE_HEIGHT = 6.5f; /* m from one road up to the other */
static const float RAMP = 0.08f, STEEPER_RAMP = 0.03f; /* slope; more for each round that fails */
static const float ROUNDING = 1.3f; /* m of a ramp's height over which each end is rounded */
static const float RAISED = 0.3f, GRID_LENGTH = 120; /* m */

/* A sample of another stretch, whose walls may meet those of the one at hand. */
typedef struct neighbour {
    int index;
    float distance; /* between their centre lines, seen from above */
} neighbour;

/* Until it is stood on the ground, a loop's height is that of its low edge. */
static float bottom_of(const racing_course *course, int index)
{
    return course->samples[index].point.y -
           (course->is_closed ? 0 : racing_edge_rise(course, index));
}

static float top_of(const racing_course *course, int index)
{
    return bottom_of(course, index) + 2 * racing_edge_rise(course, index);
}

static bool is_on_left(const racing_course *course, int of, int other)
{
    const racing_finder *a = &course->finder[of], *b = &course->finder[other];
    return (b->x - a->x) * a->way_z - (b->z - a->z) * a->way_x > 0;
}

/* From a sample's centre line to the back of its wall, on the side that the other is on. */
static float reach_towards(const racing_course *course, int from, int other)
{
    const racing_sample *sample = &course->samples[from];
    return sample->half_width + (is_on_left(course, from, other) ? sample->apron : 0) +
           RACING_WALL_ROOM;
}

/* Start with an index of -1. False when there are no more on the same level. */
static bool find_next_clash(const racing_course *course, int index, neighbour *found)
{
    const racing_sample *sample = &course->samples[index];
    float furthest = sample->half_width + sample->apron + RACING_WIDEST_SIDE + 2 * RACING_WALL_ROOM;
    for (int i = found->index + 1; i < course->count; i++) {
        float distance = rp_length(rp_flat(rp_sub(course->samples[i].point, sample->point)));
        if (distance > furthest) {
            i += (int)((distance - furthest) / course->spacing);
            continue;
        }
        float round = fabsf(racing_ahead(course, index * course->spacing, i * course->spacing));
        bool is_same_stretch = round <= RP_PI / 2 * distance;
        bool is_clear = bottom_of(course, i) - top_of(course, index) >= HEADROOM ||
                        bottom_of(course, index) - top_of(course, i) >= HEADROOM;
        if (!is_same_stretch && !is_clear &&
            distance < reach_towards(course, index, i) + reach_towards(course, i, index)) {
            *found = (neighbour){i, distance};
            return true;
        }
    }
    return false;
}

/* Of two stretches, the one that comes later after this sample goes over the other. On a loop it is
 * behind the grid, which so stays on the ground, and where nothing crosses. */
static int find_seam(const racing_course *course)
{
    for (int back = (int)(GRID_LENGTH / course->spacing);
         course->is_closed && back < 2 * course->count; back++)
        if (!find_next_clash(course, racing_index(course, -back), &(neighbour){.index = -1}))
            return racing_index(course, -back);
    return 0;
}

/* How a sample meets the stretches that come before it. */
typedef struct meeting {
    bool clashes, is_too_near_to_narrow;
    float deck; /* the lift that would take it over them all */
} meeting;

static meeting meeting_of(const racing_draft *draft, int index, int seam)
{
    const racing_course *course = draft->course;
    float unlifted =
        bottom_of(course, index) - (course->samples[index].point.y - draft->footing[index]);
    meeting m = {0};
    for (neighbour n = {.index = -1}; find_next_clash(course, index, &n);) {
        if (racing_index(course, n.index - seam) > racing_index(course, index - seam))
            continue;
        m.clashes = true;
        m.is_too_near_to_narrow |= n.distance < 2 * (LEAST_HALF_WIDTH + RACING_WALL_ROOM);
        m.deck = rp_max(m.deck, top_of(course, n.index) + BRIDGE_HEIGHT - unlifted);
    }
    return m;
}

/* A deck lasts for as long as its stretch clashes. False if no more are needed. */
static bool plan_decks(const racing_draft *draft, int seam, float *decks)
{
    const racing_course *course = draft->course;
    bool has_planned = false;
    meeting *meetings = rp_alloc(course->count + 1, sizeof *meetings); /* from the seam */
    for (int i = 0; i < course->count; i++)
        meetings[i] = meeting_of(draft, racing_index(course, seam + i), seam);
    for (int first = 0, end; first < course->count; first = end + 1) {
        bool must_bridge = false;
        for (end = first; meetings[end].clashes; end++)
            must_bridge |= meetings[end].is_too_near_to_narrow;
        for (int i = first; i < end && must_bridge; i++) {
            float *deck = &decks[racing_index(course, seam + i)];
            *deck = rp_max(*deck, meetings[i].deck);
        }
        has_planned |= must_bridge;
    }
    free(meetings);
    return has_planned;
}

/* A ramp may run into a third stretch, or round a small loop into its own foot: so, in rounds. */
static void build_bridges(racing_draft *draft)
{
    const racing_course *course = draft->course;
    float *decks = rp_alloc(course->count, sizeof *decks),
          *lifts = rp_alloc(course->count, sizeof *lifts);
    int seam = find_seam(course);
    for (int round = 0; round < BRIDGING_ROUNDS && plan_decks(draft, seam, decks); round++) {
        float ramp = RAMP + round * STEEPER_RAMP;
        for (int i = 0; i < course->count; i++)
            lifts[i] = decks[i];
        racing_limit_slope(course, lifts, -ramp);
        racing_blur(course, lifts, ROUNDING / ramp);
        for (int i = 0; i < course->count; i++) {
            draft->samples[i].point.y = draft->footing[i] + lifts[i];
            draft->samples[i].is_bridge = lifts[i] > RAISED;
        }
    }
    free(decks);
    free(lifts);
}

/* From the centre line of a bend to the least inner edge. */
static float room_inside(float curvature)
{
    return 1 / rp_max(curvature, 1 / (RACING_WIDEST_SIDE + LEAST_INSIDE)) - LEAST_INSIDE;
}

static float half_width_in_bend(const racing_course *course, int index)
{
    return room_inside(fabsf(course->samples[index].curvature));
}

static float apron_in_bend(const racing_course *course, int index)
{
    return room_inside(course->samples[index].curvature) - course->samples[index].half_width;
}

static float half_width_beside_others(const racing_course *course, int index)
{
    float fits = RACING_WIDEST_SIDE;
    for (neighbour n = {.index = -1}; find_next_clash(course, index, &n);) {
        float room = n.distance - 2 * RACING_WALL_ROOM;
        fits = rp_min(fits, rp_max(room / 2, room - course->samples[n.index].half_width));
    }
    return fits;
}

static float apron_beside_others(const racing_course *course, int index)
{
    const racing_sample *sample = &course->samples[index];
    float fits = RACING_WIDEST_SIDE;
    for (neighbour n = {.index = -1}; sample->apron > 0 && find_next_clash(course, index, &n);) {
        float room = n.distance - 2 * RACING_WALL_ROOM - sample->half_width -
                     course->samples[n.index].half_width;
        if (is_on_left(course, index, n.index))
            fits = rp_min(fits, is_on_left(course, n.index, index) ? room / 2 : room);
    }
    return fits;
}

typedef float room_finder(const racing_course *course, int index);

/* The road comes first, and an apron has what room is left. */
static void narrow(racing_draft *draft, room_finder *half_width, room_finder *apron)
{
    const racing_course *course = draft->course;
    float *widths = rp_alloc(course->count, sizeof *widths);
    for (int i = 0; i < course->count; i++)
        widths[i] =
            rp_clamp(half_width(course, i), LEAST_HALF_WIDTH, course->samples[i].half_width);
    racing_limit_slope(course, widths, TAPER);
    for (int i = 0; i < course->count; i++)
        draft->samples[i].half_width = widths[i];
    for (int i = 0; i < course->count; i++)
        widths[i] = rp_clamp(apron(course, i), 0, course->samples[i].apron);
    racing_limit_slope(course, widths, APRON_TAPER);
    for (int i = 0; i < course->count; i++)
        draft->samples[i].apron = widths[i];
    free(widths);
}

void racing_narrow_bends(racing_draft *draft)
{
    narrow(draft, half_width_in_bend, apron_in_bend);
}

void racing_fit_road(racing_draft *draft)
{
    for (int i = 0; i < draft->course->count; i++)
        draft->footing[i] = draft->samples[i].point.y;
    build_bridges(draft);
    narrow(draft, half_width_beside_others, apron_beside_others);
}
