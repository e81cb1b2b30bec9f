/* Laps of any closed track, with everyone together. */
#include "driver.h"
#include "rulebook.h"

/* A lapped car may finish sooner than one that is not. */
static void rank(const racing_racer *racer, rp_standing *standing)
{
    if (!standing->out)
        standing->merit = racer->timing.laps + !standing->finished;
}

const racing_rulebook racing_oval = {
    .contest.idle_stats = RP_CHOICES("reaction", "trap_speed"),
    .people_start_last = true,
    .flag_ends_all_laps = true,
    .think = racing_think_road,
    .rank = rank,
};
