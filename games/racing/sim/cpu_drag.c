/* A CPU driver on the strip: a burnout, a launch and the shifts. */
#include "driver.h"

static const float SHIFT_REVS[] = {0.8f, 0.85f, 0.9f, 0.95f}, FLAIR_REVS = 0.04f;
static const float REACTIONS[] = {0.5f, 0.4f, 0.3f, 0.2f}, FLAIR_REACTION = 0.15f; /* s */
static const float WARM_ENOUGH[] = {45, 60, 75, 95}; /* degrees Celsius, of a tread */
static const float BURNOUT = 3;                      /* s before green */
static const float SPINNING = 0.15f;

racing_input racing_think_drag(racing_driver *driver)
{
    const rp_vehicle *vehicle = &driver->racer->vehicle;
    float flair = driver->brain->flair, clock = driver->match->clock, hottest = 0, spin = 0;
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        hottest = rp_max(hottest, vehicle->wheels[corner].tyre.tread);
        spin = rp_max(spin, vehicle->wheels[corner].slip);
    }
    if (clock < REACTIONS[driver->level] + FLAIR_REACTION * (1 - flair)) {
        bool burns = clock > -BURNOUT - flair / 2 && hottest < WARM_ENOUGH[driver->level];
        return racing_input_of(0, burns, 1);
    }
    rp_vec3 aim = racing_path_point(driver, 2 * racing_look_ahead(driver));
    racing_input input = racing_input_of(racing_steer_arc(driver, racing_arc_to(driver, aim)),
                                         racing_traction(driver), 0);
    float revs = rp_min(SHIFT_REVS[driver->level] + FLAIR_REVS * flair, 0.975f);
    input.shift_up = vehicle->rpm > revs * driver->car->max_rpm && vehicle->shifting == 0 &&
                     spin < SPINNING && !driver->racer->last.shift_up;
    return input;
}
