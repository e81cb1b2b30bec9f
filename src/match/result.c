#include "match/result.h"

#include "base/fields.h"
#include "match/attendance.h"
#include "rumpus/match.h"
#include <stdio.h>
#include <string.h>

bool rp_standing_is_ahead(const rp_standing *a, const rp_standing *b)
{
    if (a->merit != b->merit)
        return a->merit > b->merit;
    if (a->finished != b->finished)
        return a->finished;
    if (a->finished && a->time != b->time)
        return a->time < b->time;
    if (a->out != b->out)
        return b->out;
    if (a->score != b->score)
        return a->score > b->score;
    return a->progress > b->progress;
}

static void share_places(rp_standing *seats, int count)
{
    for (int seat = 0; seat < count; seat++)
        for (int other = 0; seats[seat].team && other < count; other++)
            if (seats[other].team == seats[seat].team)
                seats[seat].place = rp_min_int(seats[seat].place, seats[other].place);
}

void rp_match_standings(const rp_match *match, rp_standings *standings)
{
    *standings = (rp_standings){0};
    match->game->standings(match, rp_match_state(match), standings);
    standings->over |= rp_match_attendance(match)->time_is_up;
    int count = match->setup->seat_count;
    for (int seat = 0; seat < count; seat++)
        standings->seats[seat].out |= rp_has_left(match, seat) && !standings->seats[seat].finished;
    for (int seat = 0; seat < count; seat++) {
        rp_standing *standing = &standings->seats[seat];
        standing->place = 1;
        for (int other = 0; other < count; other++)
            standing->place += rp_standing_is_ahead(&standings->seats[other], standing);
    }
    share_places(standings->seats, count);
}

void rp_standings_order(const rp_standings *standings, int seat_count, int order[RP_MAX_SEATS])
{
    int placed = 0;
    for (int place = 1; place <= seat_count; place++)
        for (int seat = 0; seat < seat_count; seat++)
            if (standings->seats[seat].place == place)
                order[placed++] = seat;
}

void rp_result_take(rp_result *result, const rp_match *match, double cpu_seconds)
{
    *result = (rp_result){
        .game = match->game,
        .setup = *match->setup,
        .contest = match->contest,
        .ticks = match->tick,
        .hash = rp_match_hash(match),
        .cpu_seconds = cpu_seconds,
    };
    result->setup.level = result->setup.options = result->setup.rules = result->setup.save = NULL;
    result->setup.attachment = NULL;
    rp_match_standings(match, &result->standings);
}

int rp_game_mode_count(const rp_game *game)
{
    int count = 1;
    while (count < RP_COUNT(game->modes) && game->modes[count].id)
        count++;
    return count;
}

rp_mode rp_game_mode(const rp_game *game, int index)
{
    return game->modes[index].id ? game->modes[index]
                                 : (rp_mode){.id = "match", .title = "Match", .about = game->about};
}

int rp_game_stat_count(const rp_game *game)
{
    int count = 0;
    while (count < RP_MAX_STATS && game->stats[count].id)
        count++;
    return count;
}

int rp_game_min_seats(const rp_game *game)
{
    return rp_max_int(game->min_seats, 1);
}

int rp_game_max_seats(const rp_game *game)
{
    return game->max_seats ? rp_min_int(game->max_seats, RP_MAX_SEATS) : RP_MAX_SEATS;
}

bool rp_game_has_field(const rp_game *game)
{
    return game->field.steps != NULL;
}

int rp_game_usual_cpus(const rp_game *game, int mode)
{
    rp_mode chosen = rp_game_mode(game, mode);
    if (chosen.default_cpus)
        return chosen.default_cpus;
    return chosen.has_ghost && rp_game_has_field(game) ? 0 : game->default_cpus;
}

bool rp_game_keeps_records(const rp_game *game)
{
    return game->level.keeps_records || game->level.is_tour;
}

bool rp_mode_keeps_records(const rp_game *game, int mode)
{
    return game->level.is_tour ||
           (game->level.keeps_records && (mode == 0 || rp_game_mode(game, mode).has_ghost));
}

rp_contest rp_contest_of(const rp_game *game, const rp_setup *setup)
{
    rp_contest contest = {0};
    if (game->contest) {
        rp_arena arena = {0};
        const void *level =
            setup->level ? setup->level : rp_schema_copy(game->level.schema, NULL, &arena);
        contest = game->contest(level, setup->mode);
        rp_arena_free(&arena);
    }
    int most = rp_game_max_seats(game);
    contest.max_seats =
        contest.max_seats ? rp_clamp_int(contest.max_seats, rp_game_min_seats(game), most) : most;
    contest.min_seats = rp_clamp_int(contest.min_seats, rp_game_min_seats(game), contest.max_seats);
    contest.countdown = contest.countdown ? contest.countdown : game->countdown;
    if (contest.is_endless)
        contest.countdown = 0;
    return contest;
}

static bool is_listed(const char *const *ids, const char *id)
{
    for (; ids && *ids; ids++)
        if (strcmp(*ids, id) == 0)
            return true;
    return false;
}

bool rp_contest_has_option(const rp_contest *contest, const rp_field *option)
{
    return !is_listed(contest->idle_options, option->name);
}

bool rp_contest_has_stat(const rp_contest *contest, const rp_stat *stat)
{
    return !is_listed(contest->idle_stats, stat->id);
}

const char *rp_standing_why_out(const rp_game *game, const rp_standing *standing)
{
    for (int i = 0; standing->out && game->out_reasons && game->out_reasons[i]; i++)
        if (standing->why_out == i + 1)
            return game->out_reasons[i];
    return NULL;
}

int rp_merit_behind(const rp_standings *standings, int seat_count, const rp_standing *standing)
{
    int most = standing->merit;
    for (int seat = 0; seat < seat_count; seat++)
        if (standings->seats[seat].finished)
            most = rp_max_int(most, standings->seats[seat].merit);
    return most - standing->merit;
}

float rp_result_mark(const rp_result *result, int seat)
{
    const rp_standing *standing = &result->standings.seats[seat];
    if (result->contest.is_scored)
        return standing->finished || standing->out ? rp_max_int(standing->score, 0) : 0;
    bool is_short = rp_merit_behind(&result->standings, result->setup.seat_count, standing) > 0;
    return standing->finished && !is_short ? rp_max(standing->time, 0) : 0;
}

bool rp_mark_beats(float mark, float other, bool is_scored)
{
    return mark > 0 && (other == 0 || (is_scored ? mark > other : mark < other));
}

rp_phrase rp_stat_text(const rp_stat *stat, float value)
{
    rp_phrase phrase = {"-"};
    if (!stat->unit)
        snprintf(phrase.text, sizeof phrase.text, "%.0f", value);
    else if (strcmp(stat->unit, "%") == 0)
        snprintf(phrase.text, sizeof phrase.text, "%.0f%%", ceilf(value)); /* 0% is none at all */
    else if (strcmp(stat->unit, "km/h") == 0)
        snprintf(phrase.text, sizeof phrase.text, "%.0f km/h", value);
    else if (strcmp(stat->unit, "s") != 0)
        snprintf(phrase.text, sizeof phrase.text, "%.1f %s", value, stat->unit);
    else if (value != 0)
        snprintf(phrase.text, sizeof phrase.text, "%.*f s", fabsf(value) < 1 ? 3 : 2, value);
    return phrase;
}
