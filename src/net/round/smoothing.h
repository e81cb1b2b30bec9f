/* Hiding what a rollback moves. The offset is a struct of the state's own type, whose blended
 * fields hold how far the picture still is from the truth. Zeroed, it changes nothing. */
#ifndef RP_NET_ROUND_SMOOTHING_H
#define RP_NET_ROUND_SMOOTHING_H

#include "rumpus/schema.h"

/* One tick's state has turned out to be `after`, and not `before`. What has teleported jumps. */
void rp_smoothing_add(const rp_schema *schema, void *offset, const void *before, const void *after);

/* Shrinks the offset by a frame's seconds, and then adds it to what is shown. */
void rp_smoothing_apply(const rp_schema *schema, void *offset, float seconds, void *shown);

#endif
