/* A cup in a host's room. The room's line-up stays the cup's own, so that people come and go as in
 * a start menu, and each match is a round with seats of its own. */
#ifndef RP_NET_CUP_HOST_H
#define RP_NET_CUP_HOST_H

#include "net/room.h"
#include "party/cup_steward.h"

/* Zeroed, it has no cup. */
typedef struct rp_cup_host {
    rp_room *room;
    rp_steward *steward;
} rp_cup_host;

/* Begins a cup of the room's line-up, which is of rp_cup_game, in place of any that it has. That
 * gives the desc's setup, machines and most seconds. */
bool rp_cup_host_open(rp_cup_host *host, rp_room *room, const rp_steward_desc *desc,
                      rp_error *error);
/* Frees it. The guests have the cup until the room is stopped. */
void rp_cup_host_close(rp_cup_host *host);

/* Between the room's updates. False if a match cannot be built. */
bool rp_cup_host_update(rp_cup_host *host, double seconds, rp_error *error);

#endif
