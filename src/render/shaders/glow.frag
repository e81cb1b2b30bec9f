in vec2 from_middle;
flat in vec3 light;
out vec4 pixel;

void main()
{
    float within = max(1.0 - dot(from_middle, from_middle), 0.0);
    pixel = vec4(light * (within * within), 1.0);
}
