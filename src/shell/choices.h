/* What the start menu decides, and the setup that follows from it. */
#ifndef RP_SHELL_CHOICES_H
#define RP_SHELL_CHOICES_H

#include "cli/cli.h"

typedef struct rp_persona {
    char name[64];
    rp_look look;
} rp_persona;

typedef struct rp_picks {
    rp_persona players[RP_MAX_LOCAL_SEATS];
    int32_t cpus;
    int32_t difficulty_count;
    rp_difficulty difficulties[RP_MAX_SEATS]; /* of each CPU; the last repeats */
    char level[128], mode[64];                /* ids; unknown ones mean the first */
} rp_picks;

/* A struct in three copies, so that only what the player changed is saved, and never a flag. */
typedef struct rp_remembered {
    const rp_schema *schema; /* NULL: there is nothing to remember */
    char file_name[96];
    void *stored, *offered;
} rp_remembered;

typedef struct rp_choices {
    const rp_game *game;
    rp_arena arena;
    rp_picks picks;
    void *options; /* the game's */
    rp_remembered remembered_picks, remembered_options;
    rp_levels own_levels;
    rp_level *levels; /* the game's, then any file that a flag named, then the random one */
    int level_count;
    rp_arena random_arena;
} rp_choices;

/* The defaults. It borrows `levels`, or with NULL reads the game's itself. */
void rp_choices_open(rp_choices *choices, const rp_game *game, const rp_levels *levels,
                     uint32_t random_seed);
void rp_choices_close(rp_choices *choices);

/* Last time's picks. On failure the error is for the player, and the defaults stand. */
bool rp_choices_load(rp_choices *choices, rp_error *error);
bool rp_choices_save(rp_choices *choices, rp_error *error);

/* Takes over what a command asked for: all of the plan, or only what its flags gave. */
void rp_choices_preset(rp_choices *choices, const rp_match_plan *plan,
                       const rp_invocation *invocation, bool whole_plan);

const rp_level *rp_choices_level(const rp_choices *choices); /* NULL if the game has none */
void rp_choices_step_level(rp_choices *choices, int step);
void rp_choices_reroll(rp_choices *choices, uint32_t seed); /* the random level */
int rp_choices_mode(const rp_choices *choices);
rp_difficulty rp_choices_difficulty(const rp_choices *choices, int cpu);
void rp_choices_set_difficulty(rp_choices *choices, int cpu, rp_difficulty difficulty);

/* The CPUs picked, or as many as make a field that the game accepts. */
int rp_choices_cpus(const rp_choices *choices, int player_count);
void rp_choices_setup(const rp_choices *choices, int player_count, uint32_t seed, rp_setup *setup);

#endif
