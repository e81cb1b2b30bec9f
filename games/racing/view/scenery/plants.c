/* Trees, shrubs and grass: whole ones near the road, and woods of a few facets a tree behind. */
#include "plots.h"

static const float WOOD_CELL = 96;         /* m */
static const float WOOD_REACH = 420;       /* m from the road */
static const float DENSE_REACH = 110;      /* m: trees further off are fewer and bigger */
static const float SEEN_FROM_AFAR = 0.65f; /* the share of a wood's trees */
static const float TUFTS_A_METRE = 1.5f, TUFT_REACH = 7;
static const float CAMERA_ROOM = 1.8f; /* m beside the road that boughs leave open */
static const float BOUGHS = 2.7f;      /* m from the trunk of a tree of size 1 */
static const float TREE_HEIGHT = 7;    /* m, likewise */

/* One kind of plant, in a band on both sides of the road. */
typedef struct band {
    rp_nature_kind kind;
    float pitch;             /* m of road for each */
    float nearest, farthest; /* m beyond the edge */
    float size;
} band;

static const struct flora {
    float woods_from;  /* m from the road */
    float tree_area;   /* m² for each tree of a wood; 0: there are none */
    float cover;       /* the share of the land that is wooded */
    float broadleaves; /* the share of a wood's trees */
    band bands[6];
} FLORAS[] = {
    [RACING_SPEEDWAY] = {55,
                         130,
                         0.5f,
                         0.4f,
                         {{RP_NATURE_BROADLEAF, 9, 16, 50, 1.7f},
                          {RP_NATURE_PINE, 14, 20, 60, 1.7f}}},
    [RACING_CIRCUIT] = {40,
                        130,
                        0.5f,
                        0.5f,
                        {{RP_NATURE_BROADLEAF, 8, 9, 40, 1.6f},
                         {RP_NATURE_PINE, 10, 9, 45, 1.6f},
                         {RP_NATURE_SHRUB, 9, 4, 12, 2.4f}}},
    [RACING_STRIP] = {.bands = {{RP_NATURE_SHRUB, 5, 5, 50, 2},
                                {RP_NATURE_BOULDER, 16, 12, 110, 2},
                                {RP_NATURE_CRAG, 60, 130, 380, 4}}},
    [RACING_SCRAPYARD] = {85, 170, 0.5f, 0.7f, {{RP_NATURE_BROADLEAF, 7, 45, 80, 2}}},
    [RACING_FOREST] = {27,
                       100,
                       0.85f,
                       0,
                       {{RP_NATURE_PINE, 6.5f, 15, 26, 1.8f},
                        {RP_NATURE_BROADLEAF, 22, 18, 30, 1.5f},
                        {RP_NATURE_PINE, 16, 5, 18, 0.45f},
                        {RP_NATURE_SHRUB, 3.5f, 2.5f, 18, 1.4f},
                        {RP_NATURE_FLOWERS, 5, 1.4f, 5, 1.7f},
                        {RP_NATURE_STONES, 7, 1.5f, 3, 2.2f}}},
};

/* 1 for a track that says nothing of it. */
static float tree_share(const racing_site *site)
{
    const float usual = 0.6f, densest = 1.2f;
    return site->place == RACING_FOREST ? rp_min(site->track->trees / usual, densest) : 1;
}

static bool is_tree(rp_nature_kind kind)
{
    return kind == RP_NATURE_PINE || kind == RP_NATURE_BROADLEAF;
}

static void plant_band(racing_site *site, const band *plants)
{
    if (plants->kind == RP_NATURE_FLOWERS && racing_is_winter(site->track))
        return;
    float share = site->lavishness * (is_tree(plants->kind) ? tree_share(site) : 1);
    int count = (int)(site->course->length * share / plants->pitch);
    for (int i = 0; i < count; i++) {
        int side = i % 2 && site->place != RACING_SCRAPYARD ? 1 : -1;
        float along = site->course->length * (i + racing_roll(site, 0, 1)) / count;
        float out = racing_roll(site, plants->nearest, plants->farthest);
        rp_vec3 point = racing_beside(site, along, side, out);
        if (racing_is_claimed(site, point) || racing_gap(site, point) <= 0.95f * plants->nearest)
            continue;
        point = racing_on_land(site, point);
        rp_nature_place(&site->nature, plants->kind, point, plants->size);
        if (is_tree(plants->kind))
            racing_add_screen(
                site, (racing_screen){point, BOUGHS * plants->size, TREE_HEIGHT * plants->size});
    }
}

static void add_far_tree(racing_site *site, rp_vec3 foot, float size, bool is_broadleaf,
                         bool is_distant)
{
    const rp_vec2 crown[] = {
        {1.4f * size, 0}, {2.5f * size, 1.7f * size}, {1.8f * size, 3.9f * size}, {0, 4.8f * size}};
    const rp_vec2 cone[] = {{2.3f * size, -0.5f}, {0, 8 * size}};
    const rp_vec2 outline[] = {{3.1f * size, -0.5f}, {0, 8.3f * size}};
    const rp_vec2 dome[] = {{4 * size, -0.5f}, {0, 5 * size}};
    const rp_vec2 tip[] = {{1.6f * size, 3.8f * size}, {0, 8.6f * size}};
    rp_color color = rp_hex(is_broadleaf ? site->palette.leaves : site->palette.needles);
    color = rp_color_scale(color, racing_roll(site, 0.7f, 1.2f));
    rp_pose pose = {foot, rp_quat_yaw(racing_roll(site, 0, RP_PI))};
    if (racing_chance(site, SEEN_FROM_AFAR))
        rp_mesh_lathe(racing_mesh_at(site, RACING_FAR_WOODS, foot), pose,
                      is_broadleaf ? dome : outline, RP_COUNT(outline), 3, color);
    rp_mesh *mesh = racing_mesh_at(site, RACING_WOODS, foot);
    if (is_broadleaf) {
        rp_mesh_lathe(mesh, pose, crown, RP_COUNT(crown), is_distant ? 4 : 5,
                      rp_color_scale(color, 0.8f));
        return;
    }
    rp_mesh_lathe(mesh, pose, cone, RP_COUNT(cone), is_distant ? 3 : 4, color);
    if (!is_distant)
        rp_mesh_lathe(mesh, pose, tip, RP_COUNT(tip), 3, rp_color_scale(color, 1.2f));
}

static void plant_wood(racing_site *site, rp_vec3 corner, float gap)
{
    const struct flora *flora = &FLORAS[site->place];
    float growth = 1 + 0.7f * rp_smoothstep(DENSE_REACH / 2, 2 * DENSE_REACH, gap);
    float area = flora->tree_area * growth * growth * growth * (gap > DENSE_REACH ? 1.6f : 1);
    int count = (int)(WOOD_CELL * WOOD_CELL * tree_share(site) * site->lavishness / area);
    for (int i = 0; i < count; i++) {
        rp_vec3 point = corner;
        point.x += racing_roll(site, 0, WOOD_CELL);
        point.z += racing_roll(site, 0, WOOD_CELL);
        if (racing_noise(site, point, 90) < 0.6f - 1.2f * flora->cover ||
            racing_is_claimed(site, point))
            continue;
        float own_gap = racing_gap(site, point), size = growth * racing_roll(site, 1.2f, 2);
        if (own_gap > flora->woods_from)
            add_far_tree(site, racing_on_land(site, point), size,
                         racing_chance(site, flora->broadleaves), own_gap > 0.45f * DENSE_REACH);
    }
}

static void plant_woods(racing_site *site)
{
    const racing_course *course = site->course;
    float reach = WOOD_REACH * rp_mix(site->lavishness, 1, 0.2f);
    int columns = (int)((course->high.x - course->low.x + 2 * reach) / WOOD_CELL) + 1;
    int rows = (int)((course->high.z - course->low.z + 2 * reach) / WOOD_CELL) + 1;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns;) {
            rp_vec3 corner = {course->low.x - reach + column * WOOD_CELL, 0,
                              course->low.z - reach + row * WOOD_CELL};
            float gap = racing_gap(site, rp_add(corner, rp_v3(WOOD_CELL / 2, 0, WOOD_CELL / 2)));
            if (gap < reach)
                plant_wood(site, corner, gap);
            column += rp_max_int((int)((gap - reach) / WOOD_CELL), 1);
        }
    }
}

static void add_tuft(racing_site *site, rp_vec3 root)
{
    const int blades = 3;
    rp_color color = rp_color_mix(rp_color_scale(site->grounds[RP_GROUND_GRASS], 0.7f),
                                  rp_color_scale(site->dry_grass, 1.3f), racing_roll(site, 0, 1));
    float height = racing_roll(site, 0.25f, 0.6f), yaw = racing_roll(site, 0, 2 * RP_PI);
    rp_mesh *mesh = racing_mesh_at(site, RACING_TUFTS, root);
    for (int blade = 0; blade < blades; blade++) {
        rp_vec3 way = rp_heading(yaw + 2 * RP_PI * blade / blades), side = {way.z, 0, -way.x};
        const rp_vec3 corners[] = {rp_add_scaled(root, side, -0.09f),
                                   rp_add_scaled(root, side, 0.09f),
                                   rp_add_scaled(rp_raised(root, height), way, 0.45f * height)};
        uint32_t first = mesh->vertex_count;
        for (int i = 0; i < RP_COUNT(corners); i++)
            rp_mesh_vertex(mesh, (rp_vertex){corners[i], {0, 1, 0}, color});
        rp_mesh_triangle(mesh, first, first + 1, first + 2);
        rp_mesh_triangle(mesh, first + 1, first, first + 2);
    }
}

static void add_verges(racing_site *site)
{
    int count = (int)(site->course->length * site->lavishness * TUFTS_A_METRE);
    for (int i = 0; i < count; i++) {
        float near = racing_roll(site, 0, 1);
        rp_vec3 root = racing_beside(site, site->course->length * i / count, i % 2 ? 1 : -1,
                                     0.8f + TUFT_REACH * near * near);
        root.y = racing_ground_height(site->course, root.x, root.z);
        if (racing_gap(site, root) > 0.5f)
            add_tuft(site, root);
    }
}

/* A tree is as big as it can be with its boughs clear of the road. */
static void add_obstacles(racing_site *site)
{
    const float biggest_tree = 2, boulder_radius = 1.2f; /* m, at a size of 1 */
    for (int i = 0; i < site->course->obstacle_count; i++) {
        const racing_obstacle *solid = &site->course->obstacles[i];
        float gap = racing_gap(site, solid->foot);
        if (solid->kind == RACING_ROCK)
            rp_nature_place(&site->nature, RP_NATURE_BOULDER, solid->foot,
                            rp_min(solid->radius / boulder_radius, gap / 2.4f));
        else if (i % 7 == 0 && gap > 2 * BOUGHS * biggest_tree)
            rp_nature_place(&site->nature, RP_NATURE_BROADLEAF, solid->foot, 0.7f * biggest_tree);
        else
            rp_nature_place(&site->nature, RP_NATURE_PINE, solid->foot,
                            rp_min((gap - CAMERA_ROOM) / BOUGHS, biggest_tree));
    }
}

void racing_add_plants(racing_site *site)
{
    const struct flora *flora = &FLORAS[site->place];
    add_obstacles(site);
    for (int i = 0; i < RP_COUNT(flora->bands) && flora->bands[i].pitch > 0; i++)
        plant_band(site, &flora->bands[i]);
    if (flora->tree_area > 0)
        plant_woods(site);
    if (site->place == RACING_FOREST && !racing_is_winter(site->track))
        add_verges(site);
}
