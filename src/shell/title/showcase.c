#include "shell/title/showcase.h"

#include "match/groundwork.h"
#include "match/store.h"
#include "party/roster.h"
#include "shell/flow.h"
#include <string.h>

enum { PERFORMERS = 4 };

static const char CAMERA[] = "tv"; /* of a view that has one; otherwise its usual camera */
static const float HEAD_START = 6, SCENE_SECONDS = 20, LAST_BOW = 3, FADE_SECONDS = 0.4f;
static const float AWAY_FROM_MENU = 15 * RP_DEGREE;

static int camera_of(const rp_view *view)
{
    for (int i = 0; i < RP_COUNT(view->cameras) && view->cameras[i]; i++)
        if (strcmp(view->cameras[i], CAMERA) == 0)
            return i;
    return 0;
}

static const rp_level *next_level(const rp_shell *shell)
{
    const rp_tour *tour = &shell->choices.tour;
    const char *first_id = tour->game->level.default_id;
    int first = first_id ? rp_max_int(rp_tour_find(tour, first_id), 0) : 0;
    return tour->count ? &tour->stops[(first + shell->showcase.scenes) % tour->count].level : NULL;
}

static rp_setup next_setup(const rp_shell *shell)
{
    const rp_game *game = shell->view->game;
    const rp_level *level = next_level(shell);
    int scenes = shell->showcase.scenes;
    rp_setup setup = {.seed = scenes,
                      .level = level ? level->data : NULL,
                      .options = shell->choices.options,
                      .rules = shell->choices.rules,
                      .save = shell->keeping.save};
    rp_text_copy(setup.level_id, sizeof setup.level_id, level ? level->id : "");
    int wanted = rp_game_has_field(game) ? 1 + game->default_cpus : PERFORMERS;
    rp_contest contest = rp_contest_of(game, &setup);
    int seats = rp_clamp_int(wanted, contest.min_seats, contest.max_seats);
    for (int seat = 0; seat < seats; seat++)
        rp_roster_add(&setup, RP_SEAT_CPU, seat == seats - 1 ? RP_EXPERT : RP_HARD)->look =
            rp_stock_look(scenes + seat + 1);
    return setup;
}

void rp_showcase_open(rp_shell *shell)
{
    const rp_level *level = next_level(shell);
    rp_setup setup = next_setup(shell);
    int scenes = shell->showcase.scenes, seats = setup.seat_count;
    if (!rp_attachment_is_at_hand(shell->view->game, setup.level, NULL))
        setup.level = NULL;
    rp_shell_open_session(shell, &(rp_session_desc){.setup = &setup,
                                                    .mood = level ? level->mood : NULL,
                                                    .camera = camera_of(shell->view),
                                                    .unrecorded = true,
                                                    .is_showcase = true});
    shell->showcase = (rp_showcase){true, scenes + 1, .length = SCENE_SECONDS};
    if (!shell->session)
        return;
    shell->session->panes[0].seat = seats - 1; /* with the others on the left, behind the menu */
    rp_session_advance(shell->session, shell->session->match->contest.countdown + HEAD_START,
                       shell->area);
}

void rp_showcase_turn_to(rp_shell *shell, const rp_game *game)
{
    rp_showcase *showcase = &shell->showcase;
    if (game == shell->view->game)
        game = NULL;
    if (game != showcase->next_game)
        showcase->length = showcase->age + (game ? FADE_SECONDS : SCENE_SECONDS);
    showcase->next_game = game;
}

void rp_showcase_update(rp_shell *shell, float seconds)
{
    rp_showcase *showcase = &shell->showcase;
    showcase->age += seconds;
    if (shell->session->ended)
        showcase->length = rp_min(showcase->length, showcase->age + LAST_BOW);
    if (!showcase->next_game && showcase->age > showcase->length - LAST_BOW) {
        rp_setup next = next_setup(shell);
        if (!rp_groundwork_is_ready(shell->view->game, &next)) /* the menu must not stop for it */
            showcase->length = rp_max(showcase->length, showcase->age + FADE_SECONDS);
    }
    if (showcase->age > showcase->length &&
        (!showcase->next_game || rp_shell_turn_to(shell, showcase->next_game)))
        rp_showcase_open(shell);
    if (!shell->session)
        return;
    rp_camera *camera = &shell->session->panes[0].camera;
    rp_pose turned = {camera->eye, rp_quat_yaw(AWAY_FROM_MENU)};
    camera->target = rp_pose_apply(turned, rp_sub(camera->target, camera->eye));
}

void rp_showcase_draw(const rp_shell *shell)
{
    const rp_showcase *showcase = &shell->showcase;
    float since_cut = showcase->scenes > 1 ? showcase->age : FADE_SECONDS;
    float dark =
        rp_smoothstep(FADE_SECONDS, 0, rp_min(since_cut, showcase->length - showcase->age));
    if (dark > 0)
        rp_ui_box(shell->ui, shell->area, 0, rp_ink_faded(RP_INK_DARK, dark));
}
