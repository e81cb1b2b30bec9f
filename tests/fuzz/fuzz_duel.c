/* Duel's rule files as a host sends them, then a snapshot, and the ticks that follow from both. An
 * input's first byte picks the mode. */
#include "fuzz/fuzz.h"

#include "base/pack.h"
#include "fuzz/scramble.h"
#include "games/duel/sim/rule_files.h"
#include "match/core.h"
#include "party/roster.h"
#include "party/rule_files.h"
#include "rumpus/match.h"
#include <stdlib.h>
#include <string.h>

const int fuzz_quick_runs = 2000;

static duel_rules rules;

static rp_match *match_of(duel_mode mode)
{
    rp_setup setup = {.mode = mode, .rules = &rules};
    rp_roster_add(&setup, RP_SEAT_CPU, RP_HARD);
    rp_roster_add(&setup, RP_SEAT_CPU, RP_EASY);
    return rp_match_create(&duel_game, &setup, NULL);
}

/* Fills the rules too. NULL if any part is refused. */
static rp_match *match_from(rp_bytes input)
{
    uint8_t mode = 0;
    rp_bytes_take(&input, &mode, 1);
    if (!rp_unpack(&duel_rules_schema, &input, &rules, NULL))
        return NULL;
    rp_match *match = match_of(mode % 2);
    if (rp_match_load(match, input.at, rp_bytes_size(input), NULL))
        return match;
    rp_match_destroy(match);
    return NULL;
}

static rp_buffer input_of(const rp_match *match)
{
    rp_buffer input = {0};
    const uint8_t mode = match->setup->mode;
    uint8_t *snapshot = rp_alloc(rp_match_snapshot_capacity(match), 1);
    rp_buffer_append(&input, &mode, 1);
    rp_buffer_pack(&input, &duel_rules_schema, &rules);
    rp_buffer_append(&input, snapshot, rp_match_save(match, snapshot));
    free(snapshot);
    return input;
}

static void play(rp_match *match, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        rp_standings standings;
        rp_match_step(match, NULL);
        rp_match_standings(match, &standings);
    }
}

void fuzz_try(rp_bytes input)
{
    enum { TICKS = 60 };
    rp_match *match = match_from(input);
    if (match)
        play(match, TICKS);
    rp_match_destroy(match);
}

void fuzz_make_seeds(void)
{
    enum { MOMENTS = 16, TICKS_BETWEEN = 97 };
    const rp_field *files = duel_rules_schema.fields;
    fuzz_require(rp_rule_file_read(
        &duel_game, &files[0], TEST_SOURCE_DIR "/games/duel/data/moves.yaml", &rules.moves, NULL));
    fuzz_require(rp_rule_file_read(
        &duel_game, &files[1], TEST_SOURCE_DIR "/games/duel/data/boxer.yml", &rules.boxer, NULL));
    for (duel_mode mode = DUEL_FIGHT; mode <= DUEL_TRAINING; mode++) {
        rp_match *match = match_of(mode);
        for (int moment = 0; moment < MOMENTS; moment++) {
            play(match, TICKS_BETWEEN);
            rp_buffer seed = input_of(match);
            fuzz_add_seed(rp_buffer_bytes(&seed));
            free(seed.bytes);
        }
        rp_match_destroy(match);
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    rp_random random = rp_random_seeded(seed, 0);
    rp_match *match = rp_random_chance(&random, 0.2f) ? NULL : match_from(rp_bytes_of(bytes, size));
    if (!match)
        return LLVMFuzzerMutate(bytes, size, capacity);
    for (int changes = 1 + rp_random_below(&random, 6); changes > 0; changes--) {
        scramble(&duel_rules_schema, &rules, &random);
        scramble(duel_game.state, match->core->now.state, &random);
        scramble(duel_game.brain, match->core->now.brains, &random);
    }
    rp_buffer changed = input_of(match);
    size_t changed_size = rp_bytes_size(rp_buffer_bytes(&changed));
    if (changed_size <= capacity) {
        size = changed_size;
        memcpy(bytes, changed.bytes, size);
    }
    free(changed.bytes);
    rp_match_destroy(match);
    return size;
}
