#include "skirmish.h"

#include "data/load.h"
#include "party/roster.h"
#include "party/rule_files.h"
#include <stdio.h>
#include <stdlib.h>

#define DATA TEST_SOURCE_DIR "/games/platoon/data/"

const platoon_rules *shipped_rules(void)
{
    static platoon_rules rules;
    if (rules.soldier.species_count == 0) {
        rp_report report = {0};
        assert_true(rp_rule_file_read(&platoon_game, platoon_rules_schema.fields,
                                      DATA "soldier.yml", &rules.soldier, &report));
        assert_int_equal(report.count, 0);
    }
    return &rules;
}

const platoon_field *shipped_field(const char *id)
{
    static platoon_field field;
    static char loaded[512];
    char path[sizeof loaded];
    snprintf(path, sizeof path, DATA "fields/%s.yaml", id);
    if (strcmp(path, loaded) != 0) {
        rp_report report = {0};
        assert_true(rp_load_file(path, &platoon_field_schema, &field, &report));
        assert_int_equal(report.count, 0);
        memcpy(loaded, path, sizeof loaded);
    }
    return &field;
}

platoon_field random_field(uint32_t seed)
{
    platoon_field field;
    rp_schema_reset(&platoon_field_schema, &field);
    platoon_field_randomise(&field, seed);
    return field;
}

rp_setup setup_of(skirmish_plan plan)
{
    rp_setup setup = {plan.seed, plan.mode, .level_id = "field",
                      .level = plan.field ? plan.field : shipped_field("outpost"),
                      .rules = shipped_rules()};
    const int seats[] = {plan.blue, plan.red};
    for (int i = 0; i < (plan.mode == PLATOON_VERSUS ? 2 : 1); i++)
        rp_roster_add(&setup, seats[i] < IDLER ? RP_SEAT_CPU : RP_SEAT_PLAYER,
                      seats[i] < IDLER ? seats[i] : RP_NORMAL);
    return setup;
}

skirmish skirmish_open(skirmish_plan plan)
{
    rp_setup setup = setup_of(plan);
    rp_error error;
    rp_match *match = rp_match_create(&platoon_game, &setup, &error);
    if (!match) {
        rp_log("%s", error.message);
        abort();
    }
    return (skirmish){match,
                      {match->world, rp_match_state(match)},
                      .plan = plan,
                      .brain.quarry = RP_NO_THING,
                      .random = rp_random_seeded(plan.seed, 0)};
}

platoon_command command_for(unsigned soldiers, rp_order_kind kind)
{
    platoon_command command = {.order = rp_order_make(kind)};
    for (int i = 0; soldiers >> i; i++)
        if (soldiers >> i & 1)
            rp_units_add(&command.order.units, i);
    return command;
}

void give(skirmish *fight, int seat, platoon_command command)
{
    assert_true(rp_match_command(fight->match, seat, &command));
}

/* Once a second, as a player might. */
static void go_straight_in(skirmish *fight, commander who)
{
    const platoon_state *state = fight->battle.state;
    rp_units own = platoon_squad(fight->battle, PLATOON_BLUE);
    rp_units foes = platoon_squad(fight->battle, PLATOON_RED);
    bool is_busy = false, is_engaged = false;
    for (int i = 0; i < own.count; i++) {
        is_busy |= state->things[own.things[i]].duty.kind != RP_ORDER_NONE;
        for (int j = 0; j < foes.count; j++)
            is_engaged |= platoon_can_hit(fight->battle, own.things[i], foes.things[j]);
    }
    if (is_busy || foes.count == 0 || (who == WALKER && is_engaged))
        return;
    platoon_command command = command_for(0, who == WALKER ? RP_ORDER_MOVE : RP_ORDER_ATTACK);
    command.order.units = own;
    command.order.target = platoon_nearest(state, &foes, platoon_middle_of(state, &own));
    command.order.has_point = true;
    command.order.point = fight->orders[RP_ORDER_MOVE]
                              ? platoon_position(state, command.order.target)
                              : platoon_middle_of(state, &foes);
    give(fight, 0, command);
}

static void fight_from_the_front(skirmish *fight)
{
    platoon_skill skill = platoon_skills[RP_HARD];
    skill.flanks = false;
    platoon_command command = command_for(0, RP_ORDER_NONE);
    if (platoon_decide_with(&skill, fight->match, fight->battle.state,
                            (rp_cpu){0, RP_HARD, &fight->random, &fight->brain}, &command))
        give(fight, 0, command);
}

static void count_events(skirmish *fight)
{
    const platoon_world *world = fight->battle.world;
    int count;
    const rp_event *events = rp_match_events(fight->match, &count);
    for (const rp_event *event = events; event < events + count; event++) {
        rp_news news;
        platoon_shot shot;
        assert_true(platoon_game.valid_event(fight->match, event));
        if (platoon_shot_of_event(world, event, &shot))
            fight->shots[platoon_side_of(world, shot.shooter)][shot.outcome]++;
        else if (event->kind == PLATOON_EVENT_NEWS &&
                 rp_news_of_event(event, world->soldier_count, &news))
            fight->orders[news.duty.kind] +=
                news.kind == RP_NEWS_ORDERED && platoon_side_of(world, news.unit) == PLATOON_BLUE;
    }
}

void skirmish_run(skirmish *fight, float seconds)
{
    for (int tick = 0; tick < roundf(seconds * RP_TICK_RATE) &&
                       fight->battle.state->since_ended < PLATOON_LAST_BOW;
         tick++) {
        if (fight->plan.blue == FRONTAL)
            fight_from_the_front(fight);
        else if (fight->plan.blue >= WALKER && fight->match->tick % RP_TICK_RATE == 0)
            go_straight_in(fight, fight->plan.blue);
        rp_match_step(fight->match, NULL);
        count_events(fight);
    }
}

rp_standing skirmish_result(skirmish *fight)
{
    skirmish_run(fight, platoon_time_limit(fight->battle.world) + 10);
    rp_standings standings;
    rp_match_standings(fight->match, &standings);
    assert_true(standings.over);
    rp_match_destroy(fight->match);
    return standings.seats[0];
}

int wins_of(skirmish_plan plan, int seeds)
{
    int wins = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        plan.seed = seed;
        skirmish fight = skirmish_open(plan);
        wins += skirmish_result(&fight).finished;
    }
    return wins;
}
