#include "cli/file_kinds.h"

#include "base/files.h"
#include "cli/serve/config.h"
#include "data/mood.h"
#include "data/scalar.h"
#include "party/keepsake.h"
#include "party/rule_folders.h"
#include "party/species_file.h"
#include <string.h>

enum { KEYS_TO_JUDGE_BY = 100 };

/* Returns how many. Species files are one kind, whichever game reads them. */
static int add_rule_files(const rp_schema *rules, rp_file_kind *kinds, rp_arena *arena)
{
    int count = 0;
    for (int i = 0; rules && i < rules->field_count; i++) {
        const rp_field *field = &rules->fields[i];
        if (rp_is_rule_folder(field))
            kinds[count++] = (rp_file_kind){rp_rule_item_kind(field, arena), field->name,
                                            field->schema, .is_rule_item = true};
        else if (field->schema != &rp_bestiary_schema)
            kinds[count++] = (rp_file_kind){.id = field->name, .schema = field->schema};
    }
    return count;
}

const rp_file_kind *rp_file_kinds(const rp_program *program, rp_arena *arena)
{
    int games = 0, rule_files = 0, own = 0, count = 0;
    for (; program->games[games]; games++)
        rule_files += program->games[games]->rules ? program->games[games]->rules->field_count : 0;
    while (program->saved_kinds && program->saved_kinds[own].id)
        own++;
    rp_file_kind *kinds = rp_arena_alloc(arena, 2 * games + rule_files + own + 4, sizeof *kinds);
    for (int i = 0; i < games; i++) {
        const rp_level_kind *level = &program->games[i]->level;
        if (level->schema)
            kinds[count++] =
                (rp_file_kind){level->id, level->folder, level->schema, .game = program->games[i]};
        count += add_rule_files(program->games[i]->rules, kinds + count, arena);
    }
    kinds[count++] = (rp_file_kind){.id = "mood", .folder = "moods", .schema = &rp_mood_schema};
    kinds[count++] = (rp_file_kind){.id = "species", .schema = &rp_species_schema};
    kinds[count++] =
        (rp_file_kind){.id = RP_CONFIG_KIND, .schema = rp_config_schema(program, arena)};
    for (int i = 0; i < own; i++)
        kinds[count++] = program->saved_kinds[i];
    for (int i = 0; i < games; i++) {
        const rp_game *game = program->games[i];
        if (!game->save.schema)
            continue;
        rp_schema *schema = rp_arena_alloc(arena, 1, sizeof *schema);
        *schema = rp_keepsake_file_schema(game);
        kinds[count++] = (rp_file_kind){.id = game->save.file, .schema = schema};
    }
    return kinds;
}

static bool is_in_folder(const char *path, const char *folder)
{
    size_t end = rp_path_name(path) - path, size = folder ? strlen(folder) : 0;
    return folder && end > size && strncmp(path + end - 1 - size, folder, size) == 0;
}

/* A key counts for more than a misspelt one, and that for more than the folder or the name. */
static int likeness(const rp_file_kind *kind, const char *path, const rp_node *map)
{
    bool is_named = strncmp(rp_path_name(path), kind->id, strlen(kind->id)) == 0;
    int points = is_in_folder(path, kind->folder) || is_named, keys = 0;
    const rp_node *entry = map ? map->first : NULL;
    for (; entry && keys < KEYS_TO_JUDGE_BY; entry = entry->next, keys++) {
        rp_name_search search = {.word = entry->key};
        for (int i = 0; i < kind->schema->field_count; i++)
            rp_name_offer(&search, kind->schema->fields[i].name);
        points += rp_field_for_key(kind->schema, entry->key) ? 4 : search.nearest ? 2 : 0;
    }
    return points;
}

static const rp_file_kind *likeliest(const rp_file_kind *kinds, const char *path,
                                     const rp_node *map)
{
    const rp_file_kind *best = NULL;
    int most = 0;
    for (const rp_file_kind *kind = kinds; kind->id; kind++) {
        int points = likeness(kind, path, map);
        if (points > most) {
            most = points;
            best = kind;
        }
    }
    return best;
}

const rp_file_kind *rp_file_kind_guess(const rp_file_kind *kinds, const char *path,
                                       const rp_node *root)
{
    const rp_node *first = root ? rp_first_species(root) : NULL;
    const rp_file_kind *kind = first ? likeliest(kinds, path, first) : NULL;
    if (kind && kind->schema == &rp_species_schema)
        return kind;
    return likeliest(kinds, path, root && root->kind == RP_NODE_MAP ? root : NULL);
}

const rp_file_kind *rp_file_kind_find(const rp_file_kind *kinds, rp_name_search *search)
{
    for (const rp_file_kind *kind = kinds; kind->id; kind++)
        if (rp_name_offer(search, kind->id))
            return kind;
    return NULL;
}
