/* Racing's CPU drivers, pile-ups and online races, too long for ctest: `racing_sweep [PART]`, where
 * a part is oval, unseen, levels, drift, derby, pileups or online. */
#include "racing/series.h"

static const char *const LEVELS[] = {"easy", "normal", "hard", "expert"};

static race_plan field_of(const char *track, int cpus, rp_difficulty level, uint32_t seed)
{
    return (race_plan){track, .cpus = cpus, .level = level, .seed = seed,
                       .damage = RACING_DAMAGE_NORMAL};
}

TEST(oval)
{
    series s = {0};
    for (uint32_t seed = 1; seed <= 20; seed++)
        series_play(&s, field_of("speedway", 24, RP_HARD, seed));
    series_print("24 Hard CPUs on the speedway", &s);
    assert_between(s.finished, 0.9 * s.cars, s.cars);
}

/* No driver was tuned on these seeds. */
TEST(unseen)
{
    series s = {0};
    for (uint32_t seed = 5001; seed <= 5100; seed++) {
        race_plan plan = field_of(NULL, 8, RP_HARD, seed);
        plan.track = generated_track(seed);
        series_play(&s, plan);
    }
    series_print("8 Hard CPUs on generated loops and stages", &s);
    assert_between(s.finished, 0.98 * s.cars, s.cars);
    assert_between(s.resets, 0, s.km / 10);
}

TEST(levels)
{
    const char *tracks[] = {"speedway", "forest_stage", "quarter_mile"};
    for (int i = 0; i < RP_COUNT(tracks); i++) {
        double slower = 1e9;
        print_message("%s\n", tracks[i]);
        for (rp_difficulty level = 0; level < RP_DIFFICULTY_COUNT; level++) {
            series s = {0};
            for (uint32_t seed = 1; seed <= 4; seed++)
                series_play(&s, field_of(tracks[i], 6, level, seed));
            series_print(LEVELS[level], &s);
            assert_between(s.best_laps / s.finished, 0, slower);
            slower = s.best_laps / s.finished;
        }
    }
}

TEST(drift)
{
    double fewer = -1;
    for (rp_difficulty level = 0; level < RP_DIFFICULTY_COUNT; level++) {
        series s = {0};
        for (uint32_t seed = 1; seed <= 3; seed++)
            series_play(&s, field_of("harbour_drift", 12, level, seed));
        series_print(LEVELS[level], &s);
        assert_true(s.points > fewer);
        fewer = s.points;
    }
}

TEST(derby)
{
    for (rp_difficulty level = 0; level < RP_DIFFICULTY_COUNT; level++) {
        series s = {0};
        for (uint32_t seed = 1; seed <= 10; seed++)
            series_play(&s, field_of("scrapyard_bowl", 12, level, seed));
        series_print(LEVELS[level], &s);
    }
}

/* A match has ten. */
TEST(pileups)
{
    series s = {0};
    for (uint32_t seed = 1; seed <= 10; seed++) {
        race_plan plan = field_of("scrapyard_bowl", 24 - (int)seed % 4, RP_HARD, seed);
        plan.mode = RACING_MODE_PILEUP;
        series_play(&s, plan);
    }
    series_print("pile-ups", &s);
    assert_near(s.deepest_in_wall, 0, 0);
    assert_near(s.deepest_in_ground, 0, 0);
}

TEST(online)
{
    race_plan derby = field_of("scrapyard_bowl", 8, RP_HARD, 1);
    derby.players = 4;
    print_message("derby: %d hits between cars\n", play_online(derby, 4, 0));
    race_plan oval = field_of("speedway", 0, RP_HARD, 1);
    oval.players = 24;
    oval.laps = 2;
    print_message("oval: %d hits between cars\n", play_online(oval, 6, 0));
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(oval),   cmocka_unit_test(unseen), cmocka_unit_test(levels),
        cmocka_unit_test(drift),  cmocka_unit_test(derby),  cmocka_unit_test(pileups),
        cmocka_unit_test(online),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
