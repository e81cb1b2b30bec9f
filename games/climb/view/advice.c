/* The status line and the hint line. */
#include "show.h"

static const float PUMPED_BELOW = 0.25f * RP_FULL_STAMINA, TIRED_BELOW = 0.5f * RP_FULL_STAMINA;
static const float RESTED_ABOVE = 0.95f * RP_FULL_STAMINA;

static const float HALF_CHARGED = 0.5f; /* before that, few lunges reach a hold */

static const char *const fall_causes[] = {
    [CLIMB_FALL_PUMPED] = "Fell: pumped",       [CLIMB_FALL_MISSED_CATCH] = "Missed the catch",
    [CLIMB_FALL_HOLD_BROKE] = "The hold broke", [CLIMB_FALL_LET_GO] = "Let go",
    [CLIMB_FALL_KNOCKED] = "Knocked off",
};

static int count_in_phase(const rp_limb limbs[2], rp_limb_phase phase)
{
    return (limbs[RP_LEFT].phase == phase) + (limbs[RP_RIGHT].phase == phase);
}

static const char *hint_on_foot(climb_subject subject)
{
    const rp_walker *walker = &subject.racer->walker;
    bool can_grab = rp_climber_can_grab(subject.climber, subject.wall, walker->position);
    if (walker->phase == RP_WALK_HANG)
        return "{jump} Climb up     {let_go} Drop";
    if (walker->phase != RP_WALK_GROUND)
        return can_grab || subject.racer->fall_cause ? "{grab_left}{grab_right} Grab the rock!"
                                                     : NULL;
    if (can_grab && subject.climber->stamina < RESTED_ABOVE)
        return "Get your breath back, then {grab_left} or {grab_right} to climb on";
    return can_grab ? "{grab_left}{grab_right} Grab the rock"
                    : "{move} Run to the rock     {sprint} Sprint";
}

static climb_advice advise_on_foot(climb_subject subject)
{
    const climb_racer *racer = subject.racer;
    climb_advice advice = {"On foot", RP_INK_QUIET, hint_on_foot(subject)};
    if (racer->fall_cause != CLIMB_FALL_NONE)
        return (climb_advice){fall_causes[racer->fall_cause], RP_INK_BAD, advice.hint};
    if (racer->walker.phase == RP_WALK_GROUND && racer->walker.position.y > CLIMB_LOWEST_LEDGE)
        return (climb_advice){"Resting on a ledge", RP_INK_GOOD, advice.hint};
    return advice;
}

static bool offers_a_hold(climb_subject subject, rp_vec2 aim)
{
    rp_climber_input input = {.aim = rp_stick_from(aim)};
    return rp_climber_hand_target(subject.climber, subject.wall, RP_LEFT, &input) != RP_NO_HOLD ||
           rp_climber_hand_target(subject.climber, subject.wall, RP_RIGHT, &input) != RP_NO_HOLD;
}

/* Whether the way to the summit goes on to the left of the body. */
static bool leads_left(climb_subject subject, const rp_wall_route *route)
{
    int next = rp_wall_route_next_hold(route, subject.climber);
    return next != RP_NO_HOLD && subject.wall->holds[next].grip.x < subject.climber->stance.x;
}

/* NULL unless the climber is at a dead end. */
static const char *way_out(climb_subject subject, const climb_world *world)
{
    if (count_in_phase(subject.climber->hands, RP_LIMB_ON) < 2 ||
        offers_a_hold(subject, (rp_vec2){0, 0}) || offers_a_hold(subject, (rp_vec2){0, 1}))
        return NULL;
    bool left = offers_a_hold(subject, (rp_vec2){-1, 0}),
         right = offers_a_hold(subject, (rp_vec2){1, 0});
    if (left && (!right || leads_left(subject, world->route)))
        return "Nothing above: {move} aim left, or hold {jump} to lunge";
    return right ? "Nothing above: {move} aim right, or hold {jump} to lunge"
                 : "A dead end: {move} aim down, or hold {jump} to lunge";
}

static bool has_a_foothold(climb_subject subject)
{
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        if (subject.climber->feet[side].phase == RP_LIMB_FREE &&
            rp_climber_foot_target(subject.climber, subject.wall, side, NULL) != RP_NO_HOLD)
            return true;
    return false;
}

/* NULL while the arms are fresh and the feet are on. With Assist it never asks for a foot. */
static const char *hint_to_rest(climb_subject subject, bool assist)
{
    int free_feet = count_in_phase(subject.climber->feet, RP_LIMB_FREE);
    bool can_step = has_a_foothold(subject);
    if (free_feet == 2 && can_step && !assist)
        return "Arms alone tire twice as fast: {foot_left}{foot_right} step up";
    if (subject.climber->stamina >= TIRED_BELOW)
        return NULL;
    if (free_feet > 0 && !can_step)
        return "No rest here: {grab_left}{grab_right} move on to better footholds";
    if (assist)
        return "Tired? Stay still to rest";
    return free_feet ? "Tired? {foot_left}{foot_right} Put both feet on, and rest"
                     : "Tired? Stay still with both feet on to rest";
}

static bool is_late(const rp_stage *stage, const climb_racer *racer)
{
    return racer->in_danger && climb_seconds_to_bell(stage->clock) <= CLIMB_LAST_SECONDS;
}

/* NULL unless the mode has something more pressing to say than the controls. */
static const char *hint_of_danger(const rp_stage *stage, int seat)
{
    climb_subject subject = climb_subject_of(stage, seat);
    climb_pass pass;
    if (climb_next_rock(stage->state, subject.wall, seat, 0, &pass) &&
        pass.distance < CLIMB_HIT_RADIUS)
        return pass.point.x > climb_racer_chest(subject.racer).x
                   ? "Rock! {move} Aim left and reach with {grab_left}"
                   : "Rock! {move} Aim right and reach with {grab_right}";
    if (is_late(stage, subject.racer))
        return "You are lowest: {grab_left}{grab_right} climb, quickly!";
    return NULL;
}

static bool lunge_is_in_vain(climb_subject subject, const rp_pane *pane)
{
    const climb_input *input = pane->input;
    return rp_climber_lunge_target(subject.climber, subject.wall, &input->rock) == RP_NO_HOLD;
}

#define HANDS "     {grab_left}{grab_right} Hands"
#define FEET "     {foot_left}{foot_right} Feet"
#define LUNGE "     {jump} Lunge"

static const char *hint_on_rock(const rp_stage *stage, const rp_pane *pane)
{
    climb_subject subject = climb_subject_of(stage, pane->seat);
    const rp_climber *climber = subject.climber;
    bool assist = stage->setup->seats[pane->seat].assist;
    if (rp_climber_can_mantle(climber, subject.wall))
        return "{jump} Pull yourself over the edge";
    if (climber->charge > HALF_CHARGED && lunge_is_in_vain(subject, pane))
        return "No hold that way: keep {jump} down and {move} aim until a star shows";
    if (climber->charge > 0)
        return "{move} Aim, let go of {jump}, then catch with {grab_left} or {grab_right}";
    if (count_in_phase(climber->hands, RP_LIMB_FREE) > 0)
        return climber->hands[RP_LEFT].phase == RP_LIMB_FREE
                   ? "One hand is off: {move} aim and {grab_left} grab"
                   : "One hand is off: {move} aim and {grab_right} grab";
    if (assist && climb_assist_holds_back(climber))
        return "Too tired to reach: resting for a moment";
    bool is_led = climb_assist_lead(subject.racer, stage->world, (rp_climber_input){0}).picked > 0;
    const char *hint = is_led ? NULL : way_out(subject, stage->world);
    hint = hint ? hint : hint_of_danger(stage, pane->seat);
    if (!hint && is_led)
        return "This way round: {grab_left}{grab_right} take the marked hold";
    hint = hint ? hint : hint_to_rest(subject, assist);
    if (hint)
        return hint;
    if (rp_has_mouse(pane->controls))
        return assist ? "{look} Aim" HANDS LUNGE : "{look} Aim" HANDS FEET LUNGE;
    return assist ? "{move} Aim" HANDS LUNGE : "{move} Aim" HANDS FEET LUNGE;
}

static climb_advice advise_on_rock(const rp_stage *stage, const rp_pane *pane)
{
    climb_subject subject = climb_subject_of(stage, pane->seat);
    const rp_climber *climber = subject.climber;
    const char *hint = hint_on_rock(stage, pane);
    if (rp_climber_stamina_rate(climber, subject.wall) > 0 && climber->stamina < RESTED_ABOVE)
        return (climb_advice){"Shaking out", RP_INK_GOOD, hint};
    if (climber->stamina < PUMPED_BELOW)
        return (climb_advice){"Pumped!", RP_INK_BAD, hint};
    if (count_in_phase(climber->feet, RP_LIMB_FREE) == 2 && !stage->setup->seats[pane->seat].assist)
        return (climb_advice){"No feet on", RP_INK_WARNING, hint};
    return (climb_advice){"Climbing", RP_INK_QUIET, hint};
}

static climb_advice advise_racing(const rp_stage *stage, const rp_pane *pane)
{
    climb_subject subject = climb_subject_of(stage, pane->seat);
    switch (subject.climber->phase) {
    case RP_CLIMB_HOLDING: return advise_on_rock(stage, pane);
    case RP_CLIMB_FLYING:
        return (climb_advice){"Lunge!", RP_INK_GOLD,
                              lunge_is_in_vain(subject, pane)
                                  ? "No hold that way"
                                  : "{grab_left}{grab_right} Catch the hold!"};
    case RP_CLIMB_MANTLING: return (climb_advice){"Over the edge", RP_INK_GOOD, NULL};
    default: return advise_on_foot(subject);
    }
}

/* It is so on the rock and in the air alike, so that the hint stays up while someone falls and
 * grabs on again and again. */
static bool is_worn_out(climb_subject subject)
{
    const rp_climber *climber = subject.climber;
    return climber->stamina < CLIMB_SPENT && !rp_climber_can_mantle(climber, subject.wall) &&
           (climber->phase == RP_CLIMB_HOLDING || climb_is_falling(subject.racer));
}

static const char *hint_before_go(const rp_stage *stage)
{
    if (stage->setup->mode == CLIMB_MODE_ROCKFALL)
        return "Rocks will fall at you. {move} Aim aside and reach, to dodge";
    if (stage->setup->mode == CLIMB_MODE_ELIMINATION && stage->setup->seat_count > 1)
        return "Every 30 seconds the lowest is out. {move} Run to the rock";
    if (stage->ghost)
        return "Beat the ghost to the top. {move} Run to the rock";
    return "{move} Run to the rock, then {grab_left} or {grab_right} to grab it";
}

static const char *hint_when_out(const rp_stage *stage, int seat)
{
    if (stage->standings->over)
        return NULL;
    return climb_watched_seat(stage, seat) == seat ? "You were lowest at the bell"
                                                   : "{grab_left}{grab_right} Choose whom to watch";
}

climb_advice climb_advise(const rp_stage *stage, const rp_pane *pane)
{
    const climb_racer *racer = climb_subject_of(stage, pane->seat).racer;
    if (racer->finished)
        return (climb_advice){"On the summit!", RP_INK_GOLD, NULL};
    if (racer->out)
        return (climb_advice){"Out", RP_INK_BAD, hint_when_out(stage, pane->seat)};
    if (climb_has_outlasted(stage->state, stage->setup->seat_count, pane->seat))
        return (climb_advice){"Last one climbing!", RP_INK_GOLD, NULL};
    if (stage->clock < 0)
        return (climb_advice){"Ready", RP_INK_QUIET, hint_before_go(stage)};
    climb_advice advice = advise_racing(stage, pane);
    if (racer->climber.phase == RP_CLIMB_OFF && is_late(stage, racer))
        advice.hint = "You are lowest: {move} get to the rock and {grab_left}{grab_right} grab it!";
    if (!stage->setup->seats[pane->seat].assist && is_worn_out(climb_subject_of(stage, pane->seat)))
        advice.hint = "Worn out! Stop pressing {grab_left}{grab_right}: {foot_left}{foot_right} "
                      "feet on, and rest";
    return racer->hurt > 0 ? (climb_advice){"Hit by a rock!", RP_INK_BAD, advice.hint} : advice;
}
