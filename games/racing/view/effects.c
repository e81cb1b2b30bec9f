#include "effects_parts.h"

#include <stdlib.h>
#include <string.h>

static const float SEEK = 0.5f; /* s by which the clock must jump */
static const float LEAP = 3;    /* m: a correction online that is longer breaks a car's marks */
static const float LONGEST_FRAME = 0.25f; /* s: after a stall, no more is made up for */

racing_effects *racing_effects_open(const rp_stage *stage, const racing_garage *garage)
{
    racing_effects *effects = rp_alloc(1, sizeof *effects);
    effects->garage = garage;
    effects->smoke = rp_smoke_create(stage->scene);
    effects->flecks = rp_puffs_create(stage->scene);
    effects->skids = rp_skids_create(stage->scene, RACING_MOST_SKIDS);
    effects->tracks = rp_skids_create(stage->scene, RACING_MOST_TRACKS);
    effects->clock = stage->clock;
    racing_wreckage_open(&effects->wreckage, stage->scene);
    return effects;
}

void racing_effects_close(racing_effects *effects)
{
    if (!effects)
        return;
    rp_smoke_destroy(effects->smoke);
    rp_puffs_destroy(effects->flecks);
    rp_skids_destroy(effects->skids);
    rp_skids_destroy(effects->tracks);
    free(effects);
}

void racing_effects_react(racing_effects *effects, const rp_event *event)
{
    if (effects->news_count < RACING_MOST_NEWS)
        effects->news[effects->news_count++] = *event;
}

static int pay(const racing_emitter *from, float *owed, float rate)
{
    *owed += rate * rp_min(from->stage->seconds, LONGEST_FRAME);
    int count = (int)*owed;
    *owed -= count;
    return count;
}

void racing_emit_billows(const racing_emitter *from, float *owed, float rate, rp_billow billow)
{
    rp_vec3 now = billow.position;
    for (int i = pay(from, owed, rate) - 1; i >= 0; i--) {
        billow.age = (*owed + i) / rate;
        billow.position = rp_add_scaled(now, from->racer->vehicle.velocity, -billow.age);
        rp_smoke_add(from->effects->smoke, &billow);
    }
}

/* They start where the car was, since they are moved on by this frame's time before they show. */
void racing_emit_flecks(const racing_emitter *from, float *owed, float rate, rp_puff puff)
{
    rp_vec3 velocity = from->racer->vehicle.velocity;
    puff.count = pay(from, owed, rate);
    puff.position = rp_add_scaled(puff.position, velocity, -from->stage->seconds);
    puff.trail = rp_scale(rp_sub(velocity, puff.velocity), from->stage->seconds);
    rp_puffs_add(from->effects->flecks, &puff);
}

static racing_emitter emitter_of(racing_effects *effects, const rp_stage *stage, int seat)
{
    const racing_world *world = stage->world;
    const racing_state *state = stage->state;
    return (racing_emitter){effects,
                            stage,
                            world->course,
                            &state->racers[seat],
                            &world->entries[seat].car,
                            racing_garage_landmarks(effects->garage, seat),
                            &effects->trails[seat]};
}

static void show_news(racing_effects *effects, const rp_stage *stage, const rp_event *event)
{
    racing_emitter from = emitter_of(effects, stage, event->seat);
    bool names_corner = event->detail >= 0 && event->detail < RP_CORNER_COUNT;
    if (event->kind == RACING_NEWS_HIT)
        racing_show_hit(&from, event);
    else if (event->kind == RACING_NEWS_MENDED)
        racing_show_mended(&from);
    else if (event->kind == RACING_NEWS_BLOWOUT && names_corner)
        racing_burst_tyre(&from, event->detail);
    else if (event->kind == RACING_NEWS_WHEEL_OFF && names_corner)
        racing_wreckage_tear_off(&effects->wreckage, stage, event->seat,
                                 from.trail->is_known ? &from.trail->before : &from.racer->vehicle,
                                 event->detail);
}

/* Returns the seconds to play. They are the clock's, since a paused replay gives frames a length
 * while its cameras settle. After a seek, only marks from before the new time still belong. */
static float follow_clock(racing_effects *effects, const rp_stage *stage)
{
    float passed = stage->clock - effects->clock;
    effects->clock = stage->clock;
    if (passed > -SEEK && passed < stage->seconds + SEEK)
        return stage->standings->over ? stage->seconds : rp_max(passed, 0);
    rp_smoke_clear(effects->smoke);
    rp_puffs_clear(effects->flecks);
    rp_skids_rewind(effects->skids, stage->clock);
    rp_skids_rewind(effects->tracks, stage->clock);
    racing_wreckage_clear(&effects->wreckage);
    memset(effects->trails, 0, sizeof effects->trails);
    effects->news_count = 0;
    return 0;
}

static void emit_from_car(const racing_emitter *from)
{
    racing_trail *trail = from->trail;
    const rp_vehicle *vehicle = &from->racer->vehicle;
    float speed = rp_max(rp_length(vehicle->velocity), rp_length(trail->before.velocity));
    bool has_leapt = rp_distance(vehicle->pose.position, trail->before.pose.position) >
                     speed * from->stage->seconds + LEAP;
    if (!trail->is_known || has_leapt || trail->placings != from->racer->placings)
        *trail = (racing_trail){true, from->racer->vehicle, .placings = from->racer->placings,
                                .has_plume = trail->has_plume};
    racing_emit_from_tyres(from);
    racing_emit_from_body(from);
    trail->before = from->racer->vehicle;
}

static void advance(racing_effects *effects, const rp_stage *stage)
{
    rp_smoke_age(effects->smoke, stage->seconds);
    racing_wreckage_advance(&effects->wreckage, stage);
    for (int i = 0; i < effects->news_count; i++)
        show_news(effects, stage, &effects->news[i]);
    effects->news_count = 0;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        racing_emitter from = emitter_of(effects, stage, seat);
        emit_from_car(&from);
    }
}

racing_effect_counts racing_effects_draw(racing_effects *effects, const rp_stage *stage)
{
    rp_stage timed = *stage;
    timed.seconds = follow_clock(effects, stage);
    advance(effects, &timed);
    racing_effect_counts counts;
    counts.billows = rp_smoke_draw(effects->smoke);
    counts.flecks = rp_puffs_draw(effects->flecks, timed.seconds);
    counts.tracks = rp_skids_draw(effects->tracks);
    counts.skids = rp_skids_draw(effects->skids);
    counts.panels = racing_wreckage_draw_panels(&effects->wreckage, stage->scene);
    counts.wheels = racing_wreckage_draw_wheels(&effects->wreckage, stage, effects->garage);
    return counts;
}
