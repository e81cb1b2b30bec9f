#include "party/levels.h"

#include "base/fields.h"
#include "base/files.h"
#include "data/catalog.h"
#include "data/load.h"
#include "match/result.h"
#include "match/store.h"
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <xxhash.h>

const char *const rp_medal_ids[] = {"none", "bronze", "silver", "gold", NULL};

/* The fields that the engine reads. */
static const char *const labels[] = {"name", "about", "order", "mood", "medals", NULL};

static void *default_data(const rp_game *game, rp_arena *arena)
{
    void *data = rp_arena_alloc(arena, 1, game->level.schema->size);
    rp_schema_reset(game->level.schema, data);
    return data;
}

/* The text field of that name, set to if_empty where it is empty. */
static const char *text_of(const rp_schema *schema, void *data, const char *name,
                           const char *if_empty)
{
    const rp_field *field = rp_schema_field(schema, name);
    if (!field || field->type != RP_TYPE_TEXT)
        return if_empty;
    char *text = rp_field_write(field, data, 0);
    if (!text[0])
        rp_text_copy(text, field->element_size, if_empty);
    return text;
}

static rp_level describe(const rp_game *game, const char *id, void *data)
{
    const rp_schema *schema = game->level.schema;
    const rp_field *order = rp_schema_field(schema, "order");
    bool has_order = order && rp_field_is_integer(order);
    rp_level level = {
        .id = id,
        .name = text_of(schema, data, "name", id),
        .about = text_of(schema, data, "about", ""),
        .mood = text_of(schema, data, "mood", ""),
        .order = has_order ? (int)rp_field_number(order, rp_field_read(order, data, 0)) : 0,
        .data = data,
    };
    const rp_field *medals = rp_schema_field(schema, "medals");
    bool has_medals = medals && medals->type == RP_TYPE_FLOAT;
    for (int i = 0; has_medals && i < rp_min_int(rp_field_count(medals, data), RP_GOLD); i++)
        level.medal_times[RP_GOLD - i] =
            (float)rp_field_number(medals, rp_field_read(medals, data, i));
    return level;
}

rp_level rp_level_of(const rp_game *game, const char *id, const void *data, rp_arena *arena)
{
    rp_level level = describe(game, rp_format(arena, "%s", id),
                              rp_arena_copy(arena, data, game->level.schema->size));
    level.path = "";
    return level;
}

rp_level rp_level_copy(const rp_game *game, const rp_level *level, rp_arena *arena)
{
    rp_level copy = rp_level_of(game, level->id, level->data, arena);
    copy.path = level->path ? rp_format(arena, "%s", level->path) : NULL;
    copy.mood = rp_format(arena, "%s", level->mood);
    copy.is_users = level->is_users;
    copy.is_shipped = level->is_shipped;
    return copy;
}

uint64_t rp_level_shape(const rp_game *game, const void *level)
{
    const rp_schema *schema = game->level.schema;
    if (!schema)
        return 0;
    rp_arena arena = {0};
    const void *defaults = default_data(game, &arena);
    uint64_t shape = 0;
    for (int i = 0; i < schema->field_count; i++) {
        const char *name = schema->fields[i].name;
        rp_schema one_field = {
            .size = schema->size, .fields = &schema->fields[i], .field_count = 1};
        uint64_t seed = XXH64(name, strlen(name), 0);
        if (rp_name_find(&(rp_name_search){.word = name}, labels) < 0)
            shape += rp_schema_hash(&one_field, level, seed) -
                     rp_schema_hash(&one_field, defaults, seed);
    }
    rp_arena_free(&arena);
    return shape;
}

static const rp_field *followed_field(const rp_game *game, const rp_field *option)
{
    const rp_field *field = option->follows_level && game->level.schema
                                ? rp_schema_field(game->level.schema, option->name)
                                : NULL;
    return field && rp_field_is_integer(field) ? field : NULL;
}

int rp_level_own_value(const rp_game *game, const void *level, const rp_field *option)
{
    const rp_field *field = level ? followed_field(game, option) : NULL;
    return field ? (int)rp_field_number(field, rp_field_read(field, level, 0)) : 0;
}

rp_level rp_level_with_options(const rp_game *game, const rp_level *level, const void *options,
                               rp_arena *arena)
{
    rp_level made = *level;
    void *data = rp_arena_copy(arena, level->data, game->level.schema->size);
    rp_contest contest = rp_contest_of(game, &(rp_setup){.level = data});
    made.data = data;
    for (int i = 0; options && i < game->options->field_count; i++) {
        const rp_field *option = &game->options->fields[i], *field = followed_field(game, option);
        if (!field || !rp_contest_has_option(&contest, option))
            continue;
        int value = (int)rp_field_number(option, rp_field_read(option, options, 0));
        if (value == 0 || value == rp_level_own_value(game, data, option))
            continue;
        rp_field_set_number(field, rp_field_write(field, data, 0), value);
        made.id = rp_format(arena, "%s_%s_%d", made.id, option->name, value);
    }
    return made;
}

rp_medal rp_level_medal(const rp_level *level, float time)
{
    rp_medal medal = RP_GOLD;
    while (medal > RP_NO_MEDAL && time > level->medal_times[medal])
        medal--;
    return medal;
}

rp_level rp_level_random(const rp_game *game, uint32_t seed, rp_arena *arena)
{
    void *data = default_data(game, arena);
    game->level.generate(data, seed);
    return describe(game, RP_RANDOM_LEVEL_ID, data);
}

rp_file_place rp_level_attachment_place(const rp_game *game, const rp_node *map)
{
    const rp_node *given = rp_node_find(map, game->level.attachment.key);
    return given ? given->place : RP_WHOLE_FILE;
}

static bool medals_ascend(const rp_level *level)
{
    float slowest = 0;
    for (rp_medal medal = RP_GOLD; medal > RP_NO_MEDAL; medal--) {
        float time = level->medal_times[medal];
        if (time > 0 && time < slowest)
            return false;
        slowest = rp_max(slowest, time);
    }
    return true;
}

static rp_level read_level(const rp_game *game, const char *path, const rp_node *map,
                           rp_arena *arena, rp_report *report, rp_error *unattached)
{
    void *data = default_data(game, arena);
    rp_load_tree(map, game->level.schema, data, report);
    rp_level level = describe(game, rp_path_stem(path, arena), data);
    level.path = rp_format(arena, "%s", path);
    const rp_node *medals = rp_node_find(map, "medals");
    if (medals && !medals_ascend(&level))
        rp_report_warning(report, medals->place,
                          "medals are not ascending: gold comes first, with the least time");

    /* A mood's path starts from the level's folder, so the current folder does not matter. */
    if (rp_has_data_extension(level.mood) && level.mood[0] != '/') {
        int folder_size = rp_path_name(path) - path;
        const char *beside = rp_format(arena, "%.*s%s", folder_size, path, level.mood);
        level.mood = rp_file_exists(beside) ? beside : level.mood;
    }
    const char *hash = rp_attachment_named(game, data);
    if (hash && !rp_store_locate(game, hash, path, unattached))
        rp_report_error(report, rp_level_attachment_place(game, map), "%s", unattached->message);
    return level;
}

rp_level rp_level_read(const rp_game *game, const char *path, const rp_node *map, rp_arena *arena,
                       rp_report *report)
{
    return read_level(game, path, map, arena, report, &(rp_error){0});
}

static bool load_level(rp_level *level, const rp_game *game, const char *path, rp_arena *arena,
                       rp_error *unattached)
{
    rp_arena tree = {0};
    rp_report report = {0};
    const rp_node *map = rp_tree_read(path, &tree, &report);
    rp_level read = map ? read_level(game, path, map, arena, &report, unattached) : (rp_level){0};
    bool usable = map && !rp_report_has_error(&report);
    if (usable)
        *level = read;
    rp_report_log(&report, path);
    rp_report_free(&report);
    rp_arena_free(&tree);
    return usable;
}

bool rp_level_load(rp_level *level, const rp_game *game, const char *path, rp_arena *arena)
{
    return load_level(level, game, path, arena, &(rp_error){0});
}

const char *rp_shipped_levels_folder(const rp_game *game, rp_arena *arena)
{
    return rp_format(arena, "%s/%s", rp_shipped_folder(game->id, arena), game->level.folder);
}

const char *rp_user_levels_folder(const rp_game *game, rp_arena *arena)
{
    return rp_format(arena, "%s/%s/%s", rp_user_data_folder(arena), game->id, game->level.folder);
}

static int count_files(const rp_data_file *file)
{
    int count = 0;
    for (; file; file = file->next)
        count++;
    return count;
}

static void add_file(rp_levels *levels, const rp_game *game, const rp_data_file *file,
                     bool is_users)
{
    if (game->level.generate && rp_same_name(file->id, RP_RANDOM_LEVEL_ID)) {
        rp_log("%s: warning: skipped, as the generated %s has this id; rename the file", file->path,
               game->level.id);
        return;
    }
    rp_catalog_compare_twins(file, game->level.schema);
    rp_level level;
    if (!load_level(&level, game, file->path, &levels->arena, &levels->unattached)) {
        levels->broken_ids[levels->broken_count++] = file->id;
        return;
    }
    level.is_users = is_users;
    level.is_shipped = !is_users;
    int at = 0;
    while (at < levels->count && strcasecmp(levels->items[at].id, level.id) != 0)
        at++;
    levels->items[at] = level;
    levels->count += at == levels->count;
}

static void add_built_in(rp_levels *levels, const rp_game *game)
{
    rp_log("warning: no %s could be loaded; using the built-in %s", game->level.id,
           game->level.default_id);
    void *data = default_data(game, &levels->arena);
    game->level.built_in(data);
    levels->items[levels->count] = describe(game, game->level.default_id, data);
    levels->items[levels->count++].path = "";
}

static int by_order_then_id(const void *a, const void *b)
{
    const rp_level *first = a, *second = b;
    if (first->order != second->order)
        return first->order < second->order ? -1 : 1;
    return strcmp(first->id, second->id);
}

void rp_levels_load(rp_levels *levels, const rp_game *game)
{
    *levels = (rp_levels){0};
    if (!game->level.schema || !game->level.folder)
        return;
    rp_arena *arena = &levels->arena;
    const char *folder = rp_shipped_levels_folder(game, arena);
    const rp_data_file *shipped = rp_catalog(folder, arena);
    const rp_data_file *users = rp_catalog(rp_user_levels_folder(game, arena), arena);
    if (!shipped && (game->level.default_id || !game->level.generate))
        rp_log("%s: warning: the %s of %s are missing", folder, game->level.folder, game->title);

    int most = count_files(shipped) + count_files(users);
    levels->items = rp_arena_alloc(arena, most + 1, sizeof *levels->items);
    levels->broken_ids = rp_arena_alloc(arena, most, sizeof *levels->broken_ids);
    for (; shipped; shipped = shipped->next)
        add_file(levels, game, shipped, false);
    for (; users; users = users->next)
        add_file(levels, game, users, true);
    if (!levels->count && game->level.built_in)
        add_built_in(levels, game);
    qsort(levels->items, levels->count, sizeof *levels->items, by_order_then_id);
}

const rp_level *rp_levels_find(const rp_levels *levels, const char *word)
{
    const rp_level *by_id = NULL, *by_name = NULL;
    for (int i = levels->count - 1; i >= 0; i--) {
        const rp_level *level = &levels->items[i];
        if (strcasecmp(level->id, word) == 0)
            return level;
        by_id = rp_same_name(level->id, word) ? level : by_id;
        by_name = rp_same_name(level->name, word) ? level : by_name;
    }
    return by_id ? by_id : by_name;
}

void rp_levels_free(rp_levels *levels)
{
    rp_arena_free(&levels->arena);
    *levels = (rp_levels){0};
}
