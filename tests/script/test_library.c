/* What scripts can call, and the hooks that call them. */
#include "script/drill.h"

#include "base/text.h"

#define TELL_NEWS                                                                              \
    "hook.Add('Ordered', 'a', function(e) toast('ordered', e.unit, e.order, e.target, e.by)\n" \
    "end) hook.Add('OrderDone', 'a', function(e) toast('done', e.unit, e.order, e.ok) end)\n"

SCRATCH_TEST(every_order_reaches_its_unit)
{
    static const char *const CASES[][2] = {
        {"move(2, Vec(9, 0, 9))", "ordered 2 move nil 1"},
        {"stay(2)", "ordered 2 stay nil 1"},
        {"stay(2, Vec(9, 0, 9))", "ordered 2 stay nil 1"},
        {"regroup(2)", "ordered 2 regroup nil 1"},
        {"regroup(2, Vec(9, 0, 9))", "ordered 2 regroup nil 1"},
        {"follow(2)", "ordered 2 follow 1 1"},
        {"follow(2, 3)", "ordered 2 follow 3 1"},
        {"attack(2, 100)", "ordered 2 attack 100 1"},
        {"focus(2, 100)", "ordered 2 focus 100 1"},
        {"fetch(2, 50)", "ordered 2 fetch 50 1"},
        {"sit(2)", "ordered 2 sit nil 1"},
        {"pet(2)", "ordered 2 pet 1 1"},
        {"drop(2)", "ordered 2 drop nil 1\ndone 2 drop true"},
        {"free(2)", "ordered 2 free nil 1\ndone 2 free true"},
        {"fetch(2, 3)", "ordered 2 fetch 3 1\ndone 2 fetch false"},
        {"sit({4, 2.0, 4, 77, 100})", "ordered 4 sit nil 1\nordered 2 sit nil 1"},
        {"follow(nil, 3)", "ordered 2 follow 3 1\nordered 4 follow 3 1"},
        {"move(2, Vec(1e300, 0, 0))", "ordered 2 move nil 1"},
    };
    for (int i = 0; i < RP_COUNT(CASES); i++)
        assert_script_says(
            home, rp_format(&home->arena, TELL_NEWS "assert(order.%s == true)", CASES[i][0]), 0.05f,
            CASES[i][1]);
}

SCRATCH_TEST(a_refused_order_is_false)
{
    assert_script_says(home,
                       TELL_NEWS "toast(order.sit({}), order.sit(77), order.sit(100), order.sit(1),"
                                 "order.attack(2, 77), order.follow(2, 2), order.done(2))",
                       0.05f, "false false false false false false false");
    assert_script_says(home,
                       "toast(order.attack(2, 1), order.focus(2, 3), "
                       "order.attack(2, world.things('item')[1]), order.attack(2, 100))",
                       0, "false false false true");
    assert_script_says(
        home,
        "local ids = {} for i = 1, 256 do ids[i] = 77 end ids[257] = 2\n"
        "toast(order.sit(ids)) ids[256] = 2 ids[257] = 'unread' toast(order.sit(ids))",
        0, "false\ntrue");
}

SCRATCH_TEST(a_bad_argument_is_an_error_at_its_line)
{
    static const char *const CASES[][2] = {
        {"order.sit('dog')", "#1 to 'sit' (id expected, got string)"},
        {"order.sit(0)", "id expected, got 0"},
        {"order.sit(2.5)", "id expected, got 2.5"},
        {"order.sit({2, true})", "with boolean in it"},
        {"order.move(Vec(1, 2, 3))", "#1 to 'move' (list of ids expected)"},
        {"order.move(2)", "#2 to 'move' (Vec expected, got no value)"},
        {"order.move(2, Vec(0/0, 0, 0))", "not finite"},
        {"order.stay(2, Vec(0, math.huge, 0))", "not finite"},
        {"order.attack(2)", "#2 to 'attack' (id expected, got no value)"},
        {"order.current()", "id expected"},
        {"hook.Add('OrderDon', 'a', print)", "did you mean \"OrderDone\"?"},
        {"hook.Add('Orderdone', 'a', print)", "did you mean \"OrderDone\"?"},
        {"hook.Add('Think', 'a')", "function expected"},
        {"timer.Simple(0/0, print)", "seconds from 0 up"},
        {"world.value(2, 'helth')", "did you mean \"health\"?"},
        {"local _ = Vec(1, 2, 3) + 1", "Vec expected, got number"},
        {"for i = 1, 300 do timer.Simple(1, print) end", "at most 256 hooks and timers"},
    };
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        drill *d = drill_open(home, rp_format(&home->arena, "\n\n%s", CASES[i][0]));
        assert_contains(d->problems, "main.lua:3: ");
        assert_contains(d->problems, CASES[i][1]);
        drill_close(d);
    }
}

SCRATCH_TEST(each_unit_hears_of_its_own_slot)
{
#define SLOTS(formation)                                         \
    "hook.Add('Ordered', 'a', function(e)\n"                     \
    "  toast(('%.1f %.1f'):format(e.point.x + 10, e.point.z))\n" \
    "end) order.move({2, 4}, Vec(0, 0, -10), '" formation "')"
    assert_script_says(home, SLOTS("line"), 0.05f, "9.2 -10.0\n10.8 -10.0");
    assert_script_says(home, SLOTS("wedge"), 0.05f, "10.0 -10.0\n11.1 -8.7");
    assert_script_says(home, SLOTS("rabble"), 0.05f, "10.0 -10.0\n11.1 -8.7");
}

SCRATCH_TEST(a_script_asks_after_orders_and_ends_them)
{
    assert_script_says(home,
                       TELL_NEWS "order.follow({2, 3}) toast(order.current(2), order.target(2))\n"
                                 "timer.Simple(0.1, function()\n"
                                 "  toast(order.current(2), order.target(2), order.current(77))\n"
                                 "  toast(order.done(2), order.done(3, false), order.done(4))\n"
                                 "end)",
                       0.2f,
                       "nil nil\nordered 2 follow 1 1\nordered 3 follow 1 1\nfollow 1 nil\n"
                       "true true false\ndone 2 follow true\ndone 3 follow false");
}

SCRATCH_TEST(a_fetch_is_heard_from_start_to_end)
{
    assert_script_says(
        home,
        TELL_NEWS "hook.Add('PickedUp', 'a', function(e) toast('took', world.holder(e.item)) end)\n"
                  "hook.Add('Dropped', 'a', function(e) toast('left', e.unit, e.item) end)\n"
                  "order.fetch(2, 50)",
        8, "ordered 2 fetch 50 1\ntook 2\nleft 2 50\ndone 2 fetch true");
}

SCRATCH_TEST(what_a_hook_causes_comes_in_the_next_frame)
{
    assert_script_says(home,
                       "hook.Add('OrderDone', 'a', function()\n"
                       "  toast(math.floor(world.time() * 60 + 0.5)) order.drop(2)\n"
                       "end) order.drop(2)",
                       0.05f, "1\n2\n3");
}

SCRATCH_TEST(a_frame_of_several_ticks_hears_them_all)
{
    drill *d = drill_open(home, TELL_NEWS "hook.Add('Think', 'a', function(dt)\n"
                                          "  toast(dt, table.unpack(order.selected())) end)\n"
                                          "order.sit(2)");
    for (int i = 0; i < 30; i++) {
        rp_match_step(d->match, NULL);
        rp_scripts_hear(d->scripts, d->match);
    }
    const rp_units selected = {3, {THIRD, BALL, FIRST}};
    rp_scripts_run(d->scripts, d->match, 0, &selected);
    rp_scripts_run(d->scripts, d->match, 0, &selected); /* paused */
    assert_said(d, "ordered 2 sit nil 1\n0.5 4 2");
    drill_close(d);
}

SCRATCH_TEST(hooks_come_and_go_while_they_are_called)
{
    assert_script_says(home,
                       "local function say(word) return function() toast(word) end end\n"
                       "hook.Add('Think', 'a', function()\n"
                       "  toast(hook.Remove('Think', 'a'), hook.Remove('Think', 'b'),"
                       "        hook.Remove('Think', 'z')) hook.Add('Think', 'd', say('d'))\n"
                       "end) hook.Add('Think', 'b', say('b'))\n"
                       "hook.Add('Think', 'c', say('old')) hook.Add('Think', 'c', say('c'))",
                       2 * RP_TICK, "true true false\nc\nc\nd");
}

SCRATCH_TEST(timers_keep_the_matchs_time)
{
    assert_script_says(
        home,
        "local function say(word) return function() toast(word, world.time()) end end\n"
        "timer.Simple(1.25, say('once')) timer.Create('a', 0.5, 2, say('twice'))\n"
        "timer.Create('b', 1, 0, say('ever'))\n"
        "timer.Simple(2.5, function() toast(timer.Remove('a'), timer.Remove('b')) end)",
        4, "twice 0.5\ntwice 1.0\never 1.0\nonce 1.25\never 2.0\nfalse true");
}

SCRATCH_TEST(a_script_sees_the_things)
{
    assert_script_says(
        home,
        "local function list(ids) toast(table.concat(ids, ',')) end\n"
        "list(world.things()) list(world.things('item')) list(world.mine()) list(world.enemies())\n"
        "toast(order.player(), world.kind(1), world.kind(2), world.kind(50), world.kind(77))\n"
        "toast(world.position(50), world.velocity(2), world.heading(2).z, world.team(100))\n"
        "toast(world.holder(50), world.value(3, 'health'), world.value(50, 'health'))\n"
        "toast(world.nearest(world.mine(), Vec(5, 0, 0))) toast(world.nearest({}, Vec()))\n"
        "toast(world.is_mine(2), world.is_mine(100), world.is_mine(77))",
        0,
        "1,2,3,4,50,100\n50\n2,3,4\n100\n1 person unit item nil\n"
        "Vec(-5, 0, 0) Vec(0, 0, 0) -1.0 2\nnil 20.0 nil\n4 3.0\nnil\ntrue false false");
}

SCRATCH_TEST(vecs_do_arithmetic)
{
    assert_script_says(
        home,
        "local a, b = Vec(1, 2, 3), Vec(4, 6, 3)\n"
        "toast(a + b, b - a, -a, a * 2, 2 * a, a * b, b / 2)\n"
        "toast(a == Vec(a), a == b, a == {}, 'at ' .. a, a:dot(b), a:cross(b), a:lerp(b, 0.5))\n"
        "toast(a:distance(b), (b - a):length(), (b - a):normalized(), Vec():normalized())",
        0,
        "Vec(5, 8, 6) Vec(3, 4, 0) Vec(-1, -2, -3) Vec(2, 4, 6) Vec(2, 4, 6) Vec(4, 12, 9) "
        "Vec(2, 3, 1.5)\n"
        "true false false at Vec(1, 2, 3) 25.0 Vec(-12, 9, -2) Vec(2.5, 4, 3)\n"
        "5.0 5.0 Vec(0.6, 0.8, 0) Vec(0, 0, 0)");
}

SCRATCH_TEST(random_numbers_follow_the_seed)
{
    const char *source = "toast(math.random(1 << 40))";
    drill *d = drill_open(home, source);
    assert_script_says(home, source, 0, d->said);
    drill_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_order_reaches_its_unit),
        scratch_test(a_refused_order_is_false),
        scratch_test(a_bad_argument_is_an_error_at_its_line),
        scratch_test(each_unit_hears_of_its_own_slot),
        scratch_test(a_script_asks_after_orders_and_ends_them),
        scratch_test(a_fetch_is_heard_from_start_to_end),
        scratch_test(what_a_hook_causes_comes_in_the_next_frame),
        scratch_test(a_frame_of_several_ticks_hears_them_all),
        scratch_test(hooks_come_and_go_while_they_are_called),
        scratch_test(timers_keep_the_matchs_time),
        scratch_test(a_script_sees_the_things),
        scratch_test(vecs_do_arithmetic),
        scratch_test(random_numbers_follow_the_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
