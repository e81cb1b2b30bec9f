in vec4 from_middles;
flat in vec4 shape;
out vec4 pixel;

void main()
{
    const vec3 TAKEN = vec3(0.9, 0.87, 0.78); // least from blue, as shade is lit by the sky
    vec4 outside = max(abs(from_middles) - shape.xyxy, 0.0);
    vec2 squared = vec2(dot(outside.xy, outside.xy), dot(outside.zw, outside.zw));
    vec2 within = clamp(vec2(1.0, 1.6) - squared * vec2(2.8, 9.0), 0.0, 1.0);
    vec2 let_by = 1.0 - shape.zw * within * within;
    pixel = vec4(1.0 - TAKEN * (1.0 - let_by.x * let_by.y), 1.0);
}
