/* `man`: the program's manual page, from the tables that --help reads. */
#include "cli/commands.h"

#include "base/fields.h"
#include "base/files.h"

/* Text that roff will not take for its own, and a line break. */
static void write_line(const char *before, const char *text)
{
    fputs(before, stdout);
    fputs(!before[0] && (text[0] == '.' || text[0] == '\'') ? "\\&" : "", stdout);
    while (*text) {
        uint32_t code = rp_utf8_next(&text);
        if (code == '-' || code == '\\' || code == '"' || code == '`')
            fputs(code == '-'    ? "\\-"
                  : code == '\\' ? "\\e"
                  : code == '"'  ? "\\(dq"
                                 : "\\(ga",
                  stdout);
        else if (rp_is_control(code) || code == RP_BAD_CHARACTER)
            putchar(' ');
        else
            printf(code < 0x80 ? "%c" : "\\[u%04X]", code);
    }
    putchar('\n');
}

static void write_item(const char *term, const char *text)
{
    write_line(".TP\n.B ", term);
    write_line("", text);
}

static void write_flag(const rp_flag *flag, const void *defaults, rp_arena *arena)
{
    write_item(flag->value ? rp_format(arena, "%s %s", flag->name, flag->value) : flag->name,
               rp_help_flag(flag, defaults, arena));
}

static void write_commands(const rp_invocation *invocation, rp_arena *arena)
{
    const rp_program *program = invocation->program;
    const rp_command *command;
    puts(".SH COMMANDS");
    for (int i = 0; (command = rp_program_command(program, i)); i++) {
        write_line(".SS ", rp_format(arena, "%s %s%s", invocation->program_name, command->name,
                                     rp_help_operands(program, command, arena)));
        write_line("", rp_format(arena, "%s.", command->summary));
        rp_flags flags =
            rp_flags_of_command(&(rp_invocation){.program = program, .command = command}, arena);
        for (int flag = 0; flag < flags.count; flag++)
            write_flag(&flags.items[flag], NULL, arena);
    }
}

static void write_games(const rp_program *program, rp_arena *arena)
{
    puts(".SH GAMES\nA command that starts a match also takes its game's options.");
    for (const rp_game *const *game = program->games; *game; game++) {
        write_line(".SS ", rp_format(arena, "%s (%s)", (*game)->id, (*game)->title));
        write_line("", (*game)->about ? (*game)->about : (*game)->title);
        const void *defaults = rp_schema_copy((*game)->options, NULL, arena);
        rp_flags flags = rp_flags_of(RP_OPTIONS_MATCH, *game, arena);
        for (const rp_flag *flag = flags.items; flag < flags.items + flags.count; flag++)
            if (!flag->group || flag->pick)
                write_flag(flag, flag->pick ? NULL : defaults, arena);
    }
}

static void write_surroundings(const char *id, rp_arena *arena)
{
    puts(".SH ENVIRONMENT");
    write_item("RUMPUS_HOME", "A folder for all of your files, in place of those below.");
    write_item("RUMPUS_NET_SCOPE", "With loopback, nothing but 127.0.0.1 is bound or reached.");
    write_item("RUMPUS_<OPTION>", "Sets an option, as in RUMPUS_SEED=3. A flag wins.");
    puts(".SH FILES");
    write_item(rp_format(arena, "~/.config/%s/", id), "Settings, controls and progress.");
    write_item(rp_format(arena, "~/.local/share/%s/", id), "Replays, and your own levels.");
    puts(".SH EXIT STATUS");
    write_item("0", "Done.");
    write_item("1", "Failed: a bad file, a failed check, or a refused or lost connection.");
    write_item("2", "Wrong usage.");
}

static rp_exit run(const rp_invocation *invocation)
{
    const rp_program *program = invocation->program;
    const char *name = invocation->program_name;
    const char *what =
        rp_program_is_rumpus() ? "couch and online party games" : program->games[0]->title;
    rp_arena arena = {0};
    printf(".TH \"%s\" 6 \"\" \"Rumpus %s\" Games\n.SH NAME\n", name, RUMPUS_VERSION);
    write_line("",
               rp_format(&arena, "%s - %s%s", name, program->commands ? "" : "server for ", what));
    write_line(".SH SYNOPSIS\n.B ", name);
    puts(".I COMMAND\n.RI [ OPTIONS ]\n.SH DESCRIPTION");
    write_line("", "Every command has --help. A value follows its flag as --seed 3 or --seed=3.");
    write_line("", "Results go to standard output, and messages to standard error.");
    write_commands(invocation, &arena);
    write_games(program, &arena);
    write_surroundings(rp_program_is_rumpus() ? RP_RUMPUS_ID : program->games[0]->id, &arena);
    rp_arena_free(&arena);
    return RP_EXIT_DONE;
}

const rp_command rp_man_command = {
    .name = "man",
    .summary = "Print the manual page, in roff",
    .run = run,
};
