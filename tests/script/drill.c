#include "script/drill.h"

#include "base/clock.h"
#include "base/text.h"
#include <stdio.h>
#include <stdlib.h>

static const float RADIUS = 0.35f;
static const double NOTICED_WITHIN_SECONDS = 0.26;

typedef struct drill_state {
    rp_thing things[THING_COUNT];
} drill_state;

typedef struct drill_world {
    const rp_ai *ai;
    const rp_grounds *grounds;
} drill_world;

static RP_SCHEMA(state_schema, drill_state, NULL,
                 {RP_ARRAY(drill_state, things, .schema = &rp_thing_schema)});

static const void *build(rp_match *match, rp_arena *arena, rp_error *error)
{
    (void)match, (void)error;
    static const rp_site BARE = {.size = {60, 60}};
    rp_bestiary *bestiary = rp_arena_alloc(arena, 1, sizeof *bestiary);
    rp_species *recruit = &bestiary->species[bestiary->species_count++];
    *recruit = rp_species_make("recruit");
    recruit->walk_speed = 3;
    recruit->run_speed = 5;
    recruit->radius = RADIUS;
    recruit->need_count = 0;
    drill_world world = {rp_ai_build(&(rp_ai_desc){.bestiary = bestiary}, arena),
                         rp_grounds_build(&BARE, RADIUS, arena)};
    return rp_arena_copy(arena, &world, sizeof world);
}

static void start(rp_match *match, void *any_state)
{
    static const struct {
        rp_thing_kind kind;
        int id;
        rp_creature body;
    } CAST[THING_COUNT] = {
        [OWNER] = {RP_THING_PERSON, 1, {{0, 0, 3}, .team = 1}},
        [FIRST] = {RP_THING_UNIT, 2, {{-2, 0, 0}, .team = 1}},
        [SECOND] = {RP_THING_UNIT, 3, {{0, 0, 0}, .team = 1}},
        [THIRD] = {RP_THING_UNIT, 4, {{2, 0, 0}, .team = 1}},
        [BALL] = {RP_THING_ITEM, 50, {{-5, 0, 0}, .radius = 0.11f}},
        [FOE] = {RP_THING_UNIT, 100, {{0, 0, -28}, .team = 2}},
    };
    const drill_world *world = match->world;
    drill_state *state = any_state;
    for (int i = 0; i < THING_COUNT; i++)
        state->things[i] = rp_thing_make(world->ai, CAST[i].kind, CAST[i].id, CAST[i].body);
}

static void emit(void *match, const rp_news *news)
{
    rp_emit(match, rp_event_of_news(news, 0));
}

static rp_troop troop_of(rp_match *match, drill_state *state, rp_random *random)
{
    const drill_world *world = match->world;
    *random = rp_random_seeded(match->setup->seed, match->tick);
    return (rp_troop){state->things, THING_COUNT,      world->ai,     world->grounds,
                      random,        .context = match, .report = emit};
}

static void step(rp_match *match, void *state, const void *inputs)
{
    (void)inputs;
    rp_random random;
    rp_troop troop = troop_of(match, state, &random);
    rp_troop_step(&troop);
}

static void obey(rp_match *match, void *state, int seat, const void *command)
{
    (void)seat;
    rp_random random;
    rp_troop troop = troop_of(match, state, &random);
    rp_troop_order(&troop, command);
}

static void think(const rp_match *match, const void *state, rp_cpu cpu, void *input)
{
    (void)match, (void)state, (void)cpu, (void)input;
}

static void standings(const rp_match *match, const void *state, rp_standings *result)
{
    (void)match, (void)state, (void)result;
}

static const rp_thing *things(const void *any_state, int *count)
{
    const drill_state *state = any_state;
    *count = THING_COUNT;
    return state->things;
}

static int player(const rp_match *match, const void *state, int seat)
{
    (void)match, (void)state, (void)seat;
    return OWNER;
}

static rp_units units(const rp_match *match, const void *state, int seat)
{
    (void)match, (void)state, (void)seat;
    return (rp_units){3, {FIRST, SECOND, THIRD}};
}

static void command(const rp_order *order, void *any_command)
{
    rp_order *given = any_command;
    *given = *order;
}

static float health(const void *state, int thing, int which)
{
    (void)state, (void)which;
    return thing == BALL ? NAN : 10.0f * thing;
}

const rp_game drill_game = {
    .id = "drill",
    .title = "Drill",
    .input = &rp_stick_schema,
    .state = &state_schema,
    .command = &rp_order_schema,
    .scripting = &(const rp_scripting){things, player, units, command,
                                       .values = RP_CHOICES("health"), .value = health},
    .build = build,
    .start = start,
    .step = step,
    .obey = obey,
    .think = think,
    .standings = standings,
};

static void append(char *lines, size_t capacity, const char *text)
{
    size_t used = strlen(lines);
    snprintf(lines + used, capacity - used, "%s%s", used ? "\n" : "", text);
}

static void show(void *any_drill, const char *text, bool is_problem)
{
    drill *d = any_drill;
    if (is_problem)
        append(d->problems, sizeof d->problems, text);
    else if (strcmp(text, "Running main.lua") != 0 || d->match->tick > 0)
        append(d->said, sizeof d->said, text);
}

static void write_script(drill *d, const char *name, const char *source)
{
    const char *file = rp_format(&d->home->arena, "drill/scripts/%s", name);
    if (!source) {
        assert_int_equal(remove(scratch_path(d->home, file)), 0);
        return;
    }
    scratch_write(d->home, file, source);
    scratch_date(d->home, file, ++d->saves);
}

drill *drill_open(scratch *home, const char *source)
{
    drill *d = rp_alloc(1, sizeof *d);
    d->home = home;
    write_script(d, "main.lua", source);
    rp_error error;
    rp_setup setup = {.seed = 1, .seat_count = 1, .seats = {{.kind = RP_SEAT_PLAYER}}};
    d->match = rp_match_create(&drill_game, &setup, &error);
    if (!d->match)
        fail_msg("%s", error.message);
    d->scripts = rp_scripts_open(&(rp_scripts_desc){&drill_game, .show = show, .screen = d});
    rp_scripts_follow(d->scripts, d->match);
    return d;
}

void drill_close(drill *d)
{
    rp_scripts_close(d->scripts);
    rp_match_destroy(d->match);
    free(d);
}

void drill_run(drill *d, float seconds)
{
    for (int left = (int)roundf(seconds * RP_TICK_RATE); left > 0; left--) {
        rp_match_step(d->match, NULL);
        rp_scripts_follow(d->scripts, d->match);
    }
}

void drill_save(drill *d, const char *name, const char *source)
{
    write_script(d, name, source);
    rp_sleep(NOTICED_WITHIN_SECONDS);
    drill_run(d, RP_TICK);
}

const rp_thing *drill_thing(const drill *d, int index)
{
    const drill_state *state = rp_match_state(d->match);
    return &state->things[index];
}

void assert_script_says(scratch *home, const char *source, float seconds, const char *expected)
{
    drill *d = drill_open(home, source);
    drill_run(d, seconds);
    assert_problems(d, "");
    assert_said(d, expected);
    drill_close(d);
}
