/* A folder of the fuzzer's own, for readers that take a path. It is also RUMPUS_HOME. */
#ifndef TEST_FUZZ_HOME_H
#define TEST_FUZZ_HOME_H

#include "fuzz/fuzz.h"
#include "rumpus/memory.h"

/* Empties the folder, and returns the path of that name in it. */
const char *home_fresh_path(const char *name, rp_arena *arena);
/* The same, with the file written. */
const char *home_fresh_file(const char *name, rp_bytes bytes, rp_arena *arena);

/* A seed of one byte, and then a file's: from the source tree, or as they are given. */
void add_seed_of_file(uint8_t first, const char *path);
void add_seed_of_text(uint8_t first, const char *text);

#endif
