/* A struct's saved file, to which only what the player changed is written, and never a flag. */
#ifndef RP_SHELL_REMEMBERED_H
#define RP_SHELL_REMEMBERED_H

#include "rumpus/memory.h"
#include "rumpus/schema.h"

typedef struct rp_remembered {
    const rp_schema *schema; /* NULL: there is nothing to remember. It may leave fields out */
    char file_name[96];
    void *stored, *offered; /* as the file has it, and as the player was first shown it */
} rp_remembered;

/* value has its defaults. */
rp_remembered rp_remember(const rp_schema *schema, const void *value, const char *file_name,
                          rp_arena *arena);

/* On failure the error is for the player, and value stays as it was. */
bool rp_remembered_load(rp_remembered *remembered, void *value, rp_error *error);
/* Whatever value now holds is not the player's doing. */
void rp_remembered_offer(rp_remembered *remembered, const void *value);
/* Writes nothing if the player has changed nothing. */
bool rp_remembered_save(rp_remembered *remembered, const void *value, rp_error *error);

/* Copies into target each field that differs between before and after. True if any does. */
bool rp_apply_changes(const rp_schema *schema, const void *before, const void *after, void *target);

#endif
