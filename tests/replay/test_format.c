/* What is recorded is what is shown and verified, in this release and in later ones. */
#include "base/files.h"
#include "dash.h"
#include "games/climb/sim/climb.h"
#include <stdlib.h>

#define SAMPLES TEST_SOURCE_DIR "/tests/replay/samples/"

static void assert_shows_the_recording(scratch *home, const dash_recording *made)
{
    rp_playback *playback = open_playback(home, "a.replay", &dash_game);
    int last = made->result.ticks, steps = dash_steps;
    assert_int_equal(playback->last_tick, last);
    for (int i = 0; i <= last; i++) {
        int tick = i % 2 ? last - i / 2 : i / 2, count; /* from both ends, so each is a seek */
        dash_state shown;
        rp_standings standings;
        rp_playback_show(playback, tick, &shown, &standings);
        bool is_frame = tick % RP_FRAME_TICKS == 0 || tick == last;
        for (int seat = 0; seat < DASH_SEATS; seat++) {
            assert_near(shown.runners[seat].distance, made->states[tick].runners[seat].distance,
                        is_frame ? 0 : 0.125);
            assert_int_equal(shown.runners[seat].strides, 0);
        }
        rp_playback_events(playback, tick, &count);
        assert_int_equal(count, made->event_counts[tick]);
    }
    assert_int_equal(dash_steps, steps);
    rp_playback_close(playback);
}

SCRATCH_TEST(a_match_of_any_length_verifies_and_is_shown_without_a_tick_being_played)
{
    const int lengths[] = {1, 2, 3, 298, 299, 300, 301, 302, 303, 600, 0};
    for (int i = 0; i < RP_COUNT(lengths); i++) {
        dash_recording made = dash_save(home, "a.replay", (dash_plan){.ticks = lengths[i]});
        assert_string_equal(doubt_of(home, "a.replay", &dash_game), "");
        assert_shows_the_recording(home, &made);
    }
}

SCRATCH_TEST(with_a_rules_number_changed_it_plays_the_same_but_is_not_vouched_for)
{
    dash_recording made = dash_save(home, "a.replay", (dash_plan){0});
    dash_stride *= 2;
    assert_shows_the_recording(home, &made);
    const char *doubt = doubt_of(home, "a.replay", &dash_game);
    rp_game raised = dash_game;
    raised.rules_version++;
    const char *doubt_once_raised = doubt_of(home, "a.replay", &raised);
    dash_stride /= 2;

    assert_contains(doubt, "a.replay cannot be vouched for: its hash first differs at tick 61");
    assert_contains(doubt, "either the rules have changed, though both say version 1");
    assert_contains(doubt_once_raised, "the rules have changed: it was played under version 1 of "
                                       "the rules of Dash, and these are version 2");
    assert_string_equal(doubt_of(home, "a.replay", &dash_game), "");
}

SCRATCH_TEST(ticks_that_are_rolled_back_leave_no_trace)
{
    rp_match *match = rp_match_create(
        &dash_game, &(rp_setup){.seat_count = DASH_SEATS, .seats[0].kind = RP_SEAT_PLAYER}, NULL);
    rp_recorder *recorder = rp_recorder_create(match);
    uint8_t *final = rp_arena_alloc(&home->arena, 1, rp_match_snapshot_capacity(match));
    while (match->tick < 400) {
        size_t size = rp_match_save(match, final);
        for (int predicted = 0; predicted < 3; predicted++)
            rp_match_step(match, (const dash_input[DASH_SEATS]){{100}});
        assert_true(rp_match_load(match, final, size, NULL));
        rp_match_step(match, (const dash_input[DASH_SEATS]){{20}});
        rp_recorder_take(recorder);
    }
    rp_result result;
    rp_result_take(&result, match, 0);
    assert_true(
        rp_recorder_save(recorder, &result, RP_NO_SEAT, scratch_path(home, "a.replay"), NULL));
    assert_near(result.standings.seats[0].progress, 340 * dash_stride / 5, 0.001);
    assert_string_equal(doubt_of(home, "a.replay", &dash_game), "");
    rp_recorder_destroy(recorder);
    rp_match_destroy(match);
}

/* Dash as a later release might have it: fields moved, renamed, retyped, added and gone. */
typedef struct later_runner {
    int32_t breath, gait;
    rp_vec3 position;
} later_runner;

typedef struct later_state {
    later_runner runners[4];
} later_state;

static RP_SCHEMA(later_runner_schema, later_runner, NULL,
                 {
                     RP_FIELD(later_runner, breath, .shown = RP_SHOWN_STEP),
                     RP_FIELD(later_runner, gait, .shown = RP_SHOWN_STEP,
                              .choices = RP_CHOICES("crawling", "standing", "hopping", "running")),
                     RP_FIELD(later_runner, position, .shown = RP_SHOWN_LINEAR,
                              .former_name = "distance"),
                 });
static RP_SCHEMA(later_schema, later_state, NULL,
                 {RP_PER_SEAT(later_state, runners, .schema = &later_runner_schema)});

static void start_later(rp_match *match, void *any_state)
{
    (void)match;
    later_state *state = any_state;
    state->runners[1].breath = 9;
}

SCRATCH_TEST(the_pinned_sample_plays_after_its_structs_and_events_have_changed)
{
    rp_game later = dash_game;
    later.state = &later_schema;
    later.start = start_later;
    later.valid = NULL;
    later.events[0] = (rp_event_kind){"sneeze", NULL};
    later.events[1] = (rp_event_kind){"stumble", RP_CHOICES("both", "neither", "right", "left")};
    rp_playback *playback = open_playback(home, SAMPLES "dash.replay", &later);
    later_state shown;
    rp_standings standings;
    rp_playback_show(playback, 120, &shown, &standings);
    assert_near(shown.runners[0].position.x, 3.375, 0);
    assert_int_equal(shown.runners[1].gait, 3);
    assert_int_equal(shown.runners[1].breath, 9);

    int count;
    const rp_event *stumble = rp_playback_events(playback, 97, &count);
    assert_int_equal(count, 1);
    assert_int_equal(stumble->kind, 1);
    assert_int_equal(stumble->detail, 2);
    rp_playback_events(playback, playback->last_tick, &count);
    assert_int_equal(count, 0); /* the finish, a kind that is gone */
    rp_playback_close(playback);
}

/* The samples are never made again: a change that fails these breaks people's replays. */
SCRATCH_TEST(the_pinned_sample_verifies)
{
    assert_string_equal(doubt_of(home, SAMPLES "dash.replay", &dash_game), "");
    rp_playback *playback = open_playback(home, SAMPLES "dash.replay", &dash_game);
    assert_string_equal(playback->replay->setup.seats[0].name, "Zoë");
    assert_string_equal(playback->replay->level_name, "Straight");
    assert_int_equal(playback->last_tick, 416);
    rp_playback_close(playback);
}

SCRATCH_TEST(the_pinned_climb_is_shown_whole_with_its_hands_on_todays_holds)
{
    rp_playback *playback = open_playback(home, SAMPLES "climb.replay", &climb_game);
    const climb_world *world = playback->match->world;
    climb_state *shown = rp_arena_alloc(&home->arena, 1, sizeof *shown);
    rp_standings standings = {0};
    int held = 0, grabs = 0;
    for (int tick = 0; tick <= playback->replay->head.ticks; tick++) {
        int count;
        const rp_event *events = rp_playback_events(playback, tick, &count);
        for (int i = 0; i < count; i++)
            grabs += events[i].kind == CLIMB_EVENT_GRAB;
        rp_playback_show(playback, tick, shown, &standings);
        const rp_limb *hand = &shown->racers[0].climber.hands[RP_LEFT];
        if (tick % RP_FRAME_TICKS != 0 || hand->phase != RP_LIMB_ON ||
            world->wall->holds[hand->hold].kind == RP_HOLD_EDGE)
            continue;
        assert_between(rp_distance(hand->position, world->wall->holds[hand->hold].grip), 0, 0.2);
        held++;
    }
    assert_string_equal(playback->fault.message, "");
    assert_between(held, 100, 1000);
    assert_int_equal(grabs, 19);
    assert_true(shown->racers[0].finished);
    assert_near(standings.seats[0].time, 17.5, 0.01);
    assert_contains(doubt_of(home, SAMPLES "climb.replay", &climb_game), "the rules have changed");
    rp_playback_close(playback);
}

static void add_commands_table(rp_chunk *chunk, rp_buffer *rows, void *arena)
{
    if (strcmp(chunk->kind, RP_COLUMNS_CHUNK) != 0)
        return;
    const uint8_t *stored = rp_arena_copy(arena, rows->bytes, rows->size);
    rp_column all, tables[RP_TABLE_COUNT + 1];
    assert_true(rp_column_parse(&all, &(rp_bytes){stored, stored + rows->size}, arena));
    tables[0] = rp_column_of("cmds", dash_game.input, (rp_column_filter){0}, arena);
    memcpy(tables + 1, all.members, all.member_count * sizeof *tables);
    all = rp_column_group(all.name, tables, all.member_count + 1);
    rows->size = 0;
    rp_column_describe(&all, rows);
}

SCRATCH_TEST(a_table_from_a_later_release_is_skipped_but_not_vouched_for)
{
    dash_recording made = dash_save(home, "a.replay", (dash_plan){0});
    forge(home, "a.replay", "a.replay", add_commands_table, &home->arena);
    rp_bytes old = bytes_of(home, "a.replay");
    rp_buffer file = {0};
    rp_buffer_append(&file, old.at, old.end - old.at);
    rp_chunk_write(&file, (rp_chunk){"cmds", .rows = 2, .size = 2}, (const uint8_t[]){1, 2});
    scratch_write_bytes(home, "a.replay", file.bytes, file.size);
    assert_shows_the_recording(home, &made);
    assert_contains(doubt_of(home, "a.replay", &dash_game),
                    "a table \"cmds\" that this one cannot");

    file.bytes[RP_REPLAY_PREAMBLE_SIZE - sizeof(uint32_t)]++;
    scratch_write_bytes(home, "a.replay", file.bytes, file.size);
    assert_contains(doubt_of(home, "a.replay", &dash_game),
                    "needs a newer Rumpus: it is in format 2");
    free(file.bytes);
}

SCRATCH_TEST(two_hours_fit_and_a_tick_more_is_refused)
{
    dash_recording made =
        dash_record(home, (dash_plan){.ticks = RP_MAX_MATCH_TICKS, .level.length = 1e6f});
    const char *path = scratch_path(home, "a.replay");
    assert_true(rp_recorder_save(made.recorder, &made.result, RP_NO_SEAT, path, NULL));
    rp_playback *playback = open_playback(home, "a.replay", &dash_game);
    dash_state shown;
    rp_standings standings;
    assert_near(rp_playback_show(playback, INFINITY, &shown, &standings), RP_MAX_MATCH_TICKS, 0);
    assert_near(shown.runners[1].distance, made.states[RP_MAX_MATCH_TICKS].runners[1].distance, 0);
    rp_playback_close(playback);

    rp_match_step(made.match, NULL);
    rp_recorder_take(made.recorder);
    rp_result_take(&made.result, made.match, 0);
    assert_true(rp_recorder_save(made.recorder, &made.result, RP_NO_SEAT, path, NULL));
    assert_contains(doubt_of(home, "a.replay", &dash_game), "is longer than the two hours");
    dash_free(&made);
}

SCRATCH_TEST(files_that_are_no_replay_of_this_game_say_what_they_are)
{
    scratch_write(home, "empty", "");
    scratch_write(home, "folder/words", "Dear friend, here is my run.");
    assert_contains(doubt_of(home, "empty", &dash_game), "empty is empty");
    assert_contains(doubt_of(home, "folder/words", &dash_game), "words is not a replay");
    assert_contains(doubt_of(home, "folder", &dash_game), "folder cannot be read");
    assert_contains(doubt_of(home, "absent", &dash_game), "absent cannot be read");
    assert_contains(doubt_of(home, SAMPLES "dash.replay", &climb_game),
                    "\"dash\", which is another");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_match_of_any_length_verifies_and_is_shown_without_a_tick_being_played),
        scratch_test(with_a_rules_number_changed_it_plays_the_same_but_is_not_vouched_for),
        scratch_test(ticks_that_are_rolled_back_leave_no_trace),
        scratch_test(the_pinned_sample_plays_after_its_structs_and_events_have_changed),
        scratch_test(the_pinned_sample_verifies),
        scratch_test(the_pinned_climb_is_shown_whole_with_its_hands_on_todays_holds),
        scratch_test(a_table_from_a_later_release_is_skipped_but_not_vouched_for),
        scratch_test(two_hours_fit_and_a_tick_more_is_refused),
        scratch_test(files_that_are_no_replay_of_this_game_say_what_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
