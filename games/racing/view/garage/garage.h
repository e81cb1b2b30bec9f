/* The cars, as they are seen. */
#ifndef RACING_GARAGE_H
#define RACING_GARAGE_H

#include "../../sim/racing.h"

#include <rumpus/view.h>

typedef struct racing_garage racing_garage;

/* Builds every seat's car, in its kit, its seat's colour and with its number. */
racing_garage *racing_garage_open(const rp_stage *stage);
void racing_garage_close(racing_garage *garage); /* accepts NULL */
/* For the view's reseat: builds anew only the cars that have changed. */
void racing_garage_reseat(racing_garage *garage, const rp_stage *stage);

/* Once a frame: adds the cars and the stage's ghost to the scene. */
void racing_garage_draw(racing_garage *garage, const rp_stage *stage);

/* Adds a wheel like that seat's, on its own. Its axle is the pose's x, with its outer face at +x.
 */
void racing_garage_draw_wheel(const racing_garage *garage, rp_scene *scene, int seat, rp_pose pose);

/* Places on a car, in its body's own axes. They move with its dents. */
typedef struct racing_landmarks {
    rp_vec3 eyes;   /* the driver's */
    rp_vec3 bonnet; /* just above its middle, clear of the windscreen and of any scoop */
    rp_vec3 sill;   /* ahead of the left front tyre and outside it, with a clear view of it */
    rp_vec3 engine; /* where smoke comes out */
    rp_vec3 exhaust;
    float over_hull; /* m by which a model is taller than the car that it dresses */
} racing_landmarks;

racing_landmarks racing_garage_landmarks(const racing_garage *garage, int seat);

/* 0xrrggbb: its seat's colour, in a shade of its own where a large field must share that. */
uint32_t racing_paint_of(const rp_seat *who, int seat);

/* The number that a seat's car carries. */
static inline int racing_number_of(int seat)
{
    return seat + 1;
}

#endif
