layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shape; // its place in the texture, then the way to the light there
layout(location = 2) in vec4 paint; // with its opacity
layout(location = 3) in vec2 extra; // its glow, and its height: 1 where the ground stops fading it

out vec3 spot;
flat out vec2 to_light;
flat out vec4 shaded; // the screen's colour, multiplied by its opacity
flat out vec3 gained; // by its lit side

void main()
{
    gl_Position = on_screen(position);
    spot = vec3(shape.xy, extra.y);
    to_light = shape.zw;

    vec3 sight = position - eye;
    float distance = max(length(sight), 1e-3);
    float fog = air_cover(distance, sight.y);
    vec3 ambient = mix(ambient_below, ambient_above, 0.8) + 0.4 * fill;
    vec3 shade = mix(paint.rgb * (0.85 * ambient + 0.05 * sunlight), air_color(sight / distance), fog);
    vec3 sun = paint.rgb * (0.8 * sunlight + 0.7 * ambient) * (1.0 - fog);
    vec3 own = filtered(sqrt(paint.rgb));
    vec3 dark = mix(develop(shade), own * vec3(1.0, 0.62, 0.4), extra.x);
    vec3 bright = mix(develop(shade + sun), own, extra.x);
    float opacity = paint.a * (1.0 - fog * extra.x);
    shaded = vec4(dark, 1.0 - 0.35 * extra.x) * opacity;
    gained = (bright - dark) * opacity;
}
