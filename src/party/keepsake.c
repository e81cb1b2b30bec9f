#include "party/keepsake.h"

#include "base/fields.h"
#include "base/pack.h"
#include "data/user_files.h"
#include "rumpus/match.h"
#include <string.h>

rp_schema rp_keepsake_file_schema(const rp_game *game)
{
    rp_schema schema = *game->save.schema;
    schema.field_count -= strcmp(schema.fields[schema.field_count - 1].name, "so_far") == 0;
    return schema;
}

void rp_keepsake_forget(const rp_game *game, void *save)
{
    const rp_schema *schema = game->save.schema;
    int filed = rp_keepsake_file_schema(game).field_count;
    if (filed < schema->field_count)
        memset((uint8_t *)save + schema->fields[filed].offset, 0,
               schema->fields[filed].element_size);
}

static rp_user_file file_of(const rp_game *game, const rp_schema *schema)
{
    return (rp_user_file){game->save.file, rp_max_int(game->save.version, 1), .schema = schema};
}

bool rp_keepsake_load(const rp_game *game, void *save, rp_error *error)
{
    rp_schema schema = rp_keepsake_file_schema(game);
    rp_user_file file = file_of(game, &schema);
    bool is_loaded = rp_user_file_load(&file, save, error);
    rp_schema_scrub(game->save.schema, save); /* as a guest or a replay would read it */
    return is_loaded;
}

/* Guests would refuse a save with a value out of range, so none takes the place of a good one. */
static bool take_from(const rp_match *match, void *save, rp_error *error)
{
    const rp_schema *schema = match->game->save.schema;
    rp_arena arena = {0};
    void *kept = rp_schema_copy(schema, match->setup->save, &arena);
    match->game->save.keep(match, rp_match_state(match), kept);
    uint8_t *packed = rp_arena_alloc(&arena, 1, rp_packed_capacity(schema));
    rp_bytes bytes = {packed, rp_pack(schema, kept, packed)};
    rp_error cause;
    bool is_sound = rp_unpack(schema, &bytes, kept, &cause);
    if (is_sound)
        memcpy(save, kept, schema->size);
    rp_arena_free(&arena);
    return is_sound ||
           rp_fail(error, "%s cannot be saved: %s", match->game->save.file, cause.message);
}

bool rp_keepsake_write(const rp_match *match, void *save, rp_error *error)
{
    rp_schema schema = rp_keepsake_file_schema(match->game);
    rp_user_file file = file_of(match->game, &schema);
    return take_from(match, save, error) && rp_user_file_save(&file, save, error);
}
