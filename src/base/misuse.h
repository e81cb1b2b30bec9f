/* Telling a game's maker of a mistake in their code, in every kind of build. */
#ifndef RP_BASE_MISUSE_H
#define RP_BASE_MISUSE_H

#include "rumpus/error.h"

/* For what would otherwise spoil memory. It aborts, so that a debugger shows the caller. */
#define RP_REQUIRE(condition, ...) ((condition) ? (void)0 : rp_misuse(__VA_ARGS__))
_Noreturn void rp_misuse(const char *format, ...) RP_PRINTF(1, 2);

/* For what a view does in every frame, and can do without. Only for the main thread. */
void rp_warn_once(const char *format, ...) RP_PRINTF(1, 2);

#endif
