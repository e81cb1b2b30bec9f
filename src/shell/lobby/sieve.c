#include "shell/lobby/sieve.h"

#include "rumpus/errand.h"
#include "rumpus/model.h"
#include <stdatomic.h>
#include <stdlib.h>

struct rp_sieve {
    const rp_view *view;
    rp_arena arena;
    rp_assets found;
    rp_asset *passed;
    atomic_int passed_count;
    rp_errand *errand;
};

static void pass(rp_sieve *sieve, rp_asset asset)
{
    sieve->passed[atomic_load(&sieve->passed_count)] = asset;
    atomic_fetch_add(&sieve->passed_count, 1);
}

static bool is_wanted(void *errand, float share_done)
{
    (void)share_done;
    return rp_errand_is_wanted(*(const rp_errand **)errand);
}

static bool suits(const rp_view *view, const char *path, const rp_errand *errand)
{
    rp_arena arena = {0};
    rp_error error;
    const rp_assembly *model = rp_assembly_build(
        path, &(rp_model_listener){&errand, .goes_on = is_wanted}, &arena, &error);
    bool is_suitable = model && view->examine && view->examine(model, NULL, &error);
    rp_arena_free(&arena);
    return is_suitable;
}

static void try_loose_ones(void *context, const rp_errand *errand)
{
    rp_sieve *sieve = context;
    for (int i = 0; i < sieve->found.count && rp_errand_is_wanted(errand); i++) {
        rp_asset asset = sieve->found.items[i];
        if (asset.is_unsorted && suits(sieve->view, asset.path, errand))
            pass(sieve, asset);
    }
}

rp_sieve *rp_sieve_create(const rp_view *view)
{
    rp_sieve *sieve = rp_alloc(1, sizeof *sieve);
    sieve->view = view;
    sieve->found = rp_assets_build(view->game->id, view->game->model.folder, &sieve->arena);
    sieve->passed = rp_arena_alloc(&sieve->arena, sieve->found.count + 1, sizeof(rp_asset));
    for (int i = 0; i < sieve->found.count; i++)
        if (!sieve->found.items[i].is_unsorted)
            pass(sieve, sieve->found.items[i]);
    sieve->errand = rp_errand_create(try_loose_ones, sieve);
    return sieve;
}

void rp_sieve_destroy(rp_sieve *sieve)
{
    if (!sieve)
        return;
    rp_errand_destroy(sieve->errand);
    rp_arena_free(&sieve->arena);
    free(sieve);
}

rp_assets rp_sieve_passed(const rp_sieve *sieve)
{
    return sieve ? (rp_assets){sieve->passed, atomic_load(&sieve->passed_count)} : (rp_assets){0};
}
