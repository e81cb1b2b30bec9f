/* Which foot to move next: CPU climbers and a player's Assist choose alike. */
#include "kits/climb/moves.h"

static const float STEP_UP = 0.3f; /* m that make it worth moving a planted foot */

/* A free foot is always worth placing. A planted one moves for a much higher foothold, or to give
 * up its own to the other foot, if that has none. */
static bool is_worth_a_step(const rp_climber *climber, const rp_wall *wall, rp_side side)
{
    const rp_limb *foot = &climber->feet[side], *other = &climber->feet[rp_other_side(side)];
    int hold = foot->phase == RP_LIMB_MOVING ? RP_NO_HOLD
                                             : rp_climber_foot_target(climber, wall, side, NULL);
    if (hold == RP_NO_HOLD || foot->phase == RP_LIMB_FREE)
        return hold != RP_NO_HOLD;
    if (other->phase == RP_LIMB_FREE)
        return rp_climber_foot_target(climber, wall, rp_other_side(side), NULL) == RP_NO_HOLD;
    return other->phase == RP_LIMB_ON && wall->holds[hold].grip.y > foot->grip.y + STEP_UP;
}

bool rp_climber_next_step(const rp_climber *climber, const rp_wall *wall, rp_side *side)
{
    const rp_limb *feet = climber->feet;
    rp_side lower = feet[RP_RIGHT].position.y < feet[RP_LEFT].position.y ? RP_RIGHT : RP_LEFT;
    *side = is_worth_a_step(climber, wall, lower) ? lower : rp_other_side(lower);
    return *side == lower || is_worth_a_step(climber, wall, *side);
}
