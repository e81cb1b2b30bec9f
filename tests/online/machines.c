#include "machines.h"

#include "base/clock.h"
#include <arpa/inet.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_MACHINES = 4, MOST_WORDS = 48 };

static const double STEP_SECONDS = 1.0 / 30;

typedef struct machine {
    scratch folder;
    pid_t process; /* 0 unless it is running */
} machine;

static machine machines[MOST_MACHINES];
static int machine_count;

int machines_tear_down(void **state)
{
    for (; machine_count > 0; machine_count--) {
        machine *last = &machines[machine_count - 1];
        if (last->process && kill(last->process, SIGKILL) == 0)
            waitpid(last->process, NULL, 0);
        rp_arena_free(&last->folder.arena);
    }
    return scratch_tear_down(state);
}

scratch *machine_named(scratch *home, const char *name)
{
    assert_true(machine_count < MOST_MACHINES);
    machines[machine_count] = (machine){.folder.path = scratch_path(home, name)};
    return &machines[machine_count++].folder;
}

/* The step after a wait has the same time, so that nothing can change in between. */
static const char *timed(scratch *folder, const char *steps)
{
    const char *lines = "";
    double seconds = STEP_SECONDS;
    for (const char *step = strtok(rp_format(&folder->arena, "%s", steps), ";"); step;
         step = strtok(NULL, ";")) {
        step += strspn(step, " ");
        if (step[0] == '+') {
            seconds += strtod(step, NULL);
            continue;
        }
        lines = rp_format(&folder->arena, "%s%f %s\n", lines, seconds, step);
        seconds += strncmp(step, "wait ", strlen("wait ")) == 0 ? 0 : STEP_SECONDS;
    }
    return lines;
}

static int append(const char **all, int count, const char *const *words)
{
    for (; *words; words++) {
        assert_true(count + 1 < MOST_WORDS);
        all[count++] = *words;
    }
    return count;
}

void machine_start(scratch *folder, const char *steps, const char *const *words)
{
    const char *all[MOST_WORDS] = {rp_format(&folder->arena, "RUMPUS_HOME=%s", folder->path)};
    append(all, append(all, 1, words),
           (const char *[]){"--size", "320x180", "--quality", "low", "--script",
                            scratch_write(folder, "script.txt", timed(folder, steps)), NULL});
    ((machine *)folder)->process = run_start(folder, all);
}

run_result machine_finish(scratch *folder)
{
    pid_t process = ((machine *)folder)->process;
    ((machine *)folder)->process = 0;
    return run_wait(folder, process);
}

void machine_await(scratch *folder, const char *file)
{
    run_await(folder, ((machine *)folder)->process, file);
}

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_DGRAM, 0);
    assert_int_equal(bind(probe, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(probe, (struct sockaddr *)&address, &size), 0);
    close(probe);
    return ntohs(address.sin_port);
}

const char *machine_host(scratch *folder, const char *steps, const char *const *words)
{
    const char *port = rp_format(&folder->arena, "%d", free_port()), *all[MOST_WORDS] = {0};
    append(all, append(all, 0, words), (const char *[]){"--host", "--port", port, NULL});
    machine_start(folder, rp_format(&folder->arena, "dump listening; %s", steps), all);
    machine_await(folder, "listening");
    return rp_format(&folder->arena, "127.0.0.1:%s", port);
}

const char *machine_serve(scratch *folder, const char *const *words)
{
    const char *port = rp_format(&folder->arena, "%d", free_port());
    const char *all[MOST_WORDS] = {rp_format(&folder->arena, "RUMPUS_HOME=%s", folder->path)};
    scratch_write(folder, "made", ""); /* and with it the folder */
    append(all, append(all, 1, (const char *[]){"rumpus-server", "serve", "--port", port, NULL}),
           words);
    ((machine *)folder)->process = run_start(folder, all);
    return rp_format(&folder->arena, "127.0.0.1:%s", port);
}

void assert_same_result(scratch *host, scratch *guest)
{
    const char *const keys[] = {"hash", "ticks", "level", "seats", "seats.1.name", "seats.1.place"};
    for (int i = 0; i < RP_COUNT(keys); i++)
        assert_json(guest, ".stdout", keys[i], json_at(host, ".stdout", keys[i]));
    assert_json(host, ".stdout", "net", "absent");
    assert_json(guest, ".stdout", "net.resyncs", "0");
}
