/* From a boulderer to the motion of a person. Needs no renderer. */
#ifndef CRAG_BODIES_H
#define CRAG_BODIES_H

#include "../sim/crag.h"
#include <rumpus/person.h>

/* The rock near one body, finely enough for fingers. Points are in its own coordinates. */
typedef struct crag_vicinity {
    const rp_boulder *boulder;
    rp_gap_map *fine;
} crag_vicinity;

/* How a hand or a foot lies on its hold. */
typedef struct crag_grip {
    rp_vec3 offset;        /* from the hold to the knuckles, or the toes */
    rp_vec3 normal, along; /* as for a limb's target */
    float curl;            /* of the fingers, 0 to 1 */
} crag_grip;

/* What is remembered of one limb. */
typedef struct crag_limb_past {
    crag_grip grip; /* eased */
    float guided;   /* seconds since it was last free */
    bool had_target, was_free;
    rp_vec3 place; /* of that target */
    rp_vec3 lag;   /* left over from when it came off, or set off from hanging free */
} crag_limb_past;

typedef struct crag_poser {
    crag_vicinity vicinity;
    crag_limb_past limbs[RP_LIMB_COUNT];
    rp_vec3 last_hold;      /* that a limb went for */
    rp_boulder_phase phase; /* these two are the last frame's */
    rp_vec3 soles;
    float step_lag; /* m that it is drawn above where it stands */
    float shake;    /* the share of a cycle */
} crag_poser;

/* bodies_grips.c */
crag_vicinity crag_vicinity_of(const rp_boulder *boulder, rp_arena *arena);
/* For a motion; it points to the vicinity. */
rp_rock crag_vicinity_rock(const crag_vicinity *vicinity, rp_vec3 origin);
/* The nearest place that has so much room round it. */
rp_vec3 crag_vicinity_clear(const crag_vicinity *vicinity, rp_vec3 point, float room);
crag_grip crag_grip_of(const crag_vicinity *vicinity, const rp_boulderer *body, rp_limb_id id);

/* bodies_motion.c. Once a frame; a poser starts zeroed but for its vicinity. The gaze runs ahead
 * along `ascent` while the climber keeps to it. */
rp_motion crag_pose(crag_poser *poser, const crag_climber *climber, const rp_ascent *ascent,
                    rp_vec3 origin, float seconds);

#endif
