/* One running script, and the libraries that it is given. */
#ifndef RP_SCRIPT_SCRIPT_H
#define RP_SCRIPT_SCRIPT_H

#include "rumpus/scripting.h"
#include "script/sandbox.h"

enum {
    RP_MAX_CALLBACKS = 256,        /* hooks and timers together */
    RP_MAX_SCRIPT_ORDERS = 32,     /* in a frame */
    RP_MAX_SCRIPT_LINES = 100,     /* printed at once... */
    RP_SCRIPT_LINES_A_SECOND = 10, /* ...and from then on */
    RP_MAX_SCRIPT_PROBLEMS = 16,   /* that are told of */
};

/* A piece of news, with its things as scripts know them. An id of 0 is none. */
typedef struct rp_script_news {
    rp_news_kind kind;
    rp_order_kind order;
    int32_t unit, target, by;
    bool has_point;
    rp_vec3 point;
} rp_script_news;

/* What scripts see in one frame. */
typedef struct rp_script_frame {
    const rp_match *match;
    const rp_thing *things;
    int thing_count;
    int player;               /* or RP_NO_THING */
    rp_units units, selected; /* the seat's */
    double time, seconds;     /* of the match: since it began, and since the frame before */
    const rp_script_news *news;
    int news_count;
} rp_script_frame;

typedef struct rp_script_line {
    char text[240];
    bool is_shown; /* on the screen, as well as in the log */
} rp_script_line;

/* What a script has asked for in its latest turn. A turn itself touches nothing outside it. */
typedef struct rp_script_output {
    int order_room; /* set before the turn */
    int order_count, line_count;
    rp_order orders[RP_MAX_SCRIPT_ORDERS];
    rp_script_line lines[RP_MAX_SCRIPT_LINES];
} rp_script_output;

typedef struct rp_callback {
    int64_t serial; /* they are kept, and called, in this order */
    int event;      /* hooks.c's own */
    int function;   /* in Lua's registry */
    char name[64];
    double due, period;     /* of a timer, in seconds */
    lua_Integer calls_left; /* likewise; 0: no end */
} rp_callback;

typedef struct rp_lua_script {
    rp_sandbox *sandbox;
    const char *source; /* these three are borrowed for a turn */
    const rp_script_frame *frame;
    rp_script_output *output;

    int callback_count;
    int64_t last_serial;
    rp_callback callbacks[RP_MAX_CALLBACKS];
    double lines_allowed;
    /* One for each line of the source, and perhaps one more that has ended it. */
    int problem_count, problems_told;
    rp_problem problems[RP_MAX_SCRIPT_PROBLEMS + 1];
} rp_lua_script;

rp_lua_script *rp_script_create(const char *name);
void rp_script_destroy(rp_lua_script *script); /* accepts NULL */

/* Each is one turn. If it is false, the last problem says why and the script must be destroyed. */
bool rp_script_compile(rp_lua_script *script, const char *source); /* and runs none of it */
bool rp_script_start(rp_lua_script *script, const char *source, const rp_script_frame *frame,
                     rp_script_output *output);
bool rp_script_run(rp_lua_script *script, const rp_script_frame *frame, rp_script_output *output);

/* For the libraries */

rp_lua_script *rp_script_of(lua_State *lua);
/* Keeps the problem, unless its line has had one. */
void rp_script_note(rp_lua_script *script, const rp_problem *problem);
/* Notes a warning about the line in hand, unless the same has been given. */
void rp_script_warn(lua_State *lua, const char *format, ...) RP_PRINTF(2, 3);

void rp_open_vec(lua_State *lua);
void rp_push_vec(lua_State *lua, rp_vec3 value);
rp_vec3 rp_check_point(lua_State *lua, int argument); /* it must be finite */

void rp_open_world(lua_State *lua);
int rp_check_thing(lua_State *lua, int argument);       /* RP_NO_THING if no thing has that id */
rp_units rp_check_things(lua_State *lua, int argument); /* those of an id, or of a list of them */
void rp_push_thing(lua_State *lua, int thing);          /* its id, or nil */
void rp_push_things(lua_State *lua, const rp_units *things);

void rp_open_order(lua_State *lua);

void rp_open_hooks(lua_State *lua);
bool rp_hooks_are_due(const rp_lua_script *script);
int rp_call_hooks(lua_State *lua); /* the work of a frame's turn */

#endif
