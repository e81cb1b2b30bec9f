/* The long check that CPU climbers top out everywhere.
 *
 *     climb_sweep [ROUND]   a Hard CPU on every corner of the shape keys, and on random mountains;
 *                           each round, from 1, has other seeds
 *     climb_sweep times     the table of mean times on the shipped mountains */
#include "climb/races.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RANDOM_MOUNTAINS = 500, TABLE_SEEDS = 20, LAST_ROUND = 100000 };

typedef struct tally {
    int climbed, failed, falls;
    float slowest;
} tally;

static void try_mountain(tally *total, climb_mountain mountain)
{
    rp_standing result = solo_result(&mountain, mountain.seed, RP_HARD);
    total->falls += (int)result.stats[CLIMB_STAT_FALLS];
    if (result.finished) {
        total->climbed++;
        total->slowest = rp_max(total->slowest, result.time);
        return;
    }
    total->failed++;
    printf("stuck at %.1f m: {seed: %u, height: %.9g, ledges: %d, overhang: %.9g, slab: %.9g, "
           "holds: %.9g, jugs: %.9g, crimps: %.9g, loose: %.9g, step: %.9g}\n",
           result.progress, mountain.seed, mountain.height, mountain.ledges, mountain.overhang,
           mountain.slab, mountain.holds, mountain.jugs, mountain.crimps, mountain.loose,
           mountain.step);
}

static bool report(const char *what, tally total)
{
    printf("%s: %d of %d climbed, the slowest in %.0f s, with %d falls in all\n", what,
           total.climbed, total.climbed + total.failed, total.slowest, total.falls);
    return total.failed == 0;
}

static bool sweep(uint32_t round)
{
    tally corners = {0}, between = {0};
    for (int i = 0; i < CORNER_MOUNTAINS; i++)
        try_mountain(&corners, corner_mountain(i, round));
    for (int i = 1; i <= RANDOM_MOUNTAINS; i++)
        try_mountain(&between, any_mountain((round - 1) * RANDOM_MOUNTAINS + i));
    bool corners_pass = report("corners", corners);
    return report("random mountains", between) && corners_pass;
}

static bool print_times(void)
{
    bool all_finished = true;
    puts("| Mountain | Easy | Normal | Hard | Expert | Gold | Silver | Bronze |\n"
         "|---|---|---|---|---|---|---|---|");
    for (int i = 0; i < SHIPPED_MOUNTAINS; i++) {
        climb_mountain mountain = shipped_mountain(SHIPPED_IDS[i]);
        float means[RP_DIFFICULTY_COUNT];
        all_finished = mean_times(&mountain, TABLE_SEEDS, means) && all_finished;
        printf("| %s | %.1f | %.1f | %.1f | %.1f | %g | %g | %g |\n", mountain.name, means[RP_EASY],
               means[RP_NORMAL], means[RP_HARD], means[RP_EXPERT], mountain.medals[0],
               mountain.medals[1], mountain.medals[2]);
    }
    return all_finished;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "times") == 0)
        return print_times() ? 0 : 1;
    char *rest = NULL;
    long round = argc > 1 ? strtol(argv[1], &rest, 10) : 1;
    if (argc > 2 || (rest && *rest) || round < 1 || round > LAST_ROUND) {
        rp_log("usage: climb_sweep [ROUND | times]");
        return 2;
    }
    return sweep(round) ? 0 : 1;
}
