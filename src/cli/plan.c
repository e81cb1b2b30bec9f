/* From options to the setup of a match. */
#include "cli/cli.h"

#include "base/files.h"
#include "data/catalog.h"
#include "match/palettes.h"
#include "party/roster.h"
#include "party/rule_files.h"
#include "script/files.h"
#include <string.h>

int rp_find_mode(const rp_game *game, rp_name_search *search)
{
    for (int index = 0; index < rp_game_mode_count(game); index++) {
        rp_mode mode = rp_game_mode(game, index);
        if (!search->word[0] || rp_name_offer(search, mode.id) ||
            (mode.title && rp_same_name(search->word, mode.title)))
            return index;
    }
    return -1;
}

static rp_exit choose_mode(rp_setup *setup, const rp_invocation *invocation)
{
    rp_name_search search = {.word = invocation->options.mode};
    setup->mode = rp_find_mode(invocation->game, &search);
    if (setup->mode >= 0)
        return RP_EXIT_DONE;
    return rp_usage_error(invocation, "%s has no mode %s; %s", invocation->game->title,
                          rp_quoted(search.word).text, rp_name_advice(&search).text);
}

rp_difficulty rp_default_difficulty(const rp_game *game)
{
    rp_name_search search = {.word = game->default_difficulty};
    int named = search.word ? rp_name_find(&search, rp_difficulty_ids) : -1;
    return named >= 0 ? named : RP_DEFAULT_DIFFICULTY;
}

static rp_exit refuse_seats(const rp_setup *setup, const rp_invocation *invocation, int filled)
{
    const rp_game *game = invocation->game;
    rp_contest contest = rp_contest_of(game, setup);
    int least = contest.min_seats, most = contest.max_seats;
    if (filled < least && least > rp_game_min_seats(game))
        return rp_usage_error(
            invocation,
            "%s on the %s %s needs at least %d seats, and these options fill %d; raise --cpus",
            rp_game_mode(game, setup->mode).title, game->level.id, rp_quoted(setup->level_id).text,
            least, filled);
    if (filled > most && most < rp_game_max_seats(game))
        return rp_usage_error(invocation,
                              "the %s %s has room for %d, and these options fill %d seats",
                              game->level.id, rp_quoted(setup->level_id).text, most, filled);
    return rp_usage_error(invocation, "%s has %d to %d seats, and these options fill %d",
                          game->title, least, most, filled);
}

static rp_exit fill_seats(rp_setup *setup, const rp_invocation *invocation, int default_players)
{
    const rp_game *game = invocation->game;
    const rp_options *options = &invocation->options;
    rp_contest contest = rp_contest_of(game, setup);
    int least = contest.min_seats, most = contest.max_seats;
    int players = options->players >= 0 ? options->players : default_players;
    int cpus = options->cpus;
    if (cpus < 0) {
        int usual = rp_game_usual_cpus(game, setup->mode);
        cpus = rp_max_int(usual + (rp_game_has_field(game) ? 1 - players : players == 0),
                          options->difficulty_count);
        cpus = rp_max_int(rp_clamp_int(players + cpus, least, most) - players, 0);
    }
    if (invocation->awaits_guests)
        cpus = rp_max_int(cpus, least - players);
    if (players + cpus < least || players + cpus > most)
        return refuse_seats(setup, invocation, players + cpus);

    if (options->difficulty_count > rp_max_int(cpus, 1))
        rp_log("%s: warning: --difficulty names %d levels, but --cpus is %d",
               invocation->program_name, options->difficulty_count, cpus);
    for (int i = 0; i < players; i++)
        rp_roster_add(setup, RP_SEAT_PLAYER, RP_DEFAULT_DIFFICULTY)->assist = options->assist;
    rp_difficulty difficulty = rp_default_difficulty(game);
    for (int i = 0; i < cpus; i++) {
        difficulty = i < options->difficulty_count ? options->difficulties[i] : difficulty;
        rp_roster_add(setup, RP_SEAT_CPU, difficulty);
    }
    return RP_EXIT_DONE;
}

static rp_exit use_file(rp_match_plan *plan, const rp_game *game, const char *path)
{
    return rp_level_load(&plan->level, game, path, &plan->arena) ? RP_EXIT_DONE : RP_EXIT_FAILED;
}

static rp_exit use_random(rp_match_plan *plan, const rp_game *game)
{
    plan->level = rp_level_random(game, plan->setup.seed, &plan->arena);
    return RP_EXIT_DONE;
}

static rp_exit refuse_level(const rp_levels *levels, const rp_invocation *invocation,
                            const char *word)
{
    const rp_level_kind *kind = &invocation->game->level;
    rp_name_search search = {.word = word};
    for (int i = 0; i < levels->broken_count; i++) {
        if (rp_same_name(levels->broken_ids[i], search.word)) {
            rp_log("%s: the %s %s cannot be played until its file is mended",
                   invocation->program_name, kind->id, rp_quoted(search.word).text);
            return RP_EXIT_FAILED;
        }
    }
    for (int i = 0; i < levels->count; i++)
        rp_name_offer(&search, levels->items[i].id);
    if (kind->generate)
        rp_name_offer(&search, RP_RANDOM_LEVEL_ID);
    return rp_usage_error(invocation, "unknown %s %s; %s", kind->id, rp_quoted(search.word).text,
                          rp_name_advice(&search).text);
}

static const rp_level *default_level(const rp_levels *levels, const rp_game *game, int mode)
{
    const char *modes_own = rp_game_mode(game, mode).default_level;
    const char *id = modes_own ? modes_own : game->level.default_id;
    const rp_level *named = id ? rp_levels_find(levels, id) : NULL;
    if (named || !levels->count)
        return named;
    if (id)
        rp_log("warning: %s's default %s, %s, is missing; using %s", game->title, game->level.id,
               rp_quoted(id).text, rp_quoted(levels->items[0].id).text);
    return &levels->items[0];
}

const rp_levels *rp_match_plan_levels(rp_match_plan *plan, const rp_game *game)
{
    if (!plan->has_levels)
        rp_levels_load(&plan->levels, game);
    plan->has_levels = true;
    return &plan->levels;
}

static rp_exit choose_level(rp_match_plan *plan, const rp_invocation *invocation, const char *word)
{
    const rp_game *game = invocation->game;
    if (!game->level.schema)
        return word[0] && !rp_same_name(word, RP_ONLY_LEVEL_ID)
                   ? rp_usage_error(invocation, "%s has no levels to choose from", game->title)
                   : RP_EXIT_DONE;

    bool is_like_path = strchr(word, '/') || rp_has_data_extension(word);
    if (is_like_path && rp_file_exists(word))
        return use_file(plan, game, word);
    if (game->level.generate && rp_same_name(word, RP_RANDOM_LEVEL_ID))
        return use_random(plan, game);

    const rp_levels *levels = rp_match_plan_levels(plan, game);
    const rp_level *level =
        word[0] ? rp_levels_find(levels, word) : default_level(levels, game, plan->setup.mode);
    if (level) {
        plan->level = *level;
        return RP_EXIT_DONE;
    }
    if (is_like_path || rp_file_exists(word))
        return use_file(plan, game, word);
    if (word[0])
        return refuse_level(levels, invocation, word);
    if (game->level.generate)
        return use_random(plan, game);
    rp_log("%s: %s has no %s to play", invocation->program_name, game->title, game->level.id);
    return RP_EXIT_FAILED;
}

rp_exit rp_match_plan_choose(rp_match_plan *plan, const rp_invocation *invocation, const char *word)
{
    rp_exit status = choose_level(plan, invocation, word);
    rp_setup *setup = &plan->setup;
    rp_text_copy(setup->level_id, sizeof setup->level_id, plan->level.id ? plan->level.id : "");
    setup->level = plan->level.data;
    return status;
}

static rp_exit check_lua_flag(rp_match_plan *plan, const rp_invocation *invocation)
{
    const char *word = invocation->options.lua;
    rp_error error;
    if (!word[0] || rp_script_find(invocation->game, word, &plan->arena, &error))
        return RP_EXIT_DONE;
    if (!invocation->game->scripting || !strpbrk(word, "./"))
        return rp_usage_error(invocation, "%s", error.message);
    rp_log("%s", error.message);
    return RP_EXIT_FAILED;
}

rp_exit rp_match_plan_make(rp_match_plan *plan, const rp_invocation *invocation,
                           int default_players)
{
    *plan = (rp_match_plan){.setup.seed = invocation->options.seed};
    rp_setup *setup = &plan->setup;
    rp_exit status = choose_mode(setup, invocation);
    if (status == RP_EXIT_DONE)
        status = check_lua_flag(plan, invocation);
    if (status == RP_EXIT_DONE)
        status = rp_match_plan_choose(plan, invocation, invocation->options.level);
    if (status == RP_EXIT_DONE)
        status = fill_seats(setup, invocation, default_players);
    if (status == RP_EXIT_DONE && invocation->options.picks[0].pick) {
        setup->rules = rp_rules_load(invocation->game, &plan->arena);
        status = rp_apply_pick_flags(setup, invocation->game, invocation);
    }
    if (status != RP_EXIT_DONE) {
        rp_match_plan_free(plan);
        return status;
    }
    if (invocation->game_options)
        setup->options =
            rp_arena_copy(&plan->arena, invocation->game_options, invocation->game->options->size);
    return RP_EXIT_DONE;
}

rp_exit rp_match_plan_for_cpus(rp_match_plan *plan, const rp_invocation *invocation)
{
    rp_exit status = rp_match_plan_make(plan, invocation, 0);
    if (status == RP_EXIT_DONE && !plan->setup.rules)
        plan->setup.rules = rp_rules_load(invocation->game, &plan->arena);
    return status;
}

void rp_match_plan_reseed(rp_match_plan *plan, const rp_game *game, uint32_t seed)
{
    plan->setup.seed = seed;
    if (plan->level.id && !plan->level.path) {
        use_random(plan, game);
        plan->setup.level = plan->level.data;
    }
}

void rp_match_plan_free(rp_match_plan *plan)
{
    rp_levels_free(&plan->levels);
    rp_arena_free(&plan->arena);
    *plan = (rp_match_plan){0};
}
