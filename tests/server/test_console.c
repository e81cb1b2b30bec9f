/* What is typed at a server, and its signals. */
#include "server/machines.h"

#include "base/clock.h"
#include "base/text.h"
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char server_path[] = TEST_BUILD_DIR "/" SERVER;

static void assert_answer(machine *server, const char *line, const char *answer)
{
    machine_type(server, line);
    await_output(server, answer);
}

static machine *let_in(scratch *home, const machine *server, const char *name)
{
    machine *guest = join(home, server, "--name", name);
    await_log(guest, "Joined");
    return guest;
}

static void assert_ends(machine *guest, int status, const char *reason)
{
    run_result result = machine_end(guest, 0);
    assert_status(result, status);
    assert_contains(result.err, reason);
}

SCRATCH_TEST(every_command_answers)
{
    machine *server = serve(home, "--wait", "9");
    assert_answer(server, "help\n", "unban NAME|ADDRESS");
    assert_answer(server, "players\n", "Nobody is here");
    machine *ada = let_in(home, server, "Ada Byron"), *bo = let_in(home, server, "100%s Bo");
    await_log(server, "100%s Bo joined");
    assert_answer(server, "  STATUS \r\n", "with 2 of 16 players\nWaiting for 9 to start round 1");
    assert_answer(server, "players\n", "#1     Ada Byron                127.0.0.1");
    assert_answer(server, "code\n", "no join code without --relay");
    assert_answer(server, "statsu\n", "did you mean \"status\"");
    assert_answer(server, "kick\n", "Usage: kick NAME|#N");
    assert_answer(server, "stop it\n", "Usage: stop");
    assert_answer(server, "kick Cy\n", "Nobody here is called \"Cy\"");

    machine_type(server, "say 5%d \033[31mto go\n");
    await_log(bo, "5%d  [31mto go");
    machine_type(server, "kick ada byron\n");
    assert_ends(ada, 1, "kicked");
    machine_type(server, "start\n");
    await_log(bo, "Playing round 1");
    assert_answer(server, "start\n", "already under way");
    machine_type(server, "kick #2\n");
    assert_ends(bo, 1, "kicked");
    machine_type(server, "stop\n");
    assert_status(machine_end(server, 0), 0);
}

SCRATCH_TEST(the_join_code_is_logged_and_leads_to_the_server)
{
    const char *port = rp_format(&home->arena, "%d", find_free_port());
    await_log(machine_start(home, WORDS(SERVER, "relay", "--port", port, "--slots=0")), port);
    machine *server = serve(home, "--relay", rp_format(&home->arena, "127.0.0.1:%s", port));
    await_log(server, "Join code: ");
    machine_type(server, "code\n");
    char *code = rp_format(&home->arena, "%s", await_output(server, "\n"));
    await_log(server, code);
    code[strcspn(code, "\n")] = '\0';
    await_log(machine_start(home, WORDS(SERVER, "join", code, "--headless")), "by a punched route");
}

SCRATCH_TEST(bans_outlast_the_server)
{
    const char *const *words = WORDS(rp_format(&home->arena, "RUMPUS_HOME=%s", home->path), SERVER,
                                     "serve", "climb", "--wait=9");
    machine *server = server_start(home, words);
    machine *zoe = let_in(home, server, "Zoë"), *bo = let_in(home, server, "Bo");
    assert_answer(server, "ban zoë\n", "Banned the name");
    assert_ends(zoe, 1, "banned");
    assert_answer(server, "ban Zoë\n", "already banned");
    assert_answer(server, "ban #2\n", "Banned the address \"127.0.0.1\"");
    assert_ends(bo, 1, "banned");
    machine_end(server, SIGKILL);
    assert_contains(scratch_read(home, "server/bans.json"), "\"version\": 1");

    server = server_start(home, words);
    assert_answer(server, "bans\n", "address              127.0.0.1");
    assert_ends(join(home, server, "--spectate"), 1, "banned");
    assert_answer(server, "unban 127.0.0.1\n", "no longer banned");
    assert_answer(server, "unban Bo\n", "\"Bo\" is not banned");
    machine_end(server, SIGKILL);

    server = server_start(home, words);
    assert_ends(join(home, server, "--name", "Zoë"), 1, "banned");
    let_in(home, server, "Bo");
}

SCRATCH_TEST(a_ban_holds_even_if_it_cannot_be_saved)
{
    const char *newer = "{\"version\": 2, \"banned\": [\"Ada\"]}";
    scratch_write(home, "server/bans.json", newer);
    machine *server =
        server_start(home, WORDS(rp_format(&home->arena, "RUMPUS_HOME=%s", home->path), SERVER,
                                 "serve", "climb"));
    assert_answer(server, "ban Bo\n", "holds only until the server stops");
    assert_ends(join(home, server, "--name", "Ada"), 1, "banned");
    assert_ends(join(home, server, "--name", "Bo"), 1, "banned");
    assert_string_equal(scratch_read(home, "server/bans.json"), newer);
}

SCRATCH_TEST(a_signal_tells_the_players)
{
    const int signals[] = {SIGTERM, SIGINT, SIGHUP, SIGPIPE};
    signal(SIGHUP, SIG_DFL); /* or a test run under nohup would hand that down */
    for (int i = 0; i < RP_COUNT(signals); i++) {
        machine *server = serve(home, "--wait", "2", "--json");
        machine *ada = let_in(home, server, "Ada"), *bo = let_in(home, server, "Bo");
        await_log(ada, "Playing round 1");
        assert_status(machine_end(bo, signals[i]), 0);
        await_log(server, "Bo left");
        machine_type(server, "status\n");
        await_log(server, "with 1 of 16 players");

        run_result result = machine_end(server, signals[i]);
        assert_status(result, 0);
        assert_string_equal(result.out, "");
        assert_ends(ada, 0, "host");
    }
}

SCRATCH_TEST(long_and_binary_lines_do_no_harm)
{
    char junk[20000];
    for (size_t i = 0; i < sizeof junk; i++)
        junk[i] = i < sizeof junk / 2 ? 'x' : i * 7;
    machine *server = serve(home, "--wait", "9");
    machine_type(server, "say ");
    assert_int_equal(write(server->console, junk, sizeof junk), sizeof junk);
    assert_answer(server, "\nbans\n", "Nobody is banned");
    machine_type(server, "stop"); /* the end of the input ends its line */
    close(server->console);
    server->console = -1;

    run_result result = machine_end(server, 0);
    assert_status(result, 0);
    assert_contains(result.out, "longer than 255 bytes");
    assert_true(rp_utf8_valid(result.out) && !strchr(result.out, '\033'));
}

static double cpu_seconds_of_children(void)
{
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return used.ru_utime.tv_sec + used.ru_stime.tv_sec +
           (used.ru_utime.tv_usec + used.ru_stime.tv_usec) * 1e-6;
}

SCRATCH_TEST(with_no_console_it_serves_and_does_not_spin)
{
    enum { IDLE_SECONDS = 2 };
    const char *inputs[] = {"</dev/null", "<&-", "</dev/zero", "</"};
    machine *servers[RP_COUNT(inputs)];
    for (int i = 0; i < RP_COUNT(inputs); i++) {
        const char *script =
            rp_format(&home->arena, "exec \"$0\" serve climb \"$@\" %s", inputs[i]);
        servers[i] = server_start(home, WORDS("sh", "-c", script, server_path, "--wait=9"));
    }
    rp_sleep(IDLE_SECONDS);
    for (int i = 0; i < RP_COUNT(inputs); i++) {
        let_in(home, servers[i], "Ada");
        double before = cpu_seconds_of_children();
        assert_status(machine_end(servers[i], SIGTERM), 0);
        assert_between(cpu_seconds_of_children() - before, 0, IDLE_SECONDS / 4.0);
    }
}

/* A shell with job control starts it with "&", and brings it forward on a line from the test. */
SCRATCH_TEST(in_the_background_it_leaves_the_terminal_alone)
{
    int keyboard = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0);
    const char *script =
        "exec 3<&0 <\"$1\"; shift; set -m; \"$0\" serve climb \"$@\" & read go <&3; fg";
    machine *server = server_start(
        home, WORDS("setsid", "sh", "-c", script, server_path, ptsname(keyboard), "--wait=9"));
    const char typed[] = "bans\nstop\n";
    assert_int_equal(write(keyboard, typed, strlen(typed)), strlen(typed));
    let_in(home, server, "Ada");
    assert_string_equal(scratch_read(&server->home, RUN_OUTPUT), "");

    assert_answer(server, "\n", "Nobody is banned");
    assert_status(machine_end(server, 0), 0);
    close(keyboard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        machine_test(every_command_answers),
        machine_test(the_join_code_is_logged_and_leads_to_the_server),
        machine_test(bans_outlast_the_server),
        machine_test(a_ban_holds_even_if_it_cannot_be_saved),
        machine_test(a_signal_tells_the_players),
        machine_test(long_and_binary_lines_do_no_harm),
        machine_test(with_no_console_it_serves_and_does_not_spin),
        machine_test(in_the_background_it_leaves_the_terminal_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
