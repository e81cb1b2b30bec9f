/* From a seat's input to what its car does: steering that suits keys and sticks, Assist, and the
 * times when the rules have the wheel. */
#include "driver.h"
#include "parts.h"

static const float STEERING_RATE = 6; /* full tilts a second */
/* A full tilt asks for a turn of this much of the car's grip, and this much slip on top. More lock
 * would turn it no harder, and would leave a stick no fine control at speed. */
static const float FULL_TURN = 1, SPARE_SLIP = 1.5f * RP_DEGREE;
/* Let go, the front wheels trail along a slide, as their caster would make them. */
static const float CASTER = 0.9f, CASTER_FROM = 2 * RP_DEGREE, CASTER_SPEED = 5;
/* Over these shares of its lock, steering into a slide fades: a held key then holds the slide. */
static const float EASES_FROM = 0.25f, EASED_BY = 0.95f;
static const float DAMPING = 0.08f; /* s: radians against each rad/s that was not asked for */

static const float ASSIST_PACE = 0.95f;
static const float ASSIST_SLIP = 4.5f * RP_DEGREE; /* the most that it asks of the front */
static const float STEADY = 4 * RP_DEGREE, LOOSE = 12 * RP_DEGREE; /* over which it lifts off */
static const float ASSIST_BRAKING = 0.4f; /* of the pedal, for each m/s too fast */
static const float COOL_DOWN_PACE = 0.7f;

static float eased_steering(const racing_run *run, float wanted)
{
    racing_driver driver = racing_driver_of(run->match, run->state, run->seat);
    float wheel = run->racer->wheel =
        rp_approach(run->racer->wheel, wanted, STEERING_RATE * RP_TICK);
    float lock = driver.car->lock * RP_DEGREE, speed = rp_max(driver.speed, 1);
    float help = 1 + rp_max(-wheel * rp_sin(driver.road.bank), 0);
    float curvature = FULL_TURN * help * driver.grip * RP_GRAVITY / (speed * speed);
    float range = rp_min(rp_atan2(rp_car_wheelbase(driver.car) * curvature, 1) + SPARE_SLIP, lock);
    float slide = driver.drift - rp_clamp(driver.drift, -CASTER_FROM, CASTER_FROM);
    float steadying = CASTER * slide + DAMPING * (wheel * curvature * speed - driver.turning);
    if (wheel * slide < 0) /* into it */
        steadying -= range * wheel * rp_smoothstep(EASES_FROM, EASED_BY, fabsf(slide) / lock);
    float angle = range * wheel + steadying * rp_smoothstep(CASTER_SPEED, 2 * CASTER_SPEED, speed);
    return rp_clamp(angle / lock, -1, 1);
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
