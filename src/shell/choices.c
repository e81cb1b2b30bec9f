#include "shell/choices.h"

#include "data/user_files.h"
#include "match/palettes.h"
#include "party/roster.h"
#include <string.h>

enum { FILE_VERSION = 1 };

static RP_SCHEMA(persona_schema, rp_persona, NULL,
                 {
                     RP_FIELD(rp_persona, name),
                     RP_FIELD(rp_persona, look, .schema = &rp_look_schema),
                 });

static RP_SCHEMA(picks_schema, rp_picks, NULL,
                 {
                     RP_ARRAY(rp_picks, players, .schema = &persona_schema),
                     RP_FIELD(rp_picks, cpus, .max = RP_MAX_SEATS),
                     RP_LIST(rp_picks, difficulty_count, difficulties,
                             .choices = rp_difficulty_ids),
                     RP_FIELD(rp_picks, level),
                     RP_FIELD(rp_picks, mode),
                 });

static rp_picks default_picks(const rp_game *game)
{
    rp_picks picks = {.cpus = game->default_cpus};
    for (int player = 0; player < RP_MAX_LOCAL_SEATS; player++) {
        rp_persona *persona = &picks.players[player];
        snprintf(persona->name, sizeof persona->name, "%s", rp_stock_name(player));
        persona->look = rp_stock_look(player);
    }
    return picks;
}

static rp_remembered remember(rp_choices *choices, const rp_schema *schema, const void *value,
                              const char *what)
{
    rp_remembered remembered = {.schema = schema};
    snprintf(remembered.file_name, sizeof remembered.file_name, "%s_%s", choices->game->id, what);
    if (schema) {
        remembered.stored = rp_arena_copy(&choices->arena, value, schema->size);
        remembered.offered = rp_arena_copy(&choices->arena, value, schema->size);
    }
    return remembered;
}

void rp_choices_open(rp_choices *choices, const rp_game *game, const rp_levels *levels,
                     uint32_t random_seed)
{
    *choices = (rp_choices){.game = game, .picks = default_picks(game)};
    if (game->options) {
        choices->options = rp_arena_alloc(&choices->arena, 1, game->options->size);
        rp_schema_reset(game->options, choices->options);
    }
    choices->remembered_picks = remember(choices, &picks_schema, &choices->picks, "lobby");
    choices->remembered_options = remember(choices, game->options, choices->options, "options");

    if (!levels) {
        rp_levels_load(&choices->own_levels, game);
        levels = &choices->own_levels;
    }
    choices->levels = rp_arena_alloc(&choices->arena, levels->count + 2, sizeof(rp_level));
    for (int i = 0; i < levels->count; i++)
        choices->levels[choices->level_count++] = levels->items[i];
    choices->level_count += game->level.generate != NULL;
    rp_choices_reroll(choices, random_seed);
}

void rp_choices_close(rp_choices *choices)
{
    rp_levels_free(&choices->own_levels);
    rp_arena_free(&choices->arena);
    rp_arena_free(&choices->random_arena);
}

void rp_choices_reroll(rp_choices *choices, uint32_t seed)
{
    if (!choices->game->level.generate)
        return;
    rp_arena_free(&choices->random_arena);
    choices->levels[choices->level_count - 1] =
        rp_level_random(choices->game, seed, &choices->random_arena);
}

static void offer(rp_remembered *remembered, const void *value)
{
    if (remembered->schema)
        memcpy(remembered->offered, value, remembered->schema->size);
}

static bool load(rp_remembered *remembered, void *value, rp_error *error)
{
    if (!remembered->schema)
        return true;
    rp_schema with_defaults = *remembered->schema;
    with_defaults.defaults = remembered->offered;
    bool loaded =
        rp_user_file_load(&(rp_user_file){remembered->file_name, FILE_VERSION, &with_defaults},
                          remembered->stored, error);
    memcpy(value, remembered->stored, remembered->schema->size);
    offer(remembered, value);
    return loaded;
}

/* Copies into target each field that differs between before and after. */
static void apply_changes(const rp_schema *schema, const char *before, const char *after,
                          char *target)
{
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        size_t start = field->layout == RP_LAYOUT_LIST ? field->count_offset : field->offset;
        size_t size = field->offset + field->capacity * field->element_size - start;
        if (memcmp(after + start, before + start, size) != 0)
            memcpy(target + start, after + start, size);
    }
}

static bool save(rp_remembered *remembered, const void *value, rp_error *error)
{
    const rp_schema *schema = remembered->schema;
    if (!schema)
        return true;
    apply_changes(schema, remembered->offered, value, remembered->stored);
    offer(remembered, value);
    return rp_user_file_save(&(rp_user_file){remembered->file_name, FILE_VERSION, schema},
                             remembered->stored, error);
}

bool rp_choices_load(rp_choices *choices, rp_error *error)
{
    bool picks_loaded = load(&choices->remembered_picks, &choices->picks, error);
    return load(&choices->remembered_options, choices->options, error) && picks_loaded;
}

bool rp_choices_save(rp_choices *choices, rp_error *error)
{
    return save(&choices->remembered_picks, &choices->picks, error) &&
           save(&choices->remembered_options, choices->options, error);
}

static int level_index(const rp_choices *choices)
{
    /* From the end, so that a file named by a flag wins over a level with its id. */
    for (int i = choices->level_count - 1; i > 0; i--)
        if (strcmp(choices->levels[i].id, choices->picks.level) == 0)
            return i;
    return 0;
}

static void pick_level(rp_choices *choices, const char *id)
{
    snprintf(choices->picks.level, sizeof choices->picks.level, "%s", id);
}

static void preset_level(rp_choices *choices, const rp_level *level)
{
    pick_level(choices, level->id);
    if (!level->path)
        return;
    rp_level *known = &choices->levels[level_index(choices)];
    if (known->id && strcmp(known->id, level->id) == 0) {
        *known = *level;
        return;
    }
    int place = choices->level_count - (choices->game->level.generate != NULL);
    choices->levels[choices->level_count++] = choices->levels[place];
    choices->levels[place] = *level;
}

static void preset_options(rp_choices *choices, const void *flagged, bool whole_plan)
{
    const rp_schema *schema = choices->game->options;
    void *defaults = rp_arena_alloc(&choices->arena, 1, schema->size);
    rp_schema_reset(schema, defaults);
    apply_changes(schema, whole_plan ? choices->options : defaults, flagged, choices->options);
}

void rp_choices_preset(rp_choices *choices, const rp_match_plan *plan,
                       const rp_invocation *invocation, bool whole_plan)
{
    const rp_setup *setup = &plan->setup;
    const rp_options *options = &invocation->options;
    rp_picks *picks = &choices->picks;
    if (plan->level.id && (whole_plan || options->level[0]))
        preset_level(choices, &plan->level);
    if (whole_plan || options->mode[0])
        snprintf(picks->mode, sizeof picks->mode, "%s",
                 rp_game_mode(choices->game, setup->mode).id);
    int cpus = 0;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        if (setup->seats[seat].kind != RP_SEAT_CPU)
            continue;
        if (whole_plan || options->difficulty_count > 0) {
            picks->difficulties[cpus] = setup->seats[seat].difficulty;
            picks->difficulty_count = cpus + 1;
        }
        cpus++;
    }
    if (whole_plan || options->cpus >= 0 || options->difficulty_count > picks->cpus)
        picks->cpus = cpus;
    if (setup->options)
        preset_options(choices, setup->options, whole_plan);
    offer(&choices->remembered_picks, picks);
    offer(&choices->remembered_options, choices->options);
}

const rp_level *rp_choices_level(const rp_choices *choices)
{
    return choices->level_count > 0 ? &choices->levels[level_index(choices)] : NULL;
}

void rp_choices_step_level(rp_choices *choices, int step)
{
    int count = choices->level_count;
    if (count > 0)
        pick_level(choices, choices->levels[(level_index(choices) + step + count) % count].id);
}

int rp_choices_mode(const rp_choices *choices)
{
    for (int i = 1; i < rp_game_mode_count(choices->game); i++)
        if (strcmp(rp_game_mode(choices->game, i).id, choices->picks.mode) == 0)
            return i;
    return 0;
}

rp_difficulty rp_choices_difficulty(const rp_choices *choices, int cpu)
{
    const rp_picks *picks = &choices->picks;
    return picks->difficulty_count > 0
               ? picks->difficulties[rp_min_int(cpu, picks->difficulty_count - 1)]
               : RP_NORMAL;
}

void rp_choices_set_difficulty(rp_choices *choices, int cpu, rp_difficulty difficulty)
{
    rp_picks *picks = &choices->picks;
    /* Spell out the ones that repeated the last, so that only this one changes. */
    for (; picks->difficulty_count < rp_max_int(picks->cpus, cpu + 1); picks->difficulty_count++)
        picks->difficulties[picks->difficulty_count] =
            rp_choices_difficulty(choices, picks->difficulty_count);
    picks->difficulties[cpu] = difficulty;
}

int rp_choices_cpus(const rp_choices *choices, int player_count)
{
    return rp_clamp_int(choices->picks.cpus, rp_game_min_seats(choices->game) - player_count,
                        rp_game_max_seats(choices->game) - player_count);
}

void rp_choices_setup(const rp_choices *choices, int player_count, uint32_t seed, rp_setup *setup)
{
    const rp_level *level = rp_choices_level(choices);
    *setup = (rp_setup){.seed = seed,
                        .mode = rp_choices_mode(choices),
                        .level = level ? level->data : NULL,
                        .options = choices->options};
    snprintf(setup->level_id, sizeof setup->level_id, "%s", level ? level->id : "");
    for (int player = 0; player < player_count; player++) {
        const rp_persona *persona = &choices->picks.players[player];
        rp_seat *seat = rp_roster_add(setup, RP_SEAT_PLAYER, RP_DEFAULT_DIFFICULTY);
        if (persona->name[0])
            snprintf(seat->name, sizeof seat->name, "%s", persona->name);
        seat->look = persona->look;
    }
    for (int cpu = 0; cpu < rp_choices_cpus(choices, player_count); cpu++)
        rp_roster_add(setup, RP_SEAT_CPU, rp_choices_difficulty(choices, cpu));
}
