#include "parcels.h"

#include "base/files.h"
#include <stdlib.h>
#include <xxhash.h>

typedef struct tally {
    uint32_t sum;
} tally;

static RP_SCHEMA(depot_schema, depot, NULL, {RP_FIELD(depot, name), RP_FIELD(depot, parcel)});
static RP_SCHEMA(tally_schema, tally, NULL, {RP_FIELD(tally, sum, .shown = RP_SHOWN_STEP)});

static bool valid(const uint8_t *bytes, size_t size, rp_error *cause)
{
    return (size > 0 && bytes[0] == PARCEL_MARK) || rp_fail(cause, "it is no parcel");
}

static const void *build(rp_match *match, rp_arena *arena, rp_error *error)
{
    (void)error;
    tally weight = {XXH32(match->setup->attachment, match->setup->attachment_size, 0)};
    return rp_arena_copy(arena, &weight, sizeof weight);
}

static void step(rp_match *match, void *state, const void *inputs)
{
    const tally *weight = match->world;
    const rp_stick *sticks = inputs;
    tally *so_far = state;
    so_far->sum += weight->sum;
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        so_far->sum += sticks[seat].x;
}

static void think(const rp_match *match, const void *state, rp_cpu cpu, void *input)
{
    (void)state, (void)cpu;
    *(rp_stick *)input = (rp_stick){.x = match->tick / 10 % 100};
}

static void standings(const rp_match *match, const void *state, rp_standings *table)
{
    (void)match;
    const tally *so_far = state;
    table->seats[0].score = so_far->sum % 1000;
}

const rp_game parcel_game = {
    .id = "parcels",
    .title = "Parcels",
    .level = {.id = "depot",
              .folder = "depots",
              .schema = &depot_schema,
              .attachment = {"parcel", PARCEL_MIB, valid}},
    .input = &rp_stick_schema,
    .state = &tally_schema,
    .build = build,
    .step = step,
    .think = think,
    .standings = standings,
};

rp_attachment *parcel_of(size_t size, uint32_t seed)
{
    rp_random random = rp_random_seeded(seed, 0);
    uint32_t *words = rp_alloc(size / sizeof *words + 1, sizeof *words);
    for (size_t i = 0; i <= size / sizeof *words; i++)
        words[i] = rp_random_bits(&random);
    memset(words, PARCEL_MARK, 1);
    rp_attachment *parcel = rp_attachment_create(words, size);
    free(words);
    return parcel;
}

depot depot_of(const rp_attachment *parcel)
{
    depot level = {.name = "Depot"};
    memcpy(level.parcel, parcel->hash, sizeof level.parcel);
    return level;
}

bool is_stored(const char *folder, const char *hash, rp_tenure tenure)
{
    rp_arena arena = {0};
    bool is_there = rp_file_exists(rp_store_path(&parcel_game, folder, hash, tenure, &arena));
    rp_arena_free(&arena);
    return is_there;
}
