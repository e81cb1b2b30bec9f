/* Reading a wall. A climber who can match on every hold is a single point on a graph: from each
 * hold, each hand and each aim offers one other. Costs spread down that graph from the summit. */
#include "kits/climb/route.h"

#include <stdlib.h>

enum { LINKS_PER_HOLD = 2 * RP_AIM_IN };

/* Off the line a move costs more than any shortcut saves. */
enum { LINE_COST = 1, DETOUR_COST = 4, LOOSE_COST = 2 };

static const float SAME_FLOOR = 0.3f; /* m */

rp_stick rp_aim_stick(rp_aim aim, rp_side side)
{
    static const rp_vec2 OUT_AND_UP[] = {
        [RP_AIM_UP] = {0, 1},        [RP_AIM_UP_OUT] = {1, 1},    [RP_AIM_UP_IN] = {-1, 1},
        [RP_AIM_OUT] = {1, 0},       [RP_AIM_DOWN_OUT] = {1, -1}, [RP_AIM_DOWN] = {0, -1},
        [RP_AIM_DOWN_IN] = {-1, -1}, [RP_AIM_IN] = {-1, 0},
    };
    return rp_stick_from((rp_vec2){OUT_AND_UP[aim].x * rp_side_sign(side), OUT_AND_UP[aim].y});
}

int rp_route_cost_via(const rp_wall_route *route, int from, int to)
{
    const rp_hold *hold = &route->wall->holds[to];
    int next = route->next[from];
    bool is_next = next == to || (next != RP_NO_HOLD && hold->kind == RP_HOLD_EDGE &&
                                  route->wall->holds[next].grip.y == hold->grip.y);
    int link = is_next ? LINE_COST : DETOUR_COST + (hold->loose >= 0 ? LOOSE_COST : 0);
    return rp_min_int(route->costs[to] + link, RP_NO_WAY);
}

/* The holds that one can go to from a hold; none if the body cannot hang from it alone. */
typedef struct links {
    int count;
    int to[LINKS_PER_HOLD];
} links;

static links find_links(const rp_wall_route *route, int from)
{
    const rp_hold *hold = &route->wall->holds[from];
    links found = {0};
    rp_climber climber = {.phase = RP_CLIMB_HOLDING};
    if (hold->kind == RP_HOLD_CHIP ||
        !rp_can_match(route->wall, hold, hold->grip.x, &climber.stance))
        return found;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_vec3 grip = rp_grip_on(hold, side, rp_beside(hold->grip, side, RP_HAND_WIDTH / 2).x);
        climber.hands[side] = (rp_limb){.phase = RP_LIMB_ON, .hold = from, .grip = grip};
    }
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        for (rp_aim aim = RP_AIM_NONE; aim < RP_AIM_IN; aim++) {
            rp_climber_input input = {.aim = rp_aim_stick(aim, side)};
            int to = rp_reach_target(&climber, route->wall, side, &input).hold;
            if (to != RP_NO_HOLD)
                found.to[found.count++] = to;
        }
    }
    return found;
}

/* The lips of a ledge on the line lead to the jug above it, and the summit's to the finish. */
static int cost_from(const rp_wall_route *route, int from, const links *out, const int *restarts)
{
    const rp_hold *hold = &route->wall->holds[from];
    if (hold->kind == RP_HOLD_EDGE && route->mantles[hold->ledge] && out->count > 0) {
        int restart = restarts[hold->ledge];
        return restart == RP_NO_HOLD ? 0 : rp_min_int(route->costs[restart] + LINE_COST, RP_NO_WAY);
    }
    int least = RP_NO_WAY;
    for (int i = 0; i < out->count; i++)
        least = rp_min_int(least, rp_route_cost_via(route, from, out->to[i]));
    return least;
}

static void spread_costs(const rp_wall_route *route, int *costs, const int *restarts)
{
    const rp_wall *wall = route->wall;
    links *graph = rp_alloc(wall->hold_count, sizeof *graph);
    for (int i = 0; i < wall->hold_count; i++)
        graph[i] = find_links(route, i);
    /* Most links lead upwards, so a few passes from the top settle them all. */
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = wall->hold_count - 1; i >= 0; i--) {
            int cost = cost_from(route, i, &graph[i], restarts);
            changed |= cost < costs[i];
            costs[i] = cost;
        }
    }
    free(graph);
}

const rp_wall_route *rp_wall_route_build(const rp_wall *wall, rp_arena *arena)
{
    rp_wall_route *route = rp_arena_alloc(arena, 1, sizeof *route);
    int *costs = rp_arena_alloc(arena, wall->hold_count, sizeof *costs);
    int *next = rp_arena_alloc(arena, wall->hold_count, sizeof *next);
    *route = (rp_wall_route){.wall = wall, .costs = costs, .next = next};
    for (int i = 0; i < wall->hold_count; i++) {
        costs[i] = RP_NO_WAY;
        next[i] = RP_NO_HOLD;
    }
    int restarts[RP_MAX_LEDGES + 1] = {0};
    for (int i = 0; i < wall->line_count; i++) {
        const rp_hold *hold = &wall->holds[wall->line[i]];
        next[wall->line[i]] = i + 1 < wall->line_count ? wall->line[i + 1] : RP_NO_HOLD;
        if (hold->kind == RP_HOLD_EDGE) {
            route->mantles[hold->ledge] = true;
            restarts[hold->ledge] = next[wall->line[i]];
        }
    }
    spread_costs(route, costs, restarts);
    return route;
}

int rp_wall_route_entry(const rp_wall_route *route, rp_vec3 soles)
{
    const rp_wall *wall = route->wall;
    if (soles.y < SAME_FLOOR)
        return wall->line[0];
    for (int i = 0; i + 1 < wall->line_count; i++) {
        const rp_hold *hold = &wall->holds[wall->line[i]];
        if (hold->kind != RP_HOLD_EDGE)
            continue;
        const rp_ledge *ledge = &wall->ledges[hold->ledge];
        if (fabsf(soles.y - ledge->top) < SAME_FLOOR && soles.x > ledge->left - SAME_FLOOR &&
            soles.x < ledge->right + SAME_FLOOR)
            return wall->line[i + 1];
    }
    return RP_NO_HOLD;
}

static bool is_in_reach(const rp_wall_route *route, const rp_climber *climber, int hold)
{
    rp_climber_input input = {.picked = hold + 1};
    return rp_reach_target(climber, route->wall, RP_LEFT, &input).hold == hold ||
           rp_reach_target(climber, route->wall, RP_RIGHT, &input).hold == hold;
}

int rp_wall_route_next_hold(const rp_wall_route *route, const rp_climber *climber)
{
    const rp_wall *wall = route->wall;
    int lead = climber->hands[RP_LEFT].hold, other = climber->hands[RP_RIGHT].hold;
    if (lead == RP_NO_HOLD || (other != RP_NO_HOLD && route->costs[other] < route->costs[lead]))
        lead = other;
    if (lead == RP_NO_HOLD)
        return RP_NO_HOLD;

    int best = RP_NO_HOLD, least = RP_NO_WAY;
    float y = wall->holds[lead].grip.y;
    int end = rp_wall_first_hold_from(wall, y + RP_SPAN);
    for (int i = rp_wall_first_hold_from(wall, y - RP_SPAN); i < end; i++) {
        int cost = rp_route_cost_via(route, lead, i);
        if (route->costs[i] < route->costs[lead] && cost < least &&
            is_in_reach(route, climber, i)) {
            best = i;
            least = cost;
        }
    }
    return best == RP_NO_HOLD && is_in_reach(route, climber, lead) ? lead : best;
}
