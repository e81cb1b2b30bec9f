/* Messages of one channel in one direction, under a key of their own: the low bytes of a counter,
 * the ciphertext, and a tag. The whole counter is the nonce. */
#ifndef RP_NET_SECURE_SEAL_H
#define RP_NET_SECURE_SEAL_H

#include "base/buffer.h"

enum { RP_KEY_SIZE = 32 };

/* Zeroed and given its key, it is ready for the first message. */
typedef struct rp_cipher {
    uint8_t key[RP_KEY_SIZE];
    uint64_t next; /* one more than the highest counter that was sealed, or opened */
    uint64_t seen; /* the reader's: bit n is set once counter next - 1 - n has been opened */
} rp_cipher;

/* Both replace what `out` held. */
void rp_seal(rp_cipher *cipher, rp_bytes message, rp_buffer *out);
/* False, with the cipher as it was, if the message is forged, replayed or too old to tell. */
bool rp_unseal(rp_cipher *cipher, rp_bytes sealed, rp_buffer *out);

#endif
