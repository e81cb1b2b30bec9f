#include "duel_couch/ringside.h"

#include "games/duel/view/view.h"
#include "rumpus/match.h"

rp_shell *ringside_open(scratch *home, int players, bool in_lobby)
{
    rp_shell *shell = desk_open(home, (desk_desc){.view = &duel_view,
                                                  .players = players,
                                                  .in_lobby = in_lobby,
                                                  .quality_flag = true});
    if (!in_lobby)
        ringside_await(shell, DUEL_FIGHTING);
    return shell;
}

const duel_state *ringside_state(const rp_shell *shell)
{
    return rp_match_state(shell->session->match);
}

void ringside_await(rp_shell *shell, duel_phase phase)
{
    const int most_ticks = DUEL_MOST_ROUNDS * 2 * DUEL_ROUND_SECONDS * RP_TICK_RATE;
    for (int tick = 0; ringside_state(shell)->phase != phase; tick++) {
        assert_true(tick < most_ticks);
        rp_shell_update(shell, RP_TICK);
    }
}

bool ringside_punches(rp_shell *shell, duel_corner corner, const char *device, const char *button)
{
    desk_do(shell, "%s tap %s", device, button);
    bool swings = ringside_state(shell)->boxers[corner].body.phase == RP_COMBAT_WINDUP;
    desk_do(shell, "wait 1.5");
    return swings;
}

float ringside_walks(rp_shell *shell, duel_corner corner, const char *steps, const char *undo)
{
    rp_vec3 right = rp_camera_ground(shell->session->panes[0].camera, (rp_vec2){1, 0});
    rp_vec3 before = ringside_state(shell)->boxers[corner].body.position;
    desk_do(shell, "%s; wait 0.25; %s", steps, undo);
    float walked =
        rp_dot(rp_sub(ringside_state(shell)->boxers[corner].body.position, before), right);
    desk_do(shell, "wait 0.5");
    return walked;
}

const char *ringside_device(const rp_shell *shell, int player)
{
    int device =
        player < shell->couch.player_count ? shell->couch.players[player].device : RP_NO_DEVICE;
    return device == RP_NO_DEVICE ? "none" : shell->couch.devices.list[device].name;
}
