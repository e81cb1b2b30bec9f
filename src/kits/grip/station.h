/* The graph that a search walks: stations, and the moves between them. */
#ifndef RP_KITS_GRIP_STATION_H
#define RP_KITS_GRIP_STATION_H

#include "kits/grip/choices.h"
#include "rumpus/ascent.h"

#define RP_RESTFUL 1.06f /* the least total support at which a plan counts on resting */
enum { RP_NOTHING = -1, RP_MAX_BRANCHES = 24 };

/* What the four limbs have, and how they came to have it. */
typedef struct rp_station {
    int holds[RP_LIMB_COUNT]; /* into the purchases; or RP_NOTHING */
    /* Of the spot that each limb has, or last had. */
    float guides[RP_LIMB_COUNT], heights[RP_LIMB_COUNT];
    int parent; /* RP_NOTHING for someone who stands on the ground, under the poise's middle */
    rp_ascent_step step; /* that led here; its `stamina` is what it spends */
    rp_poise poise;
    float stamina; /* that is left */
    float cost;    /* of all the moves so far */
} rp_station;

typedef struct rp_stations {
    const rp_boulder *boulder;
    float scale;
    /* One for each spot, felt when first needed; and then pairs of feet on the ground. */
    rp_purchase *purchases;
    int purchase_count, purchase_capacity;
} rp_stations;

/* Someone on the ground below a spot. False if it is no first hold. */
bool rp_station_below(const rp_stations *graph, const rp_grip_spot *spot, rp_station *start);
/* Backs a start away from the rock, as it must on a slab. False if no walker could get there. */
bool rp_station_find_room(const rp_stations *graph, rp_station *start);

/* The stations that one move leads to. `whim` varies which are tried. Returns how many. */
int rp_station_branch(rp_stations *graph, const rp_station *from, uint32_t whim,
                      rp_station branches[RP_MAX_BRANCHES]);

/* Whether it has reached the summit, or can stand up there. */
bool rp_station_tops_out(rp_stations *graph, const rp_station *station);

#endif
