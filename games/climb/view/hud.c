/* A player's panel, and the gauge that shows how high everyone is. */
#include "show.h"

static const float MARGIN = 16, PADDING = 12, PANEL_HEIGHT = 112, DONE_PANEL_HEIGHT = 68;
static const float MOST_PANEL_WIDTH = 216,
                   PANEL_SHARE = 0.35f; /* of its pane, clear of the holds */
static const float GAUGE_WIDTH = 8, GAUGE_BOTTOM = 80, MOST_GAUGE_HEIGHT = 320;

static rp_label hand_doing(climb_subject subject, rp_side side)
{
    static const char *const kinds[] = {
        [RP_HOLD_JUG] = "jug",   [RP_HOLD_CRIMP] = "crimp", [RP_HOLD_SLOPER] = "sloper",
        [RP_HOLD_EDGE] = "edge", [RP_HOLD_CHIP] = "chip",
    };
    const rp_limb *hand = &subject.climber->hands[side];
    if (subject.climber->phase == RP_CLIMB_OFF || hand->phase == RP_LIMB_FREE ||
        hand->hold == RP_NO_HOLD)
        return rp_label_of("free");
    if (subject.climber->charge > 0)
        return rp_label_of("power %.0f%%", subject.climber->charge * 100);
    return rp_label_of("%s", hand->phase == RP_LIMB_MOVING
                                 ? "reaching"
                                 : kinds[subject.wall->holds[hand->hold].kind]);
}

/* In Rockfall a notch marks what a hit costs, and what one just took fades away. */
static void draw_stamina(const rp_stage *stage, climb_subject subject, rp_rect bar, rp_ui *ui)
{
    float share = subject.climber->stamina / RP_FULL_STAMINA,
          blow = CLIMB_ROCK_BLOW / RP_FULL_STAMINA;
    if (subject.racer->hurt > 0)
        rp_ui_box(ui, (rp_rect){bar.x, bar.y, bar.width * rp_min(share + blow, 1), bar.height},
                  bar.height / 2,
                  rp_ink_faded(RP_INK_TEXT, climb_hit_left(subject.racer, CLIMB_HURT_SECONDS)));
    bool blinks = subject.climber->phase != RP_CLIMB_OFF && !stage->reduced_motion;
    rp_ui_bar(ui, bar, share, rp_ink_of_reserve(share, blinks, stage->clock));
    if (stage->setup->mode == CLIMB_MODE_ROCKFALL)
        rp_ui_box(ui, (rp_rect){bar.x + bar.width * blow - 1, bar.y, 2, bar.height}, 0,
                  RP_INK_DARK);
}

static rp_rect panel_place(rp_rect area)
{
    float width = rp_min(area.width * PANEL_SHARE, MOST_PANEL_WIDTH);
    float margin = width < MOST_PANEL_WIDTH ? MARGIN / 2 : MARGIN;
    return (rp_rect){area.x + margin, area.y + margin, width, PANEL_HEIGHT};
}

static void draw_panel(const rp_stage *stage, const rp_pane *pane, climb_advice advice, rp_ui *ui)
{
    climb_subject subject = climb_subject_of(stage, pane->seat);
    const rp_seat *seat = &stage->setup->seats[pane->seat];
    rp_rect card = panel_place(pane->area);
    float size = card.width < MOST_PANEL_WIDTH ? 17 : 20;
    float left = card.x + PADDING, right = card.x + card.width - PADDING, width = right - left;
    bool is_done = climb_racer_is_done(subject.racer);
    card.height = is_done ? DONE_PANEL_HEIGHT : card.height;
    rp_ui_card(ui, card);

    rp_label time = rp_label_of_time(is_done ? subject.racer->time : stage->clock);
    float taken = rp_ui_text(ui, (rp_vec2){right, card.y + 20}, time.text,
                             (rp_text_style){.size = size, .align = RP_ALIGN_RIGHT});
    rp_ui_text(
        ui, (rp_vec2){left, card.y + 20}, seat->name,
        (rp_text_style){.size = size, .ink = rp_ink_of_seat(seat), .width = width - taken - 8});

    rp_ui_text(ui, (rp_vec2){left, card.y + (is_done ? 47 : 70)}, advice.status,
               (rp_text_style){.size = size - 1, .ink = advice.status_ink, .width = width});
    if (is_done)
        return;

    draw_stamina(stage, subject, (rp_rect){left, card.y + 38, width, 16}, ui);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_vec2 at = {left + 6 + side * (width / 2 + 2), card.y + 94};
        climb_draw_hand_marker(ui, side, at, 4.5f);
        rp_ui_text(
            ui, (rp_vec2){at.x + 13, at.y}, hand_doing(subject, side).text,
            (rp_text_style){.size = 15, .ink = climb_side_ink(side), .width = width / 2 - 20});
    }
}

static float height_of(const rp_stage *stage, int seat)
{
    return stage->standings->seats[seat].stats[CLIMB_STAT_HEIGHT];
}

static rp_vec2 gauge_place(const rp_stage *stage, rp_rect gauge, float height)
{
    float share = height / climb_subject_of(stage, 0).wall->height;
    return (rp_vec2){gauge.x + gauge.width / 2, gauge.y + gauge.height * (1 - share)};
}

/* Returns its place. */
static rp_vec2 draw_gauge_dot(const rp_stage *stage, int seat, rp_rect gauge, float radius,
                              rp_ui *ui)
{
    rp_vec2 at = gauge_place(stage, gauge, height_of(stage, seat));
    rp_ui_disc(ui, at, radius + 2, radius > GAUGE_WIDTH - 1 ? RP_INK_TEXT : RP_INK_DARK);
    rp_ui_disc(ui, at, radius, rp_ink_of_seat(&stage->setup->seats[seat]));
    return at;
}

static void draw_gauge(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const rp_wall *wall = climb_subject_of(stage, pane->seat).wall;
    float top = pane->area.y + 2 * MARGIN + PANEL_HEIGHT + 24;
    float height = rp_min(pane->area.y + pane->area.height - GAUGE_BOTTOM - top, MOST_GAUGE_HEIGHT);
    rp_rect gauge = {pane->area.x + MARGIN + PADDING, top, GAUGE_WIDTH, height};
    rp_ui_box(ui, gauge, GAUGE_WIDTH / 2, RP_INK_CARD);
    for (int i = 0; i < wall->ledge_count; i++)
        rp_ui_box(ui,
                  (rp_rect){gauge.x - 4,
                            top + height * (1 - wall->ledges[i].top / wall->height) - 2,
                            GAUGE_WIDTH + 8, 4},
                  2, RP_INK_TEXT);
    float pole = gauge.x + GAUGE_WIDTH / 2;
    rp_ui_box(ui, (rp_rect){pole - 1, top - 24, 2, 24}, 0, RP_INK_DARK);
    rp_ui_polygon(
        ui, (const rp_vec2[]){{pole + 1, top - 24}, {pole + 17, top - 18}, {pole + 1, top - 12}}, 3,
        RP_INK_GOLD);

    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        if (seat != pane->seat && !stage->standings->seats[seat].out)
            draw_gauge_dot(stage, seat, gauge, GAUGE_WIDTH - 3, ui);
    if (stage->ghost) {
        rp_vec2 at = gauge_place(stage, gauge, stage->ghost->standing.stats[CLIMB_STAT_HEIGHT]);
        climb_draw_ghost_sign(ui, (rp_vec2){at.x - 19, at.y}, 7);
    }
    rp_vec2 own = draw_gauge_dot(stage, pane->seat, gauge, GAUGE_WIDTH, ui);
    if (climb_subject_of(stage, pane->seat).racer->in_danger && stage->clock > 0)
        climb_draw_danger_sign(ui, (rp_vec2){own.x - 20, own.y + 1}, 8);
    rp_label words = rp_label_of("%.1f / %.0f m", height_of(stage, pane->seat), wall->height);
    rp_text_style style = {.size = 16};
    own.x += 26 + rp_ui_text_width(ui, words.text, style) / 2;
    rp_ui_pill(ui, own, words.text, style, RP_INK_CARD);
}

void climb_draw_hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    climb_advice advice = climb_advise(stage, pane);
    if (stage->camera != CLIMB_CAMERA_OVERVIEW)
        climb_draw_markers(stage, pane, ui);
    climb_draw_mode(stage, pane, panel_place(pane->area), ui);
    draw_panel(stage, pane, advice, ui);
    draw_gauge(stage, pane, ui);
    if (advice.hint)
        rp_ui_hint(ui, pane->area, advice.hint, pane->controls);
}
