#include "match/declaration.h"

#include "base/fields.h"
#include "base/text.h"
#include "match/commands.h"
#include "match/palettes.h"
#include "match/result.h"
#include <stdio.h>
#include <string.h>

enum { LONGEST_ID = 63 }; /* bytes that replays and adverts hold */

bool rp_needs_are_met(const rp_requirement *needs, int count, const char *owner, rp_error *error)
{
    for (int i = 0; i < count; i++)
        if (needs[i].is_needed && !needs[i].is_given)
            return rp_fail(error, "%s needs .%s", owner, needs[i].name);
    return true;
}

static bool game_has(const rp_game *game, const rp_requirement *needs, int count, rp_error *error)
{
    rp_phrase owner;
    snprintf(owner.text, sizeof owner.text, "%s's rp_game", game->id);
    return rp_needs_are_met(needs, count, owner.text, error);
}

bool rp_game_check_rules(const rp_game *game, rp_error *error)
{
    const char *key = game->level.attachment.key;
    const rp_requirement needs[] = {
        {"input", game->input, true},
        {"state", game->state, true},
        {"step", game->step, true},
        {"think, or else .decide", game->think, !game->decide},
        {"standings", game->standings, true},
        {"obey, for its command", game->obey, game->command},
        {"save.file", game->save.file, game->save.schema},
        {"save.keep", game->save.keep, game->save.schema},
        {"level.schema", game->level.schema, key},
    };
    if (!game_has(game, needs, RP_COUNT(needs), error))
        return false;
    if (game->command && game->command->size > RP_MAX_COMMAND_SIZE)
        return rp_fail(error, "%s's command may have %d bytes at most", game->id,
                       RP_MAX_COMMAND_SIZE);
    const rp_schema *schemas[] = {game->input,   game->state,       game->brain,
                                  game->command, game->save.schema, game->options,
                                  game->rules,   game->level.schema};
    for (int i = 0; i < RP_COUNT(schemas); i++)
        if (schemas[i] && !rp_schema_verify(schemas[i], error))
            return false;
    const rp_field *hash = key ? rp_schema_field(game->level.schema, key) : NULL;
    if (key &&
        (!hash || hash->type != RP_TYPE_TEXT || hash->element_size < RP_ATTACHMENT_HASH_SIZE))
        return rp_fail(error, "%s's level needs a text field %s for its attachment", game->id, key);
    return true;
}

/* It names folders and files. */
static bool check_id(const char *id, rp_error *error)
{
    if (!id || !id[0])
        return rp_fail(error, "an rp_game needs .id");
    if (id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_-")] || strlen(id) > LONGEST_ID)
        return rp_fail(error, "the id %s must be up to %d of a to z, 0 to 9, _ and -",
                       rp_quoted(id).text, LONGEST_ID);
    return true;
}

static bool check_parts(const rp_game *game, rp_error *error)
{
    const rp_level_kind *level = &game->level;
    const rp_requirement needs[] = {
        {"title", game->title, true},
        {"level.id", level->id, level->schema},
        {"level.folder", level->folder, level->schema},
        {"level.schema", level->schema, level->id || level->folder},
        {"model.folder", game->model.folder, game->model.id},
        {"field.title", game->field.title, game->field.steps},
        {"command, for .decide", game->command, game->decide},
    };
    for (int i = 0; i < RP_MAX_PICKS && game->picks[i].id; i++)
        if (!game->picks[i].title || !game->picks[i].choice)
            return rp_fail(error, "%s's pick %s needs .title and .choice", game->id,
                           game->picks[i].id);
    for (int i = 0; i < RP_MAX_MODES && game->modes[i].id; i++)
        if (!game->modes[i].title)
            return rp_fail(error, "%s's mode %s needs .title", game->id, game->modes[i].id);
    rp_name_search search = {.word = game->default_difficulty};
    if (search.word && rp_name_find(&search, rp_difficulty_ids) < 0)
        return rp_fail(error, "%s's .default_difficulty cannot be %s; %s", game->id,
                       rp_quoted(search.word).text, rp_name_advice(&search).text);
    return game_has(game, needs, RP_COUNT(needs), error);
}

static bool has_room_for_seats(const rp_game *game, const rp_schema *schema, rp_error *error)
{
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        if (field->layout == RP_LAYOUT_PER_SEAT && field->capacity < rp_game_max_seats(game))
            return rp_fail(error, "%s.%s has room for %d seats, but %s takes %d: set .max_seats",
                           schema->name, field->name, field->capacity, game->id,
                           rp_game_max_seats(game));
        if (field->schema && !has_room_for_seats(game, field->schema, error))
            return false;
    }
    return true;
}

static bool check_seats(const rp_game *game, rp_error *error)
{
    if (game->max_seats < 0 || game->max_seats > RP_MAX_SEATS)
        return rp_fail(error, "%s's .max_seats must be from 1 to %d", game->id, RP_MAX_SEATS);
    if (game->min_seats > rp_game_max_seats(game))
        return rp_fail(error, "%s's .min_seats is above its .max_seats", game->id);
    return has_room_for_seats(game, game->state, error);
}

bool rp_games_check(const rp_game *const *games, rp_error *error)
{
    if (!games[0])
        return rp_fail(error, "its list of games is empty");
    for (int i = 0; games[i]; i++) {
        if (!check_id(games[i]->id, error) || !rp_game_check_rules(games[i], error) ||
            !check_parts(games[i], error) || !check_seats(games[i], error))
            return false;
        for (int other = 0; other < i; other++)
            if (rp_same_name(games[other]->id, games[i]->id))
                return rp_fail(error, "two games have the id %s", games[i]->id);
    }
    return true;
}
