/* The ground, from the road's edge to the ridges: square tiles that grow with distance from it. */
#include "site.h"

enum { CELLS = 16, CORNERS = CELLS + 1 }; /* along a side of the finest tile */

static const float LEVEL_CELL = 8;     /* m, where there is no terrain */
static const float LEVEL_SINK = 0.05f; /* m that level land lies below the road */
static const float LARGE_TILE = 150;   /* m: a larger one keeps the shape of its hills from afar */
static const float OVERLAP = 0.02f;    /* m */
static const float FINE_REACH = 30;    /* m from the road, within which a car may drive */
static const float HILLS_FROM = 85, HILLS_FULL = 380, HILLS_HEIGHT = 26; /* m */
static const float RIM = RP_RIDGES_FOOT + 60, RIM_SLOPE = 200;           /* m */
static const float RIDGES_SINK = 6;                                      /* m */
static const float TWIN_RANGES[] = {55, 170, 340};                       /* m, on `low` */
static const uint32_t SEA = 0x2c84c4, SEA_GLINT = 0xb8d0f0;

static const struct landscape {
    float verge_width;   /* m of the track's verge, before the country starts */
    float hills, ridges; /* shares of their full heights */
} LANDSCAPES[] = {
    [RACING_SPEEDWAY] = {25, 1.3f, 1.5f},  [RACING_CIRCUIT] = {14, 1.6f, 1.5f},
    [RACING_DOCKS] = {330, 0, 1.3f},       [RACING_STRIP] = {30, 0.4f, 0.75f},
    [RACING_SCRAPYARD] = {75, 0.9f, 1.1f}, [RACING_FOREST] = {30, 2.3f, 2.1f},
};

typedef struct corner {
    rp_vec3 point;
    rp_color color;
    float gap;
} corner;

typedef struct tile {
    racing_site *site;
    rp_vec3 origin;
    float size;
    int finest_step; /* only the corners at multiples of it are filled in */
    corner corners[CORNERS][CORNERS];
} tile;

static float beyond_course(const racing_site *site, rp_vec3 point)
{
    return rp_flat_distance(point, site->middle) - site->radius;
}

static float land_height(const racing_site *site, rp_vec3 point, float gap)
{
    float height = racing_ground_height(site->course, point.x, point.z);
    if (site->course->terrain.columns == 0)
        height -= LEVEL_SINK;
    if (gap <= HILLS_FROM)
        return height;
    float hills = 1 + 0.8f * racing_noise(site, point, 170) + 0.2f * racing_noise(site, point, 55);
    height += LANDSCAPES[site->place].hills * HILLS_HEIGHT * hills *
              rp_smoothstep(HILLS_FROM, HILLS_FULL, gap);
    return rp_mix(height, site->middle.y - LEVEL_SINK,
                  rp_smoothstep(RIM - RIM_SLOPE, RIM, beyond_course(site, point)));
}

rp_vec3 racing_on_land(const racing_site *site, rp_vec3 point)
{
    point.y = land_height(site, point, racing_gap(site, point));
    return point;
}

static rp_color land_color(const racing_site *site, rp_vec3 point, float gap)
{
    float mottle = racing_noise(site, point, 9), patches = racing_noise(site, point, 41);
    rp_color color = rp_color_mix(site->grounds[RP_GROUND_GRASS], site->dry_grass,
                                  rp_clamp(0.4f + 0.55f * patches + 0.25f * mottle, 0, 1));
    float wooded = site->place == RACING_FOREST ? rp_smoothstep(12, 60, gap + 14 * patches)
                                                : rp_smoothstep(60, 300, gap) *
                                                      (0.5f + 0.5f * racing_noise(site, point, 90));
    color = rp_color_mix(color, site->needles, 0.7f * wooded);
    if (site->track->verge == RP_GROUND_GRASS || site->track->verge == RP_GROUND_SNOW)
        return color;
    float width = LANDSCAPES[site->place].verge_width;
    rp_color verge =
        rp_color_scale(site->grounds[site->track->verge], 0.85f + 0.08f * mottle + 0.1f * patches);
    return rp_color_mix(verge, color, rp_smoothstep(0.7f * width, width, gap + 8 * patches));
}

static void survey(tile *piece)
{
    const racing_site *site = piece->site;
    for (int row = 0; row < CORNERS; row += piece->finest_step) {
        for (int column = 0; column < CORNERS; column += piece->finest_step) {
            rp_vec3 point =
                rp_add_scaled(piece->origin, rp_v3(column, 0, row), piece->size / CELLS);
            point = rp_add_scaled(point, site->seaward, -rp_max(racing_offshore(site, point), 0));
            float gap = racing_gap(site, point);
            point.y = land_height(site, point, gap);
            piece->corners[row][column] = (corner){point, land_color(site, point, gap), gap};
        }
    }
}

/* A coarse corner near the road is as low as the ground round it, so that it never hides it. */
static rp_vertex vertex_at(const tile *piece, int row, int column, int step)
{
    const corner *at = &piece->corners[row][column];
    rp_vertex vertex = {.position = at->point, .color = at->color};
    const racing_course *course = piece->site->course;
    float cell = step * piece->size / CELLS;
    if (course->terrain.columns == 0) { /* level tiles have no skirts: they overlap instead */
        vertex.position.x += OVERLAP * ((column == CELLS) - (column == 0));
        vertex.position.z += OVERLAP * ((row == CELLS) - (row == 0));
        return vertex;
    }
    if (step == 1 || at->gap > 1.5f * cell)
        return vertex;
    for (int i = 0; i < 8; i++) {
        rp_vec3 near = rp_add_scaled(at->point, rp_heading(i * RP_PI / 4), 0.7f * cell);
        vertex.position.y = rp_min(vertex.position.y, racing_ground_height(course, near.x, near.z));
    }
    return vertex;
}

/* Hangs from a tile's edge, and fills the cracks between it and a coarser neighbour. */
static void add_skirt(rp_mesh *mesh, uint32_t from, uint32_t to, float drop)
{
    rp_vertex a = mesh->vertices[from], b = mesh->vertices[to];
    if (a.position.y == b.position.y && a.position.y == -LEVEL_SINK)
        return;
    a.position.y -= drop;
    b.position.y -= drop;
    uint32_t under = rp_mesh_vertex(mesh, a);
    rp_mesh_quad(mesh, from, under, rp_mesh_vertex(mesh, b), to);
}

static rp_mesh tile_mesh(const tile *piece, int step)
{
    rp_mesh mesh = {0};
    uint32_t cells = CELLS / step, side = cells + 1;
    for (int row = 0; row < CORNERS; row += step)
        for (int column = 0; column < CORNERS; column += step)
            rp_mesh_vertex(&mesh, vertex_at(piece, row, column, step));
    for (uint32_t row = 0; row < cells; row++) {
        for (uint32_t at = row * side; at < row * side + cells; at++)
            if (racing_offshore(piece->site, mesh.vertices[at].position) < -0.1f ||
                racing_offshore(piece->site, mesh.vertices[at + side + 1].position) < -0.1f)
                rp_mesh_quad(&mesh, at, at + side, at + side + 1, at + 1);
    }
    rp_mesh_smooth(&mesh);
    float drop = piece->size / 6;
    for (uint32_t i = 0; i < cells; i++) {
        add_skirt(&mesh, i + 1, i, drop);
        add_skirt(&mesh, cells * side + i, cells * side + i + 1, drop);
        add_skirt(&mesh, i * side, (i + 1) * side, drop);
        add_skirt(&mesh, (i + 1) * side + cells, i * side + cells, drop);
    }
    return mesh;
}

static void place_tile(racing_site *site, rp_vec3 origin, float size, bool is_finest)
{
    tile piece = {.site = site, .origin = origin, .size = size, .finest_step = is_finest ? 1 : 2};
    survey(&piece);
    /* Level land has no facets to show, but those of its shadows. */
    rp_finish finish =
        is_finest && site->course->terrain.columns == 0 ? RP_FINISH_SMOOTH : RP_FINISH_FACETED;
    rp_drawable twin = {0};
    int coarsest = RP_COUNT(TWIN_RANGES) - (size > LARGE_TILE);
    for (int detail = coarsest; detail >= !is_finest; detail--) {
        rp_mesh mesh = tile_mesh(&piece, 1 << detail);
        racing_light_mesh(site, &mesh);
        float range = twin.id ? TWIN_RANGES[detail] * racing_range_scale(site) : 0;
        twin = rp_scene_upload(site->scene, &(rp_drawable_desc){.mesh = &mesh,
                                                                .finish = finish,
                                                                .own_normals = true,
                                                                .shadowless = true,
                                                                .range = range,
                                                                .far = twin});
        rp_mesh_free(&mesh);
    }
    rp_scene_place(site->scene, twin, &(rp_instance){0});
}

static void place_tiles(racing_site *site, rp_vec3 origin, float size, int splits)
{
    rp_vec3 middle = rp_add(origin, rp_v3(size / 2, 0, size / 2));
    float reach = 0.71f * size;
    if (beyond_course(site, middle) - reach > RIM || racing_offshore(site, middle) > size / 2)
        return;
    float gap = racing_gap(site, middle) - reach;
    if (splits == 0 || gap > rp_max(FINE_REACH, 0.15f * size)) {
        place_tile(site, origin, size, gap < FINE_REACH);
        return;
    }
    for (int i = 0; i < 4; i++)
        place_tiles(site, rp_add_scaled(origin, rp_v3(i & 1, 0, i >> 1), size / 2), size / 2,
                    splits - 1);
}

/* Rows of long waves, which grow towards the horizon. */
static void place_sea(racing_site *site)
{
    const int rows = 22, columns = 48;
    const float first_row = 3, growth = 1.38f;
    rp_vec3 shore = rp_v3(site->seaward.z, 0, -site->seaward.x);
    rp_vec3 middle = rp_add_scaled(site->middle, site->seaward,
                                   -racing_offshore(site, site->middle) - first_row);
    middle.y = RACING_WATER_LEVEL;
    rp_mesh mesh = {0};
    for (int row = 0; row <= rows; row++) {
        float out = first_row * rp_pow(growth, row) - 1, half = site->radius + 2 * RIM + out;
        for (int column = 0; column <= columns; column++) {
            float share = 2.0f * column / columns - 1, glint = racing_roll(site, 0, 1);
            rp_vec3 point = rp_add_scaled(rp_add_scaled(middle, site->seaward, out), shore,
                                          half * share * (0.3f + 0.7f * fabsf(share)));
            rp_color color = rp_color_mix(rp_hex(SEA), rp_hex(SEA_GLINT), glint * glint);
            uint32_t at = rp_mesh_vertex(&mesh, (rp_vertex){.position = point, .color = color});
            if (row > 0 && column > 0)
                rp_mesh_quad(&mesh, at, at - columns - 1, at - columns - 2, at - 1);
        }
    }
    rp_drawable sea =
        rp_scene_upload(site->scene, &(rp_drawable_desc){.mesh = &mesh, .shadowless = true});
    rp_scene_place(site->scene, sea, &(rp_instance){0});
    rp_mesh_free(&mesh);
}

static float ridge_share(const void *context, rp_vec3 point)
{
    const racing_site *site = context;
    const float climb = 500; /* m of a stage's rise that doubles their height */
    float share = LANDSCAPES[site->place].ridges + (site->course->high.y - site->middle.y) / climb;
    return share * (1 - rp_smoothstep(-100, 700, racing_offshore(site, point)));
}

void racing_place_land(racing_site *site)
{
    /* The finest tiles' corners are the terrain's own. */
    const racing_terrain *terrain = &site->course->terrain;
    float finest = CELLS * (terrain->columns > 0 ? terrain->square : LEVEL_CELL), size = finest;
    int splits = 0;
    for (; size < 2 * (site->radius + RIM + finest); splits++)
        size *= 2;
    rp_vec3 origin = {
        terrain->x + finest * roundf((site->middle.x - size / 2 - terrain->x) / finest), 0,
        terrain->z + finest * roundf((site->middle.z - size / 2 - terrain->z) / finest)};
    place_tiles(site, origin, size, splits);
    rp_scene_raise_fog(site->scene, site->middle.y);
    if (site->place == RACING_DOCKS)
        place_sea(site);
    rp_scene_place_ridges(site->scene,
                          &(rp_ridges_desc){.middle = rp_raised(site->middle, -RIDGES_SINK),
                                            .clear_radius = site->radius,
                                            .seed = site->seed,
                                            .palette = site->palette,
                                            .share = ridge_share,
                                            .context = site});
}
