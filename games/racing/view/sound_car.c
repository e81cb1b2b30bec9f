/* A car's engine, tyres and wind. */
#include "show.h"

static const float FULL_SPEED = 60, WINDY_FROM = 10;    /* m/s */
static const float SQUEALS_FROM = 2.5f, FULL_SLIDE = 9; /* m/s of the tread over the ground */
static const float FULL_GRAVEL = 25, FULL_GRIND = 18, FULL_FLAP = 12; /* m/s */
static const float KERB_RIDGE = 0.75f;                                /* m */
static const float ROUGH_BELOW = 65;                                  /* health */
static const float GUN_BURSTS = 1.6f, GUN_BLOWS = 34;                 /* a second */
static const float GUN_RUNS = 0.6f;                                   /* the share of each burst */
static const float FILMED_LATELY = 0.5f;                              /* seconds */

/* How bright each ground is under a tyre, 0 to 1. */
static const float CRUNCH[RP_GROUND_COUNT] = {[RP_GROUND_GRAVEL] = 1,
                                              [RP_GROUND_DIRT] = 0.5f,
                                              [RP_GROUND_SNOW] = 0.35f,
                                              [RP_GROUND_GRASS] = 0.2f,
                                              [RP_GROUND_ICE] = 0.8f};

static void keep_louder(rp_timbre *timbre, rp_timbre other)
{
    if (other.level > timbre->level)
        *timbre = other;
}

static void hear_wheel(rp_timbre *timbres, const rp_wheel *wheel, float speed)
{
    rp_tyre_condition condition = wheel->tyre.condition;
    float turns = fabsf(wheel->spin) / (2 * RP_PI), pace = rp_min(speed / FULL_SPEED, 1);
    float slide = rp_smoothstep(SQUEALS_FROM, FULL_SLIDE, wheel->sliding);
    bool is_paved = wheel->ground == RP_GROUND_TARMAC || wheel->ground == RP_GROUND_CONCRETE;
    keep_louder(&timbres[RP_TIMBRE_ROLL], (rp_timbre){.level = pace, .pitch = pace});
    if (!is_paved) {
        float churn = sqrtf(rp_min((speed + 2 * wheel->sliding) / FULL_GRAVEL, 1));
        timbres[RP_TIMBRE_GRAVEL].level += churn * rp_mix(0.6f, 1, slide) / RP_CORNER_COUNT;
        timbres[RP_TIMBRE_GRAVEL].pitch = CRUNCH[wheel->ground] * churn;
    }
    if (condition >= RP_TYRE_BARE_RIM)
        keep_louder(
            &timbres[RP_TIMBRE_GRIND],
            (rp_timbre){rp_min(speed / FULL_GRIND, 1) * (is_paved ? 0.8f : 0.3f), pace, turns});
    else if (is_paved)
        keep_louder(&timbres[RP_TIMBRE_SQUEAL],
                    (rp_timbre){.level = slide, .pitch = wheel->sliding / (3 * FULL_SLIDE)});
    if (condition == RP_TYRE_FLAT)
        keep_louder(&timbres[RP_TIMBRE_FLAP],
                    (rp_timbre){rp_min(speed / FULL_FLAP, 1), pace, turns});
}

static void hear_road(rp_timbre *timbres, const racing_world *world, const racing_racer *racer,
                      const rp_car *car)
{
    float speed = rp_length(racer->vehicle.velocity), pace = speed / FULL_SPEED;
    bool is_down = false;
    for (const rp_wheel *wheel = racer->vehicle.wheels;
         wheel < racer->vehicle.wheels + RP_CORNER_COUNT; wheel++) {
        is_down |= wheel->is_down;
        if (wheel->is_down)
            hear_wheel(timbres, wheel, speed);
    }
    if (is_down && racing_is_on_kerb(world->course, racer, car))
        timbres[RP_TIMBRE_RIDGES] = (rp_timbre){speed / FULL_GRAVEL, pace, speed / KERB_RIDGE};
    float scraping = racer->harm.scraping;
    keep_louder(&timbres[RP_TIMBRE_GRIND],
                (rp_timbre){sqrtf(scraping / FULL_GRIND), 0.5f * scraping / FULL_SPEED, scraping});
}

static void board(rp_drone *drone, const rp_stage *stage, const racing_rig *rig, int seat)
{
    if (!rig->is_placed || fabsf(rig->clock - stage->clock) > FILMED_LATELY)
        return;
    bool is_inside = rig->camera == RACING_CAMERA_COCKPIT || rig->camera == RACING_CAMERA_FIRST;
    drone->is_shut_in |= is_inside && (rig->seat == seat || stage->pane_count == 1);
    drone->is_kept |= rig->seat == seat;
    drone->is_ridden |= rig->seat == seat && rig->camera < RACING_CAMERA_TV;
}

rp_drone racing_car_drone(const rp_stage *stage, int seat)
{
    const racing_show *show = stage->own;
    const racing_world *world = stage->world;
    const racing_racer *racer = racing_racer_of(stage, seat);
    const rp_vehicle *vehicle = &racer->vehicle;
    const rp_car *car = &world->entries[seat].car;
    bool is_totalled = racer->status == RACING_TOTALLED;
    rp_drone drone = {
        .name = (uint32_t)seat,
        .at.position = vehicle->pose.position,
        .velocity = vehicle->velocity,
        .is_kept = stage->controls[seat] != NULL,
        .engine = {car->cylinders, is_totalled ? 0 : vehicle->rpm, car->max_rpm,
                   .load = show->sound.cars[seat].shifting > 0 ? 0 : vehicle->throttle,
                   .damage = 1 - racer->harm.health / ROUGH_BELOW},
    };
    if (rp_stage_is_lined_up(stage))
        return drone;
    board(&drone, stage, &show->overview.rig, seat);
    for (int viewer = 0; viewer < stage->setup->seat_count; viewer++)
        board(&drone, stage, &show->directors[viewer].rig, seat);

    rp_timbre *timbres = drone.timbres;
    hear_road(timbres, world, racer, car);
    float wind = rp_smoothstep(WINDY_FROM, FULL_SPEED, rp_length(vehicle->velocity));
    timbres[RP_TIMBRE_WIND] = (rp_timbre){.level = drone.is_ridden * wind, .pitch = wind};
    timbres[RP_TIMBRE_ROLL].level *= drone.is_ridden; /* from outside, the engine hides it */
    timbres[RP_TIMBRE_FIRE] = (rp_timbre){.level = is_totalled, .pitch = 0.5f};
    float burst = fmodf(show->age * GUN_BURSTS, 1);
    if (racer->is_being_mended && burst < GUN_RUNS)
        timbres[RP_TIMBRE_RATTLE] = (rp_timbre){1, burst / GUN_RUNS, GUN_BLOWS};
    return drone;
}
