/* A limb's marker: it glides over the rock's surface, and settles on the best place near by.
 * Everything here is in the rock's coordinates. */
#ifndef CRAG_AIM_H
#define CRAG_AIM_H

#include "show.h"

#define CRAG_SETTLE_RADIUS 0.08f /* m from where the player points, at most */

typedef struct crag_aim {
    rp_limb_id limb;
    rp_vec3 point, normal; /* where the player points */
    rp_place settled;      /* where the limb would go */
    rp_forecast forecast;  /* of that */
    float steered;         /* seconds for which it has been on the move */
    float straining;       /* seconds for which it has been pushed straight off its wall */
    bool is_suggested;     /* where it started was */
    int tried;             /* places round it, so far */
} crag_aim;

/* Whether someone on foot could take hold from where they stand. */
bool crag_is_at_rock(crag_subject subject);
/* Whether a hand's marker starts on a hold that the kit suggests, as a foot's always does. It is so
 * on easy crags, and with Assist. Elsewhere, finding the holds is the game. */
bool crag_suggests_hands(const rp_stage *stage, int seat);
/* At the suggestion if there is one, and otherwise on the rock just above the limb. */
crag_aim crag_aim_start(const rp_stage *stage, int seat, rp_limb_id limb);
/* At the first rock on a line of sight. False, and no change, if there is none. */
bool crag_aim_point(crag_aim *aim, crag_subject subject, rp_vec3 eye, rp_vec3 way);
/* One tick of a stick, as seen through the camera. */
void crag_aim_steer(crag_aim *aim, crag_subject subject, rp_camera camera, rp_vec2 tilt);
/* Brings the forecast up to date, and tries that many more places near the point. */
void crag_aim_settle(crag_aim *aim, crag_subject subject, int tries);

#endif
