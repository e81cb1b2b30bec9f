/* What a fight sounds and feels like. */
#include "games/duel/view/show.h"
#include "party/rule_files.h"
#include "support/dump.h"
#include "tests/audio/booth.h"

#include <stdlib.h>

static const rp_vec3 IN_FRONT = {0, 0, -2};

static recording hear(booth *studio, duel_event kind, int detail)
{
    static const duel_state state;
    duel_show *show = rp_alloc(1, sizeof *show);
    show->camera.target = IN_FRONT;
    duel_sounds_react(&(rp_stage){.state = &state, .audio = studio->audio, .own = show},
                      &(rp_event){kind, .detail = detail, .position = IN_FRONT, .strength = 1}, 1);
    free(show);
    return booth_listen(studio, 2.5);
}

SCRATCH_TEST(each_event_is_heard_and_never_twice_alike)
{
    const duel_event kinds[] = {DUEL_EVENT_SWING,    DUEL_EVENT_DODGE, DUEL_EVENT_BLOW,
                                DUEL_EVENT_ROPES,    DUEL_EVENT_BELL,  DUEL_EVENT_CLAPPER,
                                DUEL_EVENT_ROUND_END};
    booth studio = booth_open(home);
    for (int i = 0; i < RP_COUNT(kinds); i++) {
        recording first = hear(&studio, kinds[i], 0), second = hear(&studio, kinds[i], 0);
        assert_between(peak_of(first), 0.01, 0.9);
        assert_true(rms_of(first) != rms_of(second));
    }
    assert_int_equal(bursts_in(hear(&studio, DUEL_EVENT_CLAPPER, 0), 0.1, 0.05), 3);
    booth_close(&studio);
}

SCRATCH_TEST(a_blow_tells_its_outcome_to_the_ear)
{
    booth studio = booth_open(home);
    recording blows[RP_BLOW_KILLED + 1];
    for (int outcome = 0; outcome < RP_COUNT(blows); outcome++)
        blows[outcome] = hear(&studio, DUEL_EVENT_BLOW, outcome);
    assert_true(peak_of(blows[RP_BLOW_HIT]) > 1.3 * peak_of(blows[RP_BLOW_BLOCKED]));
    assert_true(peak_of(blows[RP_BLOW_KILLED]) > 1.1 * peak_of(blows[RP_BLOW_HIT]));
    assert_true(brightness_of(blows[RP_BLOW_PARRIED]) > 2 * brightness_of(blows[RP_BLOW_BLOCKED]));
    booth_close(&studio);
}

static void play_frame(booth *studio, float time, void *with)
{
    const rp_stage *stage = with;
    duel_sounds_update(stage, &(duel_moment){stage->state, time, .seconds = RP_TICK});
    rp_audio_hear_person(studio->audio, DUEL_BLUE, &(rp_heard_person){.on_foot = true}, RP_TICK);
}

SCRATCH_TEST(the_other_events_are_heard_in_the_frames_that_follow)
{
    const duel_event kinds[] = {DUEL_EVENT_WINDED, DUEL_EVENT_INTRO, DUEL_EVENT_MATCH_END};
    rp_arena arena = {0};
    const rp_setup setup = {.rules = rp_rules_load(&duel_game, &arena)};
    const duel_state state = {.boxers = {{.body.health = 100}, {.body.health = 100}}};
    for (int i = 0; i < RP_COUNT(kinds); i++) {
        booth studio = booth_open(home);
        rp_stage stage = {&setup, .state = &state, .seconds = RP_TICK, .audio = studio.audio,
                          .own = rp_arena_alloc(&arena, 1, sizeof(duel_show))};
        double calm = peak_of(booth_follow(&studio, 1, play_frame, &stage));
        duel_sounds_react(&stage, &(rp_event){.kind = kinds[i]}, 1);
        assert_true(peak_of(booth_follow(&studio, 0.5, play_frame, &stage)) > 3 * calm);
        booth_close(&studio);
    }
    rp_arena_free(&arena);
}

static void stir(booth *studio, float time, void *with)
{
    const rp_crowd *crowd = with;
    if (time < 2)
        rp_sound_crowd(studio->audio, *crowd);
}

SCRATCH_TEST(a_crowd_roars_gasps_and_claps_while_it_is_asked_to)
{
    rp_crowd crowds[] = {{.gasp = 1}, {.roar = 1}, {.applause = 1}};
    double brightness = 0;
    booth studio = booth_open(home);
    for (int i = 0; i < RP_COUNT(crowds); i++) {
        recording sound = booth_follow(&studio, 3.5, stir, &crowds[i]);
        assert_between(peak_of(sound), 0.08, 0.7);
        assert_true(peak_of(part(sound, 0, 0.4)) > 0.03); /* they answer at once */
        assert_true(peak_of(part(sound, 3, 3.5)) < BOOTH_SILENCE);
        assert_true(brightness_of(sound) > brightness);
        brightness = brightness_of(sound);
    }
    booth_close(&studio);
}

SCRATCH_TEST(a_bout_opens_with_the_bell_and_does_not_clip)
{
    scratch_write(home, "settings.json",
                  "{\"audio\": {\"master\": 100, \"effects\": 100, \"ambience\": 100}}");
    play(home, "15 quit\n", "rumpus", "play", "duel", "--autopilot", "--wav", "bout.wav");
    recording bout = recording_read(home, "bout.wav");
    assert_between(rms_of(part(bout, 0.5, 1.9)), 0.005, 0.1);
    assert_between(pitch_of(part(bout, 2.05, 2.4), 100, 2000), 800, 880);
    assert_between(peak_of(bout), 0.3, 0.99);
}

SCRATCH_TEST(a_pad_shakes_when_its_boxer_lands_a_blow)
{
    play(home,
         "0.1 pad1 plug\n0.2 pad1 tap a\n0.3 pad1 axis leftx 1\n3 dump calm.json\n3 pad1 tap x\n"
         "3 wait match.seats.0.stats.landed >0\n3 dump blow.json\n",
         "rumpus", "play", "duel", "--mode", "training");
    assert_json(home, "calm.json", "rumble.pad1.1", "0");
    assert_true(strtol(json_at(home, "blow.json", "rumble.pad1.1"), NULL, 10) > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_event_is_heard_and_never_twice_alike),
        scratch_test(a_blow_tells_its_outcome_to_the_ear),
        scratch_test(the_other_events_are_heard_in_the_frames_that_follow),
        scratch_test(a_crowd_roars_gasps_and_claps_while_it_is_asked_to),
        scratch_test(a_bout_opens_with_the_bell_and_does_not_clip),
        scratch_test(a_pad_shakes_when_its_boxer_lands_a_blow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
