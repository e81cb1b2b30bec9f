/* `import`: finds the game whose importer knows a file, and saves the level that it makes. */
#include "cli/commands.h"

#include "base/files.h"
#include "base/terminal.h"
#include "import/import.h"
#include "match/store.h"
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { GLIMPSE = 4096, MIB = 1 << 20 }; /* bytes */

static const char *all_formats(const rp_program *program, rp_arena *arena)
{
    const char *formats = "";
    for (int i = 0; program->games[i]; i++)
        if (program->importers[i])
            formats = rp_format(arena, "%s%sa %s from %s", formats, formats[0] ? ", or " : "",
                                program->games[i]->level.id, program->importers[i]->formats);
    return formats[0] ? formats : "none";
}

/* The index of the game whose importer knows the file, or -1. */
static int find_importer(const rp_program *program, rp_import *import)
{
    int last_resort = -1;
    for (int i = 0; program->games[i]; i++) {
        const rp_importer *importer = program->importers[i];
        if (!importer || !importer->recognises(import->path, import->bytes, import->size))
            continue;
        if (!importer->is_last_resort)
            return i;
        last_resort = last_resort < 0 ? i : last_resort;
    }
    if (last_resort < 0)
        rp_import_fail(import, 0, "only these can be imported: %s",
                       all_formats(program, import->arena));
    return last_resort;
}

static bool is_named_as_one_of(const char *path, const char *formats)
{
    const char *extension = rp_path_extension(path);
    for (const char *at = formats; extension[0] && *at; at++)
        if (strncasecmp(at, extension + 1, strlen(extension + 1)) == 0)
            return true;
    return false;
}

static bool read_up_to(rp_import *import, size_t limit)
{
    rp_error cause = {.message = "it is not an ordinary file"};
    import->bytes = rp_file_is_special(import->path)
                        ? NULL
                        : rp_file_read(import->path, limit, &import->size, import->arena, &cause);
    return import->bytes || rp_import_fail(import, 0, "cannot be read: %s", cause.message);
}

static bool read_whole(rp_import *import, int max_mib)
{
    struct stat status;
    size_t limit = (size_t)max_mib * MIB;
    if (stat(import->path, &status) == 0 && (size_t)status.st_size > limit)
        return rp_import_fail(import, 0, "larger than the limit of %d MiB", max_mib);
    return read_up_to(import, limit);
}

static bool is_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool is_taken(const rp_game *game, const char *id, rp_arena *arena)
{
    const char *folders[] = {rp_user_levels_folder(game, arena),
                             rp_shipped_levels_folder(game, arena)};
    for (int i = 0; i < RP_COUNT(folders); i++)
        for (const char **name = rp_folder_list(folders[i], arena, NULL); name && *name; name++)
            if (rp_same_name(rp_path_stem(*name, arena), id))
                return true;
    return rp_same_name(id, RP_RANDOM_LEVEL_ID);
}

/* Among the user's levels, with an id that hides no other. */
static const char *free_path(const rp_game *game, const char *source, rp_arena *arena)
{
    const char *stem = rp_path_stem(source, arena);
    stem += strspn(stem, "."); /* a hidden file would not be listed */
    const char *id = stem;
    for (int number = 2; !id[0] || is_taken(game, id, arena); number++)
        id = rp_format(arena, "%s_%d", stem, number);
    if (id != stem)
        rp_log("there is a %s %s already, so this one is %s", game->level.id, rp_quoted(stem).text,
               rp_quoted(id).text);
    return rp_format(arena, "%s/%s.yaml", rp_user_levels_folder(game, arena), id);
}

static bool save_as_json(const rp_import *import, const char *path, rp_error *error)
{
    const rp_buffer *yaml = &import->core->level;
    const rp_node *root =
        rp_tree_parse("level.yaml", (const char *)yaml->bytes, yaml->size, import->arena, NULL);
    char *text = NULL;
    size_t size = 0;
    FILE *out = root ? open_memstream(&text, &size) : NULL;
    if (!out)
        return rp_fail(error, "it cannot be put as JSON");
    rp_tree_write(root, RP_JSON_INDENTED, out);
    fputc('\n', out);
    fclose(out);
    bool is_saved = rp_file_replace(path, text, size, error);
    free(text);
    return is_saved;
}

static bool save(const rp_import *import, const char *path)
{
    const rp_buffer *yaml = &import->core->level;
    bool replaces = rp_file_exists(path);
    rp_error cause;
    bool is_saved = strcasecmp(rp_path_extension(path), ".json") == 0
                        ? save_as_json(import, path, &cause)
                        : rp_file_replace(path, yaml->bytes, yaml->size, &cause);
    if (!is_saved)
        rp_log("%s: cannot be written: %s", path, cause.message);
    else if (replaces)
        rp_log("%s: replaced the file that was there", path);
    return is_saved;
}

/* Stores the attachment, if there is one, and names it in the level. `beside` is the path of a
 * level that is to have a copy to travel with, or NULL. */
static bool save_attachment(rp_import *import, const rp_game *game, const char *beside)
{
    const rp_import_core *core = import->core;
    const rp_attachment_kind *kind = &game->level.attachment;
    if (!core->attachment)
        return true;
    if (core->attachment_size > (size_t)kind->max_mib * MIB) {
        rp_log("%s: its %s is over the limit of %d MiB", import->path, kind->key, kind->max_mib);
        return false;
    }
    rp_attachment *attachment = rp_attachment_create(core->attachment, core->attachment_size);
    rp_import_write(import, "%s: \"%s\"\n", kind->key, attachment->hash);
    rp_error error;
    bool is_saved = rp_store_put(game, NULL, attachment, RP_FOR_GOOD, &error);
    if (!is_saved)
        rp_log("%s%s", beside ? "warning: " : "", error.message);
    if (beside) {
        const char *path = rp_path_beside_level(game, beside, import->arena);
        is_saved = rp_file_replace(path, attachment->packed, attachment->packed_size, &error);
        if (!is_saved)
            rp_log("%s: cannot be written: %s", path, error.message);
    }
    rp_attachment_release(attachment);
    return is_saved;
}

static void write_result(const rp_import *import, const char *kind, const char *path, bool as_json)
{
    if (as_json) {
        rp_json_write_member("{", "kind", kind, stdout);
        rp_json_write_member(", ", "out", path, stdout);
    } else {
        rp_write_cell(path, 0, stdout);
        printf(": %s", kind);
    }
    for (int i = 0; i < RP_MAX_IMPORT_FIGURES && import->figures[i].id; i++) {
        struct rp_import_figure figure = import->figures[i];
        printf(as_json ? ", \"%s\": %s" : ", %s %s", figure.id,
               rp_json_number(figure.value, figure.decimals).text);
        if (figure.unit && !as_json)
            printf(" %s", figure.unit);
    }
    puts(as_json ? "}" : "");
}

static void add_formats_to_error(const rp_program *program, rp_import *import)
{
    const rp_report *report = &import->core->report;
    for (rp_problem *each = report->problems; each < report->problems + report->count; each++)
        if (each->is_error)
            rp_text_copy(each->message, sizeof each->message,
                         rp_format(import->arena, "%s; these can be imported: %s", each->message,
                                   all_formats(program, import->arena)));
}

/* Returns the game whose level has been made, or NULL. */
static const rp_game *convert(const rp_invocation *invocation, rp_import *import)
{
    const rp_program *program = invocation->program;
    int index = read_up_to(import, GLIMPSE) ? find_importer(program, import) : -1;
    if (index < 0)
        return NULL;
    const rp_importer *importer = program->importers[index];
    import->options = invocation->importer_options[index];
    if ((!importer->max_mib || read_whole(import, importer->max_mib)) && importer->run(import))
        return program->games[index];
    if (importer->is_last_resort && !is_named_as_one_of(import->path, importer->formats))
        add_formats_to_error(program, import);
    return NULL;
}

static void show_bar(int percent)
{
    rp_progress_show(percent, 100);
}

static void print_progress(int percent)
{
    printf("{\"progress\": %d}\n", percent);
    fflush(stdout);
}

static void tell_remarks(const rp_import *import, bool also_as_json)
{
    const rp_report *report = &import->core->report, *notes = &import->core->notes;
    for (int i = 0; i < notes->count; i++)
        rp_log("%s: %s", import->path, notes->problems[i].message);
    rp_report_log(report, import->path);
    for (int i = 0; also_as_json && i < report->count; i++) {
        const rp_problem *problem = &report->problems[i];
        rp_json_write_member("{", problem->is_error ? "error" : "warning", problem->message,
                             stdout);
        printf(", \"line\": %d}\n", problem->line);
    }
}

static rp_exit run(const rp_invocation *invocation)
{
    const char *out = invocation->options.out, *source = invocation->operand;
    if (!source)
        return rp_usage_error(invocation, "name a file to import");
    if (is_same_file(source, out))
        return rp_usage_error(invocation, "--out is the file that is being imported");
    rp_arena arena = {0};
    bool is_followed = invocation->options.progress;
    rp_import_core core = {.show_progress = is_followed ? print_progress : show_bar};
    rp_import import = {.path = source, .arena = &arena, .core = &core};
    const rp_game *game = convert(invocation, &import);
    rp_progress_hide();
    tell_remarks(&import, is_followed);
    const char *beside = out[0] ? out : NULL;
    if (game && !out[0])
        out = free_path(game, source, &arena);
    bool is_done = game && !rp_cli_interrupted() && save_attachment(&import, game, beside) &&
                   save(&import, out);
    if (is_done)
        write_result(&import, game->level.id, out, invocation->options.json || is_followed);
    rp_import_core_free(&core);
    rp_arena_free(&arena);
    return is_done ? RP_EXIT_DONE : RP_EXIT_FAILED;
}

const rp_command rp_import_command = {
    .name = "import",
    .summary = "Make a level of a file from elsewhere",
    .operand = "FILE",
    .option_groups = RP_OPTIONS_IMPORT | RP_OPTIONS_JSON,
    .run = run,
};
