/* What hanging on costs, and what resting gives back. Rates are per second. */
#include "kits/climb/moves.h"

static const float TWO_HAND_DRAIN = 0.9f, ONE_HAND_DRAIN = 2.4f;
static const float DRAIN_PER_DEGREE = 0.02f;           /* of overhang */
static const float DRAIN_BY_FEET[] = {2, 0.6f, 0.36f}; /* with none, one and both planted */

static const float RECOVERY = 5, MATCHED_RECOVERY = 1.35f;
static const float STEEP = 10, STEEP_RECOVERY = 0.5f; /* degrees, and what is left beyond them */

float rp_hold_quality(const rp_hold *hold)
{
    static const float GRIPS[] = {
        [RP_HOLD_JUG] = 1, [RP_HOLD_CRIMP] = 0.6f, [RP_HOLD_SLOPER] = 0.45f, [RP_HOLD_EDGE] = 1};
    return GRIPS[hold->kind];
}

void rp_stamina_spend(rp_climber *climber, float cost)
{
    if (rp_limbs_in(climber->feet, RP_LIMB_ON) == 0)
        cost *= DRAIN_BY_FEET[0];
    climber->stamina = rp_max(climber->stamina - cost, 0);
}

bool rp_climber_knock(rp_climber *climber, float stamina)
{
    climber->stamina = rp_max(climber->stamina - stamina, 0);
    bool falls = climber->stamina == 0 && climber->phase == RP_CLIMB_HOLDING;
    if (falls)
        rp_fall_begin(climber);
    return falls;
}

float rp_climber_stamina_rate(const rp_climber *climber, const rp_wall *wall)
{
    int hands = rp_limbs_in(climber->hands, RP_LIMB_ON);
    int feet = rp_limbs_in(climber->feet, RP_LIMB_ON);
    if (climber->phase != RP_CLIMB_HOLDING || hands == 0)
        return 0;

    float grip = 0;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        if (climber->hands[side].phase == RP_LIMB_ON)
            grip += rp_hold_quality(&wall->holds[climber->hands[side].hold]) / hands;
    rp_vec3 up = rp_wall_up(wall, climber->stance.y);
    float overhang = up.z > 0 ? rp_atan2(up.z, up.y) / RP_DEGREE : 0;

    if (hands == 2 && feet == 2) {
        bool matched = climber->hands[RP_LEFT].hold == climber->hands[RP_RIGHT].hold;
        return RECOVERY * grip * (matched ? MATCHED_RECOVERY : 1) *
               (overhang > STEEP ? STEEP_RECOVERY : 1);
    }
    return -(hands == 2 ? TWO_HAND_DRAIN : ONE_HAND_DRAIN) / grip *
           (1 + DRAIN_PER_DEGREE * overhang) * DRAIN_BY_FEET[feet];
}
