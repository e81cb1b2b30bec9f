/* cmocka, with the headers it needs before it. */
#ifndef TEST_SUPPORT_TEST_H
#define TEST_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>
#include <string.h>

/* Defines a test that needs no fixture. */
#define TEST(name) static void name(void **unused __attribute__((unused)))

#define assert_between(value, low, high)                                              \
    do {                                                                              \
        double value_ = (value), low_ = (low), high_ = (high);                        \
        if (!(value_ >= low_ && value_ <= high_))                                     \
            fail_msg("%s is %g, not between %g and %g", #value, value_, low_, high_); \
    } while (0)

#define assert_near(value, expected, tolerance) \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))

#define assert_contains(text, part)                          \
    do {                                                     \
        const char *text_ = (text), *part_ = (part);         \
        if (!strstr(text_, part_))                           \
            fail_msg("\"%s\" is not in:\n%s", part_, text_); \
    } while (0)

#endif
