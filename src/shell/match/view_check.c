#include "shell/match/view_check.h"

#include "base/text.h"
#include "match/declaration.h"
#include <string.h>

static bool check_actions(const rp_action *actions, const char *owner, rp_error *error)
{
    for (int i = 1; i < RP_MAX_ACTIONS; i++) {
        if (!actions[i].id)
            continue;
        if (!actions[i - 1].id)
            return rp_fail(error, "%s has a gap in .actions, before \"%s\"", owner, actions[i].id);
        for (int other = 0; other < i; other++)
            if (strcmp(actions[other].id, actions[i].id) == 0)
                return rp_fail(error, "%s has two actions called \"%s\"", owner, actions[i].id);
    }
    return true;
}

static bool check_view(const rp_view *view, const char *owner, rp_error *error)
{
    bool has_occasional = false;
    for (int i = 0; i < RP_MAX_ACTIONS; i++)
        has_occasional |= view->actions[i].is_occasional;
    const rp_requirement needs[] = {
        {"open", view->open, true},
        {"control", view->control, true},
        {"draw", view->draw, true},
        {"film", view->film, true},
        {"offers, for its occasional actions", view->offers, has_occasional},
        {"shares_pane, for .swaps_seats", view->shares_pane, view->swaps_seats},
        {"examine, for its game's model", view->examine, view->game->model.id},
    };
    for (int i = 0; i < RP_MAX_HOW_TO_CARDS && view->how_to[i].title; i++)
        if (!view->how_to[i].text)
            return rp_fail(error, "%s needs .how_to[%d].text", owner, i);
    for (int i = 0; i < RP_MAX_PAUSE_ROWS && view->pause_rows[i].title; i++)
        if (!view->pause_rows[i].choose)
            return rp_fail(error, "%s needs .pause_rows[%d].choose", owner, i);
    return rp_needs_are_met(needs, RP_COUNT(needs), owner, error) &&
           check_actions(view->actions, owner, error);
}

bool rp_views_check(const rp_view *const *views, rp_error *error)
{
    int count = 0;
    for (; views[count]; count++)
        if (!views[count]->game)
            return rp_fail(error, "an rp_view needs .game");
    rp_arena arena = {0};
    const rp_game **games = rp_arena_alloc(&arena, count + 1, sizeof(const rp_game *));
    for (int i = 0; i < count; i++)
        games[i] = views[i]->game;
    bool is_sound = rp_games_check(games, error);
    for (int i = 0; is_sound && i < count; i++)
        is_sound = check_view(views[i], rp_format(&arena, "%s's rp_view", games[i]->id), error);
    rp_arena_free(&arena);
    return is_sound;
}
