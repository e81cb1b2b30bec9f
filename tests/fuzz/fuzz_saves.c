/* A byte that names one of the user's saved files, and its text. It is loaded and saved again, and
 * what was saved must load. */
#include "fuzz/games.h"
#include "fuzz/home.h"

#include "cli/serve/bans.h"
#include "party/keepsake.h"
#include "replay/shelf.h"
#include "shell/couch/keymap.h"
#include "shell/lobby/choices.h"
#include <stdlib.h>

const int fuzz_quick_runs = 100;

static void try_bindings(const rp_game *game)
{
    static const rp_action ACTIONS[RP_MAX_ACTIONS] = {
        {"aim", .keyboard = {"W|A|S|D", "mouse"}, .pad = {"left stick"}},
        {"right_hand", .keyboard = {"E"}, .pad = {"righttrigger"}},
        {"left_foot", .keyboard = {"Space"}, .pad = {"a"}},
        {"right_foot", .keyboard = {"mouse left"}, .pad = {"x"}},
    };
    static rp_keymap keymap;
    fuzz_require(rp_keymap_make(&keymap, ACTIONS, NULL));
    rp_keymap_load(&keymap, game->id, &(rp_error){0});
    if (rp_keymap_save(&keymap, game->id, &(rp_error){0}))
        fuzz_require(rp_keymap_load(&keymap, game->id, NULL));
}

static void try_choices(const rp_game *game)
{
    static rp_levels mountains, tracks;
    rp_levels *own = game == all_games[GAME_CLIMB] ? &mountains : &tracks;
    if (own->count == 0)
        rp_levels_load(own, game);
    rp_choices choices;
    rp_error errors[RP_CHOICE_FILES];
    rp_choices_open(&choices, game, own, 1);
    rp_choices_load(&choices, errors);
    rp_setup setup;
    rp_choices_setup(&choices, 1, 1, &setup);
    rp_contest contest = rp_contest_of(game, &setup);
    fuzz_require(setup.seat_count >= contest.min_seats && setup.seat_count <= contest.max_seats);
    for (int seat = 0; seat < setup.seat_count; seat++)
        require_in_range(&rp_seat_schema, &setup.seats[seat]);
    if (rp_progress_save(&choices.tour.progress, errors))
        fuzz_require(rp_progress_load(&choices.tour.progress, NULL));
    rp_choices_close(&choices);
}

static void try_keepsake(const rp_game *game)
{
    void *save = rp_alloc(1, game->save.schema->size);
    rp_keepsake_load(game, save, &(rp_error){0});
    require_in_range(game->save.schema, save);
    free(save);
}

static void try_bans(const rp_game *game)
{
    static rp_bans bans;
    rp_bans_load(&bans, &(rp_error){0});
    rp_bans_add(&bans, game->title, &(rp_error){0});
    if (rp_bans_save(&bans, &(rp_error){0}))
        fuzz_require(rp_bans_load(&bans, NULL));
}

static void try_last_ten(const rp_game *game)
{
    rp_arena arena = {0};
    rp_shelf_newest(&arena);
    rp_shelf_keep(game->id, &(rp_error){0});
    rp_arena_free(&arena);
}

static const struct {
    const char *name;
    int game;
    void (*try)(const rp_game *game);
} FILES[] = {
    {"crag_controls.json", GAME_CRAG, try_bindings},
    {"players.json", GAME_CLIMB, try_choices},
    {"climb_lobby.json", GAME_CLIMB, try_choices},
    {"climb_progress.json", GAME_CLIMB, try_choices},
    {"racing_lobby.json", GAME_RACING, try_choices},
    {"racing_options.json", GAME_RACING, try_choices},
    {"pet_companion_save.json", GAME_PET, try_keepsake},
    {"server/bans.json", GAME_DUEL, try_bans},
    {"recent_replays.json", GAME_DUEL, try_last_ten},
};

void fuzz_try(rp_bytes input)
{
    uint8_t first;
    if (!rp_bytes_take(&input, &first, 1))
        return;
    rp_arena arena = {0};
    int which = first % RP_COUNT(FILES);
    home_fresh_file(FILES[which].name, input, &arena);
    FILES[which].try(all_games[FILES[which].game]);
    rp_arena_free(&arena);
}

void fuzz_make_seeds(void)
{
    rp_arena arena = {0};
    for (int i = 0; i < RP_COUNT(FILES); i++)
        add_seed_of_file(i, rp_format(&arena, "tests/compat/samples/0.1/home/%s", FILES[i].name));
    add_seed_of_text(0, "{\"player3\": {\"aim\": {\"keyboard\": [\"I|J|K|key 100\"], \"joystick\": "
                        "[\"hat\", \"stick\"]}, \"shortcut_pause\": {\"pad\": [\"toggle y + a\"], "
                        "\"joystick\": \"button 7\"}}, \"second_keys\": {}, \"later\": [null]}");
    rp_arena_free(&arena);
}
