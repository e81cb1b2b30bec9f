#include "view.h"

#include "../import/import.h"
#include "../sim/world.h"
#include "hud.h"
#include "route.h"

static void open_show(const rp_stage *stage)
{
    crag_controls_open(stage);
    crag_scenery_open(stage);
    crag_bodies_open(stage);
    crag_cameras_open(stage);
    crag_effects_open(stage);
}

static void close_show(const rp_stage *stage)
{
    crag_effects_close(stage);
    crag_cameras_close(stage);
    crag_bodies_close(stage);
    crag_scenery_close(stage);
    crag_controls_close(stage);
}

static void react(const rp_stage *stage, const rp_event *event)
{
    crag_effects_react(stage, event);
    crag_sounds_react(stage, event);
}

static void draw(const rp_stage *stage)
{
    crag_scenery_draw(stage);
    crag_bodies_draw(stage);
    crag_effects_draw(stage);
    crag_sounds_update(stage);
}

static void reveal_marker(const rp_stage *stage, int seat, rp_vec3 eye)
{
    const crag_player *player = crag_player_of(stage, seat);
    rp_vec3 marker = rp_add(player->aim.forecast.point, crag_rock_origin(stage, seat));
    if (crag_shows_marker(player) && !stage->standings->over)
        crag_bodies_reveal(stage, seat,
                           (crag_sight_line){eye, marker, .radius = CRAG_SETTLE_RADIUS});
}

static rp_camera film(const rp_stage *stage, const rp_pane *pane)
{
    crag_controls_frame(stage, pane);
    crag_lesson_follow(stage, pane);
    rp_camera camera = crag_film(stage, pane);
    if (pane->is_played && pane->seat != RP_NO_SEAT)
        reveal_marker(stage, pane->seat, camera.eye);
    return camera;
}

static rp_label describe(const rp_standing *standing)
{
    return rp_label_of("%.1f m", standing->stats[CRAG_STAT_HEIGHT]);
}

const rp_view crag_view = {
    .game = &crag_game,
    .actions =
        {
            [CRAG_LEFT_HAND] = {"left_hand", .keyboard = {"Q", "mouse left"},
                                .pad = {"lefttrigger"}},
            [CRAG_RIGHT_HAND] = {"right_hand", .keyboard = {"E", "mouse right"},
                                 .pad = {"righttrigger"}},
            [CRAG_LEFT_FOOT] = {"left_foot", .keyboard = {"Z"}, .pad = {"leftshoulder"}},
            [CRAG_RIGHT_FOOT] = {"right_foot", .keyboard = {"X"}, .pad = {"rightshoulder"}},
            [CRAG_AIM] = {"aim", .keyboard = {"Up|Left|Down|Right", "mouse"},
                          .pad = {"right stick"}},
            [CRAG_MOVE] = {"move", .keyboard = {"W|A|S|D"}, .pad = {"left stick"}},
            [CRAG_JUMP] = {"jump_or_stand", .keyboard = {"Space"}, .pad = {"a"}},
            [CRAG_LIFT] = {"lift_limb", .keyboard = {"F"}, .pad = {"y"}, .is_occasional = true},
            [CRAG_LET_GO] = {"cancel_or_let_go", .keyboard = {"C"}, .pad = {"b"}},
            [CRAG_HEAT_MAP] = {"heat_map", .keyboard = {"T"}, .pad = {"dpup"}},
            [CRAG_RESTART] = {"start_over", .keyboard = {"Backspace"}, .pad = {"dpleft"}},
            [CRAG_FINISH] = {"finish", .keyboard = {"Return"}, .pad = {"dpdown"}},
        },
    .cameras = {[CRAG_CAMERA_FOLLOW] = "follow",
                [CRAG_CAMERA_CLOSE] = "close",
                [CRAG_CAMERA_OVERVIEW] = "overview",
                [CRAG_CAMERA_TV] = "tv",
                [CRAG_CAMERA_HEAT] = "heat"},
    .mood = "clear_day",
    .again = "Climb again",
    .how_to_for = crag_how_to,
    .own_size = sizeof(crag_show),
    .height_of = crag_height_of,
    .open = open_show,
    .close = close_show,
    .control = crag_control,
    .offers = crag_offers,
    .react = react,
    .draw = draw,
    .film = film,
    .hud = crag_draw_hud,
    .describe = describe,
    .importer = &crag_importer,
    .tools = {&crag_route_tool},
};
