/* Command kit: one pointer for a mouse, a pad and a finger, an order wheel, and the HUD round them.
 * It turns input into intentions. It gives no orders and moves nobody: what each one means is the
 * game's call. docs/command-kit.md has the controls. */
#ifndef RUMPUS_COMMAND_H
#define RUMPUS_COMMAND_H

#include "rumpus/view.h"

#define RP_MAX_WHEEL_ITEMS 8
#define RP_MAX_PANEL_LINES 12
#define RP_MAX_PICTURE_BUTTONS 10
#define RP_MAX_OWN_CARDS 4
#define RP_NO_ITEM (-1)

/* A view on this kit sets `frees_mouse`. Its list of actions starts with these, and its own follow.
 * One that never queues orders starts its own at RP_COMMAND_BASIC_COUNT. */
enum {
    RP_COMMAND_CLICK,
    RP_COMMAND_CONTEXT,
    RP_COMMAND_WHEEL,
    RP_COMMAND_PICK,
    RP_COMMAND_CANCEL,
    RP_COMMAND_FORCE,
    RP_COMMAND_BASIC_COUNT,
    RP_COMMAND_QUEUE = RP_COMMAND_BASIC_COUNT,
    RP_COMMAND_ACTION_COUNT
};

/* Their bindings. A pad's buttons for the click and the queue are the game's choice, or NULL. */
/* clang-format off */
#define RP_COMMAND_BASIC_ACTIONS(pad_click)                                                       \
    [RP_COMMAND_CLICK] = {"select", {"mouse left"}, .pad = {pad_click}, .touch = "Tap"},          \
    [RP_COMMAND_CONTEXT] = {"order", {"mouse right"}, .pad = {"rightshoulder"}, .touch = "Tap"},  \
    [RP_COMMAND_WHEEL] = {"wheel", {"Tab", "mouse middle"}, .pad = {"leftshoulder"},              \
                          .touch = "Long press"},                                                 \
    [RP_COMMAND_PICK] = {"pick", .pad = {"right stick"}, .touch = "Drag", .is_modal = true},      \
    [RP_COMMAND_CANCEL] = {"cancel", .pad = {"b"}, .is_modal = true},                             \
    [RP_COMMAND_FORCE] = {"force", {"Left Ctrl"}, .pad = {"lefttrigger"}}
#define RP_COMMAND_ACTIONS(pad_click, pad_queue)                                                  \
    RP_COMMAND_BASIC_ACTIONS(pad_click),                                                          \
    [RP_COMMAND_QUEUE] = {"queue", {"Left Shift"}, .pad = {pad_queue}, .touch = "Queue"}
/* clang-format on */

/* Drawn icons, of one style. */
typedef enum rp_symbol {
    RP_SYMBOL_NONE,
    RP_SYMBOL_GO,
    RP_SYMBOL_ATTACK,
    RP_SYMBOL_FOCUS,
    RP_SYMBOL_HOLD,
    RP_SYMBOL_COVER,
    RP_SYMBOL_REGROUP,
    RP_SYMBOL_FOLLOW,
    RP_SYMBOL_WEDGE, /* these four are in the order of rp_formation */
    RP_SYMBOL_LINE,
    RP_SYMBOL_COLUMN,
    RP_SYMBOL_CIRCLE,
    RP_SYMBOL_COME,
    RP_SYMBOL_SIT,
    RP_SYMBOL_STAY,
    RP_SYMBOL_FETCH,
    RP_SYMBOL_DROP,
    RP_SYMBOL_PAT,
    RP_SYMBOL_THROW,
    RP_SYMBOL_EVERYONE,
    RP_SYMBOL_AT_EASE,
    RP_SYMBOL_QUEUE,
    RP_SYMBOL_CANCEL,
    RP_SYMBOL_COUNT
} rp_symbol;

/* In a square of `size` points. */
void rp_ui_symbol(rp_ui *ui, rp_symbol symbol, rp_vec2 centre, float size, rp_ink ink);

/* An item of the wheel, or a button. */
typedef struct rp_command_item {
    const char *label; /* NULL ends a list */
    rp_symbol symbol;
    bool is_on;                                              /* its order is the one in hand */
    bool is_off;                                             /* it cannot be chosen now */
    const char *icon;                                        /* an emoji, in the symbol's place */
    void (*illustrate)(rp_ui *ui, rp_rect area, rp_ink ink); /* or a drawing of the game's own */
    const char *prompt;                                      /* of a button: "{sit}" */
} rp_command_item;

typedef struct rp_panel_line {
    rp_label text; /* empty ends the list; it is drawn as it is */
    rp_ink ink;    /* of the text, or of the bar; 0: the theme's */
    bool has_bar;
    float share;
} rp_panel_line;

/* What one player's HUD holds. Reading and drawing take the same one, so they cannot disagree. */
typedef struct rp_command_hud {
    rp_label title;
    rp_ink title_ink; /* 0: gold */
    rp_panel_line lines[RP_MAX_PANEL_LINES];
    rp_command_item buttons[RP_MAX_PICTURE_BUTTONS];
    rp_command_item wheel[RP_MAX_WHEEL_ITEMS]; /* from the top, and clockwise */
    const char *hint; /* as for rp_ui_hint; what does not fit is left off its end */
    rp_rect own_cards[RP_MAX_OWN_CARDS]; /* that the view draws itself: they too stop presses */

    bool drags_box;       /* a drag is a box; otherwise it is for `dragged` */
    bool has_thumb_stick; /* a finger that comes down at the lower left is one, for `walk` */
    bool offers_queue;    /* the view has RP_COMMAND_QUEUE, and a finger gets a switch for it */
} rp_command_hud;

/* What a player meant since the last reading. Places are on the screen, in points. */
typedef struct rp_intentions {
    rp_vec2 pointer;
    bool is_reticle; /* it is the middle of the pane: a pad, or a captured mouse */
    bool is_touch;
    bool is_on_hud; /* it is over a part of the HUD, and means nothing in the world */

    bool clicked, double_clicked; /* at the pointer */
    bool context;                 /* likewise */
    bool boxed;                   /* a box was finished */
    bool is_boxing;
    rp_rect box;
    bool force, queue; /* held */

    bool wheel_opened;    /* just now, at the pointer: note what is there, as it may move on */
    bool is_wheel_open;   /* the stick and the mouse are picking, so leave the camera alone */
    int wheel_item;       /* that was given, or RP_NO_ITEM */
    rp_vec2 wheel_target; /* where the pointer was when it opened */
    int button;           /* that was pressed, or RP_NO_ITEM */

    rp_vec2 walk;    /* the thumb stick's tilt: x right, y up */
    rp_vec2 dragged; /* by two fingers, or by one where it makes no box */
    float zoomed;    /* by a pinch or by scrolling: the natural log of the factor; above 0 is in */
    float twisted;   /* radians anticlockwise, by two fingers */
} rp_intentions;

/* One player's pointer, wheel and toast. */
typedef struct rp_command_desk rp_command_desk;

rp_command_desk *rp_command_desk_create(void);
void rp_command_desk_destroy(rp_command_desk *desk); /* accepts NULL */

/* From a view's `control`, once for each call of it. */
rp_intentions rp_command_desk_read(rp_command_desk *desk, const rp_pane *pane,
                                   const rp_command_hud *hud);
/* From its `hud`. A pane that is only watched gets the panel and the toast. */
void rp_command_desk_draw(rp_command_desk *desk, const rp_stage *stage, const rp_pane *pane,
                          const rp_command_hud *hud, rp_ui *ui);
/* Whether a pane gets the small HUD, which a view's own cards should then match. */
bool rp_command_is_compact(rp_rect pane);
/* Shows a few words for 2 s. They are copied. */
void rp_command_desk_toast(rp_command_desk *desk, const char *text);

/* The point of level ground under a place in the pane; above the horizon, one `farthest` away. */
rp_vec3 rp_pane_ground(const rp_pane *pane, rp_vec2 at, float farthest);

#endif
