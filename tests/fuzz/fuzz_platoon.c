/* Platoon's fields, species file and snapshots, and the ticks that follow from them. */
#include "fuzz/sent_match.h"

#include "games/platoon/sim/parts.h"
#include "party/rule_files.h"

const int fuzz_quick_runs = 200;

static platoon_field field;
static platoon_rules rules;
/* Each new field takes two maps of its paths, so few are tried. */
static const sent_match SENT = {&platoon_game, PLATOON_VERSUS + 1, &field,
                                &rules,        .ticks = 60,        .level_chance = 0.03f};

void fuzz_try(rp_bytes input)
{
    sent_match_try(&SENT, input);
}

void fuzz_make_seeds(void)
{
    enum { MOMENTS = 8, TICKS_BETWEEN = 230 };
    fuzz_require(rp_rule_file_read(&platoon_game, platoon_rules_schema.fields,
                                   TEST_SOURCE_DIR "/games/platoon/data/soldier.yml",
                                   &rules.soldier, NULL));
    rp_schema_reset(&platoon_field_schema, &field);
    platoon_field_randomise(&field, 1);
    for (platoon_mode mode = PLATOON_ASSAULT; mode <= PLATOON_VERSUS; mode++)
        sent_match_add_seeds(&SENT, mode, MOMENTS, TICKS_BETWEEN);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    return sent_match_mutate(&SENT, bytes, size, capacity, seed);
}
