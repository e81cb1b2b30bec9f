/* The people at this screen: who holds which device, and what each is pressing. */
#ifndef RP_SHELL_COUCH_H
#define RP_SHELL_COUCH_H

#include "platform/controls.h"
#include "rumpus/view.h"
#include "shell/couch/keymap.h"

typedef enum rp_menu_action {
    RP_MENU_UP,
    RP_MENU_DOWN,
    RP_MENU_LEFT,
    RP_MENU_RIGHT,
    RP_MENU_ACCEPT,
    RP_MENU_BACK,
    RP_MENU_START,
    RP_MENU_SELECT,
    RP_MENU_EDIT,
    RP_MENU_CLEAR,
    RP_MENU_PREVIOUS_TAB,
    RP_MENU_NEXT_TAB,
} rp_menu_action;

/* In a match, beside the game's own actions, which win any button that both want: an
 * occasional one only while it is offered. */
typedef enum rp_shortcut {
    RP_SHORTCUT_PAUSE,
    RP_SHORTCUT_AGAIN,
    RP_SHORTCUT_NEXT,
    RP_SHORTCUT_HELP,
    RP_SHORTCUT_LOBBY,
    RP_SHORTCUT_PING,
    RP_SHORTCUT_PANEL,
    RP_SHORTCUT_SWAP,
} rp_shortcut;

extern const rp_action rp_menu_actions[RP_MAX_ACTIONS], rp_shortcut_actions[RP_MAX_ACTIONS];

bool rp_shortcut_applies(const rp_view *view, rp_shortcut shortcut);

/* A player without a device takes the first free one that presses anything. */
typedef struct rp_couch {
    rp_devices devices;
    rp_keymap keymap;
    bool keymap_unsaved;
    int player_count;
    rp_controls players[RP_MAX_LOCAL_SEATS]; /* the game's actions */
    rp_controls idle;                        /* the same, on no device */
    rp_controls menus[RP_MAX_DEVICES], shortcuts[RP_MAX_DEVICES];
    rp_controls idle_menu, idle_shortcuts;
    rp_bindings
        second_menu;    /* which the keyboard's gives way to, while the second keys are seated */
    int last_used;      /* device */
    rp_vec2 look_scale; /* for every player */
} rp_couch;

/* Binds a game's actions. Whoever is seated stays so. */
bool rp_couch_bind(rp_couch *couch, const rp_action actions[RP_MAX_ACTIONS], rp_error *error);
/* After a change to the keymap. */
void rp_couch_rebind(rp_couch *couch);

/* Seats that many players, none of whom has a device yet. */
void rp_couch_reset(rp_couch *couch, int player_count);
void rp_couch_give(rp_couch *couch, int player, int device);
void rp_couch_join(rp_couch *couch, int device);
/* Those after the player move up, with their bindings. */
void rp_couch_leave(rp_couch *couch, int player);
void rp_couch_drop_last(rp_couch *couch); /* the others' presses go on as they were */

int rp_couch_player_of(const rp_couch *couch, int device);        /* or RP_NO_SEAT */
rp_hardware rp_couch_hardware(const rp_couch *couch, int device); /* keys for RP_NO_DEVICE */
/* Whether it could take a seat. The second keys cannot before the keyboard has. */
bool rp_couch_is_free(const rp_couch *couch, int device);
/* The best for a newcomer: a pad, the keyboard, or its second keys. Or RP_NO_DEVICE. */
int rp_couch_free_device(const rp_couch *couch);
/* The same for a seat that is added unasked: none, while an earlier seat still waits for one. */
int rp_couch_spare_device(const rp_couch *couch);
bool rp_couch_is_unplugged(const rp_couch *couch, int player);
int rp_couch_first_unplugged(const rp_couch *couch); /* or RP_NO_SEAT */

/* A device's menu controls or shortcuts; idle ones for RP_NO_DEVICE. */
const rp_controls *rp_couch_menu(const rp_couch *couch, int device);
const rp_controls *rp_couch_shortcuts(const rp_couch *couch, int device);
bool rp_couch_any_pressed(const rp_couch *couch, rp_menu_action action);
bool rp_couch_any_shortcut(const rp_couch *couch, rp_shortcut shortcut); /* is pressed */

void rp_couch_hear(rp_couch *couch, rp_signal signal, double now);
void rp_couch_begin_frame(rp_couch *couch, double now, float seconds);
/* So that the press that closed one screen does nothing in the next. */
void rp_couch_flush(rp_couch *couch);

#endif
