#include "race.h"

#include "match/core.h"
#include "party/levels.h"
#include "party/roster.h"
#include "party/rule_files.h"
#include <stdio.h>
#include <stdlib.h>

#define DATA TEST_SOURCE_DIR "/games/racing/data/"

const racing_rules *shipped_cars(void)
{
    static const char *const IDS[] = {"muscle", "sports", "exotic", "sedan", "hatch", "ute"};
    static racing_rules rules;
    for (; rules.car_count < RP_COUNT(IDS); rules.car_count++) {
        rp_car *car = &rules.cars[rules.car_count];
        char path[512];
        snprintf(path, sizeof path, DATA "cars/%s.yaml", IDS[rules.car_count]);
        rp_report report = {0};
        rp_schema_reset(&rp_car_schema, car);
        assert_true(rp_rule_file_read(&racing_game, racing_game.rules->fields, path, car, &report));
        assert_int_equal(report.count, 0);
        snprintf(car->id, sizeof car->id, "%s", IDS[rules.car_count]);
    }
    return &rules;
}

const racing_track *shipped_track(const char *id)
{
    static rp_arena arena;
    static rp_level levels[8];
    rp_level *level = levels;
    while (level->id && strcmp(level->id, id) != 0)
        level++;
    char path[512];
    snprintf(path, sizeof path, DATA "tracks/%s.yaml", id);
    assert_true(level->id || rp_level_load(level, &racing_game, path, &arena));
    return level->data;
}

const racing_track *generated_track(uint32_t seed)
{
    static racing_track track;
    rp_schema_reset(&racing_track_schema, &track);
    racing_game.level.generate(&track, seed);
    return &track;
}

rp_setup setup_of(race_plan plan)
{
    static racing_options options;
    options = (racing_options){plan.laps, plan.damage};
    rp_setup setup = {plan.seed, (int)plan.mode, .options = &options,
                      .level = plan.track_id ? shipped_track(plan.track_id) : plan.track,
                      .rules = plan.rules ? plan.rules : shipped_cars()};
    for (int seat = 0; seat < plan.players + plan.cpus; seat++) {
        rp_roster_add(&setup, seat < plan.players ? RP_SEAT_PLAYER : RP_SEAT_CPU, plan.level);
        rp_seat *who = &setup.seats[seat];
        who->assist = plan.assist && seat < plan.players;
        who->pick_count = plan.car != NULL;
        snprintf(who->picks[0].id, sizeof who->picks[0].id, "%s", plan.car ? plan.car : "");
    }
    return setup;
}

race *race_open(race_plan plan)
{
    rp_setup setup = setup_of(plan);
    rp_error error;
    race *r = rp_alloc(1, sizeof *r);
    r->match = rp_match_create(&racing_game, &setup, &error);
    if (!r->match) {
        fail_msg("%s", error.message);
        abort();
    }
    r->world = r->match->world;
    r->state = r->match->core->now.state;
    r->racers = r->state->racers;
    return r;
}

race *race_started(race_plan plan)
{
    race *r = race_open(plan);
    while (r->match->clock <= 0)
        race_tick(r);
    return r;
}

void race_close(race *r)
{
    rp_match_destroy(r->match);
    free(r);
}

void race_tick(race *r)
{
    rp_match_step(r->match, r->inputs);
    int count;
    const rp_event *events = rp_match_events(r->match, &count);
    for (const rp_event *event = events; event < events + count; event++) {
        assert_true(racing_game.valid_event(r->match, event));
        r->news[event->seat][event->kind]++;
        r->details[event->seat][event->kind] = event->detail;
    }
}

void race_run(race *r, float seconds)
{
    for (int tick = 0; tick < (int)roundf(seconds * RP_TICK_RATE); tick++)
        race_tick(r);
}

rp_standings race_standings(const race *r)
{
    rp_standings table;
    rp_match_standings(r->match, &table);
    return table;
}

rp_standings race_finish(race *r)
{
    while (!r->state->is_over) {
        assert_between(r->match->clock, -5, 3600);
        race_tick(r);
    }
    return race_standings(r);
}

static void place(race *r, int seat, rp_pose ground, float speed)
{
    const racing_entry *entry = &r->world->entries[seat];
    rp_vehicle_place(&r->racers[seat].vehicle, &entry->car, r->match->physics, entry->body, ground,
                     speed);
}

void race_put(race *r, int seat, float distance, float across, float degrees, float speed)
{
    const racing_course *course = r->world->course;
    racing_racer *racer = &r->racers[seat];
    racer->spot = (racing_spot){racing_wrap(course, course->start + distance), across};
    racer->distance = racer->kept = racer->furthest = distance;
    rp_pose ground = racing_course_pose(course, racer->spot);
    ground.rotation = rp_quat_mul(ground.rotation, rp_quat_yaw(degrees * RP_DEGREE));
    place(r, seat, ground, speed);
}

void race_put_in_pen(race *r, int seat, float x, float z, float yaw_degrees, float speed)
{
    r->racers[seat].spot = racing_locate(r->world->course, rp_v3(x, 0, z));
    place(r, seat, (rp_pose){{x, 0, z}, rp_quat_yaw(yaw_degrees * RP_DEGREE)}, speed);
}

float race_speed(const race *r, int seat)
{
    return rp_vehicle_speed(&r->racers[seat].vehicle);
}
