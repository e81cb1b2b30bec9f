/* A game that is only levels. */
#ifndef TEST_PARTY_RINGS_H
#define TEST_PARTY_RINGS_H

#include "party/tour.h"
#include "support/scratch.h"

typedef struct ring {
    char name[32];
    int32_t order;
    char mood[64];
    uint32_t radius;
    float medals[3];
} ring;

extern const rp_game ring_game;

/* Opens a tour of the shipped rings a, b and c, with the user's rings, and loads its records. */
void open_tour(rp_tour *tour);
/* As the shell does it. False if the save fails. */
bool finish(rp_tour *tour, const char *id, const char *name, float time, rp_error *error);
const rp_record *record_of(const rp_tour *tour, const char *id);

#endif
