/* What the files that read a desk share. */
#ifndef RP_COMMAND_DESK_PARTS_H
#define RP_COMMAND_DESK_PARTS_H

#include "command/desk.h"

/* One call of rp_command_desk_read. */
typedef struct rp_desk_reading {
    rp_command_desk *desk;
    const rp_command_hud *hud;
    rp_rect pane;
    rp_hud_layout layout;
    rp_desk_aim aim;
    bool is_forcing; /* a trigger is pulled far enough, though it may not be held yet */
    bool is_tilting; /* a stick is picking from the wheel */
    bool has_placed; /* something was meant at the pointer, so that stays there */
    rp_intentions meant;
} rp_desk_reading;

bool rp_reading_is_off_world(const rp_desk_reading *now, rp_vec2 at);
void rp_reading_place(rp_desk_reading *now, rp_desk_aim aim, rp_vec2 at);
void rp_reading_open_wheel(rp_desk_reading *now, rp_desk_aim aim, rp_vec2 at);
void rp_reading_close_wheel(rp_desk_reading *now, bool gives);

void rp_contact_land(rp_desk_reading *now, rp_screen_contact *contact, rp_desk_aim aim, rp_vec2 at);
void rp_contact_move(rp_desk_reading *now, rp_screen_contact *contact, rp_vec2 to);
void rp_contact_lift(rp_desk_reading *now, rp_screen_contact *contact);
void rp_contact_age(rp_desk_reading *now, rp_screen_contact *contact); /* by a tick */
rp_rect rp_contact_box(const rp_screen_contact *contact, rp_rect pane);
rp_vec2 rp_contact_tilt(const rp_screen_contact *thumb, float radius);
void rp_desk_drop_world_contacts(rp_command_desk *desk);

/* `at` is a place as the aim has them. */
rp_picking rp_picking_open(rp_rect pane, int count, rp_desk_aim aim, rp_vec2 at);
/* Back in the middle, a pointer picks nothing. */
void rp_picking_point(rp_picking *picking, rp_vec2 at);
/* A stick keeps its pick there, so a flick is enough. Returns whether it is being used. */
bool rp_picking_tilt(rp_picking *picking, rp_vec2 tilt);

#endif
