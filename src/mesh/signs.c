#include "rumpus/signs.h"

#include "rumpus/memory.h"
#include <string.h>

enum { BAND_SIDES = 48, STAR_POINTS = 5 };

/* Each pair of digits is a point of a grid 4 wide and 6 high, and a space lifts the brush. */
static const char *const LETTERS['Z' - 'A' + 1] = {
    "000516364540 0242",
    "0006364544334241300001 0333",
    "4536160501103041",
    "0006364541300001",
    "46060040 0333",
    "460600 0333",
    "45361605011030414323",
    "0006 4046 0343",
    "1636 2620 1030",
    "4641301001",
    "0006 461303 1340",
    "060040",
    "0006234640",
    "00064046",
    "100105163645413010",
    "00063645443303",
    "100105163645413010 2240",
    "00063645443303 234240",
    "453616050413334241301001",
    "0646 2620",
    "060110304146",
    "0603204346",
    "0600234046",
    "06054140 46450100",
    "06052320 464523",
    "064645010040",
};
static const char *const DIGITS['9' - '0' + 1] = {
    "100105163645413010",          "152620 1030",   "0516364544010040",
    "05163645443323 334241301001", "3036 26030242", "460603334241301001",
    "4536160501103041423303",      "06464510",      "130405163645443313 1302011030414233",
    "0110304145361605041343",
};
static const float GRID_HEIGHT = 6, GRID_WIDTH = 4, PITCH = 6.4f, BRUSH = 0.62f; /* half as wide */
static const float LONGEST_MITRE = 1.5f;                                         /* brushes */

static rp_vec3 flat_point(rp_pose plane, float x, float y)
{
    return rp_pose_apply(plane, rp_v3(x, y, 0));
}

void rp_mesh_paint_patch(rp_mesh *mesh, rp_pose plane, rp_vec2 low, rp_vec2 high, rp_color color)
{
    rp_vec3 first = flat_point(plane, low.x, low.y), last = flat_point(plane, high.x, high.y);
    rp_mesh_facet(mesh, first, flat_point(plane, high.x, low.y), last, color);
    rp_mesh_facet(mesh, first, last, flat_point(plane, low.x, high.y), color);
}

void rp_mesh_paint_band(rp_mesh *mesh, rp_pose plane, float inner, float outer, rp_color color)
{
    const rp_vec2 profile[] = {{outer, 0}, {inner, 0}};
    plane.rotation = rp_quat_mul(plane.rotation, rp_quat_pitch(RP_PI / 2));
    rp_mesh_lathe(mesh, plane, profile, RP_COUNT(profile), BAND_SIDES, color);
}

void rp_mesh_paint_star(rp_mesh *mesh, rp_pose plane, float radius, rp_color color)
{
    rp_vec3 last = flat_point(plane, 0, radius);
    for (int i = 1; i <= 2 * STAR_POINTS; i++) {
        float angle = RP_PI * i / STAR_POINTS, reach = i % 2 ? 0.4f * radius : radius;
        rp_vec3 next = flat_point(plane, -reach * rp_sin(angle), reach * rp_cos(angle));
        rp_mesh_facet(mesh, plane.position, last, next, color);
        last = next;
    }
}

static const char *strokes_of(char sign)
{
    if (sign >= 'A' && sign <= 'Z')
        return LETTERS[sign - 'A'];
    return sign >= '0' && sign <= '9' ? DIGITS[sign - '0'] : "";
}

static rp_vec3 point_of(const char *digits)
{
    return rp_v3(digits[0] - '0' - GRID_WIDTH / 2, digits[1] - '0' - GRID_HEIGHT / 2, 0);
}

static void paint_stroke(rp_mesh *mesh, rp_pose plane, const char *digits, int count, float unit,
                         rp_color color)
{
    rp_vec3 normal = rp_rotate(plane.rotation, rp_v3(0, 0, 1));
    for (int i = 0; i < count; i++, digits += 2) {
        rp_vec3 at = point_of(digits), none = {0};
        rp_vec3 in = i > 0 ? rp_unit(rp_sub(at, point_of(digits - 2))) : none;
        rp_vec3 out = i + 1 < count ? rp_unit(rp_sub(point_of(digits + 2), at)) : none;
        rp_vec3 way = rp_unit(rp_add(in, out)), left = {-way.y, way.x, 0};
        float mitre = rp_min(1 / rp_dot(way, i > 0 ? in : out), LONGEST_MITRE);
        if (i == 0 || i + 1 == count)
            at = rp_add_scaled(at, rp_sub(in, out), BRUSH);
        for (int edge = -1; edge <= 1; edge += 2) {
            rp_vec3 corner = rp_scale(rp_add_scaled(at, left, edge * mitre * BRUSH), unit);
            rp_mesh_vertex(mesh, (rp_vertex){rp_pose_apply(plane, corner), normal, color});
        }
        uint32_t end = mesh->vertex_count;
        if (i > 0)
            rp_mesh_quad(mesh, end - 4, end - 2, end - 1, end - 3);
    }
}

void rp_mesh_paint_words(rp_mesh *mesh, rp_pose plane, const char *words, float height,
                         rp_color color)
{
    float unit = height / (GRID_HEIGHT + 2 * BRUSH);
    int length = (int)strlen(words);
    for (int i = 0; i < length; i++) {
        rp_pose own = rp_pose_shifted(plane, (i - (length - 1) / 2.0f) * PITCH * unit, 0, 0);
        if (words[i] == '*')
            rp_mesh_paint_star(mesh, own, 0.45f * height, color);
        for (const char *stroke = strokes_of(words[i]); *stroke; stroke += *stroke == ' ') {
            int digits = (int)strcspn(stroke, " ");
            paint_stroke(mesh, own, stroke, digits / 2, unit, color);
            stroke += digits;
        }
    }
}
