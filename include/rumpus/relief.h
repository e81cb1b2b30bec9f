/* A large, finely shaped mesh as scenery. It is painted from its own shape, and cut into chunks
 * whose coarser twins meet without cracks.
 *
 *     rp_relief *relief = rp_relief_create(scene, &(rp_relief_desc){&mesh, paint_stone});
 *     rp_relief_place(relief, (rp_pose){0}); */
#ifndef RUMPUS_RELIEF_H
#define RUMPUS_RELIEF_H

#include "rumpus/scene.h"

typedef struct rp_relief rp_relief;

typedef enum rp_relief_scale {
    RP_RELIEF_FINGER, /* edges and pockets */
    RP_RELIEF_ARM,    /* cracks and ledges */
    RP_RELIEF_BODY,   /* corners and buttresses */
    RP_RELIEF_SCALE_COUNT,
} rp_relief_scale;

/* A point on the surface. */
typedef struct rp_relief_spot {
    rp_vertex vertex; /* with the mesh's own colour */
    rp_vec3 lie;      /* the mean normal of a body's length around it */
    /* How far it stands out of what is around it, and most of all above it: 0 on a plane, about 1
     * on a square edge, and about -1 in a square corner. */
    float proud[RP_RELIEF_SCALE_COUNT];
} rp_relief_spot;

typedef struct rp_relief_desc {
    const rp_mesh *mesh; /* in metres; it need not be joined, or have normals. It is copied */
    rp_color (*paint)(const void *context, const rp_relief_spot *spot);
    const void *context;
    /* Below 1: how much lighter a face is for facing further up than its surroundings, and darker
     * for facing down. It shows the shape where no sun does. */
    float top_light;
    /* For stone with few true creases, such as a scan: it is shaded smooth, and then as if chips
     * had been struck from it. Its shape stays as it is. */
    bool is_chipped;
} rp_relief_desc;

/* Its drawables live as long as the scene. */
rp_relief *rp_relief_create(rp_scene *scene, const rp_relief_desc *desc);
void rp_relief_destroy(rp_relief *relief);
/* Adds it to the scenery. It may be placed more than once. */
void rp_relief_place(const rp_relief *relief, rp_pose pose);

/* A second coat of paint, for colours that are slow to work out and that mean something. Only the
 * top light falls on it, so it looks the same in every mood. */
typedef struct rp_overlay_desc {
    /* The vertex comes with its first coat. */
    rp_color (*paint)(const void *context, rp_vertex vertex);
    const void *context;
    rp_vec3 focus; /* in the mesh's coordinates: the chunks nearest to it come first */
    int vertices;  /* to paint in this call, at most; each takes two calls of `paint` */
} rp_overlay_desc;

/* Paints some more of the overlay. Returns the share of it that is done. */
float rp_relief_paint_overlay(rp_relief *relief, const rp_overlay_desc *desc);
/* Shows the overlay wherever it is done, or else the first coat. It is cheap to call each frame. */
void rp_relief_show_overlay(rp_relief *relief, bool is_shown);

#endif
