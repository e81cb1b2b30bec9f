/* What the parts of the view share. */
#ifndef PET_SHOW_H
#define PET_SHOW_H

#include "../sim/pet.h"
#include "dog/dog.h"
#include "models.h"

#include <rumpus/command.h>
#include <rumpus/puffs.h>

#define PET_MAX_HEARTS 24
#define PET_SQUEAK_SAMPLES 8000 /* a sixth of a second */

enum {
    PET_ACTION_MOVE = RP_COMMAND_BASIC_COUNT,
    PET_ACTION_LOOK,
    PET_ACTION_SPRINT,
    PET_ACTION_WALK,
    PET_ACTION_JUMP,
    PET_ACTION_MOUSE_LOOK,
    PET_ACTION_COME, /* these seven are in the order of the buttons */
    PET_ACTION_SIT,
    PET_ACTION_STAY,
    PET_ACTION_FETCH,
    PET_ACTION_DROP,
    PET_ACTION_TEND,
    PET_ACTION_TOY,
};

enum { PET_CAMERA_FOLLOW, PET_CAMERA_TV, PET_CAMERA_DOG };

/* What a pointer is on. */
typedef struct pet_target {
    int thing;    /* or RP_NO_THING */
    int obstacle; /* or PET_NO_OBSTACLE */
    rp_vec3 point;
} pet_target;

/* What the view keeps for one seat. */
typedef struct pet_seat_show {
    rp_command_desk *desk;
    rp_intentions meant;
    pet_target target, wheel_target;
    bool held[PET_ACTION_TEND - PET_ACTION_COME]; /* the keys for orders, in the last tick */
    bool is_steered;                              /* by hands at this screen, and not by a brain */
    rp_follow_camera camera;
    rp_vec2 dragged; /* radians, that the camera has yet to turn */
    float zoom;      /* the natural log of how far in it is */
    int placings;
    float closeness;                /* 0 to 1: how far the camera has come round for a pat */
    float pat_turn;                 /* radians, that it comes round by */
    rp_rect guide_card, clock_card; /* as last drawn; empty: not shown */
} pet_seat_show;

typedef struct pet_heart {
    rp_vec3 position, velocity;
    float left; /* of its life, from 1 to 0 */
} pet_heart;

/* A toy eases from where it was into a hand or a mouth, and out again. */
typedef struct pet_toy_show {
    int holder;
    rp_vec3 position, lag;
} pet_toy_show;

typedef struct pet_show {
    pet_models models;
    rp_clip_set *clips;
    pet_dog *dog;
    rp_puffs *puffs;
    rp_physics
        *walls; /* that a camera stays out of: the site, without the course that it looks over */
    rp_random random;
    pet_seat_show seats[PET_MAX_OWNERS];
    pet_toy_show toys[PET_TOY_COUNT];
    int last_toy; /* the thing that was last thrown or fetched */
    pet_heart hearts[PET_MAX_HEARTS];
    int next_heart;
    float camera_yaw; /* of whoever the dog attends to; the hearts turn to it */
    float emit_wait;  /* s until what the dog is doing next gives off hearts or crumbs */
    float squeak[PET_SQUEAK_SAMPLES]; /* the duck's */
    pet_mood mood;
    rp_follow_camera tv;
    int breed, coat;   /* as last drawn */
    bool is_on_parade; /* one of those has changed during this pause */
    float time;        /* s, for whatever bobs */
} pet_show;

/* controls.c */
void pet_control(const rp_stage *stage, const rp_pane *pane, void *input);
bool pet_captures_mouse(const rp_stage *stage, int seat);
/* What the context order would be called there. */
const char *pet_label_of_target(const rp_stage *stage, const pet_target *target, bool is_forced);
extern const rp_order_kind pet_wheel_orders[RP_MAX_WHEEL_ITEMS];

/* cameras.c */
rp_camera pet_film(const rp_stage *stage, const rp_pane *pane);

/* cast.c */
rp_vec3 pet_line_up_place(const pet_garden *garden);
void pet_draw_cast(const rp_stage *stage);

/* effects.c */
void pet_react(const rp_stage *stage, const rp_event *event);
void pet_draw_effects(const rp_stage *stage);

/* marks.c: on the ground, and over the picture. */
void pet_draw_ground_marks(const rp_stage *stage);
void pet_draw_marks(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);

/* hud.c */
rp_command_hud pet_hud_of(const rp_stage *stage, int seat);
void pet_draw_hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);
rp_vec2 pet_panel_size(const rp_stage *stage, rp_rect pane); /* with its margins */
const char *pet_obstacle_name(pet_obstacle_kind kind);

/* toasts.c */
void pet_toast_event(const rp_stage *stage, const rp_event *event);
void pet_toast_mood(const rp_stage *stage);

/* guide.c. Past the last lesson, or for someone who needs none, it is PET_LESSON_COUNT. */
pet_lesson pet_lesson_of(const rp_stage *stage, int seat);
rp_rect pet_draw_guide(const rp_stage *stage, const rp_pane *pane, rp_ui *ui); /* its card */

/* how_to.c */
void pet_picture_throw(rp_ui *ui, rp_rect area);
void pet_picture_point(rp_ui *ui, rp_rect area);
void pet_picture_wheel(rp_ui *ui, rp_rect area);
void pet_picture_pat(rp_ui *ui, rp_rect area);
void pet_picture_care(rp_ui *ui, rp_rect area);
void pet_picture_agility(rp_ui *ui, rp_rect area);

#endif
