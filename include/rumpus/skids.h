/* Marks that stay on the ground, as unbroken ribbons behind whatever drags over it. */
#ifndef RUMPUS_SKIDS_H
#define RUMPUS_SKIDS_H

#include "rumpus/scene.h"

typedef struct rp_skids rp_skids;

/* Where something touches the ground just now. */
typedef struct rp_skid {
    rp_vec3 point, normal;
    float width;
    rp_color taken; /* as for rp_mark_end */
    float step;     /* m that it moves before another quad is laid */
    float clock;    /* for rp_skids_rewind */
} rp_skid;

/* The open end of one ribbon. Zeroed, it is off the ground. */
typedef struct rp_skid_pen {
    bool is_down;
    rp_mark_end laid, tip;
    float clock;
} rp_skid_pen;

/* With room for that many quads: the oldest fade as it fills. The scene must outlive them. */
rp_skids *rp_skids_create(rp_scene *scene, int capacity);
void rp_skids_destroy(rp_skids *skids); /* accepts NULL */

/* In each frame a pen is either dragged or lifted. */
void rp_skids_drag(rp_skids *skids, rp_skid_pen *pen, const rp_skid *skid);
void rp_skids_lift(rp_skids *skids, rp_skid_pen *pen);
/* Takes up what was laid after that time. */
void rp_skids_rewind(rp_skids *skids, float clock);
/* Adds the laid quads to this frame, and returns how many there are. */
int rp_skids_draw(const rp_skids *skids);

#endif
