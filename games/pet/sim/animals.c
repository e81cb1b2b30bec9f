#include "animals.h"

#include "agility.h"
#include "errands.h"
#include "orders.h"
#include "owners.h"

#include <stdlib.h>

static const float FOLLOWS_AT = 1.8f, LOOKS_FROM = 1; /* m */
static const float PAT_GAP = 0.74f;                   /* m from an owner's feet to its chest */
static const float ALONGSIDE = PET_CAMERA_ASIDE, VEERS_WITHIN = 7; /* m from an owner */
static const float ILL_PACE = 0.6f;
static const float STRONG_NEED = 0.75f;
static const float STILL = 0.2f, RUNNING = 3; /* m/s */
static const float LOOK_SECONDS = 6, PLAY_SECONDS = 8, LISTEN_SECONDS = 1.2f;
static const float PATIENT_SECONDS = 20; /* for which it keeps an order, however great its need */
enum { CHASES_WITHIN = RP_TICK_RATE };   /* ticks since a throw */

const char *const pet_ai_inputs[] = {"hunger", "thirst", "tiredness", "food",
                                     "water",  "free",   "leisure",   NULL};

void pet_animals_build(pet_world *world, const pet_rules *rules, rp_arena *arena)
{
    rp_bestiary *animals = rp_alloc(1, sizeof *animals);
    *animals = rules->animals;
    rp_ai_desc desc = {animals, .inputs = pet_ai_inputs};
    const rp_ai *listed = rp_ai_build(&desc, arena);
    world->hedgehog_species = rp_ai_find_species(listed, "hedgehog");
    world->dog_species = rp_ai_find_species(listed, "dog");
    if (world->dog_species == RP_NO_SPECIES) {
        rp_log("animals.yaml: warning: it has no dog, so the built-in one stands in");
        *animals = (rp_bestiary){1, {rp_species_make("dog")}};
        world->dog_species = 0;
        world->hedgehog_species = RP_NO_SPECIES;
    }
    rp_species *dog = &animals->species[world->dog_species];
    for (int i = 0; i < PET_BREED_COUNT; i++) {
        dog->walk_speed = pet_breeds[i].walk_speed;
        dog->run_speed = pet_breeds[i].run_speed;
        dog->radius = pet_breeds[i].radius;
        dog->home_radius = pet_breeds[i].roam_range;
        world->minds[i] = rp_ai_build(&desc, arena);
    }
    free(animals);
}

void pet_animals_start(const pet_play *play)
{
    const pet_world *world = play->world;
    rp_vec3 den = rp_grounds_nearest(world->grounds, rp_on_ground(play->garden->hedgehog));
    play->state->things[PET_HEDGEHOG] = rp_thing_make(
        world->minds[0], world->hedgehog_species == RP_NO_SPECIES ? RP_THING_NONE : RP_THING_UNIT,
        PET_HEDGEHOG + 1, (rp_creature){den, .species = world->hedgehog_species});
    *play->dog = rp_thing_make(world->minds[0], RP_THING_UNIT, PET_DOG + 1,
                               (rp_creature){.species = world->dog_species, .team = 1});
}

void pet_dog_place(pet_play *play, rp_vec3 position, float yaw)
{
    pet_companion *dog = &play->state->dog;
    pet_cancel_order(play);
    pet_agility_reset(play);
    play->dog->body.position = rp_grounds_nearest(play->world->grounds, position);
    play->dog->body.velocity = rp_v3(0, 0, 0);
    play->dog->body.yaw = yaw;
    dog->errand = PET_NO_ERRAND;
    dog->is_at_ease = false;
    dog->interest = RP_NO_THING;
    dog->since_noise = dog->since_play = dog->since_bark = PET_LONG_AGO;
}

/* Whether a need that it can do something about is above that level. */
static bool needs_more_than(const pet_state *state, float level)
{
    const pet_care *care = &state->dog.care;
    return (care->hunger > level && state->bowls[PET_FOOD] > 0) ||
           (care->thirst > level && state->bowls[PET_WATER] > 0) || care->tiredness > level;
}

static bool is_free(const pet_play *play)
{
    return play->dog->duty.kind == RP_ORDER_NONE && play->state->dog.errand == PET_NO_ERRAND &&
           play->state->agility.sent_count == 0;
}

static bool is_here(const pet_state *state, int seat)
{
    return state->things[pet_thing_of_seat(seat)].kind == RP_THING_PERSON;
}

/* It turns to another owner when its own has gone, or stands idle while that one moves. */
static void choose_favourite(const pet_play *play)
{
    pet_state *state = play->state;
    int32_t *favourite = &state->dog.favourite;
    for (int seat = 0; seat < play->match->setup->seat_count; seat++) {
        bool is_livelier = state->owners[*favourite].intent.pace == RP_INTENT_IDLE &&
                           state->owners[seat].intent.pace != RP_INTENT_IDLE;
        if (is_here(state, seat) && (!is_here(state, *favourite) || (is_livelier && is_free(play))))
            *favourite = seat;
    }
}

/* What its owner intends, as far as the dog cares. Something that they keep looking at palls. */
static rp_intent_kind read_owner(const pet_play *play)
{
    const pet_companion *dog = &play->state->dog;
    const rp_intent *intent = &play->state->owners[dog->favourite].intent;
    if (dog->is_at_ease || !is_free(play))
        return RP_INTENT_IDLE;
    if (intent->kind == RP_INTENT_APPROACHING && intent->thing == PET_DOG)
        return RP_INTENT_APPROACHING;
    bool is_worth_a_look = intent->kind == RP_INTENT_LOOKING && intent->thing != PET_DOG &&
                           intent->thing == dog->interest &&
                           dog->interest_ticks < rp_ticks_in(LOOK_SECONDS);
    return is_worth_a_look ? RP_INTENT_LOOKING : intent->pace;
}

static void chase_what_is_thrown(pet_play *play)
{
    pet_state *state = play->state;
    rp_order_kind order = play->dog->duty.kind;
    if ((order != RP_ORDER_NONE && order != RP_ORDER_FOLLOW) || state->agility.sent_count > 0 ||
        needs_more_than(state, STRONG_NEED) || state->dog.errand == PET_TOILET)
        return;
    for (int kind = 0; kind < PET_TOY_COUNT; kind++) {
        const pet_toy *toy = &state->toys[kind];
        if (toy->since_thrown <= CHASES_WITHIN && toy->is_in_play && is_here(state, toy->thrower)) {
            pet_volunteer(play, toy->thrower, RP_ORDER_FETCH, PET_FIRST_TOY + kind);
            pet_bark(play);
            return;
        }
    }
}

static void make_up_mind(pet_play *play)
{
    pet_state *state = play->state;
    pet_companion *dog = &state->dog;
    rp_order_kind order = play->dog->duty.kind;
    bool has_waited =
        (order == RP_ORDER_FOLLOW || order == RP_ORDER_SIT || order == RP_ORDER_STAY) &&
        play->dog->memory.ticks > rp_ticks_in(PATIENT_SECONDS);
    if (has_waited && (needs_more_than(state, PET_HARM_ABOVE) || pet_needs_toilet(&dog->care)))
        pet_cancel_order(play);
    choose_favourite(play);
    chase_what_is_thrown(play);
    if (is_free(play) && pet_needs_toilet(&dog->care) && state->agility.phase != PET_RUNNING)
        pet_errand_begin(play, PET_TOILET);

    const rp_intent *intent = &state->owners[dog->favourite].intent;
    pet_count_up(&dog->interest_ticks);
    if (intent->kind == RP_INTENT_LOOKING && intent->thing != dog->interest) {
        dog->interest = intent->thing;
        dog->interest_ticks = 0;
    }
    if (play->dog->duty.kind != RP_ORDER_NONE)
        return;
    int owner = pet_thing_of_seat(dog->favourite);
    rp_intent_kind meant = read_owner(play);
    rp_ai_order wish = {.kind = RP_AI_ORDER_NONE};
    if (meant == RP_INTENT_WALKING || meant == RP_INTENT_RUNNING)
        wish = (rp_ai_order){RP_AI_ORDER_FOLLOW, owner, .distance = FOLLOWS_AT};
    rp_mind *mind = &play->dog->mind;
    if (mind->order.kind != wish.kind || mind->order.target != wish.target)
        rp_mind_order(mind, wish);
    mind->home = rp_flat(state->things[owner].body.position);
}

static const float *brief(void *any_play, int unit)
{
    pet_play *play = any_play;
    const pet_state *state = play->state;
    if (unit != PET_DOG)
        return NULL;
    /* What it took into its head while jumping for joy would be lost. */
    bool has_time =
        is_free(play) && state->agility.phase != PET_RUNNING && state->dog.joy_ticks == 0;
    play->inputs[PET_INPUT_HUNGER] = state->dog.care.hunger;
    play->inputs[PET_INPUT_THIRST] = state->dog.care.thirst;
    play->inputs[PET_INPUT_TIREDNESS] = state->dog.care.tiredness;
    play->inputs[PET_INPUT_FOOD] = state->bowls[PET_FOOD] > 0;
    play->inputs[PET_INPUT_WATER] = state->bowls[PET_WATER] > 0;
    play->inputs[PET_INPUT_FREE] = has_time;
    play->inputs[PET_INPUT_LEISURE] = has_time && read_owner(play) == RP_INTENT_IDLE;
    return play->inputs;
}

/* It comes in on an owner's right, where their own body does not hide it from them. */
static void come_alongside(const pet_play *play, rp_thought *thought, int thing)
{
    int seat = pet_seat_of_thing(thing);
    if (seat == RP_NO_SEAT || seat >= play->match->setup->seat_count)
        return;
    const pet_owner *owner = &play->state->owners[seat];
    rp_vec3 here = play->dog->body.position,
            right = rp_heading(pet_look_yaw(owner->look) - RP_PI / 2);
    rp_vec3 side = rp_add_scaled(owner->walker.position, right, ALONGSIDE);
    float speed = rp_length(thought->velocity);
    if (speed == 0 || rp_flat_distance(here, side) > VEERS_WITHIN ||
        !rp_grounds_is_open(play->world->grounds, here, side))
        return;
    thought->yaw = rp_yaw_of(rp_sub(side, here));
    thought->velocity = rp_scale(rp_heading(thought->yaw), speed);
}

static pet_deed obey(const pet_play *play, rp_thought *thought)
{
    const rp_thing *thing = play->dog;
    const pet_breed *breed = &pet_breeds[play->state->dog.breed];
    bool is_there = thing->stage == RP_DUTY_THERE;
    switch (thing->duty.kind) {
    case RP_ORDER_FOLLOW: return PET_FOLLOWING;
    case RP_ORDER_SIT: return PET_SITTING;
    case RP_ORDER_STAY:
        if (is_there && rp_length(thought->velocity) < STILL)
            pet_face(play, thought,
                     play->state->owners[play->state->dog.favourite].walker.position);
        return is_there ? PET_STAYING : PET_GOING;
    case RP_ORDER_FETCH:
        if (thing->stage != RP_DUTY_BRINGING)
            return PET_CHASING;
        come_alongside(play, thought, thing->duty.issuer);
        return PET_BRINGING;
    case RP_ORDER_PET:
        if (is_there) {
            rp_vec3 patter = play->state->things[thing->duty.target].body.position;
            if (pet_head_for(play, thought, patter, PAT_GAP + breed->radius, breed->walk_speed))
                pet_face(play, thought, patter);
        } else {
            come_alongside(play, thought, thing->duty.target);
        }
        return is_there ? PET_BEING_PATTED : PET_COMING;
    default: return PET_GOING;
    }
}

/* What a dog does while it has nothing to do. */
static pet_deed pass_time(const pet_play *play, rp_thought *thought)
{
    static const struct {
        pet_deed deed;
        float seconds;
    } PASTIMES[] = {{PET_IDLING, 3},     {PET_WAITING, 5}, {PET_WAITING, 4}, {PET_LOUNGING, 7},
                    {PET_SCRATCHING, 2}, {PET_SHAKING, 1}, {PET_BOWING, 2}};
    pet_companion *dog = &play->state->dog;
    if (dog->pastime_ticks == 0) {
        int pick = rp_random_below(&play->state->random, RP_COUNT(PASTIMES));
        dog->pastime = dog->care.health < PET_ILL_BELOW ? PET_LOUNGING : PASTIMES[pick].deed;
        dog->pastime_ticks = rp_ticks_in(PASTIMES[pick].seconds);
        if (dog->pastime == PET_BOWING)
            pet_bark(play);
    }
    dog->pastime_ticks--;
    thought->velocity = rp_v3(0, 0, 0);
    thought->yaw = play->dog->body.yaw;
    if (dog->pastime == PET_WAITING || dog->pastime == PET_BOWING || dog->pastime == PET_IDLING)
        pet_face(play, thought, play->state->owners[dog->favourite].walker.position);
    return dog->pastime;
}

static pet_errand errand_of(rp_behavior behavior)
{
    if (behavior == RP_BEHAVIOR_REST)
        return PET_NAP;
    if (behavior == RP_BEHAVIOR_GRAZE)
        return PET_MEAL;
    return behavior == RP_BEHAVIOR_DRINK ? PET_DRINK : PET_NO_ERRAND;
}

static pet_deed please_itself(const pet_play *play, rp_thought *thought)
{
    pet_state *state = play->state;
    pet_companion *dog = &state->dog;
    if (dog->errand == PET_NO_ERRAND && errand_of(thought->behavior) != PET_NO_ERRAND &&
        rp_thought_has(thought, RP_AI_STARTS_DOING))
        pet_errand_begin(play, errand_of(thought->behavior));
    if (dog->errand != PET_NO_ERRAND)
        return pet_errand_step(play, thought);

    rp_intent_kind meant = read_owner(play);
    if (meant != RP_INTENT_IDLE)
        dog->pastime_ticks = 0;
    if (meant == RP_INTENT_APPROACHING) {
        pet_face(play, thought, state->owners[dog->favourite].walker.position);
        return PET_WAITING;
    }
    if (meant == RP_INTENT_LOOKING && dog->interest != RP_NO_THING) {
        rp_vec3 there = state->things[dog->interest].body.position;
        if (pet_head_for(play, thought, there, LOOKS_FROM, pet_breeds[dog->breed].run_speed / 2))
            pet_face(play, thought, there);
        return PET_HAVING_A_LOOK;
    }
    if (dog->pastime_ticks > 0)
        return pass_time(play, thought);
    switch (thought->behavior) {
    case RP_BEHAVIOR_FOLLOW: return PET_FOLLOWING;
    case RP_BEHAVIOR_WATCH: return PET_LISTENING;
    case RP_BEHAVIOR_INVESTIGATE:
        if (rp_thought_has(thought, RP_AI_STARTS_DOING))
            pet_bark(play);
        return PET_INVESTIGATING;
    case RP_BEHAVIOR_WANDER:
        return rp_length(thought->velocity) > 0 ? PET_ROAMING : pass_time(play, thought);
    default: return meant == RP_INTENT_IDLE ? pass_time(play, thought) : PET_IDLING;
    }
}

static void prick_ears(const pet_play *play, const rp_thought *thought)
{
    pet_companion *dog = &play->state->dog;
    for (const rp_ai_event *event = thought->events; event < thought->events + thought->event_count;
         event++) {
        bool is_news = event->kind == RP_AI_HEARD ||
                       (event->kind == RP_AI_SPOTTED && event->other == PET_HEDGEHOG);
        if (is_news && pet_seat_of_thing(event->other) == RP_NO_SEAT &&
            dog->since_noise > rp_ticks_in(LISTEN_SECONDS)) {
            dog->noise = pet_within_site(&play->garden->site, rp_flat(event->position), 0);
            dog->since_noise = 0;
        } else if (event->kind == RP_AI_ATTACKS) {
            pet_bark(play);
        }
    }
}

static bool heed(void *any_play, int unit, rp_thought *thought)
{
    const pet_play *play = any_play;
    pet_companion *dog = &play->state->dog;
    if (unit != PET_DOG)
        return true;
    if (dog->care.is_dead) {
        dog->deed = PET_GONE;
        play->dog->body.velocity = rp_v3(0, 0, 0);
        return false;
    }
    prick_ears(play, thought);
    float pace = dog->care.health < PET_ILL_BELOW ? ILL_PACE : 1;
    if (play->state->agility.sent_count > 0) {
        dog->deed = pet_agility_drive(play, thought, pace);
    } else if (dog->joy_ticks > 0) {
        dog->joy_ticks--;
        dog->deed = PET_JUMPING_FOR_JOY;
        pet_face(play, thought, play->state->owners[dog->favourite].walker.position);
    } else {
        dog->deed = play->dog->duty.kind == RP_ORDER_NONE ? please_itself(play, thought)
                                                          : obey(play, thought);
    }
    thought->velocity = rp_scale(thought->velocity, pace);
    return dog->deed != PET_CROSSING;
}

static void take_care(pet_play *play)
{
    pet_state *state = play->state;
    pet_companion *dog = &state->dog;
    const pet_options *options = play->match->setup->options;
    if (dog->deed == PET_CHASING || dog->deed == PET_BRINGING || dog->deed == PET_CROSSING)
        dog->since_play = 0;
    pet_circumstances now = {.poo_count = state->poo_count,
                             .is_alone = true,
                             .is_playing = rp_ticks_in(PLAY_SECONDS) > dog->since_play,
                             .is_running = rp_length(play->dog->body.velocity) > RUNNING,
                             .is_patted = dog->deed == PET_BEING_PATTED,
                             .is_asleep = dog->deed == PET_SLEEPING,
                             .is_mortal = options->neglect_is_fatal};
    for (int i = 0; i < state->poo_count; i++) {
        pet_count_up(&state->poos[i].age);
        now.oldest_poo = rp_max(now.oldest_poo, state->poos[i].age * RP_TICK);
    }
    for (int seat = 0; seat < play->match->setup->seat_count; seat++)
        if (is_here(state, seat) && rp_flat_distance(state->owners[seat].walker.position,
                                                     play->dog->body.position) <= PET_PINING_ABOVE)
            now.is_alone = false;
    pet_care_step(&dog->care, &now);
    if (dog->care.is_dead) {
        pet_volunteer(play, dog->favourite, RP_ORDER_DROP, RP_NO_THING);
        pet_dog_place(play, play->dog->body.position, play->dog->body.yaw);
        pet_emit(play, PET_EVENT_DIED, RP_NO_SEAT, 0, play->dog->body.position);
    }
}

void pet_animals_step(pet_play *play)
{
    pet_companion *dog = &play->state->dog;
    pet_count_up(&dog->since_noise);
    pet_count_up(&dog->since_play);
    pet_count_up(&dog->since_bark);
    if (!dog->care.is_dead)
        make_up_mind(play);
    rp_troop troop = pet_troop_of(play);
    troop.brief = brief;
    troop.heed = heed;
    rp_troop_step(&troop);
    if (play->has_arrived)
        pet_volunteer(play, dog->favourite, RP_ORDER_STAY, RP_NO_THING);
    if (!dog->care.is_dead)
        take_care(play);
}
