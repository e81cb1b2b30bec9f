/* Which spots are worth having, who gets them, and whom they shield. A soldier holds a spot for as
 * long as its order is to stay there, so any other order frees it. */
#include "parts.h"

/* Metres. */
static const float COVERED_WITHIN = 0.8f, BESIDE_A_POST = 1.2f;
static const float OVER_THE_TOP = 0.25f; /* of its piece, to which a soldier in cover rises */
static const float OWN_WAY_SHARE = 0.3f; /* what a soldier's way counts, beside the pointer's */

bool platoon_spot_shields(const platoon_spot *spot, rp_vec3 from)
{
    return rp_dot(rp_sub(from, spot->piece), spot->forward) > 0;
}

/* The spots of a piece stand together in the layout. */
static bool has_better_side(const platoon_layout *layout, const platoon_spot *spot, rp_vec3 to_foe)
{
    float facing = rp_dot(spot->forward, to_foe);
    for (int way = -1; way <= 1; way += 2)
        for (ptrdiff_t i = spot - layout->spots;
             i >= 0 && i < layout->spot_count &&
             rp_distance(layout->spots[i].piece, spot->piece) == 0;
             i += way)
            if (rp_dot(layout->spots[i].forward, to_foe) > facing)
                return true;
    return false;
}

bool platoon_spot_serves(platoon_battle battle, const platoon_spot *spot, const rp_units *foes)
{
    int foe = platoon_nearest(battle.state, foes, spot->piece);
    if (foe == RP_NO_THING)
        return false;
    rp_vec3 there = platoon_position(battle.state, foe);
    return platoon_spot_shields(spot, there) &&
           !has_better_side(battle.world->layout, spot, rp_sub(there, spot->piece));
}

int platoon_spot_beside(platoon_battle battle, rp_vec3 post, const rp_units *foes)
{
    const platoon_layout *layout = battle.world->layout;
    int nearest = PLATOON_NO_SPOT;
    float least = BESIDE_A_POST;
    for (int i = 0; i < layout->spot_count; i++) {
        float range = rp_distance(layout->spots[i].position, post);
        if (range < least && platoon_spot_serves(battle, &layout->spots[i], foes)) {
            least = range;
            nearest = i;
        }
    }
    return nearest;
}

rp_vec3 platoon_eye_over(const platoon_world *world, const platoon_spot *spot)
{
    float usual = rp_ai_species(world->ai, world->species)->senses.eye_height;
    return rp_v3(spot->position.x, rp_max(usual, spot->height + OVER_THE_TOP), spot->position.z);
}

bool platoon_is_in_cover(platoon_battle battle, int soldier)
{
    int spot = battle.state->soldiers[soldier].spot;
    return spot != PLATOON_NO_SPOT &&
           rp_distance(battle.world->layout->spots[spot].position,
                       platoon_position(battle.state, soldier)) <= COVERED_WITHIN;
}

bool platoon_is_covered(platoon_battle battle, int soldier, rp_vec3 from)
{
    return platoon_is_in_cover(battle, soldier) &&
           platoon_spot_shields(&battle.world->layout->spots[battle.state->soldiers[soldier].spot],
                                from);
}

/* Those that serve, and that nobody else holds or has queued for. */
static void find_free_spots(platoon_battle battle, const rp_units *takers, bool *is_free)
{
    const platoon_layout *layout = battle.world->layout;
    rp_units foes =
        platoon_squad(battle, platoon_other(platoon_side_of(battle.world, takers->things[0])));
    for (int i = 0; i < layout->spot_count; i++)
        is_free[i] = platoon_spot_serves(battle, &layout->spots[i], &foes);
    for (int other = 0; other < battle.state->thing_count; other++) {
        const rp_thing *thing = &battle.state->things[other];
        if (rp_units_have(takers, other))
            continue;
        if (battle.state->soldiers[other].spot != PLATOON_NO_SPOT)
            is_free[battle.state->soldiers[other].spot] = false;
        for (const rp_duty *duty = thing->queue; duty < thing->queue + thing->queue_count; duty++) {
            int spot = platoon_spot_at(layout, duty->point);
            if (duty->kind == RP_ORDER_STAY && spot != PLATOON_NO_SPOT)
                is_free[spot] = false;
        }
    }
}

/* For a queued order, that is where the orders before it lead. */
static rp_vec3 setting_out_from(const rp_thing *thing, bool is_queued)
{
    for (int i = thing->queue_count - 1; is_queued && i >= 0; i--)
        if (thing->queue[i].has_point)
            return thing->queue[i].point;
    return is_queued && thing->duty.has_point ? thing->duty.point : thing->body.position;
}

static float cost_of(const platoon_spot *spot, const rp_thing *thing, const rp_order *order)
{
    float way = rp_distance(spot->position, setting_out_from(thing, order->is_queued));
    return order->has_point
               ? rp_distance(spot->position, rp_flat(order->point)) + OWN_WAY_SHARE * way
               : way;
}

/* The cheapest pair goes first, so that nobody is turned out of the spot where it stands. */
void platoon_plan_cover(platoon_battle battle, const rp_order *order, int *spots)
{
    const platoon_layout *layout = battle.world->layout;
    const rp_units *units = &order->units;
    if (units->count == 0)
        return;
    bool is_free[PLATOON_MOST_SPOTS];
    find_free_spots(battle, units, is_free);
    for (int i = 0; i < units->count; i++)
        spots[i] = PLATOON_NO_SPOT;
    for (int given = 0; given < units->count; given++) {
        int taker = 0, best = PLATOON_NO_SPOT;
        float least = INFINITY;
        for (int i = 0; i < units->count; i++)
            for (int spot = 0; spots[i] == PLATOON_NO_SPOT && spot < layout->spot_count; spot++) {
                const rp_thing *thing = &battle.state->things[units->things[i]];
                float cost = is_free[spot] ? cost_of(&layout->spots[spot], thing, order) : INFINITY;
                if (cost < least) {
                    least = cost;
                    taker = i;
                    best = spot;
                }
            }
        if (best == PLATOON_NO_SPOT)
            return;
        spots[taker] = best;
        is_free[best] = false;
    }
}
