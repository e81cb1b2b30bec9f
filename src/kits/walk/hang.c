/* Hanging from a ledge: settling, shimmying, rounding corners and leaving. */
#include "kits/walk/ledge.h"

static const float HANG_DROP = 2.05f;                   /* m from the top to the soles */
static const float HANG_OUT = RP_WALKER_RADIUS + 0.05f; /* m from the edge to the middle */
static const float HAND_SPREAD = 0.2f;                  /* m from the middle to a hand */
static const float SETTLE_SECONDS = 0.15f, CORNER_SECONDS = 0.3f, NO_GRAB_SECONDS = 0.4f;
static const float SHIMMY_SPEED = 1.1f, PUSH_OFF_SPEED = 3.5f; /* m/s */
static const float PUSH_OFF_JUMP = 0.8f;                       /* of a jump's speed */
static const float CLEAR_TILT = 0.4f; /* of the stick along a way, to be meant that way */

static rp_vec3 soles_under(rp_vec3 edge, rp_vec3 inwards)
{
    return rp_raised(rp_add_scaled(edge, inwards, -HANG_OUT), -HANG_DROP);
}

static bool can_hang(const rp_physics *physics, const walk_ledge *ledge)
{
    rp_vec3 soles = soles_under(ledge->edge, ledge->inwards);
    rp_hit ground;
    return rp_walk_has_room(physics, soles) &&
           !rp_physics_ray(physics, rp_raised(soles, HANG_DROP), soles, &ground);
}

static void move_hands(rp_walker *walker, const walk_ledge *ledge, float seconds)
{
    walker->memory.to = ledge->edge;
    walker->memory.wall_yaw = rp_yaw_of(ledge->inwards);
    walker->memory.duration = seconds;
}

bool rp_walk_try_hang(rp_walker *walker, const rp_physics *physics, const walk_ledge *ledge)
{
    if (!can_hang(physics, ledge))
        return false;
    walker->phase = RP_WALK_HANG;
    walker->ledge = ledge->edge;
    walker->memory.from =
        rp_sub(walker->position, soles_under(ledge->edge, rp_heading(walker->yaw)));
    move_hands(walker, ledge, SETTLE_SECONDS);
    rp_walk_ride(walker, physics, ledge->body, ledge->edge);
    return true;
}

static void settle(rp_walker *walker)
{
    rp_walker_memory *memory = &walker->memory;
    float share = rp_walk_square_up(walker, memory->duration);
    memory->duration = share < 1 ? memory->duration - RP_TICK : 0;
    memory->from = rp_scale(memory->from, 1 - share);
    walker->ledge = rp_lerp(walker->ledge, memory->to, share);
    rp_vec3 spot = rp_add(soles_under(walker->ledge, rp_heading(walker->yaw)), memory->from);
    walker->velocity = rp_scale(rp_sub(spot, walker->position), RP_TICK_RATE);
    walker->position = spot;
}

static bool try_grip(rp_walker *walker, const rp_physics *physics, rp_vec3 spot, rp_vec3 way,
                     float seconds)
{
    walk_ledge next;
    if (!rp_walk_find_grip(physics, spot, way, &next) || !can_hang(physics, &next))
        return false;
    move_hands(walker, &next, seconds);
    return true;
}

static void shimmy(rp_walker *walker, const rp_physics *physics, const walk_ledge *held,
                   rp_vec3 tilt)
{
    rp_vec3 right = rp_cross(held->inwards, rp_v3(0, 1, 0));
    float amount = rp_dot(tilt, right);
    if (fabsf(amount) < CLEAR_TILT)
        return;
    rp_vec3 side = rp_scale(right, amount > 0 ? 1 : -1);
    rp_vec3 lead_hand = rp_add_scaled(held->edge, side, HAND_SPREAD);
    rp_vec3 along = rp_add_scaled(held->edge, right, amount * SHIMMY_SPEED * RP_TICK);
    walk_ledge ahead;
    bool goes_on = rp_walk_find_grip(physics, lead_hand, held->inwards, &ahead);
    if (goes_on && try_grip(walker, physics, along, held->inwards, 0))
        return;
    rp_vec3 inner = rp_add_scaled(lead_hand, held->inwards, -HANG_OUT);
    rp_vec3 outer = rp_add_scaled(lead_hand, held->inwards, HAND_SPREAD + HAND_SPREAD / 2);
    if (!try_grip(walker, physics, inner, side, CORNER_SECONDS) && !goes_on)
        try_grip(walker, physics, outer, rp_scale(side, -1), CORNER_SECONDS);
}

static void let_go(rp_walker *walker, rp_vec3 velocity)
{
    walker->velocity = velocity;
    walker->memory.no_grab = NO_GRAB_SECONDS;
    walker->memory.jump_wish = 0;
    rp_walk_take_off(walker);
}

/* What a settled walker does next. */
static void choose(rp_walker *walker, const rp_physics *physics, const rp_walk_input *input,
                   rp_walk_news *news)
{
    walk_ledge held;
    if (!rp_walk_find_grip(physics, walker->ledge, rp_heading(walker->yaw), &held)) {
        let_go(walker, rp_v3(0, 0, 0));
        return;
    }
    rp_walk_ride(walker, physics, held.body, held.edge);
    rp_vec3 tilt = rp_stick_ground(input->move);
    bool jump = input->jump || walker->memory.jump_wish > 0;
    if (jump && rp_dot(tilt, held.inwards) < -CLEAR_TILT) {
        let_go(walker,
               rp_raised(rp_scale(held.inwards, -PUSH_OFF_SPEED), PUSH_OFF_JUMP * WALK_JUMP_SPEED));
        news->jumped = true;
    } else if (!jump || !rp_walk_try_climb_up(walker, physics, &held)) {
        shimmy(walker, physics, &held, tilt);
    }
}

void rp_walk_hang(rp_walker *walker, const rp_physics *physics, const rp_walk_input *input,
                  rp_walk_news *news)
{
    rp_vec3 carried = rp_scale(walker->memory.carry, RP_TICK);
    walker->position = rp_add(walker->position, carried);
    walker->ledge = rp_add(walker->ledge, carried);
    walker->memory.to = rp_add(walker->memory.to, carried);

    if (input->drop)
        let_go(walker, rp_v3(0, 0, 0));
    else if (walker->memory.duration == 0)
        choose(walker, physics, input, news);
    if (walker->phase == RP_WALK_HANG)
        settle(walker);
}
