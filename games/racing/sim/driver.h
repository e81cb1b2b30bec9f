/* Driving a car well: what CPU drivers, Assist and the cool-down lap share. A driver sees what a
 * person can, and works the same controls. */
#ifndef RACING_DRIVER_H
#define RACING_DRIVER_H

#include "racing.h"

/* The quick way round a course, at each of its samples. Limits are the square of the speed for a
 * car with a grip of 1, and allow for braking for what lies ahead. */
typedef struct racing_mark {
    float across;
    float line_limit, middle_limit; /* on the line, and down the middle of the road */
} racing_mark;

typedef struct racing_line {
    const racing_mark *marks;
} racing_line;

const racing_line *racing_line_build(const racing_course *course, rp_arena *arena);
racing_mark racing_line_at(const racing_world *world, float along);

typedef enum racing_errand {
    RACING_ERRAND_RACE,
    RACING_ERRAND_ENTER_PIT,
    RACING_ERRAND_LEAVE_PIT,
} racing_errand;

typedef struct racing_brain {
    bool has_flair;
    float flair; /* 0 to 1: what sets it apart from others of its level */

    /* Its path is `lane` metres across the road for a `hold` of 1, and the racing line for 0. */
    float lane, wanted_lane, hold;
    racing_errand errand;
    float stuck, backing, lost; /* s */
    float mark;                 /* the distance that it last counted as progress */

    int32_t slide_side; /* of the bend that it is sliding for: 1 right, -1 left, or 0 */
    float sliding;      /* s since then */

    int32_t victim;
    float rethink; /* s */
    bool reverses;
    float steering; /* that it has settled on */
} racing_brain;

extern const rp_schema racing_brain_schema;

typedef struct racing_driver {
    const rp_match *match;
    const racing_world *world;
    const racing_state *state;
    int seat;
    const racing_racer *racer;
    const rp_car *car;

    racing_sample road;
    float speed;   /* m/s over the ground; negative if it rolls backwards */
    float drift;   /* radians, to the right */
    float turning; /* rad/s, to the right */
    float grip;    /* in g, as its tyres are, on the road's ground */

    /* A CPU driver's. */
    racing_brain *brain;
    rp_difficulty level;
    rp_random *random;
} racing_driver;

typedef struct racing_neighbour {
    float gap; /* m between the two along the road; negative if they overlap */
    bool is_ahead;
    float low, high; /* across the road: where the driver's middle would touch it, now or soon */
    float speed;     /* along the road */
    /* Zero, but for a car whose slipstream the driver wants. */
    float wanted_gap; /* m; negative to push it */
    float patience;   /* m/s by which it may be slower, and not be passed */
} racing_neighbour;

/* The cars that a driver might meet soon. */
typedef struct racing_traffic {
    int count;
    racing_neighbour cars[RP_MAX_SEATS];
} racing_traffic;

/* driver.c */
racing_driver racing_driver_of(const rp_match *match, const racing_state *state, int seat);
racing_input racing_think(const rp_match *match, const racing_state *state, rp_cpu cpu);
/* `hold` is as a brain's. `pace` is a share of the speed at which the tyres let go. */
float racing_safe_speed(const racing_driver *driver, float pace, float hold);
float racing_bearing(const racing_driver *driver, rp_vec3 point); /* radians right of its nose */
/* The nearest steering angle that leaves the front tyres with no more than that slip. */
float racing_within_grip(const racing_driver *driver, float angle, float slip);
/* Of the arc from the way that it is moving to a point, in 1/m to the right. */
float racing_arc_to(const racing_driver *driver, rp_vec3 point);
float racing_steer_arc(const racing_driver *driver, float curvature); /* -1 to 1 */
float racing_look_ahead(const racing_driver *driver);                 /* m */
/* The throttle that the driven tyres can take, or less. */
float racing_traction(const racing_driver *driver);
/* Steers along an arc, at a speed. */
racing_input racing_drive(const racing_driver *driver, float curvature, float speed);

/* cpu_traffic.c */
void racing_look_round(const racing_driver *driver, racing_traffic *traffic);
float racing_path_across(const racing_driver *driver, float ahead);
rp_vec3 racing_path_point(const racing_driver *driver, float ahead);
/* Moves the brain's lane towards one that is free at that speed, and near the one preferred. */
void racing_choose_lane(const racing_driver *driver, const racing_traffic *traffic, float speed,
                        float preferred, bool keeps_lane);
/* The most that lets it stop behind whatever is on its path. */
float racing_following_speed(const racing_driver *driver, const racing_traffic *traffic);

/* cpu_slipstream.c: chooses a car to draft, if any. Returns its lane, or else the one given. */
float racing_tuck_in(const racing_driver *driver, racing_traffic *traffic, float lane);

/* cpu_pit.c: false if it has no business there. Otherwise it steers the lane and limits the speed.
 */
bool racing_run_errand(const racing_driver *driver, const racing_traffic *traffic, float *speed);

/* cpu_road.c */
float racing_road_pace(const racing_driver *driver); /* by its level and its flair */
/* Plans its path, which follows that share of the racing line, and returns the speed for it. */
float racing_plan(const racing_driver *driver, float pace, float line_share);
/* Backs out of a jam, turns round or asks for a reset. False if there is no need. */
bool racing_recover(const racing_driver *driver, float wanted_speed, racing_input *input);
/* With no brain: keeps its lane and its distance, and stops within so many metres. */
racing_input racing_cruise(const racing_driver *driver, float pace, float within);

racing_input racing_think_road(racing_driver *driver);
racing_input racing_think_drift(racing_driver *driver);
racing_input racing_think_rally(racing_driver *driver);
racing_input racing_think_drag(racing_driver *driver);
racing_input racing_think_derby(racing_driver *driver);

#endif
