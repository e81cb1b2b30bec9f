/* Stanford PLY, as text or in either byte order, with colours on vertices or faces, or textures. */
#include "model/spool.h"

#include "base/text.h"
#include "model/texture.h"
#include <stdlib.h>
#include <string.h>

enum { MOST_ELEMENTS = 16, MOST_PROPERTIES = 128, MOST_TEXTURES = 256, MOST_CORNERS = 255 };

/* What a property is for. The last two are lists. */
typedef enum role { UNUSED, X, Y, Z, RED, GREEN, BLUE, U, V, TEXTURE, CORNERS, CORNER_UVS } role;

static const struct {
    const char *name;
    role role;
} ROLES[] = {{"x", X},
             {"y", Y},
             {"z", Z},
             {"red", RED},
             {"green", GREEN},
             {"blue", BLUE},
             {"r", RED},
             {"g", GREEN},
             {"b", BLUE},
             {"diffuse_red", RED},
             {"diffuse_green", GREEN},
             {"diffuse_blue", BLUE},
             {"u", U},
             {"v", V},
             {"s", U},
             {"t", V},
             {"texture_u", U},
             {"texture_v", V},
             {"texnumber", TEXTURE},
             {"vertex_indices", CORNERS},
             {"vertex_index", CORNERS},
             {"texcoord", CORNER_UVS}};

typedef struct type {
    const char *name, *other_name;
    int size;
    enum { SIGNED, UNSIGNED, REAL } kind;
} type;

static const type TYPES[] = {{"char", "int8", 1, SIGNED},   {"uchar", "uint8", 1, UNSIGNED},
                             {"short", "int16", 2, SIGNED}, {"ushort", "uint16", 2, UNSIGNED},
                             {"int", "int32", 4, SIGNED},   {"uint", "uint32", 4, UNSIGNED},
                             {"float", "float32", 4, REAL}, {"double", "float64", 8, REAL}};

typedef struct property {
    const type *type, *count_type; /* the second only for a list */
    role role;
} property;

typedef struct element {
    const char *name;
    double count;
    property properties[MOST_PROPERTIES];
    int property_count;
    unsigned roles; /* a bit for each */
    double white;   /* of its colours */
} element;

typedef struct row {
    double values[CORNERS], corners[MOST_CORNERS], uvs[MOST_CORNERS];
    int corner_count, uv_count;
} row;

typedef struct ply {
    rp_intake *intake;
    rp_spool *spool;
    bool is_text, is_big_endian;
    char *line; /* what is left of it, in text */
    element elements[MOST_ELEMENTS];
    rp_image textures[MOST_TEXTURES];
    int element_count, texture_count;
    uint32_t *points; /* of each vertex */
    rp_vec2 *uvs;     /* likewise, or NULL */
    int point_count;
    row row;
} ply;

static bool has(const element *kind, role wanted)
{
    return kind->roles >> wanted & 1;
}

static const type *take_type(char **line)
{
    for (int i = 0; i < RP_COUNT(TYPES); i++)
        if (rp_take_word(line, TYPES[i].name) || rp_take_word(line, TYPES[i].other_name))
            return &TYPES[i];
    return NULL;
}

static bool read_property(element *kind, char *line)
{
    property added = {0};
    bool is_list = rp_take_word(&line, "list");
    added.count_type = is_list ? take_type(&line) : NULL;
    added.type = take_type(&line);
    if (!added.type || (is_list && !added.count_type) || kind->property_count == MOST_PROPERTIES)
        return false;
    for (int i = 0; !added.role && i < RP_COUNT(ROLES); i++)
        if (is_list == (ROLES[i].role >= CORNERS) && rp_take_word(&line, ROLES[i].name))
            added.role = ROLES[i].role;
    if (added.role == RED)
        kind->white = added.type->kind == REAL ? 1 : added.type->size == 2 ? UINT16_MAX : UINT8_MAX;
    kind->roles |= 1u << added.role;
    kind->properties[kind->property_count++] = added;
    return true;
}

static bool read_header_line(ply *file, char *line)
{
    if (rp_take_word(&line, "format")) {
        file->is_text = rp_take_word(&line, "ascii");
        file->is_big_endian = rp_take_word(&line, "binary_big_endian");
        return file->is_text || file->is_big_endian || rp_take_word(&line, "binary_little_endian");
    }
    if (rp_take_word(&line, "element")) {
        if (file->element_count == MOST_ELEMENTS)
            return false;
        element *added = &file->elements[file->element_count++];
        added->name = rp_format(&file->intake->arena, "%s", rp_take_any_word(&line));
        return rp_take_numbers(&line, &added->count, 1) && added->count >= 0;
    }
    if (rp_take_word(&line, "property"))
        return file->element_count > 0 &&
               read_property(&file->elements[file->element_count - 1], line);
    if (rp_take_word(&line, "comment") && rp_take_word(&line, "TextureFile") &&
        file->texture_count < MOST_TEXTURES)
        file->textures[file->texture_count++] = rp_texture_load(file->intake, rp_take_rest(&line));
    return true;
}

static bool read_header(ply *file)
{
    rp_spool *spool = file->spool;
    char *line = rp_spool_line(spool);
    if (!line || !rp_take_word(&line, "ply"))
        return rp_fail(file->intake->error, "it is not the PLY that its name says");
    /* Where lines end in a bare CR, a line feed after the last is the first byte of the data. */
    bool has_bare_crs = spool->after_cr && *spool->at != '\n';
    while ((line = rp_spool_line(spool)) && !rp_take_word(&line, "end_header"))
        if (!read_header_line(file, line))
            return rp_fail(file->intake->error, "line %d of its header cannot be understood",
                           spool->line);
    spool->after_cr &= !has_bare_crs;
    return line || rp_fail(file->intake->error, "it is cut short in its header");
}

static bool take_value(ply *file, const type *of, double *value)
{
    if (file->is_text) {
        while (!file->line || !rp_take_numbers(&file->line, value, 1))
            if ((file->line && *rp_take_rest(&file->line)) ||
                !(file->line = rp_spool_line(file->spool)))
                return false;
        return true;
    }
    const void *bytes = rp_spool_take(file->spool, of->size);
    if (!bytes)
        return false;
    if (of->kind == REAL) {
        *value = rp_real_at(bytes, of->size, file->is_big_endian);
        return true;
    }
    double span = (double)(UINT64_C(1) << 8 * of->size);
    *value = (double)rp_unsigned_at(bytes, of->size, file->is_big_endian);
    *value -= of->kind == SIGNED && *value >= span / 2 ? span : 0;
    return true;
}

static bool take_list(ply *file, const property *list)
{
    row *into = &file->row;
    double count, spare;
    if (!take_value(file, list->count_type, &count) || !(count >= 0 && count <= INT32_MAX))
        return false;
    double *values = list->role == CORNERS ? into->corners : into->uvs;
    int kept = list->role ? rp_min_int((int)count, MOST_CORNERS) : 0;
    for (int i = 0; i < count; i++)
        if (!take_value(file, list->type, i < kept ? &values[i] : &spare))
            return false;
    if (list->role)
        *(list->role == CORNERS ? &into->corner_count : &into->uv_count) = kept;
    return true;
}

static bool take_row(ply *file, const element *kind)
{
    for (const property *each = kind->properties; each < kind->properties + kind->property_count;
         each++)
        if (each->count_type ? !take_list(file, each)
                             : !take_value(file, each->type, &file->row.values[each->role]))
            return false;
    return true;
}

static rp_vec2 uv_of(const double *uv)
{
    const double furthest = 1e6;
    return fabs(uv[0]) + fabs(uv[1]) < furthest ? (rp_vec2){(float)uv[0], (float)uv[1]}
                                                : (rp_vec2){0};
}

static void paint(ply *file, const element *kind, uint32_t point)
{
    bool is_textured = file->texture_count > 0 && file->textures[0].pixels;
    if (has(kind, RED) && !is_textured)
        rp_intake_paint(file->intake, point,
                        rp_intake_srgb(file->intake, &file->row.values[RED], kind->white));
}

static void add_vertex(ply *file, const element *kind)
{
    uint32_t point = rp_intake_point(file->intake, &file->row.values[X]);
    paint(file, kind, point);
    if (file->uvs)
        file->uvs[file->point_count] = uv_of(&file->row.values[U]);
    file->points[file->point_count++] = point;
}

/* As a fan of triangles. */
static bool add_face(ply *file, const element *kind)
{
    const row *face = &file->row;
    double number = has(kind, TEXTURE) ? face->values[TEXTURE] : 0;
    bool has_own_uvs = face->uv_count == 2 * face->corner_count;
    bool is_textured = number >= 0 && number < file->texture_count && (has_own_uvs || file->uvs);
    uint32_t points[3];
    rp_vec2 uvs[3] = {0};
    for (int i = 0; i < face->corner_count; i++) {
        int corner = rp_min_int(i, 2);
        bool exists = face->corners[i] >= 0 && face->corners[i] < file->point_count;
        int vertex = exists ? (int)face->corners[i] : 0;
        points[corner] = exists ? file->points[vertex] : RP_NO_POINT;
        paint(file, kind, points[corner]);
        if (is_textured)
            uvs[corner] = has_own_uvs ? uv_of(&face->uvs[2 * (size_t)i]) : file->uvs[vertex];
        if (corner < 2)
            continue;
        if (!rp_intake_triangle(file->intake, points))
            return false;
        if (is_textured)
            rp_texture_paint(file->intake, &file->textures[(int)number], points, uvs);
        points[1] = points[2];
        uvs[1] = uvs[2];
    }
    return true;
}

static const element *find_element(const ply *file, const char *name)
{
    for (int i = 0; i < file->element_count; i++)
        if (rp_same_name(file->elements[i].name, name) && file->elements[i].count >= 1)
            return &file->elements[i];
    return NULL;
}

static bool check_elements(ply *file, const element *vertices, const element *faces)
{
    rp_intake *intake = file->intake;
    if (!vertices || !has(vertices, X) || !has(vertices, Y) || !has(vertices, Z))
        return faces      ? rp_fail(intake->error, "its header lists no vertices with x, y and z")
               : vertices ? rp_intake_fail_only_points(intake)
                          : rp_fail(intake->error, "its header lists no vertices and no faces");
    if (!faces)
        return rp_intake_fail_only_points(intake);
    if (faces < vertices || !has(faces, CORNERS))
        return rp_fail(intake->error, "its faces must follow its vertices, with vertex_indices");
    return (faces->count <= intake->most_triangles && vertices->count <= RP_MODEL_MOST_POINTS) ||
           rp_intake_fail_too_large(intake);
}

static bool read_elements(rp_intake *intake, rp_spool *spool)
{
    ply *file = rp_arena_alloc(&intake->arena, 1, sizeof *file);
    file->intake = intake;
    file->spool = spool;
    if (!read_header(file))
        return false;
    const element *vertices = find_element(file, "vertex"), *faces = find_element(file, "face");
    intake->has_lines = find_element(file, "edge");
    if (!check_elements(file, vertices, faces))
        return false;
    size_t room = (size_t)fmin(vertices->count, (double)spool->size) + 1;
    file->points = rp_arena_alloc(&intake->arena, room, sizeof *file->points);
    if (has(vertices, U) && file->texture_count > 0)
        file->uvs = rp_arena_alloc(&intake->arena, room, sizeof *file->uvs);
    for (const element *kind = file->elements; kind <= faces; kind++)
        for (int64_t done = 0; (double)done < kind->count && kind->property_count > 0; done++) {
            if (!take_row(file, kind))
                return rp_fail(intake->error, "it is cut short or damaged at %s %.0f of %.0f",
                               rp_quoted(kind->name).text, (double)done + 1, kind->count);
            if (kind == vertices)
                add_vertex(file, kind);
            else if (kind == faces && !add_face(file, kind))
                return false;
        }
    return true;
}

bool rp_read_ply(rp_intake *intake)
{
    return rp_spool_read(intake, read_elements);
}
