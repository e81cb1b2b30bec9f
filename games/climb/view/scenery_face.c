/* A face is drawn as chiselled planes about a metre across. Each plane is cut into small triangles
 * that follow the wall's true surface, but which are lit mostly as the plane is. Far away the cuts
 * are left out, and the planes look the same. */
#include "scenery_face.h"

#include "scenery_holds.h"

enum { COLUMNS = 14, ROWS_PER_PIECE = 3 };

static const float JITTER_ACROSS = 0.33f, JITTER_UP = 0.2f; /* of a column, and of a row */
static const float WOBBLE = 0.05f, WOBBLE_SIZE = 0.45f;     /* m: no edge is ruler-straight */
static const float TRUE_SHAPE = 0.22f;                      /* its share in the lighting */
static const float BLOCK_TILT = 0.2f, PLANE_TILT = 0.1f;
static const float CRACK_HALF_WIDTH = 0.026f, CRACK_LIFT = 0.012f; /* m */
static const float SKIRT = 0.7f; /* m into the rock: hides the gap beside a coarser piece */
static const float SPECK_LIFT = 0.16f;

static const struct {
    int cuts;
    float range;
} DETAILS[] = {{1, 0}, {2, 24}, {CLIMB_FINEST_CUTS, 9}};

typedef struct carver {
    const climb_site *site;
    rp_mesh *mesh;
    int cuts;
} carver;

typedef struct plane {
    rp_vec3 normal;
    rp_color color;
} plane;

static rp_vec2 corner_at(const climb_site *site, int column, int row)
{
    bool at_side = column == 0 || column == COLUMNS, at_end = row == 0 || row == site->row_count;
    float across = at_side ? 0 : JITTER_ACROSS * climb_noise(site, CLIMB_LAYER_ACROSS, column, row);
    float up = at_side || at_end ? 0 : JITTER_UP * climb_noise(site, CLIMB_LAYER_UP, column, row);
    float x = RP_WALL_WIDTH * ((column + across) / COLUMNS - 0.5f);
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
static rp_vec3 cut_point(const carver *carve, const rp_vec2 *corners, int to_second, int to_third)
{
    int rest = carve->cuts - to_second - to_third;
    float x = corners[0].x * rest + corners[1].x * to_second + corners[2].x * to_third;
    float y = corners[0].y * rest + corners[1].y * to_second + corners[2].y * to_third;
    return on_rock(carve->site, (rp_vec2){x / carve->cuts, y / carve->cuts});
}

static void add_lit_facet(rp_mesh *mesh, rp_vec3 a, rp_vec3 b, rp_vec3 c, plane look)
{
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

static float mossiness(const climb_site *site, rp_vec3 at, rp_vec3 normal)
{
    float damp = 0.3f * (1 - rp_smoothstep(0, 2, at.y));
    return 0.6f * climb_noise(site, CLIMB_LAYER_MOSS, at.x / 2.6f, at.y / 1.7f) +
           0.22f * climb_noise(site, CLIMB_LAYER_MOSS, at.x / 0.5f, at.y / 0.4f) +
           0.55f * (normal.y - rp_wall_up(site->wall, at.y).z * -0.7f) + damp;
}

static void add_cut(const carver *carve, plane look, rp_vec3 a, rp_vec3 b, rp_vec3 c)
{
    const climb_site *site = carve->site;
    rp_vec3 middle = rp_scale(rp_add(rp_add(a, b), c), 1 / 3.0f);
    float streak = climb_noise(site, CLIMB_LAYER_STREAKS, middle.x / 0.8f, middle.y / 7);
    float moss = rp_smoothstep(0.48f, 0.56f, mossiness(site, middle, look.normal));
    look.color = rp_color_mix(look.color, site->moss, 0.8f * moss);
    look.color = rp_color_scale(look.color, openness(site->wall, middle) *
                                                (1 - 0.16f * rp_smoothstep(0.3f, 0.8f, streak)));
    add_lit_facet(carve->mesh, a, b, c, look);
}

static void add_plane(const carver *carve, const rp_vec2 *corners, plane look)
{
    rp_vec3 rows[2][CLIMB_FINEST_CUTS + 1];
    for (int up = 0; up <= carve->cuts; up++) {
        rp_vec3 *above = rows[up % 2], *below = rows[1 - up % 2];
        for (int along = 0; along + up <= carve->cuts; along++) {
            above[along] = cut_point(carve, corners, along, up);
            if (up > 0)
                add_cut(carve, look, below[along], below[along + 1], above[along]);
            if (up > 0 && along > 0)
                add_cut(carve, look, below[along], above[along], above[along - 1]);
        }
    }
}

/* Joints run through a whole bed, and part it into blocks. */
static bool is_joint(const climb_site *site, int column, int row)
{
    return column == 0 || climb_noise(site, CLIMB_LAYER_JOINTS, column, site->rows[row].bed) > 0.2f;
}

static rp_vec3 tilt_of(const climb_site *site, int x, int y)
{
    return rp_v3(climb_noise(site, CLIMB_LAYER_TILT_ACROSS, x, y),
                 climb_noise(site, CLIMB_LAYER_TILT_UP, x, y), 0);
}

static plane plane_of(const climb_site *site, const rp_vec2 *corners, int column, int row, int half)
{
    int block = column, bed = site->rows[row].bed;
    while (!is_joint(site, block, row))
        block--;
    rp_vec3 a = on_rock(site, corners[0]);
    rp_vec3 normal = rp_unit(
        rp_cross(rp_sub(on_rock(site, corners[1]), a), rp_sub(on_rock(site, corners[2]), a)));
    normal = rp_add_scaled(normal, tilt_of(site, block, -1 - bed), BLOCK_TILT);
    normal = rp_add_scaled(normal, tilt_of(site, 2 * column + half, row), PLANE_TILT);
    float tone = 1 + 0.12f * climb_noise(site, CLIMB_LAYER_TONE, block, -1 - bed) +
                 0.05f * climb_noise(site, CLIMB_LAYER_TONE, 2 * column + half, row);
    return (plane){rp_unit(normal), rp_color_scale(site->rows[row].color, tone)};
}

void climb_face_surface(rp_mesh *mesh, const climb_site *site, int first_row, int end_row, int cuts)
{
    carver carve = {site, mesh, cuts};
    for (int row = first_row; row < end_row; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            rp_vec2 around[] = {corner_at(site, column, row), corner_at(site, column + 1, row),
                                corner_at(site, column + 1, row + 1),
                                corner_at(site, column, row + 1)};
            int first = climb_noise(site, CLIMB_LAYER_DIAGONAL, column, row) > 0;
            for (int half = 0; half < 2; half++) {
                int from = first + 2 * half;
                rp_vec2 corners[] = {around[from], around[(from + 1) % 4], around[(from + 2) % 4]};
                add_plane(&carve, corners, plane_of(site, corners, column, row, half));
            }
        }
    }
}

static rp_vec3 edge_point(const carver *carve, rp_vec2 from, rp_vec2 to, int cut)
{
    return cut_point(carve, (rp_vec2[]){from, to, from}, cut, 0);
}

/* One side of a crack, which swells, narrows and closes as it goes. */
static rp_vec3 crack_side(const climb_site *site, rp_vec3 middle, rp_vec2 aside, float taper)
{
    float swell = climb_noise(site, CLIMB_LAYER_CRACKS, middle.x / 1.9f, middle.y / 1.9f) +
                  0.4f * climb_noise(site, CLIMB_LAYER_CRACKS, middle.x / 0.3f, middle.y / 0.3f);
    float width = CRACK_HALF_WIDTH * taper * rp_clamp(0.55f + swell, 0, 1.4f);
    float x = middle.x + aside.x * width, y = middle.y + aside.y * width;
    return rp_v3(x, y,
                 middle.z + CRACK_LIFT + rp_wall_depth(site->wall, x, y) -
                     rp_wall_depth(site->wall, middle.x, middle.y));
}

/* `left` is across the crack, to the left as it runs from `from`. It may close towards its start.
 */
static void add_crack(const carver *carve, rp_vec2 from, rp_vec2 to, rp_vec2 left, bool closes)
{
    const climb_site *site = carve->site;
    rp_vec2 right = {-left.x, -left.y};
    plane look = {{0, -0.3f, 1}, rp_color_scale(site->rock, 0.24f)};
    rp_vec3 lefts[2], rights[2];
    for (int cut = 0; cut <= carve->cuts; cut++) {
        int now = cut % 2, before = 1 - now;
        rp_vec3 middle = edge_point(carve, from, to, cut);
        float taper = closes ? (float)cut / carve->cuts : 1;
        lefts[now] = crack_side(site, middle, left, taper);
        rights[now] = crack_side(site, middle, right, taper);
        if (cut > 0 && rp_distance(lefts[before], rights[before]) > 0)
            add_lit_facet(carve->mesh, lefts[before], rights[before], rights[now], look);
        if (cut > 0 && rp_distance(lefts[now], rights[now]) > 0)
            add_lit_facet(carve->mesh, lefts[before], rights[now], lefts[now], look);
    }
}

static void add_cracks(const carver *carve, int row)
{
    const climb_site *site = carve->site;
    bool starts_bed = row > 0 && site->rows[row].bed != site->rows[row - 1].bed;
    for (int column = 0; column < COLUMNS; column++) {
        rp_vec2 corner = corner_at(site, column, row);
        if (starts_bed)
            add_crack(carve, corner, corner_at(site, column + 1, row), (rp_vec2){0, 1}, false);
        if (column > 0 && is_joint(site, column, row))
            add_crack(carve, corner, corner_at(site, column, row + 1), (rp_vec2){-1, 0},
                      starts_bed);
    }
}

/* The piece lies to the left of the edge. */
static void add_skirt(const carver *carve, rp_vec2 from, rp_vec2 to, rp_color color)
{
    plane look = {{0, 0, 1}, rp_color_scale(color, 0.8f)};
    for (int cut = 0; cut < carve->cuts; cut++) {
        rp_vec3 a = edge_point(carve, from, to, cut), b = edge_point(carve, from, to, cut + 1);
        rp_vec3 inwards = {0, 0, -SKIRT};
        add_lit_facet(carve->mesh, b, a, rp_add(a, inwards), look);
        add_lit_facet(carve->mesh, b, rp_add(a, inwards), rp_add(b, inwards), look);
    }
}

static void add_skirts(const carver *carve, int first_row, int end_row)
{
    const climb_site *site = carve->site;
    for (int column = 0; column < COLUMNS; column++) {
        if (first_row > 0)
            add_skirt(carve, corner_at(site, column, first_row),
                      corner_at(site, column + 1, first_row), site->rows[first_row].color);
        if (end_row < site->row_count)
            add_skirt(carve, corner_at(site, column + 1, end_row), corner_at(site, column, end_row),
                      site->rows[end_row].color);
    }
    for (int row = first_row; row < end_row; row++) {
        rp_color color = site->rows[row].color;
        add_skirt(carve, corner_at(site, 0, row + 1), corner_at(site, 0, row), color);
        add_skirt(carve, corner_at(site, COLUMNS, row), corner_at(site, COLUMNS, row + 1), color);
    }
}

/* From afar, one triangle stands for each hold that cannot break. */
static void add_specks(rp_mesh *mesh, const climb_site *site, int first_row, int end_row)
{
    const rp_wall *wall = site->wall;
    int end = rp_wall_first_hold_from(wall, site->rows[end_row].level);
    for (int i = rp_wall_first_hold_from(wall, site->rows[first_row].level); i < end; i++) {
        const rp_hold *hold = &wall->holds[i];
        if (hold->kind > RP_HOLD_SLOPER || hold->loose >= 0)
            continue;
        rp_vec3 at = rp_add_scaled(hold->base, hold->normal, SPECK_LIFT / 3);
        rp_vec3 up = rp_scale(rp_wall_up(wall, at.y), hold->half_width);
        rp_vec3 top = rp_add_scaled(at, up, 0.5f), across = {1.2f * hold->half_width, 0, 0};
        rp_mesh_facet(mesh, rp_sub(top, across), rp_sub(at, up), rp_add(top, across),
                      climb_hold_color(hold->kind));
    }
}

static rp_drawable upload_piece(const climb_site *site, int first_row, int end_row)
{
    rp_drawable twin = {0};
    for (int i = 0; i < RP_COUNT(DETAILS); i++) {
        rp_mesh mesh = {0};
        carver carve = {site, &mesh, DETAILS[i].cuts};
        climb_face_surface(&mesh, site, first_row, end_row, carve.cuts);
        add_skirts(&carve, first_row, end_row);
        if (i == 0)
            add_specks(&mesh, site, first_row, end_row);
        for (int row = first_row; i > 0 && row < end_row; row++)
            add_cracks(&carve, row);
        twin = climb_upload(site, &mesh,
                            (rp_drawable_desc){.own_normals = true,
                                               .range = DETAILS[i].range * climb_range_scale(site),
                                               .far = twin});
    }
    return twin;
}

void climb_place_faces(const climb_site *site)
{
    for (int row = 0; row < site->row_count; row += ROWS_PER_PIECE) {
        int end_row = rp_min_int(row + ROWS_PER_PIECE, site->row_count);
        climb_place_in_lanes(site, upload_piece(site, row, end_row), (rp_instance){0});
    }
}
