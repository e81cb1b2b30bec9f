/* How much memory the program uses, in bytes; 0 where the system does not say. */
#ifndef RP_BASE_FOOTPRINT_H
#define RP_BASE_FOOTPRINT_H

#include <stddef.h>

size_t rp_heap_bytes(void); /* allocated and not yet freed, by libraries too */

#endif
