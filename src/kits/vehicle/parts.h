/* What the vehicle kit's parts know of each other. */
#ifndef RP_KITS_VEHICLE_PARTS_H
#define RP_KITS_VEHICLE_PARTS_H

#include "rumpus/vehicle.h"

#define RP_FULL_DROOP 0.30f  /* m: a suspension's greatest extension */
#define RP_MOST_SPIN 2000.0f /* rad/s */
#define RP_MOST_FORCE 1e7f   /* N */
#define RP_MOST_RPM 30000.0f
#define RP_MOST_SLIDING 3000.0f /* m/s */
#define RP_HOTTEST 400.0f       /* degrees Celsius */
#define RP_RPM_PER_RADIAN (60 / (2 * RP_PI))

/* What the engine and the brakes do to one wheel in a sub-step. */
typedef struct rp_axle_end {
    float inertia; /* kg m², with its share of the engine's while the clutch is in */
    float brake;   /* N m at most, against its spin */
} rp_axle_end;

/* chassis.c */
rp_vec3 rp_car_mount(const rp_car *car, rp_corner wheel);   /* the top of its suspension */
float rp_car_rest_load(const rp_car *car, rp_corner wheel); /* N */
float rp_car_sag(const rp_car *car);                        /* m, at rest */

/* drivetrain.c */
/* Once a tick: pedals and gears. */
void rp_gearbox_step(rp_vehicle *vehicle, const rp_car *car, const rp_driving *driving);
/* Spins the driven wheels up, as if they were in the air, and fills what else acts on each. */
void rp_drivetrain_turn(const rp_driver *driver, float seconds, rp_axle_end ends[RP_CORNER_COUNT]);
void rp_gearbox_match_speed(rp_vehicle *vehicle, const rp_car *car, float speed);

/* forces.c: one sub-step of the suspension, the tyres and the air. */
void rp_traffic_push(rp_physics *physics, const rp_traffic *traffic, float seconds);

/* tyre.c */
float rp_tyre_drag(const rp_tyre *tyre); /* times a sound one's rolling resistance */
/* Once a tick: heat, wear and leaks. `speed` is the car's. */
void rp_tyre_step(rp_wheel *wheel, float speed);

static inline bool rp_is_front(rp_corner wheel)
{
    return wheel <= RP_FRONT_RIGHT;
}

/* The other wheel of its axle. */
static inline rp_corner rp_across(rp_corner wheel)
{
    return wheel ^ 1u;
}

/* 0 up to `from`, and then straight up to 1 at `to`. */
static inline float rp_ramp(float from, float to, float value)
{
    return rp_clamp((value - from) / (to - from), 0, 1);
}

#endif
