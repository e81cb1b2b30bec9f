/* Whole online matches in virtual time, too long for ctest: `online_sweep [COUNT [FIRST SEED]]`. */
#include "net/evenings.h"

#include "base/terminal.h"
#include <stdlib.h>

enum { USUAL_COUNT = 200, DECIMAL = 10 };
static const float LONGEST_MATCH = 240; /* seconds: a field of button-mashers never finishes */

static long count = USUAL_COUNT, first_seed;

TEST(every_machine_ends_with_the_hosts_hash)
{
    evening_totals totals = {0};
    for (int i = 0; i < count; i++) {
        rp_progress_show(i, count);
        play_evening(first_seed + i, LONGEST_MATCH, &totals);
    }
    rp_progress_hide();
    print_totals(&totals);
}

int main(int argc, char **argv)
{
    count = argc > 1 ? strtol(argv[1], NULL, DECIMAL) : count;
    first_seed = argc > 2 ? strtol(argv[2], NULL, DECIMAL) : first_seed;
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_machine_ends_with_the_hosts_hash)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
