/* Steering, jumping, and choosing when a jump becomes something else. */
#include "kits/walk/ledge.h"

typedef struct gait {
    float speed;          /* m/s */
    float turn_rate;      /* rad/s */
    float reach, highest; /* m ahead and up, within which a jump finds an obstacle */
} gait;

static const gait STROLL = {1.6f, 600 * RP_DEGREE, 0.7f, 1.9f};
static const gait RUN = {3.6f, 600 * RP_DEGREE, 0.7f, 1.9f};
static const gait SPRINT = {6.2f, 320 * RP_DEGREE, 1.6f, 2.2f};

static const float ACCELERATION = 16, BRAKING = 20, AIR_STEERING = 5; /* m/s² */
static const float AIR_TURN_RATE = 240 * RP_DEGREE;                   /* rad/s */
static const float SHARP_TURN = 50 * RP_DEGREE, SHARP_TURN_SPEED = 0.6f;
static const float REVERSAL = 168 * RP_DEGREE; /* beyond this, it turns the way it last did */
static const float STEP_SPEED = 3.5f;          /* m/s at which the body follows a step */

static const float JUMP_GRACE = 0.12f, JUMP_BUFFER = 0.15f; /* seconds */
static const float WEDGED_AFTER = 0.3f; /* seconds without sinking, after which it may jump out */
static const float SINKING = 0.1f;      /* m/s */

/* In the air, in m: a top is climbed at once, or with jump held, or else is caught. */
static const float AIR_REACH = 0.5f, CLIMB_BELOW = 1.5f, HELD_CLIMB_BELOW = 2.1f;
static const float CATCH_BELOW = 2.35f;

rp_walker rp_walker_make(rp_vec3 position, rp_vec3 velocity, float yaw)
{
    rp_walker walker = {.position = position,
                        .velocity = walk_limited(velocity, WALK_MAX_SPEED),
                        .yaw = rp_wrap_angle(yaw),
                        /* A button that is down already was pressed for something else. */
                        .memory = {.jump_held = true, .emerging = true}};
    rp_walk_take_off(&walker);
    return walker;
}

/* Returns the angle that was to go. */
static float turn_towards(rp_walker *walker, rp_vec3 way, float rate)
{
    if (rp_length(way) == 0)
        return 0;
    float turn = rp_wrap_angle(rp_yaw_of(way) - walker->yaw), most = rate * RP_TICK;
    int8_t *side = &walker->memory.turn_side;
    if (fabsf(turn) > REVERSAL && turn * *side < 0)
        turn += 2 * RP_PI * *side;
    if (fabsf(turn) > most)
        *side = turn > 0 ? 1 : -1;
    walker->yaw = rp_wrap_angle(walker->yaw + rp_clamp(turn, -most, most));
    return fabsf(turn);
}

static void steer_on_ground(rp_walker *walker, rp_vec3 tilt, const gait *pace)
{
    bool sharp = turn_towards(walker, tilt, pace->turn_rate) > SHARP_TURN;
    rp_vec3 velocity = rp_flat(walker->velocity);
    rp_vec3 wanted = rp_scale(tilt, pace->speed * (sharp ? SHARP_TURN_SPEED : 1));
    rp_vec3 change = rp_sub(wanted, velocity);
    float most = (rp_dot(change, velocity) < 0 ? BRAKING : ACCELERATION) * RP_TICK;
    walker->velocity =
        rp_length(change) <= most ? wanted : rp_add_scaled(velocity, rp_unit(change), most);
}

static void steer_in_air(rp_walker *walker, rp_vec3 tilt)
{
    turn_towards(walker, tilt, AIR_TURN_RATE);
    if (walker->memory.sliding) /* or leaning on a steep face would hold it there */
        return;
    rp_vec3 level = rp_flat(walker->velocity);
    float most = rp_max(walker->memory.kept_speed, rp_length(level));
    level = rp_add_scaled(level, tilt, AIR_STEERING * RP_TICK);
    if (rp_length(level) > most)
        level = rp_scale(rp_unit(level), most);
    walker->velocity = rp_raised(level, walker->velocity.y);
}

static void jump(rp_walker *walker, rp_walk_news *news)
{
    walker->velocity.y = WALK_JUMP_SPEED;
    walker->memory.jump_wish = walker->memory.grace = 0;
    rp_walk_take_off(walker);
    news->jumped = true;
}

static bool try_ledge_from_air(rp_walker *walker, const rp_physics *physics,
                               const rp_walk_input *input, rp_walk_news *news)
{
    rp_vec3 way = rp_unit(rp_stick_ground(input->move));
    walk_ledge ledge;
    if (rp_length(way) == 0 || input->drop || walker->memory.no_grab > 0 ||
        !rp_walk_find_ledge(physics, walker->position, way, AIR_REACH, CATCH_BELOW, &ledge))
        return false;
    float height = ledge.edge.y - walker->position.y;
    if (height < (input->jump ? HELD_CLIMB_BELOW : CLIMB_BELOW) &&
        rp_walk_try_climb_up(walker, physics, &ledge))
        return true;
    news->caught_ledge = height >= CLIMB_BELOW && rp_walk_try_hang(walker, physics, &ledge);
    return news->caught_ledge;
}

static void fly(rp_walker *walker, const rp_physics *physics, const rp_walk_input *input,
                rp_walk_news *news)
{
    rp_walker_memory *memory = &walker->memory;
    if (memory->jump_wish > 0 && (memory->grace > 0 || memory->stuck >= WEDGED_AFTER))
        jump(walker, news);
    if (try_ledge_from_air(walker, physics, input, news))
        return;
    steer_in_air(walker, rp_stick_ground(input->move));
    float height = walker->position.y, falling = -walker->velocity.y;
    if (rp_walk_fly_until_landing(walker, physics)) {
        news->landing_speed = rp_max(falling + memory->carry.y, 0);
        walker->phase = RP_WALK_GROUND;
        walker->velocity = rp_flat(rp_sub(walker->velocity, memory->carry));
    }
    bool wedged = fabsf(walker->position.y - height) < SINKING * RP_TICK;
    memory->stuck = wedged ? rp_min(memory->stuck + RP_TICK, WEDGED_AFTER) : 0;
}

static bool try_obstacle(rp_walker *walker, const rp_physics *physics, rp_vec3 tilt,
                         const gait *pace)
{
    rp_vec3 way = rp_length(tilt) > 0 ? rp_unit(tilt) : rp_heading(walker->yaw);
    const gait *search = rp_length(walker->velocity) > RUN.speed ? pace : &RUN;
    walk_ledge ledge;
    return rp_walk_find_ledge(physics, walker->position, way, search->reach, search->highest,
                              &ledge) &&
           (rp_walk_try_vault(walker, physics, &ledge) ||
            rp_walk_try_climb_up(walker, physics, &ledge));
}

static void walk(rp_walker *walker, const rp_physics *physics, const rp_walk_input *input,
                 rp_walk_news *news)
{
    const gait *pace = input->stroll ? &STROLL : input->sprint ? &SPRINT : &RUN;
    rp_vec3 tilt = rp_stick_ground(input->move);
    if (walker->memory.jump_wish == 0) {
        walker->memory.grace = JUMP_GRACE;
        steer_on_ground(walker, tilt, pace);
        if (!rp_walk_over_ground(walker, physics))
            rp_walk_take_off(walker);
    } else if (try_obstacle(walker, physics, tilt, pace)) {
        rp_walk_climb_up(walker);
    } else {
        jump(walker, news);
        fly(walker, physics, input, news);
    }
}

static void count_down(rp_walker_memory *memory, bool jump_held)
{
    bool pressed = jump_held && !memory->jump_held;
    memory->jump_held = jump_held;
    memory->jump_wish = pressed ? JUMP_BUFFER : rp_approach(memory->jump_wish, 0, RP_TICK);
    memory->grace = rp_approach(memory->grace, 0, RP_TICK);
    memory->no_grab = rp_approach(memory->no_grab, 0, RP_TICK);
}

rp_walk_news rp_walker_step(rp_walker *walker, const rp_physics *physics,
                            const rp_walk_input *input)
{
    rp_walk_news news = {0};
    rp_walker_memory *memory = &walker->memory;
    count_down(memory, input->jump);
    walker->position = walk_limited(walker->position, WALK_RANGE);
    walker->velocity = walk_limited(walker->velocity, WALK_MAX_SPEED);
    if (memory->emerging) {
        if (!rp_walk_emerge(walker, physics))
            return news;
        memory->emerging = false;
        memory->stuck = 0;
    }

    walker->position.y -= memory->step_lag;
    switch (walker->phase) {
    case RP_WALK_GROUND: walk(walker, physics, input, &news); break;
    case RP_WALK_AIR: fly(walker, physics, input, &news); break;
    case RP_WALK_HANG: rp_walk_hang(walker, physics, input, &news); break;
    case RP_WALK_CLIMB_UP: rp_walk_climb_up(walker); break;
    }
    memory->step_lag = rp_approach(memory->step_lag, 0, STEP_SPEED * RP_TICK);
    walker->position.y += memory->step_lag;
    return news;
}
