#include "gait.h"

#define GRAVITY 9.81f
#define LONGEST_STANCE 0.85f /* legs that the body travels over a planted paw */
#define FURTHEST_PAW 0.55f   /* legs from home at which a paw steps out of turn */
#define SETTLED 0.07f        /* legs from home within which a resting paw stays */
#define FASTEST_RISE 4.0f    /* m/s, where the terrain has a step in it */
#define HIGHEST_RISE 0.4f    /* m */
#define SLOWEST_SWING 0.24f  /* seconds */

/* When each paw lands, in strides. A walk goes hind then fore on one side, a trot in diagonal
 * pairs, and a rotary gallop round the body: left hind, right hind, right fore, left fore. */
static const float WALK[DOG_LEGS] = {0.25f, 0.75f, 0, 0.5f};
static const float TROT[DOG_LEGS] = {0.5f, 1, 0, 0.5f};
static const float GALLOP[DOG_LEGS] = {0.62f, 0.5f, 0, 0.12f};

typedef struct stride {
    float rate;                       /* a second */
    float duty;                       /* the share of it that a paw is down */
    float swing_seconds, lift, haste; /* lift is in metres, and haste 0 to 1 */
} stride;

/* How fast a paw's home passes over the ground. */
static rp_vec3 home_velocity(const dog_footing *footing, int leg)
{
    return rp_add(footing->velocity, rp_cross(rp_v3(0, footing->spin, 0), footing->homes[leg]));
}

/* Animals of any size change gait at about the same speed over sqrt(gravity x leg). */
static stride choose_stride(dog_gait *gait, const dog_footing *footing, float seconds)
{
    float speed = rp_max(rp_length(home_velocity(footing, DOG_LEFT_FORE)),
                         rp_length(home_velocity(footing, DOG_RIGHT_FORE)));
    float pace = speed / sqrtf(GRAVITY * footing->leg);
    float ease = rp_ease(8, seconds);
    gait->moving = rp_mix(gait->moving, rp_smoothstep(0.02f, 0.3f, pace), ease);
    gait->trot = rp_mix(gait->trot, rp_smoothstep(0.55f, 0.75f, pace), ease);
    gait->gallop = rp_mix(gait->gallop, rp_smoothstep(1.6f, 2, pace), ease);

    float beat = 0.25f + 0.2f * rp_min(pace, 1) + 0.04f * rp_min(pace, 4);
    stride chosen = {.rate = beat * sqrtf(GRAVITY / footing->leg), .haste = rp_min(1, pace / 2)};
    chosen.duty = rp_min(0.66f, LONGEST_STANCE * footing->leg * chosen.rate / rp_max(speed, 0.01f));
    chosen.swing_seconds =
        rp_min((1 - chosen.duty) / chosen.rate, rp_mix(SLOWEST_SWING, 1, gait->moving));
    chosen.lift =
        footing->leg * (0.1f + 0.04f * gait->moving + 0.08f * gait->trot + 0.14f * gait->gallop);
    return chosen;
}

static rp_vec3 to_local(const dog_footing *footing, rp_vec3 world)
{
    return rp_rotate(rp_quat_inverse(footing->ground.rotation),
                     rp_sub(world, footing->ground.position));
}

/* Only its height changes, as the ground under it tips. */
static void hold(dog_paw *paw, const dog_footing *footing)
{
    rp_vec3 up = rp_rotate(footing->ground.rotation, rp_v3(0, 1, 0));
    paw->world.y -= rp_dot(rp_sub(paw->world, footing->ground.position), up) / up.y;
    paw->local = to_local(footing, paw->world);
}

static void feel_terrain(dog_paw *paw, const dog_footing *footing, float seconds)
{
    const dog_terrain *terrain = &footing->terrain;
    float rise = 0, tilt = 0;
    if (terrain->height_at) {
        const float TOES = 0.04f; /* m ahead */
        rp_vec3 toes = rp_add_scaled(paw->world, rp_heading(footing->yaw), TOES);
        float height = terrain->height_at(terrain->context, paw->world);
        rise = height - paw->world.y;
        tilt = atan2f(terrain->height_at(terrain->context, toes) - height, TOES) -
               asinf(rp_rotate(footing->ground.rotation, rp_v3(0, 0, -1)).y);
    }
    paw->tilt = rp_mix(paw->tilt, tilt, rp_ease(40, seconds));
    paw->rise =
        rp_approach(paw->rise, rp_clamp(rise, -HIGHEST_RISE, HIGHEST_RISE), FASTEST_RISE * seconds);
}

static void plan_step(dog_paw *paw, const dog_footing *footing, int leg, const stride *pace,
                      float seconds)
{
    rp_vec3 velocity = home_velocity(footing, leg);
    float drift = rp_min(rp_length(velocity) * pace->swing_seconds, 3 * footing->leg);
    float ease = rp_ease(16, seconds);
    paw->lead = rp_lerp(paw->lead, rp_scale(velocity, 0.5f * pace->duty / pace->rate), ease);
    paw->drift = rp_lerp(paw->drift, rp_scale(rp_unit(velocity), drift), ease);
}

static void swing(dog_paw *paw, const dog_footing *footing, rp_vec3 home, const stride *pace,
                  float seconds)
{
    float left = 1 - paw->swing;
    paw->swing = rp_min(1, paw->swing + seconds / pace->swing_seconds);
    float t = paw->swing, eased = t * t * (3 - 2 * t);

    /* It leaves and meets the ground going backwards, as the ground does. */
    paw->local = rp_add_scaled(rp_lerp(paw->lifted, rp_add(home, paw->lead), eased), paw->drift,
                               -t * (1 - t) * (1 - 2 * t));
    float arc = sinf(RP_PI * t);
    paw->local.y = 0;
    /* One that lands part of the way through these seconds goes no further. */
    float airborne = t < 1 ? 1 : rp_min(1, left * pace->swing_seconds / seconds);
    paw->world = rp_lerp(paw->world, rp_pose_apply(footing->ground, paw->local), airborne);
    paw->local.y = pace->lift * arc;
    paw->curl = arc * (1 - t) * (0.9f + 0.8f * pace->haste);
    paw->yaw +=
        rp_wrap_angle(footing->yaw - paw->yaw) * rp_min(1, 2 * (left - (1 - t)) / (left + 1e-6f));
    paw->is_swinging = t < 1;
    if (!paw->is_swinging)
        hold(paw, footing);
}

void dog_gait_place(dog_gait *gait, const dog_footing *footing)
{
    const float LONG_ENOUGH = 10; /* seconds, to be in its stride */
    choose_stride(gait, footing, LONG_ENOUGH);
    for (int leg = 0; leg < DOG_LEGS; leg++)
        gait->paws[leg] = (dog_paw){.local = footing->homes[leg],
                                    .world = rp_pose_apply(footing->ground, footing->homes[leg]),
                                    .yaw = footing->yaw};
}

void dog_gait_step(dog_gait *gait, const dog_footing *footing, float seconds)
{
    stride pace = choose_stride(gait, footing, seconds);
    gait->phase = fmodf(gait->phase + pace.rate * seconds, 1);
    for (int leg = 0; leg < DOG_LEGS; leg++) {
        dog_paw *paw = &gait->paws[leg];
        rp_vec3 home = footing->homes[leg];
        float lands = rp_mix(rp_mix(WALK[leg], TROT[leg], gait->trot), GALLOP[leg], gait->gallop);
        float until_landing = fmodf(lands - gait->phase + 2, 1) / pace.rate;
        plan_step(paw, footing, leg, &pace, seconds);
        if (paw->is_swinging) {
            /* A paw that is out of step hurries or dawdles, to land on its beat. */
            stride timed = pace;
            float on_beat = until_landing / rp_max(1 - paw->swing, 1e-3f);
            if (on_beat < 1.5f * pace.swing_seconds && gait->moving > 0.5f)
                timed.swing_seconds = rp_max(on_beat, 0.75f * pace.swing_seconds);
            swing(paw, footing, home, &timed, seconds);
            gait->footfalls += !paw->is_swinging;
            continue;
        }
        hold(paw, footing);
        float astray = rp_distance(paw->local, home) / footing->leg;
        bool is_due =
            until_landing < pace.swing_seconds && until_landing > 0.5f * pace.swing_seconds;
        if ((is_due && astray > SETTLED) || astray > FURTHEST_PAW) {
            paw->is_swinging = true;
            paw->swing = 0;
            paw->lifted = paw->local;
        }
    }
    for (int leg = 0; leg < DOG_LEGS; leg++)
        feel_terrain(&gait->paws[leg], footing, seconds);
}

dog_posture dog_gait_sway(const dog_gait *gait, const dog_build *build)
{
    float angle = 2 * RP_PI * gait->phase, leg = build->leg;
    float gallop = gait->gallop, trot = gait->trot * (1 - gallop);
    float walk = gait->moving * (1 - gait->trot);
    float crouch = leg * (0.05f * gait->moving + 0.04f * gallop);
    float bounce = leg * (0.03f * trot * cosf(2 * angle - 2.4f) + 0.012f * walk * cosf(2 * angle));
    float fore_rise = (gait->paws[DOG_LEFT_FORE].rise + gait->paws[DOG_RIGHT_FORE].rise) / 2;
    float hind_rise = (gait->paws[DOG_LEFT_HIND].rise + gait->paws[DOG_RIGHT_HIND].rise) / 2;
    /* Each end sinks over its own paws, and the back is most arched just before the hind ones land.
     */
    return (dog_posture){
        .chest_drop = crouch + bounce - fore_rise + 0.1f * leg * gallop * cosf(angle - 4),
        .hips_drop = crouch + bounce - hind_rise + 0.07f * leg * gallop * cosf(angle - 0.7f),
        .arch = gallop * (0.04f + 0.22f * cosf(angle + 0.6f)),
        .bend = 0.06f * walk * sinf(angle),
        .twist = (0.05f * walk + 0.04f * trot) * cosf(angle),
        .neck_pitch = -0.14f * gait->moving - gallop * (0.3f - 0.1f * cosf(angle - 4)) +
                      0.03f * walk * sinf(2 * angle),
        .ears_back = 0.6f * gallop,
        .ears_out = gallop * (0.15f + 0.2f * sinf(angle - 3)),
        .tail_lift = gallop * (0.3f * sinf(angle) - 0.7f),
        .wag = -0.45f * gallop,
    };
}
