/* The command line: options, dispatch, and what commands share. */
#ifndef RP_CLI_CLI_H
#define RP_CLI_CLI_H

#include "data/write.h"
#include "match/pose_report.h"
#include "match/result.h"
#include "party/levels.h"
#include "rumpus/assets.h"
#include "rumpus/import.h"
#include <stdio.h>

typedef enum rp_exit { RP_EXIT_DONE, RP_EXIT_FAILED, RP_EXIT_USAGE } rp_exit;

/* A command takes the options of the groups it names. */
typedef enum rp_option_group {
    RP_OPTIONS_MATCH =
        1 << 0, /* level, mode, seed, cpus, difficulty, seconds, verbose, the game's */
    RP_OPTIONS_PLAYERS = 1 << 1, /* players, assist */
    RP_OPTIONS_PICTURE = 1 << 2, /* size, quality, camera */
    RP_OPTIONS_PLAY = 1 << 3,    /* lobby, autopilot */
    RP_OPTIONS_WINDOW = 1 << 4,  /* no-vsync, script */
    RP_OPTIONS_SHOT = 1 << 5,    /* at, frames, out */
    RP_OPTIONS_JSON = 1 << 6,
    RP_OPTIONS_SIM = 1 << 7,     /* runs, sync-test */
    RP_OPTIONS_CHECK = 1 << 8,   /* as, strict */
    RP_OPTIONS_RECORD = 1 << 9,  /* record */
    RP_OPTIONS_REPLAY = 1 << 10, /* verify */
    RP_OPTIONS_TRACE = 1 << 11,  /* trace */
    RP_OPTIONS_ONLINE = 1 << 12, /* name, password, relay, lag, jitter, loss */
    RP_OPTIONS_WATCH = 1 << 13,  /* seat */
    RP_OPTIONS_PORT = 1 << 14,   /* port */
    RP_OPTIONS_TITLE = 1 << 15,  /* no-logo */
    RP_OPTIONS_HOST = 1 << 16,   /* wait, input-delay, max-players */
    RP_OPTIONS_JOIN = 1 << 17,   /* headless, spectate */
    RP_OPTIONS_ROUNDS = 1 << 18, /* rounds */
    RP_OPTIONS_SERVE = 1 << 19,  /* config, motd, pause */
    RP_OPTIONS_GHOST = 1 << 20,  /* ghost */
    RP_OPTIONS_RELAY = 1 << 21,  /* slots, bandwidth */
    RP_OPTIONS_IMPORT = 1 << 22, /* out, progress, the importers' */
    RP_OPTIONS_SEED = 1 << 23,   /* seed, without the rest of a match's */
    RP_OPTIONS_STILL = 1 << 24,  /* out */
    RP_OPTIONS_LUA = 1 << 25,    /* lua */
} rp_option_group;

/* The list that a flag such as --car was given. */
typedef struct rp_pick_list {
    const char *pick; /* its id; NULL ends the lists */
    char words[1024];
} rp_pick_list;

/* What a flag such as --car-model was given. */
typedef struct rp_model_word {
    const rp_game *game;
    char text[4096];
} rp_model_word;

/* Every option, from its flag or else its RUMPUS_ variable. Texts are empty when not given. */
typedef struct rp_options {
    char level[4096], mode[64];
    uint32_t seed;
    bool seed_given;       /* else 1 */
    int32_t players, cpus; /* -1 when not given */
    float seconds;         /* 0: until the rules end it */
    bool verbose, json;
    int32_t width, height; /* 0 when not given */
    int32_t quality;       /* an rp_quality; -1 when not given */
    char camera[64], assets[4096];
    bool lobby, autopilot, no_vsync;
    char script[4096], lua[4096];
    float at_from, at_to; /* match seconds; equal for a single moment */
    int32_t frames;       /* 1 for a single moment */
    char out[4096];
    int32_t difficulty_count; /* 0 when not given */
    rp_difficulty difficulties[RP_MAX_SEATS];
    rp_pick_list picks[RP_MAX_PICKS];
    rp_model_word models[4];
    char body[4096];
    int32_t runs;
    bool sync_test, progress;
    char as[64];
    bool strict;
    bool no_logo, unlock_all, assist, verify, audit_pose;
    int32_t seat; /* from 1; 0 when not given */
    char record[4096], trace[4096], ghost[4096], wav[4096];
    bool host, headless, spectate;
    char name[64], password[128], relay[256];
    int32_t port, wait, rounds, max_players; /* 0 when not given */
    int32_t input_delay;                     /* ticks; -1 when not given */
    float lag, jitter, loss;                 /* ms, ms and percent */
    char config[4096], motd[192];
    float pause;              /* seconds */
    int32_t slots, bandwidth; /* a relay's; kB/s */
} rp_options;

/* Of CPU seats unless --difficulty or the game says otherwise, and of a player's autopilot. */
#define RP_DEFAULT_DIFFICULTY RP_HARD

typedef struct rp_program rp_program;

typedef struct rp_invocation {
    const rp_program *program;
    const rp_game *game; /* if the command takes one */
    rp_options options;
    const char *program_name;
    const struct rp_command *command;
    void *game_options;      /* the game's own struct, if it has one */
    void *own_options;       /* likewise, the command's */
    void **importer_options; /* for `import`: likewise, of each game's importer */
    const char **files;      /* if the command takes them */
    int file_count;
    const char *operand;   /* if the command takes one; NULL when not given */
    const char **rotation; /* the levels of a config file */
    int rotation_count;
    bool awaits_guests; /* so CPUs stand in for any seats that the options leave short */
} rp_invocation;

typedef struct rp_command {
    const char *name; /* "": what runs when no command is named */
    const char *summary;
    bool takes_game;
    unsigned option_groups;
    rp_exit (*run)(const rp_invocation *invocation);
    bool game_is_optional; /* otherwise it may be left out only in a program with one game */
    bool takes_files;      /* one or more */
    const char *operand;   /* what --help calls the one word that it may be given, such as "KIND" */
    bool needs_operand;
    /* Optional: sets the options that variables and flags then go over, and the game if none is
     * named. config is the value of --config, or NULL. Logs any fault. */
    bool (*preset)(rp_invocation *invocation, const char *config, rp_arena *arena);
    /* For a game's own command. */
    const rp_game *game;
    const rp_schema *options; /* optional: more flags */
    const void *context;
} rp_command;

typedef struct rp_file_kind {
    const char *id, *folder; /* the folder may be NULL */
    const rp_schema *schema;
    const rp_game *game; /* whose level it is, or NULL */
    /* Optional: reports what the schema cannot know. */
    void (*check)(const rp_program *program, const char *path, const rp_node *map,
                  const void *values, rp_report *report);
    bool is_rule_item; /* one of a folder of rule files */
} rp_file_kind;

/* Watches a match for `sim --audit-pose`, and adds what it finds to the report. */
typedef struct rp_pose_auditor {
    void *(*open)(const rp_invocation *invocation, const rp_match *match, rp_pose_report *report,
                  rp_error *error); /* NULL if it fails */
    void (*measure)(void *audit);   /* after each tick */
    void (*close)(void *audit);
} rp_pose_auditor;

/* For `check`, in a program that can read models. */
typedef struct rp_model_checker {
    bool (*recognises)(const char *path);
    /* The id of each kind of model, and then NULL. */
    const char *(*kind)(const rp_program *program, int index);
    /* Whether it can be used as findings' kind, which is filled in if it is NULL. */
    bool (*check)(const rp_program *program, const char *path, rp_findings *findings);
} rp_model_checker;

struct rp_program {
    const rp_game *const *games;         /* NULL ends it */
    const rp_command *const *commands;   /* besides the headless ones; NULL ends it; may be NULL */
    const void *context;                 /* for those commands */
    const rp_file_kind *saved_kinds;     /* more files that people edit; a NULL id ends them */
    const rp_pose_auditor *auditor;      /* NULL in a program that draws no bodies */
    const rp_model_checker *models;      /* NULL in one that reads none */
    const rp_importer *const *importers; /* for `import`: each game's, or NULL in its place */
};

extern const rp_command rp_import_command; /* for a program that has importers */

/* Parses, runs the command, and returns the exit status. */
int rp_cli_run(const rp_program *program, int argc, char **argv);

/* Logs what is wrong with the command line and where the help is. Always RP_EXIT_USAGE. */
rp_exit rp_usage_error(const rp_invocation *invocation, const char *format, ...) RP_PRINTF(2, 3);

/* Whether Ctrl+C or SIGTERM has asked the program to end. */
bool rp_cli_interrupted(void);

/* Whether a match without a display should stop: by its rules, --seconds, its length or Ctrl+C. */
bool rp_sim_is_done(const rp_match *match, const rp_options *options);

/* `replay --verify` */
rp_exit rp_verify_run(const rp_invocation *invocation);

/* The index of the mode with that id or title; of the first, for an empty word. -1 if there is
 * none. */
int rp_find_mode(const rp_game *game, rp_name_search *search);

/* Gives a setup's seats what flags such as --car ask for: a word each, in order. The last repeats,
 * but not from the players to the CPUs. It logs any unknown word, unless the setup lacks the game's
 * rule files. */
rp_exit rp_apply_pick_flags(rp_setup *setup, const rp_game *game, const rp_invocation *invocation);
/* For `join`, which names no game: the first that has all of those flags, or else the first. */
const rp_game *rp_game_of_pick_flags(const rp_invocation *invocation);
rp_difficulty rp_default_difficulty(const rp_game *game); /* of its CPUs */

/* The match that the options ask for. */
typedef struct rp_match_plan {
    rp_setup setup;
    rp_level level;   /* zeroed if the game has none */
    rp_arena arena;   /* what both point into */
    rp_levels levels; /* from rp_match_plan_levels */
    bool has_levels;
} rp_match_plan;

/* Seats default_players people unless --players says otherwise, then the CPUs. Logs any fault, and
 * then leaves nothing to free. */
rp_exit rp_match_plan_make(rp_match_plan *plan, const rp_invocation *invocation,
                           int default_players);
/* The same with no players by default, and with the rule files, which a screen reads itself. */
rp_exit rp_match_plan_for_cpus(rp_match_plan *plan, const rp_invocation *invocation);
/* The game's levels, read only once so that their warnings are logged only once. */
const rp_levels *rp_match_plan_levels(rp_match_plan *plan, const rp_game *game);
/* Changes the level to the one that a word stands for, as --level would. Logs any fault. */
rp_exit rp_match_plan_choose(rp_match_plan *plan, const rp_invocation *invocation,
                             const char *word);
/* The same match with another seed, which makes the random level anew. */
void rp_match_plan_reseed(rp_match_plan *plan, const rp_game *game, uint32_t seed);
void rp_match_plan_free(rp_match_plan *plan);

/* A result as one JSON object with no line break after it, or as a table for people. */
void rp_result_write_json(const rp_result *result, FILE *out);
void rp_result_write_table(const rp_result *result, FILE *out);
/* The same object without its closing brace, so that more can be added. */
void rp_result_write_json_members(const rp_result *result, FILE *out);
/* Rounded; null if it is not finite. */
rp_phrase rp_json_number(double number, int decimals);
/* The value of "pose", or its lines under the table. */
void rp_pose_report_write_json(const rp_pose_report *report, FILE *out);
void rp_pose_report_write_text(const rp_pose_report *report, FILE *out);
/* The one line of --verbose, and how often it is due. */
#define RP_VERBOSE_TICKS (5 * RP_TICK_RATE)
void rp_result_log(const rp_result *result);

#endif
