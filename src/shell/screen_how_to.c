/* The how-to-play sheet, from the view's cards. The match waits while it is up. */
#include "shell/flow.h"
#include "shell/hud.h"

static const float MOST_WIDTH = 1200, MARGIN = 24, GAP = 16, PADDING = 16;
static const float HEADING = 72, FOOTER = 72, CARD_HEIGHT = 272, PICTURE_HEIGHT = 104;
static const rp_ink PICTURE_GROUND = 0x2c3854ffu;
enum { COLUMNS = 3 };

static void update(rp_shell *shell, float seconds)
{
    (void)seconds;
    const rp_couch *couch = &shell->couch;
    bool dismissed =
        couch->devices.pointer.clicked || rp_couch_any_pressed(couch, RP_MENU_ACCEPT) ||
        rp_couch_any_pressed(couch, RP_MENU_BACK) || rp_couch_any_pressed(couch, RP_MENU_START);
    for (int device = 0; device < RP_MAX_DEVICES; device++)
        dismissed |= rp_pressed(&couch->shortcuts[device], RP_SHORTCUT_HELP);
    if (!dismissed)
        return;
    shell->explained = true;
    bool stranded = !rp_shell_is_lined_up(shell) && rp_couch_first_unplugged(couch) != RP_NO_SEAT;
    if (stranded)
        rp_shell_show(shell, &rp_pause_screen);
    else
        rp_shell_resume(shell);
}

/* Whoever opened it reads it, with their own buttons. */
static const rp_controls *reader(const rp_couch *couch)
{
    int player = rp_couch_player_of(couch, couch->last_used);
    return &couch->players[player == RP_NO_SEAT ? 0 : player];
}

static void draw_card(rp_ui *ui, const rp_how_to_card *card, int number, rp_rect box,
                      const rp_controls *prompts)
{
    rp_ui_box(ui, box, PADDING, RP_INK_DARK);
    float y = box.y + PADDING / 2;
    if (card->illustrate) {
        rp_rect picture = {box.x + PADDING / 2, y, box.width - PADDING, PICTURE_HEIGHT};
        rp_ui_box(ui, picture, PADDING / 2, PICTURE_GROUND);
        card->illustrate(ui, picture);
        y += PICTURE_HEIGHT;
    }
    rp_vec2 badge = {box.x + PADDING + 12, y + 24};
    rp_ui_disc(ui, badge, 12, RP_INK_GOLD);
    rp_ui_text(ui, badge, rp_label_of("%d", number).text,
               (rp_text_style){.size = 16, .ink = RP_INK_DARK, .align = RP_ALIGN_CENTRE});
    rp_ui_text(ui, (rp_vec2){badge.x + 20, badge.y}, card->title,
               (rp_text_style){.size = 22, .width = box.width - 2 * PADDING - 32});

    const float least_size = 12;
    rp_text_style style = {
        .size = 18, .regular = true, .width = box.width - 2 * PADDING, .prompts = prompts};
    float room = box.y + box.height - badge.y - 24;
    while (style.size > least_size && rp_ui_paragraph_height(ui, card->text, style) > room)
        style.size--;
    rp_ui_paragraph(ui, (rp_vec2){box.x + PADDING, badge.y + 32}, card->text, style);
}

static void draw(rp_shell *shell)
{
    const rp_how_to_card *cards = shell->view->how_to;
    int count = 0;
    bool illustrated = false;
    for (; count < RP_MAX_HOW_TO_CARDS && cards[count].title; count++)
        illustrated |= cards[count].illustrate != NULL;
    int columns = rp_clamp_int(count, 1, COLUMNS), rows = (count + columns - 1) / columns;
    float pitch = (rp_min(shell->area.width - 2 * MARGIN, MOST_WIDTH) + GAP) / COLUMNS;
    float height = CARD_HEIGHT - (illustrated ? 0 : PICTURE_HEIGHT);
    float middle = shell->area.width / 2, left = middle - (columns * pitch - GAP) / 2;
    float top = (shell->area.height - rows * (height + GAP) + GAP) / 2;

    rp_hud_dim(shell);
    rp_ui_text(shell->ui, (rp_vec2){middle, top - HEADING / 2}, "How to play",
               (rp_text_style){.size = 40, .align = RP_ALIGN_CENTRE, .shadow = true});
    const rp_controls *prompts = reader(&shell->couch);
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        draw_card(
            shell->ui, &cards[i], i + 1,
            (rp_rect){left + i % columns * pitch, top + row * (height + GAP), pitch - GAP, height},
            prompts);
    }
    bool starting = !rp_shell_is_lined_up(shell) && shell->session->match->tick == 0;
    rp_ui_pill(shell->ui, (rp_vec2){middle, top + rows * (height + GAP) - GAP + FOOTER / 2},
               starting ? "{accept} Start" : "{accept} Back",
               (rp_text_style){.size = 22,
                               .ink = RP_INK_DARK,
                               .prompts = rp_couch_menu(&shell->couch, prompts->device)},
               RP_INK_GOLD);
}

const rp_screen rp_how_to_screen = {
    .name = "how_to_play", .freezes = true, .update = update, .draw = draw};
