/* The engine, the clutch, the gearbox, the differentials and the brakes. */
#include "kits/vehicle/parts.h"

static const float WHEEL_INERTIA = 1.2f, ENGINE_INERTIA = 0.2f; /* kg m² */
static const float EFFICIENCY = 0.9f;                           /* from the engine to the wheels */

/* Shares of the engine's greatest rpm. */
static const float PEAK_REVS = 0.66f, LIMITER_REVS = 0.98f, LAUNCH_REVS = 0.6f;
static const float UPSHIFT_REVS = 0.88f, DOWNSHIFT_REVS = 0.42f;
static const float SPINNING_REVS = 0.66f; /* from here, wheelspin into the limiter shifts up too */
static const float CLUTCH_GRABS = 0.02f;  /* with less slip than this, it turns as one */

/* Shares of its greatest torque. */
static const float END_TORQUE = 0.8f; /* at no revs, and at the most */
static const float ENGINE_BRAKING = 0.12f, CLUTCH_TORQUE = 1.5f;

static const float CLUTCH_SECONDS = 0.1f; /* in which a slipping clutch takes up spare revs */
static const float REV_MATCHING = 12;     /* a second, in a shift */
static const float STANDSTILL = 1, BURNOUT_SPEED = 2; /* m/s */
static const float PEDAL_DOWN = 0.3f, PEDAL_UP = 0.1f;

static float ratio_of(const rp_car *car, int gear)
{
    if (gear == RP_REVERSE || car->gear_count == 0)
        return car->reverse * car->final_drive * (gear == RP_REVERSE ? -1 : 1);
    return car->gears[rp_clamp_int(gear, 1, car->gear_count) - 1] * car->final_drive;
}

/* What the revs would be at that speed, with no wheelspin. */
static float road_revs(const rp_car *car, int gear, float speed)
{
    return speed / car->wheel_radius * ratio_of(car, gear) * RP_RPM_PER_RADIAN / car->max_rpm;
}

static int automatic_shift(const rp_vehicle *vehicle, const rp_car *car, float speed)
{
    if (vehicle->shifting > 0)
        return 0;
    float revs = road_revs(car, vehicle->gear, speed);
    if (revs < DOWNSHIFT_REVS) /* but not into a gear that it would leave again */
        return road_revs(car, vehicle->gear - 1, speed) < UPSHIFT_REVS ? -1 : 0;
    return revs > (vehicle->rpm > LIMITER_REVS * car->max_rpm ? SPINNING_REVS : UPSHIFT_REVS);
}

void rp_gearbox_match_speed(rp_vehicle *vehicle, const rp_car *car, float speed)
{
    vehicle->gear = 1;
    while (vehicle->gear < car->gear_count && road_revs(car, vehicle->gear, speed) > UPSHIFT_REVS)
        vehicle->gear++;
    float revs = rp_min(road_revs(car, vehicle->gear, speed), 1);
    vehicle->rpm = rp_max(revs * car->max_rpm, car->idle_rpm);
    vehicle->shifting = 0;
}

void rp_gearbox_step(rp_vehicle *vehicle, const rp_car *car, const rp_driving *driving)
{
    float speed = rp_vehicle_speed(vehicle);
    float throttle = rp_clamp(driving->throttle, 0, 1), brake = rp_clamp(driving->brake, 0, 1);
    vehicle->shifting = rp_max(vehicle->shifting - RP_TICK, 0);
    if (vehicle->gear == RP_REVERSE) {
        if (!driving->reverses || (throttle > PEDAL_UP && speed > -STANDSTILL))
            vehicle->gear = 1;
    } else if (driving->reverses && speed < STANDSTILL && brake > PEDAL_DOWN &&
               throttle < PEDAL_UP) {
        vehicle->gear = RP_REVERSE;
    } else {
        int shift = driving->manual ? rp_clamp_int(driving->shift, -1, 1)
                                    : automatic_shift(vehicle, car, speed);
        int gear = rp_clamp_int(vehicle->gear + shift, 1, rp_max_int(car->gear_count, 1));
        vehicle->shifting = gear == vehicle->gear ? vehicle->shifting : car->shift_time;
        vehicle->gear = gear;
    }
    vehicle->throttle = vehicle->gear == RP_REVERSE ? brake : throttle;
    vehicle->brake = vehicle->gear == RP_REVERSE ? throttle : brake;
}

/* The handbrake frees the rear axle of an all-wheel drive, or it would stop the front one too. */
static bool is_driven(const rp_driver *driver, rp_corner wheel)
{
    if (driver->car->drive == RP_DRIVE_ALL)
        return rp_is_front(wheel) || !driver->driving.handbrake;
    return rp_is_front(wheel) == (driver->car->drive == RP_DRIVE_FRONT);
}

static float engine_torque(const rp_driver *driver)
{
    const rp_vehicle *vehicle = driver->vehicle;
    float revs = vehicle->rpm / driver->car->max_rpm;
    float curve =
        rp_mix(END_TORQUE, 1, revs < PEAK_REVS ? revs / PEAK_REVS : rp_ramp(1, PEAK_REVS, revs));
    float open = vehicle->throttle * (1 - rp_ramp(LIMITER_REVS, 1, revs));
    return driver->car->torque * rp_mix(-ENGINE_BRAKING * revs, curve * vehicle->power, open);
}

/* Returns the torque that it passes on. In first and reverse it slips until the launch's revs. */
static float turn_engine(const rp_driver *driver, float torque, float gearbox_rpm, float seconds,
                         bool *is_locked)
{
    rp_vehicle *vehicle = driver->vehicle;
    const rp_car *car = driver->car;
    float launch = vehicle->gear <= 1 ? vehicle->throttle * LAUNCH_REVS * car->max_rpm : 0;
    float least = rp_max(launch, car->idle_rpm), passed = 0;
    *is_locked = false;
    if (vehicle->shifting > 0) {
        vehicle->rpm = rp_mix(vehicle->rpm, gearbox_rpm, REV_MATCHING * seconds);
    } else if (driver->driving.clutch) {
        vehicle->rpm += torque / ENGINE_INERTIA * RP_RPM_PER_RADIAN * seconds;
    } else if (gearbox_rpm >= least && vehicle->rpm < gearbox_rpm + CLUTCH_GRABS * car->max_rpm) {
        *is_locked = true;
        vehicle->rpm = gearbox_rpm;
        passed = torque;
    } else {
        float spare = (vehicle->rpm - rp_max(least, gearbox_rpm)) / RP_RPM_PER_RADIAN;
        passed = rp_clamp(torque + ENGINE_INERTIA * spare / CLUTCH_SECONDS, 0,
                          CLUTCH_TORQUE * car->torque);
        vehicle->rpm += (torque - passed) / ENGINE_INERTIA * RP_RPM_PER_RADIAN * seconds;
    }
    vehicle->rpm = rp_clamp(vehicle->rpm, car->idle_rpm, RP_MOST_RPM);
    return passed;
}

/* The spin to move from the first to the second, for neither to outrun the other by more than the
 * ratio. */
static float excess_spin(float first, float second, float ratio)
{
    float allowed = fabsf(first + second) * (ratio - 1) / (ratio + 1);
    return (first - second - rp_clamp(first - second, -allowed, allowed)) / 2;
}

static void limit_slip(const rp_driver *driver)
{
    rp_wheel *wheels = driver->vehicle->wheels;
    float ratio = driver->car->limited_slip;
    for (rp_corner left = RP_FRONT_LEFT; left < RP_CORNER_COUNT; left += 2) {
        if (!is_driven(driver, left))
            continue;
        float moved = excess_spin(wheels[left].spin, wheels[rp_across(left)].spin, ratio);
        wheels[left].spin -= moved;
        wheels[rp_across(left)].spin += moved;
    }
    if (!is_driven(driver, RP_FRONT_LEFT) || !is_driven(driver, RP_REAR_LEFT))
        return;
    float moved = excess_spin((wheels[RP_FRONT_LEFT].spin + wheels[RP_FRONT_RIGHT].spin) / 2,
                              (wheels[RP_REAR_LEFT].spin + wheels[RP_REAR_RIGHT].spin) / 2, ratio);
    for (rp_corner wheel = 0; wheel < RP_CORNER_COUNT; wheel++)
        wheels[wheel].spin += rp_is_front(wheel) ? -moved : moved;
}

/* In a burnout, all the braking goes to the axle that is not driven. */
static float brake_on(const rp_driver *driver, rp_corner wheel, bool burns_out)
{
    const rp_car *car = driver->car;
    if (burns_out)
        return is_driven(driver, wheel) ? 0 : car->front_brake + car->rear_brake;
    return driver->vehicle->brake * (rp_is_front(wheel) ? car->front_brake : car->rear_brake);
}

void rp_drivetrain_turn(const rp_driver *driver, float seconds, rp_axle_end ends[RP_CORNER_COUNT])
{
    rp_vehicle *vehicle = driver->vehicle;
    const rp_car *car = driver->car;
    float ratio = ratio_of(car, vehicle->gear), spins = 0;
    int driven = 0;
    for (rp_corner wheel = 0; wheel < RP_CORNER_COUNT; wheel++) {
        if (!is_driven(driver, wheel))
            continue;
        driven++;
        spins += vehicle->wheels[wheel].spin;
    }
    bool is_locked;
    float passed = turn_engine(driver, engine_torque(driver),
                               spins / driven * ratio * RP_RPM_PER_RADIAN, seconds, &is_locked);

    bool burns_out = car->drive != RP_DRIVE_ALL && vehicle->throttle > PEDAL_DOWN &&
                     vehicle->brake > PEDAL_DOWN && rp_length(vehicle->velocity) < BURNOUT_SPEED;
    for (rp_corner wheel = 0; wheel < RP_CORNER_COUNT; wheel++) {
        rp_axle_end *end = &ends[wheel];
        end->inertia = WHEEL_INERTIA;
        end->brake = brake_on(driver, wheel, burns_out);
        if (!is_driven(driver, wheel))
            continue;
        end->inertia += is_locked ? ENGINE_INERTIA * ratio * ratio / driven : 0;
        vehicle->wheels[wheel].spin +=
            passed * ratio * EFFICIENCY / driven / end->inertia * seconds;
    }
    limit_slip(driver);
}
