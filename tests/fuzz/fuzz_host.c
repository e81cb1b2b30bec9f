/* A host's room, fed whatever guests who have the keys might send. */
#include "fuzz/evening.h"

const int fuzz_quick_runs = 600;

void fuzz_make_seeds(void)
{
    evening_add_seeds(true);
}

void fuzz_try(rp_bytes input)
{
    evening_play(input, true);
}
