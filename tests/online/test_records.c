/* What a guest's finish earns. Its shell runs in this process, so that a brain can stand in for the
 * person at its controls, and so that it can have two games. */
#include "base/clock.h"
#include "cli/flags.h"
#include "games/climb/view/view.h"
#include "machines.h"
#include "match/pilot.h"
#include "rumpus/match.h"
#include "shell/commands/commands.h"
#include "shell/flow.h"
#include <stdlib.h>

#define MOUNTAIN \
    "height: 6\nledges: 0\noverhang: 0\njugs: 1.5\nstep: 1.3\nmedals: [100, 200, 300]\n"

static const double LONGEST_WAIT = 120;

static struct {
    rp_game other_game;
    rp_view other, climb;
    const rp_game *games[3];
    const rp_view *views[3];
    rp_program program;
    rp_invocation invocation;
    rp_shell *shell;
    rp_pilot pilot;
    rp_arena arena;
    scratch *host;
} guest;

static void control(const rp_stage *stage, const rp_pane *pane, void *input)
{
    (void)stage;
    const rp_match *match = guest.shell->session->match;
    if (!guest.pilot.brain)
        guest.pilot = rp_pilot_make(match, pane->seat, &guest.arena);
    match->game->think(match, rp_match_state(match),
                       (rp_cpu){pane->seat, RP_EXPERT, &guest.pilot.random, guest.pilot.brain},
                       input);
}

static rp_shell *join(const char *address)
{
    guest.other_game = *climb_view.game;
    guest.other_game.id = "other";
    guest.other = guest.climb = climb_view;
    guest.other.game = guest.games[0] = &guest.other_game;
    guest.games[1] = climb_view.game;
    guest.climb.control = control;
    guest.views[0] = &guest.other;
    guest.views[1] = &guest.climb;
    guest.program = (rp_program){.games = guest.games, .context = guest.views};
    guest.invocation = (rp_invocation){.program = &guest.program, .options = rp_default_options()};
    rp_options *options = &guest.invocation.options;
    options->width = options->height = 64;
    rp_text_copy(options->name, sizeof options->name, "Pip"); /* chosen, so it does not give way */
    options->quality = RP_QUALITY_LOW;
    guest.shell = rp_shell_create(&(rp_shell_desc){&guest.invocation, .offscreen = true});
    assert_non_null(guest.shell);
    rp_launch_apply(&(rp_launch){.view = &guest.other, .target = address}, guest.shell);
    return guest.shell;
}

static bool is_racing(const rp_shell *shell)
{
    return shell->screen == &rp_match_screen;
}

static bool has_finished(const rp_shell *shell)
{
    return shell->honours.seats[1].counted || shell->session->ended;
}

static bool host_has_seen_it(const rp_shell *shell)
{
    (void)shell;
    return scratch_read(guest.host, "last_call.json") != NULL;
}

static void play_until(rp_shell *shell, bool (*is_done)(const rp_shell *shell))
{
    for (double deadline = rp_real_seconds() + LONGEST_WAIT; !is_done(shell);) {
        assert_true(!shell->quitting && rp_real_seconds() < deadline);
        rp_shell_update(shell, RP_TICK);
        rp_sleep(RP_TICK / 4);
    }
}

static void leave(scratch *host)
{
    assert_int_equal(rp_shell_destroy(guest.shell), RP_EXIT_DONE);
    rp_arena_free(&guest.arena);
    guest.pilot = (rp_pilot){0};
    scratch_write(host, "done", "");
    finish(host);
}

static const char *host_own_mountain(scratch *host, const char *steps)
{
    scratch_write(host, "climb/mountains/theirs.yaml", "name: Theirs\n" MOUNTAIN);
    return host_on(host, steps, "rumpus", "play", "climb", "--level", "theirs", "--cpus", "0",
                   "--wait", "1", "--input-delay", "0");
}

SCRATCH_TEST(a_guest_turns_to_the_hosts_game_and_its_finish_counts_on_a_level_of_the_same_shape)
{
    scratch *host = machine_named(home, "host");
    scratch_write(home, "climb/mountains/mine.yaml", "name: Mine\n" MOUNTAIN);
    rp_shell *shell = join(host_own_mountain(
        host, "wait online.round.seconds_left >0; +0.1; dump last_call.json; wait file done"));
    play_until(shell, is_racing);
    assert_ptr_equal(shell->view, &guest.climb);
    assert_string_equal(shell->session->stage.setup->seats[1].name, "Pip 2");
    play_until(shell, has_finished);
    guest.host = host;
    play_until(shell, host_has_seen_it);
    rp_result result;
    rp_session_result(shell->session, &result);
    leave(host);

    assert_in_range(strtol(json_at(host, "last_call.json", "online.round.seconds_left"), NULL, 10),
                    30, 60);
    assert_contains(json_at(host, "last_call.json", "toast"), "has finished");

    assert_near(json_number(home, "climb_progress.json", "mountains.mine.best"),
                result.standings.seats[1].time, 0.002);
    assert_json(home, "climb_progress.json", "mountains.mine.name", "Pip");
    assert_json(home, "climb_progress.json", "mountains.mine.medal", "gold");
    assert_contains(run(home, "ls", "climb/ghosts").out, ".replay");
    assert_contains(json_at(home, "recent_replays.json", "files.0"), "_climb_mine.replay");
    assert_null(scratch_read(host, "climb_progress.json"));
}

SCRATCH_TEST(nothing_is_at_stake_on_a_namesake_of_another_shape)
{
    scratch *host = machine_named(home, "host");
    scratch_write(home, "climb/mountains/theirs.yaml", "name: Theirs\nheight: 7\n");
    rp_shell *shell = join(host_own_mountain(host, "wait file done"));
    play_until(shell, is_racing);
    bool at_stake = shell->honours.at_stake;
    leave(host);
    assert_false(at_stake);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        online_test(
            a_guest_turns_to_the_hosts_game_and_its_finish_counts_on_a_level_of_the_same_shape),
        online_test(nothing_is_at_stake_on_a_namesake_of_another_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
