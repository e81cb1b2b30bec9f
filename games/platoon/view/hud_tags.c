/* What floats over each soldier, and the marks for those who are off the screen. */
#include "show.h"

static const float OVERHEAD = 2.25f; /* m */
static const float BAR_METRES = 0.7f, LEAST_BAR = 12, USUAL_BAR = 24,
                   MOST_BAR = 48; /* then points */
static const float BAR_HEIGHT = 5, BADGE = 4, SHIELD = 6,
                   RIM = 1.5f;                          /* for the usual bar or more */
static const float MERGES_WITHIN = 56, ELBOW_ROOM = 32; /* points between marks at the edge */
static const float HURT_SECONDS = 0.7f, HURT_RISE = 26, FALLEN_SECONDS = 1.6f;
static const float EDGE_ROOM = 28, BUTTON_ROOM = 156, PANEL_WIDTH = 312, PANEL_HEIGHT = 240;

/* A mark at the pane's edge, for those of a side who are off the screen that way. */
typedef struct pointer {
    platoon_side side;
    rp_vec2 way, at;
    int count;
} pointer;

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
    rp_ui_box(ui, rp_rect_inset(bar, -RIM, -RIM), round + RIM, RP_INK_CARD);
    rp_rect part = bar;
    part.width = bar.width * rp_min(show->figures[soldier].shown_health / full, 1);
    rp_ui_box(ui, part, round, RP_INK_TEXT);
    part.width = bar.width * rp_min(battle.state->soldiers[soldier].health / full, 1);
    rp_ui_box(ui, part, round, platoon_ink_of(side));
    float badge = BADGE * bar.height / BAR_HEIGHT;
    platoon_draw_badge(ui, side, (rp_vec2){bar.x - badge, bar.y + round}, badge);
}

/* A shield that a foe has got round is struck through. */
static void draw_cover(const rp_stage *stage, int soldier, rp_vec2 at, float size, rp_ui *ui)
{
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
                   size / 3, RP_INK_DARK);
}

static void draw_hurt(const rp_stage *stage, int soldier, rp_vec2 at, float scale, rp_ui *ui)
{
    const platoon_state *state = stage->state;
    bool is_down = !platoon_is_standing(state, soldier);
    float age =
        state->soldiers[soldier].since_hit * RP_TICK / (is_down ? FALLEN_SECONDS : HURT_SECONDS);
    if (age >= 1 || (scale < 1 && !is_down)) /* a small bar shows the hit well enough */
        return;
    at.x += USUAL_BAR * scale;
    at.y -= 14 + (stage->reduced_motion ? 0 : HURT_RISE * sqrtf(age));
    rp_ui_text(ui, at, is_down ? "DOWN" : rp_label_of("−%d", PLATOON_DAMAGE).text,
               (rp_text_style){
                   (is_down ? 18 : 15) * sqrtf(scale),
                   rp_ink_faded(is_down ? RP_INK_GOLD : RP_INK_TEXT, rp_smoothstep(1, 0.7f, age)),
                   RP_ALIGN_CENTRE, .shadow = true});
}

static void draw_tag(const rp_stage *stage, int soldier, rp_projection head, rp_ui *ui)
{
    platoon_battle battle = platoon_battle_of(stage);
    float width = rp_clamp(BAR_METRES * head.per_metre, LEAST_BAR, MOST_BAR);
    float scale = rp_min(width / USUAL_BAR, 1), height = BAR_HEIGHT * scale,
          shield = SHIELD * scale;
    draw_hurt(stage, soldier, head.at, scale, ui);
    if (!platoon_is_standing(battle.state, soldier))
        return;
    rp_rect bar = {head.at.x - width / 2, head.at.y - height, width, height};
    draw_bar(stage, soldier, bar, ui);
    if (platoon_is_in_cover(battle, soldier))
        draw_cover(stage, soldier, (rp_vec2){bar.x + width + shield, bar.y + height / 2}, shield,
                   ui);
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

/* Returns how many pointers there are then. */
static int point_to(const rp_stage *stage, const rp_pane *pane, int soldier, pointer *pointers,
                    int count)
{
    platoon_side side = platoon_side_of(stage->world, soldier);
    rp_vec3 off =
        rp_unit(rp_flat(rp_sub(platoon_position(stage->state, soldier), pane->camera.target)));
    rp_vec2 way = {rp_dot(off, rp_camera_ground(pane->camera, (rp_vec2){1, 0})),
                   -rp_dot(off, rp_camera_ground(pane->camera, (rp_vec2){0, 1}))};
    rp_vec2 at = on_the_edge(pane->area, way);
    for (int i = 0; i < count; i++)
        if (pointers[i].side == side && rp_distance2d(pointers[i].at, at) < MERGES_WITHIN) {
            pointers[i].count++;
            return count;
        }
    pointers[count] = (pointer){side, way, at, 1};
    return count + 1;
}

/* The nearest place beside a pointer's own that nothing has taken; or else its own. */
static rp_vec2 step_aside(const pointer *mark, rp_rect area, const rp_vec2 *taken, int count)
{
    enum { TRIES = 7 };
    for (int i = 0; i < TRIES; i++) {
        int steps = (i + 1) / 2 * (i % 2 ? 1 : -1);
        rp_vec2 at = {mark->at.x - mark->way.y * steps * ELBOW_ROOM,
                      mark->at.y + mark->way.x * steps * ELBOW_ROOM};
        at.x = rp_clamp(at.x, area.x + EDGE_ROOM, area.x + area.width - EDGE_ROOM);
        at.y = rp_max(at.y, area.y + EDGE_ROOM);
        bool is_free = true;
        for (int j = 0; j < count; j++)
            is_free &= rp_distance2d(taken[j], at) > ELBOW_ROOM - 1;
        if (is_free)
            return at;
    }
    return mark->at;
}

static void draw_pointer(const pointer *mark, rp_ui *ui)
{
    const float foot = 14, tip = 22, half_width = 6, alone = 6, counted = 9;
    rp_vec2 at = mark->at, way = mark->way, base = {at.x + way.x * foot, at.y + way.y * foot};
    const rp_vec2 arrow[] = {{at.x + way.x * tip, at.y + way.y * tip},
                             {base.x - way.y * half_width, base.y + way.x * half_width},
                             {base.x + way.y * half_width, base.y - way.x * half_width}};
    rp_ui_outline(ui, arrow, RP_COUNT(arrow), 2 * RIM, RP_INK_CARD);
    rp_ui_polygon(ui, arrow, RP_COUNT(arrow), RP_INK_TEXT);
    platoon_draw_badge(ui, mark->side, at, mark->count > 1 ? counted : alone);
    if (mark->count > 1)
        rp_ui_text(ui, at, rp_label_of("%d", mark->count).text,
                   (rp_text_style){.size = 13, .ink = RP_INK_DARK, .align = RP_ALIGN_CENTRE});
}

void platoon_draw_tags(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const platoon_state *state = stage->state;
    rp_rect area = pane->area;
    pointer pointers[PLATOON_MOST_SOLDIERS];
    rp_vec2 taken[PLATOON_MOST_SOLDIERS];
    int pointer_count = 0, taken_count = 0;
    for (int i = 0; i < state->thing_count; i++) {
        rp_vec3 place = platoon_position(state, i);
        rp_projection feet = rp_camera_project(pane->camera, area, place);
        rp_projection head = rp_camera_project(pane->camera, area, rp_raised(place, OVERHEAD));
        bool is_standing = platoon_is_standing(state, i);
        float from_side = rp_min(head.at.x - area.x, area.x + area.width - head.at.x);
        if ((head.visible || feet.visible) && from_side > LEAST_BAR &&
            feet.at.y > area.y + LEAST_BAR) {
            head.at.y = rp_max(head.at.y, area.y + BAR_HEIGHT + 2 * RIM);
            draw_tag(stage, i, head, ui);
            if (is_standing)
                taken[taken_count++] = (rp_vec2){feet.at.x, (head.at.y + feet.at.y) / 2};
        } else if (is_standing) {
            pointer_count = point_to(stage, pane, i, pointers, pointer_count);
        }
    }
    for (pointer *mark = pointers; mark < pointers + pointer_count; mark++) {
        mark->at = step_aside(mark, area, taken, taken_count);
        taken[taken_count++] = mark->at;
        draw_pointer(mark, ui);
    }
}
