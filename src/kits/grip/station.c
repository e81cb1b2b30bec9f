#include "kits/grip/station.h"

#include "kits/grip/body.h"

enum { BRANCHES_PER_LIMB = 4, JUMPS_PER_HAND = 1, MOST_STRIDES = 14 };

static const float FITS = 0.008f; /* m: less than the rules allow, to leave a margin */
static const float LEAST_SUPPORT = 0.53f, LEAST_STAMINA = 0.12f;
static const float PAUSE = 0.3f; /* s between two moves, with the body's own lag */
static const float JUMP_SECONDS = 0.6f, JUMP_STAMINA = 0.1f;

/* Costs, in moves. Effort is 1 / support, and is free up to a point. */
static const float EASY_EFFORT = 0.55f, PER_EFFORT = 2.5f, PER_STAMINA = 8;
static const float EASY_ROOM = 0.08f, PER_CONTORTION = 6; /* m before limbs tangle */
static const float PER_FREE_HAND = 4, PER_FREE_FOOT = 2, JUMP_COST = 30;

/* Metres: of a first hold, and of the place to stand for it. */
static const float LOWEST_START = 1.1f, HIGHEST_START = 2.6f, START_OFF = 0.44f;

static const float LOW_ROCK = 0.8f; /* of its summit: the lowest start on one that is lower still */

bool rp_station_below(const rp_stations *graph, const rp_grip_spot *spot, rp_station *start)
{
    const float level = 0.95f; /* a spot that faces further up has no side to stand on */
    float height = spot->point.y / graph->scale;
    float lowest = rp_min(LOWEST_START, LOW_ROCK * graph->boulder->summit / graph->scale);
    if (height < lowest || height > HIGHEST_START || spot->facing.y > level)
        return false;
    rp_vec3 back = rp_unit(rp_flat(spot->facing));
    rp_vec3 soles = rp_add_scaled(rp_flat(spot->point), back, START_OFF * graph->scale);
    float guide = spot->guide + spot->effort * (spot->point.y - LOWEST_START);
    float feet = guide + spot->effort * LOWEST_START;
    *start = (rp_station){.holds = {RP_NOTHING, RP_NOTHING, RP_NOTHING, RP_NOTHING},
                          .guides = {guide, guide, feet, feet},
                          .parent = RP_NOTHING,
                          .poise = rp_poise_standing(soles, rp_yaw_of(back) + RP_PI, graph->scale),
                          .stamina = 1};
    return true;
}

bool rp_station_find_room(const rp_stations *graph, rp_station *start)
{
    const float stride = 0.08f;
    for (int i = 0; i < MOST_STRIDES; i++) {
        if (rp_is_standable(graph->boulder, rp_flat(start->poise.middle), graph->scale))
            return true;
        start->poise.middle = rp_add_scaled(start->poise.middle, start->poise.back, stride);
    }
    return false;
}

static rp_grips grips_of(rp_stations *graph, const rp_station *station)
{
    const rp_spots *spots = graph->boulder->spots;
    rp_grips grips = {0};
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++) {
        int index = station->holds[limb];
        if (index == RP_NOTHING)
            continue;
        rp_purchase *purchase = &graph->purchases[index];
        if (index < spots->count && purchase->feel.area == 0)
            rp_purchase_near(graph->boulder, rp_place_point(spots->items[index].place), purchase);
        grips.of[limb] = purchase;
    }
    return grips;
}

/* Gives a start its feet, which depend on the first hold. */
static void plant_feet(rp_stations *graph, rp_station *station, rp_limb_id hand, int spot)
{
    if (station->parent != RP_NOTHING)
        return;
    rp_feet_for(graph->boulder, rp_flat(station->poise.middle), graph->scale, hand,
                graph->boulder->spots->items[spot].point, &graph->purchases[graph->purchase_count]);
    station->holds[RP_LEFT_FOOT] = graph->purchase_count++;
    station->holds[RP_RIGHT_FOOT] = graph->purchase_count++;
}

static void set_move(const rp_stations *graph, rp_station *next, rp_move_kind kind, rp_limb_id limb,
                     int index)
{
    next->holds[limb] = index;
    next->step = (rp_ascent_step){.move = {.kind = kind, .limb = limb}};
    if (index == RP_NOTHING)
        return;
    const rp_grip_spot *spot = &graph->boulder->spots->items[index];
    next->step.move.aim = spot->place;
    next->guides[limb] = spot->guide;
    next->heights[limb] = spot->point.y;
}

/* Works out a station from its holds. False if a body cannot take it up. */
static bool take_up(const rp_boulder *boulder, rp_station *next, const rp_grips *grips)
{
    next->poise = rp_poise_for(boulder, grips, &next->poise, (rp_vec2){0, 0});
    if (rp_poise_shortfall(boulder, grips, &next->poise) > FITS)
        return false;
    float tangle = rp_poise_tangle(boulder, grips, &next->poise), tilt = next->poise.right.y;
    if (tangle > 0)
        return false;
    rp_burden burden = rp_burden_of(grips, &next->poise, rp_boulder_up(boulder));
    next->step.support = burden.limbs[next->step.move.limb].value;
    next->step.total = next->step.meanwhile = burden.total;
    next->step.steepness = -next->poise.back.y;
    next->cost += 1 + PER_CONTORTION * (rp_max(tangle + EASY_ROOM, 0) + tilt * tilt);
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++)
        if (!grips->of[limb])
            next->cost += rp_is_foot(limb) ? PER_FREE_FOOT : PER_FREE_HAND;
    return true;
}

/* False if the move is too much for the body. */
static bool pay(rp_station *next, float seconds)
{
    rp_ascent_step *step = &next->step;
    if (rp_min(step->meanwhile, step->total) < LEAST_SUPPORT)
        return false;
    step->stamina -= rp_min(rp_stamina_rate(step->meanwhile), 0) * seconds +
                     rp_min(rp_stamina_rate(step->total), 0) * PAUSE;
    next->stamina -= step->stamina;
    if (next->stamina < LEAST_STAMINA)
        return false;
    float effort =
        rp_max(1 / step->meanwhile - EASY_EFFORT, 0) + rp_max(1 / step->total - EASY_EFFORT, 0);
    next->cost += PER_EFFORT * effort * (1 + effort) + PER_STAMINA * step->stamina;
    if (step->total >= RP_RESTFUL)
        next->stamina = 1;
    return true;
}

/* Each of these three makes its move on a copy of the station. */
static bool place(rp_stations *graph, rp_station *next, rp_limb_id limb, int spot, float meanwhile)
{
    rp_vec3 leaves = next->holds[limb] == RP_NOTHING
                         ? rp_poise_joint(&next->poise, limb)
                         : graph->purchases[next->holds[limb]].feel.point;
    plant_feet(graph, next, limb, spot);
    set_move(graph, next, RP_MOVE_PLACE, limb, spot);
    rp_grips grips = grips_of(graph, next);
    if (!take_up(graph->boulder, next, &grips))
        return false;
    next->step.meanwhile = rp_min(
        meanwhile, rp_burden_without(&grips, &next->poise, rp_boulder_up(graph->boulder), limb));
    return pay(next, rp_move_seconds(rp_distance(leaves, grips.of[limb]->feel.point)) + PAUSE / 2);
}

static bool lift(rp_stations *graph, rp_station *next, rp_limb_id foot)
{
    set_move(graph, next, RP_MOVE_LIFT, foot, RP_NOTHING);
    rp_grips grips = grips_of(graph, next);
    return take_up(graph->boulder, next, &grips) && pay(next, PAUSE);
}

static bool jump(rp_stations *graph, rp_station *next, rp_limb_id hand, int spot)
{
    plant_feet(graph, next, hand, spot);
    rp_grips before = grips_of(graph, next);
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++)
        next->holds[limb] = RP_NOTHING;
    set_move(graph, next, RP_MOVE_JUMP, hand, spot);
    rp_grips grips = grips_of(graph, next);
    next->step.stamina = JUMP_STAMINA;
    next->cost += JUMP_COST;
    return rp_forecast_from(graph->boulder, &before, &next->poise, hand, grips.of[hand]).reach ==
               RP_REACH_BY_JUMP &&
           take_up(graph->boulder, next, &grips) && pay(next, JUMP_SECONDS);
}

static int branch_limb(rp_stations *graph, const rp_station *from, const rp_choosing *choosing,
                       rp_limb_id limb, rp_station *branches)
{
    const rp_grips *grips = choosing->grips;
    int chosen[RP_MAX_CHOICES], count = 0;
    int jumps = rp_is_foot(limb) ? 0 : rp_choose_jumps(choosing, limb, chosen);
    for (int i = 0; i < rp_min_int(jumps, JUMPS_PER_HAND); i++) {
        branches[count] = *from;
        count += jump(graph, &branches[count], limb, chosen[i]);
    }
    float meanwhile =
        from->parent == RP_NOTHING
            ? INFINITY
            : rp_burden_without(grips, &from->poise, rp_boulder_up(graph->boulder), limb);
    bool is_last_hand = !rp_is_foot(limb) && grips->of[limb] && !grips->of[rp_twin_of(limb)];
    if (meanwhile < LEAST_SUPPORT || is_last_hand)
        return count;
    int spots = rp_choose_spots(choosing, limb, chosen), most = count + BRANCHES_PER_LIMB;
    for (int i = 0; i < spots && count < most; i++) {
        branches[count] = *from;
        count += place(graph, &branches[count], limb, chosen[i], meanwhile);
    }
    if (rp_is_foot(limb) && grips->of[limb]) {
        branches[count] = *from;
        count += lift(graph, &branches[count], limb);
    }
    return count;
}

int rp_station_branch(rp_stations *graph, const rp_station *from, uint32_t whim,
                      rp_station branches[RP_MAX_BRANCHES])
{
    const rp_spots *spots = graph->boulder->spots;
    /* Now, since growing them later would move them from under the grips. */
    graph->purchase_count = rp_max_int(graph->purchase_count, spots->count);
    graph->purchases = rp_grow(graph->purchases, &graph->purchase_capacity,
                               graph->purchase_count + 4 * (RP_MAX_CHOICES + JUMPS_PER_HAND),
                               sizeof *graph->purchases);
    rp_grips grips = grips_of(graph, from);
    int near[RP_MAX_NEAR_SPOTS], count = 0;
    int near_count = rp_spots_near(spots, from->poise.middle, RP_CHOICE_RANGE * graph->scale, near);
    rp_choosing choosing = {spots, near, near_count, &grips, &from->poise, whim};
    rp_limb_id end = from->parent == RP_NOTHING ? RP_LEFT_FOOT : RP_LIMB_COUNT;
    for (rp_limb_id limb = 0; limb < end; limb++)
        count += branch_limb(graph, from, &choosing, limb, &branches[count]);
    return count;
}

bool rp_station_tops_out(rp_stations *graph, const rp_station *station)
{
    const float near_enough = 0.3f; /* m of a foot below the summit */
    const float sag = 0.04f;        /* m by which a real body may fall short of its poise */
    const rp_boulder *boulder = graph->boulder;
    rp_grips grips = grips_of(graph, station);
    const rp_vec3 *high[RP_LIMB_COUNT] = {0};
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++)
        if (grips.of[limb] &&
            grips.of[limb]->feel.point.y >= boulder->summit - (rp_is_foot(limb) ? near_enough : 0))
            high[limb] = &grips.of[limb]->feel.point;
    if (!boulder->has_standing_top)
        return high[RP_LEFT_HAND] && high[RP_RIGHT_HAND];
    rp_poise sagged = station->poise;
    sagged.middle = rp_add_scaled(sagged.middle, rp_sub(sagged.back, RP_UP), sag);
    rp_vec3 soles;
    return rp_poise_can_stand(boulder, &high[RP_LEFT_FOOT], &sagged, &soles) &&
           rp_poise_can_stand(boulder, &high[RP_LEFT_FOOT], &station->poise, &soles) &&
           soles.y >= boulder->summit;
}
