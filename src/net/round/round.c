/* A round's life, and what it shows. */
#include "net/round/timeline.h"

#include "base/compare.h"
#include "net/round/smoothing.h"
#include "rumpus/match.h"
#include <stdlib.h>
#include <string.h>

static void make_streams(rp_timeline *timeline)
{
    const rp_round *round = &timeline->round;
    const rp_setup *setup = &round->lineup.setup;
    const rp_schema *input = round->lineup.game->input;
    timeline->streams[timeline->stream_count++] =
        rp_stream_make(&rp_attendance_schema, &timeline->arena);
    for (int seat = 0, player = 0; seat < setup->seat_count; seat++) {
        if (setup->seats[seat].kind != RP_SEAT_PLAYER)
            continue;
        if (player < round->player_count && round->players[player] == seat) {
            timeline->pressed[player] = rp_stream_make(input, &timeline->arena);
            timeline->player_streams[player++] = timeline->stream_count;
        }
        timeline->stream_seats[timeline->stream_count] = seat;
        timeline->streams[timeline->stream_count++] = rp_stream_make(input, &timeline->arena);
    }
    for (int i = 0; i < timeline->stream_count; i++)
        timeline->guess_size += timeline->streams[i].row_size;
}

static void allocate(rp_timeline *timeline)
{
    const rp_match *match = timeline->settled;
    rp_arena *arena = &timeline->arena;
    size_t state_size = match->game->state->size;
    timeline->post = rp_post_make(match, arena);
    timeline->guesses = rp_arena_alloc(arena, RP_STREAM_TICKS, timeline->guess_size);
    timeline->inputs = rp_arena_alloc(arena, match->setup->seat_count, match->game->input->size);
    timeline->previous_state = rp_arena_copy(arena, rp_match_state(match), state_size);
    timeline->mistaken_state = rp_arena_alloc(arena, 1, state_size);
    timeline->offset = rp_arena_alloc(arena, 1, state_size);
    for (int player = 0; player < timeline->round.player_count; player++)
        timeline->pilots[player] = rp_pilot_make(match, timeline->round.players[player], arena);
}

rp_timeline *rp_timeline_create(const rp_timeline_desc *desc, rp_error *error)
{
    const rp_game *game = desc->lineup->game;
    rp_match *settled = rp_match_create(game, &desc->lineup->setup, error);
    rp_match *shown =
        settled && !desc->shows_nothing ? rp_match_create(game, settled->setup, error) : NULL;
    if (!settled || (!shown && !desc->shows_nothing)) {
        rp_match_destroy(settled);
        return NULL;
    }

    rp_timeline *timeline = rp_alloc(1, sizeof *timeline);
    rp_round *round = &timeline->round;
    *round = (rp_round){.number = desc->number,
                        .lineup = *desc->lineup,
                        .shown = shown ? shown : settled,
                        .settled = settled,
                        .recorder = desc->records ? rp_recorder_create(settled) : NULL};
    round->lineup.setup = *settled->setup;
    round->player_count = rp_lineup_seats_of(&round->lineup, desc->machine, round->players);
    timeline->settled = settled;
    timeline->shown = shown;
    timeline->is_driven = !shown;
    timeline->world_hash =
        rp_match_hash(settled) ^ (game->hash_world ? game->hash_world(settled->world) : 0);
    make_streams(timeline);
    allocate(timeline);
    return timeline;
}

void rp_round_drive(rp_round *round, rp_round_driver driver)
{
    rp_timeline *timeline = (rp_timeline *)round;
    timeline->driver = driver;
    timeline->is_driven = true;
}

bool rp_round_command(rp_round *round, int seat, const void *command)
{
    rp_timeline *timeline = (rp_timeline *)round;
    for (int player = 0; round->phase != RP_ROUND_ENDED && player < round->player_count; player++)
        if (round->players[player] == seat)
            return rp_commands_add(&timeline->post.outbox, seat, command);
    return false;
}

bool rp_round_is_busy(const rp_round *round)
{
    return ((const rp_timeline *)round)->post.outbox.count >= RP_MOST_COMMANDS / 2;
}

float rp_round_show(rp_round *round, float seconds, void *state)
{
    const rp_timeline *timeline = (const rp_timeline *)round;
    const rp_match *match = round->shown;
    const rp_schema *schema = match->game->state;
    float share = timeline->shown ? rp_clamp((float)(timeline->due - timeline->present), 0, 1) : 1;
    rp_schema_blend(schema, timeline->previous_state, rp_match_state(match), share, state);
    rp_smoothing_apply(schema, timeline->offset, seconds, state);
    return match->tick > 0 ? match->clock - (1 - share) * RP_TICK : match->clock;
}

rp_round *rp_round_share(rp_round *round)
{
    ((rp_timeline *)round)->sharers++;
    return round;
}

void rp_round_release(rp_round *round)
{
    rp_timeline *timeline = (rp_timeline *)round;
    if (!timeline || timeline->sharers-- > 0)
        return;
    rp_recorder_destroy(round->recorder);
    rp_match_destroy(timeline->shown);
    rp_match_destroy(timeline->settled);
    rp_arena_free(&timeline->arena);
    free(timeline);
}
