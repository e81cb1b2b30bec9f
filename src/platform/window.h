/* The window and its OpenGL 3.3 context. */
#ifndef RP_PLATFORM_WINDOW_H
#define RP_PLATFORM_WINDOW_H

#include "rumpus/error.h"

typedef struct rp_window rp_window;

typedef struct rp_window_desc {
    const char *title;
    int width, height;
    bool offscreen; /* needs no display, and shows nothing */
} rp_window_desc;

/* Starts SDL's video, for one window at a time. Without a display it fails, unless desc asks for
 * offscreen. */
rp_window *rp_window_create(const rp_window_desc *desc, rp_error *error);
void rp_window_destroy(rp_window *window); /* accepts NULL */

bool rp_display_available(void);

void rp_window_size(const rp_window *window, int *width, int *height); /* pixels, now */
bool rp_window_is_minimised(const rp_window *window);
bool rp_window_draws_in_software(const rp_window *window);
void rp_window_set_fullscreen(rp_window *window, bool fullscreen); /* an offscreen one never is */
void rp_window_set_vsync(rp_window *window, bool waits);
void rp_window_swap(rp_window *window);

#endif
