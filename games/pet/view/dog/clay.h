/* Modelling: tapered lumps that lie along bones and melt into one skin, and lofts for thin parts.
 */
#ifndef PET_DOG_CLAY_H
#define PET_DOG_CLAY_H

#include <rumpus/scene.h>

enum { DOG_MAX_LUMPS = 128 };

/* A mesh with the bones of each vertex. A zeroed one is empty. */
typedef struct dog_hide {
    rp_mesh mesh;
    rp_skin *skin;
    int skin_capacity;
} dog_hide;

typedef struct dog_lump {
    int bone;
    rp_vec3 from, to;
    float from_radius, to_radius;
    float melt;  /* m over which it runs into the lumps before it */
    float width; /* scales it along x; 0: 1 */
} dog_lump;

typedef struct dog_clay {
    dog_lump lumps[DOG_MAX_LUMPS];
    int count;
} dog_clay;

typedef struct dog_painter {
    rp_color (*paint)(const void *context, rp_vec3 point, rp_vec3 normal);
    const void *context;
} dog_painter;

/* One oval of a loft. The axes are its half widths, and across x through points along the loft. */
typedef struct dog_ring {
    rp_vec3 middle, across, through;
    float cup; /* how far its edges bend along `through`, in lengths of that */
    rp_color color;
    rp_color face_color; /* of the middle of the side that `through` points to */
    rp_skin skin;
} dog_ring;

void dog_hide_free(dog_hide *hide);
/* `share` of the second bone, and the rest of the first. */
rp_skin dog_skin(int first, int second, float share);
/* Binds every vertex that has been added to the mesh since it had `first`. */
void dog_hide_bind(dog_hide *hide, int first, rp_skin skin);
void dog_hide_loft(dog_hide *hide, const dog_ring *rings, int count, int sides);
/* A smooth ellipsoid. */
void dog_mesh_egg(rp_mesh *mesh, rp_pose pose, rp_vec3 radii, int sides, rp_color color);

void dog_clay_add(dog_clay *clay, dog_lump lump);
/* The first point of its surface along a unit vector from a point inside it. */
rp_vec3 dog_clay_surface(const dog_clay *clay, rp_vec3 inside, rp_vec3 way);
rp_skin dog_clay_skin(const dog_clay *clay, rp_vec3 point);
/* Adds its surface in triangles about `cell` across, and finer ones where the paint changes. */
void dog_clay_cast(const dog_clay *clay, float cell, dog_painter painter, dog_hide *hide);

#endif
