/* Marks on the ground: cover, where the selected are going, and where an order would send them. */
#include "show.h"

enum { CIRCLE_POINTS = 20, RANGE_DASHES = 48 };
static const float SLOT = 0.42f, BEACON = 1.6f, DASH_GAP = 0.8f; /* m */
static const float SPOTS_WITHIN = 16;                            /* m of the pointer */

typedef struct chart {
    rp_ui *ui;
    const rp_pane *pane;
    platoon_battle battle;
    const platoon_post *post;
    rp_units foes;
    rp_ink ink; /* of the post's side */
} chart;

static rp_projection seen(const chart *c, rp_vec3 point)
{
    return rp_camera_project(c->pane->camera, c->pane->area, point);
}

static void draw_circle(const chart *c, rp_vec3 middle, float radius, rp_ink line, rp_ink fill)
{
    rp_vec2 corners[CIRCLE_POINTS];
    for (int i = 0; i < CIRCLE_POINTS; i++) {
        rp_projection corner =
            seen(c, rp_add_scaled(middle, rp_heading(2 * RP_PI * i / CIRCLE_POINTS), radius));
        if (!corner.visible)
            return;
        corners[i] = corner.at;
    }
    if (fill)
        rp_ui_polygon(c->ui, corners, CIRCLE_POINTS, fill);
    rp_ui_outline(c->ui, corners, CIRCLE_POINTS, 2, line);
}

/* The dashes keep to the far end, so that they stand still while a soldier eats them up. */
static void draw_dashes(const chart *c, rp_vec3 from, rp_vec3 to, rp_ink ink)
{
    int count = (int)(rp_distance(from, to) / DASH_GAP);
    rp_vec3 back = rp_scale(rp_unit(rp_sub(from, to)), DASH_GAP);
    for (int i = 1; i < count; i++) {
        rp_projection head = seen(c, rp_add_scaled(to, back, i - 0.4f));
        rp_projection tail = seen(c, rp_add_scaled(to, back, i + 0.2f));
        if (head.visible && tail.visible)
            rp_ui_line(c->ui, head.at, tail.at, 2, ink);
    }
}

static void draw_range(const chart *c, int soldier)
{
    const float step = 2 * RP_PI / RANGE_DASHES, reach = platoon_reach(c->battle.world);
    rp_vec3 middle = platoon_position(c->battle.state, soldier);
    rp_ink ink = rp_ink_faded(platoon_ink_of(platoon_side_of(c->battle.world, soldier)), 0.75f);
    for (int i = 0; i < RANGE_DASHES; i++) {
        rp_projection from = seen(c, rp_add_scaled(middle, rp_heading(i * step), reach));
        rp_projection to = seen(c, rp_add_scaled(middle, rp_heading((i + 0.55f) * step), reach));
        if (from.visible && to.visible)
            rp_ui_line(c->ui, from.at, to.at, 2.5f, ink);
    }
}

static void draw_orders_of(const chart *c, int soldier)
{
    const platoon_state *state = c->battle.state;
    const rp_thing *thing = &state->things[soldier];
    rp_vec3 from = thing->body.position;
    for (int i = 0; i <= thing->queue_count; i++) {
        const rp_duty *duty = i == 0 ? &thing->duty : &thing->queue[i - 1];
        bool has_target = duty->kind != RP_ORDER_NONE && duty->target != RP_NO_THING;
        if (!has_target && (!duty->has_point || (i == 0 && thing->stage == RP_DUTY_THERE)))
            continue;
        rp_vec3 to = has_target ? platoon_position(state, duty->target) : duty->point;
        bool is_hostile = has_target && rp_units_have(&c->foes, duty->target);
        rp_ink ink = is_hostile ? RP_INK_BAD : c->ink;
        if (i > 0 || !is_hostile || !platoon_can_hit(c->battle, soldier, duty->target))
            draw_dashes(c, from, to, rp_ink_faded(is_hostile ? ink : RP_INK_TEXT, 0.6f));
        if (!has_target)
            draw_circle(c, to, SLOT, RP_INK_TEXT, rp_ink_faded(ink, 0.8f));
        rp_projection end = seen(c, to);
        if (!has_target && thing->queue_count > 0 && end.visible)
            rp_ui_text(c->ui, end.at, rp_label_of("%d", i + 1).text,
                       (rp_text_style){.size = 13, .align = RP_ALIGN_CENTRE});
        from = to;
    }
}

static bool is_under_fire(const chart *c, rp_vec3 point)
{
    for (int i = 0; i < c->foes.count; i++) {
        rp_vec3 eye = platoon_eye(c->battle, c->foes.things[i]);
        if (rp_flat_distance(eye, point) <= platoon_reach(c->battle.world) &&
            !rp_grounds_blocker(c->battle.world->layout->grounds, eye,
                                rp_v3(point.x, eye.y, point.z), NULL))
            return true;
    }
    return false;
}

/* A slot within an enemy's reach is red, and crossed. */
static void draw_slots(const chart *c, const rp_order *order)
{
    const platoon_state *state = c->battle.state;
    rp_duty duties[RP_MAX_THINGS];
    rp_units units = rp_order_plan(order, state->things, state->thing_count,
                                   c->battle.world->layout->grounds, platoon_drill, duties);
    for (int i = 0; i < units.count && duties[i].has_point; i++) {
        bool is_hot = is_under_fire(c, duties[i].point);
        rp_ink ink = is_hot ? RP_INK_BAD : RP_INK_TEXT;
        rp_projection middle = seen(c, duties[i].point);
        draw_circle(c, duties[i].point, SLOT, rp_ink_faded(ink, 0.75f), rp_ink_faded(ink, 0.15f));
        if (is_hot && middle.visible)
            rp_ui_text(c->ui, middle.at, "!",
                       (rp_text_style){.size = 14, .align = RP_ALIGN_CENTRE, .shadow = true});
    }
}

/* Those that Take cover would fill are green, and larger. */
static void draw_spots(const chart *c, platoon_aim aim)
{
    const platoon_layout *layout = c->battle.world->layout;
    const platoon_state *state = c->battle.state;
    rp_order order = rp_order_make(RP_ORDER_NONE);
    order.units = c->post->selection.units;
    order.point = aim.point;
    order.has_point = c->post->meant.is_wheel_open;
    order.is_queued = c->post->meant.queue;
    int spots[RP_MAX_THINGS];
    bool is_planned[PLATOON_MOST_SPOTS] = {0}, is_held[PLATOON_MOST_SPOTS] = {0};
    platoon_plan_cover(c->battle, &order, spots);
    for (int i = 0; i < order.units.count; i++)
        if (spots[i] != PLATOON_NO_SPOT)
            is_planned[spots[i]] = true;
    for (int i = 0; i < state->soldier_count; i++)
        if (state->soldiers[i].spot != PLATOON_NO_SPOT)
            is_held[state->soldiers[i].spot] = true;
    for (int i = 0; i < layout->spot_count; i++) {
        const platoon_spot *spot = &layout->spots[i];
        rp_projection at = seen(c, spot->position);
        float near =
            rp_smoothstep(SPOTS_WITHIN, SPOTS_WITHIN / 2, rp_distance(spot->position, aim.point));
        if (!at.visible || is_held[i] || !platoon_spot_serves(c->battle, spot, &c->foes))
            continue;
        if (is_planned[i])
            platoon_draw_shield(c->ui, at.at, 7, RP_INK_GOOD);
        else
            platoon_draw_shield(c->ui, at.at, 4.5f, rp_ink_faded(RP_INK_TEXT, 0.7f * near));
    }
}

static void draw_prospects(const rp_stage *stage, const chart *c)
{
    const platoon_post *post = c->post;
    const rp_intentions *meant = &post->meant;
    platoon_aim aim =
        meant->is_wheel_open ? post->wheel_aim : platoon_aim_at(stage, c->pane, meant->pointer);
    draw_spots(c, aim);
    if (meant->is_on_hud || meant->is_boxing || (meant->is_touch && !meant->is_wheel_open))
        return;
    if (rp_units_have(&c->foes, aim.soldier)) {
        draw_range(c, aim.soldier);
        draw_circle(c, platoon_position(c->battle.state, aim.soldier), 2 * SLOT, RP_INK_TEXT, 0);
    } else if (aim.soldier == RP_NO_THING && !post->armed && post->beacon_left == 0) {
        rp_order order = platoon_context_order(stage, post, aim);
        draw_slots(c, &order);
    }
}

void platoon_draw_plans(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    platoon_battle battle = platoon_battle_of(stage);
    const platoon_post *post = platoon_post_of(stage, pane->seat);
    platoon_side side = platoon_side_at(stage, pane->seat);
    chart c = {
        ui, pane, battle, post, platoon_squad(battle, platoon_other(side)), platoon_ink_of(side)};
    if (post->is_manned && post->selection.units.count > 0)
        draw_prospects(stage, &c);
    for (int i = 0; i < post->selection.units.count; i++)
        draw_orders_of(&c, post->selection.units.things[i]);
    if (post->beacon_left > 0)
        draw_circle(&c, post->beacon,
                    BEACON * rp_mix(1, 0.2f, post->beacon_left * post->beacon_left),
                    rp_ink_faded(RP_INK_TEXT, post->beacon_left),
                    rp_ink_faded(c.ink, post->beacon_left / 2));
}
