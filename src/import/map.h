/* All the lines in a file, as each format's reader finds them. */
#ifndef RP_IMPORT_MAP_H
#define RP_IMPORT_MAP_H

#include "import/import.h"

#define RP_MAP_DEGREE (M_PI / 180)

typedef struct rp_map_fix {
    double x, y;          /* metres east and north, or degrees of longitude and latitude */
    double height, width; /* m, or NAN */
    int line;
} rp_map_fix;

typedef struct rp_map_piece {
    const char *name; /* may be NULL */
    bool is_outline;  /* of an area, and so less likely to be a road */
    int first, count; /* of the map's fixes */
} rp_map_piece;

typedef struct rp_map {
    rp_import *import;
    const char *name, *credit; /* may be NULL */
    rp_map_order order;        /* the user's word */
    bool is_in_degrees;
    rp_map_fix *fixes;
    int fix_count, fix_capacity;
    rp_map_piece *pieces;
    int piece_count, piece_capacity;
} rp_map;

void rp_map_begin_piece(rp_map *map, const char *name, bool is_outline);
/* To the latest piece. One that is nowhere on Earth is skipped, with a warning. */
void rp_map_add(rp_map *map, rp_map_fix fix);
void rp_map_add_credit(rp_map *map, const char *credit);
double rp_map_number(const char *text);          /* NAN if it is none, or NULL */
double rp_map_median(double *values, int count); /* sorts them */
/* For fixes whose x and y may be degrees: if they are, y becomes the latitude. With nothing to go
 * by, they are in the usual order. */
bool rp_map_settle_degrees(rp_map *map, rp_map_order usual);

/* Each takes UTF-8 whose lines end in "\n". */
bool rp_map_read_csv(rp_map *map, const char *text);
bool rp_map_read_geojson(rp_map *map, const char *text);
bool rp_map_read_gpx(rp_map *map, const char *text);
bool rp_map_find_wkt(rp_map *map, const char *text); /* false if it has none, which is no error */

/* Joins the likeliest piece to those that continue it. The points are the map's fixes, in metres.
 * The line's name is NULL if that piece has none. */
rp_map_line rp_map_join(const rp_map *map, const rp_map_point *points);

#endif
