/* A guest's side of getting a level's attachment from the host. It says how much it has, and the
 * host sends what follows. */
#ifndef RP_NET_ROOM_FETCH_H
#define RP_NET_ROOM_FETCH_H

#include "match/attachment.h"
#include "net/room/core.h"

/* Zeroed, it wants nothing. */
typedef struct rp_fetch {
    const rp_game *game;
    rp_portion portion;   /* what it wants, and how much of that has come */
    rp_buffer packed;     /* so far */
    rp_attachment *whole; /* held */
    double grew_at, told_at;
    bool is_untold; /* the host has yet to hear of a change */
} rp_fetch;

/* Turns to what the line-up's level names, and looks for that on this machine first. */
void rp_fetch_want(rp_fetch *fetch, rp_room *room, const rp_lineup *lineup);
bool rp_fetch_is_under_way(const rp_fetch *fetch);

/* False, with a sentence for the user, if what the host has sent cannot be used. */
bool rp_fetch_hear(rp_fetch *fetch, rp_room *room, const rp_message *piece, rp_error *error);
/* Sends only what is due. */
void rp_fetch_tell(rp_fetch *fetch, rp_room *room, int link);
void rp_fetch_free(rp_fetch *fetch);

#endif
