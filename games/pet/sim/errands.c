#include "errands.h"

#include "owners.h"

static const float FEEDING = 1.f / 8; /* of a bowl, and of its need, in a second */
static const float SATED = 0.02f;
static const float TROT = 1.7f;    /* times its walk */
static const float BRAKING = 3;    /* m/s for each metre that is left */
static const float CREEP = 0.25f;  /* m/s */
static const float MUZZLE = 0.62f; /* from its middle to its mouth, as a share of its height */
static const float SPOT = 0.12f;   /* m within which it is on its bed, or in its corner */
static const float CORNER_SPREAD = 1.3f; /* m */
static const float BEGGING_SECONDS = 5, TOILET_SECONDS = 3, GIVES_UP_SECONDS = 60;

void pet_face(const pet_play *play, rp_thought *thought, rp_vec3 point)
{
    thought->velocity = rp_v3(0, 0, 0);
    thought->yaw = rp_yaw_of(rp_sub(point, play->dog->body.position));
}

bool pet_head_for(const pet_play *play, rp_thought *thought, rp_vec3 goal, float range, float speed)
{
    rp_route *route = &play->state->dog.route;
    rp_vec3 here = play->dog->body.position;
    rp_vec3 next = rp_route_follow(route, play->world->grounds, here, rp_flat(goal));
    float left =
        rp_min(rp_flat_distance(here, goal) - range, rp_flat_distance(here, route->end) - SPOT / 2);
    if (left <= 0) {
        thought->velocity = rp_v3(0, 0, 0);
        thought->yaw = play->dog->body.yaw;
        return true;
    }
    rp_vec3 way = rp_unit(rp_flat(rp_sub(next, here)));
    thought->velocity = rp_scale(way, rp_min(speed, CREEP + BRAKING * left));
    thought->yaw = rp_yaw_of(way);
    return false;
}

bool pet_needs_toilet(const pet_care *care)
{
    return care->digestion >= 1 || care->bladder >= 1;
}

void pet_errand_begin(const pet_play *play, pet_errand errand)
{
    pet_companion *dog = &play->state->dog;
    dog->errand = errand;
    dog->errand_ticks = dog->settled_ticks = dog->pastime_ticks = 0;
    if (errand != PET_TOILET)
        return;
    float bearing = rp_random_range(&play->state->random, -RP_PI, RP_PI);
    float out = rp_random_range(&play->state->random, 0, CORNER_SPREAD);
    dog->corner =
        rp_grounds_nearest(play->world->grounds, rp_add_scaled(rp_on_ground(play->garden->corner),
                                                               rp_heading(bearing), out));
}

static bool settles_at(const pet_play *play, rp_thought *thought, rp_vec3 place, float range)
{
    pet_companion *dog = &play->state->dog;
    float trot = TROT * pet_breeds[dog->breed].walk_speed;
    if (dog->settled_ticks == 0 && !pet_head_for(play, thought, place, range, trot))
        return false;
    thought->velocity = rp_v3(0, 0, 0);
    thought->yaw = play->dog->body.yaw;
    pet_count_up(&dog->settled_ticks);
    return true;
}

/* At an empty bowl it sits, whines, and looks to its owner. */
static pet_deed beg(const pet_play *play, rp_thought *thought)
{
    pet_companion *dog = &play->state->dog;
    pet_face(play, thought, play->state->owners[dog->favourite].walker.position);
    if (dog->deed != PET_BEGGING) {
        dog->settled_ticks = 1;
        pet_emit(play, PET_EVENT_WHINE, RP_NO_SEAT, 0, play->dog->body.position);
    }
    if (dog->settled_ticks >= rp_ticks_in(BEGGING_SECONDS))
        dog->errand = PET_NO_ERRAND;
    return PET_BEGGING;
}

static pet_deed feed(const pet_play *play, rp_thought *thought, pet_bowl bowl)
{
    pet_companion *dog = &play->state->dog;
    float *left = &play->state->bowls[bowl];
    rp_vec3 place = pet_bowl_place(play->garden, bowl);
    if (!settles_at(play, thought, place, MUZZLE * pet_breeds[dog->breed].height))
        return PET_OFF_TO_BOWL;
    if (*left == 0)
        return beg(play, thought);
    pet_face(play, thought, place);
    float amount = rp_min(FEEDING * RP_TICK, *left);
    *left -= amount;
    if (bowl == PET_FOOD)
        pet_care_eat(&dog->care, amount);
    else
        pet_care_drink(&dog->care, amount);
    if ((bowl == PET_FOOD ? dog->care.hunger : dog->care.thirst) <= SATED)
        dog->errand = PET_NO_ERRAND;
    return bowl == PET_FOOD ? PET_EATING : PET_DRINKING;
}

static pet_deed nap(const pet_play *play, rp_thought *thought)
{
    pet_companion *dog = &play->state->dog;
    if (!settles_at(play, thought, rp_on_ground(play->garden->bed), SPOT))
        return PET_OFF_TO_BED;
    pet_face(play, thought, rp_on_ground(play->garden->centre));
    if (dog->care.tiredness <= SATED) {
        dog->errand = PET_NO_ERRAND;
        dog->pastime = PET_SHAKING;
        dog->pastime_ticks = RP_TICK_RATE;
    }
    return PET_SLEEPING;
}

static pet_deed relieve(const pet_play *play, rp_thought *thought)
{
    pet_state *state = play->state;
    pet_companion *dog = &state->dog;
    if (!settles_at(play, thought, dog->corner, SPOT))
        return PET_OFF_TO_CORNER;
    if (dog->settled_ticks < rp_ticks_in(TOILET_SECONDS))
        return PET_RELIEVING;
    if (dog->care.digestion >= 1) {
        dog->care.digestion = 0;
        rp_vec3 behind = rp_add_scaled(play->dog->body.position, rp_heading(play->dog->body.yaw),
                                       -pet_breeds[dog->breed].radius);
        if (state->poo_count < PET_MAX_POOS)
            state->poos[state->poo_count++] =
                (pet_poo){.position = pet_within_site(&play->garden->site, rp_flat(behind), 0)};
    }
    dog->care.bladder = 0;
    dog->errand = PET_NO_ERRAND;
    return PET_RELIEVING;
}

pet_deed pet_errand_step(const pet_play *play, rp_thought *thought)
{
    pet_companion *dog = &play->state->dog;
    pet_errand errand = dog->errand;
    pet_count_up(&dog->errand_ticks);
    if (dog->errand_ticks > rp_ticks_in(GIVES_UP_SECONDS))
        dog->errand = PET_NO_ERRAND;
    switch (errand) {
    case PET_MEAL: return feed(play, thought, PET_FOOD);
    case PET_DRINK: return feed(play, thought, PET_WATER);
    case PET_NAP: return nap(play, thought);
    case PET_TOILET: return relieve(play, thought);
    default: return PET_IDLING;
    }
}
