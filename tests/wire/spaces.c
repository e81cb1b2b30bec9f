#define _GNU_SOURCE /* for unshare and setns */
#include "wire/spaces.h"

#include "support/run.h"
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <unistd.h>

bool leave_the_network(void)
{
    return unshare(CLONE_NEWNET) == 0;
}

space make_space(scratch *home)
{
    assert_int_equal(unshare(CLONE_NEWNET), 0);
    space made = {.descriptor = open("/proc/self/ns/net", O_RDONLY)}; /* `ip` inherits it */
    assert_true(made.descriptor >= 0);
    snprintf(made.path, sizeof made.path, "/proc/self/fd/%d", made.descriptor);
    set_up(home, &made, "ip link set lo up");
    return made;
}

void enter(const space *place)
{
    assert_int_equal(setns(place->descriptor, CLONE_NEWNET), 0);
}

void set_up(scratch *home, const space *place, const char *format, ...)
{
    char commands[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(commands, sizeof commands, format, arguments);
    va_end(arguments);
    enter(place);
    assert_status(run(home, "PATH=/usr/sbin:/usr/bin:/sbin:/bin", "sh", "-ec", commands), 0);
}
