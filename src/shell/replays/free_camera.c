#include "shell/replays/free_camera.h"

static const float SPEED = 7, FAST_SPEED = 24; /* m/s */
static const float PICK_UP_RATE = 8;           /* per second */
static const float STEEPEST = 85 * RP_DEGREE;
static const float LOWEST = 0.3f, FURTHEST = 200, FOCUS = 5; /* metres */

rp_free_camera rp_free_camera_from(rp_camera camera)
{
    rp_vec3 ahead = rp_sub(camera.target, camera.eye);
    return (rp_free_camera){camera, rp_yaw_of(ahead), rp_atan2(ahead.y, rp_length(rp_flat(ahead))),
                            .home = camera.eye};
}

void rp_free_camera_fly(rp_free_camera *flier, rp_flight flight, float seconds)
{
    flier->yaw = rp_wrap_angle(flier->yaw - flight.turned.x);
    flier->pitch = rp_clamp(flier->pitch + flight.turned.y, -STEEPEST, STEEPEST);

    rp_vec3 wish = rp_camera_ground(flier->camera, flight.tilt);
    wish.y = flight.rise;
    flier->velocity = rp_lerp(flier->velocity, rp_scale(wish, flight.fast ? FAST_SPEED : SPEED),
                              rp_ease(PICK_UP_RATE, seconds));
    rp_vec3 away = rp_sub(rp_add_scaled(flier->camera.eye, flier->velocity, seconds), flier->home);
    rp_vec3 eye = rp_add_scaled(flier->home, away, FURTHEST / rp_max(rp_length(away), FURTHEST));
    eye.y = rp_max(eye.y, rp_min(LOWEST, flier->home.y));

    rp_vec3 ahead = rp_scale(rp_heading(flier->yaw), rp_cos(flier->pitch));
    ahead.y = rp_sin(flier->pitch);
    flier->camera.eye = eye;
    flier->camera.target = rp_add_scaled(eye, ahead, FOCUS);
}
