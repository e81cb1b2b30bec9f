/* A game whose score follows from every byte of its level's attachment. */
#ifndef TEST_ATTACHMENT_PARCELS_H
#define TEST_ATTACHMENT_PARCELS_H

#include "match/store.h"
#include "support/scratch.h"

typedef struct depot {
    char name[32];
    char parcel[RP_ATTACHMENT_HASH_SIZE];
} depot;

enum { PARCEL_MIB = 16, PARCEL_MARK = 'P' /* the first byte of one that is valid */ };

extern const rp_game parcel_game;

/* Random bytes, which do not compress. */
rp_attachment *parcel_of(size_t size, uint32_t seed);
depot depot_of(const rp_attachment *parcel);
bool is_stored(const char *folder, const char *hash, rp_tenure tenure);

#endif
