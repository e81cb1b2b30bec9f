#include "base/typing.h"

#include "base/text.h"
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

void rp_typing_open(rp_typing *typing)
{
    *typing = (rp_typing){.is_open = fcntl(STDIN_FILENO, F_GETFD) >= 0};
    signal(SIGTTIN, SIG_IGN); /* a read in the background then fails, and stops nothing */
}

/* Returns the bytes that it got: 0 at the input's end, or -1 if there are none yet. The end is not
 * remembered, for a terminal or a named pipe may have more later. */
static int refill(rp_typing *typing)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (!typing->is_open || poll(&input, 1, 0) <= 0)
        return -1;
    int size = read(STDIN_FILENO, typing->unread, sizeof typing->unread);
    typing->unread_at = 0;
    typing->unread_end = size > 0 ? size : 0;
    return size;
}

static rp_typed end_line(rp_typing *typing)
{
    int length = typing->length;
    typing->length = 0;
    if (length > RP_LONGEST_TYPED_LINE)
        return RP_TYPED_TOO_MUCH;
    typing->line[length] = '\0';
    rp_text_scrub(typing->line);
    return RP_TYPED_LINE;
}

rp_typed rp_typing_read(rp_typing *typing)
{
    if (typing->unread_at == typing->unread_end && refill(typing) == 0 && typing->length > 0)
        return end_line(typing);
    while (typing->unread_at < typing->unread_end) {
        char byte = typing->unread[typing->unread_at++];
        if (byte == '\n')
            return end_line(typing);
        if (typing->length <= RP_LONGEST_TYPED_LINE)
            typing->line[typing->length++] = byte ? byte : ' ';
    }
    return RP_TYPED_NOTHING;
}
