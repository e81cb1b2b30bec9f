/* Drawing all that moves: the owners, the dog, the toys and the rest. */
#include "show.h"

#include "../sim/agility.h"
#include "../sim/owners.h"
#include "../sim/toys.h"

static const float EYES = 1.6f;          /* m up an owner */
static const float WATCHES_WITHIN = 12;  /* m: an owner, the dog */
static const float SNIFFS_WITHIN = 1.1f; /* m: the dog, a toy that it is about to take */
static const float STILL = 0.25f;        /* m/s */
static const float TOY_EASING = 16;      /* per s */
static const float SUDDEN = 0.35f;       /* m that a held toy moves in a frame */
static const float PALM = 0.05f;         /* m from the middle of a hand to what it strokes */
static const float PATTED_GAZE = 0.9f;   /* m up an owner, and as far towards the camera */
static const float PAW_SPAN = 0.3f;      /* m from its middle, over which a slope is measured */
static const float IN_THE_AIR = 0.03f;   /* m */
static const rp_vec3 LINE_UP_DOG = {0.65f, 0, 0.1f}; /* from the first owner's foot */
enum { GLANCE_TICKS = RP_TICK_RATE, FLIGHT_TICKS = 2 * RP_TICK_RATE };

static const char *const CLIPS[PET_GESTURE_COUNT] = {
    [PET_THROWING] = "throw",    [PET_PICKING_UP] = "pick_up", [PET_FILLING] = "fill_bowl",
    [PET_CLEANING] = "clean_up", [PET_PATTING] = "pat",        [PET_POINTING] = "point",
    [PET_CALLING] = "call"};

static const dog_action ACTIONS[PET_DEED_COUNT] = {
    [PET_ROAMING] = DOG_SNIFF,       [PET_INVESTIGATING] = DOG_SNIFF,
    [PET_WAITING] = DOG_SIT,         [PET_SITTING] = DOG_SIT,
    [PET_BEING_PATTED] = DOG_PATTED, [PET_JUMPING_FOR_JOY] = DOG_JOY,
    [PET_EATING] = DOG_EAT,          [PET_DRINKING] = DOG_DRINK,
    [PET_BEGGING] = DOG_SIT,         [PET_SLEEPING] = DOG_SLEEP,
    [PET_RELIEVING] = DOG_TOILET,    [PET_LOUNGING] = DOG_LIE,
    [PET_SCRATCHING] = DOG_SCRATCH,  [PET_BOWING] = DOG_BOW,
    [PET_SHAKING] = DOG_SHAKE,       [PET_GONE] = DOG_STILL};

rp_vec3 pet_line_up_place(const pet_garden *garden)
{
    return rp_add(rp_on_ground(garden->centre), rp_v3(-1.5f, 0, -1.5f));
}

static void draw_owner(const rp_stage *stage, int seat)
{
    const pet_show *show = stage->own;
    const pet_state *state = stage->state;
    const pet_owner *owner = &state->owners[seat];
    rp_motion motion = rp_motion_of_walker(&owner->walker, rp_v3(0, 0, 0));
    rp_vec3 crown = dog_find_landmarks(show->dog).crown;
    const pet_toy *toy = &state->toys[show->last_toy - PET_FIRST_TOY];
    bool watches_toy = toy->since_thrown < FLIGHT_TICKS;
    motion.look_at = watches_toy ? toy->pose.position : crown;
    rp_vec3 way = rp_unit(rp_flat(rp_sub(motion.look_at, motion.position)));
    motion.looking = rp_dot(way, rp_heading(motion.yaw)) > -0.2f &&
                     (watches_toy || rp_flat_distance(crown, motion.position) < WATCHES_WITHIN);
    if (owner->gesture == PET_CHEERING) {
        motion.gesture = "cheer";
    } else if (owner->gesture != PET_NO_GESTURE) {
        motion.action = (rp_person_action){
            rp_clip_set_find(show->clips, CLIPS[owner->gesture]), .is_timed = true,
            .share = (float)owner->gesture_ticks / pet_gesture_ticks(owner->gesture),
            .is_aimed = owner->gesture == PET_PATTING || owner->gesture == PET_PICKING_UP,
            .aim = owner->gesture == PET_PATTING ? rp_raised(crown, PALM)
                                                 : rp_raised(owner->gesture_at, 0.1f)};
    } else if (pet_held_by(state, pet_thing_of_seat(seat)) != RP_NO_THING) {
        motion.action.clip = rp_clip_set_find(show->clips, "hold");
    }
    rp_stage_draw_person(stage, seat, &motion);
}

/* It looks at what it is after, glances at a noise, and otherwise has eyes only for its owner. */
static void aim_gaze(const rp_stage *stage, dog_motion *motion)
{
    const pet_show *show = stage->own;
    const pet_state *state = stage->state;
    const pet_companion *dog = &state->dog;
    const rp_thing *thing = &state->things[PET_DOG];
    int held = pet_held_by(state, pet_thing_of_seat(dog->favourite));
    const pet_owner *owner = &state->owners[dog->favourite];
    motion->has_gaze = true;
    motion->gaze = rp_raised(owner->walker.position, EYES);
    switch (dog->deed) {
    case PET_CHASING:
        if (thing->duty.target != RP_NO_THING)
            motion->gaze = state->things[thing->duty.target].body.position;
        return;
    case PET_HAVING_A_LOOK:
        if (dog->interest != RP_NO_THING)
            motion->gaze = state->things[dog->interest].body.position;
        return;
    case PET_INVESTIGATING:
    case PET_LISTENING: motion->gaze = state->things[PET_HEDGEHOG].body.position; return;
    case PET_BEING_PATTED: /* it leans into the hand, with its face turned to the camera */
        motion->gaze = rp_add_scaled(rp_raised(owner->walker.position, PATTED_GAZE),
                                     rp_heading(show->camera_yaw), -PATTED_GAZE);
        return;
    case PET_BRINGING:
    case PET_COMING:
    case PET_JUMPING_FOR_JOY:
    case PET_BEGGING: return;
    case PET_IDLING:
    case PET_FOLLOWING:
    case PET_WAITING:
    case PET_SITTING:
    case PET_STAYING:
    case PET_LOUNGING:
    case PET_BOWING:
        if (dog->since_noise < GLANCE_TICKS)
            motion->gaze = dog->noise;
        else if (held != RP_NO_THING && owner->gesture == PET_THROWING)
            motion->gaze = show->toys[held - PET_FIRST_TOY].position;
        return;
    default: motion->has_gaze = false;
    }
}

/* Of the ramp that the dog is crossing. */
static float height_on_ramp(const void *context, rp_vec3 point)
{
    const rp_stage *stage = context;
    const pet_state *state = stage->state;
    const pet_world *world = stage->world;
    int number = state->agility.sent[0];
    const pet_obstacle *obstacle = &world->course.obstacles[number];
    float along = rp_dot(rp_sub(point, obstacle->middle), obstacle->way);
    return pet_height_on(obstacle, along, state->agility.tilts[number], 0);
}

static void pose_on_obstacle(const rp_stage *stage, dog_motion *motion)
{
    const pet_state *state = stage->state;
    const pet_world *world = stage->world;
    int number = state->agility.sent[0];
    const pet_obstacle *obstacle = &world->course.obstacles[number];
    if (obstacle->kind == PET_WEAVE) {
        motion->action = DOG_WEAVE;
    } else if (obstacle->kind == PET_JUMP || obstacle->kind == PET_TYRE) {
        motion->action = motion->position.y > IN_THE_AIR ? DOG_LEAP : DOG_STAND;
    } else {
        float along = rp_dot(rp_sub(motion->position, obstacle->middle), obstacle->way);
        float ahead = state->agility.is_backwards ? -PAW_SPAN : PAW_SPAN;
        float tilt = state->agility.tilts[number];
        motion->slope = rp_atan2(pet_height_on(obstacle, along + ahead, tilt, 0) -
                                     pet_height_on(obstacle, along - ahead, tilt, 0),
                                 2 * PAW_SPAN);
        motion->floor = motion->position.y;
        motion->terrain = (dog_terrain){height_on_ramp, stage};
        motion->ground = RP_MATERIAL_WOOD;
    }
}

static dog_motion motion_of_dog(const rp_stage *stage)
{
    const pet_state *state = stage->state;
    const pet_garden *garden = stage->setup->level;
    const pet_companion *dog = &state->dog;
    const rp_thing *thing = &state->things[PET_DOG];
    dog_motion motion = {.position = thing->body.position,
                         .velocity = thing->body.velocity,
                         .yaw = thing->body.yaw,
                         .action = ACTIONS[dog->deed],
                         .happiness = dog->care.happiness,
                         .excitement = dog->care.excitement,
                         .tiredness = dog->care.tiredness,
                         .illness = rp_smoothstep(PET_ILL_BELOW + 0.1f, 0.1f, dog->care.health),
                         .is_carrying = pet_held_by(state, PET_DOG) != RP_NO_THING};
    aim_gaze(stage, &motion);
    bool is_still = rp_length(motion.velocity) < STILL;
    bool is_at_toy = dog->deed == PET_CHASING && motion.gaze.y < 0.4f &&
                     rp_flat_distance(motion.gaze, motion.position) < SNIFFS_WITHIN;
    if (is_at_toy || (dog->deed == PET_HAVING_A_LOOK && is_still))
        motion.action = DOG_SNIFF;
    else if (!is_still && (motion.action == DOG_SIT || motion.action == DOG_LIE))
        motion.action = DOG_STAND;
    if (state->agility.is_crossing) {
        pose_on_obstacle(stage, &motion);
    } else {
        float to_bed = rp_flat_distance(motion.position, rp_on_ground(garden->bed));
        motion.floor = motion.position.y =
            PET_CUSHION_HEIGHT *
            rp_smoothstep(PET_BED_RADIUS + 0.3f, PET_BED_RADIUS - 0.1f, to_bed);
    }
    return motion;
}

/* In the start menu it sits beside its owner. */
static dog_motion motion_in_line_up(const rp_stage *stage)
{
    const pet_state *state = stage->state;
    rp_vec3 middle = pet_line_up_place(stage->setup->level);
    const rp_person *first = rp_stage_person(stage, 0);
    rp_vec3 beside = first ? rp_flat(rp_person_landmark(first, RP_LANDMARK_LEFT_FOOT)) : middle;
    return (dog_motion){.position = rp_add(beside, LINE_UP_DOG),
                        .yaw = 0.85f * RP_PI,
                        .action = state->dog.care.is_dead ? DOG_STILL : DOG_SIT,
                        .has_gaze = true,
                        .gaze = rp_add(middle, rp_v3(0, EYES, 6)),
                        .happiness = rp_max(state->dog.care.happiness, 0.8f),
                        .excitement = 0.6f};
}

static rp_pose pose_of_toy(const rp_stage *stage, int kind)
{
    const pet_show *show = stage->own;
    const pet_state *state = stage->state;
    const pet_toy_facts *facts = &pet_toys[kind];
    int holder = state->things[PET_FIRST_TOY + kind].holder, seat = pet_seat_of_thing(holder);
    float bulk = facts->collider.radius;
    if (holder == PET_DOG) {
        rp_pose mouth = dog_find_landmarks(show->dog).mouth;
        return (rp_pose){rp_pose_apply(mouth, rp_v3(0, -0.3f * facts->rest_height, -0.6f * bulk)),
                         mouth.rotation};
    }
    const rp_person *person =
        seat != RP_NO_SEAT && seat < stage->setup->seat_count ? rp_stage_person(stage, seat) : NULL;
    if (!person)
        return state->toys[kind].pose;
    pet_gesture gesture = state->owners[seat].gesture;
    bool needs_right_hand = gesture == PET_PATTING || gesture == PET_POINTING ||
                            gesture == PET_FILLING || gesture == PET_CLEANING;
    float palm = needs_right_hand ? 1 : -1; /* the way that it faces, along x */
    rp_pose hand = rp_person_hand(person, needs_right_hand ? RP_LEFT : RP_RIGHT);
    rp_vec3 grip = kind == PET_FRISBEE ? rp_v3(0, -0.8f * bulk, 0)
                                       : rp_v3(0.6f * palm * facts->rest_height, -0.3f * bulk, 0);
    rp_quat turn = kind == PET_FRISBEE ? rp_quat_roll(RP_PI / 2) : rp_quat_yaw(RP_PI / 2);
    return (rp_pose){rp_pose_apply(hand, grip), rp_quat_mul(hand.rotation, turn)};
}

static void draw_toy(const rp_stage *stage, int kind)
{
    pet_show *show = stage->own;
    const pet_state *state = stage->state;
    pet_toy_show *toy = &show->toys[kind];
    rp_pose pose = pose_of_toy(stage, kind);
    int holder = state->things[PET_FIRST_TOY + kind].holder;
    bool has_changed_hands = holder != RP_NO_THING && stage->seconds > 0 &&
                             rp_distance(rp_sub(toy->position, toy->lag), pose.position) > SUDDEN;
    if ((holder != toy->holder || has_changed_hands) &&
        rp_distance(toy->position, pose.position) < 2 * PET_TOY_REACH)
        toy->lag = rp_sub(toy->position, pose.position);
    toy->holder = holder;
    toy->lag = rp_scale(toy->lag, 1 - rp_ease(TOY_EASING, stage->seconds));
    toy->position = pose.position = rp_add(pose.position, toy->lag);
    rp_scene_draw(stage->scene, show->models.toys[kind], &(rp_instance){.pose = pose});
    if (holder == RP_NO_THING)
        rp_scene_draw_blob(stage->scene, rp_flat(pose.position), rp_v3(0, 1, 0), 0.22f, 0.45f);
}

static void draw_garden(const rp_stage *stage)
{
    const pet_show *show = stage->own;
    const pet_state *state = stage->state;
    const pet_world *world = stage->world;
    for (pet_bowl bowl = 0; bowl < PET_BOWL_COUNT; bowl++) {
        float left = state->bowls[bowl], width = rp_mix(0.85f, 1, left);
        rp_vec3 place = pet_bowl_place(stage->setup->level, bowl);
        rp_scene_draw_blob(stage->scene, place, rp_v3(0, 1, 0), 0.36f, 0.4f);
        if (left > 0)
            rp_scene_draw(
                stage->scene, show->models.contents[bowl],
                &(rp_instance){{.position = rp_raised(place, 0.02f + PET_BOWL_DEPTH * left)},
                               .scale = {width, rp_mix(0.3f, 1, left), width}});
    }
    for (int i = 0; i < state->poo_count; i++)
        rp_scene_draw(stage->scene, show->models.poo,
                      &(rp_instance){.pose.position = state->poos[i].position});
    for (int i = 0; i < world->course.count; i++) {
        const pet_obstacle *obstacle = &world->course.obstacles[i];
        float lean =
            rp_atan2(state->agility.tilts[i] * (PET_SEESAW_HEIGHT - 0.04f), PET_SEESAW_HALF_LENGTH);
        rp_quat turn = rp_quat_mul(rp_quat_yaw(rp_yaw_of(obstacle->way)), rp_quat_pitch(lean));
        if (obstacle->kind == PET_SEESAW)
            rp_scene_draw(
                stage->scene, show->models.plank,
                &(rp_instance){.pose = {rp_raised(obstacle->middle, PET_SEESAW_HEIGHT), turn}});
    }
    const rp_thing *hedgehog = &state->things[PET_HEDGEHOG];
    if (hedgehog->kind == RP_THING_NONE)
        return;
    float waddle = 0.4f * rp_length(hedgehog->body.velocity) * rp_sin(14 * show->time);
    rp_quat turn = rp_quat_mul(rp_quat_yaw(hedgehog->body.yaw), rp_quat_roll(waddle));
    rp_scene_draw(stage->scene, show->models.hedgehog,
                  &(rp_instance){.pose = {hedgehog->body.position, turn}});
    rp_scene_draw_blob(stage->scene, hedgehog->body.position, rp_v3(0, 1, 0), 0.28f, 0.45f);
}

void pet_draw_cast(const rp_stage *stage)
{
    pet_show *show = stage->own;
    const pet_state *state = stage->state;
    bool is_lined_up = rp_stage_is_lined_up(stage);
    dog_motion motion = is_lined_up ? motion_in_line_up(stage) : motion_of_dog(stage);
    bool has_changed = show->breed != state->dog.breed || show->coat != state->dog.coat;
    show->is_on_parade =
        stage->seconds == 0 && show->time > 0 && (show->is_on_parade || has_changed);
    show->breed = state->dog.breed;
    show->coat = state->dog.coat;
    dog_set_breed(show->dog, state->dog.breed, state->dog.coat);
    if (show->is_on_parade &&
        !state->agility.is_crossing) /* it sits up, though all else is still */
        motion = (dog_motion){motion.position,   .yaw = motion.yaw, .floor = motion.floor,
                              .action = DOG_SIT, .happiness = 0.8f, .excitement = 0.5f};
    dog_draw(show->dog, &motion, show->is_on_parade ? RP_TICK : stage->seconds,
             show->is_on_parade ? NULL : stage->audio);
    for (int seat = 0; seat < stage->setup->seat_count && !is_lined_up; seat++)
        if (state->things[pet_thing_of_seat(seat)].kind == RP_THING_PERSON)
            draw_owner(stage, seat);
    for (int kind = 0; kind < PET_TOY_COUNT; kind++)
        draw_toy(stage, kind);
    draw_garden(stage);
}
