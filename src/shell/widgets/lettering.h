/* A name in big, outlined letters, each in a seat's colour. */
#ifndef RP_SHELL_LETTERING_H
#define RP_SHELL_LETTERING_H

#include "rumpus/ui.h"

typedef struct rp_lettering {
    const char *text;
    float size;
    /* How far the letter with that index stands above the line, in shares of the size. */
    float (*lift)(int letter, float seconds);
    float seconds;
} rp_lettering;

float rp_lettering_width(rp_ui *ui, const rp_lettering *lettering);
void rp_lettering_draw(rp_ui *ui, rp_vec2 left, const rp_lettering *lettering);

#endif
