/* What is drawn over a climber's pane. */
#ifndef CRAG_HUD_H
#define CRAG_HUD_H

#include "controls.h"

#define CRAG_INK_LEFT 0x4fe3ffffu
#define CRAG_INK_RIGHT 0xff7ad9ffu
#define CRAG_INK_OPPOSITION RP_INK_GOLD

typedef struct crag_hud {
    const rp_stage *stage;
    const rp_pane *pane;
    rp_ui *ui;
    crag_subject subject;
    const crag_player *player;
    bool has_assist;
    bool is_small; /* its pane is */
} crag_hud;

typedef struct crag_words {
    const char *text;
    rp_ink ink;
} crag_words;

/* hud.c */
crag_hud crag_hud_of(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);
void crag_draw_hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);
/* Supports end to end, against the notch at which stamina comes back. The last is the opposition.
 */
void crag_draw_grip_bar(rp_ui *ui, rp_rect bar, const float supports[RP_LIMB_COUNT + 1]);

/* hud_marks.c */
rp_ink crag_limb_ink(rp_limb_id limb);
void crag_draw_marks(const crag_hud *hud);
void crag_draw_marker(rp_ui *ui, rp_vec2 at, float radius, rp_reach reach, float support);

/* hud_words.c */
crag_words crag_worth_words(float support);
rp_label crag_verdict(const rp_forecast *forecast); /* "Poor: slopes  ·  tiring" */
crag_words crag_status(const crag_hud *hud);
const char *crag_refusal_words(const crag_hud *hud); /* NULL: none is showing */
const char *crag_hint(const crag_hud *hud);          /* NULL: none */

/* how_to.c */
const rp_how_to_card *crag_how_to(const rp_stage *stage);

#endif
