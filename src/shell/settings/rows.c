#include "shell/settings/rows.h"

#include "base/fields.h"
#include "base/text.h"

#define STOPS(...) ((const double[]){__VA_ARGS__, -1})

static const double SAME_STOP = 1e-4; /* a float's rounding is less than that */

static const char *if_uncapped(const rp_shell *shell)
{
    return shell->invocation->options.no_vsync ? "--no-vsync decides this for now." : NULL;
}

static const char *if_quality_flagged(const rp_shell *shell)
{
    return shell->invocation->options.quality >= 0 ? "--quality decides this for now." : NULL;
}

static const char *if_colors_typical(const rp_shell *shell)
{
    bool typical = shell->settings.accessibility.color_vision == RP_VISION_TYPICAL;
    return typical ? "Choose a palette under Colour vision first." : NULL;
}

static const rp_setting_row PICTURE[] = {
    {"Full screen", "graphics", "fullscreen", RP_SETTING_SWITCH,
     .help = "F11 and Alt+Enter switch this at any time."},
    {"Quality", "graphics", "quality", RP_SETTING_CHOICE,
     "Light and shadows change at once, and the scenery's detail with the next match.", .most = 3,
     .step = 1, .words = RP_CHOICES("Automatic", "Low", "Medium", "High"),
     .obstacle = if_quality_flagged},
    {"Shadows", "graphics", "shadows", RP_SETTING_SWITCH,
     .help = "Without the sun's shadows, people have a dark patch underfoot."},
    {"Smooth edges", "graphics", "msaa", RP_SETTING_CHOICE,
     "Samples for each pixel. Automatic leaves it to the quality.", STOPS(0, 1, 2, 4, 8),
     .words = RP_CHOICES("Automatic", "Off"), .unit = "×"},
    {"Resolution", "performance", "render_scale", RP_SETTING_SLIDER,
     "Less is faster and softer. The interface stays sharp.", .least = 0.5, .most = 1,
     .step = 0.05},
    {"Brightness", "graphics", "brightness", RP_SETTING_SLIDER, "Of the scene, and not the menus.",
     .least = 0.3, .most = 3, .step = 0.1},
    {"Field of view", "graphics", "field_of_view", RP_SETTING_SLIDER,
     "How much the players' cameras take in, from top to bottom.", .least = 30, .most = 120,
     .step = 5, .unit = "°"},
    {"VSync", "graphics", "vsync", RP_SETTING_SWITCH,
     "Waits for the display, so that the picture never tears.", .obstacle = if_uncapped},
    {"Frame cap", "graphics", "frame_rate_limit", RP_SETTING_CHOICE,
     "The most frames to draw in a second. The rules run the same at any rate.",
     STOPS(0, 30, 60, 90, 120, 144, 165, 240, 360), .words = RP_CHOICES("None"), .unit = " Hz",
     .obstacle = if_uncapped},
    {"Cap in background", "performance", "background_frame_rate", RP_SETTING_CHOICE,
     "Saves power while another window is in front.", STOPS(0, 5, 15, 30, 60),
     .words = RP_CHOICES("None"), .unit = " Hz", .obstacle = if_uncapped},
};

static const rp_setting_row SOUND[] = {
    {"Volume", "audio", "master", RP_SETTING_SLIDER, "All sound.", .most = 100, .step = 5,
     .unit = "%"},
    {"Effects", "audio", "effects", RP_SETTING_SLIDER,
     "What happens in play, and the menus' tones.", .most = 100, .step = 5, .unit = "%"},
    {"Ambience", "audio", "ambience", RP_SETTING_SLIDER, "Wind, birds and crowds.", .most = 100,
     .step = 5, .unit = "%"},
    {"Mute in background", "audio", "mute_when_unfocused", RP_SETTING_SWITCH,
     .help = "Silence while another window is in front."},
};

static const rp_setting_row FEEL[] = {
    {"Look speed", "controls", "look_speed", RP_SETTING_SLIDER,
     "How fast the mouse, a stick or keys turn the view.", .least = 0.1, .most = 5, .step = 0.1},
    {"Invert look", "controls", "invert_look", RP_SETTING_SWITCH, .help = "Pushing up looks down."},
    {"Rumble", "controls", "rumble", RP_SETTING_SWITCH, .help = "Pads shake with what happens."},
};

static const rp_setting_row DRIVING[] = {
    {"Set up a wheel or flight stick", "", "", RP_SETTING_DOOR,
     "Finds the steering, the pedals or a throttle lever by what you move.",
     .open = rp_wheels_set_up},
    {"Wheel sensitivity", "driving", "wheel_sensitivity", RP_SETTING_SLIDER,
     "At 200%, half of the wheel's travel gives full lock. That suits 900°; try 100% for 270°.",
     .least = 1, .most = 5, .step = 0.25},
    {"Force feedback", "driving", "force_feedback", RP_SETTING_SLIDER,
     "How hard a wheel with a motor pushes back. Start low on a strong one.", .most = 100,
     .step = 5, .unit = "%"},
    {"Reverse the force", "driving", "reverse_force", RP_SETTING_SWITCH,
     .help = "Turn this on if the wheel pulls into bends, and not back to the middle."},
};

static const rp_setting_row ACCESSIBILITY[] = {
    /* No slider: it would move away from under the pointer. */
    {"Interface size", "graphics", "ui_scale", RP_SETTING_CHOICE,
     "Each screen grows only as far as it still fits.", STOPS(0.5, 0.75, 1, 1.25, 1.5, 1.75, 2),
     .unit = NULL},
    {"High contrast", "accessibility", "high_contrast", RP_SETTING_SWITCH,
     .help = "Solid black cards with white edges, and brighter, outlined text."},
    {"Colour vision", "accessibility", "color_vision", RP_SETTING_CHOICE,
     "Shifts every colour, for eyes that miss red, green or blue.", .most = RP_VISION_COUNT - 1,
     .step = 1, .words = RP_CHOICES("Typical", "Protanopia", "Deuteranopia", "Tritanopia")},
    {"Colour strength", "accessibility", "color_strength", RP_SETTING_SLIDER,
     "How far the colours are shifted.", .least = 10, .most = 100, .step = 10, .unit = "%",
     .obstacle = if_colors_typical},
    {"Reduced motion", "accessibility", "reduced_motion", RP_SETTING_SWITCH,
     .help = "No shaking, flashing, sliding or swooping."},
    {"Sound ring", "accessibility", "sound_ring", RP_SETTING_SWITCH,
     .help = "Marks round the middle of the view show where sounds come from."},
    {"Safe margin", "graphics", "safe_margin", RP_SETTING_CHOICE,
     "Keeps everything clear of a notch, round corners, or a TV that crops.", .most = 10, .step = 1,
     .words = RP_CHOICES("None"), .unit = "%"},
};

const rp_settings_page rp_settings_pages[RP_SETTINGS_PAGE_COUNT] = {
    {"Picture", PICTURE, RP_COUNT(PICTURE)},
    {"Sound", SOUND, RP_COUNT(SOUND)},
    {"Feel", FEEL, RP_COUNT(FEEL)},
    {"Driving", DRIVING, RP_COUNT(DRIVING)},
    {"Accessibility", ACCESSIBILITY, RP_COUNT(ACCESSIBILITY)},
};

double rp_setting_get(const rp_setting_row *row, const rp_settings *settings)
{
    const rp_field *section = rp_schema_field(&rp_settings_schema, row->section);
    const rp_field *field = rp_schema_field(section->schema, row->key);
    return rp_field_number(field, rp_field_read(field, rp_field_read(section, settings, 0), 0));
}

void rp_setting_set(const rp_setting_row *row, rp_settings *settings, double value)
{
    const rp_field *section = rp_schema_field(&rp_settings_schema, row->section);
    const rp_field *field = rp_schema_field(section->schema, row->key);
    rp_field_set_number(field, rp_field_write(field, rp_field_write(section, settings, 0), 0),
                        value);
}

rp_label rp_setting_text(const rp_setting_row *row, double value)
{
    if (row->kind == RP_SETTING_SWITCH)
        return rp_label_of(value != 0 ? "On" : "Off");
    for (int i = 0; row->words && row->words[i]; i++)
        if (value == i)
            return rp_label_of("%s", row->words[i]);
    return rp_label_of("%ld%s", lround(row->unit ? value : 100 * value),
                       row->unit ? row->unit : "%");
}

/* Negative past the last. */
static double stop_at(const rp_setting_row *row, int index)
{
    if (row->kind == RP_SETTING_SWITCH)
        return index <= 1 ? index : -1;
    if (row->stops)
        return row->stops[index];
    double stop = row->least + index * row->step;
    return stop < row->most + SAME_STOP ? fmin(stop, row->most) : -1;
}

double rp_setting_next(const rp_setting_row *row, double value, int step)
{
    double below = value;
    for (int i = 0; stop_at(row, i) >= 0; i++) {
        double stop = stop_at(row, i);
        if (step > 0 && stop > value + SAME_STOP)
            return stop;
        if (step < 0 && stop < value - SAME_STOP)
            below = stop;
    }
    return below;
}
