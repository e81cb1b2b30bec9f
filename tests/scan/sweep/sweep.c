/* scan_sweep FOLDER TRIANGLES [FILE...]: writes a boulder in each format, or as each of the files
 * that are named, such as rock.ply. It imports them, and prints the time and memory they took. */
#include "base/clock.h"
#include "model/writers.h"
#include "rumpus/error.h"
#include "scan/stones.h"
#include "support/run.h"
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_SECONDS = 60, MOST_MIB = 1907 }; /* 2 GB */

static int write_boulder(scratch *folder, int triangles, model_format format)
{
    rp_mesh mesh = {0};
    add_boulder(&mesh, triangles);
    write_model(scratch_path(folder, model_file_names[format]), &mesh,
                (model_desc){.format = format});
    return EXIT_SUCCESS;
}

static int import(scratch *folder, int triangles, model_format format)
{
    const char *name = model_file_names[format];
    double start = rp_real_seconds();
    run_result result = run(folder, "rumpus", "import", name, "--up", "y", "--out", "boulder.yaml");
    double seconds = rp_real_seconds() - start;
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    double cpu = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
                 (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    long mib = usage.ru_maxrss / 1024;
    printf("%s%-10s %8d triangles: %5.1f s, %5.1f s of CPU, %4ld MiB\n", result.err, name,
           triangles, seconds, cpu, mib);
    return result.status != 0 || cpu > MOST_SECONDS || mib > MOST_MIB;
}

/* So that each one's memory is counted by itself. */
static bool in_a_process(int (*job)(scratch *, int, model_format), scratch *folder, int triangles,
                         model_format format)
{
    int status = 0;
    pid_t process = fork();
    if (process == 0)
        exit(job(folder, triangles, format));
    return waitpid(process, &status, 0) == process && status == 0;
}

int main(int argc, char **argv)
{
    char *path = argc >= 3 ? realpath(argv[1], NULL) : NULL;
    if (!path) {
        rp_log("usage: scan_sweep FOLDER TRIANGLES [FILE...]");
        return 2;
    }
    scratch folder = {.path = path};
    setenv("RUMPUS_HOME", path, 1);
    int triangles = (int)strtol(argv[2], NULL, 10);
    bool has_passed = true;
    for (model_format format = 0; format < MODEL_FORMATS; format++) {
        bool is_wanted = argc == 3;
        for (int i = 3; i < argc; i++)
            is_wanted |= strcmp(argv[i], model_file_names[format]) == 0;
        if (is_wanted)
            has_passed &= in_a_process(write_boulder, &folder, triangles, format) &&
                          in_a_process(import, &folder, triangles, format);
    }
    free(path);
    return !has_passed;
}
