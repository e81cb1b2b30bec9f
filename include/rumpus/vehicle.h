/* Vehicle kit: four-wheeled cars, each on one rigid body. A game adds the bodies while building,
 * and steps its cars in place of its physics. docs/vehicles.md has the model and its figures. */
#ifndef RUMPUS_VEHICLE_H
#define RUMPUS_VEHICLE_H

#include "rumpus/game.h"

#define RP_MAX_GEARS 8
#define RP_REVERSE (-1) /* as a gear; the others count from 1 */

/* A body's own axes are x right, y up and -z forward. */
typedef enum rp_corner {
    RP_FRONT_LEFT,
    RP_FRONT_RIGHT,
    RP_REAR_LEFT,
    RP_REAR_RIGHT,
    RP_CORNER_COUNT
} rp_corner;

typedef enum rp_drivetrain { RP_DRIVE_REAR, RP_DRIVE_FRONT, RP_DRIVE_ALL } rp_drivetrain;

typedef enum rp_outline {
    RP_OUTLINE_STOCK,
    RP_OUTLINE_SPORTS,
    RP_OUTLINE_EXOTIC,
    RP_OUTLINE_SEDAN,
    RP_OUTLINE_HATCH,
    RP_OUTLINE_UTE,
    RP_OUTLINE_COUNT
} rp_outline;

/* One kind of car, as its file gives it: in metres, kilograms, seconds, N m and degrees. */
typedef struct rp_car {
    char id[32], name[64];
    int32_t order;
    rp_outline outline; /* these two are only seen and heard */
    int32_t cylinders;
    float mass, width, height, length, drag;
    float torque, max_rpm, idle_rpm;
    rp_drivetrain drive;
    int32_t gear_count;
    float gears[RP_MAX_GEARS];
    float reverse, final_drive, shift_time, limited_slip;
    float front_brake, rear_brake, handbrake; /* on each wheel */
    float lock, wheel_radius;
    float spring_frequency, damping, anti_roll;
    float grip, rear_grip, slide_grip, spin_loss, rear_spin_loss;
} rp_car;

typedef enum rp_ground {
    RP_GROUND_TARMAC,
    RP_GROUND_CONCRETE,
    RP_GROUND_GRAVEL,
    RP_GROUND_DIRT,
    RP_GROUND_MUD,
    RP_GROUND_SNOW,
    RP_GROUND_GRASS,
    RP_GROUND_ICE,
    RP_GROUND_COUNT
} rp_ground;

typedef struct rp_ground_traits {
    float grip;      /* tarmac's is 1 */
    float looseness; /* at 1, a sliding tyre loses no grip */
    float rolling;   /* resistance, as a share of the load */
    float heating;   /* tarmac's is 1 */
} rp_ground_traits;

extern const rp_ground_traits rp_ground_table[RP_GROUND_COUNT];
extern const char *const rp_ground_ids[]; /* NULL ends them */

typedef enum rp_tyre_condition {
    RP_TYRE_INFLATED,
    RP_TYRE_FLAT,
    RP_TYRE_BARE_RIM,
    RP_TYRE_WHEEL_OFF,
} rp_tyre_condition;

/* A game may change any of it, within its schema's ranges. */
typedef struct rp_tyre {
    rp_tyre_condition condition;
    float air, leak;      /* the share that is left; that goes in a second */
    float tread, carcass; /* degrees Celsius */
    float wear;           /* it blows at 1 */
    float driven_flat;    /* m */
    float bend;           /* of its wheel, 0 to 1 */
} rp_tyre;

typedef struct rp_wheel {
    rp_tyre tyre;
    bool is_down; /* on the ground */
    rp_ground ground;
    float extension; /* m from its mount down to its hub */
    float angle;     /* radians that it has rolled, wrapped */
    float spin;      /* rad/s, forwards */
    float load;      /* N */
    float sliding;   /* m/s of its tread over the ground */

    float slip;    /* along it, as a share of its speed: positive in a spin, negative when locked */
    rp_vec2 force; /* N from the ground: to its right, and forwards */
} rp_wheel;

/* For a game's state. A view is shown all but the last two fields of it and of each wheel. */
typedef struct rp_vehicle {
    rp_pose pose;          /* of its body; these two are copies, made by each step */
    rp_vec3 velocity;      /* m/s */
    float steer;           /* radians, to the right */
    float throttle, brake; /* as they act, 0 to 1: in reverse the pedals change places */
    float rpm;
    int32_t gear;
    rp_wheel wheels[RP_CORNER_COUNT];
    float shifting; /* s until the clutch is back in */
    float power;    /* the share of its torque that the engine has; the game may lower it */
} rp_vehicle;

extern const rp_schema rp_car_schema, rp_vehicle_schema;

/* A box for rp_body_add, with its wheels at rest on that point of the ground. */
rp_body_desc rp_car_body(const rp_car *car, rp_pose ground);
/* At rest there, in first gear and on warm tyres. */
rp_vehicle rp_vehicle_make(const rp_car *car, rp_pose ground);
/* Moves its body to the same, rolling forwards at that speed. Its tyres and power stay. */
void rp_vehicle_place(rp_vehicle *vehicle, const rp_car *car, rp_physics *physics, rp_body body,
                      rp_pose ground, float speed);
rp_tyre rp_tyre_make(float tread, float carcass);

/* What a driver does in a tick. Zeroed, the car coasts. */
typedef struct rp_driving {
    float steer;           /* of its lock, -1 to 1, to the right */
    float throttle, brake; /* 0 to 1 */
    bool handbrake;
    bool clutch;   /* held down: the engine revs freely */
    bool manual;   /* the gearbox waits for `shift` */
    int shift;     /* 1 up or -1 down, once, as on a press */
    bool reverses; /* at a standstill, the brake becomes reverse */
    bool anti_lock, traction_control;
    float shelter; /* from rp_slipstream */
} rp_driving;

typedef struct rp_footing {
    float share; /* of the way from `from` to `to` */
    rp_vec3 normal;
    rp_ground ground;
} rp_footing;

typedef struct rp_driver {
    rp_vehicle *vehicle;
    const rp_car *car;
    rp_body body;
    rp_driving driving;
} rp_driver;

typedef struct rp_traffic {
    const rp_driver *drivers;
    int count;
    /* Finds the ground under a wheel of the driver with that index. A game that knows its roads
     * can do so far faster than NULL, which casts a ray and takes all that it meets for tarmac.
     * It returns false if there is none between the two points. */
    bool (*find_ground)(void *context, int driver, rp_corner wheel, rp_vec3 from, rp_vec3 to,
                        rp_footing *footing);
    void *context;
} rp_traffic;

/* Plays a tick of these cars and of the whole physics world. */
void rp_traffic_step(rp_physics *physics, const rp_traffic *traffic);

/* Queries. They read only shown fields. */

rp_vec3 rp_car_half_size(const rp_car *car);       /* of its body's box */
float rp_car_ride_height(const rp_car *car);       /* m from the ground to its body's middle */
float rp_car_wheelbase(const rp_car *car);         /* m */
float rp_vehicle_speed(const rp_vehicle *vehicle); /* m/s, forwards */
/* Radians from where it points to where it goes, to the right. */
float rp_vehicle_drift(const rp_vehicle *vehicle);
/* How far one car is in another's wake, 0 to 1. Of several, the greatest counts. */
float rp_slipstream(const rp_vehicle *follower, const rp_vehicle *leader);
rp_vec3 rp_wheel_hub(const rp_vehicle *vehicle, const rp_car *car,
                     rp_corner wheel); /* body's axes */
/* In the world, steered and rolled, for a model whose axle lies along x. */
rp_pose rp_wheel_pose(const rp_vehicle *vehicle, const rp_car *car, rp_corner wheel);
float rp_wheel_radius(const rp_car *car, const rp_tyre *tyre); /* m from the hub to the ground */
float rp_tyre_pressure(const rp_tyre *tyre);                   /* bar */
float rp_tyre_grip(const rp_tyre *tyre);                       /* a perfect one's is 1 */

#endif
