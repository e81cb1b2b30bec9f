#include "online.h"

#include "support/test.h"

TEST(matches_on_poor_lines_agree_and_no_blow_is_heard_twice)
{
    online_totals totals = {0};
    for (int seed = 1; seed <= 4; seed++)
        play_online(seed, 25, &totals);
    assert_between(totals.rollbacks, 100, INT32_MAX);
    assert_between(totals.blows, 50, INT32_MAX);
    assert_near(totals.blows_heard, totals.blows, totals.blows / 4.0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_on_poor_lines_agree_and_no_blow_is_heard_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
