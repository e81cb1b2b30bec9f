/* What holds for every mode. climb_sweep plays many more fields. */
#include "races.h"
#include "support/test.h"

static void assert_has_a_winner(const rp_match *match, const rp_standings *standings)
{
    assert_true(standings->over);
    int mode = match->setup->mode, finished = 0, out = 0;
    float hits = 0;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        finished += standings->seats[seat].finished;
        out += standings->seats[seat].out;
        hits += standings->seats[seat].stats[CLIMB_STAT_ROCK_HITS];
    }
    assert_true(mode == CLIMB_MODE_ROCKFALL || hits == 0);
    assert_true(mode == CLIMB_MODE_ELIMINATION || out == 0);
    assert_in_range(finished + out, mode == CLIMB_MODE_ELIMINATION ? 5 : 6, 6);
}

static void play_field(climb_mountain mountain, climb_mode mode, uint32_t seed)
{
    rp_match *match = start_field(&mountain, mode, seed);
    rp_standings standings = run_race(match);
    assert_has_a_winner(match, &standings);
    rp_match_destroy(match);
}

TEST(six_cpus_end_every_mode_on_every_mountain_and_on_new_ones)
{
    for (climb_mode mode = CLIMB_MODE_RACE; mode <= CLIMB_MODE_TIME_TRIAL; mode++) {
        for (int i = 0; i < SHIPPED_MOUNTAINS; i++)
            play_field(shipped_mountain(SHIPPED_IDS[i]), mode, mode + i);
        for (uint32_t seed = 2 * mode + 1; seed <= 2 * mode + 2; seed++) {
            play_field(random_mountain(seed), mode, seed);
            play_field(any_mountain(seed), mode, seed);
        }
    }
}

/* The hashes are the same with every compiler. When the rules change one, raise their version. */
TEST(six_cpus_pass_the_sync_test_in_every_party_mode)
{
    static const struct {
        climb_mode mode;
        const char *mountain;
        uint64_t hash;
    } CASES[] = {
        {CLIMB_MODE_ROCKFALL, "meadow_crag", 0x740a4c68cd7e6792u},
        {CLIMB_MODE_ELIMINATION, "meadow_crag", 0x2569c39fcafef4e6u},
        {CLIMB_MODE_TIME_TRIAL, "pebble_hill", 0x31b30c35cf02848cu},
    };
    const uint32_t MIXED_LEVELS = 4;
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        climb_mountain mountain = shipped_mountain(CASES[i].mountain);
        rp_match *match = start_field(&mountain, CASES[i].mode, MIXED_LEVELS);
        rp_sync_test *sync = rp_sync_test_create(match);
        rp_standings standings = {0};
        while (!standings.over && match->clock < TIME_ALLOWED) {
            rp_error error;
            if (!rp_sync_test_step(sync, NULL, &error))
                fail_msg("%s", error.message);
            rp_match_standings(match, &standings);
        }
        assert_has_a_winner(match, &standings);
        assert_int_equal(rp_match_hash(match), CASES[i].hash);
        rp_sync_test_destroy(sync);
        rp_match_destroy(match);
    }
}

TEST(a_time_trial_is_a_race_as_far_as_the_rules_go)
{
    climb_mountain mountain = shipped_mountain("pebble_hill");
    rp_match *race = start_field(&mountain, CLIMB_MODE_RACE, 1);
    rp_match *trial = start_field(&mountain, CLIMB_MODE_TIME_TRIAL, 1);
    rp_standings raced = run_race(race), timed = run_race(trial);
    for (int seat = 0; seat < 6; seat++)
        assert_near(timed.seats[seat].time, raced.seats[seat].time, 0);
    rp_match_destroy(race);
    rp_match_destroy(trial);
}

/* Runs at the rock, and pulls both triggers five times a second with one aim, and no rest or
 * footwork. */
static rp_standing mash(climb_mountain mountain, bool assist, rp_stick aim)
{
    rp_match *match =
        start_setup(&(rp_setup){.level = &mountain,
                                .seat_count = 1,
                                .seats = {{.kind = RP_SEAT_PLAYER, .assist = assist}}});
    const climb_world *world = match->world;
    const climb_state *state = rp_match_state(match);
    const climb_racer *racer = &state->racers[0];
    rp_standings standings = {0};
    while (!standings.over && match->clock < (assist ? 300 : 120)) {
        bool pulls = match->tick % 12 < 6;
        climb_input input = {.rock = {.aim = aim,
                                      .reach = {pulls, pulls},
                                      .jump = rp_climber_can_mantle(&racer->climber, world->wall)}};
        if (racer->walker.position.y < 1)
            input.walk.move = rp_stick_from_ground(rp_v3(0, 0, -1));
        rp_match_step(match, &input);
        rp_match_standings(match, &standings);
    }
    rp_match_destroy(match);
    return standings.seats[0];
}

TEST(mashing_the_triggers_gets_up_a_long_mountain_only_with_assist)
{
    const char *const ids[] = {"meadow_crag", "granite_tower", "overhang_cove", "crumble_peak",
                               "cloud_spire"};
    for (int i = 0; i < RP_COUNT(ids); i++) {
        climb_mountain mountain = shipped_mountain(ids[i]);
        rp_standing alone = mash(mountain, false, (rp_stick){0}),
                    helped = mash(mountain, true, (rp_stick){0});
        assert_true(!alone.finished && alone.stats[CLIMB_STAT_FALLS] > 0);
        assert_true(helped.finished && helped.stats[CLIMB_STAT_FALLS] == 0);
    }
}

TEST(assist_leads_round_every_dead_end_of_the_tour)
{
    const rp_stick aims[] = {{0, 0}, {0, 127}, {-40, 120}, {40, 120}};
    for (int i = 0; i < SHIPPED_MOUNTAINS; i++) {
        for (int j = 0; j < RP_COUNT(aims); j++) {
            rp_standing result = mash(shipped_mountain(SHIPPED_IDS[i]), true, aims[j]);
            assert_true(result.finished && result.stats[CLIMB_STAT_FALLS] <= 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_cpus_end_every_mode_on_every_mountain_and_on_new_ones),
        cmocka_unit_test(six_cpus_pass_the_sync_test_in_every_party_mode),
        cmocka_unit_test(a_time_trial_is_a_race_as_far_as_the_rules_go),
        cmocka_unit_test(mashing_the_triggers_gets_up_a_long_mountain_only_with_assist),
        cmocka_unit_test(assist_leads_round_every_dead_end_of_the_tour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
