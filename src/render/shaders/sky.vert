// Finished colours for clear sky and for both sides of a cloud; the pixel only mixes them.
layout(location = 0) in vec3 position;

out vec3 cloud_lookup; // its place in the texture, and its threshold
out vec2 lit_side;     // the edge of a cloud that is nearer the zenith is its top, and is lit
out vec3 clear_color;
out vec3 cloud_lit, cloud_shaded;

const float SKY_DISTANCE = 2500.0; // metres of fog before it

vec3 clear_sky(vec3 direction)
{
    if (direction.y < 0.0)
        return mix(horizon, sky_ground, smoothstep(0.0, 0.4, -direction.y));
    // Mixed as roots, or a bright horizon would wash out the whole sky.
    vec3 root = mix(sqrt(horizon), sqrt(zenith), pow(max(direction.y, 1e-6), horizon_power));
    return root * root + sunward_glow(direction) * (sun_glow * (1.0 - 0.7 * direction.y));
}

void main()
{
    gl_Position = (clip_from_eye * vec4(position, 0.0)).xyww;
    cloud_lookup = vec3(cloud_place(position), cloud_threshold(position));
    lit_side = position.xz - 0.6 * to_sun.xz;

    float fog = fog_cover(height_fog(SKY_DISTANCE, SKY_DISTANCE * position.y));
    vec3 air = air_color(position);
    vec3 sky = clear_sky(position);
    float day = smoothstep(0.0, 0.35, dot(horizon, LUMINANCE)); // a lamp does not reach the clouds
    vec3 daylight = mix(horizon, vec3(dot(horizon, LUMINANCE)), 0.3);
    vec3 shaded = mix(daylight, zenith, 0.35) * (1.0 - 0.35 * cloud_cover) + 0.08 * day * sunlight;
    vec3 lit = 0.8 * daylight + 0.75 * sunlight * day +
               sunward_glow(position) * sun_glow;
    float near = smoothstep(0.0, 0.2, position.y) * min(10.0 * cloud_cover, 1.0);
    clear_color = develop(mix(sky, air, fog));
    cloud_lit = develop(mix(mix(sky, lit, near), air, fog));
    cloud_shaded = develop(mix(mix(sky, shaded, near), air, fog));
}
