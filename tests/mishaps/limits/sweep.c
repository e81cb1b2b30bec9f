/* Gives the real program input past each limit that the manual states. It must be refused within a
 * second of CPU and a gigabyte of memory, by a message that names the limit. */
#include "support/run.h"

#include "base/text.h"
#include <stdio.h>
#include <unistd.h>

enum { MIB = 1 << 20, MILLION = 1000000 };
static const double MOST_SECONDS = 1;
static const char PROGRAM[] = TEST_BUILD_DIR "/rumpus";

/* The file is `head`, then `piece` so many times, then `tail`; and then zeros up to any size. A
 * piece's # stands for its number. */
typedef struct excess {
    const char *command, *file, *named;
    const char *head, *piece;
    int times;
    const char *tail;
    long size;
} excess;

#define PLY_HEAD                                                                             \
    "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty " \
    "float z\n"
#define TRIANGLE "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
#define TENFOLD(name, of) \
    name ": &" name " [" of "," of "," of "," of "," of "," of "," of "," of "," of "," of "]\n"

static const excess EXCESSES[] = {
    {"check", "large.yaml", "8 MiB", "name: ", "a", 8 * MIB, "", 0},
    {"check", "vast.yaml", "8 MiB", "name: a", "", 0, "", 4096L * MIB},
    {"check", "deep.yaml", "64 levels", "a: ", "[", 4 * MILLION, "", 0},
    {"check", "deep.json", "64 levels", "", "{\"a\":", MILLION, "", 0},
    {"check", "dashes.yaml", "64 levels", "", "- ", 2 * MILLION, "a", 0},
    {"check", "many.yaml", "1000000 values", "a: [", "1,", 4 * MILLION, "1]", 0},
    {"check", "many.json", "1000000 values", "{\"a\": [", "1,", 4 * MILLION, "1]}", 0},
    {"check", "lines.yaml", "1000000 values", "a:\n", "- 1\n", 2 * MILLION, "", 0},
    {"check", "aliases.yaml", "1000000 values",
     TENFOLD("a", "1") TENFOLD("b", "*a") TENFOLD("c", "*b") TENFOLD("d", "*c") TENFOLD("e", "*d")
         TENFOLD("f", "*e") TENFOLD("g", "*f") TENFOLD("h", "*g") TENFOLD("i", "*h"),
     "", 0, "", 0},
    {"check", "blank.yaml", "empty lines", "name: a", "\n", 4 * MILLION, "  b", 0},
    {"check", "long.lua", "1 MiB", "", "x = 1\n", MILLION, "", 0},
    {"--lua", "endless.lua", "instructions", "while true do end", "", 0, "", 0},
    {"--lua", "greedy.lua", "16 MiB", "x = ('a'):rep(1 << 30)", "", 0, "", 0},
    {"--script", "long.txt", "MiB", "", "1 key tap A\n", 2 * MILLION, "", 0},
    {"import", "large.csv", "64 MiB", "x,y\n", "#,0\n", 1000, "", 65 * MIB},
    {"import", "vast.gpx", "64 MiB", "<?xml version=\"1.0\"?><gpx>", "", 0, "", 4096L * MIB},
    {"import", "many.geojson", "1000000 values", "{\"type\": \"LineString\", \"coordinates\": [",
     "[1.#,2],", 2 * MILLION, "[1,2]]}", 0},
    {"import", "short.csv", "160 m", "x,y\n", "#,0\n", 100, "", 0},
    {"import", "wide.csv", "18 km", "x,y\n0,0\n20000,0\n20000,9000\n0,9000\n0,0\n", "", 0, "", 0},
    {"import", "dense.ply", "10 million triangles",
     PLY_HEAD "element face 10000001\nproperty list uchar int vertex_indices\nend_header\n", "", 0,
     "", 0},
    {"import", "dense.obj", "10 million triangles", TRIANGLE, "f 1 2 3\n", 10 * MILLION + 1, "", 0},
    {"import", "fans.obj", "10 million triangles", TRIANGLE, "f 1 2 3 1 2 3 1 2 3 1 2 3\n",
     MILLION + 1, "", 0},
    {"import", "dense.stl", "10 million triangles", "", "s", 80, "\x81\x96\x98",
     84 + 50 * 10000001L},
    {"--as=prop", "prop.obj", "million triangles", TRIANGLE, "f 1 2 3\n", MILLION + 1, "", 0},
    {"--as=car", "car.obj", "million triangles", TRIANGLE, "f 1 2 3\n", 9 * MILLION, "", 0},
    {"--as=character", "person.obj", "million triangles", TRIANGLE, "f 1 2 3\n", 2 * MILLION, "",
     0},
    {"replay", "vast.replay", "1 GiB", "\x89RPR\r\n\x1a\n\1", "", 0, "", 1025L * MIB},
};

static void write_excess(scratch *home, const excess *e)
{
    const char *path = scratch_path(home, e->file), *mark = strchr(e->piece, '#');
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(e->head, file);
    for (int i = 0; i < e->times; i++) {
        if (mark)
            fprintf(file, "%.*s%d", (int)(mark - e->piece), e->piece, i);
        fputs(mark ? mark + 1 : e->piece, file);
    }
    fputs(e->tail, file);
    assert_int_equal(fclose(file), 0);
    if (e->size)
        assert_int_equal(truncate(path, e->size), 0);
}

#define run_capped(home, ...) run(home, "prlimit", "--as=1000000000", PROGRAM, __VA_ARGS__)

static run_result give(scratch *home, const excess *e)
{
    if (strcmp(e->command, "--lua") == 0)
        return run_capped(home, "sim", "pet", "--seconds", "1", e->command, e->file);
    if (strcmp(e->command, "--script") == 0)
        return run_capped(home, e->command, e->file);
    if (strcmp(e->command, "replay") == 0)
        return run_capped(home, e->command, e->file, "--verify");
    return e->command[0] == '-' ? run_capped(home, "check", e->command, e->file)
                                : run_capped(home, e->command, e->file);
}

SCRATCH_TEST(each_limit_is_named_within_a_second_and_a_gigabyte)
{
    int faults = 0;
    for (const excess *e = EXCESSES; e < EXCESSES + RP_COUNT(EXCESSES); e++) {
        write_excess(home, e);
        double before = run_cpu_seconds();
        run_result result = give(home, e);
        double seconds = run_cpu_seconds() - before;
        unlink(scratch_path(home, e->file));
        /* A game goes on without a script that has been stopped. */
        bool has_ended_well = result.status == 1 || (result.status == 0 && strstr(e->file, ".lua"));
        bool is_right = has_ended_well && strstr(result.err, e->named) && seconds < MOST_SECONDS;
        printf("%-14s %5.2f s  %s\n", e->file, seconds, is_right ? e->named : "FAULT");
        if (!is_right)
            printf("  status %d: %s", result.status, result.err);
        faults += !is_right;
    }
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_limit_is_named_within_a_second_and_a_gigabyte)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
