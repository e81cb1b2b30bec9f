/* From a mood's figures to the light that shaders add up. */
#include "render/blocks.h"

/* What one unit of each of a mood's strengths does to white paint. */
static const float SUN_GAIN = 0.54f, FILL_GAIN = 0.6f, AMBIENT_GAIN = 3.5f;
static const float GROUND_BOUNCE = 0.22f; /* the share of sunlight that comes back up */
static const float FLAT_AMBIENT = 0.4f;   /* stands in for a sky that does not light the scene */
static const float LOWEST_SUN = 2, FILL_ELEVATION = 25; /* degrees */
static const float HAZE_DENSITY = 1 / 1300.0f;          /* per metre, at every height */

static rp_vec3 direction_of(float azimuth_degrees, float elevation_degrees)
{
    float elevation = elevation_degrees * RP_DEGREE;
    return rp_add_scaled(rp_v3(0, rp_sin(elevation), 0), rp_heading(-azimuth_degrees * RP_DEGREE),
                         rp_cos(elevation));
}

static rp_color saturated(rp_color color, float saturation)
{
    float grey = 0.2126f * color.r + 0.7152f * color.g + 0.0722f * color.b;
    color = rp_color_mix((rp_color){grey, grey, grey}, color, saturation);
    return (rp_color){rp_max(color.r, 0), rp_max(color.g, 0), rp_max(color.b, 0)};
}

static void add_ambient(rp_light_block *light, const rp_mood_sky *sky)
{
    float strength = sky->ambient_strength * AMBIENT_GAIN;
    if (!sky->lights_scene) {
        float level = FLAT_AMBIENT * strength;
        light->ambient_above = light->ambient_below = (rp_color){level, level, level};
        return;
    }
    rp_color above = rp_color_mix(sky->zenith, sky->horizon, 0.27f);
    rp_color below = rp_color_mix(sky->ground, sky->horizon, 0.3f);
    light->ambient_above = rp_color_scale(saturated(above, sky->ambient_saturation), strength);
    light->ambient_below =
        rp_color_mix(rp_color_scale(saturated(below, sky->ambient_saturation), strength),
                     light->sunlight, GROUND_BOUNCE);
}

rp_light_block rp_light_of_mood(const rp_mood *mood)
{
    float elevation = rp_max(mood->sun.elevation, LOWEST_SUN);
    rp_vec3 to_sun = direction_of(mood->sun.azimuth, elevation);
    rp_vec3 across = direction_of(mood->sun.azimuth - 90, 0);
    rp_light_block light = {
        .to_sun = to_sun,
        .sun_across = across,
        .sun_up = rp_cross(to_sun, across),
        .sunlight = rp_color_scale(mood->sun.color, mood->sun.intensity * SUN_GAIN),
        .to_fill = direction_of(mood->sun.azimuth + 180, FILL_ELEVATION),
        .fill = rp_color_scale(mood->fill.color, mood->fill.intensity * FILL_GAIN),
        .zenith = mood->sky.zenith,
        .horizon = mood->sky.horizon,
        .sky_ground = mood->sky.ground,
        .horizon_power = 1 / mood->sky.horizon_falloff,
        .sun_color = mood->sky.sun_color,
        .sun_radius = mood->sky.sun_size / 2 * RP_DEGREE,
        .sun_disc = mood->sky.sun_disc,
        .sun_glow = mood->sky.sun_glow,
        .cloud_cover = mood->sky.clouds,
        .stars = mood->sky.stars,
        .fog_color = mood->fog.color,
        .fog_density = mood->fog.density,
        .fog_falloff = mood->fog.height_falloff,
        .fog_height = mood->fog.height,
        .fog_opacity = mood->fog.max_opacity,
        .fog_scatter = mood->fog.sun_scatter,
        .haze_density = mood->fog.density > 0 ? HAZE_DENSITY : 0,
        .exposure = mood->exposure,
        .slope = mood->look.slope,
        .offset = mood->look.offset,
        .power = mood->look.power,
        .saturation = mood->look.saturation,
    };
    add_ambient(&light, &mood->sky);
    return light;
}
