/* Where a session's states come from. A view cannot tell one source from another. */
#ifndef RP_SHELL_SOURCE_H
#define RP_SHELL_SOURCE_H

#include "shell/match/session.h"

/* Each kind of source begins with this. */
typedef struct rp_source {
    const rp_match *match;         /* for its setup, world and physics */
    const char *inputs;            /* the latest, one a seat */
    int player_count;              /* at this screen */
    int seats[RP_MAX_LOCAL_SEATS]; /* theirs */

    rp_recorder
        *recorder; /* of the ticks that are final, up to the end; or NULL. A round has its own */

    /* Moves on by a frame's seconds, passing each event to rp_session_react, and then sets the
     * session's shown state, clock and standings. Returns the seconds that the view is to show. */
    double (*advance)(rp_session *session, double seconds);
    /* Optional: sends a command towards its tick. False if it is refused. */
    bool (*command)(rp_session *session, int seat, const void *command);
    void (*result)(const rp_session *session, rp_result *so_far);
    void (*destroy)(struct rp_source *source);
} rp_source;

/* Takes the source over, even if it fails. desc's setup is not read. */
rp_session *rp_session_open(const rp_session_desc *desc, rp_source *source, rp_error *error);

/* Puts the source's match on the stage, as it starts. */
void rp_session_show_match(rp_session *session);
/* Seats the source's players again, after their number has changed. */
void rp_session_seat_players(rp_session *session);
/* Names a seat on the stage for who drives it. A person in a CPU's seat may come with a name. */
void rp_session_show_driver(rp_session *session, int seat, rp_presence presence, const char *name);

/* Has the view fill a player's zeroed input. */
void rp_session_control(rp_session *session, int player, void *input);
void rp_session_react(rp_session *session, const rp_event *events, int count);
/* After each final tick of a match that is played, here or online, up to its end. */
void rp_session_settle(rp_session *session, const rp_match *final);

#endif
