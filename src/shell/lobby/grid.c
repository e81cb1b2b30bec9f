#include "shell/lobby/grid.h"

#include "match/groundwork.h"
#include "match/store.h"
#include "shell/flow.h"
#include "shell/lobby/layout.h"

static uint64_t hash_if_any(const rp_schema *schema, const void *value, uint64_t seed)
{
    return value ? rp_schema_hash(schema, value, seed) : seed;
}

rp_grid rp_grid_of(const rp_view *view, const rp_setup *setup)
{
    const rp_game *game = view->game;
    rp_grid grid = {.scene = hash_if_any(game->level.schema, setup->level, setup->mode),
                    .seats = hash_if_any(game->options, setup->options, setup->seat_count)};
    grid.seats = hash_if_any(game->save.schema, setup->save, grid.seats);
    if (view->films_line_up) { /* the engine's own line-up changes clothes as it stands */
        grid.seats = hash_if_any(game->rules, setup->rules, grid.seats + setup->seed);
        for (int seat = 0; seat < setup->seat_count; seat++)
            grid.seats = rp_schema_hash(&rp_seat_schema, &setup->seats[seat], grid.seats);
    }
    if (!view->films_line_up || !view->reseat)
        grid.scene += grid.seats;
    return grid;
}

static bool is_ready_for(rp_shell *shell, const rp_setup *setup)
{
    const rp_room_view *room = shell->meeting.room;
    bool is_ready = !(room && (room->is_fetching || room->is_building)) &&
                    rp_groundwork_is_ready(shell->view->game, setup);
    if (!is_ready && !shell->grid.is_behind)
        shell->grid.behind_since = shell->now;
    shell->grid.is_behind = !is_ready;
    return is_ready;
}

bool rp_grid_plan(rp_shell *shell, rp_setup *setup)
{
    const rp_game *game = shell->view->game;
    bool has_scene = rp_shell_is_lined_up(shell) && shell->session->desc.view == shell->view;
    bool is_ready = is_ready_for(shell, setup);
    if (!is_ready && has_scene)
        return false;
    rp_grid wanted = rp_grid_of(shell->view, setup);
    shell->grid.scene = wanted.scene;
    shell->grid.seats = wanted.seats;
    rp_error error;
    if (!rp_attachment_is_at_hand(game, setup->level, &error)) {
        if (is_ready)
            rp_shell_warn(shell, &error);
        setup->level = NULL;
    }
    if (!is_ready && shell->meeting.room)
        setup->seat_count = rp_game_min_seats(game);
    return true;
}

static void keep_up(rp_shell *shell)
{
    rp_setup setup;
    if (shell->meeting.room)
        setup = shell->meeting.room->lineup.setup;
    else
        rp_shell_chosen_setup(shell, &setup);
    rp_grid grid = rp_grid_of(shell->view, &setup);
    if (grid.scene == shell->grid.scene && grid.seats == shell->grid.seats)
        return;
    if (!is_ready_for(shell, &setup))
        return;
    /* Opening the stage anew says what is wrong with a setup that cannot be seated. */
    if (grid.scene != shell->grid.scene ||
        !rp_session_reseat(shell->session, &setup, &(rp_error){0})) {
        rp_shell_line_up(shell);
        return;
    }
    shell->grid = grid;
    rp_honours_begin(shell, &shell->session->desc);
}

static int seat_to_show(const rp_shell *shell)
{
    int latest = 0;
    for (int player = 1; player < shell->couch.player_count; player++)
        if (shell->cursors[player].changed_at > shell->cursors[latest].changed_at)
            latest = player;
    int seat = rp_shell_entrants(shell) > 0 ? rp_lobby_seat_of_card(shell, latest) : RP_NO_SEAT;
    return seat < shell->session->setup.seat_count ? seat : RP_NO_SEAT;
}

void rp_grid_follow(rp_shell *shell)
{
    const rp_room_view *room = shell->meeting.room;
    shell->grid.is_behind &= rp_shell_is_lined_up(shell);
    if (shell->grid.is_behind)
        rp_shell_line_up(shell);
    if (!rp_shell_is_lined_up(shell) || !shell->view->films_line_up ||
        (room && room->lineup.game != shell->view->game))
        return;
    keep_up(shell);
    if (!rp_shell_is_lined_up(shell))
        return;
    rp_session *session = shell->session;
    int seat = seat_to_show(shell);
    session->clear = rp_lobby_clear(shell);
    session->panes[0] = (rp_pane){.seat = RP_NO_SEAT,
                                  .area = shell->area,
                                  .camera = session->panes[0].camera,
                                  .controls = session->desc.idle_controls};
    if (seat != RP_NO_SEAT)
        rp_session_follow(session, 0, seat);
}
