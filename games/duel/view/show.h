/* What the parts of the view share. */
#ifndef DUEL_SHOW_H
#define DUEL_SHOW_H

#include "boxers.h"
#include "rerun.h"
#include "scenery.h"
#include <rumpus/puffs.h>
#include <rumpus/sound.h>

typedef enum duel_action {
    DUEL_ACTION_MOVE,
    DUEL_ACTION_PUNCH,
    DUEL_ACTION_HEAVY,
    DUEL_ACTION_KICK,
    DUEL_ACTION_BLOCK,
    DUEL_ACTION_DODGE,
    DUEL_ACTION_SKIP,
    DUEL_ACTION_NEXT_DUMMY,
    DUEL_ACTION_RECORD,
    DUEL_ACTION_RESET,
} duel_action;

typedef enum duel_camera { DUEL_CAMERA_SIDE, DUEL_CAMERA_SHOULDER, DUEL_CAMERA_TV } duel_camera;

#define DUEL_INK_BLUE 0x4a9bffffu
#define DUEL_INK_RED 0xff5f56ffu
#define DUEL_INK_POISE 0xd9c8ffffu
#define DUEL_INK_PARRY 0x7df3ffffu

/* Where the camera has eased to. Zeroed, it jumps to its first shot. */
typedef struct duel_tripod {
    bool is_placed;
    uint8_t placings; /* as the boxers count them */
    float yaw;        /* that it faces */
    float distance;
    rp_vec3 middle;
} duel_tripod;

/* The latest blow that a boxer took, for as long as it flashes and shakes. */
typedef struct duel_flash {
    rp_blow_outcome outcome;
    rp_vec3 position;
    float weight; /* 0 to 1 */
    float left;   /* from 1 to 0 */
    bool is_new;  /* it has no position yet */
} duel_flash;

/* What the view remembers of one boxer. */
typedef struct duel_corner_show {
    duel_flash flash;
    bool owes_whoosh, owes_gasp, has_fallen;
    float winded_left;   /* seconds */
    float trail, health; /* shares of full health: before the latest blows, and now */
    float trail_wait;    /* seconds */
    int last_combo;      /* as the rules had it in the last frame */
    int combo;           /* the latest, which stays up for... */
    float combo_left;    /* ...so many seconds */
} duel_corner_show;

typedef struct duel_show {
    duel_scenery *scenery;
    duel_boxers *boxers;
    rp_puffs *puffs;
    duel_rerun rerun;
    duel_tripod tripod;
    rp_camera camera;  /* of this frame, before any shake */
    rp_vec3 rerun_end; /* where the rerun's camera draws back to */
    int followed;      /* the seat that it was last asked to film, or RP_NO_SEAT if it was not */
    rp_crowd crowd;
    duel_corner_show corners[DUEL_CORNERS];
} duel_show;

static inline rp_ink duel_corner_ink(duel_corner corner)
{
    return corner == DUEL_BLUE ? DUEL_INK_BLUE : DUEL_INK_RED;
}

static inline const rp_combat_rules *duel_rules_of(const rp_stage *stage)
{
    return &duel_moves_of(stage->setup)->fighter;
}

/* controls.c */
void duel_control(const rp_stage *stage, const rp_pane *pane, void *input);
bool duel_has_dummy(const rp_stage *stage); /* in training: no person drives the red corner */
bool duel_offers(const rp_stage *stage, int seat, int action);

/* cameras.c. The shot is chosen first, so that scenery which is in its way can fade. True if
 * the camera has jumped. */
bool duel_choose_shot(const rp_stage *stage, const duel_moment *moment);
rp_camera duel_film(const rp_stage *stage, const rp_pane *pane);

/* effects.c */
void duel_effects_react(const rp_stage *stage, const rp_event *event);
void duel_effects_update(const rp_stage *stage, const duel_moment *moment);
void duel_draw_flashes(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);
void duel_draw_flash(rp_ui *ui, const duel_flash *flash, rp_vec2 at, float radius);

/* sounds.c. `pace` is 1, or less in slow motion. */
void duel_sounds_react(const rp_stage *stage, const rp_event *event, float pace);
void duel_sounds_update(const rp_stage *stage, const duel_moment *moment);

/* hud.c */
void duel_hud_react(const rp_stage *stage, const rp_event *event);
void duel_hud_update(const rp_stage *stage);
void duel_draw_hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);

/* A word on how a boxer is doing. Its text may be NULL. */
typedef struct duel_note {
    const char *text;
    rp_ink ink;
} duel_note;

duel_note duel_note_of(const rp_stage *stage, duel_corner corner);
/* Beside a name: its corner, or "YOU" against someone at another screen. */
const char *duel_tag_of(const rp_stage *stage, duel_corner corner);

/* hud_banners.c */
typedef struct duel_banner {
    rp_label title, line; /* no title: there is no banner */
    rp_ink ink;
    float age, left; /* seconds */
} duel_banner;

rp_label duel_explain(const rp_stage *stage);
duel_banner duel_banner_of(const rp_stage *stage);
void duel_draw_banner(const rp_stage *stage, rp_rect area, rp_ui *ui);
void duel_draw_letterbox(const rp_stage *stage, rp_rect area, rp_ui *ui);

/* hud_training.c, hud_volumes.c */
void duel_draw_training(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);
void duel_draw_volumes(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);
rp_ink duel_phase_ink(rp_combat_phase phase);

/* how_to.c */
void duel_picture_punch(rp_ui *ui, rp_rect area);
void duel_picture_heavy(rp_ui *ui, rp_rect area);
void duel_picture_block(rp_ui *ui, rp_rect area);
void duel_picture_kick(rp_ui *ui, rp_rect area);
void duel_picture_dodge(rp_ui *ui, rp_rect area);
void duel_picture_win(rp_ui *ui, rp_rect area);

#endif
