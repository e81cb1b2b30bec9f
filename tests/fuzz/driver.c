/* libFuzzer's entry points. `fuzz_<name> --write-seeds FOLDER` also prints the quick run's count.
 */
#include "fuzz/fuzz.h"

#include "base/files.h"
#include "base/text.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerInitialize(const int *argc, char **const *argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const char *seed_folder;
static int seed_count;

void fuzz_add_seed(rp_bytes seed)
{
    rp_arena arena = {0};
    rp_error error;
    const char *path = rp_format(&arena, "%s/%d", seed_folder, ++seed_count);
    if (!rp_file_replace(path, seed.at, rp_bytes_size(seed), &error)) {
        rp_log("%s: %s", path, error.message);
        exit(EXIT_FAILURE);
    }
    rp_arena_free(&arena);
}

void fuzz_fail(const char *condition, const char *file, int line)
{
    rp_log("%s:%d: %s does not hold", file, line, condition);
    abort();
}

int LLVMFuzzerInitialize(const int *argc, char **const *argv)
{
    if (*argc == 3 && strcmp((*argv)[1], "--write-seeds") == 0) {
        seed_folder = (*argv)[2];
        fuzz_make_seeds();
        fuzz_require(seed_count > 0);
        printf("%d\n", fuzz_quick_runs);
        exit(EXIT_SUCCESS);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_try(rp_bytes_of(bytes, size));
    return 0;
}
