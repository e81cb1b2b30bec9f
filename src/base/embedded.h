/* Files compiled into the program by rp_embed() in cmake/Modules.cmake. */
#ifndef RP_BASE_EMBEDDED_H
#define RP_BASE_EMBEDDED_H

#include <stddef.h>

/* Tables are sorted by name, and end with a NULL name. */
typedef struct rp_embedded_file {
    const char *name; /* without its folder */
    const char *text; /* terminated */
    size_t size;
} rp_embedded_file;

/* NULL if the table has no such file. */
const rp_embedded_file *rp_embedded_find(const rp_embedded_file *table, const char *name);

#endif
