#include "base/errand.h"

#include "rumpus/memory.h"
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

struct rp_errand {
    void (*work)(void *context, const rp_errand *errand);
    void *context;
    atomic_bool is_done, is_given_up;
    pthread_t thread;
    bool has_thread;
};

static bool are_threads_allowed;

void rp_errands_allow_threads(bool is_allowed)
{
    are_threads_allowed = is_allowed;
}

static void *run(void *context)
{
    rp_errand *errand = context;
    errand->work(errand->context, errand);
    atomic_store(&errand->is_done, true);
    return NULL;
}

rp_errand *rp_errand_create(void (*work)(void *context, const rp_errand *errand), void *context)
{
    rp_errand *errand = rp_alloc(1, sizeof *errand);
    errand->work = work;
    errand->context = context;
    errand->has_thread =
        are_threads_allowed && pthread_create(&errand->thread, NULL, run, errand) == 0;
    if (!errand->has_thread)
        run(errand);
    return errand;
}

void rp_errand_wait(rp_errand *errand)
{
    if (errand->has_thread)
        pthread_join(errand->thread, NULL);
    errand->has_thread = false;
}

void rp_errand_destroy(rp_errand *errand)
{
    if (!errand)
        return;
    atomic_store(&errand->is_given_up, true);
    rp_errand_wait(errand);
    free(errand);
}

bool rp_errand_is_done(const rp_errand *errand)
{
    return atomic_load(&errand->is_done);
}

bool rp_errand_is_wanted(const rp_errand *errand)
{
    return !atomic_load(&errand->is_given_up);
}
