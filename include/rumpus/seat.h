/* Who plays: a seat is a person or a CPU, with a name and a look. */
#ifndef RUMPUS_SEAT_H
#define RUMPUS_SEAT_H

#include "rumpus/schema.h"

#define RP_MAX_SEATS 24
#define RP_MAX_LOCAL_SEATS 4
#define RP_MAX_PICKS 4

typedef enum rp_side { RP_LEFT, RP_RIGHT } rp_side;
typedef enum rp_seat_kind { RP_SEAT_CPU, RP_SEAT_PLAYER } rp_seat_kind;
typedef enum rp_difficulty {
    RP_EASY,
    RP_NORMAL,
    RP_HARD,
    RP_EXPERT,
    RP_DIFFICULTY_COUNT
} rp_difficulty;

typedef enum rp_look_part {
    RP_LOOK_TOP,
    RP_LOOK_SKIN,
    RP_LOOK_TROUSERS,
    RP_LOOK_SHOES,
    RP_LOOK_PART_COUNT
} rp_look_part;

/* A choice from each part's palette. The top's colour is the seat's colour everywhere. */
typedef struct rp_look {
    uint8_t top, skin, trousers, shoes;
    uint8_t body; /* a build, a face and a hairstyle; every one has the same reach */
    /* The name of a rigged model that is worn in the body's place, on machines that have it. */
    char character[64];
} rp_look;

/* The id of what a seat chose for one of its game's picks. If that is empty or unknown, the game
 * chooses. */
typedef struct rp_picked {
    char id[32];
} rp_picked;

typedef struct rp_seat {
    char name[64];
    rp_seat_kind kind;
    rp_difficulty difficulty; /* of the brain, whenever one drives this seat */
    rp_look look;
    bool assist; /* the rules help, in the way that the game describes */
    int32_t pick_count;
    rp_picked picks[RP_MAX_PICKS]; /* in the order of the game's */
    /* The name of its player's own model, of the game's kind, or empty. It is for rp_assets_find:
     * another machine may lack that model, and rules must not read it. */
    char model[64];
} rp_seat;

extern const rp_schema rp_look_schema, rp_seat_schema;

/* 0xrrggbb */
uint32_t rp_look_srgb(rp_look look, rp_look_part part);

/* A person's measures in metres. The rules reach by them and the drawn body is built to them. */
typedef struct rp_proportions {
    float hips_height;   /* above the soles */
    float shoulders_up;  /* from the hips */
    float crown_up;      /* from the hips */
    float shoulder_half; /* spine to shoulder joint */
    float hip_half;      /* spine to hip joint */
    float chest_half;    /* spine to chest or back */
    float arm;           /* shoulder to wrist */
    float hand;          /* wrist to knuckles */
    float leg;           /* hip joint to a foothold, at most */
} rp_proportions;

#define RP_STANDARD_HEIGHT 1.8f /* m */

extern const rp_proportions rp_standard_proportions; /* of someone that tall */

#endif
