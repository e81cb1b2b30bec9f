#include "platform/script.h"
#include "support/scratch.h"

SCRATCH_TEST(steps_are_read_as_people_write_them_and_sorted_by_time)
{
    const char *text = "\xef\xbb\xbf# a comment\r\n\r\n"
                       "2,5\tkey  press Left Shift  # why\r\n"
                       ".5 PAD2 plug\r\n"
                       "1 pad2 axis lefty -1\r\n"
                       "3 shot take #2 of lobby.png\r\n"
                       "3 finger down 10 20";
    rp_script script;
    rp_error error;
    if (!rp_script_load(&script, scratch_write(home, "s.txt", text), &error))
        fail_msg("%s", error.message);
    assert_int_equal(script.count, 5);
    assert_true(script.steps[0].verb == RP_SCRIPT_PLUG && script.steps[0].pad == 1);
    assert_true(script.steps[1].verb == RP_SCRIPT_AXIS && script.steps[1].value == -1);
    assert_true(script.steps[2].seconds == 2.5 && script.steps[2].source == SDL_SCANCODE_LSHIFT);
    assert_string_equal(script.steps[3].path, "take #2 of lobby.png");
    assert_true(script.steps[4].at.y == 20);
    rp_script_free(&script);
}

SCRATCH_TEST(each_fault_names_its_line_and_cause)
{
    const char *const cases[][2] = {
        {"soon key tap A", "the time must be a number"},
        {"1 kye tap A", "did you mean \"key\""},
        {"1 key tpa A", "did you mean \"tap\""},
        {"1 key tap Retrun", "did you mean \"Return\""},
        {"1 pad1 tap strat", "did you mean \"start\""},
        {"1 mouse tap lfet", "did you mean \"left\""},
        {"1 pad1 axis leftx 2", "from -1 to 1"},
        {"1 pad1 axis a 1", "is a button"},
        {"1 pad2 tap a", "pad2 is not plugged in"},
        {"1 pad1 plug", "pad1 is already plugged in"},
        {"1 mouse move 5", "y must be a number"},
        {"1 key type", "type needs some text"},
        {"1 mouse scroll far", "the notches must be a number"},
        {"1 shot", "needs a file"},
        {"1 quit now", "\"now\" is more than"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        char text[128];
        snprintf(text, sizeof text, "0 pad1 plug\n%s\n", cases[i][0]);
        rp_script script;
        rp_error error;
        assert_false(rp_script_load(&script, scratch_write(home, "s.txt", text), &error));
        assert_contains(error.message, "s.txt:2: ");
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(steps_are_read_as_people_write_them_and_sorted_by_time),
        scratch_test(each_fault_names_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
