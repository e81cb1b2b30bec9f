/* The first seconds of many online matches. `make sweep` plays 200 to their ends. */
#include "evenings.h"

TEST(every_machine_ends_with_the_hosts_hash_on_any_line)
{
    evening_totals totals = {0};
    for (uint32_t seed = 0; seed < 15; seed++)
        play_evening(seed, 4, &totals);
    print_totals(&totals);
    assert_true(totals.rollbacks > totals.guests);
    assert_between(totals.most_rollback, 15, 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_machine_ends_with_the_hosts_hash_on_any_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
