#include "cli/commands.h"

#include "base/fields.h"
#include "data/scalar.h"

enum { LEFT_COLUMN = 20 };

void rp_write_cell(const char *text, int width, FILE *out)
{
    for (; *text; width--) {
        const char *start = text;
        uint32_t code = rp_utf8_next(&text);
        if (rp_is_control(code) || code == RP_BAD_CHARACTER)
            fputc(' ', out);
        else
            fwrite(start, 1, text - start, out);
    }
    fprintf(out, "%*s", rp_max_int(width, 0), "");
}

void rp_write_row(const char *left, const char *right, FILE *out)
{
    fputs("  ", out);
    rp_write_cell(left, LEFT_COLUMN, out);
    fputc(' ', out);
    rp_write_cell(right, 0, out);
    fputc('\n', out);
}

const char *rp_help_flag(const rp_flag *flag, const void *defaults, rp_arena *arena)
{
    const rp_field *field = &flag->field;
    const char *text = field->help ? field->help : "";
    rp_phrase range = rp_field_range_text(field);
    if (range.text[0])
        text = rp_format(arena, "%s%s(%s)", text, text[0] ? " " : "", range.text);
    if (defaults)
        text = rp_format(arena, "%s%sdefault: %s", text, text[0] ? "; " : "",
                         rp_scalar_text(field, rp_field_read(field, defaults, 0)).text);
    return text;
}

static void write_flag(const rp_flag *flag, const void *defaults, rp_arena *arena, FILE *out)
{
    const char *value = flag->value ? flag->value : "";
    rp_write_row(rp_format(arena, "%s %s", flag->name, value), rp_help_flag(flag, defaults, arena),
                 out);
}

void rp_help_game_options(const rp_game *game, FILE *out)
{
    rp_arena arena = {0};
    const void *defaults = rp_schema_copy(game->options, NULL, &arena);
    rp_flags flags = rp_flags_of(RP_OPTIONS_MATCH, game, &arena);
    for (int i = 0; i < flags.count; i++)
        if (!flags.items[i].group || flags.items[i].pick)
            write_flag(&flags.items[i], flags.items[i].pick ? NULL : defaults, &arena, out);
    rp_arena_free(&arena);
}

static void write_engine_options(const rp_program *program, const rp_command *command, FILE *out)
{
    rp_arena arena = {0};
    rp_flags flags =
        command
            ? rp_flags_of_command(&(rp_invocation){.program = program, .command = command}, &arena)
            : (rp_flags){0};
    fputs("\nOptions:\n", out);
    for (int i = 0; i < flags.count; i++)
        write_flag(&flags.items[i], NULL, &arena, out);
    rp_write_row("--help", "show this help", out);
    rp_arena_free(&arena);
}

const char *rp_help_operands(const rp_program *program, const rp_command *command, rp_arena *arena)
{
    if (command->needs_operand)
        return rp_format(arena, " %s", command->operand);
    if (command->operand)
        return rp_format(arena, "%s [%s]", command->takes_game ? " [GAME]" : "", command->operand);
    if (!command->takes_game)
        return command->takes_files ? " FILE..." : "";
    bool has_one_game = program->games[0] && !program->games[1];
    return command->game_is_optional || has_one_game ? " [GAME]" : " GAME";
}

void rp_help_program(const rp_invocation *invocation, FILE *out)
{
    const rp_program *program = invocation->program;
    const rp_command *command, *unnamed = NULL;
    rp_arena arena = {0};
    fprintf(out, "Usage: %s COMMAND [OPTIONS]\n\nCommands:\n", invocation->program_name);
    for (int i = 0; (command = rp_program_command(program, i)); i++) {
        unnamed = command->name[0] ? unnamed : command;
        const char *usage =
            rp_format(&arena, "%s%s", command->name, rp_help_operands(program, command, &arena));
        rp_write_row(command->name[0] ? usage : "(none)", command->summary, out);
    }
    rp_arena_free(&arena);

    fputs("\nGames:\n", out);
    for (const rp_game *const *game = program->games; *game; game++)
        rp_write_row((*game)->id, (*game)->title, out);
    write_engine_options(program, unnamed, out);
    rp_write_row("--version", "show the version", out);
    fprintf(out, "\n`%s COMMAND --help` shows a command's options.\n", invocation->program_name);
}

void rp_help_command(const rp_invocation *invocation, FILE *out)
{
    const rp_command *command = invocation->command;
    rp_arena arena = {0};
    fprintf(out, "Usage: %s %s%s [OPTIONS]\n\n%s\n", invocation->program_name, command->name,
            rp_help_operands(invocation->program, command, &arena), command->summary);
    rp_arena_free(&arena);
    write_engine_options(invocation->program, command, out);
    for (const rp_game *const *game = invocation->program->games; *game; game++) {
        bool applies = !invocation->game || invocation->game == *game;
        if (applies && ((*game)->options || (*game)->picks[0].id) &&
            (command->option_groups & RP_OPTIONS_MATCH)) {
            fprintf(out, "\nOptions of %s:\n", (*game)->title);
            rp_help_game_options(*game, out);
        }
    }
    fputs("\nA RUMPUS_<OPTION> variable also sets an option; a flag wins.\n", out);
}
