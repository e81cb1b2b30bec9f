/* Behind each climber, and the overview of the whole mountain. */
#include "show.h"

/* Metres. */
static const float ON_FOOT_DISTANCE = 4, ON_ROCK_DISTANCE = 4.6f, CLOSE_DISTANCE = 1.5f,
                   SUMMIT_DISTANCE = 5.5f;
static const float SHOULDER_OFFSET = 0.45f, SUMMIT_OFFSET = 2, EYE_LEVEL = 1.55f;
static const float ABOVE_TREES = 16;
static const float ABOVE_HIPS = 0.75f, OFF_ROCK = 0.25f; /* the pivot: near the next holds */

static const float ON_FOOT_PITCH = 6 * RP_DEGREE, ON_ROCK_PITCH = 12 * RP_DEGREE;
static const float SUMMIT_PITCH = -6 * RP_DEGREE, SUMMIT_YAW = 18 * RP_DEGREE;
static const float LEDGE_PITCH = -10 * RP_DEGREE, CLOSE_YAW = 25 * RP_DEGREE;
static const float OVERVIEW_FIELD_OF_VIEW = 55 * RP_DEGREE, OVERVIEW_YAW = 14 * RP_DEGREE;

static rp_follow_shot shot_of(const rp_stage *stage, climb_subject subject, float yaw)
{
    bool alone = stage->setup->seat_count == 1 || stage->setup->seats[1].kind == RP_SEAT_CPU;
    if (subject.climber->phase == RP_CLIMB_OFF) {
        rp_vec3 pivot = rp_add(subject.racer->walker.position, rp_v3(0, EYE_LEVEL, 0));
        if (subject.racer->finished) /* the winner on the left, clear of the results */
            return (rp_follow_shot){rp_add(pivot, rp_v3(SUMMIT_OFFSET * alone, 0, 0)),
                                    SUMMIT_DISTANCE, .settles = true, .yaw = SUMMIT_YAW,
                                    .pitch = SUMMIT_PITCH};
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

static rp_camera follow(const rp_stage *stage, const rp_pane *pane)
{
    climb_show *show = stage->own;
    rp_follow_camera *follower = &show->cameras[pane->seat];
    climb_subject subject = climb_subject_of(stage, pane->seat);
    rp_follow_shot shot = shot_of(stage, subject, follower->yaw);
    shot.turned = rp_turned(pane->controls, CLIMB_LOOK);
    shot.settles &= !rp_has_mouse(pane->controls); /* the crosshair must stay where it is put */
    shot.obstacles = stage->physics;
    rp_camera camera = rp_follow(follower, &shot, stage->seconds);
    camera.eye = rp_add(camera.eye, subject.origin);
    camera.target = rp_add(camera.target, subject.origin);
    return camera;
}

/* Far enough out to hold every face, and rising with the leader. */
static rp_camera overview(const rp_stage *stage, const rp_pane *pane)
{
    climb_show *show = stage->own;
    const rp_wall *wall = climb_subject_of(stage, 0).wall;
    float lead = 0;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        climb_subject subject = climb_subject_of(stage, seat);
        lead = rp_max(lead, climb_racer_height(subject.racer, subject.world));
    }
    float half_width = stage->setup->seat_count * CLIMB_LANE_SPACING * 0.62f;
    float half_view =
        rp_max(half_width * pane->area.height / pane->area.width, wall->height * 0.95f);
    float height = rp_mix(wall->height * 0.75f, lead, 0.15f);
    rp_follow_shot shot = {rp_v3(0, height, 0), half_view / rp_tan(OVERVIEW_FIELD_OF_VIEW / 2),
                           .yaw = OVERVIEW_YAW};
    rp_camera camera = rp_follow(&show->overview, &shot, stage->seconds);
    camera.eye.y = rp_max(camera.eye.y * 0.7f, ABOVE_TREES);
    camera.field_of_view = OVERVIEW_FIELD_OF_VIEW;
    return camera;
}

rp_camera climb_film(const rp_stage *stage, const rp_pane *pane)
{
    bool whole_mountain = pane->seat == RP_NO_SEAT || stage->camera == CLIMB_CAMERA_OVERVIEW;
    return whole_mountain ? overview(stage, pane) : follow(stage, pane);
}
