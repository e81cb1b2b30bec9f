/* Reading in a child process, which sends its news and then the model down a pipe. */
#include "model/intake.h"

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
    enum { PROGRESS, WARNING, FAILURE, MODEL } kind; /* the mesh's arrays follow a model */
    float share_done;
    rp_error text;
    rp_model model;
} news;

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

static _Noreturn void be_child(const char *path, int pipe)
{
    confine(path);
    rp_messages_hush();
    news last = {0};
    rp_model_listener listener = {&pipe, send_warning, send_progress};
    last.kind = rp_model_read_here(path, &listener, &last.model, &last.text) ? MODEL : FAILURE;
    const rp_mesh *mesh = &last.model.mesh;
    send_bytes(pipe, &last, sizeof last);
    if (last.kind == MODEL) {
        send_bytes(pipe, mesh->vertices, mesh->vertex_count * sizeof *mesh->vertices);
        send_bytes(pipe, mesh->indices, mesh->index_count * sizeof *mesh->indices);
    }
    _exit(EXIT_SUCCESS);
}

typedef struct child {
    int pipe;
    const rp_model_listener *listener;
    float share_done;
    bool is_given_up;
} child;

static bool receive(child *from, void *bytes, size_t size)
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

static bool receive_mesh(child *from, rp_mesh *mesh)
{
    mesh->vertex_capacity = mesh->vertex_count;
    mesh->index_capacity = mesh->index_count;
    mesh->vertices = rp_alloc(mesh->vertex_count, sizeof *mesh->vertices);
    mesh->indices = rp_alloc(mesh->index_count, sizeof *mesh->indices);
    if (receive(from, mesh->vertices, mesh->vertex_count * sizeof *mesh->vertices) &&
        receive(from, mesh->indices, mesh->index_count * sizeof *mesh->indices))
        return true;
    rp_mesh_free(mesh);
    return false;
}

static bool follow(child *from, rp_model *model, rp_error *error)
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
        if (next.kind != MODEL)
            continue;
        if (!receive_mesh(from, &next.model.mesh))
            break;
        *model = next.model;
        return true;
    }
    return rp_fail(error, "%s",
                   from->is_given_up ? "stopped"
                                     : "it is damaged, or needs too much memory or time to read");
}

bool rp_model_read(const char *path, const rp_model_listener *listener, rp_model *model,
                   rp_error *error)
{
    *model = (rp_model){0};
    int ends[2];
    if (pipe(ends) != 0)
        return rp_fail(error, "cannot be read: %s", strerror(errno));
    pid_t process = fork();
    if (process == 0) {
        close(ends[0]);
        be_child(path, ends[1]);
    }
    if (process < 0)
        rp_fail(error, "cannot be read: %s", strerror(errno));
    close(ends[1]);
    bool is_read =
        process > 0 && follow(&(child){.pipe = ends[0], .listener = listener}, model, error);
    close(ends[0]);
    if (process > 0) {
        kill(process, SIGKILL);
        waitpid(process, NULL, 0);
    }
    return is_read;
}
