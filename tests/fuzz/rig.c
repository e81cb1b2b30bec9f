#include "fuzz/rig.h"

#include <sodium.h>
#include <string.h>

static uint8_t draw, step;

static const char *rigged_name(void)
{
    return "rigged";
}

static uint32_t rigged_number(void)
{
    return draw += step;
}

static void rigged_bytes(void *const bytes, const size_t size)
{
    memset(bytes, rigged_number(), size);
}

void rig_chance(bool varies)
{
    static randombytes_implementation rigged = {
        .implementation_name = rigged_name, .random = rigged_number, .buf = rigged_bytes};
    randombytes_set_implementation(&rigged);
    draw = 1;
    step = varies;
}
