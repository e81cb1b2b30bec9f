/* Real circuits and roads as track files. docs/importing.md says what is done to them. */
#ifndef RACING_IMPORT_H
#define RACING_IMPORT_H

#include <rumpus/import.h>

extern const rp_importer racing_importer;

#endif
