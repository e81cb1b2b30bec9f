#include "visit.h"

#include "animals.h"
#include "owners.h"
#include "toys.h"

#include <string.h>

pet_visit pet_visit_of(const rp_match *match, const pet_state *state)
{
    const rp_creature *dog = &state->things[PET_DOG].body;
    pet_visit visit = {.visitor_count = match->setup->seat_count,
                       .dog = dog->position,
                       .dog_yaw = rp_wrap_angle(dog->yaw),
                       .poo_count = state->poo_count};
    memcpy(visit.poos, state->poos, sizeof visit.poos);
    for (int kind = 0; kind < PET_TOY_COUNT; kind++)
        visit.toys[kind] = state->toys[kind].pose.position;
    for (int seat = 0; seat < visit.visitor_count; seat++) {
        const pet_owner *owner = &state->owners[seat];
        pet_visitor *visitor = &visit.visitors[seat];
        *visitor = (pet_visitor){.feet = owner->walker.position,
                                 .yaw = pet_look_yaw(owner->look),
                                 .toy = pet_held_by(state, pet_thing_of_seat(seat))};
        memcpy(visitor->name, match->setup->seats[seat].name, sizeof visitor->name);
        memcpy(visitor->stats, owner->stats, sizeof visitor->stats);
        for (int lesson = 0; lesson < PET_LESSON_COUNT; lesson++)
            visitor->has_learnt[lesson] =
                owner->has_learnt[lesson] || match->clock > PET_GUIDE_SECONDS;
    }
    return visit;
}

static void seat_visitor(const pet_play *play, int seat, const pet_visitor *visitor)
{
    pet_owner *owner = &play->state->owners[seat];
    pet_owner_place(play, seat, rp_flat(visitor->feet), visitor->yaw);
    memcpy(owner->stats, visitor->stats, sizeof owner->stats);
    memcpy(owner->has_learnt, visitor->has_learnt, sizeof owner->has_learnt);
    if (pet_is_toy(visitor->toy))
        play->state->things[visitor->toy].holder = pet_thing_of_seat(seat);
}

void pet_visit_resume(pet_play *play, const pet_visit *visit)
{
    const rp_setup *setup = play->match->setup;
    pet_state *state = play->state;
    pet_dog_place(play, rp_flat(visit->dog), rp_wrap_angle(visit->dog_yaw));
    state->poo_count = visit->poo_count;
    memcpy(state->poos, visit->poos, visit->poo_count * sizeof *state->poos);
    for (int kind = 0; kind < PET_TOY_COUNT; kind++)
        pet_toy_lay(play, kind, visit->toys[kind]);

    bool is_seated[PET_MAX_OWNERS] = {0};
    for (int seat = 0; seat < setup->seat_count; seat++)
        for (int i = 0; i < visit->visitor_count; i++)
            if (!is_seated[i] && strcmp(visit->visitors[i].name, setup->seats[seat].name) == 0) {
                is_seated[i] = true;
                seat_visitor(play, seat, &visit->visitors[i]);
                break;
            }
}
