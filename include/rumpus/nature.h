/* Generated countryside: plants and stones, and a valley to set a game in.
 *
 *     rp_scene_place_valley(scene, &(rp_valley_desc){.middle.y = -4, .clear_radius = 12}); */
#ifndef RUMPUS_NATURE_H
#define RUMPUS_NATURE_H

#include "rumpus/random.h"
#include "rumpus/scene.h"

#define RP_NATURE_VARIANTS 3

/* With each one's height at a size of 1. */
typedef enum rp_nature_kind {
    RP_NATURE_PINE,      /* 8 m */
    RP_NATURE_BROADLEAF, /* 6 m */
    RP_NATURE_SHRUB,     /* 0.8 m */
    RP_NATURE_CRAG,      /* a cluster of rock spires, 7 m */
    RP_NATURE_BOULDER,   /* 1.3 m */
    RP_NATURE_STONES,    /* a few, ankle high */
    RP_NATURE_TUFT,      /* 0.25 m */
    RP_NATURE_GRASS,     /* a few tufts, 0.25 m */
    RP_NATURE_FLOWERS,   /* a small patch, 0.3 m */
    RP_NATURE_KIND_COUNT,
} rp_nature_kind;

/* 0xrrggbb. Zero picks the colour of an alpine summer. */
typedef struct rp_nature_palette {
    uint32_t grass, dry_grass, soil, rock, needles, leaves;
} rp_nature_palette;

/* Plants and stones that are ready to place. They live as long as their scene. */
typedef struct rp_nature {
    rp_scene *scene;
    rp_random random; /* varies whatever is placed next */
    rp_drawable drawables[RP_NATURE_KIND_COUNT][RP_NATURE_VARIANTS];
} rp_nature;

rp_nature rp_nature_upload(rp_scene *scene, rp_nature_palette palette, uint32_t seed);

/* Stands one on a point. No two have the same shape, turn, tint and size. */
void rp_nature_place(rp_nature *nature, rp_nature_kind kind, rp_vec3 point, float size);

typedef struct rp_scatter_desc {
    const rp_mesh *ground; /* in the world; its steep triangles stay bare */
    rp_nature_kind kind;
    float density;    /* per m² */
    float size;       /* 0: 1 */
    float clump_size; /* metres across a typical clump or glade; 0: an even spread */
    /* Optional: the share of the density, from 0 to 1, that is wanted at a point. */
    float (*share)(const void *context, rp_nature_kind kind, rp_vec3 point);
    const void *context;
} rp_scatter_desc;

void rp_nature_scatter(rp_nature *nature, const rp_scatter_desc *desc);

/* What a game does with one spot of a valley. All zero leaves it wild. */
typedef struct rp_land_use {
    bool covered;  /* the game's own scenery hides it, so it needs no ground and no plants */
    bool barren;   /* the game lays its own ground over it, so it needs no plants */
    bool treeless; /* a camera looks over it */
    float worn;    /* from grass at 0 to bare soil at 1 */
    float shade;   /* from 0 to 1: how much of the sky is hidden from it */
} rp_land_use;

typedef struct rp_valley_desc {
    rp_vec3 middle;     /* of the clearing, which is level at this height, with only low plants */
    float clear_radius; /* 0: 20 m */
    float half_length;  /* stretches the clearing both ways along x */
    uint32_t seed;
    rp_nature_palette palette;
    rp_land_use (*use)(const void *context, rp_vec3 point); /* optional */
    const void *context;
} rp_valley_desc;

/* Places a meadow, wooded hills around it and ridges out to the horizon. Returns its plants and
 * stones, for placing more. */
rp_nature rp_scene_place_valley(rp_scene *scene, const rp_valley_desc *desc);

#define RP_RIDGES_FOOT 430.0f /* m beyond a clearing */

typedef struct rp_ridges_desc {
    rp_vec3 middle; /* at the height of their feet */
    float clear_radius;
    uint32_t seed;
    rp_nature_palette palette;
    /* Optional: the share of an alpine ridge's height that is wanted at a point. */
    float (*share)(const void *context, rp_vec3 point);
    const void *context;
} rp_ridges_desc;

/* Places only a valley's ridges, for a game whose own ground reaches out to their feet. */
void rp_scene_place_ridges(rp_scene *scene, const rp_ridges_desc *desc);

#endif
