/* Racing through the shell's own screens: the start menu, the results, and the records. */
#include "settings/desk.h"

#include "games/racing/sim/racing.h"
#include "games/racing/view/view.h"
#include "shell/lobby/rows.h"
#include "shell/results/card.h"

/* Small, so that a race on it is soon over. It comes first among the tracks. */
static const char BULLRING[] = "name: Bullring\nevent: oval\nshape: oval\norder: -2\nstraight: 30\n"
                               "radius: 25\nwidth: 14\nbank: 0\nlaps: 1\ntrees: 0\n";
static const char SPRINT[] =
    "name: Sprint\nevent: drag\norder: -1\nlength: 100\nwidth: 32\ntrees: 0\n";
static const char LANE[] =
    "event: rally\nshape: stage\npoints: [[0, 0], [0, -100], [30, -200], [0, -300]]\ntrees: 0\n";

static rp_shell *open_lobby(scratch *home)
{
    scratch_write(home, "racing/tracks/bullring.yaml", BULLRING);
    scratch_write(home, "racing/tracks/sprint.yaml", SPRINT);
    return desk_open(home,
                     (desk_desc){.view = &racing_view, .in_lobby = true, .quality_flag = true});
}

static int row_titled(const rp_shell *shell, const char *title, rp_rows *rows)
{
    rp_lobby_rows(shell, 0, rows);
    for (int i = 0; i < rows->count; i++)
        if (strcmp(rows->list[i].title.text, title) == 0)
            return i;
    return -1;
}

static rp_label value_of(const rp_shell *shell, const char *title)
{
    rp_rows rows;
    int row = row_titled(shell, title, &rows);
    return row < 0 ? rp_label_of("hidden") : rows.list[row].value;
}

#define assert_row(shell, title, value) assert_string_equal(value_of(shell, title).text, value)

/* By the keyboard: to the right, or for a negative count to the left. */
static void step_row(rp_shell *shell, const char *title, int count)
{
    rp_rows rows;
    int row = row_titled(shell, title, &rows);
    assert_true(row >= 0);
    while (shell->cursors[0].row != row)
        desk_do(shell, "key tap %s", shell->cursors[0].row < row ? "Down" : "Up");
    for (int i = 0; i < rp_max_int(count, -count); i++)
        desk_do(shell, "key tap %s", count > 0 ? "Right" : "Left");
}

static const racing_entry *entry_of(const rp_shell *shell, int seat)
{
    const racing_world *world = shell->session->stage.world;
    return &world->entries[seat];
}

static void start(rp_shell *shell)
{
    desk_do(shell, "key tap Tab");
    if (shell->screen == &rp_how_to_screen)
        desk_do(shell, "wait 0.5; key tap Escape");
    assert_screen(shell, "match");
}

/* A brain drives for the player, and the shell takes it for their own doing. */
static void drive_to_results(rp_shell *shell)
{
    const int most_frames = 600;
    shell->session->desc.autopilot = true;
    for (int frame = 0; shell->screen != &rp_results_screen; frame++) {
        assert_true(frame < most_frames);
        rp_shell_update(shell, 0.5);
    }
    rp_shell_update(shell, 2);
}

SCRATCH_TEST(the_grid_follows_each_players_car_kit_and_paint_without_a_new_stage)
{
    rp_shell *shell = open_lobby(home);
    const rp_scene *scene = shell->session->stage.scene;
    desk_do(shell, "wait 1");
    double age = shell->session->age;
    step_row(shell, "Car", -1);
    step_row(shell, "Body kit", 2);
    step_row(shell, "Paint", 1);
    assert_string_equal(entry_of(shell, 0)->car.id, "ute");
    assert_int_equal(entry_of(shell, 0)->kit, RACING_KIT_TRACK);
    assert_int_equal(shell->session->stage.setup->seats[0].look.top, 1);
    assert_row(shell, "Trousers", "hidden");

    desk_do(shell, "pad1 plug; pad1 tap a; pad1 tap dpdown; pad1 tap dpright");
    assert_string_equal(entry_of(shell, 1)->car.id, "sports");
    assert_int_equal(shell->session->panes[0].seat, 1);
    assert_int_equal(shell->session->setup.seat_count, 12);
    assert_ptr_equal(shell->session->stage.scene, scene);
    assert_true(shell->session->age > age);

    rp_setup lined_up = shell->session->setup;
    start(shell);
    for (int seat = 0; seat < lined_up.seat_count; seat++)
        assert_string_equal(entry_of(shell, seat)->car.id,
                            lined_up.seats[seat].picks[RACING_PICK_CAR].id);
    desk_close(shell);

    shell = open_lobby(home);
    assert_row(shell, "Car", "Ute");
    assert_string_equal(shell->choices.picks.of_players[1].each[RACING_PICK_CAR].id, "sports");
    desk_close(shell);
}

SCRATCH_TEST(the_rows_follow_the_track_and_the_mode)
{
    rp_shell *shell = open_lobby(home);
    assert_row(shell, "CPU level", "Hard");
    step_row(shell, "CPU level", 1);
    step_row(shell, "Cars", 1);
    assert_row(shell, "Cars", "16");
    step_row(shell, "Cars", 3);
    assert_int_equal(shell->session->setup.seat_count, 24);
    assert_int_equal(shell->session->setup.seats[23].difficulty, RP_EXPERT);
    step_row(shell, "Laps", 4);
    assert_row(shell, "Laps", "8");

    step_row(shell, "Track", 1);
    assert_row(shell, "Cars", "8");
    assert_row(shell, "Laps", "hidden");
    step_row(shell, "Track", -1);
    assert_row(shell, "Cars", "24");
    assert_row(shell, "Laps", "1");

    step_row(shell, "Mode", -1);
    assert_string_equal(shell->session->setup.level_id, "scrapyard_bowl");
    assert_row(shell, "Damage", "hidden");
    step_row(shell, "Mode", 2);
    assert_row(shell, "Mode", "Time trial");
    assert_row(shell, "Track", "Bullring");
    assert_row(shell, "Cars", "1");
    desk_close(shell);
}

SCRATCH_TEST(a_race_leads_to_another_to_the_next_track_and_to_its_replay)
{
    rp_shell *shell = open_lobby(home);
    step_row(shell, "Cars", -5);
    start(shell);
    drive_to_results(shell);
    assert_true(shell->honours.seats[0].is_best);
    desk_do(shell, "key tap Return");
    assert_screen(shell, "match");
    assert_string_equal(shell->session->setup.level_id, "bullring");
    drive_to_results(shell);
    desk_do(shell, "key tap N");
    assert_string_equal(shell->session->setup.level_id, "sprint");
    if (shell->screen == &rp_how_to_screen)
        desk_do(shell, "wait 0.5; key tap Escape");
    drive_to_results(shell);

    rp_results_card card = rp_results_card_place(shell);
    assert_int_equal(card.stat_count, 2);
    assert_int_equal(card.stats[0], RACING_STAT_REACTION);
    assert_int_equal(card.stats[1], RACING_STAT_TRAP_SPEED);
    desk_do(shell, "key tap Down; key tap Down; key tap Return");
    assert_screen(shell, "replay");
    assert_string_equal(shell->session->setup.level_id, "sprint");
    desk_do(shell, "key tap Escape");
    assert_screen(shell, "lobby");
    desk_close(shell);
}

static uint64_t hash_after_a_red_light(scratch *home, bool skips)
{
    rp_shell *shell = open_lobby(home);
    if (strcmp(shell->session->setup.level_id, "sprint") != 0)
        step_row(shell, "Track", 1);
    start(shell);
    desk_do(shell, "key press W; wait 4; key release W; wait 2");
    assert_string_equal(rp_standing_why_out(&racing_game, &shell->session->standings.seats[0]),
                        "Red light");
    assert_false(shell->session->ended);
    desk_do(shell, skips ? "key tap Return; wait 0.1" : "wait 8");
    assert_screen(shell, "results");
    assert_true(shell->session->result.standings.seats[1].finished);
    assert_false(shell->honours.seats[0].is_best);
    uint64_t hash = shell->session->result.hash;
    desk_close(shell);
    return hash;
}

SCRATCH_TEST(skipping_to_the_results_gives_those_that_waiting_does)
{
    assert_int_equal(hash_after_a_red_light(home, true), hash_after_a_red_light(home, false));
}

SCRATCH_TEST(each_count_of_laps_has_its_own_record_and_ghost)
{
    rp_shell *shell = open_lobby(home);
    step_row(shell, "Mode", 1);
    step_row(shell, "Laps", 1);
    start(shell);
    assert_null(shell->session->stage.ghost);
    drive_to_results(shell);
    float time = shell->session->result.standings.seats[0].time;
    desk_close(shell);

    shell = open_lobby(home);
    assert_row(shell, "Laps", "2");
    assert_float_equal(shell->honours.record->best, time, 1e-3);
    start(shell);
    assert_float_equal(shell->session->desc.ghost->time, time, 1e-3);
    desk_do(shell, "key tap M");
    step_row(shell, "Laps", -1);
    assert_true(shell->honours.record->best == 0);
    start(shell);
    assert_null(shell->session->stage.ghost);
    desk_close(shell);
}

SCRATCH_TEST(the_ghost_of_a_later_starter_leaves_with_the_player)
{
    scratch_write(home, "racing/tracks/lane.yaml", LANE);
    assert_status(run(home, "rumpus-server", "sim", "racing", "--level", "lane", "--cpus", "2",
                      "--difficulty", "easy,expert", "--record", "lane.replay"),
                  0);
    rp_error error;
    rp_replay *replay = rp_replay_open(scratch_path(home, "lane.replay"),
                                       (const rp_game *const[]){&racing_game, NULL}, &error);
    rp_shell *shell = open_lobby(home);
    assert_true(rp_replays_challenge(shell, replay, false, &error));
    rp_replay_close(replay);
    start(shell);
    assert_int_equal(shell->session->stage.ghost->seat, 1);
    float waiting_at = shell->session->stage.ghost->standing.progress;
    rp_shell_update(shell, racing_game.countdown + 3);
    assert_true(shell->session->stage.ghost->standing.progress > waiting_at + 5);
    desk_close(shell);
}

SCRATCH_TEST(a_derby_keeps_the_highest_score_and_a_lapped_car_sets_no_time)
{
    rp_tour tour;
    rp_tour_open(&tour, &racing_game, NULL, 1);
    int bowl = rp_tour_find(&tour, "scrapyard_bowl");
    const rp_seat who = {.name = "Pip"};
    assert_true(rp_tour_finish(&tour, bowl, NULL, &who, 300));
    assert_false(rp_tour_finish(&tour, bowl, NULL, &who, 200));
    assert_true(rp_tour_finish(&tour, bowl, &(racing_options){.laps = 3}, &who, 400));
    assert_true(tour.stops[bowl].record->best == 400);
    rp_tour_close(&tour);

    rp_result result = {.setup.seat_count = 2,
                        .standings.seats = {{.finished = true, .time = 90, .merit = 5},
                                            {.finished = true, .time = 91, .merit = 4}}};
    assert_true(rp_result_mark(&result, 0) == 90);
    assert_true(rp_result_mark(&result, 1) == 0);
}

SCRATCH_TEST(the_results_of_a_full_field_are_legible_on_any_screen)
{
    rp_shell *shell = open_lobby(home);
    step_row(shell, "Cars", 3);
    start(shell);
    shell->session->desc.time_limit = RP_TICK;
    drive_to_results(shell);
    const float widths[] = {960, 1280, 1680};
    for (int i = 0; i < RP_COUNT(widths); i++) {
        shell->area = (rp_rect){0, 0, widths[i], 720};
        rp_results_card card = rp_results_card_place(shell);
        rp_rect menu = shell->menu.area;
        assert_int_equal(card.rivals.count, RP_MAX_SEATS);
        assert_true(card.row_height >= 22);
        assert_true(card.box.y >= 0 && card.box.x + card.box.width <= widths[i]);
        assert_true(menu.x >= 0 && menu.x + menu.width <= card.box.x &&
                    menu.y + menu.height <= 720);
    }
    desk_close(shell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_grid_follows_each_players_car_kit_and_paint_without_a_new_stage),
        scratch_test(the_rows_follow_the_track_and_the_mode),
        scratch_test(a_race_leads_to_another_to_the_next_track_and_to_its_replay),
        scratch_test(skipping_to_the_results_gives_those_that_waiting_does),
        scratch_test(each_count_of_laps_has_its_own_record_and_ghost),
        scratch_test(the_ghost_of_a_later_starter_leaves_with_the_player),
        scratch_test(a_derby_keeps_the_highest_score_and_a_lapped_car_sets_no_time),
        scratch_test(the_results_of_a_full_field_are_legible_on_any_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
