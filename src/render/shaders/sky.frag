in vec3 sight;
in vec3 clear_color;
in vec3 cloud_lit, cloud_shaded;
flat in vec3 disc_color;
out vec4 pixel;

void main()
{
    const float HALO_WIDTH = 0.07; // radians
    vec3 direction = normalize(sight);
    float from_sun = length(direction - to_sun);
    float disc = clamp((sun_radius - from_sun) / (2.0 * pixel_angle) + 0.5, 0.0, 1.0);
    float halo = HALO_WIDTH / (HALO_WIDTH + from_sun);
    float sun = max(disc, min(halo * halo * sun_glow, 0.85));
    vec3 sky = mix(clear_color, max(disc_color, clear_color), sun);

    // The edge of a cloud that is nearer the zenith is its top, and catches the light.
    vec3 cloud = clouds_towards(direction);
    float thickness = cloud_thickness(cloud.x);
    float lit = 0.85 + dot(cloud.yz - 0.5, direction.xz - 0.6 * to_sun.xz) - 1.3 * thickness;
    sky = mix(sky, mix(cloud_shaded, cloud_lit, clamp(lit, 0.0, 1.0)),
              smoothstep(0.0, 0.11, thickness));

    pixel = vec4(sky + (pixel_noise(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
