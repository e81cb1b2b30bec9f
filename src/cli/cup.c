#include "cli/cup.h"

#include "cli/commands.h"
#include <string.h>

const rp_game *const *rp_games_with_cup(const rp_game *const *games, rp_arena *arena)
{
    if (!rp_games_make_cup(games))
        return games;
    int count = 0;
    while (games[count])
        count++;
    const rp_game **all = rp_arena_alloc(arena, count + 2, sizeof(const rp_game *));
    memcpy(all, games, count * sizeof(const rp_game *));
    all[count] = &rp_cup_game;
    return all;
}

rp_exit rp_cup_read_flags(rp_invocation *invocation)
{
    const rp_options *options = &invocation->options;
    rp_cup_options *own = invocation->game_options;
    const char *of_one_game = options->trace[0]     ? "--trace"
                              : options->audit_pose ? "--audit-pose"
                              : options->ghost[0]   ? "--ghost"
                                                    : NULL;
    if (of_one_game)
        return rp_usage_error(invocation, "%s is for one game, and a cup has several", of_one_game);
    if (options->rounds <= 0)
        return RP_EXIT_DONE;
    if (options->rounds < RP_CUP_LEAST_ROUNDS || options->rounds > RP_CUP_MOST_ROUNDS)
        return rp_usage_error(invocation, "a cup has %d to %d rounds, not %d", RP_CUP_LEAST_ROUNDS,
                              RP_CUP_MOST_ROUNDS, options->rounds);
    own->rounds = options->rounds;
    return RP_EXIT_DONE;
}

static void write_json(const rp_fixture *fixture, FILE *out)
{
    rp_json_write_member("{", "game", fixture->game->id, out);
    rp_json_write_member(", ", "level", fixture->level.id ? fixture->level.id : RP_ONLY_LEVEL_ID,
                         out);
    rp_json_write_member(", ", "mode", rp_game_mode(fixture->game, fixture->mode).id, out);
    rp_json_write_member(", ", "goal", fixture->round->goal, out);
    fprintf(out, ", \"seconds\": %d, \"bracket\": %s}", fixture->round->seconds,
            rp_json_bool(fixture->round->is_bracket));
}

static void write_row(const rp_fixture *fixture, rp_arena *arena, FILE *out)
{
    const rp_cup_round *round = fixture->round;
    const char *place = round->is_bracket ? "A bracket" : fixture->game->title;
    rp_write_row(fixture->game->id,
                 rp_format(arena, "%s, %d s at most%s%s",
                           fixture->level.id ? fixture->level.name : place, round->seconds,
                           round->goal ? ": " : "", round->goal ? round->goal : ""),
                 out);
}

void rp_cup_list(const rp_invocation *invocation, FILE *out)
{
    bool is_json = invocation->options.json;
    rp_arena arena = {0};
    rp_fixtures fixtures =
        rp_fixtures_build(invocation->program->games, rp_cup_game.min_seats, true, 0, &arena);
    if (is_json)
        fputs(", \"rounds\": [", out);
    else
        fprintf(out, "\nRounds that it draws from, for %d to %d seats:\n", rp_cup_game.min_seats,
                rp_cup_game.max_seats);
    for (int i = 0; i < fixtures.count; i++) {
        fputs(is_json && i ? ", " : "", out);
        if (is_json)
            write_json(&fixtures.items[i], out);
        else
            write_row(&fixtures.items[i], &arena, out);
    }
    fputs(is_json ? "]" : "", out);
    rp_arena_free(&arena);
}
