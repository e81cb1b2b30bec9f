/* The names and addresses that a server turns away, kept among the user's files. */
#ifndef RP_CLI_SERVE_BANS_H
#define RP_CLI_SERVE_BANS_H

#include "rumpus/error.h"
#include <stdint.h>

enum { RP_MAX_BANS = 1024 };

typedef struct rp_bans {
    int32_t count;
    char banned[RP_MAX_BANS][64]; /* each is an address if it reads as one, and else a name */
} rp_bans;

bool rp_is_address(const char *text);

/* With an error there are none. */
bool rp_bans_load(rp_bans *bans, rp_error *error);
bool rp_bans_save(const rp_bans *bans, rp_error *error);

/* Both fail, and change nothing, if there is nothing to change or no room. */
bool rp_bans_add(rp_bans *bans, const char *who, rp_error *error);
bool rp_bans_remove(rp_bans *bans, const char *who, rp_error *error);

bool rp_bans_cover(const rp_bans *bans, const char *name, const char *address);

#endif
