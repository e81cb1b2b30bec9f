/* Plays every extreme of every key of every shipped file, and plays and draws corners, where all
 * numbers are extreme at once. `extremes_sweep racing/` takes the files whose names start so, and
 * `extremes_sweep racing/ corners` only their corners. */
#include "extremes/extremes.h"
#include "extremes/trials.h"

#include "base/fields.h"
#include "base/text.h"
#include <stdio.h>

enum { SECONDS = 15, CORNERS = 8, DRAWN_CORNERS = 2, SLOW_SECONDS = 4 };

static const char *only = "";
static bool has_only_corners;

typedef struct tally {
    int trials, faults;
} tally;

static void try_one(scratch *home, trial t, const char *what, tally *sum)
{
    scratch own = {.path = home->path};
    double before = run_cpu_seconds();
    const char *fault = trial_fault(&own, t);
    double seconds = run_cpu_seconds() - before;
    if (seconds > SLOW_SECONDS)
        printf("%s, %s%s: slow, %.1f s of CPU\n", t.subject->name, what,
               t.is_drawn ? ", drawn" : "", seconds);
    if (fault)
        printf("%s, %s%s: %s\n", t.subject->name, what, t.is_drawn ? ", drawn" : "", fault);
    sum->trials++;
    sum->faults += fault != NULL;
    rp_arena_free(&own.arena);
}

static tally sweep(scratch *home, const subject *s)
{
    tally sum = {0};
    for (int i = 0; i < CORNERS; i++) {
        rp_arena arena = {0};
        void *value = rp_schema_copy(s->schema, s->shipped, &arena);
        extreme_corner(s->schema, value, i);
        const char *what = rp_format(&arena, "corner %d", i);
        if (!s->is_mood)
            try_one(home, (trial){s, value, i, SECONDS, .is_drawn = false}, what, &sum);
        if (i < DRAWN_CORNERS)
            try_one(home, (trial){s, value, i, .is_drawn = true}, what, &sum);
        rp_arena_free(&arena);
    }
    /* Moods change no rules, and their corners have shown both ends of every number. */
    bool is_done = has_only_corners || s->is_mood;
    for (int i = 0; !is_done; i++) {
        rp_arena arena = {0};
        void *value = rp_schema_copy(s->schema, s->shipped, &arena);
        const char *what = extreme_apply(s->schema, value, i, &arena);
        is_done = !what;
        if (what)
            try_one(home, (trial){s, value, i, SECONDS, .is_drawn = false}, what, &sum);
        rp_arena_free(&arena);
    }
    return sum;
}

SCRATCH_TEST(every_extreme_loads_and_plays)
{
    tally all = {0};
    for (const rp_game *const *game = trial_games; *game; game++)
        for (const subject *s = subjects_of(*game, &home->arena); s; s = s->next) {
            if (strncmp(s->name, only, strlen(only)) != 0)
                continue;
            tally sum = sweep(home, s);
            printf("%-28s %4d trials, %d faults\n", s->name, sum.trials, sum.faults);
            all.trials += sum.trials;
            all.faults += sum.faults;
        }
    assert_true(all.trials > 0);
    assert_int_equal(all.faults, 0);
}

int main(int argc, char **argv)
{
    only = argc > 1 ? argv[1] : "";
    has_only_corners = argc > 2;
    const struct CMUnitTest tests[] = {scratch_test(every_extreme_loads_and_plays)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
