/* The files of a new game: the template's or a game's, with the names changed. */
#include "cli/new.h"

#include "base/buffer.h"
#include "base/files.h"
#include <stdlib.h>
#include <string.h>

enum { MOST_CHANGES = 12, LARGEST_FILE = 64 << 20 };

static const char IGNORED[] = "build/\n";

typedef struct copier {
    struct change {
        const char *before, *after;
    } changes[MOST_CHANGES];
    int change_count;
    rp_new_file *files;
    rp_arena *arena;
    rp_error *error;
} copier;

static void change(copier *c, const char *before, const char *after)
{
    c->changes[c->change_count++] = (struct change){before, after};
}

/* Where several changes fit, the first is made. What a change writes is not changed again. */
static const char *changed(const copier *c, const char *text)
{
    rp_buffer result = {0};
    while (*text) {
        const struct change *fit = c->changes, *end = fit + c->change_count;
        while (fit < end && strncmp(text, fit->before, strlen(fit->before)) != 0)
            fit++;
        if (fit < end)
            rp_buffer_append(&result, fit->after, strlen(fit->after));
        else
            rp_buffer_append(&result, text, 1);
        text += fit < end ? strlen(fit->before) : 1;
    }
    rp_buffer_extend(&result, 1);
    text = rp_arena_copy(c->arena, result.bytes, result.size);
    free(result.bytes);
    return text;
}

static void add(copier *c, const char *name, const char *bytes, size_t size)
{
    rp_new_file file = {name, bytes, size, c->files};
    c->files = rp_arena_copy(c->arena, &file, sizeof file);
}

static const char *read_file(const copier *c, const char *path, size_t *size)
{
    rp_error cause;
    const char *bytes = rp_file_read(path, LARGEST_FILE, size, c->arena, &cause);
    if (!bytes)
        rp_fail(c->error, "%s: %s", path, cause.message);
    return bytes;
}

/* A file or a whole folder. */
static bool copy(copier *c, const char *path, const char *name)
{
    if (rp_folder_exists(path)) {
        rp_error cause;
        const char **entry = rp_folder_list(path, c->arena, &cause);
        if (!entry)
            return rp_fail(c->error, "%s: %s", path, cause.message);
        while (*entry && copy(c, rp_format(c->arena, "%s/%s", path, *entry),
                              rp_format(c->arena, "%s/%s", name, *entry)))
            entry++;
        return !*entry;
    }
    size_t size;
    const char *bytes = read_file(c, path, &size);
    if (!bytes)
        return false;
    bool is_text = strlen(bytes) == size;
    bytes = is_text ? changed(c, bytes) : bytes;
    add(c, name, bytes, is_text ? strlen(bytes) : size);
    return true;
}

static const char *in_templates(const char *name, rp_arena *arena)
{
    return rp_format(arena, "%s/%s", rp_shipped_folder(RP_TEMPLATES_FOLDER, arena), name);
}

/* So that CMake finds the Rumpus that wrote the game: its build folder, or else its prefix. */
static void add_hint(copier *c)
{
    const char *folder = rp_program_folder(c->arena);
    if (!rp_file_exists(rp_format(c->arena, "%s/RumpusConfig.cmake", folder)))
        folder = rp_install_prefix(c->arena);
    if (strcmp(folder, "/usr") == 0)
        return;
    copier escapes = {{{"\\", "\\\\"}, {"\"", "\\\""}, {"$", "\\$"}}, 3, .arena = c->arena};
    change(c, " REQUIRED)",
           rp_format(c->arena, " REQUIRED HINTS \"%s\")", changed(&escapes, folder)));
}

static bool copy_template(copier *c, const rp_new_names *names)
{
    const char *source = in_templates(RP_TEMPLATE_ID "/" RP_TEMPLATE_ID ".c", c->arena);
    const char *text = read_file(c, source, &(size_t){0});
    if (!text)
        return false;
    change(c, RP_TEMPLATE_ID "_", rp_new_c_prefix(names->id, text, c->arena));
    change(c, RP_TEMPLATE_ID, names->id);
    change(c, RP_TEMPLATE_TITLE, names->title);
    return copy(c, source, rp_format(c->arena, "%s.c", names->id)) &&
           copy(c, in_templates(RP_TEMPLATE_ID "/data", c->arena), "data") &&
           copy(c, in_templates(RP_TEMPLATE_ID "/README.md", c->arena), "README.md") &&
           copy(c, in_templates(RP_TEMPLATE_ID "/CMakeLists.txt", c->arena), "CMakeLists.txt");
}

/* Its C names stay as they are, since schemas make files' keys of some of them. */
static void rename_game(copier *c, const rp_new_names *names, const rp_game *from)
{
    rp_arena *arena = c->arena;
    change(c, rp_format(arena, "\n    .id = \"%s\",", from->id),
           rp_format(arena, "\n    .id = \"%s\",", names->id));
    change(c, rp_format(arena, "\n    .title = \"%s\",", from->title),
           rp_format(arena, "\n    .title = \"%s\",", names->title));
    change(c, rp_format(arena, "`rumpus play %s", from->id),
           rp_format(arena, "`%s play", names->id));
    change(c, rp_format(arena, "`rumpus list %s", from->id),
           rp_format(arena, "`%s list %s", names->id, names->id));
    change(c, "`rumpus ", rp_format(arena, "`%s ", names->id));
    change(c, "@ID@", names->id);
    change(c, "@TITLE@", names->title);
    change(c, "@FROM@", from->id);
    change(c, "@FROM_TITLE@", from->title);
}

static bool copy_game(copier *c, const rp_new_names *names, const rp_game *from)
{
    static const char *const frame[] = {"CMakeLists.txt", "README.md", "main.c", "server.c"};
    rp_arena *arena = c->arena;
    rename_game(c, names, from);
    for (int i = 0; i < RP_COUNT(frame); i++)
        if (!copy(c, in_templates(rp_format(arena, "frame/%s.in", frame[i]), arena), frame[i]))
            return false;
    const char *code = in_templates(from->id, arena);
    const char *importer = rp_format(arena, "%s/import", code);
    return copy(c, rp_format(arena, "%s/sim", code), "sim") &&
           copy(c, rp_format(arena, "%s/view", code), "view") &&
           (!rp_folder_exists(importer) || copy(c, importer, "import")) &&
           copy(c, rp_shipped_folder(from->id, arena), "data") &&
           copy(c, in_templates("LICENSE.rumpus", arena), "LICENSE.rumpus");
}

const rp_new_file *rp_new_files_build(const rp_new_names *names, const rp_game *from,
                                      rp_arena *arena, rp_error *error)
{
    if (!rp_folder_exists(rp_shipped_folder(RP_TEMPLATES_FOLDER, arena))) {
        rp_fail(error, "the templates are not installed; they are in the package rumpus-dev");
        return NULL;
    }
    copier c = {.arena = arena, .error = error};
    add_hint(&c);
    add(&c, ".gitignore", IGNORED, strlen(IGNORED));
    return (from ? copy_game(&c, names, from) : copy_template(&c, names)) ? c.files : NULL;
}
