/* What a race sounds and feels like. */
#include "base/text.h"
#include "games/climb/sim/climb.h"
#include "games/climb/view/sounds.h"
#include "presses.h"
#include "tests/audio/booth.h"

#define NO_AMBIENCE "{\"audio\": {\"master\": 100, \"effects\": 100, \"ambience\": 0}}"

/* In a race of two, heard from two metres in front of the first lane. */
static recording hear(booth *studio, climb_event kind, int seat, float strength)
{
    static const climb_world world;
    static const climb_state state;
    static const rp_setup setup = {.seat_count = 2};
    const float lane = -CLIMB_LANE_SPACING / 2;
    studio->frame.audience.listeners[0] = (rp_listener){0, {lane, 0, 2}, {lane, 0, 0}};
    climb_sounds_react(&(rp_stage){&setup, &world, .state = &state, .audio = studio->audio},
                       &(rp_event){kind, seat, .strength = strength});
    return booth_listen(studio, 1);
}

SCRATCH_TEST(each_blow_has_its_material_and_intensity)
{
    const struct {
        climb_event kind;
        float strength;
        double intensity, low_hz, high_hz;
    } cases[] = {{CLIMB_EVENT_GRAB, 1, 0.18, 240, 280},
                 {CLIMB_EVENT_HOLD_BROKE, 1, 0.8, 240, 280},
                 {CLIMB_EVENT_FALL, 1, 0.5, 50, 90},
                 {CLIMB_EVENT_ROCK_BOUNCE, 0.2f, 0.2, 170, 200},
                 {CLIMB_EVENT_ROCK_BOUNCE, 0.7f, 0.7, 170, 200},
                 {CLIMB_EVENT_ROCK_HIT, 1, 1, 170, 200}};
    booth studio = booth_open(home);
    for (int i = 0; i < RP_COUNT(cases); i++) {
        recording sound = hear(&studio, cases[i].kind, 0, cases[i].strength);
        assert_near(peak_of(sound) / BOOTH_CENTRE, 0.15 + 0.85 * cases[i].intensity, 0.03);
        assert_between(pitch_of(part(sound, 0, 0.04), 30, 2000), cases[i].low_hz, cases[i].high_hz);
        assert_near(side_of(sound), 0, 0.01);
    }
    booth_close(&studio);
}

SCRATCH_TEST(a_rivals_lane_is_to_the_side_and_far_off)
{
    const climb_event kinds[] = {CLIMB_EVENT_GRAB, CLIMB_EVENT_STEP,      CLIMB_EVENT_LUNGE,
                                 CLIMB_EVENT_SLIP, CLIMB_EVENT_CUT_LOOSE, CLIMB_EVENT_LAND};
    booth studio = booth_open(home);
    for (int i = 0; i < RP_COUNT(kinds); i++) {
        recording own = hear(&studio, kinds[i], 0, 1), rivals = hear(&studio, kinds[i], 1, 1);
        assert_true(side_of(rivals) > 0.9);
        assert_between(peak_of(rivals) / peak_of(own), 0.2, 0.4);
    }
    booth_close(&studio);
}

SCRATCH_TEST(only_a_player_here_is_heard_to_finish_but_anyone_to_go_out)
{
    booth studio = booth_open(home);
    assert_true(peak_of(hear(&studio, CLIMB_EVENT_FINISH, 1, 1)) == 0);
    assert_near(pitch_of(part(hear(&studio, CLIMB_EVENT_FINISH, 0, 1), 0, 0.03), 200, 3000), 700,
                25);
    recording out = hear(&studio, CLIMB_EVENT_OUT, 1, 1);
    assert_near(pitch_of(part(out, 0, 0.045), 200, 3000), 1320, 15);
    assert_near(pitch_of(part(out, 0.05, 0.11), 200, 3000), 880, 15);
    booth_close(&studio);
}

SCRATCH_TEST(a_first_finish_chimes_shakes_the_pad_and_announces_the_next_mountain)
{
    presses climb = climb_presses(home, (climb_plan){.pace = RP_EXPERT, .starts_at = 1});
    double top = 4 + climb.time;
    scratch_write(home, "settings.json", NO_AMBIENCE);
    play(home,
         rp_format(&home->arena, "0.5 pad1 plug\n1 pad1 tap a\n%s%f dump top.json\n%f quit\n",
                   climb.lines, top + 0.1, top + 1),
         "rumpus", "play", "climb", "--level", "pebble_hill", "--wav", "race.wav");
    recording race = recording_read(home, "race.wav");
    assert_true(bursts_in(part(race, 5, top), 0.08, 0.05) >= 10);
    assert_true(peak_of(race) < 0.9);
    assert_between(pitch_of(part(race, top - 0.02, top + 0.06), 500, 3000), 660, 800);
    assert_near(pitch_of(part(race, top + 0.38, top + 0.44), 500, 3000), 880, 15);
    assert_string_not_equal(json_at(home, "top.json", "rumble.pad1.1"), "0");
}

SCRATCH_TEST(a_replay_sounds_like_its_match_but_is_silent_when_paused_sought_or_hurried)
{
    scratch_write(home, "settings.json", NO_AMBIENCE);
    play(home, "25 quit\n", "rumpus", "play", "climb", "--autopilot", "--record", "race.replay",
         "--wav", "live.wav");
    play(home,
         "0.5 pad1 plug\n3.1 dump go.json\n8 key tap Space\n8.5 key tap Right\n9 key tap Left\n"
         "9.5 key tap Up\n9.6 key tap Up\n10 key tap Space\n10.5 key tap Left\n11 key tap Right\n"
         "12 key tap Down\n14 quit\n",
         "rumpus", "replay", "race.replay", "--wav", "replay.wav");
    recording live = recording_read(home, "live.wav"), replay = recording_read(home, "replay.wav");
    assert_int_equal(bursts_in(part(replay, 0, 3.2), 0.05, 0.1), 4);
    assert_near(rms_of(part(replay, 3.2, 8)) / rms_of(part(live, 3.2, 8)), 1, 0.25);
    assert_json(home, "go.json", "rumble.pad1.0", "0");
    assert_true(peak_of(part(replay, 8.3, 10)) < BOOTH_SILENCE);
    assert_true(peak_of(part(replay, 10.2, 12)) < BOOTH_SILENCE);
    assert_true(peak_of(part(replay, 12, 14)) > 0.05);
}

SCRATCH_TEST(the_ping_finds_the_players_own_face_whichever_lane_it_is_in)
{
    scratch_write(home, "settings.json", NO_AMBIENCE);
    double alone = 0;
    for (int cpus = 0; cpus <= 3; cpus += 3) {
        play(home, "1 key tap Space\n1.2 key tap G\n2 quit\n", "rumpus", "play", "climb", "--level",
             "pebble_hill", "--cpus", cpus ? "3" : "0", "--wav", "ping.wav");
        recording sound = recording_read(home, "ping.wav");
        double ahead = pitch_of(part(sound, 1.2, 1.27), 400, 3000);
        recording behind = part(sound, 1.5, 1.55);
        assert_between(ahead, 1200, 1700); /* 2.6 to 5.3 m */
        assert_true(level_at(behind, pitch_of(behind, 400, 3000)) < rms_of(behind) * 0.7);
        alone = cpus ? alone : ahead;
        assert_near(ahead, alone, 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_blow_has_its_material_and_intensity),
        scratch_test(a_rivals_lane_is_to_the_side_and_far_off),
        scratch_test(only_a_player_here_is_heard_to_finish_but_anyone_to_go_out),
        scratch_test(a_first_finish_chimes_shakes_the_pad_and_announces_the_next_mountain),
        scratch_test(a_replay_sounds_like_its_match_but_is_silent_when_paused_sought_or_hurried),
        scratch_test(the_ping_finds_the_players_own_face_whichever_lane_it_is_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
