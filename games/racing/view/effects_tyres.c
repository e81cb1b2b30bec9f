/* What a tyre leaves behind it, on each kind of ground. */
#include "effects_parts.h"

/* A tyre that grips still creeps, the more so at speed. Only what is beyond that is a slide. */
static const float CREEP = 1.2f, CREEP_SHARE = 0.15f; /* m/s; of the car's speed */
static const float FULL_SLIDE = 5, FULL_MARK = 2.5f;  /* m/s beyond the creep */
static const float WARM = 90, COOKED = 170;           /* degrees Celsius of the tread */
static const float DUST_FROM = 5, FULL_DUST = 22;     /* m/s */
static const float STANDING = 12; /* m/s: below it, smoke gathers round the car */
static const float GRINDS_FROM = 2, FULL_GRIND = 20;                    /* m/s */
static const float TREAD_WIDTH = 0.3f, RIM_WIDTH = 0.08f, PROBE = 0.3f; /* m */
static const float SMOKE_RATE = 30, DUST_RATE = 24, STONE_RATE = 40,
                   SPARK_RATE = 110;                           /* a second */
static const float SHORTEST_STEP = 0.4f, STEP_SECONDS = 0.04f; /* of a mark: m, plus s of travel */
static const float FASTEST_THROW = 14;                         /* m/s */
static const float ROLLED_TRACK = 0.45f;                       /* of a slide's darkness */

static const rp_color RUBBER = {0.7f, 0.7f, 0.68f};
static const rp_vapour SMOKE = {0xf4f2f0, 0xdfe3ea,        0.38f,         2.6f,        4,
                                0.7f,     .scatter = 1.3f, .rise = 0.55f, .drag = 2.2f};
static const rp_vapour DUST = {
    .radius = 0.42f, 2.6f, 2.6f, 0.62f, .scatter = 1.3f, .rise = 0.35f, .drag = 2};
static const rp_vapour BURST = {0xd8d6d2,     0,        0.3f, 1.2f, 0.9f, 0.7f, .scatter = 4,
                                .rise = 0.4f, .drag = 4};

/* Hard ground has no dust. */
static const struct soil {
    uint32_t dust, stones;
    float dustiness;
    rp_color track;
} SOILS[RP_GROUND_COUNT] = {
    [RP_GROUND_GRAVEL] = {0xf2e0bf, 0x8a8174, 1, {0.24f, 0.25f, 0.26f}},
    [RP_GROUND_DIRT] = {0xdcb686, 0x6a4c30, 1, {0.26f, 0.29f, 0.31f}},
    [RP_GROUND_MUD] = {0x6e5238, 0x3e2c1c, 0.55f, {0.36f, 0.38f, 0.39f}},
    [RP_GROUND_SNOW] = {0xf6faff, 0xffffff, 1, {0.22f, 0.18f, 0.11f}},
    [RP_GROUND_GRASS] = {0xcfcb9c, 0x4f7a2e, 0.55f, {0.18f, 0.36f, 0.33f}},
    [RP_GROUND_ICE] = {0xeaf6ff, 0xdff0ff, 0.25f, {0.1f, 0.07f, 0.04f}},
};

typedef struct contact {
    const rp_wheel *wheel;
    racing_tyre_trail *trail;
    rp_vec3 point, normal;
    rp_vec3 thrown; /* m/s of its tread over the ground */
    float speed;    /* the car's */
    float slide;    /* m/s beyond its creep */
} contact;

static rp_vec3 hub_of(const racing_emitter *from, rp_corner corner)
{
    const rp_vehicle *vehicle = &from->racer->vehicle;
    return rp_pose_apply(vehicle->pose, rp_wheel_hub(vehicle, from->car, corner));
}

static bool touch_ground(const racing_emitter *from, rp_corner corner, contact *at)
{
    const rp_vehicle *vehicle = &from->racer->vehicle;
    float radius = rp_wheel_radius(from->car, &at->wheel->tyre);
    rp_vec3 hub = hub_of(from, corner);
    rp_vec3 below = rp_add(hub, rp_rotate(vehicle->pose.rotation, rp_v3(0, -radius - PROBE, 0)));
    rp_footing footing;
    if (!racing_find_footing(from->course, from->racer->spot, hub, below, &footing))
        return false;
    at->point = rp_lerp(hub, below, footing.share);
    at->normal = footing.normal;
    rp_vec3 tread = rp_rotate(vehicle->pose.rotation, rp_v3(0, 0, at->wheel->spin * radius));
    at->thrown = rp_scale(rp_unit(rp_add(vehicle->velocity, tread)),
                          rp_min(at->wheel->sliding, FASTEST_THROW));
    return true;
}

static rp_skid skid_of(const racing_emitter *from, const contact *at, rp_color taken)
{
    bool has_tyre = at->wheel->tyre.condition <= RP_TYRE_FLAT;
    return (rp_skid){at->point,
                     at->normal,
                     has_tyre ? TREAD_WIDTH : RIM_WIDTH,
                     taken,
                     SHORTEST_STEP + STEP_SECONDS * at->speed,
                     from->stage->clock};
}

static rp_billow billow_of(const racing_emitter *from, const contact *at, rp_vapour vapour)
{
    const float HEIGHT = 0.2f, CARRIED = 0.55f, FLUNG = 0.3f, LOFT = 1.8f;
    rp_vec3 velocity = rp_scale(from->racer->vehicle.velocity, CARRIED);
    velocity = rp_add_scaled(rp_add_scaled(velocity, at->normal, LOFT), at->thrown, FLUNG);
    return (rp_billow){vapour, rp_add_scaled(at->point, at->normal, HEIGHT), velocity, at->normal,
                       .clearance = HEIGHT};
}

static void burn_rubber(const racing_emitter *from, const contact *at)
{
    rp_skid skid =
        skid_of(from, at, rp_color_scale(RUBBER, sqrtf(rp_min(at->slide / FULL_MARK, 1))));
    rp_skids_drag(from->effects->skids, &at->trail->skid, &skid);
    if (at->wheel->tyre.condition > RP_TYRE_FLAT)
        return;
    float heat = rp_smoothstep(WARM, COOKED, at->wheel->tyre.tread);
    float amount = rp_min(at->slide / FULL_SLIDE, 1) * rp_mix(0.8f, 1.15f, heat);
    rp_vapour vapour = SMOKE;
    vapour.opacity *= amount;
    vapour.last_radius *= rp_mix(0.5f, 1, amount);
    vapour.seconds *= rp_mix(0.4f, 1, amount);
    /* With no wind of its own to draw it out, a burnout's smoke boils up in fewer, wilder billows.
     */
    float standing = rp_smoothstep(STANDING, 0, at->speed);
    vapour.scatter *= 1 + 1.5f * standing;
    vapour.rise *= 1 + standing;
    racing_emit_billows(from, &at->trail->cloud,
                        SMOKE_RATE * rp_mix(0.5f, 1, amount) * (1 - 0.45f * standing),
                        billow_of(from, at, vapour));
}

/* A front wheel that only rolls adds nothing to what the one behind it does. */
static void churn_soil(const racing_emitter *from, const contact *at, bool is_rear)
{
    const struct soil *soil = &SOILS[at->wheel->ground];
    float slide = rp_clamp(at->slide / FULL_SLIDE, 0, 1);
    float pace = is_rear ? rp_smoothstep(DUST_FROM, FULL_DUST, at->speed) : 0;
    rp_skid track =
        skid_of(from, at, rp_color_scale(soil->track, rp_mix(is_rear * ROLLED_TRACK, 1, slide)));
    track.step *= 2;
    rp_skids_drag(from->effects->tracks, &at->trail->track, &track);

    float amount = soil->dustiness * rp_max(slide, 0.7f * pace);
    rp_vapour vapour = DUST;
    vapour.color = soil->dust;
    vapour.opacity *= sqrtf(amount);
    vapour.last_radius *= rp_mix(0.4f, 1, amount);
    vapour.seconds *= rp_mix(0.4f, 1, amount);
    racing_emit_billows(from, &at->trail->cloud, DUST_RATE * sqrtf(amount) * (is_rear ? 1 : 0.5f),
                        billow_of(from, at, vapour));
    rp_vec3 flung = rp_add_scaled(rp_scale(at->thrown, 0.6f), at->normal, 4);
    racing_emit_flecks(from, &at->trail->flecks, STONE_RATE * slide,
                       (rp_puff){at->point,
                                 rp_add_scaled(flung, from->racer->vehicle.velocity, 0.6f),
                                 .speed = 1.8f, .size = 0.045f, .seconds = 0.8f,
                                 .color = soil->stones, .heavy = true});
}

static void emit_from_tyre(const racing_emitter *from, rp_corner corner)
{
    const rp_wheel *wheel = &from->racer->vehicle.wheels[corner];
    float speed = rp_length(from->racer->vehicle.velocity);
    contact at = {wheel, &from->trail->tyres[corner], .speed = speed,
                  .slide = wheel->sliding - CREEP - CREEP_SHARE * speed};
    bool is_soft = SOILS[wheel->ground].dustiness > 0, is_rear = corner >= RP_REAR_LEFT;
    bool burns = !is_soft && at.slide > 0, churns = is_soft && (is_rear || at.slide > 0);
    bool grinds = !is_soft && wheel->tyre.condition > RP_TYRE_FLAT;
    bool touches = wheel->is_down && (burns || churns || grinds) && touch_ground(from, corner, &at);
    if (touches && burns)
        burn_rubber(from, &at);
    else
        rp_skids_lift(from->effects->skids, &at.trail->skid);
    if (touches && churns)
        churn_soil(from, &at, is_rear);
    else
        rp_skids_lift(from->effects->tracks, &at.trail->track);
    if (touches && grinds)
        racing_emit_flecks(
            from, &at.trail->flecks,
            SPARK_RATE * rp_smoothstep(GRINDS_FROM, FULL_GRIND, rp_max(speed, wheel->sliding)),
            racing_sparks_at(from, at.point));
}

void racing_emit_from_tyres(const racing_emitter *from)
{
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++)
        emit_from_tyre(from, corner);
}

void racing_burst_tyre(const racing_emitter *from, rp_corner corner)
{
    enum { BILLOWS = 8, SHREDS = 14 };
    rp_vec3 hub = hub_of(from, corner), velocity = from->racer->vehicle.velocity;
    rp_vec3 carried = rp_raised(velocity, 3);
    for (int i = 0; i < BILLOWS; i++)
        rp_smoke_add(from->effects->smoke, &(rp_billow){BURST, hub, .velocity = carried});
    rp_puffs_add(from->effects->flecks,
                 &(rp_puff){hub, carried, SHREDS, .speed = 5, .size = 0.1f, .seconds = 1.1f,
                            .color = 0x1c1c1e, .heavy = true});
}
