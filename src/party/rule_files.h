/* A game's rule files: one for each field of its `rules`, the user's in place of the shipped. */
#ifndef RP_PARTY_RULE_FILES_H
#define RP_PARTY_RULE_FILES_H

#include "data/tree.h"
#include "rumpus/game.h"

/* The game's struct, in the arena; NULL if it has none. Logs each file's problems. A file of the
 * user's that cannot be used gives way to the shipped one, and that to the defaults. */
const void *rp_rules_load(const rp_game *game, rp_arena *arena);

/* Reads one of them over the defaults in value. False if it cannot be used. */
bool rp_rule_file_read(const rp_game *game, const rp_field *file, const char *path, void *value,
                       rp_report *report);

/* The field that a file of this name, or in this folder, gives, or NULL. */
const rp_field *rp_rule_file_named(const rp_game *game, const char *path);
/* The file that is tried first for a field, or NULL if there is none. */
const char *rp_rule_file_path(const rp_game *game, const rp_field *file, rp_arena *arena);
const char *rp_user_rules_folder(const rp_game *game, rp_arena *arena);

#endif
