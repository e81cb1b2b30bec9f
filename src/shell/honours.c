#include "shell/honours.h"

#include "shell/flow.h"
#include "shell/sounds.h"

static void count_finish(rp_shell *shell, int seat)
{
    rp_tour *tour = &shell->choices.tour;
    int stop = rp_choices_stop(&shell->choices), opens = rp_tour_opens(tour, stop);
    const rp_level *level = &tour->stops[stop].level;
    const rp_seat *who = &shell->session->stage.setup->seats[seat];
    float time = shell->session->standings.seats[seat].time;

    /* Another copy of the program may have saved since this one started. */
    rp_error error;
    if (level->path && !rp_progress_load(&tour->progress, &error))
        rp_shell_warn(shell, &error);
    rp_honour *honour = &shell->honours.seats[seat];
    honour->counted = true;
    honour->medal = rp_level_medal(level, time);
    honour->is_best = rp_tour_finish(tour, stop, who, time);
    if (level->path && !rp_progress_save(&tour->progress, &error))
        rp_shell_warn(shell, &error);
    rp_replays_offer_ghost(shell, seat);

    if (opens >= 0)
        shell->honours.opened = tour->stops[opens].level.name;
    if (opens >= 0 || honour->is_best)
        rp_sounds_celebrate(shell);
}

void rp_honours_update(rp_shell *shell)
{
    if (!shell->honours.at_stake)
        return;
    const rp_standings *standings = &shell->session->standings;
    const rp_setup *setup = shell->session->stage.setup;
    int order[RP_MAX_SEATS];
    rp_standings_order(standings, setup->seat_count, order);
    for (int i = 0; i < setup->seat_count; i++) {
        int seat = order[i];
        if (setup->seats[seat].kind == RP_SEAT_PLAYER && standings->seats[seat].finished &&
            !shell->honours.seats[seat].counted)
            count_finish(shell, seat);
    }
}
