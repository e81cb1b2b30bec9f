#include "pet/visit.h"

#include "games/pet/sim/owners.h"
#include "party/levels.h"
#include "party/rule_files.h"
#include <stdlib.h>

#define DATA TEST_SOURCE_DIR "/games/pet/data/"

const pet_garden *shipped_garden(void)
{
    static pet_garden garden;
    if (garden.obstacle_count == 0) {
        rp_arena arena = {0};
        rp_level level;
        assert_true(rp_level_load(&level, &pet_game, DATA "gardens/home.yaml", &arena));
        memcpy(&garden, level.data, sizeof garden);
        rp_arena_free(&arena);
    }
    return &garden;
}

const pet_rules *shipped_animals(void)
{
    static pet_rules rules;
    if (rules.animals.species_count == 0) {
        rp_report report = {0};
        assert_true(rp_rule_file_read(&pet_game, pet_game.rules->fields, DATA "animals.yaml",
                                      &rules.animals, &report));
        assert_int_equal(report.count, 0);
    }
    return &rules;
}

pet_save new_dog(void)
{
    pet_save save;
    rp_schema_reset(pet_game.save.schema, &save);
    return save;
}

visit visit_open(visit_plan plan)
{
    int players = plan.players + plan.cpus == 0 ? 1 : plan.players;
    rp_setup setup = {plan.seed,
                      plan.mode,
                      .level = plan.garden ? plan.garden : shipped_garden(),
                      .options = &(pet_options){plan.is_mortal},
                      .rules = plan.rules ? plan.rules : shipped_animals(),
                      .save = plan.save,
                      .seat_count = players + plan.cpus};
    visit v = {0};
    for (int seat = 0; seat < setup.seat_count; seat++) {
        setup.seats[seat] = (rp_seat){.kind = seat < players ? RP_SEAT_PLAYER : RP_SEAT_CPU,
                                      .difficulty = plan.difficulty};
        v.inputs[seat].look = pet_look_of(0, 0.7f);
    }
    rp_error error;
    v.match = rp_match_create(&pet_game, &setup, &error);
    if (!v.match) {
        fail_msg("%s", error.message);
        abort();
    }
    v.state = rp_match_state(v.match);
    v.dog = &v.state->things[PET_DOG];
    visit_wait(&v, (float)v.match->contest.countdown);
    return v;
}

void visit_close(visit *v)
{
    rp_match_destroy(v->match);
}

void visit_tick(visit *v)
{
    rp_match_step(v->match, v->inputs);
    int count;
    const rp_event *events = rp_match_events(v->match, &count);
    for (int i = 0; i < count; i++) {
        assert_true(pet_game.valid_event(v->match, &events[i]));
        v->events[events[i].kind]++;
    }
}

void visit_wait(visit *v, float seconds)
{
    for (int left = rp_ticks_in(seconds); left > 0; left--)
        visit_tick(v);
}

pet_command order_of(rp_order_kind kind)
{
    pet_command command = {PET_GIVE_ORDER, .order = rp_order_make(kind)};
    rp_units_add(&command.order.units, PET_DOG);
    return command;
}

void visit_command(visit *v, pet_command command)
{
    assert_true(rp_match_command(v->match, 0, &command));
    visit_tick(v);
}

void visit_press(visit *v, bool *button)
{
    *button = true;
    visit_tick(v);
    *button = false;
    visit_tick(v);
}

rp_vec3 feet_of(const visit *v)
{
    return v->state->owners[0].walker.position;
}

void visit_walk_to(visit *v, float x, float z)
{
    rp_vec3 goal = {x, 0, z};
    for (int left = 30 * RP_TICK_RATE; rp_flat_distance(feet_of(v), goal) > 0.5f; left--) {
        assert_true(left > 0);
        v->inputs[0].walk.move = rp_stick_from_ground(rp_unit(rp_flat(rp_sub(goal, feet_of(v)))));
        visit_tick(v);
    }
    v->inputs[0].walk.move = (rp_stick){0};
}

float dog_range(const visit *v, rp_vec3 point)
{
    return rp_flat_distance(v->dog->body.position, point);
}
