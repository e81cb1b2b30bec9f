/* Files are saved while the real program stands in the start menu. */
#include "support/dump.h"
#include <stb_image.h>
#include <stdio.h>
#include <sys/stat.h>

/* The script stops at these two dumps until each has been read, since they go into pipes. */
#define HOLD(second) second " dump reached\n" second " dump go_on\n"

static void drain(scratch *home, const char *pipe)
{
    FILE *file = fopen(scratch_path(home, pipe), "r");
    while (fgetc(file) != EOF) {
    }
    fclose(file);
}

static pid_t start(scratch *home, const char *script)
{
    mkfifo(scratch_path(home, "reached"), 0600);
    mkfifo(scratch_path(home, "go_on"), 0600);
    return run_start(home,
                     (const char *const[]){"rumpus", "play", "climb", "--lobby", "--level", "mine",
                                           "--size", "160x90", "--quality", "low", "--script",
                                           scratch_write(home, "script.txt", script), NULL});
}

static void save_while_held(scratch *home, const char *name, const char *text)
{
    static long date = 1;
    drain(home, "reached");
    scratch_write(home, name, text);
    scratch_date(home, name, date++);
    drain(home, "go_on");
}

SCRATCH_TEST(a_saved_mountain_is_the_one_raced_and_a_broken_save_keeps_the_last)
{
    const char *file = "climb/mountains/mine.yaml";
    scratch_write(home, file, "height: 30\nledges: 0\n");
    pid_t program =
        start(home, HOLD("0.1") HOLD("1") "2 key tap Tab\n2.1 key tap Space\n40 dump race.json\n");
    save_while_held(home, file, "height: 7\nledges: 0\nsede: 3\n");
    save_while_held(home, file, "height: [\n");
    run_result result = run_wait(home, program);
    assert_status(result, 0);
    assert_contains(result.err, "mine.yaml:3:1: warning");
    assert_contains(result.err, "error");
    assert_json(home, "race.json", "match.level", "mine");
    assert_json(home, "race.json", "match.seats.1.finished", "true");
    assert_json(home, "race.json", "match.seats.1.stats.height", "7");
}

static int sky_redness(scratch *home, const char *name)
{
    int width, height, channels;
    uint8_t *pixels = stbi_load(scratch_path(home, name), &width, &height, &channels, 3);
    const uint8_t *top_right = pixels + 3 * (width - 1);
    int redness = top_right[0] - top_right[2];
    stbi_image_free(pixels);
    return redness;
}

SCRATCH_TEST(a_saved_mood_changes_the_sky)
{
    scratch_write(home, "climb/mountains/mine.yaml", "height: 7\nmood: paint\n");
    scratch_write(home, "moods/paint.yaml",
                  "sky: {zenith: '#0000ff', horizon: '#0000ff', clouds: 0}\n");
    pid_t program = start(home, "0.1 shot before.png\n" HOLD("0.1") "1 shot after.png\n");
    save_while_held(home, "moods/paint.yaml",
                    "sky: {zenith: '#ff0000', horizon: '#ff0000', clouds: 0}\n");
    assert_status(run_wait(home, program), 0);
    assert_true(sky_redness(home, "before.png") < -20);
    assert_true(sky_redness(home, "after.png") > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_saved_mountain_is_the_one_raced_and_a_broken_save_keeps_the_last),
        scratch_test(a_saved_mood_changes_the_sky),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
