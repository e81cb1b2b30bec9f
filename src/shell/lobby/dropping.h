/* A file that is dropped on the window is imported. The program runs its own `import` command for
 * that, so the frames go on, and the memory is given back afterwards. */
#ifndef RP_SHELL_DROPPING_H
#define RP_SHELL_DROPPING_H

#include "base/buffer.h"
#include "rumpus/game.h"
#include <sys/types.h>

typedef struct rp_shell rp_shell;

typedef struct rp_dropping {
    rp_buffer paths; /* that are waiting, each terminated; the first is being imported */
    pid_t process;   /* 0 if none is */
    int pipe;
    rp_buffer heard; /* of a line that has not ended */
    int percent;
    char problem[512]; /* its error, or else its first warning */
    int finished;      /* imports so far, good or bad */
    /* The newest level, until its game's start menu has chosen it. */
    const rp_game *game;
    char level[128];
    bool has_made_level; /* the import in hand has */
} rp_dropping;

void rp_dropping_add(rp_dropping *dropping, const char *path);
void rp_dropping_update(rp_shell *shell);
void rp_dropping_draw(const rp_shell *shell);
void rp_dropping_close(rp_dropping *dropping); /* stops any import */

#endif
