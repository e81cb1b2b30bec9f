/* The command line of a program with two games and commands of its own. The program is this one,
 * run again with RUMPUS_AS_PROGRAM set. */
#include "support/run.h"

#include "cli/cli.h"
#include <signal.h>
#include <stdlib.h>

typedef struct laps_options {
    int32_t lap_count;
    uint8_t weather;
    bool forgetful, interrupted;
} laps_options;

typedef struct laps_state {
    int32_t ticks;
    uint8_t wobble;
} laps_state;

static RP_SCHEMA(options_schema, laps_options, &(laps_options){.lap_count = 3},
                 {
                     RP_FIELD(laps_options, lap_count, .min = 1, .max = 99, .help = "to the flag"),
                     RP_FIELD(laps_options, weather, .choices = RP_CHOICES("dry", "wet")),
                     RP_FIELD(laps_options, forgetful, .help = "keeps state outside the snapshot"),
                     RP_FIELD(laps_options, interrupted, .help = "presses Ctrl+C at tick 30"),
                 });
static RP_SCHEMA(state_schema, laps_state, NULL,
                 {RP_FIELD(laps_state, ticks), RP_FIELD(laps_state, wobble)});

static void step(rp_match *match, void *state, const void *inputs)
{
    (void)inputs;
    static uint8_t hidden;
    const laps_options *options = match->setup->options;
    laps_state *laps = state;
    laps->ticks++;
    if (options && options->forgetful)
        laps->wobble = hidden++;
    if (options && options->interrupted && laps->ticks == 30)
        raise(SIGINT);
}

static void think(const rp_match *match, const void *state, rp_cpu cpu, void *input)
{
    (void)match, (void)state, (void)cpu, (void)input;
}

/* A lap takes a second. The first seat scores the weather. */
static void standings(const rp_match *match, const void *state, rp_standings *result)
{
    (void)state;
    const laps_options *options = match->setup->options;
    result->over = match->clock >= (options ? options->lap_count : 1);
    result->seats[0].score = options ? options->weather : 0;
}

#define RULES                                                                        \
    .input = &rp_stick_schema, .state = &state_schema, .step = step, .think = think, \
    .standings = standings

static const rp_game laps = {
    .id = "laps",
    .title = "Lap Race",
    .min_seats = 2,
    .max_seats = 6,
    .default_cpus = 3,
    .options = &options_schema,
    .modes = {{.id = "race", .title = "Race"}, {.id = "time_trial", .title = "Solo"}},
    RULES};
static const rp_game tag = {.id = "tag", .title = "Tag", RULES};

static rp_exit show(const rp_invocation *invocation)
{
    const rp_options *options = &invocation->options;
    printf("%dx%d quality %d at %g..%g frames %d vsync %d seed %d", options->width, options->height,
           options->quality, options->at_from, options->at_to, options->frames, !options->no_vsync,
           options->seed_given);
    if (!invocation->game)
        return RP_EXIT_DONE;
    rp_match_plan plan;
    rp_exit status = rp_match_plan_make(&plan, invocation, 1);
    fputs(" seats ", stdout);
    for (int i = 0; i < plan.setup.seat_count; i++)
        putchar(plan.setup.seats[i].kind == RP_SEAT_CPU ? 'c' : 'P');
    putchar('\n');
    rp_match_plan_free(&plan);
    return status;
}

static int as_program(int argc, char **argv)
{
    const rp_command title = {"", "The title", false, RP_OPTIONS_PICTURE | RP_OPTIONS_WINDOW,
                              .run = show};
    const rp_command shot = {
        "shot", "A picture", true,
        RP_OPTIONS_MATCH | RP_OPTIONS_PLAYERS | RP_OPTIONS_PICTURE | RP_OPTIONS_SHOT, .run = show};
    const rp_program program = {.games = (const rp_game *const[]){&laps, &tag, NULL},
                                .commands = (const rp_command *const[]){&title, &shot, NULL}};
    return rp_cli_run(&program, argc, argv);
}

#define PROGRAM "RUMPUS_AS_PROGRAM=1", "test_cli_options"

static void assert_prints(run_result result, const char *text)
{
    assert_status(result, 0);
    assert_contains(result.out, text);
}

static void assert_misused(run_result result, const char *message)
{
    assert_status(result, 2);
    assert_string_equal(result.out, "");
    assert_contains(result.err, message);
}

SCRATCH_TEST(a_games_own_options_are_flags_before_or_after_its_name)
{
    assert_prints(run(home, PROGRAM, "sim", "laps", "--json"), "\"ticks\": 180,");
    assert_prints(run(home, PROGRAM, "sim", "--lap-count", "2", "laps", "--json"),
                  "\"ticks\": 120,");
    assert_prints(run(home, PROGRAM, "sim", "LAPS", "--weather=Wet", "--json"), "\"score\": 1,");
    assert_misused(run(home, PROGRAM, "sim", "tag", "--weather=wet"), "unknown option");
}

SCRATCH_TEST(a_variable_sets_an_option_and_a_flag_wins)
{
    assert_prints(
        run(home, "RUMPUS_LAP_COUNT=1", "RUMPUS_JSON=1", "RUMPUS_SEED=", PROGRAM, "sim", "laps"),
        "\"seed\": 1, \"ticks\": 60,");
    assert_prints(run(home, "RUMPUS_SEED=wrong", PROGRAM, "sim", "laps", "--seed=9"), "seed 9");
    assert_prints(run(home, "RUMPUS_JSON=1", PROGRAM, "sim", "laps", "--json=no"), "Place");
    assert_prints(run(home, "RUMPUS_SIZE=wrong", PROGRAM, "sim", "laps"), "Place");
    assert_misused(run(home, "RUMPUS_SEED=wrong", PROGRAM, "sim", "laps"), "RUMPUS_SEED must be");
}

SCRATCH_TEST(sizes_and_moments_have_two_parts)
{
    assert_prints(run(home, PROGRAM), "0x0 quality -1 at 0..0 frames 1 vsync 1 seed 0");
    assert_prints(run(home, PROGRAM, "--size", "800X600", "--quality", "high", "--no-vsync"),
                  "800x600 quality 2 at 0..0 frames 1 vsync 0");
    assert_prints(run(home, PROGRAM, "shot", "tag", "--at", "-1,5", "--seed", "1"),
                  "at -1.5..-1.5 frames 1 vsync 1 seed 1");
    assert_prints(run(home, PROGRAM, "shot", "tag", "--at", "1.5..3"), "at 1.5..3 frames 8");
    assert_misused(run(home, PROGRAM, "--size", "800"), "must be like 1280x720");
    assert_misused(run(home, PROGRAM, "--size", "800x0"), "has a side that is 0, outside");
    assert_misused(run(home, PROGRAM, "shot", "tag", "--at", "3..1"), "ends before it starts");
    assert_misused(run(home, PROGRAM, "shot", "tag", "--frames", "4"), "needs a span");
}

SCRATCH_TEST(cpus_fill_the_seats_that_the_game_allows)
{
    assert_prints(run(home, PROGRAM, "shot", "laps"), "seats Pccc\n");
    assert_prints(run(home, PROGRAM, "shot", "laps", "--players", "4"), "seats PPPPcc\n");
    assert_prints(run(home, PROGRAM, "shot", "tag", "--difficulty", "easy, hard"), "seats Pcc\n");
    assert_misused(run(home, PROGRAM, "sim", "laps", "--cpus", "1"), "2 to 6 seats");
    assert_misused(run(home, PROGRAM, "sim", "laps", "--cpus", "7"), "2 to 6 seats");
}

SCRATCH_TEST(a_game_without_levels_or_modes_has_default_ones)
{
    assert_prints(run(home, PROGRAM, "sim", "tag", "--json"),
                  "\"level\": \"default\", \"mode\": \"match\"");
    assert_prints(run(home, PROGRAM, "sim", "laps", "--mode", "Time Trial"), "time_trial");
    assert_misused(run(home, PROGRAM, "sim", "tag", "--level", "a"), "has no levels");
}

SCRATCH_TEST(wrong_usage_gets_the_nearest_spelling)
{
    assert_misused(run(home, PROGRAM, "smi"),
                   "test_cli_options: unknown command \"smi\"; did you mean \"sim\"?");
    assert_misused(run(home, PROGRAM, "sim", "lpas"), "did you mean \"laps\"?");
    assert_misused(run(home, PROGRAM, "sim", "laps", "--sede", "1"), "did you mean \"--seed\"?");
    assert_misused(run(home, PROGRAM, "sim", "laps", "-seed", "1"), "did you mean \"--seed\"?");
    assert_misused(run(home, PROGRAM, "sim", "laps", "--wether=dry"),
                   "did you mean \"--weather\"?");
    assert_misused(run(home, PROGRAM, "sim", "--wether=dry", "laps"),
                   "did you mean \"--weather\"?");
    assert_misused(run(home, PROGRAM, "sim", "lpas", "--weather=dry"), "did you mean \"laps\"?");
    assert_misused(run(home, PROGRAM, "sim", "laps", "--mode", "rice"), "did you mean \"race\"?");
    assert_misused(run(home, PROGRAM, "sim", "laps", "--difficulty", "easy,exprt"),
                   "did you mean \"expert\"?");
    assert_misused(run(home, PROGRAM, "--quality", "ultra"), "one of: low, medium, high");
}

SCRATCH_TEST(wrong_values_are_refused_and_never_adjusted)
{
    assert_misused(run(home, PROGRAM, "sim"), "name a game: laps, tag");
    assert_misused(run(home, PROGRAM, "sim", "laps", "tag"), "unexpected argument \"tag\"");
    assert_misused(run(home, PROGRAM, "sim", "laps", "--seed"), "--seed needs a value");
    assert_misused(run(home, PROGRAM, "sim", "laps", "--mode", "--json"), "--mode needs a value");
    assert_misused(run(home, PROGRAM, "sim", "laps", "--seed", "-1"), "outside 0 to 4294967295");
    assert_misused(run(home, PROGRAM, "sim", "laps", "--runs", "1.5"), "must be a whole number");
    assert_misused(run(home, PROGRAM, "sim", "laps", "--lap-count", "100"), "outside 1 to 99");
    assert_misused(run(home, PROGRAM, "sim", "laps", "--players", "2"), "of another command");
}

SCRATCH_TEST(the_program_and_every_command_have_help)
{
    assert_prints(run(home, PROGRAM, "--version"), "test_cli_options " RUMPUS_VERSION "\n");
    assert_prints(run(home, PROGRAM, "--help"), "shot GAME");
    assert_prints(run(home, PROGRAM, "check", "--help"), "--strict");
    assert_prints(run(home, PROGRAM, "list", "-h"), "list [GAME]");
    assert_prints(run(home, PROGRAM, "help", "shot"), "--at S|A..B");
    assert_prints(run(home, PROGRAM, "sim", "--help"), "to the flag (1 to 99); default: 3");
    assert_null(strstr(run(home, PROGRAM, "sim", "tag", "--help").out, "--lap-count"));
}

SCRATCH_TEST(list_gives_a_games_options)
{
    assert_prints(run(home, PROGRAM, "list"), "Lap Race\n  tag");
    assert_prints(run(home, PROGRAM, "list", "laps"), "--weather NAME");
    run_result result = run(home, PROGRAM, "list", "laps", "--json");
    assert_prints(result, "\"default\": 3, \"min\": 1, \"max\": 99}");
    assert_prints(result, "\"default\": \"dry\", \"choices\": [\"dry\", \"wet\"]}");
}

SCRATCH_TEST(the_sync_test_names_what_differs)
{
    assert_status(run(home, PROGRAM, "sim", "laps", "--sync-test"), 0);
    run_result result = run(home, PROGRAM, "sim", "laps", "--sync-test", "--forgetful");
    assert_status(result, 1);
    assert_contains(result.err, "tick");
    assert_contains(result.err, "wobble");
}

SCRATCH_TEST(ctrl_c_prints_the_match_so_far_and_plays_no_more)
{
    run_result result = run(home, PROGRAM, "sim", "laps", "--interrupted", "--runs", "5", "--json");
    assert_prints(result, "\"ticks\": 30, \"seconds\": 0.5, \"finished\": false");
    assert_string_equal(strchr(result.out, '\n'), "\n");
}

int main(int argc, char **argv)
{
    if (getenv("RUMPUS_AS_PROGRAM"))
        return as_program(argc, argv);
    const struct CMUnitTest tests[] = {
        scratch_test(a_games_own_options_are_flags_before_or_after_its_name),
        scratch_test(a_variable_sets_an_option_and_a_flag_wins),
        scratch_test(sizes_and_moments_have_two_parts),
        scratch_test(cpus_fill_the_seats_that_the_game_allows),
        scratch_test(a_game_without_levels_or_modes_has_default_ones),
        scratch_test(wrong_usage_gets_the_nearest_spelling),
        scratch_test(wrong_values_are_refused_and_never_adjusted),
        scratch_test(the_program_and_every_command_have_help),
        scratch_test(list_gives_a_games_options),
        scratch_test(the_sync_test_names_what_differs),
        scratch_test(ctrl_c_prints_the_match_so_far_and_plays_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
