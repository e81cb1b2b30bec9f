/* A breed is a species with its names turned into numbers, so that a tick compares no text. */
#ifndef RP_KITS_AI_BREED_H
#define RP_KITS_AI_BREED_H

#include "kits/ai/species.h"

#define RP_MAX_PLACE_KINDS 32
#define RP_CLEAR_CONE 0.66f /* the share of the cone of sight in which it is at its best */

/* Where a consideration's input comes from. */
typedef struct rp_input_source {
    enum { RP_FROM_NOWHERE, RP_FROM_GAME, RP_FROM_NEED, RP_FROM_KIT } kind;
    int index;
} rp_input_source;

typedef struct rp_breed {
    rp_species species;
    rp_input_source sources[RP_MAX_AI_ACTIONS][RP_MAX_CONSIDERATIONS];
    rp_attitude attitudes[RP_MAX_SPECIES]; /* as its lists have them */
    rp_attitude to_anyone;                 /* the same for a creature of no species */
    uint32_t eats, drinks, grass;          /* a bit for each kind of place */
    bool eats_grass;                       /* even in a game that has no such kind */
    int hunger, thirst, tiredness;         /* among its needs, or -1 */
    float clear_cosine, rim_cosine;        /* of the angle off its facing */
} rp_breed;

struct rp_ai {
    int breed_count;
    const rp_breed *breeds;
    rp_breed nobody;
};

static inline bool rp_ai_has_species(const rp_ai *ai, int species)
{
    return species >= 0 && species < ai->breed_count;
}

static inline const rp_breed *rp_breed_of(const rp_ai *ai, int species)
{
    return rp_ai_has_species(ai, species) ? &ai->breeds[species] : &ai->nobody;
}

static inline float rp_creature_radius(const rp_ai *ai, const rp_creature *creature)
{
    return creature->radius > 0 ? creature->radius
                                : rp_breed_of(ai, creature->species)->species.radius;
}

#endif
