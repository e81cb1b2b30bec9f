/* The files that each release wrote, in samples/<release>/. They are never made again. */
#ifndef TEST_COMPAT_KEPT_H
#define TEST_COMPAT_KEPT_H

#include "data/tree.h"
#include "support/run.h"

/* KEPT_TEST(name) { ... } runs once for each release, in a scratch folder that has a copy of its
 * samples. The RUMPUS_HOME is that folder's `home`. List it with cmocka_unit_test(name). */
#define KEPT_TEST(name)                     \
    static void name##_body(scratch *home); \
    TEST(name)                              \
    {                                       \
        for_each_release(name##_body);      \
    }                                       \
    static void name##_body(scratch *home)
void for_each_release(void (*test)(scratch *home));

const rp_node *tree_of_text(scratch *home, const char *text); /* of JSON */
/* From words with spaces between them. */
run_result run_line(scratch *home, const char *line);

/* Every key of `kept` is in `today`, with its value. `what` names them in a failure. */
void assert_values_kept(const char *what, const rp_node *kept, const rp_node *today);
/* The same, but values need only be of the same kind, and null stands for any. An element of a
 * list is found by its `id`, if it has one. */
void assert_keys_kept(const char *what, const rp_node *kept, const rp_node *today);

#endif
