/* A match's moment as bytes, as a hash, and compared with another. */
#include "match/core.h"

#include "base/compare.h"
#include "base/pack.h"
#include "match/result.h"
#include <string.h>

enum { MAX_PARTS = 3 + RP_MAX_SEATS, FIRST_BRAIN_PART = 3 };

static RP_SCHEMA(seat_ledger_schema, rp_seat_ledger, NULL,
                 {
                     RP_FIELD(rp_seat_ledger, random, .schema = &rp_random_schema),
                     RP_ARRAY(rp_seat_ledger, serials),
                 });

static RP_SCHEMA(ledger_schema, rp_ledger, NULL,
                 {
                     RP_FIELD(rp_ledger, tick, .max = RP_MAX_MATCH_TICKS),
                     RP_ARRAY(rp_ledger, serials),
                     RP_LIST(rp_ledger, seat_count, seats, .schema = &seat_ledger_schema),
                 });

typedef struct part {
    const rp_schema *schema;
    void *value;
} part;

/* The state comes first, so that a difference is reported where a game's maker knows it best. */
static int list_parts(rp_moment *moment, const rp_match *match, part parts[MAX_PARTS])
{
    const rp_game *game = match->game;
    int count = 0;
    parts[count++] = (part){game->state, moment->state};
    parts[count++] = (part){&rp_physics_snapshot_schema, &moment->physics};
    parts[count++] = (part){&ledger_schema, &moment->ledger};
    for (int seat = 0; game->brain && seat < match->setup->seat_count; seat++)
        parts[count++] = (part){game->brain, moment->brains + seat * game->brain->size};
    return count;
}

static int list_present_parts(const rp_match *match, part parts[MAX_PARTS])
{
    rp_physics_save(match->physics, &match->core->now.physics);
    return list_parts(&match->core->now, match, parts);
}

void rp_moment_allocate(rp_moment *moment, const rp_match *match)
{
    rp_arena *arena = &match->core->arena;
    moment->state = rp_arena_alloc(arena, 1, match->game->state->size);
    moment->brains = rp_arena_alloc(arena, match->setup->seat_count, rp_brain_size(match->game));
}

bool rp_moment_unpack(rp_moment *moment, const rp_match *match, const uint8_t *snapshot,
                      size_t size, rp_error *error)
{
    part parts[MAX_PARTS];
    int count = list_parts(moment, match, parts);
    rp_bytes in = {snapshot, snapshot + size};
    for (int i = 0; i < count; i++)
        if (!rp_unpack(parts[i].schema, &in, parts[i].value, error))
            return false;
    return in.at == in.end || rp_fail(error, "the snapshot is longer than this match's");
}

bool rp_moment_equal(rp_moment *a, rp_moment *b, const rp_match *match, rp_error *difference)
{
    part parts_a[MAX_PARTS], parts_b[MAX_PARTS];
    int count = list_parts(a, match, parts_a);
    list_parts(b, match, parts_b);
    for (int i = 0; i < count; i++) {
        if (rp_schema_equal(parts_a[i].schema, parts_a[i].value, parts_b[i].value, difference))
            continue;
        return i >= FIRST_BRAIN_PART &&
               rp_fail(difference, "%s, of seat %d", difference->message, i - FIRST_BRAIN_PART);
    }
    return true;
}

uint64_t rp_match_hash(const rp_match *match)
{
    part parts[MAX_PARTS];
    int count = list_present_parts(match, parts);
    uint64_t hash = 0;
    for (int i = 0; i < count; i++)
        hash = rp_schema_hash(parts[i].schema, parts[i].value, hash);
    return hash;
}

size_t rp_match_snapshot_capacity(const rp_match *match)
{
    part parts[MAX_PARTS];
    int count = list_parts(&match->core->now, match, parts);
    size_t capacity = 0;
    for (int i = 0; i < count; i++)
        capacity += rp_packed_capacity(parts[i].schema);
    return capacity;
}

size_t rp_match_save(const rp_match *match, uint8_t *snapshot)
{
    part parts[MAX_PARTS];
    int count = list_present_parts(match, parts);
    uint8_t *end = snapshot;
    for (int i = 0; i < count; i++)
        end = rp_pack(parts[i].schema, parts[i].value, end);
    return end - snapshot;
}

/* All but its physics. */
static void take_moment(rp_match *match, const rp_moment *moment)
{
    const rp_game *game = match->game;
    rp_moment *now = &match->core->now;
    now->ledger = moment->ledger;
    memcpy(now->state, moment->state, game->state->size);
    memcpy(now->brains, moment->brains, match->setup->seat_count * rp_brain_size(game));
    match->core->event_count = 0;
    rp_match_set_clock(match);
}

void rp_match_copy(rp_match *to, const rp_match *from)
{
    rp_moment *moment = &from->core->now;
    rp_physics_save(from->physics, &moment->physics);
    rp_physics_load(to->physics, &moment->physics);
    take_moment(to, moment);
    to->core->attendance = from->core->attendance;
}

bool rp_match_load(rp_match *match, const uint8_t *snapshot, size_t size, rp_error *error)
{
    const rp_game *game = match->game;
    rp_moment *incoming = &match->core->incoming;
    if (!rp_moment_unpack(incoming, match, snapshot, size, error))
        return false;
    if (incoming->ledger.seat_count != match->setup->seat_count)
        return rp_fail(error, "the snapshot has %d seats, and the match %d",
                       incoming->ledger.seat_count, match->setup->seat_count);
    if (game->valid && !game->valid(match, incoming->state))
        return rp_fail(error, "the snapshot's state is not valid in %s", game->title);
    if (!rp_physics_load(match->physics, &incoming->physics))
        return rp_fail(error,
                       "the snapshot's bodies cannot be this match's; only build may add any");
    take_moment(match, incoming);
    return true;
}
