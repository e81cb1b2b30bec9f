/* Where a body wants to be, given what its limbs have; and what they bear there. The trunk steers
 * for it, forecasts quote it, and searches step from one to the next. */
#ifndef RP_KITS_GRIP_POISE_H
#define RP_KITS_GRIP_POISE_H

#include "kits/grip/terrain.h"

#define RP_ARM_LENGTH 0.70f  /* shoulder to palm */
#define RP_LEG_LENGTH 0.88f  /* hip to the ball of the foot */
#define RP_TRUNK_HEIGHT 1.2f /* over the soles, when standing */
#define RP_HEAD_UP 0.46f     /* from the middle of the trunk */
#define RP_STANCE_HALF_WIDTH 0.13f
#define RP_STRENGTH 2.2f        /* body weights that a support of 1 can lift */
#define RP_LIFTING_SUPPORT 0.5f /* in all: with less, a body can hardly raise itself */
#define RP_FITS 0.025f          /* the most misfit that a body can make up */

/* By limb; NULL for one that has nothing. */
typedef struct rp_grips {
    const rp_purchase *of[RP_LIMB_COUNT];
} rp_grips;

/* A trunk's place and axes. */
typedef struct rp_poise {
    rp_vec3 middle, right, spine, back;
    float scale; /* the person's height, over the standard */
} rp_poise;

static inline float rp_side_of(rp_limb_id limb)
{
    return limb % 2 ? 1 : -1;
}

static inline rp_limb_id rp_twin_of(rp_limb_id limb)
{
    return limb ^ 1;
}

static inline float rp_limb_length(rp_limb_id limb, float scale)
{
    return (rp_is_foot(limb) ? RP_LEG_LENGTH : RP_ARM_LENGTH) * scale;
}

rp_poise rp_poise_of(const rp_boulderer *climber);
rp_poise rp_poise_standing(rp_vec3 soles, float yaw, float scale);
rp_vec3 rp_poise_joint(const rp_poise *poise, rp_limb_id limb);

/* `from` gives the scale, and settles which way to face when the grips do not. `shift` is a
 * stick's. At least one limb must have something. */
rp_poise rp_poise_for(const rp_boulder *boulder, const rp_grips *grips, const rp_poise *from,
                      rp_vec2 shift);

/* Metres by which a limb cannot reach, or the trunk is in the rock; 0 if all is well. */
float rp_poise_shortfall(const rp_boulder *boulder, const rp_grips *grips, const rp_poise *poise);
/* Metres by which limbs are crossed, cramped, on top of each other, or pass through rock. Below 0
 * there is that much to spare. */
float rp_poise_tangle(const rp_boulder *boulder, const rp_grips *grips, const rp_poise *poise);

typedef struct rp_burden {
    rp_support limbs[RP_LIMB_COUNT];
    float opposition, total;
} rp_burden;

rp_burden rp_burden_of(const rp_grips *grips, const rp_poise *poise, rp_vec3 force);

/* The total of the other limbs, while one is off. */
float rp_burden_without(const rp_grips *grips, const rp_poise *poise, rp_vec3 force,
                        rp_limb_id limb);

/* Where a body could rise to stand, over a foot that is on a ledge. */
bool rp_poise_can_stand(const rp_boulder *boulder, const rp_vec3 *const feet[2],
                        const rp_poise *poise, rp_vec3 *soles);

/* The places of two feet that stand at `soles`, turned for a hand to reach for `aim`. */
void rp_feet_for(const rp_boulder *boulder, rp_vec3 soles, float scale, rp_limb_id hand,
                 rp_vec3 aim, rp_purchase feet[2]);

#endif
