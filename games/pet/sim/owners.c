#include "owners.h"

#include "orders.h"
#include "toys.h"

static const float LOOK_STEPS = 10000;                     /* in a radian */
static const rp_vec3 PIVOT = {PET_CAMERA_ASIDE, 1.3f, 0};  /* from the feet */
static const float CHORE_REACH = 1.6f, SCOOP_REACH = 1.3f; /* m; the second needs no press */
static const float SCOOP_HEIGHT = 0.7f;
static const float NEARLY_FULL = 0.95f;
static const float TURN_RATE = 14; /* rad/s, towards what a gesture is about */
static const float AIM_RANGE = 10; /* m to a throw's gesture_at */
enum { SCOOPS_AFTER = 2 * RP_TICK_RATE, RELEASE_TICK = PET_THROW_TICKS * 2 / 5 };

int pet_gesture_ticks(pet_gesture gesture)
{
    static const float SECONDS[PET_GESTURE_COUNT] = {[PET_THROWING] = PET_THROW_TICKS * RP_TICK,
                                                     [PET_PICKING_UP] = 0.6f,
                                                     [PET_FILLING] = 1.5f,
                                                     [PET_CLEANING] = 1.4f,
                                                     [PET_PATTING] = PET_PAT_SECONDS,
                                                     [PET_POINTING] = 0.9f,
                                                     [PET_CALLING] = 0.9f,
                                                     [PET_CHEERING] = 2};
    return rp_ticks_in(SECONDS[gesture]);
}

pet_look pet_look_of(float yaw, float pitch)
{
    return (pet_look){(int16_t)roundf(rp_wrap_angle(yaw) * LOOK_STEPS),
                      (int16_t)roundf(rp_wrap_angle(pitch) * LOOK_STEPS)};
}

float pet_look_yaw(pet_look look)
{
    return look.yaw / LOOK_STEPS;
}

rp_vec3 pet_pivot_of(rp_vec3 feet, float yaw)
{
    return rp_add(feet, rp_rotate(rp_quat_yaw(yaw), PIVOT));
}

static rp_gaze gaze_of(const pet_owner *owner)
{
    float yaw = pet_look_yaw(owner->look), pitch = owner->look.pitch / LOOK_STEPS;
    rp_vec3 way = rp_scale(rp_heading(yaw), rp_cos(pitch));
    way.y = rp_sin(pitch);
    rp_vec3 pivot = pet_pivot_of(owner->walker.position, yaw);
    return (rp_gaze){rp_add_scaled(pivot, way, -PET_CAMERA_DISTANCE), way};
}

rp_vec3 pet_bowl_place(const pet_garden *garden, pet_bowl bowl)
{
    return rp_on_ground(bowl == PET_FOOD ? garden->food : garden->water);
}

static void take_if_nearer(pet_chore *chore, float *range, rp_vec3 feet, pet_chore other)
{
    if (rp_flat_distance(feet, other.position) < *range) {
        *range = rp_flat_distance(feet, other.position);
        *chore = other;
    }
}

/* A bowl or a poo comes first, as the dog is nearly always near too. */
pet_chore pet_chore_at(const pet_state *state, const pet_garden *garden, rp_vec3 feet)
{
    pet_chore chore = {PET_CHORE_PAT, .position = state->things[PET_DOG].body.position};
    float range = CHORE_REACH;
    for (pet_bowl bowl = 0; bowl < PET_BOWL_COUNT; bowl++)
        if (state->bowls[bowl] < NEARLY_FULL)
            take_if_nearer(&chore, &range, feet,
                           (pet_chore){PET_CHORE_FILL, bowl, pet_bowl_place(garden, bowl)});
    for (int i = 0; i < state->poo_count; i++)
        take_if_nearer(&chore, &range, feet,
                       (pet_chore){PET_CHORE_CLEAN, i, state->poos[i].position});
    return chore;
}

static void show_to_animals(const pet_play *play, int seat)
{
    const rp_walker *walker = &play->state->owners[seat].walker;
    rp_creature *body = &play->state->things[pet_thing_of_seat(seat)].body;
    body->position = walker->position;
    body->velocity = walker->velocity;
    body->yaw = rp_wrap_angle(walker->yaw);
}

void pet_owner_place(const pet_play *play, int seat, rp_vec3 feet, float yaw)
{
    pet_owner *owner = &play->state->owners[seat];
    owner->walker =
        rp_walker_make(rp_grounds_nearest(play->world->grounds, feet), rp_v3(0, 0, 0), yaw);
    owner->look = pet_look_of(yaw, PET_CAMERA_PITCH);
    owner->gesture = PET_NO_GESTURE;
    owner->beside = PET_NO_OBSTACLE;
    pet_count_up(&owner->placings);
    show_to_animals(play, seat);
}

void pet_owner_gesture(const pet_play *play, int seat, pet_gesture gesture, rp_vec3 at)
{
    pet_owner *owner = &play->state->owners[seat];
    if (owner->gesture == PET_PATTING ||
        (owner->gesture == PET_THROWING && owner->gesture_ticks < RELEASE_TICK))
        return;
    owner->gesture = gesture;
    owner->gesture_ticks = 0;
    owner->gesture_at = pet_within_site(&play->garden->site, rp_flat(at), -AIM_RANGE);
}

static void tend(pet_play *play, int seat)
{
    pet_state *state = play->state;
    pet_chore chore = pet_chore_at(state, play->garden, state->owners[seat].walker.position);
    if (chore.kind == PET_CHORE_PAT) {
        pet_give_order(play, seat, rp_order_make(RP_ORDER_PET));
        return;
    }
    if (chore.kind == PET_CHORE_FILL) {
        state->bowls[chore.which] = 1;
        pet_teach_all(play, PET_LESSON_BOWLS);
        pet_emit(play, PET_EVENT_FILL, seat, chore.which, chore.position);
    } else {
        state->poos[chore.which] = state->poos[--state->poo_count];
        pet_emit(play, PET_EVENT_CLEAN, seat, 0, chore.position);
    }
    pet_owner_gesture(play, seat, chore.kind == PET_CHORE_FILL ? PET_FILLING : PET_CLEANING,
                      chore.position);
}

static void pick_up(const pet_play *play, int seat, int toy)
{
    rp_thing *thing = &play->state->things[toy];
    thing->holder = pet_thing_of_seat(seat);
    pet_owner_gesture(play, seat, PET_PICKING_UP, thing->body.position);
    pet_emit(play, PET_EVENT_PICK_UP, seat, toy - PET_FIRST_TOY, thing->body.position);
}

/* A toy at one's feet is picked up unasked, unless the dog is after it. */
static bool is_worth_scooping(const pet_play *play, int toy, rp_vec3 feet)
{
    rp_vec3 at = play->state->things[toy].body.position;
    return rp_flat_distance(feet, at) < SCOOP_REACH && at.y - feet.y < SCOOP_HEIGHT &&
           play->state->toys[toy - PET_FIRST_TOY].since_thrown >= SCOOPS_AFTER &&
           !(play->dog->duty.kind == RP_ORDER_FETCH && play->dog->duty.target == toy);
}

static void handle_toys(const pet_play *play, int seat, bool is_pressed)
{
    pet_owner *owner = &play->state->owners[seat];
    rp_vec3 feet = owner->walker.position;
    int held = pet_held_by(play->state, pet_thing_of_seat(seat));
    float yaw = pet_look_yaw(owner->look);
    if (held == RP_NO_THING) {
        int toy = pet_nearest_toy(play->state, feet, PET_TOY_REACH);
        if (owner->gesture == PET_THROWING)
            return;
        if (toy != RP_NO_THING && (is_pressed || is_worth_scooping(play, toy, feet)))
            pick_up(play, seat, toy);
        else if (is_pressed)
            pet_emit(play, PET_EVENT_REFUSED, seat, PET_NO_TOY_IN_REACH, feet);
    } else if (owner->gesture == PET_THROWING && owner->gesture_ticks == RELEASE_TICK) {
        pet_toy_throw(play, held, seat, yaw);
    } else if (is_pressed) {
        pet_owner_gesture(play, seat, PET_THROWING,
                          rp_add_scaled(feet, rp_heading(yaw), AIM_RANGE));
    }
}

static void carry_on_gesture(const pet_play *play, int seat)
{
    pet_owner *owner = &play->state->owners[seat];
    rp_walker *walker = &owner->walker;
    pet_count_up(&owner->gesture_ticks);
    bool is_patting = play->dog->duty.kind == RP_ORDER_PET && play->dog->stage == RP_DUTY_THERE &&
                      play->dog->duty.target == pet_thing_of_seat(seat);
    if (owner->gesture_ticks >= pet_gesture_ticks(owner->gesture) ||
        (owner->gesture == PET_PATTING && !is_patting))
        owner->gesture = PET_NO_GESTURE;

    bool stands = walker->phase == RP_WALK_GROUND && rp_length(walker->velocity) < 1;
    if (owner->gesture == PET_NO_GESTURE || !stands)
        return;
    float turn =
        rp_wrap_angle(rp_yaw_of(rp_sub(owner->gesture_at, walker->position)) - walker->yaw);
    walker->yaw = rp_wrap_angle(walker->yaw + rp_approach(0, turn, TURN_RATE * RP_TICK));
}

void pet_owner_step(pet_play *play, int seat, const pet_input *input)
{
    pet_owner *owner = &play->state->owners[seat];
    bool is_frozen = owner->gesture == PET_PATTING;
    rp_walker_step(&owner->walker, play->match->physics,
                   is_frozen ? &(rp_walk_input){0} : &input->walk);
    owner->walker.position =
        pet_within_site(&play->garden->site, owner->walker.position, 2 * RP_WALKER_RADIUS);
    if (input->look.yaw != 0 || input->look.pitch != 0) /* as a blank input turns nobody */
        owner->look = input->look;
    carry_on_gesture(play, seat);
    show_to_animals(play, seat);

    if (!is_frozen) {
        handle_toys(play, seat, input->toy && !owner->held_toy);
        if (input->tend && !owner->held_tend)
            tend(play, seat);
    }
    owner->held_toy = input->toy;
    owner->held_tend = input->tend;
    rp_intent_read(&owner->intent, play->state->things, PET_THING_COUNT, pet_thing_of_seat(seat),
                   gaze_of(owner));
}
