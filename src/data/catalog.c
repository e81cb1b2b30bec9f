#include "data/catalog.h"

#include "base/compare.h"
#include "base/files.h"
#include "data/load.h"
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Of twins that are equally new, the lower rank is read. -1 for any other extension. */
static int extension_rank(const char *path)
{
    static const char *const extensions[] = {".json", ".yml", ".yaml"};
    for (int i = 0; i < RP_COUNT(extensions); i++)
        if (strcasecmp(rp_path_extension(path), extensions[i]) == 0)
            return i;
    return -1;
}

bool rp_has_data_extension(const char *path)
{
    return extension_rank(path) >= 0;
}

static bool is_read_before(const char *a, const char *b)
{
    double time_a = rp_file_modified(a), time_b = rp_file_modified(b);
    return time_a != time_b ? time_a > time_b : extension_rank(a) < extension_rank(b);
}

static void add(rp_data_file **link, rp_data_file *file)
{
    while (*link && strcasecmp((*link)->id, file->id) != 0)
        link = &(*link)->next;
    if (*link && !is_read_before(file->path, (*link)->path))
        link = &(*link)->older_twin;
    file->older_twin = *link;
    file->next = *link ? (*link)->next : NULL;
    *link = file;
}

const rp_data_file *rp_catalog(const char *folder, rp_arena *arena)
{
    rp_error cause;
    const char **names = rp_folder_list(folder, arena, &cause);
    if (!names)
        rp_log("%s: warning: cannot be read: %s", folder, cause.message);
    rp_data_file *first = NULL;
    for (; names && *names; names++) {
        const char *path = rp_format(arena, "%s/%s", folder, *names);
        if (!rp_has_data_extension(path) || !rp_file_exists(path))
            continue;
        rp_data_file file = {.id = rp_path_stem(path, arena), .path = path};
        add(&first, rp_arena_copy(arena, &file, sizeof file));
    }
    return first;
}

const rp_data_file *rp_catalog_find(const rp_data_file *first, const char *id)
{
    const rp_data_file *found = NULL;
    for (const rp_data_file *file = first; file; file = file->next)
        if (strcasecmp(file->id, id) == 0 || (!found && rp_same_name(file->id, id)))
            found = file;
    return found;
}

void rp_catalog_compare_twins(const rp_data_file *file, const rp_schema *schema)
{
    if (!file->older_twin)
        return;
    void *read = rp_alloc(1, schema->size), *ignored = rp_alloc(1, schema->size);
    bool usable = rp_load_file(file->path, schema, read, NULL);
    for (const rp_data_file *twin = file->older_twin; twin; twin = twin->older_twin)
        if (!rp_load_file(twin->path, schema, ignored, NULL) || !usable ||
            !rp_schema_equal(schema, read, ignored, NULL))
            rp_log("%s: warning: read in place of %s, which differs and is no newer", file->path,
                   rp_path_name(twin->path));
    free(read);
    free(ignored);
}
