#include "net/secure/seal.h"

#include "net/secure.h"
#include <sodium.h>
#include <string.h>

enum {
    TAG_SIZE = crypto_aead_chacha20poly1305_ietf_ABYTES,
    WINDOW = 64, /* messages that may overtake one before it is too old: the bits of `seen` */
};

/* Enough to find the whole counter again after 18 minutes of losses at 60 messages a second. */
typedef uint16_t short_counter;

_Static_assert(sizeof(short_counter) + TAG_SIZE == RP_SEAL_OVERHEAD, "secure.h gives the overhead");
_Static_assert(RP_KEY_SIZE == crypto_aead_chacha20poly1305_ietf_KEYBYTES, "a key fits the cipher");

typedef struct nonce {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} nonce;

static nonce nonce_of(uint64_t counter)
{
    nonce result = {0};
    memcpy(result.bytes, &counter, sizeof counter);
    return result;
}

void rp_seal(rp_cipher *cipher, rp_bytes message, rp_buffer *out)
{
    uint64_t counter = cipher->next++;
    short_counter low = counter;
    size_t size = rp_bytes_size(message);
    out->size = 0;
    rp_buffer_append(out, &low, sizeof low);
    crypto_aead_chacha20poly1305_ietf_encrypt(rp_buffer_extend(out, size + TAG_SIZE), NULL,
                                              message.at, size, NULL, 0, NULL,
                                              nonce_of(counter).bytes, cipher->key);
}

/* The first counter with those low bytes that is not too old. One that is too old comes out far
 * ahead, where its tag does not fit. */
static uint64_t whole_counter(const rp_cipher *cipher, short_counter low)
{
    uint64_t oldest = cipher->next > WINDOW ? cipher->next - WINDOW : 0;
    short_counter ahead = low - oldest;
    return oldest + ahead;
}

static bool was_seen(const rp_cipher *cipher, uint64_t counter)
{
    return counter < cipher->next && (cipher->seen >> (cipher->next - 1 - counter) & 1);
}

static void mark_seen(rp_cipher *cipher, uint64_t counter)
{
    if (counter >= cipher->next) {
        uint64_t steps = counter + 1 - cipher->next;
        cipher->seen = steps < WINDOW ? cipher->seen << steps : 0;
        cipher->next = counter + 1;
    }
    cipher->seen |= UINT64_C(1) << (cipher->next - 1 - counter);
}

bool rp_unseal(rp_cipher *cipher, rp_bytes sealed, rp_buffer *out)
{
    short_counter low;
    if (!rp_bytes_take(&sealed, &low, sizeof low) || rp_bytes_size(sealed) < TAG_SIZE)
        return false;
    uint64_t counter = whole_counter(cipher, low);
    if (was_seen(cipher, counter))
        return false;

    size_t size = rp_bytes_size(sealed);
    out->size = 0;
    uint8_t *message = rp_buffer_extend(out, size); /* never empty, so never NULL */
    out->size -= TAG_SIZE;
    if (crypto_aead_chacha20poly1305_ietf_decrypt(message, NULL, NULL, sealed.at, size, NULL, 0,
                                                  nonce_of(counter).bytes, cipher->key) != 0)
        return false;
    mark_seen(cipher, counter);
    return true;
}
