/* Stations wait in layers by height. A sweep goes up through the layers and tries the best few of
 * each, by cost so far and by the guide; and sweeps repeat until one gets to the top. A station
 * waits longer for every other that has been tried near it, so that a dead end is soon left. */
#include "kits/grip/search.h"

#include "kits/grip/lookup.h"
#include <stdlib.h>

enum { LEAST_TRIED = 2000 };                       /* it looks for an easier way until then */
enum { MOST_IN_VAIN = 20000, MOST_TRIED = 60000 }; /* since the last plan; and in all */
enum { MOST_PER_REGION = 120, MOST_PER_HANDS = 16 };
enum { LAYERS = 256, PER_LAYER = 12, PER_TOP_LAYER = 36, TOP_LAYERS = 6 }; /* tries in a sweep */
enum { MORE_STAMINA = 15 }; /* percent, that makes a station worth reaching again */

static const float LEAST_LAYER = 0.1f;                /* m of the limbs' mean height */
static const float REGION = 0.3f, START_GRID = 0.35f; /* m */

/* In moves. */
static const float PER_GUIDE = 1.2f; /* a metre of it, for each limb */
static const float PER_REGION_TRY = 0.35f, PER_HANDS_TRY = 0.8f;

struct rp_ascent_search {
    rp_stations graph;
    rp_station *stations;
    int count, capacity;
    rp_queue layers[LAYERS];
    float layer_height;
    int top_layer;       /* the highest that has had a station */
    rp_lookup seen;      /* the most stamina that each station has been tried with, in percent */
    rp_lookup tries;     /* by region, and by pair of hands */
    rp_lookup forbidden; /* moves */
    int tried;
    int highest, best, last; /* stations: the cheapest on top, and the end of the last plan */
    rp_ascent_step *steps;
    int step_capacity;
};

static uint64_t mixed(uint64_t key, int value)
{
    return (key ^ (uint32_t)value) * 0x9e3779b97f4a7c15 + (key >> 29);
}

static uint64_t hands_key(const rp_station *station)
{
    return mixed(mixed(1, station->holds[RP_LEFT_HAND]), station->holds[RP_RIGHT_HAND]);
}

static uint64_t place_key(rp_vec3 point, float size)
{
    return mixed(mixed(mixed(2, (int)floorf(point.x / size)), (int)floorf(point.y / size)),
                 (int)floorf(point.z / size));
}

/* A move that has failed is ruled out for the hands that it ends with, wherever the feet are. */
static int *forbidding(rp_ascent_search *search, const rp_station *after)
{
    rp_move move = after->step.move;
    uint64_t key = mixed(mixed(hands_key(after), move.kind), move.limb);
    return rp_lookup_at(&search->forbidden, mixed(key, after->holds[move.limb]));
}

static float priority_of(rp_ascent_search *search, const rp_station *station)
{
    float guide = 0;
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++)
        guide += station->guides[limb];
    int near = *rp_lookup_at(&search->tries, place_key(station->poise.middle, REGION));
    int alike =
        station->parent == RP_NOTHING ? 0 : *rp_lookup_at(&search->tries, hands_key(station));
    if (near >= MOST_PER_REGION || alike >= MOST_PER_HANDS)
        return INFINITY;
    return station->cost + PER_GUIDE * guide + PER_REGION_TRY * near + PER_HANDS_TRY * alike;
}

static int keep(rp_ascent_search *search, const rp_station *station)
{
    search->stations =
        rp_grow(search->stations, &search->capacity, search->count + 1, sizeof *station);
    search->stations[search->count] = *station;
    return search->count++;
}

static void queue(rp_ascent_search *search, int index, float priority)
{
    float height = 0;
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++)
        height += search->stations[index].heights[limb] / RP_LIMB_COUNT;
    int layer = rp_min_int((int)(height / search->layer_height), LAYERS - 1);
    search->top_layer = rp_max_int(search->top_layer, layer);
    if (priority < INFINITY)
        rp_queue_push(&search->layers[layer], priority, index);
}

static void offer(rp_ascent_search *search, const rp_station *station)
{
    float priority = priority_of(search, station);
    if (priority < INFINITY && !*forbidding(search, station))
        queue(search, keep(search, station), priority);
}

static void offer_starts(rp_ascent_search *search)
{
    const rp_spots *spots = search->graph.boulder->spots;
    rp_lookup best = {0}; /* by place: a station, plus one */
    int first = search->count;
    for (const rp_grip_spot *spot = spots->items; spot < spots->items + spots->count; spot++) {
        rp_station start;
        if (!rp_station_below(&search->graph, spot, &start))
            continue;
        int *taken = rp_lookup_at(&best, place_key(start.poise.middle, START_GRID));
        if (!*taken)
            *taken = 1 + keep(search, &start);
        else if (start.guides[0] < search->stations[*taken - 1].guides[0])
            search->stations[*taken - 1] = start;
    }
    for (int i = first; i < search->count; i++)
        queue(search, i, priority_of(search, &search->stations[i]));
    rp_lookup_free(&best);
}

rp_ascent_search *rp_ascent_search_create(const rp_boulder *boulder, float climber_height)
{
    rp_ascent_search *search = rp_alloc(1, sizeof *search);
    search->graph = (rp_stations){.boulder = boulder, .scale = climber_height / RP_STANDARD_HEIGHT};
    search->layer_height = rp_max(rp_stone_bounds(boulder->stone).high.y / LAYERS, LEAST_LAYER);
    search->highest = search->best = RP_NOTHING;
    offer_starts(search);
    return search;
}

static void forget(rp_ascent_search *search)
{
    for (int layer = 0; layer < LAYERS; layer++)
        rp_queue_free(&search->layers[layer]);
    rp_lookup_free(&search->seen);
    rp_lookup_free(&search->tries);
    search->count = search->top_layer = 0;
    search->highest = search->best = RP_NOTHING;
}

void rp_ascent_search_destroy(rp_ascent_search *search)
{
    forget(search);
    rp_lookup_free(&search->forbidden);
    free(search->graph.purchases);
    free(search->stations);
    free(search->steps);
    free(search);
}

static bool is_new(rp_ascent_search *search, rp_station *station)
{
    if (station->parent == RP_NOTHING)
        return rp_station_find_room(&search->graph, station);
    const int *feet = &station->holds[RP_LEFT_FOOT];
    int *most = rp_lookup_at(&search->seen, mixed(mixed(hands_key(station), feet[0]), feet[1]));
    int percent = (int)(100 * station->stamina);
    if (*most && percent < *most + MORE_STAMINA)
        return false;
    *most = percent;
    return true;
}

/* The best station of a layer that has not been tried; or RP_NOTHING. */
static int next_in(rp_ascent_search *search, int layer)
{
    const float stale = 0.01f;
    for (rp_queued next; rp_queue_pop(&search->layers[layer], &next);) {
        rp_station *station = &search->stations[next.item];
        if (search->best != RP_NOTHING && station->cost >= search->stations[search->best].cost)
            continue;
        float priority = priority_of(search, station);
        if (priority > next.priority + stale)
            queue(search, next.item, priority);
        else if (is_new(search, station))
            return next.item;
    }
    return RP_NOTHING;
}

/* Notes a way to the top. It ends with standing up, where that is needed and not ruled out. */
static bool finishes(rp_ascent_search *search, int index)
{
    rp_station next = search->stations[index];
    if (!rp_station_tops_out(&search->graph, &next))
        return false;
    if (search->graph.boulder->has_standing_top) {
        next.parent = index;
        next.step.move = (rp_move){.kind = RP_MOVE_STAND, .limb = next.step.move.limb};
        next.step.meanwhile = next.step.total;
        next.step.stamina = 0;
        if (*forbidding(search, &next))
            return false;
        index = keep(search, &next);
    }
    search->best = index;
    return true;
}

static void try_station(rp_ascent_search *search, int index)
{
    rp_station from = search->stations[index], branches[RP_MAX_BRANCHES];
    search->tried++;
    ++*rp_lookup_at(&search->tries, place_key(from.poise.middle, REGION));
    ++*rp_lookup_at(&search->tries, hands_key(&from));
    if (from.parent != RP_NOTHING &&
        (search->highest == RP_NOTHING ||
         from.poise.middle.y > search->stations[search->highest].poise.middle.y))
        search->highest = index;
    for (int i = rp_station_branch(&search->graph, &from, search->tried, branches); i-- > 0;) {
        branches[i].parent = index;
        offer(search, &branches[i]);
    }
}

static rp_plan plan_to(rp_ascent_search *search, int last, bool tops_out)
{
    rp_plan plan = {.tops_out = tops_out, .stances_tried = search->tried};
    search->last = last;
    if (last == RP_NOTHING)
        return plan;
    int first = last;
    for (; search->stations[first].parent != RP_NOTHING; first = search->stations[first].parent)
        plan.step_count++;
    plan.start = rp_flat(search->stations[first].poise.middle);
    plan.steps = search->steps =
        rp_grow(search->steps, &search->step_capacity, plan.step_count, sizeof *plan.steps);
    for (int i = plan.step_count; i-- > 0; last = search->stations[last].parent)
        plan.steps[i] = search->stations[last].step;
    return plan;
}

/* Where the last sweep ended gets more tries. */
static void sweep(rp_ascent_search *search, int first_layer)
{
    int stuck_at = search->best == RP_NOTHING ? search->top_layer : 0;
    for (int layer = first_layer; layer <= search->top_layer; layer++) {
        bool is_crux = stuck_at > 0 && layer <= stuck_at && layer > stuck_at - TOP_LAYERS;
        for (int left = is_crux ? PER_TOP_LAYER : PER_LAYER; left > 0; left--) {
            int index = next_in(search, layer);
            if (index == RP_NOTHING)
                break;
            if (!finishes(search, index))
                try_station(search, index);
        }
    }
}

rp_plan rp_ascent_search_run(rp_ascent_search *search)
{
    int most_tried = rp_min_int(search->tried + MOST_IN_VAIN, MOST_TRIED);
    if (search->top_layer > TOP_LAYERS) /* a failed step is first mended near by */
        sweep(search, search->top_layer - TOP_LAYERS);
    for (int before = -1; search->tried > before;) {
        before = search->tried;
        if (search->tried < (search->best == RP_NOTHING ? most_tried : LEAST_TRIED))
            sweep(search, 0);
    }
    bool tops_out = search->best != RP_NOTHING;
    return plan_to(search, tops_out ? search->best : search->highest, tops_out);
}

void rp_ascent_search_forbid(rp_ascent_search *search, int step)
{
    int count = 0;
    for (int at = search->last; at != RP_NOTHING; at = search->stations[at].parent)
        count++;
    rp_station *path = rp_alloc(count, sizeof *path);
    for (int at = search->last, i = count; at != RP_NOTHING; at = search->stations[at].parent)
        path[--i] = search->stations[at];
    *forbidding(search, &path[step + 1]) = 1;
    forget(search);
    for (int i = 0; i <= step; i++) {
        path[i].parent = i - 1;
        queue(search, keep(search, &path[i]), priority_of(search, &path[i]));
    }
    search->highest = step > 0 ? step : RP_NOTHING;
    offer_starts(search);
    free(path);
}
