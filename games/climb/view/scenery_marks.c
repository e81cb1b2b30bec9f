/* Cracks, lichen and the like: thin shapes that float just clear of a face. */
#include "scenery_face.h"
#include "scenery_holds.h"

static const float CRACK_HALF_WIDTH = 0.021f, MARK_LIFT = 0.012f, SPECK_LIFT = 0.06f; /* m */
static const float WORN_EDGE = 2.4f; /* the pale side of a crack, in the crack's half-widths */
static const uint32_t LICHEN = 0xd8d2a0;

/* A crack swells, narrows and closes as it goes. */
static float crack_width(const climb_site *site, rp_vec3 at)
{
    float swell = climb_noise(site, CLIMB_LAYER_CRACKS, at.x / 1.9f, at.y / 1.9f) +
                  0.5f * climb_noise(site, CLIMB_LAYER_CRACKS, at.x / 0.3f, at.y / 0.3f);
    return CRACK_HALF_WIDTH * rp_clamp(0.5f + swell, 0, 1.5f);
}

static rp_vec3 beside(const rp_wall *wall, rp_vec3 middle, rp_vec2 direction, float distance)
{
    float x = middle.x + direction.x * distance, y = middle.y + direction.y * distance;
    float rise = rp_wall_depth(wall, x, y) - rp_wall_depth(wall, middle.x, middle.y);
    return rp_v3(x, y, middle.z + rise + MARK_LIFT);
}

/* Each end is a left point and then a right one, which may be the same. */
static void add_ribbon(const climb_patch *patch, const rp_vec3 *from, const rp_vec3 *to,
                       climb_shading shading)
{
    if (rp_distance(from[0], from[1]) > 0)
        climb_patch_facet(patch, from[0], from[1], to[1], shading);
    if (rp_distance(to[0], to[1]) > 0)
        climb_patch_facet(patch, from[0], to[1], to[0], shading);
}

/* From a cell's corner along its foot, or up its side. */
static void add_crack(const climb_patch *patch, int column, int row, bool upright)
{
    const climb_site *site = patch->site;
    rp_vec2 from = climb_cell_corner(site, column, row);
    rp_vec2 to = climb_cell_corner(site, column + !upright, row + upright);
    rp_vec2 left = upright ? (rp_vec2){-1, 0} : (rp_vec2){0, 1};
    rp_color rock = site->rows[upright ? row : row - 1].color;
    rp_vec3 across[2][3];
    for (int cut = 0; cut <= patch->cuts; cut++) {
        rp_vec3 *now = across[cut % 2], *before = across[1 - cut % 2];
        rp_vec3 middle = climb_patch_edge_point(patch, from, to, cut);
        float width = crack_width(site, middle) * (upright ? 0.8f : 1);
        now[0] = beside(site->wall, middle, left, width);
        now[1] = beside(site->wall, middle, left, -width);
        now[2] = beside(site->wall, middle, left, -width * (1 + WORN_EDGE));
        if (cut == 0)
            continue;
        add_ribbon(patch, before, now, (climb_shading){{0, -0.2f, 1}, rp_color_scale(rock, 0.36f)});
        if (!upright && patch->cuts >= CLIMB_MARKED_CUTS)
            add_ribbon(patch, before + 1, now + 1,
                       (climb_shading){{0, 0.6f, 0.8f}, rp_color_scale(rock, 1.12f)});
    }
}

void climb_patch_cracks(const climb_patch *patch)
{
    const climb_row *rows = patch->site->rows;
    for (int row = patch->first_row; row < patch->end_row; row++) {
        for (int column = patch->first_column; column < patch->end_column; column++) {
            if (row > 0 && rows[row].bed != rows[row - 1].bed)
                add_crack(patch, column, row, false);
            if (column > 0 && climb_cell_has_joint(patch->site, column, row))
                add_crack(patch, column, row, true);
        }
    }
}

static void add_spot(const climb_patch *patch, rp_vec2 middle, rp_vec2 radii, int sides,
                     rp_color color)
{
    const rp_wall *wall = patch->site->wall;
    climb_shading shading = {rp_wall_normal(wall, middle.x, middle.y), color};
    rp_vec3 first = {0}, last = {0};
    for (int side = 0; side < sides; side++) {
        float angle = 2 * RP_PI * side / sides + 9 * middle.x;
        float x = middle.x + radii.x * rp_cos(angle), y = middle.y + radii.y * rp_sin(angle);
        rp_vec3 corner = {x, y, rp_wall_depth(wall, x, y) + MARK_LIFT};
        if (side == 0)
            first = corner;
        else if (side > 1)
            climb_patch_facet(patch, first, last, corner, shading);
        last = corner;
    }
}

void climb_patch_lichen(const climb_patch *patch)
{
    const climb_site *site = patch->site;
    rp_random random =
        rp_random_seeded(site->seed, patch->first_row * CLIMB_FACE_COLUMNS + patch->first_column);
    for (int row = patch->first_row; row < patch->end_row; row++) {
        for (int column = patch->first_column; column < patch->end_column; column++) {
            rp_vec2 a = climb_cell_corner(site, column, row);
            rp_vec2 b = climb_cell_corner(site, column + 1, row + 1);
            bool pitted = rp_random_chance(&random, 0.55f);
            rp_color rock = site->rows[row].color;
            rp_color color =
                pitted ? rp_color_scale(rock, 0.7f) : rp_color_mix(rock, rp_hex(LICHEN), 0.3f);
            for (int spot = rp_random_below(&random, 9) - 4; spot > 0; spot--) {
                float x = rp_mix(a.x, b.x, rp_random_range(&random, 0.3f, 0.7f));
                float y = rp_mix(a.y, b.y, rp_random_range(&random, 0.3f, 0.7f));
                float radius = 0.012f + 0.011f * spot;
                rp_vec2 radii = {pitted ? 1.6f * radius : radius, pitted ? 0.5f * radius : radius};
                add_spot(patch, (rp_vec2){x, y}, radii, pitted ? 4 : 5, color);
            }
        }
    }
}

/* Calls back for each of the patch's holds that cannot break, with the row that it is in. */
static void each_hold(const climb_patch *patch,
                      void (*mark)(const climb_patch *patch, const rp_hold *hold, int row))
{
    const climb_site *site = patch->site;
    const rp_wall *wall = site->wall;
    for (int row = patch->first_row; row < patch->end_row; row++) {
        int end = rp_wall_first_hold_from(wall, site->rows[row + 1].level);
        for (int i = rp_wall_first_hold_from(wall, site->rows[row].level); i < end; i++) {
            const rp_hold *hold = &wall->holds[i];
            float column = (hold->base.x / RP_WALL_WIDTH + 0.5f) * CLIMB_FACE_COLUMNS;
            if (hold->kind != RP_HOLD_EDGE && hold->loose < 0 && column >= patch->first_column &&
                column < patch->end_column)
                mark(patch, hold, row);
        }
    }
}

/* Where the sun casts no shadow of a hold, this stands for one; elsewhere it is only occlusion. */
static void add_hold_shadow(const climb_patch *patch, const rp_hold *hold, int row)
{
    const climb_site *site = patch->site;
    bool cast = rp_scene_quality(site->scene) == RP_QUALITY_LOW;
    float drop = hold->protrusion * (cast ? 0.55f : 0.25f), light = cast ? 0.38f : 0.5f;
    rp_color rock = rp_color_scale(rp_color_mix(site->rows[row].color, site->rock, 0.5f), light);
    add_spot(patch, (rp_vec2){hold->base.x - drop / 2, hold->base.y - drop},
             climb_hold_half_size(hold), hold->kind == RP_HOLD_CHIP ? 5 : 8,
             (rp_color){0.92f * rock.r, rock.g, 1.18f * rock.b});
}

void climb_patch_hold_shadows(const climb_patch *patch)
{
    each_hold(patch, add_hold_shadow);
}

/* From afar, one triangle stands for a hold. */
static void add_hold_speck(const climb_patch *patch, const rp_hold *hold, int row)
{
    if (hold->kind == RP_HOLD_CHIP)
        return;
    rp_vec2 half = climb_hold_half_size(hold);
    rp_vec3 at = rp_add_scaled(hold->base, hold->normal, SPECK_LIFT);
    rp_vec3 up = rp_scale(rp_wall_up(patch->site->wall, at.y), half.y);
    rp_vec3 top = rp_add_scaled(at, up, 0.6f), across = {half.x, 0, 0};
    rp_mesh_facet(patch->mesh, rp_sub(top, across), rp_sub(at, up), rp_add(top, across),
                  rp_color_mix(climb_hold_color(hold->kind), patch->site->rows[row].color, 0.1f));
}

void climb_patch_hold_specks(const climb_patch *patch)
{
    each_hold(patch, add_hold_speck);
}
