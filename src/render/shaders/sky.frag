in vec3 cloud_lookup;
in vec2 lit_side;
in vec3 clear_color;
in vec3 cloud_lit, cloud_shaded;
out vec4 pixel;

void main()
{
    vec3 cloud = textureLod(cloud_texture, cloud_lookup.xy, 0.0).xyz;
    float thickness = cloud.x - cloud_lookup.z;
    float lit = clamp(0.85 + dot(cloud.yz - 0.5, lit_side) - 1.3 * thickness, 0.0, 1.0);
    vec3 sky = mix(clear_color, mix(cloud_shaded, cloud_lit, lit), smoothstep(0.0, 0.11, thickness));
    pixel = vec4(sky + (pixel_noise(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
