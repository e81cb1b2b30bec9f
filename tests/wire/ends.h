/* Real sockets on 127.0.0.1, each with a record of what it has received. */
#ifndef TEST_WIRE_ENDS_H
#define TEST_WIRE_ENDS_H

#include "base/buffer.h"
#include "base/clock.h"
#include "net/wire/socket.h"
#include "net/wire/udp.h"
#include "support/scratch.h"

typedef struct end {
    rp_transport *socket;
    int link; /* the latest to open */
    int opened, closed;
    rp_parting parting; /* of the latest to close */
    rp_error reason;
    int messages[RP_CHANNEL_COUNT];
    rp_buffer received[RP_CHANNEL_COUNT]; /* the messages, one after another */
    double skipped;                       /* seconds that its clock is ahead */
} end;

int free_port(void);
rp_udp open_plain_socket(void);
rp_endpoint local_port(int port);
rp_phrase local_target(int port);

end start_host(const char *relay);                      /* on a free port */
end start_guest(const char *target, const char *relay); /* it has dialled */
void link_pair(end *host, end *guest);
int port_of(const end *at);
void stop(end *at);

void pump(end *at); /* receives all that has come, and flushes */
void dial_again(end *guest);
void say(end *from, rp_channel channel, const char *text);
/* Bytes that depend on their place and on the size. They last until the next call. */
rp_bytes pattern(size_t size);
void assert_received(end *at, rp_channel channel, rp_bytes expected); /* and forgets it */

/* Does the steps over and over until the condition holds. */
#define UNTIL(condition, ...)                                     \
    for (double limit_ = rp_real_seconds() + 60; !(condition);) { \
        if (rp_real_seconds() > limit_)                           \
            fail_msg("it never came about that %s", #condition);  \
        __VA_ARGS__;                                              \
        rp_sleep(0.0005);                                         \
    }

#endif
