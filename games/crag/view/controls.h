/* What each player at this screen is doing with their controls. */
#ifndef CRAG_CONTROLS_H
#define CRAG_CONTROLS_H

#include "aim.h"
#include "lesson.h"

#define CRAG_MOST_QUEUED 4

typedef enum crag_action {
    CRAG_LEFT_HAND, /* these four are in the order of rp_limb_id */
    CRAG_RIGHT_HAND,
    CRAG_LEFT_FOOT,
    CRAG_RIGHT_FOOT,
    CRAG_AIM,
    CRAG_MOVE,
    CRAG_JUMP,
    CRAG_LIFT,
    CRAG_LET_GO,
    CRAG_HEAT_MAP,
    CRAG_RESTART,
    CRAG_FINISH,
    CRAG_ACTION_COUNT
} crag_action;

/* Why a press came to nothing. */
typedef enum crag_refusal {
    CRAG_REFUSED_NOTHING,
    CRAG_REFUSED_NO_ROCK,
    CRAG_REFUSED_TOO_FAR,
    CRAG_REFUSED_AWKWARD,
    CRAG_REFUSED_NEEDS_JUMP,
    CRAG_REFUSED_NO_BETTER, /* nothing was suggested, and the marker was not moved */
    CRAG_REFUSED_HAND_FIRST,
    CRAG_REFUSED_NO_FOOTING,
    CRAG_REFUSED_FOOT_JUMP,
} crag_refusal;

typedef struct crag_order {
    rp_move move;
    bool wants_suggestion; /* it was given blind, before the move ahead of it had landed */
} crag_order;

/* Orders go one at a time, as the rules keep only one waiting. Each is sent until it has been seen
 * to be played, so that neither input delay nor a late packet can lose it. */
typedef struct crag_orders {
    crag_order queue[CRAG_MOST_QUEUED];
    int count;
    rp_move sending;
    int sent_ticks, still_ticks;
} crag_orders;

typedef struct crag_player {
    crag_aim aim;
    bool is_aiming;   /* a limb's button is down */
    bool is_hovering; /* none is, but the mouse is over rock, and `aim` is of the likeliest limb */
    bool has_steered, is_blind; /* this aim; it began while the body was still busy */
    rp_vec2 pointer;            /* the mouse's: from the pane's middle, in its heights, y down */
    crag_orders orders;
    bool was_held[CRAG_ACTION_COUNT];
    crag_action holding; /* one that counts only once it has been down for a while... */
    float held_share;    /* ...and how far that has got; 0: none is down */
    crag_refusal refusal;
    float refusal_left; /* seconds for which to show it */
    bool had_a_foot_on; /* when last on the rock: for advice after a fall */
    crag_lesson lesson;
} crag_player;

struct crag_players {
    crag_player seats[CRAG_MAX_CLIMBERS];
};

static inline crag_player *crag_player_of(const rp_stage *stage, int seat)
{
    const crag_show *show = stage->own;
    return &show->players->seats[seat];
}

static inline bool crag_shows_marker(const crag_player *player)
{
    return (player->is_aiming || player->is_hovering) &&
           player->aim.forecast.reach != RP_REACH_NO_ROCK;
}

static inline rp_vec2 crag_pointer_in(rp_rect area, rp_vec2 pointer)
{
    return (rp_vec2){area.x + area.width / 2 + pointer.x * area.height,
                     area.y + area.height * (0.5f + pointer.y)};
}

/* controls.c */
void crag_controls_open(const rp_stage *stage);
void crag_controls_close(const rp_stage *stage);
void crag_control(const rp_stage *stage, const rp_pane *pane, void *input);
bool crag_offers(const rp_stage *stage, int seat, int action);
/* Once a frame for each pane: moves its mouse pointer, and sets its seat's `turned`. */
void crag_controls_frame(const rp_stage *stage, const rp_pane *pane);
/* Whether the mouse is a pointer just now. On foot it turns the view. */
bool crag_points(const rp_stage *stage, const rp_pane *pane);

/* controls_orders.c */
void crag_refuse(crag_player *player, crag_refusal why);
/* The move that puts a limb at its marker, or none and a refusal. */
rp_move crag_placing(crag_player *player, crag_subject subject, const crag_aim *aim);
bool crag_is_busy(const crag_player *player, const rp_boulderer *body);
void crag_order_move(crag_player *player, crag_order order);
/* The move for this tick's input. */
rp_move crag_next_move(const rp_stage *stage, const rp_pane *pane);

#endif
