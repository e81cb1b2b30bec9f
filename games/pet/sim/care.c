#include "care.h"

#include <rumpus/physics.h>

static const float WANTING = 0.75f; /* the hunger or thirst that makes a mood */

/* All per second. */
static const float HUNGER_RATE = 0.75f / 240, THIRST_RATE = 0.75f / 180;
static const float TIRING = 1.f / 600, TIRING_AT_A_RUN = 1.f / 200, RESTING = 1.f / 25;
static const float BLADDER_RATE = 1.f / 300;
static const float HUNGER_HARM = 0.002f, THIRST_HARM = 0.003f, POO_HARM = 0.0015f;
static const float HEALING = 0.006f, PAT_HEALING = 0.002f, PAT_JOY = 0.12f;
static const float HAPPINESS_EASING = 0.03f, EXCITEMENT_EASING = 0.25f;

static const float STALE_POO = 90, DEATH_SECONDS = 60;
static const float LONELINESS_SECONDS = 240, MOST_LONELY_SECONDS = 60, COMPANY_PACE = 4;
static const float HEALS_FED_BELOW = 0.6f, HEALS_RESTED_BELOW = 0.8f, REPRIEVE_PACE = 2;
static const float CALM = 0.2f;

/* Its happiness settles at CONTENT, less each weight times how far that trouble has gone. */
static const float CONTENT = 0.6f, PLAY_JOY = 0.25f;
static const float NEED_WEIGHT = 0.8f, NEED_WEIGHS_FROM = 0.5f;
static const float TIREDNESS_WEIGHT = 0.4f, TIREDNESS_WEIGHS_FROM = 0.7f;
static const float POO_WEIGHT = 0.06f, ILLNESS_WEIGHT = 0.4f;

static const float DIGESTED = 1.1f, PASSED = 0.8f; /* of what it eats, and of what it drinks */
enum { MOST_POOS_THAT_COUNT = 4 };

static const pet_care NEW_CARE = PET_NEW_CARE;

#define SHARE .max = 1, .shown = RP_SHOWN_STEP

RP_SCHEMA(pet_care_schema, pet_care, &NEW_CARE,
          {
              RP_FIELD(pet_care, hunger, SHARE, .help = "0 is fed"),
              RP_FIELD(pet_care, thirst, SHARE, .help = "0 is quenched"),
              RP_FIELD(pet_care, tiredness, SHARE, .help = "0 is rested"),
              RP_FIELD(pet_care, health, SHARE, .help = "1 is well"),
              RP_FIELD(pet_care, happiness, SHARE, .help = "1 is overjoyed"),
              RP_FIELD(pet_care, excitement, SHARE, .help = "0 is calm"),
              RP_FIELD(pet_care, digestion, .max = 1, .help = "at 1 it needs a poo"),
              RP_FIELD(pet_care, bladder, .max = 1, .help = "at 1 it needs a wee"),
              RP_FIELD(pet_care, lonely_seconds, .max = 60, .unit = "s",
                       .help = "spent far from every owner"),
              RP_FIELD(pet_care, dying_seconds, .max = 60, .unit = "s", .shown = RP_SHOWN_STEP,
                       .help = "spent with no health"),
              RP_FIELD(pet_care, is_dead, .shown = RP_SHOWN_STEP, .help = "of neglect"),
          });

static void add(float *share, float amount)
{
    *share = rp_clamp(*share + amount, 0, 1);
}

static float above(float value, float threshold)
{
    return rp_max(value - threshold, 0);
}

static void grow_needs(pet_care *care, const pet_circumstances *now)
{
    float tiring = now->is_running ? TIRING_AT_A_RUN : TIRING;
    add(&care->hunger, HUNGER_RATE * RP_TICK);
    add(&care->thirst, THIRST_RATE * RP_TICK);
    add(&care->tiredness, (now->is_asleep ? -RESTING : tiring) * RP_TICK);
    add(&care->bladder, BLADDER_RATE * RP_TICK);
    care->lonely_seconds =
        rp_clamp(care->lonely_seconds + (now->is_alone ? 1 : -COMPANY_PACE) * RP_TICK, 0,
                 MOST_LONELY_SECONDS);
}

static void weigh_health(pet_care *care, const pet_circumstances *now, int poos)
{
    float loss = (care->hunger > PET_HARM_ABOVE ? HUNGER_HARM : 0) +
                 (care->thirst > PET_HARM_ABOVE ? THIRST_HARM : 0) +
                 (now->oldest_poo >= STALE_POO ? POO_HARM * poos : 0);
    bool heals = loss == 0 && care->hunger < HEALS_FED_BELOW && care->thirst < HEALS_FED_BELOW &&
                 care->tiredness < HEALS_RESTED_BELOW;
    add(&care->health,
        ((heals ? HEALING : 0) + (now->is_patted ? PAT_HEALING : 0) - loss) * RP_TICK);

    bool is_dying = now->is_mortal && care->health == 0 && loss > 0;
    care->dying_seconds =
        rp_clamp(care->dying_seconds + (is_dying ? 1 : -REPRIEVE_PACE) * RP_TICK, 0, DEATH_SECONDS);
    care->is_dead = care->dying_seconds == DEATH_SECONDS;
}

static void weigh_spirits(pet_care *care, const pet_circumstances *now, int poos)
{
    float settled = CONTENT -
                    NEED_WEIGHT * above(rp_max(care->hunger, care->thirst), NEED_WEIGHS_FROM) -
                    TIREDNESS_WEIGHT * above(care->tiredness, TIREDNESS_WEIGHS_FROM) -
                    POO_WEIGHT * poos - care->lonely_seconds / LONELINESS_SECONDS -
                    ILLNESS_WEIGHT * (1 - care->health) + (now->is_playing ? PLAY_JOY : 0);
    float calm = care->health < PET_ILL_BELOW ? 0 : CALM;
    add(&care->happiness, (settled - care->happiness) * HAPPINESS_EASING * RP_TICK);
    add(&care->excitement, (calm - care->excitement) * EXCITEMENT_EASING * RP_TICK);
    if (now->is_patted)
        pet_care_praise(care, PAT_JOY * RP_TICK);
}

void pet_care_step(pet_care *care, const pet_circumstances *now)
{
    if (care->is_dead)
        return;
    int poos = rp_min_int(now->poo_count, MOST_POOS_THAT_COUNT);
    grow_needs(care, now);
    weigh_health(care, now, poos);
    weigh_spirits(care, now, poos);
}

void pet_care_praise(pet_care *care, float happiness)
{
    add(&care->happiness, happiness);
    add(&care->excitement, 2 * happiness);
}

void pet_care_eat(pet_care *care, float amount)
{
    add(&care->hunger, -amount);
    add(&care->digestion, DIGESTED * amount);
}

void pet_care_drink(pet_care *care, float amount)
{
    add(&care->thirst, -amount);
    add(&care->bladder, PASSED * amount);
}

pet_mood pet_mood_of(const pet_care *care)
{
    const bool applies[PET_MOOD_COUNT] = {
        [PET_DEAD] = care->is_dead,
        [PET_DYING] = care->health == 0 && care->dying_seconds > 0,
        [PET_ILL] = care->health<PET_ILL_BELOW, [PET_THIRSTY] = care->thirst> WANTING,
        [PET_HUNGRY] = care->hunger > WANTING,
        [PET_SLEEPY] = care->tiredness > 0.85f,
        [PET_OVERJOYED] = care->happiness > 0.85f,
        [PET_EXCITED] = care->excitement > 0.6f,
        [PET_HAPPY] = care->happiness > 0.6f,
        [PET_CONTENT] = care->happiness > 0.35f,
    };
    pet_mood mood = PET_DEAD;
    while (mood < PET_SAD && !applies[mood])
        mood++;
    return mood;
}
