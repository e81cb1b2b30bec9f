/* Flags that name a model: --body, and those of a game's own kind, such as --car-model. */
#include "cli/flags.h"

#include "base/files.h"
#include "data/assets.h"
#include <string.h>

rp_flag rp_model_flag_of(const rp_game *game, rp_arena *arena)
{
    return (rp_flag){.value = "FILE",
                     .field = {.name = rp_format(arena, "%s_model", game->model.id),
                               .help = rp_format(arena, "a model of your own, for your %s in %s",
                                                 game->model.id, game->title)},
                     .group = RP_OPTIONS_PICTURE,
                     .dressed = game};
}

bool rp_model_flag_set(const rp_game *game, const char *text, rp_options *options, rp_error *remark)
{
    for (rp_model_word *word = options->models; word < options->models + RP_COUNT(options->models);
         word++) {
        if (word->game && word->game != game)
            continue;
        word->game = game;
        return rp_text_copy(word->text, sizeof word->text, text) || rp_fail(remark, "is too long");
    }
    return rp_fail(remark, "is one model too many");
}

/* A word that is no file may be the name of a model in the user's folders. */
static bool choose(const char *flag, const char *text, const char *game_id, const char *folder,
                   rp_arena *arena)
{
    if (rp_file_exists(text)) {
        rp_assets_choose(folder, text);
        return true;
    }
    rp_assets assets = rp_assets_build(game_id, folder, arena);
    rp_name_search search = {.word = text};
    for (int i = 0; i < assets.count; i++) {
        if (rp_name_offer(&search, assets.items[i].name)) {
            rp_assets_choose(folder, assets.items[i].path);
            return true;
        }
    }
    rp_log("%s: error: --%s needs a model, and there is no such file%s%s", text, flag,
           search.nearest ? "; " : "", search.nearest ? rp_name_advice(&search).text : "");
    return false;
}

bool rp_model_flags_apply(const rp_options *options, const rp_game *game, rp_arena *arena)
{
    for (const rp_model_word *word = options->models;
         word < options->models + RP_COUNT(options->models); word++)
        if (word->text[0] && !choose(rp_format(arena, "%s-model", word->game->model.id), word->text,
                                     word->game->id, word->game->model.folder, arena))
            return false;
    return !options->body[0] ||
           choose("body", options->body, game ? game->id : NULL, RP_CHARACTERS, arena);
}
