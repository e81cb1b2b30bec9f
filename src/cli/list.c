/* `list`: the games, or what one game offers. */
#include "cli/commands.h"

#include "base/files.h"
#include "cli/cup.h"
#include "data/mood.h"
#include "party/rule_files.h"
#include "party/rule_folders.h"
#include "script/files.h"

typedef struct listing {
    const rp_invocation *invocation;
    const rp_game *game;
    const void *default_options, *rules;
    rp_levels levels;                         /* and the random one last, if there is a generator */
    const char *shipped_folder, *user_folder; /* NULL for a game without level files */
} listing;

static const char *titled(const char *title, const char *about, rp_arena *arena)
{
    return about && about[0] ? rp_format(arena, "%s: %s", title, about) : title;
}

static void gather(listing *l, const rp_invocation *invocation)
{
    const rp_game *game = invocation->game;
    *l = (listing){invocation, game, .default_options = invocation->game_options};
    rp_levels *levels = &l->levels;
    rp_levels_load(levels, game);
    if (rp_game_pick_count(game) > 0)
        l->rules = rp_rules_load(game, &levels->arena);
    if (game->level.folder) {
        l->shipped_folder = rp_shipped_levels_folder(game, &levels->arena);
        l->user_folder = rp_user_levels_folder(game, &levels->arena);
    }
    if (game->level.generate) {
        rp_level *all = rp_arena_alloc(&levels->arena, levels->count + 1, sizeof *all);
        for (int i = 0; i < levels->count; i++)
            all[i] = levels->items[i];
        all[levels->count++] = rp_level_random(game, invocation->options.seed, &levels->arena);
        levels->items = all;
    }
}

static void write_picks(listing *l, FILE *out)
{
    for (int i = 0; i < rp_game_pick_count(l->game); i++) {
        const rp_pick *pick = &l->game->picks[i];
        fprintf(out, "\n%s (%s):\n", pick->title, rp_flag_name(pick->id).text);
        struct rp_choice choice;
        for (int index = 0; (choice = pick->choice(l->rules, index)).id; index++)
            rp_write_row(choice.id, titled(choice.name, choice.about, &l->levels.arena), out);
    }
}

static void write_rule_files(const rp_game *game, rp_arena *arena, FILE *out)
{
    bool has_single_files = false;
    for (int i = 0; game->rules && i < game->rules->field_count; i++) {
        const rp_field *field = &game->rules->fields[i];
        if (rp_is_rule_folder(field)) {
            rp_write_row(rp_format(arena, "shipped %s", field->name),
                         rp_shipped_rule_folder(game, field, arena), out);
            rp_write_row(rp_format(arena, "your %s", field->name),
                         rp_user_rule_folder(game, field, arena), out);
            continue;
        }
        const char *path = rp_rule_file_path(game, field, arena);
        rp_write_row(field->name, path ? path : "missing", out);
        has_single_files = true;
    }
    if (has_single_files)
        rp_write_row("your rule files", rp_user_rules_folder(game, arena), out);
}

static void write_samples(const rp_game *game, rp_arena *arena, FILE *out)
{
    const char **path = rp_scripts_in(rp_sample_scripts_folder(game, arena), arena);
    fputs(*path ? "\nSample scripts (--lua):\n" : "", out);
    for (; *path; path++)
        rp_write_row(rp_path_stem(*path, arena), rp_script_about(*path, arena), out);
}

static void write_text(listing *l, FILE *out)
{
    const rp_game *game = l->game;
    rp_arena *arena = &l->levels.arena;
    fprintf(out, "%s\n", titled(game->title, game->about, arena));
    if (game == &rp_cup_game)
        rp_cup_list(l->invocation, out);
    fputs(l->levels.count ? "\nLevels:\n" : "", out);
    for (int i = 0; i < l->levels.count; i++) {
        const rp_level *level = &l->levels.items[i];
        const char *name = rp_format(arena, "%s%s", level->name, level->is_users ? " (yours)" : "");
        rp_write_row(level->id, titled(name, level->about, arena), out);
    }
    fputs("\nModes:\n", out);
    for (int i = 0; i < rp_game_mode_count(game); i++) {
        rp_mode mode = rp_game_mode(game, i);
        rp_write_row(mode.id, titled(mode.title ? mode.title : mode.id, mode.about, arena), out);
    }
    write_picks(l, out);
    write_samples(game, arena, out);
    if (game->options) {
        fputs("\nOptions:\n", out);
        rp_help_game_options(game, out);
    }
    fputs("\nFiles:\n", out);
    if (game->level.folder) {
        rp_write_row(rp_format(arena, "shipped %s", game->level.folder), l->shipped_folder, out);
        rp_write_row(rp_format(arena, "your %s", game->level.folder), l->user_folder, out);
    }
    write_rule_files(game, arena, out);
    if (game->scripting) {
        rp_write_row("sample scripts", rp_sample_scripts_folder(game, arena), out);
        rp_write_row("your scripts", rp_user_scripts_folder(game, arena), out);
    }
    rp_write_row("your moods", rp_mood_folder(arena), out);
}

/* Leaves the object open. */
static void begin_json(const char *before, const char *id, const char *title, const char *about,
                       FILE *out)
{
    fputs(before, out);
    rp_json_write_member("{", "id", id, out);
    rp_json_write_member(", ", "title", title, out);
    rp_json_write_member(", ", "about", about, out);
}

static void begin_game_json(const rp_game *game, FILE *out)
{
    begin_json("", game->id, game->title, game->about, out);
    fprintf(out, ", \"min_seats\": %d, \"max_seats\": %d", rp_game_min_seats(game),
            rp_game_max_seats(game));
}

static void write_level_json(const rp_level *level, FILE *out)
{
    rp_json_write_member("{", "id", level->id, out);
    rp_json_write_member(", ", "name", level->name, out);
    rp_json_write_member(", ", "about", level->about, out);
    rp_json_write_member(", ", "mood", level->mood, out);
    rp_json_write_member(", ", "file", level->path, out);
    fprintf(out, ", \"order\": %d, \"user\": %s}", level->order, rp_json_bool(level->is_users));
}

static void write_option_json(const rp_flag *flag, const rp_node *initial, FILE *out)
{
    const rp_field *field = &flag->field;
    rp_json_write_member("{", "id", field->name, out);
    rp_json_write_member(", ", "flag", flag->name, out);
    rp_json_write_member(", ", "help", field->help, out);
    fputs(", \"default\": ", out);
    rp_tree_write(initial, RP_JSON_LINE, out);
    if (field->choices) {
        for (int i = 0; field->choices[i]; i++) {
            fputs(i ? ", " : ", \"choices\": [", out);
            rp_json_write_text(field->choices[i], out);
        }
        fputc(']', out);
    } else if (field->min != field->max) {
        fprintf(out, ", \"min\": %s, \"max\": %s", rp_number_text(field->min).text,
                rp_number_text(field->max).text);
    }
    fputc('}', out);
}

static void write_options_json(listing *l, FILE *out)
{
    rp_arena *arena = &l->levels.arena;
    const rp_node *defaults = rp_tree_of(l->game->options, l->default_options, NULL, arena);
    rp_flags flags = rp_flags_of(RP_OPTIONS_MATCH, l->game, arena);
    for (int i = 0, written = 0; i < flags.count; i++) {
        const rp_flag *flag = &flags.items[i];
        if (flag->group)
            continue;
        fputs(written++ ? ", " : "", out);
        write_option_json(flag, rp_node_find(defaults, flag->field.name), out);
    }
}

static void write_picks_json(const listing *l, FILE *out)
{
    for (int i = 0; i < rp_game_pick_count(l->game); i++) {
        const rp_pick *pick = &l->game->picks[i];
        rp_json_write_member(i ? ", {" : "{", "id", pick->id, out);
        rp_json_write_member(", ", "title", pick->title, out);
        fputs(", \"choices\": [", out);
        struct rp_choice choice;
        for (int index = 0; (choice = pick->choice(l->rules, index)).id; index++) {
            rp_json_write_member(index ? ", {" : "{", "id", choice.id, out);
            rp_json_write_member(", ", "name", choice.name, out);
            rp_json_write_member(", ", "about", choice.about, out);
            fputc('}', out);
        }
        fputs("]}", out);
    }
}

static void write_json(listing *l, FILE *out)
{
    begin_game_json(l->game, out);
    if (l->game == &rp_cup_game)
        rp_cup_list(l->invocation, out);
    fputs(", \"levels\": [", out);
    for (int i = 0; i < l->levels.count; i++) {
        fputs(i ? ", " : "", out);
        write_level_json(&l->levels.items[i], out);
    }
    fputs("], \"modes\": [", out);
    for (int i = 0; i < rp_game_mode_count(l->game); i++) {
        rp_mode mode = rp_game_mode(l->game, i);
        begin_json(i ? ", " : "", mode.id, mode.title, mode.about, out);
        fputc('}', out);
    }
    if (rp_game_pick_count(l->game) > 0)
        fputs("], \"picks\": [", out);
    write_picks_json(l, out);
    fputs("], \"options\": [", out);
    if (l->game->options)
        write_options_json(l, out);
    rp_json_write_member("], \"folders\": {", "shipped", l->shipped_folder, out);
    rp_json_write_member(", ", "user", l->user_folder, out);
    if (l->game->rules)
        rp_json_write_member(", ", "rules", rp_user_rules_folder(l->game, &l->levels.arena), out);
    for (int i = 0; l->game->rules && i < l->game->rules->field_count; i++) {
        const rp_field *field = &l->game->rules->fields[i];
        if (rp_is_rule_folder(field))
            rp_json_write_member(", ", field->name,
                                 rp_user_rule_folder(l->game, field, &l->levels.arena), out);
    }
    if (l->game->scripting)
        rp_json_write_member(", ", "scripts", rp_user_scripts_folder(l->game, &l->levels.arena),
                             out);
    rp_json_write_member(", ", "moods", rp_mood_folder(&l->levels.arena), out);
    fputs("}}\n", out);
}

static void list_games(const rp_invocation *invocation, FILE *out)
{
    rp_arena arena = {0};
    for (const rp_game *const *game = invocation->program->games; *game; game++) {
        if (invocation->options.json) {
            begin_game_json(*game, out);
            fputs("}\n", out);
        } else {
            rp_write_row((*game)->id, titled((*game)->title, (*game)->about, &arena), out);
        }
    }
    rp_arena_free(&arena);
}

static rp_exit run(const rp_invocation *invocation)
{
    if (!invocation->game) {
        list_games(invocation, stdout);
        return RP_EXIT_DONE;
    }
    listing l;
    gather(&l, invocation);
    (invocation->options.json ? write_json : write_text)(&l, stdout);
    rp_levels_free(&l.levels);
    return RP_EXIT_DONE;
}

const rp_command rp_list_command = {
    .name = "list",
    .summary = "Show the games, or one game's levels, modes, options and folders",
    .takes_game = true,
    .game_is_optional = true,
    .option_groups = RP_OPTIONS_JSON,
    .run = run,
};
