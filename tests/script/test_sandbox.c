/* Scripts that go wrong, and scripts that are saved again. */
#include "script/drill.h"

#include "base/clock.h"
#include "base/text.h"
#include "script/files.h"
#include "script/sandbox.h"

static const double PROMPT_SECONDS = 4 * RP_TURN_SECONDS; /* with room for the sanitizers */

/* The body is line 2 of a hook. It is stopped once, and a script beside it goes on. */
static void assert_stopped(scratch *home, const char *body, const char *why)
{
    scratch_write(home, "drill/scripts/other.lua",
                  "timer.Simple(0.1, function() order.sit(3) end)");
    drill *d = drill_open(
        home,
        rp_format(&home->arena, "hook.Add('Think', 'a', function() order.sit(2)\n%s\nend)", body));
    double started = rp_cpu_seconds();
    drill_run(d, 0.2f);
    assert_between(rp_cpu_seconds() - started, 0, PROMPT_SECONDS);
    assert_problems(
        d, rp_format(&home->arena, "main.lua:2: %s (stopped until it is saved again)", why));
    assert_int_equal(drill_thing(d, FIRST)->duty.kind, RP_ORDER_NONE);
    assert_int_equal(drill_thing(d, SECOND)->duty.kind, RP_ORDER_SIT);
    drill_close(d);
}

#define SPIN "function() while true do end end"

SCRATCH_TEST(no_endless_loop_can_be_caught_or_hidden)
{
    static const char *const LOOPS[] = {
        "while true do end",
        "::again:: goto again",
        "local function f() return f() end f()",
        "while true do pcall(" SPIN ") end",
        "xpcall(error, " SPIN ")",
        "while true do xpcall(" SPIN ", " SPIN ") end",
        "while true do coroutine.resume(coroutine.create(" SPIN ")) end",
        "local _ <close> = setmetatable({}, {__close = " SPIN "}) while true do end",
        ("local c = coroutine.create(function() local _ <close> = setmetatable({}, {__close = " SPIN
         "}) coroutine.yield() end) coroutine.resume(c) coroutine.close(c)"),
        "error(setmetatable({}, {__tostring = " SPIN "}))",
        "print(setmetatable({}, {__tostring = " SPIN "}))",
        "table.sort({1, 2, 3}, " SPIN ")",
    };
    for (int i = 0; i < RP_COUNT(LOOPS); i++)
        assert_stopped(home, LOOPS[i],
                       "over 1000000 instructions in one frame; is this an endless loop?");
}

SCRATCH_TEST(no_memory_hog_can_be_caught_or_hidden)
{
    static const char *const HOGS[] = {
        "local s = 'x' while true do s = s .. s end",
        "local t, s = {}, ('x'):rep(4000) while true do t[#t + 1] = s .. #t end",
        "local s = ('x'):rep(1 << 30)",
        "pcall(string.rep, 'x', 1 << 30)",
        "coroutine.resume(coroutine.create(string.rep), 'x', 1 << 30)",
        "local s = ('x'):rep(1 << 16) s:gsub('.', s)",
        "local function f(...) return f(1, ...) + 1 end f()",
    };
    for (int i = 0; i < RP_COUNT(HOGS); i++)
        assert_stopped(home, HOGS[i], "over 16 MiB of memory");
}

SCRATCH_TEST(work_that_takes_few_instructions_is_cut_off_too)
{
    static const char *const JOBS[] = {
        "pcall(string.find, ('a'):rep(99), ('a*'):rep(30) .. 'b')",
        "string.rep('', math.maxinteger)",
        "table.move({}, 1, 1 << 60, 2)",
        "local s = ('x'):rep(1024):rep(1024) while true do local _ = s:upper() end",
    };
    for (int i = 0; i < RP_COUNT(JOBS); i++)
        assert_stopped(home, JOBS[i], "over 250 ms of work in one frame");
}

SCRATCH_TEST(garbage_and_earlier_frames_do_not_count)
{
    assert_script_says(home,
                       "kept = {} for i = 1, 10 do kept[i] = ('x'):rep(1024):rep(1024) end\n"
                       "hook.Add('Think', 'a', function()\n"
                       "  for i = 1, 4 do local _ = kept[i] .. i end for i = 1, 300000 do end\n"
                       "end) timer.Simple(0.1, function() toast('well') end)",
                       0.1f, "well");
}

SCRATCH_TEST(a_script_has_only_these_globals)
{
    assert_script_says(
        home,
        "local names = {} for name in pairs(_G) do names[#names + 1] = name end table.sort(names)\n"
        "toast(table.unpack(names, 1, 16)) toast(table.unpack(names, 17))\n"
        "toast(string.dump, ('').dump, getmetatable(Vec()))\n"
        "toast(pcall(setmetatable, {}, {__gc = false})) toast((pcall(collectgarbage, 'stop')))",
        0,
        "Vec _G _VERSION assert collectgarbage coroutine error getmetatable hook ipairs math next "
        "order pairs pcall print\n"
        "rawequal rawget rawlen rawset select setmetatable string table timer toast tonumber "
        "tostring type utf8 world xpcall\n"
        "nil nil Vec\nfalse scripts cannot use __gc\nfalse");
}

SCRATCH_TEST(an_error_is_told_once_and_the_hooks_go_on)
{
    drill *d =
        drill_open(home, "local n = 0\n"
                         "hook.Add('Think', 'a', function() n = n + 1 error('no ' .. n) end)\n"
                         "hook.Add('Think', 'b', function() error(nil) end)\n"
                         "hook.Add('Think', 'c', function() coroutine.wrap(function()\n"
                         "  os.exit() end)() end)\n"
                         "timer.Simple(0.5, function() toast(n) end)");
    drill_run(d, 1);
    assert_problems(d, "main.lua:2: no 1\nmain.lua:3: nil\n"
                       "main.lua:5: attempt to index a nil value (global 'os')");
    assert_said(d, "29");
    drill_close(d);
}

static int lines_in(const char *text)
{
    int count = text[0] != '\0';
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

SCRATCH_TEST(printing_and_orders_are_bounded)
{
    drill *d = drill_open(home, "hook.Add('Think', 'a', function()\n"
                                "  for i = 1, 200 do toast(i) end end)");
    drill_run(d, 2.05f);
    assert_int_equal(lines_in(d->said), 100 + 2 * 10);
    assert_problems(d, "main.lua:2: too much printing; only 10 lines a second are kept");
    drill_close(d);

    d = drill_open(home, "local n = 0 for i = 1, 999 do n = n + (order.sit(2) and 1 or 0) end\n"
                         "toast(n, '\\27[2J\\n\\255', ('é'):rep(999))");
    assert_contains(d->problems, "main.lua:1: too many orders");
    assert_contains(d->said, "32  [2J ? é");
    assert_true(strlen(d->said) < 240 && rp_utf8_valid(d->said));
    drill_close(d);
}

#define TICKER(word) "timer.Create('a', 0.5, 0, function() toast('" word "') end)\n"

SCRATCH_TEST(a_save_replaces_the_script_unless_it_is_broken)
{
    drill *d = drill_open(home, TICKER("one"));
    drill_save(d, "main.lua", TICKER("two"));
    drill_run(d, 0.5f);
    assert_said(d, "Reloaded main.lua\ntwo");

    drill_save(d, "main.lua", TICKER("three") "if then");
    assert_problems(d, "main.lua:2: unexpected symbol near 'then' (the version before goes on)");
    drill_save(d, "main.lua", TICKER("four") "order.sit(2) while true do end");
    assert_contains(d->problems, "main.lua:2: over 1000000 instructions");
    drill_run(d, 0.5f);
    assert_said(d, "two");
    assert_int_equal(drill_thing(d, FIRST)->duty.kind, RP_ORDER_NONE);

    drill_save(d, "New.LUA", "\xef\xbb\xbf#!/usr/bin/lua\r\ntoast('new')\r\n");
    drill_save(d, "main.lua", NULL);
    drill_run(d, 1);
    assert_said(d, "Running New.LUA\nnew\nStopped main.lua");
    drill_close(d);
}

SCRATCH_TEST(a_script_that_never_ran_starts_once_it_is_mended)
{
    drill *d = drill_open(home, "toast('a'\n\nprint(");
    assert_contains(d->problems, "main.lua:3: ')' expected");
    assert_contains(d->problems, "(it does not run)");
    drill_save(d, "main.lua", "toast('a')");
    assert_said(d, "Running main.lua\na");
    drill_close(d);
}

static void assert_check_says(const char *path, int line, const char *part)
{
    rp_report report = {0};
    assert_false(rp_script_check(path, &report));
    assert_int_equal(report.problems[0].line, line);
    assert_contains(report.problems[0].message, part);
    rp_report_free(&report);
}

SCRATCH_TEST(a_check_compiles_only_source_and_runs_nothing)
{
    rp_report report = {0};
    assert_true(rp_script_check(scratch_write(home, "a.lua", "while true do end"), &report));
    assert_check_says(scratch_write(home, "a.lua", "\nx = = 1"), 2, "unexpected symbol");
    assert_check_says(scratch_write(home, "a.lua", "\033LuaT"), 0, "compiled");
    assert_check_says(scratch_write(home, "a.lua", "\xef\xbb\xbf\033LuaT"), 0, "binary chunk");
    assert_check_says(scratch_path(home, "none.lua"), 0, "o such file");
    char *nested = memset(rp_arena_alloc(&home->arena, 2 << 20, 1), '(', 9999);
    assert_check_says(scratch_write(home, "a.lua", nested), 0, "overflow");
    assert_check_says(scratch_write_bytes(home, "a.lua", nested, 2 << 20), 0, "at most 1 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(no_endless_loop_can_be_caught_or_hidden),
        scratch_test(no_memory_hog_can_be_caught_or_hidden),
        scratch_test(work_that_takes_few_instructions_is_cut_off_too),
        scratch_test(garbage_and_earlier_frames_do_not_count),
        scratch_test(a_script_has_only_these_globals),
        scratch_test(an_error_is_told_once_and_the_hooks_go_on),
        scratch_test(printing_and_orders_are_bounded),
        scratch_test(a_save_replaces_the_script_unless_it_is_broken),
        scratch_test(a_script_that_never_ran_starts_once_it_is_mended),
        scratch_test(a_check_compiles_only_source_and_runs_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
