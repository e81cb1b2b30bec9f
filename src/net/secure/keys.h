/* The keys of a link: an ephemeral X25519 exchange, mixed with both greetings and the password. */
#ifndef RP_NET_SECURE_KEYS_H
#define RP_NET_SECURE_KEYS_H

#include "net/secure/seal.h"
#include "net/transport.h"

enum { RP_SALT_SIZE = 16, RP_PROOF_SIZE = 32 };

/* Zeroed, it is none. */
typedef struct rp_password {
    char *text;
    bool is_stretched;
    uint8_t salt[RP_SALT_SIZE], stretched[RP_KEY_SIZE];
} rp_password;

void rp_password_set(rp_password *password, const char *text); /* NULL or empty: none */
/* Takes a tenth of a second, unless there is no password or this is the salt that it had last. */
void rp_password_stretch(rp_password *password, const uint8_t salt[RP_SALT_SIZE]);
void rp_password_wipe(rp_password *password);

/* Each side's first message. */
typedef struct rp_greeting {
    /* These two never change, so that any two versions can tell each other which they are. */
    char signature[6];
    uint16_t version;

    uint8_t public_key[RP_KEY_SIZE];
    uint16_t has_password;      /* a host's */
    uint8_t salt[RP_SALT_SIZE]; /* likewise */
} rp_greeting;
_Static_assert(sizeof(rp_greeting) == 58, "it is sent as it lies in memory, so it has no padding");

typedef struct rp_keys {
    rp_greeting greeting;                                         /* this side's */
    uint8_t secret[RP_KEY_SIZE];                                  /* wiped once the rest is known */
    uint8_t own_proof[RP_PROOF_SIZE], their_proof[RP_PROOF_SIZE]; /* of holding the keys */
    rp_cipher out[RP_CHANNEL_COUNT], in[RP_CHANNEL_COUNT];
} rp_keys;

/* Makes a key pair, and puts its public half in the greeting. */
void rp_keys_begin(rp_keys *keys);
/* Works out the proofs and the ciphers. False if their public key is one that gives no secret. */
bool rp_keys_agree(rp_keys *keys, bool is_host, const rp_greeting *theirs,
                   const rp_password *password);

#endif
