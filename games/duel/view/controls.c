/* From a player's controls and the camera to an input. */
#include "show.h"

void duel_control(const rp_stage *stage, const rp_pane *pane, void *input)
{
    (void)stage;
    const rp_controls *controls = pane->controls;
    rp_vec2 tilt = rp_tilt(controls, DUEL_ACTION_MOVE);
    duel_input *filled = input;
    *filled = (duel_input){
        .move = rp_stick_from_ground(rp_camera_ground(pane->camera, tilt)),
        .punch = rp_held(controls, DUEL_ACTION_PUNCH),
        .heavy = rp_held(controls, DUEL_ACTION_HEAVY),
        .kick = rp_held(controls, DUEL_ACTION_KICK),
        .block = rp_held(controls, DUEL_ACTION_BLOCK),
        .dodge = rp_held(controls, DUEL_ACTION_DODGE),
        .skip = rp_held(controls, DUEL_ACTION_SKIP),
        .next_dummy = rp_held(controls, DUEL_ACTION_NEXT_DUMMY),
        .record = rp_held(controls, DUEL_ACTION_RECORD),
        .reset = rp_held(controls, DUEL_ACTION_RESET),
    };
}

bool duel_has_dummy(const rp_stage *stage)
{
    const duel_state *state = stage->state;
    return stage->setup->seats[DUEL_RED].kind == RP_SEAT_CPU || state->training.is_recording;
}

bool duel_offers(const rp_stage *stage, int seat, int action)
{
    const duel_state *state = stage->state;
    int skipper = duel_skipper(stage->setup);
    if (action == DUEL_ACTION_SKIP)
        return state->phase == DUEL_BREAK && seat == skipper;
    return stage->setup->mode == DUEL_TRAINING && seat == DUEL_BLUE &&
           (action == DUEL_ACTION_RESET || duel_has_dummy(stage));
}
