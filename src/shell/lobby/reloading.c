#include "shell/lobby/reloading.h"

#include "base/files.h"
#include "data/mood.h"
#include "party/rule_files.h"
#include "party/rule_folders.h"
#include "shell/flow.h"

static const double LOOK_EVERY_SECONDS = 0.5;

static rp_sighting look_at_rules(const rp_game *game)
{
    rp_sighting now = {0};
    for (int i = 0; game->rules && i < game->rules->field_count; i++) {
        const rp_field *field = &game->rules->fields[i];
        if (rp_is_rule_folder(field)) {
            rp_sighting_add_folder(&now, rp_shipped_rule_folder(game, field, &now.arena));
            rp_sighting_add_folder(&now, rp_user_rule_folder(game, field, &now.arena));
            continue;
        }
        const char *path = rp_rule_file_path(game, field, &now.arena);
        if (path)
            rp_sighting_add_file(&now, path);
    }
    return now;
}

static rp_reloading look(const rp_shell *shell)
{
    const rp_tour *tour = &shell->choices.tour;
    rp_reloading now = {.looked_at = shell->now};
    rp_arena *arena = &now.levels.arena;
    if (tour->game->level.folder) {
        rp_sighting_add_folder(&now.levels, rp_shipped_levels_folder(tour->game, arena));
        rp_sighting_add_folder(&now.levels, rp_user_levels_folder(tour->game, arena));
    }
    rp_sighting_add_folder(&now.moods, rp_mood_folder(arena));
    for (int i = 0; i < tour->count; i++) {
        const rp_level *level = &tour->stops[i].level;
        if (level->path && !level->is_shipped && !level->is_users)
            rp_sighting_add_file(&now.levels, level->path);
        rp_sighting_add_file(&now.moods, level->mood);
    }
    return now;
}

void rp_reloading_free(rp_reloading *reloading)
{
    rp_sighting_free(&reloading->levels);
    rp_sighting_free(&reloading->moods);
    rp_sighting_free(&reloading->rules);
}

void rp_reloading_begin(rp_shell *shell)
{
    rp_reloading_free(&shell->reloading);
    shell->reloading = look(shell);
    shell->reloading.rules = look_at_rules(shell->choices.game);
}

/* Frees the report. */
static void toast(rp_shell *shell, const char *path, rp_report *report)
{
    rp_arena arena = {0};
    const char *name = rp_path_name(path);
    const char *words =
        rp_format(&arena, rp_file_exists(path) ? "Reloaded %s" : "%s has gone", name);
    if (report->count > 0)
        words = rp_format(&arena, "%s:%d: %s", name, rp_max_int(report->problems[0].line, 1),
                          report->problems[0].message);
    rp_toast_show(&shell->toasts, words, NULL);
    rp_report_free(report);
    rp_arena_free(&arena);
}

bool rp_reloading_update_rules(rp_shell *shell)
{
    const rp_game *game = shell->choices.game;
    rp_sighting now = look_at_rules(game);
    const char *path = rp_sighting_change(&shell->reloading.rules, &now);
    if (path) {
        const rp_field *file = rp_rule_file_named(game, path);
        rp_report report = {0};
        if (file && rp_file_exists(path))
            rp_rule_file_read(game, file, path, rp_arena_alloc(&now.arena, 1, file->element_size),
                              &report);
        toast(shell, path, &report);
        rp_choices_reload_rules(&shell->choices);
    }
    rp_sighting_free(&shell->reloading.rules);
    shell->reloading.rules = now;
    return path != NULL;
}

static void announce(rp_shell *shell, const char *path, bool is_level)
{
    rp_arena arena = {0};
    rp_report report = {0};
    const rp_node *map = rp_file_exists(path) ? rp_tree_read(path, &arena, &report) : NULL;
    if (map && is_level)
        rp_level_read(shell->choices.game, path, map, &arena, &report);
    else if (map)
        rp_mood_read(map, &(rp_mood){0}, &report);
    toast(shell, path, &report);
    rp_arena_free(&arena);
}

bool rp_reloading_update(rp_shell *shell)
{
    if (shell->now - shell->reloading.looked_at < LOOK_EVERY_SECONDS)
        return false;
    rp_reloading now = look(shell);
    const char *level = rp_sighting_change(&shell->reloading.levels, &now.levels);
    const char *mood = rp_sighting_change(&shell->reloading.moods, &now.moods);
    bool changed = level || mood;
    if (changed)
        announce(shell, level ? level : mood, level != NULL);
    if (level) {
        rp_tour_reload(&shell->choices.tour);
        rp_error error;
        if (!rp_choices_load_records(&shell->choices, &error))
            rp_shell_warn(shell, &error);
    }
    now.rules = shell->reloading.rules;
    shell->reloading.rules = (rp_sighting){0};
    rp_reloading_free(&shell->reloading);
    shell->reloading = now;
    return rp_reloading_update_rules(shell) || changed;
}
