/* mash_sweep [GAME [NUMBER]]: random players in every mode and level, for two simulated hours a
 * game, or in the one match that a fault has named. */
#include "base/clock.h"
#include "base/footprint.h"
#include "mash/edges.h"
#include "mash/ordeal.h"
#include "match/result.h"
#include "support/scratch.h"
#include <stdio.h>
#include <stdlib.h>

enum { MINUTE = 60 * RP_TICK_RATE, GAME_TICKS = 120 * MINUTE, MATCH_TICKS = 4 * MINUTE };
enum { MOST_KEPT = 64 << 10 }; /* bytes */
enum { LEVELS_KEPT = 3 };

static bool play(const ordeal_ground *ground, int number, ordeal_tally *tally)
{
    rp_error error;
    /* So that the CPUs take over at every stage of a match. */
    int ticks = number % 3 == 0 ? MATCH_TICKS / 8 : MATCH_TICKS;
    bool is_passed = ordeal_play(ground, (ordeal_desc){number, ticks, false}, tally, &error);
    if (!is_passed)
        puts(error.message);
    return is_passed;
}

/* Groundwork is kept for the last levels, so the heap is compared after the same matches. */
static size_t heap_after_first_levels(const ordeal_ground *ground)
{
    for (int level = 0; level < LEVELS_KEPT; level++) {
        ordeal_desc desc = {level * rp_game_mode_count(ground->game), .is_abandoned = true};
        ordeal_play(ground, desc, &(ordeal_tally){0}, NULL);
    }
    return rp_heap_bytes();
}

static int sweep(const ordeal_ground *ground)
{
    double started = rp_cpu_seconds();
    size_t before = heap_after_first_levels(ground);
    ordeal_tally tally = {0};
    int faults = 0;
    while (tally.mashed_ticks < GAME_TICKS || tally.matches < ordeal_variety(ground))
        faults += !play(ground, tally.matches, &tally);
    double growth = (double)heap_after_first_levels(ground) - before;
    faults += growth > MOST_KEPT;
    printf("%-8s %3d matches, %3d ended; %3ld min at random, %3ld more for CPUs to finish; heap "
           "%+.0f bytes; %d faults; %.0f s\n",
           ground->game->id, tally.matches, tally.ended, tally.mashed_ticks / MINUTE,
           tally.finishing_ticks / MINUTE, growth, faults, rp_cpu_seconds() - started);
    return faults;
}

int main(int argc, char **argv)
{
    void *home;
    scratch_set_up(&home);
    setvbuf(stdout, NULL, _IOLBF, 0);
    int faults = 0, games = 0;
    for (const rp_game *const *game = edged_games; *game; game++) {
        if (argc > 1 && strcmp(argv[1], (*game)->id) != 0)
            continue;
        ordeal_ground ground = ordeal_ground_open(*game);
        faults += argc > 2 ? !play(&ground, (int)strtol(argv[2], NULL, 10), &(ordeal_tally){0})
                           : sweep(&ground);
        ordeal_ground_close(&ground);
        games++;
    }
    scratch_tear_down(&home);
    if (games == 0)
        rp_log("there is no game called %s", argv[1]);
    return faults || games == 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
