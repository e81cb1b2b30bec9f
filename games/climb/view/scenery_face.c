/* A face is drawn as chiselled planes about a metre across. Each plane is cut into small triangles
 * that follow the wall's true surface, but which are lit mostly as the plane is. Far away the cuts
 * are left out, and the planes look the same. */
#include "scenery_face.h"

enum { PIECE_ROWS = 3, PIECE_COLUMNS = 5 };

static const float JITTER_ACROSS = 0.33f, JITTER_UP = 0.2f; /* of a column, and of a row */
static const float WOBBLE = 0.05f, WOBBLE_SIZE = 0.45f;     /* m: no edge is ruler-straight */
static const float TRUE_SHAPE = 0.22f;                      /* its share in the lighting */
static const float BLOCK_TILT = 0.26f, PLANE_TILT = 0.16f;
static const float STAIN = 0.09f; /* how much warmer or cooler a block may be */
static const float MOSS_RARITY = 0.48f;
static const float SKIRT = 0.7f; /* m into the rock: hides the gap beside a coarser piece */

static const struct {
    int cuts;
    float range;
} DETAILS[] = {{1, 0}, {2, 24}, {CLIMB_MARKED_CUTS, 12}, {CLIMB_FINEST_CUTS, 7.2f}};

typedef struct cut_vertex {
    rp_vec3 at;
    float moss;
} cut_vertex;

rp_vec2 climb_cell_corner(const climb_site *site, int column, int row)
{
    bool at_side = column == 0 || column == CLIMB_FACE_COLUMNS,
         at_end = row == 0 || row == site->row_count;
    float across = at_side ? 0 : JITTER_ACROSS * climb_noise(site, CLIMB_LAYER_ACROSS, column, row);
    float up = at_side || at_end ? 0 : JITTER_UP * climb_noise(site, CLIMB_LAYER_UP, column, row);
    float x = RP_WALL_WIDTH * ((column + across) / CLIMB_FACE_COLUMNS - 0.5f);
    return (rp_vec2){x, climb_row_height(site, row, x) + up};
}

static rp_vec3 on_rock(const climb_site *site, rp_vec2 at)
{
    float room = rp_min(CLIMB_FACE_HALF - fabsf(at.x), rp_min(at.y, site->wall->height - at.y));
    float wobble = WOBBLE * rp_clamp(room, 0, 1), u = at.x / WOBBLE_SIZE, v = at.y / WOBBLE_SIZE;
    float x = at.x + wobble * climb_noise(site, CLIMB_LAYER_ACROSS, u, v);
    float y = at.y + wobble * climb_noise(site, CLIMB_LAYER_UP, u, v);
    return rp_v3(x, y, rp_wall_depth(site->wall, x, y));
}

/* Whole weights give a point the very same bits from both sides of an edge. */
static rp_vec3 cut_point(const climb_patch *patch, const rp_vec2 *corners, int to_second,
                         int to_third)
{
    int rest = patch->cuts - to_second - to_third;
    float x = corners[0].x * rest + corners[1].x * to_second + corners[2].x * to_third;
    float y = corners[0].y * rest + corners[1].y * to_second + corners[2].y * to_third;
    return on_rock(patch->site, (rp_vec2){x / patch->cuts, y / patch->cuts});
}

void climb_patch_facet(const climb_patch *patch, rp_vec3 a, rp_vec3 b, rp_vec3 c,
                       climb_shading look)
{
    rp_mesh *mesh = patch->mesh;
    rp_mesh_facet(mesh, a, b, c, look.color);
    for (int i = mesh->vertex_count - 3; i < mesh->vertex_count; i++)
        mesh->vertices[i].normal = rp_lerp(look.normal, mesh->vertices[i].normal, TRUE_SHAPE);
}

/* The share of light that reaches a point: less in hollows, under ledges and by the ground. */
static float openness(const rp_wall *wall, rp_vec3 at)
{
    const float reach = 0.7f;
    float around =
        rp_wall_depth(wall, at.x - reach, at.y) + rp_wall_depth(wall, at.x + reach, at.y) +
        rp_wall_depth(wall, at.x, at.y - reach) + rp_wall_depth(wall, at.x, at.y + reach);
    float open = 1 + rp_clamp(0.6f * (at.z - around / 4), -0.2f, 0.1f);
    for (int i = 0; i < wall->ledge_count; i++) {
        const rp_ledge *ledge = &wall->ledges[i];
        float beside = rp_max(rp_max(ledge->left - at.x, at.x - ledge->right), 0);
        float under = ledge->top - at.y;
        float near = under > 0 ? 1 - rp_smoothstep(0.3f, 1.7f, under)
                               : 0.5f * (1 - rp_smoothstep(0, 0.6f, -under));
        open *= 1 - 0.55f * near * (1 - rp_smoothstep(0, 0.5f, beside));
    }
    return open * rp_mix(0.62f, 1, rp_smoothstep(0, 1.3f, at.y));
}

/* Above 0 where moss grows: in patches, on what faces up, and in the damp by the ground. */
static float mossiness(const climb_site *site, rp_vec3 at)
{
    const float reach = 0.5f;
    float steps_back = rp_wall_depth(site->wall, at.x, at.y - reach) -
                       rp_wall_depth(site->wall, at.x, at.y + reach);
    return 0.45f * climb_noise(site, CLIMB_LAYER_MOSS, at.x / 2.6f, at.y / 1.1f) +
           0.36f * climb_noise(site, CLIMB_LAYER_MOSS, at.x / 0.27f, at.y / 0.2f) +
           0.22f * steps_back + 0.3f * (1 - rp_smoothstep(0, 1.6f, at.y)) - MOSS_RARITY;
}

/* The same from either end, so that neighbours agree. */
static rp_vec3 moss_edge(cut_vertex a, cut_vertex b)
{
    cut_vertex bare = a.moss > 0 ? b : a, mossy = a.moss > 0 ? a : b;
    return rp_lerp(bare.at, mossy.at, bare.moss / (bare.moss - mossy.moss));
}

/* A triangle that the edge of the moss crosses is split along it. */
static void add_cut(const climb_patch *patch, climb_shading look, cut_vertex a, cut_vertex b,
                    cut_vertex c)
{
    const climb_site *site = patch->site;
    rp_vec3 middle = rp_scale(rp_add(rp_add(a.at, b.at), c.at), 1 / 3.0f);
    float streak = climb_noise(site, CLIMB_LAYER_STREAKS, middle.x / 0.8f, middle.y / 7);
    float light = openness(site->wall, middle) * (1 - 0.16f * rp_smoothstep(0.3f, 0.8f, streak));
    float lushness = rp_clamp(0.75f + 0.5f * (a.moss + b.moss + c.moss), 0.6f, 1);
    climb_shading looks[] = {
        {look.normal, rp_color_scale(look.color, light)},
        {look.normal, rp_color_scale(rp_color_mix(look.color, site->moss, lushness), light)},
    };
    cut_vertex corners[] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        cut_vertex odd = corners[i], next = corners[(i + 1) % 3], last = corners[(i + 2) % 3];
        bool mossy = odd.moss > 0;
        if (mossy == (next.moss > 0) || mossy == (last.moss > 0))
            continue;
        rp_vec3 to_next = moss_edge(odd, next), to_last = moss_edge(odd, last);
        climb_patch_facet(patch, odd.at, to_next, to_last, looks[mossy]);
        climb_patch_facet(patch, to_next, next.at, last.at, looks[!mossy]);
        climb_patch_facet(patch, to_next, last.at, to_last, looks[!mossy]);
        return;
    }
    climb_patch_facet(patch, a.at, b.at, c.at, looks[a.moss > 0]);
}

static void add_plane(const climb_patch *patch, const rp_vec2 *corners, climb_shading look)
{
    cut_vertex rows[2][CLIMB_FINEST_CUTS + 1];
    for (int up = 0; up <= patch->cuts; up++) {
        cut_vertex *above = rows[up % 2], *below = rows[1 - up % 2];
        for (int along = 0; along + up <= patch->cuts; along++) {
            rp_vec3 at = cut_point(patch, corners, along, up);
            above[along] = (cut_vertex){at, mossiness(patch->site, at)};
            if (up > 0)
                add_cut(patch, look, below[along], below[along + 1], above[along]);
            if (up > 0 && along > 0)
                add_cut(patch, look, below[along], above[along], above[along - 1]);
        }
    }
}

bool climb_cell_has_joint(const climb_site *site, int column, int row)
{
    return column == 0 || climb_noise(site, CLIMB_LAYER_JOINTS, column, site->rows[row].bed) > 0.2f;
}

static rp_vec3 tilt_of(const climb_site *site, int x, int y)
{
    return rp_v3(climb_noise(site, CLIMB_LAYER_TILT_ACROSS, x, y),
                 climb_noise(site, CLIMB_LAYER_TILT_UP, x, y), 0);
}

static climb_shading plane_of(const climb_site *site, const rp_vec2 *corners, int column, int row,
                              int half)
{
    int block = column, bed = site->rows[row].bed;
    while (!climb_cell_has_joint(site, block, row))
        block--;
    rp_vec3 a = on_rock(site, corners[0]);
    rp_vec3 normal = rp_unit(
        rp_cross(rp_sub(on_rock(site, corners[1]), a), rp_sub(on_rock(site, corners[2]), a)));
    normal = rp_add_scaled(normal, tilt_of(site, block, -1 - bed), BLOCK_TILT);
    normal = rp_add_scaled(normal, tilt_of(site, 2 * column + half, row), PLANE_TILT);
    float tone = 1 + 0.17f * climb_noise(site, CLIMB_LAYER_TONE, block, -1 - bed) +
                 0.07f * climb_noise(site, CLIMB_LAYER_TONE, 2 * column + half, row);
    float stain = climb_noise(site, CLIMB_LAYER_STREAKS, block, -1 - bed) * STAIN;
    normal = rp_unit(normal);
    /* An overhang is dark enough already. */
    tone *= climb_painted_light(rp_raised(normal, rp_wall_up(site->wall, a.y).z));
    rp_color color = rp_color_scale(site->rows[row].color, tone);
    return (climb_shading){normal, {color.r * (1 + stain), color.g, color.b * (1 - stain)}};
}

void climb_patch_surface(const climb_patch *patch)
{
    const climb_site *site = patch->site;
    for (int row = patch->first_row; row < patch->end_row; row++) {
        for (int column = patch->first_column; column < patch->end_column; column++) {
            rp_vec2 around[] = {climb_cell_corner(site, column, row),
                                climb_cell_corner(site, column + 1, row),
                                climb_cell_corner(site, column + 1, row + 1),
                                climb_cell_corner(site, column, row + 1)};
            int first = climb_noise(site, CLIMB_LAYER_DIAGONAL, column, row) > 0;
            for (int half = 0; half < 2; half++) {
                int from = first + 2 * half;
                rp_vec2 corners[] = {around[from], around[(from + 1) % 4], around[(from + 2) % 4]};
                add_plane(patch, corners, plane_of(site, corners, column, row, half));
            }
        }
    }
}

rp_vec3 climb_patch_edge_point(const climb_patch *patch, rp_vec2 from, rp_vec2 to, int cut)
{
    return cut_point(patch, (rp_vec2[]){from, to, from}, cut, 0);
}

/* The piece lies to the left of the edge. */
static void add_skirt(const climb_patch *patch, rp_vec2 from, rp_vec2 to, rp_color color)
{
    climb_shading look = {{0, 0, 1}, rp_color_scale(color, 0.8f)};
    for (int cut = 0; cut < patch->cuts; cut++) {
        rp_vec3 a = climb_patch_edge_point(patch, from, to, cut),
                b = climb_patch_edge_point(patch, from, to, cut + 1);
        rp_vec3 inwards = {0, 0, -SKIRT};
        climb_patch_facet(patch, b, a, rp_add(a, inwards), look);
        climb_patch_facet(patch, b, rp_add(a, inwards), rp_add(b, inwards), look);
    }
}

static void add_skirts(const climb_patch *patch)
{
    const climb_site *site = patch->site;
    int low = patch->first_row, high = patch->end_row;
    int left = patch->first_column, right = patch->end_column;
    for (int column = left; column < right; column++) {
        if (low > 0)
            add_skirt(patch, climb_cell_corner(site, column, low),
                      climb_cell_corner(site, column + 1, low), site->rows[low].color);
        if (high < site->row_count)
            add_skirt(patch, climb_cell_corner(site, column + 1, high),
                      climb_cell_corner(site, column, high), site->rows[high].color);
    }
    for (int row = low; row < high; row++) {
        rp_color color = site->rows[row].color;
        add_skirt(patch, climb_cell_corner(site, left, row + 1), climb_cell_corner(site, left, row),
                  color);
        add_skirt(patch, climb_cell_corner(site, right, row),
                  climb_cell_corner(site, right, row + 1), color);
    }
}

static rp_drawable upload_piece(climb_patch patch)
{
    const climb_site *site = patch.site;
    rp_drawable twin = {0};
    for (int i = 0; i < RP_COUNT(DETAILS); i++) {
        patch.cuts = DETAILS[i].cuts;
        climb_patch_surface(&patch);
        add_skirts(&patch);
        if (i == 0)
            climb_patch_hold_specks(&patch);
        else
            climb_patch_cracks(&patch);
        if (patch.cuts >= CLIMB_MARKED_CUTS) {
            climb_patch_lichen(&patch);
            climb_patch_hold_shadows(&patch);
        }
        twin = rp_scene_take_mesh_as(
            site->scene, patch.mesh,
            (rp_drawable_desc){.own_normals = true,
                               .range = DETAILS[i].range * climb_range_scale(site),
                               .far = twin});
    }
    return twin;
}

/* A sheet inside the rock behind all the faces, which leans as they do overall. */
static void place_occluder(const climb_site *site)
{
    const rp_wall *wall = site->wall;
    float slope = rp_wall_depth(wall, 0, wall->height) / wall->height;
    float foot = INFINITY; /* its z at the ground */
    for (int i = 0; i < wall->rows * wall->columns; i++) {
        int row = i / wall->columns;
        float y = wall->height * row / (wall->rows - 1);
        foot = rp_min(foot, wall->depths[i] - slope * y - CLIMB_DEEPEST_GULLY);
    }
    float x = site->half_width, y = wall->height;
    rp_scene_place_occluder(site->scene, (rp_vec3[]){{-x, 0, foot},
                                                     {x, 0, foot},
                                                     {x, y, foot + slope * y},
                                                     {-x, y, foot + slope * y}});
}

/* Each lane's copy is a little lighter or darker, so that the mountain does not look tiled. */
static void place_weathered(const climb_site *site, rp_drawable piece)
{
    for (int lane = 0; lane < site->lane_count; lane++) {
        float light = 1 + 0.1f * climb_noise(site, CLIMB_LAYER_TONE, -1 - lane, 0);
        float stain = 0.5f * STAIN * climb_noise(site, CLIMB_LAYER_STREAKS, -1 - lane, 0);
        rp_scene_place(site->scene, piece,
                       &(rp_instance){.pose.position = climb_lane_origin(lane, site->lane_count),
                                      .tint = {light + stain, light, light - stain}});
    }
}

void climb_place_faces(const climb_site *site)
{
    rp_mesh mesh = {0};
    for (int row = 0; row < site->row_count; row += PIECE_ROWS) {
        int end_row = rp_min_int(row + PIECE_ROWS, site->row_count);
        for (int column = 0; column < CLIMB_FACE_COLUMNS; column += PIECE_COLUMNS) {
            climb_patch piece = {site, &mesh, row, end_row, column, column + PIECE_COLUMNS, 0};
            place_weathered(site, upload_piece(piece));
        }
    }
    place_occluder(site);
}
