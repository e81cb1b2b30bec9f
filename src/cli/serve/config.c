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
    char game[64], name[SIZE_OF_OPTION(name)], motd[SIZE_OF_OPTION(motd)];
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

static const config defaults = {
    .wait = 1, .pause = 8, .seed = 1, .input_delay = RP_DEFAULT_INPUT_DELAY};

static RP_SCHEMA(
    common_schema, config, &defaults,
    {
        RP_FIELD(config, game, .help = "the game's id, unless the command line names one"),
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
                 .help = "CPU players, who give way to people as seats run short"),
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
    for (int i = 0; i < games; i++) {
        const rp_game *game = program->games[i];
        if (!game->options)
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

/* A warning stops the server too: with "password" misspelt, it would be open to everyone. */
static bool read_file(const rp_invocation *invocation, const char *path, const rp_schema *schema,
                      config *settings, rp_arena *arena)
{
    rp_report report = {0};
    const rp_node *map = rp_tree_read(path, arena, &report);
    if (map)
        rp_load_tree(rp_map_with(map, RP_VERSION_KEY, NULL, arena), schema, settings, &report);
    rp_name_search search = {.word = settings->game};
    if (search.word[0] && !rp_program_game(invocation->program, &search)) {
        const rp_node *given = rp_node_find(map, "game");
        rp_report_error(&report, given ? given->place : RP_WHOLE_FILE, "unknown game %s; %s",
                        rp_quoted(search.word).text, rp_name_advice(&search).text);
    }
    bool is_sound = report.count == 0;
    rp_report_log(&report, path);
    rp_report_free(&report);
    if (!is_sound)
        rp_log("%s: it will not start until %s is mended", invocation->program_name, path);
    return is_sound;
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

static const char *from_folder_of(const char *path, const char *level, rp_arena *arena)
{
    bool is_relative = level[0] != '/' && (strchr(level, '/') || rp_has_data_extension(level));
    int folder_size = rp_path_name(path) - path;
    return is_relative ? rp_format(arena, "%.*s%s", folder_size, path, level) : level;
}

bool rp_config_preset(rp_invocation *invocation, const char *path, rp_arena *arena)
{
    if (!path) {
        set_options(&invocation->options, &defaults);
        return true;
    }
    const rp_schema *schema = rp_config_schema(invocation->program, arena);
    config *settings = rp_arena_copy(arena, schema->defaults, schema->size);
    if (!read_file(invocation, path, schema, settings, arena))
        return false;

    set_options(&invocation->options, settings);
    invocation->rotation = rp_arena_alloc(arena, settings->level_count, sizeof(const char *));
    invocation->rotation_count = settings->level_count;
    for (int i = 0; i < settings->level_count; i++)
        invocation->rotation[i] = from_folder_of(path, settings->levels[i], arena);

    if (!invocation->game && settings->game[0])
        invocation->game =
            rp_program_game(invocation->program, &(rp_name_search){.word = settings->game});
    for (int i = common_schema.field_count; invocation->game && i < schema->field_count; i++)
        if (strcmp(schema->fields[i].name, invocation->game->id) == 0)
            invocation->game_options = rp_field_write(&schema->fields[i], settings, 0);
    return true;
}
