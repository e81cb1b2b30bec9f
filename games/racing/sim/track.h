/* A track, as its file gives it: in metres and degrees. docs/tracks.md describes every key. */
#ifndef RACING_TRACK_H
#define RACING_TRACK_H

#include <rumpus/vehicle.h>

#define RACING_MAX_POINTS 4096
#define RACING_SHORTEST_TRACK 160  /* m: room for a grid, and a race */
#define RACING_LONGEST_TRACK 50000 /* m, from point to point */
#define RACING_WIDEST_TRACK 18000  /* m across: the physics ends 10 km from the origin */

/* The rules that a track is raced by. */
typedef enum racing_event {
    RACING_OVAL,
    RACING_DRIFT,
    RACING_DRAG,
    RACING_DERBY,
    RACING_RALLY,
    RACING_EVENT_COUNT
} racing_event;

typedef enum racing_shape {
    RACING_SHAPE_OVAL,
    RACING_SHAPE_POINTS,
    RACING_SHAPE_STRIP,
    RACING_SHAPE_ARENA,
    RACING_SHAPE_STAGE,
} racing_shape;

/* In a file: [x, z], [x, z, y] or [x, z, y, width]. */
typedef struct racing_point {
    float x, z;
    float y;     /* counts only on a stage */
    float width; /* of the road there; 0: the track's */
} racing_point;

typedef struct racing_track {
    char name[64], about[160];
    racing_event event;
    int32_t order;
    char mood[64];
    racing_shape shape;
    float straight, radius, length;
    int32_t point_count;
    racing_point points[RACING_MAX_POINTS];
    rp_vec2 size;
    float width, bank, apron, wall;
    int32_t laps;
    rp_ground ground, verge;
    float hills, trees, pit;
} racing_track;

extern const rp_schema racing_track_schema;

/* Applies the rules of its points, shape and event, as loading does, to a track from elsewhere. */
void racing_track_settle(racing_track *track);

/* Where a point is, seen from above. */
rp_vec3 racing_point_on_map(const racing_point *point);
racing_point racing_point_mix(racing_point a, racing_point b, float share);
/* On the centripetal Catmull-Rom curve of four points, from the second (0) to the third (1). */
racing_point racing_curve_point(const racing_point p[4], float share);
/* Metres from point to point on the map, and back to the first unless it is a stage. */
float racing_points_length(const racing_track *track);

/* Each turns a racing_track's defaults into a track. This is the speedway. */
void racing_track_built_in(void *level);
/* This is made up: a circuit for even seeds, and a rally stage for odd ones. */
void racing_track_generate(void *level, uint32_t seed);

/* Whether it is too steep, for its ground, for a car with two driven wheels. */
bool racing_track_needs_all_wheels(const racing_track *track);

#endif
