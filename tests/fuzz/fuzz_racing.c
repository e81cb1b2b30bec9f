/* A track and cars as a host sends them, then a snapshot, and the ticks that follow from them. An
 * input's first byte picks the mode. */
#include "fuzz/fuzz.h"

#include "base/pack.h"
#include "fuzz/scramble.h"
#include "games/racing/sim/racing.h"
#include "match/core.h"
#include "party/roster.h"
#include "rumpus/match.h"
#include <stdlib.h>
#include <string.h>

const int fuzz_quick_runs = 300;

static racing_track track;
static racing_rules rules;

static rp_match *match_of(int mode)
{
    rp_setup setup = {.mode = mode, .level = &track, .rules = &rules};
    rp_roster_add(&setup, RP_SEAT_CPU, RP_HARD);
    rp_roster_add(&setup, RP_SEAT_CPU, RP_EASY);
    return rp_match_create(&racing_game, &setup, NULL);
}

/* Fills the track and the rules too. NULL if any part is refused. */
static rp_match *match_from(rp_bytes input)
{
    uint8_t mode = 0;
    rp_bytes_take(&input, &mode, 1);
    if (!rp_unpack(&racing_track_schema, &input, &track, NULL) ||
        !rp_unpack(racing_game.rules, &input, &rules, NULL))
        return NULL;
    rp_match *match = match_of(mode % (RACING_MODE_PILEUP + 1));
    if (match && rp_match_load(match, input.at, rp_bytes_size(input), NULL))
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
    rp_buffer_pack(&input, &racing_track_schema, &track);
    rp_buffer_pack(&input, racing_game.rules, &rules);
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
    enum { TICKS = 30 };
    rp_match *match = match_from(input);
    if (match)
        play(match, TICKS);
    rp_match_destroy(match);
}

void fuzz_make_seeds(void)
{
    enum { MOMENTS = 3, TICKS_BETWEEN = 200 };
    static const racing_shape SHAPES[RACING_EVENT_COUNT] = {RACING_SHAPE_OVAL, RACING_SHAPE_POINTS,
                                                            RACING_SHAPE_STRIP, RACING_SHAPE_ARENA,
                                                            RACING_SHAPE_STAGE};
    static const racing_point POINTS[] = {
        {0, 0, 0, 0}, {0, 90, 3, 0}, {60, 80, 0, 0}, {70, 0, 1, 0}};
    rules.car_count = 1;
    rp_schema_reset(&rp_car_schema, &rules.cars[0]);
    for (racing_event event = 0; event < RACING_EVENT_COUNT; event++) {
        rp_schema_reset(&racing_track_schema, &track);
        track.event = event;
        track.shape = SHAPES[event];
        track.point_count = RP_COUNT(POINTS);
        memcpy(track.points, POINTS, sizeof POINTS);
        rp_match *match = match_of(RACING_MODE_RACE);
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
    if (rp_random_chance(&random, 0.3f))
        scramble(&racing_track_schema, &track, &random);
    for (int changes = 1 + rp_random_below(&random, 6); changes > 0; changes--) {
        scramble(racing_game.rules, &rules, &random);
        scramble(racing_game.state, match->core->now.state, &random);
        scramble(racing_game.brain, match->core->now.brains, &random);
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
