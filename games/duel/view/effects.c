/* What a blow looks like: each outcome has a flash of its own shape and colour, and a spray. */
#include "show.h"

static const float FLASH_SECONDS = 0.3f, FLASH_SHOWN = 0.55f; /* the shake outlasts the flash */
static const float LEAST_FLASH = 0.16f, MOST_FLASH = 0.42f;   /* m */
static const uint32_t SWEAT = 0xd6ecff, CONFETTI[] = {0xffd23f, 0xf4f1e8};

static const struct look {
    rp_ink ink;
    float weight; /* of the heaviest such blow */
    int sparks, drops;
} LOOKS[] = {
    [RP_BLOW_PARRIED] = {DUEL_INK_PARRY, 0.5f, 16, 0},
    [RP_BLOW_BLOCKED] = {0xdfe8f7ffu, 0.25f, 0, 4},
    [RP_BLOW_GUARD_BROKE] = {0xff8a2effu, 0.8f, 24, 0},
    [RP_BLOW_HIT] = {0xffe27affu, 0.6f, 7, 10},
    [RP_BLOW_KNOCKDOWN] = {RP_INK_GOLD, 0.85f, 14, 22},
    [RP_BLOW_KILLED] = {RP_INK_GOLD, 1, 22, 32},
};

static void note_blow(duel_show *show, const rp_event *event)
{
    float weight = LOOKS[event->detail].weight * rp_mix(0.6f, 1, event->strength);
    show->corners[duel_other(event->seat)].flash =
        (duel_flash){event->detail, .weight = weight, .left = 1, .is_new = true};
}

/* It waits until the boxers are drawn, to be where the blow is seen to land. */
static void burst(const rp_stage *stage, const duel_state *state, duel_corner struck)
{
    duel_show *show = stage->own;
    duel_flash *flash = &show->corners[struck].flash;
    const struct look *look = &LOOKS[flash->outcome];
    rp_vec3 way = rp_heading(state->boxers[duel_other(struck)].body.yaw);
    rp_vec3 at = duel_boxers_contact(show->boxers, state, struck);
    flash->position = at;
    flash->is_new = false;
    rp_puffs_add(show->puffs,
                 &(rp_puff){at, rp_add_scaled(rp_v3(0, 1.4f, 0), way, 2), look->drops,
                            .speed = 1.3f, .size = 0.014f, .seconds = 0.7f, .color = SWEAT});
    if (!stage->reduced_motion)
        rp_puffs_add(show->puffs,
                     &(rp_puff){at, way, look->sparks, .speed = 3.5f, .size = 0.008f,
                                .seconds = 0.32f, .color = look->ink >> 8, .sparks = true});
}

static void throw_confetti(const rp_stage *stage, duel_corner winner)
{
    duel_show *show = stage->own;
    const duel_state *state = stage->state;
    const uint32_t colors[] = {duel_corner_ink(winner) >> 8, CONFETTI[0], CONFETTI[1]};
    for (int i = 0; i < RP_COUNT(colors); i++)
        rp_puffs_add(show->puffs,
                     &(rp_puff){rp_raised(state->boxers[winner].body.position, 4.2f), .count = 80,
                                .speed = 6, .size = 0.035f, .seconds = 6, .color = colors[i]});
}

void duel_effects_react(const rp_stage *stage, const rp_event *event)
{
    duel_show *show = stage->own;
    const duel_state *state = stage->state;
    if (event->kind == DUEL_EVENT_BLOW)
        note_blow(show, event);
    if (event->kind == DUEL_EVENT_ROPES)
        duel_scenery_strike_ropes(show->scenery, event->position, event->strength);
    if (event->kind == DUEL_EVENT_MATCH_END && state->is_decided &&
        state->match.winner != RP_NO_SEAT && !stage->reduced_motion)
        throw_confetti(stage, state->match.winner);
}

void duel_effects_update(const rp_stage *stage, const duel_moment *moment)
{
    duel_show *show = stage->own;
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        duel_flash *flash = &show->corners[corner].flash;
        if (flash->is_new)
            burst(stage, moment->state, corner);
        flash->left = rp_max(flash->left - moment->seconds / FLASH_SECONDS, 0);
    }
    rp_puffs_draw(show->puffs, moment->seconds);
}

static rp_vec2 round_about(rp_vec2 centre, float angle, float radius)
{
    return (rp_vec2){centre.x + radius * rp_cos(angle), centre.y + radius * rp_sin(angle)};
}

/* Spikes from `inner` to `outer`, every other one shorter. */
static void draw_spikes(rp_ui *ui, rp_vec2 at, int count, float turn, rp_vec2 radii, rp_ink ink)
{
    for (int i = 0; i < count; i++) {
        float angle = turn + 2 * RP_PI * i / count;
        float tip = i % 2 ? rp_mix(radii.x, radii.y, 0.65f) : radii.y;
        float waist = rp_mix(radii.x, tip, 0.25f), half = 0.07f * (tip - radii.x) / waist;
        rp_ui_polygon(
            ui,
            (const rp_vec2[]){round_about(at, angle, radii.x), round_about(at, angle - half, waist),
                              round_about(at, angle, tip), round_about(at, angle + half, waist)},
            4, ink);
    }
}

/* A hexagon, whole or flying apart. */
static void draw_shield(rp_ui *ui, rp_vec2 at, float radius, float broken, rp_ink ink)
{
    const float step = RP_PI / 3;
    for (int i = 0; i < 6; i++) {
        float angle = (i + 0.5f) * step;
        rp_ui_line(ui, round_about(at, angle + broken * step / 4, radius * (1 - 0.2f * broken)),
                   round_about(at, angle + step - broken * step / 4, radius), 0.13f * radius, ink);
    }
}

void duel_draw_flash(rp_ui *ui, const duel_flash *flash, rp_vec2 at, float radius)
{
    float age = rp_min((1 - flash->left) / FLASH_SHOWN, 1), turn = 40 * flash->position.x;
    rp_ink ink = rp_ink_faded(LOOKS[flash->outcome].ink, rp_smoothstep(1, 0.5f, age));
    float grown = radius * rp_mix(0.7f, 1.25f, sqrtf(age));
    switch (flash->outcome) {
    case RP_BLOW_BLOCKED: draw_shield(ui, at, 0.8f * grown, 0, ink); break;
    case RP_BLOW_GUARD_BROKE: draw_shield(ui, at, grown, 1, ink); break;
    case RP_BLOW_PARRIED:
        rp_ui_ring(ui, at, 0.7f * grown, 0.07f * radius, 1, ink);
        draw_spikes(ui, at, 4, 0, (rp_vec2){0, 1.6f * grown}, ink);
        break;
    default: /* hollow, so that the glove shows in it */
        draw_spikes(ui, at, 10, turn, (rp_vec2){grown * rp_mix(0.4f, 0.8f, age), grown}, ink);
        rp_ui_disc(ui, at, 0.08f * radius * (1 - age), RP_INK_TEXT);
    }
}

void duel_draw_flashes(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const duel_show *show = stage->own;
    for (duel_corner corner = 0; corner < DUEL_CORNERS && !stage->reduced_motion; corner++) {
        const duel_flash *flash = &show->corners[corner].flash;
        rp_projection point = rp_camera_project(pane->camera, pane->area, flash->position);
        if (flash->left > 1 - FLASH_SHOWN && point.visible)
            duel_draw_flash(ui, flash, point.at,
                            point.per_metre * rp_mix(LEAST_FLASH, MOST_FLASH, flash->weight));
    }
}
