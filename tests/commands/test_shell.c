/* The shell round a game with commands, a save, teams, and a mode that has no end. */
#include "tally.h"

#include "base/clock.h"
#include "cli/online.h"
#include "match/core.h"
#include "party/keepsake.h"
#include "settings/desk.h"
#include "shell/match/source.h"
#include "shell/results/verdict.h"
#include <sys/stat.h>
#include <unistd.h>

enum { COLOUR_ROW = 1 };

static void ignore_stage(const rp_stage *stage)
{
    (void)stage;
}

static void control(const rp_stage *stage, const rp_pane *pane, void *input)
{
    (void)input;
    if (rp_pressed(pane->controls, 0))
        rp_stage_command(stage, pane->seat, &(tally_command){.verb = TALLY_WIN});
}

static rp_camera film(const rp_stage *stage, const rp_pane *pane)
{
    (void)stage, (void)pane;
    return (rp_camera){.eye = {0, 2, 5}};
}

static int shown_colour(const rp_stage *stage)
{
    const tally_state *state = stage->state;
    return state->colour;
}

static rp_label name_colour(const rp_stage *stage)
{
    return rp_label_of("Colour %d", shown_colour(stage));
}

static void paint(const rp_stage *stage, int seat, int step)
{
    rp_stage_command(stage, seat, &(tally_command){TALLY_PAINT, .number = step});
}

static void give_up(const rp_stage *stage, int seat, int step)
{
    assert_int_equal(step, 0);
    rp_stage_command(stage, seat, &(tally_command){.verb = TALLY_GIVE_UP});
}

static bool is_contest(const rp_stage *stage, int seat)
{
    (void)seat;
    return stage->setup->mode == TALLY_CONTEST;
}

static rp_contest always_endless(const void *level, int mode)
{
    (void)level, (void)mode;
    return (rp_contest){.is_endless = true};
}

static void use_defaults(void *level, uint32_t seed)
{
    (void)level, (void)seed;
}

static rp_shell *open_tally(scratch *home, bool is_endless, int players)
{
    static rp_game game;
    static const rp_view view = {
        &game,
        .actions = {{"win", .keyboard = {"Space"}, .pad = {"x"}}},
        .pause_rows = {{"Colour", .value = name_colour, .choose = paint},
                       {"Give up", is_contest, .choose = give_up}},
        .open = ignore_stage,
        .control = control,
        .draw = ignore_stage,
        .film = film,
    };
    game = tally_game;
    game.level.generate = use_defaults;
    game.contest = is_endless ? always_endless : NULL;
    return desk_open(home, (desk_desc){&view, .players = players});
}

static tally_save saved(void)
{
    tally_save save;
    assert_true(rp_keepsake_load(&tally_game, &save, NULL));
    return save;
}

/* In pixels, that share of the way across the colour's row. */
static rp_label on_colour_row(const rp_shell *shell, float share)
{
    rp_rect menu = shell->menu.area;
    float pixels = DESK_WIDTH / shell->area.width, row = menu.height / shell->menu.count;
    return rp_label_of("%.0f %.0f", (menu.x + share * menu.width) * pixels,
                       (menu.y + (COLOUR_ROW + 0.5f) * row) * pixels);
}

SCRATCH_TEST(a_pause_row_shows_at_once_from_every_device)
{
    rp_shell *shell = open_tally(home, true, 1);
    const rp_stage *stage = &shell->session->stage;
    desk_do(shell, "pad1 plug; key tap Escape; key tap Down");
    int tick = shell->session->match->tick;
    desk_do(shell, "key tap Right");
    assert_int_equal(shown_colour(stage), 2);
    desk_do(shell, "key tap Return");
    assert_int_equal(shown_colour(stage), 3);
    desk_do(shell, "pad1 tap dpleft");
    assert_int_equal(shown_colour(stage), 2);
    desk_do(shell, "mouse move %s; mouse tap left", on_colour_row(shell, 0.55f).text);
    assert_int_equal(shown_colour(stage), 1);
    rp_label arrow = on_colour_row(shell, 0.95f);
    desk_do(shell, "finger down %s; finger up %s", arrow.text, arrow.text);
    assert_int_equal(shown_colour(stage), 2);
    assert_screen(shell, "pause");
    assert_int_equal(shell->session->match->tick, tick + 5);
    rp_shell_draw(shell);
    assert_string_equal(shell->menu.items[COLOUR_ROW].value.text, "Colour 2");
    desk_close(shell);
    assert_int_equal(saved().colour, 2);
    assert_int_equal(saved().ticks, tick + 5);
}

SCRATCH_TEST(the_save_is_written_every_half_minute_and_goes_to_the_start_menu)
{
    scratch_write(home, "tally_save.json", "{\"colour\": 4}");
    rp_shell *shell = open_tally(home, true, 1);
    assert_int_equal(shown_colour(&shell->session->stage), 4);
    desk_do(shell, "wait 27");
    assert_int_equal(saved().ticks, 0);
    desk_do(shell, "wait 2");
    assert_in_range(saved().ticks, 30 * RP_TICK_RATE, 30 * RP_TICK_RATE + 2);
    desk_do(shell, "key tap Escape; key tap Down; key tap Left");
    desk_open_screen(shell, "key", "Main menu");
    assert_screen(shell, "lobby");
    assert_int_equal(saved().colour, 3);
    assert_int_equal(shown_colour(&shell->session->stage), 3);

    int ticks = saved().ticks;
    rp_shell_go_to_title(shell);
    desk_do(shell, "wait 1");
    desk_close(shell);
    assert_int_equal(saved().ticks, ticks);
}

SCRATCH_TEST(an_autopilot_gives_commands_and_writes_no_save)
{
    rp_shell *shell = open_tally(home, true, 1);
    shell->autopilot = true;
    rp_shell_start_match(shell);
    int ticks = saved().ticks;
    desk_do(shell, "wait 1");
    assert_in_range(tally_of(shell->session->match)->seats[0].count, 3, 4);
    desk_close(shell);
    assert_int_equal(saved().ticks, ticks);
}

SCRATCH_TEST(a_save_that_fails_is_shown)
{
    scratch_write(home, "tally_save.json", "{\"version\": 3}");
    rp_shell *shell = open_tally(home, true, 1);
    assert_int_equal(shell->toasts.count, 0);
    desk_open_screen(shell, "key", "Main menu");
    assert_int_equal(shell->toasts.count, 1);
    desk_close(shell);
}

SCRATCH_TEST(a_save_that_could_not_be_read_is_not_replaced_once_it_can_be)
{
    const uid_t self = geteuid(), nobody = 65534; /* root could read it anyway */
    rp_shell *shell = open_tally(home, true, 1);
    rp_keeping_close(shell);
    const char *path = scratch_write(home, "tally_save.json", "{\"colour\": 4}");
    assert_int_equal(chmod(home->path, 0755) || chmod(path, 0) || seteuid(self ? self : nobody), 0);
    rp_keeping_open(shell);
    assert_int_equal(seteuid(self) || chmod(path, 0600), 0);
    assert_int_equal(shell->toasts.count, 1);
    rp_shell_start_match(shell);
    desk_do(shell, "wait 0.5");
    desk_close(shell);
    assert_true(saved().colour == 4 && saved().ticks == 0);
}

SCRATCH_TEST(an_endless_match_begins_again_for_a_newcomer_and_after_two_hours)
{
    rp_shell *shell = open_tally(home, true, 1);
    assert_int_equal(shell->session->match->contest.countdown, 0);
    desk_do(shell, "key tap Return; key tap Escape; key tap Down; key tap Right; key tap Escape");
    desk_do(shell, "pad1 plug; pad1 tap a");
    assert_int_equal(shell->session->player_count, 2);
    assert_int_equal(shown_colour(&shell->session->stage), 2);

    rp_recorder_destroy(shell->session->source->recorder);
    shell->session->source->recorder = NULL;
    shell->session->match->core->now.ledger.tick = RP_MAX_MATCH_TICKS - 11 * RP_TICK_RATE;
    desk_do(shell, "wait 12");
    assert_screen(shell, "match");
    assert_in_range(shell->session->match->tick, 10 * RP_TICK_RATE, 12 * RP_TICK_RATE);
    assert_int_equal(shown_colour(&shell->session->stage), 2);
    desk_close(shell);
}

static void run_with(rp_shell *shell, rp_online *other)
{
    rp_shell_update(shell, RP_TICK);
    rp_online_update(other);
    rp_round *round = rp_room_view_of(other->room)->round;
    if (round)
        rp_round_drive(round, (rp_round_driver){0});
    rp_sleep(0.002);
}

#define run_until(shell, other, condition)                                             \
    for (double limit_ = rp_real_seconds() + 30; !(condition); run_with(shell, other)) \
    assert_true(rp_real_seconds() < limit_)

SCRATCH_TEST(a_guest_joins_the_hosts_endless_match_and_its_save)
{
    scratch_write(home, "tally_save.json", "{\"colour\": 4}");
    rp_shell *shell = open_tally(home, true, 1);
    rp_meeting_take_role(shell, RP_ROLE_HOST);
    rp_shell_start_match(shell);
    int port = rp_socket_status_of(shell->meeting.online.socket).port;
    rp_online guest = {0};
    rp_online_desc desc = {.room.games = shell->invocation->program->games,
                           .target = rp_format(&home->arena, "127.0.0.1:%d", port)};
    assert_true(rp_online_open(&guest, &desc, NULL));
    rp_room_set_players(guest.room, &(rp_seat){0}, 1);
    const rp_room_view *view = rp_room_view_of(guest.room);
    run_until(shell, &guest, view->round && view->round->player_count == 1);
    assert_int_equal(tally_of(view->round->shown)->colour, 4);
    rp_round_command(view->round, 1, &(tally_command){TALLY_PAINT, .number = -1});
    run_until(shell, &guest, tally_of(view->round->settled)->colour == 3);
    desk_close(shell);
    rp_online_close(&guest);
    assert_int_equal(saved().colour, 3);
}

SCRATCH_TEST(a_guest_never_writes_the_hosts_save)
{
    rp_shell *shell = open_tally(home, true, 1);
    rp_shell_go_to_lobby(shell);
    int ticks = saved().ticks;
    rp_online server = {0};
    rp_online_desc desc = {.room = {shell->invocation->program->games, .shows_nothing = true},
                           .is_private = true};
    assert_true(rp_online_open(&server, &desc, NULL));
    rp_room_propose(server.room, shell->view->game, &(rp_setup){.save = &(tally_save){.colour = 4}},
                    (rp_terms){0});
    rp_destination destination = {0};
    snprintf(destination.target, sizeof destination.target, "127.0.0.1:%d",
             rp_socket_status_of(server.socket).port);
    rp_meeting_join(shell, destination, "");
    run_until(shell, &server, shell->meeting.room);
    assert_true(rp_room_start(server.room, NULL));
    run_until(shell, &server, shell->session->final);
    assert_int_equal(shown_colour(&shell->session->stage), 4);
    rp_online_close(&server);
    desk_close(shell);
    assert_true(saved().colour == 1 && saved().ticks == ticks);
}

static void assert_verdict(rp_shell *shell, const char *words)
{
    assert_screen(shell, "results");
    assert_string_equal(rp_verdict_of(shell->session).words.text, words);
}

SCRATCH_TEST(the_results_speak_of_teams)
{
    rp_shell *shell = open_tally(home, false, 1);
    desk_do(shell, "key tap Return; key tap Space");
    assert_verdict(shell, "Victory!");
    rp_shell_start_match(shell);
    desk_do(shell, "wait 1");
    desk_open_screen(shell, "key", "Give up");
    assert_verdict(shell, "Defeat");
    desk_close(shell);

    shell = open_tally(home, false, 2);
    desk_do(shell, "key tap Return; pad1 plug; pad1 tap a; pad1 tap x");
    assert_verdict(shell, "Red wins!");
    desk_close(shell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_pause_row_shows_at_once_from_every_device),
        scratch_test(the_save_is_written_every_half_minute_and_goes_to_the_start_menu),
        scratch_test(an_autopilot_gives_commands_and_writes_no_save),
        scratch_test(a_save_that_fails_is_shown),
        scratch_test(a_save_that_could_not_be_read_is_not_replaced_once_it_can_be),
        scratch_test(an_endless_match_begins_again_for_a_newcomer_and_after_two_hours),
        scratch_test(a_guest_joins_the_hosts_endless_match_and_its_save),
        scratch_test(a_guest_never_writes_the_hosts_save),
        scratch_test(the_results_speak_of_teams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
