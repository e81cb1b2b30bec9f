/* What the cameras share. Places are in the rock's coordinates. */
#ifndef CRAG_CAMERAS_H
#define CRAG_CAMERAS_H

#include "show.h"

#define CRAG_BODY_POINTS 5

/* The way that a camera looks; a positive pitch is upwards. */
typedef struct crag_angle {
    float yaw, pitch;
} crag_angle;

/* What a camera has to show. */
typedef struct crag_sight {
    const rp_stone *stone;
    rp_vec3 anchor; /* in the open air: rock never comes between it and the eye */
    float distance;
    rp_vec3 marks[RP_LIMB_COUNT]; /* that had better be seen too */
    int mark_count;
    rp_vec3 body[CRAG_BODY_POINTS]; /* that had better not hide the anchor */
    int body_count;
} crag_sight;

/* The angle nearest to `ideal` from which the rock hides least. It is slow to leave `last`. */
crag_angle crag_clearest_angle(const crag_sight *sight, crag_angle ideal, crag_angle last);
/* The share of the way from the anchor to an eye that a lens can go. */
float crag_lens_room(const crag_sight *sight, rp_vec3 eye);
/* The nearest place at which neither rock nor ground cuts into the picture. */
rp_vec3 crag_lens_kept_clear(const rp_stone *stone, rp_vec3 eye);

#endif
