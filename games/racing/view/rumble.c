/* What a player feels through a pad. */
#include "show.h"

#include <rumpus/sound.h>

static const float FULL_HIT = 15, FULL_SPEED = 25; /* m/s */
static const float LEAST_SPEED = 2;                /* m/s */
static const float KERB_STRIPE = 1.5f;             /* m */
static const rp_rumble SHIFT = {0.35f, 0.2f, 0.12f}, BURST = {0.7f, 0.9f, 0.4f};
static const rp_rumble KERB = {.low = 0.25f, .high = 0.6f},
                       LOOSE_GROUND = {.low = 0.22f, .high = 0.1f};
static const rp_rumble SCRAPE = {.low = 0.3f, .high = 0.5f}, FLAT = {.low = 0.35f};

void racing_rumble_react(const rp_stage *stage, const rp_event *event)
{
    float force = rp_min(event->strength * RACING_HARDEST_HIT / FULL_HIT, 1);
    if (event->kind == RACING_NEWS_HIT)
        rp_sound_rumble(stage->audio, event->seat,
                        (rp_rumble){rp_mix(0.3f, 1, force), force, rp_mix(0.15f, 0.6f, force)});
    else if (event->kind == RACING_NEWS_BLOWOUT || event->kind == RACING_NEWS_WHEEL_OFF)
        rp_sound_rumble(stage->audio, event->seat, BURST);
}

bool racing_is_on_kerb(const racing_course *course, const racing_racer *racer, const rp_car *car)
{
    racing_sample road = racing_course_at(course, racer->spot.along);
    float from_edge = road.half_width - road.kerb * racer->spot.across;
    return road.kerb != 0 && from_edge < RACING_KERB_WIDTH + car->width / 2 &&
           from_edge > -car->width / 2;
}

static void feel(const rp_stage *stage, int seat, rp_rumble full, float share)
{
    rp_sound_rumble(stage->audio, seat, (rp_rumble){full.low * share, full.high * share, 0});
}

static void feel_road(const rp_stage *stage, int seat)
{
    const racing_world *world = stage->world;
    const racing_racer *racer = racing_racer_of(stage, seat);
    float pace = rp_smoothstep(LEAST_SPEED, FULL_SPEED, rp_length(racer->vehicle.velocity));
    float looseness = 0;
    bool is_down = false, has_flat = false;
    for (int i = 0; i < RP_CORNER_COUNT; i++) {
        const rp_wheel *wheel = &racer->vehicle.wheels[i];
        looseness += wheel->is_down * rp_ground_table[wheel->ground].looseness / RP_CORNER_COUNT;
        is_down |= wheel->is_down;
        has_flat |= wheel->is_down && wheel->tyre.condition != RP_TYRE_INFLATED;
    }
    bool is_on_ridge = fmodf(racer->spot.along, 2 * KERB_STRIPE) < KERB_STRIPE;
    if (is_down && racing_is_on_kerb(world->course, racer, &world->entries[seat].car))
        feel(stage, seat, KERB, pace * (is_on_ridge ? 1 : 0.5f));
    feel(stage, seat, LOOSE_GROUND, pace * looseness);
    feel(stage, seat, FLAT, pace * has_flat);
    feel(stage, seat, SCRAPE, rp_smoothstep(LEAST_SPEED, FULL_SPEED, racer->harm.scraping));
}

void racing_rumble_update(const rp_stage *stage)
{
    racing_show *show = stage->own;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        const racing_racer *racer = racing_racer_of(stage, seat);
        if (!stage->controls[seat] || racer->status != RACING_RUNNING || stage->seconds == 0)
            continue;
        int *gear = &show->logs[seat].gear;
        if (*gear != 0 && *gear != racer->vehicle.gear)
            rp_sound_rumble(stage->audio, seat, SHIFT);
        *gear = racer->vehicle.gear;
        feel_road(stage, seat);
    }
}
