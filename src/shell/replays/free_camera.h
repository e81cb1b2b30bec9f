/* A camera that flies wherever it is steered, and through anything. */
#ifndef RP_SHELL_FREE_CAMERA_H
#define RP_SHELL_FREE_CAMERA_H

#include "rumpus/camera.h"

typedef struct rp_free_camera {
    rp_camera camera;
    float yaw, pitch;
    rp_vec3 velocity;
    rp_vec3 home; /* where it took off; it keeps within sight of there */
} rp_free_camera;

typedef struct rp_flight {
    rp_vec2 tilt;   /* over the ground */
    float rise;     /* -1 to 1 */
    rp_vec2 turned; /* radians */
    bool fast;
} rp_flight;

rp_free_camera rp_free_camera_from(rp_camera camera);
void rp_free_camera_fly(rp_free_camera *flier, rp_flight flight, float seconds);

#endif
