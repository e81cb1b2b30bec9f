#include "net/secure/keys.h"

#include "rumpus/memory.h"
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

/* Argon2id's cost is part of the protocol, and never sent: a host cannot raise it for a guest. */
enum { STRETCH_PASSES = 2, STRETCH_BYTES = 64 << 20 };

/* What is derived for each direction, after a key for each channel. */
enum { PROOF = RP_CHANNEL_COUNT };

_Static_assert(RP_SALT_SIZE == crypto_pwhash_SALTBYTES, "a salt fits Argon2id");
_Static_assert(RP_KEY_SIZE == crypto_kx_PUBLICKEYBYTES, "a key fits the exchange");

void rp_password_set(rp_password *password, const char *text)
{
    *password = (rp_password){0};
    if (text && text[0])
        password->text = memcpy(rp_alloc(strlen(text) + 1, 1), text, strlen(text));
}

void rp_password_stretch(rp_password *password, const uint8_t salt[RP_SALT_SIZE])
{
    if (!password->text ||
        (password->is_stretched && memcmp(password->salt, salt, RP_SALT_SIZE) == 0))
        return;
    if (crypto_pwhash(password->stretched, RP_KEY_SIZE, password->text, strlen(password->text),
                      salt, STRETCH_PASSES, STRETCH_BYTES, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        rp_log("out of memory");
        abort();
    }
    memcpy(password->salt, salt, RP_SALT_SIZE);
    password->is_stretched = true;
}

void rp_password_wipe(rp_password *password)
{
    if (password->text)
        sodium_memzero(password->text, strlen(password->text));
    free(password->text);
    sodium_memzero(password, sizeof *password);
}

void rp_keys_begin(rp_keys *keys)
{
    crypto_kx_keypair(keys->greeting.public_key, keys->secret);
}

/* All that both ends must agree on. The greetings hold the public keys, the version and the salt.
 */
typedef struct ingredients {
    rp_greeting guest, host;
    uint8_t stretched[RP_KEY_SIZE];
} ingredients;

/* One direction's, from the key that the exchange gave it. */
static void derive(const uint8_t *exchanged, const ingredients *mixed, rp_cipher *ciphers,
                   uint8_t *proof)
{
    static const char context[crypto_kdf_CONTEXTBYTES + 1] = "rumpus_1";
    uint8_t master[crypto_kdf_KEYBYTES];
    crypto_generichash(master, sizeof master, (const uint8_t *)mixed, sizeof *mixed, exchanged,
                       crypto_kx_SESSIONKEYBYTES);
    for (int channel = 0; channel < RP_CHANNEL_COUNT; channel++)
        crypto_kdf_derive_from_key(ciphers[channel].key, RP_KEY_SIZE, channel, context, master);
    crypto_kdf_derive_from_key(proof, RP_PROOF_SIZE, PROOF, context, master);
    sodium_memzero(master, sizeof master);
}

bool rp_keys_agree(rp_keys *keys, bool is_host, const rp_greeting *theirs,
                   const rp_password *password)
{
    const rp_greeting *own = &keys->greeting;
    uint8_t in[crypto_kx_SESSIONKEYBYTES], out[crypto_kx_SESSIONKEYBYTES];
    bool agreed = (is_host ? crypto_kx_server_session_keys : crypto_kx_client_session_keys)(
                      in, out, own->public_key, keys->secret, theirs->public_key) == 0;
    if (agreed) {
        ingredients mixed = {.guest = is_host ? *theirs : *own, .host = is_host ? *own : *theirs};
        memcpy(mixed.stretched, password->stretched, RP_KEY_SIZE);
        derive(in, &mixed, keys->in, keys->their_proof);
        derive(out, &mixed, keys->out, keys->own_proof);
        sodium_memzero(&mixed, sizeof mixed);
    }
    sodium_memzero(in, sizeof in);
    sodium_memzero(out, sizeof out);
    sodium_memzero(keys->secret, sizeof keys->secret);
    return agreed;
}
