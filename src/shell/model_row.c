#include "shell/model_row.h"

#include "base/text.h"
#include "data/assets.h"
#include "party/cup.h"
#include "shell/model_check.h"
#include <string.h>

enum { MOST_TRIED = 24 }; /* of the models that lie loose in --assets, since each must be read */

void rp_model_row_offer_to_cup(rp_shell *shell)
{
    rp_seat_picks *players = shell->choices.picks.of_players;
    for (const rp_game *const *game = shell->invocation->program->games; *game; game++) {
        const char *name = (*game)->model.id ? rp_assets_chosen((*game)->model.folder) : NULL;
        for (int i = 0; name && shell->choices.game == &rp_cup_game && i < RP_MAX_LOCAL_SEATS; i++)
            rp_text_copy(players[i].model, sizeof players[i].model, name);
    }
}

void rp_model_row_prepare(rp_shell *shell)
{
    rp_choices *choices = &shell->choices;
    const rp_game *game = choices->game;
    if (!game->model.id || choices->models.items)
        return;
    rp_assets found = rp_assets_build(game->id, game->model.folder, &choices->arena);
    rp_asset *kept = rp_arena_alloc(&choices->arena, found.count + 1, sizeof *kept);
    int count = 0, tried = 0;
    for (const rp_asset *asset = found.items; asset < found.items + found.count; asset++)
        if (!asset->is_unsorted ||
            (tried++ < MOST_TRIED && rp_model_suits(shell->view, asset->path)))
            kept[count++] = *asset;
    if (tried > MOST_TRIED)
        rp_log("warning: only %d of the %d models in --assets were tried; put those for %s in a "
               "folder called %s",
               MOST_TRIED, tried, game->title, game->model.folder);
    choices->models = (rp_assets){kept, count};
}

static const rp_asset *chosen(const rp_choices *choices, int player)
{
    return rp_assets_find(choices->models, choices->picks.of_players[player].model);
}

void rp_model_row_add(rp_rows *rows, const rp_shell *shell, int player)
{
    const rp_choices *choices = &shell->choices;
    const rp_asset *asset = chosen(choices, player);
    if (choices->models.count > 0)
        rp_rows_add(rows, RP_ROW_MODEL, 0, "Model", asset ? rp_title_of(asset->name).text : "Usual")
            ->help = "One of your own models. It changes only the look";
}

void rp_model_row_step(rp_shell *shell, int player, int step)
{
    rp_choices *choices = &shell->choices;
    const rp_asset *asset = chosen(choices, player);
    int place = rp_cycle(asset ? (int)(asset - choices->models.items) + 1 : 0, step,
                         choices->models.count + 1);
    rp_seat_picks *own = &choices->picks.of_players[player];
    memset(own->model, 0, sizeof own->model);
    if (place > 0)
        rp_text_copy(own->model, sizeof own->model, choices->models.items[place - 1].name);
}
