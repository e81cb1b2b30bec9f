#include "shell/lobby/choices.h"

#include "base/fields.h"
#include "data/assets.h"
#include "match/palettes.h"
#include "party/roster.h"
#include "party/rule_files.h"
#include <string.h>

static RP_SCHEMA(persona_schema, rp_persona, NULL,
                 {
                     RP_FIELD(rp_persona, name),
                     RP_FIELD(rp_persona, look, .schema = &rp_look_schema),
                     RP_FIELD(rp_persona, assist),
                 });

static RP_SCHEMA(players_schema, rp_picks, NULL,
                 {RP_ARRAY(rp_picks, players, .schema = &persona_schema)});

static RP_SCHEMA(picks_schema, rp_picks, NULL,
                 {
                     RP_FIELD(rp_picks, cpus, .max = RP_MAX_SEATS),
                     RP_LIST(rp_picks, difficulty_count, difficulties,
                             .choices = rp_difficulty_ids),
                     RP_FIELD(rp_picks, level),
                     RP_FIELD(rp_picks, mode),
                 });

/* A key for each of the game's picks, and one for its kind of model. */
static const rp_schema *seat_picks_schema(const rp_game *game, rp_arena *arena)
{
    rp_field *fields = rp_arena_alloc(arena, RP_MAX_PICKS + 1, sizeof *fields);
    for (int i = 0; i < rp_game_pick_count(game); i++) {
        fields[i] = (rp_field)RP_FIELD(rp_picked, id);
        fields[i].name = game->picks[i].id;
        fields[i].offset += i * sizeof(rp_picked);
    }
    fields[rp_game_pick_count(game)] = (rp_field)RP_FIELD(rp_seat_picks, model);
    rp_schema schema = {.name = "rp_seat_picks",
                        .size = sizeof(rp_seat_picks),
                        .fields = fields,
                        .field_count = rp_game_pick_count(game) + (game->model.id != NULL)};
    return rp_arena_copy(arena, &schema, sizeof schema);
}

/* Only a game that has a field or picks saves them. */
static const rp_schema *lobby_schema(const rp_game *game, rp_arena *arena)
{
    rp_schema *schema = rp_arena_copy(arena, &picks_schema, sizeof *schema);
    rp_field *fields = rp_arena_alloc(arena, schema->field_count + 2, sizeof *fields);
    schema->fields = memcpy(fields, schema->fields, schema->field_count * sizeof *fields);
    if (rp_game_has_field(game)) {
        rp_field by_mode = RP_ARRAY(rp_picks, fields, .max = RP_MAX_SEATS);
        by_mode.capacity = rp_game_mode_count(game);
        fields[schema->field_count++] = by_mode;
    }
    if (rp_game_pick_count(game) > 0 || game->model.id) {
        rp_field players = RP_ARRAY(rp_picks, of_players, .schema = seat_picks_schema(game, arena));
        players.name = "players";
        fields[schema->field_count++] = players;
    }
    return schema;
}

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
    const char *name = rp_format(&choices->arena, "%s_%s", choices->game->id, what);
    return rp_remember(schema, value, name, &choices->arena);
}

/* One from the command line is every player's, for this run. */
static void offer_chosen_model(rp_choices *choices)
{
    const rp_model_kind *kind = &choices->game->model;
    const char *name = kind->id ? rp_assets_chosen(kind->folder) : NULL;
    rp_picks *offered = choices->remembered_picks.offered;
    for (int player = 0; name && player < RP_MAX_LOCAL_SEATS; player++) {
        rp_seat_picks *own = &choices->picks.of_players[player];
        memset(own->model, 0, sizeof own->model);
        rp_text_copy(own->model, sizeof own->model, name);
        memcpy(offered->of_players[player].model, own->model, sizeof own->model);
    }
}

void rp_choices_open(rp_choices *choices, const rp_game *game, const rp_levels *levels,
                     uint32_t random_seed)
{
    *choices = (rp_choices){.game = game, .picks = default_picks(game)};
    if (game->options) {
        choices->options = rp_arena_alloc(&choices->arena, 1, game->options->size);
        rp_schema_reset(game->options, choices->options);
    }
    choices->remembered_players =
        rp_remember(&players_schema, &choices->picks, "players", &choices->arena);
    choices->remembered_picks =
        remember(choices, lobby_schema(game, &choices->arena), &choices->picks, "lobby");
    choices->remembered_options = remember(choices, game->options, choices->options, "options");
    offer_chosen_model(choices);
    rp_tour_open(&choices->tour, game, levels, random_seed);
    rp_choices_reload_rules(choices);
}

void rp_choices_reload_rules(rp_choices *choices)
{
    rp_arena_free(&choices->rules_arena);
    choices->rules = rp_rules_load(choices->game, &choices->rules_arena);
}

void rp_choices_close(rp_choices *choices)
{
    rp_sieve_destroy(choices->models);
    choices->models = NULL;
    rp_tour_close(&choices->tour);
    rp_arena_free(&choices->rules_arena);
    rp_arena_free(&choices->arena);
}

int rp_choices_load(rp_choices *choices, rp_error errors[RP_CHOICE_FILES])
{
    int count = !rp_remembered_load(&choices->remembered_players, &choices->picks, errors);
    count += !rp_remembered_load(&choices->remembered_picks, &choices->picks, errors + count);
    count += !rp_remembered_load(&choices->remembered_options, choices->options, errors + count);
    offer_chosen_model(choices);
    return count + !rp_choices_load_records(choices, errors + count);
}

void rp_choices_borrow_models(rp_choices *choices, const rp_game *game)
{
    rp_choices other = {.game = game};
    rp_error unsaid; /* that game's own start menu tells of a damaged file */
    other.remembered_picks =
        remember(&other, lobby_schema(game, &other.arena), &other.picks, "lobby");
    rp_remembered_load(&other.remembered_picks, &other.picks, &unsaid);
    offer_chosen_model(&other);
    for (int player = 0; player < RP_MAX_LOCAL_SEATS; player++)
        memcpy(choices->picks.of_players[player].model, other.picks.of_players[player].model,
               sizeof other.picks.of_players[player].model);
    rp_arena_free(&other.arena);
}

bool rp_choices_load_records(rp_choices *choices, rp_error *error)
{
    return !rp_game_keeps_records(choices->game) ||
           rp_progress_load(&choices->tour.progress, error);
}

bool rp_choices_save(rp_choices *choices, rp_error *error)
{
    bool saved = rp_remembered_save(&choices->remembered_players, &choices->picks, error);
    saved &= rp_remembered_save(&choices->remembered_picks, &choices->picks, error);
    return rp_remembered_save(&choices->remembered_options, choices->options, error) && saved;
}

static void pick_level(rp_choices *choices, const char *id)
{
    rp_text_copy(choices->picks.level, sizeof choices->picks.level, id);
}

static void follow_level(rp_choices *choices)
{
    const rp_schema *schema = choices->game->options;
    for (int i = 0; schema && i < schema->field_count; i++)
        if (schema->fields[i].follows_level)
            rp_field_set_number(&schema->fields[i],
                                rp_field_write(&schema->fields[i], choices->options, 0), 0);
}

static void preset_options(rp_choices *choices, const void *flagged, bool whole_plan)
{
    const rp_schema *schema = choices->game->options;
    void *defaults = rp_arena_alloc(&choices->arena, 1, schema->size);
    rp_schema_reset(schema, defaults);
    rp_apply_changes(schema, whole_plan ? choices->options : defaults, flagged, choices->options);
}

void rp_choices_preset(rp_choices *choices, const rp_match_plan *plan,
                       const rp_invocation *invocation, bool whole_plan)
{
    const rp_setup *setup = &plan->setup;
    const rp_options *options = &invocation->options;
    rp_picks *picks = &choices->picks;
    choices->tour.all_open = options->unlock_all;
    bool has_own_level = options->mode[0] && rp_game_mode(choices->game, setup->mode).default_level;
    if (plan->level.id && (whole_plan || options->level[0] || has_own_level)) {
        follow_level(choices);
        rp_tour_invite(&choices->tour, &plan->level);
        pick_level(choices, plan->level.id);
    }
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
    if (whole_plan || options->cpus >= 0 || options->difficulty_count > picks->cpus) {
        int usual = rp_game_usual_cpus(choices->game, setup->mode);
        /* One that only makes up the numbers gives way to whoever joins. */
        bool are_stand_ins = options->cpus < 0 && usual == 0 && cpus < setup->seat_count &&
                             setup->seat_count == rp_contest_of(choices->game, setup).min_seats;
        picks->cpus = are_stand_ins ? 0 : cpus;
        /* The usual field may be larger than this level's, and is for the next level too. */
        bool is_usual = options->cpus < 0 && options->difficulty_count <= usual;
        picks->fields[rp_choices_mode(choices)] = is_usual ? 0 : setup->seat_count;
    }
    rp_choices_offer_picks(choices, setup);
    if (setup->options)
        preset_options(choices, setup->options, whole_plan);
    rp_remembered_offer(&choices->remembered_players, picks);
    rp_remembered_offer(&choices->remembered_picks, picks);
    rp_remembered_offer(&choices->remembered_options, choices->options);
}

int rp_choices_stop(const rp_choices *choices)
{
    int stop = rp_tour_find(&choices->tour, choices->picks.level);
    return stop >= 0 && rp_tour_is_open(&choices->tour, stop) ? stop : 0;
}

const rp_level *rp_choices_level(const rp_choices *choices)
{
    return choices->tour.count > 0 ? &choices->tour.stops[rp_choices_stop(choices)].level : NULL;
}

int rp_choices_stop_like(const rp_choices *choices, const void *level)
{
    uint64_t shape = rp_level_shape(choices->game, level);
    for (int stop = 0; stop < choices->tour.count; stop++) {
        const rp_level *known = &choices->tour.stops[stop].level;
        if (known->path && rp_level_shape(choices->game, known->data) == shape)
            return stop;
    }
    return -1;
}

void rp_choices_pick_stop(rp_choices *choices, int stop)
{
    if (stop != rp_choices_stop(choices))
        follow_level(choices);
    pick_level(choices, choices->tour.stops[stop].level.id);
}

static int own_stop_of(const rp_choices *choices, int mode)
{
    const char *id = rp_game_mode(choices->game, mode).default_level;
    return id ? rp_tour_find(&choices->tour, id) : -1;
}

void rp_choices_pick_mode(rp_choices *choices, int mode)
{
    rp_picks *picks = &choices->picks;
    int before = rp_tour_find(&choices->tour, choices->level_before);
    if (before >= 0 && own_stop_of(choices, rp_choices_mode(choices)) == rp_choices_stop(choices))
        pick_level(choices, choices->level_before);
    choices->level_before[0] = '\0';
    rp_text_copy(picks->mode, sizeof picks->mode, rp_game_mode(choices->game, mode).id);
    if (own_stop_of(choices, mode) >= 0) {
        rp_text_copy(choices->level_before, sizeof choices->level_before,
                     rp_choices_level(choices)->id);
        pick_level(choices, rp_game_mode(choices->game, mode).default_level);
    }
}

void rp_choices_offer_level(rp_choices *choices, const char *id, const void *level)
{
    const rp_game *game = choices->game;
    rp_tour *tour = &choices->tour;
    while (rp_tour_find(tour, id) >= 0)
        id = rp_format(&choices->arena, "_%s", id);
    int known = rp_choices_stop_like(choices, level);
    rp_level guest =
        known >= 0 ? tour->stops[known].level : rp_level_of(game, id, level, &choices->arena);
    rp_tour_invite(tour, &guest);
    pick_level(choices, guest.id);
    rp_picks *offered = choices->remembered_picks.offered;
    memcpy(offered->level, choices->picks.level, sizeof offered->level);
}

void rp_choices_offer_mode(rp_choices *choices, int mode)
{
    rp_picks *picks = &choices->picks, *offered = choices->remembered_picks.offered;
    rp_text_copy(picks->mode, sizeof picks->mode, rp_game_mode(choices->game, mode).id);
    memcpy(offered->mode, picks->mode, sizeof offered->mode);
}

void rp_choices_offer_followers(rp_choices *choices, const void *options)
{
    const rp_schema *schema = choices->game->options;
    for (int i = 0; schema && options && i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        if (!field->follows_level)
            continue;
        const void *value = rp_field_read(field, options, 0);
        memcpy(rp_field_write(field, choices->options, 0), value, field->element_size);
        memcpy(rp_field_write(field, choices->remembered_options.offered, 0), value,
               field->element_size);
    }
}

void rp_choices_offer_picks(rp_choices *choices, const rp_setup *setup)
{
    rp_picks *picks = &choices->picks, *offered = choices->remembered_picks.offered;
    int players = 0, cpus = 0;
    for (const rp_seat *who = setup->seats; who < setup->seats + setup->seat_count; who++) {
        rp_seat_picks *own =
            who->kind == RP_SEAT_CPU ? &picks->of_cpus[cpus++] : &picks->of_players[players++];
        for (int i = 0; i < who->pick_count; i++)
            if (who->picks[i].id[0])
                own->each[i] = who->picks[i];
    }
    memcpy(offered->of_players, picks->of_players, sizeof offered->of_players);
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
    if (picks->difficulty_count > 0)
        return picks->difficulties[rp_min_int(cpu, picks->difficulty_count - 1)];
    return rp_game_has_field(choices->game) ? rp_default_difficulty(choices->game) : RP_NORMAL;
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

rp_contest rp_choices_contest(const rp_choices *choices)
{
    const rp_level *level = rp_choices_level(choices);
    return rp_contest_of(choices->game, &(rp_setup){.mode = rp_choices_mode(choices),
                                                    .level = level ? level->data : NULL});
}

int rp_choices_cpus(const rp_choices *choices, int player_count)
{
    const rp_game *game = choices->game;
    int mode = rp_choices_mode(choices), field = choices->picks.fields[mode];
    int seats = !rp_game_has_field(game) ? player_count + choices->picks.cpus
                : field > 0              ? field
                                         : 1 + rp_game_usual_cpus(game, mode);
    rp_contest contest = rp_choices_contest(choices);
    seats = rp_clamp_int(seats, contest.min_seats, contest.max_seats);
    return rp_max_int(seats - player_count, 0);
}

static void give_picks(const rp_game *game, rp_seat *seat, const rp_seat_picks *picks)
{
    for (int i = 0; i < rp_game_pick_count(game); i++)
        rp_seat_set_pick(seat, i, picks->each[i].id);
    rp_text_copy(seat->model, sizeof seat->model, picks->model);
}

void rp_choices_setup(const rp_choices *choices, int player_count, uint32_t seed, rp_setup *setup)
{
    const rp_level *level = rp_choices_level(choices);
    *setup = (rp_setup){.seed = seed,
                        .mode = rp_choices_mode(choices),
                        .level = level ? level->data : NULL,
                        .options = choices->options,
                        .rules = choices->rules};
    snprintf(setup->level_id, sizeof setup->level_id, "%s", level ? level->id : "");
    for (int player = 0; player < player_count; player++) {
        const rp_persona *persona = &choices->picks.players[player];
        rp_seat *seat = rp_roster_add(setup, RP_SEAT_PLAYER, RP_DEFAULT_DIFFICULTY);
        if (persona->name[0])
            snprintf(seat->name, sizeof seat->name, "%s", persona->name);
        seat->look = persona->look;
        seat->assist = persona->assist && choices->game->assist;
        give_picks(choices->game, seat, &choices->picks.of_players[player]);
    }
    for (int cpu = 0, cpus = rp_choices_cpus(choices, player_count); cpu < cpus; cpu++)
        give_picks(choices->game,
                   rp_roster_add(setup, RP_SEAT_CPU, rp_choices_difficulty(choices, cpu)),
                   &choices->picks.of_cpus[cpu]);
}
