#include "data/watch.h"

#include "base/files.h"
#include "base/text.h"
#include "data/catalog.h"
#include <string.h>

typedef struct rp_seen_file {
    const char *path;
    double modified;
    struct rp_seen_file *next;
} seen_file;

void rp_sighting_add_file(rp_sighting *sighting, const char *path)
{
    if (!rp_has_data_extension(path) || !rp_file_exists(path))
        return;
    seen_file file = {rp_format(&sighting->arena, "%s", path), rp_file_modified(path),
                      sighting->first};
    sighting->first = rp_arena_copy(&sighting->arena, &file, sizeof file);
}

void rp_sighting_add_folder(rp_sighting *sighting, const char *path)
{
    for (const char **name = rp_folder_list(path, &sighting->arena, NULL); name && *name; name++)
        rp_sighting_add_file(sighting, rp_format(&sighting->arena, "%s/%s", path, *name));
}

void rp_sighting_free(rp_sighting *sighting)
{
    rp_arena_free(&sighting->arena);
    sighting->first = NULL;
}

static bool same(const seen_file *a, const seen_file *b)
{
    return a->modified == b->modified && strcmp(a->path, b->path) == 0;
}

static const seen_file *first_missing_from(const seen_file *others, const seen_file *files)
{
    for (; files; files = files->next) {
        const seen_file *other = others;
        while (other && !same(other, files))
            other = other->next;
        if (!other)
            return files;
        others = other == others ? others->next : others; /* lists that agree take one pass */
    }
    return NULL;
}

const char *rp_sighting_change(const rp_sighting *before, const rp_sighting *now)
{
    const seen_file *changed = first_missing_from(before->first, now->first);
    if (!changed)
        changed = first_missing_from(now->first, before->first);
    return changed ? changed->path : NULL;
}
