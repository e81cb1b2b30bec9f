#include "field.h"

#include <stdlib.h>

const char *const FIELD_INPUTS[] = {"a", "b", NULL};

rp_bestiary *bestiary_of(const char *text, rp_arena *arena, rp_report *report)
{
    rp_report own = {0};
    rp_bestiary *bestiary = rp_arena_alloc(arena, 1, sizeof *bestiary);
    const rp_node *root = rp_tree_parse_any("species.yml", text, strlen(text), arena, &own);
    if (root)
        rp_species_read(root, FIELD_INPUTS, bestiary, report ? report : &own);
    if (own.count)
        fail_msg("%s\nin %s", own.problems[0].message, text);
    return bestiary;
}

field *field_open(const char *species, uint32_t seed)
{
    field *f = rp_alloc(1, sizeof *f);
    f->ai = rp_ai_build(&(rp_ai_desc){.bestiary = bestiary_of(species, &f->arena, NULL),
                                      .inputs = FIELD_INPUTS,
                                      .place_kinds = RP_CHOICES("grass", "water", "dogfood")},
                        &f->arena);
    f->random = rp_random_seeded(seed, 0);
    f->around.creatures = f->at;
    return f;
}

void field_close(field *f)
{
    rp_arena_free(&f->arena);
    free(f);
}

int field_put(field *f, const char *species, float x, float z)
{
    int index = f->around.creature_count++;
    f->at[index] =
        (rp_creature){.position = {x, 0, z}, .species = rp_ai_find_species(f->ai, species)};
    rp_schema_reset(&rp_mind_schema, &f->minds[index]);
    return index;
}

int field_spawn(field *f, const char *species, float x, float z)
{
    int index = field_put(f, species, x, z);
    assert_int_not_equal(f->at[index].species, RP_NO_SPECIES);
    f->minds[index] = rp_mind_make(f->ai, f->at[index].species, f->at[index].position);
    return index;
}

static void tick(field *f)
{
    int count = f->around.creature_count;
    for (int i = 0; i < count; i++) {
        rp_thought *thought = &f->thoughts[i];
        rp_ai_think(f->ai, (rp_agent){&f->minds[i], i, f->inputs, .random = &f->random}, &f->around,
                    thought);
        for (int event = 0; event < thought->event_count; event++)
            f->told[i][thought->events[event].kind]++;
    }
    for (int i = 0; i < count && !f->is_frozen; i++) {
        rp_creature *creature = &f->at[i];
        if (f->minds[i].species == RP_NO_SPECIES)
            creature->position = rp_add_scaled(creature->position, creature->velocity, RP_TICK);
        else
            rp_creature_move(creature, f->ai, f->thoughts[i].velocity, f->thoughts[i].yaw);
    }
    rp_scents_step(&f->scents, f->ai, f->at, count);
    f->around.noise_count = 0;
}

void field_run(field *f, float seconds)
{
    for (int left = (int)roundf(seconds * RP_TICK_RATE); left > 0; left--)
        tick(f);
}

const char *doing(const field *f, int agent)
{
    const rp_mind *mind = &f->minds[agent];
    return mind->action == RP_NO_AI_ACTION
               ? "nothing"
               : rp_ai_species(f->ai, mind->species)->actions[mind->action].name;
}

float gap_between(const field *f, int one, int other)
{
    return rp_distance(f->at[one].position, f->at[other].position);
}

float speed_of(const field *f, int creature)
{
    return rp_length(f->at[creature].velocity);
}
