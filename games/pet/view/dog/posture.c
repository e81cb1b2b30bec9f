#include "posture.h"

#include <string.h>

#define JOY_PERIOD 0.6f /* seconds */
#define BOWL_HEIGHT 0.07f

void dog_posture_add(dog_posture *sum, const dog_posture *part, float weight)
{
    enum { CHANNELS = sizeof(dog_posture) / sizeof(float) };
    float total[CHANNELS], more[CHANNELS];
    memcpy(total, sum, sizeof total);
    memcpy(more, part, sizeof more);
    for (int i = 0; i < CHANNELS; i++)
        total[i] += weight * more[i];
    memcpy(sum, total, sizeof total);
}

static float wave(const dog_moment *moment, float period)
{
    return sinf(2 * RP_PI * moment->seconds / period);
}

static float hips_clearance(const dog_build *build)
{
    return build->joints[DOG_HIPS].y - 0.92f * build->haunch;
}

static void free_paw(dog_posture *posture, int leg, rp_vec3 reach, float share)
{
    posture->loose[leg] = share;
    posture->reach[leg] = rp_scale(reach, share);
}

/* Bows the neck until the middle of the head is so high, and crouches if that is not enough. */
static void lower_head(dog_posture *posture, const dog_build *build, float height)
{
    const float STEEPEST = 0.62f; /* the sine of the neck's slope */
    float fall = build->joints[DOG_NECK].y - posture->chest_drop - height;
    float crouch = rp_max(0, fall - STEEPEST * build->shape.neck);
    posture->chest_drop += crouch;
    posture->neck_pitch = -asinf(rp_max(-1, (fall - crouch) / build->shape.neck)) - DOG_NECK_RISE;
    posture->distraction = 1;
}

static dog_posture nose_down(const dog_build *build, float height)
{
    dog_posture posture = {.head_pitch = -0.8f, .mouth_shut = 1, .tail_lift = 0.2f};
    rp_vec3 mouth =
        rp_rotate(rp_quat_pitch(posture.head_pitch), rp_sub(build->bite, build->joints[DOG_HEAD]));
    lower_head(&posture, build, height - mouth.y);
    return posture;
}

static dog_posture sit(const dog_moment *moment)
{
    const dog_build *build = moment->build;
    float drop = hips_clearance(build), length = build->shape.length,
          rise = 0.08f * build->shape.chest + 0.02f * length;
    float sine = rp_min((drop + rise) / length, 0.85f);
    float gathered = length * (1 - sqrtf(1 - sine * sine));
    dog_posture posture = {.chest_drop = -rise,
                           .hips_drop = drop,
                           .shift.z = -0.5f * gathered + 0.1f * build->leg,
                           .arch = 0.06f,
                           .neck_pitch = 0.3f,
                           .head_pitch = -0.04f,
                           .tail_lift = -0.2f,
                           .hind_flat = 1,
                           .knees_out = 0.35f};
    for (int leg = DOG_LEFT_HIND; leg < DOG_LEGS; leg++)
        posture.homes[leg] =
            rp_v3(0.9f * dog_side(leg) * build->paw, 0, -gathered - 0.42f * build->leg);
    return posture;
}

static dog_posture lie(const dog_moment *moment)
{
    const dog_build *build = moment->build;
    dog_posture posture = {.chest_drop = build->shape.clearance,
                           .hips_drop = hips_clearance(build),
                           .neck_pitch = 0.05f,
                           .tail_lift = -0.5f,
                           .fore_flat = 1,
                           .hind_flat = 1,
                           .knees_out = 0.5f};
    for (int leg = 0; leg < DOG_LEGS; leg++)
        posture.homes[leg] = dog_is_hind(leg)
                                 ? rp_v3(1.9f * dog_side(leg) * build->paw, 0, -0.45f * build->leg)
                                 : rp_v3(0, 0, -0.72f * build->leg);
    return posture;
}

static dog_posture curl_up(const dog_moment *moment)
{
    dog_posture posture = lie(moment);
    lower_head(&posture, moment->build, 0.98f * moment->build->shape.skull);
    posture.bend = 0.62f;
    posture.roll = -0.3f;
    posture.neck_yaw = 0.75f;
    posture.head_yaw = 1.05f;
    posture.head_pitch = -0.08f;
    posture.head_roll = -0.2f;
    posture.lids = posture.mouth_shut = 1;
    posture.ears_back = 0.3f;
    posture.tail_sweep = -2.3f;
    posture.tail_lift = -1;
    posture.wag = -2;
    posture.knees_out = 0;
    for (int leg = 0; leg < DOG_LEGS; leg++)
        free_paw(&posture, leg, rp_v3(dog_side(leg) < 0 ? -0.25f : -0.4f, -0.3f, -0.45f), 1);
    return posture;
}

static dog_posture sniff(const dog_moment *moment)
{
    dog_posture posture = nose_down(moment->build, 0.04f);
    posture.neck_yaw = 0.16f * wave(moment, 1.9f);
    posture.head_yaw = 0.22f * wave(moment, 1.3f);
    posture.head_pitch += 0.025f * wave(moment, 0.17f) * rp_max(0, wave(moment, 1.1f));
    posture.tail_lift = 0.5f;
    return posture;
}

static dog_posture eat(const dog_moment *moment)
{
    dog_posture posture = nose_down(moment->build, BOWL_HEIGHT);
    posture.jaw = 0.3f - 0.3f * wave(moment, DOG_BITE_PERIOD);
    posture.neck_pitch += 0.06f * wave(moment, 2 * DOG_BITE_PERIOD);
    posture.head_roll = 0.1f * wave(moment, 1.7f);
    posture.lids = 0.2f;
    posture.wag = 0.2f;
    return posture;
}

static dog_posture drink(const dog_moment *moment)
{
    dog_posture posture = nose_down(moment->build, BOWL_HEIGHT + 0.03f);
    posture.tongue = 0.6f + 0.6f * wave(moment, DOG_LAP_PERIOD);
    posture.jaw = 0.15f + 0.25f * posture.tongue;
    posture.lids = 0.25f;
    return posture;
}

/* A squat, and a look away. */
static dog_posture toilet(const dog_moment *moment)
{
    const dog_build *build = moment->build;
    dog_posture posture = {.hips_drop = 0.55f * hips_clearance(build),
                           .arch = 0.28f,
                           .neck_pitch = -0.15f,
                           .head_yaw = 0.6f * wave(moment, 5),
                           .distraction = 1,
                           .mouth_shut = 1,
                           .lids = 0.3f,
                           .worry = 0.7f,
                           .ears_back = 0.5f,
                           .tail_lift = 0.6f,
                           .wag = -2,
                           .knees_out = 0.4f};
    for (int leg = DOG_LEFT_HIND; leg < DOG_LEGS; leg++)
        posture.homes[leg] = rp_v3(dog_side(leg) * build->paw, 0, -0.4f * build->leg);
    return posture;
}

static dog_posture bow(const dog_moment *moment)
{
    const dog_build *build = moment->build;
    dog_posture posture = {.chest_drop = 0.92f * build->shape.clearance,
                           .shift.z = 0.08f * build->leg,
                           .arch = -0.15f,
                           .bend = 0.07f * wave(moment, 0.4f),
                           .neck_pitch = -0.15f,
                           .head_pitch = 0.15f,
                           .jaw = 0.4f,
                           .tongue = 0.6f,
                           .tail_lift = 0.8f,
                           .wag = 0.6f,
                           .fore_flat = 1};
    for (int leg = 0; leg < DOG_LEFT_HIND; leg++)
        posture.homes[leg] = rp_v3(dog_side(leg) * build->paw, 0, -0.55f * build->leg);
    return posture;
}

static dog_posture enjoy_pat(const dog_moment *moment)
{
    dog_posture posture = sit(moment);
    posture.head_pitch = 0.35f + 0.05f * wave(moment, 0.8f);
    posture.head_roll = 0.25f * wave(moment, 2.4f);
    posture.distraction = 0.7f;
    posture.lids = 0.72f;
    posture.squint = 1;
    posture.jaw = 0.35f;
    posture.tongue = 0.7f;
    posture.worry = 0.3f;
    posture.ears_back = 0.6f;
    posture.wag = 0.7f;
    return posture;
}

/* It crouches, springs up forelegs first, and lands. */
static dog_posture rejoice(const dog_moment *moment)
{
    const float TAKE_OFF = 0.25f; /* of each bounce */
    const dog_build *build = moment->build;
    float phase = fmodf(moment->seconds / JOY_PERIOD, 1);
    float flight = rp_max(0, (phase - TAKE_OFF) / (1 - TAKE_OFF));
    float crouch = 0.3f * build->shape.clearance * sinf(RP_PI * rp_min(1, phase / TAKE_OFF));
    float arc = 4 * flight * (1 - flight);
    dog_posture posture = {.chest_drop = crouch,
                           .hips_drop = crouch,
                           .shift.y = arc * (0.12f + 0.3f * build->leg),
                           .pitch = 0.55f * arc * arc * (1.4f - flight),
                           .bend = 0.2f * wave(moment, 2 * JOY_PERIOD),
                           .head_pitch = 0.3f * arc,
                           .jaw = 0.6f,
                           .tongue = 0.8f,
                           .squint = 0.6f,
                           .tail_lift = 0.4f,
                           .wag = 0.7f};
    for (int leg = 0; leg < DOG_LEGS; leg++)
        free_paw(&posture, leg,
                 dog_is_hind(leg) ? rp_v3(0, -0.9f, 0.15f)
                                  : rp_v3(0, -0.98f + 0.45f * arc, -0.3f * arc),
                 rp_smoothstep(0, 0.45f, arc));
    return posture;
}

static dog_posture shake(const dog_moment *moment)
{
    const float PERIOD = 0.24f;
    float phase = 2 * RP_PI * moment->seconds / PERIOD;
    float crouch = 0.12f * moment->build->shape.clearance;
    return (dog_posture){.chest_drop = crouch,
                         .hips_drop = crouch,
                         .twist = 0.36f * sinf(phase - 1),
                         .neck_pitch = -0.5f,
                         .head_roll = 0.75f * sinf(phase),
                         .head_yaw = 0.15f * sinf(phase),
                         .distraction = 1,
                         .lids = 1,
                         .mouth_shut = 1,
                         .ears_out = 0.7f,
                         .tail_sweep = 0.7f * sinf(phase - 2.5f),
                         .wag = -2};
}

static dog_posture scratch(const dog_moment *moment)
{
    dog_posture posture = sit(moment);
    float stroke = wave(moment, 0.18f);
    posture.bend = 0.35f;
    posture.roll = -0.15f;
    posture.neck_pitch = -0.3f;
    posture.neck_yaw = 0.8f;
    posture.head_yaw = -0.6f;
    posture.head_roll = 0.5f + 0.04f * stroke;
    posture.distraction = posture.mouth_shut = posture.squint = 1;
    posture.lids = 0.7f;
    free_paw(&posture, DOG_LEFT_HIND, rp_v3(-0.34f, -0.08f + 0.12f * stroke, -0.9f), 1);
    return posture;
}

/* Forelegs folded and hind legs trailing on the way up; forelegs reaching on the way down. */
static dog_posture leap(const dog_moment *moment)
{
    float fall = rp_smoothstep(0.25f, -0.4f, moment->climb);
    dog_posture posture = {.pitch = 0.6f * moment->climb,
                           .arch = rp_mix(-0.1f, 0.1f, fall),
                           .neck_pitch = -0.35f,
                           .distraction = 0.8f,
                           .jaw = 0.25f,
                           .ears_back = 0.4f,
                           .ears_out = 0.6f * fall};
    rp_vec3 fore = rp_lerp(rp_v3(0, -0.42f, -0.45f), rp_v3(0, -0.7f, -0.68f), fall);
    rp_vec3 hind = rp_lerp(rp_v3(0, -0.52f, 0.88f), rp_v3(0, -0.5f, 0.5f), fall);
    for (int leg = 0; leg < DOG_LEGS; leg++)
        free_paw(&posture, leg, dog_is_hind(leg) ? hind : fore, 1);
    return posture;
}

static dog_posture weave(const dog_moment *moment)
{
    float crouch = 0.2f * moment->build->shape.clearance;
    return (dog_posture){.chest_drop = crouch,
                         .hips_drop = 0.5f * crouch,
                         .neck_pitch = -0.4f,
                         .distraction = 1,
                         .tail_lift = 0.3f};
}

static dog_posture lie_still(const dog_moment *moment)
{
    const dog_build *build = moment->build;
    float flank = build->shape.chest * build->shape.width;
    dog_posture posture = {.chest_drop = build->joints[DOG_CHEST].y - flank,
                           .hips_drop = build->joints[DOG_HIPS].y - flank,
                           .roll = -1.45f,
                           .neck_pitch = -DOG_NECK_RISE,
                           .neck_yaw = -0.3f,
                           .head_yaw = 0.5f,
                           .head_roll = -1.1f,
                           .distraction = 1,
                           .lids = 1,
                           .mouth_shut = 1,
                           .tail_lift = -0.5f,
                           .lifeless = 1};
    for (int leg = 0; leg < DOG_LEGS; leg++)
        free_paw(&posture, leg, rp_v3(leg % 2 ? 0 : 0.3f, -0.85f, leg % 2 ? -0.25f : 0.1f), 1);
    return posture;
}

static dog_posture stand(const dog_moment *moment)
{
    (void)moment;
    return (dog_posture){0};
}

static dog_posture stand_to_bark(const dog_moment *moment)
{
    return (dog_posture){
        .chest_drop = 0.04f * moment->build->shape.clearance, .mouth_shut = 1, .tail_lift = 0.5f};
}

dog_posture dog_posture_for(dog_action action, const dog_moment *moment)
{
    static dog_posture (*const POSTURES[DOG_ACTION_COUNT])(const dog_moment *) = {
        [DOG_STAND] = stand,      [DOG_SIT] = sit,         [DOG_LIE] = lie,
        [DOG_SLEEP] = curl_up,    [DOG_SNIFF] = sniff,     [DOG_EAT] = eat,
        [DOG_DRINK] = drink,      [DOG_TOILET] = toilet,   [DOG_BOW] = bow,
        [DOG_PATTED] = enjoy_pat, [DOG_JOY] = rejoice,     [DOG_BARK] = stand_to_bark,
        [DOG_SHAKE] = shake,      [DOG_SCRATCH] = scratch, [DOG_LEAP] = leap,
        [DOG_WEAVE] = weave,      [DOG_STILL] = lie_still,
    };
    return POSTURES[action](moment);
}
