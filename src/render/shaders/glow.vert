layout(location = 0) in vec3 position;
layout(location = 7) in vec3 place;
layout(location = 8) in vec4 turn;
layout(location = 9) in vec3 scale;
layout(location = 10) in vec3 tint;

out vec2 from_middle;
flat out vec3 light;

void main()
{
    const float LIFT = 0.15; // metres
    vec3 point = place + rotate(turn, position * scale);
    gl_Position = on_screen(raised(point, turn, LIFT));
    from_middle = position.xz;
    light = tint * (1.0 - fog_cover(height_fog(length(place - eye), place.y - eye.y)));
}
