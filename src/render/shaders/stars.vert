layout(location = 0) in vec3 direction;
layout(location = 1) in vec3 corner;
layout(location = 2) in vec3 paint;

out vec2 from_middle;
flat out vec3 color;

void main()
{
    const float RADIUS = 0.0016, LEAST_PIXELS = 1.3; // radians; any smaller would flicker
    float radius = max(RADIUS, LEAST_PIXELS * pixel_angle);
    vec3 across = normalize(cross(direction, vec3(0.0, 1.0, 0.0)));
    vec3 point = direction + radius * (corner.x * across + corner.y * cross(across, direction));
    gl_Position = (clip_from_eye * vec4(point, 0.0)).xyww;
    from_middle = corner.xy;

    float density = textureLod(cloud_texture, cloud_place(direction), 0.0).x;
    float clear = 1.0 - smoothstep(-0.04, 0.03, density - cloud_threshold(direction));
    color = paint * (stars * clear * smoothstep(0.03, 0.35, direction.y));
}
