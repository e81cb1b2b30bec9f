/* A list among a game's rule files: a folder with a file for each item, such as a car. */
#ifndef RP_PARTY_RULE_FOLDERS_H
#define RP_PARTY_RULE_FOLDERS_H

#include "data/tree.h"
#include "rumpus/game.h"

static inline bool rp_is_rule_folder(const rp_field *field)
{
    return field->layout == RP_LAYOUT_LIST;
}

/* Fills that list of the rules, by order and then id. Logs each file's problems; a broken file
 * loses only itself. A user's item takes the place of a shipped one with the same id. */
void rp_rule_folder_load(const rp_game *game, const rp_field *list, void *rules);

/* One item, from its file's tree. Its `id` is the file's name, as is its `name` if it has none. */
void rp_rule_item_read(const rp_schema *schema, const char *path, const rp_node *map, void *item,
                       rp_report *report);

const char *rp_rule_item_kind(const rp_field *list, rp_arena *arena); /* "car", of `cars` */
const char *rp_shipped_rule_folder(const rp_game *game, const rp_field *list, rp_arena *arena);
const char *rp_user_rule_folder(const rp_game *game, const rp_field *list, rp_arena *arena);

#endif
