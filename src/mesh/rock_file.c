#include "rumpus/rock_file.h"

#include "base/buffer.h"
#include <stdlib.h>
#include <string.h>

static const char MAGIC[8] = {'R', 'U', 'M', 'P', 'R', 'O', 'C', 'K'};
enum { VERSION = 1, MOST_STEPS = RP_ROCK_REACH * RP_ROCK_STEPS_A_METRE };
enum { DIGIT_BITS = 7, MORE_DIGITS = 1 << DIGIT_BITS, MOST_DIGITS = 4 };

static float *coordinate(rp_vec3 *position, int axis)
{
    return axis == 0 ? &position->x : axis == 1 ? &position->y : &position->z;
}

static void put_number(rp_buffer *out, uint32_t number)
{
    for (; number >= MORE_DIGITS; number >>= DIGIT_BITS)
        *rp_buffer_extend(out, 1) = MORE_DIGITS | number % MORE_DIGITS;
    *rp_buffer_extend(out, 1) = number;
}

static void put_change(rp_buffer *out, int *last, int value)
{
    int change = value - *last;
    put_number(out, change > 0 ? 2 * change - 1 : -2 * change);
    *last = value;
}

static bool put_positions(rp_buffer *out, const rp_mesh *mesh)
{
    for (int axis = 0; axis < 3; axis++)
        for (int i = 0, last = 0; i < mesh->vertex_count; i++) {
            float metres = *coordinate(&mesh->vertices[i].position, axis);
            if (!(fabsf(metres) <= RP_ROCK_REACH))
                return false;
            put_change(out, &last, (int)roundf(metres * RP_ROCK_STEPS_A_METRE));
        }
    return true;
}

static void put_colors(rp_buffer *out, const rp_mesh *mesh)
{
    int count = mesh->vertex_count;
    uint8_t *planes = rp_buffer_extend(out, 3 * (size_t)count);
    uint32_t last = 0;
    for (int i = 0; i < count; i++) {
        uint32_t srgb = rp_hex_of(mesh->vertices[i].color);
        for (int plane = 0, shift = 16; plane < 3; plane++, shift -= 8)
            planes[plane * count + i] = (srgb >> shift) - (last >> shift);
        last = srgb;
    }
}

const void *rp_rock_file_encode(const rp_mesh *mesh, bool has_colors, size_t *size, rp_arena *arena,
                                rp_error *error)
{
    int triangles = mesh->index_count / 3;
    if (triangles < 1 || triangles > RP_MAX_ROCK_TRIANGLES ||
        mesh->vertex_count > mesh->index_count) {
        rp_fail(error, "a rock has 1 to %d triangles, and up to three vertices for each",
                RP_MAX_ROCK_TRIANGLES);
        return NULL;
    }
    rp_buffer out = {0};
    rp_buffer_append(&out, MAGIC, sizeof MAGIC);
    put_number(&out, VERSION);
    put_number(&out, has_colors);
    put_number(&out, mesh->vertex_count);
    put_number(&out, triangles);
    bool fits = put_positions(&out, mesh) ||
                rp_fail(error, "a rock lies within %d m of its origin", RP_ROCK_REACH);
    if (has_colors)
        put_colors(&out, mesh);
    for (int i = 0, last = 0; i < mesh->index_count; i++)
        put_change(&out, &last, (int)mesh->indices[i]);
    *size = out.size;
    const void *bytes = fits ? rp_arena_copy(arena, out.bytes, out.size) : NULL;
    free(out.bytes);
    return bytes;
}

static bool take_number(rp_bytes *in, int *number)
{
    *number = 0;
    for (int digit = 0; digit < MOST_DIGITS && in->at < in->end; digit++) {
        uint8_t byte = *in->at++;
        *number |= byte % MORE_DIGITS << digit * DIGIT_BITS;
        if (byte < MORE_DIGITS)
            return true;
    }
    return false;
}

static bool take_change(rp_bytes *in, int *value, int least, int most)
{
    int code;
    if (!take_number(in, &code))
        return false;
    *value += code % 2 ? (code + 1) / 2 : -code / 2;
    return *value >= least && *value <= most;
}

static bool take_positions(rp_bytes *in, rp_mesh *mesh)
{
    for (int axis = 0; axis < 3; axis++)
        for (int i = 0, steps = 0; i < mesh->vertex_count; i++) {
            if (!take_change(in, &steps, -MOST_STEPS, MOST_STEPS))
                return false;
            *coordinate(&mesh->vertices[i].position, axis) = (float)steps / RP_ROCK_STEPS_A_METRE;
            mesh->vertices[i].color = (rp_color){1, 1, 1};
        }
    return true;
}

static bool take_colors(rp_bytes *in, rp_mesh *mesh)
{
    int count = mesh->vertex_count;
    if (rp_bytes_size(*in) < 3 * (size_t)count)
        return false;
    float linear[UINT8_MAX + 1];
    for (int i = 0; i < RP_COUNT(linear); i++)
        linear[i] = rp_hex(i).b;
    uint8_t srgb[3] = {0};
    for (int i = 0; i < count; i++) {
        for (int plane = 0; plane < 3; plane++)
            srgb[plane] += in->at[plane * count + i];
        mesh->vertices[i].color = (rp_color){linear[srgb[0]], linear[srgb[1]], linear[srgb[2]]};
    }
    in->at += 3 * (size_t)count;
    return true;
}

static bool take_indices(rp_bytes *in, rp_mesh *mesh)
{
    for (int i = 0, index = 0; i < mesh->index_count; i++) {
        if (!take_change(in, &index, 0, mesh->vertex_count - 1))
            return false;
        mesh->indices[i] = index;
    }
    return true;
}

bool rp_rock_file_decode(const void *bytes, size_t size, rp_mesh *mesh, bool *has_colors,
                         rp_error *error)
{
    if (size < sizeof MAGIC || memcmp(bytes, MAGIC, sizeof MAGIC) != 0)
        return rp_fail(error, "it is not a rock file; `rumpus import` makes one of a scan");
    rp_bytes in = rp_bytes_of(bytes, size);
    in.at += sizeof MAGIC;
    int version, colors, vertices, triangles;
    if (take_number(&in, &version) && version > VERSION)
        return rp_fail(error, "it is a rock file of version %d, which needs a newer Rumpus",
                       version);
    /* Each number takes a byte at least, so a small file cannot ask for much memory. */
    if (version != VERSION || !take_number(&in, &colors) || !take_number(&in, &vertices) ||
        !take_number(&in, &triangles) || colors > 1 || triangles < 1 ||
        triangles > RP_MAX_ROCK_TRIANGLES || vertices < 1 || vertices > 3 * triangles ||
        3 * ((size_t)vertices + triangles) > size || size > RP_MAX_ROCK_BYTES)
        return rp_fail(error, "the rock file is cut short, or its header is damaged");
    *mesh = (rp_mesh){.vertices = rp_alloc(vertices, sizeof(rp_vertex)),
                      .indices = rp_alloc(triangles, sizeof(uint32_t[3])),
                      .vertex_count = vertices,
                      .vertex_capacity = vertices,
                      .index_count = 3 * triangles,
                      .index_capacity = 3 * triangles};
    if (!take_positions(&in, mesh) || (colors && !take_colors(&in, mesh)) ||
        !take_indices(&in, mesh) || in.at != in.end) {
        rp_mesh_free(mesh);
        return rp_fail(error, "the rock file is cut short or damaged at byte %zu",
                       size - rp_bytes_size(in));
    }
    rp_mesh_smooth(mesh);
    if (has_colors)
        *has_colors = colors;
    return true;
}
