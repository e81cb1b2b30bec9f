#include "data/assets.h"

#include "base/files.h"
#include "base/text.h"
#include <stdlib.h>
#include <sys/stat.h>

enum { MOST_ENTRIES = 100000 }; /* that are looked at below one folder */

static struct {
    char folder[4096];
    bool are_listed;
} settings;

typedef struct folder {
    const char *path;
    dev_t device;
    ino_t node;
    const struct folder *parent;
    struct folder *next;
} folder;

void rp_assets_configure(const char *path, bool are_listed)
{
    rp_text_copy(settings.folder, sizeof settings.folder, path);
    settings.are_listed = are_listed;
}

bool rp_assets_are_listed(void)
{
    return settings.are_listed;
}

/* NULL for a link that leads back to a folder that it is in. */
static folder *folder_at(const char *path, const struct stat *status, const folder *parent, rp_arena *arena)
{
    for (const folder *above = parent; above; above = above->parent)
        if (above->device == status->st_dev && above->node == status->st_ino)
            return NULL;
    return rp_arena_copy(arena, &(folder){path, status->st_dev, status->st_ino, parent, NULL}, sizeof(folder));
}

/* Breadth first. False if there is no such folder. */
static bool walk(const char *root, void (*visit)(void *context, const char *path), void *context)
{
    struct stat status;
    if (stat(root, &status) != 0 || !S_ISDIR(status.st_mode))
        return false;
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
    return true;
}

void rp_assets_visit(const char *game_id, const char *kind,
                     void (*visit)(void *context, const char *path), void *context)
{
    rp_arena arena = {0};
    const char *users = rp_user_data_folder(&arena);
    if (settings.folder[0] && !walk(settings.folder, visit, context))
        rp_log("%s: warning: --assets needs a folder, and there is none here", settings.folder);
    if (game_id)
        walk(rp_format(&arena, "%s/%s/%s", users, game_id, kind), visit, context);
    walk(rp_format(&arena, "%s/%s", users, kind), visit, context);
    if (game_id)
        walk(rp_format(&arena, "%s/%s", rp_shipped_folder(game_id, &arena), kind), visit, context);
    rp_arena_free(&arena);
}
