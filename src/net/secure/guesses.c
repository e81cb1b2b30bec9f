#include "net/secure/guesses.h"

#include "base/text.h"
#include <math.h>
#include <string.h>

static rp_guesser *find(rp_guesses *guesses, const char *address)
{
    for (int i = 0; i < RP_COUNT(guesses->guessers); i++)
        if (strcmp(guesses->guessers[i].address, address) == 0)
            return &guesses->guessers[i];
    return NULL;
}

static rp_guesser *add(rp_guesses *guesses, const char *address)
{
    rp_guesser *mildest = &guesses->guessers[0];
    for (int i = 1; i < RP_COUNT(guesses->guessers); i++)
        if (guesses->guessers[i].forgiven_at < mildest->forgiven_at)
            mildest = &guesses->guessers[i];
    *mildest = (rp_guesser){0};
    rp_text_copy(mildest->address, sizeof mildest->address, address);
    return mildest;
}

bool rp_may_guess(rp_guesses *guesses, const char *address, double now)
{
    const rp_guesser *guesser = find(guesses, address);
    return !guesser || guesser->forgiven_at - now <= (RP_FREE_GUESSES - 1) * RP_SECONDS_PER_GUESS;
}

void rp_note_wrong_guess(rp_guesses *guesses, const char *address, double now)
{
    rp_guesser *guesser = find(guesses, address);
    if (!guesser)
        guesser = add(guesses, address);
    guesser->forgiven_at = fmax(guesser->forgiven_at, now) + RP_SECONDS_PER_GUESS;
}
