/* A character's own punches. They lend their style to a game's punch of the same name, which keeps
 * its timing, its footwork and its guard. */
#ifndef RP_FIGURE_BLOWS_H
#define RP_FIGURE_BLOWS_H

#include "figure/character/tracing.h"

/* From the trace's wind-up to its recovery. False unless that hand is the one that punches. */
bool rp_blow_adopt(const rp_traced_clip *trace, const rp_skeleton *skeleton, rp_side side,
                   rp_clip *blow);

/* The game's punches in one character's style. Zeroed, it is empty. */
typedef struct rp_blows {
    rp_clip styled[2]; /* the last for each hand */
    const rp_clip *given[2];
} rp_blows;

/* The clip to play in place of a game's, which may be that one, or NULL. */
const rp_clip *rp_blows_restyle(rp_blows *blows, const rp_clips *clips, const rp_clip *given);

#endif
