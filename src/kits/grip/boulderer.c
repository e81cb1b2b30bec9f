/* A climber's phases, and the moves that lead from one to another. */
#include "kits/grip/body.h"

static const float PLACE_STEP = 0.002f; /* m */
static const float COIL_SECONDS = 0.3f, JUMP_STAMINA = 0.06f;
static const rp_vec2 COILED = {0, -0.5f}; /* as a stick would shift the weight */
static const float MISSED_SPEED = 1.8f;   /* m/s downwards, at which a jump has become a fall */
static const float CATCH_SECONDS = 0.7f;  /* for which a slip counts as a missed catch */
static const float RISEN = 0.1f, MOST_RISING_SECONDS = 3; /* m from standing; s */
static const float FEET_ALONE = 0.35f; /* the least support that keeps a body on with no hands */
static const float RECOVERY_ON_FOOT = 0.5f; /* of full stamina a second */

static int16_t place_along(float metres)
{
    return (int16_t)roundf(rp_clamp(metres / PLACE_STEP, -INT16_MAX, INT16_MAX));
}

rp_place rp_place_from(rp_vec3 point)
{
    return (rp_place){place_along(point.x), place_along(point.y), place_along(point.z)};
}

rp_vec3 rp_place_point(rp_place place)
{
    return rp_scale(rp_v3(place.x, place.y, place.z), PLACE_STEP);
}

rp_boulderer rp_boulderer_make(rp_vec3 soles, float yaw, float height)
{
    rp_boulderer climber = {.height = rp_clamp(height, RP_SHORTEST_CLIMBER, RP_TALLEST_CLIMBER),
                            .yaw = rp_wrap_angle(yaw),
                            .stamina = 1};
    rp_stand_at(&climber, soles);
    return climber;
}

rp_vec3 rp_boulderer_joint(const rp_boulderer *climber, rp_limb_id limb)
{
    rp_poise poise = rp_poise_of(climber);
    return rp_poise_joint(&poise, limb);
}

static const rp_vec3 *hold_of(const rp_boulderer *climber, rp_limb_id id)
{
    return climber->limbs[id].phase == RP_CONTACT_ON ? &climber->limbs[id].hold : NULL;
}

bool rp_boulderer_is_on_top(const rp_boulderer *climber, const rp_boulder *boulder)
{
    if (boulder->has_standing_top)
        return climber->phase == RP_BOULDER_ON_FOOT && climber->soles.y >= boulder->summit;
    const rp_vec3 *left = hold_of(climber, RP_LEFT_HAND), *right = hold_of(climber, RP_RIGHT_HAND);
    return left && right && rp_min(left->y, right->y) >= boulder->summit;
}

bool rp_boulderer_can_stand(const rp_boulderer *climber, const rp_boulder *boulder, rp_vec3 *soles)
{
    const rp_vec3 *const feet[] = {hold_of(climber, RP_LEFT_FOOT), hold_of(climber, RP_RIGHT_FOOT)};
    rp_poise poise = rp_poise_of(climber);
    rp_vec3 unwanted;
    return climber->phase == RP_BOULDER_CLIMBING &&
           rp_poise_can_stand(boulder, feet, &poise, soles ? soles : &unwanted);
}

static void enter(rp_boulderer *climber, rp_boulder_phase phase)
{
    climber->phase = phase;
    climber->seconds = 0;
}

static bool rise(rp_effort *effort)
{
    rp_vec3 soles;
    if (!rp_boulderer_can_stand(effort->climber, effort->boulder, &soles))
        return false;
    effort->climber->soles = soles;
    enter(effort->climber, RP_BOULDER_RISING);
    return true;
}

static void free_all(rp_boulderer *climber)
{
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++)
        rp_contact_free(&climber->limbs[id]);
    climber->waiting = (rp_move){0};
}

static void settle(rp_boulderer *climber, rp_vec3 soles)
{
    enter(climber, RP_BOULDER_ON_FOOT);
    climber->velocity = rp_v3(0, 0, 0);
    climber->support = climber->opposition = 0;
    climber->waiting = (rp_move){0};
    rp_stand_at(climber, soles);
}

/* With a foot still on the ground, it is no fall. */
static void come_off(rp_effort *effort, rp_fall_cause cause)
{
    rp_boulderer *climber = effort->climber;
    bool is_grounded = false;
    for (rp_limb_id foot = RP_LEFT_FOOT; foot <= RP_RIGHT_FOOT; foot++)
        is_grounded |= hold_of(climber, foot) && rp_is_ground(climber->limbs[foot].hold);
    free_all(climber);
    enter(climber, RP_BOULDER_FALLING);
    climber->fall_cause = is_grounded ? RP_FALL_NONE : cause;
    effort->news.fell = !is_grounded;
}

static void take_to_the_rock(rp_effort *effort, const rp_held *held)
{
    rp_boulderer *climber = effort->climber;
    for (rp_limb_id foot = RP_LEFT_FOOT; foot <= RP_RIGHT_FOOT; foot++)
        rp_contact_put(&climber->limbs[foot], held->grips.of[foot]);
    enter(climber, RP_BOULDER_CLIMBING);
    climber->trunk.position.y -= RP_KNEES_BENT * climber->height / RP_STANDARD_HEIGHT;
    climber->velocity = rp_v3(0, 0, 0);
    climber->fall_cause = RP_FALL_NONE;
    effort->news.started = true;
}

static void reach(rp_effort *effort, rp_move move)
{
    rp_boulderer *climber = effort->climber;
    bool is_on_foot = climber->phase == RP_BOULDER_ON_FOOT, jumps = move.kind == RP_MOVE_JUMP;
    rp_purchase hold;
    effort->news.fell_short[move.limb] = true;
    if ((rp_is_foot(move.limb) && (is_on_foot || jumps)) ||
        !rp_purchase_near(effort->boulder, rp_place_point(move.aim), &hold))
        return;
    rp_held held;
    if (is_on_foot)
        rp_held_as_shown(climber, effort->boulder, move.limb, hold.feel.point, &held);
    else
        rp_held_by(climber, false, &held);
    rp_poise now = rp_poise_of(climber);
    rp_forecast forecast = rp_forecast_from(effort->boulder, &held.grips, &now, move.limb, &hold);
    bool is_near = forecast.reach == RP_REACH_EASY || forecast.reach == RP_REACH_TOO_WEAK;
    if (jumps ? forecast.reach == RP_REACH_AWKWARD : !is_near)
        return;
    effort->news.fell_short[move.limb] = false;
    if (is_on_foot)
        take_to_the_rock(effort, &held);
    if (jumps) {
        climber->waiting = move;
        enter(climber, RP_BOULDER_COILING);
        return;
    }
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++)
        if (forecast.drops[id])
            rp_contact_free(&climber->limbs[id]);
    rp_contact_send(&climber->limbs[move.limb], &hold);
}

static void make_move(rp_effort *effort)
{
    rp_boulderer *climber = effort->climber;
    rp_move move = climber->waiting;
    bool is_climbing = climber->phase == RP_BOULDER_CLIMBING;
    if (move.kind == RP_MOVE_NONE || (!is_climbing && climber->phase != RP_BOULDER_ON_FOOT) ||
        (rp_is_any_moving(climber) && move.kind != RP_MOVE_LET_GO))
        return;
    climber->waiting = (rp_move){0};
    climber->idle = 0;
    if (move.kind == RP_MOVE_PLACE || move.kind == RP_MOVE_JUMP)
        reach(effort, move);
    else if (is_climbing && move.kind == RP_MOVE_LIFT)
        rp_contact_free(&climber->limbs[move.limb]);
    else if (is_climbing && move.kind == RP_MOVE_STAND)
        rise(effort);
    else if (is_climbing)
        come_off(effort, RP_FALL_LET_GO);
}

static bool is_same_move(rp_move a, rp_move b)
{
    return a.kind == b.kind && a.limb == b.limb && a.aim.x == b.aim.x && a.aim.y == b.aim.y &&
           a.aim.z == b.aim.z;
}

static void listen(rp_effort *effort, rp_move asked, bool assist)
{
    rp_boulderer *climber = effort->climber;
    bool can_wait = climber->phase != RP_BOULDER_COILING && climber->phase != RP_BOULDER_FALLING;
    if (asked.kind != RP_MOVE_NONE && !is_same_move(asked, climber->asked) && can_wait)
        climber->waiting = asked;
    climber->asked = asked;
    if (assist && climber->waiting.kind == RP_MOVE_NONE)
        climber->waiting = rp_assist_move(climber, effort->boulder);
    make_move(effort);
}

/* False if it has come off. */
static bool hold_on(rp_effort *effort, const rp_poise *target)
{
    rp_boulderer *climber = effort->climber;
    rp_trunk_climb(effort, target);
    bool had_hand = hold_of(climber, RP_LEFT_HAND) || hold_of(climber, RP_RIGHT_HAND);
    rp_contacts_step(effort);
    climber->stamina =
        rp_clamp(climber->stamina + rp_stamina_rate(climber->support) * RP_TICK, 0, 1);
    if (climber->stamina <= 0)
        come_off(effort, RP_FALL_PUMPED);
    else if (!had_hand && climber->support < FEET_ALONE)
        come_off(effort, climber->has_caught ? RP_FALL_MISSED_CATCH : RP_FALL_SLIPPED);
    return climber->phase != RP_BOULDER_FALLING;
}

static bool climb(rp_effort *effort, rp_vec2 shift)
{
    rp_held held;
    rp_held_by(effort->climber, true, &held);
    rp_poise target = rp_poise_of(effort->climber);
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++) {
        if (held.grips.of[id]) {
            target = rp_poise_for(effort->boulder, &held.grips, &target, shift);
            break;
        }
    }
    return hold_on(effort, &target);
}

static void coil(rp_effort *effort)
{
    rp_boulderer *climber = effort->climber;
    rp_move move = climber->waiting;
    rp_purchase hold;
    if (!climb(effort, COILED) || climber->seconds < COIL_SECONDS)
        return;
    rp_held held;
    rp_held_by(climber, false, &held);
    free_all(climber);
    enter(climber, RP_BOULDER_FLYING);
    if (!rp_purchase_near(effort->boulder, rp_place_point(move.aim), &hold))
        return;
    rp_poise poise = rp_poise_of(climber);
    rp_vec3 wanted = rp_jump_velocity(&poise, move.limb, &hold);
    float most = rp_jump_speed(&held.grips, climber->support, poise.scale);
    climber->velocity = rp_scale(rp_unit(wanted), rp_min(rp_length(wanted), most));
    climber->stamina = rp_max(climber->stamina - JUMP_STAMINA, 0);
    rp_contact_send(&climber->limbs[move.limb], &hold);
    effort->news.jumped = true;
}

static void fly(rp_effort *effort)
{
    rp_boulderer *climber = effort->climber;
    rp_trunk_fly(effort);
    rp_contacts_step(effort);
    if (hold_of(climber, RP_LEFT_HAND) || hold_of(climber, RP_RIGHT_HAND)) {
        enter(climber, RP_BOULDER_CLIMBING);
        climber->has_caught = true;
    } else if (climber->velocity.y < -MISSED_SPEED || !rp_is_any_moving(climber)) {
        come_off(effort, RP_FALL_MISSED_CATCH);
    }
}

static void stand_up(rp_effort *effort)
{
    rp_boulderer *climber = effort->climber;
    bool is_ready = rp_rising_steps(effort);
    rp_poise target = rp_rising_target(climber, is_ready);
    effort->lets_hands_go = is_ready;
    if (!hold_on(effort, &target))
        return;
    if (is_ready && rp_distance(target.middle, climber->trunk.position) < RISEN * target.scale) {
        settle(climber, climber->soles);
        effort->news.stood = true;
    } else if (climber->seconds > MOST_RISING_SECONDS) {
        enter(climber, RP_BOULDER_CLIMBING);
    }
}

static void fall(rp_effort *effort)
{
    rp_boulderer *climber = effort->climber;
    float scale = climber->height / RP_STANDARD_HEIGHT, speed = -climber->velocity.y;
    rp_vec3 floor;
    rp_trunk_fly(effort);
    rp_contacts_step(effort);
    float legs = RP_TRUNK_HEIGHT * scale + rp_max(speed, 0) * RP_TICK;
    if (rp_floor_below(effort->boulder, climber->trunk.position, legs, &floor) &&
        (rp_is_ground(floor) || rp_is_standable(effort->boulder, floor, scale))) {
        settle(climber, rp_room_near(effort->boulder, floor, scale));
        effort->news.landing_speed = rp_max(speed, 0);
    }
}

static void walk(rp_effort *effort, rp_stick stick)
{
    rp_boulderer *climber = effort->climber;
    climber->stamina = rp_min(climber->stamina + RECOVERY_ON_FOOT * RP_TICK, 1);
    if (!rp_afoot_step(effort, stick))
        come_off(effort, RP_FALL_WALKED_OFF);
}

/* Off its feet, these follow from the trunk. */
static void follow_trunk(rp_boulderer *climber)
{
    if (climber->phase == RP_BOULDER_ON_FOOT || climber->phase == RP_BOULDER_RISING)
        return;
    rp_poise poise = rp_poise_of(climber);
    climber->soles = rp_add_scaled(poise.middle, RP_UP, -RP_TRUNK_HEIGHT * poise.scale);
    climber->yaw = rp_yaw_of(rp_cross(RP_UP, poise.right));
}

rp_boulder_news rp_boulderer_step(rp_boulderer *climber, const rp_boulder *boulder,
                                  const rp_boulderer_input *input, bool assist)
{
    rp_effort effort = {.climber = climber, .boulder = boulder};
    climber->seconds = rp_min(climber->seconds + RP_TICK, RP_MOST_SECONDS);
    climber->idle =
        rp_is_any_moving(climber) ? 0 : rp_min(climber->idle + RP_TICK, RP_MOST_SECONDS);
    climber->has_caught &=
        climber->phase == RP_BOULDER_CLIMBING && climber->seconds < CATCH_SECONDS;
    listen(&effort, input->move, assist);
    switch (climber->phase) {
    case RP_BOULDER_ON_FOOT: walk(&effort, input->stick); break;
    case RP_BOULDER_CLIMBING: climb(&effort, rp_stick_tilt(input->stick)); break;
    case RP_BOULDER_COILING: coil(&effort); break;
    case RP_BOULDER_FLYING: fly(&effort); break;
    case RP_BOULDER_RISING: stand_up(&effort); break;
    case RP_BOULDER_FALLING: fall(&effort); break;
    }
    follow_trunk(climber);
    return effort.news;
}
