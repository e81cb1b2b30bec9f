/* Measures are shares of the picture's height. */
#include "ui/prompt_art.h"

#include "ui/canvas.h"

static const rp_ink CAP = 0xf1f4faffu, CAP_SIDE = 0x94a0b8ffu, PLASTIC = 0x2a3246ffu;
static const rp_ink LIT = 0x2f8cffffu;

static const rp_vec2 directions[RP_TILT_COUNT] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

static rp_text_style label_style(float height, rp_ink ink)
{
    return (rp_text_style){.size = height * 0.58f, .ink = ink, .align = RP_ALIGN_CENTRE};
}

float rp_prompt_width(rp_ui *ui, const rp_prompt *prompt, float height)
{
    switch (prompt->shape) {
    case RP_PROMPT_KEY:
    case RP_PROMPT_UNBOUND:
    case RP_PROMPT_SHOULDER:
    case RP_PROMPT_TRIGGER:
        return rp_max(height,
                      rp_ui_text_width(ui, prompt->label, label_style(height, 0)) + height * 0.45f);
    case RP_PROMPT_MOUSE: return height * 0.8f;
    case RP_PROMPT_JOYSTICK:
    case RP_PROMPT_WHEEL: return height * 1.2f;
    default: return height;
    }
}

static rp_vec2 shifted(rp_vec2 at, float x, float y)
{
    return (rp_vec2){at.x + x, at.y + y};
}

static rp_rect around(rp_vec2 centre, float half_width, float half_height)
{
    return (rp_rect){centre.x - half_width, centre.y - half_height, 2 * half_width,
                     2 * half_height};
}

void rp_ui_arrow(rp_ui *ui, rp_vec2 centre, float radius, int direction, rp_ink ink)
{
    rp_vec2 way = {directions[direction].x * radius, directions[direction].y * radius};
    rp_vec2 tail = shifted(centre, -way.x * 0.6f, -way.y * 0.6f);
    rp_ui_polygon(ui,
                  (const rp_vec2[]){shifted(centre, way.x * 0.8f, way.y * 0.8f),
                                    shifted(tail, way.y, way.x), shifted(tail, -way.y, -way.x)},
                  3, ink);
}

static void draw_key(rp_ui *ui, const rp_prompt *prompt, rp_rect box, rp_vec2 centre)
{
    float side = box.height * 0.1f;
    rp_ui_box(ui, box, box.height * 0.22f, CAP_SIDE);
    rp_ui_box(ui, (rp_rect){box.x, box.y, box.width, box.height - side}, box.height * 0.22f, CAP);
    centre.y -= side / 2;
    if (prompt->shape == RP_PROMPT_ARROW)
        rp_ui_arrow(ui, centre, box.height * 0.22f, prompt->part, RP_INK_DARK);
    else
        rp_ui_text(ui, centre, prompt->label, label_style(box.height, RP_INK_DARK));
}

static void draw_hollow_key(rp_ui *ui, const rp_prompt *prompt, rp_rect box, rp_vec2 centre)
{
    float edge = box.height * 0.07f, radius = box.height * 0.22f;
    rp_ui_box(ui, box, radius, RP_INK_WARNING);
    rp_ui_box(ui, around(centre, box.width / 2 - edge, box.height / 2 - edge), radius - edge,
              PLASTIC);
    rp_ui_text(ui, centre, prompt->label, label_style(box.height, CAP));
}

static void draw_mouse(rp_ui *ui, int button, rp_rect box, rp_vec2 centre)
{
    float size = box.height;
    rp_ui_box(ui, box, size * 0.36f, CAP);
    if (button >= 0)
        rp_ui_box(ui,
                  around(shifted(centre, (button - 1) * size * 0.17f, -size * 0.2f), size * 0.17f,
                         size * 0.22f),
                  size * 0.14f, LIT);
    rp_ui_line(ui, shifted(centre, 0, -size / 2), centre, size * 0.06f, RP_INK_DARK);
    rp_ui_line(ui, shifted(centre, -box.width / 2, size * 0.03f),
               shifted(centre, box.width / 2, size * 0.03f), size * 0.06f, RP_INK_DARK);
}

static void draw_face_button(rp_ui *ui, const rp_prompt *prompt, rp_vec2 centre, float size)
{
    rp_ink ink = rp_ui_legible(ui, prompt->srgb << 8 | 0xff);
    float r = size * 0.2f, stroke = size * 0.09f;
    rp_ui_disc(ui, centre, size / 2, ink);
    if (prompt->shape == RP_PROMPT_FACE) {
        rp_ui_text(ui, centre, prompt->label, label_style(size * 1.15f, RP_INK_DARK));
        return;
    }
    rp_ui_disc(ui, centre, size * 0.44f, PLASTIC);
    const rp_vec2 square[] = {shifted(centre, -r, -r), shifted(centre, r, -r),
                              shifted(centre, r, r), shifted(centre, -r, r)};
    const rp_vec2 triangle[] = {shifted(centre, 0, -r * 1.15f),
                                shifted(centre, r * 1.05f, r * 0.7f),
                                shifted(centre, -r * 1.05f, r * 0.7f)};
    switch (prompt->shape) {
    case RP_PROMPT_MENU:
        for (int line = -1; line <= 1; line++)
            rp_ui_line(ui, shifted(centre, -r, line * r * 0.8f),
                       shifted(centre, r, line * r * 0.8f), stroke, ink);
        break;
    case RP_PROMPT_CIRCLE: rp_ui_ring(ui, centre, r * 1.15f, stroke, 1, ink); break;
    case RP_PROMPT_SQUARE: rp_ui_outline(ui, square, 4, stroke, ink); break;
    case RP_PROMPT_TRIANGLE: rp_ui_outline(ui, triangle, 3, stroke, ink); break;
    default:
        rp_ui_line(ui, square[0], square[2], stroke, ink);
        rp_ui_line(ui, square[1], square[3], stroke, ink);
    }
}

static void draw_dpad(rp_ui *ui, int direction, rp_vec2 centre, float size)
{
    float arm = size * 0.17f;
    rp_ui_box(ui, around(centre, arm, size / 2), arm / 2, CAP);
    rp_ui_box(ui, around(centre, size / 2, arm), arm / 2, CAP);
    if (direction >= 0) {
        rp_vec2 way = directions[direction];
        rp_ui_box(ui, around(shifted(centre, way.x * 2 * arm, way.y * 2 * arm), arm, arm), arm / 2,
                  LIT);
    }
}

static void draw_joystick(rp_ui *ui, const rp_prompt *prompt, rp_vec2 centre, float size)
{
    rp_ui_box(ui, around(centre, size * 0.6f, size / 2), size * 0.22f, CAP);
    rp_vec2 grip = shifted(centre, prompt->part < 0 ? 0 : -size * 0.2f, 0);
    if (prompt->shape == RP_PROMPT_WHEEL) {
        rp_ui_ring(ui, grip, size * 0.27f, size * 0.1f, 1, PLASTIC);
        rp_ui_line(ui, shifted(grip, -size * 0.25f, 0), shifted(grip, size * 0.25f, 0), size * 0.1f,
                   PLASTIC);
        rp_ui_line(ui, grip, shifted(grip, 0, size * 0.25f), size * 0.1f, PLASTIC);
    } else {
        rp_ui_box(ui, around(shifted(grip, 0, size * 0.28f), size * 0.27f, size * 0.08f),
                  size * 0.06f, PLASTIC);
        rp_ui_line(ui, shifted(grip, 0, size * 0.25f), grip, size * 0.1f, PLASTIC);
        rp_ui_box(ui, around(shifted(grip, 0, -size * 0.16f), size * 0.13f, size * 0.21f),
                  size * 0.12f, PLASTIC);
    }
    if (prompt->part >= 0)
        rp_ui_arrow(ui, shifted(centre, size * 0.35f, 0), size * 0.2f, prompt->part, LIT);
}

/* The gas is tall and the brake wide, as in a car. */
static void draw_pedal(rp_ui *ui, bool is_brake, rp_vec2 centre, float size)
{
    rp_rect plate =
        around(centre, size * (is_brake ? 0.48f : 0.28f), size * (is_brake ? 0.36f : 0.5f));
    rp_ui_box(ui, plate, size * 0.14f, CAP);
    for (int rib = -1; rib <= 1; rib++) {
        rp_vec2 middle = shifted(centre, 0, rib * plate.height * 0.25f);
        rp_ui_line(ui, shifted(middle, -plate.width * 0.28f, 0),
                   shifted(middle, plate.width * 0.28f, 0), size * 0.08f, PLASTIC);
    }
}

void rp_prompt_draw(rp_ui *ui, const rp_prompt *prompt, rp_rect box)
{
    float size = box.height;
    rp_vec2 centre = {box.x + box.width / 2, box.y + size / 2};
    switch (prompt->shape) {
    case RP_PROMPT_KEY:
    case RP_PROMPT_ARROW: draw_key(ui, prompt, box, centre); return;
    case RP_PROMPT_UNBOUND: draw_hollow_key(ui, prompt, box, centre); return;
    case RP_PROMPT_MOUSE: draw_mouse(ui, prompt->part, box, centre); return;
    case RP_PROMPT_DPAD: draw_dpad(ui, prompt->part, centre, size); return;
    case RP_PROMPT_JOYSTICK:
    case RP_PROMPT_WHEEL: draw_joystick(ui, prompt, centre, size); return;
    case RP_PROMPT_PEDAL: draw_pedal(ui, prompt->part == 1, centre, size); return;
    case RP_PROMPT_STICK:
        rp_ui_disc(ui, centre, size / 2, CAP);
        rp_ui_disc(ui, centre, size * 0.39f, PLASTIC);
        rp_ui_text(ui, centre, prompt->label, label_style(size * 0.85f, CAP));
        if (prompt->part >= 0) {
            rp_vec2 way = directions[prompt->part];
            rp_ui_arrow(ui, shifted(centre, way.x * size * 0.44f, way.y * size * 0.44f),
                        size * 0.22f, prompt->part, LIT);
        }
        return;
    case RP_PROMPT_SHOULDER:
        rp_ui_box(ui, around(centre, box.width / 2, size * 0.4f), size * 0.4f, CAP);
        break;
    case RP_PROMPT_TRIGGER: /* round on top, square below */
        rp_ui_box(ui, box, size * 0.45f, CAP);
        rp_ui_box(ui, (rp_rect){box.x, centre.y, box.width, size / 2}, size * 0.12f, CAP);
        break;
    default: draw_face_button(ui, prompt, centre, size); return;
    }
    rp_ui_text(ui, centre, prompt->label, label_style(size, RP_INK_DARK));
}
