/* Pictures of keys and buttons, to stand in a line of text. */
#ifndef RP_UI_PROMPT_ART_H
#define RP_UI_PROMPT_ART_H

#include "platform/prompt.h"
#include "rumpus/ui.h"

float rp_prompt_width(rp_ui *ui, const rp_prompt *prompt, float height);
void rp_prompt_draw(rp_ui *ui, const rp_prompt *prompt, rp_rect box);

/* A small triangle that points in an RP_TILT_ direction. */
void rp_ui_arrow(rp_ui *ui, rp_vec2 centre, float radius, int direction, rp_ink ink);

#endif
