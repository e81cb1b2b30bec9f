#include "script/sandbox.h"

#include "base/text.h"
#include "base/watchdog.h"
#include <setjmp.h>
#include <signal.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { INSTRUCTIONS_A_COUNT = 100, MOST_BYTES = RP_SANDBOX_MIB << 20 };
static const double GRACE_SECONDS = 0.02; /* for a late turn to reach a hook */

typedef enum overrun { WITHIN_BUDGETS, OVER_INSTRUCTIONS, OVER_MEMORY, OVER_TIME } overrun;

/* In front of each of Lua's blocks, which it links in a ring. */
typedef struct block {
    alignas(max_align_t) struct block *previous;
    struct block *next;
} block;

struct rp_sandbox {
    block ring;
    lua_State *lua;
    void *owner;
    char chunk_name[LUA_IDSIZE]; /* "=" and the name */
    size_t bytes;
    size_t refused_size; /* of a block that Lua has asked for in vain; 0: none */
    int instructions;    /* in this turn */
    int line, error_line;
    rp_watchdog watchdog;
    sigjmp_buf way_out;
    volatile sig_atomic_t overrun, is_late, is_allocating;
};

static rp_sandbox *sandbox_of(lua_State *lua)
{
    void *sandbox;
    lua_getallocf(lua, &sandbox);
    return sandbox;
}

void *rp_sandbox_owner(lua_State *lua)
{
    return sandbox_of(lua)->owner;
}

int rp_sandbox_line(lua_State *lua)
{
    return sandbox_of(lua)->line;
}

static bool is_spent(const rp_sandbox *sandbox)
{
    return sandbox->overrun != WITHIN_BUDGETS;
}

/* Budgets */

static _Noreturn void abandon(rp_sandbox *sandbox, overrun why)
{
    sandbox->overrun = why;
    siglongjmp(sandbox->way_out, 1);
}

/* A size of 0 frees the block. */
static void *resize(block *ring, void *memory, size_t size)
{
    block *old = memory ? (block *)memory - 1 : NULL;
    block *previous = old ? old->previous : ring, *next = old ? old->next : ring->next;
    if (size == 0) {
        previous->next = next;
        next->previous = previous;
        free(old);
        return NULL;
    }
    block *moved = realloc(old, sizeof *moved + size);
    if (!moved)
        return NULL;
    *moved = (block){previous, next};
    previous->next = next->previous = moved;
    return moved + 1;
}

/* When it is refused, Lua collects its garbage and asks once more. */
static void *allocate(void *any_sandbox, void *memory, size_t old_size, size_t size)
{
    rp_sandbox *sandbox = any_sandbox;
    if (sandbox->is_late)
        abandon(sandbox, OVER_TIME);
    size_t others = sandbox->bytes - (memory ? old_size : 0);
    void *resized = NULL;
    if (size <= MOST_BYTES - others) {
        sandbox->is_allocating = true;
        resized = resize(&sandbox->ring, memory, size);
        sandbox->is_allocating = false;
    }
    if (size > 0 && !resized) {
        sandbox->refused_size = size;
        return NULL;
    }
    if (size == sandbox->refused_size)
        sandbox->refused_size = 0;
    sandbox->bytes = others + size;
    return resized;
}

/* Lua's hook. Coroutines inherit it. */
static void supervise(lua_State *lua, lua_Debug *event)
{
    rp_sandbox *sandbox = sandbox_of(lua);
    if (sandbox->refused_size)
        abandon(sandbox, OVER_MEMORY);
    if (sandbox->is_late)
        abandon(sandbox, OVER_TIME);
    lua_Debug caller;
    if (event->event == LUA_HOOKLINE) {
        sandbox->line = event->currentline;
    } else if (event->event == LUA_HOOKCOUNT) {
        sandbox->instructions += INSTRUCTIONS_A_COUNT;
        if (sandbox->instructions > RP_TURN_INSTRUCTIONS)
            abandon(sandbox, OVER_INSTRUCTIONS);
    } else if (lua_getstack(lua, 1, &caller) && lua_getinfo(lua, "l", &caller) &&
               caller.currentline > 0) {
        sandbox->line = caller.currentline; /* a return, to the middle of a line */
    }
}

/* The first bark asks the hook or the allocator to end the turn. If neither has run by the next,
 * Lua is in one of its library's loops, such as a pattern's, where it holds nothing of libc's. */
static void bark(void *any_sandbox)
{
    rp_sandbox *sandbox = any_sandbox;
    if (sandbox->is_late && !sandbox->is_allocating && !is_spent(sandbox))
        abandon(sandbox, OVER_TIME);
    sandbox->is_late = true;
}

static bool describe_overrun(const rp_sandbox *sandbox, rp_problem *problem)
{
    *problem = (rp_problem){.line = sandbox->line, .is_error = true};
    char *words = problem->message;
    size_t room = sizeof problem->message;
    if (sandbox->overrun == OVER_INSTRUCTIONS)
        snprintf(words, room, "over %d instructions in one frame; is this an endless loop?",
                 RP_TURN_INSTRUCTIONS);
    else if (sandbox->overrun == OVER_MEMORY)
        snprintf(words, room, "over %d MiB of memory", RP_SANDBOX_MIB);
    else
        snprintf(words, room, "over %d ms of work in one frame", (int)(RP_TURN_SECONDS * 1000));
    return false;
}

/* Errors */

/* Lua's message handler. It makes text of any value, before a __close can move the line on. */
static int note_error(lua_State *lua)
{
    rp_sandbox *sandbox = sandbox_of(lua);
    sandbox->error_line = sandbox->line;
    luaL_tolstring(lua, 1, NULL);
    return 1;
}

/* Takes each "name:12: " from the front of a message. The last is where the error began. */
static const char *skip_places(const char *message, const char *name, int *line)
{
    size_t size = strlen(name);
    while (strncmp(message, name, size) == 0 && message[size] == ':') {
        char *end;
        long number = strtol(message + size + 1, &end, 10);
        if (number < 1 || number > INT_MAX || strncmp(end, ": ", 2) != 0)
            break;
        *line = (int)number;
        message = end + 2;
    }
    return message;
}

bool rp_sandbox_call(lua_State *lua, int argument_count, rp_problem *problem)
{
    rp_sandbox *sandbox = sandbox_of(lua);
    int base = lua_gettop(lua) - argument_count;
    lua_pushcfunction(lua, note_error);
    lua_insert(lua, base);
    int status = lua_pcall(lua, argument_count, 0, base);
    if (sandbox->refused_size)
        abandon(sandbox, OVER_MEMORY);
    if (status != LUA_OK) {
        *problem = (rp_problem){.line = sandbox->error_line, .is_error = true};
        const char *message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "an error";
        rp_text_copy(problem->message, sizeof problem->message,
                     skip_places(message, sandbox->chunk_name + 1, &problem->line));
        rp_text_scrub(problem->message);
    }
    lua_settop(lua, base - 1);
    return status == LUA_OK;
}

void rp_sandbox_compile(lua_State *lua, const char *source)
{
    if (source[0] == '#') /* as `lua` does, for a "#!" line */
        source += strcspn(source, "\n");
    if (luaL_loadbufferx(lua, source, strlen(source), sandbox_of(lua)->chunk_name, "t") != LUA_OK)
        lua_error(lua);
}

/* Turns */

static bool work_in(rp_sandbox *sandbox, lua_CFunction work, rp_problem *problem)
{
    if (!sandbox->lua) {
        sandbox->lua = lua_newstate(allocate, sandbox);
        if (!sandbox->lua)
            abandon(sandbox, OVER_MEMORY);
        lua_sethook(sandbox->lua, supervise, LUA_MASKCOUNT | LUA_MASKLINE | LUA_MASKRET,
                    INSTRUCTIONS_A_COUNT);
    }
    lua_pushcfunction(sandbox->lua, work);
    return rp_sandbox_call(sandbox->lua, 0, problem);
}

bool rp_sandbox_turn(rp_sandbox *sandbox, lua_CFunction work, rp_problem *problem)
{
    if (is_spent(sandbox))
        return describe_overrun(sandbox, problem);
    sandbox->instructions = 0;
    sandbox->is_late = false;
    if (sigsetjmp(sandbox->way_out, 0)) {
        rp_watchdog_stop();
        return describe_overrun(sandbox, problem);
    }
    if (!rp_watchdog_start(&sandbox->watchdog)) {
        *problem = (rp_problem){.is_error = true, .message = "the system has no timer to spare"};
        return false;
    }
    bool worked = work_in(sandbox, work, problem);
    rp_watchdog_stop();
    return worked;
}

rp_sandbox *rp_sandbox_create(const char *name, void *owner)
{
    rp_sandbox *sandbox = rp_alloc(1, sizeof *sandbox);
    sandbox->ring = (block){&sandbox->ring, &sandbox->ring};
    sandbox->owner = owner;
    sandbox->watchdog = (rp_watchdog){RP_TURN_SECONDS, GRACE_SECONDS, bark, sandbox};
    sandbox->chunk_name[0] = '=';
    rp_text_copy(sandbox->chunk_name + 1, sizeof sandbox->chunk_name - 1, name);
    return sandbox;
}

void rp_sandbox_destroy(rp_sandbox *sandbox)
{
    if (!sandbox)
        return;
    for (block *each = sandbox->ring.next, *next; each != &sandbox->ring; each = next) {
        next = each->next;
        free(each);
    }
    free(sandbox);
}
