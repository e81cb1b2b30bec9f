in vec2 from_middle;
flat in float darkness;
out vec4 pixel;

void main()
{
    const vec3 TAKEN = vec3(0.85, 0.8, 0.66); // least from blue, as shade is lit by the sky
    float within = 1.0 - smoothstep(0.1, 1.0, dot(from_middle, from_middle));
    pixel = vec4(1.0 - TAKEN * (darkness * within), 1.0);
}
