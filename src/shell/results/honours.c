#include "shell/results/honours.h"

#include "shell/flow.h"
#include "shell/sounds/sounds.h"

void rp_honours_begin(rp_shell *shell, const rp_session_desc *desc)
{
    rp_tour *tour = &shell->choices.tour;
    int stop = desc->unrecorded || rp_shell_is_in_cup(shell) ? -1 : rp_shell_stop(shell);
    shell->honours = (rp_honours){0};
    if (stop < 0 || !rp_mode_keeps_records(tour->game, desc->setup->mode))
        return;
    const rp_record *record = rp_tour_record(tour, stop, desc->setup->options);
    shell->honours = (rp_honours){record, .at_stake = !desc->lined_up && !shell->autopilot};
    /* Only each level's own record has been read so far. */
    rp_error error;
    if (record != tour->stops[stop].record && record->finishes == 0 && !shell->autopilot &&
        !rp_progress_load(&tour->progress, &error))
        rp_shell_warn(shell, &error);
}

/* Under the name that its player chose, whatever a host has made of that. */
static rp_seat own_seat(const rp_shell *shell, int seat)
{
    rp_seat who = shell->session->stage.setup->seats[seat];
    for (int player = 0; player < shell->session->player_count; player++) {
        const char *name = shell->choices.picks.players[player].name;
        if (rp_session_seat_of(shell->session, player) == seat && name[0])
            rp_text_copy(who.name, sizeof who.name, name);
    }
    return who;
}

static void count_finish(rp_shell *shell, int seat, float mark)
{
    rp_tour *tour = &shell->choices.tour;
    int stop = rp_shell_stop(shell), opens = rp_tour_opens(tour, stop);
    const rp_level *level = &tour->stops[stop].level;
    rp_seat who = own_seat(shell, seat);

    /* Another copy of the program may have saved since this one started. */
    rp_error error;
    if (level->path && !rp_progress_load(&tour->progress, &error))
        rp_shell_warn(shell, &error);
    rp_honour *honour = &shell->honours.seats[seat];
    honour->medal = rp_level_medal(level, mark);
    honour->is_best = rp_tour_finish(tour, stop, shell->session->setup.options, &who, mark);
    if (level->path && !rp_progress_save(&tour->progress, &error))
        rp_shell_warn(shell, &error);
    if (shell->session->standings.seats[seat].finished)
        rp_replays_offer_ghost(shell, seat);

    if (opens >= 0)
        shell->honours.opened = tour->stops[opens].level.name;
    if (opens >= 0 || honour->is_best)
        rp_sounds_celebrate(shell);
}

/* A CPU drives the seats of a machine that is cut off, and what it does is no record. */
static bool has_been_away(const rp_shell *shell)
{
    const rp_round *round = shell->session->desc.round;
    return round && round->player_count > 0 &&
           (shell->meeting.room->phase == RP_ROOM_REJOINING ||
            round->attendance.seats[round->players[0]] == RP_AWAY);
}

static bool is_due(const rp_shell *shell, const rp_standings *standings, int seat)
{
    const rp_standing *standing = &standings->seats[seat];
    bool is_done =
        standing->finished || (standing->out && shell->session->match->contest.is_scored);
    return rp_session_is_local(shell->session, seat) && is_done &&
           !shell->honours.seats[seat].counted;
}

void rp_honours_update(rp_shell *shell)
{
    const rp_session *session = shell->session;
    int seat_count = session->stage.setup->seat_count;
    shell->honours.at_stake &= !has_been_away(shell);
    bool any = false;
    for (int seat = 0; seat < seat_count; seat++)
        any |= is_due(shell, &session->standings, seat);
    if (!shell->honours.at_stake || !any)
        return;

    rp_result final; /* online, the finish that is shown may be a guess */
    rp_session_result(session, &final);
    int order[RP_MAX_SEATS];
    rp_standings_order(&final.standings, seat_count, order);
    for (int i = 0; i < seat_count; i++) {
        if (!is_due(shell, &final.standings, order[i]))
            continue;
        float mark = rp_result_mark(&final, order[i]);
        shell->honours.seats[order[i]].counted = true;
        if (mark > 0)
            count_finish(shell, order[i], mark);
    }
}
