#include "cli/new.h"

#include "party/cup.h"
#include <string.h>

typedef struct new_options {
    int32_t from; /* 0 is the template, and the program's games follow */
    char id[128];
} new_options;

static void report_json(const char *folder, const rp_new_names *names, const char *from,
                        const rp_new_file *files)
{
    rp_json_write_member("{", "folder", folder, stdout);
    rp_json_write_member(", ", "id", names->id, stdout);
    rp_json_write_member(", ", "title", names->title, stdout);
    rp_json_write_member(", ", "from", from, stdout);
    for (const rp_new_file *file = files; file; file = file->next) {
        fputs(file == files ? ", \"files\": [" : ", ", stdout);
        rp_json_write_text(file->name, stdout);
    }
    puts("]}");
}

/* As a shell would take it. */
static void write_path(const char *path)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    const char *quote = path[strspn(path, plain)] ? "'" : "";
    printf("%s%s", quote, path[0] == '-' ? "./" : "");
    for (; *path; path++)
        if (*path == '\'')
            fputs("'\\''", stdout);
        else
            putchar(*path);
    fputs(quote, stdout);
}

static void report_text(const char *folder, const rp_new_names *names, rp_arena *arena)
{
    printf("%s is ready. To build it and play:\n\n", names->title);
    if (strcmp(folder, ".") != 0) {
        char *shown = rp_format(arena, "%s", folder);
        rp_text_scrub(shown);
        fputs("  cd ", stdout);
        write_path(shown);
        putchar('\n');
    }
    printf("  cmake -B build && cmake --build build\n  build/%s\n", names->id);
}

static rp_exit make(const rp_invocation *invocation, rp_arena *arena)
{
    const new_options *options = invocation->own_options;
    const rp_game *const *games = invocation->program->games;
    const rp_game *from = options->from ? games[options->from - 1] : NULL;
    const char *folder = invocation->operand;
    if (!folder[0])
        return rp_usage_error(invocation, "the folder's name is empty");

    rp_error error;
    rp_new_names names;
    if (!rp_new_names_choose(&names, rp_folder_name(folder, arena), options->id, games, arena,
                             &error))
        return rp_usage_error(invocation, "%s", error.message);
    const rp_new_file *files = rp_new_files_build(&names, from, arena, &error);
    if (!files || !rp_new_folder_write(folder, files, &error)) {
        rp_log("%s: %s; nothing was written", invocation->program_name, error.message);
        return RP_EXIT_FAILED;
    }
    if (names.taken)
        rp_log("The id \"%s\" is taken, so this game's is \"%s\".", names.taken, names.id);
    if (strchr(folder, ';') || strstr(folder, "$("))
        rp_log("warning: CMake cannot build in a folder with \";\" or \"$(\" in its path");
    if (invocation->options.json)
        report_json(folder, &names, from ? from->id : RP_TEMPLATE_ID, files);
    else
        report_text(folder, &names, arena);
    return RP_EXIT_DONE;
}

static rp_exit run(const rp_invocation *invocation)
{
    rp_arena arena = {0};
    rp_exit status = make(invocation, &arena);
    rp_arena_free(&arena);
    return status;
}

const rp_command *rp_new_command_build(const rp_game *const *games, rp_arena *arena)
{
    int count = 0;
    while (games[count] && games[count] != &rp_cup_game) /* which is last, and has no source */
        count++;
    const char **sources = rp_arena_alloc(arena, count + 2, sizeof *sources);
    sources[0] = RP_TEMPLATE_ID;
    for (int i = 0; i < count; i++)
        sources[i + 1] = games[i]->id;
    const rp_field fields[] = {
        RP_FIELD(new_options, from, .choices = sources, .help = "the game to start from"),
        RP_FIELD(new_options, id, .help = "its id and program, in place of the folder's name"),
    };
    rp_schema schema = {.name = "new_options",
                        .size = sizeof(new_options),
                        .fields = rp_arena_copy(arena, fields, sizeof fields),
                        .field_count = RP_COUNT(fields)};
    rp_command command = {
        .name = "new",
        .summary = "Write a game of your own into a new folder",
        .operand = "DIR",
        .needs_operand = true,
        .option_groups = RP_OPTIONS_JSON,
        .options = rp_arena_copy(arena, &schema, sizeof schema),
        .run = run,
    };
    return rp_arena_copy(arena, &command, sizeof command);
}
