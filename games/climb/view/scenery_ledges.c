/* Ledges and the summit's lip, and the plants that root in the faces. */
#include "scenery_site.h"

enum { MOST_POINTS = 48 };

static const float POINT_SPACING = 0.6f, CHAMFER = 0.22f;                         /* m */
static const float SUMMIT_KERB = 0.7f, KERB_PROUD = 0.008f, KERB_RAISED = 0.008f; /* m */
static const float ROOT = 0.5f; /* m further into the rock than its box, to reach into hollows */
static const float CLEAR_OF_HOLDS = 0.42f; /* m */
static const float TUFT_TRIES = 1.2f;      /* for each metre of a seam */

/* From the top's rim downwards: the pale lip, then rock that is undercut more and more. */
static const struct course {
    float drop, inset, roughness; /* m */
    float paleness, light;
} COURSES[] = {
    {0, 0.27f, 0.17f, 0.45f, 0.95f},    {0, 0.02f, 0.02f, 0.85f, 1},
    {0.11f, 0.01f, 0.03f, 0.7f, 0.95f}, {0.14f, 0.08f, 0.05f, 0, 0.5f},
    {0.3f, 0.07f, 0.11f, 0, 0.95f},     {RP_LEDGE_THICKNESS + 0.03f, 0.3f, 0.16f, 0, 0.6f},
};

/* Along the left side, the front and the right side. It stays in the box, which is all that a body
 * keeps out of. */
static rp_vec3 outline_point(const climb_site *site, rp_ledge box, int course, int point, int count)
{
    const struct course *at = &COURSES[course];
    float key = point + roundf(7 * box.top);
    float stray = at->roughness * climb_noise(site, CLIMB_LAYER_STEPS, key, course);
    float slide = 0.4f * climb_noise(site, CLIMB_LAYER_ACROSS, key, course / 3.0f);
    float thickness = 1 + 0.45f * climb_noise(site, CLIMB_LAYER_UP, key / 1.5f, course / 3.0f);
    float inset = rp_max(at->inset + stray, 0);
    float y = box.top - rp_min(at->drop * thickness, RP_LEDGE_THICKNESS);
    float left = box.left + inset, right = box.right - inset, front = box.front - inset;
    if (point < 2)
        return rp_v3(left, y, point == 0 ? box.back : front - CHAMFER);
    if (point >= count - 2)
        return rp_v3(right, y, point == count - 1 ? box.back : front - CHAMFER);
    bool at_end = point == 2 || point == count - 3;
    float along = (point - 2 + (at_end ? 0 : slide)) / (count - 5);
    float end_inset = CHAMFER / 2 + at->drop;
    return rp_v3(rp_mix(left + end_inset, right - end_inset, along), y, front);
}

static rp_color course_color(const climb_site *site, int course, int point)
{
    const struct course *at = &COURSES[course];
    float tone = 1 + 0.12f * climb_noise(site, CLIMB_LAYER_TONE, point, course);
    return rp_color_scale(rp_color_mix(site->rock, site->lip, at->paleness), at->light * tone);
}

/* Fills a course from its outline back to the rock. */
static void add_cap(rp_mesh *mesh, uint32_t first, int count, float back, rp_color color, bool top)
{
    for (int point = 1; point < count - 2; point++) {
        rp_vec3 a = mesh->vertices[first + point + !top].position;
        rp_vec3 b = mesh->vertices[first + point + top].position;
        rp_mesh_facet(mesh, a, b, rp_v3(b.x, b.y, back),
                      rp_color_scale(color, 1 + 0.1f * rp_noise(0, point, 0)));
        rp_mesh_facet(mesh, a, rp_v3(b.x, b.y, back), rp_v3(a.x, a.y, back),
                      rp_color_scale(color, 0.95f + 0.1f * rp_noise(0, point, 1)));
    }
}

rp_mesh climb_shelf_mesh(const climb_site *site, rp_ledge box, rp_color top)
{
    int count = rp_min_int((int)((box.right - box.left) / POINT_SPACING) + 5, MOST_POINTS);
    int last = RP_COUNT(COURSES) - 1;
    rp_mesh mesh = {0};
    for (int course = 0; course <= last; course++) {
        for (int point = 0; point < count; point++) {
            uint32_t here = rp_mesh_vertex(
                &mesh, (rp_vertex){.position = outline_point(site, box, course, point, count),
                                   .color = course_color(site, course, point)});
            if (course > 0 && point > 0)
                rp_mesh_quad(&mesh, here - 1, here, here - count, here - count - 1);
        }
    }
    add_cap(&mesh, 0, count, box.back, top, true);
    add_cap(&mesh, last * count, count, box.back, rp_color_scale(site->rock, 0.3f), false);
    return mesh;
}

static void place_shelf(const climb_site *site, rp_ledge box, rp_color top)
{
    rp_mesh far = {0}, near = climb_shelf_mesh(site, box, top);
    rp_vec3 half_size = {(box.right - box.left) / 2, 0.14f, (box.front - box.back) / 2};
    rp_vec3 middle = rp_sub(rp_v3(box.right, box.top, box.front), half_size);
    rp_mesh_box(&far, (rp_pose){.position = middle}, half_size,
                rp_color_mix(site->rock, site->lip, 0.6f));
    rp_drawable twin = rp_scene_take_mesh(site->scene, &far);
    rp_drawable_desc desc = {.range = 32 * climb_range_scale(site), .far = twin};
    climb_place_in_lanes(site, rp_scene_take_mesh_as(site->scene, &near, desc), (rp_instance){0});
}

/* Every lane gets the very same plant. */
static void plant_in_lanes(const climb_site *site, rp_nature *nature, rp_nature_kind kind,
                           rp_vec3 point, float size)
{
    rp_random before = nature->random;
    for (int lane = 0; lane < site->lane_count; lane++) {
        nature->random = before;
        rp_nature_place(nature, kind, rp_add(point, climb_lane_origin(lane, site->lane_count)),
                        size);
    }
}

static bool is_clear_of_holds(const rp_wall *wall, rp_vec3 point)
{
    int end = rp_wall_first_hold_from(wall, point.y + 2 * CLEAR_OF_HOLDS);
    for (int i = rp_wall_first_hold_from(wall, point.y - CLEAR_OF_HOLDS); i < end; i++)
        if (rp_distance(wall->holds[i].base, point) < CLEAR_OF_HOLDS)
            return false;
    return true;
}

/* Tufts root in the seams between beds. */
static void plant_seams(const climb_site *site, rp_nature *nature)
{
    for (int row = 1; row < site->row_count; row++) {
        if (site->rows[row].bed == site->rows[row - 1].bed)
            continue;
        for (int i = 0; i < TUFT_TRIES * RP_WALL_WIDTH; i++) {
            float x = rp_random_range(&nature->random, -CLIMB_FACE_HALF, CLIMB_FACE_HALF);
            float y = climb_row_height(site, row, x);
            rp_vec3 root = {x, y, rp_wall_depth(site->wall, x, y)};
            if (rp_wall_normal(site->wall, x, y).y > 0 && is_clear_of_holds(site->wall, root))
                plant_in_lanes(site, nature, RP_NATURE_TUFT, root, 1);
        }
    }
}

void climb_place_ledges(const climb_site *site, rp_nature *nature)
{
    const rp_wall *wall = site->wall;
    for (int i = 0; i < wall->ledge_count; i++) {
        rp_ledge ledge = wall->ledges[i];
        rp_ledge rooted = ledge;
        rooted.back -= ROOT;
        place_shelf(site, rooted, rp_color_mix(site->rock, site->soil, 0.4f));
        for (int end = 0; end < 2; end++) {
            float x = end ? ledge.right - 0.25f : ledge.left + 0.25f;
            rp_vec3 corner = {x, ledge.top, rp_mix(ledge.back, ledge.front, 0.55f)};
            plant_in_lanes(site, nature, end ? RP_NATURE_TUFT : RP_NATURE_FLOWERS, corner, 0.8f);
        }
    }
    rp_ledge summit = rp_wall_ledge(wall, wall->ledge_count);
    summit.back = summit.front - SUMMIT_KERB;
    summit.front += KERB_PROUD;
    summit.top += KERB_RAISED;
    place_shelf(site, summit, rp_color_mix(site->grass, site->dry_grass, 0.5f));
    plant_seams(site, nature);
}
