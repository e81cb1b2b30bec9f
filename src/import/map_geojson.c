/* The lines and outlines of a GeoJSON file, or else its points. */
#include "import/map.h"

#include "data/tree.h"
#include "rumpus/maths.h"
#include <string.h>

static const char *text_at(const rp_node *node, const char *key)
{
    const rp_node *found = rp_node_find(node, key);
    return found && found->kind != RP_NODE_NULL ? found->text : NULL;
}

static void read_credit(rp_map *map, const rp_node *node)
{
    static const char *const KEYS[] = {"author", "attribution", "copyright",
                                       "source", "license",     "licence"};
    for (int i = 0; i < RP_COUNT(KEYS); i++)
        rp_map_add_credit(map, text_at(node, KEYS[i]));
}

typedef void geometry_reader(rp_map *map, const char *type, const rp_node *coordinates,
                             const rp_node *properties);

static void read_position(rp_map *map, const rp_node *position, const rp_node *properties)
{
    double values[] = {NAN, NAN, NAN}, width = rp_map_number(text_at(properties, "width"));
    const rp_node *value = position->first;
    for (int i = 0; i < RP_COUNT(values) && value; i++, value = value->next)
        values[i] = rp_map_number(value->text);
    rp_map_add(map, (rp_map_fix){values[0], values[1], values[2], width, position->place.line});
}

static void read_line(rp_map *map, const rp_node *line, const rp_node *properties, bool is_outline)
{
    rp_map_begin_piece(map, text_at(properties, "name"), is_outline);
    for (const rp_node *position = line->first; position; position = position->next)
        read_position(map, position, properties);
}

static void read_lines(rp_map *map, const char *type, const rp_node *coordinates,
                       const rp_node *properties)
{
    if (rp_same_name(type, "LineString"))
        read_line(map, coordinates, properties, false);
    if (rp_same_name(type, "Polygon") && coordinates->first) /* the other rings are holes */
        read_line(map, coordinates->first, properties, true);
    for (const rp_node *part = coordinates->first; part; part = part->next) {
        if (rp_same_name(type, "MultiLineString"))
            read_line(map, part, properties, false);
        if (rp_same_name(type, "MultiPolygon") && part->first)
            read_line(map, part->first, properties, true);
    }
}

static void read_points(rp_map *map, const char *type, const rp_node *coordinates,
                        const rp_node *properties)
{
    if (rp_same_name(type, "Point"))
        read_position(map, coordinates, properties);
    if (rp_same_name(type, "MultiPoint"))
        for (const rp_node *part = coordinates->first; part; part = part->next)
            read_position(map, part, properties);
}

static void read_object(rp_map *map, const rp_node *object, const rp_node *properties,
                        geometry_reader *read)
{
    static const char *const COLLECTIONS[] = {"features", "geometries"};
    const rp_node *own = rp_node_find(object, "properties");
    const rp_node *geometry = rp_node_find(object, "geometry");
    const rp_node *coordinates = rp_node_find(object, "coordinates");
    const char *type = text_at(object, "type");
    properties = own ? own : properties;
    read_credit(map, own);
    if (type && coordinates)
        read(map, type, coordinates, properties);
    if (geometry)
        read_object(map, geometry, properties, read);
    for (int i = 0; i < RP_COUNT(COLLECTIONS); i++) {
        const rp_node *list = rp_node_find(object, COLLECTIONS[i]);
        for (const rp_node *item = list ? list->first : NULL; item; item = item->next)
            read_object(map, item, properties, read);
    }
}

bool rp_map_read_geojson(rp_map *map, const char *text)
{
    rp_import *import = map->import;
    rp_report *report = &import->core->report;
    const rp_node *root = rp_tree_as_map(
        rp_tree_parse_large("map.json", text, strlen(text), import->arena, report), report);
    if (!root)
        return false;
    map->is_in_degrees = true;
    map->name = text_at(root, "name");
    read_credit(map, root);
    read_object(map, root, NULL, read_lines);
    if (map->piece_count)
        return true;
    rp_map_begin_piece(map, NULL, false);
    read_object(map, root, NULL, read_points);
    if (map->fix_count < 2)
        return rp_import_fail(import, 0, "it has no GeoJSON LineString, Polygon or run of Points");
    rp_import_warn(import, 0, "it has no line; joining its %d points in their order",
                   map->fix_count);
    return true;
}
