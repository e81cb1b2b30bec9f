#include "base/files.h"

#include "base/text.h"
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777 }; /* before the umask */

static bool fail_with_errno(rp_error *error)
{
    return rp_fail(error, "%s", strerror(errno));
}

const char *rp_path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *rp_path_extension(const char *path)
{
    const char *name = rp_path_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

char *rp_path_stem(const char *path, rp_arena *arena)
{
    const char *name = rp_path_name(path);
    size_t size = rp_path_extension(path) - name;
    return memcpy(rp_arena_alloc(arena, size + 1, 1), name, size);
}

bool rp_file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool rp_folder_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool rp_file_is_special(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode) && !S_ISREG(status.st_mode);
}

double rp_file_modified(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtim.tv_sec + status.st_mtim.tv_nsec * 1e-9 : 0;
}

char *rp_file_read(const char *path, size_t limit, size_t *size, rp_arena *arena, rp_error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail_with_errno(error);
        return NULL;
    }
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode)) { /* a pipe has no size */
        size_t whole = status.st_size;
        limit = whole < limit ? whole : limit;
    }
    char *bytes = rp_arena_alloc(arena, limit + 1, 1);
    *size = fread(bytes, 1, limit, file);
    bool done = !ferror(file) || fail_with_errno(error);
    fclose(file);
    return done ? bytes : NULL;
}

/* Any fault shows when the file is made. */
static void make_folders_above(char *path)
{
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, NEW_FOLDER_MODE);
        *slash = '/';
    }
}

static bool write_and_sync(const char *path, const char *bytes, size_t size, rp_error *error)
{
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, NEW_FILE_MODE);
    if (file < 0)
        return fail_with_errno(error);
    size_t written = 0;
    while (written < size) {
        ssize_t more = write(file, bytes + written, size - written);
        if (more < 0)
            break;
        written += more;
    }
    bool done = (written == size && fsync(file) == 0) || fail_with_errno(error);
    return (close(file) == 0 || fail_with_errno(error)) && done;
}

/* Makes a rename last through a power cut, on file systems that can. */
static void sync_folder_of(char *path)
{
    char *slash = strrchr(path, '/');
    if (slash)
        slash[1] = '\0';
    int folder = open(slash ? path : ".", O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool rp_file_replace(const char *path, const void *bytes, size_t size, rp_error *error)
{
    if (rp_file_is_special(path)) /* the rename would put a file in its place */
        return rp_fail(error, "it is not an ordinary file");
    char *resolved = realpath(path, NULL); /* a link stays a link */
    const char *target = resolved ? resolved : path;
    rp_arena arena = {0};
    char *draft = rp_format(&arena, "%s.%d.tmp", target, getpid());
    make_folders_above(draft);
    bool done = write_and_sync(draft, bytes, size, error) &&
                (rename(draft, target) == 0 || fail_with_errno(error));
    if (done)
        sync_folder_of(draft);
    else
        unlink(draft);
    rp_arena_free(&arena);
    free(resolved);
    return done;
}

const char *rp_file_set_aside(const char *path, rp_arena *arena, rp_error *error)
{
    const char *aside = rp_format(arena, "%s.damaged", path);
    for (int number = 2; access(aside, F_OK) == 0; number++)
        aside = rp_format(arena, "%s.damaged-%d", path, number);
    return rename(path, aside) == 0 || fail_with_errno(error) ? aside : NULL;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int in_byte_order(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

const char **rp_folder_list(const char *path, rp_arena *arena, rp_error *error)
{
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_visible, in_byte_order);
    if (count < 0 && errno != ENOENT) {
        fail_with_errno(error);
        return NULL;
    }
    const char **names = rp_arena_alloc(arena, count < 0 ? 1 : count + 1, sizeof *names);
    for (int i = 0; i < count; i++) {
        names[i] = rp_format(arena, "%s", entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return names;
}
