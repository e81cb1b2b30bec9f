/* Behind each climber, and the overview of the whole mountain. */
#include "show.h"

/* Metres. */
static const float ON_FOOT_DISTANCE = 4, ON_ROCK_DISTANCE = 4.6f, CLOSE_DISTANCE = 1.5f,
                   SUMMIT_DISTANCE = 5.5f;
static const float SHOULDER_OFFSET = 0.45f, SUMMIT_OFFSET = 2, EYE_LEVEL = 1.55f;
static const float FALLEN_LEVEL = 0.6f; /* the middle of a body that tumbles, or lies */
static const float ABOVE_TREES = 16;
static const float CROSSHAIR_RANGE = 2, FIRST_CROSSHAIR_RISE = 0.8f;
static const float ABOVE_HIPS = 0.75f, OFF_ROCK = 0.25f; /* the pivot: near the next holds */

static const float ON_FOOT_PITCH = 6 * RP_DEGREE, ON_ROCK_PITCH = 12 * RP_DEGREE;
static const float SUMMIT_PITCH = -6 * RP_DEGREE, SUMMIT_YAW = 18 * RP_DEGREE;
static const float YAW_LIMIT_AT_ROCK = 55 * RP_DEGREE;
static const float LEDGE_PITCH = -10 * RP_DEGREE, CLOSE_YAW = 25 * RP_DEGREE;
static const float OVERVIEW_FIELD_OF_VIEW = 55 * RP_DEGREE, OVERVIEW_YAW = 14 * RP_DEGREE;

static const float JUMP_SPEED = 5, TUMBLE_SPEED = 8; /* m/s downwards */

static const float OVERVIEW_LIFT = 0.65f; /* of the room to spare: more peak, and less meadow */

static const float SHAKE_SECONDS = 0.5f, SHAKE_SIZE = 0.16f; /* m */

/* 0 to 1: how far the picture should move from the head to the middle of the body. */
static float tumble_of(const climb_racer *racer)
{
    if (racer->out)
        return 1;
    return racer->climber.phase == RP_CLIMB_OFF
               ? rp_smoothstep(JUMP_SPEED, TUMBLE_SPEED, -racer->walker.velocity.y)
               : 0;
}

bool climb_outruns_camera(const climb_racer *racer)
{
    return climb_is_falling(racer) || racer->walker.velocity.y < -JUMP_SPEED;
}

static rp_follow_shot shot_of(const rp_stage *stage, climb_subject subject, float yaw)
{
    bool alone = stage->pane_count == 1;
    if (subject.climber->phase == RP_CLIMB_OFF) {
        float level = rp_mix(EYE_LEVEL, FALLEN_LEVEL, tumble_of(subject.racer));
        rp_vec3 pivot = rp_raised(subject.racer->walker.position, level);
        if (subject.racer->finished) /* the winner on the left, clear of the results */
            return (rp_follow_shot){
                rp_add(pivot, rp_v3(SUMMIT_OFFSET * alone, 0, 0)), SUMMIT_DISTANCE, .settles = true,
                .yaw = stage->reduced_motion ? yaw : SUMMIT_YAW, .pitch = SUMMIT_PITCH};
        /* Over the shoulder, but never into the rock when looking along it. */
        rp_vec3 right = rp_heading(yaw - RP_PI / 2);
        pivot = rp_add_scaled(pivot, rp_v3(right.x, 0, rp_max(right.z, 0)), SHOULDER_OFFSET);
        /* On a ledge it rises, to show where the ledge ends. */
        bool on_ledge = subject.racer->walker.position.y > CLIMB_LOWEST_LEDGE;
        return (rp_follow_shot){pivot, ON_FOOT_DISTANCE, .settles = on_ledge, .yaw = yaw,
                                .pitch = on_ledge ? LEDGE_PITCH : ON_FOOT_PITCH};
    }
    bool close = stage->camera == CLIMB_CAMERA_CLOSE;
    rp_vec3 pivot = rp_add_scaled(subject.climber->hips, subject.climber->spine, ABOVE_HIPS);
    pivot.z += OFF_ROCK;
    return (rp_follow_shot){pivot, close ? CLOSE_DISTANCE : ON_ROCK_DISTANCE, .settles = true,
                            .yaw = close ? CLOSE_YAW : 0, .pitch = ON_ROCK_PITCH};
}

/* Near the rock, a camera that swung further round would be squeezed against the body. */
static float yaw_limit(climb_subject subject)
{
    rp_vec3 at = subject.racer->walker.position;
    if (subject.racer->finished)
        return RP_PI;
    float from_rock = at.z - rp_wall_depth(subject.wall, at.x, at.y + EYE_LEVEL);
    return rp_mix(YAW_LIMIT_AT_ROCK, RP_PI, rp_smoothstep(1, ON_FOOT_DISTANCE - 1, from_rock));
}

rp_vec3 climb_crosshair_point(const rp_stage *stage, const rp_pane *pane)
{
    const climb_show *show = stage->own;
    rp_quat facing = rp_quat_look(rp_sub(pane->camera.target, pane->camera.eye), rp_v3(0, 1, 0));
    return rp_pose_apply((rp_pose){pane->camera.target, facing},
                         rp_v3(show->crosshair.x, show->crosshair.y, 0));
}

static rp_camera follow(const rp_stage *stage, const rp_pane *pane)
{
    climb_show *show = stage->own;
    rp_follow_camera *follower = &show->cameras[pane->seat];
    int watched = climb_watched_seat(stage, pane->seat);
    if (watched != show->watchers[pane->seat].filmed)
        *follower = (rp_follow_camera){0}; /* a cut */
    show->watchers[pane->seat].filmed = watched;
    climb_subject subject = climb_subject_of(stage, watched);
    rp_follow_shot shot = shot_of(stage, subject, follower->yaw);
    shot.turned = rp_turned(pane->controls, CLIMB_LOOK);
    shot.yaw_limit = yaw_limit(subject);
    if (rp_has_mouse(pane->controls) && subject.climber->phase != RP_CLIMB_OFF) {
        /* On the rock the mouse moves the crosshair, and the camera stays behind the climber. */
        rp_vec2 *crosshair = &show->crosshair;
        crosshair->x = rp_clamp(crosshair->x + shot.turned.x * shot.distance, -CROSSHAIR_RANGE,
                                CROSSHAIR_RANGE);
        crosshair->y = rp_clamp(crosshair->y + shot.turned.y * shot.distance, -CROSSHAIR_RANGE,
                                CROSSHAIR_RANGE);
        shot.turned = (rp_vec2){0, 0};
    } else if (rp_has_mouse(pane->controls)) {
        show->crosshair = (rp_vec2){0, FIRST_CROSSHAIR_RISE};
    }
    shot.obstacles = stage->physics;
    shot.stiff = stage->reduced_motion || climb_outruns_camera(subject.racer);
    rp_camera camera = rp_follow(follower, &shot, stage->seconds);
    camera.eye = rp_add(camera.eye, subject.origin);
    camera.target = rp_add(camera.target, subject.origin);
    float shake_left = stage->reduced_motion ? 0 : climb_hit_left(subject.racer, SHAKE_SECONDS);
    return rp_camera_shaken(camera, SHAKE_SIZE, shake_left);
}

/* Far enough out to hold every face, and rising with the leader. */
static rp_camera overview(const rp_stage *stage, const rp_pane *pane)
{
    climb_show *show = stage->own;
    const rp_wall *wall = climb_subject_of(stage, 0).wall;
    float lead = climb_lead_height(stage->state, stage->setup->seat_count, stage->world);
    float half_width = stage->setup->seat_count * CLIMB_LANE_SPACING * 0.62f;
    float half_view =
        rp_max(half_width * pane->area.height / pane->area.width, wall->height * 0.95f);
    float height = rp_mix(wall->height * 0.75f, lead, 0.15f);
    rp_follow_shot shot = {rp_v3(0, height, 0), half_view / rp_tan(OVERVIEW_FIELD_OF_VIEW / 2),
                           .yaw = OVERVIEW_YAW};
    rp_camera camera = rp_follow(&show->overview, &shot, stage->seconds);
    camera.eye.y = rp_max(camera.eye.y * 0.7f, ABOVE_TREES);
    camera.target.y += rp_max(half_view - wall->height, 0) * OVERVIEW_LIFT;
    camera.field_of_view = OVERVIEW_FIELD_OF_VIEW;
    return camera;
}

rp_camera climb_film(const rp_stage *stage, const rp_pane *pane)
{
    if (stage->camera == CLIMB_CAMERA_TV && pane->seat != RP_NO_SEAT)
        return climb_film_for_tv(stage, pane);
    bool whole_mountain = pane->seat == RP_NO_SEAT || stage->camera == CLIMB_CAMERA_OVERVIEW;
    return whole_mountain ? overview(stage, pane) : follow(stage, pane);
}
