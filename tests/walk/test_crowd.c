/* Walkers among each other. */
#include "rumpus/walk.h"
#include "support/test.h"

TEST(only_one_that_is_close_and_not_yet_parting_makes_way)
{
    const rp_walker other = {0};
    rp_walker close = {.position.x = 0.5f, .velocity = {-3, 0, 2}};
    rp_walker_make_way(&close, &other);
    assert_near(close.velocity.x, 1, 1e-6);
    assert_near(close.velocity.z, 2, 1e-6);

    rp_walker parting = {.position.x = 0.5f, .velocity.x = 4}, far = {.position.x = 0.8f};
    rp_walker_make_way(&parting, &other);
    rp_walker_make_way(&far, &other);
    rp_walker_make_way(&far, &far);
    assert_near(parting.velocity.x, 4, 0);
    assert_near(rp_length(far.velocity), 0, 0);
}

TEST(it_faces_what_is_ahead_and_within_reach)
{
    const rp_walker walker = {0};
    assert_true(rp_walker_faces(&walker, rp_v3(0.5f, 0, -0.5f), 1));
    assert_false(rp_walker_faces(&walker, rp_v3(0, 0, -1.1f), 1));
    assert_false(rp_walker_faces(&walker, rp_v3(0.5f, 0, 0), 1));
    assert_false(rp_walker_faces(&walker, walker.position, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_one_that_is_close_and_not_yet_parting_makes_way),
        cmocka_unit_test(it_faces_what_is_ahead_and_within_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
