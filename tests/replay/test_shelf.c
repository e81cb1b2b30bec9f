/* The last ten matches, and the best run's ghost. */
#include "base/files.h"
#include "base/text.h"
#include "dash.h"
#include "replay/shelf.h"
#include <stdio.h>

static const dash_level TRACK = {"Straight", 20};

/* Returns the player's time. */
static float shelve(scratch *home, dash_plan plan)
{
    dash_recording made = dash_record(home, plan);
    assert_true(rp_shelf_add(made.recorder, &made.result, NULL));
    dash_free(&made);
    return made.result.standings.seats[0].time;
}

static const char *shelved(scratch *home, const char *level_name)
{
    rp_shelf shelf = {0};
    const char *name = NULL;
    assert_true(rp_shelf_list(&shelf, (const rp_game *const[]){&dash_game, NULL}, NULL));
    for (const rp_shelf_item *item = shelf.items; item < shelf.items + shelf.count; item++)
        if (item->game && strcmp(item->level_name, level_name) == 0)
            name = rp_format(&home->arena, "%s", item->name);
    rp_shelf_free(&shelf);
    return name;
}

SCRATCH_TEST(the_last_ten_are_kept_and_no_other_file_is_deleted)
{
    dash_save(home, "replays/friend.replay", (dash_plan){.level = {"Friend's", 5}});
    for (int match = 1; match <= 14; match++) {
        dash_plan plan = {.level.length = 2};
        snprintf(plan.level.name, sizeof plan.level.name, "%d", match);
        shelve(home, plan);
        if (match == 2)
            assert_true(rp_shelf_keep(shelved(home, "2"), NULL));
    }
    for (int match = 1; match <= 14; match++)
        assert_int_equal(shelved(home, rp_format(&home->arena, "%d", match)) != NULL,
                         match == 2 || match > 4);
    assert_string_equal(shelved(home, "Friend's"), "friend.replay");
}

SCRATCH_TEST(a_list_that_names_other_files_deletes_none_of_them)
{
    scratch_write(home, "mine.replay", "precious");
    scratch_write(home, "replays/notes.txt", "precious");
    scratch_write(home, "recent_replays.json", "{\"files\": [\"../mine.replay\", \"notes.txt\"]}");
    for (int match = 0; match <= RP_RECENT_REPLAYS; match++)
        shelve(home, (dash_plan){.ticks = 5});
    assert_non_null(scratch_read(home, "mine.replay"));
    assert_non_null(scratch_read(home, "replays/notes.txt"));
}

static rp_ghost_file ghost_file(scratch *home)
{
    return (rp_ghost_file){scratch_path(home, "ghost.replay"), &dash_game, &TRACK};
}

/* Returns the player's time. The error must contain `trouble`, or with NULL there must be none. */
static float offer(scratch *home, int8_t effort, const char *trouble)
{
    dash_recording made = dash_record(home, (dash_plan){.effort = effort});
    rp_error error;
    bool offered = rp_ghost_file_offer(ghost_file(home), made.recorder, &made.result, 0, &error);
    dash_free(&made);
    assert_int_equal(offered, !trouble);
    if (trouble)
        assert_contains(error.message, trouble);
    return made.result.standings.seats[0].time;
}

static float ghost_time(scratch *home)
{
    rp_ghost_run *run;
    assert_true(rp_ghost_file_load(ghost_file(home), &run, NULL));
    float time = run ? run->time : 0;
    rp_ghost_run_close(run);
    return time;
}

SCRATCH_TEST(the_ghost_is_the_fastest_run_offered)
{
    assert_near(ghost_time(home), 0, 0);
    float first = offer(home, 50, NULL);
    assert_true(offer(home, 30, NULL) > first);
    assert_near(ghost_time(home), first, 0);
    float faster = offer(home, 70, NULL);
    assert_true(offer(home, 60, NULL) < first);
    assert_near(ghost_time(home), faster, 0);
}

SCRATCH_TEST(a_damaged_ghost_is_set_aside_and_a_newer_one_is_left_alone)
{
    offer(home, 70, NULL);
    rp_bytes file = bytes_of(home, "ghost.replay");
    scratch_write_bytes(home, "ghost.replay", file.at, (file.end - file.at) / 2);
    float slow = offer(home, 30, "it has been set aside as ghost.replay");
    assert_near(ghost_time(home), slow, 0);

    dash_save(home, "ghost.replay", (dash_plan){.level = {"Short", 2}});
    offer(home, 30, "is of another track; it has been set aside");
    assert_near(ghost_time(home), slow, 0);

    const char *newer = "\x89RPR\r\n\x1a\n\x09\x01\x01\x01 and whatever follows";
    scratch_write(home, "ghost.replay", newer);
    offer(home, 90, "is left as it is: it needs a newer Rumpus");
    assert_string_equal(scratch_read(home, "ghost.replay"), newer);
}

SCRATCH_TEST(a_lost_ghost_comes_back_from_the_replay_of_the_record)
{
    shelve(home, (dash_plan){.effort = 40});
    shelve(home, (dash_plan){.effort = 70, .level = {"Straight", 19.99f}}); /* in the same time */
    shelve(home, (dash_plan){.effort = 90});                                /* a friend's, say */
    float record = offer(home, 70, NULL);
    remove(ghost_file(home).path);
    assert_true(rp_ghost_file_restore(ghost_file(home), record, NULL));
    assert_near(ghost_time(home), 0, 0);

    offer(home, 30, NULL);
    shelve(home, (dash_plan){.effort = 70, .level = {"Renamed", 20}});
    assert_true(rp_ghost_file_restore(ghost_file(home), record, NULL));
    assert_near(ghost_time(home), record, 0);
}

SCRATCH_TEST(a_friends_ghost_is_the_friend_and_not_the_cpu_that_beat_them)
{
    dash_recording made = dash_save(home, "a.replay", (dash_plan){0});
    assert_int_equal(made.result.standings.seats[1].place, 1);
    rp_ghost_run *run = rp_ghost_run_open(scratch_path(home, "a.replay"), &dash_game, NULL);
    assert_int_equal(run->seat, 0);
    rp_ghost_run_show(run, 2);
    assert_near(run->standing.progress, made.states[3 * RP_TICK_RATE].runners[0].distance, 0);
    assert_false(run->standing.finished);
    rp_ghost_run_show(run, 1000);
    assert_true(run->standing.finished);
    rp_ghost_run_close(run);

    rp_error error;
    dash_save(home, "a.replay", (dash_plan){.ticks = 90});
    assert_null(rp_ghost_run_open(scratch_path(home, "a.replay"), &dash_game, &error));
    assert_contains(error.message, "has no run to race: nobody finishes in it");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_last_ten_are_kept_and_no_other_file_is_deleted),
        scratch_test(a_list_that_names_other_files_deletes_none_of_them),
        scratch_test(the_ghost_is_the_fastest_run_offered),
        scratch_test(a_damaged_ghost_is_set_aside_and_a_newer_one_is_left_alone),
        scratch_test(a_lost_ghost_comes_back_from_the_replay_of_the_record),
        scratch_test(a_friends_ghost_is_the_friend_and_not_the_cpu_that_beat_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
