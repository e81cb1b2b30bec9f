/* Which sources work which actions. */
#ifndef RP_PLATFORM_BINDINGS_H
#define RP_PLATFORM_BINDINGS_H

#include "platform/sources.h"
#include "rumpus/controls.h"
#include "rumpus/error.h"

enum { RP_MAX_BINDINGS = 2 * RP_MAX_DEFAULT_BINDINGS * RP_MAX_ACTIONS };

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
    bool on_pad;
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

/* Whether one press would work both. */
bool rp_bindings_clash(const rp_binding *a, const rp_binding *b);

/* Drops those that clash with any of `others`. */
void rp_bindings_yield(rp_bindings *bindings, const rp_bindings *others);

#endif
