/* Ghosts and friends' replays, in the real program. */
#include "base/files.h"
#include "base/text.h"
#include "games/climb/sim/climb.h"
#include "match/pilot.h"
#include "presses.h"
#include "replay/recorder.h"
#include "rumpus/match.h"
#include <stdio.h>
#include <stdlib.h>

static const char SAMPLE[] = TEST_SOURCE_DIR "/tests/replay/samples/climb.replay";
#define PEBBLE_HILL TEST_SOURCE_DIR "/games/climb/data/mountains/pebble_hill.yaml"

static float climb(scratch *home, rp_difficulty pace, const char *mode)
{
    presses made = climb_presses(home, (climb_plan){.pace = pace, .starts_at = 1});
    play(home,
         rp_format(&home->arena, "0.5 pad1 plug\n1 pad1 tap a\n%s%f dump end.json\n", made.lines,
                   made.ends_at + 1),
         "rumpus", "play", "climb", "--level", "pebble_hill", "--mode", mode);
    return made.time;
}

/* 0 if there is none. */
static double ghost_time_on(scratch *home, const char *level)
{
    play(home, "0.1 key tap Return\n0.2 dump start.json\n", "rumpus", "play", "climb", "--level",
         level, "--mode", "time_trial");
    return json_number(home, "start.json", "ghost.time");
}

static const char *ghost_name(scratch *home)
{
    const char **names = rp_folder_list(scratch_path(home, "climb/ghosts"), &home->arena, NULL);
    return rp_format(&home->arena, "climb/ghosts/%s", names[0]);
}

SCRATCH_TEST(the_best_run_of_any_mode_is_raced_whatever_the_mountain_is_called)
{
    float best = climb(home, RP_EXPERT, "race");
    assert_json(home, "end.json", "ghost", "null");
    assert_status(run(home, "rumpus-server", "replay", "--verify", ghost_name(home)), 0);
    assert_true(climb(home, RP_EASY, "time_trial") > best);
    assert_json(home, "end.json", "ghost.finished", "true");

    size_t size;
    char *text = rp_file_read(PEBBLE_HILL, 1 << 16, &size, &home->arena, NULL);
    strstr(text, "name: Pebble")[strlen("name: ")] = 'R';
    scratch_write(home, "climb/mountains/rebble_hill.yaml", text);
    assert_near(ghost_time_on(home, "Rebble Hill"), best, 1e-4);
    strstr(text, "height: 12")[strlen("height: 1")] = '3';
    scratch_write(home, "climb/mountains/rebble_hill.yaml", text);
    assert_near(ghost_time_on(home, "Rebble Hill"), 0, 0);
}

SCRATCH_TEST(a_damaged_ghost_is_restored_and_a_lost_one_is_the_best_run_since)
{
    float record = climb(home, RP_EXPERT, "race");
    const char *ghost = ghost_name(home);
    scratch_write(home, ghost, "oops");
    assert_near(ghost_time_on(home, "pebble_hill"), record, 1e-4);

    remove(scratch_path(home, ghost));
    rename(scratch_path(home, "replays"), scratch_path(home, "gone"));
    float slow = climb(home, RP_EASY, "race"), better = climb(home, RP_NORMAL, "race");
    assert_true(record < better && better < slow);
    assert_near(ghost_time_on(home, "pebble_hill"), better, 1e-4);
}

SCRATCH_TEST(a_ghost_changes_no_hash)
{
    const char *script = "12 shot race.png\n12 dump race.json\n";
    play(home, script, "rumpus", "play", "climb", "--autopilot", "--level", "pebble_hill", "--mode",
         "time_trial");
    assert_json(home, "race.json", "ghost", "null");
    const char *alone = json_at(home, "race.json", "match.hash");
    play(home, script, "rumpus", "play", "climb", "--autopilot", "--ghost", SAMPLE);
    assert_between(json_number(home, "race.json", "ghost.progress"), 3, 11);
    assert_json(home, "race.json", "match.mode", "time_trial");
    assert_json(home, "race.json", "match.hash", alone);
}

SCRATCH_TEST(a_friends_replay_brings_its_mountain_to_the_start_menu_for_this_run_only)
{
    assert_status(run(home, "rumpus-server", "sim", "climb", "--level", "random", "--difficulty",
                      "expert", "--cpus", "1", "--record", "replays/friend.replay"),
                  0);
    play(home,
         "0 pad1 plug\n0.03 pad1 tap dpup\n0.07 pad1 tap dpup\n0.1 pad1 tap dpup\n"
         "0.15 pad1 tap dpup\n0.2 pad1 tap a\n0.3 pad1 tap a\n0.4 pad1 tap dpdown\n"
         "0.5 pad1 tap a\n0.6 dump lobby.json\n0.7 pad1 tap start\n0.8 pad1 tap a\n"
         "1 dump race.json\n",
         "rumpus");
    assert_json(home, "lobby.json", "screen", "lobby");
    assert_json(home, "race.json", "seats.0.device", "pad1");
    assert_json(home, "race.json", "match.mode", "time_trial");
    assert_json(home, "race.json", "ghost.name", "Pip");

    play(home, "0.1 key tap Return\n0.2 key tap Tab\n0.3 dump race.json\n", "rumpus");
    assert_json(home, "race.json", "match.level", "pebble_hill");
    assert_json(home, "race.json", "match.mode", "race");
}

SCRATCH_TEST(a_ghost_that_cannot_be_raced_says_why)
{
    const char *script = scratch_write(home, "s.txt", "1 quit\n");
    run_result result = run(home, "rumpus", "play", "climb", "--ghost", SAMPLE, "--level",
                            "cloud_spire", "--script", script);
    assert_status(result, 1);
    assert_contains(result.err, "was run on \"Pebble Hill\", which is not the mountain of --level");
    assert_status(run(home, "sumo", "sim", "--record", "a.replay"), 0);
    assert_contains(run(home, "sumo", "play", "--ghost", "a.replay", "--script", script).err,
                    "Sumo has no ghosts to race");
}

/* The sanitizers see the read past the last hold that this once was. */
SCRATCH_TEST(a_replay_whose_inputs_pick_no_real_hold_is_shown)
{
    rp_match *match = rp_match_create(
        &climb_game, &(rp_setup){.seat_count = 1, .seats[0].kind = RP_SEAT_PLAYER}, NULL);
    const climb_world *world = match->world;
    const climb_state *state = rp_match_state(match);
    rp_recorder *recorder = rp_recorder_create(match);
    rp_pilot pilot = rp_pilot_make(match, 0, &home->arena);
    while (match->clock < 6) {
        climb_input input;
        rp_pilot_think(&pilot, match, &input);
        if (state->racers[0].climber.phase == RP_CLIMB_HOLDING) /* aiming where no hold is */
            input = (climb_input){
                .rock = {.aim.y = -127, .picked = world->wall->hold_count + match->tick * 17}};
        rp_match_step(match, &input);
        rp_recorder_take(recorder);
    }
    rp_result result;
    rp_result_take(&result, match, 0);
    assert_true(
        rp_recorder_save(recorder, &result, RP_NO_SEAT, scratch_path(home, "a.replay"), NULL));
    rp_recorder_destroy(recorder);
    rp_match_destroy(match);
    assert_status(run(home, "rumpus", "replay", "a.replay", "--at", "2..6", "--frames", "32",
                      "--size", "64x64", "--quality", "low", "--out", "a.png"),
                  0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_best_run_of_any_mode_is_raced_whatever_the_mountain_is_called),
        scratch_test(a_damaged_ghost_is_restored_and_a_lost_one_is_the_best_run_since),
        scratch_test(a_ghost_changes_no_hash),
        scratch_test(a_friends_replay_brings_its_mountain_to_the_start_menu_for_this_run_only),
        scratch_test(a_ghost_that_cannot_be_raced_says_why),
        scratch_test(a_replay_whose_inputs_pick_no_real_hold_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
