layout(location = 0) in vec2 position; // pixels from the top left
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 ink;

uniform vec2 screen_size;
uniform float atlas_size;

out vec2 place;
out vec4 paint; // premultiplied

void main()
{
    place = texel / atlas_size;
    paint = vec4(ink.rgb * ink.a, ink.a);
    gl_Position = vec4(vec2(2.0, -2.0) * position / screen_size + vec2(-1.0, 1.0), 0.0, 1.0);
}
