/* A byte for the kind of data file, and its YAML or JSON. What is read can be written and parsed.
 */
#include "fuzz/games.h"
#include "fuzz/home.h"

#include "base/fields.h"
#include "cli/file_kinds.h"
#include "data/load.h"
#include "data/mood.h"
#include "figure/clip.h"
#include "party/rule_folders.h"
#include "party/species_file.h"
#include "shell/settings/settings.h"
#include <stdlib.h>
#include <string.h>

const int fuzz_quick_runs = 400;

enum { IS_JSON = 0x80 };

static const rp_file_kind *kinds;
static int kind_count;

static void list_kinds(void)
{
    static const rp_file_kind SHELLS[] = {{.id = "settings", .schema = &rp_settings_schema},
                                          {.id = "clip", .schema = &rp_clip_schema},
                                          {0}};
    static rp_arena arena;
    if (kinds)
        return;
    kinds = rp_file_kinds(&(rp_program){.games = all_games, .saved_kinds = SHELLS}, &arena);
    while (kinds[kind_count].id)
        kind_count++;
}

/* Each is one allocation, so that the sanitizer sees its edges. Free it. */
static void *read_as(const rp_schema *schema, const rp_file_kind *kind, const rp_node *root,
                     rp_report *report)
{
    void *value = rp_alloc(1, schema->size);
    rp_schema_reset(schema, value);
    if (schema == &rp_bestiary_schema)
        rp_species_read(root, all_games[GAME_PET]->ai_inputs, value, report);
    else if (!rp_tree_as_map(root, report))
        return value;
    else if (schema == &rp_mood_schema)
        rp_mood_read(root, value, report);
    else if (kind->is_rule_item)
        rp_rule_item_read(schema, "item.yaml", root, value, report);
    else
        rp_load_tree(root, schema, value, report);
    return value;
}

static void require_writable(const rp_node *map, bool is_json, rp_arena *arena)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    rp_tree_write(map, is_json ? RP_JSON_INDENTED : RP_YAML, out);
    fclose(out);
    fuzz_require(rp_tree_parse(is_json ? "a.json" : "a.yaml", text, size, arena, NULL));
    free(text);
}

void fuzz_try(rp_bytes input)
{
    uint8_t first;
    if (!rp_bytes_take(&input, &first, 1))
        return;
    list_kinds();
    const rp_file_kind *kind = &kinds[first % IS_JSON % kind_count];
    const rp_schema *schema =
        kind->schema == &rp_species_schema ? &rp_bestiary_schema : kind->schema;
    const char *name = first & IS_JSON ? "a.json" : "a.yaml";
    rp_arena arena = {0};
    rp_report report = {0};
    const rp_node *root =
        rp_tree_parse_any(name, (const char *)input.at, rp_bytes_size(input), &arena, &report);
    fuzz_require(root || rp_report_has_error(&report));
    if (root) {
        void *value = read_as(schema, kind, root, &report);
        require_in_range(schema, value);
        if (schema == &rp_clip_schema)
            rp_clip_fault(value);
        require_writable(rp_tree_of(schema, value, NULL, &arena), first & IS_JSON, &arena);
        free(value);
    }
    rp_report_free(&report);
    rp_arena_free(&arena);
}

static uint8_t byte_of(const char *id)
{
    const rp_file_kind *kind = rp_file_kind_find(kinds, &(rp_name_search){.word = id});
    fuzz_require(kind);
    return kind - kinds;
}

void fuzz_make_seeds(void)
{
    static const char *const FILES[][2] = {
        {"mountain", "games/climb/data/mountains/crumble_peak.yaml"},
        {"crag", "games/crag/data/crags/roof.yaml"},
        {"track", "games/racing/data/tracks/harbour_drift.yaml"},
        {"car", "games/racing/data/cars/ute.yaml"},
        {"moves", "games/duel/data/moves.yaml"},
        {"species", "games/duel/data/boxer.yml"},
        {"garden", "games/pet/data/gardens/home.yaml"},
        {"species", "games/pet/data/animals.yaml"},
        {"field", "games/platoon/data/fields/depot.yaml"},
        {"species", "games/platoon/data/soldier.yml"},
        {"mood", "src/data/moods/dusk.yaml"},
        {"clip", "games/duel/data/clips/jab.yaml"},
    };
    list_kinds();
    for (int i = 0; i < RP_COUNT(FILES); i++)
        add_seed_of_file(byte_of(FILES[i][0]), FILES[i][1]);
    add_seed_of_file(byte_of("settings") | IS_JSON, "tests/compat/samples/0.1/home/settings.json");
    add_seed_of_text(byte_of("mountain"),
                     "%YAML 1.2\n---\nbase: &b {height: 1_0, name: 'it''s'}\n"
                     "<<: *b\nabout: |\n  \"x\"\nmedals: !!seq [1e2, .5, 0x10]\n");
    add_seed_of_text(
        byte_of("mountain") | IS_JSON,
        "\xef\xbb\xbf{/* a */\"name\": \"\\ud83d\\ude00\\n\", // b\n\"medals\": [1,],}");
}
