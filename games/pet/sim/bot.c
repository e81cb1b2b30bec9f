#include "bot.h"

#include "agility.h"
#include "owners.h"
#include "toys.h"

static const float LANE = 1.9f;                            /* m beside an obstacle, where it runs */
static const float POINTS_FROM = 7;                        /* m from an obstacle */
static const float HURRIES_BEYOND = 9, STROLLS_WITHIN = 2; /* m */
static const float LOOK_RATE = 3;                          /* rad/s */
static const float THROW_SPREAD = 0.5f, MOST_ASKANCE = 0.8f; /* rad */
static const float OWN_PAUSE = 1.2f, PERSONS_PAUSE = 4;      /* s */
static const float ON_AIM = 0.05f;                           /* rad */
static const float AT_A_CHORE = 0.9f, IN_LANE = 0.6f;        /* m: near enough */
static const float REST_SECONDS = 5;
static const float LOW_BOWL = 0.7f, PECKISH = 0.6f;
static const float PLAN_SECONDS = 45; /* after which it gives one up */

typedef enum plan {
    PLAN_FETCH,
    PLAN_PAT,
    PLAN_CHORES,
    PLAN_TRICKS,
    PLAN_AGILITY,
    PLAN_STROLL
} plan;

/* What the first seat does, round and round. The others leave the course to it. */
static const plan DAY[] = {PLAN_FETCH,  PLAN_PAT,     PLAN_FETCH, PLAN_TRICKS, PLAN_CHORES,
                           PLAN_STROLL, PLAN_AGILITY, PLAN_PAT,   PLAN_CHORES, PLAN_FETCH};

typedef struct brain {
    int32_t turn;       /* in the day */
    int32_t stage;      /* of that plan */
    int32_t ticks;      /* in that stage */
    int32_t free_ticks; /* for which the dog has had nothing to do */
    float look, aim;
    rp_vec3 spot;
    rp_route route;
    rp_order_kind order; /* that it is about to give */
    int32_t points_at;   /* an obstacle's number from 1, likewise */
} brain;

#define YAW .min = -4, .max = 4

RP_SCHEMA(pet_brain_schema, brain, NULL,
          {
              RP_FIELD(brain, turn, .max = RP_COUNT(DAY) - 1),
              RP_FIELD(brain, stage, .max = PET_LONG_AGO),
              RP_FIELD(brain, ticks, .max = PET_LONG_AGO),
              RP_FIELD(brain, free_ticks, .max = PET_LONG_AGO),
              RP_FIELD(brain, look, YAW),
              RP_FIELD(brain, aim, YAW),
              RP_FIELD(brain, spot, .min = -2 * RP_MAX_SITE_SIZE, .max = 2 * RP_MAX_SITE_SIZE),
              RP_FIELD(brain, route, .schema = &rp_route_schema),
              RP_FIELD(brain, order, .max = RP_ORDER_KIND_COUNT - 1),
              RP_FIELD(brain, points_at, .max = PET_MAX_OBSTACLES),
          });

typedef struct bot {
    const rp_setup *setup;
    const pet_state *state;
    const pet_world *world;
    const pet_garden *garden;
    const pet_owner *owner;
    const rp_thing *dog;
    rp_cpu cpu;
    brain *brain;
    pet_input *input;
    rp_vec3 feet;
    float look; /* the yaw that it wants */
} bot;

static void move_on(const bot *b)
{
    pet_count_up(&b->brain->stage);
    b->brain->ticks = 0;
}

static bool has_waited(const bot *b, float seconds)
{
    return b->brain->ticks >= rp_ticks_in(seconds);
}

/* It brings the point to the middle of the picture, which is to the right of its own body. */
static void watch(bot *b, rp_vec3 point)
{
    float range = rp_flat_distance(b->feet, point);
    float aside = rp_min(rp_atan2(PET_CAMERA_ASIDE, range), MOST_ASKANCE);
    b->look = rp_yaw_of(rp_sub(point, b->feet)) + aside;
}

static bool walks_to(bot *b, rp_vec3 goal, float range)
{
    float left = rp_flat_distance(b->feet, goal);
    if (left <= range)
        return true;
    rp_vec3 next = rp_route_follow(&b->brain->route, b->world->grounds, rp_flat(b->feet),
                                   pet_within_site(&b->garden->site, rp_flat(goal), 0));
    b->input->walk.move = rp_stick_from_ground(rp_unit(rp_flat(rp_sub(next, b->feet))));
    b->input->walk.sprint = left > HURRIES_BEYOND && b->cpu.difficulty >= RP_HARD;
    b->input->walk.stroll = left < range + STROLLS_WITHIN / 2;
    b->look = rp_yaw_of(rp_sub(next, b->feet));
    return false;
}

static bool is_dog_free(const bot *b)
{
    const pet_state *state = b->state;
    bool is_ours = b->dog->duty.issuer == pet_thing_of_seat(b->cpu.seat);
    return (b->dog->duty.kind == RP_ORDER_NONE ||
            (is_ours && b->dog->duty.kind == RP_ORDER_FOLLOW)) &&
           state->dog.errand == PET_NO_ERRAND && state->dog.joy_ticks == 0 &&
           state->agility.phase != PET_RUNNING && state->agility.sent_count == 0;
}

static bool is_mealtime(const pet_state *state)
{
    return (state->dog.care.hunger > PECKISH && state->bowls[PET_FOOD] > 0) ||
           (state->dog.care.thirst > PECKISH && state->bowls[PET_WATER] > 0);
}

/* Whoever had the dog last holds back, and no CPU snatches it from a person or from its bowls. */
static bool is_its_turn(const bot *b)
{
    const rp_seat *seats = b->setup->seats;
    int last = b->state->dog.favourite;
    float pause = b->setup->seat_count == 1 ? 0 : OWN_PAUSE;
    if (last != b->cpu.seat)
        pause = seats[last].kind == RP_SEAT_PLAYER && seats[b->cpu.seat].kind == RP_SEAT_CPU
                    ? PERSONS_PAUSE
                    : 0;
    return b->brain->free_ticks > rp_ticks_in(pause) && !is_mealtime(b->state);
}

/* Each plan says whether it is over. */

static bool play_fetch(bot *b)
{
    rp_vec3 centre = rp_on_ground(b->garden->centre);
    bool has_toy = pet_held_by(b->state, pet_thing_of_seat(b->cpu.seat)) != RP_NO_THING;
    watch(b, b->dog->body.position);
    if (b->brain->stage == 0) {
        int toy = pet_nearest_toy(b->state, b->feet, INFINITY);
        if (!has_toy && toy != RP_NO_THING) {
            b->input->toy =
                walks_to(b, b->state->things[toy].body.position, 1) && !b->owner->held_toy;
        } else if (has_toy) {
            /* It throws across the lawn, and not over the hedge. */
            float spread = rp_random_range(b->cpu.random, -THROW_SPREAD, THROW_SPREAD);
            b->brain->aim = rp_wrap_angle(rp_yaw_of(rp_sub(centre, b->feet)) + spread);
            move_on(b);
        }
    } else if (b->brain->stage == 1) {
        b->look = b->brain->aim;
        b->input->toy = has_waited(b, 1) && is_its_turn(b) && !b->owner->held_toy &&
                        fabsf(rp_wrap_angle(b->brain->look - b->look)) < ON_AIM;
        if (!has_toy)
            move_on(b);
    }
    return b->brain->stage > 1 && has_waited(b, 1) && is_dog_free(b);
}

static bool pat(bot *b)
{
    watch(b, b->dog->body.position);
    if (b->brain->stage == 0 && is_its_turn(b)) {
        b->brain->order = RP_ORDER_PET;
        move_on(b);
    }
    return b->brain->stage > 0 && has_waited(b, 1) && is_dog_free(b);
}

static bool do_chores(bot *b)
{
    const pet_state *state = b->state;
    pet_bowl bowl = state->bowls[PET_FOOD] < LOW_BOWL ? PET_FOOD : PET_WATER;
    if (b->owner->gesture == PET_FILLING || b->owner->gesture == PET_CLEANING)
        return false;
    if (state->bowls[bowl] >= LOW_BOWL && state->poo_count == 0)
        return true;
    rp_vec3 place =
        state->bowls[bowl] < LOW_BOWL ? pet_bowl_place(b->garden, bowl) : state->poos[0].position;
    b->input->tend = walks_to(b, place, AT_A_CHORE) && !b->owner->held_tend;
    return false;
}

/* "Sit", a few steps away, and "Come". */
static bool do_tricks(bot *b)
{
    watch(b, b->dog->body.position);
    if (b->brain->stage == 0 && is_its_turn(b)) {
        b->brain->order = RP_ORDER_SIT;
        float bearing = rp_random_range(b->cpu.random, -RP_PI, RP_PI);
        b->brain->spot =
            rp_grounds_nearest(b->world->grounds, rp_add_scaled(rp_on_ground(b->garden->centre),
                                                                rp_heading(bearing), 6));
        move_on(b);
    } else if (b->brain->stage == 1 && has_waited(b, 1.5f) && walks_to(b, b->brain->spot, 1)) {
        move_on(b);
    } else if (b->brain->stage == 2 && has_waited(b, 1)) {
        b->brain->order = RP_ORDER_FOLLOW;
        move_on(b);
    } else if (b->brain->stage == 3 && has_waited(b, 3)) {
        b->brain->order = RP_ORDER_FREE;
        return true;
    }
    return false;
}

/* It runs beside the course, and points at an obstacle that it has not run past in time. */
static bool run_course(bot *b)
{
    const pet_agility *agility = &b->state->agility;
    const pet_course *course = &b->world->course;
    if (b->brain->stage == 0) {
        bool is_ready = walks_to(b, rp_on_ground(b->garden->start), 2);
        if (rp_flat_distance(b->feet, b->dog->body.position) > HURRIES_BEYOND && is_dog_free(b) &&
            b->dog->duty.kind == RP_ORDER_NONE)
            b->brain->order = RP_ORDER_FOLLOW;
        if (agility->phase == PET_RUNNING ||
            (is_ready && rp_flat_distance(b->feet, b->dog->body.position) < 5 &&
             has_waited(b, 0.5f)))
            move_on(b);
        return course->count == 0;
    }
    if (b->brain->stage == 1 && agility->phase == PET_RUNNING)
        move_on(b);
    if (b->brain->stage > 1 && agility->phase != PET_RUNNING) {
        watch(b, b->dog->body.position);
        return agility->since_end > 2 * RP_TICK_RATE;
    }
    int due = pet_obstacle_due(agility), lead = b->cpu.difficulty >= RP_HARD ? 2 : 1;
    bool is_ahead = agility->sent_count >= lead || due >= course->count;
    const pet_obstacle *obstacle = &course->obstacles[rp_max_int(is_ahead ? due - 1 : due, 0)];
    rp_vec3 beside =
        rp_add_scaled(obstacle->middle, rp_v3(-obstacle->way.z, 0, obstacle->way.x), LANE);
    walks_to(b, beside, IN_LANE);
    watch(b, b->dog->body.position);
    bool is_late = agility->sent_count == 0 || b->cpu.difficulty >= RP_HARD;
    float sight = b->cpu.difficulty == RP_EASY ? POINTS_FROM / 2 : POINTS_FROM;
    if (!is_ahead && is_late && rp_flat_distance(b->feet, obstacle->middle) < sight &&
        b->owner->gesture != PET_POINTING)
        b->brain->points_at = due + 1;
    return false;
}

static bool stroll(bot *b)
{
    if (b->brain->stage == 0) {
        float bearing = rp_random_range(b->cpu.random, -RP_PI, RP_PI);
        b->brain->spot =
            rp_grounds_nearest(b->world->grounds, rp_add_scaled(rp_on_ground(b->garden->centre),
                                                                rp_heading(bearing), 5));
        move_on(b);
    }
    if (b->brain->stage == 1 && walks_to(b, b->brain->spot, 1))
        move_on(b);
    b->input->walk.stroll = true;
    if (b->brain->stage > 1)
        watch(b, b->dog->body.position);
    return b->brain->stage > 1 && has_waited(b, 3);
}

static bool follow_plan(bot *b, plan what)
{
    switch (what) {
    case PLAN_FETCH: return play_fetch(b);
    case PLAN_PAT: return pat(b);
    case PLAN_CHORES: return do_chores(b);
    case PLAN_TRICKS: return do_tricks(b);
    case PLAN_AGILITY: return run_course(b);
    default: return stroll(b);
    }
}

void pet_bot_think(const rp_match *match, const void *any_state, rp_cpu cpu, void *input)
{
    const pet_state *state = any_state;
    const pet_owner *owner = &state->owners[cpu.seat];
    bot b = {match->setup,
             state,
             match->world,
             match->setup->level,
             owner,
             &state->things[PET_DOG],
             cpu,
             cpu.brain,
             input,
             owner->walker.position,
             pet_look_yaw(owner->look)};
    brain *mind = b.brain;
    mind->order = RP_ORDER_NONE;
    mind->points_at = 0;
    mind->look = rp_wrap_angle(b.look);
    pet_count_up(&mind->ticks);
    pet_count_up(&mind->free_ticks);
    if (!is_dog_free(&b))
        mind->free_ticks = 0;

    bool is_contest = match->setup->mode == PET_AGILITY;
    plan what = is_contest ? PLAN_AGILITY : DAY[mind->turn];
    if (cpu.seat > 0 && (what == PLAN_AGILITY || what == PLAN_TRICKS))
        what = PLAN_STROLL;
    /* A script may have sat the dog down in its name. */
    if (what != PLAN_TRICKS && what != PLAN_AGILITY && b.dog->duty.kind == RP_ORDER_SIT &&
        b.dog->duty.issuer == pet_thing_of_seat(cpu.seat) &&
        b.dog->memory.ticks > rp_ticks_in(REST_SECONDS))
        mind->order = RP_ORDER_FOLLOW;
    if (is_contest && (cpu.seat > 0 || pet_is_decided(match->setup, state))) {
        watch(&b, b.dog->body.position);
    } else if (follow_plan(&b, what) || has_waited(&b, PLAN_SECONDS)) {
        mind->turn = (mind->turn + 1) % RP_COUNT(DAY);
        mind->stage = mind->ticks = 0;
    }
    float turn = rp_approach(0, rp_wrap_angle(b.look - mind->look), LOOK_RATE * RP_TICK);
    b.input->look = pet_look_of(mind->look + turn, PET_CAMERA_PITCH);
}

bool pet_bot_decide(const rp_match *match, const void *state, rp_cpu cpu, void *any_command)
{
    (void)match;
    (void)state;
    const brain *mind = cpu.brain;
    pet_command *command = any_command;
    *command = (pet_command){mind->points_at ? PET_SEND_OVER : PET_GIVE_ORDER, mind->points_at - 1,
                             .order = rp_order_make(mind->order)};
    rp_units_add(&command->order.units, PET_DOG);
    return mind->points_at > 0 || mind->order != RP_ORDER_NONE;
}
