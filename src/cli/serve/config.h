/* A server's config file: the layer of its settings that lies under variables and flags. */
#ifndef RP_CLI_SERVE_CONFIG_H
#define RP_CLI_SERVE_CONFIG_H

#include "cli/cli.h"

#define RP_CONFIG_KIND "server"
#define RP_ROUNDS_NOT_GIVEN (-1) /* by a file, a variable or a flag */

/* The keys of every server, and then each game's own options under the game's id. */
const rp_schema *rp_config_schema(const rp_program *program, rp_arena *arena);

/* For `check`: the values of a file's tree, by that schema, with its problems left in the report.
 */
const void *rp_config_read(const rp_program *program, const char *path, const rp_node *map,
                           rp_arena *arena, rp_report *report);

/* The preset of `serve`: the defaults, and what the file says if there is one. */
bool rp_config_preset(rp_invocation *invocation, const char *path, rp_arena *arena);

#endif
