#include "kits/ai/breed.h"

#include "base/text.h"

typedef char name_list[RP_MAX_SPECIES_NAMES][RP_AI_NAME_SIZE];

static bool lists(const name_list names, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (rp_same_name(names[i], name))
            return true;
    return false;
}

static int index_among(const char *const *names, const char *name)
{
    for (int i = 0; names && names[i]; i++)
        if (rp_same_name(names[i], name))
            return i;
    return -1;
}

static rp_input_source source_of(const char *input, const rp_species *species,
                                 const rp_ai_desc *desc)
{
    int index = index_among(desc->inputs, input);
    if (index >= 0)
        return (rp_input_source){RP_FROM_GAME, index};
    index = rp_species_find_need(species, input);
    if (index >= 0)
        return (rp_input_source){RP_FROM_NEED, index};
    index = index_among(rp_ai_input_names, input);
    return (rp_input_source){index >= 0 ? RP_FROM_KIT : RP_FROM_NOWHERE, index};
}

static rp_attitude enmity(const rp_species *species, const char *id, rp_attitude otherwise)
{
    if (lists(species->hunts, species->hunt_count, id))
        return RP_ATTITUDE_HUNT;
    if (lists(species->hostile_to, species->hostile_count, id))
        return RP_ATTITUDE_HOSTILE;
    return lists(species->fears, species->fear_count, id) ? RP_ATTITUDE_FEAR : otherwise;
}

static void find_attitudes(rp_breed *breed, int own, const rp_bestiary *bestiary)
{
    const rp_species *species = &breed->species;
    breed->to_anyone = enmity(species, RP_ANYONE, RP_ATTITUDE_USUAL);
    for (int i = 0; i < bestiary->species_count; i++) {
        const char *id = bestiary->species[i].id;
        bool is_friend = i == own || lists(species->friends, species->friend_count, id);
        breed->attitudes[i] =
            is_friend ? RP_ATTITUDE_FRIENDLY : enmity(species, id, breed->to_anyone);
    }
}

static void find_places(rp_breed *breed, const char *const *kinds)
{
    const rp_species *species = &breed->species;
    breed->eats_grass = lists(species->eats, species->eat_count, RP_GRASS);
    for (int i = 0; kinds && i < RP_MAX_PLACE_KINDS && kinds[i]; i++) {
        uint32_t bit = UINT32_C(1) << i;
        breed->eats |= lists(species->eats, species->eat_count, kinds[i]) ? bit : 0;
        breed->drinks |= lists(species->drinks, species->drink_count, kinds[i]) ? bit : 0;
        breed->grass |= rp_same_name(kinds[i], RP_GRASS) ? bit : 0;
    }
}

static void build_breed(rp_breed *breed, int index, const rp_ai_desc *desc)
{
    rp_species *species = &breed->species;
    *species = desc->bestiary->species[index];
    if (!species->action_count)
        rp_species_give_default_actions(species);
    for (int i = 0; i < species->action_count; i++) {
        const rp_ai_action *action = &species->actions[i];
        for (int j = 0; j < action->consideration_count; j++)
            breed->sources[i][j] = source_of(action->considerations[j].input, species, desc);
    }
    find_attitudes(breed, index, desc->bestiary);
    find_places(breed, desc->place_kinds);
    breed->hunger = rp_species_find_need(species, RP_HUNGER);
    breed->thirst = rp_species_find_need(species, RP_THIRST);
    breed->tiredness = rp_species_find_need(species, RP_TIREDNESS);

    float half_cone = species->senses.fov_degrees * RP_DEGREE / 2;
    breed->clear_cosine = rp_cos(RP_CLEAR_CONE * half_cone);
    breed->rim_cosine = rp_cos(half_cone);
}

const rp_ai *rp_ai_build(const rp_ai_desc *desc, rp_arena *arena)
{
    rp_ai *ai = rp_arena_alloc(arena, 1, sizeof *ai);
    ai->breed_count = desc->bestiary->species_count;
    rp_breed *breeds = rp_arena_alloc(arena, ai->breed_count, sizeof *breeds);
    for (int i = 0; i < ai->breed_count; i++)
        build_breed(&breeds[i], i, desc);
    ai->breeds = breeds;
    rp_schema_reset(&rp_species_schema, &ai->nobody.species);
    ai->nobody.species.need_count = 0;
    return ai;
}

int rp_ai_find_species(const rp_ai *ai, const char *id)
{
    for (int i = 0; i < ai->breed_count; i++)
        if (rp_same_name(ai->breeds[i].species.id, id))
            return i;
    return RP_NO_SPECIES;
}

const rp_species *rp_ai_species(const rp_ai *ai, int species)
{
    return &rp_breed_of(ai, species)->species;
}
