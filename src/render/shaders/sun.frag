in vec2 from_middle;
flat in vec3 color;
flat in float reach;
out vec4 pixel;

void main()
{
    const float HALO_WIDTH = 0.07; // radians
    float angle = length(from_middle);
    float disc = clamp((sun_radius - angle) / (2.0 * pixel_angle) + 0.5, 0.0, 1.0);
    float halo = HALO_WIDTH / (HALO_WIDTH + angle) * max(1.0 - angle / reach, 0.0);
    vec3 tinge = sun_color / max(dot(sun_color, LUMINANCE), 1.0);
    pixel = vec4(color * max(vec3(disc), min(halo * sun_glow, 0.85) * tinge), 1.0);
}
