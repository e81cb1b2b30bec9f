/* CPU players showing off behind the title, on one level after another. */
#ifndef RP_SHELL_SHOWCASE_H
#define RP_SHELL_SHOWCASE_H

#include <stdbool.h>

typedef struct rp_shell rp_shell;

typedef struct rp_showcase {
    bool running;                    /* the session is its own, and no match of the player's */
    int scenes;                      /* shown so far */
    float age, length;               /* of this one, in seconds */
    const struct rp_game *next_game; /* NULL: the one in hand */
} rp_showcase;

void rp_showcase_open(rp_shell *shell);
/* Fades to a scene of that game, which is then the one in hand; NULL calls that off. */
void rp_showcase_turn_to(rp_shell *shell, const struct rp_game *game);
/* After the session has advanced. */
void rp_showcase_update(rp_shell *shell, float seconds);
/* The fade from one scene to the next. */
void rp_showcase_draw(const rp_shell *shell);

#endif
