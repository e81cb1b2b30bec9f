uniform sampler2D atlas; // premultiplied

in vec2 place;
in vec4 paint;

out vec4 pixel;

void main()
{
    pixel = paint * texture(atlas, place);
}
