#include "party/rule_files.h"

#include "base/fields.h"
#include "base/files.h"
#include "data/catalog.h"
#include "data/load.h"
#include "party/rule_folders.h"
#include "party/species_file.h"

const char *rp_user_rules_folder(const rp_game *game, rp_arena *arena)
{
    return rp_format(arena, "%s/%s", rp_user_data_folder(arena), game->id);
}

static const char *path_in(const char *folder, const rp_field *file, rp_arena *arena)
{
    const rp_data_file *found = rp_catalog_find(rp_catalog(folder, arena), file->name);
    return found ? found->path : NULL;
}

const char *rp_rule_file_path(const rp_game *game, const rp_field *file, rp_arena *arena)
{
    const char *users = path_in(rp_user_rules_folder(game, arena), file, arena);
    return users ? users : path_in(rp_shipped_folder(game->id, arena), file, arena);
}

const rp_field *rp_rule_file_named(const rp_game *game, const char *path)
{
    rp_arena arena = {0};
    const char *stem = rp_path_stem(path, &arena);
    const rp_field *named = NULL;
    const char *folder = rp_format(&arena, "%.*s", (int)(rp_path_name(path) - path) - 1, path);
    for (int i = 0; game->rules && i < game->rules->field_count; i++) {
        const rp_field *field = &game->rules->fields[i];
        if (rp_same_name(field->name, rp_is_rule_folder(field) ? rp_path_name(folder) : stem))
            named = field;
    }
    rp_arena_free(&arena);
    return named;
}

bool rp_rule_file_read(const rp_game *game, const rp_field *file, const char *path, void *value,
                       rp_report *report)
{
    if (file->schema != &rp_bestiary_schema)
        return rp_load_file(path, file->schema, value, report);
    rp_arena tree = {0};
    const rp_node *root = rp_tree_read_any(path, &tree, report);
    bool usable = root != NULL;
    rp_schema_reset(file->schema, value);
    if (usable)
        rp_species_read(root, game->ai_inputs, value, report);
    rp_arena_free(&tree);
    return usable;
}

static bool try_file(const rp_game *game, const rp_field *file, const char *path, void *value)
{
    if (!path)
        return false;
    rp_report report = {0};
    bool usable = rp_rule_file_read(game, file, path, value, &report);
    rp_report_log(&report, path);
    rp_report_free(&report);
    return usable;
}

const void *rp_rules_load(const rp_game *game, rp_arena *arena)
{
    if (!game->rules)
        return NULL;
    void *rules = rp_arena_alloc(arena, 1, game->rules->size);
    rp_schema_reset(game->rules, rules);
    rp_arena paths = {0};
    const char *own = rp_shipped_folder(game->id, &paths);
    for (int i = 0; i < game->rules->field_count; i++) {
        const rp_field *file = &game->rules->fields[i];
        if (rp_is_rule_folder(file)) {
            rp_rule_folder_load(game, file, rules);
            continue;
        }
        void *value = rp_field_write(file, rules, 0);
        const char *users = path_in(rp_user_rules_folder(game, &paths), file, &paths);
        const char *shipped = path_in(own, file, &paths);
        if (try_file(game, file, users, value))
            continue;
        if (!try_file(game, file, shipped, value))
            rp_log("%s: error: %s has no usable %s file", own, game->title, file->name);
        else if (users)
            rp_log("%s: warning: %s is read in its place", users, shipped);
    }
    rp_arena_free(&paths);
    return rules;
}
