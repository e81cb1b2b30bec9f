/* Creatures on open ground, with species that are read from text. */
#ifndef TEST_AI_FIELD_H
#define TEST_AI_FIELD_H

#include "party/species_file.h"
#include "support/test.h"

enum { FIELD_ROOM = 32, EVENT_KINDS = RP_AI_STARTS_DOING + 1 };
enum { GRASS, WATER, BOWL }; /* "grass", "water", "dogfood" */

extern const char *const FIELD_INPUTS[]; /* "a", "b" */

typedef struct field {
    rp_arena arena;
    const rp_ai *ai;
    rp_random random;
    rp_surroundings around;
    rp_scents scents; /* always laid; point `around` at them to have them smelt */
    float inputs[2];
    bool is_frozen; /* nobody moves, whatever their velocity */
    rp_creature at[FIELD_ROOM];
    rp_mind minds[FIELD_ROOM];
    rp_thought thoughts[FIELD_ROOM];
    int told[FIELD_ROOM][EVENT_KINDS]; /* how many of each event so far */
} field;

/* The report may be NULL, and then the text must be faultless. In the arena. */
rp_bestiary *bestiary_of(const char *text, rp_arena *arena, rp_report *report);

field *field_open(const char *species, uint32_t seed);
void field_close(field *f);

/* Both face -z and return their index. The first has no mind, and keeps its velocity. */
int field_put(field *f, const char *species, float x, float z);
int field_spawn(field *f, const char *species, float x, float z);

/* Noises last for its first tick. */
void field_run(field *f, float seconds);

const char *doing(const field *f, int agent); /* its action's name, or "nothing" */
float gap_between(const field *f, int one, int other);
float speed_of(const field *f, int creature);

#endif
