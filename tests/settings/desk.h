/* The real shell with one game in it, in this process, so that a test can work it with a script's
 * steps and then look inside. One at a time. */
#ifndef TEST_SETTINGS_DESK_H
#define TEST_SETTINGS_DESK_H

#include "shell/flow.h"
#include "support/dump.h"

enum { DESK_WIDTH = 320, DESK_HEIGHT = 180 };

typedef struct desk_desc {
    const rp_view *view; /* NULL: Climb Race */
    int players;         /* 0: 1. Each seat goes to the next device that presses anything */
    bool in_lobby;       /* or else in a race, past its countdown */
    bool quality_flag;   /* as with --quality low */
    bool no_vsync;
    bool on_display;
} desk_desc;

rp_shell *desk_open(scratch *home, desk_desc desc);
void desk_close(rp_shell *shell);

/* A script's lines without their times, parted by semicolons: "pad1 plug; key tap W; wait 0.5". */
void desk_do(rp_shell *shell, const char *format, ...) RP_PRINTF(2, 3);
void desk_click(rp_shell *shell, rp_vec2 point);

/* From a race or the start menu, by way of the pause menu. The device is "key" or a pad. */
void desk_open_screen(rp_shell *shell, const char *device, const char *label);
/* From a race: opens the settings, presses a key some times on a row, and goes back to the pause
 * menu. */
void desk_change(rp_shell *shell, const char *title, const char *key, int times);
void desk_go_to_setting(rp_shell *shell, const char *title);

#define assert_screen(shell, expected) assert_string_equal((shell)->screen->name, expected)

#endif
