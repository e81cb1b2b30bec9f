#include "view.h"

#include "show.h"

#include <rumpus/scenery.h>

static void open_show(const rp_stage *stage)
{
    pet_show *show = stage->own;
    const pet_garden *garden = stage->setup->level;
    const pet_world *world = stage->world;
    rp_scene_place_site(stage->scene, &(rp_scenery_desc){&garden->site, pet_game.id, .seed = 1},
                        NULL);
    show->models = pet_models_open(stage->scene, garden);
    show->models.plank = pet_place_course(stage->scene, garden, &world->course);
    show->clips = rp_clip_set_create(pet_game.id);
    show->dog = dog_create(stage->scene, PET_BEAGLE, 0);
    show->puffs = rp_puffs_create(stage->scene);
    show->walls = rp_physics_create(&(rp_physics_desc){0});
    rp_grounds_add_bodies(world->grounds, show->walls);
    show->random = rp_random_seeded(stage->setup->seed, 0);
    show->last_toy = PET_FIRST_TOY;
    for (int seat = 0; seat < PET_MAX_OWNERS; seat++) {
        show->seats[seat].desk = rp_command_desk_create();
        show->seats[seat].target = (pet_target){RP_NO_THING, .obstacle = PET_NO_OBSTACLE};
        show->seats[seat].wheel_target = show->seats[seat].target;
    }
    for (int kind = 0; kind < PET_TOY_COUNT; kind++)
        show->toys[kind].holder = RP_NO_THING;
    rp_stage_line_up_at(stage, pet_line_up_place(garden));
}

static void close_show(const rp_stage *stage)
{
    pet_show *show = stage->own;
    for (int seat = 0; seat < PET_MAX_OWNERS; seat++)
        rp_command_desk_destroy(show->seats[seat].desk);
    rp_physics_destroy(show->walls);
    rp_puffs_destroy(show->puffs);
    dog_destroy(show->dog);
    rp_clip_set_destroy(show->clips);
}

static void draw(const rp_stage *stage)
{
    pet_show *show = stage->own;
    show->time += stage->seconds;
    pet_draw_cast(stage);
    pet_draw_ground_marks(stage);
    pet_draw_effects(stage);
    pet_toast_mood(stage);
}

static rp_label describe(const rp_standing *standing)
{
    return rp_label_of("%d cleared", (int)standing->progress);
}

static rp_label explain(const rp_stage *stage)
{
    const pet_state *state = stage->state;
    int faults = state->agility.faults;
    if (state->agility.phase != PET_RUN_OVER)
        return rp_label_of("%s", "");
    rp_label best = rp_label_of_time(state->agility.best_time);
    return faults ? rp_label_of("%d wrong, for %d s. Best: %s", faults, faults * PET_FAULT_SECONDS,
                                best.text)
                  : rp_label_of("A clean round. Best: %s", best.text);
}

/* The pause menu's rows. The dog is the first player's, so only they may change it. */

static const pet_companion *dog_of(const rp_stage *stage)
{
    const pet_state *state = stage->state;
    return &state->dog;
}

static bool may_change(const rp_stage *stage, int seat)
{
    return seat == 0 && !dog_of(stage)->care.is_dead;
}

static bool may_adopt(const rp_stage *stage, int seat)
{
    return seat == 0 && dog_of(stage)->care.is_dead;
}

static bool may_run(const rp_stage *stage, int seat)
{
    (void)seat;
    const pet_world *world = stage->world;
    return world->course.count > 0 && !dog_of(stage)->care.is_dead;
}

static rp_label breed_of(const rp_stage *stage)
{
    return rp_label_of("%s", pet_breeds[dog_of(stage)->breed].name);
}

static rp_label coat_of(const rp_stage *stage)
{
    return rp_label_of("%s", pet_breeds[dog_of(stage)->breed].coats[dog_of(stage)->coat].name);
}

static rp_label name_of(const rp_stage *stage)
{
    return rp_label_of("%s", dog_of(stage)->name);
}

static void send(const rp_stage *stage, int seat, pet_command_kind kind, int step)
{
    rp_stage_command(stage, seat,
                     &(pet_command){kind, step, .order = rp_order_make(RP_ORDER_NONE)});
}

static void choose_breed(const rp_stage *stage, int seat, int step)
{
    send(stage, seat, PET_NEXT_BREED, step);
}

static void choose_coat(const rp_stage *stage, int seat, int step)
{
    send(stage, seat, PET_NEXT_COAT, step);
}

static void choose_name(const rp_stage *stage, int seat, int step)
{
    send(stage, seat, PET_NEXT_NAME, step);
}

static void adopt(const rp_stage *stage, int seat, int step)
{
    send(stage, seat, PET_ADOPT, step);
}

static void line_up(const rp_stage *stage, int seat, int step)
{
    send(stage, seat, PET_LINE_UP, step);
}

const rp_view pet_view = {
    .game = &pet_game,
    .actions =
        {
            RP_COMMAND_BASIC_ACTIONS(NULL),
            [PET_ACTION_MOVE] = {"move", {"W|A|S|D"}, .pad = {"left stick"}, .touch = "Left thumb"},
            [PET_ACTION_LOOK] =
                {"look", {"Up|Left|Down|Right", "mouse"}, .pad = {"right stick"}, .touch = "Drag"},
            [PET_ACTION_SPRINT] = {"sprint", {"Left Shift"}, .pad = {"toggle leftstick"}},
            [PET_ACTION_WALK] = {"walk", .keyboard = {"Left Alt"}},
            [PET_ACTION_JUMP] = {"jump", {"Space"}, .pad = {"a"}},
            [PET_ACTION_MOUSE_LOOK] = {"mouse_look", .keyboard = {"toggle V"}},
            [PET_ACTION_COME] = {"come", {"1"}, .pad = {"dpup"}, .touch = "Come"},
            [PET_ACTION_SIT] = {"sit", {"2"}, .pad = {"dpdown"}, .touch = "Sit"},
            [PET_ACTION_STAY] = {"stay", {"3"}, .pad = {"dpleft"}, .touch = "Stay"},
            [PET_ACTION_FETCH] = {"fetch", {"4"}, .pad = {"dpright"}, .touch = "Fetch"},
            [PET_ACTION_DROP] = {"drop", {"5"}, .pad = {"x"}, .touch = "Drop it"},
            [PET_ACTION_TEND] = {"tend", {"E"}, .pad = {"y"}, .touch = "Pet"},
            [PET_ACTION_TOY] = {"toy", {"F"}, .pad = {"righttrigger"}, .touch = "Throw"},
        },
    .cameras = {[PET_CAMERA_FOLLOW] = "follow", [PET_CAMERA_TV] = "tv", [PET_CAMERA_DOG] = "dog"},
    .again = "Start again",
    .how_to =
        {
            {"Play fetch",
             "Walk up to a toy with {move} to pick it up. {toy} throws it the way you look, and "
             "your dog is off.",
             pet_picture_throw},
            {"Point",
             "{order} on the grass sends your dog there, on a toy fetches it, and on your dog "
             "gives a pat.",
             pet_picture_point},
            {"The wheel",
             "{wheel} opens every order: keep holding, aim at one, and let go. The common ones "
             "have buttons too.",
             pet_picture_wheel},
            {"Give a pat",
             "{tend} calls your dog over for a fuss. Play and pats make it happy, and it misses "
             "you if you stray.",
             pet_picture_pat},
            {"Look after it",
             "It eats, drinks and sleeps by itself. {tend} fills a bowl or cleans up, when you "
             "stand beside one.",
             pet_picture_care},
            {"Agility",
             "Through the gate, run past each obstacle in turn or point at it. A wrong one adds 5 "
             "seconds.",
             pet_picture_agility},
        },
    .pause_rows = {{"Adopt a new dog", may_adopt, NULL, adopt},
                   {"Agility run", may_run, NULL, line_up},
                   {"Breed", may_change, breed_of, choose_breed},
                   {"Coat", may_change, coat_of, choose_coat},
                   {"Name", may_change, name_of, choose_name}},
    .own_size = sizeof(pet_show),
    .frees_mouse = true,
    .shows_standings = true,
    .captures_mouse = pet_captures_mouse,
    .open = open_show,
    .close = close_show,
    .control = pet_control,
    .react = pet_react,
    .draw = draw,
    .film = pet_film,
    .hud = pet_draw_hud,
    .describe = describe,
    .explain = explain,
};
