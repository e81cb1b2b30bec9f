/* The long check that CPU climbers top out everywhere.
 *
 *     climb_sweep [ROUND]   a Hard CPU on every corner of the shape keys, and on random mountains;
 *                           each round, from 1, has other seeds
 *     climb_sweep times     the table of mean times on the shipped mountains
 *     climb_sweep modes     fields of six CPUs in Rockfall and Elimination */
#include "climb/races.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RANDOM_MOUNTAINS = 500, TABLE_SEEDS = 100, FIELDS = 90, LAST_ROUND = 100000 };

static const float LONGEST_MATCH = 2 * 3600; /* seconds, after which the program stops one */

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
    puts("| Mountain | Easy | Normal | Hard | Expert | Medals | Expert: gold | Normal: gold | "
         "Normal: a medal |\n|---|---|---|---|---|---|---|---|---|");
    for (int i = 0; i < SHIPPED_MOUNTAINS; i++) {
        climb_mountain mountain = shipped_mountain(SHIPPED_IDS[i]);
        form levels[RP_DIFFICULTY_COUNT];
        measure_form(&mountain, TABLE_SEEDS, levels);
        printf("| %s |", mountain.name);
        for (int level = 0; level < RP_DIFFICULTY_COUNT; level++) {
            printf(" %.1f |", levels[level].mean);
            all_finished = all_finished && levels[level].finished == 1;
        }
        printf(" %g, %g, %g | %.0f%% | %.0f%% | %.0f%% |\n", mountain.medals[0], mountain.medals[1],
               mountain.medals[2], levels[RP_EXPERT].gold * 100, levels[RP_NORMAL].gold * 100,
               levels[RP_NORMAL].bronze * 100);
    }
    return all_finished;
}

static void try_field(tally *total, climb_mountain mountain, climb_mode mode, uint32_t seed)
{
    rp_match *match = start_field(&mountain, mode, seed);
    bool ended = run_race_until(match, LONGEST_MATCH).over;
    total->climbed += ended;
    total->failed += !ended;
    total->slowest = rp_max(total->slowest, ended ? match->clock : 0);
    rp_match_destroy(match);
}

static bool sweep_mode(climb_mode mode)
{
    tally usual = {0}, any = {0};
    for (uint32_t seed = 1; seed <= FIELDS; seed++) {
        try_field(&usual, shipped_mountain(SHIPPED_IDS[seed % SHIPPED_MOUNTAINS]), mode, seed);
        try_field(&usual, random_mountain(seed), mode, seed);
        try_field(&any, any_mountain(seed), mode, seed);
    }
    printf("%s: %d of %d end on shipped and Random mountains (the longest in %.0f s), and %d of %d "
           "on any shape (%.0f s)\n",
           climb_game.modes[mode].id, usual.climbed, usual.climbed + usual.failed, usual.slowest,
           any.climbed, any.climbed + any.failed, any.slowest);
    return usual.failed + any.failed == 0;
}

static bool sweep_modes(void)
{
    bool rockfall_ends = sweep_mode(CLIMB_MODE_ROCKFALL);
    return sweep_mode(CLIMB_MODE_ELIMINATION) && rockfall_ends;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "times") == 0)
        return print_times() ? 0 : 1;
    if (argc == 2 && strcmp(argv[1], "modes") == 0)
        return sweep_modes() ? 0 : 1;
    char *rest = NULL;
    long round = argc > 1 ? strtol(argv[1], &rest, 10) : 1;
    if (argc > 2 || (rest && *rest) || round < 1 || round > LAST_ROUND) {
        rp_log("usage: climb_sweep [ROUND | times | modes]");
        return 2;
    }
    return sweep(round) ? 0 : 1;
}
