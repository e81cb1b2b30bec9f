#include "view.h"

#include "show.h"

static const rp_vec3 LINE_UP = {0, 0, 0};
static const float RERUN_PACE = 0.55f; /* of its sounds' pitch */

static void open_show(const rp_stage *stage)
{
    duel_show *show = stage->own;
    show->scenery = duel_scenery_create(stage->scene, stage->setup);
    show->boxers = duel_boxers_open(stage);
    show->puffs = rp_puffs_create(stage->scene);
    rp_stage_line_up_at(stage, LINE_UP);
}

static void close_show(const rp_stage *stage)
{
    duel_show *show = stage->own;
    rp_puffs_destroy(show->puffs);
    duel_boxers_close(show->boxers);
    duel_scenery_destroy(show->scenery);
}

static void react(const rp_stage *stage, const rp_event *event)
{
    duel_show *show = stage->own;
    duel_rerun_react(&show->rerun, event);
    duel_effects_react(stage, event);
    duel_sounds_react(stage, event, 1);
    duel_hud_react(stage, event);
}

static void draw(const rp_stage *stage)
{
    duel_show *show = stage->own;
    duel_moment moment = duel_rerun_advance(&show->rerun, stage);
    bool has_jumped = duel_choose_shot(stage, &moment);
    if (moment.blow) {
        duel_effects_react(stage, moment.blow);
        duel_sounds_react(stage, moment.blow, RERUN_PACE);
    }
    duel_boxers_draw(show->boxers, stage, moment.state, moment.clock, moment.seconds);
    duel_scenery_draw(
        show->scenery,
        &(duel_sight){moment.state, show->followed == RP_NO_SEAT ? NULL : &show->camera,
                      moment.seconds, show->crowd.roar, stage->reduced_motion, has_jumped,
                      rp_stage_is_lined_up(stage), moment.is_rerun ? &show->rerun_end : NULL});
    show->followed = RP_NO_SEAT;
    duel_effects_update(stage, &moment);
    duel_sounds_update(stage, &moment);
    duel_hud_update(stage);
}

static rp_label describe(const rp_standing *standing)
{
    int rounds = (int)standing->stats[DUEL_STAT_ROUNDS_WON];
    return rp_label_of("%d round%s", rounds, rounds == 1 ? "" : "s");
}

const rp_view duel_view = {
    .game = &duel_game,
    .actions =
        {
            [DUEL_ACTION_MOVE] = {"move", .keyboard = {"W|A|S|D"}, .pad = {"left stick", "dpad"},
                                  .second_keys = {"Up|Left|Down|Right"}},
            [DUEL_ACTION_PUNCH] = {"punch", .keyboard = {"J", "mouse left"}, .pad = {"x"},
                                   .second_keys = {",", "Keypad 1"}},
            [DUEL_ACTION_HEAVY] = {"heavy", .keyboard = {"K", "mouse right"}, .pad = {"y"},
                                   .second_keys = {".", "Keypad 2"}},
            [DUEL_ACTION_KICK] = {"kick", .keyboard = {"L"}, .pad = {"b"},
                                  .second_keys = {"/", "Keypad 3"}},
            [DUEL_ACTION_BLOCK] = {"block", .keyboard = {"Left Shift"},
                                   .pad = {"rightshoulder", "lefttrigger"},
                                   .second_keys = {"Right Shift", "Keypad 0"}},
            [DUEL_ACTION_DODGE] = {"dodge", .keyboard = {"Space"}, .pad = {"a"},
                                   .second_keys = {"Return", "Keypad Enter"}},
            [DUEL_ACTION_SKIP] = {"skip", .keyboard = {"R"}, .pad = {"start"},
                                  .is_occasional = true},
            [DUEL_ACTION_NEXT_DUMMY] = {"next_dummy", .keyboard = {"1"}, .pad = {"leftshoulder"},
                                        .is_occasional = true},
            [DUEL_ACTION_RECORD] = {"record", .keyboard = {"2"}, .pad = {"righttrigger"},
                                    .is_occasional = true},
            [DUEL_ACTION_RESET] = {"reset", .keyboard = {"3"}, .pad = {"rightstick"},
                                   .is_occasional = true},
        },
    .cameras =
        {[DUEL_CAMERA_SIDE] = "side", [DUEL_CAMERA_SHOULDER] = "shoulder", [DUEL_CAMERA_TV] = "tv"},
    .mood = "arena_night",
    .again = "Rematch",
    .how_to =
        {
            {"Punch",
             "Step in with {move}: you always face your opponent. {punch} jabs; press it again for "
             "a cross, then a hook.",
             duel_picture_punch},
            {"Uppercut",
             "{heavy} is slow and hits hard. Blows wear down poise, and a boxer who has none left "
             "goes down.",
             duel_picture_heavy},
            {"Block and parry",
             "Hold {block} to block. Raise it just before a blow lands to parry, and they are wide "
             "open.",
             duel_picture_block},
            {"Break a guard",
             "{kick} knees up close, and kicks from further off. It drains a blocker's stamina "
             "until the guard breaks.",
             duel_picture_kick},
            {"Dodge and breathe",
             "{dodge} slips back or aside. Every move costs stamina, which comes back when you "
             "ease off.",
             duel_picture_dodge},
            {"Win the round",
             "Knock them out, or have more health at the bell. Two rounds win a fight, and one a "
             "quick bout.",
             duel_picture_win},
        },
    .own_size = sizeof(duel_show),
    .shares_pane = true,
    .swaps_seats = true,
    .seat_titles =
        {[DUEL_BLUE] = {"Blue corner", DUEL_INK_BLUE}, [DUEL_RED] = {"Red corner", DUEL_INK_RED}},
    .open = open_show,
    .close = close_show,
    .control = duel_control,
    .offers = duel_offers,
    .react = react,
    .draw = draw,
    .film = duel_film,
    .hud = duel_draw_hud,
    .describe = describe,
    .explain = duel_explain,
};
