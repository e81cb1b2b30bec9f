/* Short notices that appear where the screen has room for them, and go by themselves. */
#ifndef RP_SHELL_TOASTS_H
#define RP_SHELL_TOASTS_H

#include "rumpus/ui.h"

enum { RP_MAX_TOASTS = 3 };
enum { RP_TOAST_ROOM = 76 }; /* points of height for each: two lines and a gap */

typedef struct rp_toast {
    char text[512];
    const rp_controls *prompts;
    bool is_news;
    float waited, age, lifetime; /* seconds; its age counts from its turn */
} rp_toast;

typedef struct rp_toasts {
    int count;
    rp_toast list[RP_MAX_TOASTS];
} rp_toasts;

/* prompts is as in rp_text_style. The same text again renews its toast. */
void rp_toast_show(rp_toasts *toasts, const char *text, const rp_controls *prompts);
/* News goes stale: it hurries when others wait behind it, and does not wait long itself. */
void rp_toast_show_news(rp_toasts *toasts, const char *text);
/* The same, but it takes the place only of other news, and is left out if there is no room. */
void rp_toast_show_aside(rp_toasts *toasts, const char *text);
void rp_toasts_drop_news(rp_toasts *toasts, int from); /* but for that many at the front */
void rp_toasts_drop_starting(rp_toasts *toasts, const char *start); /* with those words */
/* Lets the toasts that prompt those controls slide away now. */
void rp_toasts_withdraw(rp_toasts *toasts, const rp_controls *prompts);
/* As many show as the room is tall enough for, and at least one. The others wait their turn. */
void rp_toasts_update(rp_toasts *toasts, rp_rect room, float seconds);
void rp_toasts_draw(const rp_toasts *toasts, rp_ui *ui, rp_rect room);

/* A room from the top of the screen down to `bottom`. */
rp_rect rp_toasts_along_top(rp_rect screen, float bottom);

#endif
