#include "model/intake.h"

#include "base/files.h"
#include "base/text.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { FIRST_SLOTS = 1024, ORIGIN_SAMPLES = 255, MILLION = 1000000 };
static const double FURTHEST = 1e12;      /* in any unit; squares of it still fit a float */
static const float LEAST_VARIETY = 0.01f; /* of colours that are more than a tool's default */

void rp_intake_begin(rp_intake *intake, int most_triangles)
{
    intake->most_triangles = most_triangles;
    for (int i = 0; i < RP_COUNT(intake->linear); i++)
        intake->linear[i] = rp_hex(i).b;
}

void rp_intake_free(rp_intake *intake)
{
    free(intake->points);
    free(intake->slots);
    rp_arena_free(&intake->arena);
}

static uint32_t *slot_of(const rp_intake *intake, const double at[3])
{
    uint64_t bits[3], hash = 0;
    memcpy(bits, at, sizeof bits);
    for (int axis = 0; axis < 3; axis++)
        hash = (hash ^ bits[axis] ^ (hash ^ bits[axis]) >> 32) * 0x9e3779b97f4a7c15u;
    for (uint32_t place = hash >> 32;; place++) {
        uint32_t *slot = &intake->slots[place & (intake->slot_count - 1)];
        const double *there = *slot ? intake->points[*slot - 1].at : at;
        if (there[0] == at[0] && there[1] == at[1] && there[2] == at[2])
            return slot;
    }
}

static void grow_slots(rp_intake *intake)
{
    free(intake->slots);
    intake->slot_count = intake->slot_count ? 4 * intake->slot_count : FIRST_SLOTS;
    intake->slots = rp_alloc(intake->slot_count, sizeof *intake->slots);
    for (int i = 0; i < intake->point_count; i++)
        *slot_of(intake, intake->points[i].at) = i + 1;
}

uint32_t rp_intake_point(rp_intake *intake, const double at[3])
{
    rp_model_point point = {0};
    for (int axis = 0; axis < 3; axis++) {
        if (!(fabs(at[axis]) < FURTHEST))
            return RP_NO_POINT;
        point.at[axis] = at[axis] + 0.0; /* -0 becomes 0 */
    }
    if (2u * intake->point_count >= intake->slot_count)
        grow_slots(intake);
    uint32_t *slot = slot_of(intake, point.at);
    if (!*slot) {
        intake->points =
            rp_grow(intake->points, &intake->point_capacity, intake->point_count + 1, sizeof point);
        intake->points[intake->point_count++] = point;
        *slot = intake->point_count;
    }
    return *slot - 1;
}

static float within_white(float light)
{
    return light > 0 ? rp_min(light, 1) : 0;
}

void rp_intake_paint(rp_intake *intake, uint32_t point, rp_color color)
{
    if (point == RP_NO_POINT)
        return;
    rp_model_point *painted = &intake->points[point];
    painted->paint_sum.r += within_white(color.r);
    painted->paint_sum.g += within_white(color.g);
    painted->paint_sum.b += within_white(color.b);
    painted->paint_count++;
}

rp_color rp_intake_srgb(const rp_intake *intake, const double channels[3], double white)
{
    float light[3];
    for (int i = 0; i < 3; i++)
        light[i] = intake->linear[lround(fmin(fmax(channels[i] / white, 0), 1) * UINT8_MAX)];
    return (rp_color){light[0], light[1], light[2]};
}

bool rp_intake_triangle(rp_intake *intake, const uint32_t points[3])
{
    rp_mesh *mesh = &intake->model->mesh;
    if (points[0] == RP_NO_POINT || points[1] == RP_NO_POINT || points[2] == RP_NO_POINT)
        intake->lost_triangles++;
    else
        rp_mesh_triangle(mesh, points[0], points[1], points[2]);
    return mesh->index_count / 3 + intake->lost_triangles <= intake->most_triangles ||
           rp_intake_fail_too_large(intake);
}

void rp_intake_warn(rp_intake *intake, const char *format, ...)
{
    rp_error remark;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(remark.message, sizeof remark.message, format, arguments);
    va_end(arguments);
    if (intake->listener->warn)
        intake->listener->warn(intake->listener->context, remark.message);
}

void rp_intake_progress(rp_intake *intake, float share_done)
{
    if (intake->listener->goes_on)
        intake->listener->goes_on(intake->listener->context, share_done);
}

bool rp_intake_fail_too_large(rp_intake *intake)
{
    intake->is_too_large = true;
    return rp_fail(intake->error,
                   "it is over the limit of %d million triangles; export it with less detail, or "
                   "decimate it in MeshLab or Blender",
                   intake->most_triangles / MILLION);
}

bool rp_intake_fail_only_points(rp_intake *intake)
{
    if (intake->has_lines)
        return rp_fail(intake->error, "it has only lines, and no faces; export it as a solid mesh");
    return rp_fail(intake->error,
                   "it has only points, and no faces; export a mesh from the scanning app, or make "
                   "one with MeshLab's Screened Poisson surface reconstruction");
}

/* Follows each step of `rest` from a folder that is empty or ends in a slash. NULL if one is not
 * there. */
static const char *in_any_case(const char *folder, const char *rest, rp_arena *arena)
{
    const char *exact = rp_format(arena, "%s%s", folder, rest);
    if (rp_file_exists(exact))
        return exact;
    while (*rest) {
        int length = (int)strcspn(rest, "/");
        const char *step = rp_format(arena, "%.*s", length, rest);
        const char **names = rp_folder_list(rp_format(arena, "%s.", folder), arena, NULL);
        for (; names && *names; names++)
            step = strcasecmp(*names, step) == 0 ? *names : step;
        folder = rp_format(arena, "%s%s%s", folder, step, rest[length] ? "/" : "");
        rest += length + (rest[length] != '\0');
    }
    return rp_file_exists(folder) ? folder : NULL;
}

static const char *find_near(rp_intake *intake, const char *name)
{
    char *given = rp_format(&intake->arena, "%s", name);
    for (char *slash = strchr(given, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
    const char *path = intake->path, *bare = rp_path_name(given);
    const char *folder = rp_format(&intake->arena, "%.*s", (int)(rp_path_name(path) - path), path);
    const char *stem = rp_path_stem(path, &intake->arena);
    const char *places[] = {given, bare, rp_format(&intake->arena, "textures/%s", bare),
                            rp_format(&intake->arena, "../textures/%s", bare),
                            rp_format(&intake->arena, "%s.fbm/%s", stem, bare)};
    for (int i = 0; i < RP_COUNT(places); i++) {
        const char *found = in_any_case(folder, places[i], &intake->arena);
        if (found && !rp_file_is_special(found))
            return found;
    }
    return NULL;
}

const char *rp_intake_unescape(rp_intake *intake, const char *name)
{
    char *plain = rp_arena_alloc(&intake->arena, strlen(name) + 1, 1);
    for (char *out = plain; *name; name++) {
        bool is_escape = name[0] == '%' && strspn(name + 1, "0123456789abcdefABCDEF") >= 2;
        unsigned char byte = is_escape ? strtol((char[]){name[1], name[2], 0}, NULL, 16) : *name;
        memcpy(out++, &byte, 1);
        name += is_escape ? 2 : 0;
    }
    return plain;
}

const char *rp_intake_find(rp_intake *intake, const char *name)
{
    const char *found = find_near(intake, name);
    return found ? found : find_near(intake, rp_intake_unescape(intake, name));
}

static int by_size(const void *a, const void *b)
{
    const double *first = a, *second = b;
    return (*first > *second) - (*first < *second);
}

/* A median, which no stray point can pull away. */
static double middle_along(const rp_intake *intake, int axis)
{
    const rp_mesh *mesh = &intake->model->mesh;
    double samples[ORIGIN_SAMPLES];
    for (int64_t i = 0; i < ORIGIN_SAMPLES; i++)
        samples[i] = intake->points[mesh->indices[i * mesh->index_count / ORIGIN_SAMPLES]].at[axis];
    qsort(samples, ORIGIN_SAMPLES, sizeof samples[0], by_size);
    return samples[ORIGIN_SAMPLES / 2];
}

static rp_color paint_of(const rp_model_point *point)
{
    return rp_color_scale(point->paint_sum, 1 / point->paint_count);
}

/* False if they are all one grey, or there are none. */
static bool find_mean_paint(const rp_intake *intake, rp_color *mean)
{
    double sum[3] = {0}, count = 0;
    float darkest = 1, lightest = 0;
    for (int i = 0; i < intake->point_count; i++) {
        if (intake->points[i].paint_count == 0)
            continue;
        rp_color paint = paint_of(&intake->points[i]);
        sum[0] += paint.r;
        sum[1] += paint.g;
        sum[2] += paint.b;
        count++;
        darkest = rp_min(darkest, rp_min(paint.r, rp_min(paint.g, paint.b)));
        lightest = rp_max(lightest, rp_max(paint.r, rp_max(paint.g, paint.b)));
    }
    if (lightest - darkest < LEAST_VARIETY)
        return false;
    *mean = (rp_color){(float)(sum[0] / count), (float)(sum[1] / count), (float)(sum[2] / count)};
    return true;
}

bool rp_intake_finish(rp_intake *intake)
{
    rp_model *model = intake->model;
    rp_mesh *mesh = &model->mesh;
    if (mesh->index_count == 0 && intake->lost_triangles > 0)
        return rp_fail(intake->error, "none of its faces has three corners that are numbers");
    if (mesh->index_count == 0)
        return intake->point_count > 0
                   ? rp_intake_fail_only_points(intake)
                   : rp_fail(intake->error, "read as %s, it has no faces", model->format);
    if (intake->lost_triangles > 0)
        rp_intake_warn(intake, "left out %d triangles with a corner that is missing or no number",
                       intake->lost_triangles);
    rp_color usual = {1, 1, 1};
    model->has_colors = find_mean_paint(intake, &usual);
    double origin[3] = {middle_along(intake, 0), middle_along(intake, 1), middle_along(intake, 2)};
    mesh->vertex_count = mesh->vertex_capacity = intake->point_count;
    mesh->vertices = rp_alloc(mesh->vertex_count, sizeof *mesh->vertices);
    for (int i = 0; i < mesh->vertex_count; i++) {
        const rp_model_point *point = &intake->points[i];
        mesh->vertices[i] = (rp_vertex){
            .position = {(float)(point->at[0] - origin[0]), (float)(point->at[1] - origin[1]),
                         (float)(point->at[2] - origin[2])},
            .color = model->has_colors && point->paint_count > 0 ? paint_of(point) : usual};
    }
    return true;
}
