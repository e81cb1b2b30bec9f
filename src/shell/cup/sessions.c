/* The scenes of a cup: its own stage, and each of its matches. */
#include "data/catalog.h"
#include "shell/flow.h"

static void take_level(rp_cup_run *run, const rp_game *game, const rp_setup *setup)
{
    rp_arena_free(&run->level_arena);
    run->level = (rp_level){0};
    if (setup->level)
        run->level = rp_level_of(game, setup->level_id, setup->level, &run->level_arena);
}

static bool open_session(rp_shell *shell, const rp_game *game, rp_session_desc desc)
{
    rp_cup_run *run = &shell->cup;
    rp_replays_keep(shell);
    if (!rp_shell_turn_to(shell, game))
        return false;
    take_level(run, game, desc.setup);
    desc.mood = run->level.mood;
    if (rp_meeting_is_guest(&shell->meeting) && desc.mood && rp_has_data_extension(desc.mood))
        desc.mood = NULL; /* a host names no file of this machine's */
    desc.audio = shell->audio;
    desc.autopilot = shell->autopilot;
    rp_error error;
    if (!rp_shell_try_session(shell, &desc, &error)) {
        rp_cup_give_up(shell, &error);
        return false;
    }
    run->is_on_stage = desc.unrecorded;
    run->match = run->is_on_stage ? 0 : run->cup.match;
    return true;
}

bool rp_cup_open_stage(rp_shell *shell)
{
    const rp_cup *cup = &shell->cup.cup;
    rp_setup setup = {.seed = cup->seed, .seat_count = cup->entrant_count};
    for (int seat = 0; seat < setup.seat_count; seat++) {
        setup.seats[seat] = cup->seats[seat].who;
        setup.seats[seat].kind = RP_SEAT_CPU; /* so that the screen is not split */
    }
    return open_session(shell, &rp_cup_game,
                        (rp_session_desc){.setup = &setup, .unrecorded = true});
}

/* A bout leaves out some of the couch. The others keep their own pads and bindings. */
static void seat_couch(const rp_cup *cup, const int *seats, int count, rp_session_desc *desc)
{
    for (int player = 0; player < count; player++)
        if (seats[player] < cup->seated_count)
            desc->passed_over[player] = cup->seats[cup->seated[seats[player]]].player - player;
}

bool rp_cup_open_match(rp_shell *shell, const rp_game *game, const rp_setup *setup, float limit)
{
    int seats[RP_MAX_LOCAL_SEATS], count = 0;
    for (; count < rp_min_int(setup->seat_count, RP_MAX_LOCAL_SEATS) &&
           setup->seats[count].kind == RP_SEAT_PLAYER;
         count++)
        seats[count] = count;
    rp_session_desc desc = {.setup = setup, .time_limit = limit};
    seat_couch(&shell->cup.cup, seats, count, &desc);
    return open_session(shell, game, desc);
}

bool rp_cup_attend_round(rp_shell *shell, rp_round *round)
{
    rp_session_desc desc = {.setup = &round->lineup.setup,
                            .time_limit = round->lineup.terms.time_limit,
                            .round = round};
    seat_couch(&shell->cup.cup, round->players, round->player_count, &desc);
    if (!open_session(shell, round->lineup.game, desc))
        return false;
    shell->session->concluded = round->phase == RP_ROUND_ENDED; /* before this machine came */
    return true;
}
