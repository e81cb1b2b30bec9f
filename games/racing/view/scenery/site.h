/* What the parts of the scenery share while it is built: the course's surroundings, what stands in
 * them, and the meshes that are made of it. A side is 1 for the left and -1 for the right. */
#ifndef RACING_SCENERY_SITE_H
#define RACING_SCENERY_SITE_H

#include "../../sim/racing.h"

#include <rumpus/assets.h>
#include <rumpus/nature.h>
#include <rumpus/signs.h>

#define RACING_HEADROOM 5.0f /* m that anything over the road leaves clear */
#define RACING_CLEAR_VERGE                                                 \
    10.0f /* m beside a road with no walls, where only flimsy things stand \
           */
#define RACING_WATER_LEVEL (-1.1f) /* m */

/* The colours that all the places have in common. */
enum {
    RACING_WHITE = 0xf2eee4,
    RACING_RED = 0xd8402f,
    RACING_BLUE = 0x2a62b8,
    RACING_NAVY = 0x232e4c,
    RACING_YELLOW = 0xf2b92c,
    RACING_TEAL = 0x2b9a94,
    RACING_STEEL = 0x98a0ac,
    RACING_CONCRETE = 0xb8b2a6,
    RACING_RUBBER = 0x2b2b31,
    RACING_GLASS = 0x35506c,
    RACING_TIMBER = 0x8a623e,
    RACING_LAMPLIGHT = 0xffe6b0,
};

typedef enum racing_place {
    RACING_SPEEDWAY,
    RACING_CIRCUIT,
    RACING_DOCKS,
    RACING_STRIP,
    RACING_SCRAPYARD,
    RACING_FOREST,
} racing_place;

/* All that stands in one square of the map is merged into one mesh a layer, as software OpenGL pays
 * for every instance. A FAR layer stands in for the one after it. */
typedef enum racing_layer {
    RACING_FAR_ROAD,
    RACING_ROAD,
    RACING_FAR_WALLS,
    RACING_WALLS,
    RACING_FAR_CROWD,
    RACING_CROWD,
    RACING_SHAPES,    /* seen from anywhere */
    RACING_DETAIL,    /* from across the course */
    RACING_FENCES,    /* likewise, and too thin for a shadow */
    RACING_FINE,      /* from close by */
    RACING_TUFTS,     /* likewise, with no shadow */
    RACING_FAR_WOODS, /* this and the next three are merged over larger squares */
    RACING_WOODS,
    RACING_LANDMARKS, /* seen from anywhere, with no shadow: what is far off, and roofs over crowds
                       */
    RACING_LAMPS,
    RACING_STUDS, /* small lamps */
    RACING_HALOS,
    RACING_LAYERS
} racing_layer;

typedef struct racing_square {
    rp_mesh layers[RACING_LAYERS];
} racing_square;

/* Lamplight that is baked into the paint of what it falls on. */
typedef struct racing_pool {
    rp_vec3 middle;
    float radius, strength;
} racing_pool;

/* An upright drum round a sign or a plant, which is not solid but can hide a car. */
typedef struct racing_screen {
    rp_vec3 foot;
    float radius, height;
} racing_screen;

enum { RACING_PROP_COUNT = 22 };

typedef struct racing_props {
    rp_arena arena;
    rp_assets assets;
    rp_drawable drawables[RACING_PROP_COUNT];
    bool are_read[RACING_PROP_COUNT];
} racing_props;

typedef struct racing_site {
    rp_scene *scene;
    const racing_course *course;
    const racing_track *track;
    racing_place place;
    uint32_t seed;
    rp_random random;
    rp_nature_palette palette;
    rp_color grounds[RP_GROUND_COUNT], dry_grass, needles, soil;
    rp_nature nature;
    racing_props props;
    rp_vec3 middle;   /* at the height of the lowest road */
    float radius;     /* round the middle, that holds the course */
    float widest;     /* m from the centre line to an edge */
    float lavishness; /* 1, or less on a long course: the share of the scatter that it gets */
    rp_vec3 seaward;  /* along x or z at the docks, and otherwise zero */
    float quay;       /* m that way from the origin */

    int *square_at; /* one more than an index into squares, by place on the map; or 0 */
    int map_side;
    racing_square *squares;
    int square_count, square_capacity;
    float *grooves; /* by sample: the `across` of the racing line */
    bool *claims;   /* ground that is built on */
    racing_pool *pools;
    int pool_count, pool_capacity;
    rp_instance *flags;
    int flag_count, flag_capacity;
    racing_screen *screens;
    int screen_count, screen_capacity;
} racing_site;

/* site.c */

racing_site racing_site_open(rp_scene *scene, const racing_course *course);
/* Gives the scene the site's meshes. */
void racing_site_place(racing_site *site);
void racing_site_free(racing_site *site);

/* Valid until the next call. */
rp_mesh *racing_mesh_at(racing_site *site, racing_layer layer, rp_vec3 point);
/* Multiplies the distances to which things are drawn. */
float racing_range_scale(const racing_site *site);
void racing_add_pool(racing_site *site, racing_pool pool);
void racing_light_mesh(const racing_site *site, rp_mesh *mesh);

static inline float racing_roll(racing_site *site, float low, float high)
{
    return rp_random_range(&site->random, low, high);
}
static inline bool racing_chance(racing_site *site, float probability)
{
    return rp_random_chance(&site->random, probability);
}
#define RACING_PICK(site, choices) ((choices)[rp_random_below(&(site)->random, RP_COUNT(choices))])

/* From -1 to 1, with features of about that size. Each size has a pattern of its own. */
static inline float racing_noise(const racing_site *site, rp_vec3 point, float size)
{
    return rp_noise(site->seed + (uint32_t)(16 * size), point.x / size, point.z / size);
}

/* survey.c */

/* On the road's surface, and level with its edge beyond it. */
rp_vec3 racing_road_point(const racing_sample *sample, float across);
/* The `across` of an edge of the road with its apron. */
float racing_edge_across(const racing_site *site, const racing_sample *sample, int side);
/* Level with an edge, and `out` metres beyond it. */
rp_vec3 racing_beside(const racing_site *site, float along, int side, float out);
/* Seen from above, metres to the nearest road or to an arena's floor; 0 on it. */
float racing_gap(const racing_site *site, rp_vec3 point);
/* The same, to road that is lower than the point, or higher; at most 30 m. */
float racing_gap_below(const racing_site *site, rp_vec3 point);
float racing_gap_above(const racing_site *site, rp_vec3 point);
/* The greatest curvature within `reach` of a place, with its sign. */
float racing_bend_near(const racing_site *site, float along, float reach);
/* Metres out to sea; negative on land. */
float racing_offshore(const racing_site *site, rp_vec3 point);

static inline int racing_outer_side(float curvature)
{
    return curvature < 0 ? 1 : -1;
}

/* land.c */

/* The point, moved up or down onto the land. */
rp_vec3 racing_on_land(const racing_site *site, rp_vec3 point);
void racing_place_land(racing_site *site);

/* vantage.c */

typedef struct racing_vantages {
    rp_vec3 *eyes; /* each watches an equal share of the course */
    int count;
} racing_vantages;

/* Nothing is built in their way afterwards. The caller frees the eyes. */
racing_vantages racing_find_vantages(racing_site *site);
void racing_add_screen(racing_site *site, racing_screen screen);
bool racing_screen_hides(const racing_screen *screen, rp_vec3 eye, rp_vec3 car);

/* The course itself, and the plants round it. */
void racing_add_road(racing_site *site);
void racing_add_floor(racing_site *site); /* an arena's, instead */
void racing_add_pebble(racing_site *site, rp_mesh *mesh, rp_vec3 point);
void racing_add_wear(racing_site *site, int first, int spans);
/* The road as it is drawn at a spot, once it has been added. */
rp_vertex racing_road_vertex(const racing_site *site, racing_spot spot);
void racing_add_markings(racing_site *site);
void racing_add_walls(racing_site *site);
void racing_add_plants(racing_site *site);

/* The road and its walls are built in stretches of this many samples. */
enum { RACING_STRETCH = 4 };

static inline int racing_span_count(const racing_course *course)
{
    return course->count - !course->is_closed;
}

static inline const racing_sample *racing_sample_of(const racing_course *course, int index)
{
    return &course->samples[index % course->count];
}

static inline bool racing_is_winter(const racing_track *track)
{
    return track->ground == RP_GROUND_SNOW || track->verge == RP_GROUND_SNOW;
}

static inline bool racing_is_sealed(rp_ground ground)
{
    return ground == RP_GROUND_TARMAC || ground == RP_GROUND_CONCRETE;
}

#endif
