#include "data/user_files.h"

#include "base/files.h"
#include "data/catalog.h"
#include "data/load.h"
#include "data/write.h"
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The file as it is on disk. */
typedef struct stored {
    const char *path;
    const rp_data_file *item; /* NULL if there is no file yet */
    const rp_node *map;       /* without its version; NULL if there is none to use */
    double version;
    bool is_damaged;
    rp_report report;
    rp_arena arena;
} stored;

static bool fail_to(const char *done, const stored *s, const char *cause, rp_error *error)
{
    rp_fail(error, "%s cannot be %s: %s", s->path, done, cause);
    return rp_fail_briefly(error, "%s cannot be %s: %s", rp_path_name(s->path), done, cause);
}

/* Fails only if a file is there and its bytes cannot be had, which says nothing against them. */
static bool fetch(stored *s, const rp_user_file *file, rp_error *error)
{
    const char *id = rp_path_name(file->name);
    int subfolder_size = id - file->name;
    char *folder =
        rp_format(&s->arena, "%s/%.*s", rp_settings_folder(&s->arena), subfolder_size, file->name);
    folder[strlen(folder) - 1] = '\0'; /* the last slash */
    s->item = rp_catalog_find(rp_catalog(folder, &s->arena), id);
    s->path = s->item ? s->item->path : rp_format(&s->arena, "%s/%s.json", folder, id);
    if (!s->item)
        return true;

    rp_error cause;
    size_t size;
    const char *bytes = rp_file_read(s->path, RP_MAX_DATA_BYTES + 1, &size, &s->arena, &cause);
    if (!bytes)
        return fail_to("read", s, cause.message, error);
    const rp_node *map = rp_tree_parse(s->path, bytes, size, &s->arena, &s->report);
    const rp_node *version = rp_node_find(map, RP_VERSION_KEY);
    if (version && !(version->text && rp_parse_number(version->text, &s->version)))
        rp_report_error(&s->report, version->place, RP_VERSION_KEY " must be a number, not %s",
                        rp_node_describe(version).text);
    else if (map)
        s->map = rp_map_with(map, RP_VERSION_KEY, NULL, &s->arena);
    s->is_damaged = !s->map;
    return true;
}

static void release(stored *s)
{
    rp_report_free(&s->report);
    rp_arena_free(&s->arena);
}

bool rp_set_aside_damaged(const char *path, const rp_error *damage, rp_error *what)
{
    rp_arena arena = {0};
    rp_error cause;
    const char *aside = rp_file_set_aside(path, &arena, &cause);
    if (aside) {
        rp_fail(what, "%s; it has been set aside as %s", damage->message, rp_path_name(aside));
        rp_fail_briefly(what, "%s was damaged, and has been set aside as %s", rp_path_name(path),
                        rp_path_name(aside));
    } else {
        rp_fail(what, "%s; it cannot be set aside: %s", damage->message, cause.message);
        rp_fail_briefly(what, "%s is damaged and cannot be moved, so it is not used",
                        rp_path_name(path));
    }
    rp_arena_free(&arena);
    return aside != NULL;
}

static bool set_aside(stored *s, rp_error *what)
{
    rp_error damage;
    rp_report_fail(&s->report, s->path, &damage);
    return rp_set_aside_damaged(s->path, &damage, what);
}

bool rp_user_file_load(const rp_user_file *file, void *value, rp_error *error)
{
    stored s = {0};
    if (file->schema)
        rp_schema_reset(file->schema, value);
    bool done = fetch(&s, file, error) && !s.is_damaged;
    if (s.is_damaged)
        set_aside(&s, error);
    if (s.map) {
        /* What a newer version wrote is not a mistake. */
        rp_report *report = s.version > file->version ? NULL : &s.report;
        if (file->schema) {
            rp_catalog_compare_twins(s.item, file->schema);
            rp_load_tree(s.map, file->schema, value, report);
        } else {
            file->read(s.map, value, report);
        }
        rp_report_log(&s.report, s.path);
    }
    release(&s);
    return done;
}

static bool may_replace(stored *s, const rp_user_file *file, rp_error *error)
{
    if (s->version > file->version) {
        rp_fail(error, "%s is left as it is: it has version %s, and this program writes %d",
                s->path, rp_number_text(s->version).text, file->version);
        return rp_fail_briefly(error, "%s is left as it is: a newer version wrote it",
                               rp_path_name(s->path));
    }
    if (!s->is_damaged)
        return true;
    rp_error what;
    bool is_aside = set_aside(s, &what);
    if (is_aside)
        rp_log("%s", what.message);
    else if (error)
        *error = what;
    return is_aside;
}

static bool store(stored *s, const rp_user_file *file, const void *value, rp_error *error)
{
    rp_node *map = file->schema ? rp_tree_of(file->schema, value, s->map, &s->arena)
                                : file->write(value, s->map, &s->arena);
    rp_node version = {.kind = RP_NODE_PLAIN,
                       .key = RP_VERSION_KEY,
                       .text = rp_format(&s->arena, "%d", file->version),
                       .next = map->first};
    rp_node whole = {.kind = RP_NODE_MAP, .count = map->count + 1, .first = &version};

    char *text = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&text, &size);
    if (!memory)
        return fail_to("saved", s, "out of memory", error);
    bool is_json = strcasecmp(rp_path_extension(s->path), ".json") == 0;
    rp_tree_write(&whole, is_json ? RP_JSON_INDENTED : RP_YAML, memory);
    fputc('\n', memory);
    rp_error cause = {.message = "out of memory"};
    bool done = fclose(memory) == 0 && rp_file_replace(s->path, text, size, &cause);
    free(text);
    return done || fail_to("saved", s, cause.message, error);
}

bool rp_user_file_save(const rp_user_file *file, const void *value, rp_error *error)
{
    stored s = {0};
    bool done =
        fetch(&s, file, error) && may_replace(&s, file, error) && store(&s, file, value, error);
    release(&s);
    return done;
}
