/* Writing a struct as JSON or YAML, by way of a tree. */
#ifndef RP_DATA_WRITE_H
#define RP_DATA_WRITE_H

#include "data/tree.h"
#include "rumpus/schema.h"
#include <stdio.h>

typedef enum rp_file_format { RP_JSON_LINE, RP_JSON_INDENTED, RP_YAML } rp_file_format;

/* Every field of value, then whatever the schema does not know in `earlier`, which may be NULL. */
rp_node *rp_tree_of(const rp_schema *schema, const void *value, const rp_node *earlier,
                    rp_arena *arena);

/* A copy of a map, which may be NULL, with `value` in place of whatever had that key. A NULL value
 * leaves the key out. */
rp_node *rp_map_with(const rp_node *map, const char *key, const rp_node *value, rp_arena *arena);

/* No line break follows it. YAML takes only a map. */
void rp_tree_write(const rp_node *node, rp_file_format format, FILE *out);

/* text as a quoted JSON string. A byte that is not UTF-8 becomes U+FFFD. */
void rp_json_write_text(const char *text, FILE *out);
/* `before`, which is "{" or ", ", and then "key": "text", with null for a NULL text. */
void rp_json_write_member(const char *before, const char *key, const char *text, FILE *out);
const char *rp_json_bool(bool value);

#endif
