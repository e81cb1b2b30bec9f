#ifdef GLOSSY
in vec3 mirrored;
in vec4 sheen;

// The horizon and the sun are found for each pixel, so that they stay sharp on a coarse mesh.
vec3 polished(vec3 matt, float sunshine)
{
    vec3 way = normalize(mirrored);
    float glint = clamp((dot(way, to_sun) - 0.95) * 20.0, 0.0, 1.0);
    glint *= glint;
    vec3 shown = matt + sheen.rgb * smoothstep(-0.04, 0.05, way.y);
    return mix(shown, vec3(1.0, 0.98, 0.92), 0.8 * glint * glint * sheen.a * sunshine);
}
#else
vec3 polished(vec3 matt, float sunshine)
{
    return matt;
}
#endif

#if TEXTURED
uniform sampler2D paint_texture;
in vec2 texture_place;
in vec3 unpainted;

vec3 painted(vec3 light)
{
    vec4 texel = texture(paint_texture, texture_place);
    if (texel.a < 0.5)
        discard;
#ifdef GLOWING
    return filtered(srgb(light * texel.rgb));
#else
    return develop(max(unpainted + light * texel.rgb, 0.0));
#endif
}
#else
vec3 painted(vec3 finished)
{
    return finished;
}
#endif

#if defined(DEPTH)

void main()
{
}

#elif NEAR_MAPS == 0 || defined(GLOWING)

SHADING in vec3 color;
out vec4 pixel;

void main()
{
    pixel = vec4(polished(painted(color), 1.0), 1.0);
}

#else

SHADING in vec3 color;
SHADING in vec3 shaded_color;
SHADING in vec3 sun_normal;
in vec3 sun_position;
out vec4 pixel;

// Looking up a little off the surface keeps it from shadowing itself.
vec3 place_in(ShadowFit map, float more_lift)
{
    const float LIFT = 0.4 + 0.45 * float(SHADOW_TAPS); // texels
    return (sun_position + sun_normal * (map.texel * LIFT + more_lift)) * map.scale + map.offset;
}

// Only the finest map that covers the pixel is read. Noise frays the border between two.
float sunshine()
{
    const float TWIN_GAP = 0.25; // metres between a surface and the twin in the land's map
    float border = SHADOW_TAPS > 1 ? 0.495 - 0.04 * pixel_noise(gl_FragCoord.xy) : 0.495;
    vec4 finest = vec4(place_in(shadow_maps[0], TWIN_GAP), 0.0);
    for (int i = 1; i <= NEAR_MAPS; i++) {
        vec3 place = place_in(shadow_maps[i], 0.0);
        vec3 off_middle = abs(place - 0.5);
        if (max(off_middle.x, off_middle.y) < border && off_middle.z < 0.5)
            finest = vec4(place, float(i));
    }
    float sum = 0.0;
    for (int y = 0; y < SHADOW_TAPS; y++)
        for (int x = 0; x < SHADOW_TAPS; x++) {
            vec2 aside = (vec2(x, y) - 0.5 * float(SHADOW_TAPS - 1)) / SHADOW_SIZE;
            sum += shadow_tap(finest.xyz + vec3(aside, 0.0), finest.w);
        }
    return sum / float(SHADOW_TAPS * SHADOW_TAPS);
}

void main()
{
    float sun = sunshine();
    pixel = vec4(polished(painted(mix(shaded_color, color, sun)), sun), 1.0);
}

#endif
