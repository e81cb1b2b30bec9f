#include "tally.h"

#include "party/roster.h"
#include "support/test.h"

typedef struct tally_input {
    bool idle;
} tally_input;

typedef struct tally_brain {
    int32_t given;
} tally_brain;

static RP_SCHEMA(input_schema, tally_input, NULL, {RP_FIELD(tally_input, idle)});
static RP_SCHEMA(brain_schema, tally_brain, NULL, {RP_FIELD(tally_brain, given)});
static RP_SCHEMA(command_schema, tally_command, NULL,
                 {
                     RP_FIELD(tally_command, verb,
                              .choices = RP_CHOICES("count", "paint", "win", "give_up")),
                     RP_FIELD(tally_command, number, .min = -1, .max = 1000000),
                     RP_FIELD(tally_command, units, .schema = &rp_units_schema),
                     RP_FIELD(tally_command, words),
                 });
static RP_SCHEMA(seat_schema, tally_seat, NULL,
                 {
                     RP_FIELD(tally_seat, count, .shown = RP_SHOWN_STEP),
                     RP_FIELD(tally_seat, misplaced),
                     RP_FIELD(tally_seat, first_tick),
                     RP_FIELD(tally_seat, has_won),
                     RP_FIELD(tally_seat, has_given_up),
                 });
static RP_SCHEMA(thing_schema, tally_thing, NULL,
                 {
                     RP_FIELD(tally_thing, place, .shown = RP_SHOWN_LINEAR),
                     RP_ARRAY(tally_thing, ballast),
                 });
static RP_SCHEMA(state_schema, tally_state, NULL,
                 {
                     RP_FIELD(tally_state, colour, .max = TALLY_COLOURS - 1,
                              .shown = RP_SHOWN_STEP),
                     RP_FIELD(tally_state, digest),
                     RP_FIELD(tally_state, words),
                     RP_PER_SEAT(tally_state, seats, .schema = &seat_schema),
                     RP_LIST(tally_state, thing_count, things, .schema = &thing_schema),
                 });
static RP_SCHEMA(save_schema, tally_save, &(tally_save){.colour = 1},
                 {
                     RP_FIELD(tally_save, colour, .max = TALLY_COLOURS - 1),
                     RP_FIELD(tally_save, ticks),
                     RP_ARRAY(tally_save, echoes),
                 });

static rp_contest contest(const void *level, int mode)
{
    (void)level;
    return (rp_contest){.is_endless = mode == TALLY_ENDLESS};
}

static void start(rp_match *match, void *any_state)
{
    tally_state *state = any_state;
    const tally_save *save = match->setup->save;
    const rp_site *site = match->setup->level;
    rp_random random = rp_random_seeded(match->setup->seed, 0);
    state->colour = save->colour;
    state->thing_count = site->prop_count;
    for (int i = 0; i < state->thing_count; i++)
        for (int word = 0; word < TALLY_BALLAST; word++) /* no snapshot of it can be compressed */
            state->things[i].ballast[word] = rp_random_bits(&random);
}

static void obey(rp_match *match, void *any_state, int seat, const void *any_command)
{
    tally_state *state = any_state;
    const tally_command *command = any_command;
    tally_seat *own = &state->seats[seat];
    state->digest =
        rp_schema_hash(&command_schema, command, state->digest ^ match->tick) & UINT32_MAX;
    memcpy(state->words, command->words, sizeof state->words);
    own->first_tick = own->first_tick ? own->first_tick : match->tick;
    own->has_won |= command->verb == TALLY_WIN;
    own->has_given_up |= command->verb == TALLY_GIVE_UP;
    if (command->verb == TALLY_COUNT)
        own->misplaced += command->number != own->count++;
    if (command->verb == TALLY_PAINT)
        state->colour = (state->colour + TALLY_COLOURS + command->number) % TALLY_COLOURS;
}

static void step(rp_match *match, void *any_state, const void *inputs)
{
    (void)match, (void)inputs;
    tally_state *state = any_state;
    for (int i = 0; i < state->thing_count; i++)
        state->things[i].place += RP_TICK;
}

static void think(const rp_match *match, const void *state, rp_cpu cpu, void *input)
{
    (void)match, (void)state, (void)cpu, (void)input;
}

static bool decide(const rp_match *match, const void *state, rp_cpu cpu, void *any_command)
{
    (void)state;
    tally_brain *brain = cpu.brain;
    tally_command *command = any_command;
    if (match->tick % TALLY_CPU_EVERY != 0)
        return false;
    *command = tally_count(brain->given++, rp_random_below(cpu.random, 8));
    return true;
}

static void standings(const rp_match *match, const void *any_state, rp_standings *result)
{
    const tally_state *state = any_state;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        const tally_seat *own = &state->seats[seat];
        result->seats[seat] = (rp_standing){own->has_won, own->has_given_up, .team = 1 + seat % 2,
                                            .score = own->count};
        result->over |= own->has_won || own->has_given_up;
    }
}

static void keep(const rp_match *match, const void *any_state, void *any_save)
{
    const tally_state *state = any_state;
    tally_save *save = any_save;
    save->colour = state->colour;
    save->ticks += match->tick;
    for (int i = 0; i < RP_COUNT(save->echoes); i++)
        save->echoes[i] = save->ticks;
}

const rp_game tally_game = {
    .id = "tally",
    .title = "Tally",
    .countdown = 1,
    .teams = RP_CHOICES("Blue", "Red"),
    .modes = {{.id = "contest", .title = "Contest"}, {.id = "endless", .title = "Endless"}},
    .level = {"site", "sites", .schema = &rp_site_schema},
    .input = &input_schema,
    .state = &state_schema,
    .brain = &brain_schema,
    .command = &command_schema,
    .save = {"tally_save", &save_schema, .version = 2, .keep = keep},
    .contest = contest,
    .start = start,
    .obey = obey,
    .step = step,
    .think = think,
    .decide = decide,
    .standings = standings,
};

rp_match *tally_match(const rp_game *game, rp_setup setup, int players, int cpus)
{
    for (int seat = 0; seat < players + cpus; seat++)
        rp_roster_add(&setup, seat < players ? RP_SEAT_PLAYER : RP_SEAT_CPU, RP_HARD);
    rp_error error;
    rp_match *match = rp_match_create(game, &setup, &error);
    if (!match)
        fail_msg("%s", error.message);
    return match;
}

const tally_state *tally_of(const rp_match *match)
{
    return rp_match_state(match);
}

tally_command tally_count(int number, int units)
{
    tally_command command = {TALLY_COUNT, number, .units.count = units};
    for (int i = 0; i < units; i++)
        command.units.things[i] = i;
    return command;
}
