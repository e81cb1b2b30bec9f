/* Errors and messages. Bad input is an error in every build; asserts are for our own invariants. */
#ifndef RUMPUS_ERROR_H
#define RUMPUS_ERROR_H

#include <stdbool.h>

#if defined(__GNUC__)
#define RP_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define RP_PRINTF(format_at, first_at)
#endif

/* A sentence for the user, naming the file, the place and the cause. */
typedef struct rp_error {
    char message[512];
    char brief[192]; /* optional: fewer and plainer words, to show on the screen */
} rp_error;

/* Fills error, which may be NULL. Always false, so that callers can `return rp_fail(...)`. */
bool rp_fail(rp_error *error, const char *format, ...) RP_PRINTF(2, 3);

/* Adds the brief to an error that has just been filled. Always false too. */
bool rp_fail_briefly(rp_error *error, const char *format, ...) RP_PRINTF(2, 3);

/* Writes one line to standard error. */
void rp_log(const char *format, ...) RP_PRINTF(1, 2);

#endif
