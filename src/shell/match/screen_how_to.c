/* The how-to-play sheet, from the view's cards. An offline match waits while it is up. Cards that
 * do not fit go on further pages. */
#include "shell/flow.h"
#include "shell/match/hud.h"

static const float MOST_WIDTH = 1200, MARGIN = 24, GAP = 16, PADDING = 16;
static const float BAND = 72, LEAST_BAND = 56; /* the heading's, and the footer's */
static const float CARD_HEIGHT = 272, PICTURE_HEIGHT = 104, LEAST_PITCH = 300;
static const rp_ink PICTURE_GROUND = 0x2c3854ffu;
enum { MOST_COLUMNS = 3 };

typedef struct layout {
    int count, columns, a_page; /* cards */
    int page, pages;
    rp_vec2 pitch;
    rp_rect grid;
    float band;
} layout;

const rp_how_to_card *rp_how_to_cards(const rp_shell *shell)
{
    const rp_view *view = shell->view;
    return view->how_to_for && shell->session ? view->how_to_for(&shell->session->stage)
                                              : view->how_to;
}

bool rp_how_to_is_due(const rp_shell *shell)
{
    const rp_how_to_card *cards = rp_how_to_cards(shell);
    for (int i = 0; i < RP_COUNT(shell->sheets_seen); i++)
        if (shell->sheets_seen[i] == cards)
            return false;
    return cards->title && !shell->explained && !shell->autopilot;
}

void rp_how_to_mark_seen(rp_shell *shell)
{
    if (!shell->view->how_to_for) {
        shell->explained = true;
    } else if (rp_how_to_is_due(shell)) {
        for (int i = RP_COUNT(shell->sheets_seen) - 1; i > 0; i--)
            shell->sheets_seen[i] = shell->sheets_seen[i - 1];
        shell->sheets_seen[0] = rp_how_to_cards(shell);
    }
}

static layout place(const rp_shell *shell)
{
    const rp_how_to_card *cards = rp_how_to_cards(shell);
    rp_rect screen = shell->area;
    int count = 0;
    bool illustrated = false;
    for (; count < RP_MAX_HOW_TO_CARDS && cards[count].title; count++)
        illustrated |= cards[count].illustrate != NULL;
    float width = rp_min(screen.width - 2 * MARGIN, MOST_WIDTH) + GAP;
    float height =
        rp_min(CARD_HEIGHT - (illustrated ? 0 : PICTURE_HEIGHT), screen.height - 2 * LEAST_BAND);
    int across = rp_clamp_int((int)(width / LEAST_PITCH), 1, MOST_COLUMNS);
    int down = (int)((screen.height - 2 * BAND + GAP) / (height + GAP));
    int columns = rp_clamp_int(count, 1, across);
    int rows = rp_max_int(rp_min_int((count + columns - 1) / columns, down), 1);

    layout sheet = {.count = count,
                    .columns = columns,
                    .a_page = rows * columns,
                    .pitch = {width / across, height + GAP}};
    sheet.pages = rp_max_int((count + sheet.a_page - 1) / sheet.a_page, 1);
    sheet.page = shell->how_to_card / sheet.a_page;
    rp_vec2 size = {columns * sheet.pitch.x - GAP, rows * sheet.pitch.y - GAP};
    sheet.grid =
        (rp_rect){(screen.width - size.x) / 2, (screen.height - size.y) / 2, size.x, size.y};
    sheet.band = rp_min(BAND, sheet.grid.y);
    return sheet;
}

static void enter(rp_shell *shell)
{
    shell->how_to_card = 0;
}

static void update(rp_shell *shell, float seconds)
{
    (void)seconds;
    const rp_couch *couch = &shell->couch;
    layout sheet = place(shell);
    bool next = couch->devices.pointer.clicked || rp_couch_any_pressed(couch, RP_MENU_ACCEPT);
    int step = (next || rp_couch_any_pressed(couch, RP_MENU_RIGHT)) -
               rp_couch_any_pressed(couch, RP_MENU_LEFT);
    shell->how_to_card = rp_clamp_int(sheet.page + step, 0, sheet.pages - 1) * sheet.a_page;

    bool dismissed = (next && sheet.page == sheet.pages - 1) ||
                     rp_couch_any_pressed(couch, RP_MENU_BACK) ||
                     rp_couch_any_pressed(couch, RP_MENU_START) ||
                     rp_couch_any_shortcut(couch, RP_SHORTCUT_HELP);
    if (!dismissed)
        return;
    rp_how_to_mark_seen(shell);
    bool stranded = !rp_shell_is_lined_up(shell) && !shell->meeting.room &&
                    rp_couch_first_unplugged(couch) != RP_NO_SEAT;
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

void rp_how_to_draw_card(const rp_shell *shell, int index, rp_rect box)
{
    rp_ui *ui = shell->ui;
    const rp_how_to_card *card = &rp_how_to_cards(shell)[index];
    const rp_controls *prompts = reader(&shell->couch);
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
    rp_ui_text(ui, badge, rp_label_of("%d", index + 1).text,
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

static void draw_footer(const rp_shell *shell, const layout *sheet, const rp_controls *menu)
{
    rp_rect grid = sheet->grid;
    float y = grid.y + grid.height + sheet->band / 2;
    bool starting =
        !rp_shell_is_lined_up(shell) && !shell->meeting.room && shell->session->match->tick == 0;
    bool more = sheet->page + 1 < sheet->pages;
    const char *leave = starting ? "{accept} Start" : "{accept} Back";
    rp_ui_pill(shell->ui, (rp_vec2){shell->area.width / 2, y}, more ? "{accept} Next" : leave,
               (rp_text_style){.size = 22, .ink = RP_INK_DARK, .prompts = menu}, RP_INK_GOLD);
    rp_text_style aside = {.size = 18, .shadow = true, .prompts = menu};
    if (sheet->pages > 1)
        rp_ui_text(shell->ui, (rp_vec2){grid.x + PADDING, y},
                   rp_label_of("%d of %d", sheet->page + 1, sheet->pages).text, aside);
    aside.align = RP_ALIGN_RIGHT;
    if (more)
        rp_ui_text(shell->ui, (rp_vec2){grid.x + grid.width - PADDING, y}, "{back} Skip", aside);
}

static void draw(rp_shell *shell)
{
    layout sheet = place(shell);
    rp_hud_dim(shell);
    if (shell->toasts.count == 0)
        rp_ui_text(shell->ui, (rp_vec2){shell->area.width / 2, sheet.grid.y - sheet.band / 2},
                   "How to play",
                   (rp_text_style){
                       .size = 40 * sheet.band / BAND, .align = RP_ALIGN_CENTRE, .shadow = true});
    const rp_controls *prompts = reader(&shell->couch);
    int first = sheet.page * sheet.a_page;
    for (int i = 0; i < sheet.a_page && first + i < sheet.count; i++) {
        int row = i / sheet.columns;
        rp_rect box = {sheet.grid.x + i % sheet.columns * sheet.pitch.x,
                       sheet.grid.y + row * sheet.pitch.y, sheet.pitch.x - GAP,
                       sheet.pitch.y - GAP};
        rp_how_to_draw_card(shell, first + i, box);
    }
    draw_footer(shell, &sheet, rp_couch_menu(&shell->couch, prompts->device));
}

/* In place of the heading, which is all that can be spared. */
static rp_rect toast_room(const rp_shell *shell)
{
    return rp_toasts_along_top(shell->area, place(shell).grid.y);
}

const rp_screen rp_how_to_screen = {.name = "how_to_play",
                                    .freezes = true,
                                    .enter = enter,
                                    .update = update,
                                    .draw = draw,
                                    .room = {480, 360},
                                    .toast_room = toast_room};
