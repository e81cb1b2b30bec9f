#include "pet.h"

#include "agility.h"
#include "animals.h"
#include "bot.h"
#include "kennel.h"
#include "orders.h"
#include "owners.h"
#include "schemas.h"
#include "toys.h"
#include "visit.h"

#include <rumpus/scripting.h>

static const float ABREAST = 2.4f;        /* m between owners: out of each other's sights */
static const float LANE = 1.8f;           /* m to the left of the course */
static const float CPU_VISIT = 180;       /* s after which a garden with nobody real in it closes */
enum { COUNTDOWN = 3 };                   /* s */
enum { RESULT_TICKS = 4 * RP_TICK_RATE }; /* from the end of the run to the end of the match */

static const void *build(rp_match *match, rp_arena *arena, rp_error *error)
{
    const pet_garden *garden = match->setup->level;
    if (match->setup->mode == PET_AGILITY && garden->obstacle_count == 0) {
        rp_fail(error, "the garden \"%s\" has no obstacles to run", match->setup->level_id);
        return NULL;
    }
    pet_world *world = rp_arena_alloc(arena, 1, sizeof *world);
    world->course = pet_course_of(garden);
    world->grounds = pet_build_grounds(garden, &world->course, match->physics, arena);
    pet_toys_build(world, match->physics);
    pet_animals_build(world, match->setup->rules, arena);
    return world;
}

static uint64_t hash_world(const void *any_world)
{
    const pet_world *world = any_world;
    return rp_grounds_hash(world->grounds);
}

/* The owners stand abreast, and the dog is so far ahead of the first and to the right. */
static void gather(pet_play *play, rp_vec3 place, float yaw, rp_vec3 to_dog, float dog_yaw)
{
    rp_pose there = {place, rp_quat_yaw(yaw)};
    for (int seat = 0; seat < play->match->setup->seat_count; seat++)
        pet_owner_place(play, seat, rp_pose_apply(there, rp_v3(-ABREAST * seat, 0, 0)), yaw);
    pet_dog_place(play, rp_pose_apply(there, to_dog), rp_wrap_angle(dog_yaw));
}

/* The dog sits on the start, and its owners have a clear run past the first obstacle. */
static void line_up(pet_play *play)
{
    rp_vec3 start = rp_on_ground(play->garden->start);
    float yaw = rp_yaw_of(rp_sub(play->world->course.obstacles[0].middle, start));
    gather(play, rp_add_scaled(start, rp_heading(yaw + RP_PI / 2), LANE), yaw, rp_v3(LANE, 0, 0),
           yaw);
    pet_volunteer(play, 0, RP_ORDER_SIT, RP_NO_THING);
}

static void start(rp_match *match, void *any_state)
{
    pet_state *state = any_state;
    pet_play play = pet_play_of(match, state);
    state->random = rp_random_seeded(match->setup->seed, 0);
    pet_load(state, match->setup->save);
    pet_toys_start(&play);
    pet_animals_start(&play);
    for (int seat = 0; seat < PET_MAX_OWNERS; seat++) {
        int thing = pet_thing_of_seat(seat);
        state->things[thing] = rp_thing_make(
            play.world->minds[0], seat < match->setup->seat_count ? RP_THING_PERSON : RP_THING_NONE,
            thing + 1,
            (rp_creature){.species = RP_NO_SPECIES, .radius = RP_WALKER_RADIUS, .team = 1});
    }
    if (match->setup->mode == PET_AGILITY && !state->dog.care.is_dead)
        line_up(&play);
    else
        gather(&play, rp_add(rp_on_ground(play.garden->centre), rp_v3(0, 0, 3)), 0,
               rp_v3(1.5f, 0, -2), 0.8f * RP_PI);
    const pet_save *save = match->setup->save;
    if (save && save->so_far.visitor_count > 0 && match->contest.is_endless)
        pet_visit_resume(&play, &save->so_far);
    state->dog.pastime = PET_WAITING;
    state->dog.pastime_ticks = 4 * RP_TICK_RATE;
}

static void step(rp_match *match, void *state, const void *any_inputs)
{
    const pet_input *inputs = any_inputs;
    pet_play play = pet_play_of(match, state);
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        int thing = pet_thing_of_seat(seat), held = pet_held_by(state, thing);
        if (!rp_has_left(match, seat)) {
            pet_owner_step(&play, seat, &inputs[seat]);
            continue;
        }
        if (held != RP_NO_THING)
            pet_toy_drop(&play, held);
        rp_troop troop = pet_troop_of(&play);
        rp_troop_remove(&troop, thing);
    }
    pet_toys_step(&play);
    pet_agility_step(&play);
    pet_animals_step(&play);
}

static void obey(rp_match *match, void *state, int seat, const void *any_command)
{
    const pet_command *command = any_command;
    pet_play play = pet_play_of(match, state);
    bool is_decided = pet_is_decided(match->setup, state);
    bool was_dead = play.state->dog.care.is_dead;
    play.state->owners[seat].has_learnt[PET_LESSON_WHEEL] |= command->is_from_wheel;
    if (command->kind == PET_GIVE_ORDER) {
        if (rp_units_have(&command->order.units, PET_DOG))
            pet_give_order(&play, seat, command->order);
    } else if (command->kind == PET_SEND_OVER) {
        pet_send_over(&play, seat, command->number);
    } else if (command->kind == PET_LINE_UP) {
        if (play.world->course.count > 0 && !was_dead && !is_decided)
            line_up(&play);
    } else if (seat == 0) { /* whose dog it is */
        pet_choose(&play, command);
        if (was_dead && !play.state->dog.care.is_dead && match->setup->mode == PET_AGILITY)
            line_up(&play);
    }
}

static bool are_things_in_place(const rp_match *match, const pet_state *state)
{
    const pet_world *world = match->world;
    for (int i = 0; i < PET_THING_COUNT; i++) {
        const rp_thing *thing = &state->things[i];
        int seat = pet_seat_of_thing(i);
        rp_thing_kind kind = pet_is_toy(i) ? RP_THING_ITEM : RP_THING_UNIT;
        if (seat != RP_NO_SEAT)
            kind = seat < match->setup->seat_count ? RP_THING_PERSON : RP_THING_NONE;
        bool may_be_gone = seat != RP_NO_SEAT || i == PET_HEDGEHOG;
        if (thing->kind != kind && !(may_be_gone && thing->kind == RP_THING_NONE))
            return false;
    }
    return rp_things_valid(state->things, PET_THING_COUNT, world->minds[state->dog.breed]);
}

static bool valid(const rp_match *match, const void *any_state)
{
    const pet_state *state = any_state;
    const pet_world *world = match->world;
    const pet_agility *agility = &state->agility;
    int seats = match->setup->seat_count;
    for (int i = 0; i < agility->sent_count; i++)
        if (agility->sent[i] >= world->course.count)
            return false;
    for (int seat = 0; seat < seats; seat++)
        if (state->owners[seat].intent.thing >= PET_THING_COUNT)
            return false;
    return are_things_in_place(match, state) &&
           state->dog.coat < pet_breeds[state->dog.breed].coat_count &&
           state->dog.favourite < seats && agility->handler < seats &&
           agility->next + (agility->phase == PET_RUNNING) <= world->course.count &&
           (agility->sent_count > 0 || !agility->is_crossing);
}

static bool valid_event(const rp_match *match, const rp_event *event)
{
    const pet_world *world = match->world;
    int details = 2;
    rp_news news;
    switch (event->kind) {
    case PET_EVENT_NEWS: return rp_news_of_event(event, PET_THING_COUNT, &news);
    case PET_EVENT_REFUSED: details = PET_REFUSAL_COUNT; break;
    case PET_EVENT_THROW:
    case PET_EVENT_PICK_UP:
    case PET_EVENT_BOUNCE:
    case PET_EVENT_TOY_BACK: details = PET_TOY_COUNT; break;
    case PET_EVENT_CLEARED:
    case PET_EVENT_FAULT:
    case PET_EVENT_SEESAW: details = world->course.count; break;
    default: break;
    }
    return event->kind < PET_EVENT_COUNT && event->detail >= 0 && event->detail < details;
}

/* Everyone shares the dog, and so its time. */
static void standings(const rp_match *match, const void *any_state, rp_standings *result)
{
    const pet_state *state = any_state;
    bool is_contest = match->setup->mode == PET_AGILITY, has_player = false;
    bool is_run_over = pet_is_decided(match->setup, state);
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        rp_standing *standing = &result->seats[seat];
        for (int stat = 0; stat < PET_STAT_COUNT; stat++)
            standing->stats[stat] = state->owners[seat].stats[stat];
        standing->finished = is_run_over;
        standing->time = is_run_over ? pet_run_seconds(&state->agility) : 0;
        standing->progress = is_contest ? state->agility.next : 0;
        has_player = has_player || match->setup->seats[seat].kind == RP_SEAT_PLAYER;
    }
    result->over = is_run_over ? state->agility.since_end >= RESULT_TICKS
                               : !has_player && match->clock >= CPU_VISIT;
}

static rp_contest contest(const void *level, int mode)
{
    (void)level;
    return (rp_contest){.is_endless = mode == PET_GARDEN,
                        .countdown = mode == PET_AGILITY ? COUNTDOWN : 0};
}

static const rp_thing *script_things(const void *any_state, int *count)
{
    const pet_state *state = any_state;
    *count = PET_THING_COUNT;
    return state->things;
}

static int script_player(const rp_match *match, const void *state, int seat)
{
    (void)match;
    (void)state;
    return pet_thing_of_seat(seat);
}

static rp_units script_units(const rp_match *match, const void *state, int seat)
{
    (void)match;
    (void)state;
    (void)seat;
    return (rp_units){1, {PET_DOG}};
}

static void script_command(const rp_order *order, void *any_command)
{
    pet_command *command = any_command;
    *command = (pet_command){PET_GIVE_ORDER, .order = *order};
}

/* The panel's bars. */
static float script_value(const void *any_state, int thing, int which)
{
    const pet_state *state = any_state;
    const pet_care *care = &state->dog.care;
    const float values[] = {1 - care->hunger, 1 - care->thirst, 1 - care->tiredness,
                            care->happiness, care->health};
    if (thing != PET_DOG)
        return NAN;
    return care->is_dead ? 0 : values[which];
}

static const rp_scripting SCRIPTING = {.things = script_things,
                                       .player = script_player,
                                       .units = script_units,
                                       .command = script_command,
                                       .news_event = PET_EVENT_NEWS,
                                       .values =
                                           RP_CHOICES("food", "water", "energy", "happy", "health"),
                                       .value = script_value};

static const char *const TOY_IDS[] = {"ball", "football", "frisbee", "bone", "duck", "stick", NULL};

const rp_game pet_game = {
    .id = "pet",
    .title = "Pet Companion",
    .about = "You, your dog and a sunny garden.",
    .max_seats = PET_MAX_OWNERS,
    .round_noun = "visit",
    .modes = {[PET_GARDEN] = {"garden", "Garden",
                              .about =
                                  "Play with your dog and look after it, for as long as you like"},
              [PET_AGILITY] = {"agility", "Agility", .about = "One timed run round the course"}},
    .stats = {[PET_STAT_FETCHES] = {"fetches", "Fetches", NULL},
              [PET_STAT_ORDERS_DONE] = {"orders_done", "Orders done", NULL}},
    .level = {"garden", "gardens", &pet_garden_schema, .default_id = "home"},
    .options = &pet_options_schema,
    .rules = &pet_rules_schema,
    .ai_inputs = pet_ai_inputs,
    .input = &pet_input_schema,
    .state = &pet_state_schema,
    .brain = &pet_brain_schema,
    .command = &pet_command_schema,
    .save = {"pet_companion_save", &pet_save_schema, .keep = pet_keep},
    .scripting = &SCRIPTING,
    .events = {[PET_EVENT_NEWS] = {"news", NULL},
               [PET_EVENT_REFUSED] = {"refused",
                                      RP_CHOICES("no_toy_to_fetch", "no_toy_in_reach", "no_dog")},
               [PET_EVENT_THROW] = {"throw", TOY_IDS},
               [PET_EVENT_PICK_UP] = {"pick_up", TOY_IDS},
               [PET_EVENT_BOUNCE] = {"bounce", TOY_IDS},
               [PET_EVENT_TOY_BACK] = {"toy_back", TOY_IDS},
               [PET_EVENT_FILL] = {"fill", RP_CHOICES("food", "water")},
               [PET_EVENT_CLEAN] = {"clean", NULL},
               [PET_EVENT_BARK] = {"bark", NULL},
               [PET_EVENT_WHINE] = {"whine", NULL},
               [PET_EVENT_JOY] = {"joy", NULL},
               [PET_EVENT_RUN_START] = {"run_start", NULL},
               [PET_EVENT_CLEARED] = {"cleared", NULL},
               [PET_EVENT_FAULT] = {"fault", NULL},
               [PET_EVENT_SEESAW] = {"seesaw", NULL},
               [PET_EVENT_RUN_END] = {"run_end", NULL},
               [PET_EVENT_RUN_ABANDONED] = {"run_abandoned", NULL},
               [PET_EVENT_DIED] = {"died", NULL},
               [PET_EVENT_ADOPTED] = {"adopted", NULL}},
    .contest = contest,
    .build = build,
    .hash_world = hash_world,
    .start = start,
    .step = step,
    .obey = obey,
    .think = pet_bot_think,
    .decide = pet_bot_decide,
    .valid = valid,
    .valid_event = valid_event,
    .standings = standings,
};
