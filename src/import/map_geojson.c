/* The lines and outlines of a GeoJSON file. */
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

static void read_line(rp_map *map, const rp_node *line, const char *name, bool is_outline,
                      double width)
{
    rp_map_begin_piece(map, name, is_outline);
    for (const rp_node *position = line->first; position; position = position->next) {
        double values[] = {NAN, NAN, NAN};
        const rp_node *value = position->first;
        for (int i = 0; i < RP_COUNT(values) && value; i++, value = value->next)
            values[i] = rp_map_number(value->text);
        rp_map_add(map, (rp_map_fix){values[0], values[1], values[2], width, position->place.line});
    }
}

static void read_geometry(rp_map *map, const rp_node *geometry, const rp_node *properties)
{
    const char *type = text_at(geometry, "type"), *name = text_at(properties, "name");
    const rp_node *coordinates = rp_node_find(geometry, "coordinates");
    double width = rp_map_number(text_at(properties, "width"));
    if (!type || !coordinates)
        return;
    if (rp_same_name(type, "LineString"))
        read_line(map, coordinates, name, false, width);
    if (rp_same_name(type, "Polygon") && coordinates->first) /* the other rings are holes */
        read_line(map, coordinates->first, name, true, width);
    for (const rp_node *part = coordinates->first; part; part = part->next) {
        if (rp_same_name(type, "MultiLineString"))
            read_line(map, part, name, false, width);
        if (rp_same_name(type, "MultiPolygon") && part->first)
            read_line(map, part->first, name, true, width);
    }
}

static void read_object(rp_map *map, const rp_node *object, const rp_node *properties)
{
    static const char *const COLLECTIONS[] = {"features", "geometries"};
    const rp_node *own = rp_node_find(object, "properties");
    const rp_node *geometry = rp_node_find(object, "geometry");
    properties = own ? own : properties;
    read_credit(map, own);
    read_geometry(map, object, properties);
    if (geometry)
        read_object(map, geometry, properties);
    for (int i = 0; i < RP_COUNT(COLLECTIONS); i++) {
        const rp_node *list = rp_node_find(object, COLLECTIONS[i]);
        for (const rp_node *item = list ? list->first : NULL; item; item = item->next)
            read_object(map, item, properties);
    }
}

bool rp_map_read_geojson(rp_map *map, const char *text)
{
    rp_import *import = map->import;
    const rp_node *root =
        rp_tree_parse("map.json", text, strlen(text), import->arena, &import->core->report);
    if (!root)
        return false;
    map->is_in_degrees = true;
    map->name = text_at(root, "name");
    read_credit(map, root);
    read_object(map, root, NULL);
    return map->piece_count ||
           rp_import_fail(import, 0, "it has no GeoJSON LineString, MultiLineString or Polygon");
}
