#include "party/roster.h"
#include "support/test.h"

TEST(a_full_roster_has_no_name_twice_and_shares_colours_out_evenly)
{
    rp_setup setup = {0};
    int wearers[8] = {0};
    for (int seat = 0; seat < RP_MAX_SEATS; seat++) {
        const rp_seat *added = rp_roster_add(&setup, RP_SEAT_CPU, RP_EASY);
        assert_int_equal(wearers[added->look.top]++, seat / 8);
        for (int other = 0; other < seat; other++)
            assert_string_not_equal(setup.seats[other].name, added->name);
    }
}

TEST(a_cpu_avoids_what_a_player_chose)
{
    rp_setup setup = {.seat_count = 1, .seats = {{.name = "Pip", .look.top = 0}}};
    const rp_seat *cpu = rp_roster_add(&setup, RP_SEAT_CPU, RP_EASY);
    assert_string_equal(cpu->name, "Juno");
    assert_int_equal(cpu->look.top, 1);
}

TEST(a_cpu_is_not_the_twin_of_a_player_who_changed_colour)
{
    rp_setup setup = {0};
    rp_roster_add(&setup, RP_SEAT_PLAYER, RP_EASY)->look.top = 1;
    const rp_seat *cpu = rp_roster_add(&setup, RP_SEAT_CPU, RP_EASY);
    assert_int_equal(cpu->look.top, 0);
    assert_int_not_equal(cpu->look.body, setup.seats[0].look.body);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_roster_has_no_name_twice_and_shares_colours_out_evenly),
        cmocka_unit_test(a_cpu_avoids_what_a_player_chose),
        cmocka_unit_test(a_cpu_is_not_the_twin_of_a_player_who_changed_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
