/* Wrong passwords, by address. Each address has a few at once, and then one every so often. */
#ifndef RP_NET_SECURE_GUESSES_H
#define RP_NET_SECURE_GUESSES_H

#include "net/transport.h"

enum { RP_FREE_GUESSES = 5, RP_SECONDS_PER_GUESS = 10 };

typedef struct rp_guesser {
    char address[sizeof(rp_link_facts){0}.address];
    double forgiven_at; /* when the last of its wrong guesses stops counting */
} rp_guesser;

/* Zeroed, it has seen none. When it is full, it forgets whoever is nearest to being forgiven. */
typedef struct rp_guesses {
    rp_guesser guessers[256];
} rp_guesses;

bool rp_may_guess(rp_guesses *guesses, const char *address, double now);
void rp_note_wrong_guess(rp_guesses *guesses, const char *address, double now);

#endif
