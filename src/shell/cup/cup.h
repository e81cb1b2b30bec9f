/* The shell's side of a cup: it follows the cup from one game to the next, and runs it unless it is
 * a guest. Between cups, and on the podium, the game in hand is rp_cup_game. */
#ifndef RP_SHELL_CUP_H
#define RP_SHELL_CUP_H

#include "net/cup_host.h"
#include "rumpus/view.h"
#include "shell/lobby/choices.h"

typedef struct rp_shell rp_shell;
struct rp_screen;

/* Zeroed, there is no cup. */
typedef struct rp_cup_run {
    rp_cup cup;          /* as of this frame */
    rp_steward *steward; /* offline */
    rp_cup_host host;    /* as a host */
    double step_since;   /* on the clock below */
    double clock;        /* seconds, which stand while an offline cup is paused */
    int match;           /* that the session is of; 0: none */
    bool is_on_stage;    /* the session is the cup's own */
    bool is_reported;    /* its result has been printed */
    int page;            /* of the briefing's cards */
    double turned_at;    /* when that last changed */
    rp_level level;      /* of the session */
    rp_arena level_arena;
    /* The start menu's, put by while other games are in hand. A guest has none. */
    bool has_choices;
    rp_picks picks;
    rp_cup_options options;
} rp_cup_run;

extern const rp_view rp_cup_view;
extern const struct rp_screen rp_cup_standings_screen, rp_cup_bracket_screen,
    rp_cup_briefing_screen, rp_cup_result_screen, rp_cup_podium_screen, rp_cup_leaving_screen;

bool rp_shell_is_in_cup(const rp_shell *shell);

/* Of the start menu's choices, in place of any that is under way. Not for a guest. */
void rp_cup_run_begin(rp_shell *shell);
/* Leaves it, and takes up the cup's start menu choices again. The scene is the caller's. */
void rp_cup_run_end(rp_shell *shell);
void rp_cup_run_free(rp_cup_run *run);

/* Once a frame, before the screen's update. */
void rp_cup_run_update(rp_shell *shell, double seconds);
const struct rp_screen *rp_cup_run_screen(const rp_shell *shell); /* that its phase calls for */
bool rp_cup_is_in_front(const rp_shell *shell); /* rather than a menu that a player has opened */

bool rp_cup_run_is_local(const rp_shell *shell, int seat);
void rp_cup_run_say_ready(rp_shell *shell, unsigned players); /* a bit each */
float rp_cup_run_age(const rp_shell *shell);                  /* seconds in its present step */

/* sessions.c */

/* Each leaves the cup, with a word of why, if it cannot. */
bool rp_cup_open_stage(rp_shell *shell);
bool rp_cup_open_match(rp_shell *shell, const rp_game *game, const rp_setup *setup, float limit);
bool rp_cup_attend_round(rp_shell *shell, rp_round *round);
void rp_cup_give_up(rp_shell *shell, const rp_error *error);

/* dump.c */

void rp_cup_dump(const rp_shell *shell, FILE *out);

#endif
