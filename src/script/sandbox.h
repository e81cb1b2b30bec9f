/* A Lua state that can reach nothing outside itself, and works in turns of a bounded cost.
 *
 * Going over a budget is not a Lua error, which a script could catch. Control jumps out of Lua
 * altogether, and the state is never entered again: its memory is ours to free. */
#ifndef RP_SCRIPT_SANDBOX_H
#define RP_SCRIPT_SANDBOX_H

#include "data/report.h"
#include <lauxlib.h>
#include <stdint.h>

#define RP_TURN_INSTRUCTIONS 1000000
#define RP_TURN_SECONDS 0.25 /* of the processor's, for the work that instructions do not count */
#define RP_SANDBOX_MIB 16

typedef struct rp_sandbox rp_sandbox;

/* The name is what Lua's own messages call the source. */
rp_sandbox *rp_sandbox_create(const char *name, void *owner);
void rp_sandbox_destroy(rp_sandbox *sandbox); /* accepts NULL; runs no Lua */
void *rp_sandbox_owner(lua_State *lua);

/* Calls `work` with fresh budgets. False if it raised an error or went over one. It may be cut off
 * at any point, so what it calls must take no lock and allocate only through Lua. */
bool rp_sandbox_turn(rp_sandbox *sandbox, lua_CFunction work, rp_problem *problem);

/* The rest are for use within a turn. */

/* The parts of Lua's library that are safe. */
void rp_sandbox_open_library(lua_State *lua, uint32_t seed);
/* Pushes the source as a function, or raises its syntax error. */
void rp_sandbox_compile(lua_State *lua, const char *source);
/* As lua_call with no results, but an error is described and goes no further. */
bool rp_sandbox_call(lua_State *lua, int argument_count, rp_problem *problem);
int rp_sandbox_line(lua_State *lua); /* that is being run */

#endif
