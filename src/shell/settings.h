/* The user's settings, which all games share. */
#ifndef RP_SHELL_SETTINGS_H
#define RP_SHELL_SETTINGS_H

#include "rumpus/schema.h"

typedef struct rp_shell rp_shell;

typedef struct rp_audio_settings {
    int32_t master, ambience, effects; /* 0 to 100 */
    bool mute_when_unfocused;
} rp_audio_settings;

typedef struct rp_accessibility_settings {
    bool reduced_motion;
    bool sound_ring;
} rp_accessibility_settings;

typedef struct rp_controls_settings {
    bool rumble;
} rp_controls_settings;

typedef struct rp_settings {
    rp_audio_settings audio;
    rp_controls_settings controls;
    rp_accessibility_settings accessibility;
} rp_settings;

/* Before the window opens. */
void rp_settings_open(rp_shell *shell);

#endif
