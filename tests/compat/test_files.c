/* Every file that a release saved is still read whole: today's program would write all of it back.
 */
#include "compat/kept.h"

#include "base/files.h"
#include "cli/flags.h"
#include "cli/serve/bans.h"
#include "data/user_files.h"
#include "games/climb/view/view.h"
#include "games/crag/view/view.h"
#include "games/duel/view/view.h"
#include "games/pet/view/view.h"
#include "games/platoon/view/view.h"
#include "games/racing/view/view.h"
#include "party/keepsake.h"
#include "shell/flow.h"
#include <stdlib.h>

static const rp_view *const VIEWS[] = {&climb_view, &crag_view,    &racing_view, &duel_view,
                                       &pet_view,   &platoon_view, &rp_cup_view, NULL};
static const rp_game *games[RP_COUNT(VIEWS)];

/* Takes the file away, so that nothing of it can be carried over unread. NULL if there is none. */
static const rp_node *take(scratch *home, const char *name)
{
    const char *file = rp_format(&home->arena, "home/%s.json", name);
    const char *text = scratch_read(home, file);
    if (!text)
        return NULL;
    assert_int_equal(remove(scratch_path(home, file)), 0);
    return rp_map_with(tree_of_text(home, text), RP_VERSION_KEY, NULL, &home->arena);
}

static void assert_read(scratch *home, const char *name, const rp_schema *schema, const void *value)
{
    const rp_node *kept = take(home, name);
    if (kept)
        assert_values_kept(name, kept, rp_tree_of(schema, value, NULL, &home->arena));
}

static void assert_remembered(scratch *home, const rp_remembered *remembered, const void *value)
{
    assert_read(home, remembered->file_name, remembered->schema, value);
}

#define assert_saved_again(home, name, saving)                 \
    do {                                                       \
        const rp_node *kept_ = take(home, name);               \
        if (kept_) {                                           \
            assert_true(saving);                               \
            assert_values_kept(name, kept_, take(home, name)); \
        }                                                      \
    } while (0)

static bool save_wheels(rp_shell *shell)
{
    rp_profile first = shell->couch.devices.joysticks.profiles.devices[0];
    rp_wheels_keep(shell, &first);
    return true;
}

static void assert_ghosts_hold_the_records(scratch *home, const rp_tour *tour)
{
    for (int i = 0; i < tour->count; i++) {
        const rp_tour_stop *stop = &tour->stops[i];
        if (!stop->record || stop->record->best == 0)
            continue;
        const char *name = rp_format(&home->arena, "home/%s/ghosts/%s.replay", tour->game->id,
                                     stop->record->shape);
        rp_ghost_run *ghost;
        assert_true(rp_ghost_file_load(
            (rp_ghost_file){scratch_path(home, name), tour->game, stop->level.data}, &ghost, NULL));
        assert_near(ghost ? ghost->time : 0, stop->record->best, 0);
        rp_ghost_run_close(ghost);
    }
}

static void assert_game_is_as_it_was_left(scratch *home, rp_shell *shell, const rp_view *view)
{
    const rp_game *game = view->game;
    const rp_choices *choices = &shell->choices;
    assert_true(rp_shell_take_game(shell, view, NULL));
    rp_shell_recall_choices(shell);
    assert_remembered(home, &choices->remembered_players, &choices->picks);
    assert_remembered(home, &choices->remembered_picks, &choices->picks);
    assert_remembered(home, &choices->remembered_options, choices->options);
    assert_saved_again(home, rp_format(&home->arena, "%s_controls", game->id),
                       rp_keymap_save(&shell->couch.keymap, game->id, NULL));
    assert_saved_again(home, rp_format(&home->arena, "%s_progress", game->id),
                       rp_progress_save(&choices->tour.progress, NULL));
    assert_ghosts_hold_the_records(home, &choices->tour);
    if (game->save.schema) {
        rp_schema schema = rp_keepsake_file_schema(game);
        assert_read(home, game->save.file, &schema, shell->keeping.save);
    }
}

static void assert_last_ten_are_known(scratch *home)
{
    rp_shelf shelf = {0};
    assert_true(rp_shelf_list(&shelf, games, NULL) && shelf.count > 0);
    for (int i = 0; i < shelf.count; i++)
        assert_true(shelf.items[i].is_recent && !shelf.items[i].fault);
    rp_shelf_free(&shelf);
    assert_non_null(take(home, "recent_replays"));
}

KEPT_TEST(the_users_files_are_all_read_whole)
{
    rp_invocation invocation = {.program = &(rp_program){.games = games, .context = VIEWS},
                                .options = rp_default_options()};
    invocation.options.width = 160;
    invocation.options.height = 90;
    rp_shell *shell = rp_shell_create(&(rp_shell_desc){&invocation, .offscreen = true});
    assert_non_null(shell);
    assert_read(home, "settings", &rp_settings_schema, &shell->settings);
    assert_remembered(home, &shell->meeting.remembered, &shell->meeting.picks);
    assert_saved_again(home, "wheels", save_wheels(shell));
    for (const rp_view *const *view = VIEWS; *view; view++)
        assert_game_is_as_it_was_left(home, shell, *view);
    assert_int_equal(rp_shell_destroy(shell), RP_EXIT_DONE);
    assert_last_ten_are_known(home);

    static rp_bans bans;
    assert_true(rp_bans_load(&bans, NULL));
    assert_saved_again(home, "server/bans", rp_bans_save(&bans, NULL));
    /* No sample may go untried. */
    assert_string_equal(run(home, "find", "home", "-name", "*.json*").out, "");
}

static int rows_of(const rp_replay *replay, rp_table table)
{
    int rows = 0;
    for (int i = 0; i < replay->tables[table].chunk_count; i++)
        rows += replay->tables[table].chunks[i].rows;
    return rows;
}

static void assert_plays_to_its_end(scratch *home, rp_replay *replay)
{
    rp_error error;
    rp_playback *playback = rp_playback_open(replay, &error);
    rp_match *match = playback ? rp_match_create(replay->game, &replay->setup, &error) : NULL;
    if (!match) {
        fail_msg("%s", error.message);
        return;
    }
    void *shown = rp_arena_alloc(&home->arena, 1, replay->game->state->size);
    int events = 0, commands = 0;
    for (int tick = 1, count; tick <= replay->head.ticks; tick++) {
        rp_playback_show(playback, tick, shown, &(rp_standings){0});
        rp_playback_events(playback, tick, &count);
        events += count;
        assert_true(rp_playback_read_inputs(playback, tick));
        if (replay->game->command) {
            rp_playback_give_commands(playback, match);
            rp_match_step(match, playback->inputs);
            commands += rp_match_commands(match)->count;
        }
    }
    assert_string_equal(playback->fault.message, "");
    assert_int_equal(playback->last_tick, replay->head.ticks);
    assert_int_equal(events, rows_of(replay, RP_TABLE_EVENTS));
    assert_int_equal(commands, rows_of(replay, RP_TABLE_COMMANDS));
    assert_true(commands > 0 || !replay->game->command);
    rp_match_destroy(match);
    rp_playback_close(playback);
}

static const rp_node *result_of(scratch *home, const rp_replay *replay)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    rp_result_write_json(&replay->result, out);
    fclose(out);
    const rp_node *result = tree_of_text(home, rp_format(&home->arena, "%s", text));
    free(text);
    return result;
}

KEPT_TEST(every_replay_plays_to_its_end_and_has_its_result)
{
    const rp_node *results = tree_of_text(home, scratch_read(home, "replays.json"));
    assert_true(results->count > 0);
    for (const rp_node *kept = results->first; kept; kept = kept->next) {
        /* An exported one needs nothing of the user's. */
        bool is_exported = strncmp(kept->key, "home/", strlen("home/")) != 0;
        setenv("RUMPUS_HOME", scratch_path(home, is_exported ? "elsewhere" : "home"), true);
        rp_error error;
        rp_replay *replay = rp_replay_open(scratch_path(home, kept->key), games, &error);
        if (!replay) {
            fail_msg("%s", error.message);
            return;
        }
        assert_values_kept(kept->key, kept, result_of(home, replay));
        assert_plays_to_its_end(home, replay);
        rp_replay_close(replay);
    }
}

int main(void)
{
    for (int i = 0; VIEWS[i]; i++)
        games[i] = VIEWS[i]->game;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_users_files_are_all_read_whole),
        cmocka_unit_test(every_replay_plays_to_its_end_and_has_its_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
