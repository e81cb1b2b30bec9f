layout(location = 0) in vec3 position;
layout(location = 7) in vec3 place;
layout(location = 8) in vec4 turn;
layout(location = 9) in vec3 scale;
layout(location = 10) in vec3 tint;

out vec2 from_middle;
flat out float darkness;

void main()
{
    // Sliding towards the eye clears a bumpy surface without moving on the screen.
    const float SLIDE = 0.6; // radii
    vec3 point = place + rotate(turn, position * scale);
    float distance = max(length(point - eye), 1e-3);
    point = mix(point, eye, min(SLIDE * scale.x / distance, 0.5));
    gl_Position = on_screen(point);
    from_middle = position.xz;
    darkness = (1.0 - tint.r) * (1.0 - fog_cover(height_fog(distance, place.y - eye.y)));
}
