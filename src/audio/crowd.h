/* Onlookers who roar, gasp and clap. Like the ambience, they are made as they play. */
#ifndef RP_AUDIO_CROWD_H
#define RP_AUDIO_CROWD_H

#include "audio/ambience.h"
#include "audio/filter.h"

enum { RP_SHOUTERS = 8, RP_CLAPPERS = 6, RP_FORMANTS = 3 };

/* Zeroed, they are silent and ready. */
typedef struct rp_onlookers {
    rp_crowd wanted, now;
    rp_random random;
    double time;
    float phases[RP_SHOUTERS];
    rp_filter mouths[2][RP_FORMANTS], distance[2];
    struct rp_clapper {
        rp_filter hands;
        float level;
        int wait; /* samples */
    } clappers[RP_CLAPPERS];
} rp_onlookers;

/* Makes the next block, gliding towards what is wanted. */
void rp_onlookers_render(rp_onlookers *onlookers, float frames[RP_AMBIENCE_BLOCK][2]);

#endif
