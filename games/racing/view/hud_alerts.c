/* What a driver must know now: why the car is out or in trouble, the pit, and what to press. */
#include "show.h"

static const float STUCK_SECONDS = 3, WRONG_WAY_SECONDS = 1, TROUBLE_SECONDS = 0.5f;
static const float IDLE_WARNING = 20, CLOSING_WARNING = 15; /* s that are left */
static const float PIT_WARNING = 250;                       /* m before the lane */
static const float HINT_SECONDS = 4;                        /* after the start */
static const float PADDING = 20, WIDE_HINT = 600;

static const char RESET_ADVICE[] = "{back_on_track} Back on the track";

static racing_alert alert(const char *title, rp_ink ink, rp_label reason)
{
    return (racing_alert){rp_label_of("%s", title), reason, .ink = ink};
}

/* The engine names the outcome, lower down. This gives its cause. */
static racing_alert why_out(const racing_racer *racer)
{
    switch (racer->status) {
    case RACING_TOTALLED:
        return alert("No health left", RP_INK_BAD, rp_label_of("One hit too many"));
    case RACING_RED_LIGHT:
        return alert("False start", RP_INK_BAD,
                     rp_label_of("Left %.2f s before green", -racer->launch.reaction));
    case RACING_IDLED:
        return alert("Knocked out", RP_INK_BAD,
                     rp_label_of("Hit nobody for %.0f s", RACING_IDLE_SECONDS));
    case RACING_TIMED_OUT:
        return alert("Too late", RP_INK_BAD, rp_label_of("The others finished long ago"));
    default: return alert("Retired", RP_INK_BAD, rp_label_of("Its driver has left"));
    }
}

static racing_alert reset_alert(const racing_racer *racer)
{
    bool is_overturned = racer->trouble == RACING_OVERTURNED;
    float patience = is_overturned ? RACING_OVERTURNED_SECONDS : RACING_OFF_COURSE_SECONDS;
    float left = rp_max(ceilf(patience - racer->trouble_seconds), 1);
    return alert(is_overturned ? "Overturned" : "Off the course", RP_INK_WARNING,
                 rp_label_of("Back on the track in %.0f", left));
}

static bool is_pit_due(const racing_hud *hud)
{
    const racing_course *course = hud->world->course;
    float to_end = racing_wrap(course, course->pit_to - hud->racer->spot.along);
    float lane = racing_wrap(course, course->pit_to - course->pit_from);
    return course->has_pit && hud->racer->timing.laps + 1 < hud->world->laps &&
           hud->racer->distance > 0 && to_end < lane + PIT_WARNING && racing_needs_pit(hud->racer);
}

static racing_alert pit_alert(const racing_hud *hud)
{
    const racing_racer *racer = hud->racer;
    if (racer->is_being_mended)
        return alert("Repairing", RP_INK_GOOD,
                     rp_label_of("%.0f%%, and new tyres", floorf(racer->harm.health)));
    if (racer->is_in_pit)
        return alert("Pit lane", RACING_INK_COOL,
                     rp_label_of("%.0f km/h limit%s", RACING_PIT_SPEED * RACING_KMH,
                                 racer->harm.health < RACING_FULL_HEALTH || racing_needs_pit(racer)
                                     ? "  ·  stop for repairs"
                                     : ""));
    return alert("Pit for repairs", RP_INK_WARNING, rp_label_of("Keep left, and stop in the lane"));
}

static racing_alert running_alert(const racing_hud *hud)
{
    const racing_show *show = hud->stage->own;
    const racing_state *state = hud->stage->state;
    const racing_racer *racer = hud->racer;
    float idle_left = RACING_IDLE_SECONDS - racer->idle, left = state->closes - hud->stage->clock;
    bool is_wrong_way = racer->trouble == RACING_WRONG_WAY;
    if (racer->trouble && !is_wrong_way && racer->trouble_seconds > TROUBLE_SECONDS)
        return reset_alert(racer);
    if (is_wrong_way && show->logs[hud->seat].wrong_way_for > WRONG_WAY_SECONDS)
        return (racing_alert){{"Wrong way"}, {"Turn round"}, RP_INK_BAD, RESET_ADVICE};
    if (idle_left < IDLE_WARNING)
        return alert("Hit someone", RP_INK_WARNING,
                     rp_label_of("Or be out in %.0f s", ceilf(idle_left)));
    if (racer->is_in_pit || is_pit_due(hud))
        return pit_alert(hud);
    if (hud->is_own && show->logs[hud->seat].stuck_for > STUCK_SECONDS)
        return (racing_alert){{"Stuck?"}, {""}, RP_INK_TEXT, RESET_ADVICE};
    if (state->is_flag_out && left < CLOSING_WARNING)
        return alert("Hurry", RP_INK_WARNING,
                     rp_label_of("The race ends in %.0f s", ceilf(rp_max(left, 0))));
    return (racing_alert){0};
}

static racing_alert wreck_alert(const racing_hud *hud)
{
    int round = racing_pileup_round(hud->stage);
    float left = rp_max(ceilf(round * RACING_PILEUP_SECONDS - hud->stage->clock), 1);
    return alert("Wrecked", RP_INK_WARNING,
                 round < RACING_PILEUP_ROUNDS ? rp_label_of("As good as new in %.0f", left)
                                              : rp_label_of("That was the last round"));
}

racing_alert racing_alert_of(const racing_hud *hud)
{
    if (hud->seat != hud->pane->seat)
        return (racing_alert){rp_label_of("Watching %s", hud->stage->setup->seats[hud->seat].name),
                              {""},
                              RP_INK_TEXT,
                              "{steer_left} {steer_right} Watch another"};
    if (racing_awaits_round(hud->stage->setup, hud->racer))
        return wreck_alert(hud);
    if (racing_is_out(hud->racer))
        return why_out(hud->racer);
    return hud->racer->status == RACING_RUNNING ? running_alert(hud) : (racing_alert){0};
}

void racing_draw_alert(const racing_hud *hud, racing_plate plate)
{
    racing_alert shown = racing_alert_of(hud);
    if (!shown.title.text[0])
        return;
    bool advises = shown.advice && hud->pane->is_played;
    const char *line = advises ? shown.advice : shown.reason.text;
    float middle = plate.width / 2, room = plate.width - 2 * PADDING;
    rp_text_style title = {28, shown.ink, RP_ALIGN_CENTRE, .width = room};
    rp_text_style small = {19, RP_INK_TEXT, RP_ALIGN_CENTRE, room,
                           .prompts = advises ? hud->pane->controls : NULL};
    float width = 2 * PADDING + rp_max(racing_plate_text_width(plate, shown.title.text, title),
                                       racing_plate_text_width(plate, line, small));
    racing_plate_card(plate, (rp_rect){middle - width / 2, 0, width, plate.height});
    racing_plate_text(plate, middle, 22, shown.title.text, title);
    racing_plate_text(plate, middle, 52, line, small);
}

static const char *hint_of(const racing_hud *hud)
{
    const rp_vehicle *vehicle = &hud->racer->vehicle;
    float since_start = hud->stage->clock - hud->racer->timing.release;
    if (hud->world->event == RACING_DRAG) {
        if (since_start < -RACING_AMBER_SECONDS)
            return "{brake} + {gas} Burnout";
        if (since_start < 0)
            return "Let go of {brake} on green";
        return vehicle->gear == 1 ? "{gear_up} Change up at the red" : "";
    }
    /* In the alert's place it would hide the road. */
    bool is_in_the_way =
        hud->plates[RACING_HUD_HINT].origin.y == hud->plates[RACING_HUD_ALERT].origin.y;
    if (since_start > (is_in_the_way ? 0 : HINT_SECONDS))
        return "";
    if (hud->plates[RACING_HUD_HINT].width < WIDE_HINT || is_in_the_way)
        return "{gas} Gas   {brake} Brake   {camera} Camera";
    return "{gas} Gas   {brake} Brake   {handbrake} Handbrake   {camera} Camera";
}

void racing_draw_hint(const racing_hud *hud, racing_plate plate)
{
    const float one_line = 54; /* points, that a hint takes with its margin */
    rp_rect area = racing_plate_rect(plate, (rp_rect){0, 0, plate.width, plate.height});
    area.height = rp_max(area.height, one_line);
    if (hud->is_own && !racing_alert_of(hud).title.text[0])
        rp_ui_hint(plate.ui, area, hint_of(hud), hud->pane->controls);
}
