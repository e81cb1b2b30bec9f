#include "base/watchdog.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>

static const double NANOSECONDS = 1e9; /* in a second */

static _Atomic(const rp_watchdog *) on_watch;
static pthread_t watched;
static timer_t timer;

static void hear_timer(int number)
{
    const rp_watchdog *watchdog = on_watch;
    if (!watchdog)
        return;
    if (pthread_equal(pthread_self(), watched))
        watchdog->bark(watchdog->context);
    else
        pthread_kill(watched, number); /* a timer's signal may go to any thread */
}

static struct timespec span_of(double seconds)
{
    time_t whole = (time_t)seconds;
    return (struct timespec){whole, (long)((seconds - whole) * NANOSECONDS)};
}

bool rp_watchdog_start(const rp_watchdog *watchdog)
{
    /* Not deferred, so that a jump out of the handler does not leave the signal blocked. */
    struct sigaction action = {.sa_handler = hear_timer, .sa_flags = SA_RESTART | SA_NODEFER};
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGVTALRM};
    sigemptyset(&action.sa_mask);
    if (sigaction(SIGVTALRM, &action, NULL) != 0 ||
        timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) != 0)
        return false;
    watched = pthread_self();
    on_watch = watchdog;
    struct itimerspec times = {span_of(watchdog->again), span_of(watchdog->first)};
    timer_settime(timer, 0, &times, NULL);
    return true;
}

void rp_watchdog_stop(void)
{
    if (atomic_exchange(&on_watch, NULL))
        timer_delete(timer);
}
