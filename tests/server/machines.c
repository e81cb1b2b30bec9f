#include "server/machines.h"

#include "base/clock.h"
#include "base/text.h"
#include "support/dump.h"
#include <fcntl.h>
#include <netinet/in.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 48, PATIENCE = 300 /* seconds, which a whole race fits in */ };
static const double GLANCE = 0.01; /* seconds between two looks at a machine */

/* Here, so that they are still known when a test has failed. */
static machine machines[24];
static int machine_count;

int machines_tear_down(void **state)
{
    for (; machine_count > 0; machine_count--) {
        machine *m = &machines[machine_count - 1];
        if (m->process && kill(m->process, SIGKILL) == 0)
            waitpid(m->process, NULL, 0);
        close(m->console);
        rp_arena_free(&m->home.arena);
    }
    return scratch_tear_down(state);
}

/* Returns the new count. */
static int add_words(const char **all, int count, const char *const *words)
{
    for (; *words; words++) {
        assert_true(count + 1 < MOST_WORDS);
        all[count++] = *words;
    }
    return count;
}

machine *machine_start(scratch *home, const char *const *words)
{
    assert_true(machine_count < RP_COUNT(machines));
    machine *m = &machines[machine_count++];
    *m = (machine){.home.path = rp_format(&home->arena, "%s/%d", home->path, machine_count)};
    const char *input = scratch_path(&m->home, RUN_INPUT);
    assert_true(mkdir(m->home.path, S_IRWXU) == 0 && mkfifo(input, S_IRWXU) == 0);
    m->console = open(input, O_RDWR | O_CLOEXEC);

    const char *all[MOST_WORDS] = {rp_format(&home->arena, "RUMPUS_HOME=%s", m->home.path)};
    add_words(all, 1, words);
    m->process = run_start(&m->home, all);
    return m;
}

int find_free_port(void)
{
    struct sockaddr_in place = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof place;
    int probe = socket(AF_INET, SOCK_DGRAM, 0);
    assert_int_equal(bind(probe, (struct sockaddr *)&place, size), 0);
    assert_int_equal(getsockname(probe, (struct sockaddr *)&place, &size), 0);
    close(probe);
    return ntohs(place.sin_port);
}

machine *server_start(scratch *home, const char *const *words)
{
    int port = find_free_port();
    const char *all[MOST_WORDS] = {0};
    add_words(all, add_words(all, 0, words), WORDS(rp_format(&home->arena, "--port=%d", port)));
    machine *server = machine_start(home, all);
    server->port = port;
    server->target = rp_format(&home->arena, "127.0.0.1:%d", port);
    await_log(server, rp_format(&home->arena, "Listening on UDP port %d", port));
    return server;
}

void machine_type(machine *m, const char *text)
{
    assert_int_equal(write(m->console, text, strlen(text)), strlen(text));
}

static bool is_running(const machine *m)
{
    siginfo_t end = {0};
    return m->process && waitid(P_PID, m->process, &end, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           !end.si_pid;
}

static bool has_written(const machine *m, const char *file, const char *text)
{
    scratch glance = {.path = m->home.path};
    const char *written = scratch_read(&glance, file);
    bool is_there = written && strstr(written, text);
    rp_arena_free(&glance.arena);
    return is_there;
}

static const char *await(machine *m, const char *file, const char *text)
{
    double deadline = rp_real_seconds() + PATIENCE;
    while (is_running(m) && !has_written(m, file, text) && rp_real_seconds() < deadline)
        rp_sleep(GLANCE);
    if (!has_written(m, file, text))
        fail_msg("\"%s\" never came:\n%s%s", text, scratch_read(&m->home, RUN_OUTPUT),
                 scratch_read(&m->home, RUN_ERRORS));
    return scratch_read(&m->home, file);
}

const char *await_log(machine *m, const char *text)
{
    return await(m, RUN_ERRORS, text);
}

const char *await_output(machine *m, const char *text)
{
    return await(m, RUN_OUTPUT, text);
}

run_result machine_end(machine *m, int signal_number)
{
    pid_t process = m->process;
    assert_true(process > 0);
    if (signal_number)
        kill(process, signal_number);
    for (double deadline = rp_real_seconds() + PATIENCE; is_running(m); rp_sleep(GLANCE))
        if (rp_real_seconds() > deadline)
            fail_msg("it never ended:\n%s", scratch_read(&m->home, RUN_ERRORS));
    m->process = 0;
    return run_wait(&m->home, process);
}

static const char *line_at(const char *lines, int index)
{
    if (count_in(lines, "\n") <= index)
        fail_msg("there is no line %d in:\n%s", index, lines);
    for (; index > 0; index--)
        lines += strcspn(lines, "\n") + 1;
    return lines;
}

const char *result_at(scratch *home, const char *lines, int index, const char *path)
{
    const char *line = line_at(lines, index);
    scratch_write_bytes(home, "line.json", line, strcspn(line, "\n"));
    return json_at(home, "line.json", path);
}

double number_at(scratch *home, const char *lines, int index, const char *path)
{
    double number = NAN;
    assert_true(rp_parse_number(result_at(home, lines, index, path), &number));
    return number;
}

/* All but "cpu_seconds" and what follows the seats. */
static const char *shared_part(const char *line, rp_arena *arena)
{
    const char *own = strstr(line, "\"cpu_seconds\""), *seats = strstr(line, "\"seats\"");
    assert_true(own && seats);
    int head_size = own - line, seats_size = seats ? strcspn(seats, "]") : 0;
    return rp_format(arena, "%.*s%.*s", head_size, line, seats_size, seats);
}

void assert_same_result(const char *lines, int index, const char *other_lines, int other_index)
{
    rp_arena arena = {0};
    assert_string_equal(shared_part(line_at(lines, index), &arena),
                        shared_part(line_at(other_lines, other_index), &arena));
    rp_arena_free(&arena);
}
