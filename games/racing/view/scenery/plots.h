/* Finding room for things, and the shapes and furniture that they are built from. */
#ifndef RACING_SCENERY_PLOTS_H
#define RACING_SCENERY_PLOTS_H

#include "site.h"

enum { RACING_CLAIM_SIDE = 1024 };

/* A thing's own axes. It stands on the origin and faces +z, so most of it lies towards -z. */
typedef struct racing_plot {
    racing_site *site;
    rp_pose pose;
    float rise; /* m by which the edge of the road beside it is higher */
} racing_plot;

/* plots.c */

racing_plot racing_plot_at(racing_site *site, rp_vec3 point, rp_vec3 facing);
/* On the land, `out` metres beyond an edge, and facing the road. */
racing_plot racing_plot_beside(racing_site *site, float along, int side, float out);
racing_plot racing_plot_moved(racing_plot plot, float x, float y, float z);
racing_plot racing_plot_turned(racing_plot plot, float yaw);
/* Takes the ground behind a plot's origin, if it is dry, free and `margin` from any road. */
bool racing_claim(racing_plot plot, float width, float depth, float margin);
void racing_claim_point(racing_site *site, rp_vec3 point);
bool racing_is_claimed(const racing_site *site, rp_vec3 point);

/* Something that is built wherever there is room for it along the road. */
typedef struct racing_lining {
    void (*build)(racing_plot plot);
    float width, depth;
    float pitch;             /* m of road for each try */
    float nearest, farthest; /* m beyond the edge */
    int side;                /* 0: either */
    float askew;             /* radians that it may be turned from facing the road */
    const char *prop;        /* the name of a model that may take its place, or NULL */
} racing_lining;

void racing_line_road(racing_site *site, const racing_lining *linings, int count);

static inline rp_mesh *racing_mesh_of(racing_plot plot, racing_layer layer)
{
    return racing_mesh_at(plot.site, layer, plot.pose.position);
}

/* props.c */

/* Lists people's models, and puts any of plants and rocks in place of the site's own. */
void racing_find_props(racing_site *site);
/* Stands the model of that name, which may be NULL, behind the plot's origin. False if there is
 * none. */
bool racing_place_prop(racing_plot plot, const char *name);

/* shapes.c. Paints are 0xrrggbb. */

/* Anticlockwise, seen from its front. */
void racing_add_quad(rp_mesh *mesh, rp_vec3 a, rp_vec3 b, rp_vec3 c, rp_vec3 d, rp_color color);
uint32_t racing_shaded(uint32_t paint, float factor);

enum { RACING_OWN }; /* a block's paint: that of the thing that it is part of */

/* One that starts at a height of 0 is sunk into the ground. One with no depth is a patch that faces
 * +z, and one with no height is a patch that faces up. */
typedef struct racing_block {
    racing_layer layer;
    rp_vec3 low, high;
    uint32_t paint;
    rp_vec2 taper; /* m by which its top is drawn in from each side, along x and z */
} racing_block;

void racing_add_block(racing_plot plot, racing_block block);
void racing_add_blocks(racing_plot plot, const racing_block *blocks, int count, uint32_t own);
void racing_add_box(racing_plot plot, racing_layer layer, rp_vec3 low, rp_vec3 high,
                    uint32_t paint);
void racing_add_beam(racing_plot plot, racing_layer layer, rp_vec3 from, rp_vec3 to, float radius,
                     uint32_t paint);
/* Two chords, `depth` apart, with a zigzag between them. */
void racing_add_truss(racing_plot plot, rp_vec3 from, rp_vec3 to, rp_vec3 depth, float radius,
                      uint32_t paint);
/* Upright and closed on top. */
void racing_add_drum(racing_plot plot, racing_layer layer, float radius, float height, int sides,
                     uint32_t paint);
/* Facing +z. */
void racing_add_disc(rp_mesh *mesh, rp_pose plane, float radius, rp_color color);
/* As tall as they can be within `room`. */
void racing_add_words(racing_plot plot, rp_vec3 middle, rp_vec2 room, const char *words,
                      uint32_t paint);

/* crowd.c */

#define RACING_STAND_WIDTH 16.0f

/* Someone who stands on the plot. */
void racing_add_fan(racing_plot plot);
/* A loose line of them. */
void racing_add_onlookers(racing_plot plot, float width, int count);

typedef struct racing_stands {
    float from, to; /* along the course */
    int side, rows;
    uint32_t paint;
    bool has_roof;
} racing_stands;

void racing_add_stands(racing_site *site, racing_stands stands);

/* signs.c */

typedef struct racing_brand {
    const char *name;
    uint32_t paint, ink;
} racing_brand;

racing_brand racing_brand_of(int number);
racing_brand racing_pick_brand(racing_site *site);
/* The middle of its lower edge is at the plot's origin. */
void racing_add_board(racing_plot plot, rp_vec2 size, racing_brand brand);
void racing_add_hoarding(racing_plot plot); /* 12 by 1 m */
void racing_add_warnings(racing_site *site);

/* furniture.c */

void racing_add_flag(racing_plot plot, float height);
void racing_add_tyre_stack(racing_plot plot, racing_layer layer, float height, uint32_t paint);
void racing_add_halo(racing_plot plot, rp_vec3 middle, float radius);
/* Side on, and from 0 for whole to 1 for flattened. Returns its height. */
float racing_add_car(racing_plot plot, uint32_t paint, float crushed);

#define RACING_CONTAINER_LENGTH 12.0f
#define RACING_CONTAINER_WIDTH 2.45f
#define RACING_CONTAINER_HEIGHT 2.6f
/* Side on. */
void racing_add_container(racing_plot plot, uint32_t paint, bool has_ribs);

/* For linings. */
void racing_add_balloon(racing_plot plot);     /* 1 by 1 m */
void racing_add_water_tower(racing_plot plot); /* 10 by 10 m */
void racing_add_mast(racing_plot plot);        /* 2 by 2 m */
void racing_add_tent(racing_plot plot);        /* 6 by 7 m */
void racing_add_camper(racing_plot plot);      /* 9 by 8 m */
void racing_add_lorry(racing_plot plot);       /* 16 by 3 m */
void racing_add_car_park(racing_plot plot);    /* 18 by 6 m */
void racing_add_drums(racing_plot plot);       /* 3 by 2 m */
void racing_add_tower(racing_plot plot);       /* 14 by 9 m */

/* start.c */

typedef struct racing_lights {
    rp_drawable bulb;
    rp_pose panels[RACING_STRIP_LANES]; /* a drag strip has a tree for each lane */
    int panel_count;
} racing_lights;

/* Builds what spans the start and the finish. */
racing_lights racing_add_start(racing_site *site);
/* An advert over the road, at the first place from `along` on that has room for its legs. */
void racing_add_banner(racing_site *site, float along);

struct rp_stage;
void racing_draw_start(const racing_lights *lights, const struct rp_stage *stage);

/* The places. */
void racing_dress_speedway(racing_site *site);
void racing_dress_circuit(racing_site *site);
void racing_dress_docks(racing_site *site);
void racing_dress_strip(racing_site *site);
void racing_dress_scrapyard(racing_site *site);
void racing_dress_forest(racing_site *site);

#endif
