/* What the formats' readers share: they give it points and triangles, and it makes the model. */
#ifndef RP_MODEL_INTAKE_H
#define RP_MODEL_INTAKE_H

#include "rumpus/memory.h"
#include "rumpus/model.h"

#define RP_MODEL_MOST_POINTS (3 * RP_MAX_MODEL_TRIANGLES)
#define RP_NO_POINT UINT32_MAX

typedef struct rp_model_point {
    double at[3]; /* surveyed scans lie too far out for floats */
    rp_color paint_sum;
    float paint_count;
} rp_model_point;

typedef struct rp_intake {
    const char *path;
    const rp_model_listener *listener;
    rp_model *model;
    rp_error *error;
    rp_arena arena;
    rp_model_point *points;
    int point_count, point_capacity;
    uint32_t *slots; /* a hash table of points, counted from 1 */
    uint32_t slot_count;
    int lost_triangles, most_triangles;
    bool is_too_large;
    bool has_lines;              /* which are no faces */
    float linear[UINT8_MAX + 1]; /* of each sRGB byte */
} rp_intake;

/* rp_model_read, in this process. */
bool rp_model_read_here(const char *path, const rp_model_listener *listener, rp_model *model,
                        rp_error *error);

void rp_intake_begin(rp_intake *intake, int most_triangles);
bool rp_intake_finish(rp_intake *intake);
void rp_intake_free(rp_intake *intake); /* but for the model */

/* The same place gives the same point; one that is not finite gives RP_NO_POINT. Whatever is given
 * that leaves it out. */
uint32_t rp_intake_point(rp_intake *intake, const double at[3]);
void rp_intake_paint(rp_intake *intake, uint32_t point, rp_color color); /* they are averaged */
bool rp_intake_triangle(rp_intake *intake, const uint32_t points[3]);    /* fails if too many */

/* From red, green and blue that run from 0 to `white`. */
rp_color rp_intake_srgb(const rp_intake *intake, const double channels[3], double white);

void rp_intake_warn(rp_intake *intake, const char *format, ...) RP_PRINTF(2, 3);
void rp_intake_progress(rp_intake *intake, float share_done);
/* Both are always false. */
bool rp_intake_fail_too_large(rp_intake *intake);
bool rp_intake_fail_only_points(rp_intake *intake);

/* A file that the model names, where it says or else near the model, in any case of letters, and
 * with or without a URI's escapes. NULL if there is none. */
const char *rp_intake_find(rp_intake *intake, const char *name);
/* Without a URI's %20 and the like. */
const char *rp_intake_unescape(rp_intake *intake, const char *name);

/* Fills in the model's format and its usual up, or refuses the file. */
bool rp_intake_identify(rp_intake *intake);
/* Our own readers have the first look: assimp never returns from a PLY that is cut short, and takes
 * gigabytes over a file of too many triangles. */
bool rp_intake_vet(rp_intake *intake);
bool rp_intake_is_gltf(const rp_intake *intake); /* or GLB */
bool rp_intake_is_fbx(const rp_intake *intake);

rp_assembly *rp_read_assembly(rp_intake *intake); /* in its arena; NULL on failure */
bool rp_read_obj(rp_intake *intake);
bool rp_read_ply(rp_intake *intake);
bool rp_is_binary_stl(const char *start, size_t size, uint64_t whole_size);
bool rp_read_binary_stl(rp_intake *intake);
bool rp_read_text_stl(rp_intake *intake);
bool rp_read_scene(rp_intake *intake); /* glTF, GLB and FBX */

#endif
