/* Scripts in the real programs and games. */
#include "online/machines.h"

#include "base/clock.h"

static const double NOTICED_WITHIN_SECONDS = 0.3;

SCRATCH_TEST(the_dog_sits_after_every_third_good_fetch)
{
    scratch *game = machine_named(home, "game");
    /* The second fetch is called off, and does not count. */
    scratch_write(
        game, "pet/scripts/owner.lua",
        "local given, story = 0, ''\n"
        "local function fetch()\n"
        "  given = given + 1\n"
        "  order.fetch(2, world.things('item')[4]) -- the bone\n"
        "end\n"
        "hook.Add('Ordered', 'a', function(e)\n"
        "  if e.order == 'sit' then story = story .. ' sit' end\n"
        "  if e.order == 'fetch' and given == 2 then order.done(2, false) end\n"
        "end)\n"
        "hook.Add('OrderDone', 'a', function(e)\n"
        "  if e.order ~= 'fetch' then return end\n"
        "  story = story .. (e.ok and ' good' or ' bad')\n"
        "  if given < 7 then timer.Simple(0.2, fetch) return end\n"
        "  timer.Simple(0.2, function() print(story, order.current(2)) toast('end') end)\n"
        "end) fetch()");
    start(game, "wait screen how_to_play; key tap Return; wait toast end", "rumpus", "play", "pet",
          "--lua", "good_dog", "--seed", "1");
    run_result result = machine_finish(game);
    assert_status(result, 0);
    assert_contains(result.err, " good bad good good sit good good good sit sit\n");
}

SCRATCH_TEST(platoons_samples_work_and_their_replays_need_no_script)
{
    static const char *const SAMPLES[][2] = {{"press_on", "Pressing on"},
                                             {"fall_back", "is falling back"}};
    for (int i = 0; i < RP_COUNT(SAMPLES); i++) {
        run_result result = run(home, "rumpus-server", "sim", "platoon", "--difficulty", "easy",
                                "--lua", SAMPLES[i][0], "--record", "a.replay", "--json");
        assert_status(result, 0);
        assert_contains(result.err, SAMPLES[i][1]);
        assert_null(strstr(result.err, "error"));
        const char *hash = json_at(home, RUN_OUTPUT, "hash");
        assert_status(run(home, "rumpus-server", "replay", "a.replay", "--verify", "--json"), 0);
        assert_json(home, RUN_OUTPUT, "hash", hash);
        run(home, "rumpus-server", "sim", "platoon", "--difficulty", "easy", "--json");
        assert_string_not_equal(json_at(home, RUN_OUTPUT, "hash"), hash);
    }
}

SCRATCH_TEST(nil_is_what_the_player_has_selected)
{
    scratch *game = machine_named(home, "game");
    scratch_write(game, "platoon/scripts/a.lua",
                  "hook.Add('Think', 'a', function()\n"
                  "  if #order.selected() == 6 then return end\n"
                  "  print(order.player(), order.follow(), order.regroup(), order.sit(100))\n"
                  "  order.sit() hook.Remove('Think', 'a')\n"
                  "end)\n"
                  "hook.Add('Ordered', 'a', function(e)\n"
                  "  if e.order == 'sit' then toast('sat', e.unit) end\n"
                  "end)");
    start(game, "wait screen how_to_play; key tap Return; +1; key tap 3; +0.5; quit", "rumpus",
          "play", "platoon");
    run_result result = machine_finish(game);
    assert_status(result, 0);
    assert_contains(result.err,
                    "a.lua: nil false false false\na.lua: sat 4\na.lua: sat 5\na.lua: sat 6\n");
    assert_int_equal(count_in(result.err, "a.lua: sat"), 3);
}

SCRATCH_TEST(each_save_in_mid_match_gets_its_message_and_the_game_goes_on)
{
    static const char *const SAVES[][2] = {
        {"\nwhile true do end", "mine.lua:2: over 1000000 instructions"},
        {"\n\nlocal s = 'x' while true do s = s .. s end", "mine.lua:3: over 16 MiB of memory"},
        {"\n\n\norder.sit(2))", "mine.lua:4: unexpected symbol near ')'"},
        {"order.sit() timer.Simple(0.1, function() toast(order.current(2)) end)", "sit"},
    };
    const char *steps = "wait screen how_to_play; key tap Return; +0.5; dump 0.json";
    for (int i = 1; i <= RP_COUNT(SAVES); i++)
        steps = rp_format(&home->arena, "%s; wait file saved%d; +0.5; dump %d.json", steps, i, i);
    scratch *game = machine_named(home, "game");
    start(game, steps, "rumpus", "play", "pet", "--lua", scratch_write(game, "mine.lua", ""));
    machine_await(game, "0.json");
    assert_json(game, "0.json", "toast", "Running mine.lua");
    for (int i = 0; i < RP_COUNT(SAVES); i++) {
        const char *dump = rp_format(&home->arena, "%d.json", i + 1);
        scratch_write(game, "mine.lua", SAVES[i][0]);
        rp_sleep(NOTICED_WITHIN_SECONDS);
        scratch_write(game, rp_format(&home->arena, "saved%d", i + 1), "");
        machine_await(game, dump);
        assert_contains(json_at(game, dump, "toast"), SAVES[i][1]);
        assert_json(game, dump, "screen", "match");
    }
    run_result result = machine_finish(game);
    assert_status(result, 0);
    assert_int_equal(count_in(result.err, ": error: "), 3);
}

/* The host's script moves the dog, and the guest's has it drop its toy each time that it hears of
 * that. */
SCRATCH_TEST(online_each_script_hears_each_order_once)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    scratch_write(
        host, "pet/scripts/a.lua",
        "timer.Create('a', 0.5, 3, function() order.move(2, Vec(3, 0, 3)) end)\n"
        "hook.Add('Ordered', 'a', function(e) print(e.order, e.by ~= order.player()) end)");
    const char *script = scratch_write(
        guest, "b.lua",
        "hook.Add('Ordered', 'a', function(e)\n"
        "  if e.order == 'move' and e.by == 1 and e.point:distance(Vec(3, 0, 3)) < 0.1 then\n"
        "    print('heard') order.drop(2)\n"
        "  end\n"
        "end)");
    const char *address = host_on(host, STAY, "rumpus", "play", "pet", "--autopilot", "--wait", "1",
                                  "--seconds", "3", "--json", "--record", "a.replay");
    run_result joined = run(guest, "rumpus-server", "join", address, "--headless", "--lua", script,
                            "--lag", "80", "--loss", "3", "--json");
    run_result hosted = machine_finish(host);
    assert_status(joined, 0);
    assert_status(hosted, 0);
    assert_same_result(host, guest);
    assert_int_equal(count_in(joined.err, "b.lua: heard"), 3);
    assert_int_equal(count_in(hosted.err, "a.lua: drop true"), 3);
    assert_status(run(host, "rumpus-server", "replay", "a.replay", "--verify"), 0);
}

SCRATCH_TEST(shot_runs_scripts_and_they_can_read_the_dogs_care)
{
    const char *script =
        scratch_write(home, "a.lua",
                      "for name in ('food water energy happy'):gmatch('%a+') do\n"
                      "  assert(world.value(2, name) > 0.5)\n"
                      "end print(world.value(2, 'health'), world.value(1, 'food'))");
    run_result result = run(home, "rumpus", "shot", "pet", "--at", "0.1", "--out", "a.png",
                            "--size", "160x90", "--quality", "low", "--lua", script);
    assert_status(result, 0);
    assert_contains(result.err, "a.lua: 1.0 nil\n");
}

SCRATCH_TEST(the_command_line_finds_scripts_and_their_faults)
{
    run_result result = run(home, "rumpus-server", "check", scratch_write(home, "a.lua", "\nend"));
    assert_status(result, 1);
    assert_contains(result.err, "a.lua:2:1: error: <eof> expected near 'end'");
    assert_status(run(home, "rumpus-server", "check", scratch_write(home, "a.lua", "x = 1")), 0);

    result = run(home, "rumpus-server", "list", "pet");
    assert_contains(result.out, "Sits the dog after every third good fetch.");
    assert_contains(result.out, scratch_path(home, "pet/scripts"));
    assert_null(strstr(run(home, "rumpus-server", "sim", "pet", "--seconds", "1").err, ".lua"));

    result = run(home, "rumpus-server", "sim", "pet", "--lua", "god_dog");
    assert_status(result, 2);
    assert_contains(result.err, "did you mean \"good_dog\"?");
    assert_status(run(home, "rumpus-server", "sim", "pet", "--lua", "./none.lua"), 1);
    assert_status(run(home, "rumpus-server", "sim", "climb", "--lua", "a.lua"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        online_test(the_dog_sits_after_every_third_good_fetch),
        scratch_test(platoons_samples_work_and_their_replays_need_no_script),
        online_test(nil_is_what_the_player_has_selected),
        online_test(each_save_in_mid_match_gets_its_message_and_the_game_goes_on),
        online_test(online_each_script_hears_each_order_once),
        scratch_test(shot_runs_scripts_and_they_can_read_the_dogs_care),
        scratch_test(the_command_line_finds_scripts_and_their_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
