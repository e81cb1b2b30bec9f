#include "match/core.h"

#include "base/fields.h"
#include <stdlib.h>
#include <string.h>

enum { KEPT_TICKS = RP_SYNC_TICKS + 1 };
static const float WRONG_COMMAND_CHANCE = 0.125f; /* in a tick */

typedef struct kept_tick {
    uint8_t *snapshot; /* after the tick */
    size_t size;
    void *inputs; /* that were given for it, as are the next */
    rp_command_queue commands;
} kept_tick;

struct rp_sync_test {
    rp_match *match;
    rp_arena arena;
    rp_random random;
    int first_tick;
    kept_tick kept[KEPT_TICKS];
    uint8_t *replayed;
    rp_command_queue waiting; /* the match's, while it is in the past */
    void *wrong_command;
    rp_moment expected, found;
};

static size_t inputs_size(const rp_match *match)
{
    return match->setup->seat_count * match->game->input->size;
}

static kept_tick *kept_at(rp_sync_test *test, int tick)
{
    return &test->kept[tick % KEPT_TICKS];
}

static void keep(rp_sync_test *test)
{
    kept_tick *kept = kept_at(test, test->match->tick);
    kept->size = rp_match_save(test->match, kept->snapshot);
    memcpy(kept->inputs, rp_match_inputs(test->match), inputs_size(test->match));
    rp_commands_copy(&kept->commands, rp_match_commands(test->match));
}

rp_sync_test *rp_sync_test_create(rp_match *match)
{
    rp_sync_test *test = rp_alloc(1, sizeof *test);
    size_t capacity = rp_match_snapshot_capacity(match);
    test->match = match;
    test->random = rp_random_seeded(match->setup->seed, 0);
    test->first_tick = match->tick;
    for (int i = 0; i < KEPT_TICKS; i++) {
        test->kept[i].snapshot = rp_arena_alloc(&test->arena, 1, capacity);
        test->kept[i].inputs = rp_arena_alloc(&test->arena, 1, inputs_size(match));
        test->kept[i].commands = rp_commands_make(match->game, &test->arena);
    }
    test->waiting = rp_commands_make(match->game, &test->arena);
    test->wrong_command = rp_schema_copy(match->game->command, NULL, &test->arena);
    test->replayed = rp_arena_alloc(&test->arena, 1, capacity);
    rp_moment_allocate(&test->expected, match);
    rp_moment_allocate(&test->found, match);
    keep(test);
    return test;
}

void rp_sync_test_destroy(rp_sync_test *test)
{
    if (test)
        rp_arena_free(&test->arena);
    free(test);
}

static bool go_back(rp_sync_test *test, int tick, rp_error *error)
{
    const kept_tick *kept = kept_at(test, tick);
    rp_error cause;
    return rp_match_load(test->match, kept->snapshot, kept->size, &cause) ||
           rp_fail(error, "tick %d cannot be restored: %s", tick, cause.message);
}

/* Rules refuse most random commands, so real ones are given at wrong ticks too. */
static void give_wrong_command(rp_sync_test *test)
{
    rp_match *match = test->match;
    const rp_command_queue *real =
        &kept_at(test, rp_random_below(&test->random, KEPT_TICKS))->commands;
    if (real->count == 0)
        real = &match->core->decided;
    if (real->count > 0 && rp_random_chance(&test->random, 0.5f))
        rp_match_command(match, real->seats[0], rp_commands_at(real, 0));
    if (!rp_random_chance(&test->random, WRONG_COMMAND_CHANCE))
        return;
    rp_schema_scramble(match->game->command, test->wrong_command, &test->random);
    rp_match_command(match, rp_random_below(&test->random, match->setup->seat_count),
                     test->wrong_command);
}

static void stray(rp_sync_test *test, int until_tick)
{
    rp_match *match = test->match;
    const rp_schema *input = match->game->input;
    while (match->tick < until_tick) {
        if (match->game->command)
            give_wrong_command(test);
        rp_match_gather_inputs(match, NULL);
        for (int seat = 0; rp_match_takes_inputs(match) && seat < match->setup->seat_count; seat++)
            rp_schema_scramble(input, match->core->inputs + seat * input->size, &test->random);
        rp_match_advance(match);
    }
}

static bool replay_tick(rp_sync_test *test, rp_error *error)
{
    rp_match *match = test->match;
    const kept_tick *kept = kept_at(test, match->tick + 1);
    rp_commands_copy(&match->core->waiting, &kept->commands);
    rp_match_step(match, kept->inputs);
    size_t size = rp_match_save(match, test->replayed);
    if (size == kept->size && memcmp(test->replayed, kept->snapshot, size) == 0)
        return true;

    rp_error cause = {0};
    if (rp_moment_unpack(&test->expected, match, kept->snapshot, kept->size, &cause) &&
        rp_moment_unpack(&test->found, match, test->replayed, size, &cause))
        rp_moment_equal(&test->expected, &test->found, match, &cause);
    return rp_fail(error, "tick %d differs after a rollback: %s", match->tick, cause.message);
}

bool rp_sync_test_step(rp_sync_test *test, const void *inputs, rp_error *error)
{
    rp_match *match = test->match;
    rp_match_step(match, inputs);
    keep(test);
    rp_commands_copy(&test->waiting, &match->core->waiting);
    match->core->waiting.count = 0;

    int present = match->tick, past = rp_max_int(present - RP_SYNC_TICKS, test->first_tick);
    if (!go_back(test, past, error))
        return false;
    stray(test, present);
    if (!go_back(test, past, error))
        return false;
    while (match->tick < present)
        if (!replay_tick(test, error))
            return false;
    rp_commands_copy(&match->core->waiting, &test->waiting);
    return true;
}
