#include "shell/cup/cup.h"

#include "shell/cup/stage.h"
#include "shell/flow.h"
#include <string.h>

/* Seconds that an autopilot looks at a screen, and at the podium. */
static const float AUTOPILOT_LOOK = 3, AUTOPILOT_PODIUM = 10;

bool rp_shell_is_in_cup(const rp_shell *shell)
{
    return shell->cup.cup.phase != RP_CUP_NONE;
}

float rp_cup_run_age(const rp_shell *shell)
{
    return (float)(shell->cup.clock - shell->cup.step_since);
}

bool rp_cup_run_is_local(const rp_shell *shell, int seat)
{
    const rp_cup_seat *one = &shell->cup.cup.seats[seat];
    const rp_room_view *room = shell->meeting.room;
    return one->who.kind == RP_SEAT_PLAYER && (!room || one->machine == room->machine);
}

void rp_cup_run_say_ready(rp_shell *shell, unsigned players)
{
    if (shell->cup.steward)
        rp_steward_hear_ready(shell->cup.steward, RP_HOST_MACHINE, shell->cup.cup.step, players);
    else
        rp_room_say_ready(shell->meeting.online.room, players);
}

static void report(void *any_shell, const rp_result *result)
{
    rp_shell_print(any_shell, result);
}

void rp_cup_run_free(rp_cup_run *run)
{
    rp_steward_destroy(run->steward);
    rp_cup_host_close(&run->host);
    rp_arena_free(&run->level_arena);
    *run = (rp_cup_run){0};
}

void rp_cup_run_end(rp_shell *shell)
{
    rp_cup_run *run = &shell->cup;
    rp_choices *choices = &shell->choices;
    if (!rp_shell_is_in_cup(shell))
        return;
    rp_replays_keep(shell);
    if (rp_shell_turn_to(shell, &rp_cup_game) && run->has_choices) {
        memcpy(run->picks.players, choices->picks.players, sizeof run->picks.players);
        choices->picks = run->picks;
        memcpy(choices->options, &run->options, sizeof run->options);
        rp_remembered_offer(&choices->remembered_picks, &choices->picks);
        rp_remembered_offer(&choices->remembered_options, choices->options);
    }
    rp_cup_run_free(run);
}

void rp_cup_give_up(rp_shell *shell, const rp_error *error)
{
    if (shell->autopilot) {
        rp_shell_fail(shell, error);
        return;
    }
    if (rp_meeting_is_guest(&shell->meeting))
        rp_meeting_take_role(shell, RP_ROLE_OFF);
    rp_shell_go_to_lobby(shell);
    rp_shell_warn(shell, error);
}

static const rp_steward *steward_of(const rp_cup_run *run)
{
    return run->steward ? run->steward : run->host.steward;
}

static void take_cup(rp_shell *shell)
{
    rp_cup_run *run = &shell->cup;
    const rp_cup *cup = run->steward ? &run->steward->cup : &shell->meeting.room->cup;
    if (cup->step != run->cup.step)
        run->step_since = run->clock;
    if (cup->seed != run->cup.seed || cup->step < run->cup.step) /* it is another */
        run->is_on_stage = run->is_reported = false;
    run->cup = *cup;
}

static bool open_steward(rp_shell *shell, rp_error *error)
{
    const rp_options *options = &shell->invocation->options;
    rp_cup_run *run = &shell->cup;
    rp_setup setup;
    rp_shell_chosen_setup(shell, &setup);
    rp_steward_desc desc = {
        shell->invocation->program->games, &setup,           .all_open = options->unlock_all,
        .most_seconds = options->seconds,  .report = report, .context = shell};
    if (!shell->meeting.room) {
        rp_meeting_take_role(shell, RP_ROLE_OFF);
        desc.builds_at_once = options->script[0] || options->out[0]; /* on a virtual clock */
        run->steward = rp_steward_create(&desc, error);
        return run->steward != NULL;
    }
    shell->meeting.awaited = 0;
    rp_meeting_tell(shell);
    return rp_cup_host_open(&run->host, shell->meeting.online.room, &desc, error);
}

void rp_cup_run_begin(rp_shell *shell)
{
    rp_cup_run *run = &shell->cup;
    rp_cup_run_end(shell);
    rp_shell_save_choices(shell);
    rp_error error;
    if (!open_steward(shell, &error)) {
        rp_cup_give_up(shell, &error);
        return;
    }
    shell->match_seed++;
    run->has_choices = true;
    run->picks = shell->choices.picks;
    memcpy(&run->options, shell->choices.options, sizeof run->options);
    take_cup(shell);
    if (rp_cup_open_stage(shell))
        rp_shell_resume(shell);
}

static bool has_match_on_show(const rp_cup_run *run)
{
    return run->match > 0 && run->match == run->cup.match;
}

const rp_screen *rp_cup_run_screen(const rp_shell *shell)
{
    const rp_cup *cup = &shell->cup.cup;
    bool has_match = has_match_on_show(&shell->cup);
    if (cup->phase == RP_CUP_PODIUM)
        return &rp_cup_podium_screen;
    if (has_match && cup->phase == RP_CUP_BRIEFING)
        return &rp_cup_briefing_screen;
    if (has_match && cup->phase == RP_CUP_PLAYING)
        return &rp_match_screen;
    if (has_match && cup->phase == RP_CUP_RESULT)
        return &rp_cup_result_screen;
    /* A guest that has yet to build the match stays on the screen before it. */
    return cup->slot_count > 0 && cup->phase != RP_CUP_STANDINGS ? &rp_cup_bracket_screen
                                                                 : &rp_cup_standings_screen;
}

bool rp_cup_is_in_front(const rp_shell *shell)
{
    const rp_screen *const screens[] = {
        &rp_cup_standings_screen, &rp_cup_bracket_screen, &rp_cup_briefing_screen, &rp_match_screen,
        &rp_cup_result_screen,    &rp_cup_podium_screen,  &rp_lobby_screen};
    for (int i = 0; i < RP_COUNT(screens); i++)
        if (shell->screen == screens[i])
            return true;
    return false;
}

/* Each of these is false if it has had to leave the cup. */

static bool run_offline(rp_shell *shell, double seconds)
{
    rp_cup_run *run = &shell->cup;
    rp_steward *steward = run->steward;
    if (steward->cup.phase == RP_CUP_PLAYING && shell->session->ended)
        rp_steward_end(steward, &shell->session->result);
    if (!rp_steward_update(steward, seconds))
        return true;
    rp_cup_match match;
    rp_steward_next(steward, &match);
    rp_steward_begin(steward, &match, steward->cup.match + 1);
    take_cup(shell);
    return rp_cup_open_match(shell, match.fixture->game, &match.setup, match.time_limit);
}

static bool run_online(rp_shell *shell, double seconds)
{
    rp_cup_run *run = &shell->cup;
    const rp_room_view *room = shell->meeting.room;
    rp_error error;
    if (run->host.steward && !rp_cup_host_update(&run->host, seconds, &error)) {
        rp_cup_give_up(shell, &error);
        return false;
    }
    take_cup(shell);
    rp_round *round = room->round;
    bool is_due = room->cup.phase >= RP_CUP_BRIEFING && room->cup.phase <= RP_CUP_RESULT;
    if (!is_due || !round || round->number != room->cup.match ||
        round == shell->session->desc.round)
        return true;
    if (!rp_cup_attend_round(shell, round))
        return false;
    rp_shell_resume(shell);
    return true;
}

static bool set_stage(rp_shell *shell)
{
    rp_cup_run *run = &shell->cup;
    const rp_screen *screen = rp_cup_run_screen(shell);
    bool needs_stage =
        screen == &rp_cup_standings_screen || screen == &rp_cup_podium_screen || run->match == 0;
    if (needs_stage && !run->is_on_stage) {
        if (!rp_cup_is_in_front(shell) && shell->screen != &rp_pause_screen &&
            shell->screen != &rp_cup_leaving_screen)
            rp_shell_show(shell, screen); /* that menu was the last game's */
        if (!rp_cup_open_stage(shell))
            return false;
    }
    if (run->is_on_stage)
        rp_cup_stage_direct(&shell->session->stage, &run->cup, rp_cup_run_age(shell));
    return true;
}

static void conclude(rp_shell *shell)
{
    const rp_options *options = &shell->invocation->options;
    rp_cup_run *run = &shell->cup;
    if (!run->is_reported) {
        rp_result result;
        rp_cup_result(&run->cup, steward_of(run) ? steward_of(run)->cpu_seconds : 0, &result);
        rp_shell_print(shell, &result);
        shell->matches_ended += run->cup.round_count;
        run->is_reported = true;
    }
    if (!shell->autopilot || shell->stays_on_results || rp_cup_run_age(shell) < AUTOPILOT_PODIUM)
        return;
    if (options->rounds > 0 ? shell->matches_ended >= options->rounds : options->seconds > 0)
        shell->quitting = true;
    else if (steward_of(run))
        rp_cup_run_begin(shell);
}

/* Offline, no match begins while a pad is out. */
static void go_on(rp_shell *shell)
{
    bool is_stranded = shell->cup.steward && !shell->autopilot &&
                       rp_cup_run_screen(shell) == &rp_match_screen &&
                       rp_couch_first_unplugged(&shell->couch) != RP_NO_SEAT;
    rp_shell_show(shell, is_stranded ? &rp_pause_screen : rp_cup_run_screen(shell));
}

static void greet_latecomer(rp_shell *shell)
{
    for (int seat = 0; seat < shell->cup.cup.entrant_count; seat++)
        if (rp_cup_run_is_local(shell, seat))
            return;
    if (!shell->meeting.watches)
        rp_toast_show(&shell->toasts, "A cup is under way: watch it until your turn", NULL);
}

void rp_cup_run_update(rp_shell *shell, double seconds)
{
    rp_cup_run *run = &shell->cup;
    const rp_room_view *room = shell->meeting.room;
    if (!run->steward && (!room || room->cup.phase == RP_CUP_NONE)) {
        if (rp_shell_is_in_cup(shell)) /* the host has called it off */
            rp_shell_go_to_lobby(shell);
        return;
    }
    if (run->steward && !rp_cup_is_in_front(shell))
        return;
    bool is_new = !rp_shell_is_in_cup(shell);
    run->clock += seconds;
    if (!(run->steward ? run_offline : run_online)(shell, seconds))
        return;
    take_cup(shell);
    if (!set_stage(shell))
        return;
    if (is_new)
        greet_latecomer(shell);
    if (is_new || (rp_cup_is_in_front(shell) && shell->screen != rp_cup_run_screen(shell)))
        go_on(shell);
    if (shell->autopilot && rp_cup_run_age(shell) > AUTOPILOT_LOOK)
        rp_cup_run_say_ready(shell, (1u << RP_MAX_LOCAL_SEATS) - 1);
    if (run->cup.phase == RP_CUP_PODIUM)
        conclude(shell);
}
