/* Every car's panels after each of 100 pile-ups, too long for ctest. */
#include "racing_view/wrecks.h"

TEST(no_panel_turns_inside_out)
{
    wreckage sum = {0};
    for (uint32_t seed = 1; seed <= 10; seed++)
        wreckage_pile_up(&sum, seed, RP_MAX_SEATS, 10);
    print_message("%d meshes: %d of %d panels inside out; %d eased; the least kept %.0f%%\n",
                  sum.wrecks, sum.inside_out, sum.panels, sum.eased, 100 * sum.least_kept);
    assert_int_equal(sum.inside_out, 0);
    assert_between(sum.eased, 0, 0.01 * sum.wrecks);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_panel_turns_inside_out)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
