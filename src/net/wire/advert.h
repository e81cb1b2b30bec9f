/* What a host tells those who search for games. */
#ifndef RP_NET_WIRE_ADVERT_H
#define RP_NET_WIRE_ADVERT_H

#include <stdbool.h>
#include <stdint.h>

typedef struct rp_advert {
    char name[64], game[64]; /* the host's name, and the game's id */
    uint8_t players, max_players;
    bool has_password, in_match;
} rp_advert;

#endif
