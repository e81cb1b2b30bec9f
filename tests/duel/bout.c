#include "bout.h"

#include "match/core.h"
#include "party/roster.h"
#include "party/rule_files.h"
#include <stdlib.h>

#define DATA TEST_SOURCE_DIR "/games/duel/data/"

const duel_rules *shipped_rules(void)
{
    static duel_rules rules;
    if (rules.moves.button_count == 0) {
        const rp_field *files = duel_rules_schema.fields;
        rp_report report = {0};
        assert_true(
            rp_rule_file_read(&duel_game, &files[0], DATA "moves.yaml", &rules.moves, &report));
        assert_true(
            rp_rule_file_read(&duel_game, &files[1], DATA "boxer.yml", &rules.boxer, &report));
        assert_int_equal(report.count, 0);
    }
    return &rules;
}

int attack_called(const char *id)
{
    int attack = rp_attack_find(&shipped_rules()->moves.fighter, id);
    assert_int_not_equal(attack, RP_NO_ATTACK);
    return attack;
}

rp_setup setup_of(bout_plan plan, duel_options *options)
{
    options->dummy = plan.dummy;
    rp_setup setup = {plan.seed, plan.mode, .options = options,
                      .rules = plan.rules ? plan.rules : shipped_rules()};
    const int corners[] = {plan.blue, plan.red};
    for (int i = 0; i < DUEL_CORNERS; i++)
        rp_roster_add(&setup, corners[i] == PERSON ? RP_SEAT_PLAYER : RP_SEAT_CPU,
                      corners[i] == PERSON ? RP_NORMAL : corners[i]);
    setup.seats[DUEL_BLUE].assist = plan.blue_has_assist;
    return setup;
}

bout bout_open(bout_plan plan)
{
    duel_options options;
    rp_setup setup = setup_of(plan, &options);
    rp_error error;
    rp_match *match = rp_match_create(&duel_game, &setup, &error);
    if (!match) {
        fail_msg("%s", error.message);
        abort();
    }
    duel_state *state = match->core->now.state;
    return (bout){match, state, &state->boxers[DUEL_BLUE], .red = &state->boxers[DUEL_RED]};
}

bout bout_at(float distance)
{
    bout b = bout_open((bout_plan){.blue = PERSON, .red = PERSON});
    bout_until(&b, 200, b.state->phase == DUEL_FIGHTING);
    bout_place(&b, -distance / 2, distance / 2);
    return b;
}

void bout_close(bout *b)
{
    rp_match_destroy(b->match);
}

void bout_run(bout *b, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        rp_match_step(b->match, b->inputs);
        int count;
        const rp_event *events = rp_match_events(b->match, &count);
        for (const rp_event *event = events; event < events + count; event++) {
            assert_true(duel_game.valid_event(b->match, event));
            b->events[event->kind]++;
            if (event->kind == DUEL_EVENT_SWING)
                b->swings[event->detail]++;
            else if (event->kind == DUEL_EVENT_BLOW)
                b->outcomes[event->detail]++;
        }
    }
}

void bout_tap(bout *b, bool *button)
{
    *button = true;
    bout_run(b, 1);
    *button = false;
}

void bout_place(bout *b, float blue_x, float red_x)
{
    b->blue->body.position = rp_v3(blue_x, 0, 0);
    b->red->body.position = rp_v3(red_x, 0, 0);
}

float bout_distance(const bout *b)
{
    return rp_distance(b->blue->body.position, b->red->body.position);
}

const void *bout_brain(const bout *b, duel_corner corner)
{
    return b->match->core->now.brains + corner * duel_game.brain->size;
}
