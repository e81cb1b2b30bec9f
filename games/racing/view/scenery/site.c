#include "plots.h"

#include <stdlib.h>

static const float SQUARE = 40, MAP_MARGIN = 500; /* m */
static const int MOST_MAP_SIDE = 1024;
static const int LARGE_SQUARE = 3;       /* squares along its side */
static const float LAVISH_LENGTH = 7000; /* m: the longest course that gets all the scatter */
static const float LEAST_LAVISHNESS = 0.4f;
static const float QUAY_WIDTH = 17; /* m from the course's bounds to the water */
static const float HALO_CLEARNESS = 0.7f;
static const rp_color POOL_LIGHT = {1, 0.58f, 0.12f};

/* Ranges are in metres, on `low`. */
static const struct layer {
    float range;
    bool has_far_twin, casts_shadow;
} LAYERS[RACING_LAYERS] = {
    [RACING_FAR_ROAD] = {.range = 900},
    [RACING_ROAD] = {.range = 85, .has_far_twin = true},
    [RACING_FAR_WALLS] = {.range = 600},
    [RACING_WALLS] = {.range = 85, .has_far_twin = true, .casts_shadow = true},
    [RACING_FAR_CROWD] = {.range = 220},
    [RACING_CROWD] = {.range = 28, .has_far_twin = true},
    [RACING_SHAPES] = {.range = 750, .casts_shadow = true},
    [RACING_LANDMARKS] = {.range = 1500},
    [RACING_DETAIL] = {.range = 140, .casts_shadow = true},
    [RACING_FENCES] = {.range = 110},
    [RACING_FINE] = {.range = 55, .casts_shadow = true},
    [RACING_TUFTS] = {.range = 50},
    [RACING_FAR_WOODS] = {.range = 650},
    [RACING_WOODS] = {.range = 110, .has_far_twin = true},
    [RACING_LAMPS] = {.range = 650},
    [RACING_STUDS] = {.range = 90},
    [RACING_HALOS] = {.range = 120},
};

/* Grass, dry grass, soil, rock, needles and leaves. */
static const rp_nature_palette PALETTES[] = {
    [RACING_SPEEDWAY] = {0x5c9448, 0x93ae52, 0xb09a72, 0x9c9a98, 0x356e52, 0x6fa442},
    [RACING_CIRCUIT] = {0x5c9448, 0x9db05a, 0xb09a72, 0x9c9a98, 0x356e52, 0x7ba648},
    [RACING_DOCKS] = {0x456a58, 0x5f7a62, 0x77726c, 0x70748a, 0x2f5250, 0x4a7458},
    [RACING_STRIP] = {0xc99c62, 0xdcb87c, 0xc08a58, 0xd0764a, 0xa8764e, 0x7c9450},
    [RACING_SCRAPYARD] = {0x8c8a48, 0xb09c58, 0x94704c, 0x9a8478, 0x4c6448, 0x9a9440},
    [RACING_FOREST] = {0x5f8f45, 0xa3ad50, 0x8c7450, 0x9d9a96, 0x2f6a50, 0xd0a238},
};
static const rp_nature_palette SCRUB = {0xb09858, 0xd0b478, 0xb08858, 0xc08060, 0x64784c, 0x8c9850};
static const rp_nature_palette WINTER = {0xd5dfec, 0xf0f3f8, 0xb4bccb,
                                         0x8d94a2, 0x4f7c78, 0xc8d4de};

static racing_place place_of(const racing_track *track)
{
    switch (track->shape) {
    case RACING_SHAPE_ARENA: return RACING_SCRAPYARD;
    case RACING_SHAPE_STRIP: return RACING_STRIP;
    case RACING_SHAPE_STAGE: return RACING_FOREST;
    default:
        if (track->event == RACING_DRIFT)
            return RACING_DOCKS;
        return track->shape == RACING_SHAPE_OVAL ? RACING_SPEEDWAY : RACING_CIRCUIT;
    }
}

static rp_nature_palette palette_of(const racing_track *track, racing_place place)
{
    const float few_trees = 0.3f;
    if (racing_is_winter(track))
        return WINTER;
    bool is_arid =
        place == RACING_FOREST && track->verge != RP_GROUND_GRASS && track->trees < few_trees;
    return is_arid ? SCRUB : PALETTES[place];
}

static void mix_paints(racing_site *site)
{
    static const uint32_t grounds[RP_GROUND_COUNT] = {
        [RP_GROUND_TARMAC] = 0x4a4d58, [RP_GROUND_CONCRETE] = 0x9c9a96,
        [RP_GROUND_GRAVEL] = 0xc2a988, [RP_GROUND_DIRT] = 0xac8c66,
        [RP_GROUND_MUD] = 0x654a36,    [RP_GROUND_SNOW] = 0xb6c2d6,
        [RP_GROUND_ICE] = 0xb4d4e8,
    };
    site->palette = palette_of(site->track, site->place);
    for (rp_ground ground = 0; ground < RP_GROUND_COUNT; ground++)
        site->grounds[ground] =
            rp_hex(ground == RP_GROUND_GRASS ? site->palette.grass : grounds[ground]);
    site->dry_grass = rp_hex(site->palette.dry_grass);
    site->needles = rp_hex(site->palette.needles);
    site->soil = rp_hex(site->palette.soil);
}

/* The sea lies on the side that the most road runs along. */
static void find_the_sea(racing_site *site)
{
    static const rp_vec3 ways[] = {{1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}};
    const racing_course *course = site->course;
    int most = -1;
    for (const rp_vec3 *way = ways; way < ways + RP_COUNT(ways); way++) {
        float bound = rp_max(rp_dot(course->low, *way), rp_dot(course->high, *way));
        int count = 0;
        for (int i = 0; i < course->count; i++)
            count += bound - rp_dot(course->samples[i].point, *way) < QUAY_WIDTH;
        if (count > most) {
            most = count;
            site->seaward = *way;
            site->quay = bound + QUAY_WIDTH;
        }
    }
}

racing_site racing_site_open(rp_scene *scene, const racing_course *course)
{
    const racing_track *track = course->track;
    racing_site site = {
        .scene = scene,
        .course = course,
        .track = track,
        .place = place_of(track),
        .seed = (uint32_t)course->count,
        .middle = rp_lerp(course->low, course->high, 0.5f),
        .radius = rp_flat_distance(course->high, course->low) / 2,
        .lavishness = rp_clamp(LAVISH_LENGTH / course->length, LEAST_LAVISHNESS, 1),
        .claims = rp_alloc(RACING_CLAIM_SIDE * RACING_CLAIM_SIDE, sizeof *site.claims),
    };
    site.middle.y = course->terrain.columns > 0 ? course->low.y : 0;
    site.random = rp_random_seeded(site.seed, 0);
    mix_paints(&site);
    site.nature = rp_nature_upload(scene, site.palette, site.seed);
    site.map_side = (int)rp_min(2 * (site.radius + MAP_MARGIN) / SQUARE, MOST_MAP_SIDE);
    site.square_at = rp_alloc(site.map_side * site.map_side, sizeof *site.square_at);
    for (int i = 0; i < course->count; i++)
        site.widest = rp_max(site.widest, racing_edge_across(&site, &course->samples[i], 1));
    if (site.place == RACING_DOCKS)
        find_the_sea(&site);
    return site;
}

void racing_site_free(racing_site *site)
{
    for (int i = 0; i < site->square_count; i++)
        for (racing_layer layer = 0; layer < RACING_LAYERS; layer++)
            rp_mesh_free(&site->squares[i].layers[layer]);
    rp_arena_free(&site->props.arena);
    free(site->squares);
    free(site->square_at);
    free(site->grooves);
    free(site->claims);
    free(site->screens);
    free(site->pools);
    free(site->flags);
    *site = (racing_site){0};
}

static int map_index(const racing_site *site, float offset, racing_layer layer)
{
    int index = (int)rp_clamp(offset / SQUARE + site->map_side / 2.0f, 0, site->map_side - 1);
    bool is_large = layer >= RACING_FAR_WOODS && layer <= RACING_LAMPS;
    return is_large ? index - index % LARGE_SQUARE : index;
}

rp_mesh *racing_mesh_at(racing_site *site, racing_layer layer, rp_vec3 point)
{
    rp_vec3 offset = rp_sub(point, site->middle);
    int *number = &site->square_at[map_index(site, offset.z, layer) * site->map_side +
                                   map_index(site, offset.x, layer)];
    if (*number == 0) {
        site->squares = rp_grow(site->squares, &site->square_capacity, site->square_count + 1,
                                sizeof *site->squares);
        site->squares[site->square_count] = (racing_square){0};
        *number = ++site->square_count;
    }
    return &site->squares[*number - 1].layers[layer];
}

float racing_range_scale(const racing_site *site)
{
    static const float scales[] = {
        [RP_QUALITY_LOW] = 1, [RP_QUALITY_MEDIUM] = 1.5f, [RP_QUALITY_HIGH] = 2.2f};
    return scales[rp_scene_quality(site->scene)];
}

void racing_add_pool(racing_site *site, racing_pool pool)
{
    site->pools =
        rp_grow(site->pools, &site->pool_capacity, site->pool_count + 1, sizeof *site->pools);
    site->pools[site->pool_count++] = pool;
}

static void shine_on(rp_mesh *mesh, const racing_pool *pool)
{
    for (rp_vertex *at = mesh->vertices; at < mesh->vertices + mesh->vertex_count; at++) {
        float near = 1 - rp_distance(at->position, pool->middle) / pool->radius;
        if (near <= 0)
            continue;
        float light = pool->strength * rp_smoothstep(0, 1, near);
        at->color.r *= 1 + light * POOL_LIGHT.r;
        at->color.g *= 1 + light * POOL_LIGHT.g;
        at->color.b *= 1 + light * POOL_LIGHT.b;
    }
}

void racing_light_mesh(const racing_site *site, rp_mesh *mesh)
{
    if (mesh->vertex_count == 0 || site->pool_count == 0)
        return;
    rp_vec3 first = mesh->vertices[0].position;
    float reach = 0;
    for (int i = 1; i < mesh->vertex_count; i++)
        reach = rp_max(reach, rp_distance(first, mesh->vertices[i].position));
    for (const racing_pool *pool = site->pools; pool < site->pools + site->pool_count; pool++)
        if (rp_distance(first, pool->middle) < reach + pool->radius)
            shine_on(mesh, pool);
}

/* A faceted road would show its shadows as triangles on `low`. */
static rp_finish finish_of(racing_layer layer)
{
    if (layer >= RACING_LAMPS)
        return RP_FINISH_GLOWING;
    return layer == RACING_ROAD || layer == RACING_FAR_ROAD ? RP_FINISH_SMOOTH : RP_FINISH_FACETED;
}

/* Gives both facets of each quad one colour, or lamplight would show its diagonal. */
static void even_out_quads(rp_mesh *mesh)
{
    for (int i = 0; i + 5 < mesh->index_count; i += 3) {
        const uint32_t *corners = &mesh->indices[i];
        if (corners[0] != corners[3] || corners[2] != corners[4])
            continue;
        rp_color *second = &mesh->vertices[corners[1]].color,
                 *fourth = &mesh->vertices[corners[5]].color;
        *second = *fourth = rp_color_mix(*second, *fourth, 0.5f);
    }
}

static rp_drawable upload(racing_site *site, racing_square *square, racing_layer layer)
{
    rp_mesh *mesh = &square->layers[layer];
    if (mesh->index_count == 0)
        return (rp_drawable){0};
    rp_drawable_desc desc = {
        .mesh = mesh,
        .finish = finish_of(layer),
        .own_normals = layer == RACING_TUFTS,
        .shadowless = !LAYERS[layer].casts_shadow,
        .range = LAYERS[layer].range * racing_range_scale(site),
        .clearness = layer == RACING_HALOS ? HALO_CLEARNESS : 0,
    };
    if (LAYERS[layer].has_far_twin)
        desc.far = upload(site, square, layer - 1);
    if (desc.finish != RP_FINISH_GLOWING)
        racing_light_mesh(site, mesh);
    if (desc.finish == RP_FINISH_FACETED && site->pool_count > 0)
        even_out_quads(mesh);
    return rp_scene_upload(site->scene, &desc);
}

void racing_site_place(racing_site *site)
{
    for (racing_layer layer = 0; layer < RACING_LAYERS; layer++) {
        if (layer + 1 < RACING_LAYERS && LAYERS[layer + 1].has_far_twin)
            continue;
        for (int i = 0; i < site->square_count; i++)
            rp_scene_place(site->scene, upload(site, &site->squares[i], layer), &(rp_instance){0});
    }
}
