/* Rockfall, watched tick by tick in real matches. */
#include "races.h"
#include "support/test.h"

/* One tick, with the state on either side of it. */
typedef struct moment {
    const rp_match *match;
    const climb_world *world;
    const climb_state *before, *after;
} moment;

static rp_match *start_rockfall(const char *id, int seat_count, rp_difficulty level)
{
    climb_mountain mountain = shipped_mountain(id);
    rp_setup setup = {
        .seed = 1, .mode = CLIMB_MODE_ROCKFALL, .level = &mountain, .seat_count = seat_count};
    for (int seat = 0; seat < seat_count; seat++)
        setup.seats[seat].difficulty = level;
    return start_setup(&setup);
}

/* Plays the match out and frees it. Returns the sum of what `check` returned. */
static int watch(rp_match *match, int (*check)(moment now))
{
    const climb_state *state = rp_match_state(match);
    rp_standings standings = {0};
    int seen = 0;
    while (!standings.over) {
        climb_state before = *state;
        rp_match_step(match, NULL);
        seen += check((moment){match, match->world, &before, state});
        rp_match_standings(match, &standings);
        assert_true(match->clock < TIME_ALLOWED);
    }
    rp_match_destroy(match);
    return seen;
}

static const climb_rock *new_rock(moment now, int seat)
{
    for (int i = 0; i < now.after->rock_count; i++)
        if (now.after->rocks[i].number > now.before->rocks_dropped &&
            now.after->rocks[i].seat == seat)
            return &now.after->rocks[i];
    return NULL;
}

static int check_timers(moment now)
{
    int seat_count = now.match->setup->seat_count, restarted = 0;
    float high = climb_lead_height(now.after, seat_count, now.world) / now.world->wall->height;
    for (int seat = 0; seat < seat_count; seat++) {
        const climb_racer *racer = &now.after->racers[seat];
        bool restarts = racer->rock_wait > now.before->racers[seat].rock_wait;
        if (now.match->clock < 3.05f)
            assert_true(restarts ? now.match->clock > 2.99f : racer->rock_wait > 0);
        if (restarts)
            assert_between(racer->rock_wait / (3.2 - 1.8 * high), 0.799, 1.201);
        bool is_exposed = !racer->finished && racer->walker.position.y >= 1.5f;
        assert_int_equal(new_rock(now, seat) != NULL, restarts && is_exposed);
        restarted += restarts;
    }
    return restarted;
}

TEST(rocks_come_sooner_the_higher_the_leader_and_spare_the_lowest_metres)
{
    assert_true(watch(start_rockfall("meadow_crag", 4, RP_EASY), check_timers) > 100);
}

static int check_drops(moment now)
{
    const climb_rock *rock = new_rock(now, 0);
    if (!rock)
        return 0;
    rp_vec3 soles = now.after->racers[0].walker.position, at = rock->position;
    float hips = soles.y + 0.95f, ceiling = now.world->wall->height + 1;
    const float LEDGE_PUSH = 0.65f; /* one that starts in a ledge is put on top of it */
    assert_between(at.y, rp_min(hips + 6.5f, ceiling) - LEDGE_PUSH,
                   rp_min(hips + 8.5f + LEDGE_PUSH, ceiling));
    assert_between(fabsf(at.x - soles.x), 0.3, 2.2);

    return 1;
}

TEST(a_rock_starts_well_above_its_climber_and_to_one_side)
{
    assert_true(watch(start_rockfall("granite_tower", 1, RP_EASY), check_drops) > 40);
}

static int check_hits(moment now)
{
    int hits = 0;
    for (int seat = 0; seat < now.match->setup->seat_count; seat++) {
        const climb_racer *was = &now.before->racers[seat], *is = &now.after->racers[seat];
        if (is->rock_hits == was->rock_hits) {
            assert_near(is->hurt, rp_max(was->hurt - RP_TICK, 0), 1e-5);
            continue;
        }
        const float ONE_MOVE = 2; /* that it may have paid for in the same tick */
        assert_int_equal(is->rock_hits, was->rock_hits + 1);
        assert_near(is->climber.stamina, rp_max(was->climber.stamina - 35, 0), ONE_MOVE);
        assert_near(is->hurt, 1.5, 0);
        assert_between(was->hurt, 0, 1.5 - 1.2 + RP_TICK + 1e-5);
        hits++;
    }
    int count, reported = 0;
    const rp_event *events = rp_match_events(now.match, &count);
    for (int i = 0; i < count; i++) {
        if (events[i].kind != CLIMB_EVENT_ROCK_HIT)
            continue;
        rp_vec3 chest = climb_racer_chest(&now.after->racers[events[i].seat]);
        assert_between(rp_distance(events[i].position, chest), 0, 0.75);
        reported++;
    }
    assert_int_equal(reported, hits);
    return hits;
}

TEST(a_hit_costs_35_and_gives_a_moment_of_safety)
{
    assert_true(watch(start_rockfall("granite_tower", 8, RP_EASY), check_hits) > 15);
}

TEST(only_a_near_rock_that_is_coming_down_fast_hurts)
{
    static const struct {
        float distance, rising;
        bool hurts;
    } CASES[] = {{0.74f, -2.1f, true}, {0.76f, -9, false}, {0.1f, -1.9f, false}, {0.1f, 9, false}};
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        climb_rock rock = {.position.x = CASES[i].distance, .velocity = {9, CASES[i].rising, 0}};
        assert_int_equal(climb_rock_strikes(&rock, rp_v3(0, 0, 0)), CASES[i].hurts);
    }
}

/* Counts the ticks in which the pool is full. */
static int check_pool(moment now)
{
    const rp_wall *wall = now.world->wall;
    int live = 0;
    for (int i = 0; i < now.after->rock_count; i++) {
        const climb_rock *rock = &now.after->rocks[i];
        rp_vec3 at = rock->position;
        if (!rock->number) {
            if (now.before->rocks[i].number)
                assert_near(now.before->rocks[i].age, 9, 2 * RP_TICK);
            continue;
        }
        live++;
        assert_between(rock->age, 0, 9);
        assert_true(at.y > 0);
        assert_true(at.y > wall->height - RP_LEDGE_THICKNESS ||
                    at.z > rp_wall_depth(wall, at.x, at.y));
    }
    assert_in_range(live, 0, 40);
    return live == 40;
}

TEST(forty_rocks_at_most_last_nine_seconds_and_stay_out_of_the_mountain)
{
    assert_true(watch(start_rockfall("meadow_crag", CLIMB_MAX_RACERS, RP_HARD), check_pool) > 0);
}

static int check_knocks(moment now)
{
    int knocks = 0;
    for (int seat = 0; seat < now.match->setup->seat_count; seat++) {
        const climb_racer *was = &now.before->racers[seat], *is = &now.after->racers[seat];
        if (is->falls == was->falls || is->fall_cause != CLIMB_FALL_KNOCKED)
            continue;
        assert_int_equal(is->rock_hits, was->rock_hits + 1);
        assert_int_equal(is->climber.phase, RP_CLIMB_PEELING);
        knocks++;

        rp_arena arena = {0};
        rp_error error;
        rp_match *copy = start_setup(now.match->setup);
        uint8_t *snapshot = rp_arena_alloc(&arena, rp_match_snapshot_capacity(copy), 1);
        if (!rp_match_load(copy, snapshot, rp_match_save(now.match, snapshot), &error))
            fail_msg("%s", error.message);
        rp_match_destroy(copy);
        rp_arena_free(&arena);
    }
    return knocks;
}

TEST(a_hit_that_takes_the_last_stamina_is_a_fall_that_a_snapshot_can_hold)
{
    assert_true(watch(start_rockfall("cloud_spire", 8, RP_EASY), check_knocks) > 0);
}

/* Lets rocks fall for a minute on a climber who never moves or tires. Returns the hits. */
static int stay_still(rp_match *match, climb_state *state)
{
    const climb_world *world = match->world;
    climb_racer *racer = &state->racers[0];
    state->rock_count = racer->rock_hits = 0;
    int warned_ticks = 0;
    for (int tick = 0; tick < 60 * RP_TICK_RATE; tick++) {
        int hits = racer->rock_hits;
        racer->climber.stamina = RP_FULL_STAMINA;
        climb_game.step(match, state, &(climb_input){0});
        if (racer->rock_hits > hits)
            assert_true(warned_ticks > RP_TICK_RATE / 3);
        climb_pass pass;
        bool warns =
            climb_next_rock(state, world->wall, 0, 0, &pass) && pass.distance < CLIMB_HIT_RADIUS;
        warned_ticks = warns ? warned_ticks + 1 : 0;
    }
    return racer->rock_hits;
}

TEST(some_rocks_hit_a_climber_who_stays_still_and_none_without_warning)
{
    rp_match *match = start_rockfall("granite_tower", 1, RP_HARD);
    const climb_state *real = rp_match_state(match);
    double hits = 0, dropped = 0;
    for (int height = 3; height < 30; height += 2) {
        while (real->racers[0].walker.position.y < height)
            rp_match_step(match, NULL);
        climb_state state = *real;
        hits += stay_still(match, &state);
        dropped += state.rocks_dropped - real->rocks_dropped;
    }
    assert_between(hits / dropped, 0.05, 0.25);
    rp_match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rocks_come_sooner_the_higher_the_leader_and_spare_the_lowest_metres),
        cmocka_unit_test(a_rock_starts_well_above_its_climber_and_to_one_side),
        cmocka_unit_test(a_hit_costs_35_and_gives_a_moment_of_safety),
        cmocka_unit_test(only_a_near_rock_that_is_coming_down_fast_hurts),
        cmocka_unit_test(forty_rocks_at_most_last_nine_seconds_and_stay_out_of_the_mountain),
        cmocka_unit_test(a_hit_that_takes_the_last_stamina_is_a_fall_that_a_snapshot_can_hold),
        cmocka_unit_test(some_rocks_hit_a_climber_who_stays_still_and_none_without_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
