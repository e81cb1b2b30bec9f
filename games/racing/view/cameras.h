/* What each pane looks at, and through which camera. */
#ifndef RACING_CAMERAS_H
#define RACING_CAMERAS_H

#include "../sim/racing.h"

#include <rumpus/view.h>

typedef enum racing_camera {
    RACING_CAMERA_CHASE,
    RACING_CAMERA_FAR,
    RACING_CAMERA_COCKPIT,
    RACING_CAMERA_FIRST,
    RACING_CAMERA_BONNET,
    RACING_CAMERA_WHEEL,
    RACING_CAMERA_TV,
    RACING_CAMERA_COUNT,
    RACING_CAMERA_PARADE = RACING_CAMERA_COUNT, /* nobody's choice: round a car that is done */
} racing_camera;

/* What a pane's camera has eased to. Zeroed, it jumps to its first shot. */
typedef struct racing_rig {
    bool is_placed;
    int seat;
    racing_camera camera;
    uint8_t placings;
    float clock, age; /* the match's when it last filmed; seconds since its cut */
    rp_vec2 look;     /* radians that the player has turned it: right, and up */

    float yaw, slope; /* of a boom */
    float height;     /* of the car, without its bumps */
    float rush, backing;
    float reach, clear; /* shares of a boom that walls, and then anything solid, leave it */
    rp_vec3 up;

    float orbit;    /* radians from the car's nose, at which the parade's boom is wanted */
    bool goes_back; /* round the car, having met something */
    float crowding; /* 0 to 1: how far it has risen to see over cars */

    rp_vec3 head, head_velocity, car_velocity;
    rp_corner wheel; /* the front one that the wheel camera watches */

    rp_vec3 vantage, aim; /* the aim is from the car */
    float lift;           /* m above the vantage */
    float held;           /* seconds at that vantage, or since the parade last cut */
} racing_rig;

/* Whoever sits in front of a pane. */
typedef struct racing_director {
    racing_rig rig;
    float announce; /* seconds for which the camera's name is still shown */
    int watched;    /* the seat in the picture */
    bool was_pressing;
    int last_way; /* that they steered while watching others */
} racing_director;

/* Where the start menu's camera has eased to. */
typedef struct racing_grid_shot {
    bool is_placed;
    rp_vec3 middle;
    float yaw, length; /* from the car to the camera; of the car */
} racing_grid_shot;

/* All that one frame is filmed from. */
typedef struct racing_take {
    const rp_stage *stage;
    const rp_pane *pane;
    const racing_world *world;
    const racing_racer *racer;
    const rp_car *car;
    racing_rig *rig;
    float aspect; /* the pane's width over its height */
    bool looks_back;
} racing_take;

/* The share of a gap to close in this frame: all of it after a cut. */
static inline float racing_take_ease(const racing_take *take, float rate)
{
    return take->rig->is_placed ? rp_ease(rate, take->stage->seconds) : 1;
}

/* directing.c */
racing_director *racing_director_of(const rp_stage *stage, const rp_pane *pane);
/* Follows the buttons that change the camera or the car. Call it in every tick and frame. */
void racing_direct(const rp_stage *stage, const rp_pane *pane);
racing_camera racing_chosen_camera(const rp_stage *stage, const rp_pane *pane);
const char *racing_camera_title(racing_camera camera);

/* cameras.c */
rp_camera racing_film(const rp_stage *stage, const rp_pane *pane);
/* The player's field of view, changed by so many radians and kept from stretching a wide pane. */
float racing_lens(const racing_take *take, float wider);
/* Turned until its target is in the middle of what a menu leaves in view. */
rp_camera racing_aim_clear(const rp_stage *stage, const rp_pane *pane, rp_camera camera);

/* cameras_boom.c */
rp_camera racing_film_chase(const racing_take *take);
rp_camera racing_film_parade(const racing_take *take);

/* cameras_aboard.c */
rp_camera racing_film_aboard(const racing_take *take);

/* cameras_tv.c */
rp_camera racing_film_tv(const racing_take *take);

/* cameras_grid.c */
rp_camera racing_film_grid(const rp_stage *stage, const rp_pane *pane);

#endif
