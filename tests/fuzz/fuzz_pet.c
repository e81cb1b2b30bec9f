/* Pet Companion's gardens, species and snapshots, and the ticks that follow from them. */
#include "fuzz/sent_match.h"

#include "games/pet/sim/pet.h"
#include "party/levels.h"
#include "party/rule_files.h"

#include <string.h>

#define DATA TEST_SOURCE_DIR "/games/pet/data/"

const int fuzz_quick_runs = 150;

static pet_garden garden;
static pet_rules rules;
static const sent_match SENT = {&pet_game, PET_AGILITY + 1, &garden, &rules, .ticks = 60};

void fuzz_try(rp_bytes input)
{
    sent_match_try(&SENT, input);
}

void fuzz_make_seeds(void)
{
    enum { MOMENTS = 8, TICKS_BETWEEN = 131 };
    rp_arena arena = {0};
    rp_level level;
    fuzz_require(rp_level_load(&level, &pet_game, DATA "gardens/home.yaml", &arena));
    memcpy(&garden, level.data, sizeof garden);
    rp_arena_free(&arena);
    fuzz_require(rp_rule_file_read(&pet_game, pet_game.rules->fields, DATA "animals.yaml",
                                   &rules.animals, NULL));
    for (pet_mode mode = PET_GARDEN; mode <= PET_AGILITY; mode++)
        sent_match_add_seeds(&SENT, mode, MOMENTS, TICKS_BETWEEN);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    return sent_match_mutate(&SENT, bytes, size, capacity, seed);
}
