#include "support/scratch.h"

#include "base/files.h"
#include "base/text.h"
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

extern char **environ;

enum { OPEN_FOLDERS = 16 };

static void unset_rumpus_variables(rp_arena *arena)
{
    for (int i = 0; environ[i]; i++) {
        if (strncmp(environ[i], "RUMPUS_", strlen("RUMPUS_")) != 0)
            continue;
        char *name = rp_format(arena, "%s", environ[i]);
        name[strcspn(name, "=")] = '\0';
        unsetenv(name);
        i = -1; /* the list has changed */
    }
}

int scratch_set_up(void **state)
{
    scratch *home = rp_alloc(1, sizeof *home);
    *state = home;
    const char *temporary = getenv("TMPDIR");
    home->path = mkdtemp(rp_format(&home->arena, "%s/rumpus Zoë's tést XXXXXX",
                                   temporary && temporary[0] ? temporary : "/tmp"));
    unset_rumpus_variables(&home->arena);
    setenv("RUMPUS_NO_LOGO", "1", 1);
    setenv("RUMPUS_NET_SCOPE", "loopback", 1);
    return home->path ? setenv("RUMPUS_HOME", home->path, 1) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_tear_down(void **state)
{
    scratch *home = *state;
    int failed = nftw(home->path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    rp_arena_free(&home->arena);
    free(home);
    return failed;
}

const char *scratch_path(scratch *home, const char *name)
{
    return rp_format(&home->arena, "%s/%s", home->path, name);
}

const char *scratch_write(scratch *home, const char *name, const char *text)
{
    return scratch_write_bytes(home, name, text, strlen(text));
}

const char *scratch_write_bytes(scratch *home, const char *name, const void *bytes, size_t size)
{
    const char *path = scratch_path(home, name);
    rp_error error;
    if (!rp_file_replace(path, bytes, size, &error))
        fail_msg("%s: %s", path, error.message);
    return path;
}

const char *scratch_read(scratch *home, const char *name)
{
    const char *path = scratch_path(home, name);
    size_t size;
    return rp_file_exists(path) ? rp_file_read(path, INT32_MAX, &size, &home->arena, NULL) : NULL;
}

void scratch_date(scratch *home, const char *name, long seconds)
{
    const struct timespec times[2] = {{.tv_sec = seconds}, {.tv_sec = seconds}};
    assert_int_equal(utimensat(AT_FDCWD, scratch_path(home, name), times, 0), 0);
}
