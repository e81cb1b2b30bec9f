#include "cli/flags.h"

#include "base/fields.h"
#include "data/scalar.h"
#include "match/palettes.h"
#include "net/lineup.h"
#include "net/wire/relay_sockets.h"
#include "party/cup.h"
#include <string.h>

enum {
    LEAST_SIDE = 64,
    MOST_SIDE = 16384,
    MOST_FRAMES = 64,
    MOST_LAG = 5000,
    MOST_BANDWIDTH = 100000,
};

#define LONGEST_MATCH (RP_MAX_MATCH_TICKS / (double)RP_TICK_RATE) /* seconds */

static bool read_part(const rp_field *field, const char *text, size_t size, void *element,
                      rp_error *remark)
{
    rp_arena arena = {0};
    const char *part = memcpy(rp_arena_alloc(&arena, size + 1, 1), text, size);
    bool exact = rp_scalar_read(field, part, element, remark) == RP_READ_EXACTLY;
    rp_arena_free(&arena);
    return exact;
}

static bool read_difficulties(const char *text, rp_options *options, rp_error *remark)
{
    const rp_field each = RP_ARRAY(rp_options, difficulties, .choices = rp_difficulty_ids);
    for (int count = 0; count < each.capacity; count++) {
        size_t size = strcspn(text, ",");
        if (!read_part(&each, text, size, &options->difficulties[count], remark))
            return false;
        options->difficulty_count = count + 1;
        if (!text[size])
            return true;
        text += size + 1;
    }
    return rp_fail(remark, "has more than %d levels", each.capacity);
}

static bool read_size(const char *text, rp_options *options, rp_error *remark)
{
    const rp_field side =
        RP_FIELD(rp_options, width, .min = LEAST_SIDE, .max = MOST_SIDE, .unit = "pixels");
    size_t cross = strcspn(text, "xX");
    if (!text[cross])
        return rp_fail(remark, "must be like 1280x720, not %s", rp_quoted(text).text);
    const char *height = text + cross + 1;
    return (read_part(&side, text, cross, &options->width, remark) &&
            read_part(&side, height, strlen(height), &options->height, remark)) ||
           rp_fail(remark, "has a side that %s", remark->message);
}

static bool read_moments(const char *text, rp_options *options, rp_error *remark)
{
    const rp_field moment =
        RP_FIELD(rp_options, at_from, .min = -LONGEST_MATCH, .max = LONGEST_MATCH, .unit = "s");
    const char *dots = strstr(text, ".."), *last = dots ? dots + strlen("..") : text;
    size_t first_size = strlen(text) - (dots ? strlen(dots) : 0);
    return read_part(&moment, text, first_size, &options->at_from, remark) &&
           read_part(&moment, last, strlen(last), &options->at_to, remark) &&
           (options->at_from <= options->at_to || rp_fail(remark, "ends before it starts"));
}

static bool read_seed(const char *text, rp_options *options, rp_error *remark)
{
    const rp_field seed = RP_FIELD(rp_options, seed);
    options->seed_given = true;
    return read_part(&seed, text, strlen(text), &options->seed, remark);
}

#define FLAG(group, value, ...)                                                          \
    {                                                                                    \
        NULL, value, RP_FIELD(rp_options, __VA_ARGS__), RP_OPTIONS_##group, .read = NULL \
    }
#define OWN_FLAG(group, value, called, reader, text)                                         \
    {                                                                                        \
        NULL, value, {.name = #called, .help = (text)}, RP_OPTIONS_##group, .read = (reader) \
    }

static const rp_flag engine_flags[] = {
    FLAG(MATCH, "ID|FILE", level, .help = "a level's id, name or file, or random"),
    FLAG(MATCH, "ID", mode, .help = "one of the game's modes"),
    OWN_FLAG(MATCH | RP_OPTIONS_SEED, "N", seed, read_seed,
             "varies the CPU players and a random level"),
    FLAG(PLAYERS, "N", players, .max = RP_MAX_LOCAL_SEATS,
         .help = "people at this screen; with 0, watch the first CPU"),
    FLAG(MATCH, "N", cpus, .max = RP_MAX_SEATS,
         .help = "CPU players, as far as the game has seats"),
    OWN_FLAG(MATCH, "LIST", difficulty, read_difficulties,
             "easy, normal, hard or expert for each CPU; the last repeats"),
    FLAG(MATCH, "S", seconds, .max = RP_MOST_SECONDS, .unit = "s",
         .help = "stop this long after \"go\"; 0: never"),
    FLAG(MATCH, NULL, verbose, .help = "log the standings every 5 match seconds"),
    FLAG(TITLE, NULL, no_logo, .help = "go straight to the title"),
    FLAG(PLAY, NULL, lobby, .help = "stop at the start menu"),
    FLAG(PLAY | RP_OPTIONS_JOIN, NULL, autopilot, .help = "CPU players take the local controls"),
    FLAG(PLAY, NULL, unlock_all, .help = "open every level, without saving that"),
    FLAG(GHOST, "FILE", ghost, .help = "race the best run in a replay, as a ghost"),
    FLAG(PLAYERS, NULL, assist, .help = "turn Assist on for every player"),
    FLAG(RECORD, "FILE", record, .help = "save the match as a replay"),
    FLAG(TRACE, "FILE.csv", trace, .help = "write the state at every tick"),
    FLAG(REPLAY, NULL, verify, .help = "play its inputs again, and fail unless all of it matches"),
    FLAG(WATCH, "N", seat, .min = 1, .max = RP_MAX_SEATS, .help = "the seat to follow at first"),
    FLAG(SIM, NULL, audit_pose, .help = "measure the bodies as they would be drawn"),
    FLAG(WINDOW, "FILE", wav, .help = "write the sound to a file"),
    FLAG(SIM, "N", runs, .min = 1, .max = RP_MOST_RUNS, .help = "matches, each on the next seed"),
    FLAG(SIM, NULL, sync_test, .help = "roll back at every tick, and fail if anything differs"),
    OWN_FLAG(SHOT, "S|A..B", at, read_moments, "match seconds; a span makes a contact sheet"),
    FLAG(SHOT, "N", frames, .min = 1, .max = MOST_FRAMES, .help = "pictures on that sheet"),
    FLAG(SHOT, "FILE.png", out, .help = "where the picture goes"),
    FLAG(STILL, "FILE.png", out, .help = "where a picture of it goes"),
    FLAG(IMPORT, "LEVEL.yaml", out, .help = "where the level goes, in place of among your own"),
    FLAG(IMPORT, NULL, progress, .help = "as --json, with a line for each step and problem"),
    OWN_FLAG(PICTURE, "WxH", size, read_size, "of the picture, in pixels"),
    FLAG(PICTURE, "NAME", quality, .choices = RP_CHOICES("low", "medium", "high"),
         .help = "of the picture"),
    FLAG(PICTURE, "NAME", camera, .help = "one of the game's cameras"),
    FLAG(PICTURE | RP_OPTIONS_SIM, "FILE", body, .help = "a rigged model of your own, to play as"),
    FLAG(PICTURE, "DIR", assets, .help = "a folder of your own characters, cars and props"),
    FLAG(WINDOW, NULL, no_vsync, .help = "draw as many frames as the machine can"),
    FLAG(WINDOW, "FILE", script, .help = "take the controllers' input from a script"),
    FLAG(LUA, "FILE|NAME", lua, .help = "run a Lua script, or a sample, as well as your own"),
    FLAG(PLAY, NULL, host, .help = "open the game to others online"),
    FLAG(PORT, "N", port, .min = 1, .max = UINT16_MAX, .help = "the UDP port to listen on"),
    FLAG(HOST, "N", wait, .max = RP_MAX_SEATS, .help = "start once this many players have joined"),
    FLAG(HOST, "N", max_players, .max = RP_MAX_SEATS,
         .help = "people to let in; 0: as many as the game has seats"),
    FLAG(HOST, "TICKS", input_delay, .max = RP_MAX_INPUT_DELAY,
         .help = "from a press to its effect; more makes corrections smaller"),
    FLAG(SERVE, "FILE", config, .help = "settings, which variables and flags go over"),
    FLAG(SERVE, "TEXT", motd, .help = "a message for each player who joins"),
    FLAG(SERVE, "S", pause, .max = RP_LONGEST_PAUSE, .unit = "s",
         .help = "on the results, between rounds"),
    FLAG(ROUNDS, "N", rounds, .max = RP_MOST_RUNS,
         .help = "end after this many; 0: never. For a cup, its length"),
    FLAG(JOIN, NULL, headless, .help = "play on autopilot, with no display"),
    FLAG(JOIN, NULL, spectate, .help = "watch, and take no seat"),
    FLAG(ONLINE, "TEXT", name, .help = "what the others online call you"),
    FLAG(ONLINE, "TEXT", password, .help = "that everyone in the game must give"),
    FLAG(ONLINE, "ADDRESS", relay, .help = "the relay that gives and looks up join codes"),
    FLAG(ONLINE, "MS", lag, .max = MOST_LAG, .unit = "ms", .help = "add this to the round trip"),
    FLAG(ONLINE, "MS", jitter, .max = MOST_LAG, .unit = "ms",
         .help = "hold each packet up to this much longer"),
    FLAG(ONLINE, "PERCENT", loss, .max = 100, .unit = "%", .help = "lose this many, each way"),
    FLAG(RELAY, "N", slots, .max = RP_RELAY_MAX_SLOTS,
         .help = "players to forward for at once; each takes a port"),
    FLAG(RELAY, "KB/S", bandwidth, .min = 1, .max = MOST_BANDWIDTH, .unit = "kB/s",
         .help = "the most to forward for a player, each way"),
    FLAG(CHECK, "KIND", as, .help = "what the files are, in place of a guess from their keys"),
    FLAG(CHECK, NULL, strict, .help = "fail on warnings too"),
    FLAG(JSON, NULL, json, .help = "print one JSON object a line"),
};

rp_options rp_default_options(void)
{
    return (rp_options){.seed = 1,
                        .players = -1,
                        .cpus = -1,
                        .quality = -1,
                        .runs = 1,
                        .input_delay = -1,
                        .slots = RP_RELAY_USUAL_SLOTS,
                        .bandwidth = RP_RELAY_USUAL_BANDWIDTH};
}

rp_phrase rp_flag_name(const char *field_name)
{
    rp_phrase name;
    snprintf(name.text, sizeof name.text, "--%s", field_name);
    for (char *gap = strchr(name.text, '_'); gap; gap = strchr(gap, '_'))
        *gap = '-';
    return name;
}

static void add(rp_flags *flags, rp_flag flag, rp_arena *arena)
{
    flag.name = rp_format(arena, "%s", rp_flag_name(flag.field.name).text);
    flags->items[flags->count++] = flag;
}

static const char *value_name(const rp_field *field)
{
    if (field->choices)
        return "NAME";
    switch (field->type) {
    case RP_TYPE_BOOL: return NULL;
    case RP_TYPE_TEXT: return "TEXT";
    default: return "N";
    }
}

static bool fits_in_a_word(const rp_field *field)
{
    return field->layout == RP_LAYOUT_SINGLE && !field->schema && rp_field_float_count(field) <= 1;
}

static void add_picks(rp_flags *flags, const rp_game *game, rp_arena *arena)
{
    for (int i = 0; i < rp_game_pick_count(game); i++) {
        const rp_pick *pick = &game->picks[i];
        const char *help = rp_format(
            arena, "each seat's, from `list %s`; players first, and the last repeats", game->id);
        if (!rp_flags_find(*flags, rp_format(arena, "--%s", pick->id), arena))
            add(flags,
                (rp_flag){.value = "LIST",
                          .field = {.name = pick->id, .help = help},
                          .group = RP_OPTIONS_MATCH,
                          .pick = pick},
                arena);
    }
}

rp_flags rp_flags_of(unsigned option_groups, const rp_game *game, rp_arena *arena)
{
    const rp_schema *own = game && (option_groups & RP_OPTIONS_MATCH) ? game->options : NULL;
    int own_count = own ? own->field_count : 0;
    rp_flags flags = {
        rp_arena_alloc(arena, RP_COUNT(engine_flags) + RP_MAX_PICKS + own_count, sizeof(rp_flag)),
        0};
    for (int i = 0; i < RP_COUNT(engine_flags); i++)
        if (engine_flags[i].group & option_groups)
            add(&flags, engine_flags[i], arena);
    if (game && (option_groups & RP_OPTIONS_MATCH))
        add_picks(&flags, game, arena);
    for (int i = 0; i < own_count; i++)
        if (fits_in_a_word(&own->fields[i]))
            add(&flags, (rp_flag){.value = value_name(&own->fields[i]), .field = own->fields[i]},
                arena);
    return flags;
}

/* A flag for each field of a struct that is neither the engine's nor a game's. own may be NULL. */
static void add_fields(rp_flags *flags, const rp_schema *own, void *owner, rp_arena *arena)
{
    if (!own)
        return;
    rp_flag *more = rp_arena_alloc(arena, flags->count + own->field_count, sizeof *more);
    flags->items = memcpy(more, flags->items, flags->count * sizeof *more);
    for (const rp_field *field = own->fields; field < own->fields + own->field_count; field++)
        add(flags, (rp_flag){.value = value_name(field), .field = *field, .owner = owner}, arena);
}

static void add_importers(rp_flags *flags, const rp_invocation *invocation, rp_arena *arena)
{
    const rp_program *program = invocation->program;
    for (int i = 0; program->games[i]; i++)
        add_fields(flags, program->importers[i] ? program->importers[i]->options : NULL,
                   invocation->importer_options ? invocation->importer_options[i] : NULL, arena);
}

/* Of the command's game, or of all if it names none, or the cup. */
static void add_models(rp_flags *flags, const rp_invocation *invocation, rp_arena *arena)
{
    bool plays_any = !invocation->game || invocation->game == &rp_cup_game;
    for (const rp_game *const *game = invocation->program->games; *game; game++) {
        if (!(*game)->model.id || (!plays_any && invocation->game != *game))
            continue;
        rp_flag *more = rp_arena_alloc(arena, flags->count + 1, sizeof *more);
        flags->items = memcpy(more, flags->items, flags->count * sizeof *more);
        add(flags, rp_model_flag_of(*game, arena), arena);
    }
}

rp_flags rp_flags_of_command(const rp_invocation *invocation, rp_arena *arena)
{
    unsigned groups = invocation->command->option_groups;
    rp_flags flags = rp_flags_of(groups, invocation->game, arena);
    add_fields(&flags, invocation->command->options, invocation->own_options, arena);
    if (groups & RP_OPTIONS_PICTURE)
        add_models(&flags, invocation, arena);
    if (groups & RP_OPTIONS_IMPORT)
        add_importers(&flags, invocation, arena);
    for (const rp_game *const *game = invocation->program->games;
         (groups & RP_OPTIONS_JOIN) && *game; game++) {
        rp_flag *more = rp_arena_alloc(arena, flags.count + RP_MAX_PICKS, sizeof *more);
        flags.items = memcpy(more, flags.items, flags.count * sizeof *more);
        add_picks(&flags, *game, arena);
    }
    return flags;
}

const rp_flag *rp_flags_find(rp_flags flags, const char *word, rp_arena *arena)
{
    char *name = rp_format(arena, "%s", word);
    name[strcspn(name, "=")] = '\0';
    for (int i = 0; strncmp(name, "--", 2) == 0 && i < flags.count; i++)
        if (rp_same_name(flags.items[i].name, name))
            return &flags.items[i];
    return NULL;
}

const char *rp_flag_variable(const rp_flag *flag, rp_arena *arena)
{
    char *name = rp_format(arena, "RUMPUS_%s", flag->field.name);
    for (char *at = name; *at; at++)
        if (*at >= 'a' && *at <= 'z')
            *at += 'A' - 'a';
    return name;
}

bool rp_flag_set(const rp_flag *flag, const char *text, rp_invocation *invocation, rp_error *remark)
{
    if (flag->pick)
        return rp_pick_flag_set(flag->pick, text, &invocation->options, remark);
    if (flag->dressed)
        return rp_model_flag_set(flag->dressed, text, &invocation->options, remark);
    if (flag->read)
        return flag->read(text, &invocation->options, remark);
    void *owner = flag->owner   ? flag->owner
                  : flag->group ? &invocation->options
                                : invocation->game_options;
    return rp_scalar_read(&flag->field, text, rp_field_write(&flag->field, owner, 0), remark) ==
           RP_READ_EXACTLY;
}
