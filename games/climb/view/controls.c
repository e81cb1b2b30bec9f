/* From a player's controls and camera to an input. */
#include "show.h"

/* The crosshair takes the hold nearest to its ray, between these distances in metres... */
static const float NEAREST_PICK = 0.5f, FURTHEST_PICK = 14;
static const float MOST_PICK_MISS = 0.45f; /* ...if the ray passes this near it */

static int hold_under_crosshair(climb_subject subject, rp_camera camera, rp_vec3 crosshair,
                                bool for_feet)
{
    rp_vec3 eye = rp_sub(camera.eye, subject.origin), ray = rp_unit(rp_sub(crosshair, camera.eye));
    int nearest = RP_NO_HOLD;
    float least_miss = MOST_PICK_MISS;
    for (int i = 0; i < subject.wall->hold_count; i++) {
        const rp_hold *hold = &subject.wall->holds[i];
        rp_vec3 offset = rp_sub(hold->base, eye);
        float along = rp_dot(offset, ray), miss = rp_distance(offset, rp_scale(ray, along));
        if (along > NEAREST_PICK && along < FURTHEST_PICK && miss < least_miss &&
            (for_feet || hold->kind != RP_HOLD_CHIP) &&
            !rp_climber_has_broken(subject.climber, hold)) {
            least_miss = miss;
            nearest = i;
        }
    }
    return nearest;
}

void climb_control(const rp_stage *stage, const rp_pane *pane, void *input)
{
    const rp_controls *controls = pane->controls;
    climb_subject subject = climb_subject_of(stage, pane->seat);
    rp_vec2 tilt = rp_tilt(controls, CLIMB_MOVE);
    climb_input *filled = input;
    filled->walk = (rp_walk_input){
        .move = rp_stick_from_ground(rp_camera_ground(pane->camera, tilt)),
        .jump = rp_held(controls, CLIMB_JUMP),
        .sprint = rp_held(controls, CLIMB_SPRINT),
        .stroll = rp_held(controls, CLIMB_STROLL),
        .drop = rp_held(controls, CLIMB_LET_GO),
    };
    filled->rock = (rp_climber_input){
        .aim = rp_stick_from(tilt),
        .reach = {rp_held(controls, CLIMB_GRAB_LEFT), rp_held(controls, CLIMB_GRAB_RIGHT)},
        .step = {rp_held(controls, CLIMB_FOOT_LEFT), rp_held(controls, CLIMB_FOOT_RIGHT)},
        .jump = filled->walk.jump,
        .let_go = filled->walk.drop,
    };
    if (rp_has_mouse(controls) && rp_length2d(tilt) == 0 &&
        subject.climber->phase == RP_CLIMB_HOLDING) {
        rp_vec3 crosshair = climb_crosshair_point(stage, pane);
        filled->rock.picked = hold_under_crosshair(subject, pane->camera, crosshair, false) + 1;
        filled->rock.foothold = hold_under_crosshair(subject, pane->camera, crosshair, true) + 1;
    }
    climb_switch_watched(stage, pane->seat, filled->rock.reach);
}
