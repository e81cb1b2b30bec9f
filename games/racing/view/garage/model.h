/* A mesh that knows what it is made of, and the tools that the cars are built with. Triangles may
 * be given either way round: they face as their normals do. */
#ifndef RACING_GARAGE_MODEL_H
#define RACING_GARAGE_MODEL_H

#include <rumpus/memory.h>
#include <rumpus/scene.h>

typedef enum racing_lamp { RACING_LAMP_HEAD, RACING_LAMP_TAIL, RACING_LAMP_REVERSE } racing_lamp;

/* What a face belongs to. They are bits, so that several can be named at once. */
typedef enum racing_part {
    RACING_PART_FITTING = 0,
    RACING_PART_BODY = 1,
    RACING_PART_CABIN = 2,
    RACING_PART_GLASS = 4,
    RACING_PART_FRONT_CRACKS = 8, /* these are drawn only on broken glass */
    RACING_PART_REAR_CRACKS = 16,
    RACING_PART_LEFT_CRACKS = 32,
    RACING_PART_RIGHT_CRACKS = 64,
    RACING_PART_LID = 128,        /* the bonnet or the boot's, with any other */
    RACING_PART_SPRUNG_LID = 256, /* a wreck's, in its place, and the hollow under that */
    RACING_PART_BUMPER = 512,
    RACING_PART_MIRROR = 1024,
    RACING_PART_TRIM = 2048, /* drawn only for a camera in the cabin */
    RACING_PART_PAINT =
        4096, /* of somebody's own model, with any other: it takes the seat's colour */
} racing_part;

#define RACING_PANELS (RACING_PART_BODY | RACING_PART_CABIN | RACING_PART_GLASS)
#define RACING_CRACKS                                                               \
    (RACING_PART_FRONT_CRACKS | RACING_PART_REAR_CRACKS | RACING_PART_LEFT_CRACKS | \
     RACING_PART_RIGHT_CRACKS)

typedef struct racing_stuff {
    rp_color color;
    rp_coat coat;
    racing_part part;
} racing_stuff;

typedef struct racing_corner {
    rp_vec3 at, normal;
} racing_corner;

typedef struct racing_vertex {
    rp_vertex vertex;
    rp_coat coat;
    bool is_stuck; /* on a panel, so that it moves with these three earlier points */
    int hosts[3];
    float shares[3];
    rp_vec2 uv; /* a texture is white at 0, 0 */
} racing_vertex;

typedef struct racing_face {
    int corners[3];
    racing_part part;
} racing_face;

/* A zeroed model is empty and ready. */
typedef struct racing_model {
    racing_vertex *points;
    racing_face *faces;
    int point_count, point_capacity, face_count, face_capacity;
    bool is_mirroring;       /* all that is added is added on the other side of x = 0 too */
    const rp_image *texture; /* may be NULL */
    bool is_two_sided;
    bool is_foreign; /* it is somebody's own, whose faces may be of any shape */
    int *recent;     /* by hash: a point that the next one like it may share */
} racing_model;

void racing_model_free(racing_model *model);
int racing_model_point(racing_model *model, racing_vertex point);
void racing_model_face(racing_model *model, racing_face face);
/* Adds a copy of `part`, scaled and then posed. */
void racing_model_append(racing_model *model, const racing_model *part, rp_pose pose,
                         rp_vec3 scale);
/* Twice the face's area long. */
rp_vec3 racing_face_normal(const racing_model *model, racing_face face);

/* Uploads it in place of `drawable`, or as a new one if that is none. Faces of the `hidden` parts
 * are left out, and so are all but those of the `only` parts, if any are named. */
void racing_model_upload(const racing_model *model, rp_scene *scene, rp_drawable *drawable,
                         rp_drawable_desc desc, unsigned only, unsigned hidden);

void racing_model_quad(racing_model *model, const racing_corner corners[4], racing_stuff stuff);
/* A flat, convex shape, seen from the side that `facing` points to. */
void racing_model_flat(racing_model *model, const rp_vec3 *corners, int count, rp_vec3 facing,
                       racing_stuff stuff);

/* Points (out, up). Its outside is on the right as it is walked. */
typedef struct racing_profile {
    const rp_vec2 *points;
    int count;
} racing_profile;

#define RACING_PROFILE(...) \
    ((racing_profile){(rp_vec2[]){__VA_ARGS__}, RP_COUNT(((rp_vec2[]){__VA_ARGS__}))})

typedef struct racing_frame {
    rp_vec3 at, out, up;
} racing_frame;

/* Carries a profile through frames; and closes it at one of them, on the side away from another. */
void racing_model_sweep(racing_model *model, const racing_frame *frames, int count,
                        racing_profile profile, racing_stuff stuff);
void racing_model_cap(racing_model *model, racing_frame frame, racing_frame inner,
                      racing_profile profile, racing_stuff stuff);
/* A profile of (radius, distance along the axis), spun. */
void racing_model_lathe(racing_model *model, rp_vec3 at, rp_vec3 axis, racing_profile profile,
                        int sides, racing_stuff stuff);
void racing_model_rod(racing_model *model, rp_vec3 from, rp_vec3 to, float radius,
                      racing_stuff stuff);
/* A convex profile of (z, y), drawn out from `at` along x and closed at both ends. */
void racing_model_prism(racing_model *model, rp_vec3 at, float width, racing_profile profile,
                        racing_stuff stuff);
void racing_model_box(racing_model *model, rp_vec3 middle, rp_vec3 half_size, racing_stuff stuff);

/* decals.c */

/* Where decals are shone from, and what they land on. */
typedef struct racing_projector {
    rp_vec3 right, up; /* the axes of the decals' points */
    unsigned parts;
    float nearest; /* they land on nothing less far than this from the origin, towards it */
    float lift;    /* m off the panels */
} racing_projector;

#define RACING_MOST_DECAL_CORNERS 16

/* A convex shape. */
void racing_stick(racing_model *model, racing_projector from, racing_profile shape,
                  racing_stuff stuff);
/* A rectangle whose corners are rounded, each in so many steps. */
void racing_stick_patch(racing_model *model, racing_projector from, rp_vec2 middle,
                        rp_vec2 half_size, float radius, int steps, racing_stuff stuff);
void racing_stick_line(racing_model *model, racing_projector from, rp_vec2 start, rp_vec2 end,
                       float width, racing_stuff stuff);
/* Capitals and digits. */
void racing_stick_words(racing_model *model, racing_projector from, rp_vec2 middle,
                        const char *words, float height, racing_stuff stuff);

#endif
