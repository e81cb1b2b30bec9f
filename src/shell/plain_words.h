/* Errors about files, as a player needs them: which file, and what became of it. */
#ifndef RP_SHELL_PLAIN_WORDS_H
#define RP_SHELL_PLAIN_WORDS_H

#include "rumpus/error.h"

/* Without the folder or what the parser said. Other errors come back as they are. */
rp_error rp_in_plain_words(const rp_error *error);

#endif
