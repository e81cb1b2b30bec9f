#include "shell/lobby_rows.h"

#include "base/fields.h"
#include "base/text.h"
#include "match/palettes.h"
#include "shell/flow.h"
#include "shell/lobby_layout.h"
#include "shell/personas.h"
#include "shell/seat_titles.h"
#include "shell/seating.h"
#include <string.h>

enum { MOST_CPUS = 5, MOST_OPTION_ROWS = 6, STEPS_IN_A_RANGE = 20 };

static const float LEAST_LOOK_TITLE = 72, GAME_TITLE = 54; /* points */
static const float TITLE_SHARE = 0.36f;                    /* of a row's width */

rp_rect rp_row_value_box(const rp_row *row)
{
    float title = row->box.width * TITLE_SHARE;
    if (row->kind == RP_ROW_LOOK) /* a narrow card shows only the swatch */
        title = rp_max(title, LEAST_LOOK_TITLE);
    if (row->kind == RP_ROW_GAME)
        title = GAME_TITLE;
    return (rp_rect){row->box.x + title, row->box.y, row->box.width - title, row->box.height};
}

rp_label rp_title_of(const char *id)
{
    rp_label title = rp_label_of("%s", id);
    for (char *letter = strchr(title.text, '_'); letter; letter = strchr(letter, '_'))
        *letter = ' ';
    rp_capitalise(title.text);
    return title;
}

rp_row *rp_rows_add(rp_rows *rows, rp_row_kind kind, int index, const char *title,
                    const char *value)
{
    rp_row *row = &rows->list[rows->count++];
    *row = (rp_row){.kind = kind,
                    .index = index,
                    .title = rp_title_of(title),
                    .value = rp_label_of("%s", value)};
    return row;
}

static const char *title_of_part(rp_look_part part, rp_outfit_kind outfit)
{
    static const char *const boxing[RP_LOOK_PART_COUNT] = {
        [RP_LOOK_TOP] = "Trim", [RP_LOOK_TROUSERS] = "Belt", [RP_LOOK_SHOES] = "Boots"};
    return outfit == RP_OUTFIT_BOXING && boxing[part] ? boxing[part] : rp_palettes[part].title;
}

static void add_card(rp_rows *rows, const rp_game *game, rp_persona persona, rp_outfit_kind outfit)
{
    rp_rows_add(rows, RP_ROW_NAME, 0, "Name", persona.name)->help = "{edit} Type your own name";
    rp_rows_add(rows, RP_ROW_BODY, 0, "Body", rp_body_names[persona.look.body]);
    for (int part = 0; part < RP_LOOK_PART_COUNT; part++) {
        const rp_palette *palette = &rp_palettes[part];
        rp_row *row = rp_rows_add(rows, RP_ROW_LOOK, part, title_of_part(part, outfit),
                                  palette->names[*rp_look_choice(&persona.look, part)]);
        row->swatch = rp_look_srgb(persona.look, part) << 8 | 0xff;
    }
    if (game->assist)
        rp_rows_add(rows, RP_ROW_ASSIST, 0, "Assist", persona.assist ? "On" : "Off")->help =
            game->assist;
    rows->on_card = rows->count;
}

/* Only what left and right can step through has a row; the rest is for flags. */
static bool has_row(const rp_field *field)
{
    bool bounded = field->choices || field->type == RP_TYPE_BOOL || field->min < field->max;
    return field->layout == RP_LAYOUT_SINGLE && bounded &&
           (rp_field_is_integer(field) || field->type == RP_TYPE_FLOAT);
}

static rp_label option_text(const rp_field *field, const void *options)
{
    double number = rp_field_number(field, rp_field_read(field, options, 0));
    if (field->choices)
        return rp_title_of(field->choices[(int)number]);
    if (field->type == RP_TYPE_BOOL)
        return rp_title_of(number != 0 ? "on" : "off");
    return rp_label_of("%s%s%s", rp_float_text((float)number).text, field->unit ? " " : "",
                       field->unit ? field->unit : "");
}

void rp_row_lock(rp_row *row, const char *why)
{
    row->locked = true;
    row->help = why;
}

static int count_cpus(const rp_setup *setup)
{
    int cpus = 0;
    for (int seat = 0; seat < setup->seat_count; seat++)
        cpus += setup->seats[seat].kind == RP_SEAT_CPU;
    return cpus;
}

typedef enum pairing { AGAINST_A_CPU, TWO_PLAYERS, TWO_CPUS, PAIRING_COUNT } pairing;

static pairing pairing_of(const rp_shell *shell)
{
    return shell->cpus_only                ? TWO_CPUS
           : shell->couch.player_count > 1 ? TWO_PLAYERS
                                           : AGAINST_A_CPU;
}

static void add_pairing_row(rp_rows *rows, const rp_shell *shell)
{
    static const char *const names[PAIRING_COUNT] = {"Against a CPU", "Two players", "Two CPUs"};
    rp_rows_add(rows, RP_ROW_PAIRING, 0, "Match", names[pairing_of(shell)]);
}

/* Online, the room names the CPUs, and may have given the seats of the last ones to people. */
static void add_cpu_rows(rp_rows *rows, const rp_shell *shell, const rp_setup *setup)
{
    const rp_setup *seated = shell->meeting.room ? &shell->meeting.room->lineup.setup : setup;
    bool is_guest = rp_meeting_is_guest(&shell->meeting);
    int seated_cpus = count_cpus(seated), cpus = is_guest ? seated_cpus : count_cpus(setup);
    if (!rp_shell_is_head_to_head(shell))
        rp_rows_add(rows, RP_ROW_CPUS, 0, "CPUs", cpus ? rp_label_of("%d", cpus).text : "None");
    else if (!shell->meeting.room)
        add_pairing_row(rows, shell);
    for (int cpu = 0; !is_guest && cpu < rp_min_int(cpus, MOST_CPUS); cpu++) {
        if (cpu >= seated_cpus) {
            rp_row_lock(rp_rows_add(rows, RP_ROW_DIFFICULTY, cpu,
                                    rp_label_of("CPU %d", cpu + 1).text, "Sits out"),
                        "A person has its seat");
            continue;
        }
        int index = seated->seat_count - seated_cpus + cpu;
        const rp_seat *seat = &seated->seats[index];
        rp_rows_add(
            rows, RP_ROW_DIFFICULTY, cpu, seat->name,
            rp_title_of(rp_difficulty_ids[rp_choices_difficulty(&shell->choices, cpu)]).text)
            ->swatch = rp_seat_ink(shell->view, index, seat);
    }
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

static void add_rule_rows(rp_rows *rows, const rp_shell *shell, const rp_setup *setup)
{
    const rp_game *game = shell->choices.game;
    const rp_level *level = rp_shell_level(shell);
    if (level)
        rp_rows_add(rows, RP_ROW_LEVEL, 0, game->level.id, level->name)->help =
            (rp_lobby_heading_is_brief(shell) || shell->meeting.role != RP_ROLE_OFF) &&
                    game->level.is_tour && level->about[0]
                ? level->about
                : NULL;
    rp_mode mode = rp_game_mode(game, setup->mode);
    if (rp_game_mode_count(game) > 1)
        rp_rows_add(rows, RP_ROW_MODE, 0, "Mode", mode.title)->help = mode.about;
    rp_contest contest = rp_contest_of(game, setup);
    for (int i = 0, shown = 0;
         game->options && i < game->options->field_count && shown < MOST_OPTION_ROWS; i++) {
        const rp_field *field = &game->options->fields[i];
        if (has_row(field) && matters_in(game, setup->mode, field) &&
            rp_contest_has_option(&contest, field)) {
            rp_rows_add(rows, RP_ROW_OPTION, i, field->name,
                        option_text(field, setup->options).text)
                ->help = field->help;
            shown++;
        }
    }
}

/* A guest is shown the host's, and its own choices wait as they were. */
static void add_match_rows(rp_rows *rows, const rp_shell *shell)
{
    bool is_guest = rp_meeting_is_guest(&shell->meeting);
    rp_setup setup;
    if (is_guest)
        setup = *shell->session->stage.setup;
    else
        rp_choices_setup(&shell->choices, shell->cpus_only ? 0 : shell->couch.player_count, 0,
                         &setup);
    add_cpu_rows(rows, shell, &setup);
    add_rule_rows(rows, shell, &setup);
    for (int i = rows->on_card; is_guest && i < rows->count; i++)
        rp_row_lock(&rows->list[i], RP_HOST_CHOOSES);
    if (!shell->cpus_only)
        rp_online_rows_add(rows, shell);
    rp_rows_add(rows, RP_ROW_PAUSE, 0, "Settings and quit", "");
    rp_row *start = rp_rows_add(rows, RP_ROW_START, 0, "Start", "");
    start->locked = is_guest;
    if (is_guest)
        start->title = rp_meeting_awaited(&shell->meeting, "The host starts");
}

static void list_rows(const rp_shell *shell, int player, rp_outfit_kind outfit, rp_rows *rows)
{
    rows->count = rows->on_card = 0;
    if (rp_shell_entrants(shell) > 0)
        add_card(rows, shell->choices.game, shell->choices.picks.players[player], outfit);
    if (player == 0)
        add_match_rows(rows, shell);
}

void rp_lobby_rows(const rp_shell *shell, int player, rp_rows *rows)
{
    list_rows(shell, player, shell->session->cast.members[0].outfit.kind, rows);
    rp_lobby_place_rows(shell, player, rows);
}

void rp_lobby_point_at(rp_shell *shell, rp_row_kind kind)
{
    rp_rows rows;
    list_rows(shell, 0, RP_OUTFIT_EVERYDAY, &rows); /* only titles depend on it */
    for (int i = rows.count - 1; i >= 0; i--)
        if (rows.list[i].kind == kind)
            shell->cursors[0].row = i;
}

static int cycle(int value, int step, int count)
{
    return (value + step + count) % count;
}

static void step_option(const rp_field *field, void *options, int step)
{
    void *element = rp_field_write(field, options, 0);
    double min, max, number = rp_field_number(field, element);
    rp_field_range(field, &min, &max);
    if (field->choices || field->type == RP_TYPE_BOOL)
        number = cycle((int)number, step, (int)max + 1);
    else
        number += step * (rp_field_is_integer(field) ? 1 : (max - min) / STEPS_IN_A_RANGE);
    rp_field_set_number(field, element, fmin(fmax(number, min), max));
}

static bool step_cpus(rp_shell *shell, int step)
{
    rp_choices *choices = &shell->choices;
    int before = rp_choices_cpus(choices, shell->couch.player_count);
    choices->picks.cpus = rp_clamp_int(before + step, 0, rp_max_int(before, MOST_CPUS));
    return rp_choices_cpus(choices, shell->couch.player_count) != before;
}

static void step_pairing(rp_shell *shell, int step)
{
    const rp_couch *couch = &shell->couch;
    pairing wanted = cycle(pairing_of(shell), step, PAIRING_COUNT);
    if (wanted == TWO_PLAYERS)
        rp_seating_add(shell, rp_couch_spare_device(couch));
    else if (couch->player_count > 1)
        rp_seating_remove(shell, 1);
    shell->cpus_only = wanted == TWO_CPUS;
    if (shell->cpus_only)
        rp_meeting_take_role(shell, RP_ROLE_OFF);
    rp_lobby_point_at(shell, RP_ROW_PAIRING);
}

bool rp_row_change(rp_shell *shell, int player, const rp_row *row, int step)
{
    rp_choices *choices = &shell->choices;
    rp_picks *picks = &choices->picks;
    rp_persona *persona = &picks->players[player];
    const rp_game *game = choices->game;
    switch (row->kind) {
    case RP_ROW_NAME: rp_persona_step_name(picks, shell->couch.player_count, player, step); break;
    case RP_ROW_BODY: persona->look.body = cycle(persona->look.body, step, RP_BODY_COUNT); break;
    case RP_ROW_ASSIST: persona->assist = !persona->assist; break;
    case RP_ROW_LOOK:
        rp_persona_step_look(picks, shell->couch.player_count, player, row->index, step);
        break;
    case RP_ROW_PAIRING: step_pairing(shell, step); return true;
    case RP_ROW_CPUS: return step_cpus(shell, step);
    case RP_ROW_DIFFICULTY:
        rp_choices_set_difficulty(
            choices, row->index,
            cycle(rp_choices_difficulty(choices, row->index), step, RP_DIFFICULTY_COUNT));
        break;
    case RP_ROW_LEVEL:
        rp_choices_pick_stop(choices, rp_tour_step(&choices->tour, rp_choices_stop(choices), step));
        return true;
    case RP_ROW_MODE:
        rp_text_copy(
            picks->mode, sizeof picks->mode,
            rp_game_mode(game, cycle(rp_choices_mode(choices), step, rp_game_mode_count(game))).id);
        return true;
    case RP_ROW_OPTION:
        step_option(&game->options->fields[row->index], choices->options, step);
        return true;
    case RP_ROW_ONLINE:
    case RP_ROW_INPUT_DELAY:
    case RP_ROW_GAME: return rp_online_row_change(shell, row, step);
    case RP_ROW_QUESTION:
    case RP_ROW_JOIN:
    case RP_ROW_PAUSE:
    case RP_ROW_START: break;
    }
    return false;
}
