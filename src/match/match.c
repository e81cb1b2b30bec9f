/* Making a match, and playing its ticks. */
#include "match/core.h"

#include "base/fields.h"
#include "base/misuse.h"
#include "match/declaration.h"
#include "match/result.h"
#include "match/store.h"
#include <stdlib.h>
#include <string.h>

/* Streams of the match's seed below this are left to the game. */
static const uint32_t FIRST_CPU_STREAM = 0x80000000u;

static bool check_setup(const rp_game *game, const rp_setup *setup, rp_error *error)
{
    if (setup->mode < 0 || setup->mode >= rp_game_mode_count(game))
        return rp_fail(error, "%s has no mode %d", game->title, setup->mode);
    int least = rp_game_min_seats(game), most = rp_contest_of(game, setup).max_seats;
    if (setup->seat_count < least || setup->seat_count > most)
        return rp_fail(error, "%s takes %d to %d seats%s, not %d", game->title, least, most,
                       most < rp_game_max_seats(game) ? " on this level" : "", setup->seat_count);
    return true;
}

static bool build(rp_match *match, rp_error *error)
{
    const rp_game *game = match->game;
    if (game->groundwork.of_level) {
        match->core->ground = rp_groundwork_take(match, error);
        if (!match->core->ground)
            return false;
    }
    if (!game->build)
        return true;
    rp_error cause = {0};
    match->world = game->build(match, &match->core->arena, &cause);
    if (!match->world && !cause.message[0])
        rp_fail(&cause, "%s's build returned NULL, which means that it failed, with no error",
                game->id);
    if (!match->world && error)
        *error = cause;
    return match->world != NULL;
}

static void start(rp_match *match)
{
    const rp_game *game = match->game;
    rp_moment *now = &match->core->now;
    now->ledger.seat_count = match->setup->seat_count;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        now->ledger.seats[seat].random =
            rp_random_seeded(match->setup->seed, FIRST_CPU_STREAM + seat);
        if (game->brain)
            rp_schema_reset(game->brain, now->brains + seat * game->brain->size);
    }
    rp_schema_reset(game->state, now->state);
    if (game->start)
        game->start(match, now->state);
}

rp_match *rp_match_create(const rp_game *game, const rp_setup *setup, rp_error *error)
{
    if (!rp_game_check_rules(game, error) || !check_setup(game, setup, error))
        return NULL;
    const char *hash = rp_attachment_named(game, setup->level);
    rp_attachment *attachment = hash ? rp_attachment_find(game, hash, error) : NULL;
    if (hash && !attachment)
        return NULL;

    struct rp_match_core *core = rp_alloc(1, sizeof *core);
    core->attachment = attachment;
    core->setup = *setup;
    core->setup.attachment = attachment ? attachment->bytes : NULL;
    core->setup.attachment_size = attachment ? attachment->size : 0;
    core->setup.level = rp_schema_copy(game->level.schema, setup->level, &core->arena);
    core->setup.options = rp_schema_copy(game->options, setup->options, &core->arena);
    core->setup.rules = rp_schema_copy(game->rules, setup->rules, &core->arena);
    core->setup.save = rp_schema_copy(game->save.schema, setup->save, &core->arena);
    rp_setup_settle_picks(game, &core->setup);
    core->inputs = rp_arena_alloc(&core->arena, setup->seat_count, game->input->size);
    core->waiting = rp_commands_make(game, &core->arena);
    core->given = rp_commands_make(game, &core->arena);
    core->decided = rp_commands_make(game, &core->arena);

    rp_match *match = rp_alloc(1, sizeof *match);
    *match = (rp_match){.game = game, .setup = &core->setup, .core = core};
    match->contest = rp_contest_of(game, match->setup);
    match->physics = rp_physics_create(&(rp_physics_desc){0});
    rp_moment_allocate(&core->now, match);
    rp_moment_allocate(&core->incoming, match);
    rp_match_set_clock(match);

    if (!build(match, error)) {
        rp_match_destroy(match);
        return NULL;
    }
    start(match);
    return match;
}

void rp_match_destroy(rp_match *match)
{
    if (!match)
        return;
    rp_physics_destroy(match->physics);
    rp_groundwork_release(match->core->ground);
    rp_attachment_release(match->core->attachment);
    rp_arena_free(&match->core->arena);
    free(match->core);
    free(match);
}

void rp_match_set_clock(rp_match *match)
{
    const float ticks_a_second = RP_TICK_RATE;
    match->tick = match->core->now.ledger.tick;
    match->clock = (match->tick - match->contest.countdown * RP_TICK_RATE) / ticks_a_second;
}

void rp_match_gather_inputs(rp_match *match, const void *inputs)
{
    const rp_game *game = match->game;
    struct rp_match_core *core = match->core;
    const char *given = inputs;
    size_t size = game->input->size;
    memset(core->inputs, 0, match->setup->seat_count * size);
    core->given.count = core->decided.count = 0;
    if (!rp_match_takes_inputs(match))
        return;

    rp_commands_copy(&core->given, &core->waiting);
    core->waiting.count = 0;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        const rp_seat *who = &match->setup->seats[seat];
        rp_presence presence = core->attendance.seats[seat];
        if (rp_brain_drives(who, presence)) {
            rp_cpu cpu = {seat, who->difficulty, &core->now.ledger.seats[seat].random,
                          core->now.brains + seat * rp_brain_size(game)};
            if (game->think)
                game->think(match, core->now.state, cpu, core->inputs + seat * size);
            rp_commands_decide(&core->decided, match, cpu);
        } else if (given && presence != RP_GONE) {
            memcpy(core->inputs + seat * size, given + seat * size, size);
        }
    }
}

static void obey(rp_match *match, const rp_command_queue *commands)
{
    for (int i = 0; i < commands->count; i++)
        if (!rp_has_left(match, commands->seats[i]))
            match->game->obey(match, match->core->now.state, commands->seats[i],
                              rp_commands_at(commands, i));
}

void rp_match_advance(rp_match *match)
{
    struct rp_match_core *core = match->core;
    core->event_count = 0;
    core->now.ledger.tick++;
    rp_match_set_clock(match);
    obey(match, &core->given);
    obey(match, &core->decided);
    match->game->step(match, core->now.state, core->inputs);
}

void rp_match_step(rp_match *match, const void *inputs)
{
    rp_match_gather_inputs(match, inputs);
    rp_match_advance(match);
}

void rp_emit(rp_match *match, rp_event event)
{
    RP_REQUIRE(event.kind >= 0 && event.kind < RP_MAX_EVENT_KINDS,
               "rp_emit: the kind %d is not from 0 to %d", event.kind, RP_MAX_EVENT_KINDS - 1);
    RP_REQUIRE(event.seat >= RP_NO_SEAT && event.seat < match->setup->seat_count,
               "rp_emit: this match has no seat %d", event.seat);
    struct rp_match_core *core = match->core;
    rp_ledger *ledger = &core->now.ledger;
    uint32_t *serials =
        event.seat == RP_NO_SEAT ? ledger->serials : ledger->seats[event.seat].serials;
    event.serial = serials[event.kind]++;
    /* Events change no result, so a flood of them only loses some effects. */
    if (core->event_count < RP_MAX_EVENTS_PER_TICK)
        core->events[core->event_count++] = event;
}

const rp_event *rp_match_events(const rp_match *match, int *count)
{
    *count = match->core->event_count;
    return match->core->events;
}

const void *rp_match_state(const rp_match *match)
{
    return match->core->now.state;
}

const void *rp_match_inputs(const rp_match *match)
{
    return match->core->inputs;
}
