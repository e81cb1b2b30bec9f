#include "shell/lobby/model_row.h"

#include "base/text.h"
#include <string.h>

void rp_model_row_borrow(rp_shell *shell)
{
    if (shell->choices.game->model.id)
        return;
    for (const rp_game *const *game = shell->invocation->program->games; *game; game++)
        if ((*game)->model.id)
            rp_choices_borrow_models(&shell->choices, *game);
}

void rp_model_row_prepare(rp_shell *shell)
{
    if (shell->choices.game->model.id && !shell->choices.models)
        shell->choices.models = rp_sieve_create(shell->view);
}

static const rp_asset *chosen(const rp_choices *choices, int player)
{
    return rp_assets_find(rp_sieve_passed(choices->models),
                          choices->picks.of_players[player].model);
}

void rp_model_row_add(rp_rows *rows, const rp_shell *shell, int player)
{
    const rp_choices *choices = &shell->choices;
    const rp_asset *asset = chosen(choices, player);
    if (rp_sieve_passed(choices->models).count > 0)
        rp_rows_add(rows, RP_ROW_MODEL, 0, "Model", asset ? rp_title_of(asset->name).text : "Usual")
            ->help = "One of your own models. It changes only the look";
}

void rp_model_row_step(rp_shell *shell, int player, int step)
{
    rp_choices *choices = &shell->choices;
    const rp_asset *asset = chosen(choices, player);
    rp_assets models = rp_sieve_passed(choices->models);
    int place = rp_cycle(asset ? (int)(asset - models.items) + 1 : 0, step, models.count + 1);
    rp_seat_picks *own = &choices->picks.of_players[player];
    memset(own->model, 0, sizeof own->model);
    if (place > 0)
        rp_text_copy(own->model, sizeof own->model, models.items[place - 1].name);
}
