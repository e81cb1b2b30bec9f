/* The rules of a game: a plain-data state, and a step that advances it from the seats' inputs.
 *
 * Rules touch no window, clock, file or global, and allocate only while building. Whatever can
 * change a result is in the state, a brain, the match's physics or the read-only world. */
#ifndef RUMPUS_GAME_H
#define RUMPUS_GAME_H

#include "rumpus/memory.h"
#include "rumpus/physics.h"
#include "rumpus/random.h"
#include "rumpus/seat.h"

#define RP_MAX_EVENT_KINDS 32
#define RP_MAX_STATS 8
#define RP_MAX_MODES 8
#define RP_NO_SEAT (-1)

/* All that a match is made from. */
typedef struct rp_setup {
    uint32_t seed;
    int mode; /* index into the game's modes */
    char level_id[128];
    const void *level, *options, *rules; /* the game's structs, if it has them */
    const void *save;                    /* likewise: what the first player has kept */
    int seat_count;
    rp_seat seats[RP_MAX_SEATS];
    /* The attachment that the level names, or NULL. The engine fills these in, and they last as
     * long as the match. */
    const uint8_t *attachment;
    size_t attachment_size;
} rp_setup;

/* What a level and a mode make of a game. Zero leaves each as the game has it. */
typedef struct rp_contest {
    int min_seats, max_seats, countdown;
    const char *about; /* static: in place of the level's own line, which would be untrue */
    /* The ids of those that mean nothing here, and are not shown. NULL ends each static list. */
    const char *const *idle_options, *const *idle_stats;
    bool is_scored;      /* points decide it, not time */
    bool has_own_clocks; /* seats start in turn, and each has its own time */
    /* It has no countdown, standings or winner, and is left from the pause menu. When a player
     * joins, and after two hours, it begins again from the game's save. */
    bool is_endless;
} rp_contest;

/* A match as its rules see it. The engine fills it in; rules change only what is in `physics`. */
typedef struct rp_match {
    const struct rp_game *game;
    const rp_setup *setup;
    rp_contest contest; /* with its zeros filled in */
    const void *world;  /* what build returned */
    struct {
        const void *of_level, *of_seat[RP_MAX_SEATS];
    } ground;            /* what the game's groundwork made */
    rp_physics *physics; /* rules that have moving bodies step it, once a tick */
    int tick;            /* ticks played, the countdown's included */
    float clock; /* seconds since "go", at the end of the tick in play; negative in the countdown */
    struct rp_match_core *core;
} rp_match;

/* Whether a seat's person has left for good. Its input is zero from then on, and the engine ranks
 * it as out unless it has finished; rules that wait for every seat must put it out themselves. */
bool rp_has_left(const rp_match *match, int seat);

/* Something for the view to show or sound. Kind, seat and serial name it; its tick does not. */
typedef struct rp_event {
    int kind;        /* the game's own, below RP_MAX_EVENT_KINDS */
    int seat;        /* or RP_NO_SEAT */
    uint32_t serial; /* set by rp_emit: counts this kind for this seat */
    int detail;
    rp_vec3 position;
    float strength; /* 0 to 1 */
} rp_event;

/* Call it from step or obey. The view hears of it after the tick. */
void rp_emit(rp_match *match, rp_event event);

/* Replays store events by these names, so that kinds may be added, removed and reordered. */
typedef struct rp_event_kind {
    const char *id;             /* NULL: it is stored by its number */
    const char *const *details; /* optional: makes the detail an enum; NULL ends it */
} rp_event_kind;

/* One CPU player. Its brain starts from the schema's defaults. */
typedef struct rp_cpu {
    int seat;
    rp_difficulty difficulty;
    rp_random *random; /* its own, from the match's seed */
    void *brain;
} rp_cpu;

/* Seats rank by merit, then finishing time, then those still in, then score, then progress. */
typedef struct rp_standing {
    bool finished;   /* reached the goal */
    bool out;        /* has been knocked out */
    uint8_t why_out; /* from 1, among the game's out_reasons; 0: it does not say */
    uint8_t team;    /* from 1, among the game's teams; its seats share their best place */
    float time;      /* if finished: on the match clock, or on the seat's own */
    float start;     /* where seats have their own clocks: its turn, on the match's */
    int score;
    int merit;                 /* what counts before time does, such as laps; more is better */
    float progress;            /* breaks ties; more is better */
    float stats[RP_MAX_STATS]; /* in the order of the game's stats */
    int place;                 /* from 1; set by the engine, and shared in a tie */
} rp_standing;

/* How a match stands, by seat. */
typedef struct rp_standings {
    bool over; /* the rules have ended the match */
    rp_standing seats[RP_MAX_SEATS];
} rp_standings;

typedef struct rp_stat {
    const char *id;    /* its key in JSON */
    const char *title; /* its column on the results card; NULL: it has none */
    const char *unit;  /* NULL: a count. "s" is shown as a time, and "%" and "km/h" whole */
} rp_stat;

typedef struct rp_mode {
    const char *id, *title, *about;
    bool has_ghost;                 /* the best run on the level is shown beside the seats */
    const char *const *own_options; /* optional: those that matter only in it; NULL ends them */
    const char *default_level;      /* optional: in place of the game's, as is the next */
    int default_cpus;
} rp_mode;

/* Bytes that belong to a level and are too many for its file, such as a scanned rock. An importer
 * attaches them, and the level names them by hash. The engine stores them, sends them to those who
 * lack them, and gives them to `build` in the setup. */
#define RP_ATTACHMENT_HASH_SIZE 65 /* of the text field that holds the hash; empty: none */
typedef struct rp_attachment_kind {
    const char *key; /* "rock": that field, the files' extension, and what messages call it */
    int max_mib;     /* up to 32 */
    /* Optional: whether bytes from outside can be decoded. `build` must still check them. */
    bool (*valid)(const uint8_t *bytes, size_t size, rp_error *cause);
} rp_attachment_kind;

/* A game's level files. The engine reads the fields `name`, `about`, `order`, `mood` and `medals`
 * (gold, silver and bronze times) from the schema, where it has them. The rest shape the level. */
typedef struct rp_level_kind {
    const char *id;     /* "mountain": for `check --as`, and the start menu's row */
    const char *folder; /* "mountains": in the game's data and in the user's, for YAML or JSON */
    const rp_schema *schema;
    const char *default_id; /* for commands that name none; NULL: the first in order */
    void (*generate)(void *level, uint32_t seed); /* optional: turns the defaults into "random" */
    void (*built_in)(void *level); /* optional: turns them into default_id, if no file loads */
    /* Best times or scores, by level and by the options that follow it. They are set in the first
     * mode, and in those with a ghost. */
    bool keeps_records;
    bool is_tour; /* records in every mode, and finishing one level opens the next */
    rp_attachment_kind attachment; /* optional */
} rp_level_kind;

/* Something that each seat chooses besides its look, such as a car. */
typedef struct rp_pick {
    const char *id, *title; /* "car": its flag; "Car": its row in the start menu */
    /* The choice with that index, given the game's rule files. Past the last, its id is NULL. */
    struct rp_choice {
        const char *id, *name;
        char about[96]; /* optional: a line on what it is like */
    } (*choice)(const void *rules, int index);
    /* Optional: the index for a seat that chose none of them, in place of the first. The setup of a
     * match names every seat's choice. */
    int (*given)(const rp_setup *setup, int seat);
} rp_pick;

/* What players may dress their seats with, from models of their own. The engine gives it a folder,
 * a flag, a row in the start menu and a place in `check`. See rumpus/assets.h. */
typedef struct rp_model_kind {
    const char *id;     /* "car": for --car-model and `check --as car` */
    const char *folder; /* "cars" */
} rp_model_kind;

/* For a game of many seats: the start menu asks how many there are, and one level for all CPUs.
 * CPUs fill what people leave of the field, but for in a mode with a ghost. Results give gaps. */
typedef struct rp_field_sizes {
    const char *title; /* "Cars": its row */
    const int *steps;  /* from RP_STEPS */
} rp_field_sizes;

/* The parts of a world that take long to make. The engine makes each once for all the matches that
 * need it, and on another thread while a menu or a room carries on. They are read-only. */
typedef struct rp_groundwork {
    /* The setup has only the level and its attachment. NULL and an error if it cannot. */
    const void *(*of_level)(const rp_setup *setup, rp_arena *arena, rp_error *error);
    /* Optional. The setup also has one seat, with only its picks. */
    const void *(*of_seat)(const void *of_level, const rp_setup *setup, rp_arena *arena);
} rp_groundwork;

/* What a game keeps from one match to the next, such as a pet. It comes in the setup, and is
 * written from final ticks: every 30 s, and when the match is left. */
typedef struct rp_keepsake {
    const char *file; /* "pet_companion_save": JSON of that name, among the user's files */
    const rp_schema *schema;
    int version; /* 0: 1. Raise it when an older program would spoil the file */
    /* Brings a copy of the setup's save up to date. */
    void (*keep)(const rp_match *match, const void *state, void *save);
} rp_keepsake;

/* A match of CPUs that `bench` times. */
typedef struct rp_benchmark {
    const char *id, *about;
    const char *flags; /* as for `sim`, with single spaces between the words */
} rp_benchmark;

/* A short match that the Party Cup may draw. A program has a cup if two of its games declare some.
 * A cup has 2 to 8 seats, and passes over a round that has no room for them. */
typedef struct rp_cup_round {
    const char *level, *mode; /* ids; NULL: the game's usual level, and its first mode */
    int seconds;              /* from "go", after which the seats are ranked as they stand */
    bool is_bracket;          /* a knock-out of matches for two; `seconds` is for each */
    const char *goal;         /* "First to the top wins" */
    const void *options;      /* the game's struct, static; NULL: the defaults */
} rp_cup_round;

/* A game needs `id`, `title`, `input`, `state`, `step`, `standings`, and `think` or `decide`. The
 * rest may be left at zero. A program names whatever is missing when it starts. */
typedef struct rp_game {
    const char *id; /* of a to z, 0 to 9, "_" and "-": it names its folders, and itself online */
    const char *title, *about;
    int rules_version;              /* raise it when the same inputs give another result */
    int min_seats, max_seats;       /* 0: 1, and RP_MAX_SEATS. Arrays by seat need room for all */
    int default_cpus;               /* beside one player; `sim` plays with one more */
    const char *default_difficulty; /* of CPUs that a command gives none; NULL: "hard" */
    int countdown;                  /* seconds before "go"; inputs are all zero until then */
    bool acts_in_countdown;         /* ...unless this is set */
    /* Its rules stop waiting for stragglers. A room online then does not, and players who are done
     * may skip to the results. */
    bool has_last_call;
    const char *round_noun; /* "climb": what one match is called; NULL: its first mode's id */
    const char *merit_unit; /* "lap": those with less merit are "+2 laps" behind */
    const char *const *out_reasons; /* optional: "Totalled"; add to the end, where NULL is */
    /* Optional: "Blue"; NULL ends them. `standings` gives each seat its team. One wins if a seat of
     * it has finished. The results then say "Victory!" or "Defeat" to a screen whose players are
     * all of one team. */
    const char *const *teams;
    const char *assist;             /* what a seat's Assist does; NULL: the game has none */
    rp_mode modes[RP_MAX_MODES];    /* a NULL id ends the list; none: one mode, "match" */
    rp_stat stats[RP_MAX_STATS];    /* a NULL id ends the list */
    rp_level_kind level;            /* optional */
    rp_pick picks[RP_MAX_PICKS];    /* a NULL id ends the list */
    rp_model_kind model;            /* optional; its view then needs `examine` */
    rp_field_sizes field;           /* optional */
    rp_benchmark benchmarks[4];     /* a NULL id ends the list; none: each mode is timed */
    const rp_cup_round *cup_rounds; /* optional: one of 0 seconds ends the list */
    const rp_schema *options;       /* optional: flags and start menu rows */
    /* Optional: rule files. Each field is a struct, read from the data file of that name in the
     * user's folder for the game, or else in the game's own. A list is a folder of such files
     * in both: the engine sets each one's `id` to its file's name, and sorts them by `order`. */
    const rp_schema *rules;
    const char *const *ai_inputs; /* that it gives to the species in those files; NULL ends them */
    const rp_schema *input;       /* what one seat does in one tick */
    const rp_schema *state; /* all that changes; the view reads zero in fields that are not shown */
    const rp_schema *brain; /* optional: what a CPU remembers */
    /* Optional: a rare action of a seat, such as an order. Unlike an input it is never guessed or
     * repeated: it arrives once, at a tick that the host chooses. Up to 1000 bytes. */
    const rp_schema *command;
    rp_keepsake save;                         /* optional */
    const struct rp_scripting *scripting;     /* optional: see rumpus/scripting.h */
    rp_event_kind events[RP_MAX_EVENT_KINDS]; /* optional: by kind */

    /* Optional: for a game whose levels differ in kind. */
    rp_contest (*contest)(const void *level, int mode);
    rp_groundwork groundwork; /* optional: it is done before build */
    /* Optional: makes the read-only world in the arena, and adds all bodies. NULL means that it has
     * failed, and filled the error; one that only adds bodies can return the arena. */
    const void *(*build)(rp_match *match, rp_arena *arena, rp_error *error);
    /* Optional: stands for the world, so that machines online can tell that they built the same. */
    uint64_t (*hash_world)(const void *world);
    /* Optional. The state comes with its defaults. */
    void (*start)(rp_match *match, void *state);
    /* One input a seat. Buttons are held or not: keep last tick's in the state to find presses. */
    void (*step)(rp_match *match, void *state, const void *inputs);
    /* For a game with commands: before a tick's step, for each of them in turn. Its values are
     * within their ranges, and no more is known of it. */
    void (*obey)(rp_match *match, void *state, int seat, const void *command);
    /* Optional: after think, a CPU may fill a command, which comes with its defaults. */
    bool (*decide)(const rp_match *match, const void *state, rp_cpu cpu, void *command);
    /* Fills a CPU's zeroed input, as a person would. Optional if there is `decide`. */
    void (*think)(const rp_match *match, const void *state, rp_cpu cpu, void *input);
    /* Optional: what ranges cannot say of a state that came from outside, such as an index. From a
     * replay only the shown fields come, and the rest are as start left them. */
    bool (*valid)(const rp_match *match, const void *state);
    /* Optional: the same for an event, whose seat is known to be the match's or RP_NO_SEAT. */
    bool (*valid_event)(const rp_match *match, const rp_event *event);
    /* Fills zeroed standings. The match goes on until it sets `over`. */
    void (*standings)(const rp_match *match, const void *state, rp_standings *standings);
} rp_game;

/* A stick as it travels in an input: each axis from -127 to 127. */
typedef struct rp_stick {
    int8_t x, y;
} rp_stick;

extern const rp_schema rp_stick_schema;

rp_stick rp_stick_from(rp_vec2 tilt);
rp_vec2 rp_stick_tilt(rp_stick stick); /* at most 1 long */

/* The same for a direction over the ground: the stick's y is the world's z. */
rp_stick rp_stick_from_ground(rp_vec3 direction);
rp_vec3 rp_stick_ground(rp_stick stick);

#endif
