/* CPU players showing off behind the title, on one level after another. */
#ifndef RP_SHELL_SHOWCASE_H
#define RP_SHELL_SHOWCASE_H

#include <stdbool.h>

typedef struct rp_shell rp_shell;

typedef struct rp_showcase {
    bool running;      /* the session is its own, and no match of the player's */
    int scenes;        /* shown so far */
    float age, length; /* of this one, in seconds */
} rp_showcase;

void rp_showcase_open(rp_shell *shell);
/* After the session has advanced. */
void rp_showcase_update(rp_shell *shell, float seconds);
/* The fade from one scene to the next. */
void rp_showcase_draw(const rp_shell *shell);

#endif
