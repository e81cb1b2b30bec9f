#include "party/tour.h"

#include <stdlib.h>
#include <string.h>

static rp_tour_stop stop_at(rp_tour *tour, const rp_level *level)
{
    return (rp_tour_stop){.level = rp_level_copy(tour->game, level, &tour->arena),
                          .record = rp_progress_track(&tour->progress, level)};
}

static void insert(rp_tour *tour, int place, rp_tour_stop stop)
{
    rp_tour_stop *stops = rp_alloc(tour->count + 1, sizeof *stops);
    for (int i = 0; i < tour->count; i++)
        stops[i + (i >= place)] = tour->stops[i];
    stops[place] = stop;
    free(tour->stops);
    tour->stops = stops;
    tour->count++;
}

/* Before the random level. */
static int end_of_files(const rp_tour *tour)
{
    return tour->count - (tour->count > 0 && !tour->stops[tour->count - 1].level.path);
}

static void add_levels(rp_tour *tour, const rp_levels *levels)
{
    for (int i = 0; i < levels->count; i++)
        insert(tour, tour->count, stop_at(tour, &levels->items[i]));
}

void rp_tour_open(rp_tour *tour, const rp_game *game, const rp_levels *levels, uint32_t random_seed)
{
    *tour = (rp_tour){.game = game, .progress.game = game};
    rp_levels own = {0};
    if (!levels)
        rp_levels_load(&own, game);
    levels = levels ? levels : &own;
    add_levels(tour, levels);
    tour->unattached = levels->unattached;
    rp_levels_free(&own);
    rp_tour_reroll(tour, random_seed);
}

void rp_tour_close(rp_tour *tour)
{
    free(tour->stops);
    rp_progress_free(&tour->progress);
    rp_arena_free(&tour->arena);
    *tour = (rp_tour){0};
}

void rp_tour_reroll(rp_tour *tour, uint32_t seed)
{
    if (!tour->game->level.generate)
        return;
    rp_arena arena = {0};
    rp_level level = rp_level_random(tour->game, seed, &arena);
    tour->count = end_of_files(tour);
    insert(tour, tour->count, stop_at(tour, &level));
    rp_arena_free(&arena);
}

int rp_tour_find(const rp_tour *tour, const char *id)
{
    for (int i = 0; i < tour->count; i++)
        if (strcmp(tour->stops[i].level.id, id) == 0)
            return i;
    return -1;
}

static rp_tour_stop *stop_named(rp_tour *tour, const char *id)
{
    int place = rp_tour_find(tour, id);
    return tour->stops && place >= 0 ? &tour->stops[place] : NULL;
}

void rp_tour_invite(rp_tour *tour, const rp_level *level)
{
    rp_tour_stop guest = stop_at(tour, level);
    guest.is_guest = true;
    rp_tour_stop *namesake = stop_named(tour, level->id);
    if (namesake)
        *namesake = guest;
    else
        insert(tour, end_of_files(tour), guest);
}

static void bring_back_guest(rp_tour *tour, const rp_level *old)
{
    rp_tour_stop *namesake = stop_named(tour, old->id);
    if (namesake && strcmp(namesake->level.path, old->path) == 0) {
        namesake->is_guest = true;
        return;
    }
    rp_arena arena = {0};
    rp_level fresh;
    bool reread = old->path[0] && rp_level_load(&fresh, tour->game, old->path, &arena);
    rp_tour_invite(tour, reread ? &fresh : old);
    rp_arena_free(&arena);
}

static bool is_broken(const rp_levels *levels, const char *id)
{
    for (int i = 0; i < levels->broken_count; i++)
        if (strcmp(levels->broken_ids[i], id) == 0)
            return true;
    return false;
}

void rp_tour_reload(rp_tour *tour)
{
    rp_tour_stop *old = tour->stops;
    int old_count = tour->count;
    tour->stops = NULL;
    tour->count = 0;
    rp_levels levels;
    rp_levels_load(&levels, tour->game);
    add_levels(tour, &levels);
    for (int i = 0; i < old_count; i++) {
        const rp_level *level = &old[i].level;
        rp_tour_stop *namesake = stop_named(tour, level->id);
        if (!level->path)
            insert(tour, tour->count, old[i]);
        else if (is_broken(&levels, level->id) && namesake)
            *namesake = old[i];
        else if (is_broken(&levels, level->id))
            insert(tour, rp_min_int(i, tour->count), old[i]);
        else if (old[i].is_guest)
            bring_back_guest(tour, level);
    }
    rp_levels_free(&levels);
    free(old);
}

bool rp_tour_includes(const rp_tour *tour, int stop)
{
    return tour->game->level.is_tour && tour->stops[stop].level.is_shipped;
}

/* The nearest stop that way which the tour includes, or -1. */
static int neighbour(const rp_tour *tour, int stop, int step)
{
    for (stop += step; stop >= 0 && stop < tour->count; stop += step)
        if (rp_tour_includes(tour, stop))
            return stop;
    return -1;
}

/* By finishes alone. One that a flag made possible counts only once the tour has come that far. */
static bool is_earned(const rp_tour *tour, int stop)
{
    if (!rp_tour_includes(tour, stop))
        return true;
    const rp_record *own = tour->stops[stop].record;
    int before = neighbour(tour, stop, -1);
    return before < 0 || (own->finishes > 0 && !own->early) ||
           (tour->stops[before].record->finishes > 0 && is_earned(tour, before));
}

bool rp_tour_is_open(const rp_tour *tour, int stop)
{
    return tour->all_open || tour->stops[stop].is_guest || is_earned(tour, stop);
}

int rp_tour_opens(const rp_tour *tour, int stop)
{
    bool counts = rp_tour_includes(tour, stop) && is_earned(tour, stop);
    int after = counts ? neighbour(tour, stop, 1) : -1;
    return after >= 0 && !rp_tour_is_open(tour, after) ? after : -1;
}

rp_record *rp_tour_record(rp_tour *tour, int stop, const void *options)
{
    rp_arena arena = {0};
    rp_level level = rp_level_with_options(tour->game, &tour->stops[stop].level, options, &arena);
    rp_record *record = rp_progress_track(&tour->progress, &level);
    rp_arena_free(&arena);
    return record;
}

bool rp_tour_finish(rp_tour *tour, int stop, const void *options, const rp_seat *who, float mark)
{
    if (mark <= 0)
        return false;
    rp_record *record = rp_tour_record(tour, stop, options);
    rp_record run = {.best = mark,
                     .finishes = rp_min_int(record->finishes + 1, RP_MOST_FINISHES),
                     .medal = rp_level_medal(&tour->stops[stop].level, mark),
                     .assisted = who->assist,
                     .early = !is_earned(tour, stop)};
    rp_text_copy(run.name, sizeof run.name, who->name);
    return rp_record_improve(record, &run);
}

int rp_tour_step(const rp_tour *tour, int stop, int step)
{
    do
        stop = (stop + step + tour->count) % tour->count;
    while (!rp_tour_is_open(tour, stop));
    return stop;
}
