/* What a binding looks like on the device in hand. */
#ifndef RP_PLATFORM_PROMPT_H
#define RP_PLATFORM_PROMPT_H

#include "platform/bindings.h"

typedef enum rp_prompt_shape {
    RP_PROMPT_KEY,
    RP_PROMPT_MOUSE, /* `part` is the button, from the left; -1 for its motion */
    RP_PROMPT_FACE,  /* a round button with a letter */
    RP_PROMPT_CROSS,
    RP_PROMPT_CIRCLE,
    RP_PROMPT_SQUARE,
    RP_PROMPT_TRIANGLE,
    RP_PROMPT_MENU,     /* three lines */
    RP_PROMPT_SHOULDER, /* also the small buttons in the middle */
    RP_PROMPT_TRIGGER,
    RP_PROMPT_STICK,    /* `part` is the RP_TILT_ direction that it leans in, or -1 */
    RP_PROMPT_DPAD,     /* `part` is the RP_TILT_ direction; -1 for all four */
    RP_PROMPT_ARROW,    /* a key; `part` is the RP_TILT_ direction */
    RP_PROMPT_JOYSTICK, /* these two have a `part` as a stick has */
    RP_PROMPT_WHEEL,
    RP_PROMPT_PEDAL,   /* `part` is 0 for the gas, and 1 for the brake */
    RP_PROMPT_UNBOUND, /* stands for an action that nothing works */
} rp_prompt_shape;

typedef struct rp_prompt {
    rp_prompt_shape shape;
    char label[32];
    int part;
    uint32_t srgb; /* of a face button's mark */
} rp_prompt;

rp_prompt rp_prompt_labelled(rp_prompt_shape shape, const char *label);

enum { RP_MAX_PROMPTS = 1 + RP_TILT_COUNT };

/* A modifier, then one prompt or a stick's four keys. Returns how many. */
int rp_prompts_of(const rp_binding *binding, rp_device_family family,
                  rp_prompt prompts[RP_MAX_PROMPTS]);

#endif
