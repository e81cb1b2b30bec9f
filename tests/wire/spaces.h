/* Network namespaces of the test's own. They have no names: each lasts only while the test, or a
 * program that it has started, is using it. */
#ifndef TEST_WIRE_SPACES_H
#define TEST_WIRE_SPACES_H

#include "support/scratch.h"
#include <stdbool.h>

typedef struct space {
    int descriptor;
    char path[48]; /* what `ip` takes after "netns" */
} space;

/* Takes this process off the machine's network for good. False, with errno, if it may not. */
bool leave_the_network(void);

/* Both put this process in it. Sockets stay where they were opened. */
space make_space(scratch *home);
void enter(const space *place);

/* Enters it, and runs shell commands that must all succeed. */
void set_up(scratch *home, const space *place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
