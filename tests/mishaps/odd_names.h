/* Names that would mean something to a format, a prompt, a path, a spreadsheet or a terminal. */
#ifndef TEST_MISHAPS_ODD_NAMES_H
#define TEST_MISHAPS_ODD_NAMES_H

#include "support/run.h"

/* There is no action called "no", so a name that is taken for a prompt earns a warning. */
#define ODD_NAME "=1+1\"%s{no}../🧗"
#define ODD_NAME_IN_JSON "=1+1\\\"%s{no}../🧗"
#define ODD_ID "%n\"{no}\x1b[2J\nسلام"
#define ODD_ID_SHOWN "%n\"{no} [2J سلام"

/* Gives them to the first two players and the pet. */
void odd_names_give(scratch *home);
/* A copy of one of the game's levels, in the user's folder, with ODD_NAME, ODD_ID and a misspelt
 * key. NULL if it has no levels. */
const char *odd_level_write(scratch *home, const char *game);

/* No control character, but for line feeds that were not in a name. */
void assert_plain(const char *text);

#endif
