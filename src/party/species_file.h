/* Species files: see docs/species.md. */
#ifndef RP_PARTY_SPECIES_FILE_H
#define RP_PARTY_SPECIES_FILE_H

#include "data/tree.h"
#include "rumpus/ai.h"

/* Reads over what the bestiary holds, so reset it first for the file's species alone. Whatever is
 * wrong is a warning. The root may be a list: get it from rp_tree_read_any or rp_tree_parse_any.
 * game_inputs is NULL, or ended by NULL. */
void rp_species_read(const rp_node *root, const char *const *game_inputs, rp_bestiary *bestiary,
                     rp_report *report);

/* The mapping that would be read as the file's first species, or NULL. */
const rp_node *rp_first_species(const rp_node *root);

#endif
