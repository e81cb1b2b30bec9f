/* A view names its actions once, and reads them the same way from any device. */
#ifndef RUMPUS_CONTROLS_H
#define RUMPUS_CONTROLS_H

#include "rumpus/maths.h"
#include <stdbool.h>

#define RP_MAX_ACTIONS 48
#define RP_MAX_DEFAULT_BINDINGS 3

/* A binding is one of:
 *
 *   "Space", "Left Shift"    a key, by SDL's name for its place on the keyboard
 *   "mouse left"             also right and middle
 *   "a", "lefttrigger"       a pad's button or trigger, by SDL's name; "-lefty" is half an axis
 *   "button 3", "hat up"     a joystick's; also "stick left", which a wheel has too, "gas pedal"
 *                            and "brake pedal". "stick" and "hat" are the whole of each
 *   "W|A|S|D"                up, left, down and right, as a stick
 *   "left stick", "dpad"     also "right stick", and "mouse" for turning
 *   "Left Ctrl + Z"          with a modifier, which silences bindings of Z alone
 *   "mouse right + mouse"    turns, and is held, while that button is down
 *
 * A button's binding may start with "toggle ", "hold ", "tap ", "double " or "repeat ".
 *
 * "Escape" and a pad's "back" always pause, and cannot be bound. The engine has these shortcuts
 * too. An action takes its key or button from one, so keep clear of the keys if you can:
 *
 *   "R", "start"             play again
 *   "N", "y", "dpright"      the next level
 *   "H", "x", "dpdown"       how to play
 *   "M"                      the start menu
 *   "G"                      a ping, to hear where the walls are
 *   "F1"                     frame times and the network
 *   "F2"                     swap seats, in a view that allows it */
typedef struct rp_action {
    const char *id; /* {id} in a prompt draws its button */
    const char *keyboard[RP_MAX_DEFAULT_BINDINGS], *pad[RP_MAX_DEFAULT_BINDINGS];
    /* Optional: a second player's keys. If any action has some, two can share the keyboard. */
    const char *second_keys[RP_MAX_DEFAULT_BINDINGS];
    /* Optional: for flight sticks and wheels. If no action has any, they follow the pad's. */
    const char *joystick[RP_MAX_DEFAULT_BINDINGS];
    const char *touch;  /* optional: its prompt on a touch screen, and its zone's label */
    bool is_occasional; /* it counts only while the view `offers` it */
    bool is_modal; /* it is read only while the others are not, so it may share their buttons */
} rp_action;

/* One player's actions. Functions take an action's index in the view's list. */
typedef struct rp_controls rp_controls;

/* For the tick being filled. A press shorter than a tick is held for one. */
bool rp_held(const rp_controls *controls, int action);
rp_vec2 rp_tilt(const rp_controls *controls, int action); /* x right, y up; at most 1 long */
/* How far a trigger or half an axis is pushed, 0 to 1 and with no dead zone. A key gives 1. */
float rp_pressure(const rp_controls *controls, int action);

/* Radians that a stick, keys or the mouse turned in this frame: x right, y up. */
rp_vec2 rp_turned(const rp_controls *controls, int action);
/* The mouse's part of that alone, for moving a pointer: it is never inverted. */
rp_vec2 rp_pointed(const rp_controls *controls, int action);

/* Whether the player steers with a wheel, which wants no dead zone, curve or easing. */
bool rp_has_wheel(const rp_controls *controls);
/* Whether they hold a flight stick, which cannot be leant one way without a little of the other. */
bool rp_has_flight_stick(const rp_controls *controls);

/* Whether the player has clicked the view, and so aims with the mouse. */
bool rp_has_mouse(const rp_controls *controls);

#endif
