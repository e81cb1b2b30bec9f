// Places a vertex, and does all of its lighting, fog and grading. Where shadows are read for each
// pixel it gives two finished colours, in the sun and out of it, for the pixel to choose between.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 paint;
layout(location = 3) in vec3 lit_at;
layout(location = 4) in uvec4 bone_indices;
layout(location = 5) in vec4 bone_weights;
layout(location = 6) in vec4 coat;
layout(location = 7) in vec3 place;
layout(location = 8) in vec4 turn;
layout(location = 9) in vec3 scale;
layout(location = 10) in vec3 tint;
layout(location = 11) in vec3 lamps;

// With a texture, `color` and `shaded_color` are the light that each unit of its paint gives back,
// and the pixel finishes them.
#if TEXTURED
layout(location = 12) in vec2 uv;
out vec2 texture_place;
out vec3 unpainted; // the light of fog and rims, which owes nothing to the paint
#endif

#ifndef DEPTH
SHADING out vec3 color;
#if NEAR_MAPS > 0 && !defined(GLOWING)
SHADING out vec3 shaded_color;
SHADING out vec3 sun_normal;
out vec3 sun_position;
#endif
#endif

#ifdef GLOSSY
out vec3 mirrored; // the line of sight, after its bounce
out vec4 sheen;    // what the sky adds to the finished colour; and how brightly the sun glints
#endif

struct Point {
    vec3 position, normal, lit_at;
};

#if SKINNED
struct Bone {
    vec4 turn;
    vec3 place;
};

layout(std140) uniform Bones {
    Bone bones[MAX_BONES];
};

void add_bone(inout Point point, uint index, float weight)
{
    Bone bone = bones[index];
    point.position += weight * (rotate(bone.turn, position) + bone.place);
    point.normal += weight * rotate(bone.turn, normal);
}

Point in_world()
{
    Point point = Point(vec3(0.0), vec3(0.0), vec3(0.0));
    add_bone(point, bone_indices.x, bone_weights.x);
    add_bone(point, bone_indices.y, bone_weights.y);
    add_bone(point, bone_indices.z, bone_weights.z);
    add_bone(point, bone_indices.w, bone_weights.w);
    point.lit_at = point.position;
    return point;
}
#else
Point in_world()
{
    vec3 normal_scale = scale.yzx * scale.zxy * (scale.x * scale.y * scale.z < 0.0 ? -1.0 : 1.0);
    return Point(place + rotate(turn, position * scale), rotate(turn, normal * normal_scale),
                 place + rotate(turn, lit_at * scale));
}
#endif

// The scenery's shadow, softened by its coarse map.
float sun_on_land(vec3 point, vec3 facing)
{
    const float LIFT = 1.5, LEAST_LIFT = 0.3; // texels, and metres
    ShadowFit map = shadow_maps[0];
    vec3 lifted = on_sun_axes(point + (facing + to_sun) * (map.texel * LIFT + LEAST_LIFT));
    return shadow_tap(lifted * map.scale + map.offset, 0.0);
}

#ifdef GLOSSY
// The sky in a clear coat, which takes on a little of the paint below it.
vec3 sky_mirrored(vec3 albedo, float share)
{
    vec3 root = mix(sqrt(horizon), sqrt(zenith), sqrt(clamp(mirrored.y, 1e-6, 1.0)));
    vec3 sky = root * root + sunward_glow(mirrored) * sun_glow;
    return sky * share * (0.6 * coat.x + 1.3 * albedo);
}
#endif

#if !defined(GLOWING) && !defined(DEPTH)
void light_point(Point point, vec3 albedo, out vec3 shade, out vec3 sun)
{
    vec3 facing = point.normal * inversesqrt(max(dot(point.normal, point.normal), 1e-30));
    vec3 sight = point.lit_at - eye;
    float distance = max(length(sight), 1e-3);
    vec3 direction = sight / distance;

    vec3 ambient = mix(ambient_below, ambient_above, 0.68 + 0.32 * facing.y);
    shade = albedo * (ambient + fill * max(dot(facing, to_fill), 0.0));
    // Level ground makes the most of a low sun, and walls the least, which brings out their relief.
    float slant = max(dot(facing, to_sun), 0.0);
    float gain = mix(0.6 + 0.55 * slant, 3.0 / (1.0 + 2.5 * slant), max(facing.y, 0.0));
    sun = albedo * sunlight * (slant * gain);
#ifdef SMOOTH
    const float RIM = 0.5;
    float edge = 1.0 - abs(dot(facing, direction));
    shade += mix(albedo, vec3(0.6), 0.3) * (ambient_above + 0.3 * sunlight) *
             (RIM * edge * edge * edge);
#elif defined(GLOSSY)
    float edge = 1.0 - abs(dot(facing, direction));
    float mirror_share = coat.x * mix(0.2, 0.9, edge * edge * edge);
    shade = shade * (1.0 - 0.7 * mirror_share) + albedo * dot(coat.yzw, lamps);
    sun *= 1.0 - 0.7 * mirror_share;
#endif

    float fog = air_cover(distance, sight.y);
    shade = mix(shade, air_color(direction), fog);
    sun *= 1.0 - fog;
    float sunshine = NEAR_MAPS == 0 && SHADOW_TAPS > 0 ? sun_on_land(point.lit_at, facing) : 1.0;
#if NEAR_MAPS > 0
    sun_normal = on_sun_axes(facing);
    sun_position = on_sun_axes(point.position);
#else
    sun *= sunshine;
#endif
#ifdef GLOSSY
    mirrored = reflect(direction, facing);
    vec3 matt = TEXTURED == 1 ? 0.3 * (shade + sun) : shade + sun; // a texture's usual paint
    sheen.rgb = develop(matt + sky_mirrored(albedo, mirror_share * (1.0 - fog))) - develop(matt);
    sheen.a = coat.x * sunshine * (1.0 - fog) * min(dot(sunlight, LUMINANCE), 1.0);
#endif
}
#endif

void main()
{
    Point point = in_world();
    gl_Position = on_screen(point.position);
#if TEXTURED
    texture_place = uv;
    unpainted = vec3(0.0);
#endif
#if defined(GLOWING)
    color = TEXTURED == 1 ? paint * tint : filtered(srgb(paint * tint));
#elif !defined(DEPTH)
    vec3 shade, sun;
#if TEXTURED
    light_point(point, vec3(0.0), unpainted, sun);
    light_point(point, paint * tint, shade, sun);
    shade -= unpainted;
    color = shade + sun;
#else
    light_point(point, paint * tint, shade, sun);
    color = develop(shade + sun);
#endif
#if NEAR_MAPS > 0
    shaded_color = TEXTURED == 1 ? shade : develop(shade);
#endif
#endif
}
