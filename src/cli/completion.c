/* `completion`: a script that has a shell complete the program's words, from the tables that --help
 * reads. */
#include "cli/commands.h"

#include "cli/file_kinds.h"
#include "match/palettes.h"
#include <string.h>

static const char *const SHELLS[] = {"bash", "zsh", "fish", NULL};

/* What may be typed at one place. */
typedef struct offer {
    const char *words; /* with a space before each */
    bool has_paths;
} offer;

typedef struct usage {
    const rp_command *command;
    rp_flags flags; /* with every game's, each name once */
    offer operands;
} usage;

typedef struct script {
    const char *program, *function;
    usage *usages;
    int count;
    rp_arena arena;
} script;

static void add_word(offer *to, const char *word, rp_arena *arena)
{
    to->words = rp_format(arena, "%s %s", to->words, word);
}

static offer offer_of_flag(const rp_flag *flag, rp_arena *arena)
{
    const char *value = flag->value;
    offer values = {"", strstr(value, "FILE") || strstr(value, "DIR") || strchr(value, '.')};
    values.has_paths &= !strstr(value, "..");
    bool is_difficulty = strcmp(flag->name, "--difficulty") == 0;
    const char *const *choice = is_difficulty ? rp_difficulty_ids : flag->field.choices;
    for (; choice && *choice; choice++)
        if (!(*choice)[strcspn(*choice, " '\"\\$`():")]) /* no shell needs it quoted */
            add_word(&values, *choice, arena);
    return values;
}

static offer offer_of_operands(const rp_program *program, const rp_command *command,
                               rp_arena *arena)
{
    const char *operand = command->operand ? command->operand : "";
    offer operands = {"", command->takes_files || strcmp(operand, "DIR") == 0 ||
                              strcmp(operand, "LEVEL") == 0 || strcmp(operand, "FILE") == 0};
    for (const rp_game *const *game = program->games; command->takes_game && *game; game++)
        add_word(&operands, (*game)->id, arena);
    for (int i = 0; command == &rp_completion_command && SHELLS[i]; i++)
        add_word(&operands, SHELLS[i], arena);
    if (command == &rp_keys_command)
        for (const rp_file_kind *kind = rp_file_kinds(program, arena); kind->id; kind++)
            add_word(&operands, kind->id, arena);
    return operands;
}

static void merge(rp_flags *all, rp_flags more, rp_arena *arena)
{
    rp_flag *items = rp_arena_alloc(arena, all->count + more.count, sizeof *items);
    all->items = memcpy(items, all->items, all->count * sizeof *items);
    for (int i = 0; i < more.count; i++)
        if (!rp_flags_find(*all, more.items[i].name, arena))
            all->items[all->count++] = more.items[i];
}

static usage usage_of(const rp_program *program, const rp_command *command, rp_arena *arena)
{
    rp_flag general[] = {{"--help", .field.help = "show the help"},
                         {"--version", .field.help = "show the version"}};
    rp_invocation invocation = {.program = program, .command = command};
    usage made = {command, rp_flags_of_command(&invocation, arena),
                  offer_of_operands(program, command, arena)};
    for (const rp_game *const *game = program->games; command->takes_game && *game; game++)
        merge(&made.flags, rp_flags_of(command->option_groups, *game, arena), arena);
    merge(&made.flags, (rp_flags){general, command->name[0] ? 1 : RP_COUNT(general)}, arena);
    return made;
}

/* Between single quotes, with a backslash before each of `special`. */
static void write_text(const char *text, const char *special)
{
    for (; text && *text; text++)
        if (*text == '\'')
            fputs("'\\''", stdout);
        else
            printf("%s%c", strchr(special, *text) ? "\\" : "", *text);
}

static void write_bash_case(const char *pattern, offer offered)
{
    printf("    %s) words='%s'%s ;;\n", pattern, offered.words,
           offered.has_paths ? " paths=1" : "");
}

static void write_bash(script *s)
{
    printf("%s() {\n"
           "    local word=$2 before=$3 command= words= paths=\n"
           "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
           "    [[ $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} != -* ]] && command=${COMP_WORDS[1]}\n"
           "    case \"$command $before $word\" in\n",
           s->function);
    offer commands = {"", false};
    for (const usage *u = s->usages; u < s->usages + s->count; u++) {
        const char *name = u->command->name;
        offer flags = {"", false};
        for (const rp_flag *flag = u->flags.items; flag < u->flags.items + u->flags.count; flag++) {
            add_word(&flags, flag->name, &s->arena);
            if (flag->value)
                write_bash_case(rp_format(&s->arena, "'%s %s '*", name, flag->name),
                                offer_of_flag(flag, &s->arena));
        }
        write_bash_case(rp_format(&s->arena, "'%s '*' -'*", name), flags);
        if (name[0]) {
            write_bash_case(rp_format(&s->arena, "'%s '*", name), u->operands);
            add_word(&commands, name, &s->arena);
        }
    }
    printf("    *) [[ $COMP_CWORD == 1 ]] && words='%s' ;;\n"
           "    esac\n"
           "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
           "    [[ -z $paths ]] || compopt -o default\n"
           "}\n"
           "complete -F %s '%s'\n",
           commands.words, s->function, s->program);
}

static void write_zsh_action(offer offered)
{
    if (offered.has_paths || !offered.words[0])
        fputs(offered.has_paths ? "_files" : " ", stdout);
    else
        printf("(%s)", offered.words + 1);
}

static void write_zsh_usage(const usage *u, rp_arena *arena)
{
    printf("%s) _arguments -S", u->command->name[0] ? u->command->name : "'' | -*");
    for (const rp_flag *flag = u->flags.items; flag < u->flags.items + u->flags.count; flag++) {
        printf(" \\\n    '%s%s[", flag->name, flag->value ? "=" : "");
        write_text(flag->field.help, "[]\\");
        putchar(']');
        if (flag->value) {
            printf(":%s:", flag->value);
            write_zsh_action(offer_of_flag(flag, arena));
        }
        putchar('\'');
    }
    if (u->operands.has_paths || u->operands.words[0]) {
        printf(" \\\n    '%s:operand:", u->command->takes_files ? "*" : "1");
        write_zsh_action(u->operands);
        putchar('\'');
    }
    puts(" ;;");
}

static void write_zsh(script *s)
{
    printf("#compdef %s\nlocal -a commands=(\n", s->program);
    for (const usage *u = s->usages; u < s->usages + s->count; u++) {
        if (!u->command->name[0])
            continue;
        printf("    '%s:", u->command->name);
        write_text(u->command->summary, "");
        puts("'");
    }
    puts(")\n"
         "local name=$words[2]\n"
         "if [[ $name != -* ]]; then\n"
         "    if (( CURRENT == 2 )); then _describe command commands; return; fi\n"
         "    shift words; (( CURRENT-- ))\n"
         "fi\n"
         "case $name in");
    for (int i = 0; i < s->count; i++)
        write_zsh_usage(&s->usages[i], &s->arena);
    puts("esac");
}

static void write_fish_line(const char *start, offer offered, const char *help)
{
    printf("%s%s", start, offered.has_paths ? " -F" : "");
    if (offered.words[0])
        printf(" -a '%s'", offered.words + 1);
    fputs(" -d '", stdout);
    write_text(help, "\\");
    puts("'");
}

static void write_fish(script *s)
{
    rp_arena *arena = &s->arena;
    const char *first = rp_format(arena, "complete -c '%s' -n __fish_use_subcommand", s->program);
    printf("complete -c '%s' -f\n", s->program);
    for (const usage *u = s->usages; u < s->usages + s->count; u++) {
        const char *name = u->command->name, *start = first;
        if (name[0]) {
            write_fish_line(first, (offer){rp_format(arena, " %s", name), false},
                            u->command->summary);
            start = rp_format(arena, "complete -c '%s' -n '__fish_seen_subcommand_from %s'",
                              s->program, name);
            write_fish_line(start, u->operands, "");
        }
        for (const rp_flag *flag = u->flags.items; flag < u->flags.items + u->flags.count; flag++) {
            offer values = flag->value ? offer_of_flag(flag, arena) : (offer){"", false};
            const char *takes = !flag->value ? "" : values.has_paths ? " -r" : " -x";
            write_fish_line(rp_format(arena, "%s -l %s%s", start, flag->name + strlen("--"), takes),
                            values, flag->field.help);
        }
    }
}

static rp_exit run(const rp_invocation *invocation)
{
    static void (*const writers[])(script *) = {write_bash, write_zsh, write_fish};
    rp_name_search search = {.word = invocation->operand};
    int shell = rp_name_find(&search, SHELLS);
    if (shell < 0)
        return rp_usage_error(invocation, "unknown shell %s; %s", rp_quoted(search.word).text,
                              rp_name_advice(&search).text);
    const rp_program *program = invocation->program;
    script s = {.program = invocation->program_name};
    s.function = rp_format(&s.arena, "_complete_%s", s.program);
    while (rp_program_command(program, s.count))
        s.count++;
    s.usages = rp_arena_alloc(&s.arena, s.count, sizeof *s.usages);
    for (int i = 0; i < s.count; i++)
        s.usages[i] = usage_of(program, rp_program_command(program, i), &s.arena);
    writers[shell](&s);
    rp_arena_free(&s.arena);
    return RP_EXIT_DONE;
}

const rp_command rp_completion_command = {
    .name = "completion",
    .summary = "Print the completion script for bash, zsh or fish",
    .operand = "SHELL",
    .needs_operand = true,
    .run = run,
};
