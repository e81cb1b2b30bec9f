/* What a fight sounds and feels like. */
#include "show.h"

static const float BELL_SIZE = 0.5f, BELL_GAP = 0.24f, CLAPPER_SIZE = 0.3f, CLAPPER_GAP = 0.19f;
static const float TIMEKEEPER_AHEAD = 3.5f; /* m from the camera, so that the bell always carries */
static const float WHOOSH_LEAD = 0.12f, WHOOSH_SECONDS = 0.24f; /* the first is before the strike */
static const float FALL_SECONDS = 0.5f;                         /* from a blow to the canvas */
static const float HEAVIEST = 24;                               /* damage */

/* The crowd. Rates are per second. */
static const float CALM_RATE = 0.55f, GASP_RATE = 1.3f, LEAST_ROAR = 0.08f, MOST_SUSPENSE = 0.2f;

static const struct blow {
    rp_material material, against;
    float intensity, size; /* of the heaviest such blow */
    rp_rumble taken, dealt;
    rp_crowd crowd;
} BLOWS[] = {
    [RP_BLOW_PARRIED] = {RP_MATERIAL_LEATHER,
                         RP_MATERIAL_GLASS,
                         0.5f,
                         0.75f,
                         {0, 0.7f, 0.1f},
                         {0.5f, 0.2f, 0.25f},
                         {0.2f, 0.5f, 0.4f}},
    [RP_BLOW_BLOCKED] = {RP_MATERIAL_RUBBER,
                         RP_MATERIAL_DIRT,
                         0.45f,
                         0.7f,
                         {0.3f, 0.1f, 0.1f},
                         {0, 0.2f, 0.06f},
                         {0, 0, 0}},
    [RP_BLOW_GUARD_BROKE] = {RP_MATERIAL_LEATHER,
                             RP_MATERIAL_STONE,
                             0.85f,
                             0.9f,
                             {0.8f, 0.8f, 0.35f},
                             {0.2f, 0.5f, 0.12f},
                             {0.3f, 0.8f, 0}},
    [RP_BLOW_HIT] = {RP_MATERIAL_LEATHER,
                     RP_MATERIAL_RUBBER,
                     0.8f,
                     1.15f,
                     {0.8f, 0.5f, 0.22f},
                     {0.15f, 0.45f, 0.1f},
                     {0.22f, 0, 0}},
    [RP_BLOW_KNOCKDOWN] = {RP_MATERIAL_LEATHER,
                           RP_MATERIAL_DIRT,
                           0.95f,
                           1.35f,
                           {1, 0.8f, 0.45f},
                           {0.4f, 0.6f, 0.18f},
                           {0.8f, 0.7f, 0.4f}},
    [RP_BLOW_KILLED] = {RP_MATERIAL_LEATHER,
                        RP_MATERIAL_DIRT,
                        1,
                        1.55f,
                        {1, 1, 0.8f},
                        {0.6f, 0.8f, 0.3f},
                        {1, 0.9f, 0.8f}},
};

static void stir(duel_show *show, rp_crowd by)
{
    show->crowd =
        (rp_crowd){rp_min(show->crowd.roar + by.roar, 1), rp_max(show->crowd.gasp, by.gasp),
                   rp_max(show->crowd.applause, by.applause)};
}

static rp_rumble scaled(rp_rumble rumble, float share)
{
    return (rp_rumble){rumble.low * share, rumble.high * share, rumble.seconds};
}

static void sound_blow(const rp_stage *stage, const rp_event *event, float pace)
{
    const struct blow *blow = &BLOWS[event->detail];
    float weight = rp_mix(0.65f, 1, event->strength);
    rp_sound_impact(stage->audio, &(rp_impact){{.position = event->position},
                                               blow->material,
                                               blow->against,
                                               .intensity = blow->intensity * weight,
                                               .size = blow->size * weight / pace});
    stir(stage->own, blow->crowd);
    if (pace < 1)
        return;
    rp_sound_rumble(stage->audio, event->seat, scaled(blow->dealt, weight));
    rp_sound_rumble(stage->audio, duel_other(event->seat), scaled(blow->taken, weight));
}

/* The timekeeper's bell or clapper. */
static void strike_times(const rp_stage *stage, int times, float gap, rp_impact impact)
{
    const duel_show *show = stage->own;
    impact.at.position = rp_add_scaled(
        show->camera.eye, rp_camera_ground(show->camera, (rp_vec2){0, 1}), TIMEKEEPER_AHEAD);
    for (int i = 0; i < times; i++) {
        impact.delay = (i + (times > 1)) * gap;
        rp_sound_impact(stage->audio, &impact);
    }
}

void duel_sounds_react(const rp_stage *stage, const rp_event *event, float pace)
{
    const rp_impact bell = {.material = RP_MATERIAL_METAL, .intensity = 0.7f, .size = BELL_SIZE};
    const rp_impact clapper = {
        .material = RP_MATERIAL_WOOD, .intensity = 0.6f, .size = CLAPPER_SIZE};
    duel_show *show = stage->own;
    rp_spot at = {.position = event->position};
    switch (event->kind) {
    case DUEL_EVENT_SWING:
        show->corners[event->seat].owes_whoosh = true;
        rp_sound_scrape(stage->audio, at, RP_MATERIAL_LEATHER, 0.05f, 0.1f);
        break;
    case DUEL_EVENT_DODGE:
        rp_sound_whoosh(stage->audio, at, 0.25f, 0.3f);
        rp_sound_scrape(stage->audio, at, RP_MATERIAL_LEATHER, 0.3f, 0.22f);
        rp_sound_rumble(stage->audio, event->seat, (rp_rumble){0, 0.2f, 0.08f});
        break;
    case DUEL_EVENT_BLOW: sound_blow(stage, event, pace); break;
    case DUEL_EVENT_WINDED:
        show->corners[event->seat].owes_gasp = true;
        rp_sound_rumble(stage->audio, event->seat, (rp_rumble){0.25f, 0, 0.15f});
        break;
    case DUEL_EVENT_ROPES: /* a deep twang, and the creak of the turnbuckles */
        rp_sound_impact(stage->audio, &(rp_impact){at, RP_MATERIAL_METAL, RP_MATERIAL_RUBBER,
                                                   0.3f * event->strength, .size = 6});
        rp_sound_scrape(stage->audio, at, RP_MATERIAL_WOOD, 0.5f * event->strength, 0.3f);
        rp_sound_rumble(stage->audio, event->seat, (rp_rumble){0.4f * event->strength, 0, 0.3f});
        break;
    case DUEL_EVENT_INTRO: stir(show, (rp_crowd){0.25f, 0, 0.7f}); break;
    case DUEL_EVENT_BELL:
        strike_times(stage, 1, BELL_GAP, bell);
        stir(show, (rp_crowd){.roar = 0.3f});
        break;
    case DUEL_EVENT_CLAPPER: strike_times(stage, 3, CLAPPER_GAP, clapper); break;
    case DUEL_EVENT_ROUND_END:
        strike_times(stage, 3, BELL_GAP, bell);
        stir(show, (rp_crowd){0.4f, 0, 1});
        break;
    case DUEL_EVENT_MATCH_END: stir(show, (rp_crowd){1, 0, 1}); break;
    default: break;
    }
}

/* As the glove sets off, and not at all if the swing was cut short. */
static void hear_swing(const rp_stage *stage, const rp_combatant *body, duel_corner_show *corner)
{
    bool is_early =
        body->phase == RP_COMBAT_WINDUP && body->length - body->ticks > rp_ticks_in(WHOOSH_LEAD);
    if (!corner->owes_whoosh || is_early)
        return;
    corner->owes_whoosh = false;
    if (body->attack == RP_NO_ATTACK)
        return;
    const rp_attack *attack = &duel_rules_of(stage)->attacks[body->attack];
    rp_sound_whoosh(stage->audio, (rp_spot){.position = rp_strike_centre(body, attack)},
                    0.7f * attack->damage / HEAVIEST, WHOOSH_SECONDS);
}

static void hear_fall(const rp_stage *stage, const duel_moment *moment, duel_corner corner)
{
    duel_show *show = stage->own;
    const duel_boxer *boxer = &moment->state->boxers[corner];
    bool had_fallen = show->corners[corner].has_fallen;
    bool has_fallen =
        boxer->setback.kind == DUEL_WAS_FLOORED && boxer->setback.age >= rp_ticks_in(FALL_SECONDS);
    show->corners[corner].has_fallen = has_fallen;
    if (!has_fallen || had_fallen || moment->is_cut)
        return;
    rp_impact thud = {{.position = boxer->body.position},
                      RP_MATERIAL_WOOD,
                      RP_MATERIAL_DIRT,
                      0.8f,
                      .size = moment->is_rerun ? 3.6f : 2.4f};
    rp_sound_impact(stage->audio, &thud);
    thud.intensity = 0.3f; /* the limbs follow */
    thud.delay = 0.14f;
    rp_sound_impact(stage->audio, &thud);
    if (!moment->is_rerun)
        rp_sound_rumble(stage->audio, corner, (rp_rumble){0.8f, 0.2f, 0.3f});
}

/* It hums louder as either boxer nears the end. */
static void hear_crowd(const rp_stage *stage)
{
    duel_show *show = stage->own;
    const duel_state *state = stage->state;
    float weakest =
        rp_min(state->boxers[DUEL_BLUE].body.health, state->boxers[DUEL_RED].body.health);
    float suspense = MOST_SUSPENSE * rp_smoothstep(duel_rules_of(stage)->health / 2, 0, weakest);
    float calming = rp_ease(CALM_RATE, stage->seconds);
    rp_crowd *crowd = &show->crowd;
    crowd->roar = rp_mix(crowd->roar, LEAST_ROAR + suspense, calming);
    crowd->applause = rp_mix(crowd->applause, state->phase == DUEL_OVER ? 0.3f : 0, calming);
    crowd->gasp = rp_approach(crowd->gasp, 0, GASP_RATE * stage->seconds);
    if (stage->setup->mode != DUEL_TRAINING)
        rp_sound_crowd(stage->audio, *crowd);
}

void duel_sounds_update(const rp_stage *stage, const duel_moment *moment)
{
    duel_show *show = stage->own;
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        const rp_combatant *body = &moment->state->boxers[corner].body;
        duel_corner_show *own = &show->corners[corner];
        hear_swing(stage, body, own);
        hear_fall(stage, moment, corner);
        rp_sound_surround(stage->audio, corner,
                          &(rp_acoustics){.ground = RP_MATERIAL_RUBBER, .effort = own->owes_gasp});
        own->owes_gasp = false;
    }
    if (moment->is_rerun && moment->is_cut)
        rp_sound_whoosh(stage->audio, (rp_spot){.position = show->camera.target}, 0.35f, 1.1f);
    hear_crowd(stage);
}
