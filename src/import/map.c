/* Tells a map file's format, and flattens what its reader finds. */
#include "import/map.h"

#include "base/files.h"
#include "base/text.h"
#include "data/source.h"
#include "rumpus/maths.h"
#include <stdlib.h>
#include <string.h>

static const double EQUATOR_RADIUS = 6378137, ECCENTRICITY_SQUARED = 6.69437999e-3; /* WGS 84 */
static const double FURTHEST = 1e8, HIGHEST = 9000;                                 /* m */

void rp_map_begin_piece(rp_map *map, const char *name, bool is_outline)
{
    map->pieces =
        rp_grow(map->pieces, &map->piece_capacity, map->piece_count + 1, sizeof *map->pieces);
    map->pieces[map->piece_count++] = (rp_map_piece){name, is_outline, map->fix_count, 0};
}

static const char *fault_of(const rp_map *map, rp_map_fix fix)
{
    if (!map->is_in_degrees)
        return fabs(fix.x) <= FURTHEST && fabs(fix.y) <= FURTHEST ? NULL : "is on no map";
    if (!(fabs(fix.y) <= 90))
        return "needs a latitude from -90 to 90";
    if (!(fabs(fix.x) <= 360))
        return "needs a longitude from -180 to 180";
    return NULL;
}

void rp_map_add(rp_map *map, rp_map_fix fix)
{
    const char *fault = fault_of(map, fix);
    if (fault) {
        rp_import_warn(map->import, fix.line, "this point %s, and is skipped", fault);
        return;
    }
    fix.height = fabs(fix.height) <= HIGHEST ? fix.height : NAN; /* -9999 stands for no data */
    fix.width = fix.width > 0 && fix.width < FURTHEST ? fix.width : NAN;
    map->fixes = rp_grow(map->fixes, &map->fix_capacity, map->fix_count + 1, sizeof fix);
    map->fixes[map->fix_count++] = fix;
    map->pieces[map->piece_count - 1].count++;
}

void rp_map_add_credit(rp_map *map, const char *credit)
{
    enum { LONGEST_CREDIT = 400 };
    if (!credit || !credit[0])
        return;
    if (!map->credit)
        map->credit = credit;
    else if (strlen(map->credit) < LONGEST_CREDIT && !strstr(map->credit, credit))
        map->credit = rp_format(map->import->arena, "%s, %s", map->credit, credit);
}

double rp_map_number(const char *text)
{
    double number;
    return text && rp_parse_number(text, &number) ? number : NAN;
}

static int in_rising_order(const void *a, const void *b)
{
    const double *first = a, *second = b;
    return (*first > *second) - (*first < *second);
}

double rp_map_median(double *values, int count)
{
    qsort(values, count, sizeof *values, in_rising_order);
    return values[count / 2];
}

/* The median of some of the fixes, which a wild one does not move. */
static rp_map_fix middle_of(const rp_map *map)
{
    enum { SAMPLES = 31 };
    double xs[SAMPLES], ys[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        const rp_map_fix *fix = &map->fixes[i * map->fix_count / SAMPLES];
        xs[i] = fix->x;
        ys[i] = fix->y;
    }
    return (rp_map_fix){.x = rp_map_median(xs, SAMPLES), .y = rp_map_median(ys, SAMPLES)};
}

/* Degrees are laid out by the ellipsoid's radii at the middle, which is true to 0.1% for 10 km. */
static rp_map_point *flatten(const rp_map *map)
{
    rp_map_point *points = rp_alloc(map->fix_count, sizeof *points);
    rp_map_fix middle = middle_of(map);
    double squash = 1 - ECCENTRICITY_SQUARED * pow(sin(middle.y * RP_MAP_DEGREE), 2);
    double across = EQUATOR_RADIUS / sqrt(squash);
    double along = across * (1 - ECCENTRICITY_SQUARED) / squash;
    for (int i = 0; i < map->fix_count; i++) {
        rp_map_fix fix = map->fixes[i];
        double east = fix.x - middle.x, north = fix.y - middle.y;
        if (map->is_in_degrees) {
            east = remainder(east, 360) * RP_MAP_DEGREE * across * cos(fix.y * RP_MAP_DEGREE);
            north *= RP_MAP_DEGREE * along;
        }
        points[i] = (rp_map_point){(float)east, (float)north, (float)fix.height, (float)fix.width,
                                   fix.line};
    }
    return points;
}

static char *on_one_line(const char *text, rp_arena *arena)
{
    char *line = rp_format(arena, "%s", text ? text : "");
    rp_text_scrub(line);
    for (size_t size = strlen(line); size && line[size - 1] == ' '; size--)
        line[size - 1] = '\0';
    return line + strspn(line, " ");
}

/* Editors call what nobody has named "New file 2", and the like. */
static bool is_a_name(const char *name)
{
    return name && name[strspn(name, " \t\n")] && strncmp(name, "New file", 8) != 0 &&
           strncmp(name, "Untitled", 8) != 0;
}

static const char *name_from_path(const rp_import *import)
{
    char *name = rp_path_stem(import->path, import->arena);
    for (char *gap = name; (gap = strchr(gap, '_'));)
        *gap = ' ';
    return rp_capitalise(name);
}

static bool choose_line(const rp_map *map, rp_map_line *line)
{
    rp_import *import = map->import;
    if (map->fix_count) {
        rp_map_point *points = flatten(map);
        *line = rp_map_join(map, points);
        free(points);
    }
    if (!map->fix_count || line->count < 2)
        return rp_import_fail(import, 0, "it has no line of two or more points");
    const char *name = is_a_name(line->name)  ? line->name
                       : is_a_name(map->name) ? map->name
                                              : name_from_path(import);
    line->name = on_one_line(name, import->arena);
    line->credit = on_one_line(map->credit, import->arena);
    return true;
}

bool rp_map_line_read(rp_import *import, rp_map_order order, rp_map_line *line)
{
    char *text =
        rp_source_decode(import->bytes, import->size, import->arena, &import->core->report);
    if (!text)
        return false;
    rp_map map = {.import = import, .order = order};
    char first = text[strspn(text, " \t\n")];
    bool is_json = first == '{' || strstr(text, "\"coordinates\":"); /* after a comment, say */
    bool is_read = !first         ? rp_import_fail(import, 0, "it is empty")
                   : first == '<' ? rp_map_read_gpx(&map, text)
                   : is_json      ? rp_map_read_geojson(&map, text)
                                  : rp_map_read_csv(&map, text);
    is_read = is_read && choose_line(&map, line);
    free(map.fixes);
    free(map.pieces);
    return is_read;
}

/* Any text may be a table. Zeros are let pass, as UTF-16 is full of them. */
bool rp_map_line_recognises(const char *path, const char *start, size_t size)
{
    (void)path;
    enum { BYTES_TO_A_CONTROL = 50 };
    size_t controls = 0;
    for (size_t i = 0; i < size; i++)
        controls += start[i] > 0 && start[i] < '\t';
    return controls * BYTES_TO_A_CONTROL <= size;
}
