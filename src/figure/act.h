/* Fits a game's own clip to the moment: the hands to their room, and a strike to its aim. */
#ifndef RP_FIGURE_ACT_H
#define RP_FIGURE_ACT_H

#include "figure/stance.h"

/* The stance's key, so fitted. That key is the act's clip at its share, with any overlays. */
rp_key rp_act_fit(const rp_act *act, float room, const rp_stance *stance,
                  const rp_skeleton *skeleton);

#endif
