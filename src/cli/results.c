/* A match's result as text. */
#include "cli/commands.h"

#include "match/palettes.h"
#include <inttypes.h>
#include <string.h>

enum { NAME_WIDTH = 12, PICK_WIDTH = 8, NUMBER_WIDTH = 8 };

static const char *level_id(const rp_result *result)
{
    return result->setup.level_id[0] ? result->setup.level_id : RP_ONLY_LEVEL_ID;
}

void rp_write_game_and_level(const rp_game *game, const rp_setup *setup, FILE *out)
{
    fputs(game->title, out);
    if (!setup->level_id[0])
        return;
    fputs(", ", out);
    rp_write_cell(setup->level_id, 0, out);
}

static double seconds_played(const rp_result *result)
{
    return result->ticks / (double)RP_TICK_RATE;
}

rp_phrase rp_json_number(double number, int decimals)
{
    double scale = pow(10, decimals); /* adding zero below makes 0 of -0 */
    return isfinite(number) ? rp_number_text((round(number * scale) + 0.0) / scale)
                            : (rp_phrase){"null"};
}

static void write_seat_json(const rp_result *result, int seat, FILE *out)
{
    const rp_seat *who = &result->setup.seats[seat];
    const rp_standing *standing = &result->standings.seats[seat];
    rp_json_write_member("{", "name", who->name, out);
    rp_json_write_member(", ", "kind", rp_seat_kind_ids[who->kind], out);
    rp_json_write_member(", ", "difficulty",
                         who->kind == RP_SEAT_CPU ? rp_difficulty_ids[who->difficulty] : NULL, out);
    for (int i = 0; i < rp_game_pick_count(result->game); i++)
        rp_json_write_member(", ", result->game->picks[i].id, rp_seat_pick(who, i), out);
    if (result->game->out_reasons)
        rp_json_write_member(", ", "out", rp_standing_why_out(result->game, standing), out);
    fprintf(out, ", \"place\": %d, \"finished\": %s, \"time\": %s, \"score\": %d, \"stats\": {",
            standing->place, rp_json_bool(standing->finished),
            standing->finished ? rp_json_number(standing->time, 3).text : "null", standing->score);
    for (int i = 0; i < rp_game_stat_count(result->game); i++) {
        fputs(i ? ", " : "", out);
        rp_json_write_text(result->game->stats[i].id, out);
        fprintf(out, ": %s", rp_json_number(standing->stats[i], 3).text);
    }
    fputs("}}", out);
}

void rp_result_write_json_members(const rp_result *result, FILE *out)
{
    rp_json_write_member("{", "game", result->game->id, out);
    rp_json_write_member(", ", "level", level_id(result), out);
    rp_json_write_member(", ", "mode", rp_game_mode(result->game, result->setup.mode).id, out);
    fprintf(out,
            ", \"seed\": %" PRIu32 ", \"ticks\": %d, \"seconds\": %s, \"finished\": %s"
            ", \"hash\": \"%016" PRIx64 "\", \"cpu_seconds\": %s, \"seats\": [",
            result->setup.seed, result->ticks, rp_json_number(seconds_played(result), 3).text,
            rp_json_bool(result->standings.over), result->hash,
            rp_json_number(result->cpu_seconds, 6).text);
    for (int seat = 0; seat < result->setup.seat_count; seat++) {
        fputs(seat ? ", " : "", out);
        write_seat_json(result, seat, out);
    }
    fputc(']', out);
}

void rp_result_write_json(const rp_result *result, FILE *out)
{
    rp_result_write_json_members(result, out);
    fputc('}', out);
}

void rp_pose_report_write_json(const rp_pose_report *report, FILE *out)
{
    fprintf(out,
            "{\"grip_error_mean_cm\": %s, \"grip_error_max_cm\": %s, \"penetration_max_cm\": %s"
            ", \"joint_violations\": %d, \"foot_error_max_cm\": %s, \"hold_overlap_max_cm\": %s"
            ", \"arm_overlap_max_cm\": %s, \"poses\": %d, \"grips\": %d"
            ", \"strike_error_mean_cm\": %s, \"strike_error_max_cm\": %s, \"strikes\": %d}",
            rp_json_number(rp_grip_error_mean_cm(report), 3).text,
            rp_json_number(report->grip_error_max_cm, 3).text,
            rp_json_number(report->penetration_max_cm, 3).text, report->joint_violations,
            rp_json_number(report->foot_error_max_cm, 3).text,
            rp_json_number(report->hold_overlap_max_cm, 3).text,
            rp_json_number(report->arm_overlap_max_cm, 3).text, report->poses, report->grips,
            rp_json_number(rp_strike_error_mean_cm(report), 3).text,
            rp_json_number(report->strike_error_max_cm, 3).text, report->strikes);
}

void rp_pose_report_write_text(const rp_pose_report *report, FILE *out)
{
    if (report->grips > 0) {
        fprintf(out, "Of %d poses, with %d hands holding on:\n", report->poses, report->grips);
        fprintf(out, "  knuckles off their grip  %6.2f cm at worst, %.2f cm on average\n",
                report->grip_error_max_cm, rp_grip_error_mean_cm(report));
        fprintf(out, "  toes off their hold      %6.2f cm\n", report->foot_error_max_cm);
        fprintf(out, "  skin in the rock         %6.2f cm\n", report->penetration_max_cm);
        fprintf(out, "  skin in a hold           %6.2f cm\n", report->hold_overlap_max_cm);
    } else {
        fprintf(out, "Of %d poses:\n", report->poses);
        fprintf(out, "  skin in the scenery      %6.2f cm\n", report->penetration_max_cm);
    }
    if (report->strikes > 0)
        fprintf(out, "  a strike off its aim     %6.2f cm at worst, %.2f cm on average of %d\n",
                report->strike_error_max_cm, rp_strike_error_mean_cm(report), report->strikes);
    fprintf(out, "  an arm in the trunk      %6.2f cm\n", report->arm_overlap_max_cm);
    fprintf(out, "  joints out of range      %6d\n", report->joint_violations);
}

static rp_phrase time_text(const rp_standing *standing)
{
    rp_phrase phrase = {"-"};
    if (standing->finished)
        snprintf(phrase.text, sizeof phrase.text, "%.2f s", standing->time);
    return phrase;
}

static rp_phrase stat_title(const rp_stat *stat)
{
    rp_phrase title;
    rp_text_copy(title.text, sizeof title.text, stat->title ? stat->title : stat->id);
    for (char *joint = title.text; (joint = strchr(joint, '_'));)
        *joint = ' ';
    rp_capitalise(title.text);
    return title;
}

static int stat_width(const rp_stat *stat)
{
    return rp_max_int(NUMBER_WIDTH, strlen(stat_title(stat).text));
}

static bool has_scores(const rp_result *result)
{
    for (int seat = 0; seat < result->setup.seat_count; seat++)
        if (result->standings.seats[seat].score)
            return true;
    return false;
}

static void write_seat_row(const rp_result *result, int seat, FILE *out)
{
    const rp_seat *who = &result->setup.seats[seat];
    const rp_standing *standing = &result->standings.seats[seat];
    fprintf(out, "%5d  ", standing->place);
    rp_write_cell(who->name, NAME_WIDTH, out);
    if (rp_game_pick_count(result->game) > 0) {
        fputc(' ', out);
        rp_write_cell(rp_seat_pick(who, 0), PICK_WIDTH, out);
    }
    fprintf(out, " %-6s %10s",
            who->kind == RP_SEAT_CPU ? rp_difficulty_ids[who->difficulty]
                                     : rp_seat_kind_ids[who->kind],
            time_text(standing).text);
    if (has_scores(result))
        fprintf(out, " %*d", NUMBER_WIDTH, standing->score);
    for (int i = 0; i < rp_game_stat_count(result->game); i++) {
        const rp_stat *stat = &result->game->stats[i];
        if (rp_contest_has_stat(&result->contest, stat))
            fprintf(out, " %*s", stat_width(stat), rp_stat_text(stat, standing->stats[i]).text);
    }
    if (rp_standing_why_out(result->game, standing))
        fprintf(out, "  %s", rp_standing_why_out(result->game, standing));
    fputc('\n', out);
}

void rp_result_write_table(const rp_result *result, FILE *out)
{
    const rp_game *game = result->game;
    rp_write_game_and_level(game, &result->setup, out);
    fprintf(out, ", %s, seed %" PRIu32 ": %s after %.2f s, hash %016" PRIx64 "\n",
            rp_game_mode(game, result->setup.mode).id, result->setup.seed,
            result->standings.over ? "ended" : "stopped",
            fmax(seconds_played(result) - result->contest.countdown, 0), result->hash);
    fprintf(out, "Place  %-*s", NAME_WIDTH, "Name");
    if (rp_game_pick_count(game) > 0)
        fprintf(out, " %-*s", PICK_WIDTH, game->picks[0].title);
    fprintf(out, " %-6s %10s", "Level", "Time");
    if (has_scores(result))
        fprintf(out, " %*s", NUMBER_WIDTH, "Score");
    for (int i = 0; i < rp_game_stat_count(game); i++)
        if (rp_contest_has_stat(&result->contest, &game->stats[i]))
            fprintf(out, " %*s", stat_width(&game->stats[i]), stat_title(&game->stats[i]).text);
    fputc('\n', out);

    int order[RP_MAX_SEATS];
    rp_standings_order(&result->standings, result->setup.seat_count, order);
    for (int i = 0; i < result->setup.seat_count; i++)
        write_seat_row(result, order[i], out);
}

void rp_result_log(const rp_result *result)
{
    const rp_game *game = result->game;
    int order[RP_MAX_SEATS];
    rp_standings_order(&result->standings, result->setup.seat_count, order);
    fprintf(stderr, "%5.0f s:", seconds_played(result) - result->contest.countdown);
    for (int i = 0; i < result->setup.seat_count; i++) {
        const rp_standing *standing = &result->standings.seats[order[i]];
        fprintf(stderr, "%s %d ", i ? " |" : "", standing->place);
        rp_write_cell(result->setup.seats[order[i]].name, 0, stderr);
        if (standing->finished)
            fprintf(stderr, ", done in %s", time_text(standing).text);
        if (has_scores(result))
            fprintf(stderr, ", score %d", standing->score);
        for (int stat = 0; stat < rp_game_stat_count(game); stat++)
            fprintf(stderr, ", %s %s", game->stats[stat].id,
                    rp_stat_text(&game->stats[stat], standing->stats[stat]).text);
    }
    fputc('\n', stderr);
}
