/* The keys of a mood file. */
#include "data/mood.h"

static RP_SCHEMA(
    sky_schema, rp_mood_sky, NULL,
    {
        RP_FIELD(rp_mood_sky, image,
                 .help = "pictures are not read: the built-in sky of this name stands in"),
        RP_FIELD(rp_mood_sky, zenith, .help = "colour overhead"),
        RP_FIELD(rp_mood_sky, horizon, .help = "colour at eye level"),
        RP_FIELD(rp_mood_sky, ground, .help = "colour below the horizon"),
        RP_FIELD(rp_mood_sky, horizon_falloff, .min = 0.1, .max = 20,
                 .help = "more makes the horizon's band thinner"),
        RP_FIELD(rp_mood_sky, sun_color,
                 .help = "of the disc and its glow, unless `sun.color` is given"),
        RP_FIELD(rp_mood_sky, sun_size, .min = 0.05, .max = 20, .unit = "degrees",
                 .help = "across the disc"),
        RP_FIELD(rp_mood_sky, sun_disc, .max = 10000, .help = "how bright the disc is; 0 hides it"),
        RP_FIELD(rp_mood_sky, sun_glow, .max = 100, .help = "how bright its halo is"),
        RP_FIELD(rp_mood_sky, yaw, .min = -360, .max = 360, .unit = "degrees",
                 .help = "of a picture; accepted, with no effect"),
        RP_FIELD(rp_mood_sky, intensity, .max = 100,
                 .help = "of a picture; accepted, with no effect"),
        RP_FIELD(rp_mood_sky, ambient_strength, .max = 10,
                 .help = "the light in the shade; 0.3 suits a sunny day"),
        RP_FIELD(rp_mood_sky, ambient_saturation, .max = 2,
                 .help = "of that light: 0 is grey, 1 the sky's hue"),
        RP_FIELD(rp_mood_sky, lights_scene, .help = "false lights the shade evenly, in white"),
        RP_FIELD(rp_mood_sky, clouds, .max = 1,
                 .help = "how much of the sky they cover; 0.3 is fair weather"),
        RP_FIELD(rp_mood_sky, stars, .max = 1, .help = "how bright they are"),
    });

static RP_SCHEMA(sun_schema, rp_mood_sun, NULL,
                 {
                     RP_FIELD(rp_mood_sun, azimuth, .min = -360, .max = 360, .unit = "degrees",
                              .help = "0 is -z, 90 is +x. Climbing faces look towards 180"),
                     RP_FIELD(rp_mood_sun, elevation, .min = -90, .max = 90, .unit = "degrees",
                              .help = "above the horizon; under 2 counts as 2"),
                     RP_FIELD(rp_mood_sun, color, .help = "of its light"),
                     RP_FIELD(rp_mood_sun, intensity, .max = 100, .help = "of its light"),
                 });

static RP_SCHEMA(fill_schema, rp_mood_fill, NULL,
                 {
                     RP_FIELD(rp_mood_fill, color,
                              .help = "of a shadowless light opposite the sun, 25 degrees up"),
                     RP_FIELD(rp_mood_fill, intensity, .max = 100, .help = "0 is off"),
                 });

static RP_SCHEMA(fog_schema, rp_mood_fog, NULL,
                 {
                     RP_FIELD(rp_mood_fog, density, .max = 10, .unit = "per m",
                              .help = "at `fog.height`. With no `fog` key there is none"),
                     RP_FIELD(rp_mood_fog, height_falloff, .min = 0.0001, .max = 10,
                              .unit = "per m", .help = "how quickly it clears with height"),
                     RP_FIELD(rp_mood_fog, height, .min = -1e9, .max = 1e9, .unit = "m",
                              .help = "where it has its density"),
                     RP_FIELD(rp_mood_fog, max_opacity, .max = 1, .help = "the most that it hides"),
                     RP_FIELD(rp_mood_fog, sun_scatter, .max = 10,
                              .help = "its glow on the sun's side"),
                     RP_FIELD(rp_mood_fog, color, .default_word = "sky",
                              .help = "`sky` is 65% horizon and 35% zenith"),
                 });

static RP_SCHEMA(
    look_schema, rp_mood_look, NULL,
    {
        RP_FIELD(rp_mood_look, preset, .is_short_form = true,
                 .choices = RP_CHOICES("none", "punchy", "golden", "cool", "faded"),
                 .help = "gives the other four their defaults; `look: punchy` is short for it"),
        RP_FIELD(rp_mood_look, slope, .spreads = true,
                 .help = "multiplies red, green and blue before the tone curve"),
        RP_FIELD(rp_mood_look, offset, .spreads = true, .help = "is added to the curve's result"),
        RP_FIELD(rp_mood_look, power, .spreads = true, .help = "is then the exponent"),
        RP_FIELD(rp_mood_look, saturation, .max = 4, .help = "0 is grey"),
    });

static RP_SCHEMA(sound_schema, rp_mood_sound, NULL,
                 {
                     RP_FIELD(rp_mood_sound, wind, .max = 1, .help = "0.3 is a breeze"),
                     RP_FIELD(rp_mood_sound, birds, .max = 1, .help = "how loud they sing"),
                     RP_FIELD(rp_mood_sound, crickets, .max = 1, .help = "how loud they chirp"),
                     RP_FIELD(rp_mood_sound, crowd, .max = 1, .help = "how loud it murmurs"),
                 });

static const rp_mood defaults = {
    .exposure = 1,
    .sky = {.zenith = {0.16f, 0.36f, 0.75f},
            .horizon = {0.62f, 0.74f, 0.86f},
            .ground = {0.18f, 0.17f, 0.16f},
            .horizon_falloff = 2,
            .sun_color = {1, 0.92f, 0.78f},
            .sun_size = 0.8f,
            .sun_disc = 40,
            .sun_glow = 0.6f,
            .intensity = 1,
            .ambient_strength = 1,
            .ambient_saturation = 0.6f,
            .lights_scene = true},
    .sun = {.azimuth = 215, .elevation = 35, .color = {1, 0.96f, 0.9f}, .intensity = 2.5f},
    .fill = {.color = {0.55f, 0.65f, 0.85f}},
    .fog = {.density = 0.01f, .height_falloff = 0.08f, .max_opacity = 1, .sun_scatter = 0.6f},
    .look = {.slope = {1, 1, 1}, .power = {1, 1, 1}, .saturation = 1},
};

RP_SCHEMA(rp_mood_schema, rp_mood, &defaults,
          {
              RP_FIELD(rp_mood, title, .help = "its name for people"),
              RP_FIELD(rp_mood, description, .help = "a line about it"),
              RP_FIELD(rp_mood, exposure, .min = 0.01, .max = 64,
                       .help = "scales all light before the tone curve"),
              RP_FIELD(rp_mood, ambience,
                       .help = "`meadow_day`, `wind_soft`, `night_crickets`, `crowd` or `none`; "
                               "gives the `sound` keys their defaults"),
              RP_FIELD(rp_mood, sound, .schema = &sound_schema),
              RP_FIELD(rp_mood, sky, .schema = &sky_schema),
              RP_FIELD(rp_mood, sun, .schema = &sun_schema),
              RP_FIELD(rp_mood, fill, .schema = &fill_schema),
              RP_FIELD(rp_mood, fog, .schema = &fog_schema),
              RP_FIELD(rp_mood, look, .schema = &look_schema),
          });
