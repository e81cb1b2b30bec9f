/* What tells one breed from another: its build, and the colours and markings of its coats. */
#ifndef PET_DOG_LOOKS_H
#define PET_DOG_LOOKS_H

#include "../../sim/breeds.h"
#include <stdint.h>

typedef enum dog_ears { DOG_PRICK, DOG_DROP, DOG_ROSE, DOG_LONG } dog_ears;
typedef enum dog_tail { DOG_SABRE, DOG_WHIP, DOG_CURL, DOG_PLUME, DOG_STUB, DOG_POMPOM } dog_tail;

/* Lengths are in any one unit: the whole dog is scaled to its breed's height. */
typedef struct dog_shape {
    float clearance; /* under its chest */
    float chest;     /* radius */
    float length;    /* from shoulder to hip */
    float limb;      /* a foreleg's radius */
    float neck;
    float skull;        /* radius */
    float width, waist; /* as shares of the chest's depth */
    float muzzle, jowl; /* the muzzle's length and radius, in skulls */
    dog_ears ears;
    float ear; /* length, in skulls */
    dog_tail tail;
    float fur; /* 0 is sleek, and 1 has a full ruff */
} dog_shape;

enum {
    /* In the coat's dark colour */
    DOG_SADDLE = 1 << 0,
    DOG_MASK = 1 << 1,
    DOG_EARS = 1 << 2,
    DOG_SPOTS = 1 << 3,
    DOG_MERLE = 1 << 4,
    DOG_BRINDLE = 1 << 5,
    DOG_GOGGLES = 1 << 6,
    /* In its light colour */
    DOG_BIB = 1 << 7,
    DOG_SOCKS = 1 << 8,
    DOG_MUZZLE = 1 << 9,
    DOG_BLAZE = 1 << 10,
    DOG_CHEEKS = 1 << 11,
    DOG_PIPS = 1 << 12, /* a dot for each brow */
    DOG_SHAWL = 1 << 13,
    DOG_TIP = 1 << 14,
    DOG_PIED = 1 << 15, /* all but the head and a few patches */
    DOG_BLUE_EYES = 1 << 16,
};

typedef struct dog_coat {
    uint32_t base, dark, light; /* 0xrrggbb */
    uint32_t markings;
} dog_coat;

typedef struct dog_look {
    dog_shape shape;
    uint32_t collar; /* 0xrrggbb */
    dog_coat coats[PET_MAX_COATS];
} dog_look;

extern const dog_look dog_looks[PET_BREED_COUNT];

#endif
