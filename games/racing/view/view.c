#include "view.h"

#include "../import/import.h"
#include "show.h"

static void open_show(const rp_stage *stage)
{
    racing_show *show = stage->own;
    const racing_world *world = stage->world;
    racing_map_survey(&show->map, world->course);
    show->scenery = racing_scenery_open(stage);
    show->garage = racing_garage_open(stage);
    show->effects = racing_effects_open(stage, show->garage);
}

static void close_show(const rp_stage *stage)
{
    racing_show *show = stage->own;
    racing_effects_close(show->effects);
    racing_garage_close(show->garage);
    racing_scenery_close(show->scenery);
}

static void reseat(const rp_stage *stage)
{
    racing_show *show = stage->own;
    racing_garage_reseat(show->garage, stage);
}

static void react(const rp_stage *stage, const rp_event *event)
{
    racing_show *show = stage->own;
    if (event->seat == RP_NO_SEAT)
        return;
    racing_logs_react(stage, event);
    racing_notes_react(stage, event);
    racing_rumble_react(stage, event);
    racing_sound_react(stage, event);
    racing_effects_react(show->effects, event);
}

static void draw(const rp_stage *stage)
{
    racing_show *show = stage->own;
    show->age += stage->seconds;
    racing_logs_update(stage);
    racing_notes_update(stage);
    racing_rumble_update(stage);
    racing_sound_update(stage);
    racing_scenery_draw(show->scenery, stage);
    racing_garage_draw(show->garage, stage);
    racing_effects_draw(show->effects, stage);
}

const rp_view racing_view = {
    .game = &racing_game,
    .importer = &racing_importer,
    .actions =
        {
            [RACING_ACTION_LEFT] = {"steer_left", .keyboard = {"A", "Left"}, .pad = {"-leftx"}},
            [RACING_ACTION_RIGHT] = {"steer_right", .keyboard = {"D", "Right"}, .pad = {"+leftx"}},
            [RACING_ACTION_GAS] = {"gas", .keyboard = {"W", "Up"}, .pad = {"righttrigger"}},
            [RACING_ACTION_BRAKE] = {"brake", .keyboard = {"S", "Down"}, .pad = {"lefttrigger"}},
            [RACING_ACTION_HANDBRAKE] = {"handbrake", .keyboard = {"Space"}, .pad = {"a"}},
            [RACING_ACTION_GEAR_UP] = {"gear_up", .keyboard = {"E"}, .pad = {"b"}},
            [RACING_ACTION_GEAR_DOWN] = {"gear_down", .keyboard = {"Q"}, .pad = {"x"}},
            [RACING_ACTION_RESET] = {"back_on_track", .keyboard = {"T"}, .pad = {"dpup"}},
            [RACING_ACTION_CAMERA] = {"camera", .keyboard = {"C"}, .pad = {"y"}},
            [RACING_ACTION_LOOK_BACK] = {"look_back", .keyboard = {"B"}, .pad = {"leftshoulder"}},
            [RACING_ACTION_LOOK_ROUND] = {"look_round", .keyboard = {"mouse right + mouse"},
                                          .pad = {"right stick"}},
        },
    .cameras = {[RACING_CAMERA_CHASE] = "chase",
                [RACING_CAMERA_FAR] = "far",
                [RACING_CAMERA_COCKPIT] = "cockpit",
                [RACING_CAMERA_FIRST] = "first",
                [RACING_CAMERA_BONNET] = "bonnet",
                [RACING_CAMERA_WHEEL] = "wheel",
                [RACING_CAMERA_TV] = "tv"},
    .mood = "golden_hour",
    .again = "Race again",
    .how_to_for = racing_how_to,
    .own_size = sizeof(racing_show),
    .stacks_panes = true,
    .shows_countdown = true,
    .shows_standings = true,
    .films_line_up = true,
    .offers_replay = true,
    .colour_title = "Paint",
    .open = open_show,
    .close = close_show,
    .reseat = reseat,
    .control = racing_read_controls,
    .react = react,
    .draw = draw,
    .film = racing_film,
    .hud = racing_draw_hud,
};
