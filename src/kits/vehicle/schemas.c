#include "kits/vehicle/parts.h"

#define STEP .shown = RP_SHOWN_STEP
#define LINEAR .shown = RP_SHOWN_LINEAR
#define SHARE .max = 1
#define RATIO .min = 0.3, .max = 8
#define BRAKE .max = 20000, .unit = "N m"
#define HEAT .max = RP_HOTTEST, .unit = "degrees Celsius"

static const rp_car STOCK_CAR = {.order = 100,
                                 .cylinders = 8,
                                 .mass = 1500,
                                 .width = 2,
                                 .height = 1.35f,
                                 .length = 5.4f,
                                 .drag = 0.36f,
                                 .torque = 640,
                                 .max_rpm = 7200,
                                 .idle_rpm = 900,
                                 .gear_count = 6,
                                 .gears = {2.9f, 2, 1.5f, 1.18f, 0.96f, 0.8f},
                                 .reverse = 2.9f,
                                 .final_drive = 3.6f,
                                 .shift_time = 0.3f,
                                 .limited_slip = 1.4f,
                                 .front_brake = 2600,
                                 .rear_brake = 1400,
                                 .handbrake = 5000,
                                 .lock = 32,
                                 .wheel_radius = 0.34f,
                                 .spring_frequency = 2,
                                 .damping = 0.55f,
                                 .anti_roll = 45000,
                                 .grip = 1.05f,
                                 .rear_grip = 1,
                                 .slide_grip = 0.82f,
                                 .spin_loss = 0.6f,
                                 .rear_spin_loss = 0.6f};

static bool gears_get_longer(const void *any_car, rp_error *warning)
{
    const rp_car *car = any_car;
    for (int i = 1; i < car->gear_count; i++)
        if (car->gears[i] >= car->gears[i - 1])
            return rp_fail(warning, "gear %d must have a lower ratio than gear %d", i + 1, i);
    return car->gear_count > 0 || rp_fail(warning, "with no gears, it has one like its reverse");
}

RP_SCHEMA(
    rp_car_schema, rp_car, &STOCK_CAR,
    {
        RP_FIELD(rp_car, id, .help = "what commands call it, which is always the file's name"),
        RP_FIELD(rp_car, name, .help = "what players call it; empty: its id"),
        RP_FIELD(rp_car, order, .min = -1000, .max = 1000,
                 .help = "its place in the list of cars, lowest first"),
        RP_FIELD(rp_car, outline,
                 .choices = RP_CHOICES("stock", "sports", "exotic", "sedan", "hatch", "ute"),
                 .help = "the shape of its body, which is stretched to its size"),
        RP_FIELD(rp_car, cylinders, .min = 2, .max = 16, .help = "for its sound"),
        RP_FIELD(rp_car, mass, .min = 400, .max = 8000, .unit = "kg", .help = "with its driver"),
        RP_FIELD(rp_car, width, .min = 1.3, .max = 3, .unit = "m",
                 .help = "its wheels are 0.16 m inside this"),
        RP_FIELD(rp_car, height, .min = 0.9, .max = 3, .unit = "m", .help = "to its roof"),
        RP_FIELD(rp_car, length, .min = 2.5, .max = 8, .unit = "m",
                 .help = "its axles are 66% of this apart"),
        RP_FIELD(rp_car, drag, .min = 0.1, .max = 1.5,
                 .help = "its coefficient, on 85% of its width times its height"),
        RP_FIELD(rp_car, torque, .min = 50, .max = 3000, .unit = "N m",
                 .help = "the engine's greatest"),
        RP_FIELD(rp_car, max_rpm, .min = 3000, .max = 20000, .help = "where the limiter cuts in"),
        RP_FIELD(rp_car, idle_rpm, .min = 400, .max = 2000, .help = "below this the clutch slips"),
        RP_FIELD(rp_car, drive, .choices = RP_CHOICES("rear", "front", "all"),
                 .help = "which wheels the engine turns"),
        RP_LIST(rp_car, gear_count, gears, RATIO, .check = gears_get_longer,
                .help = "their ratios, from first"),
        RP_FIELD(rp_car, reverse, RATIO, .help = "its ratio"),
        RP_FIELD(rp_car, final_drive, RATIO, .help = "multiplies every gear"),
        RP_FIELD(rp_car, shift_time, .max = 2, .unit = "s", .help = "with no drive, in each shift"),
        RP_FIELD(rp_car, limited_slip, .min = 1, .max = 100,
                 .help = "how many times as fast as another a driven wheel may turn"),
        RP_FIELD(rp_car, front_brake, BRAKE, .help = "on each front wheel"),
        RP_FIELD(rp_car, rear_brake, BRAKE, .help = "on each rear wheel"),
        RP_FIELD(rp_car, handbrake, BRAKE, .help = "on each rear wheel"),
        RP_FIELD(rp_car, lock, .min = 10, .max = 50, .unit = "degrees",
                 .help = "how far it steers"),
        RP_FIELD(rp_car, wheel_radius, .min = 0.25, .max = 0.6, .unit = "m",
                 .help = "with its tyre"),
        RP_FIELD(rp_car, spring_frequency, .min = 1.2, .max = 3, .unit = "Hz",
                 .help = "at which it bounces"),
        RP_FIELD(rp_car, damping, .min = 0.2, .max = 1, .help = "1 is critical"),
        RP_FIELD(rp_car, anti_roll, .max = 200000, .unit = "N/m",
                 .help = "of each axle's bar, up to 1.5 times a spring's"),
        RP_FIELD(rp_car, grip, .min = 0.3, .max = 2, .help = "the g that it corners at on tarmac"),
        RP_FIELD(rp_car, rear_grip, .min = 0.5, .max = 1.5, .help = "sideways, as a share of that"),
        RP_FIELD(rp_car, slide_grip, .min = 0.3, SHARE,
                 .help = "the share that is left in a full slide"),
        RP_FIELD(rp_car, spin_loss, SHARE,
                 .help = "the sideways grip that a front tyre loses to a spin or a lock"),
        RP_FIELD(rp_car, rear_spin_loss, SHARE, .help = "the same for a rear one"),
    });

static RP_SCHEMA(tyre_schema, rp_tyre, &(rp_tyre){.air = 1},
                 {
                     RP_FIELD(rp_tyre, condition, STEP,
                              .choices = RP_CHOICES("inflated", "flat", "bare_rim", "wheel_off")),
                     RP_FIELD(rp_tyre, air, SHARE, LINEAR),
                     RP_FIELD(rp_tyre, leak, .max = RP_TICK_RATE, STEP),
                     RP_FIELD(rp_tyre, tread, HEAT, LINEAR),
                     RP_FIELD(rp_tyre, carcass, HEAT, LINEAR),
                     RP_FIELD(rp_tyre, wear, SHARE, LINEAR),
                     RP_FIELD(rp_tyre, driven_flat, .max = 1e4, .unit = "m", STEP),
                     RP_FIELD(rp_tyre, bend, SHARE, STEP),
                 });

static RP_SCHEMA(
    wheel_schema, rp_wheel, NULL,
    {
        RP_FIELD(rp_wheel, tyre, .schema = &tyre_schema),
        RP_FIELD(rp_wheel, is_down, STEP),
        RP_FIELD(rp_wheel, ground, .choices = rp_ground_ids, STEP),
        RP_FIELD(rp_wheel, extension, .max = RP_FULL_DROOP, .unit = "m", LINEAR),
        RP_FIELD(rp_wheel, angle, .min = -2 * RP_PI, .max = 2 * RP_PI, .shown = RP_SHOWN_ANGLE),
        RP_FIELD(rp_wheel, spin, .min = -RP_MOST_SPIN, .max = RP_MOST_SPIN, LINEAR),
        RP_FIELD(rp_wheel, load, .max = RP_MOST_FORCE, .unit = "N", LINEAR),
        RP_FIELD(rp_wheel, sliding, .max = RP_MOST_SLIDING, .unit = "m/s", LINEAR),
        RP_FIELD(rp_wheel, slip, .min = -1, .max = 1),
        RP_FIELD(rp_wheel, force, .min = -RP_MOST_FORCE, .max = RP_MOST_FORCE, .unit = "N"),
    });

RP_SCHEMA(rp_vehicle_schema, rp_vehicle, NULL,
          {
              RP_FIELD(rp_vehicle, pose, .schema = &rp_pose_schema),
              RP_FIELD(rp_vehicle, velocity, .min = -1000, .max = 1000, .unit = "m/s", LINEAR),
              RP_FIELD(rp_vehicle, steer, .min = -1, .max = 1, .unit = "rad", LINEAR),
              RP_FIELD(rp_vehicle, throttle, SHARE, LINEAR),
              RP_FIELD(rp_vehicle, brake, SHARE, LINEAR),
              RP_FIELD(rp_vehicle, rpm, .max = RP_MOST_RPM, LINEAR),
              RP_FIELD(rp_vehicle, gear, .min = RP_REVERSE, .max = RP_MAX_GEARS, STEP),
              RP_ARRAY(rp_vehicle, wheels, .schema = &wheel_schema),
              RP_FIELD(rp_vehicle, shifting, .max = 2, .unit = "s"),
              RP_FIELD(rp_vehicle, power, SHARE),
          });
