/* People's own models of cars: read once for a stage, and fitted to each car that one dresses. */
#ifndef RACING_OWN_CAR_H
#define RACING_OWN_CAR_H

#include "../garage/build.h"
#include "survey.h"
#include <rumpus/errand.h>

/* Its drawables have a radius of 1, and their outer face at +x. */
typedef struct racing_own_wheel {
    rp_drawable spinning, fixed;
    racing_model fine, still; /* what those are uploaded from */
    racing_model coarse;      /* all of it, for a body that is seen from afar */
} racing_own_wheel;

typedef struct racing_own_car {
    const rp_asset *asset;
    rp_quality quality;
    rp_arena arena;
    bool is_usable;
    rp_error error; /* if it is not */
    racing_survey survey;
    racing_model bodies[RACING_DETAILS]; /* in the survey's axes */
    racing_own_wheel wheels[RACING_MOST_WHEELS];
    /* Along it, where its windscreen starts and its roof does; and the heights there. */
    float cowl, brow, belt, roof;
    float half_width; /* of its body, mirrors apart */
    struct racing_own_car *next;
} racing_own_car;

/* A zeroed shelf is empty and ready. */
typedef struct racing_shelf {
    rp_arena arena;
    rp_assets assets;
    bool is_listed;
    racing_own_car *cars; /* that have been read */
    int count;
    racing_own_car *in_hand; /* that is being read, by the errand */
    rp_errand *errand;
    bool waits; /* for each model to be read */
} racing_shelf;

/* The model that a seat names, or else the one that is named after its car. NULL for neither, for
 * one that cannot be used, and until it has been read. Its wheels are fine within ranges.x metres,
 * and drawn within y. */
const racing_own_car *racing_shelf_take(racing_shelf *shelf, rp_scene *scene, rp_vec2 ranges,
                                        const rp_seat *who, const rp_car *car);
/* How many have been read. When it rises, cars should take theirs again. */
int racing_shelf_update(racing_shelf *shelf, rp_scene *scene, rp_vec2 ranges);
void racing_shelf_free(racing_shelf *shelf);

/* report.c: the view's `examine` */
bool racing_examine_car(const rp_assembly *assembly, rp_findings *findings, rp_error *error);

/* stuff.c */

/* What the names of a part say that it is covered with. */
typedef struct racing_covering {
    rp_coat coat;
    bool is_glass, is_paint; /* paint takes the seat's colour */
} racing_covering;

racing_covering racing_covering_of(const rp_assembly *assembly, int part);

/* fit.c */

/* How a model is stretched over one car. It must stay where it is made, as its shape points into
 * it. */
typedef struct racing_fit {
    const racing_own_car *own; /* NULL: the car is a built-in one */
    float across, up; /* m for each of the model's units; its wheels have `up` all ways round */
    float between, beyond;  /* likewise along it: between its axles, and in its overhangs */
    float shift;            /* m along it */
    racing_outline outline; /* of a built-in cabin that suits it */
    racing_body_shape shape;
    racing_landmarks marks;
} racing_fit;

void racing_fit_over(racing_fit *fit, const racing_own_car *own, const rp_car *car);
/* From the survey's axes to those of the car's model. */
rp_vec3 racing_fit_place(const racing_fit *fit, rp_vec3 place);
racing_found_wheel racing_fit_wheel(const racing_fit *fit, int index); /* at rest */

/* body.c: as racing_build_car */
racing_model racing_build_own_car(const racing_design *design, const racing_fit *fit,
                                  racing_detail detail, bool is_fine);
/* What a camera aboard is shown: a built-in cabin, behind the model's own bonnet. */
racing_model racing_build_own_cabin(const racing_design *design, const racing_fit *fit);

/* livery.c: its seat's colour and number, and any lamps that it lacks. */
void racing_add_own_livery(const racing_build *build, const racing_fit *fit);

/* wheels.c */

/* How the wheel with that index is drawn, from how the rules' four would be. */
racing_stance racing_own_stance_of(const racing_fit *fit, const rp_car *car,
                                   const racing_stance corners[RP_CORNER_COUNT], int index);
rp_corner racing_own_corner_of(const racing_fit *fit, int index);
void racing_own_wheel_draw(const racing_fit *fit, int index, const racing_wheels *spares,
                           rp_scene *scene, rp_pose body, racing_stance stance);
void racing_add_own_wheels(racing_model *model, const racing_fit *fit, float scale);

#endif
