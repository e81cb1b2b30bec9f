/* The flag that stands on each lane's summit. */
#ifndef CLIMB_SCENERY_FLAGS_H
#define CLIMB_SCENERY_FLAGS_H

#include "scenery_site.h"
#include <rumpus/pennant.h>

typedef struct climb_flag {
    rp_pennant cloth;
    rp_vec3 hoist; /* the top of its pole */
} climb_flag;

/* Places the pole. */
climb_flag climb_flag_raise(const climb_site *site, int lane, rp_color color);
void climb_flag_draw(const climb_flag *flag, rp_scene *scene, float seconds);

#endif
