#include "shell/results/verdict.h"

static bool is_tie(const rp_rivals *rivals)
{
    return rivals->count > 1 &&
           !rp_standing_is_ahead(rivals->list[0].standing, rivals->list[1].standing);
}

/* 0 if none has. */
static int winning_team(const rp_rivals *rivals)
{
    for (int i = 0; i < rivals->count; i++)
        if (rivals->list[i].standing->finished)
            return rivals->list[i].standing->team;
    return 0;
}

bool rp_has_won(const rp_rivals *rivals, int index)
{
    int team = rivals->list[index].standing->team;
    return team ? team == winning_team(rivals) : index == 0 && !is_tie(rivals);
}

/* The team of all this screen's players, or with none of all the seats. 0 if there are several. */
static int own_team(const rp_session *session)
{
    int team = 0;
    for (int seat = 0; seat < session->setup.seat_count; seat++) {
        if (session->player_count > 0 && !rp_session_is_local(session, seat))
            continue;
        if (team && team != session->standings.seats[seat].team)
            return 0;
        team = session->standings.seats[seat].team;
    }
    return team;
}

static bool is_team_out(const rp_rivals *rivals, int team)
{
    for (int i = 0; i < rivals->count; i++)
        if (rivals->list[i].standing->team == team && !rivals->list[i].standing->out)
            return false;
    return true;
}

static rp_verdict of_teams(const rp_session *session, const rp_rivals *rivals)
{
    const char *const *names = session->match->game->teams;
    int own = own_team(session), winner = winning_team(rivals);
    if (own && own == winner)
        return (rp_verdict){rp_label_of("Victory!"), RP_INK_GOLD};
    if (own && (winner || is_team_out(rivals, own)))
        return (rp_verdict){rp_label_of("Defeat"), RP_INK_BAD};
    for (int i = 0; names[i]; i++)
        if (winner == i + 1)
            return (rp_verdict){rp_label_of("%s wins!", names[i]), RP_INK_GOLD};
    return (rp_verdict){rp_label_of("A draw!"), RP_INK_TEXT};
}

static rp_label headline(const rp_rivals *rivals)
{
    const rp_rival *first = &rivals->list[0];
    if (rivals->count == 1 && first->standing->why_out)
        return rp_label_of("Hard luck, %s!", first->who->name);
    if (rivals->count == 1)
        return rp_label_of(first->standing->finished ? "Well done, %s!" : "Time's up, %s!",
                           first->who->name);
    if (is_tie(rivals))
        return rp_label_of(first->standing->finished ? "A dead heat!" : "A draw!");
    return rp_label_of("%s wins!", rp_rival_name(first).text);
}

rp_verdict rp_verdict_of(const rp_session *session)
{
    rp_rivals rivals = rp_rivals_of(session);
    if (session->match->contest.is_endless)
        return (rp_verdict){rp_label_of("That's all for now"), RP_INK_TEXT};
    if (session->match->game->teams && rivals.list[0].standing->team)
        return of_teams(session, &rivals);
    return (rp_verdict){headline(&rivals), is_tie(&rivals) ? RP_INK_TEXT : rivals.list[0].ink};
}
