/* Somebody who presses, points, types, plugs and unplugs at random, through SDL's own events. */
#ifndef TEST_MASH_MENUS_FIDDLER_H
#define TEST_MASH_MENUS_FIDDLER_H

#include "platform/script.h"
#include "rumpus/random.h"

enum { FIDDLER_WIDTH = 320, FIDDLER_HEIGHT = 180, FIDDLER_MOST_HELD = 8 };

typedef struct fiddler {
    rp_random random;
    rp_script devices; /* it has no steps */
    int held_count;
    rp_script_step undoings[FIDDLER_MOST_HELD]; /* of what is held, oldest first */
    long steps;
} fiddler;

void fiddler_act(fiddler *hands);
void fiddler_let_go(fiddler *hands); /* of everything; pads stay plugged in */
void fiddler_tap_key(fiddler *hands, SDL_Scancode key);

#endif
