/* Models of cars, made in code, as different people would have made them. */
#ifndef TEST_CARS_KIT_CAR_H
#define TEST_CARS_KIT_CAR_H

#include "rumpus/model.h"
#include "support/scratch.h"

/* Metres, before it is scaled and turned. It faces -z. */
#define KIT_LENGTH 4.4f
#define KIT_HALF_TRACK 0.8f
#define KIT_RADIUS 0.34f
#define KIT_FRONT_AXLE (-1.35f)
#define KIT_REAR_AXLE 1.35f
#define KIT_TWIN_AXLE 0.55f

typedef struct kit_car {
    const char *wheels[4]; /* their names, in the order of rp_corner; NULL: they say nothing */
    rp_quat turn;          /* all zero: none */
    float scale;           /* 0: 1 */
    rp_vec3 offset;
    float steer; /* radians, that its front wheels are posed at */
    bool is_one_mesh, has_rims, has_spares, has_six_wheels, has_axle_rods, has_lamps, has_floor;
    bool has_square_wheels, lacks_wheels;
} kit_car;

const rp_assembly *kit_car_build(kit_car car, rp_arena *arena);
/* As an OBJ file. Returns its path. */
const char *kit_car_write(scratch *home, const char *name, kit_car car);

#endif
