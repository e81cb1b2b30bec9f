#include "shell/lobby/rows.h"

#include "base/text.h"
#include "match/palettes.h"
#include "shell/couch/bodies.h"
#include "shell/couch/personas.h"
#include "shell/couch/seating.h"
#include "shell/flow.h"
#include "shell/lobby/layout.h"
#include "shell/lobby/model_row.h"
#include "shell/match/seat_titles.h"
#include <string.h>

enum { MOST_CPUS = 5, SHORT_TITLE = 5 };

static const float LEAST_LOOK_TITLE = 72, GAME_TITLE = 54, NARROW_ROW = 260; /* points */
static const float TITLE_SHARE = 0.36f;                                      /* of a row's width */

/* A long title takes the room that "On" or "Off" leaves. */
enum { LONG_TITLE = 12, BRIEF_VALUE = 3 }; /* letters */
static const float BRIEF_VALUE_ROOM = 88;

rp_rect rp_row_value_box(const rp_row *row)
{
    float title = row->box.width * TITLE_SHARE;
    if (row->kind == RP_ROW_LOOK) /* a narrow card shows only the swatch */
        title = rp_max(title, LEAST_LOOK_TITLE);
    if (row->kind == RP_ROW_OPTION && strlen(row->value.text) <= BRIEF_VALUE &&
        strlen(row->title.text) > LONG_TITLE)
        title = rp_max(title, row->box.width - BRIEF_VALUE_ROOM);
    bool needs_room = row->kind == RP_ROW_LEVEL && row->box.width < NARROW_ROW &&
                      strlen(row->title.text) <= SHORT_TITLE;
    if (row->kind == RP_ROW_GAME || needs_room)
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

/* A guest chooses among what the host's files have. */
static const void *rules_in_hand(const rp_shell *shell)
{
    return rp_meeting_is_guest(&shell->meeting) && shell->session ? shell->session->setup.rules
                                                                  : shell->choices.rules;
}

/* The index of what a player chose, or else of what the game has given them. */
static int picked(const rp_shell *shell, int player, int index)
{
    const rp_pick *pick = &shell->view->game->picks[index];
    const char *own = shell->choices.picks.of_players[player].each[index].id;
    int found = rp_pick_find(pick, rules_in_hand(shell), &(rp_name_search){.word = own});
    int seat = rp_lobby_seat_of_card(shell, player);
    if (found < 0 && seat != RP_NO_SEAT && shell->session &&
        seat < shell->session->setup.seat_count)
        found = rp_pick_find(
            pick, rules_in_hand(shell),
            &(rp_name_search){.word = rp_seat_pick(&shell->session->setup.seats[seat], index)});
    if (found < 0 && seat != RP_NO_SEAT && shell->grid.is_behind && shell->meeting.room &&
        pick->given)
        found =
            pick->given(&shell->meeting.room->lineup.setup, seat); /* the scene lacks its seat */
    return rp_max_int(found, 0);
}

static void add_pick(rp_rows *rows, const rp_shell *shell, int player, int index)
{
    const rp_pick *pick = &shell->view->game->picks[index];
    struct rp_choice choice = pick->choice(rules_in_hand(shell), picked(shell, player, index));
    rp_rows_add(rows, RP_ROW_PICK, index, pick->title, choice.id ? choice.name : "None")->about =
        rp_label_of("%s", choice.about);
}

static void step_pick(rp_shell *shell, int player, int index, int step)
{
    const rp_pick *pick = &shell->view->game->picks[index];
    const void *rules = rules_in_hand(shell);
    int count = rp_pick_choice_count(pick, rules);
    if (count == 0)
        return;
    const char *id = pick->choice(rules, rp_cycle(picked(shell, player, index), step, count)).id;
    rp_picked *own = &shell->choices.picks.of_players[player].each[index];
    *own = (rp_picked){""};
    rp_text_copy(own->id, sizeof own->id, id);
}

static int look_row_count(const rp_view *view)
{
    return view->color_title    ? RP_LOOK_TOP + 1
           : view->has_uniforms ? RP_LOOK_SKIN + 1
                                : RP_LOOK_PART_COUNT;
}

int rp_lobby_card_row_count(const rp_view *view)
{
    int name_and_body = 1 + !view->color_title;
    return name_and_body + rp_game_pick_count(view->game) + look_row_count(view) +
           (view->game->assist != NULL);
}

static void add_card(rp_rows *rows, const rp_shell *shell, int player, rp_outfit_kind outfit)
{
    const rp_view *view = shell->view;
    rp_persona persona = shell->choices.picks.players[player];
    rp_rows_add(rows, RP_ROW_NAME, 0, "Name", persona.name)->help = "{edit} Type a name";
    for (int pick = 0; pick < rp_game_pick_count(view->game); pick++)
        add_pick(rows, shell, player, pick);
    rp_model_row_add(rows, shell, player);
    if (!view->color_title)
        rp_body_row_add(rows, &persona.look);
    for (int part = 0; part < look_row_count(view); part++) {
        rp_row *row =
            rp_rows_add(rows, RP_ROW_LOOK, part,
                        view->color_title ? view->color_title : title_of_part(part, outfit),
                        rp_palettes[part].names[*rp_look_choice(&persona.look, part)]);
        row->swatch = rp_look_srgb(persona.look, part) << 8 | 0xff;
    }
    if (view->game->assist)
        rp_rows_add(rows, RP_ROW_ASSIST, 0, "Assist", persona.assist ? "On" : "Off")->help =
            view->game->assist;
    rows->on_card = rows->count;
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
    if (!rp_game_has_field(shell->view->game))
        add_cpu_rows(rows, shell, &setup);
    rp_rule_rows_add(rows, shell, &setup);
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
        add_card(rows, shell, player, outfit);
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
    pairing wanted = rp_cycle(pairing_of(shell), step, PAIRING_COUNT);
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
    switch (row->kind) {
    case RP_ROW_NAME: rp_persona_step_name(picks, shell->couch.player_count, player, step); break;
    case RP_ROW_BODY: rp_body_step(&persona->look, step); break;
    case RP_ROW_PICK: step_pick(shell, player, row->index, step); break;
    case RP_ROW_MODEL: rp_model_row_step(shell, player, step); break;
    case RP_ROW_ASSIST: persona->assist = !persona->assist; break;
    case RP_ROW_LOOK:
        rp_persona_step_look(picks, shell->couch.player_count, player, row->index, step);
        break;
    case RP_ROW_PAIRING: step_pairing(shell, step); return true;
    case RP_ROW_CPUS: return step_cpus(shell, step);
    case RP_ROW_DIFFICULTY:
        rp_choices_set_difficulty(
            choices, row->index,
            rp_cycle(rp_choices_difficulty(choices, row->index), step, RP_DIFFICULTY_COUNT));
        break;
    case RP_ROW_LEVEL:
    case RP_ROW_MODE:
    case RP_ROW_FIELD:
    case RP_ROW_FIELD_DIFFICULTY:
    case RP_ROW_OPTION: return rp_rule_row_change(shell, row, step);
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
