/* What a script can see of the program. docs/scripts.md lists the keys. */
#ifndef RP_SHELL_DUMP_H
#define RP_SHELL_DUMP_H

#include "platform/script.h"
#include "shell/shell.h"

bool rp_dump_save(const rp_shell *shell, const rp_script *script, const char *path,
                  rp_error *error);

/* The value at a path such as "seats.1.name", as text: "null" for null, a list's or a map's length,
 * and "absent" if there is none. */
rp_phrase rp_dump_value(const rp_shell *shell, const rp_script *script, const char *path);

/* The "online" member, after a comma. */
void rp_dump_online(const rp_shell *shell, FILE *out);

#endif
