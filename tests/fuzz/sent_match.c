#include "fuzz/sent_match.h"

#include "base/pack.h"
#include "fuzz/scramble.h"
#include "match/core.h"
#include "party/roster.h"
#include "rumpus/match.h"
#include <stdlib.h>
#include <string.h>

static rp_match *match_of(const sent_match *sent, int mode)
{
    rp_setup setup = {.mode = mode, .level = sent->level, .rules = sent->rules};
    rp_roster_add(&setup, RP_SEAT_CPU, RP_HARD);
    rp_roster_add(&setup, RP_SEAT_CPU, RP_EASY);
    return rp_match_create(sent->game, &setup, NULL);
}

/* NULL if any part is refused. */
static rp_match *match_from(const sent_match *sent, rp_bytes input)
{
    uint8_t mode = 0;
    rp_bytes_take(&input, &mode, 1);
    if ((sent->level && !rp_unpack(sent->game->level.schema, &input, sent->level, NULL)) ||
        (sent->rules && !rp_unpack(sent->game->rules, &input, sent->rules, NULL)))
        return NULL;
    rp_match *match = match_of(sent, mode % sent->mode_count);
    if (match && rp_match_load(match, input.at, rp_bytes_size(input), NULL))
        return match;
    rp_match_destroy(match);
    return NULL;
}

static rp_buffer input_of(const sent_match *sent, const rp_match *match)
{
    rp_buffer input = {0};
    const uint8_t mode = match->setup->mode;
    uint8_t *snapshot = rp_alloc(rp_match_snapshot_capacity(match), 1);
    rp_buffer_append(&input, &mode, 1);
    if (sent->level)
        rp_buffer_pack(&input, sent->game->level.schema, sent->level);
    if (sent->rules)
        rp_buffer_pack(&input, sent->game->rules, sent->rules);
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

void sent_match_try(const sent_match *sent, rp_bytes input)
{
    rp_match *match = match_from(sent, input);
    if (match)
        play(match, sent->ticks);
    rp_match_destroy(match);
}

void sent_match_add_seeds(const sent_match *sent, int mode, int moments, int ticks_between)
{
    rp_match *match = match_of(sent, mode);
    for (int moment = 0; moment < moments; moment++) {
        play(match, ticks_between);
        rp_buffer seed = input_of(sent, match);
        fuzz_add_seed(rp_buffer_bytes(&seed));
        free(seed.bytes);
    }
    rp_match_destroy(match);
}

size_t sent_match_mutate(const sent_match *sent, uint8_t *bytes, size_t size, size_t capacity,
                         unsigned seed)
{
    const rp_game *game = sent->game;
    rp_random random = rp_random_seeded(seed, 0);
    rp_match *match =
        rp_random_chance(&random, 0.2f) ? NULL : match_from(sent, rp_bytes_of(bytes, size));
    if (!match)
        return LLVMFuzzerMutate(bytes, size, capacity);
    if (sent->level &&
        rp_random_chance(&random, sent->level_chance > 0 ? sent->level_chance : 0.3f))
        scramble(game->level.schema, sent->level, &random);
    for (int changes = 1 + rp_random_below(&random, 6); changes > 0; changes--) {
        if (sent->rules)
            scramble(game->rules, sent->rules, &random);
        scramble(game->state, match->core->now.state, &random);
        scramble(game->brain, match->core->now.brains, &random);
    }
    rp_buffer changed = input_of(sent, match);
    size_t changed_size = rp_bytes_size(rp_buffer_bytes(&changed));
    if (changed_size <= capacity) {
        size = changed_size;
        memcpy(bytes, changed.bytes, size);
    }
    free(changed.bytes);
    rp_match_destroy(match);
    return size;
}
