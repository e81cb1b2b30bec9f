/* What the quick tests hold one or two games to, for all six. */
#include "base/text.h"
#include "games/climb/view/view.h"
#include "games/crag/view/view.h"
#include "games/duel/view/view.h"
#include "games/pet/view/view.h"
#include "games/platoon/view/view.h"
#include "games/racing/view/view.h"
#include "net/party.h"
#include "party/levels.h"
#include "party/rule_files.h"
#include "settings/desk.h"
#include "shell/couch/seating.h"
#include <epoxy/gl.h>

static const rp_view *view; /* in hand */

static rp_shell *open_game(scratch *home, bool in_lobby)
{
    return desk_open(home, (desk_desc){view, .in_lobby = in_lobby, .quality_flag = true});
}

SCRATCH_TEST(no_default_binding_clashes)
{
    rp_shell *shell = open_game(home, true);
    const rp_keymap *keymap = &shell->couch.keymap;
    for (int player = 0; player < RP_KEYMAP_SEATS; player++)
        for (rp_context context = 0; context < RP_CONTEXT_COUNT; context++) {
            const rp_bindings *bindings = &keymap->seats[player][context];
            for (int i = 0; i < bindings->count; i++) {
                const rp_binding *at = &bindings->list[i];
                rp_keymap_entry entry = {player, context, at->action, at->hardware}, other;
                assert_false(rp_keymap_find_clash(keymap, entry, at, &other));
            }
        }
    desk_close(shell);
}

SCRATCH_TEST(each_device_pauses_and_an_unplugged_pad_is_named)
{
    rp_shell *shell = open_game(home, false);
    desk_do(shell, "pad1 plug; pad1 tap a; pad1 tap start");
    assert_screen(shell, "pause");
    desk_do(shell, "pad1 tap a");
    assert_screen(shell, "match");
    desk_do(shell, "key tap Escape");
    assert_screen(shell, "pause");
    desk_do(shell, "key tap Return");
    assert_screen(shell, "match");
    desk_do(shell, "pad1 tap a; pad1 unplug");
    assert_screen(shell, "pause");
    assert_contains(rp_seating_loss(shell, 0).text,
                    rp_format(&home->arena, "%s's pad", shell->session->setup.seats[0].name));
    desk_close(shell);
}

SCRATCH_TEST(the_frame_rate_changes_no_hash)
{
    const int rates[] = {15, 60, 240};
    rp_shell *shell = open_game(home, true);
    uint64_t hashes[RP_COUNT(rates)];
    for (int i = 0; i < RP_COUNT(rates); i++) {
        rp_setup setup;
        rp_choices_setup(&shell->choices, 1, 3, &setup);
        rp_shell_open_session(
            shell, &(rp_session_desc){
                       .setup = &setup, .autopilot = true, .unrecorded = true, .time_limit = 8});
        while (!shell->session->ended)
            rp_session_advance(shell->session, 1.0 / rates[i], shell->area);
        hashes[i] = shell->session->result.hash;
        assert_int_equal(hashes[i], hashes[0]);
    }
    desk_close(shell);
}

static int posings, uploads;
static PFNGLBUFFERDATAPROC real_upload;

static void count_posing(const rp_stage *stage)
{
    posings++;
    view->draw(stage);
}

static void count_upload(GLenum target, GLsizeiptr size, const void *bytes, GLenum usage)
{
    uploads++;
    real_upload(target, size, bytes, usage);
}

SCRATCH_TEST(more_panes_cost_no_more_ticks_posing_or_uploads)
{
    static rp_view counted;
    counted = *view;
    counted.draw = count_posing;
    int most = view->game->max_seats ? view->game->max_seats : RP_MAX_SEATS;
    rp_shell *shell = desk_open(
        home, (desk_desc){&counted, rp_min_int(most, RP_MAX_LOCAL_SEATS), .quality_flag = true});
    rp_session *session = shell->session;
    rp_session_render(session, DESK_WIDTH, DESK_HEIGHT);
    real_upload = epoxy_glBufferData;
    epoxy_glBufferData = count_upload;
    int panes = session->pane_count, uploads_with[2];
    for (int i = 0; i < 2; i++) {
        posings = 0;
        rp_session_advance(session, 1.0 / RP_TICK_RATE, shell->area);
        assert_int_equal(session->frame_ticks, 1);
        session->pane_count = i == 0 ? panes : 1;
        uploads = 0;
        rp_session_render(session, DESK_WIDTH, DESK_HEIGHT);
        uploads_with[i] = uploads;
        assert_int_equal(posings, 1);
    }
    session->pane_count = panes;
    epoxy_glBufferData = real_upload;
    assert_int_equal(uploads_with[0], uploads_with[1]);
    desk_close(shell);
}

SCRATCH_TEST(the_largest_field_ends_alike_online)
{
    const rp_game *game = view->game;
    rp_levels levels;
    rp_levels_load(&levels, game);
    const char *id = game->level.default_id;
    const rp_level *level = id ? rp_levels_find(&levels, id) : levels.items;
    rp_setup setup = {
        .seed = 1, .level = level ? level->data : NULL, .rules = rp_rules_load(game, &home->arena)};
    int most = game->contest ? game->contest(setup.level, 0).max_seats : 0;
    most = most ? most : game->max_seats ? game->max_seats : RP_MAX_SEATS;
    machine_plan plan = {.players = 1, .faults = {0.1f, 0.02f, 0.05f, 0}};
    party *all = party_open(game, 1, plan, NULL);
    party_join(all, plan);
    party_propose(all, setup, most - 2, (rp_terms){2, .time_limit = 5});
    party_start(all);
    party_finish(all, 30);
    const rp_round *round = all->machines[1].view->round;
    assert_int_equal(round->settled->setup->seat_count, most);
    assert_int_equal(round->figures.resyncs, 0);
    party_close(all);
    rp_levels_free(&levels);
}

int main(void)
{
    const rp_view *const views[] = {&climb_view, &crag_view, &racing_view,
                                    &duel_view,  &pet_view,  &platoon_view};
    const struct CMUnitTest tests[] = {
        scratch_test(no_default_binding_clashes),
        scratch_test(each_device_pauses_and_an_unplugged_pad_is_named),
        scratch_test(the_frame_rate_changes_no_hash),
        scratch_test(more_panes_cost_no_more_ticks_posing_or_uploads),
        scratch_test(the_largest_field_ends_alike_online),
    };
    int failures = 0;
    for (int i = 0; i < RP_COUNT(views); i++) {
        view = views[i];
        print_message("%s\n", view->game->title);
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failures > 0;
}
