/* The keys of settings.json. */
#include "shell/settings/settings.h"

#include "rumpus/error.h"

static bool check_msaa(const void *owner, rp_error *warning)
{
    int32_t samples = ((const rp_graphics_settings *)owner)->msaa;
    return (samples & (samples - 1)) == 0 ||
           rp_fail(warning, "graphics.msaa should be 0, 1, 2, 4 or 8; %d is rounded up", samples);
}

static const rp_graphics_settings USUAL_GRAPHICS = {
    .field_of_view = 60, .brightness = 1, .ui_scale = 1, .vsync = true, .shadows = true};

static RP_SCHEMA(
    graphics_schema, rp_graphics_settings, &USUAL_GRAPHICS,
    {
        RP_FIELD(rp_graphics_settings, frame_rate_limit, .max = 1000, .unit = "Hz",
                 .help = "The most frames to draw in a second. 0 is no cap; below 15 counts as 15"),
        RP_FIELD(rp_graphics_settings, quality,
                 .choices = RP_CHOICES("auto", "low", "medium", "high"),
                 .help = "Detail and shadows. `auto` is `low` on software OpenGL, else `high`"),
        RP_FIELD(
            rp_graphics_settings, msaa, .max = 8, .unit = "samples", .default_word = "auto",
            .check = check_msaa,
            .help = "For each pixel, to smooth edges: 1, 2, 4 or 8. 0 leaves it to the quality"),
        RP_FIELD(rp_graphics_settings, field_of_view, .min = 30, .max = 120, .unit = "degrees",
                 .help = "Of the players' cameras, from top to bottom"),
        RP_FIELD(rp_graphics_settings, brightness, .max = 3, .unit = "×",
                 .help = "Multiplies the light in the scene"),
        RP_FIELD(rp_graphics_settings, ui_scale, .min = 0.5, .max = 2.5, .unit = "×",
                 .help = "The interface's size. Each screen grows only as far as it still fits"),
        RP_FIELD(rp_graphics_settings, safe_margin, .max = 10, .unit = "%",
                 .help = "Left black at each edge, for a notch or a TV that crops"),
        RP_FIELD(rp_graphics_settings, fullscreen, .help = "Fill the display"),
        RP_FIELD(rp_graphics_settings, vsync,
                 .help = "Wait for the display, so that nothing tears"),
        RP_FIELD(rp_graphics_settings, shadows,
                 .help = "The sun's shadows. Without them, people have a dark patch underfoot"),
    });

static const rp_performance_settings USUAL_PERFORMANCE = {.render_scale = 1,
                                                          .background_frame_rate = 15};

static RP_SCHEMA(
    performance_schema, rp_performance_settings, &USUAL_PERFORMANCE,
    {
        RP_FIELD(rp_performance_settings, render_scale, .min = 0.5, .max = 1, .unit = "×",
                 .help = "The scene's share of the window's width and height in pixels"),
        RP_FIELD(rp_performance_settings, background_frame_rate, .max = 240, .unit = "Hz",
                 .help = "The cap behind another window. 0 is none; below 5 counts as 5"),
    });

static const rp_audio_settings USUAL_AUDIO = {
    .master = 80, .ambience = 60, .effects = 80, .mute_when_unfocused = true};

static RP_SCHEMA(
    audio_schema, rp_audio_settings, &USUAL_AUDIO,
    {
        RP_FIELD(rp_audio_settings, master, .max = 100, .unit = "%", .help = "All sound"),
        RP_FIELD(rp_audio_settings, ambience, .max = 100, .unit = "%",
                 .help = "Wind, birds and crowds"),
        RP_FIELD(rp_audio_settings, effects, .max = 100, .unit = "%",
                 .help = "What happens in play, and the menus' tones"),
        RP_FIELD(rp_audio_settings, mute_when_unfocused, .help = "Silence behind another window"),
    });

static const rp_controls_settings USUAL_CONTROLS = {.look_speed = 1, .rumble = true};

static RP_SCHEMA(
    controls_schema, rp_controls_settings, &USUAL_CONTROLS,
    {
        RP_FIELD(rp_controls_settings, look_speed, .min = 0.1, .max = 5, .unit = "×",
                 .former_name = "mouse_sensitivity",
                 .help = "Multiplies how fast the mouse, a stick or keys turn the view"),
        RP_FIELD(rp_controls_settings, invert_look, .former_name = "invert_y",
                 .help = "Pushing up looks down"),
        RP_FIELD(rp_controls_settings, rumble, .help = "Pads shake"),
    });

static const rp_driving_settings USUAL_DRIVING = {.wheel_sensitivity = 2, .force_feedback = 50};

static RP_SCHEMA(driving_schema, rp_driving_settings, &USUAL_DRIVING,
                 {
                     RP_FIELD(rp_driving_settings, wheel_sensitivity, .min = 1, .max = 5,
                              .unit = "×",
                              .help = "At 2, half of a steering wheel's travel gives full lock"),
                     RP_FIELD(rp_driving_settings, force_feedback, .max = 100, .unit = "%",
                              .help = "The most of its strength that a wheel's motor uses"),
                     RP_FIELD(rp_driving_settings, reverse_force,
                              .help = "For a wheel whose motor turns the other way"),
                 });

static const rp_accessibility_settings USUAL_ACCESSIBILITY = {.color_strength = 100};

static RP_SCHEMA(
    accessibility_schema, rp_accessibility_settings, &USUAL_ACCESSIBILITY,
    {
        RP_FIELD(rp_accessibility_settings, color_vision, .former_name = "colour_vision",
                 .choices = RP_CHOICES("typical", "protanopia", "deuteranopia", "tritanopia"),
                 .help = "Shifts every colour to suit that kind of colour vision"),
        RP_FIELD(rp_accessibility_settings, color_strength, .former_name = "colour_strength",
                 .max = 100, .unit = "%", .help = "How far the colours are shifted"),
        RP_FIELD(rp_accessibility_settings, high_contrast,
                 .help = "Solid black cards with white edges, and brighter, outlined text"),
        RP_FIELD(rp_accessibility_settings, reduced_motion,
                 .help = "No shaking, flashing, sliding or swooping"),
        RP_FIELD(rp_accessibility_settings, sound_ring,
                 .help = "Marks round the middle of the view show where sounds come from"),
    });

RP_SCHEMA(rp_settings_schema, rp_settings, NULL,
          {
              RP_FIELD(rp_settings, graphics, .schema = &graphics_schema, .help = "The picture"),
              RP_FIELD(rp_settings, performance, .schema = &performance_schema,
                       .help = "Ways to draw less"),
              RP_FIELD(rp_settings, audio, .schema = &audio_schema, .help = "Volumes"),
              RP_FIELD(rp_settings, controls, .schema = &controls_schema,
                       .help = "For every player"),
              RP_FIELD(rp_settings, driving, .schema = &driving_schema, .help = "Steering wheels"),
              RP_FIELD(rp_settings, accessibility, .schema = &accessibility_schema,
                       .help = "None of these changes a rule"),
          });
