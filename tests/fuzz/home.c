#include "fuzz/home.h"

#include "base/files.h"
#include "base/text.h"
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_OPEN = 8, LARGEST_SEED = 1 << 20 };

static char folder[] = "/tmp/rumpus-fuzz-XXXXXX";

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind;
    return place->level > 0 ? remove(path) : 0;
}

static void remove_all(void)
{
    nftw(folder, remove_one, MOST_OPEN, FTW_DEPTH | FTW_PHYS);
    remove(folder);
}

const char *home_fresh_path(const char *name, rp_arena *arena)
{
    static bool is_made;
    if (!is_made) {
        fuzz_require(mkdtemp(folder) && setenv("RUMPUS_HOME", folder, true) == 0);
        is_made = atexit(remove_all) == 0;
    }
    fuzz_require(nftw(folder, remove_one, MOST_OPEN, FTW_DEPTH | FTW_PHYS) == 0);
    return rp_format(arena, "%s/%s", folder, name);
}

/* Without rp_file_replace, which would wait for the disk. */
const char *home_fresh_file(const char *name, rp_bytes bytes, rp_arena *arena)
{
    const char *path = home_fresh_path(name, arena);
    mkdir(rp_format(arena, "%.*s", (int)(rp_path_name(path) - path), path), S_IRWXU);
    FILE *file = fopen(path, "wb");
    size_t size = rp_bytes_size(bytes);
    fuzz_require(file && (size == 0 || fwrite(bytes.at, size, 1, file) == 1) && fclose(file) == 0);
    return path;
}

void add_seed_of_text(uint8_t first, const char *text)
{
    rp_buffer seed = {0};
    rp_buffer_append(&seed, &first, 1);
    rp_buffer_append(&seed, text, strlen(text));
    fuzz_add_seed(rp_buffer_bytes(&seed));
    free(seed.bytes);
}

void add_seed_of_file(uint8_t first, const char *path)
{
    rp_arena arena = {0};
    size_t size;
    const char *text = rp_file_read(rp_format(&arena, TEST_SOURCE_DIR "/%s", path), LARGEST_SEED,
                                    &size, &arena, NULL);
    fuzz_require(text);
    add_seed_of_text(first, text);
    rp_arena_free(&arena);
}
