/* What the parts of the scenery share: the kind of stone and country, and where things lie. */
#ifndef CRAG_SCENERY_SITE_H
#define CRAG_SCENERY_SITE_H

#include "show.h"
#include <rumpus/nature.h>
#include <rumpus/pennant.h>
#include <rumpus/relief.h>

#define CRAG_NEAR_ROCK 2.5f /* m */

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
    const crag_level *level;
    const rp_stone *stone;
    rp_bounds bounds;
    crag_country country;
    uint32_t seed;
    int rock_count;
    rp_vec3 row_step; /* from one copy of the rock to the next */
    rp_pose landing;  /* on the ground under the first seat's route, with -z to the rock */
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
/* The yaw by which the sun is turned, so that it lights a route. */
float crag_sun_turn(const crag_level *level, const rp_ascent *ascent);
float crag_noise(const crag_site *site, crag_layer layer, float x, float y);
/* Noise that is not drawn out along any slope of the rock. Sizes are metres. */
float crag_solid_noise(const crag_site *site, crag_layer layer, rp_vec3 at, float width,
                       float height);
/* The rest take the rock's coordinates, and place things at every copy of it. */
void crag_place_by_rocks(const crag_site *site, rp_mesh *mesh,
                         rp_drawable_desc desc); /* frees it */
void crag_plant_by_rocks(const crag_site *site, rp_nature *nature, rp_nature_kind kind,
                         rp_vec3 point, float size);
/* Metres from a point on the ground to the rock, up to CRAG_NEAR_ROCK; negative inside it. */
float crag_from_rock(const crag_site *site, rp_vec3 point);

/* scenery_rock.c */
rp_relief *crag_place_rocks(const crag_site *site);
/* Above 0 where turf grows on the top of a generated rock. */
float crag_turf(const crag_site *site, rp_vec3 point);

/* scenery_ground.c */
rp_nature crag_place_ground(const crag_site *site);

/* scenery_camp.c */
void crag_place_camp(const crag_site *site);
/* So many metres to the right of the landing, and as near to the rock as leaves `room`. */
rp_vec3 crag_beside_landing(const crag_site *site, float right, float room);
/* Returns where the cairn stands: on the ground, if the top has no room for it. */
rp_vec3 crag_place_summit(const crag_site *site, rp_nature *nature);

/* scenery_wind.c */
typedef struct crag_wind {
    rp_vec3 velocity;
    rp_pennant pennant; /* none in still air */
    rp_drawable leaf;
    rp_vec3 hoists[2];
    float seconds;
} crag_wind;

crag_wind crag_raise_wind(const crag_site *site, rp_vec3 cairn);
void crag_draw_wind(crag_wind *wind, const crag_site *site, float seconds);

/* scenery_heat.c. Painting returns the share of the map that has been worked out. */
float crag_paint_heat(const rp_stage *stage, rp_relief *rock);
void crag_draw_heat_key(rp_ui *ui, rp_rect card, float share_done);

#endif
