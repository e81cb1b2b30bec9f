#include "controls.h"

static const float OFF_THE_GROUND = 0.1f; /* m */
static const float NEAR_THE_TOP = 0.3f;   /* m of a hand below the summit */
static const float REST_SECONDS = 2.5f, SHIFT_SECONDS = 0.6f;
static const float FIRM_TILT = 0.5f;
enum { PATIENCE = 6 }; /* moves, after which a step that a climb can do without is passed over */

static const struct step {
    const char *title, *text;
    const char *for_mouse, *for_assist; /* optional: in place of the text */
    bool is_optional;
} STEPS[CRAG_STEP_COUNT] = {
    [CRAG_STEP_WALK_UP] = {"Walk up", .text = "{move} Walk right up to the rock"},
    [CRAG_STEP_HAND] =
        {"A hand",
         .text = "Hold {left_hand} to see a place for your left hand. Release to take it"},
    [CRAG_STEP_OTHER_HAND] = {"The other hand",
                              .text = "Now your right hand: hold {right_hand}, and release",
                              .for_mouse =
                                  "Point at the rock, and click {right_hand} for your right hand"},
    [CRAG_STEP_FEET] =
        {"Your feet", .text = "Legs do the work: step up with {left_foot}, then {right_foot}",
         .for_mouse =
             "Point at the rock by your knees, and step up with {left_foot} and {right_foot}"},
    [CRAG_STEP_AIM] = {"Read the rock",
                       .text = "Hold {left_hand} or {right_hand} and steer with {aim}. The fuller "
                               "the ring, the better",
                       .for_mouse =
                           "Point at edges and bumps. The fuller the ring, the better the hold",
                       .is_optional = true},
    [CRAG_STEP_REST] = {"Rest",
                        .text =
                            "Get the grip bar past its notch, and keep still: stamina comes back",
                        .is_optional = true},
    [CRAG_STEP_SHIFT] = {"Shift your weight",
                         .text = "Lean with {move}, and watch each limb's ring change",
                         .is_optional = true},
    [CRAG_STEP_JUMP] = {"Jump, if you dare",
                        .text = "Hold {right_hand}, {aim} aim high until the marker is a star, and "
                                "press {jump_or_stand}",
                        .for_mouse =
                            "Point high, until the marker is a star, and press {jump_or_stand}",
                        .is_optional = true},
    [CRAG_STEP_TOP_OUT] =
        {"Top out",
         .text = "Climb on. Get your hands over the top, then a foot, and {jump_or_stand} stand up",
         .for_assist = "Climb on. Walk your hands over the top, and your feet will follow"},
};

static bool is_taught(const rp_stage *stage, const rp_pane *pane)
{
    const crag_level *level = stage->setup->level;
    return level->teaches && pane->is_played && !stage->is_showcase;
}

static bool is_left_out(const rp_stage *stage, int seat, crag_step step)
{
    return step == CRAG_STEP_FEET && stage->setup->seats[seat].assist;
}

static bool is_on_rock(const rp_boulderer *body, rp_limb_id limb)
{
    return body->limbs[limb].phase == RP_CONTACT_ON && body->limbs[limb].hold.y > OFF_THE_GROUND;
}

static void notice(const rp_stage *stage, const rp_pane *pane)
{
    crag_subject subject = crag_subject_of(stage, pane->seat);
    crag_player *player = crag_player_of(stage, pane->seat);
    crag_lesson *lesson = &player->lesson;
    const rp_boulderer *body = subject.body;
    const crag_input *input = pane->input;
    bool left = is_on_rock(body, RP_LEFT_HAND), right = is_on_rock(body, RP_RIGHT_HAND);
    bool is_climbing = body->phase == RP_BOULDER_CLIMBING;
    bool rests = is_climbing && body->support >= RP_RESTING_SUPPORT && !crag_is_busy(player, body);
    lesson->rested = rests && lesson->step == CRAG_STEP_REST ? lesson->rested + stage->seconds : 0;
    if (is_climbing && lesson->step == CRAG_STEP_SHIFT &&
        rp_length2d(rp_stick_tilt(input->body.stick)) > FIRM_TILT)
        lesson->shifted += stage->seconds;

    const bool seen[CRAG_STEP_COUNT] = {
        [CRAG_STEP_WALK_UP] =
            is_climbing || (lesson->step == CRAG_STEP_WALK_UP && crag_is_at_rock(subject)),
        [CRAG_STEP_HAND] = left || right,
        [CRAG_STEP_OTHER_HAND] = left && right,
        [CRAG_STEP_FEET] = is_on_rock(body, RP_LEFT_FOOT) && is_on_rock(body, RP_RIGHT_FOOT),
        [CRAG_STEP_AIM] = lesson->step == CRAG_STEP_AIM && player->has_steered &&
                          !player->is_aiming && subject.climber->moves > lesson->moves_before,
        [CRAG_STEP_REST] = lesson->rested > REST_SECONDS,
        [CRAG_STEP_SHIFT] = lesson->shifted > SHIFT_SECONDS,
        [CRAG_STEP_JUMP] = body->phase == RP_BOULDER_FLYING,
        [CRAG_STEP_TOP_OUT] = subject.climber->finished,
    };
    for (crag_step step = 0; step < CRAG_STEP_COUNT; step++)
        lesson->is_done[step] |= seen[step] || is_left_out(stage, pane->seat, step);
}

void crag_lesson_follow(const rp_stage *stage, const rp_pane *pane)
{
    if (!is_taught(stage, pane))
        return;
    crag_subject subject = crag_subject_of(stage, pane->seat);
    crag_lesson *lesson = &crag_player_of(stage, pane->seat)->lesson;
    const crag_climber *climber = subject.climber;
    notice(stage, pane);
    lesson->seconds += stage->seconds;
    bool is_near_top = climber->highest > subject.boulder->summit - NEAR_THE_TOP;
    while (lesson->step < CRAG_STEP_COUNT) {
        bool is_passed = STEPS[lesson->step].is_optional &&
                         (is_near_top || climber->moves - lesson->moves_before >= PATIENCE);
        if (!lesson->is_done[lesson->step] && !is_passed && !climber->finished && !climber->done)
            break;
        lesson->step++;
        lesson->moves_before = climber->moves;
        lesson->seconds = 0;
    }
}

crag_teaching crag_lesson_now(const rp_stage *stage, const rp_pane *pane)
{
    crag_step now = crag_player_of(stage, pane->seat)->lesson.step;
    if (!is_taught(stage, pane) || now == CRAG_STEP_COUNT)
        return (crag_teaching){0};
    const struct step *step = &STEPS[now];
    crag_teaching teaching = {.title = step->title, .text = step->text};
    if (step->for_mouse && rp_has_mouse(pane->controls))
        teaching.text = step->for_mouse;
    if (step->for_assist && stage->setup->seats[pane->seat].assist)
        teaching.text = step->for_assist;
    if (now == CRAG_STEP_OTHER_HAND &&
        is_on_rock(crag_subject_of(stage, pane->seat).body, RP_RIGHT_HAND))
        teaching.text = "Now your left hand, with {left_hand}";
    for (crag_step each = 0; each < CRAG_STEP_COUNT; each++) {
        teaching.count += !is_left_out(stage, pane->seat, each);
        teaching.number = each == now ? teaching.count : teaching.number;
    }
    return teaching;
}
