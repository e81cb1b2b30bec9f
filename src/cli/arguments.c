/* From the words after a command's name, and the environment, to an invocation. */
#include "cli/flags.h"

#include "base/fields.h"
#include <stdlib.h>
#include <string.h>

enum { SHEET_FRAMES = 8 }; /* when --at gives a span and --frames is left out */

typedef struct reader {
    rp_invocation *invocation;
    rp_flags flags;
    bool *given; /* for each flag */
    char **next, **end;
    bool has_game;
    rp_arena *arena;
} reader;

static bool is_flag(const char *word)
{
    return word[0] == '-' && word[1];
}

static bool is_value(const char *word)
{
    return strncmp(word, "--", 2) != 0;
}

static const rp_game *find_game(const rp_program *program, rp_name_search *search)
{
    for (const rp_game *const *game = program->games; *game; game++)
        if (rp_name_offer(search, (*game)->id) || rp_same_name(search->word, (*game)->title))
            return *game;
    return NULL;
}

/* The game's own flags may come before its name, so it is looked for first. */
const rp_game *rp_arguments_game(const rp_invocation *invocation, int count, char **words,
                                 rp_arena *arena)
{
    const rp_program *program = invocation->program;
    if (!invocation->command->takes_game)
        return invocation->command->game;
    rp_flags known = rp_flags_of(RP_ALL_OPTION_GROUPS, NULL, arena);
    for (int i = 0; i < count; i++) {
        const rp_flag *flag = rp_flags_find(known, words[i], arena);
        const rp_game *game =
            is_flag(words[i]) ? NULL : find_game(program, &(rp_name_search){.word = words[i]});
        if (game)
            return game;
        i += flag && flag->value && !strchr(words[i], '=');
    }
    bool has_one = program->games[0] && !program->games[1];
    return has_one && !invocation->command->game_is_optional ? program->games[0] : NULL;
}

/* A config file may name the game, so it too is looked for before the flags are read. */
static const char *find_config(int count, char **words, rp_arena *arena)
{
    rp_flags flags = rp_flags_of(RP_OPTIONS_SERVE, NULL, arena);
    const rp_flag *config = rp_flags_find(flags, "--config", arena);
    const char *path = getenv(rp_flag_variable(config, arena));
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (rp_flags_find(flags, words[i], arena) != config)
            continue;
        const char *equals = strchr(words[i], '=');
        path = equals ? equals + 1 : i + 1 < count && is_value(words[i + 1]) ? words[i + 1] : NULL;
    }
    return path && path[0] ? path : NULL;
}

static rp_exit refuse_flag(const reader *r, const char *word)
{
    char *name = rp_format(r->arena, "%s", word);
    name[strcspn(name, "=")] = '\0';
    const char *command = r->invocation->command->name;
    if (rp_flags_find(rp_flags_of(RP_ALL_OPTION_GROUPS, r->invocation->game, r->arena), name,
                      r->arena))
        return rp_usage_error(r->invocation, "%s is an option of another command%s%s",
                              rp_quoted(name).text, command[0] ? ", not of " : "", command);

    rp_name_search search = {.word = name};
    for (int i = 0; i < r->flags.count; i++)
        rp_name_offer(&search, r->flags.items[i].name);
    rp_name_offer(&search, "--help");
    return rp_usage_error(r->invocation, "unknown option %s; %s", rp_quoted(name).text,
                          rp_name_advice(&search).text);
}

static rp_exit set(const reader *r, const rp_flag *flag, const char *called, const char *value)
{
    rp_error remark;
    if (!rp_flag_set(flag, value, r->invocation, &remark))
        return rp_usage_error(r->invocation, "%s %s", called, remark.message);
    return RP_EXIT_DONE;
}

static rp_exit read_flag(reader *r, const char *word)
{
    const rp_flag *flag = rp_flags_find(r->flags, word, r->arena);
    if (!flag)
        return refuse_flag(r, word);
    r->given[flag - r->flags.items] = true;

    const char *equals = strchr(word, '='), *value = flag->value ? "" : "true";
    if (equals)
        value = equals + 1;
    else if (flag->value && r->next < r->end && is_value(*r->next))
        value = *r->next++;
    if (flag->value && !value[0] && (flag->group || !equals))
        return rp_usage_error(r->invocation, "%s needs a value: %s %s", flag->name, flag->name,
                              flag->value);
    return set(r, flag, flag->name, value);
}

static rp_exit read_operand(reader *r, const char *word)
{
    rp_invocation *invocation = r->invocation;
    rp_name_search search = {.word = word};
    bool wants_game = invocation->command->takes_game && !r->has_game;
    if (wants_game && find_game(invocation->program, &search)) {
        r->has_game = true;
    } else if (wants_game && !invocation->command->operand) {
        return rp_usage_error(invocation, "unknown game %s; %s", rp_quoted(word).text,
                              rp_name_advice(&search).text);
    } else if (invocation->command->takes_files) {
        invocation->files[invocation->file_count++] = word;
    } else if (invocation->command->operand && !invocation->operand) {
        invocation->operand = word;
    } else {
        return rp_usage_error(invocation, "unexpected argument %s", rp_quoted(word).text);
    }
    return RP_EXIT_DONE;
}

static rp_exit read_words(reader *r)
{
    rp_exit status = RP_EXIT_DONE;
    for (bool only_operands = false; status == RP_EXIT_DONE && r->next < r->end;) {
        const char *word = *r->next++;
        if (only_operands || !is_flag(word))
            status = read_operand(r, word);
        else if (strcmp(word, "--") == 0)
            only_operands = true;
        else
            status = read_flag(r, word);
    }
    return status;
}

static rp_exit read_variables(const reader *r)
{
    rp_exit status = RP_EXIT_DONE;
    for (int i = 0; status == RP_EXIT_DONE && i < r->flags.count; i++) {
        const char *name = rp_flag_variable(&r->flags.items[i], r->arena), *value = getenv(name);
        if (!r->given[i] && value && value[0])
            status = set(r, &r->flags.items[i], name, value);
    }
    return status;
}

static rp_exit complete(rp_invocation *invocation)
{
    const rp_command *command = invocation->command;
    if (command->takes_game && !command->game_is_optional && !invocation->game) {
        rp_name_search search = {.word = ""};
        find_game(invocation->program, &search);
        return rp_usage_error(invocation, "name a game: %s", search.names.text);
    }
    if (command->needs_operand && !invocation->operand)
        return rp_usage_error(invocation, "%s needs its %s", command->name, command->operand);
    if (command->takes_files && !invocation->file_count)
        return rp_usage_error(invocation, "name one or more files");

    rp_options *options = &invocation->options;
    bool is_span = options->at_from < options->at_to;
    if (options->frames > 1 && !is_span)
        return rp_usage_error(invocation, "--frames needs a span, such as --at 10..12");
    if (!options->frames)
        options->frames = is_span ? SHEET_FRAMES : 1;
    return RP_EXIT_DONE;
}

static void **default_importer_options(const rp_program *program, rp_arena *arena)
{
    int count = 0;
    while (program->games[count])
        count++;
    void **options = rp_arena_alloc(arena, count + 1, sizeof *options);
    for (int i = 0; i < count; i++)
        if (program->importers[i] && program->importers[i]->options)
            options[i] = rp_schema_copy(program->importers[i]->options, NULL, arena);
    return options;
}

rp_exit rp_arguments_read(rp_invocation *invocation, int count, char **words, rp_arena *arena)
{
    const rp_command *command = invocation->command;
    invocation->options = rp_default_options();
    invocation->files = rp_arena_alloc(arena, count, sizeof *invocation->files);
    if (command->preset && !command->preset(invocation, find_config(count, words, arena), arena))
        return RP_EXIT_FAILED;
    const rp_game *game = invocation->game;
    if (game && game->options && !invocation->game_options) {
        invocation->game_options = rp_arena_alloc(arena, 1, game->options->size);
        rp_schema_reset(game->options, invocation->game_options);
    }
    invocation->own_options = rp_schema_copy(command->options, NULL, arena);
    if (command->option_groups & RP_OPTIONS_IMPORT)
        invocation->importer_options = default_importer_options(invocation->program, arena);

    reader r = {.invocation = invocation,
                .flags = rp_flags_of_command(invocation, arena),
                .next = words,
                .end = words + count,
                .arena = arena};
    r.given = rp_arena_alloc(arena, r.flags.count, sizeof *r.given);
    rp_exit status = read_words(&r);
    if (status == RP_EXIT_DONE)
        status = read_variables(&r);
    return status == RP_EXIT_DONE ? complete(invocation) : status;
}
