/* `import`: a file from elsewhere becomes a level. A game's view names its importer. The engine
 * reads the file, reports what is wrong with it, and saves the level. */
#ifndef RUMPUS_IMPORT_H
#define RUMPUS_IMPORT_H

#include "rumpus/error.h"
#include "rumpus/memory.h"
#include "rumpus/schema.h"

#define RP_MAX_IMPORT_FIGURES 4

/* One file on its way in. */
typedef struct rp_import {
    const char *path, *bytes; /* the bytes are terminated; see max_mib */
    size_t size;
    const void *options; /* the importer's own struct, if it has one */
    rp_arena *arena;     /* lasts until the level is saved */
    /* For the importer to fill in: what the command prints, such as "length". NULL ends the ids. */
    struct rp_import_figure {
        const char *id, *unit; /* the unit may be NULL */
        double value;
        int decimals;
    } figures[RP_MAX_IMPORT_FIGURES];
    struct rp_import_core *core;
} rp_import;

typedef struct rp_importer {
    const char *formats; /* "CSV, GeoJSON or GPX" */
    /* The engine reads the whole file, and refuses a larger one. 0: the importer reads it. */
    int max_mib;
    const rp_schema *options; /* optional: flags */
    /* Whether a file is its own, from its name and its first few thousand bytes. */
    bool (*recognises)(const char *path, const char *start, size_t size);
    bool is_last_resort;            /* it recognises so much that the others are asked first */
    bool (*run)(rp_import *import); /* writes the level, or fails */
} rp_importer;

/* Lines count from 1; 0 means the whole file. Failing is always false. */
void rp_import_warn(rp_import *import, int line, const char *format, ...) RP_PRINTF(3, 4);
bool rp_import_fail(rp_import *import, int line, const char *format, ...) RP_PRINTF(3, 4);
/* Something that was assumed or mended, and is no fault. */
void rp_import_note(rp_import *import, const char *format, ...) RP_PRINTF(2, 3);
/* Moves the progress bar. False if the import has been given up; `run` should then fail. */
bool rp_import_progress(rp_import *import, float share_done);

/* Adds to the level's YAML. Numbers have a decimal point in any locale. */
void rp_import_write(rp_import *import, const char *format, ...) RP_PRINTF(2, 3);
/* A line `key: "text"`, with as much of the text as a field of that capacity holds. */
void rp_import_write_text(rp_import *import, const char *key, const char *text, size_t capacity);
/* Gives the level its attachment, which must last as long as the arena. The engine compresses and
 * stores it, and adds the key that names it. */
void rp_import_attach(rp_import *import, const void *bytes, size_t size);

/* Lines on maps */

/* In metres from somewhere near the line's middle. */
typedef struct rp_map_point {
    float east, north;
    float height, width; /* NAN where the file gives none */
    int line;            /* in the file */
} rp_map_point;

typedef struct rp_map_line {
    const char *name, *credit; /* plain text on one line; the credit may be empty */
    rp_map_point *points;      /* at least two, in the import's arena */
    int count;
} rp_map_line;

/* Of two columns of degrees that no heading names. */
typedef enum rp_map_order {
    RP_MAP_ANY_ORDER, /* it is guessed, with a warning that names the flag `--order` */
    RP_MAP_LATITUDE_FIRST,
    RP_MAP_LONGITUDE_FIRST,
} rp_map_order;
#define RP_MAP_ORDERS RP_CHOICES("auto", "lat-lon", "lon-lat")

bool rp_map_line_recognises(const char *path, const char *start, size_t size);
/* The main line of a CSV, GeoJSON or GPX file, with its pieces joined. */
bool rp_map_line_read(rp_import *import, rp_map_order order, rp_map_line *line);

#endif
