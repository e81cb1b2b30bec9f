// Read by every stage. The blocks mirror blocks.h.
precision highp float;
precision highp sampler2DArrayShadow;

layout(std140) uniform Light {
    vec3 to_sun;        float exposure;
    vec3 sun_across;    float saturation;
    vec3 sun_up;        float horizon_power;
    vec3 sunlight;      float sun_radius;
    vec3 to_fill;       float sun_glow;
    vec3 fill;          float sun_disc;
    vec3 ambient_above; float cloud_cover;
    vec3 ambient_below; float stars;
    vec3 zenith;        float fog_density;
    vec3 horizon;       float fog_falloff;
    vec3 sky_ground;    float fog_height;
    vec3 sun_color;     float fog_opacity;
    vec3 fog_color;     float fog_scatter;
    vec3 slope;         float haze_density;
    vec3 offset;        float cloud_drift;
    vec3 power;
};

struct ShadowFit {
    vec3 scale;  float texel;
    vec3 offset; float layer;
};

layout(std140) uniform View {
    mat4 clip_from_eye;
    vec3 eye;
    float pixel_angle;
    ShadowFit shadow_maps[MAX_SHADOW_MAPS];
    vec3 filter_measure;
    vec3 filter_push;
};

uniform sampler2DArrayShadow shadow_texture;
uniform sampler2D cloud_texture;

// Taking the eye away first keeps a float's precision kilometres from the origin.
vec4 on_screen(vec3 point)
{
    return clip_from_eye * vec4(point - eye, 1.0);
}

// Facets take one colour for the whole triangle, which costs software OpenGL next to nothing.
#ifdef FACETED
#define SHADING flat
#else
#define SHADING smooth
#endif

const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

vec3 rotate(vec4 turn, vec3 v)
{
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

// Sliding towards the eye raises a patch clear of bumpy ground without moving it on the screen.
vec3 raised(vec3 point, vec3 up, float metres)
{
    return mix(point, eye, metres / max(dot(eye - point, up), 8.0 * metres));
}

vec3 raised(vec3 point, vec4 turn, float metres)
{
    return raised(point, rotate(turn, vec3(0.0, 1.0, 0.0)), metres);
}

// From 0 to 1, and unlike its neighbours': Jimenez's interleaved gradient noise.
float pixel_noise(vec2 pixel)
{
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}

// A screen colour, corrected for the player's vision. Its square stands in for linear light.
vec3 filtered(vec3 shown)
{
    vec3 light = shown * shown;
    return sqrt(clamp(light + filter_push * dot(light, filter_measure), 0.0, 1.0));
}

vec3 srgb(vec3 light)
{
    return mix(light * 12.92, 1.055 * pow(max(light, 1e-5), vec3(1.0 / 2.4)) - 0.055,
               step(0.0031308, light));
}

// From linear light to the screen: a filmic curve, with the mood's slope before its shoulder and
// the rest of the grade after it.
vec3 develop(vec3 light)
{
    const float BLEED = 0.17; // between channels, so that bright colours pale as on film
    light *= exposure * slope;
    light = mix(light, vec3(dot(light, LUMINANCE)), BLEED);
    vec3 shown = sqrt(light * (light + 0.3) / (light * (light + 0.3) + 0.3));
    shown = pow(max(shown + offset, 1e-5), power);
    return filtered(clamp(mix(vec3(dot(shown, LUMINANCE)), shown, saturation), 0.0, 1.0));
}

// Light that the air scatters forwards, into a look towards the sun.
vec3 sunward_glow(vec3 direction)
{
    float facing = max(0.5 + 0.5 * dot(direction, to_sun), 0.0);
    facing *= facing;
    facing *= facing;
    return sun_color * (facing * facing * 0.3);
}

// The colour that far things fade to. It is the sky's own at the horizon.
vec3 air_color(vec3 direction)
{
    return fog_color + sunward_glow(direction) * fog_scatter;
}

// How much is hidden by fog that thins with height, summed along the line of sight.
float height_fog(float distance, float rise)
{
    const float STEEPEST = 40.0; // keeps exp() finite
    float from = clamp((fog_height - eye.y) * fog_falloff, -STEEPEST, STEEPEST);
    float to = clamp((fog_height - eye.y - rise) * fog_falloff, -STEEPEST, STEEPEST);
    float thinning = max(abs(from - to), 0.01);
    float mean = exp(max(from, to)) * (1.0 - exp(-thinning)) / thinning;
    return fog_density * distance * mean;
}

float fog_cover(float thickness)
{
    return fog_opacity * (1.0 - exp(-thickness));
}

// How much of a thing the air hides, at that distance and height above the eye.
float air_cover(float distance, float rise)
{
    const float CLEAR_AIR = 60.0; // metres within which fog is thinned, to keep the game clear
    float far = distance / (distance + CLEAR_AIR);
    return fog_cover(far * (height_fog(distance, rise) + haze_density * far * distance));
}

// Clouds lie on a shallow dome. Their texture holds a density and then its slope.
vec2 cloud_place(vec3 direction)
{
    const float REPEATS = 0.27, CURVE = 0.3;
    return direction.xz * (REPEATS / (max(direction.y, 0.0) + CURVE)) + vec2(cloud_drift, 0.3);
}

// The density at which cloud starts. Broken cloud keeps clear of the sun, which never dims.
float cloud_threshold(vec3 direction)
{
    float by_sun = smoothstep(0.93, 1.0, dot(direction, to_sun));
    return mix(0.82 + 0.4 * by_sun, 0.08, cloud_cover);
}

float shadow_tap(vec3 place, float layer)
{
    return texture(shadow_texture, vec4(place.xy, layer, min(place.z, 1.0)));
}

vec3 on_sun_axes(vec3 v)
{
    return vec3(dot(v, sun_across), dot(v, sun_up), dot(v, to_sun));
}
