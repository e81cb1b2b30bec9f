#include "replay/shelf.h"

#include "base/files.h"
#include "base/text.h"
#include "data/user_files.h"
#include "replay/replay.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

enum { MOST_NAME = 256 };

typedef struct recent_list {
    int32_t count;
    char files[RP_RECENT_REPLAYS][MOST_NAME]; /* oldest first */
} recent_list;

static RP_SCHEMA(recent_schema, recent_list, NULL, {RP_LIST(recent_list, count, files)});
static const rp_user_file RECENT_FILE = {
    .name = "recent_replays", .version = 1, .schema = &recent_schema};

const char *rp_shelf_folder(rp_arena *arena)
{
    return rp_format(arena, "%s/replays", rp_user_data_folder(arena));
}

const char *rp_shelf_path(const char *name, rp_arena *arena)
{
    return rp_format(arena, "%s/%s", rp_shelf_folder(arena), name);
}

static bool has_replay_extension(const char *name)
{
    return strcasecmp(rp_path_extension(name), RP_REPLAY_EXTENSION) == 0;
}

static int find(const recent_list *recent, const char *name)
{
    int index = recent->count - 1;
    while (index >= 0 && strcmp(recent->files[index], name) != 0)
        index--;
    return index;
}

static void take_off(recent_list *recent, int index)
{
    recent->count--;
    for (; index < recent->count; index++)
        memcpy(recent->files[index], recent->files[index + 1], MOST_NAME);
}

/* Without the names that are not of replays in the folder. */
static bool load_recent(recent_list *recent, rp_arena *arena, rp_error *error)
{
    bool loaded = rp_user_file_load(&RECENT_FILE, recent, error);
    for (int i = recent->count - 1; i >= 0; i--) {
        const char *name = recent->files[i];
        if (strchr(name, '/') || !has_replay_extension(name) ||
            !rp_file_exists(rp_shelf_path(name, arena)))
            take_off(recent, i);
    }
    return loaded;
}

/* Keeps letters of any script, and nothing that a shell or another file system would trip on. */
static const char *fit_for_file_name(const char *id, rp_arena *arena)
{
    char *name = rp_format(arena, "%s", rp_path_name(id));
    rp_text_scrub(name);
    for (char *at = name; (at = strpbrk(at, " !\"#$%&'()*:;<>?[\\]^`{|}~"));)
        *at = '_';
    return name;
}

static const char *new_path(const rp_result *result, rp_arena *arena)
{
    char date[32] = "";
    struct tm local;
    if (localtime_r(&(time_t){time(NULL)}, &local))
        strftime(date, sizeof date, "%Y-%m-%d_%H-%M-%S", &local);
    const char *level = fit_for_file_name(result->setup.level_id, arena);
    const char *name = rp_format(arena, "%s_%s%s%s" RP_REPLAY_EXTENSION, date, result->game->id,
                                 level[0] ? "_" : "", level);
    rp_record_names names = {.path = rp_shelf_path(name, arena)};
    names.number = rp_file_exists(names.path);
    return rp_record_names_next(&names, arena);
}

/* In this order, a failure at any step leaves a file too many, and never one too few. */
static bool add(const rp_recorder *recorder, const rp_result *result, rp_arena *arena,
                rp_error *error)
{
    recent_list recent;
    bool loaded = load_recent(&recent, arena, error);
    const char *path = new_path(result, arena), *pushed_out = NULL;
    if (!rp_recorder_save(recorder, result, RP_NO_SEAT, path, error))
        return false;
    if (recent.count == RP_RECENT_REPLAYS) {
        pushed_out = rp_shelf_path(recent.files[0], arena);
        take_off(&recent, 0);
    }
    rp_text_copy(recent.files[recent.count++], MOST_NAME, rp_path_name(path));
    if (!rp_user_file_save(&RECENT_FILE, &recent, error))
        return false;
    if (pushed_out)
        remove(pushed_out);
    return loaded;
}

bool rp_shelf_add(const rp_recorder *recorder, const rp_result *result, rp_error *error)
{
    rp_arena arena = {0};
    bool added = add(recorder, result, &arena, error);
    rp_arena_free(&arena);
    return added;
}

const char *rp_shelf_newest(rp_arena *arena)
{
    recent_list recent;
    load_recent(&recent, arena, &(rp_error){0});
    return recent.count > 0 ? rp_shelf_path(recent.files[recent.count - 1], arena) : NULL;
}

bool rp_shelf_keep(const char *name, rp_error *error)
{
    rp_arena arena = {0};
    recent_list recent;
    bool loaded = load_recent(&recent, &arena, error);
    rp_arena_free(&arena);
    int index = find(&recent, name);
    if (index < 0)
        return loaded;
    take_off(&recent, index);
    return rp_user_file_save(&RECENT_FILE, &recent, error);
}

static void summarise(rp_shelf_item *item, const rp_replay *replay, rp_arena *arena)
{
    const rp_standings *standings = &replay->result.standings;
    int order[RP_MAX_SEATS], seat_count = replay->setup.seat_count;
    rp_standings_order(standings, seat_count, order);
    item->fault = replay->fault.message[0] ? rp_format(arena, "%s", replay->fault.message) : NULL;
    item->date = replay->head.recorded;
    item->game = replay->game;
    item->level_name = rp_format(arena, "%s", replay->level_name);
    item->mode = replay->setup.mode;
    item->is_scored = replay->result.contest.is_scored;
    item->is_over = standings->over;
    item->is_tie = seat_count > 1 && standings->seats[order[1]].place == 1;
    item->has_run = rp_replay_best_run(replay) != RP_NO_SEAT;
    item->podium_count = rp_min_int(seat_count, RP_PODIUM_SIZE);
    for (int i = 0; i < item->podium_count; i++) {
        item->podium[i] = replay->setup.seats[order[i]];
        item->podium_standings[i] = standings->seats[order[i]];
    }
}

/* A file with another extension is listed only if it turns out to be a replay. */
static void list_file(rp_shelf *shelf, const char *name, bool is_recent,
                      const rp_game *const *games)
{
    const char *path = rp_shelf_path(name, &shelf->arena);
    if (!rp_file_exists(path) || strcmp(rp_path_extension(name), ".tmp") == 0)
        return;
    rp_error error;
    rp_replay *replay = rp_replay_open(path, games, &error);
    if (!replay && !has_replay_extension(name))
        return;

    rp_shelf_item *item = &shelf->items[shelf->count++];
    *item = (rp_shelf_item){.name = name, .path = path, .is_recent = is_recent};
    item->date = item->modified = rp_file_modified(path);
    if (replay) {
        summarise(item, replay, &shelf->arena);
    } else {
        size_t named = strlen(path) + strlen(" ");
        item->fault =
            rp_format(&shelf->arena, "%s",
                      strlen(error.message) > named ? error.message + named : "is damaged");
    }
    rp_replay_close(replay);
}

static int newest_first(const void *a, const void *b)
{
    const rp_shelf_item *first = a, *second = b;
    if (first->date != second->date)
        return first->date > second->date ? -1 : 1;
    if (first->modified != second->modified)
        return first->modified > second->modified ? -1 : 1;
    return strcmp(first->name, second->name);
}

bool rp_shelf_list(rp_shelf *shelf, const rp_game *const *games, rp_error *error)
{
    rp_shelf_free(shelf);
    const char *folder = rp_shelf_folder(&shelf->arena);
    rp_error cause;
    const char **names = rp_folder_list(folder, &shelf->arena, &cause);
    if (!names)
        return rp_fail(error, "%s cannot be listed: %s", folder, cause.message);

    recent_list recent;
    bool loaded = load_recent(&recent, &shelf->arena, error);
    int count = 0;
    while (names[count])
        count++;
    shelf->items = rp_arena_alloc(&shelf->arena, count, sizeof *shelf->items);
    for (int i = 0; i < count; i++)
        list_file(shelf, names[i], find(&recent, names[i]) >= 0, games);
    qsort(shelf->items, shelf->count, sizeof *shelf->items, newest_first);
    return loaded;
}

void rp_shelf_free(rp_shelf *shelf)
{
    rp_arena_free(&shelf->arena);
    *shelf = (rp_shelf){0};
}
