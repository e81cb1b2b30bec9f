#include "base/terminal.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

enum { SECONDS_TO_END = 8 };

/* A signal handler has nowhere else to write. */
static volatile sig_atomic_t interrupted;

static void on_interrupt(int signal_number)
{
    (void)signal_number;
    if (!interrupted)
        alarm(SECONDS_TO_END);
    interrupted = true;
}

static void interrupt_on(int signal_number)
{
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(signal_number, &action, NULL);
}

void rp_interrupt_catch(void)
{
    interrupt_on(SIGINT);
    interrupt_on(SIGTERM);
    struct sigaction inherited;
    if (sigaction(SIGHUP, NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN) /* by nohup */
        interrupt_on(SIGHUP);
}

void rp_interrupt_on_broken_pipe(void)
{
    interrupt_on(SIGPIPE);
}

bool rp_interrupted(void)
{
    return interrupted;
}

void rp_progress_show(int done, int total)
{
    static const char bar[] = "##############################";
    const int width = sizeof bar - 1;
    if (isatty(STDERR_FILENO))
        fprintf(stderr, ERASE_LINE "[%-*.*s] %d of %d", width, done * width / total, bar, done,
                total);
}

void rp_progress_hide(void)
{
    if (isatty(STDERR_FILENO))
        fputs(ERASE_LINE, stderr);
}

int rp_messages_hush(void)
{
    fflush(stderr);
    int kept = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    if (kept >= 0 && nowhere >= 0)
        dup2(nowhere, STDERR_FILENO);
    if (nowhere >= 0)
        close(nowhere);
    return kept;
}

void rp_messages_restore(int kept)
{
    if (kept < 0)
        return;
    fflush(stderr);
    dup2(kept, STDERR_FILENO);
    close(kept);
}
