/* Finding the wheels, the top and the front of somebody's model of a car. */
#ifndef RACING_OWN_SURVEY_H
#define RACING_OWN_SURVEY_H

#include <rumpus/assets.h>
#include <rumpus/prop.h>

enum { RACING_MOST_AXLES = 6, RACING_MOST_WHEELS = 2 * RACING_MOST_AXLES };

typedef struct racing_bounds {
    rp_vec3 low, high;
} racing_bounds;

#define RACING_NO_BOUNDS \
    ((racing_bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline void racing_bounds_add(racing_bounds *box, rp_vec3 at)
{
    box->low = rp_v3(rp_min(box->low.x, at.x), rp_min(box->low.y, at.y), rp_min(box->low.z, at.z));
    box->high =
        rp_v3(rp_max(box->high.x, at.x), rp_max(box->high.y, at.y), rp_max(box->high.z, at.z));
}

typedef struct racing_found_wheel {
    rp_vec3 hub;
    float radius, half_width;
    int node; /* of its tyre */
} racing_found_wheel;

/* What a triangle is, if it is not part of the wheel with that index. */
enum { RACING_OF_BODY = -1, RACING_OF_FLOOR = -2 /* that the model is shown off on */ };

typedef struct racing_role {
    int8_t wheel;
    bool is_fixed; /* it steers with its wheel but does not spin, as a calliper does */
} racing_role;

/* Once it is made, its model has a car's axes, with y = 0 on the ground and its body's middle above
 * the origin. It is about 1 long. */
typedef struct racing_survey {
    const rp_assembly *assembly;
    rp_merged_model model;
    float unit;   /* the file's, for each of its own */
    rp_quat turn; /* from the file's axes to its own */
    int wheel_count;
    racing_found_wheel wheels[RACING_MOST_WHEELS]; /* from the front; left, then right */
    racing_role *roles;                            /* by triangle */
    racing_bounds body;
    const char *front_told_by; /* "the wheels' names" */
    bool is_front_guessed;
} racing_survey;

/* It lasts as long as the arena and the assembly. The error says why the model is no car. */
bool racing_survey_build(racing_survey *survey, const rp_assembly *assembly, rp_arena *arena,
                         rp_error *error);

static inline rp_vec3 racing_corner_of(const racing_survey *survey, int index)
{
    return survey->model.mesh.vertices[survey->model.mesh.indices[index]].position;
}

/* names.c */

/* Of a part's material, its node and those above it: in small letters, with a space round each. */
typedef struct racing_words {
    char text[384];
} racing_words;

racing_words racing_words_of_node(const rp_assembly *assembly, int node);
racing_words racing_words_of_part(const rp_assembly *assembly, int part);
/* Each of `any` is looked for as it is, so spaces round it make it a whole word. NULL ends them. */
bool racing_words_have(const racing_words *words, const char *const *any);
bool racing_words_say_wheel(const racing_words *words);
int racing_words_end(const racing_words *words); /* -1 for the front, 1 for the back, or 0 */

/* scraps.c */

enum { RACING_NO_SCRAP = -1, RACING_GAUGES = 8 };

/* Some triangles on one side of the model, seen along an axle, which is x. */
typedef struct racing_scrap {
    racing_bounds box;
    float least[RACING_GAUGES], most[RACING_GAUGES]; /* along ways round the axle */
    rp_vec3 middle;
    float radius, roundness; /* its narrowest measure, over its widest */
    float area;
    rp_vec3 centroid;
    int node, triangles;
} racing_scrap;

typedef struct racing_scraps {
    racing_scrap *items;
    int count;
    int *of_triangle; /* RACING_NO_SCRAP for one that reaches the middle of the car */
    float middle;     /* the x of that */
} racing_scraps;

typedef enum racing_cut {
    RACING_CUT_WHOLE_ISLANDS, /* triangles that are joined */
    RACING_CUT_ISLANDS, /* the same, but not across the middle, where an axle may join two wheels */
    RACING_CUT_NODES,   /* likewise, those of one node */
} racing_cut;

/* Of the model as it would be after that turn. */
racing_scraps racing_scraps_build(const racing_survey *survey, rp_quat turn, racing_cut cut,
                                  rp_arena *arena);

/* axles.c */

/* Fills in the wheels, and the turn that makes x their axle and y up. They are where that turn puts
 * them, and in order along z. */
bool racing_find_axles(racing_survey *survey, rp_error *error);

/* front.c: for a model that is upright, with its roles known. Whether it faces +z. */
bool racing_faces_backwards(racing_survey *survey);

/* The height of the body's top over a point, or 0 if there is none. */
float racing_top_at(const racing_survey *survey, float x, float z);

#endif
