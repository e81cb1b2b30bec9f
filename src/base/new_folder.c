#include "base/new_folder.h"

#include "base/files.h"
#include "base/text.h"
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { NEW_FOLDER_MODE = 0777 }; /* before the umask */

typedef struct made_path {
    const char *path;
    const struct made_path *earlier;
} made_path;

typedef struct journal {
    const made_path *latest;
    rp_arena arena;
} journal;

static bool fail_at(const char *path, rp_error *error)
{
    const char *cause = strerror(errno);
    return rp_fail(error, "%s: %s", rp_quoted(path).text, cause);
}

static void note(journal *made, const char *path)
{
    made_path entry = {rp_format(&made->arena, "%s", path), made->latest};
    made->latest = rp_arena_copy(&made->arena, &entry, sizeof entry);
}

static bool is_free(const char *path, rp_error *error)
{
    DIR *folder = opendir(path);
    if (!folder)
        return errno == ENOENT || fail_at(path, error);
    const struct dirent *entry;
    do
        entry = readdir(folder);
    while (entry && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0 ||
                     strcmp(entry->d_name, ".git") == 0));
    bool is_empty = !entry || rp_fail(error, "%s is not empty: it has %s", rp_quoted(path).text,
                                      rp_quoted(entry->d_name).text);
    closedir(folder);
    return is_empty;
}

static bool make_folders_above(char *path, journal *made, rp_error *error)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!rp_folder_exists(path)) {
            if (mkdir(path, NEW_FOLDER_MODE) != 0)
                return fail_at(path, error);
            note(made, path);
        }
        *slash = '/';
    }
    return true;
}

static bool write_file(const char *path, const rp_new_file *file, journal *made, rp_error *error)
{
    FILE *out = fopen(path, "wbx");
    if (!out)
        return fail_at(path, error);
    note(made, path);
    bool done = (fwrite(file->bytes, 1, file->size, out) == file->size && fflush(out) == 0) ||
                fail_at(path, error);
    return (fclose(out) == 0 || fail_at(path, error)) && done;
}

bool rp_new_folder_write(const char *path, const rp_new_file *files, rp_error *error)
{
    journal made = {0};
    bool done = is_free(path, error);
    for (const rp_new_file *file = files; done && file; file = file->next) {
        char *whole = rp_format(&made.arena, "%s/%s", path, file->name);
        done = make_folders_above(whole, &made, error) && write_file(whole, file, &made, error);
    }
    for (const made_path *entry = made.latest; !done && entry; entry = entry->earlier)
        remove(entry->path);
    rp_arena_free(&made.arena);
    return done;
}

const char *rp_folder_name(const char *path, rp_arena *arena)
{
    char *trimmed = rp_format(arena, "%s", path);
    size_t size = strlen(trimmed);
    while (size > 1 && (trimmed[size - 1] == '/' || strcmp(trimmed + size - 2, "/.") == 0))
        trimmed[--size] = '\0';
    const char *name = rp_path_name(trimmed);
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
        return name;
    char resolved[PATH_MAX];
    return realpath(trimmed, resolved) ? rp_format(arena, "%s", rp_path_name(resolved)) : "";
}
