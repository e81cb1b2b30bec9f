/* `check`: what a data file or a model says, and what is wrong with it. */
#include "cli/commands.h"

#include "base/terminal.h"
#include "cli/file_kinds.h"
#include "cli/serve/config.h"
#include "data/assets.h"
#include "data/findings.h"
#include "data/load.h"
#include "data/mood.h"
#include "data/user_files.h"
#include "match/store.h"
#include "party/rule_folders.h"
#include "party/species_file.h"
#include "script/files.h"
#include <string.h>

/* Reading a level finds its attachment; only unpacking that shows whether it can be used. */
static void unpack_attachment(const rp_game *game, const void *level, const rp_node *map,
                              rp_report *report)
{
    const char *hash = rp_attachment_named(game, level);
    if (!hash || rp_report_has_error(report))
        return;
    rp_error error;
    rp_attachment *attachment = rp_store_get(game, NULL, hash, &error);
    if (!attachment)
        rp_report_error(report, rp_level_attachment_place(game, map), "%s", error.message);
    rp_attachment_release(attachment);
}

static const void *read_values(const rp_program *program, const rp_file_kind *kind,
                               const char *path, const rp_node *map, rp_arena *arena,
                               rp_report *report)
{
    if (strcmp(kind->id, RP_CONFIG_KIND) == 0)
        return rp_config_read(program, path, map, arena, report);
    rp_mood *mood = rp_arena_alloc(arena, 1, sizeof *mood);
    if (kind->schema == &rp_mood_schema) {
        rp_mood_read(map, mood, report);
        return mood;
    }
    if (kind->is_rule_item) {
        void *item = rp_arena_alloc(arena, 1, kind->schema->size);
        rp_rule_item_read(kind->schema, path, map, item, report);
        return item;
    }
    if (!kind->game) {
        void *saved = rp_arena_alloc(arena, 1, kind->schema->size);
        rp_schema_reset(kind->schema, saved);
        rp_load_tree(rp_map_with(map, RP_VERSION_KEY, NULL, arena), kind->schema, saved, report);
        return saved;
    }
    rp_level level = rp_level_read(kind->game, path, map, arena, report);
    rp_error error;
    if (level.mood[0] && !rp_mood_find(level.mood, mood, &error)) {
        const rp_node *given = rp_node_find(map, "mood");
        rp_report_warning(report, given ? given->place : RP_WHOLE_FILE, "%s", error.message);
    }
    unpack_attachment(kind->game, level.data, map, report);
    return level.data;
}

/* Those of all its games, ended by NULL: a species file does not say which game it is for. */
static const char *const *ai_inputs_of(const rp_program *program, rp_arena *arena)
{
    int count = 0;
    for (const rp_game *const *game = program->games; *game; game++)
        for (const char *const *input = (*game)->ai_inputs; input && *input; input++)
            count++;
    const char **inputs = rp_arena_alloc(arena, count + 1, sizeof *inputs), **next = inputs;
    for (const rp_game *const *game = program->games; *game; game++)
        for (const char *const *input = (*game)->ai_inputs; input && *input; input++)
            *next++ = *input;
    return inputs;
}

static const rp_node *species_values(const rp_program *program, const rp_node *root,
                                     rp_arena *arena, rp_report *report)
{
    rp_bestiary *bestiary = rp_arena_alloc(arena, 1, sizeof *bestiary);
    rp_species_read(root, ai_inputs_of(program, arena), bestiary, report);
    return rp_tree_of(&rp_bestiary_schema, bestiary, NULL, arena);
}

typedef struct verdict {
    const char *path;
    const rp_file_kind *kind; /* NULL if it is not known */
    const rp_node *values;    /* NULL if the file cannot be used */
    rp_report report;
    bool is_model;
} verdict;

static void judge(verdict *v, const rp_program *program, const rp_file_kind *kinds, rp_arena *arena)
{
    if (!v->kind && rp_is_script_path(v->path)) {
        static const rp_file_kind SCRIPT = {.id = "script"};
        static const rp_node NO_VALUES = {.kind = RP_NODE_MAP};
        v->kind = &SCRIPT;
        v->values = rp_script_check(v->path, &v->report) ? &NO_VALUES : NULL;
        return;
    }
    const rp_node *root = rp_tree_read_any(v->path, arena, &v->report);
    if (!v->kind)
        v->kind = rp_file_kind_guess(kinds, v->path, root);
    if (root && v->kind && v->kind->schema == &rp_species_schema) {
        v->values = species_values(program, root, arena, &v->report);
        return;
    }
    const rp_node *map = rp_tree_as_map(root, &v->report);
    if (map && v->kind) {
        const void *values = read_values(program, v->kind, v->path, map, arena, &v->report);
        if (v->kind->check)
            v->kind->check(program, v->path, map, values, &v->report);
        if (!rp_report_has_error(&v->report))
            v->values = rp_tree_of(v->kind->schema, values, NULL, arena);
    } else if (map) {
        rp_name_search all = {.word = ""};
        rp_file_kind_find(kinds, &all);
        rp_report_error(&v->report, RP_WHOLE_FILE, "%s any kind of file; name one with --as: %s",
                        map->first ? "its keys are not those of" : "with no keys, it could be",
                        all.names.text);
    }
}

/* The id of the kind of model that is searched for, or NULL. */
static const char *find_model_kind(const rp_program *program, rp_name_search *search)
{
    static const char *const ENGINES[] = {"character", "prop", "rock", NULL};
    if (!program->models) {
        int index = rp_name_find(&(rp_name_search){.word = search->word}, ENGINES);
        return index < 0 ? NULL : ENGINES[index];
    }
    const char *id;
    for (int i = 0; (id = program->models->kind(program, i)); i++)
        if (rp_name_offer(search, id))
            break;
    return id;
}

static void judge_model(verdict *v, const rp_program *program, const char *as, rp_arena *arena)
{
    rp_findings *findings = rp_arena_alloc(arena, 1, sizeof *findings);
    *findings = rp_findings_make(arena, &v->report);
    findings->kind = as;
    if (!program->models)
        rp_report_error(&v->report, RP_WHOLE_FILE,
                        "it is a model, and a server reads none; it needs `rumpus check`");
    else if (program->models->check(program, v->path, findings))
        v->values = &findings->values;
    v->kind = findings->kind
                  ? rp_arena_copy(arena, &(rp_file_kind){.id = findings->kind}, sizeof *v->kind)
                  : NULL;
}

static void write_json(const verdict *v, FILE *out)
{
    rp_json_write_member("{", "file", v->path, out);
    rp_json_write_member(", ", "kind", v->kind ? v->kind->id : NULL, out);
    fputs(", \"values\": ", out);
    rp_tree_write(v->values ? v->values : &(rp_node){.kind = RP_NODE_MAP}, RP_JSON_LINE, out);
    fputs(", \"problems\": [", out);
    for (int i = 0; i < v->report.count; i++) {
        const rp_problem *problem = &v->report.problems[i];
        fprintf(out, "%s{\"line\": %d, \"column\": %d", i ? ", " : "", problem->line,
                problem->column);
        rp_json_write_member(", ", "level", problem->is_error ? "error" : "warning", out);
        rp_json_write_member(", ", "message", problem->message, out);
        fputc('}', out);
    }
    fputs("]}\n", out);
}

static void write_summary(const verdict *v, FILE *out)
{
    int warnings = v->report.count;
    rp_write_cell(v->path, 0, out);
    if (!v->values)
        fputs(": cannot be used\n", out);
    else if (warnings)
        fprintf(out, ": %s, %d warning%s\n", v->kind->id, warnings, warnings == 1 ? "" : "s");
    else
        fprintf(out, ": %s, ok\n", v->kind->id);
    const rp_node *found = v->is_model && v->values ? v->values->first : NULL;
    for (; found; found = found->next)
        fprintf(out, "  %s: %s\n", found->key, found->text);
}

static bool passes(const char *path, const rp_file_kind *as, const rp_file_kind *kinds,
                   const rp_invocation *invocation)
{
    const rp_options *options = &invocation->options;
    rp_arena arena = {0};
    verdict v = {.path = path, .kind = as};
    const rp_program *program = invocation->program;
    const char *as_model = find_model_kind(program, &(rp_name_search){.word = options->as});
    bool seems_model =
        rp_is_model_path(path) || (program->models && program->models->recognises(path));
    /* A word such as "car" may stand for both a kind of data file and a kind of model. */
    v.is_model = (as_model && !as) || (seems_model && (!as || as_model || !program->models));
    if (v.is_model)
        judge_model(&v, program, as_model, &arena);
    else
        judge(&v, program, kinds, &arena);
    rp_report_log(&v.report, path);
    (options->json ? write_json : write_summary)(&v, stdout);
    fflush(stdout);
    bool passed = v.values && !(options->strict && v.report.count);
    rp_report_free(&v.report);
    rp_arena_free(&arena);
    return passed;
}

static rp_exit check_all(const rp_invocation *invocation, const rp_file_kind *kinds)
{
    rp_name_search search = {.word = invocation->options.as};
    const rp_file_kind *as = rp_file_kind_find(kinds, &search);
    if (search.word[0] && !as && !find_model_kind(invocation->program, &search))
        return rp_usage_error(invocation, "--as cannot be %s; %s", rp_quoted(search.word).text,
                              rp_name_advice(&search).text);
    bool all_passed = true;
    for (int i = 0; i < invocation->file_count; i++) /* a file that was not read has not passed */
        all_passed &= !rp_interrupted() && passes(invocation->files[i], as, kinds, invocation);
    return all_passed ? RP_EXIT_DONE : RP_EXIT_FAILED;
}

static rp_exit run(const rp_invocation *invocation)
{
    rp_arena arena = {0};
    rp_exit status = check_all(invocation, rp_file_kinds(invocation->program, &arena));
    rp_arena_free(&arena);
    return status;
}

const rp_command rp_check_command = {
    .name = "check",
    .summary = "Find the mistakes in data files, scripts and models",
    .takes_files = true,
    .option_groups = RP_OPTIONS_CHECK | RP_OPTIONS_JSON,
    .run = run,
};
