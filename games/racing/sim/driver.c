/* A driver's hands and feet. */
#include "driver.h"
#include "parts.h"

static const float USABLE_GRIP = 0.95f;
static const float FORESIGHT = 0.25f;  /* s that the pedals take to act */
static const float LANE_FORESIGHT = 1; /* s ahead, of the bend that a lane is judged by */

static const float NEAREST_AIM = 5, AIM_SECONDS = 0.42f; /* m, and more with speed */
static const float UNDERSTEER = 1.0f * RP_DEGREE;        /* for each g */
static const float YAW_GAIN = 0.2f;                      /* s */
static const float MOST_SLIP = 6 * RP_DEGREE;
static const float WALKING = 4; /* m/s: under this, the way that it moves means little */

static const float THROTTLE_GAIN = 0.7f, CRUISING = 0.35f, BRAKE_GAIN = 0.35f; /* per m/s */
static const float DRIVE_GRIP = 1.25f, EFFICIENCY = 0.9f, LEAST_TRACTION = 0.3f;
static const float SPINS_FROM = 0.09f, SPINS = 0.2f;
static const float STEADY = 4 * RP_DEGREE, LOOSE = 12 * RP_DEGREE;

#define SECONDS .min = -RACING_LONGEST, .max = RACING_LONGEST, .unit = "s"
#define METRES .min = -100 * RACING_LONGEST, .max = 100 * RACING_LONGEST, .unit = "m"

RP_SCHEMA(racing_brain_schema, racing_brain, NULL,
          {
              RP_FIELD(racing_brain, has_flair),
              RP_FIELD(racing_brain, flair, .max = 1),
              RP_FIELD(racing_brain, lane, METRES),
              RP_FIELD(racing_brain, wanted_lane, METRES),
              RP_FIELD(racing_brain, hold, .max = 1),
              RP_FIELD(racing_brain, errand,
                       .choices = RP_CHOICES("race", "enter_pit", "leave_pit")),
              RP_FIELD(racing_brain, stuck, SECONDS),
              RP_FIELD(racing_brain, backing, SECONDS),
              RP_FIELD(racing_brain, lost, SECONDS),
              RP_FIELD(racing_brain, mark, METRES),
              RP_FIELD(racing_brain, slide_side, .min = -1, .max = 1),
              RP_FIELD(racing_brain, sliding, SECONDS),
              RP_FIELD(racing_brain, victim, .max = RP_MAX_SEATS - 1),
              RP_FIELD(racing_brain, rethink, SECONDS),
              RP_FIELD(racing_brain, reverses),
              RP_FIELD(racing_brain, steering, .min = -1, .max = 2),
          });

racing_driver racing_driver_of(const rp_match *match, const racing_state *state, int seat)
{
    const racing_world *world = match->world;
    const racing_racer *racer = &state->racers[seat];
    const rp_vehicle *vehicle = &racer->vehicle;
    const rp_car *car = &world->entries[seat].car;
    float axles[2] = {0}, speed = rp_length(vehicle->velocity);
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++)
        axles[corner / 2] += rp_tyre_grip(&vehicle->wheels[corner].tyre) / 2;
    return (racing_driver){
        match,
        world,
        state,
        seat,
        racer,
        car,
        .road = racing_course_at(world->course, racer->spot.along),
        .speed = rp_vehicle_speed(vehicle) < 0 ? -speed : speed,
        .drift = rp_vehicle_drift(vehicle),
        .turning = -rp_body_get(match->physics, world->entries[seat].body).spin.y,
        .grip = USABLE_GRIP * car->grip * rp_ground_table[world->course->track->ground].grip *
                rp_max(rp_min(axles[0], car->rear_grip * axles[1]), 0.1f)};
}

racing_input racing_think(const rp_match *match, const racing_state *state, rp_cpu cpu)
{
    if (racing_is_done(&state->racers[cpu.seat]))
        return (racing_input){0};
    racing_driver driver = racing_driver_of(match, state, cpu.seat);
    driver.brain = cpu.brain;
    driver.level = cpu.difficulty;
    driver.random = cpu.random;
    if (!driver.brain->has_flair)
        *driver.brain = (racing_brain){.has_flair = true,
                                       .flair = rp_random_range(cpu.random, 0, 1),
                                       .lane = driver.racer->spot.across,
                                       .wanted_lane = driver.racer->spot.across,
                                       .hold = 1,
                                       .mark = driver.racer->distance};
    racing_input input = driver.world->rules->think(&driver);
    input.is_direct = true;
    return input;
}

float racing_safe_speed(const racing_driver *driver, float pace, float hold)
{
    racing_spot spot = driver->racer->spot;
    racing_mark mark = racing_line_at(driver->world, spot.along + FORESIGHT * fabsf(driver->speed));
    racing_mark here = racing_line_at(driver->world, spot.along);
    float bend =
        racing_course_at(driver->world->course, spot.along + LANE_FORESIGHT * driver->speed)
            .curvature;
    float inside = rp_max(bend * spot.across, driver->road.curvature * spot.across);
    float in_lane = rp_min(mark.middle_limit, here.middle_limit) * rp_clamp(1 - inside, 0.6f, 1.1f);
    float on_line = rp_min(mark.line_limit, here.line_limit);
    return pace * sqrtf(driver->grip * rp_mix(on_line, in_lane, hold));
}

float racing_bearing(const racing_driver *driver, rp_vec3 point)
{
    rp_pose pose = driver->racer->vehicle.pose;
    rp_vec3 own = rp_rotate(rp_quat_inverse(pose.rotation), rp_sub(point, pose.position));
    return rp_atan2(own.x, -own.z);
}

float racing_within_grip(const racing_driver *driver, float angle, float slip)
{
    if (driver->speed < WALKING)
        return angle;
    float front =
        driver->drift + rp_car_wheelbase(driver->car) / 2 * driver->turning / driver->speed;
    slip *= 1 + 2 * WALKING / driver->speed;
    return rp_clamp(angle, front - slip, front + slip);
}

float racing_arc_to(const racing_driver *driver, rp_vec3 point)
{
    float moving = driver->drift * rp_smoothstep(WALKING, 2 * WALKING, driver->speed);
    float angle = rp_wrap_angle(racing_bearing(driver, point) - moving);
    float reach = rp_max(rp_distance(point, driver->racer->vehicle.pose.position), 1);
    return 2 * rp_sin(rp_clamp(angle, -RP_PI / 2, RP_PI / 2)) / reach;
}

float racing_steer_arc(const racing_driver *driver, float curvature)
{
    float speed = rp_max(driver->speed, 0), wheelbase = rp_car_wheelbase(driver->car);
    float most = 1.5f * driver->grip * RP_GRAVITY / rp_max(speed * speed, 1);
    curvature = rp_clamp(curvature, -most, most);
    float slide = driver->drift - rp_clamp(driver->drift, -STEADY, STEADY);
    float angle = rp_atan2(wheelbase * curvature, 1) +
                  UNDERSTEER * curvature * speed * speed / RP_GRAVITY +
                  YAW_GAIN * (curvature * speed - driver->turning) +
                  slide * rp_smoothstep(2 * WALKING, 3 * WALKING, speed);
    return racing_within_grip(driver, angle, MOST_SLIP) / (driver->car->lock * RP_DEGREE);
}

float racing_look_ahead(const racing_driver *driver)
{
    return NEAREST_AIM + AIM_SECONDS * rp_max(driver->speed, 0);
}

float racing_traction(const racing_driver *driver)
{
    const rp_vehicle *vehicle = &driver->racer->vehicle;
    const rp_car *car = driver->car;
    float spare = 0, spin = 0;
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        const rp_wheel *wheel = &vehicle->wheels[corner];
        if (car->drive == (corner < RP_REAR_LEFT ? RP_DRIVE_REAR : RP_DRIVE_FRONT))
            continue;
        spare += wheel->load * car->grip * rp_ground_table[wheel->ground].grip *
                 rp_tyre_grip(&wheel->tyre);
        spin = rp_max(spin, wheel->slip); /* a light inside wheel goes first, and smokes */
    }
    float help = 1 + 1.4f * fabsf(rp_sin(driver->road.bank));
    float used =
        rp_min(fabsf(driver->turning * driver->speed) / (driver->grip * help * RP_GRAVITY), 1);
    float ratio = car->gear_count > 0
                      ? car->gears[rp_clamp_int(vehicle->gear, 1, car->gear_count) - 1]
                      : car->reverse;
    float full = EFFICIENCY * car->torque * rp_max(vehicle->power, 0.1f) * ratio *
                 car->final_drive / car->wheel_radius;
    float share = DRIVE_GRIP * spare * rp_max(sqrtf(1 - used * used), LEAST_TRACTION) / full;
    float slide = driver->speed > 2 * WALKING && car->drive == RP_DRIVE_REAR
                      ? rp_smoothstep(STEADY, LOOSE, fabsf(driver->drift))
                      : 0;
    return rp_min(share, 1) * (1 - 0.7f * rp_smoothstep(SPINS_FROM, SPINS, spin)) *
           (1 - 0.8f * slide);
}

racing_input racing_drive(const racing_driver *driver, float curvature, float speed)
{
    const float firm = 0.29f; /* any more brake at a standstill would select reverse */
    float steer = racing_steer_arc(driver, curvature), short_by = speed - driver->speed;
    if (driver->racer->vehicle.gear == RP_REVERSE)
        return racing_input_of(steer, 1, 0);
    float throttle =
        speed > 0 ? rp_min(CRUISING + THROTTLE_GAIN * short_by, racing_traction(driver)) : 0;
    float brake = speed > 0 ? -BRAKE_GAIN * short_by - CRUISING / 2 : 1;
    float slide = rp_smoothstep(STEADY, LOOSE, fabsf(driver->drift));
    brake = rp_min(brake, driver->speed < 2             ? firm
                          : driver->speed < 2 * WALKING ? 1
                                                        : 1 - 0.7f * slide);
    return racing_input_of(steer, throttle, brake);
}
