/* What a seat can choose from. */
#ifndef RP_MATCH_PALETTES_H
#define RP_MATCH_PALETTES_H

#include "rumpus/seat.h"

typedef struct rp_palette {
    const char *title;
    const char *const *names; /* saved in users' files: add to the end, and rename none */
    const uint32_t *colors;   /* 0xrrggbb */
    int count;
} rp_palette;

extern const rp_palette rp_palettes[RP_LOOK_PART_COUNT];

enum { RP_BODY_COUNT = 8 };
extern const char *const rp_body_names[RP_BODY_COUNT + 1]; /* saved too; NULL ends them */

/* As in flags and JSON. NULL ends each. */
extern const char *const rp_difficulty_ids[];
extern const char *const rp_seat_kind_ids[];

uint8_t *rp_look_choice(rp_look *look, rp_look_part part);

#endif
