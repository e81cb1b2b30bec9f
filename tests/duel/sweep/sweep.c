/* Duel's balance and its online matches, too long for ctest: `duel_sweep [PART]`, where a part is
 * corners, levels, tricks or online. */
#include "duel/online.h"
#include "duel/series.h"

#include <stdio.h>

enum { CPU_MATCHES = 400, TRICK_MATCHES = 100, ONLINE_MATCHES = 200 };

static const char *const LEVELS[] = {"easy", "normal", "hard", "expert"};

static void print_happenings(const series *s)
{
    const rp_combat_rules *rules = &shipped_rules()->moves.fighter;
    const int *outcomes = s->outcomes;
    printf("  %d rounds, %d on time; %d s a match\n ", s->rounds, s->rounds_on_time,
           s->ticks / s->matches / RP_TICK_RATE);
    for (int i = 0; i < rules->attack_count; i++)
        printf(" %s %d,", rules->attacks[i].id, s->swings[i]);
    printf(" dodges %d\n  hits %d, blocks %d, parries %d, guard breaks %d, knockdowns %d\n",
           s->dodges, outcomes[RP_BLOW_HIT], outcomes[RP_BLOW_BLOCKED], outcomes[RP_BLOW_PARRIED],
           outcomes[RP_BLOW_GUARD_BROKE], outcomes[RP_BLOW_KNOCKDOWN]);
}

TEST(corners)
{
    bool is_fair = true, has_all = true;
    for (rp_difficulty level = 0; level < RP_DIFFICULTY_COUNT; level++) {
        series s = cpu_series(level, level, CPU_MATCHES);
        printf("%s: blue wins %.1f%% of %d\n", LEVELS[level], 100 * blue_share(&s), s.matches);
        print_happenings(&s);
        is_fair &= blue_share(&s) >= 0.44 && blue_share(&s) <= 0.56;
        for (int i = 0; i < shipped_rules()->moves.fighter.attack_count; i++)
            has_all &= s.swings[i] > 0;
        for (int i = 0; i < RP_COUNT(s.outcomes); i++)
            has_all &= s.outcomes[i] > 0;
    }
    assert_true(is_fair);
    assert_true(has_all);
}

TEST(levels)
{
    double least = 1;
    for (rp_difficulty level = RP_NORMAL; level < RP_DIFFICULTY_COUNT; level++) {
        series s = cpu_series(level, level - 1, CPU_MATCHES);
        printf("%s beats %s in %.1f%% of %d\n", LEVELS[level], LEVELS[level - 1],
               100 * blue_share(&s), s.matches);
        least = fmin(least, blue_share(&s));
    }
    assert_between(least, 0.65, 1);
}

/* Each move from near, middling and as far as it can land, with and without care. */
TEST(tricks)
{
    static const struct {
        const char *name;
        one_trick trick;
        float ranges[3];
    } MOVES[] = {
        {"punches", {DUEL_PUNCH, .pause = 0}, {1, 1.5f, 1.9f}},
        {"jabs", {DUEL_PUNCH, .pause = 1.2f}, {1, 1.5f, 1.9f}},
        {"uppercuts", {DUEL_HEAVY, .pause = 0}, {1, 1.7f, 2.4f}},
        {"knees", {DUEL_KICK, .pause = 0}, {0.8f, 0.9f, 1.04f}},
        {"front kicks", {DUEL_KICK, .pause = 0}, {1.5f, 2, 2.45f}},
    };
    int most = 0;
    for (int move = 0; move < RP_COUNT(MOVES); move++) {
        one_trick trick = MOVES[move].trick;
        printf("%-11s against hard win, of %d:", MOVES[move].name, TRICK_MATCHES);
        for (int way = 0; way < 2 * RP_COUNT(MOVES[move].ranges); way++) {
            trick.range = MOVES[move].ranges[way / 2];
            trick.backs_off = trick.rests = way % 2;
            int wins = trick_series(trick, RP_HARD, TRICK_MATCHES).wins[DUEL_BLUE];
            printf(" %3d", wins);
            most = rp_max_int(most, wins);
        }
        putchar('\n');
    }
    static const int TAPS[][2] = {{7, 1},   {7, 3},   {6, 6},   {60, 1},  {9, 24},
                                  {11, 24}, {14, 24}, {17, 24}, {20, 24}, {24, 24},
                                  {30, 24}, {9, 30},  {9, 40}};
    printf("a tapped guard, and an uppercut after each parry:");
    for (int i = 0; i < RP_COUNT(TAPS); i++) {
        one_trick trick = {DUEL_HEAVY, .range = 99, .guard_up = TAPS[i][0],
                           .guard_down = TAPS[i][1]};
        int wins = trick_series(trick, RP_HARD, TRICK_MATCHES).wins[DUEL_BLUE];
        printf(" %3d", wins);
        most = rp_max_int(most, wins);
    }
    putchar('\n');
    assert_between(most, 0, 35);
}

TEST(online)
{
    online_totals totals = {0};
    for (int seed = 1; seed <= ONLINE_MATCHES; seed++)
        play_online(seed, 0, &totals);
    print_online_totals(&totals);
    assert_int_equal(totals.finished, ONLINE_MATCHES);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(corners), cmocka_unit_test(levels),
                                       cmocka_unit_test(tricks), cmocka_unit_test(online)};
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
