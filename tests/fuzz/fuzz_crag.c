/* Free Climb's crags and snapshots, and the ticks that follow from them. */
#include "fuzz/sent_match.h"

#include "games/crag/sim/crag.h"

const int fuzz_quick_runs = 200;

static crag_level level;
/* Each new level takes a search for a way up, so few are tried. */
static const sent_match SENT = {&crag_game, CRAG_MODE_RACE + 1, &level, .ticks = 30,
                                .level_chance = 0.01f};

void fuzz_try(rp_bytes input)
{
    sent_match_try(&SENT, input);
}

void fuzz_make_seeds(void)
{
    enum { MOMENTS = 6, TICKS_BETWEEN = 110, LOWEST = 3 };
    rp_schema_reset(&crag_level_schema, &level);
    level.height = LOWEST;
    for (crag_mode mode = CRAG_MODE_FREE; mode <= CRAG_MODE_RACE; mode++)
        sent_match_add_seeds(&SENT, mode, MOMENTS, TICKS_BETWEEN);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    return sent_match_mutate(&SENT, bytes, size, capacity, seed);
}
