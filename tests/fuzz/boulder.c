#include "fuzz/boulder.h"

#include "base/text.h"
#include "fuzz/fuzz.h"
#include "party/roster.h"

static RP_SCHEMA(shout_schema, boulder_shout, NULL,
                 {
                     RP_FIELD(boulder_shout, words),
                     RP_LIST(boulder_shout, count, notes, .max = BOULDER_HIGHEST_NOTE),
                 });

static void obey(rp_match *match, void *state, int seat, const void *command)
{
    (void)state;
    const boulder_shout *shout = command;
    fuzz_require(seat >= 0 && seat < match->setup->seat_count);
    fuzz_require(shout->count >= 0 && shout->count <= RP_COUNT(shout->notes));
    for (int i = 0; i < shout->count; i++)
        fuzz_require(shout->notes[i] <= BOULDER_HIGHEST_NOTE);
    for (const char *at = shout->words; *at;)
        fuzz_require(!rp_is_control(rp_utf8_next(&at)));
}

static void keep(const rp_match *match, const void *state, void *save)
{
    (void)match, (void)state, (void)save;
}

const rp_game *const *boulder_games(void)
{
    static rp_game game;
    static const rp_game *const games[] = {&game, NULL};
    game = climb_game;
    game.countdown = 0;
    game.command = &shout_schema;
    game.obey = obey;
    game.save = (rp_keepsake){"boulder", &shout_schema, .keep = keep};
    game.level.attachment = (rp_attachment_kind){.key = "about", .max_mib = 1};
    return games;
}

rp_setup boulder_setup(int mode)
{
    static const boulder_shout save = {"Kept", 2, {4, 5}};
    static climb_mountain mountain;
    rp_schema_reset(climb_game.level.schema, &mountain);
    mountain.height = 6;
    mountain.ledges = 1;
    mountain.loose = 0.5f;
    rp_setup setup = {
        .seed = 1, .mode = mode, .level_id = "boulder", .level = &mountain, .save = &save};
    rp_roster_add(&setup, RP_SEAT_CPU, RP_EXPERT);
    return setup;
}
