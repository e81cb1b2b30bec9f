/* Which sources work which actions. */
#ifndef RP_PLATFORM_BINDINGS_H
#define RP_PLATFORM_BINDINGS_H

#include "platform/sources.h"
#include "rumpus/controls.h"
#include "rumpus/error.h"

enum { RP_MAX_BINDINGS = RP_HARDWARE_COUNT * RP_MAX_DEFAULT_BINDINGS * RP_MAX_ACTIONS };

typedef enum rp_trigger {
    RP_TRIGGER_HELD,
    RP_TRIGGER_TOGGLE,
    RP_TRIGGER_HOLD,   /* once it has been down for a while */
    RP_TRIGGER_TAP,    /* on release, if it was down only briefly */
    RP_TRIGGER_DOUBLE, /* on the second of two quick presses */
    RP_TRIGGER_REPEAT, /* presses again and again while held, as menus want */
} rp_trigger;

enum { RP_TILT_UP, RP_TILT_LEFT, RP_TILT_DOWN, RP_TILT_RIGHT, RP_TILT_COUNT };

typedef struct rp_binding {
    int action;
    rp_hardware hardware;
    int source_count; /* 1, or RP_TILT_COUNT for a stick */
    int sources[RP_TILT_COUNT];
    int modifier; /* a source that must be held too, or RP_NO_SOURCE */
    rp_trigger trigger;
} rp_binding;

typedef struct rp_bindings {
    const rp_action *actions;
    int action_count;
    int count;
    rp_binding list[RP_MAX_BINDINGS];
} rp_bindings;

/* The actions' defaults. actions must outlive the bindings; a NULL id ends them. */
bool rp_bindings_make(rp_bindings *bindings, const rp_action actions[RP_MAX_ACTIONS],
                      rp_error *error);

/* The same, of their second keys alone. */
bool rp_bindings_make_second(rp_bindings *bindings, const rp_action actions[RP_MAX_ACTIONS],
                             rp_error *error);
bool rp_bindings_use(const rp_bindings *bindings, int source);

/* Reads a binding as rumpus/controls.h describes it, into one that has its action and hardware. */
bool rp_binding_parse(rp_binding *binding, const char *text);
rp_phrase rp_binding_text(const rp_binding *binding);

bool rp_binding_is_stick(const rp_binding *binding); /* four directions, or the mouse's motion */
bool rp_binding_is_reserved(const rp_binding *binding);
/* "left stick", "right stick", "dpad", "stick" or "hat", if it is the whole of one; otherwise NULL.
 */
const char *rp_binding_stick_name(const rp_binding *binding);
/* Makes it the whole of the stick or D-pad that the source is a part of, if there is one. */
bool rp_binding_take_stick(rp_binding *binding, int source);

/* One action's bindings on one kind of device. */
typedef struct rp_slots {
    int count;
    rp_binding list[RP_MAX_DEFAULT_BINDINGS];
} rp_slots;

rp_slots rp_bindings_of(const rp_bindings *bindings, int action, rp_hardware hardware);
void rp_bindings_set(rp_bindings *bindings, int action, rp_hardware hardware,
                     const rp_slots *slots);

/* Whether one press would work both. */
bool rp_bindings_clash(const rp_binding *a, const rp_binding *b);

/* Drops those that clash with any of `others`, but for those of occasional actions. */
void rp_bindings_yield(rp_bindings *bindings, const rp_bindings *others);

#endif
