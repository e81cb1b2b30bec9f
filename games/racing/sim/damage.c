/* What collisions do to cars. A hit is measured by how fast the two surfaces met. */
#include "parts.h"

/* Closing speeds, in m/s. */
static const float SOFTEST_HIT = 2.5f, SOFTEST_LANDING = 6, SOFTEST_SECOND_HIT = 9;
static const float HURTS_FROM = 3, BENDS_FROM = 6;
static const float SECOND_HIT_SECONDS = 0.2f, LONG_AGO = 60;

static const float HURT = 0.85f, HURT_POWER = 1.35f, CARS_GIVE = 0.8f;
static const float SCRAPES_FROM = 4, SCRAPE_SPEED = 20; /* m/s */
static const float WRECKED_POWER = 0.5f;                /* of its torque, just before the end */

static const float DENT = 0.016f, SHALLOWEST_DENT = 0.01f, DEEPEST_DENT = 0.22f; /* m */
static const float WHEEL_REACH = 0.9f;                                           /* m from a hub */
static const float ROUNDING = 0.3f; /* m by which a real corner falls short of the box's */
static const float BEND = 0.025f;
/* A hit's force, which is its closing speed times the root of the severity. */
static const float PUNCTURES_FROM = 8, PUNCTURE_SPAN = 30, BLOWS_FROM = 20, TEARS_FROM = 12;
static const float BLOWOUT_CHANCE = 0.35f;
static const float SLOWEST_LEAK = 0.08f, FASTEST_LEAK = 0.58f; /* of its air, a second */
static const float FRESH_TREAD = 70, FRESH_CARCASS = 55;       /* degrees Celsius */

static const struct level {
    float severity;
    float scrape;    /* health a second, at SCRAPE_SPEED */
    float punctures; /* multiplies their chance */
    float tear_chance;
} LEVELS[] = {
    [RACING_DAMAGE_OFF] = {0},
    [RACING_DAMAGE_NORMAL] = {1, 1.2f, 1, 0.3f},
    [RACING_DAMAGE_BRUTAL] = {2.2f, 3, 1.6f, 0.48f},
};

static float event_severity(const racing_world *world)
{
    return world->rules->severity > 0 ? world->rules->severity : 1;
}

void racing_make_new(racing_racer *racer)
{
    racer->harm = (racing_harm){.health = RACING_FULL_HEALTH, .since_hit = racer->harm.since_hit};
    racer->vehicle.power = 1;
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++)
        racer->vehicle.wheels[corner].tyre = rp_tyre_make(FRESH_TREAD, FRESH_CARCASS);
}

static void hurt_wheel(const racing_run *run, rp_corner corner, float closing, float severity)
{
    const struct level *level = &LEVELS[run->world->damage];
    rp_tyre *tyre = &run->racer->vehicle.wheels[corner].tyre;
    rp_random *random = &run->state->random;
    float force = closing * sqrtf(severity);
    if (tyre->condition == RP_TYRE_WHEEL_OFF)
        return;
    if (tyre->bend >= 1 && force > TEARS_FROM && rp_random_chance(random, level->tear_chance)) {
        tyre->condition = RP_TYRE_WHEEL_OFF;
        racing_tell(run, RACING_NEWS_WHEEL_OFF, (int)corner);
        return;
    }
    tyre->bend = rp_min(tyre->bend + BEND * severity * (closing - BENDS_FROM), 1);
    if (tyre->condition != RP_TYRE_INFLATED || tyre->leak > 0 ||
        !rp_random_chance(random, level->punctures * (force - PUNCTURES_FROM) / PUNCTURE_SPAN))
        return;
    bool blows = force > BLOWS_FROM && rp_random_chance(random, BLOWOUT_CHANCE);
    tyre->leak = rp_random_range(random, SLOWEST_LEAK, FASTEST_LEAK);
    tyre->air = blows ? 0 : tyre->air;
    racing_tell(run, blows ? RACING_NEWS_BLOWOUT : RACING_NEWS_PUNCTURE, (int)corner);
}

static bool is_hit(const racing_harm *harm, const racing_blow *blow)
{
    if (harm->since_hit < SECOND_HIT_SECONDS)
        return blow->closing >= SOFTEST_SECOND_HIT;
    return blow->closing >= (blow->struck == RACING_STRUCK_GROUND ? SOFTEST_LANDING : SOFTEST_HIT);
}

/* Dents the body and harms the wheels. Returns the health that it would take. */
static float strike(const racing_run *run, const racing_blow *blow)
{
    const rp_car *car = &run->entry->car;
    float severity = LEVELS[run->world->damage].severity * event_severity(run->world);
    racing_dent(
        &run->racer->harm, car, blow,
        rp_clamp(DENT * severity * (blow->closing - SOFTEST_HIT), SHALLOWEST_DENT, DEEPEST_DENT));
    float end = car->length / 2 - ROUNDING;
    rp_vec3 at = {blow->at.x, 0, rp_clamp(blow->at.z, -end, end)};
    for (rp_corner corner = 0; blow->closing > BENDS_FROM && corner < RP_CORNER_COUNT; corner++) {
        rp_vec3 hub = rp_wheel_hub(&run->racer->vehicle, car, corner);
        if (rp_length(rp_flat(rp_sub(hub, at))) < WHEEL_REACH)
            hurt_wheel(run, corner, blow->closing, severity);
    }
    return HURT * severity * rp_pow(blow->closing - HURTS_FROM, HURT_POWER) *
           (blow->struck == RACING_STRUCK_CAR ? CARS_GIVE : 1);
}

static void take(const racing_run *run, const racing_blow *blow, rp_vec3 point)
{
    const racing_rulebook *rules = run->world->rules;
    racing_harm *harm = &run->racer->harm;
    bool is_racing = run->racer->status == RACING_RUNNING;
    bool is_hurt = is_racing && run->world->damage != RACING_DAMAGE_OFF;
    float lost = 0;
    if (is_hit(harm, blow)) {
        harm->since_hit = 0;
        rp_emit(run->match, (rp_event){RACING_NEWS_HIT, run->seat, .detail = (int)blow->struck,
                                       .position = point,
                                       .strength = rp_min(blow->closing / RACING_HARDEST_HIT, 1)});
        lost = is_hurt ? strike(run, blow) : 0;
    }
    if (blow->scraping > rp_max(SCRAPES_FROM, harm->scraping) &&
        blow->struck != RACING_STRUCK_GROUND) {
        lost += LEVELS[run->world->damage].scrape * event_severity(run->world) *
                (blow->scraping - harm->scraping) / SCRAPE_SPEED * RP_TICK;
        harm->scraping = rp_min(blow->scraping, RACING_FASTEST);
        harm->scrape_at = blow->at;
    }
    if (!is_racing)
        return;
    lost = rp_min(lost * (rules->frailty ? rules->frailty(run, blow) : 1), harm->health);
    harm->health -= lost;
    if (rules->touched)
        rules->touched(run, blow, lost);
}

static int seat_of(const rp_match *match, rp_body body)
{
    const racing_world *world = match->world;
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        if (world->entries[seat].body.id == body.id)
            return seat;
    return RP_NO_SEAT;
}

static racing_struck scenery_struck(const racing_world *world, rp_body body)
{
    if (body.id == world->solids.walls.id)
        return RACING_STRUCK_WALL;
    return body.id == world->solids.ground.id ? RACING_STRUCK_GROUND : RACING_STRUCK_OBSTACLE;
}

static racing_blow blow_of(const racing_run *run, const rp_touch *touch, int side,
                           const rp_vec3 *velocities)
{
    rp_quat to_body = rp_quat_inverse(run->racer->vehicle.pose.rotation);
    rp_vec3 push = rp_scale(touch->normal, side == 0 ? 1 : -1);
    rp_vec3 at = touch->own_points[side];
    rp_vec3 half = rp_car_half_size(&run->entry->car);
    int other = seat_of(run->match, touch->bodies[1 - side]);
    return (racing_blow){
        .struck = other != RP_NO_SEAT ? RACING_STRUCK_CAR
                                      : scenery_struck(run->world, touch->bodies[1 - side]),
        .other = other,
        .is_rammed = other != RP_NO_SEAT &&
                     rp_dot(velocities[other], push) >= -rp_dot(velocities[run->seat], push),
        .closing = touch->closing,
        .scraping = touch->scraping,
        .at = {rp_clamp(at.x, -half.x, half.x), rp_clamp(at.y, -half.y, half.y),
               rp_clamp(at.z, -half.z, half.z)},
        .way = rp_unit(rp_rotate(to_body, push))};
}

void racing_collide(rp_match *match, racing_state *state, const rp_vec3 *velocities)
{
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        racing_harm *harm = &state->racers[seat].harm;
        harm->scraping = 0;
        harm->since_hit = rp_min(harm->since_hit + RP_TICK, LONG_AGO);
    }
    int count;
    const rp_touch *touches = rp_physics_touches(match->physics, &count);
    for (const rp_touch *touch = touches; touch < touches + count; touch++) {
        for (int side = 0; side < 2; side++) {
            int seat = seat_of(match, touch->bodies[side]);
            if (seat == RP_NO_SEAT)
                continue;
            racing_run run = racing_run_of(match, state, seat);
            racing_blow blow = blow_of(&run, touch, side, velocities);
            take(&run, &blow, touch->point);
        }
    }
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        racing_run run = racing_run_of(match, state, seat);
        float health = run.racer->harm.health / RACING_FULL_HEALTH;
        run.racer->vehicle.power = health > 0 ? rp_mix(WRECKED_POWER, 1, health) : 0;
        if (health <= 0)
            racing_put_out(&run, RACING_TOTALLED);
    }
}
