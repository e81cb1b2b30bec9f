#include "orders.h"

#include "agility.h"
#include "owners.h"
#include "toys.h"

static const float HEEL = 1.6f; /* m, for "Come" */
static const float JOY_SECONDS = 1.2f, BARK_GAP = 2.5f;
static const float FETCH_PRAISE = 0.06f, PAT_PRAISE = 0.02f;

void pet_bark(const pet_play *play)
{
    pet_companion *dog = &play->state->dog;
    if (dog->since_bark < rp_ticks_in(BARK_GAP))
        return;
    dog->since_bark = 0;
    pet_emit(play, PET_EVENT_BARK, RP_NO_SEAT, 0, play->dog->body.position);
}

void pet_delight(const pet_play *play, float happiness)
{
    pet_companion *dog = &play->state->dog;
    pet_care_praise(&dog->care, happiness);
    dog->joy_ticks = rp_ticks_in(JOY_SECONDS);
    pet_emit(play, PET_EVENT_JOY, RP_NO_SEAT, 0, play->dog->body.position);
}

static bool is_owner(const pet_play *play, int thing)
{
    int seat = pet_seat_of_thing(thing);
    return seat != RP_NO_SEAT && seat < play->match->setup->seat_count;
}

static void credit(const pet_play *play, int issuer, pet_stat stat)
{
    if (is_owner(play, issuer))
        pet_count_up(&play->state->owners[pet_seat_of_thing(issuer)].stats[stat]);
}

static void teach(const pet_play *play, int issuer, pet_lesson lesson)
{
    if (is_owner(play, issuer))
        play->state->owners[pet_seat_of_thing(issuer)].has_learnt[lesson] = true;
}

/* "Come", "Sit" and "Stay" last until they are replaced, so they count as done once taken up. */
static bool is_lasting(rp_order_kind kind)
{
    return kind == RP_ORDER_FOLLOW || kind == RP_ORDER_SIT || kind == RP_ORDER_STAY;
}

static void note_done(pet_play *play, const rp_duty *duty)
{
    if (!play->state->dog.is_own_idea && !is_lasting(duty->kind))
        credit(play, duty->issuer, PET_STAT_ORDERS_DONE);
    if (duty->kind == RP_ORDER_FETCH) {
        credit(play, duty->issuer, PET_STAT_FETCHES);
        teach(play, duty->issuer, PET_LESSON_THROW);
        pet_delight(play, FETCH_PRAISE);
    } else if (duty->kind == RP_ORDER_PET) {
        pet_delight(play, PAT_PRAISE);
    }
    play->has_arrived = duty->kind == RP_ORDER_MOVE || duty->kind == RP_ORDER_REGROUP;
}

static void report(void *any_play, const rp_news *news)
{
    pet_play *play = any_play;
    const rp_duty *duty = &news->duty;
    if (news->unit != PET_DOG)
        return;
    rp_emit(play->match, rp_event_of_news(news, PET_EVENT_NEWS));
    if (news->kind == RP_NEWS_PATTED)
        teach(play, duty->issuer, PET_LESSON_PAT);
    if (news->kind == RP_NEWS_ORDERED && is_lasting(duty->kind) && !play->state->dog.is_own_idea)
        credit(play, duty->issuer, PET_STAT_ORDERS_DONE);
    else if (news->kind == RP_NEWS_DONE)
        note_done(play, duty);
    else if (news->kind == RP_NEWS_DROPPED && pet_is_toy(duty->target))
        pet_toy_drop(play, duty->target);
    else if (news->kind == RP_NEWS_PATTED && is_owner(play, duty->target))
        pet_owner_gesture(play, pet_seat_of_thing(duty->target), PET_PATTING,
                          play->dog->body.position);
}

rp_troop pet_troop_of(pet_play *play)
{
    pet_state *state = play->state;
    return (rp_troop){
        .things = state->things,
        .count = PET_THING_COUNT,
        .ai = play->world->minds[state->dog.breed],
        .grounds = play->world->grounds,
        .random = &state->random,
        .drill = {.run_beyond = 3, .follow_distance = HEEL, .pat_seconds = PET_PAT_SECONDS},
        .around = {.noises = play->noises, .noise_count = play->noise_count},
        .scents = &state->scents,
        .context = play,
        .report = report};
}

static bool pass_on(pet_play *play, int seat, rp_order order, bool is_own_idea)
{
    pet_companion *dog = &play->state->dog;
    order.units = (rp_units){1, {PET_DOG}};
    order.issuer = pet_thing_of_seat(seat);
    order.is_queued = false;
    if (rp_order_fault(&order, play->state->things, PET_THING_COUNT))
        return false;
    if (order.kind != RP_ORDER_NONE) {
        dog->favourite = seat;
        dog->is_own_idea = is_own_idea;
        dog->is_at_ease = order.kind == RP_ORDER_FREE;
        dog->errand = PET_NO_ERRAND;
        dog->joy_ticks = dog->pastime_ticks = 0;
        pet_call_off_obstacles(play);
    }
    rp_troop troop = pet_troop_of(play);
    return rp_troop_order(&troop, &order);
}

/* What is in its mouth will do. */
static int toy_to_fetch(const pet_play *play)
{
    int carried = pet_held_by(play->state, PET_DOG);
    return carried != RP_NO_THING
               ? carried
               : pet_nearest_toy(play->state, play->dog->body.position, INFINITY);
}

void pet_give_order(pet_play *play, int seat, rp_order order)
{
    const rp_thing *things = play->state->things;
    rp_vec3 at = play->dog->body.position;
    if (order.target == RP_NO_THING)
        order.target = order.kind == RP_ORDER_FETCH ? toy_to_fetch(play) : pet_thing_of_seat(seat);
    if (play->state->dog.care.is_dead || order.target == RP_NO_THING) {
        pet_emit(play, PET_EVENT_REFUSED, seat,
                 play->state->dog.care.is_dead ? PET_NO_DOG : PET_NO_TOY_TO_FETCH, at);
        return;
    }
    if (!pass_on(play, seat, order, false) || order.kind == RP_ORDER_NONE)
        return;
    if (order.kind == RP_ORDER_FETCH)
        at = things[order.target].body.position;
    else if (play->dog->duty.has_point)
        at = play->dog->duty.point;
    bool calls = order.kind == RP_ORDER_FOLLOW || order.kind == RP_ORDER_PET;
    pet_owner_gesture(play, seat, calls ? PET_CALLING : PET_POINTING, at);
}

void pet_volunteer(pet_play *play, int seat, rp_order_kind kind, int target)
{
    rp_order order = rp_order_make(kind);
    order.target = target;
    pass_on(play, seat, order, true);
}

void pet_cancel_order(pet_play *play)
{
    pass_on(play, 0, rp_order_make(RP_ORDER_NONE), true);
}
