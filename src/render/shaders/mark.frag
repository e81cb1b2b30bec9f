in vec4 stain;
out vec4 pixel;

// Darkest under a tyre's shoulders.
void main()
{
    float outward = stain.w * stain.w;
    float within = clamp(min(0.8 + 0.6 * outward, 2.4 - 2.4 * outward), 0.0, 1.0);
    pixel = vec4(1.0 - stain.rgb * within, 1.0);
}
