/* A scanned rock becomes a crag. See docs/scans.md. */
#ifndef CRAG_IMPORT_H
#define CRAG_IMPORT_H

#include <rumpus/import.h>

extern const rp_importer crag_importer;

#endif
