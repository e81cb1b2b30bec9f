/* What floats over each soldier, and the marks for those who are off the screen. */
#include "show.h"

static const float OVERHEAD = 2.25f;                                  /* m */
static const float BAR_METRES = 0.85f, LEAST_BAR = 24, MOST_BAR = 48; /* then points */
static const float BAR_HEIGHT = 5, BADGE = 4, RIM = 1.5f;
static const float HURT_SECONDS = 0.7f, HURT_RISE = 26, FALLEN_SECONDS = 1.6f;
static const float EDGE_ROOM = 28, BUTTON_ROOM = 156, PANEL_WIDTH = 312, PANEL_HEIGHT = 216;

void platoon_draw_badge(rp_ui *ui, platoon_side side, rp_vec2 at, float radius)
{
    const rp_ink inks[] = {RP_INK_TEXT, platoon_ink_of(side)};
    for (int layer = 0; layer < RP_COUNT(inks); layer++) {
        float r = radius + (layer == 0 ? RIM : 0), tip = 1.3f * r;
        if (side == PLATOON_BLUE)
            rp_ui_disc(ui, at, r, inks[layer]);
        else
            rp_ui_polygon(
                ui,
                (const rp_vec2[]){
                    {at.x, at.y - tip}, {at.x + tip, at.y}, {at.x, at.y + tip}, {at.x - tip, at.y}},
                4, inks[layer]);
    }
}

void platoon_draw_shield(rp_ui *ui, rp_vec2 at, float radius, rp_ink ink)
{
    static const rp_vec2 SHAPE[] = {{0, -1.05f}, {0.85f, -0.75f}, {0.75f, 0.35f},
                                    {0, 1.1f},   {-0.75f, 0.35f}, {-0.85f, -0.75f}};
    rp_vec2 corners[RP_COUNT(SHAPE)];
    for (int i = 0; i < RP_COUNT(SHAPE); i++)
        corners[i] = (rp_vec2){at.x + radius * SHAPE[i].x, at.y + radius * SHAPE[i].y};
    rp_ui_outline(ui, corners, RP_COUNT(corners), 2 * RIM,
                  rp_ink_faded(RP_INK_DARK, (ink & 0xff) / 255.0f));
    rp_ui_polygon(ui, corners, RP_COUNT(corners), ink);
}

static void draw_bar(const rp_stage *stage, int soldier, rp_rect bar, rp_ui *ui)
{
    const platoon_show *show = stage->own;
    platoon_battle battle = platoon_battle_of(stage);
    platoon_side side = platoon_side_of(battle.world, soldier);
    float full = platoon_full_health(battle.world, side), round = bar.height / 2;
    rp_ui_box(ui, (rp_rect){bar.x - RIM, bar.y - RIM, bar.width + 2 * RIM, bar.height + 2 * RIM},
              round + RIM, RP_INK_CARD);
    rp_rect part = bar;
    part.width = bar.width * rp_min(show->figures[soldier].shown_health / full, 1);
    rp_ui_box(ui, part, round, RP_INK_TEXT);
    part.width = bar.width * rp_min(battle.state->soldiers[soldier].health / full, 1);
    rp_ui_box(ui, part, round, platoon_ink_of(side));
    platoon_draw_badge(ui, side, (rp_vec2){bar.x - BADGE, bar.y + round}, BADGE);
}

/* A shield that a foe has got round is struck through. */
static void draw_cover(const rp_stage *stage, int soldier, rp_vec2 at, rp_ui *ui)
{
    const float size = 7;
    platoon_battle battle = platoon_battle_of(stage);
    rp_units foes = platoon_squad(battle, platoon_other(platoon_side_of(battle.world, soldier)));
    bool is_flanked = false;
    for (int i = 0; i < foes.count; i++)
        is_flanked |=
            !platoon_is_covered(battle, soldier, platoon_position(battle.state, foes.things[i])) &&
            platoon_can_hit(battle, foes.things[i], soldier);
    platoon_draw_shield(ui, at, size, is_flanked ? RP_INK_WARNING : RP_INK_TEXT);
    if (is_flanked)
        rp_ui_line(ui, (rp_vec2){at.x - size, at.y + size}, (rp_vec2){at.x + size, at.y - size},
                   2.5f, RP_INK_DARK);
}

static void draw_hurt(const rp_stage *stage, int soldier, rp_vec2 at, rp_ui *ui)
{
    const platoon_state *state = stage->state;
    bool is_down = !platoon_is_standing(state, soldier);
    float age =
        state->soldiers[soldier].since_hit * RP_TICK / (is_down ? FALLEN_SECONDS : HURT_SECONDS);
    if (age >= 1)
        return;
    at.x += LEAST_BAR;
    at.y -= 14 + (stage->reduced_motion ? 0 : HURT_RISE * sqrtf(age));
    rp_ui_text(ui, at, is_down ? "DOWN" : rp_label_of("−%d", PLATOON_DAMAGE).text,
               (rp_text_style){
                   is_down ? 18 : 15,
                   rp_ink_faded(is_down ? RP_INK_GOLD : RP_INK_TEXT, rp_smoothstep(1, 0.7f, age)),
                   RP_ALIGN_CENTRE, .shadow = true});
}

static void draw_tag(const rp_stage *stage, int soldier, rp_projection head, rp_ui *ui)
{
    platoon_battle battle = platoon_battle_of(stage);
    draw_hurt(stage, soldier, head.at, ui);
    if (!platoon_is_standing(battle.state, soldier))
        return;
    float width = rp_clamp(BAR_METRES * head.per_metre, LEAST_BAR, MOST_BAR);
    rp_rect bar = {head.at.x - width / 2, head.at.y - BAR_HEIGHT, width, BAR_HEIGHT};
    draw_bar(stage, soldier, bar, ui);
    if (platoon_is_in_cover(battle, soldier))
        draw_cover(stage, soldier, (rp_vec2){head.at.x, bar.y - 2 * BAR_HEIGHT}, ui);
}

/* Where a line from the pane's middle leaves the part of it that the HUD does not cover. */
static rp_vec2 on_the_edge(rp_rect area, rp_vec2 way)
{
    rp_vec2 half = {area.width / 2, area.height / 2};
    float down = half.y - rp_min(BUTTON_ROOM, half.y / 2);
    float reach = rp_min((half.x - EDGE_ROOM) / rp_max(fabsf(way.x), 1e-3f),
                         (way.y > 0 ? down : half.y - EDGE_ROOM) / rp_max(fabsf(way.y), 1e-3f));
    rp_vec2 at = {half.x + way.x * reach, half.y + way.y * reach};
    rp_vec2 panel = {rp_min(PANEL_WIDTH, 0.38f * area.width),
                     rp_min(PANEL_HEIGHT, 0.42f * area.height)};
    if (at.y < panel.y && (at.x < panel.x || at.x > area.width - panel.x))
        at.y = panel.y;
    return (rp_vec2){area.x + at.x, area.y + at.y};
}

static void draw_pointer(const rp_stage *stage, const rp_pane *pane, int soldier, rp_ui *ui)
{
    const float foot = 11, tip = 20, half_width = 6;
    platoon_side side = platoon_side_of(stage->world, soldier);
    rp_vec3 off =
        rp_unit(rp_flat(rp_sub(platoon_position(stage->state, soldier), pane->camera.target)));
    rp_vec2 way = {rp_dot(off, rp_camera_ground(pane->camera, (rp_vec2){1, 0})),
                   -rp_dot(off, rp_camera_ground(pane->camera, (rp_vec2){0, 1}))};
    rp_vec2 at = on_the_edge(pane->area, way), base = {at.x + way.x * foot, at.y + way.y * foot};
    const rp_vec2 arrow[] = {{at.x + way.x * tip, at.y + way.y * tip},
                             {base.x - way.y * half_width, base.y + way.x * half_width},
                             {base.x + way.y * half_width, base.y - way.x * half_width}};
    rp_ui_outline(ui, arrow, RP_COUNT(arrow), 2 * RIM, RP_INK_CARD);
    rp_ui_polygon(ui, arrow, RP_COUNT(arrow), RP_INK_TEXT);
    platoon_draw_badge(ui, side, at, 6);
}

void platoon_draw_tags(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const platoon_state *state = stage->state;
    for (int i = 0; i < state->thing_count; i++) {
        rp_vec3 feet = platoon_position(state, i);
        rp_projection head =
            rp_camera_project(pane->camera, pane->area, rp_add(feet, rp_v3(0, OVERHEAD, 0)));
        float from_side =
            rp_min(head.at.x - pane->area.x, pane->area.x + pane->area.width - head.at.x);
        if (head.visible && from_side > EDGE_ROOM && head.at.y > pane->area.y + BAR_HEIGHT)
            draw_tag(stage, i, head, ui);
        else if (platoon_is_standing(state, i))
            draw_pointer(stage, pane, i, ui);
    }
}
