/* A YAML or JSON file as a tree of values, before any schema gives them a meaning. */
#ifndef RP_DATA_TREE_H
#define RP_DATA_TREE_H

#include "base/text.h"
#include "data/report.h"

#define RP_MAX_DATA_MIB 8
#define RP_MAX_DATA_BYTES (RP_MAX_DATA_MIB << 20)
#define RP_MAX_DATA_DEPTH 64
#define RP_MAX_DATA_VALUES 1000000 /* with every alias counted as what it stands for */

typedef enum rp_node_kind {
    RP_NODE_NULL,
    RP_NODE_PLAIN, /* unquoted: a number, true or false, or text */
    RP_NODE_QUOTED,
    RP_NODE_LIST,
    RP_NODE_MAP,
} rp_node_kind;

/* An alias shares the children of its anchor. A map may hold a key twice. */
typedef struct rp_node {
    rp_node_kind kind;
    int count;        /* of children */
    const char *key;  /* NULL unless it is in a map */
    const char *text; /* of a scalar; NULL for a list or a map */
    const struct rp_node *first, *next;
    rp_file_place place, key_place;
} rp_node;

/* The map at the top of the file, in the arena; an empty file is an empty map. NULL and an error in
 * the report if there is none. The name's extension tells the format, or else the text does. */
const rp_node *rp_tree_parse(const char *name, const char *bytes, size_t size, rp_arena *arena,
                             rp_report *report);
const rp_node *rp_tree_read(const char *path, rp_arena *arena, rp_report *report);
/* The same for a kind of file that may also have a list at its top. */
const rp_node *rp_tree_parse_any(const char *name, const char *bytes, size_t size, rp_arena *arena,
                                 rp_report *report);
const rp_node *rp_tree_read_any(const char *path, rp_arena *arena, rp_report *report);
/* The same with no limit on its size, for a caller that has one of its own. */
const rp_node *rp_tree_parse_large(const char *name, const char *bytes, size_t size,
                                   rp_arena *arena, rp_report *report);
/* root, which may be NULL, if it is a map. Otherwise NULL, and the error that rp_tree_read gives.
 */
const rp_node *rp_tree_as_map(const rp_node *root, rp_report *report);

/* The last child with that key, however it is spelled. NULL if none has it, or if map is NULL. */
const rp_node *rp_node_find(const rp_node *map, const char *key);

/* The value at a path such as "seats.1.name": a scalar's text, "null" for null, a list's or a map's
 * length, and "absent" if there is none. */
const char *rp_node_text_at(const rp_node *node, const char *path, rp_arena *arena);

/* For a message: "a list of 2", "nothing", or a scalar in quotes. */
rp_phrase rp_node_describe(const rp_node *node);

#endif
