/* How the dog is, and how that changes. */
#ifndef PET_CARE_H
#define PET_CARE_H

#include <rumpus/schema.h>

#define PET_ILL_BELOW 0.3f    /* health */
#define PET_HARM_ABOVE 0.85f  /* hunger or thirst */
#define PET_PINING_ABOVE 15.f /* m from every owner */

/* From 0 to 1, but for the seconds. */
typedef struct pet_care {
    float hunger, thirst, tiredness;
    float health, happiness, excitement;
    float digestion, bladder;
    float lonely_seconds, dying_seconds;
    bool is_dead;
} pet_care;

#define PET_NEW_CARE                                                                        \
    {                                                                                       \
        .hunger = 0.2f, .thirst = 0.2f, .tiredness = 0.1f, .health = 1, .happiness = 0.65f, \
        .excitement = 0.3f                                                                  \
    }

extern const rp_schema pet_care_schema;

/* What bears on it in one tick. */
typedef struct pet_circumstances {
    int poo_count;
    float oldest_poo; /* s */
    bool is_alone, is_playing, is_running, is_patted, is_asleep;
    bool is_mortal;
} pet_circumstances;

/* The first that applies counts. */
typedef enum pet_mood {
    PET_DEAD,
    PET_DYING,
    PET_ILL,
    PET_THIRSTY,
    PET_HUNGRY,
    PET_SLEEPY,
    PET_OVERJOYED,
    PET_EXCITED,
    PET_HAPPY,
    PET_CONTENT,
    PET_SAD,
    PET_MOOD_COUNT
} pet_mood;

void pet_care_step(pet_care *care, const pet_circumstances *now);
void pet_care_praise(pet_care *care, float happiness);
void pet_care_eat(pet_care *care, float amount);
void pet_care_drink(pet_care *care, float amount);
pet_mood pet_mood_of(const pet_care *care);

#endif
