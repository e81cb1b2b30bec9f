/* The place: the road and all that stands round it, dressed by the track's event and shape. */
#ifndef RACING_SCENERY_H
#define RACING_SCENERY_H

#include "../../sim/racing.h"

#include <rumpus/view.h>

/* The chase cameras go out over a pen's wall. */
#define RACING_PEN_FENCE 1.9f /* m that its fence stands above it */
#define RACING_PEN_CLEARING                                              \
    6.5f /* m from its face, within which nothing else is taller than it \
          */

typedef struct racing_scenery racing_scenery;

racing_scenery *racing_scenery_open(const rp_stage *stage);
void racing_scenery_close(racing_scenery *scenery); /* accepts NULL */

/* Once a frame: whatever changes, such as the start's lights and a drag strip's tree. */
void racing_scenery_draw(racing_scenery *scenery, const rp_stage *stage);

/* Where the nearest trackside camera stands that has a clear view of that place along the course.
 */
rp_vec3 racing_scenery_vantage(const racing_scenery *scenery, float along);
/* Whether a roadside sign or tree, which is not solid, stands between an eye and a car there. */
bool racing_scenery_hides(const racing_scenery *scenery, rp_vec3 eye, rp_vec3 car);

#endif
