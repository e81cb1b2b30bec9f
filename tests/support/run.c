#include "support/run.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/text.h"
#include <stdio.h>
#include <stdlib.h>
#include <sys/times.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 64, NOT_STARTED = 127, SIGNALLED = 128 };

static _Noreturn void become(scratch *home, const char *const *words)
{
    char *copies[MOST_WORDS + 1] = {0};
    for (int i = 0; i < MOST_WORDS && words[i]; i++)
        copies[i] = rp_format(&home->arena, "%s", words[i]);
    char **command = copies;
    for (; command[0] && strchr(command[0], '='); command++)
        putenv(command[0]);

    if (command[0] && chdir(home->path) == 0 &&
        freopen(rp_file_exists(RUN_INPUT) ? RUN_INPUT : "/dev/null", "r", stdin) &&
        freopen(RUN_OUTPUT, "w", stdout) && freopen(RUN_ERRORS, "w", stderr)) {
        char *built = rp_format(&home->arena, "%s/%s", TEST_BUILD_DIR, command[0]);
        command[0] = rp_file_exists(built) ? built : command[0];
        execvp(command[0], command);
        perror(command[0]);
        fflush(stderr);
    }
    _exit(NOT_STARTED);
}

pid_t run_start(scratch *home, const char *const *words)
{
    fflush(NULL); /* or the child would write what is buffered a second time */
    pid_t process = fork();
    assert_true(process >= 0);
    if (process == 0)
        become(home, words);
    return process;
}

void run_await(scratch *home, pid_t process, const char *file)
{
    const double longest_wait = 120, nap = 1.0 / 30; /* seconds */
    double deadline = rp_real_seconds() + longest_wait;
    while (!scratch_read(home, file)) {
        siginfo_t ended = {0};
        waitid(P_PID, process, &ended, WEXITED | WNOHANG | WNOWAIT);
        if ((ended.si_pid || rp_real_seconds() > deadline) && !scratch_read(home, file))
            fail_msg("%s was never written:\n%s", file, scratch_read(home, RUN_ERRORS));
        rp_sleep(nap);
    }
}

run_result run_wait(scratch *home, pid_t process)
{
    int status;
    assert_int_equal(waitpid(process, &status, 0), process);
    run_result result = {
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status),
        .out = scratch_read(home, RUN_OUTPUT),
        .err = scratch_read(home, RUN_ERRORS),
    };
    assert_true(result.out && result.err);
    /* A sanitizer ends a program with status 1, which a test may be expecting. */
    if (result.err && (strstr(result.err, "Sanitizer") || strstr(result.err, "runtime error:")))
        fail_msg("%s", result.err);
    return result;
}

int count_in(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

double run_cpu_seconds(void)
{
    struct tms used;
    times(&used);
    return (double)(used.tms_cutime + used.tms_cstime) / sysconf(_SC_CLK_TCK);
}
