/* Duel's rule files and snapshots, and the ticks that follow from them. */
#include "fuzz/sent_match.h"

#include "games/duel/sim/rule_files.h"
#include "party/rule_files.h"

const int fuzz_quick_runs = 2000;

static duel_rules rules;
static const sent_match SENT = {&duel_game, DUEL_TRAINING + 1, .rules = &rules, .ticks = 60};

void fuzz_try(rp_bytes input)
{
    sent_match_try(&SENT, input);
}

void fuzz_make_seeds(void)
{
    enum { MOMENTS = 16, TICKS_BETWEEN = 97 };
    const rp_field *files = duel_rules_schema.fields;
    fuzz_require(rp_rule_file_read(
        &duel_game, &files[0], TEST_SOURCE_DIR "/games/duel/data/moves.yaml", &rules.moves, NULL));
    fuzz_require(rp_rule_file_read(
        &duel_game, &files[1], TEST_SOURCE_DIR "/games/duel/data/boxer.yml", &rules.boxer, NULL));
    for (duel_mode mode = DUEL_FIGHT; mode <= DUEL_TRAINING; mode++)
        sent_match_add_seeds(&SENT, mode, MOMENTS, TICKS_BETWEEN);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    return sent_match_mutate(&SENT, bytes, size, capacity, seed);
}
