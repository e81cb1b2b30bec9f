/* Over a lip: pull up in front of it, lean over and press, bring the feet on, and stand. */
#include "kits/climb/moves.h"

static const float MANTLE_TIME = 0.9f;
static const float LANDING_IN = 0.42f, LANDING_FROM_END = 0.3f;
static const float STANDING_RADIUS = 0.33f, HEADROOM = 1.85f;

/* When each part happens, as shares of the mantle. */
static const float PRESSED_UP = 0.52f; /* the hips are over the lip's height, and hands let go */
static const float SWUNG_OUT = 0.25f, STEP_IN_FROM = 0.45f;
static const float FOOT_LIFT[2][2] = {{0.35f, 0.7f}, {0.25f, 0.6f}}; /* by side: from, to */
static const float FOOT_SLIDE = 0.25f;                               /* after its lift */

static const float PRESS_HEIGHT = 0.1f, PRESS_OUT = 0.2f; /* of the hips, from the lip */
static const float LEAN_FROM = -0.4f; /* the hips' height at which the chest is over the lip */
static const float PRESS_LEAN = 0.8f; /* forwards, per unit up */
static const float SPINE_TURN = 0.25f, HAND_EASE = 0.2f; /* of the way, each tick */
static const float FOOT_OUT = 0.08f;                     /* from the lip, on its way up */

static bool has_room_to_stand(const rp_wall *wall, rp_vec3 soles)
{
    enum { LEVELS = 4 };
    for (int level = 1; level <= LEVELS && soles.y < wall->height; level++) {
        float y = soles.y + HEADROOM * level / LEVELS;
        if (y < wall->height && rp_wall_depth(wall, soles.x, y) > soles.z - STANDING_RADIUS)
            return false;
    }
    for (int i = 0; i < wall->ledge_count; i++) {
        const rp_ledge *above = &wall->ledges[i];
        if (above->top > soles.y && above->top - RP_LEDGE_THICKNESS < soles.y + HEADROOM &&
            soles.x > above->left - STANDING_RADIUS && soles.x < above->right + STANDING_RADIUS &&
            soles.z < above->front + STANDING_RADIUS)
            return false;
    }
    return true;
}

static rp_vec3 landing(const rp_climber *climber, const rp_wall *wall)
{
    rp_ledge ledge = rp_wall_ledge(wall, wall->holds[climber->hands[RP_LEFT].hold].ledge);
    float x = (climber->hands[RP_LEFT].grip.x + climber->hands[RP_RIGHT].grip.x) / 2;
    return rp_v3(rp_clamp(x, ledge.left + LANDING_FROM_END, ledge.right - LANDING_FROM_END),
                 ledge.top, ledge.front - LANDING_IN);
}

bool rp_climber_can_mantle(const rp_climber *climber, const rp_wall *wall)
{
    if (climber->phase != RP_CLIMB_HOLDING || rp_limbs_in(climber->hands, RP_LIMB_ON) != 2)
        return false;
    const rp_hold *left = &wall->holds[climber->hands[RP_LEFT].hold];
    const rp_hold *right = &wall->holds[climber->hands[RP_RIGHT].hold];
    return left->kind == RP_HOLD_EDGE && right->kind == RP_HOLD_EDGE &&
           left->ledge == right->ledge && has_room_to_stand(wall, landing(climber, wall));
}

void rp_mantle_begin(rp_climber *climber, const rp_wall *wall)
{
    float chest_height = RP_BODY.hips_height + RP_BODY.shoulders_up;
    climber->stance = rp_add(landing(climber, wall), rp_v3(0, chest_height, 0));
    climber->phase = RP_CLIMB_MANTLING;
    climber->origin = climber->hips;
    climber->seconds = climber->mantle = climber->charge = climber->jump_wanted = 0;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_limb_release(&climber->feet[side]);
        climber->feet[side].from = climber->feet[side].position;
    }
}

static void move_trunk(rp_climber *climber, rp_vec3 soles)
{
    float share = climber->mantle;
    float pull = rp_smoothstep(0, PRESSED_UP + 0.1f, share);
    float rise = rp_smoothstep(PRESSED_UP - 0.1f, 1, share);
    rp_vec3 pressed = rp_add(soles, rp_v3(0, PRESS_HEIGHT, LANDING_IN + PRESS_OUT));
    climber->hips.x = rp_mix(climber->origin.x, pressed.x, rp_smoothstep(SWUNG_OUT, 1, share));
    climber->hips.y = rp_mix(climber->origin.y, pressed.y, pull);
    bool must_swing_out = climber->origin.z < pressed.z;
    climber->hips.z = rp_mix(climber->origin.z, pressed.z,
                             must_swing_out ? rp_smoothstep(0, SWUNG_OUT, share) : pull);
    climber->hips.y += (RP_BODY.hips_height - PRESS_HEIGHT) * rise;
    climber->hips.z -= (LANDING_IN + PRESS_OUT) * rp_smoothstep(STEP_IN_FROM, 1, share);

    float lean =
        PRESS_LEAN * rp_smoothstep(LEAN_FROM, PRESS_HEIGHT, climber->hips.y - soles.y) * (1 - rise);
    rp_vec3 spine = rp_unit(rp_v3(0, 1, -lean));
    climber->spine = rp_unit(rp_lerp(climber->spine, spine, rp_max(SPINE_TURN, rise)));
}

static void move_hand(rp_climber *climber, rp_side side)
{
    rp_limb *hand = &climber->hands[side];
    rp_vec3 shoulder = rp_shoulder(rp_chest(climber), side);
    if (rp_distance(shoulder, hand->position) > RP_ARM_REACH)
        rp_limb_release(hand);
    if (climber->mantle > PRESSED_UP && hand->phase == RP_LIMB_FREE)
        hand->position = rp_lerp(hand->position, rp_shoulder(climber->hips, side), HAND_EASE);
    hand->position = rp_within(hand->position, shoulder, RP_ARM_REACH);
}

static void move_foot(rp_climber *climber, rp_side side, rp_vec3 soles)
{
    rp_limb *foot = &climber->feet[side];
    float share = climber->mantle;
    const float *lift = FOOT_LIFT[side];
    rp_vec3 end = rp_hip_joint(soles, side);
    rp_vec3 at = rp_lerp(foot->from, end, rp_smoothstep(lift[0], lift[1], share));
    at.z = rp_mix(foot->from.z, end.z + LANDING_IN + FOOT_OUT, rp_smoothstep(0, lift[0], share));
    at.z = rp_mix(at.z, end.z, rp_smoothstep(lift[1] - 0.05f, lift[1] + FOOT_SLIDE, share));
    foot->position = rp_within(at, rp_hip_joint(climber->hips, side), RP_BODY.hips_height);
}

bool rp_mantle_step(rp_climber *climber)
{
    climber->seconds += RP_TICK;
    bool is_over = rp_time_is_up(climber->seconds, MANTLE_TIME);
    climber->mantle = is_over ? 1 : climber->seconds / MANTLE_TIME;
    rp_vec3 soles = climber->stance;
    soles.y -= RP_BODY.hips_height + RP_BODY.shoulders_up;
    move_trunk(climber, soles);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        move_hand(climber, side);
        move_foot(climber, side, soles);
    }
    return is_over;
}
