/* The start menu's camera, which shows off a player's car where it waits on the grid. */
#include "show.h"

static const float DISTANCE = 7.5f, PITCH = 15 * RP_DEGREE; /* m: inside the next row's cars */
static const float TURN = 36 * RP_DEGREE;                   /* from the car's nose, or its tail */
static const float SWING = 8 * RP_DEGREE, SWING_SECONDS = 18;
static const float MOVE_RATE = 5;           /* per second */
static const rp_vec2 FRAME = {1.6f, 0.72f}; /* the least that is in view, in car lengths */
static const float WIDEST = 70 * RP_DEGREE;

/* 1 if there is more road to the car's left than to its right, and otherwise -1. */
static float roomy_side(const racing_world *world, const racing_racer *racer)
{
    return world->event == RACING_DERBY || racer->spot.across <= 0 ? 1 : -1;
}

rp_camera racing_film_grid(const rp_stage *stage, const rp_pane *pane)
{
    racing_show *show = stage->own;
    const racing_world *world = stage->world;
    int seat = pane->seat == RP_NO_SEAT ? show->order[0] : pane->seat;
    const racing_racer *racer = racing_racer_of(stage, seat);
    rp_pose body = racer->vehicle.pose;
    float yaw = rp_yaw_of(rp_rotate(body.rotation, rp_v3(0, 0, -1)));
    float swing = stage->reduced_motion ? 0 : rp_sin(2 * RP_PI * show->age / SWING_SECONDS);
    /* The rest of the grid stands behind the car in the picture. */
    bool is_at_back =
        world->event == RACING_OVAL && 2 * world->entries[seat].slot > stage->setup->seat_count;
    yaw += roomy_side(world, racer) * ((is_at_back ? RP_PI - TURN : TURN) + SWING * swing);

    racing_grid_shot *shot = &show->grid_shot;
    float share =
        shot->is_placed && !stage->reduced_motion ? rp_ease(MOVE_RATE, stage->seconds) : 1;
    *shot = (racing_grid_shot){true, rp_lerp(shot->middle, body.position, share),
                               shot->yaw + share * rp_wrap_angle(yaw - shot->yaw),
                               rp_mix(shot->length, world->entries[seat].car.length, share)};

    rp_vec3 way = rp_camera_way(shot->yaw, PITCH);
    rp_vec3 eye = rp_add_scaled(shot->middle, way, DISTANCE);
    eye.y +=
        rp_max(racing_course_pose(world->course, racing_follow(world->course, eye, racer->spot))
                       .position.y -
                   shot->middle.y,
               0); /* up the banking */
    float points_a_metre =
        rp_min(stage->clear.width / FRAME.x, stage->clear.height / FRAME.y) / shot->length;
    float field_of_view = 2 * rp_atan2(pane->area.height / 2, points_a_metre * DISTANCE);
    return racing_aim_clear(
        stage, pane,
        (rp_camera){eye, shot->middle, .field_of_view = rp_min(field_of_view, WIDEST)});
}
