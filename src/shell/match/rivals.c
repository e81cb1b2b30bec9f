#include "shell/match/rivals.h"

#include "shell/match/seat_titles.h"
#include "ui/canvas.h"

static const rp_ink GHOST = 0xd8ecffffu;

/* Where teams have colours, a seat's own would belie its side. */
static rp_ink ink_of(const rp_session *session, int seat)
{
    const rp_view *view = session->desc.view;
    int team = session->standings.seats[seat].team;
    return team > 0 && team <= RP_COUNT(view->team_inks) && view->team_inks[team - 1]
               ? view->team_inks[team - 1]
               : rp_seat_ink(view, seat, &session->stage.setup->seats[seat]);
}

rp_rivals rp_rivals_of(const rp_session *session)
{
    const rp_setup *setup = session->stage.setup;
    const rp_ghost *ghost = session->stage.ghost;
    const rp_round *round = session->desc.round;
    int order[RP_MAX_SEATS];
    rp_standings_order(&session->standings, setup->seat_count, order);
    rp_rivals rivals = {0};
    for (int i = 0; i <= setup->seat_count; i++) {
        const rp_standing *next =
            i < setup->seat_count ? &session->standings.seats[order[i]] : NULL;
        if (ghost && (!next || rp_standing_is_ahead(&ghost->standing, next))) {
            rivals.list[rivals.count++] = (rp_rival){RP_NO_SEAT, &ghost->who, &ghost->standing,
                                                     false, rp_ink_of_seat(&ghost->who)};
            ghost = NULL;
        }
        if (next)
            rivals.list[rivals.count++] = (rp_rival){
                order[i], &setup->seats[order[i]], next,
                round && round->attendance.seats[order[i]] == RP_GONE, ink_of(session, order[i])};
    }
    return rivals;
}

rp_label rp_rival_name(const rp_rival *rival)
{
    return rp_label_of(rival->seat == RP_NO_SEAT ? "%s's ghost" : "%s", rival->who->name);
}

rp_label rp_label_of_points(int points)
{
    const int thousand = 1000;
    rp_label groups = {""};
    for (; points >= thousand; points /= thousand)
        groups = rp_label_of(",%03d%s", points % thousand, groups.text);
    return rp_label_of("%d%s pts", points, groups.text);
}

const char *rp_rival_why_out(const rp_game *game, const rp_rival *rival)
{
    const char *why = rp_standing_why_out(game, rival->standing);
    return rival->has_left ? "Left" : why ? why : "Out";
}

rp_label rp_rival_outcome(const rp_session *session, const rp_rival *rival)
{
    const rp_match *match = session->match;
    const char *unit = match->game->merit_unit;
    int behind = rp_merit_behind(&session->standings, match->setup->seat_count, rival->standing);
    if (unit && behind > 0 && rival->standing->finished && !match->contest.is_scored)
        return rp_label_of("+%d %s%s", behind, unit, behind > 1 ? "s" : "");
    return rp_rival_state(session->desc.view, rival, match->contest.is_scored);
}

rp_label rp_rival_state(const rp_view *view, const rp_rival *rival, bool is_scored)
{
    const rp_standing *standing = rival->standing;
    if (is_scored)
        return rp_label_of_points(standing->score);
    if (standing->finished)
        return rp_label_of_time(standing->time);
    return view->describe ? view->describe(standing) : rp_label_of("%d", standing->score);
}

static void draw_ghost(rp_ui *ui, rp_vec2 centre, float radius)
{
    float half = radius * 0.75f, top = centre.y - radius * 0.2f;
    rp_ui_disc(ui, (rp_vec2){centre.x, top}, half, GHOST);
    rp_ui_box(ui, (rp_rect){centre.x - half, top, 2 * half, radius * 0.85f}, 0, GHOST);
    for (int i = -1; i <= 1; i++)
        rp_ui_disc(ui, (rp_vec2){centre.x + i * half * 2 / 3, top + radius * 0.85f}, half / 3,
                   GHOST);
    for (int side = -1; side <= 1; side += 2)
        rp_ui_disc(ui, (rp_vec2){centre.x + side * half * 0.4f, top}, half / 4, RP_INK_DARK);
}

void rp_rival_draw_place(rp_ui *ui, const rp_rival *rival, rp_vec2 centre, float radius)
{
    if (rival->seat == RP_NO_SEAT) {
        draw_ghost(ui, centre, radius);
        return;
    }
    rp_ui_disc(ui, centre, radius, rp_ui_legible(ui, rival->ink));
    rp_ui_text(
        ui, centre, rp_label_of("%d", rival->standing->place).text,
        (rp_text_style){.size = radius * 1.35f, .ink = RP_INK_DARK, .align = RP_ALIGN_CENTRE});
}
