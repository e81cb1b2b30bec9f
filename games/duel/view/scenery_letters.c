/* A sign-writer's block capitals. */
#include "scenery_parts.h"

#include <string.h>

/* Each pair of digits is a point of a grid 4 wide and 6 high, and a space lifts the brush. */
static const char *const STROKES['Z' - 'A' + 1] = {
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
    "0006 46442303 234240",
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
static const float GRID_HEIGHT = 6, GRID_WIDTH = 4, PITCH = 6.4f, BRUSH = 0.62f; /* half as wide */
static const float LONGEST_MITRE = 1.5f;                                         /* brushes */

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

void duel_paint_words(rp_mesh *mesh, rp_pose plane, const char *words, float height, rp_color color)
{
    float unit = height / (GRID_HEIGHT + 2 * BRUSH);
    int length = (int)strlen(words);
    for (int i = 0; i < length; i++) {
        rp_pose own = duel_shifted(plane, (i - (length - 1) / 2.0f) * PITCH * unit, 0, 0);
        if (words[i] == '*')
            duel_paint_star(mesh, own, 0.45f * height, color);
        if (words[i] < 'A' || words[i] > 'Z')
            continue;
        for (const char *stroke = STROKES[words[i] - 'A']; *stroke; stroke += *stroke == ' ') {
            int digits = (int)strcspn(stroke, " ");
            paint_stroke(mesh, own, stroke, digits / 2, unit, color);
            stroke += digits;
        }
    }
}
