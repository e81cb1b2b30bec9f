/* One seat's car: what has been built of it, and how dented that is. */
#ifndef RACING_GARAGE_BAY_H
#define RACING_GARAGE_BAY_H

#include "../own/car.h"
#include "crumple.h"

typedef struct racing_bay {
    bool is_built;
    racing_design design;
    racing_fit fit;                               /* if a model dresses it */
    char model[sizeof(((rp_seat *)NULL)->model)]; /* that its seat named */
    racing_body_shape shape;
    rp_drawable bodies[RACING_DETAILS], glass, trim;
    bool is_sprung;     /* its bonnet may stand up, and would blind its driver... */
    rp_drawable aboard; /* ...so a camera within its box is shown this, with the bonnet down */
    rp_drawable screen; /* a model's cabin is what is seen aboard, and this is its glass */
    racing_model wholes[RACING_DETAILS], cabin; /* kept from its first dent on */
    racing_crush crushes[RACING_ZONES];         /* that it shows */
    racing_landmarks marks;                     /* in the model's axes, as it is now */
    rp_vec3 hub_moves[RP_CORNER_COUNT], cabin_move;
} racing_bay;

/* What every car draws with. */
typedef struct racing_fittings {
    racing_wheels wheels;
    racing_cockpit controls, private_controls;
} racing_fittings;

/* Metres within which the fine wheels are drawn, and the coarse ones. */
rp_vec2 racing_wheel_ranges(const rp_scene *scene);

void racing_bay_build(racing_bay *car, rp_scene *scene, racing_design design);
void racing_bay_free(racing_bay *car); /* its drawables are the scene's */
bool racing_bay_shows(const racing_bay *car, const racing_crush crushes[RACING_ZONES]);
void racing_bay_crumple(racing_bay *car, rp_scene *scene, const racing_crush crushes[RACING_ZONES]);

/* bay_draw.c */

/* Takes the model's axes to the world's. */
rp_pose racing_model_pose(const rp_car *car, rp_pose body);
void racing_bay_draw(const racing_bay *car, const racing_fittings *fittings, const rp_stage *stage,
                     int seat);

#endif
