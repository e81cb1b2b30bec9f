/* A folder of a test's own, with a space and accents in its name, which is also RUMPUS_HOME. */
#ifndef TEST_SUPPORT_SCRATCH_H
#define TEST_SUPPORT_SCRATCH_H

#include "rumpus/memory.h"
#include "support/test.h"

typedef struct scratch {
    const char *path;
    rp_arena arena; /* holds whatever the functions below return */
} scratch;

/* SCRATCH_TEST(name) { ... } gives its body `scratch *home`. List it with scratch_test(name). */
#define SCRATCH_TEST(name)                  \
    static void name##_body(scratch *home); \
    static void name(void **state)          \
    {                                       \
        name##_body(*state);                \
    }                                       \
    static void name##_body(scratch *home __attribute__((unused)))
#define scratch_test(name) cmocka_unit_test_setup_teardown(name, scratch_set_up, scratch_tear_down)

/* Setting up also sets RUMPUS_NO_LOGO and RUMPUS_NET_SCOPE, and unsets every other RUMPUS_
 * variable. */
int scratch_set_up(void **state);
int scratch_tear_down(void **state);

const char *scratch_path(scratch *home, const char *name);
/* Both make the file's folders, and return its path. */
const char *scratch_write(scratch *home, const char *name, const char *text);
const char *scratch_write_bytes(scratch *home, const char *name, const void *bytes, size_t size);
/* NULL if there is no such file. */
const char *scratch_read(scratch *home, const char *name);
/* Sets when the file was last changed, in seconds since 1970. */
void scratch_date(scratch *home, const char *name, long seconds);

#endif
