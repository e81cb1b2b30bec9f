/* From a player's controls to an input. */
#include "show.h"

static const float STICK_DEAD_ZONE = 0.08f, PEDAL_DEAD_ZONE = 0.03f;
static const float FLIGHT_DEAD_ZONE = 0.12f; /* of a push or pull: steering strays that far */
static const float FULL_TRAVEL = 0.97f;      /* worn sticks and triggers fall a little short */
static const float STICK_CURVE = 1.6f;       /* the power: finer about the middle */

static float travel_of(const rp_controls *controls, racing_action action, float dead_zone)
{
    return rp_clamp((rp_pressure(controls, action) - dead_zone) / (FULL_TRAVEL - dead_zone), 0, 1);
}

static float steering_of(const rp_controls *controls, racing_action action)
{
    if (rp_has_wheel(controls))
        return rp_pressure(controls, action);
    return rp_pow(travel_of(controls, action, STICK_DEAD_ZONE), STICK_CURVE);
}

void racing_read_controls(const rp_stage *stage, const rp_pane *pane, void *input)
{
    const rp_controls *controls = pane->controls;
    float dead_zone = rp_has_flight_stick(controls) ? FLIGHT_DEAD_ZONE : PEDAL_DEAD_ZONE;
    racing_input *filled = input;
    *filled = racing_input_of(steering_of(controls, RACING_ACTION_RIGHT) -
                                  steering_of(controls, RACING_ACTION_LEFT),
                              travel_of(controls, RACING_ACTION_GAS, dead_zone),
                              travel_of(controls, RACING_ACTION_BRAKE, dead_zone));
    filled->is_direct = rp_has_wheel(controls);
    filled->handbrake = rp_held(controls, RACING_ACTION_HANDBRAKE);
    filled->shift_up = rp_held(controls, RACING_ACTION_GEAR_UP);
    filled->shift_down = rp_held(controls, RACING_ACTION_GEAR_DOWN);
    filled->reset = rp_held(controls, RACING_ACTION_RESET);
    racing_direct(stage, pane);
}
