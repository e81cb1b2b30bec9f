/* Choosing a command and running it. */
#include "cli/commands.h"

#include "base/files.h"
#include "base/terminal.h"
#include "cli/cup.h"
#include "cli/flags.h"
#include "data/assets.h"
#include "match/declaration.h"
#include "rumpus/server.h"
#include <stdarg.h>
#include <string.h>

static bool has_own_command(const rp_program *program, const char *name)
{
    for (const rp_command *const *own = program->commands; own && *own; own++)
        if (strcmp((*own)->name, name) == 0)
            return true;
    return false;
}

const rp_command *rp_program_command(const rp_program *program, int index)
{
    static const rp_command *const headless[] = {
        &rp_sim_command,    &rp_check_command,      &rp_keys_command,  &rp_list_command,
        &rp_verify_command, &rp_bench_command,      &rp_serve_command, &rp_join_command,
        &rp_relay_command,  &rp_completion_command, &rp_man_command,
    };
    for (const rp_command *const *own = program->commands; own && *own; own++)
        if (index-- == 0)
            return *own;
    for (int i = 0; i < RP_COUNT(headless); i++)
        if (!has_own_command(program, headless[i]->name) && index-- == 0)
            return headless[i];
    return NULL;
}

rp_exit rp_usage_error(const rp_invocation *invocation, const char *format, ...)
{
    enum { LONGEST_FAULT = 4096 };
    const char *program = invocation->program_name;
    const char *command = invocation->command ? invocation->command->name : "";
    char fault[LONGEST_FAULT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    rp_log("%s: %s", program, fault);
    rp_log("See `%s%s%s --help`.", program, command[0] ? " " : "", command);
    return RP_EXIT_USAGE;
}

bool rp_cli_interrupted(void)
{
    return rp_interrupted();
}

static const rp_command *find_command(const rp_program *program, rp_name_search *search)
{
    const rp_command *command;
    for (int i = 0; (command = rp_program_command(program, i)); i++)
        if (command->name[0] ? rp_name_offer(search, command->name) : !search->word[0])
            break;
    return command;
}

static bool has_word(int count, char **words, const char *word)
{
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++)
        if (strcmp(words[i], word) == 0)
            return true;
    return false;
}

static rp_exit refuse_command(const rp_invocation *invocation, const rp_name_search *search,
                              int count, char **words)
{
    if (count == 0) {
        rp_help_program(invocation, stderr);
        return RP_EXIT_USAGE;
    }
    if (search->word[0])
        return rp_usage_error(invocation, "unknown command %s; %s", rp_quoted(search->word).text,
                              rp_name_advice(search).text);
    rp_name_search flag = {.word = words[0]};
    rp_name_find(&flag, RP_CHOICES("--help", "--version"));
    return rp_usage_error(invocation, "%s is not a command; %s", rp_quoted(words[0]).text,
                          rp_name_advice(flag.nearest ? &flag : search).text);
}

static rp_exit dispatch(rp_invocation *invocation, int count, char **words, rp_arena *arena)
{
    bool says_help = count > 0 && rp_same_name(words[0], "help"); /* `help sim`, `--help sim` */
    bool wants_help = says_help || has_word(count, words, "--help") || has_word(count, words, "-h");
    count -= says_help;
    words += says_help;
    if (has_word(count, words, "--version")) {
        printf("%s %s\n", invocation->program_name, RUMPUS_VERSION);
        return RP_EXIT_DONE;
    }

    bool is_named = count > 0 && words[0][0] != '-';
    rp_name_search search = {.word = is_named ? words[0] : ""};
    invocation->command = find_command(invocation->program, &search);
    if (wants_help && !is_named) {
        rp_help_program(invocation, stdout);
        return RP_EXIT_DONE;
    }
    if (!invocation->command)
        return refuse_command(invocation, &search, count, words);

    count -= is_named;
    words += is_named;
    invocation->game = rp_arguments_game(invocation, count, words, arena);
    if (wants_help) {
        rp_help_command(invocation, stdout);
        return RP_EXIT_DONE;
    }
    rp_exit status = rp_arguments_read(invocation, count, words, arena);
    if (status == RP_EXIT_DONE && invocation->game == &rp_cup_game)
        status = rp_cup_read_flags(invocation);
    if (status != RP_EXIT_DONE)
        return status;
    rp_error error;
    if (!rp_assets_configure(invocation->options.assets, invocation->options.verbose, &error)) {
        rp_log("%s: error: --assets cannot use it: %s", invocation->options.assets, error.message);
        return RP_EXIT_FAILED;
    }
    if (!rp_model_flags_apply(&invocation->options, invocation->game, arena))
        return RP_EXIT_FAILED;
    return invocation->command->run(invocation);
}

int rp_cli_run(const rp_program *program, int argc, char **argv)
{
    rp_invocation invocation = {.program = program,
                                .program_name = argc > 0 ? rp_path_name(argv[0]) : "rumpus"};
    rp_arena arena = {0};
    rp_interrupt_catch();
    rp_exit status = dispatch(&invocation, rp_max_int(argc - 1, 0), argv + 1, &arena);
    rp_arena_free(&arena);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        rp_log("%s: its output could not be written", invocation.program_name);
        return RP_EXIT_FAILED;
    }
    return status;
}

int rp_server_main(int argc, char **argv, const rp_game *const *games)
{
    rp_error error;
    if (!rp_games_check(games, &error)) {
        rp_log("error in the program: %s", error.message);
        return RP_EXIT_FAILED;
    }
    rp_program_claim(games[0]->id);
    rp_arena arena = {0};
    int status = rp_cli_run(&(rp_program){.games = rp_games_with_cup(games, &arena)}, argc, argv);
    rp_arena_free(&arena);
    return status;
}
