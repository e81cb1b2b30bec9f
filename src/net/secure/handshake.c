#include "net/secure/handshake.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const rp_greeting BLANK_GREETING = {.signature = {'R', 'U', 'M', 'P', 'U', 'S'},
                                           .version = RP_PROTOCOL_VERSION};
/* Of a greeting, the part that is the same in every version. */
#define PREAMBLE_SIZE offsetof(rp_greeting, public_key)

enum { WELCOME, WRONG_PROOF, TOO_MANY_GUESSES };

typedef struct verdict {
    uint8_t kind, proof[RP_PROOF_SIZE];
} verdict;

void rp_greeter_open(rp_greeter *greeter, rp_transport *plain, bool is_host, const char *password)
{
    if (sodium_init() < 0) {
        rp_log("libsodium could not be started");
        abort();
    }
    *greeter = (rp_greeter){.plain = plain, .is_host = is_host};
    rp_password_set(&greeter->password, password);
    if (is_host) { /* once, so that no guest can make it spend the time */
        uint8_t salt[RP_SALT_SIZE];
        randombytes_buf(salt, sizeof salt);
        rp_password_stretch(&greeter->password, salt);
    }
}

void rp_greeter_close(rp_greeter *greeter)
{
    rp_password_wipe(&greeter->password);
}

static void say(const rp_handshake *handshake, rp_greeter *greeter, const void *what, size_t size)
{
    greeter->plain->send(greeter->plain, handshake->link, RP_RELIABLE, rp_bytes_of(what, size));
}

static bool take_exactly(rp_bytes message, void *what, size_t size)
{
    return rp_bytes_size(message) == size && rp_bytes_take(&message, what, size);
}

/* False if the message is no greeting of any version. */
static bool read_preamble(rp_bytes message, rp_greeting *greeting)
{
    return rp_bytes_take(&message, greeting, PREAMBLE_SIZE) &&
           memcmp(greeting->signature, BLANK_GREETING.signature, sizeof greeting->signature) == 0;
}

static bool is_their_proof(const rp_handshake *handshake, const uint8_t *proof)
{
    return sodium_memcmp(proof, handshake->keys.their_proof, RP_PROOF_SIZE) == 0;
}

/* The host's part. Each step returns the next stage. */

static rp_handshake_stage greet_guest(rp_handshake *handshake, rp_greeter *host, rp_bytes message)
{
    rp_keys *keys = &handshake->keys;
    rp_greeting theirs;
    if (!read_preamble(message, &theirs))
        return RP_HANDSHAKE_FAILED;
    if (theirs.version != RP_PROTOCOL_VERSION) {
        say(handshake, host, &BLANK_GREETING, PREAMBLE_SIZE);
        return RP_HANDSHAKE_FAILED;
    }
    if (!take_exactly(message, &theirs, sizeof theirs))
        return RP_HANDSHAKE_FAILED;

    rp_keys_begin(keys);
    keys->greeting.has_password = host->password.text != NULL;
    memcpy(keys->greeting.salt, host->password.salt, RP_SALT_SIZE);
    if (!rp_keys_agree(keys, true, &theirs, &host->password))
        return RP_HANDSHAKE_FAILED;
    say(handshake, host, &keys->greeting, sizeof keys->greeting);
    return RP_AWAITING_PROOF;
}

static rp_handshake_stage judge_guest(rp_handshake *handshake, rp_greeter *host, rp_bytes message,
                                      double now)
{
    uint8_t proof[RP_PROOF_SIZE];
    if (!take_exactly(message, proof, sizeof proof))
        return RP_HANDSHAKE_FAILED;

    rp_link_facts facts = host->plain->facts(host->plain, handshake->link);
    verdict answer = {.kind = WELCOME};
    if (!rp_may_guess(&host->guesses, facts.address, now)) {
        answer.kind = TOO_MANY_GUESSES;
    } else if (!is_their_proof(handshake, proof)) {
        answer.kind = WRONG_PROOF;
        if (host->password.text)
            rp_note_wrong_guess(&host->guesses, facts.address, now);
    } else {
        memcpy(answer.proof, handshake->keys.own_proof, RP_PROOF_SIZE);
    }
    say(handshake, host, &answer, sizeof answer);
    return answer.kind == WELCOME ? RP_HANDSHAKE_DONE : RP_HANDSHAKE_FAILED;
}

/* The guest's part. A refusal comes before any key, so the words for it are never the host's. */

static rp_handshake_stage give_up(rp_handshake *handshake, rp_parting parting, const char *reason)
{
    handshake->parting = parting;
    rp_text_copy(handshake->reason.text, sizeof handshake->reason.text, reason);
    return RP_HANDSHAKE_FAILED;
}

static rp_handshake_stage give_up_on_stranger(rp_handshake *handshake)
{
    return give_up(handshake, RP_PARTING_REFUSED, "What answers there is not a Rumpus host.");
}

static rp_handshake_stage give_up_on_version(rp_handshake *handshake, int version)
{
    rp_phrase reason;
    snprintf(reason.text, sizeof reason.text,
             "The host speaks version %d of the protocol, and this program version %d. Update %s.",
             version, RP_PROTOCOL_VERSION,
             version > RP_PROTOCOL_VERSION ? "this program" : "the host");
    return give_up(handshake, RP_PARTING_REFUSED, reason.text);
}

static rp_handshake_stage prove_to_host(rp_handshake *handshake, rp_greeter *guest,
                                        rp_bytes message)
{
    rp_greeting theirs;
    if (!read_preamble(message, &theirs))
        return give_up_on_stranger(handshake);
    if (theirs.version != RP_PROTOCOL_VERSION)
        return give_up_on_version(handshake, theirs.version);
    if (!take_exactly(message, &theirs, sizeof theirs))
        return give_up_on_stranger(handshake);

    if (theirs.has_password && !guest->password.text)
        return give_up(handshake, RP_PARTING_PASSWORD, "This game needs a password.");
    /* Otherwise an impostor could get round any password by saying that there is none. */
    if (!theirs.has_password && guest->password.text)
        return give_up(handshake, RP_PARTING_PASSWORD,
                       "This game has no password, so it may not be the one you meant. "
                       "If it is, join without one.");

    rp_password_stretch(&guest->password, theirs.salt);
    if (!rp_keys_agree(&handshake->keys, false, &theirs, &guest->password))
        return give_up_on_stranger(handshake);
    say(handshake, guest, handshake->keys.own_proof, RP_PROOF_SIZE);
    return RP_AWAITING_PROOF;
}

static rp_handshake_stage hear_verdict(rp_handshake *handshake, const rp_greeter *guest,
                                       rp_bytes message)
{
    verdict answer;
    if (!take_exactly(message, &answer, sizeof answer))
        return give_up_on_stranger(handshake);
    if (answer.kind == WELCOME && is_their_proof(handshake, answer.proof))
        return RP_HANDSHAKE_DONE;
    if (answer.kind == TOO_MANY_GUESSES)
        return give_up(
            handshake, RP_PARTING_PASSWORD,
            "Too many wrong passwords have come from here. Wait a little, and try again.");
    if (answer.kind == WRONG_PROOF && guest->password.text)
        return give_up(handshake, RP_PARTING_PASSWORD, "The password is wrong.");
    return give_up(handshake, RP_PARTING_REFUSED,
                   "The host's keys do not match ours. Something on the way may be meddling.");
}

void rp_handshake_begin(rp_handshake *handshake, rp_greeter *greeter, int link)
{
    *handshake = (rp_handshake){.link = link, .keys.greeting = BLANK_GREETING};
    if (!greeter->is_host) {
        rp_keys_begin(&handshake->keys);
        say(handshake, greeter, &handshake->keys.greeting, sizeof(rp_greeting));
    }
}

void rp_handshake_hear(rp_handshake *handshake, rp_greeter *greeter, rp_bytes message, double now)
{
    if (handshake->stage == RP_AWAITING_GREETING)
        handshake->stage = greeter->is_host ? greet_guest(handshake, greeter, message)
                                            : prove_to_host(handshake, greeter, message);
    else if (handshake->stage == RP_AWAITING_PROOF)
        handshake->stage = greeter->is_host ? judge_guest(handshake, greeter, message, now)
                                            : hear_verdict(handshake, greeter, message);
}
