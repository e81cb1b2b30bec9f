#include "kits/grip/choices.h"

#include <string.h>

/* Metres, for the standard body. */
static const float HAND_RANGE = 1.2f, FOOT_RANGE = 1.1f; /* from the joint, which moves too */
static const float STANDING_RANGE = 0.95f;
static const float HAND_TO_HAND = 1.55f, FOOT_TO_FOOT = 1.35f, HAND_TO_FOOT = 2.0f;
static const float LEAST_MOVE = 0.1f;
static const float EASY_RISE = 0.55f; /* of a foot above its twin, or a hand; more is a strain */
static const float FOOT_BELOW_HANDS = 0.75f; /* along the spine, unless the hands press */
static const float JUMP_FROM = 0.95f, JUMP_TO = 1.45f, JUMP_WORTH = 0.6f;

static const float HAND_ROUND =
    0.6f; /* the cosine up to which rock may face away from a shoulder */

/* In metres of the guide. */
static const float PER_WORTH = 1.6f, PER_STRAIN = 2, WHIM = 0.5f;
static const float EASY_WIDTH = 0.1f, PER_WIDTH = 0.12f; /* m outside its joint; strain a metre */

typedef struct ranking {
    int spots[RP_MAX_CHOICES];
    float scores[RP_MAX_CHOICES];
    int count;
} ranking;

static bool would_rank(const ranking *best, float score)
{
    return best->count < RP_MAX_CHOICES || score > best->scores[RP_MAX_CHOICES - 1];
}

static void rank(ranking *best, int spot, float score)
{
    if (!would_rank(best, score))
        return;
    int at = best->count < RP_MAX_CHOICES ? best->count++ : RP_MAX_CHOICES - 1;
    for (; at > 0 && best->scores[at - 1] < score; at--) {
        best->scores[at] = best->scores[at - 1];
        best->spots[at] = best->spots[at - 1];
    }
    best->scores[at] = score;
    best->spots[at] = spot;
}

static float whim_for(uint32_t whim, int spot)
{
    uint32_t bits = (whim * 0x9e3779b1U + spot) * 0x85ebca6bU;
    bits = (bits ^ bits >> 15) * 0xc2b2ae35U;
    return whim ? WHIM * (bits >> 16) / 65536 : 0;
}

/* Metres by which the body would be stretched or bunched; infinite if it cannot be done. */
static float strain_of(const rp_choosing *choosing, rp_limb_id limb, rp_vec3 point)
{
    const rp_poise *poise = choosing->poise;
    float strain = 0;
    for (rp_limb_id other = 0; other < RP_LIMB_COUNT; other++) {
        const rp_purchase *held = choosing->grips->of[other];
        if (!held)
            continue;
        rp_vec3 way = rp_scale(rp_sub(point, held->feel.point), 1 / poise->scale);
        float distance = rp_length(way), rise = rp_dot(way, poise->spine);
        if (distance < LEAST_MOVE)
            return INFINITY;
        if (other == rp_twin_of(limb)) {
            float apart = rp_dot(way, poise->right) * rp_side_of(limb);
            if (distance > (rp_is_foot(limb) ? FOOT_TO_FOOT : HAND_TO_HAND) || apart < -0.1f)
                return INFINITY;
            strain += rp_max(rise - EASY_RISE, 0) + rp_max(0.2f - apart, 0) / 2;
        } else if (other != limb) {
            if (distance > HAND_TO_FOOT)
                return INFINITY;
            strain += rp_max(distance - 0.9f * HAND_TO_FOOT, 0);
            if (rp_is_foot(limb) && held->outward.y < RP_WALKABLE)
                strain += rp_max(rise + FOOT_BELOW_HANDS, 0);
        }
    }
    return strain;
}

int rp_choose_spots(const rp_choosing *choosing, rp_limb_id limb, int chosen[RP_MAX_CHOICES])
{
    const rp_poise *poise = choosing->poise;
    rp_vec3 joint = rp_poise_joint(poise, limb);
    bool is_standing = true;
    for (rp_limb_id other = 0; other < RP_LIMB_COUNT; other++)
        is_standing &= !choosing->grips->of[other];
    float range = (is_standing        ? STANDING_RANGE
                   : rp_is_foot(limb) ? FOOT_RANGE
                                      : HAND_RANGE) *
                  poise->scale;
    ranking best = {0};
    for (int i = 0; i < choosing->near_count; i++) {
        int index = choosing->near[i];
        const rp_grip_spot *spot = &choosing->spots->items[index];
        rp_vec3 way = rp_sub(spot->point, joint);
        float rise = rp_dot(way, poise->spine), squared = rp_dot(way, way);
        if (squared > range * range || (rp_is_foot(limb) && rise > 0.25f * poise->scale))
            continue;
        float promise =
            PER_WORTH * spot->worth - spot->guide + spot->effort * whim_for(choosing->whim, index);
        if (!would_rank(&best, promise))
            continue;
        float hidden = rp_dot(rp_unit(way), spot->facing) - (rp_is_foot(limb) ? 0 : HAND_ROUND);
        float wide =
            fabsf(rp_dot(way, poise->right) / poise->scale - rp_side_of(limb) * EASY_WIDTH);
        float strain = (is_standing ? rp_max(rise - EASY_RISE * poise->scale, 0)
                                    : strain_of(choosing, limb, spot->point)) +
                       rp_max(hidden, 0) + PER_WIDTH * wide;
        if (strain < INFINITY)
            rank(&best, index, promise - PER_STRAIN * (1 + spot->effort) * strain);
    }
    memcpy(chosen, best.spots, sizeof best.spots);
    return best.count;
}

int rp_choose_jumps(const rp_choosing *choosing, rp_limb_id hand, int chosen[RP_MAX_CHOICES])
{
    rp_vec3 joint = rp_poise_joint(choosing->poise, hand);
    ranking best = {0};
    for (int i = 0; i < choosing->near_count; i++) {
        const rp_grip_spot *spot = &choosing->spots->items[choosing->near[i]];
        if (spot->worth < JUMP_WORTH || spot->point.y < joint.y)
            continue;
        float distance = rp_distance(spot->point, joint) / choosing->poise->scale;
        if (distance > JUMP_FROM && distance < JUMP_TO)
            rank(&best, choosing->near[i], PER_WORTH * spot->worth - spot->guide);
    }
    memcpy(chosen, best.spots, sizeof best.spots);
    return best.count;
}
