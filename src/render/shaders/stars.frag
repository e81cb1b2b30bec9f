in vec2 from_middle;
flat in vec3 color;
out vec4 pixel;

void main()
{
    pixel = vec4(color * max(1.0 - dot(from_middle, from_middle), 0.0), 1.0);
}
