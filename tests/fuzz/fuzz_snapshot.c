/* A snapshot as it is once it has been decompressed, and the ticks that follow from it. An input's
 * first byte picks the mode. */
#include "fuzz/fuzz.h"

#include "fuzz/boulder.h"
#include "fuzz/scramble.h"
#include "match/pilot.h"
#include "party/roster.h"
#include "rumpus/match.h"

const int fuzz_quick_runs = 10000;

enum { MODES = CLIMB_MODE_ELIMINATION + 1, PLAYER = 1, SEATS = SCRAMBLED_SEATS, TICKS_AFTER = 12 };

/* Each is built once, for a snapshot replaces all that changes in it. */
static rp_match *match_of(int mode)
{
    static rp_match *matches[MODES];
    if (!matches[mode]) {
        rp_setup setup = boulder_setup(mode);
        rp_roster_add(&setup, RP_SEAT_PLAYER, RP_HARD);
        matches[mode] = rp_match_create(boulder_games()[0], &setup, NULL);
    }
    return matches[mode];
}

static void play(rp_match *match, rp_pilot *pilot, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        climb_input inputs[SEATS] = {0};
        rp_standings standings;
        rp_pilot_think(pilot, match, &inputs[PLAYER]);
        rp_match_step(match, inputs);
        rp_match_standings(match, &standings);
    }
}

void fuzz_try(rp_bytes input)
{
    uint8_t mode = 0;
    rp_bytes_take(&input, &mode, 1);
    rp_match *match = match_of(mode % MODES);
    uint64_t before = rp_match_hash(match);
    if (!rp_match_load(match, input.at, rp_bytes_size(input), NULL)) {
        fuzz_require(rp_match_hash(match) == before);
        return;
    }
    rp_arena arena = {0};
    rp_pilot pilot = rp_pilot_make(match, PLAYER, &arena);
    play(match, &pilot, TICKS_AFTER);
    rp_arena_free(&arena);
}

void fuzz_make_seeds(void)
{
    enum { MOMENTS = 16, TICKS_BETWEEN = 47 };
    for (int mode = 0; mode < MODES; mode++) {
        rp_match *match = match_of(mode);
        rp_arena arena = {0};
        rp_pilot pilot = rp_pilot_make(match, PLAYER, &arena);
        uint8_t *seed = rp_arena_alloc(&arena, 1 + rp_match_snapshot_capacity(match), 1);
        seed[0] = mode;
        for (int moment = 0; moment < MOMENTS; moment++) {
            play(match, &pilot, TICKS_BETWEEN);
            fuzz_add_seed(rp_bytes_of(seed, 1 + rp_match_save(match, seed + 1)));
        }
        rp_arena_free(&arena);
    }
}

/* Bytes that are changed at random mostly fall out of range, and never get as far as the rules. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    static climb_state state;
    rp_random random = rp_random_seeded(seed, 0);
    rp_bytes rest = rp_bytes_of(bytes + 1, size > 0 ? size - 1 : 0);
    if (rp_random_chance(&random, 0.3f) || !rp_unpack(climb_game.state, &rest, &state, NULL))
        return LLVMFuzzerMutate(bytes, size, capacity);
    for (int changes = 1 + rp_random_below(&random, 12); changes > 0; changes--)
        scramble(climb_game.state, &state, &random);
    rp_pack(climb_game.state, &state,
            bytes + 1); /* no count has changed, so neither has its size */
    return size;
}
