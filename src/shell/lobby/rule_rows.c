/* The start menu's rows for the level, the mode, the field and the game's options. */
#include "shell/lobby/rows.h"

#include "base/fields.h"
#include "match/palettes.h"
#include "shell/flow.h"
#include "shell/lobby/layout.h"
#include <string.h>

enum { MOST_OPTION_ROWS = 6, STEPS_IN_A_RANGE = 20 };

/* Only what left and right can step through has a row; the rest is for flags. */
static bool has_row(const rp_field *field)
{
    bool bounded = field->choices || field->type == RP_TYPE_BOOL || field->min < field->max;
    return field->layout == RP_LAYOUT_SINGLE && bounded &&
           (rp_field_is_integer(field) || field->type == RP_TYPE_FLOAT);
}

static bool owns_option(rp_mode mode, const rp_field *field)
{
    for (const char *const *name = mode.own_options; name && *name; name++)
        if (strcmp(*name, field->name) == 0)
            return true;
    return false;
}

static bool matters_in(const rp_game *game, int mode, const rp_field *field)
{
    bool is_owned = false;
    for (int other = 0; other < rp_game_mode_count(game); other++)
        is_owned |= owns_option(rp_game_mode(game, other), field);
    return !is_owned || owns_option(rp_game_mode(game, mode), field);
}

static rp_label option_text(const rp_field *field, double number)
{
    if (field->choices)
        return rp_title_of(field->choices[(int)number]);
    if (field->type == RP_TYPE_BOOL)
        return rp_title_of(number != 0 ? "on" : "off");
    return rp_label_of("%s%s%s", rp_float_text((float)number).text, field->unit ? " " : "",
                       field->unit ? field->unit : "");
}

static void add_option(rp_rows *rows, const rp_game *game, const rp_setup *setup, int index)
{
    const rp_field *field = &game->options->fields[index];
    double number = rp_field_number(field, rp_field_read(field, setup->options, 0));
    int own = rp_level_own_value(game, setup->level, field);
    bool follows = field->follows_level && number == 0;
    rp_row *row = rp_rows_add(rows, RP_ROW_OPTION, index, field->name,
                              option_text(field, follows ? own : number).text);
    if (field->follows_level)
        row->about = rp_label_of("This %s's own is %d", game->level.id, own);
    else if (field->help)
        row->about = rp_label_of("%s", field->help);
    rp_capitalise(row->about.text);
}

/* A guest sees the level of the first CPU in the host's line-up. */
static void add_field(rp_rows *rows, const rp_shell *shell, const rp_setup *setup, int most)
{
    const rp_game *game = shell->view->game;
    const rp_setup *seated = shell->meeting.room ? &shell->meeting.room->lineup.setup : setup;
    rp_row *size = rp_rows_add(rows, RP_ROW_FIELD, 0, game->field.title,
                               rp_label_of("%d", seated->seat_count).text);
    if (most < rp_game_max_seats(game))
        size->about = rp_label_of("This %s has room for %d", game->level.id, most);

    const rp_seat *first = NULL;
    bool is_mixed = false;
    for (const rp_seat *who = seated->seats; who < seated->seats + seated->seat_count; who++) {
        if (who->kind == RP_SEAT_CPU && !first)
            first = who;
        is_mixed |= first && who->difficulty != first->difficulty;
    }
    const char *level = !first ? "None" : is_mixed ? "Mixed" : rp_difficulty_ids[first->difficulty];
    rp_row *row =
        rp_rows_add(rows, RP_ROW_FIELD_DIFFICULTY, 0, "CPU level", rp_title_of(level).text);
    if (!first)
        rp_row_lock(row, "There is no CPU in this field");
}

void rp_rule_rows_add(rp_rows *rows, const rp_shell *shell, const rp_setup *setup)
{
    const rp_game *game = shell->choices.game;
    const rp_level *level = rp_shell_level(shell);
    bool heading_says_it = !rp_lobby_heading_is_brief(shell) && shell->meeting.role == RP_ROLE_OFF;
    if (level)
        rp_rows_add(rows, RP_ROW_LEVEL, 0, game->level.id, level->name)->help =
            !heading_says_it && rp_game_keeps_records(game) && level->about[0] ? level->about
                                                                               : NULL;
    rp_mode mode = rp_game_mode(game, setup->mode);
    if (rp_game_mode_count(game) > 1)
        rp_rows_add(rows, RP_ROW_MODE, 0, "Mode", mode.title)->help = mode.about;
    rp_contest contest = rp_contest_of(game, setup);
    if (rp_game_has_field(game))
        add_field(rows, shell, setup, contest.max_seats);
    for (int i = 0, shown = 0;
         game->options && i < game->options->field_count && shown < MOST_OPTION_ROWS; i++) {
        const rp_field *field = &game->options->fields[i];
        if (has_row(field) && matters_in(game, setup->mode, field) &&
            rp_contest_has_option(&contest, field)) {
            add_option(rows, game, setup, i);
            shown++;
        }
    }
}

static int nearer(int best, int other, int from, int step)
{
    bool is_beyond = (other - from) * step > 0;
    return is_beyond && (best == from || (other - best) * step < 0) ? other : best;
}

/* The nearest that way, of the steps and one more. At the end it stays. */
static int next_step(const int *steps, int extra, int from, int step)
{
    int best = extra > 0 ? nearer(from, extra, from, step) : from;
    for (; *steps; steps++)
        best = nearer(best, *steps, from, step);
    return best;
}

static void step_option(rp_choices *choices, const rp_field *field, int step)
{
    const rp_level *level = rp_choices_level(choices);
    int own = rp_level_own_value(choices->game, level ? level->data : NULL, field);
    void *element = rp_field_write(field, choices->options, 0);
    double min, max, number = rp_field_number(field, element);
    rp_field_range(field, &min, &max);
    if (field->follows_level && number == 0)
        number = own;
    if (field->choices || field->type == RP_TYPE_BOOL)
        number = rp_cycle((int)number, step, (int)max + 1);
    else if (field->steps)
        number = next_step(field->steps, own, (int)number, step);
    else
        number += step * (rp_field_is_integer(field) ? 1 : (max - min) / STEPS_IN_A_RANGE);
    if (field->follows_level && number == own)
        number = 0;
    rp_field_set_number(field, element, fmin(fmax(number, min), max));
}

/* People may have the field to themselves, but for one alone that takes a ghost to race. */
static void step_field(rp_shell *shell, int step)
{
    rp_choices *choices = &shell->choices;
    int mode = rp_choices_mode(choices), people = rp_shell_people(shell);
    int now = people + rp_choices_cpus(choices, people);
    bool may_be_alone = people > 1 || rp_game_mode(choices->game, mode).has_ghost;
    int next = next_step(choices->game->field.steps, may_be_alone ? people : 0, now, step);
    rp_contest contest = rp_choices_contest(choices);
    next = rp_clamp_int(next, contest.min_seats, contest.max_seats);
    if (next != now && next >= people)
        choices->picks.fields[mode] = next;
}

bool rp_rule_row_change(rp_shell *shell, const rp_row *row, int step)
{
    rp_choices *choices = &shell->choices;
    const rp_game *game = choices->game;
    if (row->kind == RP_ROW_LEVEL) {
        rp_choices_pick_stop(choices, rp_tour_step(&choices->tour, rp_choices_stop(choices), step));
    } else if (row->kind == RP_ROW_MODE) {
        rp_choices_pick_mode(choices,
                             rp_cycle(rp_choices_mode(choices), step, rp_game_mode_count(game)));
    } else if (row->kind == RP_ROW_FIELD) {
        step_field(shell, step);
    } else if (row->kind == RP_ROW_FIELD_DIFFICULTY) {
        choices->picks.difficulties[0] =
            rp_cycle(rp_choices_difficulty(choices, 0), step, RP_DIFFICULTY_COUNT);
        choices->picks.difficulty_count = 1;
    } else {
        step_option(choices, &game->options->fields[row->index], step);
    }
    return true;
}
