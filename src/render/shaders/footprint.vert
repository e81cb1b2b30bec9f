layout(location = 0) in vec3 position;
layout(location = 7) in vec3 place;
layout(location = 8) in vec4 turn;
layout(location = 9) in vec3 scale;
layout(location = 10) in vec3 tint;

out vec4 from_middles; // metres from that of the box's foot, and from that of its shadow
flat out vec4 shape;   // the half size of its core, then the darkness of the two

void main()
{
    const float BLUR = 0.3, LONGEST = 1.3, LIFT = 0.06; // metres
    vec3 sun = rotate(vec4(-turn.xyz, turn.w), to_sun);
    vec2 thrown = NEAR_MAPS > 0 ? vec2(0.0) : -sun.xz * scale.y / max(sun.y, scale.y / LONGEST);
    vec2 corner = position.xz * (scale.xz + BLUR + 0.5 * abs(thrown)) + 0.5 * thrown;
    vec3 point = place + rotate(turn, vec3(corner.x, 0.0, corner.y));
    gl_Position = on_screen(raised(point, turn, LIFT));

    float fog = fog_cover(height_fog(length(place - eye), place.y - eye.y));
    float darkness = (1.0 - tint.r) * (1.0 - fog);
    float sunny = NEAR_MAPS > 0 ? 0.0 : 0.55 * min(dot(sunlight, LUMINANCE), 1.0);
    from_middles = vec4(corner, corner - thrown);
    shape = vec4(scale.xz - BLUR, darkness, darkness * sunny);
}
