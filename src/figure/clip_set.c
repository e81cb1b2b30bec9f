/* A game's own clips, from its data folder and the user's. */
#include "figure/clip.h"

#include "base/files.h"
#include "data/catalog.h"
#include <stdlib.h>

enum { USERS, SHIPPED, FOLDER_COUNT };

typedef struct named_clip {
    const char *name;
    bool is_playable; /* not until it has been read, so no clip can be built on itself */
    rp_clip clip;
    struct named_clip *next;
} named_clip;

struct rp_clip_set {
    rp_arena arena;
    const rp_data_file *folders[FOLDER_COUNT];
    named_clip *first;
};

static const named_clip *entry_for(const rp_clip_set *set, const char *name)
{
    const named_clip *entry = set->first;
    while (entry && !rp_same_name(entry->name, name))
        entry = entry->next;
    return entry;
}

const rp_clip *rp_clip_set_find(const rp_clip_set *set, const char *name)
{
    const named_clip *entry = entry_for(set, name);
    return entry && entry->is_playable ? &entry->clip : NULL;
}

static const rp_clip *load(rp_clip_set *set, const char *name);

static bool read_file(rp_clip_set *set, const char *path, rp_clip *clip)
{
    rp_arena tree = {0};
    rp_report report = {0};
    const rp_node *map = rp_tree_read(path, &tree, &report), *base = rp_node_find(map, "base");
    bool is_playable =
        map && rp_clip_read(map, base && base->text ? load(set, base->text) : NULL, clip, &report);
    rp_report_log(&report, path);
    rp_report_free(&report);
    rp_arena_free(&tree);
    return is_playable;
}

/* From the first folder whose file can be played, unless that has been tried already. */
static const rp_clip *load(rp_clip_set *set, const char *name)
{
    if (entry_for(set, name))
        return rp_clip_set_find(set, name);
    named_clip *entry = rp_arena_alloc(&set->arena, 1, sizeof *entry);
    entry->name = rp_format(&set->arena, "%s", name);
    entry->next = set->first;
    set->first = entry;
    for (int folder = USERS; folder < FOLDER_COUNT && !entry->is_playable; folder++) {
        const rp_data_file *file = rp_catalog_find(set->folders[folder], name);
        entry->is_playable = file && read_file(set, file->path, &entry->clip);
        if (file && !entry->is_playable)
            rp_log("%s: warning: this clip is left out", file->path);
    }
    rp_text_copy(entry->clip.name, sizeof entry->clip.name, name);
    return rp_clip_set_find(set, name);
}

static void list_files(rp_clip_set *set, const char *game_id)
{
    rp_arena *arena = &set->arena;
    set->folders[USERS] =
        rp_catalog(rp_format(arena, "%s/%s/clips", rp_user_data_folder(arena), game_id), arena);
    set->folders[SHIPPED] =
        rp_catalog(rp_format(arena, "%s/clips", rp_shipped_folder(game_id, arena)), arena);
}

bool rp_clip_has_base(const char *path, const char *base, const char *game_id)
{
    rp_clip_set set = {0};
    list_files(&set, game_id);
    const char *folder = rp_format(&set.arena, "%.*s.", (int)(rp_path_name(path) - path), path);
    bool is_found =
        !rp_same_name(base, rp_path_stem(path, &set.arena)) &&
        (rp_catalog_find(rp_catalog(folder, &set.arena), base) ||
         rp_catalog_find(set.folders[USERS], base) || rp_catalog_find(set.folders[SHIPPED], base));
    rp_arena_free(&set.arena);
    return is_found;
}

rp_clip_set *rp_clip_set_create(const char *game_id)
{
    rp_clip_set *set = rp_alloc(1, sizeof *set);
    list_files(set, game_id);
    for (int folder = USERS; folder < FOLDER_COUNT; folder++)
        for (const rp_data_file *file = set->folders[folder]; file; file = file->next)
            load(set, file->id);
    return set;
}

void rp_clip_set_destroy(rp_clip_set *set)
{
    if (!set)
        return;
    rp_arena_free(&set->arena);
    free(set);
}
