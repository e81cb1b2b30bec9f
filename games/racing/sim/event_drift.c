/* Slides score points, in chains that are banked by a clean exit and lost to a hit. */
#include "driver.h"
#include "parts.h"

static const float NARROWEST = 12, WIDEST = 80; /* degrees */
static const float SLOWEST = 7;                 /* m/s */
enum { WHEELS_ON_ROAD = 3 };
static const float POINTS = 0.25f; /* a second, for each degree and m/s */
static const float COMBO_SECONDS = 2, BANKING_SECONDS = 1;
static const float SOFTEST_TOUCH = 1; /* m/s, into anything or along it */

static void loosen_rear(rp_car *car)
{
    car->rear_grip *= 0.86f;
    car->slide_grip = 0.72f;
    car->rear_spin_loss = 0.75f;
    car->limited_slip = 1.2f;
}

static void end_chain(const racing_run *run, racing_news how)
{
    racing_racer *racer = run->racer;
    float chain = floorf(racer->slide.chain);
    if (how == RACING_NEWS_CHAIN_BANKED)
        racer->points = rp_min(racer->points + chain, RACING_MOST_POINTS);
    if (chain > 0)
        racing_tell(run, how, (int)chain);
    racer->slide = (racing_slide){.combo = 1};
}

static void touched(const racing_run *run, const racing_blow *blow, float lost)
{
    (void)lost;
    if (blow->struck != RACING_STRUCK_GROUND && blow->closing + blow->scraping > SOFTEST_TOUCH)
        end_chain(run, RACING_NEWS_CHAIN_LOST);
}

static int wheels_on_road(const racing_run *run)
{
    const rp_vehicle *vehicle = &run->racer->vehicle;
    const racing_course *course = run->world->course;
    int count = 0;
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        rp_vec3 hub = rp_pose_apply(vehicle->pose, rp_wheel_hub(vehicle, &run->entry->car, corner));
        count += vehicle->wheels[corner].is_down &&
                 racing_edge_room(course, racing_follow(course, hub, run->racer->spot)) >= 0;
    }
    return count;
}

/* Only new road counts, so going round in circles scores nothing. */
static bool is_sliding(const racing_run *run, float degrees, float speed)
{
    return degrees >= NARROWEST && degrees <= WIDEST && speed > SLOWEST &&
           run->racer->distance >= run->racer->furthest && wheels_on_road(run) >= WHEELS_ON_ROAD;
}

static void step_car(const racing_run *run)
{
    racing_racer *racer = run->racer;
    racing_slide *slide = &racer->slide;
    if (racer->status != RACING_RUNNING || racer->since_reset == 0) {
        bool is_home = racer->status == RACING_FINISHED;
        end_chain(run, is_home ? RACING_NEWS_CHAIN_BANKED : RACING_NEWS_CHAIN_LOST);
        return;
    }
    float angle = rp_vehicle_drift(&racer->vehicle), degrees = fabsf(angle) / RP_DEGREE;
    float speed = rp_length(racer->vehicle.velocity);
    slide->angle = is_sliding(run, degrees, speed) ? angle : 0;
    if (slide->angle != 0) {
        slide->rest = 0;
        slide->held += RP_TICK;
        slide->combo = (int32_t)rp_clamp(1 + slide->held / COMBO_SECONDS, 1, RACING_MOST_COMBO);
        slide->chain = rp_min(slide->chain + POINTS * degrees * speed * slide->combo * RP_TICK,
                              RACING_MOST_POINTS);
    } else if (slide->held > 0) {
        slide->rest += RP_TICK;
        if (slide->rest >= BANKING_SECONDS)
            end_chain(run, RACING_NEWS_CHAIN_BANKED);
    }
}

static void rank(const racing_racer *racer, rp_standing *standing)
{
    (void)racer;
    standing->merit = standing->score;
}

const racing_rulebook racing_drift = {
    .contest = {.idle_stats = RP_CHOICES("reaction", "trap_speed"),
                .is_scored = true,
                .has_own_clocks = true},
    .interval = 3,
    .severity = 0.35f,
    .wants_rear_drive = true,
    .wants_slides = true,
    .think = racing_think_drift,
    .tune = loosen_rear,
    .touched = touched,
    .step_car = step_car,
    .rank = rank,
};
