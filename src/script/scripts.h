/* The Lua scripts of one match on one machine. They read its final ticks, and give commands. */
#ifndef RP_SCRIPT_SCRIPTS_H
#define RP_SCRIPT_SCRIPTS_H

#include "rumpus/game.h"

struct rp_units;
typedef struct rp_scripts rp_scripts;

typedef struct rp_scripts_desc {
    const rp_game *game;
    const char *named; /* as for rp_script_find: one besides the user's; may be empty */
    /* Optional: puts a line on the screen. It has been logged. */
    void (*show)(void *screen, const char *text, bool is_problem);
    /* Optional: takes away the lines that start so, which a save has made stale. */
    void (*retract)(void *screen, const char *start);
    void *screen;
} rp_scripts_desc;

/* NULL if the game takes none, which all of these accept. They start in the first rp_scripts_run.
 */
rp_scripts *rp_scripts_open(const rp_scripts_desc *desc);
void rp_scripts_close(rp_scripts *scripts);

/* After each final tick. */
void rp_scripts_hear(rp_scripts *scripts, const rp_match *match);

/* Once a frame: reloads what has been saved, and calls the hooks for all that has been heard. With
 * RP_NO_SEAT, every order is refused. `selected` may be NULL, for all of the seat's units. */
void rp_scripts_run(rp_scripts *scripts, const rp_match *match, int seat,
                    const struct rp_units *selected);

/* The game's command for the oldest order that is not yet sent, or NULL. It stays the oldest until
 * it has been taken. */
const void *rp_scripts_command(rp_scripts *scripts);
void rp_scripts_take_command(rp_scripts *scripts);

/* All of that for the first seat of a match that is run by hand: at its start, and after each tick.
 */
void rp_scripts_follow(rp_scripts *scripts, rp_match *match);

#endif
