/* A replay that is cut short, corrupted or forged gives a clear error, or plays what is whole. */
#include "base/text.h"
#include "dash.h"
#include "games/climb/sim/climb.h"

enum { TICKS = 2 * RP_SPAN_TICKS + 20, REFUSED = -1 };

static const dash_plan PLAN = {TICKS, .level.length = 30};

/* The ticks that play, each frame of them as it was recorded. */
static int whole_ticks(scratch *home, const uint8_t *bytes, size_t size, const dash_recording *made)
{
    write_unsynced(home, "bad.replay", bytes, size);
    rp_error error;
    rp_replay *replay = try_replay(home, "bad.replay", &dash_game, &error);
    if (!replay) {
        assert_contains(error.message,
                        strstr(error.message, "newer") ? "bad.replay needs " : "bad.replay is ");
        return REFUSED;
    }
    rp_playback *playback = rp_playback_open(replay, &error);
    rp_replay_close(replay);
    assert_non_null(playback);
    int last = playback->last_tick;
    for (int tick = 0; tick <= last; tick += RP_FRAME_TICKS) {
        dash_state shown;
        rp_standings standings;
        rp_playback_show(playback, tick, &shown, &standings);
        assert_near(shown.runners[1].distance, made->states[tick].runners[1].distance, 0);
    }
    assert_true(rp_playback_explain_fault(playback, "it", &error));
    assert_contains(error.message, "seconds are whole");
    rp_playback_close(playback);
    return last;
}

SCRATCH_TEST(every_truncation_is_refused_or_plays_its_whole_spans)
{
    dash_recording made = dash_save(home, "a.replay", PLAN);
    rp_bytes file = bytes_of(home, "a.replay");
    int before = REFUSED, stages = 0;
    for (int size = 0; size < file.end - file.at; size++) {
        int ticks = whole_ticks(home, file.at, size, &made);
        assert_true(ticks >= before);
        if (ticks > before)
            assert_contains(doubt_of(home, "bad.replay", &dash_game), "it is cut short: only the");
        stages += ticks > before;
        before = ticks;
    }
    assert_int_equal(stages, 2);
    assert_int_equal(before, 2 * RP_SPAN_TICKS - RP_FRAME_TICKS);
}

SCRATCH_TEST(a_flipped_bit_in_any_byte_is_noticed)
{
    dash_recording made = dash_save(home, "a.replay", PLAN);
    rp_bytes file = bytes_of(home, "a.replay");
    int size = file.end - file.at, played = 0;
    uint8_t *bytes = rp_arena_copy(&home->arena, file.at, size);
    for (int i = 0; i < size; i++) {
        bytes[i] ^= 1 << i % 8;
        played += whole_ticks(home, bytes, size, &made) != REFUSED;
        bytes[i] = file.at[i];
    }
    assert_between(played, size * 0.2, size * 0.8);
}

SCRATCH_TEST(bytes_after_the_end_spoil_nothing_but_are_not_vouched_for)
{
    dash_save(home, "a.replay", PLAN);
    rp_bytes file = bytes_of(home, "a.replay");
    scratch_write_bytes(home, "a.replay", file.at, file.end - file.at + 1); /* its terminator */
    rp_playback *playback = open_playback(home, "a.replay", &dash_game);
    assert_int_equal(playback->last_tick, TICKS);
    assert_contains(doubt_of(home, "a.replay", &dash_game), "after the end of its match");
    rp_playback_close(playback);
}

typedef struct edit {
    const char *table;
    int offset; /* into the rows of its first chunk */
    const char *doubt;
} edit;

static void flip_a_bit(rp_chunk *chunk, rp_buffer *rows, void *context)
{
    const edit *wanted = context;
    if (strcmp(chunk->kind, wanted->table) == 0 && chunk->span == 0)
        rows->bytes[wanted->offset] ^= 1;
}

SCRATCH_TEST(a_forgery_with_right_checksums_does_not_verify)
{
    dash_save(home, "a.replay", PLAN);
    edit edits[] = {
        {"inpt", 5 * 101, "its hash first differs at tick 101"},
        {"inpt", 5 * 101 + 1, "its inputs are not the ones that the seats gave"},
        {"hash", 4 * 200, "its hash first differs at tick 200"},
        {"show", 24 * 50, "what it shows does not follow from its inputs at tick 150"},
        {"rank", 0, "what it shows does not follow"},
        {"evnt", 12, "its events do not follow"},
        {"rslt", 3, "its result does not follow"},
        {"levl", 16 + 3, "its hash first differs"},
    };
    for (int i = 0; i < RP_COUNT(edits); i++) {
        forge(home, "a.replay", "b.replay", flip_a_bit, &edits[i]);
        assert_contains(doubt_of(home, "b.replay", &dash_game), edits[i].doubt);
    }
}

typedef struct scrambler {
    rp_random random;
    int chunks_left; /* before the one to spoil */
} scrambler;

static void scramble(rp_chunk *chunk, rp_buffer *rows, void *context)
{
    static const uint8_t EXTREMES[] = {0, 1, 0x7f, 0x80, 0xff};
    scrambler *s = context;
    if (s->chunks_left-- != 0 || rows->size == 0)
        return;
    for (int count = 1 << rp_random_below(&s->random, 6); count > 0; count--)
        rows->bytes[rp_random_below(&s->random, rows->size)] =
            rp_random_chance(&s->random, 0.5f)
                ? EXTREMES[rp_random_below(&s->random, RP_COUNT(EXTREMES))]
                : rp_random_below(&s->random, 256);
    if (chunk->rows > 1 && rp_random_chance(&s->random, 0.1f)) {
        rows->size -= rows->size / chunk->rows;
        chunk->rows--;
    }
}

static void assert_all_is_fit_to_show(scratch *home, rp_playback *playback)
{
    const rp_match *match = playback->match;
    void *shown = rp_arena_alloc(&home->arena, 1, match->game->state->size);
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        assert_true(rp_utf8_valid(match->setup->seats[seat].name));
    for (int tick = 0; tick <= playback->last_tick; tick += 7) {
        int count;
        const rp_event *events = rp_playback_events(playback, tick, &count);
        for (int i = 0; i < count; i++)
            assert_between(events[i].seat, RP_NO_SEAT, match->setup->seat_count - 1);
        rp_playback_read_inputs(playback, tick);
        rp_standings standings;
        rp_playback_show(playback, tick, shown, &standings);
        for (int i = 0; i < RP_COUNT(playback->frames); i++) /* that it was blended from */
            assert_true(playback->frames[i].index < 0 ||
                        match->game->valid(match, playback->frames[i].state));
        assert_between(standings.seats[0].place, 1, match->setup->seat_count);
        assert_true(isfinite(standings.seats[0].progress));
    }
}

static void try_forgeries(scratch *home, const char *name, const rp_game *game, int count)
{
    const int chunks = 15; /* as far as the second span */
    int played = 0;
    for (int i = 0; i < count; i++) {
        forge(home, name, "b.replay", scramble, &(scrambler){rp_random_seeded(i, 0), i % chunks});
        rp_error error;
        rp_replay *replay = try_replay(home, "b.replay", game, &error);
        rp_playback *playback = replay ? rp_playback_open(replay, &error) : NULL;
        if (playback)
            assert_all_is_fit_to_show(home, playback);
        else
            assert_contains(error.message, "b.replay ");
        played += playback != NULL;
        rp_playback_close(playback);
        rp_replay_close(replay);
        doubt_of(home, "b.replay", game); /* which must survive it too */
    }
    assert_between(played, count * 0.5, count - 1);
}

SCRATCH_TEST(whatever_a_forgery_holds_a_view_gets_only_what_is_valid)
{
    dash_save(home, "a.replay", PLAN);
    try_forgeries(home, "a.replay", &dash_game, 450);
    try_forgeries(home, TEST_SOURCE_DIR "/tests/replay/samples/climb.replay", &climb_game, 45);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_truncation_is_refused_or_plays_its_whole_spans),
        scratch_test(a_flipped_bit_in_any_byte_is_noticed),
        scratch_test(bytes_after_the_end_spoil_nothing_but_are_not_vouched_for),
        scratch_test(a_forgery_with_right_checksums_does_not_verify),
        scratch_test(whatever_a_forgery_holds_a_view_gets_only_what_is_valid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
