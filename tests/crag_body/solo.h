/* One climber on a built-in crag, posed and measured as the view and the audit would. */
#ifndef TEST_CRAG_BODY_SOLO_H
#define TEST_CRAG_BODY_SOLO_H

#include "figure/animator.h"
#include "figure/audit.h"
#include "figure/stature.h"
#include "games/crag/view/bodies.h"
#include "party/levels.h"
#include "rumpus/match.h"

typedef struct solo {
    rp_levels levels;
    rp_match *match;
    const crag_world *world;
    const crag_climber *climber;
    rp_ascent_brain brain;
    rp_random random;
    rp_arena arena;
    crag_poser poser;
    rp_stature stature;
    rp_animator body;
    rp_probes *probes;
    rp_motion motion;      /* in metres */
    rp_pose_report report; /* likewise, in centimetres */
} solo;

/* `height` is the id of a pick. */
solo *solo_open(const char *crag, const char *height, rp_look look);
void solo_close(solo *climb);
/* One tick of what an Expert would do. */
void solo_step(solo *climb);
/* One tick of leaning, snatching and jumping at random, within an arm or two of the trunk. */
void solo_flail(solo *climb, rp_boulderer_input *input);
/* Poses the body for this tick, and adds it to the report. */
void solo_pose(solo *climb);

#endif
