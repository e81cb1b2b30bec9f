/* Lines from standard input, for a program that cannot wait for them. */
#ifndef RP_BASE_TYPING_H
#define RP_BASE_TYPING_H

#include <stdbool.h>

enum { RP_LONGEST_TYPED_LINE = 255 }; /* bytes */

typedef struct rp_typing {
    bool is_open;
    char unread[1024];
    int unread_at, unread_end;
    char line[RP_LONGEST_TYPED_LINE + 1];
    int length; /* one more than the longest, once the line has outgrown it */
} rp_typing;

typedef enum rp_typed { RP_TYPED_NOTHING, RP_TYPED_LINE, RP_TYPED_TOO_MUCH } rp_typed;

/* Before any file or socket is opened: were standard input closed, that would take its place. */
void rp_typing_open(rp_typing *typing);

/* Never waits, and takes nothing from a terminal while it is in the background. A line is left in
 * `line` until the next call, as UTF-8 with nothing that a terminal would obey. */
rp_typed rp_typing_read(rp_typing *typing);

#endif
