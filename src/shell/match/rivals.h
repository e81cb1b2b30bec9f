/* The seats of the match in hand, and its ghost, in the order that they stand. */
#ifndef RP_SHELL_RIVALS_H
#define RP_SHELL_RIVALS_H

#include "shell/shell.h"

typedef struct rp_rival {
    int seat; /* RP_NO_SEAT for the ghost */
    const rp_seat *who;
    const rp_standing *standing;
    bool has_left; /* an online match */
    rp_ink ink;
} rp_rival;

typedef struct rp_rivals {
    int count;
    rp_rival list[RP_MAX_SEATS + 1];
} rp_rivals;

rp_rivals rp_rivals_of(const rp_session *session);

rp_label rp_rival_name(const rp_rival *rival);
/* Its points in a contest that is scored; its time; or else what the view says of it. */
rp_label rp_rival_state(const rp_view *view, const rp_rival *rival, bool is_scored);
/* The same in the match in hand, but "+2 laps" for one that finished short of the distance. */
rp_label rp_rival_outcome(const rp_session *session, const rp_rival *rival);
const char *rp_rival_why_out(const rp_game *game, const rp_rival *rival); /* for one that is */
rp_label rp_label_of_points(int points);                                  /* "12,345 pts" */
/* Its place on a disc of its colour. A ghost has no place, and gets a small ghost. */
void rp_rival_draw_place(rp_ui *ui, const rp_rival *rival, rp_vec2 centre, float radius);

#endif
