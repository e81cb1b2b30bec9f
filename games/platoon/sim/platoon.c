#include "parts.h"

#include <rumpus/scripting.h>

enum { VERSUS_COUNTDOWN = 3 };

typedef struct layouts {
    const platoon_layout *of_mode[PLATOON_VERSUS + 1];
} layouts;

static const void *lay_out(const rp_setup *setup, rp_arena *arena, rp_error *error)
{
    (void)error; /* any field will do */
    layouts *both = rp_arena_alloc(arena, 1, sizeof *both);
    both->of_mode[PLATOON_ASSAULT] = platoon_layout_of(setup->level, arena);
    both->of_mode[PLATOON_VERSUS] = platoon_layout_doubled(setup->level, arena);
    return both;
}

static const void *build(rp_match *match, rp_arena *arena, rp_error *error)
{
    (void)error;
    const platoon_rules *rules = match->setup->rules;
    const platoon_options *options = match->setup->options;
    const layouts *both = match->ground.of_level;
    platoon_world *world = rp_arena_alloc(arena, 1, sizeof *world);
    world->mode = match->setup->mode;
    world->is_drill = options->fronts > 0 && world->mode == PLATOON_ASSAULT;
    world->layout = world->is_drill ? platoon_layout_of_fronts(options->fronts, arena)
                                    : both->of_mode[world->mode];
    world->soldier_count = world->layout->counts[PLATOON_BLUE] + world->layout->counts[PLATOON_RED];
    world->ai = rp_ai_build(&(rp_ai_desc){.bestiary = &rules->soldier}, arena);
    world->species = rp_ai_find_species(world->ai, "soldier");
    if (rules->soldier.species_count == 0)
        rp_log("soldier.yml: error: it has no species, so soldiers stand still");
    else if (world->species == RP_NO_SPECIES)
        world->species = 0;
    return world;
}

static uint64_t hash_world(const void *any_world)
{
    const platoon_world *world = any_world;
    return rp_grounds_hash(world->layout->grounds);
}

static rp_contest contest(const void *field, int mode)
{
    (void)field;
    static const char *const BENCH_ONLY[] = {"fronts", NULL};
    rp_contest terms = {.idle_options = BENCH_ONLY};
    if (mode == PLATOON_VERSUS) {
        terms.min_seats = PLATOON_SIDES;
        terms.countdown = VERSUS_COUNTDOWN;
        terms.about = "Blue's half of the field, twice over, with a flag between.";
    }
    return terms;
}

static bool valid(const rp_match *match, const void *any_state)
{
    const platoon_world *world = match->world;
    const platoon_state *state = any_state;
    if (state->thing_count != world->soldier_count || state->soldier_count != world->soldier_count)
        return false;
    for (int i = 0; i < state->soldier_count; i++) {
        const platoon_soldier *soldier = &state->soldiers[i];
        if (soldier->spot >= world->layout->spot_count ||
            soldier->commander >= match->setup->seat_count ||
            soldier->mark >= state->soldier_count ||
            state->things[i].kind != (soldier->health > 0 ? RP_THING_UNIT : RP_THING_NONE))
            return false;
    }
    return rp_things_valid(state->things, state->thing_count, world->ai);
}

static bool valid_event(const rp_match *match, const rp_event *event)
{
    const platoon_world *world = match->world;
    rp_news news;
    platoon_shot shot;
    switch (event->kind) {
    case PLATOON_EVENT_NEWS: return rp_news_of_event(event, world->soldier_count, &news);
    case PLATOON_EVENT_SHOT: return platoon_shot_of_event(world, event, &shot);
    case PLATOON_EVENT_DOWN: return event->detail >= 0 && event->detail < world->soldier_count;
    case PLATOON_EVENT_FLAG: return event->detail >= 0 && event->detail < PLATOON_SIDES;
    default: return event->kind == PLATOON_EVENT_END;
    }
}

static const rp_thing *things_of(const void *any_state, int *count)
{
    const platoon_state *state = any_state;
    *count = state->thing_count;
    return state->things;
}

static rp_units units_of(const rp_match *match, const void *state, int seat)
{
    return platoon_squad((platoon_battle){match->world, state},
                         platoon_side_of_seat(match->world, seat));
}

static void command_of(const rp_order *order, void *any_command)
{
    platoon_command *command = any_command;
    command->order = *order;
}

static float health_of(const void *any_state, int thing, int which)
{
    (void)which;
    const platoon_state *state = any_state;
    return state->soldiers[thing].health;
}

static const rp_scripting SCRIPTING = {.things = things_of,
                                       .units = units_of,
                                       .command = command_of,
                                       .news_event = PLATOON_EVENT_NEWS,
                                       .values = RP_CHOICES("health"),
                                       .value = health_of};

const rp_game platoon_game = {
    .id = "platoon",
    .title = "Platoon",
    .about = "Six soldiers, and you give the orders.",
    .max_seats = PLATOON_MOST_SEATS,
    .round_noun = "battle",
    .out_reasons = RP_CHOICES("Defeated", "Out of time"),
    .teams = RP_CHOICES("Blue", "Red"),
    .modes = {[PLATOON_ASSAULT] = {"assault", "Assault",
                                   .about = "Clear the field, alone or with one squad to share"},
              [PLATOON_VERSUS] = {"versus", "Versus",
                                  .about = "Six a side: hold the flag, or be the last standing"}},
    .stats = {[PLATOON_STAT_KILLS] = {"kills", "Kills", NULL},
              [PLATOON_STAT_STANDING] = {"standing", "Standing", NULL}},
    .level = {"field", "fields", &platoon_field_schema, .generate = platoon_field_randomise,
              .keeps_records = true},
    .benchmarks = {{"assault", "Six against five on the first field", "--cpus 1"},
                   {"versus", "Six a side there, with two commanders", "--mode versus --cpus 2"},
                   {"agents20", "Ten a side on open ground", "--cpus 1 --fronts 1 --seconds 15"},
                   {"agents200", "A hundred a side, in one fight",
                    "--cpus 1 --fronts 10 --seconds 15"}},
    .options = &platoon_options_schema,
    .rules = &platoon_rules_schema,
    .input = &platoon_input_schema,
    .state = &platoon_state_schema,
    .brain = &platoon_brain_schema,
    .command = &platoon_command_schema,
    .scripting = &SCRIPTING,
    .events = {[PLATOON_EVENT_NEWS] = {"news", NULL},
               [PLATOON_EVENT_SHOT] = {"shot", NULL},
               [PLATOON_EVENT_DOWN] = {"down", NULL},
               [PLATOON_EVENT_FLAG] = {"flag", RP_CHOICES("blue", "red")},
               [PLATOON_EVENT_END] = {"end", NULL}},
    .contest = contest,
    .groundwork = {.of_level = lay_out},
    .build = build,
    .hash_world = hash_world,
    .start = platoon_start,
    .step = platoon_step,
    .obey = platoon_obey,
    .decide = platoon_decide,
    .valid = valid,
    .valid_event = valid_event,
    .standings = platoon_standings,
};
