uniform sampler2D wisp_texture; // the way that its surface faces, and its thickness

in vec3 spot;
flat in vec2 to_light;
flat in vec4 shaded;
flat in vec3 gained;
out vec4 pixel;

void main()
{
    vec3 texel = texture(wisp_texture, spot.xy).rgb;
    float lit = clamp(0.55 + dot(texel.xy - 0.5, to_light), 0.0, 1.0);
    pixel = (shaded + vec4(gained * lit, 0.0)) * (texel.z * clamp(spot.z, 0.0, 1.0));
}
