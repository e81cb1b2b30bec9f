/* Who is on which side, and how each side stands. */
#include "parts.h"

enum { DEFENDER_HEALTH = 100, ASSAULT_SECONDS = 15 * 60, VERSUS_SECONDS = 3 * 60 };

const rp_drill platoon_drill = {.spacing = 2.2f, .run_beyond = 6};

platoon_side platoon_side_of(const platoon_world *world, int soldier)
{
    return soldier < world->layout->counts[PLATOON_BLUE] ? PLATOON_BLUE : PLATOON_RED;
}

platoon_side platoon_side_of_seat(const platoon_world *world, int seat)
{
    return world->mode == PLATOON_VERSUS && seat % 2 == 1 ? PLATOON_RED : PLATOON_BLUE;
}

int platoon_number_of(const platoon_world *world, int soldier)
{
    int blues = world->layout->counts[PLATOON_BLUE];
    return soldier < blues ? soldier : soldier - blues;
}

int platoon_full_health(const platoon_world *world, platoon_side side)
{
    return world->mode == PLATOON_ASSAULT && side == PLATOON_RED ? DEFENDER_HEALTH
                                                                 : PLATOON_MOST_HEALTH;
}

int platoon_time_limit(const platoon_world *world)
{
    return world->mode == PLATOON_VERSUS ? VERSUS_SECONDS : ASSAULT_SECONDS;
}

rp_units platoon_squad(platoon_battle battle, platoon_side side)
{
    rp_units squad = {0};
    for (int i = 0; i < battle.state->thing_count; i++)
        if (platoon_is_standing(battle.state, i) && platoon_side_of(battle.world, i) == side)
            squad.things[squad.count++] = i;
    return squad;
}

rp_units platoon_charges(platoon_battle battle, int seat)
{
    rp_units charges = {0};
    for (int i = 0; i < battle.state->thing_count; i++)
        if (platoon_is_standing(battle.state, i) && battle.state->soldiers[i].commander == seat)
            charges.things[charges.count++] = i;
    return charges;
}

int platoon_health_of(platoon_battle battle, platoon_side side)
{
    int health = 0;
    for (int i = 0; i < battle.state->soldier_count; i++)
        if (platoon_side_of(battle.world, i) == side)
            health += battle.state->soldiers[i].health;
    return health;
}

rp_vec3 platoon_middle_of(const platoon_state *state, const rp_units *units)
{
    rp_vec3 middle = {0};
    for (int i = 0; i < units->count; i++)
        middle = rp_lerp(middle, platoon_position(state, units->things[i]), 1.0f / (i + 1));
    return middle;
}

int platoon_nearest(const platoon_state *state, const rp_units *units, rp_vec3 point)
{
    int nearest = RP_NO_THING;
    float least = INFINITY;
    for (int i = 0; i < units->count; i++) {
        float range = rp_distance(platoon_position(state, units->things[i]), point);
        if (range < least) {
            least = range;
            nearest = units->things[i];
        }
    }
    return nearest;
}
