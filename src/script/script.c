#include "script/script.h"

#include "base/text.h"
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

rp_lua_script *rp_script_of(lua_State *lua)
{
    return rp_sandbox_owner(lua);
}

rp_lua_script *rp_script_create(const char *name)
{
    rp_lua_script *script = rp_alloc(1, sizeof *script);
    script->sandbox = rp_sandbox_create(name, script);
    script->lines_allowed = RP_MAX_SCRIPT_LINES;
    return script;
}

void rp_script_destroy(rp_lua_script *script)
{
    if (script)
        rp_sandbox_destroy(script->sandbox);
    free(script);
}

static bool is_same_problem(const rp_problem *a, const rp_problem *b)
{
    return a->is_error == b->is_error &&
           (a->is_error ? a->line == b->line : strcmp(a->message, b->message) == 0);
}

void rp_script_note(rp_lua_script *script, const rp_problem *problem)
{
    for (int i = 0; i < script->problem_count; i++)
        if (is_same_problem(&script->problems[i], problem))
            return;
    if (script->problem_count < RP_MAX_SCRIPT_PROBLEMS) {
        script->problems[script->problem_count] = *problem;
        script->problem_count++;
    }
}

void rp_script_warn(lua_State *lua, const char *format, ...)
{
    rp_problem problem = {.line = rp_sandbox_line(lua)};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem.message, sizeof problem.message, format, arguments);
    va_end(arguments);
    rp_script_note(rp_script_of(lua), &problem);
}

static int say(lua_State *lua, bool is_shown)
{
    rp_script_line line = {.is_shown = is_shown};
    for (int i = 1, count = lua_gettop(lua); i <= count; i++) {
        size_t used = strlen(line.text);
        if (i > 1 && used + 1 < sizeof line.text)
            line.text[used++] = ' ';
        rp_text_copy(line.text + used, sizeof line.text - used, luaL_tolstring(lua, i, NULL));
        lua_pop(lua, 1);
    }
    rp_text_scrub(line.text);
    rp_lua_script *script = rp_script_of(lua);
    if (script->lines_allowed < 1) {
        rp_script_warn(lua, "too much printing; only %d lines a second are kept",
                       RP_SCRIPT_LINES_A_SECOND);
        return 0;
    }
    script->lines_allowed--;
    script->output->lines[script->output->line_count] = line;
    script->output->line_count++;
    return 0;
}

static int print(lua_State *lua)
{
    return say(lua, false);
}

static int toast(lua_State *lua)
{
    return say(lua, true);
}

static int compile(lua_State *lua)
{
    rp_sandbox_compile(lua, rp_script_of(lua)->source);
    return 0;
}

static int start(lua_State *lua)
{
    const rp_lua_script *script = rp_script_of(lua);
    rp_sandbox_open_library(lua, script->frame->match->setup->seed);
    lua_register(lua, "print", print);
    lua_register(lua, "toast", toast);
    rp_open_vec(lua);
    rp_open_world(lua);
    rp_open_order(lua);
    rp_open_hooks(lua);
    rp_sandbox_compile(lua, script->source);
    lua_call(lua, 0, 0);
    return 0;
}

static bool take_turn(rp_lua_script *script, lua_CFunction work)
{
    rp_problem problem;
    if (rp_sandbox_turn(script->sandbox, work, &problem))
        return true;
    script->problems[script->problem_count++] = problem;
    return false;
}

bool rp_script_compile(rp_lua_script *script, const char *source)
{
    script->source = source;
    return take_turn(script, compile);
}

static void lend(rp_lua_script *script, const rp_script_frame *frame, rp_script_output *output)
{
    script->frame = frame;
    script->output = output;
    output->order_count = output->line_count = 0;
}

bool rp_script_start(rp_lua_script *script, const char *source, const rp_script_frame *frame,
                     rp_script_output *output)
{
    script->source = source;
    lend(script, frame, output);
    return take_turn(script, start);
}

bool rp_script_run(rp_lua_script *script, const rp_script_frame *frame, rp_script_output *output)
{
    lend(script, frame, output);
    script->lines_allowed = fmin(script->lines_allowed + frame->seconds * RP_SCRIPT_LINES_A_SECOND,
                                 RP_MAX_SCRIPT_LINES);
    return !rp_hooks_are_due(script) || take_turn(script, rp_call_hooks);
}
