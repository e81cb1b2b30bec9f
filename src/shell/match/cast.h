/* The seats' people: made when first drawn, and remembered for their name tags. */
#ifndef RP_SHELL_CAST_H
#define RP_SHELL_CAST_H

#include "match/pose_report.h"
#include "rumpus/view.h"

typedef struct rp_cast_member {
    rp_person *person;
    rp_motion motion; /* the last that it was drawn with */
    bool drawn;       /* in this frame */
    rp_vec3 overhead; /* where a name tag goes */
    rp_outfit outfit; /* these two are as the view last had them, for the line-up */
    const rp_clip *stance;
} rp_cast_member;

typedef struct rp_cast {
    bool lined_up; /* the start menu has them, and the view's own drawing of them is ignored */
    rp_vec3 line_up;
    rp_cast_member members[RP_MAX_SEATS], ghost;
    struct rp_session *session;
    rp_pose_report *audit;         /* if set, every seat's pose is added to it */
    const struct rp_shell *marker; /* whose marks the view's HUD may draw just now, or NULL */
} rp_cast;

void rp_cast_begin_frame(rp_cast *cast);
void rp_cast_draw(const rp_stage *stage, int seat, rp_look look, const rp_motion *motion);
void rp_cast_free(rp_cast *cast);

#endif
