#include "rumpus/grip.h"

typedef struct manner {
    float full_area;   /* m²: a patch this large is as good as any */
    float friction;    /* the least alignment with the force */
    float least_joint; /* the least alignment with the joint */
    float halving_arm; /* m of the joint from the force's line that halve the support */
    float pinch;       /* the bonus for surfaces that cancel wholly */
} manner;

/* A shoe sticks better than skin and stands on less, but can hardly pinch. */
static const manner HAND = {55e-4f, 0.2f, 0.45f, 0.62f, 0.55f};
static const manner FOOT = {45e-4f, 0.24f, 0.45f, 0.55f, 0.35f};

/* Shares of the normals' sum that cancel. A square edge loses 0.29, and a fin or a crack 0.7. */
static const float PINCH_FROM = 0.2f, PINCH_FULL = 0.7f;

/* In limbs' worth of facing that cancels: four limbs in a chimney lose 4, and on an arete 1.2. */
static const float OPPOSITION_FROM = 0.25f, OPPOSITION_GAIN = 0.42f, MOST_OPPOSITION = 1.0f;

/* Shares of full stamina a second. */
static const float DRAIN_WITH_NO_SUPPORT = 0.2f;
static const float LEAST_RECOVERY = 0.08f, RECOVERY_PER_SUPPORT = 0.25f, MOST_RECOVERY = 0.35f;

/* Rises straight from nothing, and levels out at 1. */
static float size_curve(float area, float full_area)
{
    float share = rp_min(area / full_area, 1);
    return share * (1 + share * (1 - share));
}

rp_support rp_support_of(const rp_feel *feel, const rp_load *load)
{
    const manner *limb = load->is_foot ? &FOOT : &HAND;
    rp_vec3 to_joint = rp_sub(load->joint, feel->point);
    rp_vec3 line = rp_unit(to_joint), force = rp_unit(load->force);
    float arm = rp_length(rp_cross(to_joint, force)) / limb->halving_arm;
    rp_support best = {.normal = rp_unit(feel->facing)};
    for (const rp_grip_patch *patch = feel->patches; patch < feel->patches + feel->patch_count;
         patch++) {
        float size = size_curve(patch->area, limb->full_area);
        float with_joint = rp_mix(limb->least_joint, 1, fabsf(rp_dot(patch->normal, line)));
        float with_force = rp_mix(limb->friction, 1, rp_max(rp_dot(patch->normal, force), 0));
        float value = size * with_joint * with_force;
        if (value > best.value)
            best = (rp_support){value, patch->normal, size, with_joint, with_force, 0, 0};
    }
    best.leverage = 1 / (1 + arm * arm);
    best.pinch = limb->pinch * size_curve(feel->area, 2 * limb->full_area) *
                 rp_smoothstep(PINCH_FROM, PINCH_FULL, 1 - rp_length(feel->facing));
    best.value = rp_min(best.value * best.leverage + best.pinch, 1);
    return best;
}

float rp_opposition(const rp_vec3 *facings, int count)
{
    rp_vec3 sum = {0, 0, 0};
    float apart = 0;
    for (int i = 0; i < count; i++) {
        sum = rp_add(sum, facings[i]);
        apart += rp_length(facings[i]);
    }
    float cancelled = apart - rp_length(sum);
    return rp_clamp((cancelled - OPPOSITION_FROM) * OPPOSITION_GAIN, 0, MOST_OPPOSITION);
}

float rp_stamina_rate(float total)
{
    float spare = total - RP_RESTING_SUPPORT;
    return spare < 0 ? spare * DRAIN_WITH_NO_SUPPORT
                     : rp_min(LEAST_RECOVERY + spare * RECOVERY_PER_SUPPORT, MOST_RECOVERY);
}
