/* What the start menu decides, and the setup that follows from it. */
#ifndef RP_SHELL_CHOICES_H
#define RP_SHELL_CHOICES_H

#include "cli/cli.h"
#include "party/tour.h"
#include "shell/lobby/sieve.h"
#include "shell/settings/remembered.h"

enum { RP_CHOICE_FILES = 4 };

typedef struct rp_persona {
    char name[64];
    rp_look look;
    bool assist;
} rp_persona;

/* What one seat has chosen for each of the game's picks. Empty ids leave it to the game. */
typedef struct rp_seat_picks {
    rp_picked each[RP_MAX_PICKS];
    char model[64]; /* as in rp_seat */
} rp_seat_picks;

typedef struct rp_picks {
    rp_persona players[RP_MAX_LOCAL_SEATS]; /* saved once, for all games */
    int32_t cpus;
    int32_t difficulty_count;
    rp_difficulty difficulties[RP_MAX_SEATS]; /* of each CPU; the last repeats */
    char level[128], mode[64];                /* ids; unknown ones mean the first */
    int32_t fields[RP_MAX_MODES]; /* seats in all, by mode, in place of cpus; 0: the usual number */
    rp_seat_picks of_players[RP_MAX_LOCAL_SEATS];
    rp_seat_picks of_cpus[RP_MAX_SEATS]; /* only flags set these */
} rp_picks;

typedef struct rp_choices {
    const rp_game *game;
    rp_arena arena;
    rp_picks picks;
    void *options; /* the game's */
    const void *rules;
    rp_arena rules_arena;
    rp_remembered remembered_players, remembered_picks, remembered_options;
    rp_tour tour;
    rp_sieve *models;       /* that its row offers; NULL until they have been looked for */
    char level_before[128]; /* that a mode with a level of its own has put aside */
} rp_choices;

/* The defaults. levels is as for rp_tour_open. */
void rp_choices_open(rp_choices *choices, const rp_game *game, const rp_levels *levels,
                     uint32_t random_seed);
void rp_choices_close(rp_choices *choices);
void rp_choices_reload_rules(rp_choices *choices);

/* Last time's picks, and the records. On failure the error is for the player, and the defaults
 * stand. */
int rp_choices_load(rp_choices *choices, rp_error errors[RP_CHOICE_FILES]); /* returns how many */
bool rp_choices_load_records(rp_choices *choices, rp_error *error); /* once levels are added */
/* Gives each player the model that they would have in another game, for this run. */
void rp_choices_borrow_models(rp_choices *choices, const rp_game *game);
bool rp_choices_save(rp_choices *choices, rp_error *error);

/* Takes over what a command asked for: all of the plan, or only what its flags gave. */
void rp_choices_preset(rp_choices *choices, const rp_match_plan *plan,
                       const rp_invocation *invocation, bool whole_plan);

int rp_choices_stop(const rp_choices *choices);              /* of the tour; always an open one */
const rp_level *rp_choices_level(const rp_choices *choices); /* NULL if the game has none */
/* The first with a file of the same shape as a level's struct, or -1. */
int rp_choices_stop_like(const rp_choices *choices, const void *level);
/* Options that follow the level go back to doing so. */
void rp_choices_pick_stop(rp_choices *choices, int stop);
void rp_choices_pick_mode(rp_choices *choices, int mode); /* and its own level, if it has one */
/* Picks a level's struct for this run: as the level of that shape if there is one, or as a guest.
 */
void rp_choices_offer_level(rp_choices *choices, const char *id, const void *level);
void rp_choices_offer_mode(rp_choices *choices, int mode); /* likewise for this run */
void rp_choices_offer_followers(rp_choices *choices, const void *options); /* of the level */
/* What a setup's seats have picked, likewise. */
void rp_choices_offer_picks(rp_choices *choices, const rp_setup *setup);
int rp_choices_mode(const rp_choices *choices);
rp_difficulty rp_choices_difficulty(const rp_choices *choices, int cpu);
void rp_choices_set_difficulty(rp_choices *choices, int cpu, rp_difficulty difficulty);

rp_contest rp_choices_contest(const rp_choices *choices);
/* The CPUs picked, or as many as make a field that the contest accepts, beside that many people. */
int rp_choices_cpus(const rp_choices *choices, int player_count);
void rp_choices_setup(const rp_choices *choices, int player_count, uint32_t seed, rp_setup *setup);

#endif
