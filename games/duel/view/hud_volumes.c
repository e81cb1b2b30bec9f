/* Training shows the shapes that the rules test: each strike's ball, and each boxer's capsule. */
#include "show.h"

enum { CAP_POINTS = 13, SPOT_POINTS = 24 };
static const float EDGE = 2.5f; /* points */

rp_ink duel_phase_ink(rp_combat_phase phase)
{
    if (phase == RP_COMBAT_WINDUP)
        return RP_INK_GOLD;
    return phase == RP_COMBAT_ACTIVE ? RP_INK_BAD : RP_INK_QUIET;
}

static void draw_capsule(const rp_combatant *body, const rp_combat_rules *rules,
                         const rp_pane *pane, rp_ui *ui)
{
    const float heights[2] = {rules->height - rules->radius, rules->radius};
    rp_vec2 outline[2 * CAP_POINTS];
    for (int cap = 0; cap < 2; cap++) {
        rp_projection end =
            rp_camera_project(pane->camera, pane->area, rp_raised(body->position, heights[cap]));
        float radius = rules->radius * end.per_metre;
        if (!end.visible)
            return;
        for (int i = 0; i < CAP_POINTS; i++) {
            float angle = RP_PI * (cap + i / (CAP_POINTS - 1.0f));
            outline[cap * CAP_POINTS + i] =
                (rp_vec2){end.at.x - radius * rp_cos(angle), end.at.y - radius * rp_sin(angle)};
        }
    }
    rp_ink ink = body->blocking ? DUEL_INK_PARRY : RP_INK_GOOD;
    rp_ui_polygon(ui, outline, RP_COUNT(outline), rp_ink_faded(ink, 0.12f));
    rp_ui_outline(ui, outline, RP_COUNT(outline), body->blocking ? 2 * EDGE : EDGE, ink);
}

/* A spot on the canvas where the rules have a boxer, who may be drawn lunging out of it. */
static void draw_spot(rp_vec3 centre, float radius, rp_ink ink, const rp_pane *pane, rp_ui *ui)
{
    rp_vec2 outline[SPOT_POINTS];
    for (int i = 0; i < SPOT_POINTS; i++) {
        rp_vec3 edge = rp_add_scaled(centre, rp_heading(2 * RP_PI * i / SPOT_POINTS), radius);
        rp_projection point = rp_camera_project(pane->camera, pane->area, edge);
        if (!point.visible)
            return;
        outline[i] = point.at;
    }
    rp_ui_polygon(ui, outline, SPOT_POINTS, rp_ink_faded(ink, 0.3f));
    rp_ui_outline(ui, outline, SPOT_POINTS, EDGE, ink);
}

/* Ties a boxer who is drawn well out of its capsule to its spot, and says why. */
static void draw_lunge(const rp_stage *stage, duel_corner corner, const rp_pane *pane, rp_ui *ui)
{
    const float text_size = 16, text_drop = 36; /* points */
    const duel_state *state = stage->state;
    const rp_combatant *body = &state->boxers[corner].body;
    const rp_person *person = rp_stage_person(stage, corner);
    if (!person || body->attack == RP_NO_ATTACK)
        return;
    rp_vec3 under = rp_flat(rp_person_landmark(person, RP_LANDMARK_BELLY));
    float ahead = rp_dot(rp_sub(under, body->position), rp_heading(body->yaw));
    float radius = duel_rules_of(stage)->radius, shown = rp_smoothstep(radius / 2, radius, ahead);
    rp_projection from = rp_camera_project(pane->camera, pane->area, body->position);
    rp_projection to = rp_camera_project(pane->camera, pane->area, under);
    if (shown <= 0 || !from.visible || !to.visible)
        return;
    rp_ink ink = rp_ink_faded(duel_corner_ink(corner), shown);
    rp_ui_line(ui, from.at, to.at, 2 * EDGE, ink);
    rp_ui_disc(ui, to.at, 2.5f * EDGE, ink);
    rp_ui_pill(ui, (rp_vec2){from.at.x, from.at.y + text_drop}, "lunging from here",
               (rp_text_style){.size = text_size, .ink = rp_ink_faded(RP_INK_TEXT, shown)},
               rp_ink_faded(RP_INK_CARD, shown));
}

/* A ring that closes through the windup, is filled while it can hit, and then fades. */
static void draw_strike(const rp_combatant *body, const rp_attack *attack, const rp_pane *pane,
                        rp_ui *ui)
{
    rp_projection ball =
        rp_camera_project(pane->camera, pane->area, rp_strike_centre(body, attack));
    float radius = attack->radius * ball.per_metre;
    float done = body->ticks / rp_max(body->length, 1);
    rp_ink ink = duel_phase_ink(body->phase);
    if (!ball.visible)
        return;
    if (body->phase == RP_COMBAT_ACTIVE)
        rp_ui_disc(ui, ball.at, radius, rp_ink_faded(ink, 0.4f));
    rp_ui_ring(ui, ball.at, radius, EDGE, 1,
               rp_ink_faded(ink, body->phase == RP_COMBAT_ACTIVE ? 1 : 0.7f * (1 - done)));
    if (body->phase == RP_COMBAT_WINDUP)
        rp_ui_ring(ui, ball.at, radius, 2 * EDGE, done, ink);
}

void duel_draw_volumes(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const duel_state *state = stage->state;
    const rp_combat_rules *rules = duel_rules_of(stage);
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        const rp_combatant *body = &state->boxers[corner].body;
        draw_spot(body->position, rules->radius, duel_corner_ink(corner), pane, ui);
        draw_lunge(stage, corner, pane, ui);
        if (rp_combatant_can_be_hit(body))
            draw_capsule(body, rules, pane, ui);
        if (body->attack != RP_NO_ATTACK)
            draw_strike(body, &rules->attacks[body->attack], pane, ui);
    }
}
