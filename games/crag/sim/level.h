/* A crag's level file, and the rock that it makes. */
#ifndef CRAG_LEVEL_H
#define CRAG_LEVEL_H

#include <rumpus/game.h>

typedef enum crag_style {
    CRAG_SLAB,
    CRAG_LEDGES,
    CRAG_FACE,
    CRAG_ARETE,
    CRAG_CRACK,
    CRAG_CHIMNEY,
    CRAG_OVERHANG,
    CRAG_ROOF,
    CRAG_STYLE_COUNT
} crag_style;

typedef enum crag_stone {
    CRAG_GRANITE,
    CRAG_SANDSTONE,
    CRAG_LIMESTONE,
    CRAG_GRITSTONE,
    CRAG_BASALT,
    CRAG_STONE_COUNT
} crag_stone;

typedef struct crag_level {
    char name[96], about[256];
    int32_t order;
    char mood[256];
    float medals[3]; /* gold, silver and bronze times; 0: no such medal */
    rp_vec3 wind;
    bool teaches;                       /* it shows a newcomer what to do, step by step */
    char rock[RP_ATTACHMENT_HASH_SIZE]; /* a scan's, in place of a generated one */
    int32_t style;                      /* crag_style */
    int32_t stone;                      /* crag_stone */
    uint32_t seed;
    float height, width;
    float lean;                          /* degrees steeper than is usual for its style */
    float feature_size, feature_density; /* 1: as is usual for its style */
} crag_level;

extern const rp_schema crag_level_schema;

void crag_level_randomise(void *level, uint32_t seed);

/* Makes the rock of a generated crag. It stands on y = 0 about the origin, and its face is to +z.
 */
void crag_shape(const crag_level *level, rp_mesh *mesh);

#endif
