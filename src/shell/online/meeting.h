/* The shell's side of online play: hosting, finding and joining a room, and following it from one
 * screen to the next. */
#ifndef RP_SHELL_MEETING_H
#define RP_SHELL_MEETING_H

#include "net/online.h"
#include "net/wire/search.h"
#include "party/levels.h"
#include "rumpus/ui.h"
#include "shell/online/guises.h"

typedef struct rp_shell rp_shell;

enum { RP_MAX_LISTED_GAMES = 32, RP_PASSWORD_BYTES = 128 };

typedef enum rp_role { RP_ROLE_OFF, RP_ROLE_JOIN, RP_ROLE_HOST, RP_ROLE_COUNT } rp_role;

extern const char *const rp_role_ids[RP_ROLE_COUNT];

/* What is saved of it, for all games. */
typedef struct rp_online_picks {
    char address[256], relay[256];
    int32_t input_delay;
} rp_online_picks;

typedef enum rp_question {
    RP_ASK_ADDRESS,
    RP_ASK_RELAY,
    RP_ASK_NEW_PASSWORD,
    RP_ASK_HOSTS_PASSWORD,
} rp_question;

/* Somewhere to join. */
typedef struct rp_destination {
    char target[256]; /* as for rp_socket_to; empty: nowhere */
    rp_label name;    /* its host's, or else the target */
    rp_label label;   /* the same, and then its count of players if that is known */
    bool has_password;
} rp_destination;

typedef struct rp_meeting {
    rp_role role;
    rp_online online;
    const rp_room_view *room; /* NULL unless this machine hosts, or has been let in */
    rp_arena arena;
    rp_online_picks picks;
    rp_remembered remembered;
    char password[RP_PASSWORD_BYTES]; /* for hosting; it is never saved */
    rp_question question;             /* that the typing screen asks */
    rp_error trouble;                 /* why the last try came to nothing; or empty */

    bool title_searches;
    bool is_searching;
    rp_search *search; /* NULL while it is not searching, or cannot */
    int found_count;
    rp_found_game found[RP_MAX_LISTED_GAMES]; /* of games that this program has */
    char chosen[256]; /* the target that the Game row or the title was left at */
    rp_destination dialled;
    bool gave_password; /* to it */
    rp_guises guises;

    /* What the flags ask for. */
    bool watches;   /* nobody here takes a seat */
    bool must_join; /* a refusal ends the program */
    int awaited;    /* players online who start the first round by joining; 0: only Start does */

    bool wants_start;    /* its host does, as soon as the world is ready */
    bool is_last_round;  /* the host has gone, and its results stay until they are dismissed */
    bool last_call_told; /* of this round */

    int scenes_built;     /* for a script's dump */
    rp_level hosts_level; /* a guest's copy of the one in the session; zeroed if there is none */
    rp_arena level_arena;
} rp_meeting;

void rp_meeting_open(rp_shell *shell); /* offline, with last time's picks under the flags */
void rp_meeting_close(rp_shell *shell);
void rp_meeting_save(rp_shell *shell);

bool rp_meeting_is_host(const rp_meeting *meeting);
bool rp_meeting_is_guest(const rp_meeting *meeting); /* that has been let in */
bool rp_meeting_is_dialling(const rp_meeting *meeting);
/* Whether it has business with the real clock: a room, or a search. */
bool rp_meeting_is_live(const rp_meeting *meeting);
bool rp_meeting_has_company(const rp_meeting *meeting); /* another machine is in its room */
int rp_meeting_players_elsewhere(const rp_meeting *meeting);

/* Leaves any room, and opens one for RP_ROLE_HOST; if it cannot, `trouble` says why. The scene is
 * the caller's to replace. */
void rp_meeting_take_role(rp_shell *shell, rp_role role);
/* From the start menu. A NULL password means that of the flag; without one it asks, where it is
 * known that one is needed. */
void rp_meeting_join(rp_shell *shell, rp_destination destination, const char *password);
void rp_meeting_ask(rp_shell *shell, rp_question question); /* over the start menu */

/* Tells the room who is here and, as its host, what has been chosen. */
void rp_meeting_tell(rp_shell *shell);
/* Once a frame, before the session advances. */
void rp_meeting_update(rp_shell *shell);

/* meeting_search.c */

void rp_meeting_search(rp_shell *shell); /* while the screen in front lists games */
rp_destination rp_destination_of(const rp_found_game *game);
rp_destination rp_destination_at(const char *target);
/* The Game row goes through the games that were found, and then the typed address. */
rp_destination rp_meeting_destination(const rp_meeting *meeting);
rp_label rp_meeting_destination_label(const rp_meeting *meeting);
const char *rp_meeting_destination_game(const rp_shell *shell); /* its title; NULL for an address */
/* NULL if this program does not have it. */
const rp_game *rp_game_played_at(const rp_shell *shell, const rp_found_game *found);
void rp_meeting_step_destination(rp_meeting *meeting, int step);
rp_label rp_found_game_label(const rp_found_game *game); /* "Pip (2/16)" */

/* meeting_follow.c */

/* Once a frame, before the screen's update: takes the shell to where the room has gone. */
void rp_meeting_follow(rp_shell *shell);
void rp_meeting_line_up(rp_shell *shell); /* builds the scene of the room's next round */
void rp_meeting_start(rp_shell *shell);   /* for a guest, it only says who does */
void rp_meeting_leave(rp_shell *shell);   /* for the start menu, offline */

/* meeting_words.c */

const char *rp_round_noun(const rp_game *game); /* "race" */
rp_label rp_meeting_status(const rp_shell *shell);
/* What a guest's next round waits for: a server's own words, or else the ones given. */
rp_label rp_meeting_awaited(const rp_meeting *meeting, const char *of_a_person);

typedef struct rp_remark {
    rp_phrase words; /* may be empty */
    bool is_warning;
} rp_remark;

rp_remark rp_meeting_remark(const rp_shell *shell); /* to go under the status */

#endif
