/* A replay's chunks without their compression and checksums. It is watched, raced and verified. */
#include "fuzz/boulder.h"
#include "fuzz/games.h"
#include "fuzz/home.h"

#include "base/fields.h"
#include "base/files.h"
#include "party/roster.h"
#include "party/rule_files.h"
#include "replay/ghost.h"
#include "replay/verify.h"
#include "rumpus/match.h"
#include <stdlib.h>
#include <string.h>

const int fuzz_quick_runs = 100;

enum { SEED_TICKS = 7, MOST_TICKS = 2 * RP_SPAN_TICKS };
enum { OWN_MUTATION_ODDS = 8 };

/* The rows follow it. */
typedef struct plain_head {
    char kind[4];
    uint32_t span, rows, size;
} plain_head;

static void pack(rp_bytes input, rp_buffer *file)
{
    rp_preamble_write(file);
    for (plain_head head; rp_bytes_take(&input, &head, sizeof head); input.at += head.size) {
        if (head.size > rp_bytes_size(input) || (head.rows ? head.size % head.rows : head.size))
            break;
        rp_chunk chunk = {.span = head.span, .rows = head.rows, .size = head.size};
        memcpy(chunk.kind, head.kind, sizeof head.kind);
        rp_chunk_write(file, chunk, input.at);
    }
}

static void watch(rp_replay *replay, rp_arena *arena)
{
    rp_playback *playback = rp_playback_open(replay, &(rp_error){0});
    void *shown = rp_arena_alloc(arena, 1, replay->game->state->size);
    for (int tick = 0, count; playback && tick <= playback->last_tick && tick < MOST_TICKS;
         tick++) {
        rp_playback_show(playback, tick + 0.5, shown, &(rp_standings){0});
        if (tick <= playback->last_tick)
            rp_playback_events(playback, tick, &count);
    }
    rp_playback_close(playback);
}

void fuzz_try(rp_bytes input)
{
    const rp_game *const games[] = {boulder_games()[0], all_games[GAME_DUEL], NULL};
    rp_arena arena = {0};
    rp_buffer file = {0};
    rp_error error;
    pack(input, &file);
    rp_replay *replay =
        rp_replay_open(home_fresh_file("a.replay", rp_buffer_bytes(&file), &arena), games, &error);
    if (replay) {
        watch(replay, &arena);
        if (rp_replay_best_run(replay) != RP_NO_SEAT)
            rp_ghost_run_close(rp_ghost_run_of(replay, &error));
        rp_result result;
        rp_replay_verify(replay, NULL, &result, &error);
    }
    rp_replay_close(replay);
    free(file.bytes);
    rp_arena_free(&arena);
}

/* Most changes keep every size as it is, or all that follows would be lost. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    enum { WINDOW = 16 };
    rp_random random = rp_random_seeded(seed, 0);
    if (size <= WINDOW || rp_random_below(&random, OWN_MUTATION_ODDS) == 0)
        return LLVMFuzzerMutate(bytes, size, capacity);
    uint8_t *at = bytes + rp_random_below(&random, (int)(size - WINDOW));
    while (at < bytes + size - WINDOW && at[WINDOW / 2] == 0) /* most of a row is unused */
        at++;
    LLVMFuzzerMutate(at, WINDOW, WINDOW);
    return size;
}

static void add_unpacked(const char *path, rp_arena *arena)
{
    size_t size;
    const char *bytes = rp_file_read(path, RP_MAX_CHUNK_SIZE, &size, arena, NULL);
    rp_bytes file = rp_bytes_of(bytes + RP_REPLAY_PREAMBLE_SIZE, size - RP_REPLAY_PREAMBLE_SIZE);
    rp_buffer seed = {0}, rows = {0};
    for (rp_chunk chunk; rp_chunk_read(&file, &chunk, NULL);) {
        plain_head head = {.span = chunk.span, .rows = chunk.rows, .size = chunk.size};
        memcpy(head.kind, chunk.kind, sizeof head.kind);
        fuzz_require(rp_chunk_unpack(&chunk, &rows));
        rp_buffer_append(&seed, &head, sizeof head);
        rp_buffer_append(&seed, rows.bytes, rows.size);
    }
    fuzz_add_seed(rp_buffer_bytes(&seed));
    free(seed.bytes);
    free(rows.bytes);
}

static void add_recording(const rp_game *game, const rp_setup *setup, rp_arena *arena)
{
    rp_match *match = rp_match_create(game, setup, NULL);
    rp_recorder *recorder = rp_recorder_create(match);
    while (match->tick < SEED_TICKS) {
        if (game->command)
            rp_match_command(match, 0, rp_schema_copy(game->command, NULL, arena));
        rp_match_step(match, NULL);
        rp_recorder_take(recorder);
    }
    rp_result result;
    rp_result_take(&result, match, 0);
    const char *path = home_fresh_path("a.replay", arena);
    fuzz_require(rp_recorder_export(recorder, &result, path, NULL));
    add_unpacked(path, arena);
    rp_recorder_destroy(recorder);
    rp_match_destroy(match);
}

void fuzz_make_seeds(void)
{
    rp_arena arena = {0};
    rp_setup climb = boulder_setup(0);
    add_recording(boulder_games()[0], &climb, &arena);
    home_fresh_path("", &arena); /* so that the user's own rule files are not read */
    rp_setup duel = {.rules = rp_rules_load(all_games[GAME_DUEL], &arena)};
    rp_roster_add(&duel, RP_SEAT_PLAYER, RP_HARD);
    rp_roster_add(&duel, RP_SEAT_CPU, RP_HARD);
    add_recording(all_games[GAME_DUEL], &duel, &arena);
    rp_arena_free(&arena);
}
