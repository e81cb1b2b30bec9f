/* The scene: all that is drawn in the world. A view uploads meshes and places its scenery once,
 * then adds whatever moves each frame. The engine draws that one list from every camera. */
#ifndef RUMPUS_SCENE_H
#define RUMPUS_SCENE_H

#include "rumpus/image.h"
#include "rumpus/mesh.h"
#include <stdbool.h>

#define RP_MAX_BONES 64
#define RP_MAX_LAMPS 3

typedef enum rp_quality { RP_QUALITY_LOW, RP_QUALITY_MEDIUM, RP_QUALITY_HIGH } rp_quality;

typedef struct rp_scene rp_scene;

typedef struct rp_camera {
    rp_vec3 eye, target;
    float field_of_view; /* radians, top to bottom; 0: 60 degrees */
    rp_vec3 up;          /* for a camera that leans; all zero: +y */
} rp_camera;

/* A mesh that is ready to draw. It lives as long as its scene. Zero is none. */
typedef struct rp_drawable {
    uint32_t id;
} rp_drawable;

typedef enum rp_finish {
    RP_FINISH_FACETED, /* lit, each triangle flat: the cheapest, and the look of land and rock */
    RP_FINISH_SMOOTH,  /* lit by its vertex normals */
    RP_FINISH_GLOWING, /* its colours as they are, for markers: no light, fog or shadow */
    RP_FINISH_GLOSSY,  /* smooth, and it mirrors the sky and has lamps as its coat says */
    RP_FINISH_MATT,    /* smooth, with no rim of light: for scenery that is seen from close by */
} rp_finish;

/* What one vertex of a glossy mesh is covered with. */
typedef struct rp_coat {
    uint8_t gloss;               /* 0 is matt, and 255 is glass */
    uint8_t lamps[RP_MAX_LAMPS]; /* how much of each lamp's light it gives off, in its own colour */
} rp_coat;

/* The bones that move one vertex; the weights add up to 255. */
typedef struct rp_skin {
    uint8_t bones[4], weights[4];
} rp_skin;

typedef struct rp_drawable_desc {
    const rp_mesh *mesh; /* copied */
    const rp_skin *skin; /* one for each vertex; NULL: rigid */
    rp_finish finish;
    bool own_normals; /* a faceted triangle is lit by its vertices' mean normal, not by its shape */
    bool shadowless;  /* casts no shadow */
    /* Metres from the camera beyond which `far` stands in; halved in a view of half the height. */
    float range;         /* 0: no limit */
    rp_drawable far;     /* a coarser twin; none: nothing is drawn there */
    float clearness;     /* 0 to 1: how much shows through it. Above 0 it casts no shadow */
    const rp_coat *coat; /* one for each vertex of a glossy mesh */
    /* Copied. It multiplies the paint, and leaves holes where it is under half opaque. With one, a
     * faceted mesh is lit as a matt one is. */
    const rp_image *texture;
    const rp_vec2 *uvs; /* one for each vertex of a mesh with a texture */
    bool is_two_sided;  /* the backs of its triangles show too */
} rp_drawable_desc;

/* How a drawable is set in the world. NULL, like all zeros, leaves it as its mesh has it. */
typedef struct rp_instance {
    rp_pose pose;
    rp_vec3 scale; /* all zero: 1 */
    rp_color tint; /* multiplies the paint; all zero: white */
} rp_instance;

/* A soft, lumpy ball of smoke, dust or flame, which faces every camera. */
typedef struct rp_wisp {
    rp_vec3 position;
    float radius;
    rp_color color;
    float opacity;   /* of its middle, 0 to 1 */
    float glow;      /* 0: the mood lights it; 1: it gives off its own colour */
    float turn;      /* radians, on the screen */
    float rank;      /* 0 to 1: where a view has too many, the highest are left out */
    rp_vec3 up;      /* of the ground that it fades into; all zero: there is none */
    float clearance; /* m from there to its middle */
} rp_wisp;

/* One end of a stretch of a mark on the ground. */
typedef struct rp_mark_end {
    rp_vec3 middle, normal;
    rp_vec3 to_edge; /* from its middle */
    rp_color taken;  /* the share of the ground's colour that it takes away */
} rp_mark_end;

rp_quality rp_scene_quality(const rp_scene *scene);
/* How many times as far as on `low` its quality can afford to draw fine detail. */
float rp_scene_range_scale(const rp_scene *scene);
/* For a still through a long lens: multiplies the range that each drawable asked for. */
void rp_scene_stretch_ranges(rp_scene *scene, float times);
/* The built-in moods light what faces +z. This turns the sun, to light some other side. */
void rp_scene_turn_sun(rp_scene *scene, float yaw);
rp_vec3 rp_scene_to_sun(const rp_scene *scene); /* a unit vector */
/* A mood's fog lies on ground at a height of 0. This moves it up, or down, to other ground. */
void rp_scene_raise_fog(rp_scene *scene, float metres);
/* Whether its mood is one in which lamps are lit. */
bool rp_scene_is_dark(const rp_scene *scene);

/* Keeps no pointer into desc, so the mesh may be freed at once. */
rp_drawable rp_scene_upload(rp_scene *scene, const rp_drawable_desc *desc);
/* The same with the default settings. It frees the mesh, which is then ready for another shape. */
rp_drawable rp_scene_take_mesh(rp_scene *scene, rp_mesh *mesh);
/* It frees the mesh too, and takes every other setting from desc. */
rp_drawable rp_scene_take_mesh_as(rp_scene *scene, rp_mesh *mesh, rp_drawable_desc desc);
/* Gives a drawable a new mesh and settings. */
void rp_scene_replace(rp_scene *scene, rp_drawable drawable, const rp_drawable_desc *desc);

/* Scenery: stays until the scene ends. */
void rp_scene_place(rp_scene *scene, rp_drawable drawable, const rp_instance *instance);

/* Saves drawing what solid scenery hides. The corners go anticlockwise round a flat, convex shape,
 * and scenery must cover all of that shape wherever it is seen from the front. */
void rp_scene_place_occluder(rp_scene *scene, const rp_vec3 corners[4]);

/* For this frame only. */
void rp_scene_draw(rp_scene *scene, rp_drawable drawable, const rp_instance *instance);
/* The same with its coat's lamps on. At a brightness of 1, they are about as bright as daylight. */
void rp_scene_draw_lit(rp_scene *scene, rp_drawable drawable, const rp_instance *instance,
                       const float lamps[RP_MAX_LAMPS]);
/* Each bone's pose takes a vertex from where the mesh has it to its place in the world. */
void rp_scene_draw_skinned(rp_scene *scene, rp_drawable drawable, const rp_pose *bones,
                           int bone_count);
/* A soft dark patch lying on a surface: the shadow of what moves, where sun shadows are off. */
void rp_scene_draw_blob(rp_scene *scene, rp_vec3 point, rp_vec3 normal, float radius,
                        float darkness);
/* The soft shade under a box that stands on level ground at that pose, at every quality. Where sun
 * shadows are off, it also reaches away from the sun. */
void rp_scene_draw_footprint(rp_scene *scene, rp_pose ground, rp_vec3 half_size, float darkness);
/* A soft oval of lamplight on level ground, with that half size along the pose's x and z. A channel
 * of 1 makes its middle twice as bright. */
void rp_scene_draw_glow(rp_scene *scene, rp_pose ground, rp_vec2 half_size, rp_color color);
/* A soft-edged stain between two ends. It shows over paint that lies up to 4 cm above them. */
void rp_scene_draw_mark(rp_scene *scene, const rp_mark_end *from, const rp_mark_end *to);
/* It thins out where it would blind a camera. */
void rp_scene_draw_wisp(rp_scene *scene, const rp_wisp *wisp);

#endif
