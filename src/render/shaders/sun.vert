// A square that faces the eye and holds the sun's disc and halo.
layout(location = 0) in vec3 position;

out vec2 from_middle; // radians
flat out vec3 color;
flat out float reach;

void main()
{
    const float HALO_REACH = 0.3; // radians
    reach = HALO_REACH + sun_radius;
    from_middle = reach * position.xz;
    vec3 point = to_sun + sun_across * from_middle.x + sun_up * from_middle.y;
    gl_Position = (clip_from_eye * vec4(point, 0.0)).xyww;
    color = develop(sun_color * sun_disc) * (1.0 - smoothstep(0.6, 1.0, cloud_cover));
}
