/* Cameras: one that follows a player, and the way between the world and the screen. */
#ifndef RUMPUS_CAMERA_H
#define RUMPUS_CAMERA_H

#include "rumpus/physics.h"
#include "rumpus/scene.h"
#include "rumpus/ui.h"

/* A third-person camera. Zeroed, it faces -z and jumps to its first shot. */
typedef struct rp_follow_camera {
    float yaw, pitch; /* where it looks; a positive pitch is upwards */
    float idle;       /* seconds since the player last turned it */
    rp_vec3 pivot;
    float distance, clear_distance;
    bool placed;
} rp_follow_camera;

typedef struct rp_follow_shot {
    rp_vec3 pivot; /* what it looks at and swings round */
    float distance;
    rp_vec2 turned; /* by the player, from rp_turned */
    bool settles;   /* left alone, it eases to the yaw and pitch below */
    float yaw, pitch;
    float yaw_limit;             /* how far it may face away from a yaw of zero; 0: any way */
    bool stiff;                  /* for reduced motion: it hardly lags behind */
    const rp_physics *obstacles; /* optional: it stays out of their fixed bodies */
} rp_follow_shot;

/* Moves it on by a frame of that many seconds. */
rp_camera rp_follow(rp_follow_camera *camera, const rp_follow_shot *shot, float seconds);

/* The unit vector that a camera looks along. */
rp_vec3 rp_camera_way(float yaw, float pitch);

/* Turns a camera that fills `area`, and names its field of view, until its target is in the middle
 * of `part`. */
rp_camera rp_camera_centred_in(rp_camera camera, rp_rect area, rp_rect part);

/* A jolt of up to so many metres, across the picture. Run `left` down from 1 to 0. */
rp_camera rp_camera_shaken(rp_camera camera, float metres, float left);

/* The direction over the ground that a stick means to someone looking through the camera. */
rp_vec3 rp_camera_ground(rp_camera camera, rp_vec2 tilt);

typedef struct rp_projection {
    bool visible;    /* in front of the camera, and within the area */
    rp_vec2 at;      /* points */
    float per_metre; /* points that a metre takes there */
} rp_projection;

/* Where a point appears when the camera fills `area`. */
rp_projection rp_camera_project(rp_camera camera, rp_rect area, rp_vec3 point);
/* The reverse: the unit direction from the eye through a place in `area`. */
rp_vec3 rp_camera_ray(rp_camera camera, rp_rect area, rp_vec2 at);

#endif
