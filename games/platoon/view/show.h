/* What the parts of Platoon's view share. */
#ifndef PLATOON_SHOW_H
#define PLATOON_SHOW_H

#include "../sim/platoon.h"

#include <rumpus/command.h>
#include <rumpus/pennant.h>
#include <rumpus/puffs.h>
#include <rumpus/selection.h>
#include <rumpus/smoke.h>

#define PLATOON_INK_BLUE 0x3d9bffffu
#define PLATOON_INK_RED 0xff5040ffu
#define PLATOON_MOST_TRACERS 64

enum {
    PLATOON_ACTION_PAN = RP_COMMAND_ACTION_COUNT,
    PLATOON_ACTION_CAMERA,
    PLATOON_ACTION_EVERYONE,
    PLATOON_ACTION_NEXT,
    PLATOON_ACTION_PREVIOUS,
    PLATOON_ACTION_HOLD,
    PLATOON_ACTION_COVER,
    PLATOON_ACTION_ATTACK,
    PLATOON_ACTION_FOCUS,
    PLATOON_ACTION_REGROUP,
    PLATOON_ACTION_FORMATION,
    PLATOON_ACTION_GROUP, /* the first of RP_GROUP_COUNT */
    PLATOON_ACTION_COUNT = PLATOON_ACTION_GROUP + RP_GROUP_COUNT,
};

enum { PLATOON_CAMERA_OVERHEAD, PLATOON_CAMERA_TV };

/* What a player can ask for. The first eight are the wheel's, in its order. */
typedef enum platoon_call {
    PLATOON_CALL_GO,
    PLATOON_CALL_ATTACK,
    PLATOON_CALL_FOCUS,
    PLATOON_CALL_HOLD,
    PLATOON_CALL_COVER,
    PLATOON_CALL_REGROUP,
    PLATOON_CALL_FOLLOW,
    PLATOON_CALL_FORMATION,
    PLATOON_CALL_EVERYONE,
    PLATOON_CALL_COUNT,
} platoon_call;

/* What the guide teaches, in its order. */
typedef enum platoon_lesson {
    PLATOON_LESSON_MOVE,
    PLATOON_LESSON_LOOK,
    PLATOON_LESSON_COVER,
    PLATOON_LESSON_FLANK,
    PLATOON_LESSON_FOCUS,
    PLATOON_LESSON_WHEEL,
    PLATOON_LESSON_COUNT,
} platoon_lesson;

typedef struct platoon_vantage {
    rp_vec3 focus;
    float yaw, distance;
} platoon_vantage;

/* What is under the pointer. */
typedef struct platoon_aim {
    int soldier; /* or RP_NO_THING */
    rp_vec3 point;
    bool is_given; /* otherwise a key or a button asked, and it is about no place */
} platoon_aim;

/* One commander's selection, camera and pointer. */
typedef struct platoon_post {
    bool is_set_up;
    bool is_manned;   /* a player works it; until then it follows its seat's soldiers */
    int manned_ticks; /* it stops counting after the first few seconds */
    rp_command_desk *desk;
    rp_intentions meant; /* in the last tick */
    uint64_t held;       /* a bit for each action */
    rp_selection selection;
    rp_formation formation;
    rp_order_kind armed; /* attack or focus, while a button waits for its enemy */
    platoon_aim wheel_aim;

    platoon_vantage goal, vantage; /* the second glides to the first */
    bool is_placed;
    rp_vec3 first_focus;

    rp_vec3 beacon;    /* of the last order to go somewhere */
    float beacon_left; /* from 1 to 0 */
    bool has_learnt[PLATOON_LESSON_COUNT];
    platoon_lesson lesson;
    float lesson_age; /* s */
    rp_rect card;     /* of the guide or the flag, as it was last drawn */
} platoon_post;

typedef struct platoon_tracer {
    platoon_shot shot;
    rp_vec3 from, to;
    float left;  /* from 1 to 0 */
    bool is_new; /* it waits for its shooter to be posed */
} platoon_tracer;

typedef struct platoon_figure {
    rp_person *person;
    float stride;       /* m since its last footstep */
    float shown_health; /* it trails behind, so that a hit shows on the bar */
} platoon_figure;

typedef struct platoon_show {
    platoon_post posts[PLATOON_MOST_SEATS + 1]; /* by seat, and last the overview's */
    bool pans_at_edges;
    rp_clip_set *clips;
    platoon_figure figures[PLATOON_MOST_SOLDIERS];
    rp_puffs *puffs;
    rp_smoke *smoke;
    rp_random random;
    bool owes_confetti, has_sounded_end;
    int next_tracer;
    platoon_tracer tracers[PLATOON_MOST_TRACERS];
    rp_drawable streak, ring, target_ring, flag_ring, pole;
    rp_pennant cloths[1 + PLATOON_SIDES]; /* nobody's first */
} platoon_show;

static inline platoon_battle platoon_battle_of(const rp_stage *stage)
{
    return (platoon_battle){stage->world, stage->state};
}

static inline rp_ink platoon_ink_of(int side)
{
    return side == PLATOON_BLUE  ? PLATOON_INK_BLUE
           : side == PLATOON_RED ? PLATOON_INK_RED
                                 : RP_INK_TEXT;
}

static inline rp_label platoon_minutes(int seconds)
{
    return rp_label_of("%d:%02d", seconds / 60, seconds % 60);
}

/* posts.c */
platoon_post *platoon_post_of(const rp_stage *stage, int seat); /* accepts RP_NO_SEAT */
platoon_side platoon_side_at(const rp_stage *stage, int seat);  /* likewise */
rp_selection platoon_survivors(const rp_stage *stage, const platoon_post *post);
void platoon_posts_update(const rp_stage *stage);
rp_label platoon_name_of(const platoon_world *world, int soldier); /* "Alpha 2" */

/* selecting.c */
platoon_aim platoon_aim_at(const rp_stage *stage, const rp_pane *pane, rp_vec2 at);
void platoon_select_by_click(const rp_stage *stage, const rp_pane *pane, int soldier);
void platoon_select_by_box(const rp_stage *stage, const rp_pane *pane);
void platoon_select_by_action(const rp_stage *stage, const rp_pane *pane, int action);

/* controls.c */
void platoon_control(const rp_stage *stage, const rp_pane *pane, void *input);
/* What pointing there means for a post's selection. */
rp_order platoon_context_order(const rp_stage *stage, const platoon_post *post, platoon_aim aim);

/* cameras.c */
void platoon_steer_camera(const rp_stage *stage, const rp_pane *pane);
rp_camera platoon_film(const rp_stage *stage, const rp_pane *pane);

/* panel.c */
void platoon_fill_hud(const rp_stage *stage, const rp_pane *pane, rp_command_hud *hud);
platoon_call platoon_call_of_button(int button);

/* hud.c, and its marks in the world */
void platoon_draw_hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);
rp_label platoon_explain(const rp_stage *stage);
void platoon_draw_plans(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);
void platoon_draw_tags(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);
/* Blue's is round, and red's a diamond. */
void platoon_draw_badge(rp_ui *ui, platoon_side side, rp_vec2 at, float radius);
void platoon_draw_shield(rp_ui *ui, rp_vec2 at, float radius, rp_ink ink);

/* guide.c */
void platoon_guide_update(const rp_stage *stage, int seat);
void platoon_draw_guide(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);

/* soldiers.c */
void platoon_soldiers_draw(const rp_stage *stage);
void platoon_soldiers_close(platoon_show *show);

/* effects.c and markers.c */
void platoon_effects_open(const rp_stage *stage);
void platoon_effects_react(const rp_stage *stage, const rp_event *event);
void platoon_effects_draw(const rp_stage *stage);
void platoon_markers_open(const rp_stage *stage);
void platoon_markers_draw(const rp_stage *stage);

/* sounds.c */
void platoon_sounds_react(const rp_stage *stage, const rp_event *event);
void platoon_sounds_update(const rp_stage *stage);

/* how_to.c */
const rp_how_to_card *platoon_how_to(const rp_stage *stage);

#endif
