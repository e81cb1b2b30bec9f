/* Seats' commands on their way to a tick, oldest first. */
#ifndef RP_MATCH_COMMANDS_H
#define RP_MATCH_COMMANDS_H

#include "base/pack.h"
#include "rumpus/game.h"

enum {
    RP_MOST_COMMANDS = 64,      /* in a queue, and so in a tick */
    RP_MAX_COMMAND_SIZE = 1000, /* bytes of a game's struct */
};

typedef struct rp_command_queue {
    const rp_schema *schema; /* NULL, for a game without commands: it stays empty */
    int count;
    int seats[RP_MOST_COMMANDS];
    char *values;
} rp_command_queue;

rp_command_queue rp_commands_make(const rp_game *game, rp_arena *arena);

/* Adds a copy that is what any other machine would read: with its texts safe to show, and zeros
 * past the ends of its lists. False if there is no room, or a value is out of its range. */
bool rp_commands_add(rp_command_queue *queue, int seat, const void *command);
/* The same for a packed one, which it moves past. */
bool rp_commands_read(rp_command_queue *queue, int seat, rp_bytes *in);
/* Adds the one that a CPU decides on, if there is one. */
void rp_commands_decide(rp_command_queue *queue, const rp_match *match, rp_cpu cpu);

const void *rp_commands_at(const rp_command_queue *queue, int index);
void rp_commands_drop(rp_command_queue *queue, int count); /* the oldest */
void rp_commands_copy(rp_command_queue *to, const rp_command_queue *from);

/* Those that the last tick was given. The CPUs' own are not among them. */
const rp_command_queue *rp_match_commands(const rp_match *match);

#endif
