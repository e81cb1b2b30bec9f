#include "bodies.h"

#include <rumpus/climber_view.h>

static const float FLINCH_SECONDS = 0.7f;

rp_motion climb_racer_motion(const climb_racer *racer, const rp_wall *wall, rp_vec3 origin)
{
    rp_motion motion = rp_motion_of_climber(&racer->climber, &racer->walker, wall, origin);
    if (racer->finished) {
        motion.tiredness = 0;
        motion.gesture = motion.activity == RP_ACTIVITY_ON_FOOT ? "cheer" : NULL;
    } else if (racer->hurt > CLIMB_HURT_SECONDS - FLINCH_SECONDS) {
        motion.gesture = "flinch";
        motion.looking = false;
    }
    return motion;
}
