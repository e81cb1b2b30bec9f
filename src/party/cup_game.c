/* The cup as the menus, the room and the command line see it. */
#include "party/cup.h"

enum { LEAST_GAMES = 2, USUAL_ROUNDS = 5 };

/* Nobody does anything in its own match, which only gives the podium a stage. */
typedef struct nothing {
    bool unused;
} nothing;

static RP_SCHEMA(nothing_schema, nothing, NULL, {RP_FIELD(nothing, unused)});

static RP_SCHEMA(options_schema, rp_cup_options, &(rp_cup_options){USUAL_ROUNDS},
                 {RP_FIELD(rp_cup_options, rounds, .min = RP_CUP_LEAST_ROUNDS,
                           .max = RP_CUP_MOST_ROUNDS,
                           .help = "each takes about two minutes, and the last counts double")});

static void step(rp_match *match, void *state, const void *inputs)
{
    (void)match;
    (void)state;
    (void)inputs;
}

static void think(const rp_match *match, const void *state, rp_cpu cpu, void *input)
{
    (void)match;
    (void)state;
    (void)cpu;
    (void)input;
}

static void standings(const rp_match *match, const void *state, rp_standings *table)
{
    (void)match;
    (void)state;
    (void)table;
}

const rp_game rp_cup_game = {
    .id = "cup",
    .title = "Party Cup",
    .about = "Short rounds of several games, points for each, and a podium.",
    .min_seats = 2,
    .max_seats = RP_CUP_SEATS,
    .default_cpus = RP_CUP_LEAST_BRACKET - 1,
    .default_difficulty = "normal",
    .assist = "Each game helps you in its own way.",
    .modes = {{"cup", "Cup", .about = "The seed draws the rounds."}},
    .stats = {{"wins", "Wins", NULL}},
    .field = {"Seats", RP_STEPS(2, 3, 4, 5, 6, 7, RP_CUP_SEATS)},
    .options = &options_schema,
    .input = &nothing_schema,
    .state = &nothing_schema,
    .step = step,
    .think = think,
    .standings = standings,
};

bool rp_games_make_cup(const rp_game *const *games)
{
    int count = 0;
    for (; *games; games++)
        count += (*games)->cup_rounds && (*games)->cup_rounds[0].seconds > 0;
    return count >= LEAST_GAMES;
}
