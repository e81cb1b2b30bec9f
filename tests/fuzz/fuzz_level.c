/* A byte for the game and the mode, and a level's file, which is then built and played. Free
 * Climb's take too long to build: see fuzz_crag.c. */
#include "fuzz/games.h"
#include "fuzz/home.h"

#include "match/result.h"
#include "party/levels.h"
#include "party/roster.h"
#include "party/rule_files.h"
#include "rumpus/match.h"

const int fuzz_quick_runs = 16;

enum { TICKS = 3, SEATS = 2 };

static const struct {
    int game;
    const char *text;
} SEEDS[] = {
    {GAME_CLIMB, "height: 10\nledges: 1\noverhang: 20\nslab: 5\nloose: 0.2\nseed: 3\n"},
    {GAME_RACING,
     "event: drag\nshape: stage\nwidth: 9\npoints: [[0, 0], [0, -60, 2], [30, -110, 0, 12]]\n"},
    {GAME_PET, "site: {size: [20, 20], props: [{kind: box, at: [4, 0, 4]}]}\n"},
    {GAME_PLATOON, "site: {size: [24, 24], blocks: [{at: [0, 0, 3], size: [4, 1, 1]}]}\n"},
};

static void play(const rp_game *game, rp_setup *setup)
{
    int seats = rp_min_int(SEATS, rp_contest_of(game, setup).max_seats);
    while (setup->seat_count < seats)
        rp_roster_add(setup, RP_SEAT_CPU, RP_HARD);
    rp_match *match = rp_match_create(game, setup, NULL);
    for (int tick = 0; match && tick < TICKS; tick++)
        rp_match_step(match, NULL);
    if (match)
        require_in_range(game->state, rp_match_state(match));
    rp_match_destroy(match);
}

void fuzz_try(rp_bytes input)
{
    static rp_arena lasting;
    static const void *rules[RP_COUNT(SEEDS)];
    uint8_t first;
    if (!rp_bytes_take(&input, &first, 1))
        return;
    int which = first % RP_COUNT(SEEDS);
    const rp_game *game = all_games[SEEDS[which].game];
    rp_arena arena = {0};
    rp_report report = {0};
    const char *path = home_fresh_path("level.yaml", &arena);
    if (!rules[which])
        rules[which] = rp_rules_load(game, &lasting);
    const rp_node *map =
        rp_tree_parse(path, (const char *)input.at, rp_bytes_size(input), &arena, &report);
    if (map) {
        rp_level level = rp_level_read(game, path, map, &arena, &report);
        require_in_range(game->level.schema, level.data);
        play(game, &(rp_setup){.mode = first / RP_COUNT(SEEDS) % rp_game_mode_count(game),
                               .level = level.data,
                               .rules = rules[which]});
    }
    rp_report_free(&report);
    rp_arena_free(&arena);
}

void fuzz_make_seeds(void)
{
    for (int i = 0; i < RP_COUNT(SEEDS); i++)
        add_seed_of_text(i, SEEDS[i].text);
}
