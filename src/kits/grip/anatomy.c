/* What a body can do with its limbs besides reach, and what they bear. */
#include "kits/grip/poise.h"

typedef struct limits {
    float across;   /* m that it may be on the wrong side of its own joint */
    float behind;   /* m, likewise */
    float apart;    /* m that it must be to its own side of its twin */
    float facing;   /* the least cosine between its hold's outward and the way to its joint */
    float mid_room; /* m of air halfway along it */
} limits;

static const limits HAND = {0.3f, 0.1f, -0.04f, -0.6f, 0.03f};
static const limits FOOT = {0.17f, 0.12f, 0.1f, -0.05f, 0.07f};
static const float TWINS_APART = 0.11f, HAND_FROM_FOOT = 0.25f; /* m */

static const float MOST_TILT = 0.7f;         /* the sine of the shoulders' slope */
static const float METRES_PER_COSINE = 0.3f; /* puts angles on the scale of the rest */

/* Feet cannot pull, so with no hand on they count only while the trunk is this nearly over them. */
static const float BALANCED = 0.3f, TOPPLING = 0.6f; /* m */

static const float TURNED_FROM_HOLD = 0.4f; /* radians, of the feet as a climb starts */

static float limb_tangle(const rp_boulder *boulder, const rp_purchase *own, rp_limb_id limb,
                         const rp_poise *poise)
{
    const float graze = 0.02f;
    const limits *most = rp_is_foot(limb) ? &FOOT : &HAND;
    rp_vec3 joint = rp_poise_joint(poise, limb), way = rp_sub(own->feel.point, joint);
    if (rp_dot(own->outward, own->outward) == 0 ||
        (!rp_is_foot(limb) && rp_is_ground(own->feel.point)))
        return 1;
    float worst = -rp_dot(way, poise->right) * rp_side_of(limb) - most->across * poise->scale;
    worst = rp_max(worst, rp_dot(way, poise->back) - most->behind * poise->scale);
    worst = rp_max(worst, (most->facing + rp_dot(own->outward, rp_unit(way))) * METRES_PER_COSINE);
    worst = rp_max(worst, most->mid_room -
                              rp_gap_map_at(boulder->gaps, rp_add_scaled(joint, way, 0.5f), NULL));
    return rp_max(worst,
                  -graze - rp_gap_map_at(boulder->gaps, rp_add_scaled(joint, way, 0.78f), NULL));
}

float rp_poise_tangle(const rp_boulder *boulder, const rp_grips *grips, const rp_poise *poise)
{
    float worst = (fabsf(poise->right.y) - MOST_TILT) * METRES_PER_COSINE;
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++) {
        const rp_purchase *own = grips->of[limb];
        if (!own)
            continue;
        worst = rp_max(worst, limb_tangle(boulder, own, limb, poise));
        for (rp_limb_id other = 0; other < limb; other++) {
            if (!grips->of[other])
                continue;
            rp_vec3 between = rp_sub(own->feel.point, grips->of[other]->feel.point);
            bool is_twin = other == rp_twin_of(limb);
            worst = rp_max(worst, (is_twin ? TWINS_APART : HAND_FROM_FOOT) - rp_length(between));
            if (is_twin)
                worst = rp_max(worst, (rp_is_foot(limb) ? FOOT : HAND).apart -
                                          rp_dot(between, poise->right));
        }
    }
    return worst;
}

static float balance_of(const rp_grips *grips, const rp_poise *poise)
{
    const rp_purchase *left = grips->of[RP_LEFT_FOOT], *right = grips->of[RP_RIGHT_FOOT];
    if (grips->of[RP_LEFT_HAND] || grips->of[RP_RIGHT_HAND] || (!left && !right))
        return 1;
    rp_vec3 feet =
        rp_lerp((left ? left : right)->feel.point, (right ? right : left)->feel.point, 0.5f);
    float off = rp_flat_distance(poise->middle, feet);
    return rp_smoothstep(TOPPLING, BALANCED, off / poise->scale);
}

rp_burden rp_burden_of(const rp_grips *grips, const rp_poise *poise, rp_vec3 force)
{
    rp_burden burden = {0};
    rp_vec3 facings[RP_LIMB_COUNT];
    int count = 0;
    float balance = balance_of(grips, poise);
    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++) {
        if (!grips->of[limb])
            continue;
        const rp_feel *feel = &grips->of[limb]->feel;
        burden.limbs[limb] =
            rp_support_of(feel, &(rp_load){rp_is_foot(limb), rp_poise_joint(poise, limb), force});
        burden.limbs[limb].value *= balance;
        burden.total += burden.limbs[limb].value;
        facings[count++] = feel->facing;
    }
    burden.opposition = rp_opposition(facings, count);
    burden.total += burden.opposition;
    return burden;
}

float rp_burden_without(const rp_grips *grips, const rp_poise *poise, rp_vec3 force,
                        rp_limb_id limb)
{
    rp_grips others = *grips;
    others.of[limb] = NULL;
    return rp_burden_of(&others, poise, force).total;
}

static bool stands_near(const rp_boulder *boulder, rp_vec3 foot, const rp_poise *poise,
                        rp_vec3 *soles)
{
    const float step = 0.25f, furthest = 0.55f; /* m; m aside, that a body can rock over */
    static const float onwards[] = {0.12f, 0, 0.28f};
    rp_vec3 ahead = rp_unit(rp_flat(rp_cross(RP_UP, poise->right)));
    for (int i = 0; i < RP_COUNT(onwards); i++) {
        rp_vec3 over = rp_add_scaled(rp_add_scaled(foot, ahead, onwards[i]), RP_UP, step);
        if (rp_flat_distance(over, poise->middle) < furthest * poise->scale &&
            rp_gap_map_at(boulder->gaps, over, NULL) > step / 2 &&
            rp_floor_below(boulder, over, 1.5f * step, soles) &&
            rp_is_standable(boulder, *soles, poise->scale))
            return true;
    }
    return false;
}

bool rp_poise_can_stand(const rp_boulder *boulder, const rp_vec3 *const feet[2],
                        const rp_poise *poise, rp_vec3 *soles)
{
    const float least_rise = 0.25f; /* m of the trunk's middle over the foot */
    int higher = !feet[0] || (feet[1] && feet[1]->y > feet[0]->y);
    for (int i = 0, side = higher; i < 2; i++, side = !side)
        if (feet[side] && poise->middle.y - feet[side]->y > least_rise * poise->scale &&
            stands_near(boulder, *feet[side], poise, soles))
            return true;
    return false;
}

void rp_feet_for(const rp_boulder *boulder, rp_vec3 soles, float scale, rp_limb_id hand,
                 rp_vec3 aim, rp_purchase feet[2])
{
    float yaw = rp_yaw_of(rp_sub(aim, soles)) + rp_side_of(hand) * TURNED_FROM_HOLD;
    rp_vec3 right = rp_cross(rp_heading(yaw), RP_UP);
    for (rp_limb_id foot = RP_LEFT_FOOT; foot <= RP_RIGHT_FOOT; foot++) {
        rp_vec3 at = rp_add_scaled(soles, right, rp_side_of(foot) * RP_STANCE_HALF_WIDTH * scale);
        if (!rp_purchase_near(boulder, at, &feet[foot - RP_LEFT_FOOT]))
            rp_purchase_near(boulder, soles, &feet[foot - RP_LEFT_FOOT]);
    }
}
