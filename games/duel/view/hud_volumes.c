/* Training shows the shapes that the rules test: each strike's ball, and each boxer's capsule. */
#include "show.h"

enum { CAP_POINTS = 13 };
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
        rp_projection end = rp_camera_project(pane->camera, pane->area,
                                              rp_add(body->position, rp_v3(0, heights[cap], 0)));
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
        if (rp_combatant_can_be_hit(body))
            draw_capsule(body, rules, pane, ui);
        if (body->attack != RP_NO_ATTACK)
            draw_strike(body, &rules->attacks[body->attack], pane, ui);
    }
}
