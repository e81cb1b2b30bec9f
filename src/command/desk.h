/* What a desk remembers: the desk files read into it, and the hud files draw it. */
#ifndef RP_COMMAND_DESK_H
#define RP_COMMAND_DESK_H

#include "command/hud_layout.h"
#include "command/wheel.h"
#include "platform/controls.h"

#define RP_LONG_PRESS_SECONDS 0.5f

/* The click's button is one more finger. */
enum { RP_CLICK_CONTACT = RP_MAX_FINGERS, RP_CONTACT_COUNT };

typedef enum rp_contact_use {
    RP_CONTACT_NONE,      /* it is up, or does nothing until it is */
    RP_CONTACT_UNDECIDED, /* a click, unless it moves or stays */
    RP_CONTACT_TILE,
    RP_CONTACT_BOX,
    RP_CONTACT_DRAG,
    RP_CONTACT_PAIRED, /* one of two fingers on the world */
    RP_CONTACT_STICK,
    RP_CONTACT_WHEEL,
} rp_contact_use;

typedef enum rp_desk_aim {
    RP_AIM_POINTER,  /* a free mouse, or a finger: places are on the screen */
    RP_AIM_CAPTURED, /* places are the mouse's travel */
    RP_AIM_PAD,      /* there are none */
} rp_desk_aim;

typedef struct rp_screen_contact {
    rp_contact_use use;
    rp_desk_aim aim;
    rp_vec2 began_at, at;
    float age; /* seconds */
    int tile;
} rp_screen_contact;

typedef struct rp_picking {
    bool is_open;
    bool is_by_button; /* or else by a contact */
    rp_desk_aim aim;
    rp_order_wheel wheel;
    rp_vec2 target, began_at;
    bool has_moved; /* near an edge the pointer starts on an item, which it has not picked */
    rp_vec2 at;     /* of the pointer, from the wheel's centre */
    int item;
} rp_picking;

typedef struct rp_command_notice {
    rp_label text;
    /* A pane may be read and seldom drawn, or drawn and never read: the greater is its age. */
    float seconds_read, seconds_drawn;
    bool is_drawn;
} rp_command_notice;

/* How far each part has eased in, from 0 to 1. */
typedef struct rp_hud_motion {
    bool has_begun;
    float clock; /* the stage's, when last drawn */
    float wheel, sectors[RP_MAX_WHEEL_ITEMS];
    float lit[RP_MAX_TILES], hovered[RP_MAX_TILES], pressed[RP_MAX_TILES];
    float bars[RP_MAX_PANEL_LINES];
    float force;
    rp_phrase hint; /* as last drawn, and for how many seconds it has been so */
    float hint_age;
} rp_hud_motion;

struct rp_command_desk {
    rp_screen_contact contacts[RP_CONTACT_COUNT];
    uint64_t held; /* a bit for each action */
    rp_picking picking;
    rp_vec2 pointer;
    rp_vec2 clicked_at;
    float double_click_left; /* seconds */
    bool is_queueing;        /* a finger's switch is on */
    bool has_read;
    rp_intentions latest;
    rp_command_notice toast;
    rp_hud_motion motion;
};

/* The first contact that is so used, or NULL. */
const rp_screen_contact *rp_desk_contact(const rp_command_desk *desk, rp_contact_use use);
/* Whether it will open the wheel if it stays. */
bool rp_contact_may_open_wheel(const rp_screen_contact *contact, const rp_command_hud *hud);

#endif
