#include "party/rule_folders.h"

#include "base/fields.h"
#include "base/files.h"
#include "data/catalog.h"
#include "data/load.h"
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct entry {
    const char *id;
    double order;
    const void *item;
} entry;

typedef struct shelf {
    const rp_field *list;
    entry *entries;
    int count;
    rp_arena arena;
} shelf;

const char *rp_rule_item_kind(const rp_field *list, rp_arena *arena)
{
    int size = (int)strlen(list->name);
    return rp_format(arena, "%.*s", size - (list->name[size - 1] == 's'), list->name);
}

const char *rp_shipped_rule_folder(const rp_game *game, const rp_field *list, rp_arena *arena)
{
    return rp_format(arena, "%s/%s", rp_shipped_folder(game->id, arena), list->name);
}

const char *rp_user_rule_folder(const rp_game *game, const rp_field *list, rp_arena *arena)
{
    return rp_format(arena, "%s/%s/%s", rp_user_data_folder(arena), game->id, list->name);
}

static const rp_field *text_field(const rp_schema *schema, const char *name)
{
    const rp_field *field = rp_schema_field(schema, name);
    return field && field->type == RP_TYPE_TEXT ? field : NULL;
}

/* An item's text field of that name; empty if it has none. */
static const char *item_text(const rp_schema *schema, const void *item, const char *name)
{
    const rp_field *field = text_field(schema, name);
    return field ? rp_field_read(field, item, 0) : "";
}

static void set_text(const rp_schema *schema, void *item, const char *name, const char *text)
{
    const rp_field *field = text_field(schema, name);
    if (field)
        rp_text_copy(rp_field_write(field, item, 0), field->element_size, text);
}

void rp_rule_item_read(const rp_schema *schema, const char *path, const rp_node *map, void *item,
                       rp_report *report)
{
    rp_schema_reset(schema, item);
    rp_load_tree(map, schema, item, report);
    rp_arena arena = {0};
    const char *id = rp_path_stem(path, &arena), *given = item_text(schema, item, "id");
    const rp_node *key = rp_node_find(map, "id");
    if (key && given[0] && strcasecmp(given, id) != 0)
        rp_report_warning(report, key->place, "id is always the file's name, %s",
                          rp_quoted(id).text);
    set_text(schema, item, "id", id);
    if (!item_text(schema, item, "name")[0])
        set_text(schema, item, "name", id);
    rp_arena_free(&arena);
}

/* NULL if the file cannot be used. */
static const void *load_item(shelf *all, const rp_data_file *file)
{
    const rp_schema *schema = all->list->schema;
    const rp_field *id = text_field(schema, "id");
    if (id && strlen(file->id) >= id->element_size) {
        rp_log("%s: warning: skipped, as its name is over %zu bytes long; rename the file",
               file->path, id->element_size - 1);
        return NULL;
    }
    rp_catalog_compare_twins(file, schema);
    rp_report report = {0};
    const rp_node *map = rp_tree_read(file->path, &all->arena, &report);
    void *item = map ? rp_arena_alloc(&all->arena, 1, schema->size) : NULL;
    if (item)
        rp_rule_item_read(schema, file->path, map, item, &report);
    rp_report_log(&report, file->path);
    rp_report_free(&report);
    return item;
}

static void add_folder(shelf *all, const char *folder)
{
    const rp_field *order = rp_schema_field(all->list->schema, "order");
    for (const rp_data_file *file = rp_catalog(folder, &all->arena); file; file = file->next) {
        int at = 0;
        while (at < all->count && strcasecmp(all->entries[at].id, file->id) != 0)
            at++;
        if (at == all->list->capacity) {
            rp_log("%s: warning: skipped, as there is room for only %d %s", file->path, at,
                   all->list->name);
            continue;
        }
        const void *item = load_item(all, file);
        if (!item)
            continue;
        all->entries[at] = (entry){
            file->id, order ? rp_field_number(order, rp_field_read(order, item, 0)) : 0, item};
        all->count += at == all->count;
    }
}

static int by_order_then_id(const void *a, const void *b)
{
    const entry *first = a, *second = b;
    if (first->order != second->order)
        return first->order < second->order ? -1 : 1;
    return strcmp(first->id, second->id);
}

void rp_rule_folder_load(const rp_game *game, const rp_field *list, void *rules)
{
    shelf all = {.list = list};
    all.entries = rp_arena_alloc(&all.arena, list->capacity, sizeof *all.entries);
    const char *shipped = rp_shipped_rule_folder(game, list, &all.arena);
    add_folder(&all, shipped);
    if (all.count == 0)
        rp_log("%s: warning: the %s of %s are missing", shipped, list->name, game->title);
    add_folder(&all, rp_user_rule_folder(game, list, &all.arena));

    qsort(all.entries, all.count, sizeof *all.entries, by_order_then_id);
    for (int i = 0; i < all.count; i++)
        memcpy(rp_field_write(list, rules, i), all.entries[i].item, list->element_size);
    if (all.count > 0)
        rp_field_set_count(list, rules, all.count);
    rp_arena_free(&all.arena);
}
