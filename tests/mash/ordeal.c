#include "mash/ordeal.h"

#include "base/fields.h"
#include "base/footprint.h"
#include "mash/edges.h"
#include "mash/masher.h"
#include "match/attendance.h"
#include "match/result.h"
#include "party/roster.h"
#include "party/rule_files.h"
#include <string.h>

enum { CHECK_EVERY = 15, MOST_CPUS = 3, FINISHING_TICKS = 20 * 60 * RP_TICK_RATE };
enum { MOST_GROWTH = 256 << 10 }; /* bytes: Bullet keeps the largest list of contacts so far */
enum { SETUP_STREAM = RP_MAX_SEATS };
static const float ASSIST_CHANCE = 0.25f;

typedef struct ordeal {
    rp_match *match;
    masher mashers[RP_MAX_LOCAL_SEATS];
    int masher_count;
    char *inputs;
    void *command;
    uint8_t *snapshot;
    size_t heap_at_start;
    rp_standings standings;
} ordeal;

ordeal_ground ordeal_ground_open(const rp_game *game)
{
    ordeal_ground ground = {.game = game};
    if (game->level.schema)
        rp_levels_load(&ground.levels, game);
    ground.rules = rp_rules_load(game, &ground.arena);
    return ground;
}

void ordeal_ground_close(ordeal_ground *ground)
{
    rp_levels_free(&ground->levels);
    rp_arena_free(&ground->arena);
}

static int level_count(const ordeal_ground *ground)
{
    return rp_max_int(ground->levels.count + (ground->game->level.generate != NULL), 1);
}

int ordeal_variety(const ordeal_ground *ground)
{
    return rp_game_mode_count(ground->game) * level_count(ground);
}

/* Numbers, such as laps, stay as the level has them. */
static void *choose_options(const rp_schema *schema, rp_random *random, rp_arena *arena)
{
    void *options = rp_schema_copy(schema, NULL, arena);
    for (int i = 0; schema && i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        int count = field->type == RP_TYPE_BOOL ? 2 : rp_field_choice_count(field);
        if (count > 0)
            rp_field_set_number(field, rp_field_write(field, options, 0),
                                rp_random_below(random, count));
    }
    return options;
}

static rp_setup setup_of(const ordeal_ground *ground, int number, rp_arena *arena)
{
    const rp_game *game = ground->game;
    rp_random random = rp_random_seeded(number, SETUP_STREAM);
    int modes = rp_game_mode_count(game), stop = number / modes % level_count(ground);
    rp_setup setup = {.seed = number, .mode = number % modes, .rules = ground->rules};
    if (game->level.schema) {
        rp_level level = stop < ground->levels.count ? ground->levels.items[stop]
                                                     : rp_level_random(game, number, arena);
        setup.level = level.data;
        rp_text_copy(setup.level_id, sizeof setup.level_id, level.id);
    }
    setup.options = choose_options(game->options, &random, arena);
    rp_contest contest = rp_contest_of(game, &setup);
    int players = 1 + rp_random_below(&random, RP_MAX_LOCAL_SEATS);
    int seats = players + rp_random_below(&random, MOST_CPUS + 1);
    seats = rp_min_int(rp_max_int(seats, contest.min_seats), contest.max_seats);
    for (int i = 0; i < seats; i++) {
        rp_seat *seat = rp_roster_add(&setup, i < players ? RP_SEAT_PLAYER : RP_SEAT_CPU, RP_HARD);
        seat->assist = i < players && game->assist && rp_random_chance(&random, ASSIST_CHANCE);
    }
    return setup;
}

static bool is_sound(ordeal *o, rp_error *error)
{
    rp_match *match = o->match;
    if (!rp_match_load(match, o->snapshot, rp_match_save(match, o->snapshot), error))
        return false;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        const rp_standing *standing = &o->standings.seats[seat];
        float sum = standing->time + standing->start + standing->progress;
        for (int i = 0; i < RP_MAX_STATS; i++)
            sum += standing->stats[i];
        if (!isfinite(sum))
            return rp_fail(error, "the standing of seat %d is not finite", seat);
    }
    return all_are_inside(match, error);
}

static bool has_valid_events(const rp_match *match, rp_error *error)
{
    int count;
    const rp_event *events = rp_match_events(match, &count);
    for (const rp_event *event = events; event < events + count; event++)
        if (!isfinite(rp_length(event->position) + event->strength) ||
            (match->game->valid_event && !match->game->valid_event(match, event)))
            return rp_fail(error, "an event of kind %d is not valid", event->kind);
    return true;
}

static bool play_tick(ordeal *o, bool is_mashed, rp_error *error)
{
    rp_match *match = o->match;
    rp_attendance attendance = {0};
    for (int seat = 0; seat < o->masher_count; seat++) {
        masher *player = &o->mashers[seat];
        if (is_mashed)
            masher_play(player, match, o->inputs + seat * match->game->input->size, o->command);
        attendance.seats[seat] = is_mashed && !player->is_away ? RP_PRESENT : RP_AWAY;
    }
    rp_match_set_attendance(match, &attendance);
    rp_match_step(match, o->inputs);
    rp_match_standings(match, &o->standings);
    return has_valid_events(match, error) &&
           ((match->tick % CHECK_EVERY != 0 && !o->standings.over) || is_sound(o, error));
}

static bool has_an_end(const rp_match *match)
{
    const char *mode = rp_game_mode(match->game, match->setup->mode).id;
    return !match->contest.is_endless && strcmp(mode, "training") != 0;
}

static bool play_out(ordeal *o, ordeal_desc desc, ordeal_tally *tally, rp_error *error)
{
    const rp_match *match = o->match;
    for (; match->tick < desc.mashed_ticks && !o->standings.over; tally->mashed_ticks++)
        if (!play_tick(o, true, error))
            return false;
    bool must_end = !desc.is_abandoned && has_an_end(match);
    for (; must_end && !o->standings.over; tally->finishing_ticks++) {
        if (match->tick >= desc.mashed_ticks + FINISHING_TICKS)
            return rp_fail(error, "CPUs have taken over, and cannot finish it");
        if (!play_tick(o, false, error))
            return false;
    }
    tally->ended += o->standings.over;
    size_t heap = rp_heap_bytes();
    return heap <= o->heap_at_start + MOST_GROWTH ||
           rp_fail(error, "memory has grown by %zu bytes", heap - o->heap_at_start);
}

bool ordeal_play(const ordeal_ground *ground, ordeal_desc desc, ordeal_tally *tally,
                 rp_error *error)
{
    const rp_game *game = ground->game;
    rp_arena arena = {0};
    rp_error cause;
    rp_setup setup = setup_of(ground, desc.number, &arena);
    ordeal o = {.match = rp_match_create(game, &setup, &cause)};
    bool is_passed = false;
    if (o.match) {
        for (int seat = 0; seat < setup.seat_count && setup.seats[seat].kind == RP_SEAT_PLAYER;
             seat++)
            o.mashers[o.masher_count++] = masher_make(desc.number, seat);
        o.inputs = rp_arena_alloc(&arena, setup.seat_count, game->input->size);
        o.command = rp_schema_copy(game->command, NULL, &arena);
        o.snapshot = rp_arena_alloc(&arena, 1, rp_match_snapshot_capacity(o.match));
        o.heap_at_start = rp_heap_bytes();
        is_passed = play_out(&o, desc, tally, &cause);
    }
    tally->matches++;
    if (!is_passed)
        rp_fail(error, "%s %d (%s on \"%s\", %d seats), tick %d: %s", game->id, desc.number,
                rp_game_mode(game, setup.mode).id, setup.level_id, setup.seat_count,
                o.match ? o.match->tick : 0, cause.message);
    rp_match_destroy(o.match);
    rp_arena_free(&arena);
    return is_passed;
}
