/* Which of the spots near a body are worth trying for a limb, by quick rules of thumb. */
#ifndef RP_KITS_GRIP_CHOICES_H
#define RP_KITS_GRIP_CHOICES_H

#include "kits/grip/poise.h"
#include "kits/grip/spots.h"

#define RP_CHOICE_RANGE 1.7f /* m from the middle of the trunk, within which all of them lie */
enum { RP_MAX_CHOICES = 16 };

typedef struct rp_choosing {
    const rp_spots *spots;
    const int *near; /* from rp_spots_near */
    int near_count;
    const rp_grips *grips;
    const rp_poise *poise;
    uint32_t whim; /* above 0: stirs the order a little, differently for each value */
} rp_choosing;

/* Best first. Returns how many. */
int rp_choose_spots(const rp_choosing *choosing, rp_limb_id limb, int chosen[RP_MAX_CHOICES]);
/* Good holds that are beyond a hand's reach, but perhaps not beyond a jump. */
int rp_choose_jumps(const rp_choosing *choosing, rp_limb_id hand, int chosen[RP_MAX_CHOICES]);

#endif
