#include "model/child.h"

#include "base/terminal.h"
#include "base/text.h"
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* What the child may use: enough for the largest texture, and more the larger the file is. */
enum { LEAST_MIB = 2048, MOST_MIB = 6144, BYTES_A_BYTE = 40, MOST_CPU_SECONDS = 300 };
enum { PATIENCE_MS = 100 };

typedef struct news {
    enum { PROGRESS, WARNING, FAILURE, RESULT } kind; /* the job's own bytes follow a result */
    float share_done;
    rp_error text;
} news;

struct rp_passage {
    int pipe;
    const rp_model_listener *listener; /* NULL in the child */
    float share_done;
    bool is_given_up;
};

static void send_bytes(int pipe, const void *bytes, size_t size)
{
    for (const char *at = bytes, *end = at + size; at < end;) {
        ssize_t sent = write(pipe, at, end - at);
        if (sent < 0 && errno != EINTR)
            _exit(EXIT_FAILURE);
        at += sent > 0 ? sent : 0;
    }
}

static void send_warning(void *pipe, const char *message)
{
    news warning = {.kind = WARNING};
    rp_text_copy(warning.text.message, sizeof warning.text.message, message);
    send_bytes(*(const int *)pipe, &warning, sizeof warning);
}

static bool send_progress(void *pipe, float share_done)
{
    send_bytes(*(const int *)pipe, &(news){.kind = PROGRESS, .share_done = share_done},
               sizeof(news));
    return true;
}

static void lower_limit(int resource, rlim_t most)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0 && most < limit.rlim_cur)
        setrlimit(resource, &(struct rlimit){most, most});
}

/* The memory comes on top of the addresses that the program has taken already. */
static void confine(const char *path)
{
    static const int FAULTS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (int i = 0; i < RP_COUNT(FAULTS); i++)
        signal(FAULTS[i], SIG_DFL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    lower_limit(RLIMIT_CORE, 0);
    lower_limit(RLIMIT_CPU, MOST_CPU_SECONDS);
    struct stat status;
    rlim_t allowed = (rlim_t)LEAST_MIB << 20, most = (rlim_t)MOST_MIB << 20;
    if (stat(path, &status) == 0)
        allowed += BYTES_A_BYTE * (rlim_t)status.st_size;
    char pages[32];
    FILE *usage = fopen("/proc/self/statm", "r");
    if (usage && fgets(pages, sizeof pages, usage))
        lower_limit(RLIMIT_AS, strtoull(pages, NULL, 10) * sysconf(_SC_PAGESIZE) +
                                   (allowed < most ? allowed : most));
    if (usage)
        fclose(usage);
}

static _Noreturn void be_child(const rp_child_job *job, int pipe)
{
    confine(job->path);
    signal(SIGALRM, SIG_DFL);
    alarm(job->most_seconds);
    rp_messages_hush();
    news last = {0};
    rp_model_listener listener = {&pipe, send_warning, send_progress};
    last.kind = job->read(job->path, &listener, job->result, &last.text) ? RESULT : FAILURE;
    send_bytes(pipe, &last, sizeof last);
    if (last.kind == RESULT)
        job->pass(&(rp_passage){.pipe = pipe}, job->result);
    _exit(EXIT_SUCCESS);
}

static bool receive(rp_passage *from, void *bytes, size_t size)
{
    const rp_model_listener *listener = from->listener;
    for (char *at = bytes, *end = at + size; at < end;) {
        from->is_given_up =
            listener->goes_on && !listener->goes_on(listener->context, from->share_done);
        if (from->is_given_up)
            return false;
        if (poll(&(struct pollfd){.fd = from->pipe, .events = POLLIN}, 1, PATIENCE_MS) <= 0)
            continue;
        ssize_t got = read(from->pipe, at, end - at);
        if (got <= 0)
            return false;
        at += got;
    }
    return true;
}

bool rp_passage_receives(const rp_passage *passage)
{
    return passage->listener;
}

bool rp_pass_bytes(rp_passage *passage, void *bytes, size_t size)
{
    if (size == 0)
        return true;
    if (rp_passage_receives(passage))
        return receive(passage, bytes, size);
    send_bytes(passage->pipe, bytes, size);
    return true;
}

static bool follow(rp_passage *from, const rp_child_job *job, rp_error *error)
{
    news next;
    while (receive(from, &next, sizeof next)) {
        rp_text_scrub(next.text.message);
        if (next.kind == FAILURE)
            return rp_fail(error, "%s", next.text.message);
        if (next.kind == PROGRESS)
            from->share_done = next.share_done;
        if (next.kind == WARNING && from->listener->warn)
            from->listener->warn(from->listener->context, next.text.message);
        if (next.kind != RESULT)
            continue;
        if (!job->pass(from, job->result))
            break;
        return true;
    }
    return rp_fail(error, "%s",
                   from->is_given_up ? "stopped"
                                     : "it is damaged, or needs too much memory or time to read");
}

bool rp_child_run(const rp_child_job *job, const rp_model_listener *listener, rp_error *error)
{
    static const rp_model_listener DEAF = {0};
    int ends[2];
    if (pipe(ends) != 0)
        return rp_fail(error, "cannot be read: %s", strerror(errno));
    pid_t process = fork();
    if (process == 0) {
        close(ends[0]);
        be_child(job, ends[1]);
    }
    if (process < 0)
        rp_fail(error, "cannot be read: %s", strerror(errno));
    close(ends[1]);
    rp_passage from = {.pipe = ends[0], .listener = listener ? listener : &DEAF};
    bool is_read = process > 0 && follow(&from, job, error);
    close(ends[0]);
    if (process > 0) {
        kill(process, SIGKILL);
        waitpid(process, NULL, 0);
    }
    return is_read;
}
