/* From a seat's input to what its car does: steering that suits keys and sticks, Assist, and the
 * times when the rules have the wheel. */
#include "driver.h"
#include "parts.h"

static const float STEERING_RATE = 6;                             /* full locks a second */
static const float FULL_RANGE_SPEED = 12, LEAST_RANGE_SPEED = 62; /* m/s */
static const float LEAST_RANGE = 0.5f;
/* By this speed a small tilt steers far less than a full one, as little lock is then needed. */
static const float FINE_SPEED = 35, FINENESS = 0.85f;
/* Let go, the front wheels trail along a slide, as their caster would make them. */
static const float CASTER = 0.8f, CASTER_FROM = 2 * RP_DEGREE, CASTER_SPEED = 5;

static const float ASSIST_PACE = 0.95f;
static const float ASSIST_SLIP = 4.5f * RP_DEGREE; /* the most that it asks of the front */
static const float STEADY = 4 * RP_DEGREE, LOOSE = 12 * RP_DEGREE; /* over which it lifts off */
static const float ASSIST_BRAKING = 0.4f; /* of the pedal, for each m/s too fast */
static const float COOL_DOWN_PACE = 0.7f;

static float eased_steering(const racing_run *run, float wanted)
{
    racing_racer *racer = run->racer;
    float speed = rp_vehicle_speed(&racer->vehicle), drift = rp_vehicle_drift(&racer->vehicle);
    float wheel = racer->wheel = rp_approach(racer->wheel, wanted, STEERING_RATE * RP_TICK);
    float range =
        rp_mix(1, LEAST_RANGE,
               rp_clamp((speed - FULL_RANGE_SPEED) / (LEAST_RANGE_SPEED - FULL_RANGE_SPEED), 0, 1));
    float fine = FINENESS * rp_clamp(speed / FINE_SPEED, 0, 1);
    float slide = drift - rp_clamp(drift, -CASTER_FROM, CASTER_FROM);
    float trail = CASTER * rp_smoothstep(CASTER_SPEED, 2 * CASTER_SPEED, speed) * slide;
    return rp_clamp(range * rp_mix(wheel, wheel * wheel * wheel, fine) +
                        trail / (run->entry->car.lock * RP_DEGREE),
                    -1, 1);
}

static void assist(const racing_run *run, rp_driving *driving)
{
    racing_driver driver = racing_driver_of(run->match, run->state, run->seat);
    if (driver.speed < CASTER_SPEED && driving->brake > 0)
        return; /* a burnout, or reversing */
    if (!run->world->rules->wants_slides && !driving->handbrake) {
        float lock = driver.car->lock * RP_DEGREE;
        driving->steer = racing_within_grip(&driver, driving->steer * lock, ASSIST_SLIP) / lock;
        if (driver.speed > CASTER_SPEED)
            driving->throttle *= 1 - rp_smoothstep(STEADY, LOOSE, fabsf(driver.drift));
        driving->traction_control = true;
    }
    if (run->world->goal <= 0 || run->racer->trouble)
        return;
    float over = driver.speed - racing_safe_speed(&driver, ASSIST_PACE, 0.5f);
    if (over > 0) {
        driving->throttle = 0;
        driving->brake = rp_max(driving->brake, rp_min(ASSIST_BRAKING * over, 1));
    }
}

void racing_take_over(rp_driving *driving, racing_input input)
{
    const float full_steer = RACING_FULL_STEER, full_pedal = RACING_FULL_PEDAL;
    driving->steer = input.steer / full_steer;
    driving->throttle = input.throttle / full_pedal;
    driving->brake = input.brake / full_pedal;
    driving->handbrake = input.handbrake;
}

void racing_hold(rp_driving *driving)
{
    driving->brake = 1;
    driving->clutch = driving->handbrake = true;
}

rp_driving racing_control(const racing_run *run, const racing_input *input)
{
    racing_racer *racer = run->racer;
    const racing_world *world = run->world;
    rp_driving driving = {.anti_lock = true, .shelter = racer->shelter};
    racing_take_over(&driving, *input);
    if (!input->is_direct)
        driving.steer = eased_steering(run, driving.steer);
    if (racer->status == RACING_WAITING) {
        racing_hold(&driving);
    } else if (racer->status == RACING_RUNNING) {
        driving.reverses = true;
        if (run->match->setup->seats[run->seat].assist)
            assist(run, &driving);
    } else if (racer->status == RACING_FINISHED && world->goal > 0) {
        racing_driver driver = racing_driver_of(run->match, run->state, run->seat);
        racing_take_over(&driving, racing_cruise(&driver, COOL_DOWN_PACE, RACING_LONGEST));
    } else {
        driving = (rp_driving){.brake = 1, .clutch = true, .anti_lock = true};
    }
    racing_limit_pit_speed(racer, &driving);
    if (world->rules->control)
        world->rules->control(run, input, &driving);
    racer->handbrake = driving.handbrake && racer->status == RACING_RUNNING;
    return driving;
}
