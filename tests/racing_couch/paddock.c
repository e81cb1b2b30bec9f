#include "racing_couch/paddock.h"

#include "base/text.h"
#include "games/racing/sim/parts.h"
#include "match/core.h"

rp_shell *paddock_open(scratch *home, paddock_plan plan)
{
    rp_shell *shell = desk_open(
        home, (desk_desc){&racing_view, plan.players, .in_lobby = true, .quality_flag = true});
    paddock_start(shell, plan);
    return shell;
}

void paddock_start(rp_shell *shell, paddock_plan plan)
{
    rp_picks *picks = &shell->choices.picks;
    racing_options *options = shell->choices.options;
    rp_text_copy(picks->level, sizeof picks->level, plan.track ? plan.track : "speedway");
    picks->fields[RACING_MODE_RACE] = rp_max_int(plan.players, 1) + plan.cpus;
    options->laps = plan.laps;
    rp_shell_start_match(shell);
    paddock_run(shell, RP_TICK);
    assert_int_equal(shell->session->setup.seat_count, picks->fields[RACING_MODE_RACE]);
}

void paddock_run(rp_shell *shell, float seconds)
{
    for (int tick = 0; tick < (int)roundf(seconds * RP_TICK_RATE); tick++)
        rp_shell_update(shell, 1.0 / RP_TICK_RATE);
}

const racing_racer *paddock_racer(const rp_shell *shell, int seat)
{
    return racing_racer_of(&shell->session->stage, seat);
}

racing_racer *paddock_put(rp_shell *shell, int seat, racing_spot spot, float degrees, float speed)
{
    rp_match match = *shell->session->match; /* it shares the state and the physics */
    racing_run run = racing_run_of(&match, match.core->now.state, seat);
    rp_pose ground = racing_course_pose(run.world->course, spot);
    ground.rotation = rp_quat_mul(ground.rotation, rp_quat_yaw(degrees * RP_DEGREE));
    racing_place(&run, ground, spot, speed);
    run.racer->distance = run.racer->kept = spot.along - run.world->course->start;
    return run.racer;
}

racing_hud paddock_hud(const rp_shell *shell, int pane)
{
    return racing_hud_of(&shell->session->stage, &shell->session->panes[pane], shell->ui);
}
