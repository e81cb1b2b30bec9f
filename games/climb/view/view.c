#include "view.h"

#include "bodies.h"
#include "show.h"

static const uint32_t CHALK = 0xf4f1e8, DUST = 0xb9a585;

static void open_show(const rp_stage *stage)
{
    climb_show *show = stage->own;
    show->scenery = climb_scenery_create(stage->scene, stage->world, stage->setup);
    show->puffs = rp_puffs_create(stage->scene);
    climb_rocks_open(&show->rocks, stage->scene);
    climb_sounds_open(&show->sounds);
    rp_stage_line_up_at(stage, rp_v3(0, 0, climb_line_up_z(climb_subject_of(stage, 0).wall)));
}

static void close_show(const rp_stage *stage)
{
    climb_show *show = stage->own;
    rp_puffs_destroy(show->puffs);
    climb_debris_close(&show->debris);
    climb_scenery_destroy(show->scenery);
}

static void throw_confetti(const rp_stage *stage, int seat, rp_vec3 soles)
{
    if (stage->reduced_motion)
        return;
    climb_show *show = stage->own;
    rp_puffs_throw_confetti(show->puffs, rp_add(soles, rp_v3(0, 1.5f, -0.8f)),
                            rp_look_srgb(stage->setup->seats[seat].look, RP_LOOK_TOP));
}

static void react(const rp_stage *stage, const rp_event *event)
{
    climb_show *show = stage->own;
    climb_subject subject = climb_subject_of(stage, event->seat);
    rp_vec3 at = rp_add(event->position, subject.origin), outwards = rp_v3(0, 0.2f, 0.4f);
    climb_sounds_react(stage, event);
    switch (event->kind) {
    case CLIMB_EVENT_GRAB:
        rp_puffs_add(show->puffs, &(rp_puff){at, outwards, .count = 5, .speed = 0.7f,
                                             .size = 0.025f, .seconds = 0.5f, .color = CHALK});
        break;
    case CLIMB_EVENT_SLIP:
    case CLIMB_EVENT_CUT_LOOSE:
        rp_puffs_add(show->puffs, &(rp_puff){at, outwards, .count = 4, .speed = 0.6f,
                                             .size = 0.025f, .seconds = 0.7f, .color = DUST});
        break;
    case CLIMB_EVENT_HOLD_BROKE:
        climb_debris_drop(&show->debris, subject.wall, event->detail, subject.origin);
        rp_puffs_add(show->puffs, &(rp_puff){at, outwards, .count = 16, .speed = 1.8f,
                                             .size = 0.05f, .seconds = 1.1f, .color = DUST});
        break;
    case CLIMB_EVENT_LAND:
        rp_puffs_add(show->puffs, &(rp_puff){at, rp_v3(0, 0.8f, 0), .count = 10,
                                             .speed = 1 + 3 * event->strength,
                                             .size = 0.04f + 0.08f * event->strength,
                                             .seconds = 0.6f, .color = DUST});
        break;
    case CLIMB_EVENT_ROCK_BOUNCE:
    case CLIMB_EVENT_ROCK_HIT: climb_rocks_burst(show->puffs, at, event->strength); break;
    case CLIMB_EVENT_FINISH: throw_confetti(stage, event->seat, at); break;
    default: break;
    }
}

static void cheer_survivor(const rp_stage *stage)
{
    climb_show *show = stage->own;
    bool was_cheered = show->cheered;
    show->cheered = false;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        if (!climb_has_outlasted(stage->state, stage->setup->seat_count, seat))
            continue;
        climb_subject subject = climb_subject_of(stage, seat);
        rp_vec3 soles = rp_add(subject.racer->walker.position, subject.origin);
        if (!was_cheered)
            throw_confetti(stage, seat, rp_add(soles, rp_v3(0, 0, 1.5f)));
        show->cheered = true;
    }
}

static void draw(const rp_stage *stage)
{
    climb_show *show = stage->own;
    show->age += stage->seconds;
    climb_scenery_draw(show->scenery, stage->scene, stage->state, show->age);
    climb_debris_draw(&show->debris, show->scenery, stage->scene, stage->seconds);
    climb_rocks_draw(&show->rocks, show->puffs, stage);
    cheer_survivor(stage);
    rp_puffs_draw(show->puffs, stage->seconds);
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        climb_subject subject = climb_subject_of(stage, seat);
        rp_motion motion = climb_racer_motion(subject.racer, subject.wall, subject.origin);
        rp_stage_draw_person(stage, seat, &motion);
    }
    if (stage->ghost) { /* through the first seat's face */
        const climb_state *past = stage->ghost->state;
        climb_subject first = climb_subject_of(stage, 0);
        rp_motion motion =
            climb_racer_motion(&past->racers[stage->ghost->seat], first.wall, first.origin);
        rp_stage_draw_ghost(stage, &motion);
    }
    climb_sounds_update(&show->sounds, stage);
}

static rp_label describe(const rp_standing *standing)
{
    return rp_label_of("%.1f m", standing->stats[CLIMB_STAT_HEIGHT]);
}

const rp_view climb_view = {
    .game = &climb_game,
    .actions =
        {
            [CLIMB_MOVE] = {"move", .keyboard = {"W|A|S|D"}, .pad = {"left stick", "dpad"}},
            [CLIMB_LOOK] = {"look", .keyboard = {"Up|Left|Down|Right", "mouse"},
                            .pad = {"right stick"}},
            [CLIMB_JUMP] = {"jump", .keyboard = {"Space"}, .pad = {"a"}},
            [CLIMB_SPRINT] = {"sprint", .keyboard = {"Left Shift"}, .pad = {"toggle leftstick"}},
            [CLIMB_STROLL] = {"walk", .keyboard = {"Left Alt"}, .pad = {"toggle rightstick"}},
            [CLIMB_GRAB_LEFT] = {"grab_left", .keyboard = {"Q", "mouse left"},
                                 .pad = {"lefttrigger"}},
            [CLIMB_GRAB_RIGHT] = {"grab_right", .keyboard = {"E", "mouse right"},
                                  .pad = {"righttrigger"}},
            [CLIMB_FOOT_LEFT] = {"foot_left", .keyboard = {"Z"}, .pad = {"leftshoulder"}},
            [CLIMB_FOOT_RIGHT] = {"foot_right", .keyboard = {"X"}, .pad = {"rightshoulder"}},
            [CLIMB_LET_GO] = {"let_go", .keyboard = {"C"}, .pad = {"b"}},
        },
    .cameras = {[CLIMB_CAMERA_FOLLOW] = "follow",
                [CLIMB_CAMERA_CLOSE] = "close",
                [CLIMB_CAMERA_OVERVIEW] = "overview",
                [CLIMB_CAMERA_TV] = "tv"},
    .mood = "golden_hour",
    .again = "Race again",
    .how_to =
        {
            {"Get on",
             "Run to the rock with {move} and grab it with {grab_left} or {grab_right}. Look about "
             "with {look}.",
             climb_picture_get_on},
            {"Choose",
             "Aim with {move} to mark a hold for each hand. Cupped jugs are easy; thin crimps and "
             "round slopers tire you.",
             climb_picture_choose},
            {"Reach",
             "{grab_left} and {grab_right} move your hands. To lunge, hold {jump}, let go, and "
             "catch the starred hold in time.",
             climb_picture_reach},
            {"Breathe",
             "{foot_left} and {foot_right} step onto the marks. Stamina comes back with both feet "
             "on, and fast on a ledge.",
             climb_picture_breathe},
            {"Over the top",
             "With both hands on a lip, {jump} pulls you over it. The first onto the summit wins.",
             climb_picture_top},
            {"If you slip",
             "Grab again with {grab_left} or {grab_right} as you fall. Dull, cracked holds break "
             "in a lunge. {let_go} lets go.",
             climb_picture_slip},
        },
    .own_size = sizeof(climb_show),
    .open = open_show,
    .close = close_show,
    .control = climb_control,
    .react = react,
    .draw = draw,
    .film = climb_film,
    .hud = climb_draw_hud,
    .describe = describe,
};
