#include "orders/yard.h"
#include "rumpus/intent.h"
#include "rumpus/selection.h"

static rp_order queued(rp_order order)
{
    order.is_queued = true;
    return order;
}

TEST(orders_and_formations_answer_to_their_synonyms)
{
    for (rp_order_kind kind = 0; kind < RP_ORDER_KIND_COUNT; kind++)
        assert_int_equal(rp_order_named(rp_order_name(kind)), kind);
    assert_int_equal(rp_order_named("Heel"), RP_ORDER_FOLLOW);
    assert_int_equal(rp_order_named("focus_fire"), RP_ORDER_FOCUS);
    assert_int_equal(rp_order_named("dance"), RP_ORDER_NONE);
    assert_int_equal(rp_formation_named("RING"), RP_FORMATION_CIRCLE);
    assert_int_equal(rp_formation_named("blob"), RP_FORMATION_WEDGE);
    assert_string_equal(rp_order_label(RP_ORDER_FREE), "At ease");
}

TEST(a_queue_is_worked_in_turn_and_done_comes_before_ordered)
{
    yard *y = yard_open(NULL);
    put_unit(y, 1, 0, 0);
    give(y, queued(order_to(RP_ORDER_MOVE, 0, 4, 0)));
    give(y, queued(order_for(RP_ORDER_DROP, 0)));
    give(y, queued(order_to(RP_ORDER_MOVE, 0, 4, 4)));
    assert_news(y, "ordered 0 move");
    assert_between(yard_finish(y, 20), 3, 7);
    assert_news(y, "done 0 move, ordered 0 drop, done 0 drop, ordered 0 move, done 0 move");
    yard_run(y, 20);
    assert_between(range_to(y, 0, rp_v3(4, 0, 4)), 0, 0.6);
    yard_close(y);
}

TEST(a_plain_order_or_a_cancel_wipes_the_rest_with_no_news)
{
    yard *y = yard_open(NULL);
    put_unit(y, 1, 0, 0);
    give(y, order_to(RP_ORDER_MOVE, 0, 9, 0));
    for (int i = 0; i < 2 * RP_MAX_QUEUED_ORDERS; i++)
        give(y, queued(order_for(RP_ORDER_STAY, 0)));
    assert_int_equal(y->things[0].queue_count, RP_MAX_QUEUED_ORDERS);
    give(y, order_for(RP_ORDER_SIT, 0));
    give(y, queued(order_for(RP_ORDER_STAY, 0)));
    assert_news(y, "ordered 0 move, ordered 0 sit");

    rp_order end = order_for(RP_ORDER_NONE, 0);
    end.ending = RP_ENDING_FAILED;
    give(y, end);
    assert_news(y, "failed 0 sit, ordered 0 stay");
    give(y, queued(order_for(RP_ORDER_SIT, 0)));
    give(y, order_for(RP_ORDER_NONE, 0));
    assert_news(y, "");
    assert_true(y->things[0].duty.kind == RP_ORDER_NONE && y->things[0].queue_count == 0);
    yard_close(y);
}

TEST(a_target_that_leaves_ends_each_order_about_it)
{
    const rp_order_kind kinds[] = {RP_ORDER_ATTACK, RP_ORDER_FOCUS, RP_ORDER_FETCH, RP_ORDER_FOLLOW,
                                   RP_ORDER_PET};
    yard *y = yard_open(NULL);
    for (int i = 0; i < RP_COUNT(kinds); i++)
        put_unit(y, 1, i, 0);
    int target = put_thing(y, RP_THING_ITEM, 0, 0, 20), foe = put_unit(y, 2, 0, -20);
    for (int i = 0; i < RP_COUNT(kinds); i++)
        give(y, order_about(kinds[i], i, i < 2 ? foe : target));
    give(y, queued(order_about(RP_ORDER_FETCH, 0, target)));
    give(y, queued(order_for(RP_ORDER_SIT, 0)));
    y->news[0] = '\0';
    rp_troop_remove(&y->troop, target);
    rp_troop_remove(&y->troop, foe);
    assert_news(y, "failed 2 fetch, failed 3 follow, failed 4 pet, done 0 attack, ordered 0 sit, "
                   "done 1 focus");
    yard_close(y);
}

TEST(an_order_that_makes_no_sense_is_refused)
{
    yard *y = yard_open(NULL);
    put_unit(y, 1, 0, 0);
    int person = put_thing(y, RP_THING_PERSON, 1, 3, 0);
    const rp_order refused[] = {
        rp_order_make(RP_ORDER_SIT),        order_for(RP_ORDER_SIT, person),
        order_for(RP_ORDER_SIT, 200),       order_for(RP_ORDER_MOVE, 0),
        order_to(RP_ORDER_MOVE, 0, NAN, 0), order_to(RP_ORDER_STAY, 0, 0, INFINITY),
        order_for(RP_ORDER_REGROUP, 0),     order_for(RP_ORDER_ATTACK, 0),
        order_about(RP_ORDER_FOLLOW, 0, 0), order_about(RP_ORDER_FETCH, 0, 99)};
    for (int i = 0; i < RP_COUNT(refused); i++)
        assert_false(rp_troop_order(&y->troop, &refused[i]));
    rp_order twice = order_for(RP_ORDER_SIT, 0);
    twice.units.count = 2;
    give(y, twice);
    assert_news(y, "ordered 0 sit");
    yard_close(y);
}

TEST(news_survives_being_an_event)
{
    const rp_news sent = {RP_NEWS_PATTED, 255, {RP_ORDER_FREE, 255, 255, true, .point = {1, 0, 2}}};
    rp_event event = rp_event_of_news(&sent, 3);
    rp_news news;
    assert_true(rp_news_of_event(&event, RP_MAX_THINGS, &news));
    assert_true(news.kind == sent.kind && news.unit == 255 && news.duty.kind == RP_ORDER_FREE);
    assert_true(news.duty.target == 255 && news.duty.issuer == 255 && news.duty.point.z == 2);
    assert_false(rp_news_of_event(&event, 255, &news));
    event.detail = -1;
    assert_false(rp_news_of_event(&event, RP_MAX_THINGS, &news));
}

TEST(a_selection_keeps_its_order_and_loses_its_dead)
{
    yard *y = yard_open(NULL);
    rp_selection selection = {0};
    for (int i = 0; i < 4; i++)
        rp_selection_toggle(&selection, 3 - put_unit(y, 1, i, 0));
    const rp_units all = selection.units;
    rp_selection_toggle(&selection, 2);
    rp_selection_store(&selection, 9);
    assert_false(rp_selection_recall(&selection, 1));
    assert_memory_equal(selection.units.things, ((uint8_t[]){3, 1, 0}), 3);
    assert_int_equal(rp_selection_next(&(rp_selection){.units = all}, &all, 1), all.things[0]);
    assert_int_equal(rp_selection_next(&selection, &all, -1), 0);
    assert_int_equal(rp_selection_next(&selection, &all, 1), 3);
    rp_troop_remove(&y->troop, 3);
    rp_selection_prune(&selection, y->things, y->troop.count);
    assert_int_equal(selection.units.count, 0);
    assert_true(rp_selection_recall(&selection, 9));
    assert_true(selection.units.count == 2 && selection.units.things[0] == 1);
    yard_close(y);
}

TEST(pointing_means_the_obvious_order)
{
    yard *y = yard_open(NULL);
    const rp_units own = {1, {put_unit(y, 1, 0, 0)}};
    int friend = put_unit(y, 1, 2, 0), foe = put_unit(y, 2, 4, 0);
    int ball = put_thing(y, RP_THING_ITEM, 0, 6, 0);
    const struct {
        int thing;
        rp_order_kind usual, forced, if_unable;
    } cases[] = {{foe, RP_ORDER_ATTACK, RP_ORDER_FOCUS, RP_ORDER_MOVE},
                 {ball, RP_ORDER_FETCH, RP_ORDER_FETCH, RP_ORDER_MOVE},
                 {friend, RP_ORDER_FOLLOW, RP_ORDER_FOLLOW, RP_ORDER_FOLLOW},
                 {0, RP_ORDER_MOVE, RP_ORDER_MOVE, RP_ORDER_MOVE},
                 {RP_NO_THING, RP_ORDER_MOVE, RP_ORDER_STAY, RP_ORDER_MOVE}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        rp_pointing at = {.thing = cases[i].thing};
        assert_int_equal(rp_order_in_context(&own, y->things, at).kind, cases[i].if_unable);
        at.can_fight = at.can_fetch = true;
        assert_int_equal(rp_order_in_context(&own, y->things, at).kind, cases[i].usual);
        at.is_forced = true;
        give(y, rp_order_in_context(&own, y->things, at));
        assert_int_equal(y->things[0].duty.kind, cases[i].forced);
    }
    yard_close(y);
}

static rp_intent_kind after(rp_intent *intent, yard *y, float seconds, float speed, rp_vec3 look)
{
    y->things[0].body.velocity = rp_v3(0, 0, -speed);
    for (int left = (int)roundf(seconds * RP_TICK_RATE); left > 0; left--)
        rp_intent_read(intent, y->things, y->troop.count, 0, (rp_gaze){.way = look});
    return intent->kind;
}

TEST(intent_follows_from_how_a_player_moves_and_looks)
{
    yard *y = yard_open(NULL);
    put_thing(y, RP_THING_PERSON, 0, 0, 0);
    int ball = put_thing(y, RP_THING_ITEM, 0, 1, -10);
    const rp_vec3 away = {1, 0, 0}, ahead = {0, 0, -1};
    rp_intent intent = {0};
    assert_int_equal(after(&intent, y, 1, 0.4f, away), RP_INTENT_IDLE);
    assert_int_equal(after(&intent, y, 0.1f, 0.5f, away), RP_INTENT_WALKING);
    assert_int_equal(after(&intent, y, 0.1f, 4, away), RP_INTENT_RUNNING);
    assert_int_equal(after(&intent, y, 1.4f, 0, away), RP_INTENT_RUNNING);
    assert_int_equal(after(&intent, y, 0.1f, 0, away), RP_INTENT_IDLE);
    assert_int_equal(after(&intent, y, 0.5f, 0, ahead), RP_INTENT_IDLE);
    assert_int_equal(after(&intent, y, 0.1f, 0, ahead), RP_INTENT_LOOKING);
    y->things[ball].body.position.z = -4;
    assert_int_equal(after(&intent, y, 1, 0, ahead), RP_INTENT_IDLE); /* 14 degrees off */
    assert_int_equal(after(&intent, y, 0.1f, 1, away), RP_INTENT_APPROACHING);
    assert_int_equal(intent.thing, ball);
    yard_close(y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orders_and_formations_answer_to_their_synonyms),
        cmocka_unit_test(a_queue_is_worked_in_turn_and_done_comes_before_ordered),
        cmocka_unit_test(a_plain_order_or_a_cancel_wipes_the_rest_with_no_news),
        cmocka_unit_test(a_target_that_leaves_ends_each_order_about_it),
        cmocka_unit_test(an_order_that_makes_no_sense_is_refused),
        cmocka_unit_test(news_survives_being_an_event),
        cmocka_unit_test(a_selection_keeps_its_order_and_loses_its_dead),
        cmocka_unit_test(pointing_means_the_obvious_order),
        cmocka_unit_test(intent_follows_from_how_a_player_moves_and_looks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
