#include "kennel.h"

#include "animals.h"
#include "schemas.h"
#include "visit.h"

#include <stdio.h>
#include <string.h>

static const char *const NAMES[] = {"Biscuit", "Pepper", "Mochi",  "Scout",  "Waffle", "Luna",
                                    "Bramble", "Pickle", "Noodle", "Clover", "Ziggy",  "Maple"};

static bool is_known_breed(const void *any_save, rp_error *warning)
{
    const pet_save *save = any_save;
    return pet_find_breed(save->breed) >= 0 ||
           rp_fail(warning, "there is no breed \"%s\"", save->breed);
}

static const pet_save NEW_DOG = {
    .breed = "beagle", .name = "Biscuit", .care = PET_NEW_CARE, .food = 0.6f, .water = 0.6f};

RP_SCHEMA(pet_save_schema, pet_save, &NEW_DOG,
          {
              RP_FIELD(pet_save, breed, .check = is_known_breed, .help = "the dog's, by its id"),
              RP_FIELD(pet_save, coat, .help = "one of that breed's; empty: its first"),
              RP_FIELD(pet_save, name, .help = "what the dog is called"),
              RP_FIELD(pet_save, care, .schema = &pet_care_schema),
              RP_FIELD(pet_save, food, .max = 1, .help = "the share of the food bowl that is left"),
              RP_FIELD(pet_save, water, .max = 1, .help = "the same for the water bowl"),
              RP_FIELD(pet_save, best_time, .max = PET_LONGEST_RUN, .unit = "s",
                       .help = "round the course; 0: none yet"),
              RP_FIELD(pet_save, so_far, .schema = &pet_visit_schema),
          });

void pet_load(pet_state *state, const pet_save *save)
{
    pet_companion *dog = &state->dog;
    save = save ? save : &NEW_DOG;
    int breed = pet_find_breed(save->breed);
    dog->breed = breed < 0 ? PET_BEAGLE : breed;
    dog->coat = rp_max_int(pet_find_coat(&pet_breeds[dog->breed], save->coat), 0);
    snprintf(dog->name, sizeof dog->name, "%s", save->name[0] ? save->name : NEW_DOG.name);
    dog->care = save->care;
    state->bowls[PET_FOOD] = save->food;
    state->bowls[PET_WATER] = save->water;
    state->agility.best_time = save->best_time;
}

void pet_keep(const rp_match *match, const void *any_state, void *any_save)
{
    const pet_state *state = any_state;
    const pet_breed *breed = &pet_breeds[state->dog.breed];
    pet_save *save = any_save;
    *save = (pet_save){.care = state->dog.care,
                       .food = state->bowls[PET_FOOD],
                       .water = state->bowls[PET_WATER],
                       .best_time = state->agility.best_time,
                       .so_far = pet_visit_of(match, state)};
    snprintf(save->breed, sizeof save->breed, "%s", breed->id);
    snprintf(save->coat, sizeof save->coat, "%s", breed->coats[state->dog.coat].id);
    snprintf(save->name, sizeof save->name, "%s", state->dog.name);
}

static int stepped(int index, int step, int count)
{
    return ((index + step) % count + count) % count;
}

/* A name from a save that is not on the list stands between the last and the first. */
static void rename_dog(pet_companion *dog, int step)
{
    int index = step > 0 ? -1 : 0;
    for (int i = 0; i < RP_COUNT(NAMES); i++)
        if (strcmp(dog->name, NAMES[i]) == 0)
            index = i;
    memset(dog->name, 0, sizeof dog->name);
    snprintf(dog->name, sizeof dog->name, "%s", NAMES[stepped(index, step, RP_COUNT(NAMES))]);
}

static void adopt(pet_play *play)
{
    pet_state *state = play->state;
    state->dog.breed = rp_random_below(&state->random, PET_BREED_COUNT);
    state->dog.coat = rp_random_below(&state->random, pet_breeds[state->dog.breed].coat_count);
    state->dog.care = NEW_DOG.care;
    state->bowls[PET_FOOD] = state->bowls[PET_WATER] = 1;
    state->poo_count = 0;
    rename_dog(&state->dog, 1);
    const rp_walker *owner = &state->owners[0].walker;
    pet_dog_place(play, rp_add_scaled(owner->position, rp_heading(owner->yaw), 2),
                  rp_wrap_angle(owner->yaw + RP_PI));
    pet_emit(play, PET_EVENT_ADOPTED, RP_NO_SEAT, 0, play->dog->body.position);
}

void pet_choose(pet_play *play, const pet_command *command)
{
    pet_companion *dog = &play->state->dog;
    if (dog->care.is_dead) {
        if (command->kind == PET_ADOPT)
            adopt(play);
    } else if (command->kind == PET_NEXT_BREED) {
        dog->breed = stepped(dog->breed, command->number, PET_BREED_COUNT);
        dog->coat = rp_min_int(dog->coat, pet_breeds[dog->breed].coat_count - 1);
    } else if (command->kind == PET_NEXT_COAT) {
        dog->coat = stepped(dog->coat, command->number, pet_breeds[dog->breed].coat_count);
    } else if (command->kind == PET_NEXT_NAME) {
        rename_dog(dog, command->number);
    }
}
