/* `check`: what a data file says, and what is wrong with it. */
#include "cli/commands.h"

#include "base/files.h"
#include "base/terminal.h"
#include "data/mood.h"
#include "data/scalar.h"
#include <string.h>

enum { KEYS_TO_JUDGE_BY = 100 };

typedef struct file_kind {
    const char *id, *folder;
    const rp_schema *schema;
    const rp_game *game; /* whose level it is; NULL for a mood */
} file_kind;

/* A NULL id ends them. */
static const file_kind *kinds_of(const rp_program *program, rp_arena *arena)
{
    int games = 0, count = 0;
    while (program->games[games])
        games++;
    file_kind *kinds = rp_arena_alloc(arena, games + 2, sizeof *kinds);
    for (int i = 0; i < games; i++) {
        const rp_level_kind *level = &program->games[i]->level;
        if (level->schema)
            kinds[count++] =
                (file_kind){level->id, level->folder, level->schema, program->games[i]};
    }
    kinds[count] = (file_kind){"mood", "moods", &rp_mood_schema, NULL};
    return kinds;
}

static bool is_in_folder(const char *path, const char *folder)
{
    size_t end = rp_path_name(path) - path, size = folder ? strlen(folder) : 0;
    return folder && end > size && strncmp(path + end - 1 - size, folder, size) == 0;
}

/* A key counts for more than a misspelt one, and that for more than the folder. */
static int likeness(const file_kind *kind, const char *path, const rp_node *map)
{
    int points = is_in_folder(path, kind->folder), keys = 0;
    const rp_node *entry = map ? map->first : NULL;
    for (; entry && keys < KEYS_TO_JUDGE_BY; entry = entry->next, keys++) {
        rp_name_search search = {.word = entry->key};
        for (int i = 0; i < kind->schema->field_count; i++)
            rp_name_offer(&search, kind->schema->fields[i].name);
        points += rp_field_for_key(kind->schema, entry->key) ? 4 : search.nearest ? 2 : 0;
    }
    return points;
}

/* NULL if nothing tells. map is NULL for a file that could not be parsed. */
static const file_kind *guess_kind(const file_kind *kinds, const char *path, const rp_node *map)
{
    const file_kind *best = map && !map->first ? kinds : NULL; /* any kind may be all defaults */
    int most = 0;
    for (const file_kind *kind = kinds; kind->id; kind++) {
        int points = likeness(kind, path, map);
        if (points > most) {
            most = points;
            best = kind;
        }
    }
    return best;
}

static const file_kind *find_kind(const file_kind *kinds, rp_name_search *search)
{
    for (const file_kind *kind = kinds; kind->id; kind++)
        if (rp_name_offer(search, kind->id))
            return kind;
    return NULL;
}

static const void *read_values(const file_kind *kind, const char *path, const rp_node *map,
                               rp_arena *arena, rp_report *report)
{
    rp_mood *mood = rp_arena_alloc(arena, 1, sizeof *mood);
    if (!kind->game) {
        rp_mood_read(map, mood, report);
        return mood;
    }
    rp_level level = rp_level_read(kind->game, path, map, arena, report);
    rp_error error;
    if (level.mood[0] && !rp_mood_find(level.mood, mood, &error)) {
        const rp_node *given = rp_node_find(map, "mood");
        rp_report_warning(report, given ? given->place : RP_WHOLE_FILE, "%s", error.message);
    }
    return level.data;
}

typedef struct verdict {
    const char *path;
    const file_kind *kind; /* NULL if it is not known */
    const rp_node *values; /* NULL if the file cannot be used */
    rp_report report;
} verdict;

static void judge(verdict *v, const file_kind *kinds, rp_arena *arena)
{
    const rp_node *map = rp_tree_read(v->path, arena, &v->report);
    if (!v->kind)
        v->kind = guess_kind(kinds, v->path, map);
    if (map && v->kind) {
        const void *values = read_values(v->kind, v->path, map, arena, &v->report);
        v->values = rp_tree_of(v->kind->schema, values, NULL, arena);
    } else if (map) {
        rp_name_search all = {.word = ""};
        find_kind(kinds, &all);
        rp_report_error(&v->report, RP_WHOLE_FILE,
                        "its keys are not those of any kind of file; name one with --as: %s",
                        all.names.text);
    }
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
}

static bool passes(const char *path, const file_kind *as, const file_kind *kinds,
                   const rp_options *options)
{
    rp_arena arena = {0};
    verdict v = {.path = path, .kind = as};
    judge(&v, kinds, &arena);
    rp_report_log(&v.report, path);
    (options->json ? write_json : write_summary)(&v, stdout);
    fflush(stdout);
    bool passed = v.values && !(options->strict && v.report.count);
    rp_report_free(&v.report);
    rp_arena_free(&arena);
    return passed;
}

static rp_exit check_all(const rp_invocation *invocation, const file_kind *kinds)
{
    rp_name_search search = {.word = invocation->options.as};
    const file_kind *as = find_kind(kinds, &search);
    if (search.word[0] && !as)
        return rp_usage_error(invocation, "--as cannot be %s; %s", rp_quoted(search.word).text,
                              rp_name_advice(&search).text);
    bool all_passed = true;
    for (int i = 0; i < invocation->file_count; i++) /* a file that was not read has not passed */
        all_passed &=
            !rp_interrupted() && passes(invocation->files[i], as, kinds, &invocation->options);
    return all_passed ? RP_EXIT_DONE : RP_EXIT_FAILED;
}

static rp_exit run(const rp_invocation *invocation)
{
    rp_arena arena = {0};
    rp_exit status = check_all(invocation, kinds_of(invocation->program, &arena));
    rp_arena_free(&arena);
    return status;
}

const rp_command rp_check_command = {
    .name = "check",
    .summary = "Find the mistakes in level and mood files",
    .takes_files = true,
    .option_groups = RP_OPTIONS_CHECK | RP_OPTIONS_JSON,
    .run = run,
};
