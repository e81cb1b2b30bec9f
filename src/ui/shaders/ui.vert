layout(location = 0) in vec2 position; // pixels from the top left
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 ink;

uniform vec2 screen_size;
uniform float atlas_size;
uniform vec3 filter_measure, filter_push; // as in rp_color_filter

out vec2 place;
out vec4 paint; // premultiplied

void main()
{
    place = texel / atlas_size;
    vec3 light = ink.rgb * ink.rgb; // near enough to linear
    vec3 shown = sqrt(clamp(light + filter_push * dot(light, filter_measure), 0.0, 1.0));
    paint = vec4(shown * ink.a, ink.a);
    gl_Position = vec4(vec2(2.0, -2.0) * position / screen_size + vec2(-1.0, 1.0), 0.0, 1.0);
}
