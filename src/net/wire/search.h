/* Looking for games on the local network and on this machine. */
#ifndef RP_NET_WIRE_SEARCH_H
#define RP_NET_WIRE_SEARCH_H

#include "net/wire/advert.h"
#include "rumpus/error.h"

typedef struct rp_found_game {
    rp_advert advert; /* its texts are UTF-8, with nothing that a terminal would obey */
    char target[64];  /* ADDRESS:PORT */
} rp_found_game;

typedef struct rp_search rp_search;

rp_search *rp_search_open(rp_error *error); /* NULL if it fails */
void rp_search_close(rp_search *search);    /* accepts NULL */

/* Asks again when that is due, and hears the answers. Never waits. Returns each game once, in the
 * order that they were found; the list lasts until the next call. */
const rp_found_game *rp_search_update(rp_search *search, double now, int *count);

#endif
