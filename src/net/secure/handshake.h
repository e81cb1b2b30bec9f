/* How a link comes by its keys, in four reliable messages:
 *
 *     guest  its greeting
 *     host   its greeting
 *     guest  its proof
 *     host   a verdict, and with a welcome its own proof
 *
 * The guest proves itself first, so a stranger learns nothing to try passwords against at home. */
#ifndef RP_NET_SECURE_HANDSHAKE_H
#define RP_NET_SECURE_HANDSHAKE_H

#include "base/text.h"
#include "net/secure/guesses.h"
#include "net/secure/keys.h"

/* What all the handshakes of one machine share. */
typedef struct rp_greeter {
    rp_transport *plain;
    bool is_host;
    rp_password password;
    rp_guesses guesses; /* a host's */
} rp_greeter;

typedef enum rp_handshake_stage {
    RP_AWAITING_GREETING,
    RP_AWAITING_PROOF,
    RP_HANDSHAKE_DONE,
    RP_HANDSHAKE_FAILED,
} rp_handshake_stage;

typedef struct rp_handshake {
    int link;
    rp_handshake_stage stage;
    rp_keys keys;
    rp_parting parting; /* a guest's, once it has failed */
    rp_phrase reason;   /* likewise */
} rp_handshake;

void rp_greeter_open(rp_greeter *greeter, rp_transport *plain, bool is_host, const char *password);
void rp_greeter_close(rp_greeter *greeter);

void rp_handshake_begin(rp_handshake *handshake, rp_greeter *greeter, int link);
/* Takes the other side's next reliable message, and answers it. */
void rp_handshake_hear(rp_handshake *handshake, rp_greeter *greeter, rp_bytes message, double now);

#endif
