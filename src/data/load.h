/* Reading YAML and JSON into a struct, by its schema, as tolerantly as people write them. */
#ifndef RP_DATA_LOAD_H
#define RP_DATA_LOAD_H

#include "data/tree.h"
#include "rumpus/schema.h"

/* Both reset value to its defaults, then read what they can. False if the file is unusable. report
 * may be NULL. */
bool rp_load_file(const char *path, const rp_schema *schema, void *value, rp_report *report);
/* name's extension tells the format. */
bool rp_load_text(const char *name, const char *text, size_t size, const rp_schema *schema,
                  void *value, rp_report *report);

/* Reads a map over what value already holds. Whatever is wrong in it is a warning. */
void rp_load_tree(const rp_node *map, const rp_schema *schema, void *value, rp_report *report);

/* The two halves of that, for a reader with rules of its own. `path` names the map in messages. */

/* Gives each of the schema's fields its node, or NULL, and warns of keys that are left over. */
void rp_load_match(const rp_node *map, const rp_schema *schema, const char *path,
                   const rp_node **nodes, rp_report *report);
/* False if the node gave the field nothing. */
bool rp_load_field(const rp_node *node, const rp_field *field, void *owner, const char *path,
                   rp_report *report);

#endif
