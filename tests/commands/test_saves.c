/* A game's save as a file. */
#include "tally.h"

#include "base/clock.h"
#include "base/files.h"
#include "party/keepsake.h"
#include "support/scratch.h"
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static const char FILE_NAME[] = "tally_save.json";

static bool play_and_write(tally_save *save, rp_error *error)
{
    rp_match *match = tally_match(&tally_game, (rp_setup){.save = save}, 1, 0);
    rp_match_step(match, NULL);
    bool is_written = rp_keepsake_write(match, save, error);
    rp_match_destroy(match);
    return is_written;
}

/* It says each save's ticks down the pipe, once that is written. */
static _Noreturn void save_for_ever(tally_save save, int pipe_end)
{
    rp_match *match = tally_match(&tally_game, (rp_setup){.save = &save}, 1, 0);
    do
        rp_match_step(match, NULL);
    while (rp_keepsake_write(match, &save, NULL) &&
           write(pipe_end, &save.ticks, sizeof save.ticks) > 0);
    _exit(1);
}

/* Returns the ticks of the last save that it is known to have finished. */
static int kill_while_saving(const tally_save *save, float share_of_a_save)
{
    int ends[2], status;
    assert_int_equal(pipe(ends), 0);
    pid_t saver = fork();
    assert_true(saver >= 0);
    if (saver == 0) {
        close(ends[0]);
        save_for_ever(*save, ends[1]);
    }
    close(ends[1]);
    int32_t ticks = 0;
    double saved_at[2];
    for (int i = 0; i < RP_COUNT(saved_at); i++) {
        assert_int_equal(read(ends[0], &ticks, sizeof ticks), sizeof ticks);
        saved_at[i] = rp_real_seconds();
    }
    rp_sleep(share_of_a_save * (saved_at[1] - saved_at[0]));
    kill(saver, SIGKILL);
    assert_int_equal(waitpid(saver, &status, 0), saver);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    while (read(ends[0], &ticks, sizeof ticks) > 0)
        continue;
    close(ends[0]);
    return ticks;
}

static int count_drafts(scratch *home)
{
    int drafts = 0;
    for (const char **name = rp_folder_list(home->path, &home->arena, NULL); *name; name++)
        drafts += strcmp(rp_path_extension(*name), ".tmp") == 0;
    return drafts;
}

SCRATCH_TEST(it_survives_being_killed_in_mid_save)
{
    enum { KILLS = 100, MOST_KILLS = 2000 };
    rp_random random = rp_random_seeded(1, 0);
    tally_save save = {.colour = 3};
    int kills = 0;
    /* A draft that is left behind shows that a kill came between opening and renaming it. */
    for (; kills < KILLS || count_drafts(home) == 0; kills++) {
        assert_in_range(kills, 0, MOST_KILLS);
        int finished = kill_while_saving(&save, rp_random_range(&random, 0, 2));
        rp_error error;
        if (!rp_keepsake_load(&tally_game, &save, &error))
            fail_msg("%s", error.message);
        assert_int_equal(save.colour, 3);
        assert_in_range(save.ticks, finished, finished + 1);
        for (int i = 0; i < RP_COUNT(save.echoes); i++)
            assert_int_equal(save.echoes[i], save.ticks);
    }
    print_message("%d of %d kills came while a file was half made\n", count_drafts(home), kills);
}

SCRATCH_TEST(keys_that_it_does_not_know_survive)
{
    scratch_write(home, FILE_NAME, "{\"version\": 1, \"colour\": 4, \"collar\": \"red\"}");
    tally_save save;
    assert_true(rp_keepsake_load(&tally_game, &save, NULL) && play_and_write(&save, NULL));
    const char *text = scratch_read(home, FILE_NAME);
    assert_contains(text, "\"version\": 2");
    assert_contains(text, "\"colour\": 4");
    assert_contains(text, "\"collar\": \"red\"");
}

SCRATCH_TEST(a_newer_one_is_read_and_never_overwritten)
{
    const char *newer = "{\"version\": 3, \"colour\": 4}";
    scratch_write(home, FILE_NAME, newer);
    tally_save save;
    rp_error error;
    assert_true(rp_keepsake_load(&tally_game, &save, NULL));
    assert_false(play_and_write(&save, &error));
    assert_contains(error.brief, "a newer version wrote it");
    assert_string_equal(scratch_read(home, FILE_NAME), newer);
    assert_true(save.colour == 4 && save.ticks == 1);
}

SCRATCH_TEST(a_damaged_one_is_set_aside)
{
    scratch_write(home, FILE_NAME, "{\"colour\": 4, ");
    tally_save save;
    rp_error error;
    assert_false(rp_keepsake_load(&tally_game, &save, &error));
    assert_contains(error.brief, "set aside as tally_save.json.damaged");
    assert_int_equal(save.colour, 1);
    assert_true(play_and_write(&save, NULL));
    assert_string_equal(scratch_read(home, "tally_save.json.damaged"), "{\"colour\": 4, ");
}

SCRATCH_TEST(a_value_out_of_range_is_never_written)
{
    tally_save save = {.colour = TALLY_COLOURS};
    rp_error error;
    assert_false(play_and_write(&save, &error));
    assert_contains(error.message, "tally_save.colour is 5");
    assert_null(scratch_read(home, FILE_NAME));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(it_survives_being_killed_in_mid_save),
        scratch_test(keys_that_it_does_not_know_survive),
        scratch_test(a_newer_one_is_read_and_never_overwritten),
        scratch_test(a_damaged_one_is_set_aside),
        scratch_test(a_value_out_of_range_is_never_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
