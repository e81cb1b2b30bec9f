#include "shell/honours.h"

#include "base/files.h"
#include "shell/flow.h"
#include "shell/replays.h"
#include "shell/sounds.h"

const char *rp_best_run_path(const rp_shell *shell, rp_arena *arena)
{
    const rp_game *game = shell->choices.game;
    const rp_level *level = rp_choices_level(&shell->choices);
    if (!game->level.is_tour || !level || !level->path)
        return NULL;
    const rp_record *record = shell->choices.tour.stops[rp_choices_stop(&shell->choices)].record;
    return rp_format(arena, "%s/%s/ghosts/%s.replay", rp_user_data_folder(arena), game->id,
                     record->shape);
}

static void keep_ghost(rp_shell *shell, int seat)
{
    rp_arena arena = {0};
    const char *path = rp_best_run_path(shell, &arena);
    rp_error error;
    if (path && (shell->honours.seats[seat].is_best || !rp_file_exists(path)) &&
        !rp_replays_save_ghost(shell, seat, path, &error))
        rp_shell_warn(shell, &error);
    rp_arena_free(&arena);
}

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
    honour->is_best = rp_record_finish(tour->stops[stop].record, who, time, honour->medal);
    if (level->path && !rp_progress_save(&tour->progress, &error))
        rp_shell_warn(shell, &error);
    keep_ghost(shell, seat);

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
