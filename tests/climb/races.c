#include "races.h"

#include "base/fields.h"
#include "data/load.h"
#include <stdio.h>
#include <stdlib.h>

const char *const SHIPPED_IDS[SHIPPED_MOUNTAINS] = {
    "pebble_hill", "meadow_crag", "granite_tower", "overhang_cove", "crumble_peak", "cloud_spire"};

static const char *const SHAPE_KEYS[] = {"height", "ledges", "overhang", "slab", "holds",
                                         "jugs",   "crimps", "loose",    "step"};

climb_mountain shipped_mountain(const char *id)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/games/climb/data/mountains/%s.yaml", TEST_SOURCE_DIR, id);
    climb_mountain mountain;
    rp_report report = {0};
    if (!rp_load_file(path, &climb_mountain_schema, &mountain, &report) || report.count > 0) {
        rp_report_log(&report, path);
        abort();
    }
    rp_report_free(&report);
    return mountain;
}

/* Sets each shape key to a share of the way through its range. */
static climb_mountain mountain_at(const float *shares, uint32_t seed)
{
    climb_mountain mountain;
    rp_schema_reset(&climb_mountain_schema, &mountain);
    mountain.seed = seed;
    for (int i = 0; i < RP_COUNT(SHAPE_KEYS); i++) {
        const rp_field *field = rp_schema_field(&climb_mountain_schema, SHAPE_KEYS[i]);
        double value = field->min + (field->max - field->min) * shares[i];
        rp_field_set_number(field, rp_field_write(field, &mountain, 0),
                            rp_field_is_integer(field) ? round(value) : value);
    }
    return mountain;
}

climb_mountain corner_mountain(int corner, uint32_t seed)
{
    float shares[RP_COUNT(SHAPE_KEYS)];
    for (int i = 0; i < RP_COUNT(shares); i++)
        shares[i] = corner >> i & 1;
    return mountain_at(shares, seed);
}

climb_mountain random_mountain(uint32_t seed)
{
    climb_mountain mountain;
    rp_schema_reset(&climb_mountain_schema, &mountain);
    climb_mountain_randomise(&mountain, seed);
    return mountain;
}

climb_mountain any_mountain(uint32_t seed)
{
    rp_random random = rp_random_seeded(seed, 0);
    float shares[RP_COUNT(SHAPE_KEYS)];
    for (int i = 0; i < RP_COUNT(shares); i++)
        shares[i] = rp_random_range(&random, 0, 1);
    return mountain_at(shares, seed);
}

rp_match *start_race(const climb_mountain *mountain, uint32_t seed, rp_seat_kind kind,
                     const rp_difficulty *levels, int seat_count)
{
    rp_setup setup = {.seed = seed, .level = mountain, .seat_count = seat_count};
    for (int seat = 0; seat < seat_count; seat++)
        setup.seats[seat] = (rp_seat){.kind = kind, .difficulty = levels[seat]};
    return start_setup(&setup);
}

rp_match *start_field(const climb_mountain *mountain, climb_mode mode, uint32_t seed)
{
    rp_setup setup = {.seed = seed, .mode = mode, .level = mountain, .seat_count = 6};
    int level = seed % (RP_DIFFICULTY_COUNT + 1);
    for (int seat = 0; seat < setup.seat_count; seat++)
        setup.seats[seat].difficulty =
            level < RP_DIFFICULTY_COUNT ? level : seat % RP_DIFFICULTY_COUNT;
    return start_setup(&setup);
}

rp_match *start_setup(const rp_setup *setup)
{
    rp_error error;
    rp_match *match = rp_match_create(&climb_game, setup, &error);
    if (!match) {
        rp_log("%s", error.message);
        abort();
    }
    return match;
}

rp_standings run_race(rp_match *match)
{
    return run_race_until(match, TIME_ALLOWED);
}

rp_standings run_race_until(rp_match *match, float clock)
{
    rp_standings standings = {0};
    while (!standings.over && match->clock < clock) {
        rp_match_step(match, NULL);
        rp_match_standings(match, &standings);
    }
    return standings;
}

rp_standing solo_result(const climb_mountain *mountain, uint32_t seed, rp_difficulty level)
{
    rp_match *match = start_race(mountain, seed, RP_SEAT_CPU, &level, 1);
    rp_standing result = run_race(match).seats[0];
    rp_match_destroy(match);
    return result;
}

void measure_form(const climb_mountain *mountain, int seeds, form levels[RP_DIFFICULTY_COUNT])
{
    static const rp_difficulty LEVELS[] = {RP_EASY, RP_NORMAL, RP_HARD, RP_EXPERT};
    form sums[RP_DIFFICULTY_COUNT] = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        rp_match *match = start_race(mountain, seed, RP_SEAT_CPU, LEVELS, RP_COUNT(LEVELS));
        rp_standings standings = run_race(match);
        rp_match_destroy(match);
        for (int i = 0; i < RP_COUNT(LEVELS); i++) {
            const rp_standing *run = &standings.seats[i];
            sums[i].mean += run->time;
            sums[i].finished += run->finished;
            sums[i].gold += run->finished && run->time <= mountain->medals[0];
            sums[i].bronze += run->finished && run->time <= mountain->medals[2];
        }
    }
    for (int i = 0; i < RP_COUNT(LEVELS); i++)
        levels[i] = (form){sums[i].mean / seeds, sums[i].finished / seeds, sums[i].gold / seeds,
                           sums[i].bronze / seeds};
}
