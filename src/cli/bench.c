/* `bench`: what each mode of each game costs to simulate, in processor time and in memory. */
#include "cli/commands.h"

#include "base/clock.h"
#include "base/footprint.h"
#include "base/terminal.h"
#include "match/core.h"
#include "rumpus/match.h"
#include <stdlib.h>
#include <string.h>

enum { USUAL_CPUS = 6, MATCHES = 10, MODE_WIDTH = 12 };
enum { LAP_TICKS = RP_TICK_RATE }; /* timed as one: reading the clock costs as much as a tick */

static const char ONLINE[] = "online";
static const double MILLI = 1e-3, MICRO = 1e-6, KIB = 1024;

/* Sums over the matches of one benchmark. Times are seconds of processor time. */
typedef struct totals {
    int matches, ticks, snapshots;
    double building, ticking, saving, loading, rolling_back;
    size_t most_heap, largest_snapshot; /* bytes */
} totals;

static double speed(const totals *sum)
{
    return sum->ticks / (double)RP_TICK_RATE / sum->ticking;
}

static double tick_cost(const totals *sum)
{
    return sum->ticking / sum->ticks / MICRO;
}

static double build_cost(const totals *sum)
{
    return sum->building / sum->matches / MILLI;
}

static double save_cost(const totals *sum)
{
    return sum->saving / sum->snapshots / MICRO;
}

static double load_cost(const totals *sum)
{
    return sum->loading / sum->snapshots / MICRO;
}

static double rollback_cost(const totals *sum)
{
    return sum->rolling_back / sum->snapshots / MICRO;
}

static double snapshot_size(const totals *sum)
{
    return sum->largest_snapshot;
}

static double heap_size(const totals *sum)
{
    return sum->most_heap ? sum->most_heap / KIB : NAN;
}

/* Each is a column of the table and a key of the JSON. NAN: it could not be measured. */
static const struct figure {
    const char *key, *title;
    int decimals;
    double (*of)(const totals *sum);
} FIGURES[] = {
    {"times_real_time", "x real time", 0, speed},
    {"tick_us", "Tick us", 2, tick_cost},
    {"build_ms", "Build ms", 2, build_cost},
    {"save_us", "Save us", 1, save_cost},
    {"load_us", "Load us", 1, load_cost},
    {"rollback_us", "Rollback us", 1, rollback_cost},
    {"snapshot_bytes", "Snapshot B", 0, snapshot_size},
    {"heap_kib", "Heap KiB", 0, heap_size},
};

/* Adds the time since `*mark` to a sum, and moves the mark. */
static void charge(double *sum, double *mark)
{
    double now = rp_cpu_seconds();
    *sum += now - *mark;
    *mark = now;
}

/* As online: a second match takes the settled one's state, and plays the guessed ticks again. */
static void roll_back(rp_match *guess, const rp_match *settled)
{
    rp_match_copy(guess, settled);
    for (int tick = 0; tick < RP_SYNC_TICKS; tick++)
        rp_match_step(guess, NULL);
}

static bool play(rp_match *match, rp_match *guess, const rp_options *options, totals *sum,
                 rp_error *error)
{
    uint8_t *snapshot = rp_alloc(rp_match_snapshot_capacity(match), 1);
    bool loaded = true, done = false;
    double mark = rp_cpu_seconds();
    while (loaded && !done) {
        for (int tick = 0; tick < LAP_TICKS && !done; tick++) {
            rp_match_step(match, NULL);
            done = rp_sim_is_done(match, options);
        }
        charge(&sum->ticking, &mark);
        size_t size = rp_match_save(match, snapshot);
        charge(&sum->saving, &mark);
        loaded = rp_match_load(match, snapshot, size, error);
        charge(&sum->loading, &mark);
        roll_back(guess, match);
        charge(&sum->rolling_back, &mark);
        sum->snapshots++;
        sum->largest_snapshot = size > sum->largest_snapshot ? size : sum->largest_snapshot;
    }
    sum->ticks += match->tick;
    free(snapshot);
    return loaded;
}

static bool measure_match(const rp_invocation *invocation, const rp_setup *setup, totals *sum,
                          rp_error *error)
{
    rp_match *guess = rp_match_create(invocation->game, setup, error);
    size_t heap_before = rp_heap_bytes();
    double mark = rp_cpu_seconds();
    rp_match *match = rp_match_create(invocation->game, setup, error);
    charge(&sum->building, &mark);
    bool played = match && guess && play(match, guess, &invocation->options, sum, error);
    size_t heap = rp_heap_bytes();
    if (heap > heap_before + sum->most_heap)
        sum->most_heap = heap - heap_before;
    if (played && invocation->options.verbose) {
        rp_result result;
        rp_result_take(&result, match, 0);
        rp_result_log(&result);
    }
    sum->matches++;
    rp_match_destroy(match);
    rp_match_destroy(guess);
    return played;
}

static void write_json(const rp_game *game, const rp_setup *setup, const totals *sum)
{
    rp_json_write_member("{", "game", game->id, stdout);
    rp_json_write_member(", ", "level", setup->level_id[0] ? setup->level_id : RP_ONLY_LEVEL_ID,
                         stdout);
    rp_json_write_member(", ", "mode", rp_game_mode(game, setup->mode).id, stdout);
    printf(", \"cpus\": %d, \"matches\": %d, \"ticks\": %d, \"cpu_seconds\": %s", setup->seat_count,
           sum->matches, sum->ticks, rp_json_number(sum->ticking, 6).text);
    for (int i = 0; i < RP_COUNT(FIGURES); i++)
        printf(", \"%s\": %s", FIGURES[i].key,
               rp_json_number(FIGURES[i].of(sum), FIGURES[i].decimals).text);
    puts("}");
}

static void write_heading(const rp_game *game, const rp_setup *setup)
{
    printf("%s, ", game->title);
    rp_write_cell(setup->level_id[0] ? setup->level_id : RP_ONLY_LEVEL_ID, 0, stdout);
    printf(", %d CPU players, %d matches of each mode\n", setup->seat_count, MATCHES);
    rp_write_cell("Mode", MODE_WIDTH, stdout);
    for (int i = 0; i < RP_COUNT(FIGURES); i++)
        printf("  %s", FIGURES[i].title);
    putchar('\n');
}

static void write_row(const rp_game *game, const rp_setup *setup, const totals *sum)
{
    rp_write_cell(rp_game_mode(game, setup->mode).id, MODE_WIDTH, stdout);
    for (int i = 0; i < RP_COUNT(FIGURES); i++) {
        int width = (int)strlen(FIGURES[i].title);
        double value = FIGURES[i].of(sum);
        if (isfinite(value))
            printf("  %*.*f", width, FIGURES[i].decimals, value);
        else
            printf("  %*s", width, "-");
    }
    putchar('\n');
}

static rp_exit bench_mode(const rp_invocation *invocation, rp_match_plan *plan)
{
    totals sum = {0};
    while (sum.matches < MATCHES && !rp_interrupted()) {
        rp_match_plan_reseed(plan, invocation->game, invocation->options.seed + sum.matches);
        rp_error error;
        if (!measure_match(invocation, &plan->setup, &sum, &error)) {
            rp_log("%s: seed %u: %s", invocation->program_name, plan->setup.seed, error.message);
            return RP_EXIT_FAILED;
        }
    }
    if (!rp_interrupted())
        (invocation->options.json ? write_json : write_row)(invocation->game, &plan->setup, &sum);
    fflush(stdout);
    return RP_EXIT_DONE;
}

static rp_exit bench_game(rp_invocation invocation)
{
    const rp_game *game = invocation.game;
    if (invocation.options.cpus < 0)
        invocation.options.cpus =
            rp_clamp_int(USUAL_CPUS, rp_game_min_seats(game), rp_game_max_seats(game));
    rp_match_plan plan;
    rp_exit status = rp_match_plan_for_cpus(&plan, &invocation);
    if (status != RP_EXIT_DONE)
        return status;
    if (!invocation.options.json)
        write_heading(game, &plan.setup);
    int end = invocation.options.mode[0] ? plan.setup.mode + 1 : rp_game_mode_count(game);
    for (; status == RP_EXIT_DONE && plan.setup.mode < end; plan.setup.mode++)
        status = bench_mode(&invocation, &plan);
    rp_match_plan_free(&plan);
    return status;
}

static rp_exit refuse_name(const rp_invocation *invocation)
{
    rp_name_search search = {.word = invocation->operand};
    for (const rp_game *const *game = invocation->program->games; *game; game++)
        rp_name_offer(&search, (*game)->id);
    rp_name_offer(&search, ONLINE);
    return rp_usage_error(invocation, "unknown benchmark %s; %s", rp_quoted(search.word).text,
                          rp_name_advice(&search).text);
}

static void part_tables(const rp_invocation *invocation, int *count)
{
    fputs((*count)++ > 0 && !invocation->options.json ? "\n" : "", stdout);
}

static rp_exit run(const rp_invocation *invocation)
{
    if (invocation->operand && !rp_same_name(invocation->operand, ONLINE))
        return refuse_name(invocation);
    rp_exit status = RP_EXIT_DONE;
    rp_invocation each = *invocation;
    const rp_game *const *games = invocation->program->games;
    for (int i = 0, tables = 0; games[i] && status == RP_EXIT_DONE && !rp_interrupted(); i++) {
        each.game = games[i];
        each.options = invocation->options;
        if (!invocation->game && !each.game->level.schema) /* --level is for the others */
            each.options.level[0] = '\0';
        if (invocation->game && invocation->game != each.game)
            continue;
        if (!invocation->operand) {
            part_tables(invocation, &tables);
            status = bench_game(each);
        }
        if ((invocation->operand || !invocation->game) && status == RP_EXIT_DONE) {
            part_tables(invocation, &tables);
            status = rp_bench_online(&each);
        }
    }
    return status;
}

const rp_command rp_bench_command = {
    .name = "bench",
    .summary = "Measure the speed and memory of the games' rules, and their bandwidth online",
    .takes_game = true,
    .game_is_optional = true,
    .option_groups = RP_OPTIONS_MATCH | RP_OPTIONS_JSON,
    .operand = ONLINE,
    .run = run,
};
