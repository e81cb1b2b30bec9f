#include "dash.h"

#include "base/files.h"
#include "base/text.h"
#include "replay/verify.h"
#include <stdio.h>
#include <stdlib.h>

enum { FULL_EFFORT = 100, STRIDES_A_STUMBLE = 37, MOST_RACE_TICKS = 2000 };

float dash_stride = 0.125f;
int dash_steps;

static RP_SCHEMA(level_schema, dash_level, (&(dash_level){"Straight", 20}),
                 {RP_FIELD(dash_level, name), RP_FIELD(dash_level, length, .min = 1, .max = 1e6)});
static RP_SCHEMA(input_schema, dash_input, NULL,
                 {RP_FIELD(dash_input, effort, .max = FULL_EFFORT)});
static RP_SCHEMA(runner_schema, dash_runner, NULL,
                 {
                     RP_FIELD(dash_runner, distance, .shown = RP_SHOWN_LINEAR),
                     RP_FIELD(dash_runner, time, .shown = RP_SHOWN_STEP),
                     RP_FIELD(dash_runner, gait, .choices = RP_CHOICES("standing", "running"),
                              .shown = RP_SHOWN_STEP),
                     RP_FIELD(dash_runner, strides),
                 });
static RP_SCHEMA(state_schema, dash_state, NULL,
                 {RP_PER_SEAT(dash_state, runners, .schema = &runner_schema)});

static void step(rp_match *match, void *any_state, const void *any_inputs)
{
    dash_state *state = any_state;
    const dash_input *inputs = any_inputs;
    const dash_level *level = match->setup->level;
    dash_steps++;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        dash_runner *runner = &state->runners[seat];
        runner->gait = inputs[seat].effort > 0 && runner->time == 0 ? DASH_RUNNING : DASH_STANDING;
        if (runner->gait == DASH_STANDING)
            continue;
        runner->distance += dash_stride * inputs[seat].effort / FULL_EFFORT;
        if (++runner->strides % STRIDES_A_STUMBLE == 0)
            rp_emit(match, (rp_event){DASH_EVENT_STUMBLE, seat, .detail = seat,
                                      .position.x = runner->distance});
        if (runner->distance >= level->length) {
            runner->time = match->clock;
            rp_emit(match, (rp_event){DASH_EVENT_FINISH, seat, .strength = 1});
        }
    }
}

static void think(const rp_match *match, const void *state, rp_cpu cpu, void *any_input)
{
    (void)match;
    (void)state;
    dash_input *input = any_input;
    input->effort = rp_random_chance(cpu.random, 0.5f) ? FULL_EFFORT : 90;
}

static bool valid(const rp_match *match, const void *any_state)
{
    const dash_state *state = any_state;
    const dash_level *level = match->setup->level;
    return state->runners[0].distance < level->length + 1;
}

static void standings(const rp_match *match, const void *any_state, rp_standings *result)
{
    const dash_state *state = any_state;
    result->over = state->runners[0].time > 0;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        const dash_runner *runner = &state->runners[seat];
        result->seats[seat] =
            (rp_standing){runner->time > 0, .time = runner->time, .progress = runner->distance};
    }
}

const rp_game dash_game = {
    .id = "dash",
    .title = "Dash",
    .rules_version = 1,
    .max_seats = DASH_SEATS,
    .countdown = 1,
    .level = {.id = "track", .schema = &level_schema},
    .input = &input_schema,
    .state = &state_schema,
    .events = {{"stumble", RP_CHOICES("left", "right")}, {"finish", NULL}},
    .step = step,
    .think = think,
    .valid = valid,
    .standings = standings,
};

dash_recording dash_record(scratch *home, dash_plan plan)
{
    rp_setup setup = {.seed = 7,
                      .level_id = "straight",
                      .level = plan.level.length > 0 ? &plan.level : NULL,
                      .seat_count = DASH_SEATS,
                      .seats = {{"Zoë", .kind = RP_SEAT_PLAYER}, {"Rook", .kind = RP_SEAT_CPU}}};
    int ticks = plan.ticks ? plan.ticks : MOST_RACE_TICKS;
    rp_match *match = rp_match_create(&dash_game, &setup, NULL);
    assert_non_null(match);
    dash_recording made = {match, rp_recorder_create(match),
                           .states = rp_arena_alloc(&home->arena, ticks + 1, sizeof(dash_state)),
                           .event_counts = rp_arena_alloc(&home->arena, ticks + 1, sizeof(int))};
    const dash_state *state = rp_match_state(match);
    while (match->tick < ticks && (plan.ticks || state->runners[0].time == 0)) {
        dash_input inputs[DASH_SEATS] = {0};
        if (match->tick % 10 != 0)
            inputs[0].effort = plan.effort ? plan.effort : FULL_EFFORT / 2;
        rp_match_step(match, inputs);
        rp_recorder_take(made.recorder);
        made.states[match->tick] = *state;
        rp_match_events(match, &made.event_counts[match->tick]);
    }
    rp_result_take(&made.result, match, 0);
    return made;
}

void dash_free(dash_recording *recording)
{
    rp_recorder_destroy(recording->recorder);
    rp_match_destroy(recording->match);
}

dash_recording dash_save(scratch *home, const char *name, dash_plan plan)
{
    dash_recording made = dash_record(home, plan);
    rp_error error;
    if (!rp_recorder_save(made.recorder, &made.result, RP_NO_SEAT, scratch_path(home, name),
                          &error))
        fail_msg("%s", error.message);
    dash_free(&made);
    return made;
}

static const char *path_of(scratch *home, const char *name)
{
    return name[0] == '/' ? name : scratch_path(home, name);
}

rp_replay *try_replay(scratch *home, const char *name, const rp_game *game, rp_error *error)
{
    return rp_replay_open(path_of(home, name), (const rp_game *const[]){game, NULL}, error);
}

rp_playback *open_playback(scratch *home, const char *name, const rp_game *game)
{
    rp_error error;
    rp_replay *replay = try_replay(home, name, game, &error);
    rp_playback *playback = replay ? rp_playback_open(replay, &error) : NULL;
    rp_replay_close(replay);
    if (!playback)
        fail_msg("%s", error.message);
    return playback;
}

const char *doubt_of(scratch *home, const char *name, const rp_game *game)
{
    rp_error doubt;
    rp_result result;
    rp_replay *replay = try_replay(home, name, game, &doubt);
    bool verified = replay && rp_replay_verify(replay, NULL, &result, &doubt);
    rp_replay_close(replay);
    return verified ? "" : rp_format(&home->arena, "%s", doubt.message);
}

rp_bytes bytes_of(scratch *home, const char *name)
{
    size_t size;
    const void *start =
        rp_file_read(path_of(home, name), RP_MAX_REPLAY_SIZE, &size, &home->arena, NULL);
    assert_non_null(start);
    const uint8_t *bytes = start;
    return (rp_bytes){bytes, bytes + size};
}

void write_unsynced(scratch *home, const char *name, const void *bytes, size_t size)
{
    remove(path_of(home, name)); /* some file systems sync one that is overwritten */
    FILE *file = fopen(path_of(home, name), "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void forge(scratch *home, const char *from, const char *to, forger *alter, void *context)
{
    rp_bytes in = bytes_of(home, from);
    rp_buffer out = {0}, rows = {0};
    in.at += RP_REPLAY_PREAMBLE_SIZE;
    rp_preamble_write(&out);
    while (in.at < in.end) {
        rp_chunk chunk;
        assert_true(rp_chunk_read(&in, &chunk, NULL) && rp_chunk_unpack(&chunk, &rows));
        alter(&chunk, &rows, context);
        chunk.size = rows.size;
        assert_true(rp_chunk_write(&out, chunk, rows.bytes));
    }
    write_unsynced(home, to, out.bytes, out.size);
    free(out.bytes);
    free(rows.bytes);
}
