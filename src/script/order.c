/* order.*: giving orders, and asking after them. */
#include "script/script.h"

#include "kits/orders/kit.h"

/* Of the units in the first argument, those that the script's seat may order. */
static rp_units check_takers(lua_State *lua)
{
    const rp_script_frame *frame = rp_script_of(lua)->frame;
    rp_units named = lua_isnoneornil(lua, 1) ? frame->selected : rp_check_things(lua, 1);
    rp_units takers = {0};
    for (int i = 0; i < named.count; i++)
        if (rp_units_have(&frame->units, named.things[i]))
            rp_units_add(&takers, named.things[i]);
    return takers;
}

static bool send(lua_State *lua, const rp_order *order)
{
    const rp_lua_script *script = rp_script_of(lua);
    rp_script_output *output = script->output;
    if (rp_order_fault(order, script->frame->things, script->frame->thing_count))
        return false;
    if (output->order_count >= output->order_room) {
        rp_script_warn(lua, "too many orders; while %d wait to be sent, more are refused",
                       RP_MAX_SCRIPT_ORDERS);
        return false;
    }
    output->orders[output->order_count] = *order;
    output->order_count++;
    return true;
}

/* The order's kind is its upvalue. */
static int give(lua_State *lua)
{
    rp_order order = rp_order_make((rp_order_kind)lua_tointeger(lua, lua_upvalueindex(1)));
    order.issuer = rp_script_of(lua)->frame->player;
    order.units = check_takers(lua);
    bool has_second = !lua_isnoneornil(lua, 2);
    switch (order.kind) {
    case RP_ORDER_MOVE:
        order.has_point = true;
        order.formation = rp_formation_named(luaL_optstring(lua, 3, ""));
        break;
    case RP_ORDER_STAY:
    case RP_ORDER_REGROUP: order.has_point = has_second; break;
    case RP_ORDER_FOLLOW: order.target = has_second ? rp_check_thing(lua, 2) : order.issuer; break;
    case RP_ORDER_ATTACK:
    case RP_ORDER_FOCUS:
    case RP_ORDER_FETCH: order.target = rp_check_thing(lua, 2); break;
    case RP_ORDER_PET: order.target = order.issuer; break;
    default: break;
    }
    if (order.has_point)
        order.point = rp_order_point(rp_check_point(lua, 2));
    lua_pushboolean(lua, send(lua, &order));
    return 1;
}

/* Of the first argument. NULL if it has none, or is no unit. */
static const rp_duty *check_duty(lua_State *lua)
{
    int unit = rp_check_thing(lua, 1);
    const rp_thing *things = rp_script_of(lua)->frame->things;
    bool has_one = unit != RP_NO_THING && things[unit].kind == RP_THING_UNIT &&
                   things[unit].duty.kind != RP_ORDER_NONE;
    return has_one ? &things[unit].duty : NULL;
}

static int current(lua_State *lua)
{
    const rp_duty *duty = check_duty(lua);
    lua_pushstring(lua, duty ? rp_order_name(duty->kind) : NULL);
    return 1;
}

static int target(lua_State *lua)
{
    const rp_duty *duty = check_duty(lua);
    rp_push_thing(lua, duty ? duty->target : RP_NO_THING);
    return 1;
}

static int done(lua_State *lua)
{
    bool has_duty = check_duty(lua) != NULL,
         is_ok = lua_isnoneornil(lua, 2) || lua_toboolean(lua, 2);
    rp_order order = rp_order_make(RP_ORDER_NONE);
    order.issuer = rp_script_of(lua)->frame->player;
    order.units = check_takers(lua);
    order.ending = is_ok ? RP_ENDING_DONE : RP_ENDING_FAILED;
    lua_pushboolean(lua, has_duty && send(lua, &order));
    return 1;
}

static int player(lua_State *lua)
{
    rp_push_thing(lua, rp_script_of(lua)->frame->player);
    return 1;
}

static int selected(lua_State *lua)
{
    rp_push_things(lua, &rp_script_of(lua)->frame->selected);
    return 1;
}

void rp_open_order(lua_State *lua)
{
    static const luaL_Reg FUNCTIONS[] = {
        {"current", current}, {"target", target},     {"done", done},
        {"player", player},   {"selected", selected}, {NULL, NULL},
    };
    luaL_newlib(lua, FUNCTIONS);
    for (rp_order_kind kind = RP_ORDER_NONE + 1; kind < RP_ORDER_KIND_COUNT; kind++) {
        lua_pushinteger(lua, kind);
        lua_pushcclosure(lua, give, 1);
        lua_setfield(lua, -2, rp_order_name(kind));
    }
    lua_setglobal(lua, "order");
}
