/* Round corners come from the atlas. Other edges fade out over one pixel. */
#include "ui/canvas.h"

static const rp_vec2 SOLID = {0, 0};
static const float LONGEST_MITRE = 2;        /* in half widths */
static const float CONTRAST_WIDENING = 1.4f; /* of strokes */
enum { MAX_RING_POINTS = 49 };

void rp_ui_box(rp_ui *ui, rp_rect box, float corner_radius, rp_ink ink)
{
    float left = roundf(box.x * ui->scale), top = roundf(box.y * ui->scale);
    float width = roundf((box.x + box.width) * ui->scale) - left;
    float height = roundf((box.y + box.height) * ui->scale) - top;
    float radius = floorf(rp_clamp(corner_radius * ui->scale, 0, rp_min(width, height) / 2));
    if (radius < 1) {
        rp_ui_patch(ui, (rp_rect){left, top, width, height}, SOLID, ink);
        return;
    }
    rp_sprite disc = rp_atlas_disc(ui, (int)(2 * radius));
    for (int corner = 0; corner < 4; corner++) {
        int right = corner & 1, below = corner >> 1;
        rp_rect quarter = {left + right * (width - radius), top + below * (height - radius), radius,
                           radius};
        rp_ui_patch(ui, quarter, (rp_vec2){disc.x + right * radius, disc.y + below * radius}, ink);
    }
    float inner_width = width - 2 * radius;
    rp_ui_patch(ui, (rp_rect){left + radius, top, inner_width, radius}, SOLID, ink);
    rp_ui_patch(ui, (rp_rect){left, top + radius, width, height - 2 * radius}, SOLID, ink);
    rp_ui_patch(ui, (rp_rect){left + radius, top + height - radius, inner_width, radius}, SOLID,
                ink);
}

void rp_ui_disc(rp_ui *ui, rp_vec2 centre, float radius, rp_ink ink)
{
    rp_sprite disc = rp_atlas_disc(ui, 2 * rp_max_int((int)roundf(radius * ui->scale), 1));
    float half = disc.width / 2.0f;
    rp_rect pixels = {roundf(centre.x * ui->scale) - half, roundf(centre.y * ui->scale) - half,
                      disc.width, disc.height};
    rp_ui_patch(ui, pixels, (rp_vec2){disc.x, disc.y}, ink);
}

/* A path of points, which may close on itself. */
typedef struct path {
    const rp_vec2 *points;
    int count;
    bool closed;
} path;

/* To the left of the way from a to b, as seen on the screen. */
static rp_vec2 left_of(rp_vec2 a, rp_vec2 b)
{
    rp_vec2 left = {b.y - a.y, a.x - b.x};
    float length = rp_max(rp_length2d(left), 1e-6f);
    return (rp_vec2){left.x / length, left.y / length};
}

/* The path's point, moved sideways so that both its edges move by `pixels`. */
static rp_ui_vertex beside(const rp_ui *ui, path way, int index, float pixels, rp_ink ink)
{
    int last = way.count - 1;
    index %= way.count;
    rp_vec2 at = way.points[index];
    rp_vec2 before = left_of(way.points[index > 0 ? index - 1 : last], at);
    rp_vec2 after = left_of(at, way.points[index < last ? index + 1 : 0]);
    if (!way.closed && index == 0)
        before = after;
    if (!way.closed && index == last)
        after = before;
    float reach = pixels * rp_min(1 / rp_max(1 + before.x * after.x + before.y * after.y, 1e-3f),
                                  LONGEST_MITRE);
    return rp_ui_corner(ui,
                        (rp_vec2){at.x * ui->scale + (before.x + after.x) * reach,
                                  at.y * ui->scale + (before.y + after.y) * reach},
                        ink);
}

static void draw_band(rp_ui *ui, path way, float from, rp_ink from_ink, float to, rp_ink to_ink)
{
    rp_ui_vertex a = beside(ui, way, 0, from, from_ink), b = beside(ui, way, 0, to, to_ink);
    for (int i = 1; i < way.count + way.closed; i++) {
        rp_ui_vertex c = beside(ui, way, i, from, from_ink), d = beside(ui, way, i, to, to_ink);
        rp_ui_triangle(ui, a, b, c);
        rp_ui_triangle(ui, c, b, d);
        a = c;
        b = d;
    }
}

static void draw_stroke(rp_ui *ui, path way, float width, rp_ink ink)
{
    if (ui->high_contrast)
        width *= CONTRAST_WIDENING;
    float solid = rp_max(width * ui->scale - 1, 0) / 2;
    rp_ink clear = rp_ink_faded(ink, 0);
    draw_band(ui, way, -solid - 1, clear, -solid, ink);
    draw_band(ui, way, -solid, ink, solid, ink);
    draw_band(ui, way, solid, ink, solid + 1, clear);
}

void rp_ui_polygon(rp_ui *ui, const rp_vec2 *corners, int count, rp_ink ink)
{
    float twice_area = 0;
    for (int i = 0; i < count; i++)
        twice_area +=
            corners[i].x * corners[(i + 1) % count].y - corners[i].y * corners[(i + 1) % count].x;
    if (twice_area == 0)
        return;
    float outwards = twice_area > 0 ? 0.5f : -0.5f;
    path way = {corners, count, true};
    for (int i = 2; i < count; i++)
        rp_ui_triangle(ui, beside(ui, way, 0, -outwards, ink),
                       beside(ui, way, i - 1, -outwards, ink), beside(ui, way, i, -outwards, ink));
    draw_band(ui, way, -outwards, ink, outwards, rp_ink_faded(ink, 0));
}

void rp_ui_line(rp_ui *ui, rp_vec2 from, rp_vec2 to, float width, rp_ink ink)
{
    draw_stroke(ui, (path){(const rp_vec2[]){from, to}, 2, false}, width, ink);
}

void rp_ui_path(rp_ui *ui, const rp_vec2 *points, int count, float width, rp_ink ink)
{
    if (count > 1)
        draw_stroke(ui, (path){points, count, false}, width, ink);
}

void rp_ui_outline(rp_ui *ui, const rp_vec2 *corners, int count, float width, rp_ink ink)
{
    if (count > 1)
        draw_stroke(ui, (path){corners, count, true}, width, ink);
}

void rp_ui_ring(rp_ui *ui, rp_vec2 centre, float radius, float width, float share, rp_ink ink)
{
    const float sides_per_root_pixel = 5; /* keeps each side within a fifth of a pixel of round */
    if (share <= 0 || radius <= 0)
        return;
    bool closed = share >= 1;
    share = rp_min(share, 1);
    int sides = rp_clamp_int((int)ceilf(share * sides_per_root_pixel * sqrtf(radius * ui->scale)),
                             3, MAX_RING_POINTS - 1);
    rp_vec2 points[MAX_RING_POINTS];
    for (int i = 0; i <= sides; i++) {
        float angle = 2 * RP_PI * share * i / sides;
        points[i] = (rp_vec2){centre.x + radius * rp_sin(angle), centre.y - radius * rp_cos(angle)};
    }
    draw_stroke(ui, (path){points, closed ? sides : sides + 1, closed}, width, ink);
}
