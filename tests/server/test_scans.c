/* An imported rock, from one machine's disk to the others. */
#include "server/machines.h"

#include "base/text.h"
#include "support/dump.h"
#include <unistd.h>

/* A block that narrows to its top. */
static const char SCAN[] = "v -1.5 0 -1.5\nv 1.5 0 -1.5\nv 1.5 0 1.5\nv -1.5 0 1.5\n"
                           "v -.7 2.5 -.7\nv .7 2.5 -.7\nv .7 2.5 .7\nv -.7 2.5 .7\n"
                           "f 1 2 3 4\nf 8 7 6 5\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n";

static const char *import_block(scratch *home)
{
    const char *level = scratch_path(home, "out/block.yaml");
    assert_status(run(home, "rumpus", "import", scratch_write(home, "block.obj", SCAN), "--up", "y",
                      "--height", "2.5", "--out", level),
                  0);
    return level;
}

static const char *home_of(scratch *home, const char *name)
{
    return rp_format(&home->arena, "RUMPUS_HOME=%s", scratch_path(home, name));
}

SCRATCH_TEST(a_guest_is_sent_the_rock_and_its_replay_verifies_on_a_third_machine)
{
    const char *level = import_block(home), *replay = scratch_path(home, "climb.replay");
    machine *server = server_start(
        home, WORDS(SERVER, "serve", "crag", "--level", level, "--seconds", "1", "--json"));
    machine *guest = join(home, server, "--rounds", "1", "--json", "--record", replay, "--lag",
                          "60", "--loss", "5");
    run_result played = machine_end(guest, 0), served = machine_end(server, 0);
    assert_status(played, 0);
    assert_same_result(played.out, 0, served.out, 0);
    assert_string_equal(result_at(home, played.out, 0, "net.resyncs"), "0");
    run_result kept = run(home, "ls", scratch_path(&guest->home, "crag/attachments/recent"));
    assert_contains(kept.out, ".rock");

    unlink(scratch_path(home, "out/block.rock"));
    assert_status(run(home, home_of(home, "third"), SERVER, "replay", "--verify", replay), 0);
    run_result refused =
        run(home, home_of(home, "third"), SERVER, "serve", "crag", "--level", level);
    assert_status(refused, 1);
    assert_contains(refused.err, "out/block.yaml:");
    assert_contains(refused.err, "out/block.rock");
    assert_status(run(home, home_of(home, "third"), SERVER, "check", level), 1);
    assert_status(run(home, SERVER, "check", level), 0);
}

SCRATCH_TEST(the_start_menu_says_which_rock_is_missing)
{
    const char *level = import_block(home);
    scratch_write(home, "crag/crags/lost.yaml", rp_format(&home->arena, "rock: \"%064d\"", 0));
    play(home, "0.2 dump lobby.json\n", "rumpus", "play", "crag", "--lobby", "--level", level);
    assert_json(home, "lobby.json", "toast", "lost.yaml cannot be played: lost.rock is missing");
}

SCRATCH_TEST(a_games_own_command_answers_in_either_form)
{
    const char *level = import_block(home);
    run_result json = run(home, "rumpus", "route", level, "--climber-height", "1.83", "--json");
    assert_status(json, 0);
    assert_int_equal(count_in(json.out, "\n"), 1);
    assert_string_equal(result_at(home, json.out, 0, "found"), "true");
    assert_string_equal(result_at(home, json.out, 0, "climber_height"), "1.83");
    assert_string_equal(result_at(home, json.out, 0, "moves.0.point"), "3");
    assert_contains(run(home, "rumpus", "route", level).out, "(an estimate)");
    assert_status(run(home, "rumpus", "route"), 2);
    assert_status(run(home, "rumpus", "route", level, "--climber-height", "2.3"), 2);
    run_result near = run(home, SERVER, "sim", "crag", "--climber-height", "1.84");
    assert_status(near, 2);
    assert_contains(near.err, "did you mean \"1.85\"?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        machine_test(a_guest_is_sent_the_rock_and_its_replay_verifies_on_a_third_machine),
        machine_test(the_start_menu_says_which_rock_is_missing),
        machine_test(a_games_own_command_answers_in_either_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
