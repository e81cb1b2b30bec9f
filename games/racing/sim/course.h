/* A track made solid: its centre line, ground, walls and obstacles, and where a point is on it. */
#ifndef RACING_COURSE_H
#define RACING_COURSE_H

#include "track.h"

#define RACING_WALL_GAP 0.4f       /* m from the road, or its apron, to a wall */
#define RACING_WALL_THICKNESS 0.6f /* m */
#define RACING_PEN_WALL_THICKNESS 0.8f
#define RACING_KERB_WIDTH 1.2f  /* m; it lies on the road, along its edge */
#define RACING_START_AREA 40.0f /* m after a stage's line, that are kept clear */
#define RACING_STRIP_LANES 8

/* The physics layers of a course's bodies. A car that is clear of one need not be tested on it. */
enum { RACING_LAYER_GROUND = 1, RACING_LAYER_WALLS = 2 };

/* A place on a course. */
typedef struct racing_spot {
    float along;  /* m from the first sample; on a closed course, less than its length */
    float across; /* m to the left of the centre line, seen from above */
} racing_spot;

/* The road at one point of the centre line. An arena's centre line is the inside of its wall, and
 * has the floor on its left. */
typedef struct racing_sample {
    rp_vec3 point;
    rp_vec3 forward, left, up; /* of the road's surface, with its slope and its banking */
    float curvature;           /* 1/m, seen from above; positive to the left */
    float bank;                /* radians; positive where the left edge is the lower */
    float half_width;          /* seen from above */
    float apron; /* m of level lane beyond it, on the left: the track's, where that fits */
    int8_t kerb; /* 1 on the left, -1 on the right, or 0 */
    bool has_walls;
    bool is_bridge; /* it has been raised clear of the ground, to pass over another part */
} racing_sample;

typedef enum racing_obstacle_kind { RACING_TREE, RACING_ROCK } racing_obstacle_kind;

/* Something solid beside a stage. */
typedef struct racing_obstacle {
    racing_obstacle_kind kind;
    rp_vec3 foot;
    float radius; /* of a trunk, or of a rock */
} racing_obstacle;

/* A stage's hills, as heights at the corners of squares. The road lies just above them. */
typedef struct racing_terrain {
    float x, z;           /* of the first corner */
    float square;         /* m */
    int columns, rows;    /* corners along x and z; 0: the ground is level, at a height of 0 */
    const float *heights; /* row by row */
    const float *gaps;    /* likewise: m to the road's nearest edge, up to the terrain's reach */
} racing_terrain;

typedef struct racing_course {
    const racing_track *track; /* with the rules of its event and shape applied */
    bool is_closed;
    float length;
    float spacing; /* of its samples: about 2 m */
    int count;     /* a closed course's last sample joins its first */
    const racing_sample *samples;
    float start, finish; /* along it; both are 0 if it is closed */
    bool has_pit;
    float pit_from, pit_to; /* along it: the pit lane is the apron between these */
    racing_terrain terrain;
    int obstacle_count;
    const racing_obstacle *obstacles;
    rp_vec3 low, high;                  /* the bounds of its road and walls */
    const struct racing_finder *finder; /* for racing_locate */
} racing_course;

/* Any track within its schema's ranges can be built. Both live in the arena. */
const racing_course *racing_course_build(const racing_track *track, rp_arena *arena);
uint64_t racing_course_hash(const racing_course *course);

/* Only the centre line that a settled track would have: its samples, with their bends opened out.
 */
typedef struct racing_centre_line {
    racing_point *points;
    int count;
    float length;
} racing_centre_line;

racing_centre_line racing_course_trace(const racing_track *settled, rp_arena *arena);

typedef struct racing_solids {
    rp_body ground, walls; /* either may be none; any other fixed body is an obstacle */
} racing_solids;

racing_solids racing_course_add_bodies(const racing_course *course, rp_physics *physics);

/* Into a closed course's length, or onto an open one's ends. */
float racing_wrap(const racing_course *course, float along);
/* Metres from one place along it to another: on a closed course, the short way round. */
float racing_ahead(const racing_course *course, float from, float to);
/* Between its samples. `along` is wrapped first. */
racing_sample racing_course_at(const racing_course *course, float along);
/* Only these of it, which is quicker. */
typedef struct racing_axes {
    rp_vec3 forward, left;
    float curvature;
} racing_axes;

racing_axes racing_course_axes(const racing_course *course, float along);
/* On the ground at that spot, facing along the course. */
rp_pose racing_course_pose(const racing_course *course, racing_spot spot);

/* The nearest spot of all. Height counts, so a bridge is told from the road under it. */
racing_spot racing_locate(const racing_course *course, rp_vec3 point);
/* The nearest spot on the stretch that `last` is on, however near another may be. It is quick. */
racing_spot racing_follow(const racing_course *course, rp_vec3 point, racing_spot last);

/* Metres from a spot to the nearest edge of the road with its apron, or of an arena's floor:
 * positive on it, and negative off it. */
float racing_edge_room(const racing_course *course, racing_spot spot);
/* The same to the nearest wall's face; 1000 where there is none. */
float racing_wall_room(const racing_course *course, racing_spot spot);
bool racing_is_in_pit(const racing_course *course, racing_spot spot);

/* Of the terrain, or of the level ground that other shapes stand on. */
float racing_ground_height(const racing_course *course, float x, float z);
/* For rp_traffic: the road, apron or verge under a wheel of a car that is at `near`. Ground that is
 * a little above `from` counts too, at a share of 0, so that a hard landing cannot pass through. */
bool racing_find_footing(const racing_course *course, racing_spot near, rp_vec3 from, rp_vec3 to,
                         rp_footing *footing);

/* Where the car in a slot of the grid starts, from 0 for pole. An arena's face its middle. */
racing_spot racing_grid_spot(const racing_course *course, int slot, int car_count);
rp_pose racing_grid_pose(const racing_course *course, int slot, int car_count);

#endif
