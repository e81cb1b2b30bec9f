#include "data/assets.h"

#include "base/files.h"
#include "base/text.h"
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_ENTRIES = 100000 }; /* that are looked at below one folder */
enum { MOST_MODELS = 8192, MOST_CHOSEN = 8, NAME_SIZE = 64 };

/* Those that keep the most of a model come first. */
static const char *const EXTENSIONS[] = {".glb", ".gltf", ".fbx", ".obj", ".ply", ".stl"};

static struct {
    char folder[PATH_MAX];
    char name[NAME_MAX + 1]; /* its own, even if it was given as "." */
    bool are_listed;
    struct {
        char kind[NAME_SIZE], name[NAME_SIZE], path[PATH_MAX];
    } chosen[MOST_CHOSEN];
    int chosen_count;
} settings;

typedef struct folder {
    const char *path;
    dev_t device;
    ino_t node;
    const struct folder *parent;
    struct folder *next;
} folder;

bool rp_assets_configure(const char *path, bool are_listed, rp_error *error)
{
    settings.folder[0] = settings.name[0] = '\0';
    settings.are_listed = are_listed;
    settings.chosen_count = 0;
    if (!path[0])
        return true;
    char whole[PATH_MAX];
    struct stat status;
    if (!realpath(path, whole) || stat(whole, &status) != 0)
        return rp_fail(error, "%s", errno == ENOENT ? "there is no such folder" : strerror(errno));
    if (!S_ISDIR(status.st_mode))
        return rp_fail(error, "it is a file, not a folder");
    rp_text_copy(settings.folder, sizeof settings.folder, path);
    rp_text_copy(settings.name, sizeof settings.name, rp_path_name(whole));
    return true;
}

/* Sites such as Sketchfab give every model one name, and its own to its folder. */
static char *own_stem(const char *path, const char *kind, rp_arena *arena)
{
    char *stem = rp_path_stem(path, arena), whole[PATH_MAX];
    const char *beside = rp_format(arena, "%.*s.", (int)(rp_path_name(path) - path), path);
    if (!(rp_same_name(stem, "scene") || rp_same_name(stem, "model")) || !realpath(beside, whole))
        return stem;
    const char *parent = rp_path_name(whole);
    return parent[0] && !rp_same_name(parent, kind) ? rp_format(arena, "%s", parent) : stem;
}

/* It must fit in a seat, and be fit to show. */
static const char *name_of(const char *path, const char *kind, rp_arena *arena)
{
    char *name = rp_arena_alloc(arena, NAME_SIZE, 1), *stem = own_stem(path, kind, arena);
    rp_text_scrub(stem);
    rp_text_copy(name, NAME_SIZE, stem);
    return name;
}

/* chosen_count if there is none. */
static int index_of_chosen(const char *kind)
{
    int index = 0;
    while (index < settings.chosen_count && strcmp(settings.chosen[index].kind, kind) != 0)
        index++;
    return index;
}

void rp_assets_choose(const char *kind, const char *path)
{
    int index = index_of_chosen(kind);
    if (index == MOST_CHOSEN)
        return;
    settings.chosen_count += index == settings.chosen_count;
    rp_arena arena = {0};
    rp_text_copy(settings.chosen[index].kind, NAME_SIZE, kind);
    rp_text_copy(settings.chosen[index].name, NAME_SIZE, name_of(path, kind, &arena));
    rp_text_copy(settings.chosen[index].path, PATH_MAX, path);
    rp_arena_free(&arena);
}

const char *rp_assets_chosen(const char *kind)
{
    int index = index_of_chosen(kind);
    return index < settings.chosen_count ? settings.chosen[index].name : NULL;
}

static int format_rank(const char *path)
{
    int rank = 0;
    while (rank < RP_COUNT(EXTENSIONS) && !rp_same_name(EXTENSIONS[rank], rp_path_extension(path)))
        rank++;
    return rank;
}

bool rp_is_model_path(const char *path)
{
    return rp_path_extension(path)[0] && format_rank(path) < RP_COUNT(EXTENSIONS);
}

bool rp_assets_are_listed(void)
{
    return settings.are_listed;
}

/* NULL for a link that leads back to a folder that it is in. */
static folder *folder_at(const char *path, const struct stat *status, const folder *parent,
                         rp_arena *arena)
{
    for (const folder *above = parent; above; above = above->parent)
        if (above->device == status->st_dev && above->node == status->st_ino)
            return NULL;
    return rp_arena_copy(arena, &(folder){path, status->st_dev, status->st_ino, parent, NULL},
                         sizeof(folder));
}

/* Breadth first. */
static void walk(const char *root, void (*visit)(void *context, const char *path), void *context)
{
    struct stat status;
    if (stat(root, &status) != 0 || !S_ISDIR(status.st_mode))
        return;
    rp_arena arena = {0};
    folder *last = folder_at(root, &status, NULL, &arena);
    int entries = 0;
    for (const folder *at = last; at && entries < MOST_ENTRIES; at = at->next) {
        rp_error error;
        const char **names = rp_folder_list(at->path, &arena, &error);
        if (!names)
            rp_log("%s: warning: %s", at->path, error.message);
        for (; names && *names && entries < MOST_ENTRIES; names++, entries++) {
            const char *path = rp_format(&arena, "%s/%s", at->path, *names);
            if (stat(path, &status) != 0)
                continue;
            if (S_ISREG(status.st_mode))
                visit(context, path);
            else if (S_ISDIR(status.st_mode))
                last->next = folder_at(path, &status, at, &arena);
            last = last->next ? last->next : last;
        }
    }
    if (entries == MOST_ENTRIES)
        rp_log("%s: warning: only its first %d files and folders were looked at", root, entries);
    rp_arena_free(&arena);
}

/* Whether a folder of that name is among those that a path goes through. */
static bool is_below(const char *path, const char *kind)
{
    for (const char *slash = strchr(path, '/'); slash;
         path = slash + 1, slash = strchr(path, '/')) {
        char name[NAME_MAX + 1];
        snprintf(name, sizeof name, "%.*s", (int)(slash - path), path);
        if (rp_same_name(name, kind))
            return true;
    }
    return false;
}

typedef struct listing {
    rp_arena *arena;
    const char *kind;
    bool may_be_unsorted;
    rp_asset *items;
    int count, capacity;
    int earlier_count; /* from the places before this one */
} listing;

static void add(listing *list, rp_asset asset)
{
    list->items = rp_grow(list->items, &list->capacity, list->count + 1, sizeof asset);
    list->items[list->count++] = asset;
}

static int depth_of(const char *path)
{
    int depth = 0;
    for (; *path; path++)
        depth += *path == '/';
    return depth;
}

/* Packs hold one model in several formats, side by side or in a folder for each. */
static bool is_better(const listing *list, const rp_asset *other, const rp_asset *known)
{
    if (other->is_unsorted != known->is_unsorted)
        return known->is_unsorted &&
               strncmp(other->path, settings.folder, strlen(settings.folder)) == 0;
    return known - list->items >= list->earlier_count &&
           depth_of(other->path) == depth_of(known->path) &&
           format_rank(other->path) < format_rank(known->path);
}

static void consider(void *context, const char *path)
{
    listing *list = context;
    if (!rp_is_model_path(path))
        return;
    rp_asset asset = {name_of(path, list->kind, list->arena), rp_format(list->arena, "%s", path),
                      list->may_be_unsorted &&
                          !is_below(path + strlen(settings.folder), list->kind)};
    const rp_asset *known = rp_assets_find((rp_assets){list->items, list->count}, asset.name);
    if (known && is_better(list, &asset, known))
        list->items[known - list->items] = asset;
    if (known || list->count == MOST_MODELS)
        return;
    add(list, asset);
    if (list->count == MOST_MODELS)
        rp_log("%s: warning: only the first %d models are used, and this is the last", path,
               MOST_MODELS);
}

/* The folder of the kind may be spelt in any case. */
static void walk_kind(const char *parent, listing *list)
{
    rp_error error;
    list->earlier_count = list->count;
    for (const char **name = rp_folder_list(parent, list->arena, &error); name && *name; name++)
        if (rp_same_name(*name, list->kind))
            walk(rp_format(list->arena, "%s/%s", parent, *name), consider, list);
}

rp_assets rp_assets_build(const char *game_id, const char *kind, rp_arena *arena)
{
    const char *users = rp_user_data_folder(arena);
    listing list = {arena, kind, .may_be_unsorted = !rp_same_name(settings.name, kind)};
    int chosen = index_of_chosen(kind);
    if (chosen < settings.chosen_count)
        add(&list, (rp_asset){settings.chosen[chosen].name, settings.chosen[chosen].path, false});
    list.earlier_count = list.count;
    if (settings.folder[0])
        walk(settings.folder, consider, &list);
    list.may_be_unsorted = false;
    if (game_id)
        walk_kind(rp_format(arena, "%s/%s", users, game_id), &list);
    walk_kind(users, &list);
    if (game_id)
        walk_kind(rp_shipped_folder(game_id, arena), &list);
    rp_assets assets = {
        list.count ? rp_arena_copy(arena, list.items, list.count * sizeof *list.items) : NULL,
        list.count};
    free(list.items);
    return assets;
}

const rp_asset *rp_assets_find(rp_assets assets, const char *name)
{
    for (int i = 0; name[0] && i < assets.count; i++)
        if (rp_same_name(assets.items[i].name, name))
            return &assets.items[i];
    return NULL;
}
