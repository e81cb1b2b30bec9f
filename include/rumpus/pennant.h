/* A tapering flag that flaps. */
#ifndef RUMPUS_PENNANT_H
#define RUMPUS_PENNANT_H

#include "rumpus/scene.h"

typedef struct rp_pennant {
    rp_drawable cloth;
    float length, height; /* m; the height is at its pole */
} rp_pennant;

rp_pennant rp_pennant_upload(rp_scene *scene, float length, float height, rp_color color);

/* The pose is at its top corner, and it flies along that pose's +x. It flaps about once a second.
 */
void rp_pennant_draw(const rp_pennant *pennant, rp_scene *scene, rp_pose hoist, float seconds);

#endif
