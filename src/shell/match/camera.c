#include "rumpus/camera.h"

static const float USUAL_FIELD_OF_VIEW = 60 * RP_DEGREE;
static const float LOWEST_PITCH = -70 * RP_DEGREE, HIGHEST_PITCH = 45 * RP_DEGREE;
static const float SETTLE_AFTER = 0.8f; /* seconds */
/* Easing rates, per second. */
static const float SETTLE_RATE = 2.5f, PIVOT_RATE = 7, ZOOM_RATE = 3;
static const float STIFFNESS = 4;         /* times those rates */
static const float MOST_PIVOT_LAG = 1.2f; /* metres, so that a falling body stays in view */
static const float LENS_RADIUS = 0.22f, LEAST_DISTANCE = 0.5f, NEAREST_DEPTH = 0.1f;
static const float SHAKE_TURNS = 3.5f;

static void turn(rp_follow_camera *camera, const rp_follow_shot *shot, float seconds)
{
    bool touched = shot->turned.x != 0 || shot->turned.y != 0;
    camera->idle = touched ? 0 : camera->idle + seconds;
    float before = fabsf(camera->yaw);
    camera->yaw = rp_wrap_angle(camera->yaw - shot->turned.x);
    camera->pitch = rp_clamp(camera->pitch + shot->turned.y, LOWEST_PITCH, HIGHEST_PITCH);
    if (shot->yaw_limit > 0 && fabsf(camera->yaw) > shot->yaw_limit) {
        /* The player's own turn stops dead; a limit that closes in pushes gently. */
        float most =
            rp_mix(rp_max(before, shot->yaw_limit), shot->yaw_limit, rp_ease(PIVOT_RATE, seconds));
        camera->yaw = rp_clamp(camera->yaw, -most, most);
    }
    if (shot->settles && camera->idle > SETTLE_AFTER) {
        float share = rp_ease(SETTLE_RATE, seconds);
        camera->yaw += rp_wrap_angle(shot->yaw - camera->yaw) * share;
        camera->pitch = rp_mix(camera->pitch, shot->pitch, share);
    }
}

static void track(rp_follow_camera *camera, const rp_follow_shot *shot, float seconds)
{
    if (shot->stiff)
        seconds *= STIFFNESS;
    rp_vec3 lag = rp_scale(rp_sub(camera->pivot, shot->pivot), 1 - rp_ease(PIVOT_RATE, seconds));
    camera->pivot =
        rp_add_scaled(shot->pivot, rp_unit(lag), rp_min(rp_length(lag), MOST_PIVOT_LAG));
    camera->distance = rp_mix(camera->distance, shot->distance, rp_ease(ZOOM_RATE, seconds));
}

rp_camera rp_follow(rp_follow_camera *camera, const rp_follow_shot *shot, float seconds)
{
    if (!camera->placed)
        *camera = (rp_follow_camera){.yaw = shot->yaw,
                                     .pitch = shot->pitch,
                                     .pivot = shot->pivot,
                                     .distance = shot->distance,
                                     .clear_distance = shot->distance,
                                     .placed = true};
    turn(camera, shot, seconds);
    track(camera, shot, seconds);

    rp_vec3 forward = rp_camera_way(camera->yaw, camera->pitch);
    float room = camera->distance;
    rp_hit hit;
    if (shot->obstacles && rp_physics_sweep(shot->obstacles, LENS_RADIUS, 0, camera->pivot,
                                            rp_add_scaled(camera->pivot, forward, -room), &hit))
        room = rp_max(room * hit.share, LEAST_DISTANCE);
    /* In at once, so that it never enters rock; out again gently. */
    camera->clear_distance =
        rp_min(room, rp_mix(camera->clear_distance, room, rp_ease(2 * ZOOM_RATE, seconds)));
    return (rp_camera){.eye = rp_add_scaled(camera->pivot, forward, -camera->clear_distance),
                       .target = camera->pivot};
}

rp_vec3 rp_camera_way(float yaw, float pitch)
{
    rp_vec3 way = rp_scale(rp_heading(yaw), rp_cos(pitch));
    way.y = rp_sin(pitch);
    return way;
}

rp_camera rp_camera_centred_in(rp_camera camera, rp_rect area, rp_rect part)
{
    float focal_length = area.height / (2 * rp_tan(camera.field_of_view / 2)); /* points */
    float right = part.x + part.width / 2 - area.x - area.width / 2;
    float down = part.y + part.height / 2 - area.y - area.height / 2;
    rp_vec3 way = rp_sub(camera.target, camera.eye);
    float yaw = rp_yaw_of(way) + rp_atan2(right, focal_length);
    float pitch = rp_atan2(way.y, rp_length(rp_flat(way))) + rp_atan2(down, focal_length);
    camera.target = rp_add_scaled(camera.eye, rp_camera_way(yaw, pitch), rp_length(way));
    return camera;
}

rp_camera rp_camera_shaken(rp_camera camera, float metres, float left)
{
    float size = metres * left * left, turn = SHAKE_TURNS * 2 * RP_PI * left;
    rp_vec3 offset = rp_camera_ground(camera, (rp_vec2){size * rp_sin(1.3f * turn) / 2, 0});
    offset.y = size * rp_sin(turn);
    camera.eye = rp_add(camera.eye, offset);
    camera.target = rp_add(camera.target, offset);
    return camera;
}

rp_vec3 rp_camera_ground(rp_camera camera, rp_vec2 tilt)
{
    rp_vec3 ahead = rp_unit(rp_flat(rp_sub(camera.target, camera.eye)));
    rp_vec3 right = rp_v3(-ahead.z, 0, ahead.x);
    return rp_add_scaled(rp_scale(right, tilt.x), ahead, tilt.y);
}

rp_projection rp_camera_project(rp_camera camera, rp_rect area, rp_vec3 point)
{
    rp_vec3 forward = rp_unit(rp_sub(camera.target, camera.eye));
    rp_vec3 top = rp_length(camera.up) > 0 ? camera.up : rp_v3(0, 1, 0);
    rp_vec3 right = rp_unit(rp_cross(forward, top)), up = rp_cross(right, forward);
    rp_vec3 offset = rp_sub(point, camera.eye);
    float depth = rp_dot(offset, forward);
    if (depth < NEAREST_DEPTH)
        return (rp_projection){0};

    float field_of_view = camera.field_of_view > 0 ? camera.field_of_view : USUAL_FIELD_OF_VIEW;
    float per_metre = area.height / (2 * rp_tan(field_of_view / 2) * depth);
    rp_vec2 from_centre = {rp_dot(offset, right) * per_metre, -rp_dot(offset, up) * per_metre};
    return (rp_projection){
        .visible =
            fabsf(from_centre.x) <= area.width / 2 && fabsf(from_centre.y) <= area.height / 2,
        .at = {area.x + area.width / 2 + from_centre.x, area.y + area.height / 2 + from_centre.y},
        .per_metre = per_metre,
    };
}

rp_vec3 rp_camera_ray(rp_camera camera, rp_rect area, rp_vec2 at)
{
    rp_vec3 top = rp_length(camera.up) > 0 ? camera.up : rp_v3(0, 1, 0);
    rp_projection middle = rp_camera_project(camera, area, camera.target);
    rp_vec3 to_target = rp_sub(camera.target, camera.eye);
    if (!middle.visible)
        return rp_unit(to_target);
    rp_vec3 aside =
        rp_rotate(rp_quat_look(to_target, top), rp_v3(at.x - middle.at.x, middle.at.y - at.y, 0));
    return rp_unit(rp_add_scaled(to_target, aside, 1 / middle.per_metre));
}
