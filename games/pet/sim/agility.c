#include "agility.h"

#include "errands.h"
#include "orders.h"
#include "owners.h"

/* m/s */
static const float LEAST_LEAP_SPEED = 3.5f, WEAVE_SPEED = 1.9f, PLANK_SPEED = 1.7f;
static const float RUNS_PAST_ABOVE = 2.5f;

/* m */
static const float BESIDE_DUE = 3, BESIDE_OTHER = 1.8f, CLEAR_OF = 4; /* an owner, from one */
static const float EARSHOT = 14;
static const float TAKE_OFF_RANGE = 0.45f, LEAP_HALF_LENGTH = 1.15f, WEAVE_SWING = 0.2f;

static const float BODY_MIDDLE = 0.55f;             /* of its height: what goes through the tyre */
static const float LEAP_SHARE = 0.8f;               /* of its running speed */
static const float ALONG = 0.5f;                    /* the cosine of a run past, to the obstacle */
static const float SQUARING = 12;                   /* per s, onto the obstacle's line */
static const float TIPPING = 4.5f, SETTLING = 1.5f; /* of a seesaw's tilt, per s */
static const float RUN_UP = 3;                      /* m/s for each metre to an obstacle */
static const float CLEAN_PRAISE = 0.12f;
enum { PAT_AFTER = 2 * RP_TICK_RATE };     /* the mode's run, for which it comes to its handler */
enum { COOLING_TICKS = 5 * RP_TICK_RATE }; /* after a run, in which running on sends it nowhere */

float pet_run_seconds(const pet_agility *agility)
{
    return agility->ticks * RP_TICK + (float)(agility->faults * PET_FAULT_SECONDS);
}

bool pet_is_decided(const rp_setup *setup, const pet_state *state)
{
    return setup->mode == PET_AGILITY && state->agility.phase == PET_RUN_OVER;
}

int pet_obstacle_due(const pet_agility *agility)
{
    int due = agility->phase == PET_RUNNING ? agility->next : 0;
    for (int i = 0; i < agility->sent_count; i++)
        due += agility->sent[i] == due;
    return due;
}

float pet_height_on(const pet_obstacle *obstacle, float along, float tilt, float dog_height)
{
    float off = fabsf(along), share = rp_min(off / LEAP_HALF_LENGTH, 1);
    switch (obstacle->kind) {
    case PET_JUMP: return PET_BAR_HEIGHT * (1 - share * share);
    case PET_TYRE: return (PET_TYRE_HEIGHT - dog_height * BODY_MIDDLE) * (1 - share * share);
    case PET_A_FRAME: return PET_A_FRAME_HEIGHT * rp_max(1 - off / PET_A_FRAME_HALF_LENGTH, 0);
    case PET_SEESAW:
        return off > PET_SEESAW_HALF_LENGTH
                   ? 0
                   : PET_SEESAW_HEIGHT * (1 + tilt * along / PET_SEESAW_HALF_LENGTH);
    default: return 0;
    }
}

void pet_agility_reset(const pet_play *play)
{
    pet_agility *agility = &play->state->agility;
    *agility = (pet_agility){.best_time = agility->best_time};
    for (int i = 0; i < PET_MAX_OBSTACLES; i++)
        agility->tilts[i] = 1;
}

void pet_call_off_obstacles(const pet_play *play)
{
    play->state->agility.sent_count = play->state->agility.is_crossing;
}

static void send(pet_play *play, int seat, int obstacle)
{
    pet_agility *agility = &play->state->agility;
    pet_companion *dog = &play->state->dog;
    for (int i = 0; i < agility->sent_count; i++)
        if (agility->sent[i] == obstacle)
            return;
    if (agility->sent_count == PET_MAX_OBSTACLES || dog->care.is_dead)
        return;
    pet_cancel_order(play);
    agility->sent[agility->sent_count++] = obstacle;
    agility->handler = dog->favourite = seat;
    dog->errand = PET_NO_ERRAND;
    dog->is_at_ease = false;
    dog->joy_ticks = dog->pastime_ticks = 0;
}

/* Pointing ahead at the one that is due keeps those that come before it. */
void pet_send_over(pet_play *play, int seat, int obstacle)
{
    if (obstacle < 0 || obstacle >= play->world->course.count)
        return;
    if (obstacle != pet_obstacle_due(&play->state->agility))
        pet_call_off_obstacles(play);
    send(play, seat, obstacle);
    pet_owner_gesture(play, seat, PET_POINTING, play->world->course.obstacles[obstacle].middle);
}

static bool runs_past(const rp_walker *walker, const pet_obstacle *obstacle, bool is_due)
{
    float onward = rp_dot(rp_unit(rp_flat(walker->velocity)), obstacle->way);
    return rp_length(rp_flat(walker->velocity)) > RUNS_PAST_ABOVE &&
           rp_flat_distance(walker->position, obstacle->middle) <
               (is_due ? BESIDE_DUE : BESIDE_OTHER) &&
           (is_due ? onward > 0 : fabsf(onward) > ALONG);
}

static void watch_owner(pet_play *play, int seat)
{
    const pet_course *course = &play->world->course;
    const pet_agility *agility = &play->state->agility;
    pet_owner *owner = &play->state->owners[seat];
    rp_vec3 feet = owner->walker.position;
    if (owner->beside != PET_NO_OBSTACLE &&
        rp_flat_distance(feet, course->obstacles[owner->beside].middle) > CLEAR_OF)
        owner->beside = PET_NO_OBSTACLE;
    rp_order_kind order = play->dog->duty.kind;
    bool is_running = agility->phase == PET_RUNNING;
    bool is_lined_up = order == RP_ORDER_SIT && play->state->dog.is_own_idea;
    if ((order != RP_ORDER_NONE && order != RP_ORDER_FOLLOW && !is_lined_up) ||
        rp_flat_distance(feet, play->dog->body.position) > EARSHOT ||
        (is_running && seat != agility->handler))
        return;
    for (int i = 0; i < course->count; i++) {
        /* An owner who trails the dog passes those that it has only just cleared. */
        bool is_behind = i < agility->next && (is_running || agility->since_end < COOLING_TICKS);
        if (i != owner->beside && !is_behind &&
            runs_past(&owner->walker, &course->obstacles[i], i == pet_obstacle_due(agility))) {
            owner->beside = i;
            send(play, seat, i);
        }
    }
}

/* A seesaw's end sinks under the dog, and the plank settles back once it is off. */
static void tip_seesaws(const pet_play *play)
{
    pet_agility *agility = &play->state->agility;
    for (int i = 0; i < play->world->course.count; i++) {
        const pet_obstacle *obstacle = &play->world->course.obstacles[i];
        if (obstacle->kind != PET_SEESAW)
            continue;
        bool is_loaded = agility->is_crossing && agility->sent[0] == i;
        float wanted = is_loaded && (agility->along > 0) != agility->is_backwards ? -1 : 1;
        float before = agility->tilts[i];
        agility->tilts[i] = rp_approach(before, wanted, (is_loaded ? TIPPING : SETTLING) * RP_TICK);
        if (before != wanted && agility->tilts[i] == wanted)
            pet_emit(
                play, PET_EVENT_SEESAW, RP_NO_SEAT, i,
                rp_add_scaled(obstacle->middle, obstacle->way, -wanted * PET_SEESAW_HALF_LENGTH));
    }
}

void pet_agility_step(pet_play *play)
{
    pet_agility *agility = &play->state->agility;
    for (int seat = 0; seat < play->match->setup->seat_count; seat++)
        watch_owner(play, seat);
    tip_seesaws(play);
    pet_count_up(agility->phase == PET_RUNNING ? &agility->ticks : &agility->since_end);
    if (pet_is_decided(play->match->setup, play->state) && agility->since_end == PAT_AFTER)
        pet_volunteer(play, agility->handler, RP_ORDER_PET, RP_NO_THING);
    if (agility->phase != PET_RUNNING)
        return;
    rp_vec3 handler = play->state->owners[agility->handler].walker.position;
    if (handler.x < play->garden->gate_x) {
        agility->phase = PET_NO_RUN;
        agility->next = 0;
        pet_call_off_obstacles(play);
        pet_emit(play, PET_EVENT_RUN_ABANDONED, RP_NO_SEAT, 0, handler);
    }
}

static void take_off(const pet_play *play, int number)
{
    pet_agility *agility = &play->state->agility;
    const pet_obstacle *obstacle = &play->world->course.obstacles[number];
    agility->is_crossing = true;
    bool is_in_field =
        play->state->owners[agility->handler].walker.position.x >= play->garden->gate_x;
    if (number != 0 || agility->phase == PET_RUNNING || !is_in_field ||
        pet_is_decided(play->match->setup, play->state))
        return;
    agility->phase = PET_RUNNING;
    agility->next = agility->ticks = agility->faults = 0;
    pet_teach_all(play, PET_LESSON_AGILITY);
    pet_emit(play, PET_EVENT_RUN_START, RP_NO_SEAT, 0, obstacle->middle);
}

static void finish_run(const pet_play *play)
{
    pet_agility *agility = &play->state->agility;
    float seconds = pet_run_seconds(agility);
    bool is_best = agility->best_time == 0 || seconds < agility->best_time;
    agility->phase = PET_RUN_OVER;
    agility->since_end = agility->sent_count = 0;
    if (is_best)
        agility->best_time = seconds;
    pet_emit(play, PET_EVENT_RUN_END, RP_NO_SEAT, is_best, play->dog->body.position);
    if (agility->faults > 0)
        return;
    pet_delight(play, CLEAN_PRAISE);
    for (int seat = 0; seat < play->match->setup->seat_count; seat++)
        pet_owner_gesture(play, seat, PET_CHEERING, play->dog->body.position);
}

static void land(const pet_play *play, int number)
{
    pet_agility *agility = &play->state->agility;
    rp_vec3 middle = play->world->course.obstacles[number].middle;
    agility->is_crossing = false;
    agility->sent_count--;
    for (int i = 0; i < agility->sent_count; i++)
        agility->sent[i] = agility->sent[i + 1];
    bool is_running = agility->phase == PET_RUNNING,
         is_wrong = is_running && number != agility->next;
    pet_emit(play, is_wrong ? PET_EVENT_FAULT : PET_EVENT_CLEARED, RP_NO_SEAT, number, middle);
    if (is_wrong)
        pet_count_up(&agility->faults);
    else if (is_running && ++agility->next == play->world->course.count)
        finish_run(play);
}

static float crossing_speed(pet_obstacle_kind kind, const pet_breed *breed)
{
    if (kind == PET_JUMP || kind == PET_TYRE)
        return rp_max(LEAST_LEAP_SPEED, LEAP_SHARE * breed->run_speed);
    return kind == PET_WEAVE ? WEAVE_SPEED : PLANK_SPEED;
}

/* How far to the right of the poles' line the dog is. */
static float weave_of(const pet_obstacle *obstacle, float along)
{
    if (obstacle->kind != PET_WEAVE)
        return 0;
    float fade = rp_smoothstep(obstacle->reach, obstacle->reach - PET_POLE_GAP, fabsf(along));
    return WEAVE_SWING * fade * rp_sin(RP_PI * along / PET_POLE_GAP);
}

static void cross(const pet_play *play, int number, float pace)
{
    pet_agility *agility = &play->state->agility;
    const pet_obstacle *obstacle = &play->world->course.obstacles[number];
    const pet_breed *breed = &pet_breeds[play->state->dog.breed];
    rp_creature *body = &play->dog->body;
    float sign = agility->is_backwards ? -1 : 1,
          speed = pace * crossing_speed(obstacle->kind, breed);
    rp_vec3 way = rp_scale(obstacle->way, sign), right = {-way.z, 0, way.x};

    float astray = rp_dot(rp_sub(body->position, obstacle->middle), right) -
                   weave_of(obstacle, agility->along);
    astray = rp_clamp(astray, -TAKE_OFF_RANGE, TAKE_OFF_RANGE) * (1 - SQUARING * RP_TICK);
    float height =
        pet_height_on(obstacle, sign * agility->along, agility->tilts[number], breed->height);
    float before = weave_of(obstacle, agility->along);
    agility->along = rp_min(agility->along + speed * RP_TICK, obstacle->reach);
    float aside = weave_of(obstacle, agility->along);

    body->position =
        rp_add_scaled(rp_add_scaled(obstacle->middle, way, agility->along), right, aside + astray);
    body->position.y =
        pet_height_on(obstacle, sign * agility->along, agility->tilts[number], breed->height);
    body->velocity = rp_add_scaled(rp_scale(way, speed), right, (aside - before) * RP_TICK_RATE);
    float turn =
        rp_wrap_angle(rp_yaw_of(rp_lerp(body->velocity, rp_scale(way, speed), 0.5f)) - body->yaw);
    body->yaw = rp_wrap_angle(body->yaw + turn * 2 * SQUARING * RP_TICK);
    body->velocity.y = (body->position.y - height) * RP_TICK_RATE;
    if (agility->along == obstacle->reach)
        land(play, number);
}

pet_deed pet_agility_drive(const pet_play *play, rp_thought *thought, float pace)
{
    pet_agility *agility = &play->state->agility;
    int number = agility->sent[0];
    const pet_obstacle *obstacle = &play->world->course.obstacles[number];
    rp_vec3 here = play->dog->body.position;
    if (agility->is_crossing) {
        cross(play, number, pace);
        return PET_CROSSING;
    }
    /* It takes the one that is due the right way, and any other that it can from the nearer end. */
    bool is_due = number == (agility->phase == PET_RUNNING ? agility->next : 0);
    agility->is_backwards = !is_due && obstacle->kind != PET_SEESAW &&
                            rp_dot(rp_sub(here, obstacle->middle), obstacle->way) > 0;
    rp_vec3 way = rp_scale(obstacle->way, agility->is_backwards ? -1 : 1);
    rp_vec3 entry = rp_add_scaled(obstacle->middle, way, -obstacle->reach);
    float run = pet_breeds[play->state->dog.breed].run_speed;
    bool is_there = pet_head_for(play, thought, entry, 0, run);
    float range = rp_flat_distance(here, entry);
    thought->velocity =
        rp_scale(rp_unit(thought->velocity), rp_min(run, PLANK_SPEED + RUN_UP * range));
    if (range < TAKE_OFF_RANGE) {
        take_off(play, number);
        agility->along = rp_min(rp_dot(rp_sub(here, obstacle->middle), way), 0);
    } else if (is_there) {
        agility->sent_count = 0; /* something shuts it off */
    }
    return PET_OFF_TO_OBSTACLE;
}
