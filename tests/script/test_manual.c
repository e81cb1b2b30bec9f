/* Every example in docs/lua.md does what the page says. */
#include "script/drill.h"

#include "base/files.h"
#include "base/text.h"

static const char FENCE[] = "```lua\n";

static const struct {
    const char *name, *before; /* what a player does first */
    float seconds;
    const char *said;
} EXAMPLES[] = {
    {"butterfingers.lua", "order.fetch(2, 50)", 4, "Oops"},
    {"patrol.lua", "", 5, "Corner 1\nCorner 2\nCorner 3\nCorner 4\nCorner 1"},
    {"routine.lua", "", 3, "After 2.0 s of sit"},
    {"tidy.lua", "", 1, "Fetching 50, from 5.8 m away"},
    {"between.lua", "", 0, "10.0 Vec(3, 0, 4)"},
};

SCRATCH_TEST(the_examples_run)
{
    size_t size;
    char *page = rp_file_read(TEST_SOURCE_DIR "/docs/lua.md", 1 << 20, &size, &home->arena, NULL);
    for (int i = 0; i < RP_COUNT(EXAMPLES); i++) {
        char *source = strstr(page, FENCE) + strlen(FENCE), *end = strstr(source, "```");
        *end = '\0';
        page = end + 1;
        assert_contains(source, EXAMPLES[i].name);
        drill *d = drill_open(home, rp_format(&home->arena, "%s\n%s", EXAMPLES[i].before, source));
        drill_run(d, EXAMPLES[i].seconds);
        assert_problems(d, "");
        assert_contains(d->said, EXAMPLES[i].said);
        drill_close(d);
    }
    assert_null(strstr(page, FENCE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(the_examples_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
