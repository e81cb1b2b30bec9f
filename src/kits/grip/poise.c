/* A first guess from where the hands and feet are, and then a few rounds of pushing the chest and
 * the hips until every limb reaches and the trunk is clear of the rock. */
#include "kits/grip/poise.h"

enum { ROUNDS = 7 };

#define BODY rp_standard_proportions

/* Metres, for the standard body. */
static const float EASY_ARM = 0.36f; /* along the spine, from the shoulders to the hands */
static const float CROUCHED_LEG = 0.46f, SLAB_LEG = 0.72f, TALL_LEG = 0.78f;
static const float STAND_OFF = 0.3f; /* of the trunk, behind the hands and feet */
static const float SHIFT = 0.3f;     /* at a full tilt of the stick */
static const float CHEST_ROOM = 0.22f, HIPS_ROOM = 0.24f, HEAD_ROOM = 0.18f, ROOM_TO_SPARE = 0.02f;
static const float NEAREST_HAND = 0.27f, NEAREST_FOOT = 0.44f, FOOT_BELOW_HIP = 0.2f;
static const float EASY_REACH = 0.965f; /* of a limb's length */

/* How much each counts towards the spine's direction, beside the metres from feet to hands. */
static const float UP_THE_ROCK = 0.8f, UPRIGHT = 0.25f;
/* Likewise towards the body's right, beside facing the rock. */
static const float BY_SPREAD = 0.7f, AS_BEFORE = 0.04f;

typedef struct middles {
    rp_vec3 hands, feet, outward;
    rp_vec3 spread; /* from the left limbs to the right ones */
    int hand_count, foot_count;
} middles;

rp_poise rp_poise_of(const rp_boulderer *climber)
{
    rp_quat turn = rp_quat_unit(climber->trunk.rotation);
    return (rp_poise){climber->trunk.position, rp_rotate(turn, rp_v3(1, 0, 0)),
                      rp_rotate(turn, RP_UP), rp_rotate(turn, rp_v3(0, 0, 1)),
                      climber->height / RP_STANDARD_HEIGHT};
}

rp_poise rp_poise_standing(rp_vec3 soles, float yaw, float scale)
{
    rp_vec3 back = rp_scale(rp_heading(yaw), -1);
    return (rp_poise){rp_add_scaled(soles, RP_UP, RP_TRUNK_HEIGHT * scale), rp_cross(RP_UP, back),
                      RP_UP, back, scale};
}

rp_vec3 rp_poise_joint(const rp_poise *poise, rp_limb_id limb)
{
    float up = (rp_is_foot(limb) ? -0.5f : 0.5f) * BODY.shoulders_up;
    float out = rp_side_of(limb) * (rp_is_foot(limb) ? BODY.hip_half : BODY.shoulder_half);
    return rp_add_scaled(rp_add_scaled(poise->middle, poise->spine, up * poise->scale),
                         poise->right, out * poise->scale);
}

static middles middles_of(const rp_grips *grips)
{
    middles sum = {0};
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++) {
        const rp_purchase *own = grips->of[limb], *twin = grips->of[rp_twin_of(limb)];
        if (!own)
            continue;
        rp_vec3 *middle = rp_is_foot(limb) ? &sum.feet : &sum.hands;
        *middle = rp_add_scaled(*middle, own->feel.point, twin ? 0.5f : 1);
        ++*(rp_is_foot(limb) ? &sum.foot_count : &sum.hand_count);
        sum.outward = rp_add(sum.outward, own->outward);
        if (twin)
            sum.spread = rp_add_scaled(sum.spread, own->feel.point, rp_side_of(limb) / 2);
    }
    sum.outward = rp_scale(sum.outward, 1.0f / (sum.hand_count + sum.foot_count));
    return sum;
}

static void turn_to(rp_poise *poise, rp_vec3 spine, rp_vec3 right)
{
    poise->spine = rp_unit(spine);
    poise->back = rp_unit(rp_cross(right, poise->spine));
    poise->right = rp_cross(poise->spine, poise->back);
}

static rp_poise guess(const middles *at, rp_vec3 up, const rp_poise *from)
{
    float scale = from->scale, half_trunk = BODY.shoulders_up / 2 * scale;
    rp_vec3 span = rp_sub(at->hands, at->feet), spine = up;
    float lean = rp_dot(up, at->outward); /* 1 on a floor, and -1 under a roof */
    if (at->hand_count && at->foot_count) {
        rp_vec3 up_the_rock = rp_add_scaled(up, at->outward, -lean);
        spine = rp_unit(rp_add_scaled(rp_add_scaled(span, up_the_rock, UP_THE_ROCK), up, UPRIGHT));
    }
    rp_poise poise = {.scale = scale};
    turn_to(&poise, spine,
            rp_add_scaled(rp_add_scaled(rp_cross(spine, at->outward), at->spread, BY_SPREAD),
                          from->right, AS_BEFORE));
    if (!at->foot_count) {
        poise.middle = rp_add_scaled(at->hands, up, -RP_ARM_LENGTH * scale - half_trunk);
    } else if (!at->hand_count) {
        poise.middle = rp_add_scaled(at->feet, up, TALL_LEG * scale + half_trunk);
    } else {
        float least = rp_mix(CROUCHED_LEG, SLAB_LEG, rp_smoothstep(0.1f, 0.6f, lean)) * scale;
        float legs = rp_clamp(rp_dot(span, spine) - 2 * half_trunk - EASY_ARM * scale, least,
                              TALL_LEG * scale);
        float behind = rp_max(rp_dot(at->outward, poise.back), 0) * STAND_OFF * scale;
        rp_vec3 aside = rp_square_to(span, spine);
        poise.middle =
            rp_add_scaled(rp_add_scaled(at->feet, aside, 0.5f), spine, legs + half_trunk);
        poise.middle = rp_add_scaled(poise.middle, poise.back, behind);
    }
    return poise;
}

/* The move that takes a ball out of the rock. */
static rp_vec3 clearing(const rp_boulder *boulder, rp_vec3 centre, float radius)
{
    rp_vec3 way_out;
    float depth = radius - rp_gap_map_at(boulder->gaps, centre, &way_out);
    return rp_scale(way_out, rp_max(depth, 0));
}

/* The move of a joint that puts it neither too far from its hold, nor too near. */
static rp_vec3 reaching(const rp_poise *poise, rp_limb_id limb, rp_vec3 joint, rp_vec3 hold)
{
    rp_vec3 from_hold = rp_sub(joint, hold);
    float length = rp_max(rp_length(from_hold), 1e-6f);
    float easy = rp_clamp(length, (rp_is_foot(limb) ? NEAREST_FOOT : NEAREST_HAND) * poise->scale,
                          rp_limb_length(limb, poise->scale) * EASY_REACH);
    rp_vec3 move = rp_scale(from_hold, easy / length - 1);
    if (!rp_is_foot(limb))
        return move;
    float above = rp_dot(rp_add(from_hold, move), poise->spine);
    return rp_add_scaled(move, poise->spine, rp_max(FOOT_BELOW_HIP * poise->scale - above, 0));
}

/* Moves one end of the trunk, and draws the other after it. Returns how far. */
static float push_end(rp_poise *poise, float end, rp_vec3 move)
{
    const float follow = 0.35f; /* of a move across the spine, that the other end makes too */
    float squared = rp_dot(move, move);
    if (squared == 0)
        return 0;
    float length = BODY.shoulders_up * poise->scale;
    rp_vec3 across = rp_square_to(move, poise->spine);
    poise->middle = rp_add_scaled(rp_add(poise->middle, move), across, -(1 - follow) / 2);
    turn_to(poise, rp_add_scaled(poise->spine, across, end * (1 - follow) / length), poise->right);
    return sqrtf(squared);
}

static const struct ball {
    float up, radius; /* up from the middle of the trunk */
} BALLS[] = {{RP_HEAD_UP, HEAD_ROOM}, {0.2f, CHEST_ROOM}, {-0.25f, HIPS_ROOM}};

static rp_vec3 centre_of(const struct ball *ball, const rp_poise *poise)
{
    return rp_add_scaled(poise->middle, poise->spine, ball->up * poise->scale);
}

rp_poise rp_poise_for(const rp_boulder *boulder, const rp_grips *grips, const rp_poise *from,
                      rp_vec2 shift)
{
    const float settled = 0.004f; /* m moved in a round */
    middles at = middles_of(grips);
    rp_poise poise = guess(&at, rp_boulder_up(boulder), from);
    poise.middle = rp_add_scaled(poise.middle, poise.right, shift.x * SHIFT * poise.scale);
    poise.middle = rp_add_scaled(poise.middle, poise.spine, shift.y * SHIFT * poise.scale);
    for (int round = 0; round < ROUNDS; round++) {
        float moved = 0;
        for (const struct ball *ball = BALLS; ball < BALLS + RP_COUNT(BALLS); ball++)
            moved +=
                push_end(&poise, ball->up > 0 ? 1 : -1,
                         clearing(boulder, centre_of(ball, &poise), ball->radius * poise.scale));
        for (int limb = RP_LIMB_COUNT - 1; limb >= 0; limb--)
            if (grips->of[limb])
                moved += push_end(&poise, rp_is_foot(limb) ? -1 : 1,
                                  reaching(&poise, limb, rp_poise_joint(&poise, limb),
                                           grips->of[limb]->feel.point));
        if (moved < settled)
            break;
    }
    return poise;
}

float rp_poise_shortfall(const rp_boulder *boulder, const rp_grips *grips, const rp_poise *poise)
{
    float worst = 0;
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++)
        if (grips->of[limb])
            worst = rp_max(worst, rp_length(reaching(poise, limb, rp_poise_joint(poise, limb),
                                                     grips->of[limb]->feel.point)));
    for (const struct ball *ball = BALLS; ball < BALLS + RP_COUNT(BALLS); ball++)
        worst = rp_max(worst, (ball->radius - ROOM_TO_SPARE) * poise->scale -
                                  rp_gap_map_at(boulder->gaps, centre_of(ball, poise), NULL));
    return worst;
}
