/* scaling_sweep FOLDER [KIND]: gives the programs a track, a mesh and a replay, and then ones that
 * are ten times the size. It fails if time or memory grows much more than tenfold. */
#include "base/text.h"
#include "model/writers.h"
#include "rumpus/error.h"
#include "scan/stones.h"
#include "support/run.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { GROWTH = 10, RUNS = 3, MOST_WORDS = 24, MOST_JOBS = 6 };

static const double MOST_GROWTH = 13;          /* tenfold, with room for caches and noise */
static const float POINT_SPACING = 25;         /* m */
static const float WAVE = 400, WAVE_SWAY = 25; /* m along a track, and to each side */
static const float STAGE_TURNS = 0.9f;

typedef struct cost {
    double seconds, mib; /* of processor time, and at the peak */
} cost;

typedef struct job {
    const char *about, *command; /* the word SIZE stands for the size */
} job;

typedef struct kind {
    const char *id, *unit;
    int size;                                   /* the smaller */
    void (*prepare)(scratch *folder, int size); /* may be NULL */
    job jobs[MOST_JOBS];
} kind;

/* A wavy ring, so that ten times the length encloses a hundred times the land. */
static void write_track(scratch *folder, const char *name, const char *keys, int metres,
                        float turns)
{
    FILE *file = fopen(scratch_path(folder, name), "w");
    assert_non_null(file);
    fprintf(file, "name: Ring\n%s\npoints:\n", keys);
    for (int i = 0; i < metres / POINT_SPACING; i++) {
        float along = i * POINT_SPACING, angle = 2 * RP_PI * turns * along / metres;
        float radius = metres / (2 * RP_PI * turns) + WAVE_SWAY * rp_sin(2 * RP_PI * along / WAVE);
        fprintf(file, "  - [%.2f, %.2f]\n", radius * rp_cos(angle), radius * rp_sin(angle));
    }
    fclose(file);
}

static void write_tracks(scratch *folder, int metres)
{
    write_track(folder, "circuit.yaml", "shape: points\nlaps: 1", metres, 1);
    write_track(folder, "stage.yaml", "shape: stage\nevent: rally\nhills: 8\ntrees: 0.7", metres,
                STAGE_TURNS);
}

static void write_scan(scratch *folder, int triangles)
{
    rp_mesh mesh = {0};
    add_boulder(&mesh, triangles);
    write_model(scratch_path(folder, "scan.ply"), &mesh, (model_desc){.format = AS_PLY});
    rp_mesh_free(&mesh);
}

static const kind KINDS[] = {
    {"track",
     "m",
     4400,
     write_tracks,
     {{"Load a circuit", "sim racing --level circuit.yaml --cpus 4 --seconds 1"},
      {"Race it", "sim racing --level circuit.yaml --cpus 4"},
      {"Draw it", "shot racing --level circuit.yaml --quality low --size 320x180 --out shot.png"},
      {"Load a stage", "sim racing --level stage.yaml --cpus 4 --seconds 1"},
      {"Race it", "sim racing --level stage.yaml --cpus 4"},
      {"Draw it", "shot racing --level stage.yaml --quality low --size 320x180 --out shot.png"}}},
    {"mesh",
     "triangles",
     50000,
     write_scan,
     {{"Import a scan", "import scan.ply --up y --out boulder.yaml"},
      {"Climb it", "sim crag --level boulder.yaml --cpus 1 --seconds 30"}}},
    {"replay",
     "s",
     200,
     NULL,
     {{"Record a race", "sim racing --cpus 2 --laps 99 --seconds SIZE --record race.replay"},
      {"Verify it", "replay race.replay --verify"},
      {"Draw its end",
       "replay race.replay --at SIZE --quality low --size 320x180 --out shot.png"}}},
};

/* Of all the programs that this process has run. */
static cost cost_so_far(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (cost){usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
                      (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
                  usage.ru_maxrss / 1024.0};
}

static int run_command(scratch *folder, const char *command, int size)
{
    const char *words[MOST_WORDS] = {"rumpus"};
    int count = 1;
    char *rest;
    for (char *word = strtok_r(rp_format(&folder->arena, "%s", command), " ", &rest);
         word && count < MOST_WORDS - 1; word = strtok_r(NULL, " ", &rest))
        words[count++] = strcmp(word, "SIZE") == 0 ? rp_format(&folder->arena, "%d", size) : word;
    run_result result = run_wait(folder, run_start(folder, words));
    if (result.status != 0)
        rp_log("rumpus %s: %s", command, result.err);
    return result.status;
}

static void await_success(pid_t process)
{
    int status;
    if (waitpid(process, &status, 0) != process || status != 0)
        exit(EXIT_FAILURE);
}

/* From a process of its own, so that each run's memory is counted by itself. */
static cost measure(scratch *folder, const char *command, int size)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t process = fork();
    if (process == 0) {
        int status = run_command(folder, command, size);
        cost spent = cost_so_far();
        _exit(status != 0 || write(ends[1], &spent, sizeof spent) != sizeof spent);
    }
    await_success(process);
    cost spent;
    assert_int_equal(read(ends[0], &spent, sizeof spent), sizeof spent);
    close(ends[0]);
    close(ends[1]);
    return spent;
}

/* Each job's least of a few runs. */
static void measure_jobs(scratch *folder, const kind *of, int size, cost costs[MOST_JOBS])
{
    pid_t preparer = fork(); /* or what it allocates would count as every program's */
    if (preparer == 0) {
        if (of->prepare)
            of->prepare(folder, size);
        _exit(EXIT_SUCCESS);
    }
    await_success(preparer);
    for (int i = 0; i < MOST_JOBS && of->jobs[i].command; i++) {
        costs[i] = (cost){INFINITY, INFINITY};
        for (int attempt = 0; attempt < RUNS; attempt++) {
            cost spent = measure(folder, of->jobs[i].command, size);
            costs[i] = (cost){fmin(costs[i].seconds, spent.seconds), fmin(costs[i].mib, spent.mib)};
        }
    }
}

static bool grows_in_proportion(scratch *folder, const kind *of)
{
    cost small[MOST_JOBS] = {0}, large[MOST_JOBS] = {0};
    measure_jobs(folder, of, of->size, small);
    measure_jobs(folder, of, GROWTH * of->size, large);
    printf("A %s of %d %s, and of %d\n", of->id, of->size, of->unit, GROWTH * of->size);
    bool has_passed = true;
    for (int i = 0; i < MOST_JOBS && of->jobs[i].command; i++) {
        double time = large[i].seconds / small[i].seconds, memory = large[i].mib / small[i].mib;
        bool is_too_much = time > MOST_GROWTH || memory > MOST_GROWTH;
        printf("  %-15s %6.2f s to %6.2f, %4.1f times; %4.0f MiB to %4.0f, %4.1f times%s\n",
               of->jobs[i].about, small[i].seconds, large[i].seconds, time, small[i].mib,
               large[i].mib, memory, is_too_much ? ": too much" : "");
        has_passed &= !is_too_much;
    }
    fflush(stdout);
    return has_passed;
}

int main(int argc, char **argv)
{
    char *path = argc == 2 || argc == 3 ? realpath(argv[1], NULL) : NULL;
    scratch folder = {.path = path};
    int measured = 0, passed = 0;
    for (int i = 0; path && i < RP_COUNT(KINDS); i++) {
        if (argc == 3 && strcmp(argv[2], KINDS[i].id) != 0)
            continue;
        measured++;
        passed += grows_in_proportion(&folder, &KINDS[i]);
    }
    rp_arena_free(&folder.arena);
    free(path);
    if (measured == 0) {
        rp_log("usage: scaling_sweep FOLDER [track|mesh|replay]");
        return 2;
    }
    return passed < measured;
}
