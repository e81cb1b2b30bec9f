/* Smoke, dust, marks, sparks, fire and wreckage. No rule knows of any of it. */
#ifndef RACING_EFFECTS_H
#define RACING_EFFECTS_H

#include "garage/garage.h"

typedef struct racing_effects racing_effects;

/* How much of each was drawn. */
typedef struct racing_effect_counts {
    int billows, flecks, skids, tracks, panels, wheels;
} racing_effect_counts;

/* The garage must outlive them. */
racing_effects *racing_effects_open(const rp_stage *stage, const racing_garage *garage);
void racing_effects_close(racing_effects *effects); /* accepts NULL */

void racing_effects_react(racing_effects *effects, const rp_event *event);
/* Once a frame, after the garage: moves them on, and adds them to the scene. */
racing_effect_counts racing_effects_draw(racing_effects *effects, const rp_stage *stage);

#endif
