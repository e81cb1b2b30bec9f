/* Where the parts of a HUD are, for pressing and drawing alike. */
#ifndef RP_COMMAND_HUD_LAYOUT_H
#define RP_COMMAND_HUD_LAYOUT_H

#include "rumpus/command.h"

#define RP_ROOMY_PANE_HEIGHT 540 /* points */

enum { RP_MAX_TILES = RP_MAX_PICTURE_BUTTONS + 1 };

typedef struct rp_hud_layout {
    bool is_compact;
    float margin;
    rp_rect panel, title; /* the panel is empty if it has nothing to show */
    int line_count;
    rp_rect lines[RP_MAX_PANEL_LINES];
    int button_count, tile_count; /* a tile after the buttons is the switch for queueing */
    rp_rect tiles[RP_MAX_TILES];
    rp_rect bar; /* round the tiles and their prompts; without any, a line along the bottom */
    rp_vec2 stick;
    float stick_radius; /* 0: there is none */
} rp_hud_layout;

rp_hud_layout rp_hud_lay_out(const rp_command_hud *hud, rp_rect pane, bool is_touch);

/* Whether its label is short enough to stand beside its bar. */
bool rp_hud_is_gauge(const rp_panel_line *line);

int rp_hud_tile_at(const rp_hud_layout *layout, rp_vec2 at); /* or RP_NO_ITEM */
bool rp_hud_is_on_stick(const rp_hud_layout *layout, rp_vec2 at);
bool rp_hud_covers(const rp_hud_layout *layout, rp_vec2 at);

int rp_command_item_count(const rp_command_item *items, int most);

static inline rp_vec2 rp_way_between(rp_vec2 from, rp_vec2 to)
{
    return (rp_vec2){to.x - from.x, to.y - from.y};
}

#endif
