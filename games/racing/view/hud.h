/* What is drawn over each pane. */
#ifndef RACING_HUD_H
#define RACING_HUD_H

#include "../sim/racing.h"
#include "plate.h"

#include <rumpus/view.h>

#define RACING_KMH 3.6f /* in a m/s */
#define RACING_INK_COOL 0x5fd4e8ffu
#define RACING_INK_GHOST 0xd8ecffffu
#define RACING_INK_UNLIT 0x39435cffu

typedef enum racing_hud_part {
    RACING_HUD_PANEL, /* top left: place, lap and times */
    RACING_HUD_CROWN, /* top middle: the lights, then a drift's chain and the notes */
    RACING_HUD_LIST,  /* top right */
    RACING_HUD_ALERT, /* under the crown */
    RACING_HUD_MAP,   /* bottom left */
    RACING_HUD_HINT,  /* bottom middle; in a narrow pane, in the alert's place */
    RACING_HUD_DASH,  /* bottom right */
    RACING_HUD_PARTS
} racing_hud_part;

typedef struct racing_hud {
    const rp_stage *stage;
    const rp_pane *pane;
    const racing_world *world;
    int seat; /* of the car in the picture */
    const racing_racer *racer;
    const rp_car *car;
    bool is_own;   /* a player at this pane drives it */
    bool is_roomy; /* the pane is a whole screen, or much like one */
    racing_plate plates[RACING_HUD_PARTS];
} racing_hud;

/* hud.c */
racing_hud racing_hud_of(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);
void racing_hud_draw_part(const racing_hud *hud, racing_hud_part part);
void racing_draw_hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);
rp_label racing_label_of_points(float points); /* "12,480" */
rp_ink racing_health_ink(float health);

/* hud_panel.c */
typedef struct racing_figure {
    const char *title; /* NULL: there is none */
    rp_label value;
    rp_ink ink;
} racing_figure;

typedef struct racing_panel {
    rp_label headline, out_of;
    racing_figure count; /* beside the headline */
    racing_figure rows[3];
    float progress; /* through the event, 0 to 1 */
} racing_panel;

racing_panel racing_panel_of(const racing_hud *hud);
void racing_draw_panel(const racing_hud *hud, racing_plate plate);

/* hud_list.c */
void racing_draw_list(const racing_hud *hud, racing_plate plate);

/* hud_crown.c */
void racing_draw_crown(const racing_hud *hud, racing_plate plate);
void racing_draw_tree(racing_plate plate, float left, bool is_red);

/* hud_alerts.c */
typedef struct racing_alert {
    rp_label title; /* empty: there is none */
    rp_label reason;
    rp_ink ink;
    const char *advice; /* optional: with prompts, for the car's own player */
} racing_alert;

racing_alert racing_alert_of(const racing_hud *hud);
void racing_draw_alert(const racing_hud *hud, racing_plate plate);
void racing_draw_hint(const racing_hud *hud, racing_plate plate);

/* hud_dash.c */
void racing_draw_dash(const racing_hud *hud, racing_plate plate);
/* `revs` is a share of the most. */
void racing_draw_rev_arc(racing_plate plate, rp_vec2 centre, float radius, float revs);

/* hud_map.c */
enum { RACING_MAP_POINTS = 256 };

/* The course seen from above, turned and scaled to fit the map. */
typedef struct racing_map {
    float turn;        /* radians */
    rp_vec2 low, zoom; /* of the turned course's bounds; units in a metre */
    rp_vec2 size;      /* units */
    int count;
    rp_vec2 points[RACING_MAP_POINTS];
} racing_map;

#define RACING_MAP_WIDTH 184
#define RACING_MAP_HEIGHT 144

void racing_map_survey(racing_map *map, const racing_course *course);
void racing_draw_map(const racing_hud *hud, racing_plate plate);

/* hud_tags.c */
void racing_draw_tags(const racing_hud *hud, rp_ui *ui);

#endif
