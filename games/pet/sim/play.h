/* What the parts of the rules share while they play a tick, or obey a command. */
#ifndef PET_PLAY_H
#define PET_PLAY_H

#include "pet.h"

#define PET_MAX_NOISES (PET_TOY_COUNT + PET_MAX_OWNERS)

/* What the dog's species is told, in the order of pet_ai_inputs. */
enum {
    PET_INPUT_HUNGER,
    PET_INPUT_THIRST,
    PET_INPUT_TIREDNESS,
    PET_INPUT_FOOD,
    PET_INPUT_WATER,
    PET_INPUT_FREE,
    PET_INPUT_LEISURE,
    PET_INPUT_COUNT
};

typedef struct pet_play {
    rp_match *match;
    pet_state *state;
    const pet_world *world;
    const pet_garden *garden;
    rp_thing *dog; /* its thing */

    int noise_count;
    rp_ai_noise noises[PET_MAX_NOISES];
    float inputs[PET_INPUT_COUNT];
    bool has_arrived; /* a "Go there" has just ended */
} pet_play;

static inline pet_play pet_play_of(rp_match *match, pet_state *state)
{
    return (pet_play){match, state, match->world, match->setup->level,
                      .dog = &state->things[PET_DOG]};
}

static inline void pet_emit(const pet_play *play, pet_event_kind kind, int seat, int detail,
                            rp_vec3 position)
{
    rp_emit(play->match, (rp_event){kind, seat, .detail = detail, .position = position});
}

static inline void pet_make_noise(pet_play *play, rp_vec3 position, float loudness)
{
    if (play->noise_count < PET_MAX_NOISES)
        play->noises[play->noise_count++] = (rp_ai_noise){position, loudness, RP_NO_CREATURE};
}

/* What one owner does with the bowls or the course, all have seen. */
static inline void pet_teach_all(const pet_play *play, pet_lesson lesson)
{
    for (int seat = 0; seat < play->match->setup->seat_count; seat++)
        play->state->owners[seat].has_learnt[lesson] = true;
}

static inline void pet_count_up(int32_t *count)
{
    *count = rp_min_int(*count + 1, PET_LONG_AGO);
}

#endif
