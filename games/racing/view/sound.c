/* Crashes, signals, and the place itself. */
#include "show.h"

static const float FULL_CRASH = 22, GLASS_BREAKS = 13;    /* m/s of closing speed */
static const float SAME_CRASH = 3;                        /* m: both cars tell of one collision */
static const float CROWD_CALMS = 0.35f, GASP_ENDS = 0.8f; /* per second */
static const float SEMITONE = 1.0595f;
enum { AMBERS = 3, OWN_COUNTDOWN = 3 };
/* Like sounds that come at once are played once, or they would add up to a bang. */
enum { SHIFT_PAIR = 1, BOUNCE_PAIRS, CRASH_PAIRS = 1 << 30 };

static const rp_tune BEEP = {{660}, 0.09f, true}, GO = {{1320}, 0.2f, true};
static const rp_tune LAP = {{784, 1047}, 0.09f, false},
                     BEST_LAP = {{988, 1319, 1568, 1976}, 0.08f, false};
static const rp_tune FINISH = {{523, 659, 784, 1047, 1319}, 0.12f, true};
static const rp_tune RED_LIGHT = {{196, 196, 196}, 0.16f, true},
                     OUT = {{392, 311, 262}, 0.16f, true};
static const rp_tune PENALTY = {{247, 247}, 0.1f, true}, MENDED = {{587, 880}, 0.08f, false};
static const rp_tune BANKED = {{1175, 1568, 2349}, 0.06f, false},
                     LOST = {{466, 330, 233}, 0.08f, true};
static const rp_tune COMBO = {{698, 1047}, 0.05f, false},
                     PERFECT_SHIFT = {{1760, 2637}, 0.05f, false};
static const rp_tune TAKEDOWN = {{294, 440, 587}, 0.07f, true};

static const rp_material STRUCK[] = {[RACING_STRUCK_CAR] = RP_MATERIAL_METAL,
                                     [RACING_STRUCK_WALL] = RP_MATERIAL_STONE,
                                     [RACING_STRUCK_GROUND] = RP_MATERIAL_DIRT,
                                     [RACING_STRUCK_OBSTACLE] = RP_MATERIAL_WOOD};

static const rp_bed BEDS[RACING_EVENT_COUNT] = {
    [RACING_OVAL] = {.crowd = 0.8f},
    [RACING_DRIFT] = {.wind = 0.25f, .crowd = 0.2f, .water = 0.9f},
    [RACING_DRAG] = {.wind = 0.45f, .crowd = 0.45f},
    [RACING_DERBY] = {.crowd = 0.65f},
    [RACING_RALLY] = {.wind = 0.45f, .birds = 0.8f},
};

static void stir(const rp_stage *stage, rp_crowd by)
{
    racing_show *show = stage->own;
    rp_crowd *crowd = &show->sound.crowd;
    *crowd = (rp_crowd){rp_max(crowd->roar, by.roar), rp_max(crowd->gasp, by.gasp),
                        rp_max(crowd->applause, by.applause)};
}

static void crash(const rp_stage *stage, const rp_event *event)
{
    if (event->detail < 0 || event->detail >= RP_COUNT(STRUCK))
        return;
    rp_spot at = {.position = event->position};
    float closing = event->strength * RACING_HARDEST_HIT, force = rp_min(closing / FULL_CRASH, 1);
    uint32_t column = (uint32_t)lroundf(at.position.x / SAME_CRASH),
             row = (uint32_t)lroundf(at.position.z / SAME_CRASH);
    rp_sound_crash(stage->audio, &(rp_impact){at, STRUCK[event->detail], .intensity = force,
                                              .pair = (column << 16 ^ row) | CRASH_PAIRS});
    if (closing < GLASS_BREAKS || event->detail == RACING_STRUCK_GROUND)
        return;
    const racing_world *world = stage->world;
    if (world->damage != RACING_DAMAGE_OFF)
        rp_sound_shatter(stage->audio, at, force);
    stir(stage, (rp_crowd){.gasp = force});
}

/* Its studs shear, and it bounces away. */
static void lose_wheel(const rp_stage *stage, rp_spot at)
{
    static const float BOUNCES[] = {0.35f, 0.62f, 0.82f}; /* seconds */
    rp_sound_crash(stage->audio,
                   &(rp_impact){at, RP_MATERIAL_METAL, .intensity = 0.4f, .size = 0.6f});
    for (int i = 0; i < RP_COUNT(BOUNCES); i++)
        rp_sound_impact(stage->audio,
                        &(rp_impact){at, RP_MATERIAL_RUBBER, .intensity = 0.1f / (i + 1),
                                     .pair = BOUNCE_PAIRS + i, .delay = BOUNCES[i]});
}

static const rp_tune *tune_for(const rp_stage *stage, const rp_event *event)
{
    const racing_racer *racer = racing_racer_of(stage, event->seat);
    switch ((racing_news)event->kind) {
    case RACING_NEWS_GO: return racer->timing.release > 0 ? &GO : NULL;
    case RACING_NEWS_LAP: return racing_is_done(racer) ? NULL : event->detail ? &BEST_LAP : &LAP;
    case RACING_NEWS_FINISH: return &FINISH;
    case RACING_NEWS_OUT: return event->detail == RACING_RED_LIGHT ? &RED_LIGHT : &OUT;
    case RACING_NEWS_CUT: return &PENALTY;
    case RACING_NEWS_MENDED: return &MENDED;
    case RACING_NEWS_SHIFT: return event->detail == RACING_SHIFT_PERFECT ? &PERFECT_SHIFT : NULL;
    case RACING_NEWS_CHAIN_BANKED: return &BANKED;
    case RACING_NEWS_CHAIN_LOST: return &LOST;
    case RACING_NEWS_TAKEDOWN: return &TAKEDOWN;
    default: return NULL;
    }
}

void racing_sound_react(const rp_stage *stage, const rp_event *event)
{
    rp_spot at = {.position = event->position};
    const rp_tune *tune = tune_for(stage, event);
    if (tune)
        rp_sound_tune(stage->audio, event->seat, *tune);
    switch ((racing_news)event->kind) {
    case RACING_NEWS_HIT: crash(stage, event); break;
    case RACING_NEWS_PUNCTURE: rp_sound_burst(stage->audio, at, 0.3f); break;
    case RACING_NEWS_BLOWOUT: rp_sound_burst(stage->audio, at, 1); break;
    case RACING_NEWS_WHEEL_OFF: lose_wheel(stage, at); break;
    case RACING_NEWS_RESET: rp_sound_whoosh(stage->audio, at, 0.5f, 0.4f); break;
    case RACING_NEWS_GO: stir(stage, (rp_crowd){.roar = 0.7f}); break;
    case RACING_NEWS_TAKEDOWN: stir(stage, (rp_crowd){.roar = 1}); break;
    case RACING_NEWS_CHAIN_BANKED: stir(stage, (rp_crowd){.applause = 0.6f}); break;
    case RACING_NEWS_FINISH: stir(stage, (rp_crowd){.roar = 0.8f, .applause = 1}); break;
    default: break;
    }
}

/* Whether the clock has just passed one of the beats that lead up to a start. */
static bool is_beat(float before, float now, float start, int beats, float apart)
{
    float beat = floorf((now - start) / apart);
    return beat > floorf((before - start) / apart) && beat >= -beats && beat < 0;
}

static void hear_changes(const rp_stage *stage, int seat, const rp_drone *drone)
{
    racing_show *show = stage->own;
    const racing_racer *racer = racing_racer_of(stage, seat);
    struct racing_heard_car *heard = &show->sound.cars[seat];
    const racing_world *world = stage->world;
    bool has_shifted = heard->gear != 0 && heard->gear != racer->vehicle.gear;
    float shifting = has_shifted ? world->entries[seat].car.shift_time
                                 : rp_approach(heard->shifting, 0, stage->seconds);
    if (has_shifted && drone->is_kept)
        rp_sound_impact(stage->audio,
                        &(rp_impact){drone->at, RP_MATERIAL_RUBBER, RP_MATERIAL_PLASTIC,
                                     .intensity = 0.05f, .pair = SHIFT_PAIR});
    if (racer->slide.combo > rp_max_int(heard->combo, 1)) {
        rp_tune higher = COMBO;
        for (int i = 0; i < RP_COUNT(higher.hz); i++)
            higher.hz[i] *= rp_pow(SEMITONE, 2.0f * racer->slide.combo);
        rp_sound_tune(stage->audio, seat, higher);
    }
    *heard = (struct racing_heard_car){racer->vehicle.gear, racer->slide.combo, shifting};
    if (stage->clock > 0 &&
        is_beat(show->sound.clock, stage->clock, racer->timing.release, OWN_COUNTDOWN, 1))
        rp_sound_tune(stage->audio, seat, BEEP);
}

static void hear_place(const rp_stage *stage)
{
    racing_show *show = stage->own;
    const racing_world *world = stage->world;
    rp_crowd *crowd = &show->sound.crowd;
    float calm = CROWD_CALMS * stage->seconds, size = BEDS[world->event].crowd;
    *crowd = (rp_crowd){rp_approach(crowd->roar, 0, calm),
                        rp_approach(crowd->gasp, 0, GASP_ENDS * stage->seconds),
                        rp_approach(crowd->applause, 0, calm)};
    rp_sound_bed(stage->audio, BEDS[world->event]);
    rp_sound_crowd(stage->audio,
                   (rp_crowd){size * crowd->roar, size * crowd->gasp, size * crowd->applause});
}

void racing_sound_update(const rp_stage *stage)
{
    racing_show *show = stage->own;
    const racing_world *world = stage->world;
    if (!stage->audio)
        return;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        rp_drone drone = racing_car_drone(stage, seat);
        rp_sound_drone(stage->audio, &drone);
        hear_changes(stage, seat, &drone);
    }
    if (world->event == RACING_DRAG &&
        is_beat(show->sound.clock, stage->clock, 0, AMBERS, RACING_AMBER_SECONDS / AMBERS))
        rp_sound_tune(stage->audio, RP_NO_SEAT, BEEP);
    show->sound.clock = stage->clock;
    hear_place(stage);
}
