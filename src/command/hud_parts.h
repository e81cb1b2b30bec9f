/* What the files that draw the HUD share. */
#ifndef RP_COMMAND_HUD_PARTS_H
#define RP_COMMAND_HUD_PARTS_H

#include "command/desk.h"
#include "ui/canvas.h"

#define RP_INK_SHADE 0x0a102073u /* round a mark that lies straight on the scene */
#define RP_INK_OFF 0x6f7b94ffu

/* One call of rp_command_desk_draw. */
typedef struct rp_hud_page {
    rp_ui *ui;
    rp_command_desk *desk;
    const rp_command_hud *hud;
    const rp_pane *pane;
    rp_hud_layout layout;
    bool is_touch;
    float seconds; /* since it was last drawn */
    float easing;  /* the share of the way that things move in that time */
} rp_hud_page;

/* Moves a value towards its aim, and returns it. */
float rp_hud_ease(const rp_hud_page *page, float *value, float aim);
rp_ink rp_ink_between(rp_ink a, rp_ink b, float share);
void rp_hud_draw_icon(rp_ui *ui, const rp_command_item *item, rp_vec2 centre, float size,
                      rp_ink ink);
/* Unlike rp_ui_disc it lies between pixels, and may change size without filling the atlas. */
void rp_hud_draw_dot(rp_ui *ui, rp_vec2 centre, float radius, rp_ink ink);

/* The box, the reticle, the ring of a long press and the thumb stick. */
void rp_hud_draw_pointing(const rp_hud_page *page);
void rp_hud_draw_words(const rp_hud_page *page); /* the hint and the toast */
void rp_hud_draw_wheel(const rp_hud_page *page);

#endif
