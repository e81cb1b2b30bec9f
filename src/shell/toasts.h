/* Short notices that slide in at an edge of the screen, and go by themselves. */
#ifndef RP_SHELL_TOASTS_H
#define RP_SHELL_TOASTS_H

#include "rumpus/ui.h"

enum { RP_MAX_TOASTS = 3 };

typedef struct rp_toast {
    char text[512];
    const rp_controls *prompts;
    float age, lifetime;
} rp_toast;

typedef struct rp_toasts {
    int count;
    rp_toast list[RP_MAX_TOASTS];
} rp_toasts;

/* prompts is as in rp_text_style. The same text again renews its toast. */
void rp_toast_show(rp_toasts *toasts, const char *text, const rp_controls *prompts);
/* Lets the toasts that prompt those controls slide away now. */
void rp_toasts_withdraw(rp_toasts *toasts, const rp_controls *prompts);
void rp_toasts_update(rp_toasts *toasts, float seconds);
void rp_toasts_draw(const rp_toasts *toasts, rp_ui *ui, rp_rect screen, bool from_below);

#endif
