/* The climb kit: its CPU brain takes a climber up a generated wall. */
#include <rumpus/climber_brain.h>
#include <stdio.h>

enum { SEED = 1, LONGEST_CLIMB = 60 /* s */ };
static const float STAND_OFF = 0.45f; /* m from the rock, to grab on */

int main(void)
{
    rp_arena arena = {0};
    rp_wall_desc desc = {SEED, .height = 10, .slab = 15, .holds = 1.4f, .jugs = 0.5f, .step = 1};
    const rp_wall *wall = rp_wall_build(&desc, &arena);
    const rp_wall_route *route = rp_wall_route_build(wall, &arena);

    /* The walker is the body, and the climber is its hold on the rock. */
    rp_vec3 foot = rp_add(rp_flat(wall->holds[wall->line[0]].base), rp_v3(0, 0, STAND_OFF));
    rp_walker walker = rp_walker_make(foot, rp_v3(0, 0, 0), 0);
    rp_climber climber;
    rp_climber_brain brain;
    rp_schema_reset(&rp_climber_schema, &climber);
    rp_schema_reset(&rp_climber_brain_schema, &brain);
    rp_random random = rp_random_seeded(SEED, 0);

    for (int tick = 1; tick <= LONGEST_CLIMB * RP_TICK_RATE; tick++) {
        rp_climber_input input = rp_climber_think(&brain, &climber, &walker, route,
                                                  &(rp_climb_hazard){0}, RP_HARD, &random);
        rp_climber_step(&climber, &walker, wall, &input);
        bool is_on_top = climber.phase == RP_CLIMB_OFF && walker.position.y > wall->height / 2;
        if (tick % (4 * RP_TICK_RATE) == 0 || is_on_top)
            printf("%4.1f s: %4.1f m up, with %3.0f stamina\n", tick * RP_TICK, walker.position.y,
                   climber.stamina);
        if (is_on_top)
            break;
    }
    rp_arena_free(&arena);
    return 0;
}
