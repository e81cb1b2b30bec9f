layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shape; // the ground's normal, then -1 at one edge and 1 at the other
layout(location = 2) in vec4 paint; // what it takes from the ground's colour

out vec4 stain;

void main()
{
    const float LIFT = 0.045; // metres
    gl_Position = on_screen(raised(position, shape.xyz, LIFT));
    float fog = air_cover(length(position - eye), position.y - eye.y);
    stain = vec4(paint.rgb * (1.0 - fog), shape.w);
}
