/* hook.* and timer.*: the functions that a script wants called, and calling them. */
#include "script/script.h"

#include "base/text.h"
#include <string.h>

/* Those of hooks come first, and have names. */
enum { ORDERED, ORDER_DONE, PICKED_UP, DROPPED, THINK, TIMER, NAMELESS_TIMER, NO_EVENT };
static const char *const EVENT_NAMES[] = {
    [ORDERED] = "Ordered", [ORDER_DONE] = "OrderDone", [PICKED_UP] = "PickedUp",
    [DROPPED] = "Dropped", [THINK] = "Think",          [TIMER] = NULL,
};
static const int EVENT_OF_NEWS[] = {
    [RP_NEWS_ORDERED] = ORDERED,     [RP_NEWS_DONE] = ORDER_DONE, [RP_NEWS_FAILED] = ORDER_DONE,
    [RP_NEWS_PICKED_UP] = PICKED_UP, [RP_NEWS_DROPPED] = DROPPED, [RP_NEWS_PATTED] = NO_EVENT,
};
static const double ROUNDING = 1e-6; /* s: sixty ticks are a second */

/* Adding and removing */

static rp_callback *find(rp_lua_script *script, int event, const char *name)
{
    for (int i = 0; event != NAMELESS_TIMER && i < script->callback_count; i++)
        if (script->callbacks[i].event == event && strcmp(script->callbacks[i].name, name) == 0)
            return &script->callbacks[i];
    return NULL;
}

static bool remove_callback(lua_State *lua, rp_callback *callback)
{
    if (!callback)
        return false;
    rp_lua_script *script = rp_script_of(lua);
    luaL_unref(lua, LUA_REGISTRYINDEX, callback->function);
    const rp_callback *end = script->callbacks + --script->callback_count;
    memmove(callback, callback + 1, (end - callback) * sizeof *callback);
    return true;
}

/* It takes the place of one with the same event and name. */
static int add_callback(lua_State *lua, rp_callback wanted, const char *name, int function)
{
    rp_lua_script *script = rp_script_of(lua);
    luaL_checktype(lua, function, LUA_TFUNCTION);
    if (!rp_text_copy(wanted.name, sizeof wanted.name, name))
        return luaL_error(lua, "a name has at most %d bytes", (int)sizeof wanted.name - 1);
    remove_callback(lua, find(script, wanted.event, name));
    if (script->callback_count == RP_MAX_CALLBACKS)
        return luaL_error(lua, "a script has at most %d hooks and timers", RP_MAX_CALLBACKS);
    lua_pushvalue(lua, function);
    wanted.function = luaL_ref(lua, LUA_REGISTRYINDEX);
    wanted.serial = ++script->last_serial;
    script->callbacks[script->callback_count++] = wanted;
    return 0;
}

static int check_event(lua_State *lua)
{
    rp_name_search search = {.word = luaL_checkstring(lua, 1)};
    int event = rp_name_find(&search, EVENT_NAMES);
    if (event >= 0 && strcmp(search.word, EVENT_NAMES[event]) != 0) /* Lua minds case */
        return luaL_error(lua, "there is no event %s; did you mean \"%s\"?",
                          rp_quoted(search.word).text, EVENT_NAMES[event]);
    if (event < 0)
        return luaL_error(lua, "there is no event %s; %s", rp_quoted(search.word).text,
                          rp_name_advice(&search).text);
    return event;
}

static int add_hook(lua_State *lua)
{
    rp_callback hook = {.event = check_event(lua)};
    return add_callback(lua, hook, luaL_checkstring(lua, 2), 3);
}

static int remove_hook(lua_State *lua)
{
    int event = check_event(lua);
    rp_callback *hook = find(rp_script_of(lua), event, luaL_checkstring(lua, 2));
    lua_pushboolean(lua, remove_callback(lua, hook));
    return 1;
}

static rp_callback check_timer(lua_State *lua, int event, int argument, lua_Integer calls)
{
    double period = luaL_checknumber(lua, argument);
    luaL_argcheck(lua, period >= 0, argument, "seconds from 0 up expected");
    return (rp_callback){.event = event,
                         .due = rp_script_of(lua)->frame->time + period,
                         .period = period,
                         .calls_left = calls};
}

static int add_simple_timer(lua_State *lua)
{
    return add_callback(lua, check_timer(lua, NAMELESS_TIMER, 1, 1), "", 2);
}

static int add_timer(lua_State *lua)
{
    const char *name = luaL_checkstring(lua, 1);
    lua_Integer calls = luaL_checkinteger(lua, 3);
    luaL_argcheck(lua, calls >= 0, 3, "a count from 0 up expected");
    return add_callback(lua, check_timer(lua, TIMER, 2, calls), name, 4);
}

static int remove_timer(lua_State *lua)
{
    rp_callback *timer = find(rp_script_of(lua), TIMER, luaL_checkstring(lua, 1));
    lua_pushboolean(lua, remove_callback(lua, timer));
    return 1;
}

void rp_open_hooks(lua_State *lua)
{
    static const luaL_Reg HOOK[] = {{"Add", add_hook}, {"Remove", remove_hook}, {NULL, NULL}};
    static const luaL_Reg TIMERS[] = {{"Simple", add_simple_timer},
                                      {"Create", add_timer},
                                      {"Remove", remove_timer},
                                      {NULL, NULL}};
    luaL_newlib(lua, HOOK);
    lua_setglobal(lua, "hook");
    luaL_newlib(lua, TIMERS);
    lua_setglobal(lua, "timer");
}

/* Calling */

static void set_id(lua_State *lua, const char *key, int id)
{
    if (id > 0) {
        lua_pushinteger(lua, id);
        lua_setfield(lua, -2, key);
    }
}

static void push_news(lua_State *lua, const rp_script_news *news)
{
    int event = EVENT_OF_NEWS[news->kind];
    lua_newtable(lua);
    set_id(lua, "unit", news->unit);
    if (event == PICKED_UP || event == DROPPED) {
        set_id(lua, "item", news->target);
        return;
    }
    lua_pushstring(lua, rp_order_name(news->order));
    lua_setfield(lua, -2, "order");
    if (event == ORDER_DONE) {
        lua_pushboolean(lua, news->kind == RP_NEWS_DONE);
        lua_setfield(lua, -2, "ok");
        return;
    }
    set_id(lua, "target", news->target);
    set_id(lua, "by", news->by);
    if (news->has_point) {
        rp_push_vec(lua, news->point);
        lua_setfield(lua, -2, "point");
    }
}

static bool is_timer(const rp_callback *callback)
{
    return callback->event >= TIMER;
}

/* Either kind of timer is wanted as TIMER. */
static bool is_wanted(const rp_callback *callback, int event, const rp_script_frame *frame)
{
    if (is_timer(callback))
        return event == TIMER && callback->due <= frame->time + ROUNDING;
    return callback->event == event;
}

static void wind_on(lua_State *lua, rp_callback *timer)
{
    timer->due = fmax(timer->due + timer->period, rp_script_of(lua)->frame->time);
    if (timer->calls_left > 0 && --timer->calls_left == 0)
        remove_callback(lua, timer);
}

/* A call may add and remove others, so they are told apart by serial. New ones wait. */
static void call_all(lua_State *lua, int event, const rp_script_news *news)
{
    rp_lua_script *script = rp_script_of(lua);
    int64_t called = 0, last = script->last_serial;
    for (int i = 0; i < script->callback_count && script->callbacks[i].serial <= last; i++) {
        rp_callback *callback = &script->callbacks[i];
        if (callback->serial <= called || !is_wanted(callback, event, script->frame))
            continue;
        called = callback->serial;
        lua_rawgeti(lua, LUA_REGISTRYINDEX, callback->function);
        if (news)
            push_news(lua, news);
        else if (event == THINK)
            lua_pushnumber(lua, script->frame->seconds);
        else
            wind_on(lua, callback);
        rp_problem problem;
        if (!rp_sandbox_call(lua, event != TIMER, &problem))
            rp_script_note(script, &problem);
        if (i >= script->callback_count || script->callbacks[i].serial != called)
            i = -1; /* they have moved */
    }
}

bool rp_hooks_are_due(const rp_lua_script *script)
{
    const rp_script_frame *frame = script->frame;
    for (int i = 0; frame->seconds > 0 && i < script->callback_count; i++) {
        const rp_callback *callback = &script->callbacks[i];
        if (is_timer(callback) ? is_wanted(callback, TIMER, frame)
                               : callback->event == THINK || frame->news_count > 0)
            return true;
    }
    return false;
}

int rp_call_hooks(lua_State *lua)
{
    const rp_script_frame *frame = rp_script_of(lua)->frame;
    for (int i = 0; i < frame->news_count; i++)
        call_all(lua, EVENT_OF_NEWS[frame->news[i].kind], &frame->news[i]);
    call_all(lua, TIMER, NULL);
    call_all(lua, THINK, NULL);
    return 0;
}
