/* What the parts of the scenery share: the kind of stone and country, and where things lie. */
#ifndef CRAG_SCENERY_SITE_H
#define CRAG_SCENERY_SITE_H

#include "show.h"
#include <rumpus/nature.h>
#include <rumpus/relief.h>

/* A stone, and the country that it is found in. Colours are 0xrrggbb. */
typedef struct crag_country {
    uint32_t fresh, weathered, stain, streak, lichen, moss;
    float strata;      /* from 0, in one piece, to 1, plainly bedded */
    float streaks;     /* 0 to 1: how dark rain has made its runs */
    float damp;        /* 0 to 1: how well lichen and moss do */
    float broadleaves; /* their share of the nearest trees */
    rp_nature_palette nature;
} crag_country;

typedef struct crag_site {
    rp_scene *scene;
    const crag_world *world;
    const rp_setup *setup;
    const rp_stone *stone;
    rp_bounds bounds;
    crag_country country;
    uint32_t seed;
    int rock_count;
    rp_vec3 row_step; /* from one copy of the rock to the next */
    rp_vec3 line_up;  /* the middle of the start menu's */
} crag_site;

typedef enum crag_layer {
    CRAG_LAYER_WEATHER,
    CRAG_LAYER_STAIN,
    CRAG_LAYER_BEDS,
    CRAG_LAYER_STREAKS,
    CRAG_LAYER_LICHEN,
    CRAG_LAYER_MOSS,
    CRAG_LAYER_SOIL,
    CRAG_LAYER_JITTER,
    CRAG_LAYER_COUNT,
} crag_layer;

/* scenery_site.c */
crag_site crag_site_survey(const rp_stage *stage);
float crag_noise(const crag_site *site, crag_layer layer, float x, float y);
/* Places a mesh, which is in the rock's coordinates, at every copy of the rock. Frees the mesh. */
void crag_place_by_rocks(const crag_site *site, rp_mesh *mesh, rp_drawable_desc desc);

/* scenery_rock.c */
rp_relief *crag_place_rocks(const crag_site *site);

#endif
