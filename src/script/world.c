/* world.*: what a script can see of the things, which it knows by their ids. */
#include "script/script.h"

#include "base/text.h"
#include "rumpus/match.h"

enum { MOST_IDS_READ = 256 };
static const char *const KIND_NAMES[] = {"unit", "person", "item", NULL}; /* from RP_THING_UNIT */

static const rp_script_frame *frame_of(lua_State *lua)
{
    return rp_script_of(lua)->frame;
}

/* 0 if the value is no id. */
static lua_Integer id_at(lua_State *lua, int index)
{
    lua_Integer id = lua_type(lua, index) == LUA_TNUMBER ? lua_tointeger(lua, index) : 0;
    return id > 0 ? id : 0;
}

static int thing_with(const rp_script_frame *frame, lua_Integer id)
{
    for (int i = 0; i < frame->thing_count; i++)
        if (frame->things[i].id == id && frame->things[i].kind != RP_THING_NONE)
            return i;
    return RP_NO_THING;
}

static const char *describe(lua_State *lua, int index)
{
    return lua_type(lua, index) == LUA_TNUMBER ? luaL_tolstring(lua, index, NULL)
                                               : luaL_typename(lua, index);
}

int rp_check_thing(lua_State *lua, int argument)
{
    lua_Integer id = id_at(lua, argument);
    luaL_argcheck(lua, id, argument,
                  lua_pushfstring(lua, "id expected, got %s", describe(lua, argument)));
    return thing_with(frame_of(lua), id);
}

static void add_thing(rp_units *things, int thing)
{
    if (thing != RP_NO_THING)
        rp_units_add(things, thing);
}

rp_units rp_check_things(lua_State *lua, int argument)
{
    rp_units things = {0};
    if (!lua_istable(lua, argument)) {
        add_thing(&things, rp_check_thing(lua, argument));
        return things;
    }
    lua_Unsigned count = lua_rawlen(lua, argument);
    lua_pushnil(lua);
    luaL_argcheck(lua, count > 0 || !lua_next(lua, argument), argument, "list of ids expected");
    for (lua_Unsigned i = 1; i <= count && i <= MOST_IDS_READ; i++) {
        lua_rawgeti(lua, argument, (lua_Integer)i);
        lua_Integer id = id_at(lua, -1);
        luaL_argcheck(
            lua, id, argument,
            lua_pushfstring(lua, "list of ids expected, with %s in it", describe(lua, -1)));
        add_thing(&things, thing_with(frame_of(lua), id));
        lua_pop(lua, 1);
    }
    lua_pop(lua, count > 0); /* lua_next has taken the nil of an empty list */
    return things;
}

void rp_push_thing(lua_State *lua, int thing)
{
    if (thing == RP_NO_THING)
        lua_pushnil(lua);
    else
        lua_pushinteger(lua, frame_of(lua)->things[thing].id);
}

void rp_push_things(lua_State *lua, const rp_units *things)
{
    lua_createtable(lua, things->count, 0);
    for (int i = 0; i < things->count; i++) {
        rp_push_thing(lua, things->things[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

static int list_things(lua_State *lua)
{
    const rp_script_frame *frame = frame_of(lua);
    bool wants_all = lua_isnoneornil(lua, 1);
    rp_thing_kind kind = RP_THING_UNIT + luaL_checkoption(lua, 1, KIND_NAMES[0], KIND_NAMES);
    rp_units found = {0};
    for (int i = 0; i < frame->thing_count; i++)
        if (wants_all ? frame->things[i].kind != RP_THING_NONE : frame->things[i].kind == kind)
            rp_units_add(&found, i);
    rp_push_things(lua, &found);
    return 1;
}

static int list_mine(lua_State *lua)
{
    rp_push_things(lua, &frame_of(lua)->units);
    return 1;
}

static int is_mine(lua_State *lua)
{
    lua_pushboolean(lua, rp_units_have(&frame_of(lua)->units, rp_check_thing(lua, 1)));
    return 1;
}

static int list_enemies(lua_State *lua)
{
    const rp_script_frame *frame = frame_of(lua);
    int own = frame->units.count ? frame->things[frame->units.things[0]].body.team : 0;
    rp_units found = {0};
    for (int i = 0; own && i < frame->thing_count; i++) {
        const rp_thing *thing = &frame->things[i];
        bool is_alive = thing->kind == RP_THING_UNIT || thing->kind == RP_THING_PERSON;
        if (is_alive && thing->body.team && thing->body.team != own)
            rp_units_add(&found, i);
    }
    rp_push_things(lua, &found);
    return 1;
}

static int nearest(lua_State *lua)
{
    rp_units things = rp_check_things(lua, 1);
    rp_vec3 point = rp_check_point(lua, 2);
    int best = RP_NO_THING;
    float least = INFINITY;
    for (int i = 0; i < things.count; i++) {
        float range =
            rp_length(rp_sub(frame_of(lua)->things[things.things[i]].body.position, point));
        if (range < least) {
            least = range;
            best = things.things[i];
        }
    }
    rp_push_thing(lua, best);
    if (best == RP_NO_THING)
        return 1;
    lua_pushnumber(lua, least);
    return 2;
}

static int match_time(lua_State *lua)
{
    lua_pushnumber(lua, frame_of(lua)->time);
    return 1;
}

typedef enum property { KIND, POSITION, VELOCITY, HEADING, TEAM, HOLDER, PROPERTY_COUNT } property;

/* The property is its upvalue. */
static int get_property(lua_State *lua)
{
    int index = rp_check_thing(lua, 1);
    const rp_thing *thing = index == RP_NO_THING ? NULL : &frame_of(lua)->things[index];
    lua_Integer wanted = lua_tointeger(lua, lua_upvalueindex(1));
    if (!thing)
        lua_pushnil(lua);
    else if (wanted == KIND)
        lua_pushstring(lua, KIND_NAMES[thing->kind - RP_THING_UNIT]);
    else if (wanted == POSITION)
        rp_push_vec(lua, thing->body.position);
    else if (wanted == VELOCITY)
        rp_push_vec(lua, thing->body.velocity);
    else if (wanted == HEADING)
        rp_push_vec(lua, rp_heading(thing->body.yaw));
    else if (wanted == TEAM)
        lua_pushinteger(lua, thing->body.team);
    else
        rp_push_thing(lua, thing->kind == RP_THING_ITEM ? thing->holder : RP_NO_THING);
    return 1;
}

static int get_value(lua_State *lua)
{
    const rp_match *match = frame_of(lua)->match;
    const rp_scripting *scripting = match->game->scripting;
    int thing = rp_check_thing(lua, 1);
    rp_name_search search = {.word = luaL_checkstring(lua, 2)};
    luaL_argcheck(lua, scripting->values, 2, "this game's things have no values");
    int which = rp_name_find(&search, scripting->values);
    luaL_argcheck(lua, which >= 0, 2, lua_pushstring(lua, rp_name_advice(&search).text));
    float value =
        thing == RP_NO_THING ? NAN : scripting->value(rp_match_state(match), thing, which);
    if (isnan(value))
        lua_pushnil(lua);
    else
        lua_pushnumber(lua, value);
    return 1;
}

void rp_open_world(lua_State *lua)
{
    static const luaL_Reg FUNCTIONS[] = {
        {"things", list_things}, {"mine", list_mine},  {"enemies", list_enemies},
        {"nearest", nearest},    {"time", match_time}, {"value", get_value},
        {"is_mine", is_mine},    {NULL, NULL},
    };
    static const char *const PROPERTIES[PROPERTY_COUNT] = {
        [KIND] = "kind",       [POSITION] = "position", [VELOCITY] = "velocity",
        [HEADING] = "heading", [TEAM] = "team",         [HOLDER] = "holder",
    };
    luaL_newlib(lua, FUNCTIONS);
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        lua_pushinteger(lua, i);
        lua_pushcclosure(lua, get_property, 1);
        lua_setfield(lua, -2, PROPERTIES[i]);
    }
    lua_setglobal(lua, "world");
}
