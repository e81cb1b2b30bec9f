/* An assembly's parts as one mesh. A texture that is only a palette goes into the vertices'
 * colours, and the others into one atlas. */
#include "rumpus/prop.h"

#include <meshoptimizer.h>
#include <stdlib.h>
#include <string.h>

enum { ATLAS_SIDE = 2048, LARGEST_CELL = 1024, SMALLEST_CELL = 256, WHITE_ROWS = 4, CHANNELS = 4 };
static const float CELL_MARGIN = 0.004f; /* of its side, which filtering may reach into */
static const float MOST_COLOR_ERROR = 0.04f;
static const float PLACE_STEPS = 1e5f; /* across the model: corners within one are at one place */

/* The stretch of one image that the parts use. It spans several repeats of one that is tiled. */
typedef struct cell {
    const rp_image *image;
    rp_vec2 low, high;
} cell;

typedef struct atlas {
    cell *cells;
    int count, columns, side;
    rp_image image;
} atlas;

static const uint8_t *pixel_at(const rp_image *image, rp_vec2 uv)
{
    int x = rp_clamp_int((int)((uv.x - floorf(uv.x)) * image->width), 0, image->width - 1);
    int y = rp_clamp_int((int)((uv.y - floorf(uv.y)) * image->height), 0, image->height - 1);
    return image->pixels + CHANNELS * ((size_t)y * image->width + x);
}

/* Whether its corners' colours, blended, are what the texture has within it. */
static bool is_plain(const rp_model_part *part, const uint32_t corners[3])
{
    enum { STEPS = 4 };
    rp_color colors[3];
    for (int k = 0; k < 3; k++)
        colors[k] = rp_image_color(part->texture, part->uvs[corners[k]]);
    for (int a = 0; a < STEPS; a++) {
        for (int b = 0; a + b < STEPS; b++) {
            const float shares[] = {(a + 0.3f) / STEPS, (b + 0.35f) / STEPS,
                                    1 - (a + b + 0.65f) / STEPS};
            rp_vec2 uv = {0};
            rp_vec3 blend = {0};
            for (int k = 0; k < 3; k++) {
                uv.x += shares[k] * part->uvs[corners[k]].x;
                uv.y += shares[k] * part->uvs[corners[k]].y;
                blend =
                    rp_add_scaled(blend, rp_v3(colors[k].r, colors[k].g, colors[k].b), shares[k]);
            }
            rp_color own = rp_image_color(part->texture, uv);
            if (rp_distance(blend, rp_v3(own.r, own.g, own.b)) > MOST_COLOR_ERROR ||
                pixel_at(part->texture, uv)[3] <= UINT8_MAX / 2)
                return false;
        }
    }
    return true;
}

static bool needs_texture(const rp_model_part *part)
{
    for (int first = 0; part->texture && first + 2 < part->mesh.index_count; first += 3)
        if (!is_plain(part, part->mesh.indices + first))
            return true;
    return false;
}

/* Returns the index of the cell that now holds all that the part uses. */
static int make_room(atlas *sheet, const rp_model_part *part)
{
    int index = 0;
    while (index < sheet->count && sheet->cells[index].image != part->texture)
        index++;
    cell *own = &sheet->cells[index];
    if (index == sheet->count) {
        *own = (cell){part->texture, part->uvs[0], part->uvs[0]};
        sheet->count++;
    }
    for (const rp_vec2 *uv = part->uvs; uv < part->uvs + part->mesh.vertex_count; uv++) {
        own->low = (rp_vec2){rp_min(own->low.x, uv->x), rp_min(own->low.y, uv->y)};
        own->high = (rp_vec2){rp_max(own->high.x, uv->x), rp_max(own->high.y, uv->y)};
    }
    return index;
}

static void paint_cell(atlas *sheet, int index)
{
    cell *own = &sheet->cells[index];
    rp_vec2 margin = {CELL_MARGIN * rp_max(own->high.x - own->low.x, CELL_MARGIN),
                      CELL_MARGIN * rp_max(own->high.y - own->low.y, CELL_MARGIN)};
    own->low = (rp_vec2){own->low.x - margin.x, own->low.y - margin.y};
    own->high = (rp_vec2){own->high.x + margin.x, own->high.y + margin.y};
    int left = index % sheet->columns * sheet->side,
        top = WHITE_ROWS + index / sheet->columns * sheet->side;
    for (int y = 0; y < sheet->side; y++) {
        uint8_t *row =
            sheet->image.pixels + CHANNELS * ((size_t)(top + y) * sheet->image.width + left);
        float down = rp_mix(own->low.y, own->high.y, (y + 0.5f) / sheet->side);
        for (int x = 0; x < sheet->side; x++, row += CHANNELS) {
            rp_vec2 uv = {rp_mix(own->low.x, own->high.x, (x + 0.5f) / sheet->side), down};
            memcpy(row, pixel_at(own->image, uv), CHANNELS);
        }
    }
}

/* White rows lie above and below the cells, since a place at its very corner blends all four. */
static void paint(atlas *sheet, rp_arena *arena)
{
    float wanted = SMALLEST_CELL;
    for (const cell *own = sheet->cells; own < sheet->cells + sheet->count; own++)
        wanted = rp_max(wanted, rp_max((own->high.x - own->low.x) * own->image->width,
                                       (own->high.y - own->low.y) * own->image->height));
    sheet->columns = (int)ceilf(sqrtf(sheet->count));
    sheet->side =
        rp_max_int(rp_min_int((int)rp_min(wanted, LARGEST_CELL), ATLAS_SIDE / sheet->columns), 1);
    int rows = (sheet->count + sheet->columns - 1) / sheet->columns;
    rp_image *image = &sheet->image;
    *image = (rp_image){NULL, sheet->columns * sheet->side, rows * sheet->side + 2 * WHITE_ROWS};
    size_t size = CHANNELS * (size_t)image->width * image->height;
    image->pixels = memset(rp_arena_alloc(arena, size, 1), UINT8_MAX, size);
    for (int i = 0; i < sheet->count; i++)
        paint_cell(sheet, i);
}

static rp_vec2 in_atlas(const atlas *sheet, int index, rp_vec2 uv)
{
    const cell *own = &sheet->cells[index];
    int column = index % sheet->columns, row = index / sheet->columns;
    float x = column + (uv.x - own->low.x) / rp_max(own->high.x - own->low.x, 1e-9f);
    float y = row + (uv.y - own->low.y) / rp_max(own->high.y - own->low.y, 1e-9f);
    return (rp_vec2){x * sheet->side / sheet->image.width,
                     (WHITE_ROWS + y * sheet->side) / sheet->image.height};
}

/* Free the result. */
static uint32_t *places_of(const rp_mesh *mesh, const int *nodes)
{
    struct key {
        int32_t x, y, z, node;
    } *keys = rp_alloc(mesh->vertex_count, sizeof *keys);
    rp_vec3 origin = mesh->vertices->position;
    float step = meshopt_simplifyScale(&mesh->vertices->position.x, mesh->vertex_count,
                                       sizeof *mesh->vertices) /
                 PLACE_STEPS;
    for (int i = 0; i < mesh->vertex_count; i++) {
        rp_vec3 at = rp_scale(rp_sub(mesh->vertices[i].position, origin), step > 0 ? 1 / step : 0);
        keys[i] = (struct key){(int32_t)lroundf(at.x), (int32_t)lroundf(at.y),
                               (int32_t)lroundf(at.z), nodes[i]};
    }
    uint32_t *places = rp_alloc(mesh->vertex_count, sizeof *places);
    uint32_t *firsts = rp_alloc(mesh->vertex_count, sizeof *firsts);
    meshopt_generateVertexRemap(places, NULL, mesh->vertex_count, keys, mesh->vertex_count,
                                sizeof *keys);
    for (int i = mesh->vertex_count - 1; i >= 0; i--)
        firsts[places[i]] = i;
    for (int i = 0; i < mesh->vertex_count; i++)
        places[i] = firsts[places[i]];
    free(firsts);
    free(keys);
    return places;
}

static rp_mesh mesh_for(const rp_assembly *assembly, rp_arena *arena)
{
    rp_mesh mesh = {0};
    for (int i = 0; i < assembly->part_count; i++) {
        mesh.vertex_capacity += assembly->parts[i].mesh.vertex_count;
        mesh.index_capacity += assembly->parts[i].mesh.index_count;
    }
    mesh.vertices = rp_arena_alloc(arena, mesh.vertex_capacity, sizeof *mesh.vertices);
    mesh.indices = rp_arena_alloc(arena, mesh.index_capacity, sizeof *mesh.indices);
    return mesh;
}

rp_merged_model rp_merged_model_build(const rp_assembly *assembly, rp_arena *arena)
{
    atlas sheet = {.cells = rp_arena_alloc(arena, assembly->part_count, sizeof(cell))};
    int *cells = rp_arena_alloc(arena, assembly->part_count, sizeof *cells);
    for (int i = 0; i < assembly->part_count; i++)
        cells[i] = needs_texture(&assembly->parts[i]) ? make_room(&sheet, &assembly->parts[i]) : -1;
    if (sheet.count > 0)
        paint(&sheet, arena);

    rp_merged_model model = {.mesh = mesh_for(assembly, arena)};
    rp_mesh *mesh = &model.mesh;
    rp_vec2 *uvs = rp_arena_alloc(arena, mesh->vertex_capacity, sizeof *uvs);
    int *parts = rp_arena_alloc(arena, mesh->vertex_capacity, sizeof *parts);
    int *nodes = rp_alloc(mesh->vertex_capacity, sizeof *nodes);
    for (int i = 0; i < assembly->part_count; i++) {
        const rp_model_part *part = &assembly->parts[i];
        model.is_two_sided |= part->is_two_sided;
        for (int k = 0; k < part->mesh.index_count; k++)
            mesh->indices[mesh->index_count++] = mesh->vertex_count + part->mesh.indices[k];
        for (int k = 0; k < part->mesh.vertex_count; k++, mesh->vertex_count++) {
            rp_vertex vertex = part->mesh.vertices[k];
            if (cells[i] >= 0) {
                uvs[mesh->vertex_count] = in_atlas(&sheet, cells[i], part->uvs[k]);
            } else if (part->texture) {
                rp_color own = vertex.color, texel = rp_image_color(part->texture, part->uvs[k]);
                vertex.color = (rp_color){own.r * texel.r, own.g * texel.g, own.b * texel.b};
            }
            mesh->vertices[mesh->vertex_count] = vertex;
            parts[mesh->vertex_count] = i;
            nodes[mesh->vertex_count] = part->node;
        }
    }
    uint32_t *places = places_of(mesh, nodes);
    model.places = rp_arena_copy(arena, places, mesh->vertex_count * sizeof *places);
    model.texture = sheet.count > 0 ? rp_arena_copy(arena, &sheet.image, sizeof sheet.image) : NULL;
    model.uvs = uvs;
    model.parts = parts;
    free(places);
    free(nodes);
    return model;
}
