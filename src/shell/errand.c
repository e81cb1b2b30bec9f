#include "shell/errand.h"

#include "ui/canvas.h"

/* In points. */
static const float WIDTH = 400, MARGIN = 16, LINE = 48, BAR = 8;
static const float HEIGHT_ON_SCREEN = 0.36f; /* of its top, as a share */
static const float LEAST_WAIT = 0.3f;        /* seconds, before a slow world is worth a word */

rp_room_errand rp_shell_errand(const rp_shell *shell)
{
    const rp_room_view *room = shell->meeting.room;
    const rp_round *round = room ? room->round : NULL;
    bool is_in_play = round && round->phase == RP_ROUND_PLAYING;
    rp_room_errand errand = room && !is_in_play ? rp_room_errand_of(room) : (rp_room_errand){0};
    bool is_slow = shell->grid.is_behind && shell->now - shell->grid.behind_since > LEAST_WAIT;
    const char *noun = shell->view->game->level.id;
    if (!errand.words.text[0] && (is_slow || shell->meeting.wants_start)) {
        snprintf(errand.words.text, sizeof errand.words.text, "Building the %s",
                 noun ? noun : "level");
        errand.share = NAN;
    }
    return errand;
}

void rp_shell_draw_errand(const rp_shell *shell)
{
    rp_room_errand errand = rp_shell_errand(shell);
    bool is_under_a_menu = shell->screen != &rp_lobby_screen && shell->screen != &rp_match_screen &&
                           shell->screen != &rp_results_screen;
    if (!errand.words.text[0] || is_under_a_menu)
        return;
    rp_ui *ui = shell->ui;
    bool has_bar = !isnan(errand.share);
    rp_label words = has_bar
                         ? rp_label_of("%s: %.0f%%", errand.words.text, floorf(100 * errand.share))
                         : rp_label_of("%s…", errand.words.text);
    rp_rect card = {(shell->area.width - WIDTH) / 2, shell->area.height * HEIGHT_ON_SCREEN, WIDTH,
                    LINE + (has_bar ? BAR + MARGIN : 0)};
    rp_ui_card(ui, card);
    rp_ui_text(ui, (rp_vec2){card.x + WIDTH / 2, card.y + LINE / 2}, words.text,
               (rp_text_style){.size = 18, .align = RP_ALIGN_CENTRE, .width = WIDTH - 2 * MARGIN});
    if (has_bar)
        rp_ui_bar(ui, (rp_rect){card.x + MARGIN, card.y + LINE, WIDTH - 2 * MARGIN, BAR},
                  errand.share, RP_INK_GOOD);
}
