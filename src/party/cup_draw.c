#include "party/cup_draw.h"

#include "base/fields.h"
#include "party/rule_files.h"
#include "party/tour.h"
#include <limits.h>
#include <string.h>

enum { DRAW_STREAM = 0, LEVEL_STREAM = 1000 }; /* those of the matches are between them */
/* What counts against a fixture. Each outweighs all that those before it can add up to. */
enum {
    GAME_AGAIN = 1,
    LEVEL_AGAIN = RP_CUP_MOST_ROUNDS * GAME_AGAIN,
    GAME_RUNNING = RP_CUP_MOST_ROUNDS * (LEVEL_AGAIN + GAME_AGAIN),
};

static int count_rounds(const rp_game *game)
{
    int count = 0;
    while (game->cup_rounds && game->cup_rounds[count].seconds > 0)
        count++;
    return count;
}

static int mode_named(const rp_game *game, const char *id)
{
    for (int mode = 0; mode < rp_game_mode_count(game); mode++)
        if (!id || strcmp(rp_game_mode(game, mode).id, id) == 0)
            return mode;
    rp_log("warning: a cup round of %s names the mode %s, which it has not got", game->title,
           rp_quoted(id).text);
    return -1;
}

/* False if it cannot be played. A level may be missing because its file is broken. */
static bool complete(rp_fixture *fixture, const rp_tour *tour, int seats, rp_arena *arena)
{
    const rp_game *game = fixture->game;
    const rp_cup_round *round = fixture->round;
    fixture->mode = mode_named(game, round->mode);
    if (fixture->mode < 0)
        return false;
    if (game->level.schema) {
        const char *id = round->level ? round->level : game->level.default_id;
        int stop = id ? rp_tour_find(tour, id) : 0;
        if (stop < 0 || stop >= tour->count || !rp_tour_is_open(tour, stop))
            return false;
        fixture->level = rp_level_copy(game, &tour->stops[stop].level, arena);
    }
    rp_contest contest =
        rp_contest_of(game, &(rp_setup){.mode = fixture->mode, .level = fixture->level.data});
    int needed = round->is_bracket ? 2 : seats;
    return needed >= contest.min_seats && needed <= contest.max_seats;
}

static void add_game(rp_fixtures *fixtures, const rp_game *game, int seats, bool all_open,
                     rp_random *random, rp_arena *arena)
{
    rp_tour tour;
    rp_tour_open(&tour, game, NULL, 0);
    tour.all_open = all_open;
    rp_error error;
    if (game->level.is_tour && !all_open && !rp_progress_load(&tour.progress, &error))
        rp_log("%s", error.message);
    const void *rules = rp_rules_load(game, arena);
    for (int i = 0; i < count_rounds(game); i++) {
        rp_fixture *fixture = &fixtures->items[fixtures->count];
        *fixture = (rp_fixture){game, &game->cup_rounds[i], .rules = rules};
        rp_tour_reroll(&tour, rp_random_bits(random));
        fixtures->count += complete(fixture, &tour, seats, arena);
    }
    rp_tour_close(&tour);
}

rp_fixtures rp_fixtures_build(const rp_game *const *games, int seats, bool all_open, uint32_t seed,
                              rp_arena *arena)
{
    rp_random random = rp_random_seeded(seed, LEVEL_STREAM);
    int most = 0;
    for (const rp_game *const *game = games; *game; game++)
        most += count_rounds(*game);
    rp_fixtures fixtures = {rp_arena_alloc(arena, most + 1, sizeof(rp_fixture)), 0};
    for (; *games; games++)
        if (count_rounds(*games) > 0)
            add_game(&fixtures, *games, seats, all_open, &random, arena);
    return fixtures;
}

/* Of one game. Each round on the random level has its own. */
static bool is_same_level(const rp_fixture *one, const rp_fixture *other)
{
    const char *id = one->level.id;
    return one == other || !id ||
           (strcmp(id, other->level.id) == 0 && strcmp(id, RP_RANDOM_LEVEL_ID) != 0);
}

static int staleness(const rp_fixture *fixture, const rp_fixture *const *drawn, int count)
{
    int stale = 0;
    for (int i = 0; i < count; i++) {
        if (drawn[i]->game != fixture->game)
            continue;
        stale += GAME_AGAIN + (is_same_level(fixture, drawn[i]) ? LEVEL_AGAIN : 0);
        stale += i == count - 1 ? GAME_RUNNING : 0;
    }
    return stale;
}

/* One of the freshest. A game is as likely as another, however many rounds it declares. */
static const rp_fixture *draw_one(rp_fixtures fixtures, const rp_fixture *const *drawn, int count,
                                  rp_random *random)
{
    int least = INT_MAX, games = 0, of_game = 0;
    for (int i = 0; i < fixtures.count; i++)
        least = rp_min_int(least, staleness(&fixtures.items[i], drawn, count));
    const rp_fixture *chosen = fixtures.items;
    const rp_game *last_seen = NULL;
    bool is_chosen_game = false;
    for (const rp_fixture *one = fixtures.items; one < fixtures.items + fixtures.count; one++) {
        if (staleness(one, drawn, count) > least)
            continue;
        if (one->game != last_seen) {
            last_seen = one->game;
            is_chosen_game = rp_random_below(random, ++games) == 0;
            of_game = 0;
        }
        if (is_chosen_game && rp_random_below(random, ++of_game) == 0)
            chosen = one;
    }
    return chosen;
}

void rp_fixtures_draw(rp_fixtures fixtures, uint32_t seed, int rounds, const rp_fixture **drawn)
{
    rp_random random = rp_random_seeded(seed, DRAW_STREAM);
    for (int round = 0; round < rounds; round++)
        drawn[round] = draw_one(fixtures, drawn, round, &random);
}
