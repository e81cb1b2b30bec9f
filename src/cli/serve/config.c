#include "cli/serve/config.h"

#include "base/fields.h"
#include "base/files.h"
#include "cli/flags.h"
#include "data/catalog.h"
#include "data/load.h"
#include "data/user_files.h"
#include "match/palettes.h"
#include "net/lineup.h"
#include <stdalign.h>
#include <string.h>

#define SIZE_OF_OPTION(member) sizeof((rp_options){0}.member)

typedef struct config {
    int32_t game; /* among the program's */
    char name[SIZE_OF_OPTION(name)], motd[SIZE_OF_OPTION(motd)];
    int32_t port;
    char password[SIZE_OF_OPTION(password)], relay[SIZE_OF_OPTION(relay)];
    int32_t max_players, wait, rounds;
    float pause;
    int32_t level_count;
    char levels[64][512], mode[SIZE_OF_OPTION(mode)];
    uint32_t seed;
    float seconds;
    int32_t cpus, difficulty_count;
    rp_difficulty difficulty[RP_MAX_SEATS];
    int32_t input_delay;
} config;

enum { NOT_GIVEN = -1 };

static const config defaults = {
    .wait = 1, .pause = 8, .seed = 1, .input_delay = RP_DEFAULT_INPUT_DELAY};

static RP_SCHEMA(
    common_schema, config, &defaults,
    {
        RP_FIELD(config, game, .help = "what is played, unless the command line names a game"),
        RP_FIELD(config, name, .help = "what the list of games calls this server"),
        RP_FIELD(config, motd, .help = "a message for each player who joins"),
        RP_FIELD(config, port, .max = UINT16_MAX,
                 .help = "the UDP port; 0: the first that is free, of 27960 to 27975"),
        RP_FIELD(config, password, .help = "that every player must give"),
        RP_FIELD(config, relay, .help = "the relay to get a join code from"),
        RP_FIELD(config, max_players, .max = RP_MAX_SEATS,
                 .help = "people to let in; 0: as many as the game has seats"),
        RP_FIELD(config, wait, .max = RP_MAX_SEATS, .help = "players that a first round waits for"),
        RP_FIELD(config, rounds, .max = RP_MOST_RUNS, .help = "end after this many; 0: never"),
        RP_FIELD(config, pause, .max = RP_LONGEST_PAUSE, .unit = "s",
                 .help = "on the results, between rounds"),
        RP_LIST(config, level_count, levels, .spreads = true, .former_name = "level",
                .help = "played in turn: ids, names, `random`, or paths from this file's folder"),
        RP_FIELD(config, mode, .help = "one of the game's modes"),
        RP_FIELD(config, seed, .help = "of the first round; each round takes the next"),
        RP_FIELD(config, seconds, .max = RP_MOST_SECONDS, .unit = "s",
                 .help = "end a round this long after \"go\"; 0: never"),
        RP_FIELD(config, cpus, .max = RP_MAX_SEATS,
                 .help = "CPU players, who give way to people as seats run short. Left out, they "
                         "fill the usual field of a game that has one"),
        RP_LIST(config, difficulty_count, difficulty, .choices = rp_difficulty_ids, .spreads = true,
                .help = "of each CPU; the last repeats"),
        RP_FIELD(config, input_delay, .max = RP_MAX_INPUT_DELAY, .unit = "ticks",
                 .help = "from a press to its effect; more makes corrections smaller"),
    });

static size_t aligned(size_t offset)
{
    return offset + -offset % alignof(max_align_t);
}

/* The struct that it describes is a config, followed by the games' options. */
const rp_schema *rp_config_schema(const rp_program *program, rp_arena *arena)
{
    int games = 0;
    while (program->games[games])
        games++;
    rp_schema *schema = rp_arena_copy(arena, &common_schema, sizeof *schema);
    rp_field *fields = rp_arena_alloc(arena, schema->field_count + games, sizeof *fields);
    schema->fields = memcpy(fields, schema->fields, schema->field_count * sizeof *fields);
    const char **ids = rp_arena_alloc(arena, games + 1, sizeof *ids);
    fields[0].choices = ids;
    for (int i = 0; i < games; i++) {
        const rp_game *game = program->games[i];
        ids[i] = game->id;
        if (!game->options || rp_schema_field(&common_schema, game->id)) /* one called "game" */
            continue;
        size_t offset = aligned(schema->size);
        schema->size = offset + game->options->size;
        fields[schema->field_count++] = (rp_field){.name = game->id,
                                                   .type = RP_TYPE_STRUCT,
                                                   .offset = offset,
                                                   .element_size = game->options->size,
                                                   .capacity = 1,
                                                   .schema = game->options};
    }

    void *initial = memcpy(rp_arena_alloc(arena, 1, schema->size), &defaults, sizeof defaults);
    for (int i = common_schema.field_count; i < schema->field_count; i++)
        rp_schema_reset(fields[i].schema, rp_field_write(&fields[i], initial, 0));
    schema->defaults = initial;
    return schema;
}

static bool is_path(const char *level)
{
    return strchr(level, '/') || rp_has_data_extension(level);
}

static const char *from_folder_of(const char *path, const char *level, rp_arena *arena)
{
    int folder_size = rp_path_name(path) - path;
    bool is_relative = is_path(level) && level[0] != '/';
    return is_relative ? rp_format(arena, "%.*s%s", folder_size, path, level) : level;
}

/* A file that is being read. */
typedef struct reading {
    const char *path;
    const rp_node *map;
    const rp_game *game;
    rp_arena *arena;
    rp_report *report;
} reading;

static rp_file_place place_of(const reading *r, const char *key)
{
    const rp_node *node = rp_node_find(r->map, key);
    return node ? node->place : RP_WHOLE_FILE;
}

static void check_level(const reading *r, const rp_levels *levels, const char *word)
{
    const char *file = from_folder_of(r->path, word, r->arena);
    if (is_path(word)) {
        if (!rp_file_exists(file))
            rp_report_warning(r->report, place_of(r, "levels"), "there is no file %s",
                              rp_quoted(file).text);
        return;
    }
    rp_name_search search = {.word = word};
    for (int i = 0; i < levels->count; i++)
        rp_name_offer(&search, levels->items[i].id);
    bool is_random = r->game->level.generate && rp_name_offer(&search, RP_RANDOM_LEVEL_ID);
    if (!is_random && !rp_levels_find(levels, word))
        rp_report_warning(r->report, place_of(r, "levels"), "%s has no level %s%s%s",
                          r->game->title, rp_quoted(word).text, search.offered ? "; " : "",
                          search.offered ? rp_name_advice(&search).text : "");
}

/* What a schema cannot say. */
static void check_meaning(const reading *r, const config *settings)
{
    const rp_node *password = rp_node_find(r->map, "password");
    if (password && password->kind == RP_NODE_NULL)
        rp_report_warning(r->report, password->key_place,
                          "password has no value; put it in quotes, or leave the key out");
    rp_name_search search = {.word = settings->mode};
    if (rp_find_mode(r->game, &search) < 0)
        rp_report_warning(r->report, place_of(r, "mode"), "%s has no mode %s; %s", r->game->title,
                          rp_quoted(search.word).text, rp_name_advice(&search).text);
    if (settings->level_count == 0)
        return;
    rp_levels levels;
    rp_levels_load(&levels, r->game);
    for (int i = 0; i < settings->level_count; i++)
        check_level(r, &levels, settings->levels[i]);
    rp_levels_free(&levels);
}

/* Chooses the game too, if none has been. */
static config *read_map(reading *r, const rp_program *program, const rp_schema *schema)
{
    config *settings = rp_arena_copy(r->arena, schema->defaults, schema->size);
    rp_load_tree(rp_map_with(r->map, RP_VERSION_KEY, NULL, r->arena), schema, settings, r->report);
    r->game = r->game ? r->game : program->games[settings->game];
    check_meaning(r, settings);
    return settings;
}

const void *rp_config_read(const rp_program *program, const char *path, const rp_node *map,
                           rp_arena *arena, rp_report *report)
{
    return read_map(&(reading){path, map, NULL, arena, report}, program,
                    rp_config_schema(program, arena));
}

/* NULL after any warning too: with "password" misspelt, the server would be open to everyone. */
static config *read_file(rp_invocation *invocation, const char *path, const rp_schema *schema,
                         rp_arena *arena)
{
    rp_report report = {0};
    reading r = {path, rp_tree_read(path, arena, &report), invocation->game, arena, &report};
    config *settings = r.map ? read_map(&r, invocation->program, schema) : NULL;
    bool is_sound = report.count == 0;
    invocation->game = r.game;
    if (settings && !rp_node_find(r.map, "cpus"))
        settings->cpus = NOT_GIVEN;
    rp_report_log(&report, path);
    rp_report_free(&report);
    if (!is_sound)
        rp_log("%s: it will not start until %s is mended", invocation->program_name, path);
    return is_sound ? settings : NULL;
}

static void set_options(rp_options *options, const config *settings)
{
    memcpy(options->name, settings->name, sizeof options->name);
    memcpy(options->motd, settings->motd, sizeof options->motd);
    memcpy(options->password, settings->password, sizeof options->password);
    memcpy(options->relay, settings->relay, sizeof options->relay);
    memcpy(options->mode, settings->mode, sizeof options->mode);
    memcpy(options->difficulties, settings->difficulty, sizeof options->difficulties);
    options->difficulty_count = settings->difficulty_count;
    options->port = settings->port;
    options->max_players = settings->max_players;
    options->wait = settings->wait;
    options->rounds = settings->rounds;
    options->pause = settings->pause;
    options->seed = settings->seed;
    options->seconds = settings->seconds;
    options->cpus = settings->cpus;
    options->input_delay = settings->input_delay;
}

bool rp_config_preset(rp_invocation *invocation, const char *path, rp_arena *arena)
{
    if (!path) {
        set_options(&invocation->options, &defaults);
        invocation->options.rounds = RP_ROUNDS_NOT_GIVEN;
        invocation->options.cpus = NOT_GIVEN;
        return true;
    }
    const rp_schema *schema = rp_config_schema(invocation->program, arena);
    config *settings = read_file(invocation, path, schema, arena);
    if (!settings)
        return false;

    set_options(&invocation->options, settings);
    invocation->rotation = rp_arena_alloc(arena, settings->level_count, sizeof(const char *));
    invocation->rotation_count = settings->level_count;
    for (int i = 0; i < settings->level_count; i++)
        invocation->rotation[i] = from_folder_of(path, settings->levels[i], arena);

    for (int i = common_schema.field_count; i < schema->field_count; i++)
        if (strcmp(schema->fields[i].name, invocation->game->id) == 0)
            invocation->game_options = rp_field_write(&schema->fields[i], settings, 0);
    return true;
}
