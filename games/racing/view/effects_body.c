/* What comes from a car's body: its engine, its exhaust, hits and scrapes, and the pit's work. */
#include "effects_parts.h"

static const float SMOKE_RATE = 16, FIRE_RATE = 34, STEAM_RATE = 26, FLAME_RATE = 160,
                   SCRAPE_RATE = 220, WELD_RATE = 90;     /* a second */
static const float SCRAPES_FROM = 1.5f, FULL_SCRAPE = 18; /* m/s */
static const float STEAMS_FROM = 10;                      /* m/s of a hit on the nose */
static const float STEAM_SECONDS = 3.5f, FLAME_SECONDS = 0.13f, WELD_SECONDS = 0.45f;
static const float FLAMING_REVS = 0.7f; /* of the most */
static const float FLICKER = 9;         /* a second */
static const float SPARKS_A_SPEED = 3;  /* for each m/s of a hit */
static const uint32_t SPARK = 0xffc862, WELD = 0xcfe8ff;
static const rp_color FIRELIGHT = {1, 0.42f, 0.08f}, WELD_LIGHT = {0.3f, 0.45f, 0.7f};

static const rp_vapour SMOKE = {0,        0, 0.22f, 1.3f, 2.2f, 0.6f, .scatter = 0.5f, .rise = 1.5f,
                                .drag = 2};
static const rp_vapour SOOT = {0x1c1a1a, 0x504e4e,        0.2f,      2,           4.2f,
                               0.7f,     .scatter = 1.2f, .rise = 2, .drag = 1.5f};
static const rp_vapour FIRE = {0xffd25a, 0xff3008,  0.42f,           0.12f,        0.85f,
                               1,        .glow = 1, .scatter = 1.1f, .rise = 2.6f, .drag = 3};
static const rp_vapour STEAM = {0xffffff,     0,           0.25f, 1.3f, 1.4f, 0.6f, .scatter = 1.5f,
                                .rise = 1.6f, .drag = 2.5f};
static const rp_vapour FLAME = {0xfff0c0,  0xff5a14,        0.1f,        0.24f, 0.11f, 1,
                                .glow = 1, .scatter = 0.5f, .drag = 0.1f};
static const rp_vapour IMPACT = {0xcfc8bc,     0,        0.4f, 1.5f, 1.1f, 0.45f, .scatter = 4,
                                 .rise = 0.6f, .drag = 3};

static rp_vec3 on_body(const racing_emitter *from, rp_vec3 local)
{
    return rp_pose_apply(from->racer->vehicle.pose, local);
}

/* It leaves the car at a velocity in the body's own axes. */
static rp_billow leaving(const racing_emitter *from, rp_vapour vapour, rp_vec3 place, rp_vec3 way)
{
    const rp_vehicle *vehicle = &from->racer->vehicle;
    return (rp_billow){vapour, on_body(from, place),
                       .velocity =
                           rp_add(vehicle->velocity, rp_rotate(vehicle->pose.rotation, way))};
}

/* A flickering light on the ground under a place on the car, if the car stands on it. */
static void light_ground(const racing_emitter *from, rp_vec3 place, float reach, rp_color color)
{
    const rp_vehicle *vehicle = &from->racer->vehicle;
    if (!vehicle->wheels[RP_FRONT_LEFT].is_down && !vehicle->wheels[RP_FRONT_RIGHT].is_down)
        return;
    float flicker = from->stage->reduced_motion ? 0 : rp_noise(0, FLICKER * from->stage->clock, 0);
    place.y = -rp_car_ride_height(from->car);
    rp_scene_draw_glow(from->stage->scene, (rp_pose){on_body(from, place), vehicle->pose.rotation},
                       (rp_vec2){reach, reach}, rp_color_scale(color, 0.75f + 0.25f * flicker));
}

rp_puff racing_sparks_at(const racing_emitter *from, rp_vec3 point)
{
    return (rp_puff){point,
                     rp_add_scaled(rp_v3(0, 2.2f, 0), from->racer->vehicle.velocity, 0.85f),
                     .speed = 3,
                     .size = 0.02f,
                     .seconds = 0.55f,
                     .color = SPARK,
                     .sparks = true,
                     .heavy = true};
}

/* A car that is seen for the first time has been giving this off for as long as a billow lasts. */
static void emit_plume(const racing_emitter *from, float *owed, float rate, rp_billow billow)
{
    if (!from->trail->has_plume)
        *owed += rate * billow.vapour.seconds;
    racing_emit_billows(from, owed, rate, billow);
}

static void burn(const racing_emitter *from)
{
    rp_vec3 engine = from->marks.engine, flames = engine;
    flames.x += rp_random_range(&from->effects->random, -0.4f, 0.4f);
    flames.y += 0.15f;
    emit_plume(from, &from->trail->fire, FIRE_RATE, leaving(from, FIRE, flames, rp_v3(0, 1, 0)));
    emit_plume(from, &from->trail->smoke, SMOKE_RATE / 2,
               leaving(from, SOOT, rp_raised(engine, 1.1f), rp_v3(0, 2, 0)));
    light_ground(from, engine, 2.8f, FIRELIGHT);
}

/* It thickens and darkens as the engine fails. */
static void smoulder(const racing_emitter *from)
{
    float harm = 1 - from->racer->harm.health / RACING_SMOKING_HEALTH;
    rp_vapour vapour = SMOKE;
    uint32_t grey = (uint32_t)rp_mix(0xd0, 0x48, harm);
    vapour.color = grey * 0x010101;
    vapour.opacity *= rp_mix(0.45f, 1, harm);
    vapour.last_radius *= rp_mix(0.6f, 1, harm);
    emit_plume(from, &from->trail->smoke, SMOKE_RATE * rp_mix(0.6f, 1.2f, harm),
               leaving(from, vapour, from->marks.engine, rp_v3(0, 2, 0)));
}

static void steam(const racing_emitter *from)
{
    racing_trail *trail = from->trail;
    rp_vapour vapour = STEAM;
    vapour.opacity *= trail->steaming / STEAM_SECONDS;
    racing_emit_billows(from, &trail->steam, trail->steaming > 0 ? STEAM_RATE : 0,
                        leaving(from, vapour, from->marks.engine, rp_v3(0, 4, -0.5f)));
    trail->steaming = rp_max(trail->steaming - from->stage->seconds, 0);
}

static void backfire(const racing_emitter *from)
{
    racing_trail *trail = from->trail;
    if (from->racer->vehicle.gear > trail->before.gear && trail->before.gear > 0 &&
        trail->before.rpm > FLAMING_REVS * from->car->max_rpm && !from->stage->reduced_motion)
        trail->flaming = FLAME_SECONDS;
    if (trail->flaming > 0)
        racing_emit_billows(from, &trail->fire, FLAME_RATE,
                            leaving(from, FLAME, from->marks.exhaust, rp_v3(0, 0.5f, 7)));
    trail->flaming = rp_max(trail->flaming - from->stage->seconds, 0);
}

/* A torch goes from one corner to the next. */
static void weld(const racing_emitter *from)
{
    int turn = (int)(fabsf(from->stage->clock) / WELD_SECONDS);
    rp_vec3 place = rp_wheel_hub(&from->racer->vehicle, from->car, turn % RP_CORNER_COUNT);
    place.x = copysignf(from->car->width / 2 + 0.1f, place.x);
    place.y += from->car->wheel_radius;
    rp_puff sparks = racing_sparks_at(from, on_body(from, place));
    sparks.color = WELD;
    racing_emit_flecks(from, &from->trail->welding, WELD_RATE, sparks);
    if (!from->stage->reduced_motion)
        light_ground(from, place, 1.5f, WELD_LIGHT);
}

void racing_emit_from_body(const racing_emitter *from)
{
    const racing_racer *racer = from->racer;
    if (racer->status == RACING_TOTALLED)
        burn(from);
    else if (racer->harm.health < RACING_SMOKING_HEALTH)
        smoulder(from);
    from->trail->has_plume = true;
    if (racer->is_being_mended)
        weld(from);
    steam(from);
    backfire(from);
    racing_emit_flecks(from, &from->trail->sparks,
                       SCRAPE_RATE * rp_smoothstep(SCRAPES_FROM, FULL_SCRAPE, racer->harm.scraping),
                       racing_sparks_at(from, on_body(from, racer->harm.scrape_at)));
}

void racing_show_hit(const racing_emitter *from, const rp_event *hit)
{
    const rp_pose *body = &from->racer->vehicle.pose;
    float closing = hit->strength * RACING_HARDEST_HIT;
    rp_puff sparks = racing_sparks_at(from, hit->position);
    sparks.count = (int)(SPARKS_A_SPEED * closing);
    sparks.speed += 0.4f * closing;
    sparks.velocity.y += 0.2f * closing;
    rp_puffs_add(from->effects->flecks, &sparks);
    racing_wreckage_shatter(&from->effects->wreckage, from->stage, hit->seat, hit->position,
                            closing);
    if (closing < STEAMS_FROM)
        return;
    for (int i = 0; i < (int)(closing / 3); i++)
        rp_smoke_add(from->effects->smoke,
                     &(rp_billow){IMPACT, hit->position, .velocity = sparks.velocity});
    rp_vec3 local =
        rp_rotate(rp_quat_inverse(body->rotation), rp_sub(hit->position, body->position));
    if (local.z < -from->car->length / 3 && from->racer->harm.health < RACING_FULL_HEALTH)
        from->trail->steaming = STEAM_SECONDS;
}

void racing_show_mended(const racing_emitter *from)
{
    rp_puffs_add(from->effects->flecks,
                 &(rp_puff){on_body(from, from->marks.eyes), rp_v3(0, 4, 0), .count = 40,
                            .speed = 4, .size = 0.03f, .seconds = 1, .color = 0x8dffa8,
                            .sparks = true});
}
