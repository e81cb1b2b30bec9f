#include "view.h"

#include "../import/import.h"
#include "own/car.h"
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
    racing_force_react(stage, event);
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
    racing_force_update(stage);
    racing_sound_update(stage);
    racing_scenery_draw(show->scenery, stage);
    racing_garage_draw(show->garage, stage);
    racing_effects_draw(show->effects, stage);
}

static bool has_gear_lever(const rp_stage *stage)
{
    const racing_world *world = stage->world;
    return world->event == RACING_DRAG;
}

const rp_view racing_view = {
    .game = &racing_game,
    .importer = &racing_importer,
    .examine = racing_examine_car,
    .actions =
        {
            [RACING_ACTION_LEFT] = {"steer_left", .keyboard = {"A", "Left"}, .pad = {"-leftx"},
                                    .joystick = {"stick left"}, .touch = "Left"},
            [RACING_ACTION_RIGHT] = {"steer_right", .keyboard = {"D", "Right"}, .pad = {"+leftx"},
                                     .joystick = {"stick right"}, .touch = "Right"},
            [RACING_ACTION_GAS] = {"gas", .keyboard = {"W", "Up"}, .pad = {"righttrigger"},
                                   .joystick = {"stick up", "gas pedal"}, .touch = "Gas"},
            [RACING_ACTION_BRAKE] = {"brake", .keyboard = {"S", "Down"}, .pad = {"lefttrigger"},
                                     .joystick = {"stick down", "brake pedal"}, .touch = "Brake"},
            [RACING_ACTION_HANDBRAKE] = {"handbrake", .keyboard = {"Space"}, .pad = {"a"},
                                         .joystick = {"button 1"}, .touch = "Slide"},
            [RACING_ACTION_GEAR_UP] = {"gear_up", .keyboard = {"E"}, .pad = {"b"},
                                       .joystick = {"button 6"}, .touch = "Gear +"},
            [RACING_ACTION_GEAR_DOWN] = {"gear_down", .keyboard = {"Q"}, .pad = {"x"},
                                         .joystick = {"button 5"}, .touch = "Gear −"},
            [RACING_ACTION_RESET] = {"back_on_track", .keyboard = {"T"}, .pad = {"dpup"},
                                     .joystick = {"button 4"}, .touch = "Reset"},
            [RACING_ACTION_CAMERA] = {"camera", .keyboard = {"C"}, .pad = {"y"},
                                      .joystick = {"button 2"}, .touch = "View"},
            [RACING_ACTION_LOOK_BACK] = {"look_back", .keyboard = {"B"}, .pad = {"leftshoulder"},
                                         .joystick = {"button 3"}, .touch = "Behind"},
            [RACING_ACTION_LOOK_ROUND] = {"look_round", .keyboard = {"mouse right + mouse"},
                                          .pad = {"right stick"}, .joystick = {"hat"},
                                          .touch = "A pad's stick"},
        },
    .touch =
        {
            {RP_TOUCH_SLIDER,
             RACING_ACTION_LEFT,
             RACING_ACTION_RIGHT,
             {0, 0, 0.5f, 1},
             .mark = {0.25f, 0.64f}},
            {RP_TOUCH_AREA, RACING_ACTION_BRAKE, .area = {0.5f, 0, 0.25f, 1},
             .mark = {0.69f, 0.62f}},
            {RP_TOUCH_AREA, RACING_ACTION_GAS, .area = {0.75f, 0, 0.25f, 1},
             .mark = {0.875f, 0.62f}},
            {RP_TOUCH_BUTTON, RACING_ACTION_HANDBRAKE, .mark = {0.69f, 0.42f}},
            {RP_TOUCH_BUTTON, RACING_ACTION_RESET, .mark = {0.79f, 0.42f}},
            {RP_TOUCH_BUTTON, RACING_ACTION_CAMERA, .mark = {0.87f, 0.42f}},
            {RP_TOUCH_BUTTON, RACING_ACTION_LOOK_BACK, .mark = {0.05f, 0.42f}},
            {RP_TOUCH_BUTTON, RACING_ACTION_GEAR_DOWN, .mark = {0.15f, 0.42f},
             .applies = has_gear_lever},
            {RP_TOUCH_BUTTON, RACING_ACTION_GEAR_UP, .mark = {0.23f, 0.42f},
             .applies = has_gear_lever},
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
    .color_title = "Paint",
    .open = open_show,
    .close = close_show,
    .reseat = reseat,
    .control = racing_read_controls,
    .wheel_force = racing_wheel_force,
    .react = react,
    .draw = draw,
    .film = racing_film,
    .hud = racing_draw_hud,
};
