/* Whatever befalls a save, the earlier records are still there. Each save is in a child process. */
#include "rings.h"
#include <signal.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SAVED, REFUSED, CANNOT_TRY, NOBODY = 65534 };

static const char EARLIER[] = "{\"yards\": {\"a\": {\"best\": 20}, \"b\": {\"best\": 33}}}";

static _Noreturn void save_and_exit(rp_tour *tour)
{
    rp_error error;
    if (finish(tour, "a", "Pip", 12, &error))
        _exit(SAVED);
    _exit(strstr(error.message, "rings_progress.json cannot be saved") ? REFUSED : CANNOT_TRY + 1);
}

static pid_t fork_or_fail(void)
{
    pid_t child = fork();
    assert_true(child >= 0);
    return child;
}

static int wait_for(pid_t child)
{
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

/* True if the new time is there as well. */
static bool assert_nothing_is_lost(void)
{
    rp_tour tour;
    open_tour(&tour);
    float best = record_of(&tour, "a")->best;
    assert_true(best == 20 || best == 12);
    assert_near(record_of(&tour, "b")->best, 33, 0);
    rp_tour_close(&tour);
    return best == 12;
}

/* Stops count on the way into each system call and on the way out. False if the save ended first.
 */
static bool kill_at_stop(rp_tour *tour, int stops)
{
    pid_t child = fork_or_fail();
    if (child == 0) {
        if (ptrace(PTRACE_TRACEME, 0, NULL, NULL) != 0)
            _exit(CANNOT_TRY);
        raise(SIGSTOP);
        save_and_exit(tour);
    }
    int status = wait_for(child);
    for (; stops > 0 && WIFSTOPPED(status); stops--) {
        ptrace(PTRACE_SYSCALL, child, NULL, NULL);
        status = wait_for(child);
    }
    if (!WIFSTOPPED(status))
        return false;
    kill(child, SIGKILL);
    wait_for(child);
    return true;
}

SCRATCH_TEST(a_save_is_killed_at_each_of_its_system_calls)
{
    rp_tour tour;
    open_tour(&tour);
    int kills_before = 0, kills_after = 0;
    for (bool killed = true; killed;) {
        scratch_write(home, "rings_progress.json", EARLIER);
        killed = kill_at_stop(&tour, kills_before + kills_after);
        *(assert_nothing_is_lost() ? &kills_after : &kills_before) += killed;
    }
    rp_tour_close(&tour);
    if (kills_before == 0) /* this system does not let a process trace its child */
        skip();
    assert_true(kills_after > 0);
}

SCRATCH_TEST(the_disk_fills_at_each_byte_of_a_save)
{
    scratch_write(home, "rings_progress.json", EARLIER);
    rp_tour tour;
    open_tour(&tour);
    rlim_t room = 0;
    for (int outcome = REFUSED; outcome == REFUSED; room++) {
        pid_t child = fork_or_fail();
        if (child == 0) {
            signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room});
            save_and_exit(&tour);
        }
        outcome = WEXITSTATUS(wait_for(child));
        assert_in_range(outcome, SAVED, REFUSED);
        assert_int_equal(assert_nothing_is_lost(), outcome == SAVED);
    }
    rp_tour_close(&tour);
    assert_int_equal(room - 1, strlen(scratch_read(home, "rings_progress.json")));
}

SCRATCH_TEST(the_folder_is_read_only)
{
    scratch_write(home, "rings_progress.json", EARLIER);
    rp_tour tour;
    open_tour(&tour);
    chmod(home->path, 0555);
    pid_t child = fork_or_fail();
    if (child == 0) {
        if (geteuid() == 0 && setuid(NOBODY) != 0) /* root may write anywhere */
            _exit(CANNOT_TRY);
        if (access(home->path, R_OK | X_OK) != 0)
            _exit(CANNOT_TRY);
        save_and_exit(&tour);
    }
    int status = wait_for(child);
    chmod(home->path, 0700);
    rp_tour_close(&tour);
    if (WEXITSTATUS(status) == CANNOT_TRY)
        skip();
    assert_int_equal(WEXITSTATUS(status), REFUSED);
    assert_string_equal(scratch_read(home, "rings_progress.json"), EARLIER);
}

SCRATCH_TEST(a_record_that_could_not_be_saved_goes_with_the_next)
{
    rp_tour tour;
    open_tour(&tour);
    scratch_write(home, "rings_progress.json", "{\"version\": 2}");
    assert_false(finish(&tour, "a", "Pip", 12, NULL));
    scratch_write(home, "rings_progress.json", "{}");
    assert_true(finish(&tour, "b", "Pip", 33, NULL));
    rp_tour_close(&tour);
    assert_true(assert_nothing_is_lost());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_save_is_killed_at_each_of_its_system_calls),
        scratch_test(the_disk_fills_at_each_byte_of_a_save),
        scratch_test(the_folder_is_read_only),
        scratch_test(a_record_that_could_not_be_saved_goes_with_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
