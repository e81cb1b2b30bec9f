/* A few words for each thing that happens to a car. */
#include "show.h"

#include <string.h>

static const float NOTE_SECONDS = 2.4f;
static const char *const CORNERS[RP_CORNER_COUNT] = {"Front left", "Front right", "Rear left",
                                                     "Rear right"};

bool racing_note_is_up(const racing_note *note)
{
    return note->words.text[0] && note->age < NOTE_SECONDS;
}

/* It takes the place of one on the same subject, or else of the oldest. */
static void post(racing_log *log, racing_note note)
{
    int replaced = 0;
    while (replaced < RACING_NOTES - 1 && log->notes[replaced].news != note.news)
        replaced++;
    memmove(log->notes + 1, log->notes, replaced * sizeof *log->notes);
    log->notes[0] = note;
}

static void say(const rp_stage *stage, const rp_event *event, rp_ink ink, rp_label words)
{
    racing_show *show = stage->own;
    post(&show->logs[event->seat], (racing_note){words, ink, .news = event->kind});
}

static void note_shift(const rp_stage *stage, const rp_event *event)
{
    if (event->detail == RACING_SHIFT_PERFECT)
        say(stage, event, RP_INK_GOLD, rp_label_of("Perfect shift"));
    else if (event->detail == RACING_SHIFT_GOOD)
        say(stage, event, RP_INK_GOOD, rp_label_of("Good shift"));
    else if (event->detail == RACING_SHIFT_EARLY)
        say(stage, event, RP_INK_WARNING, rp_label_of("Early shift"));
}

/* The blows of one shove add up. */
static void note_ram(const rp_stage *stage, const rp_event *event)
{
    racing_show *show = stage->own;
    racing_log *log = &show->logs[event->seat];
    const racing_note *latest = &log->notes[0];
    float points = event->detail;
    if (racing_note_is_up(latest) && latest->news == RACING_NEWS_RAMMED)
        points += latest->points;
    post(log, (racing_note){rp_label_of("Hit +%.0f", points), RP_INK_GOOD, RACING_NEWS_RAMMED,
                            .points = points});
}

static void note_lost_chain(const rp_stage *stage, const rp_event *event, rp_label points)
{
    const racing_show *show = stage->own;
    const racing_note *latest = &show->logs[event->seat].notes[0];
    bool was_reset = racing_note_is_up(latest) && latest->news == RACING_NEWS_RESET;
    say(stage, event, RP_INK_BAD, rp_label_of("%s%s lost", was_reset ? "" : "Hit: ", points.text));
}

static void tell_others_of_wreck(const rp_stage *stage, const rp_event *event)
{
    racing_show *show = stage->own;
    const char *fate = stage->setup->mode == RACING_MODE_PILEUP ? "Wrecked" : "Out";
    racing_note note = {rp_label_of("%s: %s", fate, stage->setup->seats[event->seat].name),
                        RP_INK_TEXT, .news = RACING_NEWS_OUT};
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        if (seat != event->seat)
            post(&show->logs[seat], note);
}

static const char *reset_reason(int trouble)
{
    return trouble == RACING_OVERTURNED   ? "Reset: overturned"
           : trouble == RACING_OFF_COURSE ? "Reset: off course"
                                          : "Back on the track";
}

void racing_notes_react(const rp_stage *stage, const rp_event *event)
{
    const racing_world *world = stage->world;
    const char *corner = CORNERS[rp_clamp_int(event->detail, 0, RP_CORNER_COUNT - 1)];
    rp_label points = racing_label_of_points(rp_min(event->detail, 1e9f));
    switch (event->kind) {
    case RACING_NEWS_SHIFT: note_shift(stage, event); break;
    case RACING_NEWS_RAMMED: note_ram(stage, event); break;
    case RACING_NEWS_TAKEDOWN:
        say(stage, event, RP_INK_GOLD, rp_label_of("Takedown +%s", points.text));
        break;
    case RACING_NEWS_CHAIN_BANKED:
        say(stage, event, RP_INK_GOOD, rp_label_of("Banked +%s", points.text));
        break;
    case RACING_NEWS_CHAIN_LOST: note_lost_chain(stage, event, points); break;
    case RACING_NEWS_PUNCTURE:
        say(stage, event, RP_INK_WARNING, rp_label_of("%s puncture", corner));
        break;
    case RACING_NEWS_BLOWOUT:
        say(stage, event, RP_INK_BAD, rp_label_of("%s blowout", corner));
        break;
    case RACING_NEWS_WHEEL_OFF:
        say(stage, event, RP_INK_BAD, rp_label_of("%s wheel off", corner));
        break;
    case RACING_NEWS_RESET:
        say(stage, event, RP_INK_TEXT, rp_label_of("%s", reset_reason(event->detail)));
        break;
    case RACING_NEWS_CUT:
        say(stage, event, RP_INK_BAD, rp_label_of("Corner cut +%.1f s", event->detail / 10.0));
        break;
    case RACING_NEWS_MENDED: say(stage, event, RP_INK_GOOD, rp_label_of("Repaired: go!")); break;
    case RACING_NEWS_OUT:
        if (world->event == RACING_DERBY)
            tell_others_of_wreck(stage, event);
        break;
    default: break;
    }
}

/* From the state, which has a lap's time only some frames after its event. */
static void note_lap(const racing_world *world, const racing_racer *racer, racing_log *log)
{
    const racing_timing *timing = &racer->timing;
    bool is_best = timing->laps > 1 && timing->last_lap == timing->best_lap;
    post(log, (racing_note){rp_label_of("%s %s", is_best ? "Best lap" : "Lap",
                                        rp_label_of_time(timing->last_lap).text),
                            is_best ? RP_INK_GOOD : RP_INK_TEXT, .news = RACING_NEWS_LAP});
    if (timing->laps + 1 == world->laps && !racing_is_done(racer))
        post(log, (racing_note){{"Final lap"}, RP_INK_GOLD, .news = RACING_NEWS_FINISH});
}

void racing_notes_update(const rp_stage *stage)
{
    racing_show *show = stage->own;
    const racing_world *world = stage->world;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        const racing_racer *racer = racing_racer_of(stage, seat);
        racing_log *log = &show->logs[seat];
        for (int i = 0; i < RACING_NOTES; i++)
            log->notes[i].age += stage->seconds;
        if (racer->timing.laps == log->laps + 1 && world->course->is_closed)
            note_lap(world, racer, log);
        log->laps = racer->timing.laps;
    }
}
