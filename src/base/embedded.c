#include "base/embedded.h"

#include <string.h>

const rp_embedded_file *rp_embedded_find(const rp_embedded_file *table, const char *name)
{
    for (; table->name; table++)
        if (strcmp(table->name, name) == 0)
            return table;
    return NULL;
}
