/* A CPU racer on foot goes to where the line starts; the kit's brain does the rest. */
#include "racer.h"

static const float STAND_OFF = 0.45f; /* m from the rock, at the feet */
static const float LINED_UP = 0.5f;   /* m to the side, within which it walks straight in */
static const float ARRIVED = 0.1f;    /* m */
static const float SPRINT_BEYOND = 3, STROLL_WITHIN = 0.7f; /* m */
static const float AROUND_LEDGES =
    1.2f; /* m out from a ledge that is low enough to be in the way */

/* The compass direction, as keys give it, that heads along `way`. */
static rp_stick keys_towards(rp_vec3 way)
{
    static const float DIAGONAL = 0.414f; /* the tangent of half an eighth of a turn */
    float x = fabsf(way.x) < fabsf(way.z) * DIAGONAL ? 0 : way.x > 0 ? 1 : -1;
    float z = fabsf(way.z) < fabsf(way.x) * DIAGONAL ? 0 : way.z > 0 ? 1 : -1;
    return rp_stick_from_ground(rp_v3(x, 0, z));
}

/* The z at which someone on the ground can walk along the face without meeting it. */
static float open_ground(const rp_wall *wall)
{
    float z = AROUND_LEDGES;
    for (int i = 0; i < wall->ledge_count; i++)
        if (wall->ledges[i].top - RP_LEDGE_THICKNESS < RP_WALKER_HEIGHT)
            z = rp_max(z, wall->ledges[i].front + AROUND_LEDGES);
    return z;
}

static rp_vec3 way_to_line(const climb_world *world, rp_vec3 soles)
{
    const rp_wall *wall = world->wall;
    int entry = rp_wall_route_entry(world->route, soles);
    if (entry == RP_NO_HOLD)
        return rp_v3(0, 0, 1); /* off whatever it stands on */

    float x = wall->holds[entry].grip.x;
    if (entry != wall->line[0] || fabsf(x - soles.x) < LINED_UP) {
        float inwards = rp_wall_depth(wall, soles.x, soles.y) + STAND_OFF - soles.z;
        return rp_v3(x - soles.x, 0, rp_min(inwards, 0));
    }
    float out = open_ground(wall) - soles.z;
    return out > AROUND_LEDGES / 2 ? rp_v3(0, 0, 1) : rp_v3(x - soles.x, 0, out);
}

/* It gets the warning that a player gets, and takes a moment to notice it. */
static rp_climb_hazard hazard_to(const climb_state *race, const rp_match *match, rp_cpu cpu)
{
    static const float REACTIONS[RP_DIFFICULTY_COUNT] = {
        [RP_EASY] = 0.7f, [RP_NORMAL] = 0.5f, [RP_HARD] = 0.4f, [RP_EXPERT] = 0.3f}; /* seconds */
    if (match->setup->mode != CLIMB_MODE_ROCKFALL)
        return (rp_climb_hazard){0};
    const climb_world *world = match->world;
    rp_climb_hazard hazard = {.blow = CLIMB_ROCK_BLOW};
    climb_pass pass;
    if (climb_next_rock(race, world->wall, cpu.seat, REACTIONS[cpu.difficulty], &pass)) {
        hazard.point = pass.point;
        hazard.radius = CLIMB_HIT_RADIUS;
        hazard.seconds = pass.seconds;
    }
    return hazard;
}

climb_input climb_racer_think(const climb_state *race, const rp_match *match, rp_cpu cpu)
{
    const climb_world *world = match->world;
    const climb_racer *racer = &race->racers[cpu.seat];
    climb_input input = {0};
    if (climb_racer_is_done(racer))
        return input;
    rp_climb_hazard hazard = hazard_to(race, match, cpu);
    input.rock = rp_climber_think(cpu.brain, &racer->climber, &racer->walker, world->route, &hazard,
                                  cpu.difficulty, cpu.random);
    if (racer->climber.phase != RP_CLIMB_OFF)
        return input;

    if (racer->walker.phase == RP_WALK_HANG) {
        input.walk.jump = !racer->walker.memory.jump_held;
    } else if (racer->walker.phase == RP_WALK_GROUND) {
        rp_vec3 way = way_to_line(world, racer->walker.position);
        float distance = rp_length(way);
        if (distance > ARRIVED)
            input.walk.move = keys_towards(way);
        input.walk.sprint = distance > SPRINT_BEYOND;
        input.walk.stroll = distance > ARRIVED && distance < STROLL_WITHIN;
    }
    return input;
}
