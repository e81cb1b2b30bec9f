/* The steps that build a course, in their order. */
#ifndef RACING_COURSE_PARTS_H
#define RACING_COURSE_PARTS_H

#include "course.h"

#define RACING_STAGING 30.0f  /* m of a strip before its line... */
#define RACING_RUN_OFF 260.0f /* ...and after its finish */
#define RACING_NO_WALL 1000.0f
#define RACING_WALL_ROOM (RACING_WALL_GAP + RACING_WALL_THICKNESS) /* m beyond the road */
#define RACING_WIDEST_SIDE 40.0f /* m from a centre line to the edge of any road or apron */

/* A sample as it is seen from above, and no more than finding a spot needs. */
typedef struct racing_finder {
    float x, z;
    float way_x, way_z; /* 1 long; to its left is (way_z, -way_x) */
    float tilt;         /* m that the road falls for each metre to the left */
} racing_finder;

/* A course while it may still change. */
typedef struct racing_draft {
    racing_course *course;
    racing_sample *samples;
    racing_finder *finder;
    float *footing; /* the height of each sample, before any bridge raised it */
    rp_arena *arena;
} racing_draft;

/* course_line.c: the samples, with their points, widths and curvatures. */
void racing_draw_line(racing_draft *draft);
/* course_relief.c: slopes, banking, and each sample's axes. In between, it calls the next two. */
void racing_shape_road(racing_draft *draft);
/* course_fitting.c: widths that fit the bends; then bridges and widths that keep stretches apart.
 */
void racing_narrow_bends(racing_draft *draft);
void racing_fit_road(racing_draft *draft);
/* course_terrain.c, for stages. */
void racing_raise_terrain(racing_draft *draft);
void racing_plant_obstacles(racing_draft *draft);

/* Each takes a value for every sample. This replaces it with the mean of those within reach. */
void racing_blur(const racing_course *course, float *values, float metres);
/* Lowers values, or with a negative slope raises them, until none is steeper than that. */
void racing_limit_slope(const racing_course *course, float *values, float slope);

/* Metres from a point to the nearest road or apron, seen from above. */
float racing_gap_to_roads(const racing_course *course, rp_vec3 point);

static inline int racing_index(const racing_course *course, int index)
{
    int count = course->count;
    return course->is_closed ? (index % count + count) % count : rp_clamp_int(index, 0, count - 1);
}

static inline bool racing_is_arena(const racing_course *course)
{
    return course->track->shape == RACING_SHAPE_ARENA;
}

/* Half the difference in height between a sample's two edges. */
static inline float racing_edge_rise(const racing_course *course, int index)
{
    return course->samples[index].half_width * fabsf(course->finder[index].tilt);
}

/* On the road's surface at a sample, which goes on level beyond its edges. */
static inline rp_vec3 racing_surface(const racing_course *course, int index, float across)
{
    const racing_finder *at = &course->finder[index];
    const racing_sample *sample = &course->samples[index];
    return rp_v3(at->x + at->way_z * across,
                 sample->point.y -
                     at->tilt * rp_clamp(across, -sample->half_width, sample->half_width),
                 at->z - at->way_x * across);
}

#endif
