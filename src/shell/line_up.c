#include "shell/line_up.h"

#include "shell/lobby_rows.h"

static const float FIELD_OF_VIEW = 52 * RP_DEGREE;
static const float EYE_HEIGHT = 0.75f, EYE_DISTANCE = 6;  /* metres */
static const float BACK_ROW = 3.2f;                       /* metres behind the players */
static const float FEET_ABOVE_CARDS = 12, EDGE_ROOM = 40; /* points */
static const double WAVE_SECONDS = 1.6;
enum { MOST_IN_BACK_ROW = 8 };

/* Pitched so that the players' feet are just above their cards. */
static rp_camera film(const rp_shell *shell)
{
    rp_rect screen = shell->area;
    float feet_below_centre = rp_lobby_card(shell, 0).y - FEET_ABOVE_CARDS - screen.height / 2;
    float focal_length = screen.height / (2 * rp_tan(FIELD_OF_VIEW / 2));
    float pitch = rp_atan2(feet_below_centre, focal_length) - rp_atan2(EYE_HEIGHT, EYE_DISTANCE);
    rp_vec3 eye = rp_add(shell->session->cast.line_up, rp_v3(0, EYE_HEIGHT, EYE_DISTANCE));
    return (rp_camera){eye, rp_add(eye, rp_v3(0, rp_sin(pitch), -rp_cos(pitch))), FIELD_OF_VIEW};
}

/* Stands a seat where it appears at screen_x, facing the camera. */
static void stand(rp_shell *shell, int seat, rp_look look, float screen_x, float depth, bool waving)
{
    rp_camera camera = shell->session->panes[0].camera;
    rp_vec3 position = rp_add(shell->session->cast.line_up, rp_v3(0, 0, -depth));
    rp_projection middle = rp_camera_project(camera, shell->area, position);
    position.x += (screen_x - middle.at.x) / middle.per_metre;
    rp_motion motion = {
        .position = position,
        .yaw = rp_yaw_of(rp_sub(camera.eye, position)),
        .gesture = waving ? "wave" : NULL,
        .looking = true,
        .look_at = rp_add(camera.eye, rp_v3(0, EYE_HEIGHT, 0)),
    };
    rp_cast_draw(&shell->session->stage, seat, look, &motion);
}

static void stand_everyone(rp_shell *shell)
{
    rp_setup setup;
    int players = shell->couch.player_count;
    rp_choices_setup(&shell->choices, players, 0, &setup);
    for (int player = 0; player < players; player++) {
        rp_rect card = rp_lobby_card(shell, player);
        bool waving = shell->now - shell->cursors[player].changed_at < WAVE_SECONDS;
        stand(shell, player, setup.seats[player].look, card.x + card.width / 2, 0, waving);
    }

    /* CPUs take the gaps between the cards, and then the places of players who are not there. */
    rp_rect first = rp_lobby_card(shell, 0);
    float pitch = rp_lobby_card(shell, 1).x - first.x, left = first.x + first.width / 2;
    const float places[MOST_IN_BACK_ROW] = {0.5f, 1.5f, 2.5f, 3.4f, players < 4 ? 3 : -0.42f,
                                            2,    1,    4};
    for (int cpu = 0; cpu < rp_min_int(setup.seat_count - players, MOST_IN_BACK_ROW); cpu++)
        stand(shell, players + cpu, setup.seats[players + cpu].look,
              rp_max(left + places[cpu] * pitch, EDGE_ROOM), BACK_ROW, false);
}

void rp_line_up_pose(rp_shell *shell)
{
    shell->session->panes[0].camera = film(shell);
    stand_everyone(shell);
}
