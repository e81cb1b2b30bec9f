/* The manual's table of moves is what the rules do with the shipped file. */
#include "bout.h"

#include "base/files.h"
#include "base/text.h"

TEST(the_move_table_is_up_to_date)
{
    rp_arena arena = {0};
    size_t size;
    rp_error error;
    const char *bytes =
        rp_file_read(TEST_SOURCE_DIR "/docs/duel.md", 1 << 20, &size, &arena, &error);
    assert_non_null(bytes);
    const char *page = rp_format(&arena, "%.*s", (int)size, bytes);
    const rp_combat_rules *rules = &shipped_rules()->moves.fighter;
    for (const rp_attack *a = rules->attacks; a < rules->attacks + rules->attack_count; a++) {
        int active = rp_ticks_in(a->active), recovery = rp_ticks_in(a->recovery);
        assert_contains(page,
                        rp_format(&arena, "| %d / %d / %d | %g | %g | %g | %g | %g | %+d | %+d |",
                                  rp_ticks_in(a->windup), active, recovery, a->damage, a->cost,
                                  a->poise, a->guard_cost, a->reach + a->radius + rules->radius,
                                  rp_ticks_in(a->hit_stun) - active - recovery,
                                  rp_ticks_in(a->block_stun) - active - recovery));
    }
    rp_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_move_table_is_up_to_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
