/* The options that a command takes, each a field of rp_options or of the game's own struct. */
#ifndef RP_CLI_FLAGS_H
#define RP_CLI_FLAGS_H

#include "cli/cli.h"

enum { RP_MOST_RUNS = 1000000, RP_MOST_SECONDS = 1000000, RP_LONGEST_PAUSE = 600 };

typedef struct rp_flag {
    const char *name;  /* "--no-vsync" */
    const char *value; /* what help shows after it; NULL for a switch */
    rp_field field;
    unsigned group; /* 0 for a game's own */
    /* For a value that is more than one field holds. The remark follows the flag's name. */
    bool (*read)(const char *text, rp_options *options, rp_error *remark);
    const rp_pick *pick;    /* likewise, for what each seat of a game chooses */
    const rp_game *dressed; /* likewise, for a model of its kind */
    void *owner;            /* of an importer's field, or a command's; NULL for any other */
} rp_flag;

typedef struct rp_flags {
    rp_flag *items;
    int count;
} rp_flags;

#define RP_ALL_OPTION_GROUPS (~0u)

/* game may be NULL. */
rp_flags rp_flags_of(unsigned option_groups, const rp_game *game, rp_arena *arena);

/* The same for a command. One that joins a game has the picks of all the program's. */
rp_flags rp_flags_of_command(const rp_invocation *invocation, rp_arena *arena);

/* word may have "=value" after the name. NULL if there is no such flag. */
const rp_flag *rp_flags_find(rp_flags flags, const char *word, rp_arena *arena);

rp_phrase rp_flag_name(const char *field_name); /* "--no-vsync" */
/* "RUMPUS_NO_VSYNC" */
const char *rp_flag_variable(const rp_flag *flag, rp_arena *arena);

/* The remark follows the flag's name. */
bool rp_flag_set(const rp_flag *flag, const char *text, rp_invocation *invocation,
                 rp_error *remark);

bool rp_pick_flag_set(const rp_pick *pick, const char *text, rp_options *options, rp_error *remark);

rp_flag rp_model_flag_of(const rp_game *game, rp_arena *arena);
bool rp_model_flag_set(const rp_game *game, const char *text, rp_options *options,
                       rp_error *remark);
/* Puts the models that flags name among the assets. It logs any that is not there. */
bool rp_model_flags_apply(const rp_options *options, const rp_game *game, rp_arena *arena);

rp_options rp_default_options(void);

/* Fills the invocation from the words after its command's name. Logs any fault. */
rp_exit rp_arguments_read(rp_invocation *invocation, int count, char **words, rp_arena *arena);

/* The game that those words name, or else the program's only one, or NULL. */
const rp_game *rp_arguments_game(const rp_invocation *invocation, int count, char **words,
                                 rp_arena *arena);

#endif
