#include "party/progress.h"

#include "data/load.h"
#include "data/user_files.h"
#include "data/write.h"
#include "match/result.h"
#include <inttypes.h>
#include <string.h>
#include <strings.h>

enum { FILE_VERSION = 1 };

typedef struct rp_tracked_level {
    const char *id; /* NULL for a random level */
    rp_record record;
    struct rp_tracked_level *next;
} tracked_level;

static RP_SCHEMA(record_schema, rp_record, NULL,
                 {
                     RP_FIELD(rp_record, best, .max = 1e9),
                     RP_FIELD(rp_record, finishes, .max = RP_MOST_FINISHES),
                     RP_FIELD(rp_record, medal, .choices = rp_medal_ids),
                     RP_FIELD(rp_record, name),
                     RP_FIELD(rp_record, assisted),
                     RP_FIELD(rp_record, early),
                     RP_FIELD(rp_record, shape),
                 });

void rp_progress_free(rp_progress *progress)
{
    rp_arena_free(&progress->arena);
    progress->first = NULL;
}

rp_record *rp_progress_track(rp_progress *progress, const rp_level *level)
{
    tracked_level wanted = {
        .record.is_scored =
            rp_contest_of(progress->game, &(rp_setup){.level = level->data}).is_scored};
    snprintf(wanted.record.shape, sizeof wanted.record.shape, "%016" PRIx64,
             rp_level_shape(progress->game, level->data));
    tracked_level **link = &progress->first;
    for (; *link; link = &(*link)->next)
        if (strcmp((*link)->record.shape, wanted.record.shape) == 0 && !(*link)->id == !level->path)
            return &(*link)->record;
    wanted.id = level->path ? rp_format(&progress->arena, "%s", level->id) : NULL;
    *link = rp_arena_copy(&progress->arena, &wanted, sizeof wanted);
    return &(*link)->record;
}

bool rp_record_improve(rp_record *record, const rp_record *other)
{
    bool is_better = rp_mark_beats(other->best, record->best, record->is_scored);
    if (is_better) {
        record->best = other->best;
        record->assisted = other->assisted;
        rp_text_copy(record->name, sizeof record->name, other->name);
    }
    if (other->finishes > 0 || other->best > 0)
        record->early = other->early && (record->early || record->finishes == 0);
    record->medal = rp_max_int(record->medal, other->medal);
    record->finishes = rp_max_int(rp_max_int(record->finishes, other->finishes), record->best > 0);
    return is_better;
}

static const rp_node *entries_of(const rp_game *game, const rp_node *file)
{
    const rp_node *entries = rp_node_find(file, game->level.folder);
    return entries && entries->kind == RP_NODE_MAP ? entries : NULL;
}

/* The entry of that shape, or else the one of that id if it names no shape. */
static const rp_node *find_entry(const rp_node *entries, const tracked_level *level)
{
    const rp_node *by_id = NULL;
    for (const rp_node *entry = entries ? entries->first : NULL; entry; entry = entry->next) {
        if (entry->kind != RP_NODE_MAP)
            continue;
        const rp_node *shape = rp_node_find(entry, "shape");
        bool has_shape = shape && shape->kind != RP_NODE_NULL && shape->text && shape->text[0];
        if (has_shape && strcasecmp(shape->text, level->record.shape) == 0)
            return entry;
        if (!has_shape && rp_same_name(entry->key, level->id))
            by_id = entry;
    }
    return by_id;
}

static void read_records(const rp_node *file, void *value, rp_report *report)
{
    rp_progress *progress = value;
    const rp_node *entries = entries_of(progress->game, file);
    for (tracked_level *level = progress->first; level; level = level->next) {
        const rp_node *entry = level->id ? find_entry(entries, level) : NULL;
        rp_record saved = {0};
        if (entry)
            rp_load_tree(entry, &record_schema, &saved, report);
        rp_record_improve(&level->record, &saved);
    }
}

static rp_node *write_records(const void *value, const rp_node *earlier, rp_arena *arena)
{
    const rp_progress *progress = value;
    const rp_node *entries = entries_of(progress->game, earlier);
    for (const tracked_level *level = progress->first; level; level = level->next) {
        if (!level->id || level->record.finishes == 0)
            continue;
        const rp_node *old = find_entry(entries, level);
        /* The id may be taken by the record of the level as it used to be. */
        const char *key = old ? old->key
                          : rp_node_find(entries, level->id)
                              ? rp_format(arena, "%s@%s", level->id, level->record.shape)
                              : level->id;
        entries = rp_map_with(entries, key, rp_tree_of(&record_schema, &level->record, old, arena),
                              arena);
    }
    return rp_map_with(earlier, progress->game->level.folder, entries, arena);
}

static rp_user_file file_named(const rp_phrase *name)
{
    return (rp_user_file){
        .name = name->text, .version = FILE_VERSION, .read = read_records, .write = write_records};
}

static rp_phrase name_after(const char *word)
{
    rp_phrase name;
    snprintf(name.text, sizeof name.text, "%s_progress", word);
    return name;
}

bool rp_progress_load(rp_progress *progress, rp_error *error)
{
    /* A file named after the game's title has been brought from elsewhere, and is only read. */
    const rp_game *game = progress->game;
    rp_phrase own_name = name_after(game->id), other_name = name_after(game->title);
    rp_user_file own = file_named(&own_name), other = file_named(&other_name);
    bool other_loaded =
        rp_same_name(game->id, game->title) || rp_user_file_load(&other, progress, error);
    return rp_user_file_load(&own, progress, error) && other_loaded;
}

bool rp_progress_save(const rp_progress *progress, rp_error *error)
{
    rp_phrase name = name_after(progress->game->id);
    rp_user_file file = file_named(&name);
    return rp_user_file_save(&file, progress, error);
}
