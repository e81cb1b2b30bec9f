/* The results of a game for two: a column for each seat, and between them what is counted. */
#include "shell/results/card.h"

#include "ui/canvas.h"

static const float PADDING = 16, NAMES = 44, STATE = 44, STAT = 26; /* points */

float rp_results_pair_height(const rp_results_card *card)
{
    return NAMES + STATE + card->stat_count * STAT;
}

static void draw_column(const rp_shell *shell, const rp_results_card *card, const rp_rival *rival,
                        const rp_rival *other, rp_rect room)
{
    rp_ui *ui = shell->ui;
    rp_vec2 at = {room.x + room.width / 2, room.y + NAMES / 2};
    rp_ui_pill(ui, at, rival->who->name,
               (rp_text_style){.ink = RP_INK_DARK, .width = room.width - 2 * PADDING}, rival->ink);
    const char *note = rival->has_left ? "Left" : rival->who->assist ? "Assisted" : NULL;
    bool has_won = rival->standing->place < other->standing->place;
    rp_text_style style = {.size = 24,
                           .ink = has_won ? RP_INK_GOLD : RP_INK_TEXT,
                           .align = RP_ALIGN_CENTRE,
                           .width = room.width - PADDING};
    at.y = room.y + NAMES + style.size / 2;
    rp_ui_text(ui, at, rp_rival_outcome(shell->session, rival).text, style);
    style.size = 12;
    style.ink = RP_INK_QUIET;
    if (note)
        rp_ui_text(ui, (rp_vec2){at.x, at.y + 20}, note, style);

    style.size = 18;
    for (int i = 0; i < card->stat_count; i++) {
        int stat = card->stats[i];
        float value = rival->standing->stats[stat];
        style.ink = value > other->standing->stats[stat] ? RP_INK_TEXT : RP_INK_QUIET;
        at.y = room.y + NAMES + STATE + (i + 0.5f) * STAT;
        rp_ui_text(ui, at, rp_stat_text(&shell->view->game->stats[stat], value).text, style);
    }
}

void rp_results_pair_draw(const rp_shell *shell, const rp_results_card *card, float top)
{
    rp_rect room = {card->box.x + PADDING, top, card->box.width - 2 * PADDING, STAT - 2};
    for (int i = 0; i < card->stat_count; i++) {
        room.y = top + NAMES + STATE + i * STAT + 1;
        rp_ui_box(shell->ui, room, PADDING / 2, rp_ink_faded(RP_INK_TRACK, 0.5f));
        rp_ui_text(shell->ui, rp_rect_centre(room), shell->view->game->stats[card->stats[i]].title,
                   (rp_text_style){.size = 15,
                                   .ink = RP_INK_QUIET,
                                   .align = RP_ALIGN_CENTRE,
                                   .width = room.width / 3});
    }
    for (int i = 0; i < 2; i++) {
        const rp_rival *rival = &card->rivals.list[i];
        draw_column(shell, card, rival, &card->rivals.list[1 - i],
                    (rp_rect){room.x + rival->seat * room.width / 2, top, room.width / 2, 0});
    }
}
