/* Wavefront OBJ, with colours after a vertex's place or from its materials' textures. */
#include "model/spool.h"

#include "base/files.h"
#include "base/text.h"
#include "model/texture.h"
#include <stdlib.h>
#include <string.h>

enum { MOST_MATERIALS = 1024, SHORTEST_FACE = sizeof "f 1 2 3" };

typedef struct material {
    const char *name, *picture;
    bool is_loaded;
    rp_image texture;
} material;

typedef struct obj {
    rp_intake *intake;
    uint32_t *points; /* of each `v` */
    rp_vec2 *uvs;
    int point_count, point_capacity, uv_count, uv_capacity, bad_lines, first_bad_line;
    material materials[MOST_MATERIALS];
    int material_count;
    material *in_use;
    bool counts_to_255;
} obj;

/* Such as "-s 1 1 1 -clamp on my rock.jpg". */
static const char *after_options(char *line)
{
    line = rp_take_rest(&line);
    while (line[0] == '-') {
        rp_take_any_word(&line);
        char *next = line;
        double number;
        while ((rp_take_numbers(&next, &number, 1) && (*next == ' ' || *next == '\t')) ||
               rp_take_word(&next, "on") || rp_take_word(&next, "off"))
            line = next;
        line = rp_take_rest(&line);
    }
    return line;
}

static void read_materials(obj *file, const char *name)
{
    rp_intake *intake = file->intake;
    const char *path = rp_intake_find(intake, name);
    if (!path)
        path = rp_intake_find(intake, rp_format(&intake->arena, "%s.mtl",
                                                rp_path_stem(intake->path, &intake->arena)));
    rp_spool spool;
    if (!path || !rp_spool_open(&spool, intake, path)) {
        rp_intake_warn(intake, "its materials %s are missing; put them beside it for colours",
                       rp_quoted(name).text);
        return;
    }
    spool.is_quiet = true;
    material *last = NULL;
    for (char *line; file->material_count < MOST_MATERIALS && (line = rp_spool_line(&spool));) {
        if (rp_take_word(&line, "newmtl")) {
            last = &file->materials[file->material_count++];
            last->name = rp_format(&intake->arena, "%s", rp_take_rest(&line));
        } else if (last && rp_take_word(&line, "map_Kd")) {
            last->picture = rp_format(&intake->arena, "%s", after_options(line));
        }
    }
    rp_spool_close(&spool);
    file->in_use = file->material_count == 1 ? last : NULL;
}

static void use_material(obj *file, const char *name)
{
    file->in_use = file->material_count == 1 ? file->materials : NULL;
    for (int i = 0; i < file->material_count; i++)
        if (strcmp(file->materials[i].name, name) == 0)
            file->in_use = &file->materials[i];
}

/* A bad line still takes its number, so that faces find the right ones. */
static bool read_vertex(obj *file, char *line)
{
    double at[3], color[3];
    bool is_good = rp_take_numbers(&line, at, 3);
    uint32_t point = is_good ? rp_intake_point(file->intake, at) : RP_NO_POINT;
    file->points =
        rp_grow(file->points, &file->point_capacity, file->point_count + 1, sizeof point);
    file->points[file->point_count++] = point;
    if (is_good && rp_take_numbers(&line, color, 3)) {
        file->counts_to_255 |= fmax(color[0], fmax(color[1], color[2])) >= 2;
        rp_intake_paint(file->intake, point,
                        rp_intake_srgb(file->intake, color, file->counts_to_255 ? 255 : 1));
    }
    return is_good;
}

static bool read_uv(obj *file, char *line)
{
    const double furthest = 1e6;
    double uv[2] = {0};
    bool is_good = rp_take_numbers(&line, uv, 2) && fabs(uv[0]) + fabs(uv[1]) < furthest;
    file->uvs = rp_grow(file->uvs, &file->uv_capacity, file->uv_count + 1, sizeof *file->uvs);
    file->uvs[file->uv_count++] = is_good ? (rp_vec2){(float)uv[0], (float)uv[1]} : (rp_vec2){0};
    return is_good;
}

/* They count from 1, or back from the last. -1 if there is no such one. */
static int index_of(double number, int count)
{
    double index = number < 0 ? count + number : number - 1;
    return index >= 0 && index < count ? (int)index : -1;
}

static const rp_image *texture_in_use(obj *file)
{
    material *used = file->in_use;
    if (!used || !used->picture)
        return NULL;
    if (!used->is_loaded)
        used->texture = rp_texture_load(file->intake, used->picture);
    used->is_loaded = true;
    return &used->texture;
}

/* As a fan of triangles. */
static bool read_face(obj *file, char *line)
{
    const rp_image *texture = texture_in_use(file);
    uint32_t points[3];
    rp_vec2 uvs[3] = {0};
    double number;
    for (int corners = 0; rp_take_numbers(&line, &number, 1); corners++) {
        int corner = rp_min_int(corners, 2), point = index_of(number, file->point_count), uv = -1;
        points[corner] = point < 0 ? RP_NO_POINT : file->points[point];
        if (*line == '/') {
            line++;
            uv = rp_take_numbers(&line, &number, 1) ? index_of(number, file->uv_count) : -1;
        }
        line += strcspn(line, " \t");
        if (uv >= 0)
            uvs[corner] = file->uvs[uv];
        else
            texture = NULL;
        if (corner < 2)
            continue;
        if (!rp_intake_triangle(file->intake, points))
            return false;
        if (texture)
            rp_texture_paint(file->intake, texture, points, uvs);
        points[1] = points[2];
        uvs[1] = uvs[2];
    }
    return true;
}

static bool read_line(obj *file, char *line, int number)
{
    bool is_good = true;
    if (rp_take_word(&line, "f"))
        return read_face(file, line);
    if (rp_take_word(&line, "v"))
        is_good = read_vertex(file, line);
    else if (rp_take_word(&line, "l"))
        file->intake->has_lines = true;
    else if (rp_take_word(&line, "vt"))
        is_good = read_uv(file, line);
    else if (rp_take_word(&line, "usemtl"))
        use_material(file, rp_take_rest(&line));
    else if (file->material_count == 0 && rp_take_word(&line, "mtllib"))
        read_materials(file, rp_take_rest(&line));
    if (!is_good && file->bad_lines++ == 0)
        file->first_bad_line = number;
    return rp_max_int(file->point_count, file->uv_count) <= RP_MODEL_MOST_POINTS ||
           rp_intake_fail_too_large(file->intake);
}

static bool read_lines(rp_intake *intake, rp_spool *spool)
{
    obj *file = rp_arena_alloc(&intake->arena, 1, sizeof *file);
    file->intake = intake;
    bool is_read = true;
    for (char *line; is_read && (line = rp_spool_line(spool));)
        is_read = read_line(file, line, spool->line);
    if (is_read && file->bad_lines > 0)
        rp_intake_warn(intake, "line %d lacks numbers, and is left out; %d lines in all do",
                       file->first_bad_line, file->bad_lines);
    free(file->points);
    free(file->uvs);
    return is_read;
}

/* A first, quick look, so that a huge file is refused before it has taken any memory. */
static bool count_faces(rp_intake *intake, rp_spool *spool)
{
    if (spool->size < (uint64_t)SHORTEST_FACE * intake->most_triangles)
        return true;
    spool->is_quiet = true;
    int faces = 0;
    bool has_points = false;
    for (char *line; (line = rp_spool_line(spool));) {
        if (rp_take_word(&line, "f") && ++faces > intake->most_triangles)
            return rp_intake_fail_too_large(intake);
        has_points = has_points || rp_take_word(&line, "v");
        intake->has_lines = intake->has_lines || rp_take_word(&line, "l");
    }
    return faces > 0 || !has_points || rp_intake_fail_only_points(intake);
}

bool rp_read_obj(rp_intake *intake)
{
    return rp_spool_read(intake, count_faces) && rp_spool_read(intake, read_lines);
}
