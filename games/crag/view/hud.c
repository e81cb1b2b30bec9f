/* A climber's panel, and the cards under it. */
#include "hud.h"

static const float MARGIN = 16, PADDING = 12, GAP = 8;
static const float MOST_PANEL_WIDTH = 232, PANEL_SHARE = 0.33f; /* of its pane */
static const rp_vec2 ROOMY = {600, 540};                        /* points */
static const float FULL_GRIP = 2.5f;                            /* support that fills the bar */
static const float RATE_PER_ARROW = 0.06f;                      /* of full stamina a second */
static const float LEVEL_WITHIN = 0.1f;                         /* m */
static const float PRAISE_SECONDS = 0.8f;

/* Rows of a card, from the top down. */
typedef struct column {
    rp_ui *ui;
    float left, width, y;
    float row, size; /* a row's height, and its text's */
} column;

static rp_vec2 next_row(column *rows)
{
    rows->y += rows->row;
    return (rp_vec2){rows->left, rows->y - rows->row / 2};
}

/* Opens a card for that many rows, under the last one. */
static void open_card(column *rows, int count)
{
    rp_ui_card(rows->ui, (rp_rect){rows->left - PADDING, rows->y, rows->width + 2 * PADDING,
                                   count * rows->row + GAP * 1.5f});
    rows->y += GAP * 0.75f;
}

static void close_card(column *rows)
{
    rows->y += GAP * 1.5f;
}

static void draw_pair(column *rows, crag_words left, crag_words right, float size)
{
    rp_vec2 at = next_row(rows);
    float taken =
        rp_ui_text(rows->ui, (rp_vec2){at.x + rows->width, at.y}, right.text,
                   (rp_text_style){.size = size, .ink = right.ink, .align = RP_ALIGN_RIGHT});
    rp_ui_text(rows->ui, at, left.text,
               (rp_text_style){.size = size,
                               .ink = left.ink,
                               .width = rows->width - (taken > 0 ? taken + GAP / 2 : 0)});
}

/* Returns the room for its bar. */
static rp_rect draw_bar_title(column *rows, const char *title)
{
    const float share = 0.72f;
    rp_vec2 at = next_row(rows);
    rp_text_style style = {.size = rows->size - 4, .ink = RP_INK_QUIET};
    float taken = rp_ui_text_width(rows->ui, "Stamina", style) + GAP * 0.75f;
    rp_ui_text(rows->ui, at, title, style);
    return (rp_rect){at.x + taken, at.y - rows->size * share / 2, rows->width - taken,
                     rows->size * share};
}

static float grip_x(rp_rect bar, float support)
{
    return bar.x + bar.width * rp_min(support / FULL_GRIP, 1);
}

/* A hand's part is round and tall, and a foot's flat. */
void crag_draw_grip_bar(rp_ui *ui, rp_rect bar, const float supports[RP_LIMB_COUNT + 1])
{
    rp_ui_box(ui, bar, 3, RP_INK_TRACK);
    float sum = 0;
    for (int i = 0; i <= RP_LIMB_COUNT; i++) {
        float from = grip_x(bar, sum), width = grip_x(bar, sum + supports[i]) - from - 1;
        bool is_foot = i < RP_LIMB_COUNT && rp_is_foot(i);
        float drop = is_foot ? bar.height * 0.4f : 0;
        sum += supports[i];
        if (width > 0)
            rp_ui_box(ui, (rp_rect){from, bar.y + drop, width, bar.height - drop},
                      i < RP_LEFT_FOOT ? rp_min(width, bar.height) / 2 : 1,
                      i < RP_LIMB_COUNT ? crag_limb_ink(i) : CRAG_INK_OPPOSITION);
    }
    float notch = grip_x(bar, RP_RESTING_SUPPORT);
    rp_ui_box(ui, (rp_rect){notch - 2.5f, bar.y - 4, 5, bar.height + 8}, 2, RP_INK_DARK);
    rp_ui_box(ui, (rp_rect){notch - 1, bar.y - 3, 2, bar.height + 6}, 1, RP_INK_TEXT);
}

/* An arrow over the bar is where the grip would come to, with the limb at its marker. */
static void draw_grip(const crag_hud *hud, rp_rect bar)
{
    const rp_boulderer *body = hud->subject.body;
    const crag_player *player = hud->player;
    float supports[RP_LIMB_COUNT + 1] = {[RP_LIMB_COUNT] = body->opposition};
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++)
        supports[limb] = body->limbs[limb].support;
    crag_draw_grip_bar(hud->ui, bar, supports);
    if (!(player->is_aiming || player->is_hovering) ||
        player->aim.forecast.reach < RP_REACH_TOO_WEAK)
        return;
    float x = grip_x(bar, player->aim.forecast.total);
    const rp_vec2 arrow[] = {{x - 5, bar.y - 5}, {x + 5, bar.y - 5}, {x, bar.y + 3}};
    rp_ui_outline(hud->ui, arrow, RP_COUNT(arrow), 3, RP_INK_DARK);
    rp_ui_polygon(hud->ui, arrow, RP_COUNT(arrow), RP_INK_TEXT);
}

/* Up to three arrowheads say which way it is going, and how fast. */
static void draw_stamina(const crag_hud *hud, rp_rect bar)
{
    const rp_boulderer *body = hud->subject.body;
    bool blinks = body->phase == RP_BOULDER_CLIMBING && !hud->stage->reduced_motion;
    rp_ui_bar(hud->ui, bar, body->stamina,
              rp_ink_of_reserve(body->stamina, blinks, hud->stage->clock));
    float rate = body->phase == RP_BOULDER_CLIMBING ? rp_stamina_rate(body->support) : 0;
    if (rate > 0 && body->stamina >= 1)
        return;
    int count = rp_min_int((int)ceilf(fabsf(rate) / RATE_PER_ARROW), 3);
    float half = bar.height * 0.3f, way = rate > 0 ? 1 : -1, y = bar.y + bar.height / 2;
    for (int i = 0; i < count; i++) {
        float x = bar.x + bar.width / 2 + (i - (count - 1) / 2.0f) * GAP;
        const rp_vec2 head[] = {{x - way * 2, y - half}, {x + way * 2, y}, {x - way * 2, y + half}};
        rp_ui_path(hud->ui, head, RP_COUNT(head), 5, RP_INK_DARK);
        rp_ui_path(hud->ui, head, RP_COUNT(head), 2, RP_INK_TEXT);
    }
}

static float time_of(const crag_hud *hud)
{
    const crag_climber *climber = hud->subject.climber;
    if (climber->finished)
        return climber->time;
    if (hud->stage->setup->mode == CRAG_MODE_RACE)
        return hud->stage->clock;
    bool is_on_ground = climber->body.phase == RP_BOULDER_ON_FOOT && climber->body.soles.y <= 0;
    return is_on_ground ? 0 : hud->stage->clock - climber->set_off;
}

/* As the standings have it: of the highest hand, or on foot of the soles. */
static float height_of(const rp_boulderer *body)
{
    bool is_afoot = body->phase == RP_BOULDER_ON_FOOT || body->phase == RP_BOULDER_FALLING;
    return rp_max(is_afoot ? body->soles.y
                           : rp_max(body->limbs[RP_LEFT_HAND].position.y,
                                    body->limbs[RP_RIGHT_HAND].position.y),
                  0);
}

static rp_label counted(int count, const char *thing)
{
    return rp_label_of("%d %s%s", count, thing, count == 1 ? "" : "s");
}

static void draw_panel(const crag_hud *hud, column *rows)
{
    const crag_climber *climber = hud->subject.climber;
    const rp_seat *seat = &hud->stage->setup->seats[hud->pane->seat];
    bool is_over = climber->finished || climber->done;
    open_card(rows, is_over ? 3 : 5);
    rp_label time = rp_label_of_time(time_of(hud));
    draw_pair(rows, (crag_words){seat->name, rp_ink_of_seat(seat)},
              (crag_words){climber->done && !climber->finished ? "" : time.text, RP_INK_TEXT},
              rows->size);
    if (!is_over) {
        draw_grip(hud, draw_bar_title(rows, "Grip"));
        draw_stamina(hud, draw_bar_title(rows, "Stamina"));
    }
    rp_label height = rp_label_of("%.1f m", height_of(&climber->body));
    crag_words status = crag_status(hud);
    bool has_room = !hud->is_small || (status.ink != RP_INK_BAD && !is_over);
    draw_pair(rows, status, (crag_words){has_room ? height.text : "", RP_INK_TEXT}, rows->size - 2);
    draw_pair(rows, (crag_words){counted(climber->moves, "move").text, RP_INK_QUIET},
              (crag_words){counted(climber->falls, "fall").text, RP_INK_QUIET}, rows->size - 4);
    close_card(rows);
}

static void draw_place(const crag_hud *hud, column *rows)
{
    int place = hud->stage->standings->seats[hud->pane->seat].place;
    open_card(rows, 1);
    draw_pair(rows, (crag_words){"Place", RP_INK_QUIET},
              (crag_words){rp_label_of("%s of %d", rp_label_of_place(place).text,
                                       hud->stage->setup->seat_count)
                               .text,
                           place == 1 ? RP_INK_GOLD : RP_INK_TEXT},
              rows->size);
    close_card(rows);
}

/* In metres while either climbs, and in seconds once both are up. */
static void draw_ghost_gap(const crag_hud *hud, column *rows)
{
    const rp_ghost *ghost = hud->stage->ghost;
    const crag_state *past = ghost->state;
    const crag_climber *own = hud->subject.climber, *other = &past->climbers[ghost->seat];
    bool is_timed = own->finished && ghost->standing.finished;
    float lead = is_timed ? ghost->standing.time - own->time
                          : height_of(&own->body) - height_of(&other->body);
    bool is_level = is_timed ? lead == 0 : fabsf(lead) < LEVEL_WITHIN;
    const char *title = is_level   ? "Level with ghost"
                        : lead > 0 ? "Ahead of ghost"
                                   : "Behind ghost";
    rp_label gap = rp_label_of(is_timed ? "%.2f s" : "%.1f m", fabsf(lead));
    open_card(rows, 1);
    draw_pair(rows, (crag_words){title, RP_INK_QUIET},
              (crag_words){is_level ? "" : gap.text, lead > 0 ? RP_INK_GOOD : RP_INK_WARNING},
              rows->size - 3);
    close_card(rows);
}

static void draw_crag(const crag_hud *hud, column *rows)
{
    const crag_level *level = hud->stage->setup->level;
    const rp_ascent *ascent = hud->subject.world->ascents[hud->pane->seat];
    rp_label grade = ascent->found
                         ? rp_label_of("Estimated grade %s", rp_ascent_grade(ascent->difficulty))
                         : rp_label_of("No known way up");
    open_card(rows, 2);
    draw_pair(rows, (crag_words){level->name, RP_INK_TEXT},
              (crag_words){
                  rp_label_of("%.1f m", rp_stone_bounds(hud->subject.boulder->stone).high.y).text,
                  RP_INK_QUIET},
              rows->size - 3);
    draw_pair(rows, (crag_words){grade.text, RP_INK_QUIET}, (crag_words){"", 0}, rows->size - 4);
    close_card(rows);
}

static void draw_lesson(const crag_hud *hud, column *rows, crag_teaching teaching)
{
    const float dash_height = 6;
    bool praises = teaching.number > 1 && hud->player->lesson.seconds < PRAISE_SECONDS;
    open_card(rows, 2);
    draw_pair(
        rows, (crag_words){teaching.title, praises ? RP_INK_GOOD : RP_INK_GOLD},
        (crag_words){rp_label_of("%d/%d", teaching.number, teaching.count).text, RP_INK_QUIET},
        rows->size - 3);
    rp_vec2 at = next_row(rows);
    float step = (rows->width + 3) / teaching.count;
    for (int i = 1; i <= teaching.count; i++)
        rp_ui_box(hud->ui,
                  (rp_rect){at.x + (i - 1) * step, at.y - dash_height / 2, step - 3, dash_height},
                  dash_height / 2,
                  i < teaching.number    ? RP_INK_GOOD
                  : i == teaching.number ? RP_INK_GOLD
                                         : RP_INK_TRACK);
    close_card(rows);
}

static void draw_hint_card(const crag_hud *hud, column *rows, const char *hint)
{
    rp_text_style style = {.size = 14, .width = rows->width, .prompts = hud->pane->controls};
    float height = rp_ui_paragraph_height(hud->ui, hint, style) + GAP;
    rp_ui_card(hud->ui,
               (rp_rect){rows->left - PADDING, rows->y, rows->width + 2 * PADDING, height});
    rp_ui_paragraph(hud->ui, (rp_vec2){rows->left, rows->y + style.size + 1}, hint, style);
}

static void draw_cards(const crag_hud *hud, const char *hint)
{
    rp_rect area = hud->pane->area;
    float width = rp_min(area.width * PANEL_SHARE, hud->is_small ? 184 : MOST_PANEL_WIDTH);
    float margin = hud->is_small ? MARGIN / 2 : MARGIN;
    column rows = {
        hud->ui,         area.x + margin + PADDING,      width - 2 * PADDING,
        area.y + margin, .row = hud->is_small ? 20 : 26, .size = hud->is_small ? 17 : 20};
    bool is_under_way = time_of(hud) > 0;
    crag_teaching teaching = crag_lesson_now(hud->stage, hud->pane);
    draw_panel(hud, &rows);
    if (hud->stage->setup->mode == CRAG_MODE_RACE && hud->stage->setup->seat_count > 1 &&
        is_under_way)
        draw_place(hud, &rows);
    if (hud->stage->ghost && is_under_way && hud->pane->seat == 0) /* it sets off with that seat */
        draw_ghost_gap(hud, &rows);
    if (!hud->is_small || hud->subject.body->phase == RP_BOULDER_ON_FOOT)
        draw_crag(hud, &rows);
    if (teaching.title)
        draw_lesson(hud, &rows, teaching);
    if (hint)
        draw_hint_card(hud, &rows, hint);
}

crag_hud crag_hud_of(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    return (crag_hud){stage,
                      pane,
                      ui,
                      crag_subject_of(stage, pane->seat),
                      crag_player_of(stage, pane->seat),
                      .has_assist = stage->setup->seats[pane->seat].assist,
                      .is_small = pane->area.width < ROOMY.x || pane->area.height < ROOMY.y};
}

void crag_draw_hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    crag_hud hud = crag_hud_of(stage, pane, ui);
    const char *hint = pane->is_played ? crag_hint(&hud) : NULL;
    /* Along the bottom of a low pane, it would hide the feet. */
    bool is_aside = pane->area.height < ROOMY.y && hud.subject.body->phase == RP_BOULDER_CLIMBING &&
                    !hud.subject.climber->finished;
    draw_cards(&hud, is_aside ? hint : NULL);
    crag_draw_marks(&hud);
    const crag_show *show = stage->own;
    if (show->shows_heat && !hud.is_small)
        crag_heat_legend(
            stage, ui,
            (rp_vec2){pane->area.x + pane->area.width - MARGIN - CRAG_HEAT_LEGEND_WIDTH,
                      pane->area.y + MARGIN});
    if (hint && !is_aside)
        rp_ui_hint(ui, pane->area, hint, pane->controls);
}
