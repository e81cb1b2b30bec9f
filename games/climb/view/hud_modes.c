/* What each mode adds to a player's pane: warnings of rocks, the bell, and the gap to the ghost. */
#include "show.h"

static const float GAP = 8, BADGE_HEIGHT = 56, MOST_BADGE_WIDTH = 184;
static const float STANDINGS_SHARE = 0.33f; /* of the pane, that the engine's list may take */
static const float AFTER_GO = 1;            /* seconds: until then the countdown has the middle */
static const float NEWS_SECONDS = 3, FLASH_SECONDS = 0.45f;
static const float LEVEL_WITHIN = 0.05f; /* m */

/* A triangle round a point: downwards for a `way` of 1, and upwards for -1. */
static void draw_triangle(rp_ui *ui, rp_vec2 at, float radius, float way, rp_ink ink)
{
    float half = radius * 0.95f, base = at.y - way * radius * 0.62f;
    const rp_vec2 corners[] = {
        {at.x - half, base}, {at.x + half, base}, {at.x, at.y + way * radius}};
    rp_ui_outline(ui, corners, RP_COUNT(corners), 5, RP_INK_DARK);
    rp_ui_polygon(ui, corners, RP_COUNT(corners), ink);
}

void climb_draw_danger_sign(rp_ui *ui, rp_vec2 at, float radius)
{
    draw_triangle(ui, at, radius, -1, RP_INK_BAD);
    rp_ui_text(ui, at, "!", (rp_text_style){.size = radius * 1.1f, .align = RP_ALIGN_CENTRE});
}

/* A rock that will hit has a sign and a dotted path. One that will miss has only a small arrow,
 * until it comes into view. */
static void warn_of_rock(const rp_pane *pane, climb_subject subject, const climb_rock *rock,
                         rp_rect panel, rp_ui *ui)
{
    enum { DOTS = 7 };
    climb_pass pass;
    if (!climb_rock_foresee(rock, subject.wall, climb_racer_chest(subject.racer), &pass))
        return;
    rp_rect area = pane->area;
    rp_projection seen =
        rp_camera_project(pane->camera, area, rp_add(rock->position, subject.origin));
    rp_projection end = rp_camera_project(pane->camera, area, rp_add(pass.point, subject.origin));
    bool hits = pass.distance < CLIMB_HIT_RADIUS;
    float radius = hits ? 24 : 11;
    if (!end.visible || (seen.visible && !hits))
        return;

    rp_vec2 at = {rp_max(end.at.x, panel.x + panel.width + GAP + radius), panel.y + GAP + radius};
    if (!hits) {
        draw_triangle(ui, at, radius, 1, RP_INK_TEXT);
        return;
    }
    for (int i = 1; i < DOTS; i++) {
        rp_vec2 dot = {rp_mix(at.x, end.at.x, i / (float)DOTS),
                       rp_mix(at.y + radius / 2, end.at.y, i / (float)DOTS)};
        rp_ui_disc(ui, dot, 5, RP_INK_DARK);
        rp_ui_disc(ui, dot, 3, RP_INK_BAD);
    }
    rp_ui_ring(ui, end.at, 10, 7, 1, RP_INK_DARK);
    rp_ui_ring(ui, end.at, 10, 3, 1, RP_INK_BAD);
    climb_draw_danger_sign(ui, at, radius);
}

/* Round the edges only, so that the holds stay clear. */
static void draw_flash(rp_rect area, float strength, rp_ui *ui)
{
    enum { LAYERS = 6 };
    rp_ink ink = rp_ink_faded(RP_INK_BAD, strength / LAYERS);
    for (int i = 1; i <= LAYERS; i++) {
        float edge = area.height * 0.011f * i, inner = area.height - 2 * edge;
        rp_ui_box(ui, (rp_rect){area.x, area.y, area.width, edge}, 0, ink);
        rp_ui_box(ui, (rp_rect){area.x, area.y + edge + inner, area.width, edge}, 0, ink);
        rp_ui_box(ui, (rp_rect){area.x, area.y + edge, edge, inner}, 0, ink);
        rp_ui_box(ui, (rp_rect){area.x + area.width - edge, area.y + edge, edge, inner}, 0, ink);
    }
}

static void draw_rockfall(const rp_stage *stage, const rp_pane *pane, rp_rect panel, rp_ui *ui)
{
    const climb_state *race = stage->state;
    climb_subject subject = climb_subject_of(stage, pane->seat);
    float flash = climb_hit_left(subject.racer, FLASH_SECONDS);
    if (flash > 0 && !stage->reduced_motion)
        draw_flash(pane->area, flash, ui);
    if (subject.racer->finished || stage->camera == CLIMB_CAMERA_OVERVIEW)
        return;
    for (int i = 0; i < race->rock_count; i++)
        if (race->rocks[i].number && race->rocks[i].seat == pane->seat)
            warn_of_rock(pane, subject, &race->rocks[i], panel, ui);
}

/* Between the panel and the standings. */
static rp_rect badge_place(const rp_pane *pane, rp_rect panel)
{
    rp_rect area = pane->area;
    float left = panel.x + panel.width + GAP;
    float right = area.x + area.width * (1 - STANDINGS_SHARE) - 2 * GAP;
    float width = rp_min(right - left, MOST_BADGE_WIDTH);
    return (rp_rect){rp_clamp(area.x + (area.width - width) / 2, left, right - width), panel.y,
                     width, BADGE_HEIGHT};
}

/* Returns the middle of the room that it leaves for a picture. */
static rp_vec2 draw_badge(rp_rect card, const char *title, const char *words, rp_ink ink, rp_ui *ui)
{
    rp_ui_card(ui, card);
    rp_vec2 at = {card.x + BADGE_HEIGHT, card.y + 17};
    float width = card.width - BADGE_HEIGHT - GAP;
    rp_ui_text(ui, at, title, (rp_text_style){.size = 15, .ink = RP_INK_QUIET, .width = width});
    rp_ui_text(ui, (rp_vec2){at.x, at.y + 21}, words,
               (rp_text_style){.size = 20, .ink = ink, .width = width});
    return (rp_vec2){card.x + BADGE_HEIGHT / 2, card.y + BADGE_HEIGHT / 2};
}

static void draw_bell(const rp_stage *stage, const rp_pane *pane, int lowest, rp_rect card,
                      rp_ui *ui)
{
    const rp_seat *who = &stage->setup->seats[lowest];
    bool is_own = pane->is_played && lowest == pane->seat;
    float left = climb_seconds_to_bell(stage->clock);
    rp_vec2 dial = draw_badge(card, "Next out", is_own ? "You!" : who->name,
                              is_own ? RP_INK_BAD : rp_ink_of_seat(who), ui);
    rp_ink ink = left > CLIMB_LAST_SECONDS ? RP_INK_TEXT : is_own ? RP_INK_BAD : RP_INK_WARNING;
    rp_ui_ring(ui, dial, 19, 4, 1, RP_INK_TRACK);
    rp_ui_ring(ui, dial, 19, 4, left / CLIMB_ROUND_SECONDS, ink);
    rp_ui_text(ui, dial, rp_label_of("%.0f", ceilf(left)).text,
               (rp_text_style){.size = 19, .ink = ink, .align = RP_ALIGN_CENTRE});
}

static void draw_news(const rp_stage *stage, const rp_pane *pane, int gone, rp_rect card, rp_ui *ui)
{
    const rp_seat *who = &stage->setup->seats[gone];
    rp_vec2 at = draw_badge(card, "Out", pane->is_played && gone == pane->seat ? "You" : who->name,
                            rp_ink_of_seat(who), ui);
    rp_ui_disc(ui, at, 20, rp_ink_of_seat(who));
    for (int slope = -1; slope <= 1; slope += 2)
        rp_ui_line(ui, (rp_vec2){at.x - 8, at.y - 8 * slope}, (rp_vec2){at.x + 8, at.y + 8 * slope},
                   5, RP_INK_DARK);
}

/* The news takes the bell's place for a moment: anywhere lower it would hide the next holds. */
static void draw_elimination(const rp_stage *stage, const rp_pane *pane, rp_rect panel, rp_ui *ui)
{
    int gone = RP_NO_SEAT, lowest = RP_NO_SEAT;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        const climb_racer *racer = climb_subject_of(stage, seat).racer;
        if (racer->out && stage->clock - racer->time < NEWS_SECONDS)
            gone = seat;
        if (racer->in_danger)
            lowest = seat;
    }
    if (gone != RP_NO_SEAT)
        draw_news(stage, pane, gone, badge_place(pane, panel), ui);
    else if (lowest != RP_NO_SEAT && stage->clock >= AFTER_GO)
        draw_bell(stage, pane, lowest, badge_place(pane, panel), ui);
}

/* In metres while both climb, and in seconds once both have finished. */
static void draw_ghost_gap(const rp_stage *stage, const rp_pane *pane, rp_rect panel, rp_ui *ui)
{
    const rp_standing *own = &stage->standings->seats[pane->seat], *ghost = &stage->ghost->standing;
    bool is_timed = own->finished && ghost->finished;
    float lead = is_timed ? ghost->time - own->time
                          : own->stats[CLIMB_STAT_HEIGHT] - ghost->stats[CLIMB_STAT_HEIGHT];
    bool is_level = is_timed ? lead == 0 : fabsf(lead) < LEVEL_WITHIN;
    rp_ink ink = is_level ? RP_INK_TEXT : lead > 0 ? RP_INK_GOOD : RP_INK_WARNING;
    const char *title = is_level ? "Level" : lead > 0 ? "You lead" : "Ghost leads";
    rp_label gap =
        is_timed ? rp_label_of("%.2f s", fabsf(lead)) : rp_label_of("%.1f m", fabsf(lead));
    climb_draw_ghost_sign(ui, draw_badge(badge_place(pane, panel), title, gap.text, ink, ui), 14);
}

void climb_draw_ghost_sign(rp_ui *ui, rp_vec2 at, float radius)
{
    const rp_ink pale = 0xdcecffffu;
    float crown = at.y - radius * 0.15f, hem = at.y + radius * 0.85f;
    rp_ui_disc(ui, (rp_vec2){at.x, crown}, radius, pale);
    rp_ui_box(ui, (rp_rect){at.x - radius, crown, 2 * radius, hem - crown}, 0, pale);
    for (int i = -1; i <= 1; i++)
        rp_ui_disc(ui, (rp_vec2){at.x + i * radius * 2 / 3, hem}, radius / 3, pale);
    for (int i = -1; i <= 1; i += 2)
        rp_ui_disc(ui, (rp_vec2){at.x + i * radius * 0.38f, crown}, radius * 0.2f, RP_INK_DARK);
}

void climb_draw_mode(const rp_stage *stage, const rp_pane *pane, rp_rect panel, rp_ui *ui)
{
    if (stage->setup->mode == CLIMB_MODE_ROCKFALL)
        draw_rockfall(stage, pane, panel, ui);
    else if (stage->setup->mode == CLIMB_MODE_ELIMINATION)
        draw_elimination(stage, pane, panel, ui);
    else if (stage->ghost && stage->clock >= AFTER_GO)
        draw_ghost_gap(stage, pane, panel, ui);
}
