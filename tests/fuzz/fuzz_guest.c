/* A guest's room, fed whatever a host that has the keys might send. */
#include "fuzz/evening.h"

const int fuzz_quick_runs = 600;

void fuzz_make_seeds(void)
{
    evening_add_seeds(false);
}

void fuzz_try(rp_bytes input)
{
    evening_play(input, false);
}
