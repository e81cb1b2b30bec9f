/* `bench`: what the benchmarks or the modes of each game cost to simulate, in processor time and in
 * memory. */
#include "cli/commands.h"

#include "base/clock.h"
#include "base/fields.h"
#include "base/footprint.h"
#include "base/terminal.h"
#include "cli/bench_worst.h"
#include "cli/flags.h"
#include "match/core.h"
#include "party/cup.h"
#include "rumpus/match.h"
#include <stdlib.h>
#include <string.h>

enum { USUAL_CPUS = 6, MATCHES = 10, NAMED_MATCHES = 3, MOST_WORDS = 32, MODE_WIDTH = 12 };
enum { LAP_TICKS = RP_TICK_RATE }; /* timed as one: reading the clock costs as much as a tick */

static const char ONLINE[] = "online";
static const double MILLI = 1e-3, MICRO = 1e-6, KIB = 1024;

/* Sums over the matches of one benchmark. Times are seconds of processor time. */
typedef struct totals {
    const char *name; /* of a game's own benchmark, or NULL */
    int matches, ticks, snapshots;
    double building, ticking, saving, loading, rolling_back;
    size_t most_heap, largest_snapshot; /* bytes */
    rp_worst_tick worst;
} totals;

static double speed(const totals *sum)
{
    return sum->ticks / (double)RP_TICK_RATE / sum->ticking;
}

static double tick_cost(const totals *sum)
{
    return sum->ticking / sum->ticks / MICRO;
}

static double worst_cost(const totals *sum)
{
    return sum->worst.seconds / MICRO;
}

static double worst_tick(const totals *sum)
{
    return sum->worst.tick;
}

static double worst_seed(const totals *sum)
{
    return sum->worst.seed;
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
    {"worst_tick_us", "Worst us", 1, worst_cost},
    {"worst_at_tick", "At tick", 0, worst_tick},
    {"worst_at_seed", "Seed", 0, worst_seed},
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
    if (played && sum->matches < NAMED_MATCHES)
        played = rp_worst_tick_seek(&sum->worst, invocation->game, setup, match->tick, error);
    sum->matches++;
    rp_match_destroy(match);
    rp_match_destroy(guess);
    return played;
}

static void write_json(const rp_game *game, const rp_setup *setup, const totals *sum)
{
    rp_json_write_member("{", "game", game->id, stdout);
    if (sum->name)
        rp_json_write_member(", ", "bench", sum->name, stdout);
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

static void write_column_titles(const char *first)
{
    rp_write_cell(first, MODE_WIDTH, stdout);
    for (int i = 0; i < RP_COUNT(FIGURES); i++)
        printf("  %s", FIGURES[i].title);
    putchar('\n');
}

static void write_heading(const rp_game *game, const rp_setup *setup)
{
    rp_write_game_and_level(game, setup, stdout);
    printf(", %d CPU players, %d matches of each mode\n", setup->seat_count, MATCHES);
    write_column_titles("Mode");
}

static void write_row(const rp_game *game, const rp_setup *setup, const totals *sum)
{
    rp_write_cell(sum->name ? sum->name : rp_game_mode(game, setup->mode).id, MODE_WIDTH, stdout);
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

static rp_exit bench_mode(const rp_invocation *invocation, rp_match_plan *plan, const char *name)
{
    totals sum = {.name = name};
    while (sum.matches < (name ? NAMED_MATCHES : MATCHES) && !rp_interrupted()) {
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

static rp_exit bench_modes(rp_invocation invocation)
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
        status = bench_mode(&invocation, &plan, NULL);
    rp_match_plan_free(&plan);
    return status;
}

/* Whatever the user's flags have changed goes over the benchmark's own. */
static void keep_users_flags(rp_invocation *own, const rp_invocation *users, rp_arena *arena)
{
    rp_options options = users->options;
    if (!options.level[0])
        memcpy(options.level, own->options.level, sizeof options.level);
    if (!options.mode[0])
        memcpy(options.mode, own->options.mode, sizeof options.mode);
    if (options.difficulty_count == 0) {
        options.difficulty_count = own->options.difficulty_count;
        memcpy(options.difficulties, own->options.difficulties, sizeof options.difficulties);
    }
    options.cpus = options.cpus < 0 ? own->options.cpus : options.cpus;
    options.seconds = options.seconds > 0 ? options.seconds : own->options.seconds;
    own->options = options;

    const rp_schema *schema = own->game->options;
    const void *defaults = rp_schema_copy(schema, NULL, arena);
    for (int i = 0; users->game_options && i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        const void *value = rp_field_read(field, users->game_options, 0);
        if (memcmp(value, rp_field_read(field, defaults, 0), field->element_size) != 0)
            memcpy(rp_field_write(field, own->game_options, 0), value, field->element_size);
    }
}

static rp_exit bench_named(const rp_invocation *users, const rp_benchmark *benchmark)
{
    rp_arena arena = {0};
    char *words[MOST_WORDS], *rest;
    int count = 0;
    for (char *word = strtok_r(rp_format(&arena, "%s", benchmark->flags), " ", &rest);
         word && count < MOST_WORDS; word = strtok_r(NULL, " ", &rest))
        words[count++] = word;
    rp_invocation own = *users;
    own.game_options = NULL;
    rp_match_plan plan = {0};
    rp_exit status = rp_arguments_read(&own, count, words, &arena);
    if (status == RP_EXIT_DONE) {
        keep_users_flags(&own, users, &arena);
        status = rp_match_plan_for_cpus(&plan, &own);
    }
    if (status == RP_EXIT_DONE)
        status = bench_mode(&own, &plan, benchmark->id);
    rp_match_plan_free(&plan);
    rp_arena_free(&arena);
    return status;
}

static int count_benchmarks(const rp_game *game)
{
    int count = 0;
    while (count < RP_COUNT(game->benchmarks) && game->benchmarks[count].id)
        count++;
    return count;
}

static bool is_asked_for(const rp_invocation *invocation, const rp_benchmark *benchmark)
{
    return !invocation->operand || rp_same_name(invocation->operand, benchmark->id);
}

static int count_asked_for(const rp_invocation *invocation, const rp_game *game)
{
    int count = 0;
    for (int i = 0; i < count_benchmarks(game); i++)
        count += is_asked_for(invocation, &game->benchmarks[i]);
    return count;
}

/* A game's own benchmarks, unless it has none or the flags ask for another match. */
static rp_exit bench_game(const rp_invocation *invocation)
{
    const rp_game *game = invocation->game;
    const rp_options *options = &invocation->options;
    bool is_other_match = options->level[0] || options->mode[0] || options->cpus >= 0;
    if (!invocation->operand && (count_benchmarks(game) == 0 || is_other_match))
        return bench_modes(*invocation);
    const rp_benchmark *first = game->benchmarks, *end = first + count_benchmarks(game);
    if (!options->json) {
        printf("%s, %d matches of each benchmark\n", game->title, NAMED_MATCHES);
        for (const rp_benchmark *each = first; each < end; each++)
            if (is_asked_for(invocation, each))
                rp_write_row(each->id, each->about, stdout);
        write_column_titles("Benchmark");
    }
    rp_exit status = RP_EXIT_DONE;
    for (const rp_benchmark *each = first; each < end && status == RP_EXIT_DONE; each++)
        if (is_asked_for(invocation, each))
            status = bench_named(invocation, each);
    return status;
}

static rp_exit check_name(const rp_invocation *invocation)
{
    if (!invocation->operand || rp_same_name(invocation->operand, ONLINE))
        return RP_EXIT_DONE;
    rp_name_search search = {.word = invocation->operand};
    for (const rp_game *const *game = invocation->program->games; *game; game++) {
        if (invocation->game && invocation->game != *game)
            continue;
        rp_name_offer(&search, (*game)->id);
        for (int i = 0; i < count_benchmarks(*game); i++)
            if (rp_name_offer(&search, (*game)->benchmarks[i].id))
                return RP_EXIT_DONE;
    }
    rp_name_offer(&search, ONLINE);
    return rp_usage_error(invocation, "unknown benchmark %s; %s", rp_quoted(search.word).text,
                          rp_name_advice(&search).text);
}

static bool has_level(const rp_game *game, const char *word)
{
    rp_levels levels;
    rp_levels_load(&levels, game);
    bool has = rp_levels_find(&levels, word) != NULL;
    rp_levels_free(&levels);
    return has;
}

/* With no game named, --level may be meant for another. */
static bool is_for_others(const rp_invocation *invocation, const rp_game *game)
{
    const char *word = invocation->options.level;
    if (invocation->game || !word[0] || has_level(game, word))
        return false;
    bool is_anothers = !game->level.schema;
    for (const rp_game *const *other = invocation->program->games; *other; other++)
        is_anothers |= has_level(*other, word);
    return is_anothers;
}

static void part_tables(const rp_invocation *invocation, int *count)
{
    fputs((*count)++ > 0 && !invocation->options.json ? "\n" : "", stdout);
}

static rp_exit run(const rp_invocation *invocation)
{
    if (invocation->game == &rp_cup_game)
        return rp_usage_error(invocation,
                              "a cup has no rules of its own to time; name one of its games");
    rp_exit status = check_name(invocation);
    bool is_online =
        invocation->operand ? rp_same_name(invocation->operand, ONLINE) : !invocation->game;
    rp_invocation each = *invocation;
    const rp_game *const *games = invocation->program->games;
    for (int i = 0, tables = 0; games[i] && status == RP_EXIT_DONE && !rp_interrupted(); i++) {
        each.game = games[i];
        each.options = invocation->options;
        if (is_for_others(invocation, each.game))
            each.options.level[0] = '\0';
        if (each.game == &rp_cup_game || (invocation->game && invocation->game != each.game))
            continue;
        if (!invocation->operand || count_asked_for(invocation, each.game) > 0) {
            part_tables(invocation, &tables);
            status = bench_game(&each);
        }
        if (is_online && status == RP_EXIT_DONE) {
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
    .operand = "NAME",
    .run = run,
};
