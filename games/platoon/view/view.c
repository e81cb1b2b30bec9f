#include "view.h"

#include "show.h"

#include <rumpus/scenery.h>

static const float SUN_TURN = -1.5f; /* radians, so that shadows fall across the picture */
static const rp_nature_palette PALETTES[] = {
    [PLATOON_MEADOW] = {0},
    [PLATOON_DESERT] = {0xc9a666, 0xdcbd80, 0xb5814e, 0xc08a5e, 0x6f7d45, 0x8c9448},
    [PLATOON_AUTUMN] = {0x689a4c, 0x9fae58, 0x9c8160, 0x9a948a, 0x4d6b3c, 0xdb7d2a},
};

static void open_show(const rp_stage *stage)
{
    platoon_show *show = stage->own;
    const platoon_field *field = stage->setup->level;
    const platoon_layout *layout = platoon_battle_of(stage).world->layout;
    rp_scene_turn_sun(stage->scene, SUN_TURN);
    rp_scene_place_site(stage->scene,
                        &(rp_scenery_desc){.site = &layout->site,
                                           .game_id = platoon_game.id,
                                           .seed = 1 + field->land,
                                           .palette = PALETTES[field->land],
                                           .is_seen_from_above = true},
                        NULL);
    show->clips = rp_clip_set_create(platoon_game.id);
    for (int i = 0; i < RP_COUNT(show->posts); i++)
        show->posts[i].desk = rp_command_desk_create();
    platoon_effects_open(stage);
    platoon_markers_open(stage);
    rp_vec3 middle = {0};
    for (int i = 0; i < layout->counts[PLATOON_BLUE]; i++)
        middle = rp_lerp(middle, layout->starts[PLATOON_BLUE][i], 1.0f / (i + 1));
    rp_stage_line_up_at(stage, middle);
}

static void close_show(const rp_stage *stage)
{
    platoon_show *show = stage->own;
    platoon_soldiers_close(show);
    rp_clip_set_destroy(show->clips);
    rp_puffs_destroy(show->puffs);
    rp_smoke_destroy(show->smoke);
    for (int i = 0; i < RP_COUNT(show->posts); i++)
        rp_command_desk_destroy(show->posts[i].desk);
}

static void react(const rp_stage *stage, const rp_event *event)
{
    platoon_effects_react(stage, event);
    platoon_sounds_react(stage, event);
}

static void draw(const rp_stage *stage)
{
    platoon_soldiers_draw(stage);
    if (rp_stage_is_lined_up(stage))
        return;
    platoon_posts_update(stage);
    platoon_markers_draw(stage);
    platoon_effects_draw(stage);
    platoon_sounds_update(stage);
}

static rp_label describe(const rp_standing *standing)
{
    return rp_label_of("%d down", standing->score);
}

static const rp_units *selected(const rp_stage *stage, int seat)
{
    return &platoon_post_of(stage, seat)->selection.units;
}

static rp_label edge_panning(const rp_stage *stage)
{
    const platoon_show *show = stage->own;
    return rp_label_of("%s", show->pans_at_edges ? "On" : "Off");
}

static void switch_edge_panning(const rp_stage *stage, int seat, int step)
{
    (void)seat, (void)step;
    platoon_show *show = stage->own;
    show->pans_at_edges = !show->pans_at_edges;
}

#define GROUP(number, ...) \
    [PLATOON_ACTION_GROUP + (number)-1] = {"group_" #number, {#number}, .pad = {__VA_ARGS__}}

const rp_view platoon_view = {
    .game = &platoon_game,
    .actions =
        {
            RP_COMMAND_ACTIONS("a", "toggle leftstick"),
            [PLATOON_ACTION_PAN] = {"pan",
                                    {"W|A|S|D", "Up|Left|Down|Right"},
                                    .pad = {"left stick"},
                                    .touch = "Two fingers"},
            [PLATOON_ACTION_CAMERA] =
                {"turn_and_zoom", {"Z|Q|X|E"}, .pad = {"right stick"}, .touch = "Twist, pinch"},
            [PLATOON_ACTION_EVERYONE] =
                {"everyone", {"Space"}, .pad = {"dpup"}, .touch = "Everyone"},
            [PLATOON_ACTION_NEXT] = {"next_soldier", {"."}, .pad = {"dpright"}},
            [PLATOON_ACTION_PREVIOUS] = {"previous_soldier", {","}, .pad = {"dpleft"}},
            [PLATOON_ACTION_HOLD] = {"hold", {"H"}, .pad = {"x"}, .touch = "Hold"},
            [PLATOON_ACTION_COVER] = {"cover", {"C"}, .pad = {"y"}, .touch = "Cover"},
            [PLATOON_ACTION_ATTACK] = {"attack", {"T"}, .touch = "Attack"},
            [PLATOON_ACTION_FOCUS] =
                {"focus_fire", {"F"}, .pad = {"rightstick"}, .touch = "Focus fire"},
            [PLATOON_ACTION_REGROUP] = {"regroup", {"R"}, .pad = {"dpdown"}, .touch = "Regroup"},
            [PLATOON_ACTION_FORMATION] = {"formation", {"G"}, .pad = {"b"}, .touch = "Formation"},
            GROUP(1, "righttrigger + dpup"),
            GROUP(2, "righttrigger + dpright"),
            GROUP(3, "righttrigger + dpdown"),
            GROUP(4, "righttrigger + dpleft"),
            GROUP(5, NULL),
            GROUP(6, NULL),
            GROUP(7, NULL),
            GROUP(8, NULL),
            GROUP(9, NULL),
        },
    .cameras = {[PLATOON_CAMERA_OVERHEAD] = "overhead", [PLATOON_CAMERA_TV] = "tv"},
    .again = "Fight again",
    .how_to_for = platoon_how_to,
    .pause_rows = {{"Edge panning", .value = edge_panning, .choose = switch_edge_panning}},
    .own_size = sizeof(platoon_show),
    .frees_mouse = true,
    .has_uniforms = true,
    .team_inks = {[PLATOON_BLUE] = PLATOON_INK_BLUE, [PLATOON_RED] = PLATOON_INK_RED},
    .offers_replay = true,
    .open = open_show,
    .close = close_show,
    .control = platoon_control,
    .react = react,
    .draw = draw,
    .film = platoon_film,
    .hud = platoon_draw_hud,
    .describe = describe,
    .explain = platoon_explain,
    .selected = selected,
};
