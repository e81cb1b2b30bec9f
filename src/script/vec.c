/* Vec: a table of x, y and z, with arithmetic. It keeps Lua's precision, which rp_vec3 has not. */
#include "script/script.h"

enum { X, Y, Z, AXES };
static const char *const AXIS_NAMES[AXES] = {"x", "y", "z"};
static const char VEC[] = "Vec";
static const double FARTHEST = 1e6; /* m: far off any site, and well within a float */

typedef struct vec {
    double axes[AXES];
} vec;

static int push(lua_State *lua, vec value)
{
    lua_createtable(lua, 0, AXES);
    for (int axis = 0; axis < AXES; axis++) {
        lua_pushnumber(lua, value.axes[axis]);
        lua_setfield(lua, -2, AXIS_NAMES[axis]);
    }
    luaL_setmetatable(lua, VEC);
    return 1;
}

static int push_number(lua_State *lua, double number)
{
    lua_pushnumber(lua, number);
    return 1;
}

/* Any table with those three numbers will do. */
static bool read_vec(lua_State *lua, int argument, vec *value)
{
    bool is_vec = lua_istable(lua, argument);
    for (int axis = 0; is_vec && axis < AXES; axis++) {
        is_vec = lua_getfield(lua, argument, AXIS_NAMES[axis]) == LUA_TNUMBER;
        value->axes[axis] = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
    }
    return is_vec;
}

static vec check(lua_State *lua, int argument)
{
    vec value = {0};
    luaL_argexpected(lua, read_vec(lua, argument, &value), argument, VEC);
    return value;
}

/* A number stands for itself on each axis. */
static vec check_factor(lua_State *lua, int argument)
{
    if (lua_type(lua, argument) != LUA_TNUMBER)
        return check(lua, argument);
    double number = lua_tonumber(lua, argument);
    return (vec){{number, number, number}};
}

void rp_push_vec(lua_State *lua, rp_vec3 value)
{
    push(lua, (vec){{value.x, value.y, value.z}});
}

rp_vec3 rp_check_point(lua_State *lua, int argument)
{
    vec point = check(lua, argument);
    float near[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        luaL_argcheck(lua, isfinite(point.axes[axis]), argument, "the point is not finite");
        near[axis] = (float)fmax(-FARTHEST, fmin(point.axes[axis], FARTHEST));
    }
    return rp_v3(near[X], near[Y], near[Z]);
}

static vec plus_scaled(vec a, vec b, double scale)
{
    for (int axis = 0; axis < AXES; axis++)
        a.axes[axis] += b.axes[axis] * scale;
    return a;
}

static double dot_of(vec a, vec b)
{
    return a.axes[X] * b.axes[X] + a.axes[Y] * b.axes[Y] + a.axes[Z] * b.axes[Z];
}

static double length_of(vec a)
{
    return sqrt(dot_of(a, a));
}

static int make(lua_State *lua)
{
    if (lua_istable(lua, 1))
        return push(lua, check(lua, 1));
    vec value = {0};
    for (int axis = 0; lua_gettop(lua) > 0 && axis < AXES; axis++)
        value.axes[axis] = luaL_checknumber(lua, axis + 1);
    return push(lua, value);
}

static int add(lua_State *lua)
{
    return push(lua, plus_scaled(check(lua, 1), check(lua, 2), 1));
}

static int subtract(lua_State *lua)
{
    return push(lua, plus_scaled(check(lua, 1), check(lua, 2), -1));
}

static int negate(lua_State *lua)
{
    return push(lua, plus_scaled((vec){0}, check(lua, 1), -1));
}

static int multiply(lua_State *lua)
{
    vec a = check_factor(lua, 1), b = check_factor(lua, 2);
    return push(lua, (vec){{a.axes[X] * b.axes[X], a.axes[Y] * b.axes[Y], a.axes[Z] * b.axes[Z]}});
}

static int divide(lua_State *lua)
{
    vec a = check_factor(lua, 1), b = check_factor(lua, 2);
    return push(lua, (vec){{a.axes[X] / b.axes[X], a.axes[Y] / b.axes[Y], a.axes[Z] / b.axes[Z]}});
}

static int equals(lua_State *lua)
{
    vec a, b;
    lua_pushboolean(lua, read_vec(lua, 1, &a) && read_vec(lua, 2, &b) && a.axes[X] == b.axes[X] &&
                             a.axes[Y] == b.axes[Y] && a.axes[Z] == b.axes[Z]);
    return 1;
}

static int to_text(lua_State *lua)
{
    vec a = check(lua, 1);
    char text[64];
    snprintf(text, sizeof text, "Vec(%g, %g, %g)", a.axes[X], a.axes[Y], a.axes[Z]);
    lua_pushstring(lua, text);
    return 1;
}

static int join(lua_State *lua)
{
    luaL_tolstring(lua, 1, NULL);
    luaL_tolstring(lua, 2, NULL);
    lua_concat(lua, 2);
    return 1;
}

static int length(lua_State *lua)
{
    return push_number(lua, length_of(check(lua, 1)));
}

static int distance(lua_State *lua)
{
    return push_number(lua, length_of(plus_scaled(check(lua, 1), check(lua, 2), -1)));
}

static int dot(lua_State *lua)
{
    return push_number(lua, dot_of(check(lua, 1), check(lua, 2)));
}

static int cross(lua_State *lua)
{
    vec a = check(lua, 1), b = check(lua, 2), product;
    for (int axis = 0; axis < AXES; axis++) {
        int next = (axis + 1) % AXES, last = (axis + 2) % AXES;
        product.axes[axis] = a.axes[next] * b.axes[last] - a.axes[last] * b.axes[next];
    }
    return push(lua, product);
}

static int normalized(lua_State *lua)
{
    vec a = check(lua, 1);
    double size = length_of(a);
    for (int axis = 0; size > 0 && axis < AXES; axis++)
        a.axes[axis] /= size;
    return push(lua, a);
}

static int lerp(lua_State *lua)
{
    vec from = check(lua, 1), way = plus_scaled(check(lua, 2), from, -1);
    return push(lua, plus_scaled(from, way, luaL_checknumber(lua, 3)));
}

void rp_open_vec(lua_State *lua)
{
    static const luaL_Reg OPERATORS[] = {
        {"__add", add},          {"__sub", subtract}, {"__unm", negate},
        {"__mul", multiply},     {"__div", divide},   {"__eq", equals},
        {"__tostring", to_text}, {"__concat", join},  {NULL, NULL},
    };
    static const luaL_Reg METHODS[] = {
        {"length", length},         {"distance", distance}, {"dot", dot}, {"cross", cross},
        {"normalized", normalized}, {"lerp", lerp},         {NULL, NULL},
    };
    luaL_newmetatable(lua, VEC);
    luaL_setfuncs(lua, OPERATORS, 0);
    luaL_newlib(lua, METHODS);
    lua_setfield(lua, -2, "__index");
    lua_pushstring(lua, VEC);
    lua_setfield(lua, -2, "__metatable"); /* or a script could give it a __gc */
    lua_pop(lua, 1);
    lua_register(lua, VEC, make);
}
