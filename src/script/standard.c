/* What a script gets of Lua's own library. */
#include "script/sandbox.h"

#include "rumpus/memory.h"
#include <lualib.h>

/* Lua runs finalisers with its hook off, so no instruction of theirs would be counted. It looks for
 * one only as a metatable is set. */
static int set_metatable(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argexpected(lua, lua_istable(lua, 2) || lua_isnil(lua, 2), 2, "nil or table");
    if (luaL_getmetafield(lua, 1, "__metatable") != LUA_TNIL)
        return luaL_error(lua, "cannot change a protected metatable");
    lua_pushliteral(lua, "__gc");
    if (lua_istable(lua, 2) && lua_rawget(lua, 2) != LUA_TNIL)
        return luaL_error(lua, "scripts cannot use __gc");
    lua_settop(lua, 2);
    lua_setmetatable(lua, 1);
    return 1;
}

static int collect_garbage(lua_State *lua)
{
    enum { COLLECT, COUNT };
    static const char *const OPTIONS[] = {[COLLECT] = "collect", [COUNT] = "count", NULL};
    bool counts = luaL_checkoption(lua, 1, OPTIONS[COLLECT], OPTIONS) == COUNT;
    lua_pushinteger(lua, lua_gc(lua, counts ? LUA_GCCOUNT : LUA_GCCOLLECT));
    return 1;
}

void rp_sandbox_open_library(lua_State *lua, uint32_t seed)
{
    static const luaL_Reg LIBRARIES[] = {
        {LUA_GNAME, luaopen_base},       {LUA_COLIBNAME, luaopen_coroutine},
        {LUA_TABLIBNAME, luaopen_table}, {LUA_STRLIBNAME, luaopen_string},
        {LUA_MATHLIBNAME, luaopen_math}, {LUA_UTF8LIBNAME, luaopen_utf8},
    };
    static const char *const WITHHELD[] = {"dofile", "load", "loadfile", "print", "warn"};
    int top = lua_gettop(lua);
    for (int i = 0; i < RP_COUNT(LIBRARIES); i++)
        luaL_requiref(lua, LIBRARIES[i].name, LIBRARIES[i].func, true);
    for (int i = 0; i < RP_COUNT(WITHHELD); i++) {
        lua_pushnil(lua);
        lua_setglobal(lua, WITHHELD[i]);
    }
    lua_register(lua, "setmetatable", set_metatable);
    lua_register(lua, "collectgarbage", collect_garbage);

    lua_getglobal(lua, LUA_STRLIBNAME);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "dump");

    lua_getglobal(lua, LUA_MATHLIBNAME);
    lua_getfield(lua, -1, "randomseed");
    lua_pushinteger(lua, seed);
    lua_call(lua, 1, 0);
    lua_settop(lua, top);
}
