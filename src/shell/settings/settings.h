/* The user's settings, which all games share: their file, and putting them into effect. */
#ifndef RP_SHELL_SETTINGS_H
#define RP_SHELL_SETTINGS_H

#include "rumpus/scene.h"
#include "rumpus/schema.h"
#include "rumpus/ui.h"

typedef struct rp_shell rp_shell;

enum { RP_AUTOMATIC = 0 };

/* rp_settings_schema has each field's range and meaning. */
typedef struct rp_graphics_settings {
    int32_t frame_rate_limit;
    int32_t quality; /* RP_AUTOMATIC, or one more than an rp_quality */
    int32_t msaa;    /* or RP_AUTOMATIC */
    float field_of_view, brightness, ui_scale;
    int32_t safe_margin; /* per cent */
    bool fullscreen, vsync, shadows;
} rp_graphics_settings;

typedef struct rp_performance_settings {
    float render_scale;
    int32_t background_frame_rate;
} rp_performance_settings;

typedef struct rp_audio_settings {
    int32_t master, ambience, effects; /* 0 to 100 */
    bool mute_when_unfocused;
} rp_audio_settings;

typedef struct rp_controls_settings {
    float look_speed;
    bool invert_look, rumble;
} rp_controls_settings;

typedef struct rp_driving_settings {
    float wheel_sensitivity;
    int32_t force_feedback; /* 0 to 100 */
    bool reverse_force;
} rp_driving_settings;

typedef struct rp_accessibility_settings {
    int32_t color_vision; /* an rp_vision */
    int32_t color_strength;
    bool high_contrast, reduced_motion, sound_ring;
} rp_accessibility_settings;

/* As the user chose them. A flag is never written here, and so never reaches the file. */
typedef struct rp_settings {
    rp_graphics_settings graphics;
    rp_performance_settings performance;
    rp_audio_settings audio;
    rp_controls_settings controls;
    rp_driving_settings driving;
    rp_accessibility_settings accessibility;
} rp_settings;

extern const rp_schema rp_settings_schema;

/* Reads the file. Before the window opens. */
void rp_settings_open(rp_shell *shell);
/* Saves what has not been saved yet. */
void rp_settings_close(rp_shell *shell);

/* Puts shell->settings into effect, under the flags. False if that ended the program. */
bool rp_settings_apply(rp_shell *shell);
/* The same, and saves them as soon as they have been left alone for a moment. */
void rp_settings_changed(rp_shell *shell);
/* Once a frame, after the session has advanced. */
void rp_settings_update(rp_shell *shell);

rp_quality rp_settings_quality(const rp_shell *shell);
/* The least that a frame may last now; 0 if there is no limit. */
double rp_settings_frame_seconds(const rp_shell *shell);
/* The interface size that was asked for, or as much of it as the screen in front has room for. */
float rp_settings_ui_zoom(const rp_shell *shell, int width, int height);

#endif
