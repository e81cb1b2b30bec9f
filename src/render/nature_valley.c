/* Places a valley's ground in pieces that can be culled, and plants it. */
#include "render/nature_land.h"
#include "rumpus/memory.h"

enum { SECTORS = 12, ZONE_COUNT = 4 };

static const float USUAL_CLEAR_RADIUS = 20;
static const float MEADOW_END = 14, WOODS_END = 130; /* m beyond the clearing */
static const float MEADOW_PIECE = 24;                /* m along x */

typedef enum zone { ZONE_MEADOW, ZONE_WOODS, ZONE_HILLS, ZONE_RIDGES } zone;

static const struct planting {
    zone zone;
    rp_nature_kind kind;
    float density, size, clump_size;
} PLANTINGS[] = {
    {ZONE_MEADOW, RP_NATURE_GRASS, 0.42f, 1, 0},
    {ZONE_MEADOW, RP_NATURE_FLOWERS, 0.2f, 1, 6},
    {ZONE_MEADOW, RP_NATURE_STONES, 0.04f, 1, 0},
    {ZONE_MEADOW, RP_NATURE_SHRUB, 0.03f, 1.3f, 9},
    {ZONE_MEADOW, RP_NATURE_BOULDER, 0.008f, 0.9f, 0},
    {ZONE_MEADOW, RP_NATURE_PINE, 0.018f, 0.8f, 34},
    {ZONE_MEADOW, RP_NATURE_BROADLEAF, 0.006f, 0.9f, 25},
    {ZONE_WOODS, RP_NATURE_PINE, 0.016f, 1.15f, 34},
    {ZONE_WOODS, RP_NATURE_BROADLEAF, 0.003f, 1.1f, 25},
    {ZONE_WOODS, RP_NATURE_SHRUB, 0.008f, 1.8f, 12},
    {ZONE_WOODS, RP_NATURE_BOULDER, 0.0012f, 1.5f, 0},
    {ZONE_HILLS, RP_NATURE_PINE, 0.003f, 1.6f, 70},
};

static zone zone_of(const rp_valley_desc *desc, rp_vec3 point)
{
    float beyond = rp_land_beyond_clearing(desc, point);
    return (beyond > MEADOW_END) + (beyond > WOODS_END) + (beyond > RP_LAND_HILLS_END);
}

/* The meadow is cut into strips, and the zones around it into sectors. */
static int piece_of(const rp_valley_desc *desc, rp_vec3 point)
{
    rp_vec3 offset = rp_sub(point, desc->middle);
    zone where = zone_of(desc, point);
    float width = rp_max(MEADOW_PIECE, 2 * (desc->half_length + desc->clear_radius) / SECTORS);
    float place =
        where == ZONE_MEADOW ? offset.x / width : rp_yaw_of(offset) / (2 * RP_PI) * SECTORS;
    return where * SECTORS + rp_clamp_int((int)floorf(place) + SECTORS / 2, 0, SECTORS - 1);
}

/* Frees the land. */
static void cut_into_pieces(const rp_valley_desc *desc, rp_mesh land, rp_mesh *pieces)
{
    for (int i = 0; i < land.index_count; i += 3) {
        rp_mesh *piece = &pieces[piece_of(desc, land.vertices[land.indices[i]].position)];
        uint32_t first = piece->vertex_count;
        for (int corner = 0; corner < 3; corner++)
            rp_mesh_vertex(piece, land.vertices[land.indices[i + corner]]);
        rp_mesh_triangle(piece, first, first + 1, first + 2);
    }
    rp_mesh_free(&land);
}

static float wanted_share(const void *context, rp_nature_kind kind, rp_vec3 point)
{
    const rp_valley_desc *desc = context;
    rp_land_use use = rp_land_use_at(desc, point);
    if (use.covered || use.barren)
        return 0;
    if (kind == RP_NATURE_STONES)
        return 0.4f + 0.6f * use.worn;
    if (kind == RP_NATURE_GRASS || kind == RP_NATURE_FLOWERS)
        return 1 - use.worn;
    const float crown_radius = 2;
    bool is_tree = kind == RP_NATURE_PINE || kind == RP_NATURE_BROADLEAF;
    return (is_tree && use.treeless) || rp_land_beyond_clearing(desc, point) < crown_radius ? 0 : 1;
}

static void plant(rp_nature *nature, const rp_valley_desc *desc, const rp_mesh *piece, zone where)
{
    for (int i = 0; i < RP_COUNT(PLANTINGS); i++) {
        const struct planting *planting = &PLANTINGS[i];
        if (planting->zone == where)
            rp_nature_scatter(nature, &(rp_scatter_desc){.kind = planting->kind,
                                                         .ground = piece,
                                                         .density = planting->density,
                                                         .size = planting->size,
                                                         .clump_size = planting->clump_size,
                                                         .share = wanted_share,
                                                         .context = desc});
    }
}

static void place_ground(rp_scene *scene, const rp_mesh *piece)
{
    if (piece->index_count == 0)
        return;
    rp_drawable ground =
        rp_scene_upload(scene, &(rp_drawable_desc){.mesh = piece, .shadowless = true});
    rp_scene_place(scene, ground, &(rp_instance){0});
}

rp_nature rp_scene_place_valley(rp_scene *scene, const rp_valley_desc *desc)
{
    rp_valley_desc valley = *desc;
    if (valley.clear_radius <= 0)
        valley.clear_radius = USUAL_CLEAR_RADIUS;
    rp_nature nature = rp_nature_upload(scene, valley.palette, valley.seed);
    rp_mesh pieces[ZONE_COUNT * SECTORS] = {0};
    cut_into_pieces(&valley, rp_land_mesh(&valley), pieces);
    for (int i = 0; i < RP_COUNT(pieces); i++) {
        place_ground(scene, &pieces[i]);
        plant(&nature, &valley, &pieces[i], i / SECTORS);
        rp_mesh_free(&pieces[i]);
    }
    return nature;
}

void rp_scene_place_ridges(rp_scene *scene, const rp_ridges_desc *desc)
{
    rp_valley_desc valley = {.middle = desc->middle, .clear_radius = desc->clear_radius};
    rp_mesh pieces[ZONE_COUNT * SECTORS] = {0};
    cut_into_pieces(&valley, rp_ridges_mesh(desc), pieces);
    for (int i = 0; i < RP_COUNT(pieces); i++) {
        place_ground(scene, &pieces[i]);
        rp_mesh_free(&pieces[i]);
    }
}
