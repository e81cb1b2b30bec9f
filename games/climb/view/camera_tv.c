/* The camera of a broadcast: out in the air, looking along the faces, and slowly swinging. */
#include "show.h"

static const float DISTANCE = 6.5f, FIELD_OF_VIEW = 50 * RP_DEGREE;
static const float YAW = 56 * RP_DEGREE, PITCH = -4 * RP_DEGREE;
static const float SWING = 8 * RP_DEGREE, SWING_SECONDS = 26;
static const float CHEST = 1.3f; /* metres above the feet */

rp_camera climb_film_for_tv(const rp_stage *stage, const rp_pane *pane)
{
    climb_show *show = stage->own;
    climb_subject subject = climb_subject_of(stage, pane->seat);
    rp_vec3 pivot = subject.climber->phase == RP_CLIMB_OFF
                        ? rp_raised(subject.racer->walker.position, CHEST)
                        : rp_add_scaled(subject.climber->hips, subject.climber->spine, CHEST / 3);
    float swing = stage->reduced_motion ? 0 : rp_sin(2 * RP_PI * stage->clock / SWING_SECONDS);
    float towards_the_others = subject.origin.x < 0 ? -YAW : YAW;
    rp_follow_shot shot = {rp_add(pivot, subject.origin), DISTANCE, .yaw = towards_the_others,
                           .pitch = PITCH, .stiff = climb_outruns_camera(subject.racer)};
    rp_camera camera =
        rp_follow(&show->cameras[pane->seat % RP_MAX_LOCAL_SEATS], &shot, stage->seconds);
    rp_pose swung = {camera.target, rp_quat_yaw(SWING * swing)};
    camera.eye = rp_pose_apply(swung, rp_sub(camera.eye, camera.target));
    camera.field_of_view = FIELD_OF_VIEW;
    return camera;
}
