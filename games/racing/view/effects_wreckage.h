/* Bodywork and wheels that have come off. They meet the ground and what is fixed, but not cars. */
#ifndef RACING_EFFECTS_WRECKAGE_H
#define RACING_EFFECTS_WRECKAGE_H

#include "garage/garage.h"

enum { RACING_MOST_PANELS = 80, RACING_MOST_LOOSE_WHEELS = 16 };

typedef struct racing_piece {
    float seconds_left; /* 0: there is none */
    rp_pose pose, last; /* after the latest step, and before it */
    rp_vec3 velocity;
    racing_spot spot;
    bool is_still;
} racing_piece;

typedef struct racing_panel {
    racing_piece piece;
    rp_vec3 tumble; /* rad/s */
    rp_vec3 size;
    rp_color paint;
} racing_panel;

typedef struct racing_loose_wheel {
    racing_piece piece;
    int seat;
    float radius;
    float yaw;            /* of the way that it rolls */
    float angle, spin;    /* radians, and rad/s, forwards */
    float lean, toppling; /* radians, and rad/s, to its right */
    float side;           /* 1 if its outer face is on its right; otherwise -1 */
} racing_loose_wheel;

typedef struct racing_wreckage {
    rp_drawable shard;
    racing_panel panels[RACING_MOST_PANELS];
    racing_loose_wheel wheels[RACING_MOST_LOOSE_WHEELS];
    int next_panel, next_wheel; /* the newest replaces the oldest */
    float unplayed;             /* s: less than a step */
    rp_random random;
} racing_wreckage;

void racing_wreckage_open(racing_wreckage *wreckage, rp_scene *scene);
void racing_wreckage_clear(racing_wreckage *wreckage);

/* Breaks bodywork off a car, if the hit was hard enough. `closing` is in m/s. */
void racing_wreckage_shatter(racing_wreckage *wreckage, const rp_stage *stage, int seat, rp_vec3 at,
                             float closing);
/* `before` is the car as it was while it had the wheel. */
void racing_wreckage_tear_off(racing_wreckage *wreckage, const rp_stage *stage, int seat,
                              const rp_vehicle *before, rp_corner corner);

void racing_wreckage_advance(racing_wreckage *wreckage, const rp_stage *stage);
/* Each returns how many it drew. */
int racing_wreckage_draw_panels(const racing_wreckage *wreckage, rp_scene *scene);
int racing_wreckage_draw_wheels(const racing_wreckage *wreckage, const rp_stage *stage,
                                const racing_garage *garage);

#endif
