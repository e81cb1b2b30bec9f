/* Coming off. A climber lies closer to the rock than an upright walker can, so for a moment the
 * fall stays here, while the body tips upright and out. */
#include "kits/climb/moves.h"

static const float PEEL_TIME = 0.2f;
static const float REGRAB_WAIT = 0.35f; /* from the start of the fall */

void rp_fall_begin(rp_climber *climber)
{
    rp_limbs_release(climber);
    climber->phase = RP_CLIMB_PEELING;
    climber->regrab_wait = REGRAB_WAIT;
    climber->seconds = climber->charge = 0;
}

bool rp_peel_step(rp_climber *climber, const rp_wall *wall)
{
    float left = PEEL_TIME - climber->seconds;
    climber->seconds += RP_TICK;
    bool is_over = rp_time_is_up(climber->seconds, PEEL_TIME);
    float share = is_over ? 1 : RP_TICK / left;

    /* It heads for the clear place nearest to where the fall alone would take it. */
    float speed = rp_min(climber->velocity.y, 0);
    float drop = speed * left - RP_GRAVITY * left * left / 2;
    rp_vec3 soles = rp_add(climber->hips, rp_v3(0, drop - RP_BODY.hips_height, 0));
    rp_vec3 push = rp_sub(rp_body_upright_clear(wall, soles, climber->hips.y), soles);
    rp_vec3 fall = {0, push.y > 0 ? drop * share : (speed - RP_GRAVITY * RP_TICK / 2) * RP_TICK, 0};
    climber->hips = rp_add_scaled(rp_add(climber->hips, fall), push, share);
    climber->spine = rp_unit(rp_lerp(climber->spine, rp_v3(0, 1, 0), share));
    return is_over;
}
