/* Whatever the schemas let in, the kit survives; and a run can be repeated. */
#include "field.h"

#include "base/fields.h"
#include "base/pack.h"
#include "kits/ai/species.h"
#include <stdlib.h>

/* Often a limit, and often small, as those are where arithmetic goes wrong. */
static float any_float(const rp_field *member, rp_random *random)
{
    float min = (float)member->min, max = (float)member->max;
    float anywhere = rp_random_range(random, min, max), usual = rp_random_range(random, -1, 8);
    const float choices[] = {min, max, 0, 1e-40f, anywhere, anywhere, usual, usual, usual, usual};
    return rp_clamp(choices[rp_random_below(random, RP_COUNT(choices))], min, max);
}

static const char *any_name(rp_random *random)
{
    static const char *const names[] = {"a", "b", "", "*", "grass", "water", "hunger", "\xff"};
    return rp_random_chance(random, 0.5f)
               ? names[rp_random_below(random, RP_COUNT(names))]
               : rp_ai_input_names[rp_random_below(random, RP_INPUT_COUNT)];
}

static void fill(const rp_schema *schema, void *value, rp_random *random)
{
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *member = &schema->fields[i];
        if (member->layout == RP_LAYOUT_LIST)
            rp_field_set_count(member, value, rp_random_below(random, member->capacity + 1));
        for (int index = 0; index < rp_field_count(member, value); index++) {
            void *element = rp_field_write(member, value, index);
            if (member->schema)
                fill(member->schema, element, random);
            if (member->type == RP_TYPE_TEXT)
                rp_text_copy(element, member->element_size, any_name(random));
            for (int part = 0; part < rp_field_float_count(member); part++)
                ((float *)element)[part] = any_float(member, random);
        }
    }
}

static void make_anything(const rp_schema *schema, void *value, rp_random *random)
{
    fill(schema, value, random);
    rp_schema_scramble(schema, value, random);
}

static void assert_fits(const rp_schema *schema, const void *value)
{
    uint8_t *packed = rp_alloc(rp_packed_capacity(schema), 1);
    void *copy = rp_alloc(1, schema->size);
    rp_bytes bytes = {packed, rp_pack(schema, value, packed)};
    rp_error error;
    if (!rp_unpack(schema, &bytes, copy, &error))
        fail_msg("%s", error.message);
    free(copy);
    free(packed);
}

static void people_with_anything(field *f, int count)
{
    rp_random *random = &f->random;
    for (int i = 0; i < count; i++) {
        float x = rp_random_below(random, 4);
        field_put(f, "none", x, rp_random_below(random, 3));
        f->at[i].species = rp_random_below(random, 4) - 1;
        f->at[i].team = rp_random_below(random, 3);
        f->at[i].is_gone = rp_random_chance(random, 0.1f);
        rp_mind *mind = &f->minds[i];
        make_anything(&rp_mind_schema, mind, random);
        if (i > 0) {
            mind->species = f->at[i].species;
            mind->order.target %= count;
            mind->memory.cooldown_count = 0;
        }
    }
}

TEST(any_bestiary_and_mind_stay_finite_and_in_range)
{
    static const rp_ai_place places[] = {
        {GRASS, {0, 0, 0}, 0}, {WATER, {2, 0, 1}, 1}, {-1, {0, 0, 0}, 1}};
    static const rp_obstacle obstacles[] = {{{0, 0, 0}, 0}, {{1, 0, 1}, 2}};
    static const rp_ai_noise noises[] = {{{0, 0, 0}, 25, 1}, {{1, 0, 0}, 0, 99}};
    uint32_t behaviors = 0;
    for (uint32_t seed = 0; seed < 150; seed++) {
        field *f = field_open("[]", seed);
        rp_bestiary *bestiary = rp_arena_alloc(&f->arena, 1, sizeof *bestiary);
        make_anything(&rp_bestiary_schema, bestiary, &f->random);
        assert_fits(&rp_bestiary_schema, bestiary);
        f->ai = rp_ai_build(&(rp_ai_desc){bestiary, FIELD_INPUTS, RP_CHOICES("grass", "water")},
                            &f->arena);
        make_anything(&rp_scents_schema, &f->scents, &f->random);
        f->around = (rp_surroundings){f->at,
                                      0,
                                      places,
                                      RP_COUNT(places),
                                      obstacles,
                                      RP_COUNT(obstacles),
                                      noises,
                                      RP_COUNT(noises),
                                      .scents = &f->scents};
        people_with_anything(f, 6);
        for (int step = 0; step < 20; step++) {
            field_run(f, 0.1f);
            assert_fits(&rp_scents_schema, &f->scents);
            for (int i = 0; i < f->around.creature_count; i++) {
                assert_fits(&rp_mind_schema, &f->minds[i]);
                assert_between(rp_length(f->thoughts[i].velocity), 0, 100.01);
                assert_between(f->thoughts[i].yaw, -RP_PI, RP_PI);
                behaviors |= 1u << f->thoughts[i].behavior;
            }
        }
        field_close(f);
    }
    assert_int_equal(behaviors, (2u << RP_BEHAVIOR_INTERACT) - 1);
}

TEST(the_schemas_cover_their_structs_and_indexes_are_checked)
{
    const rp_schema *schemas[] = {&rp_bestiary_schema, &rp_mind_schema, &rp_scents_schema};
    for (int i = 0; i < RP_COUNT(schemas); i++) {
        rp_error error;
        if (!rp_schema_verify(schemas[i], &error))
            fail_msg("%s", error.message);
    }
    field *f = field_open("{id: x, actions: [{name: idle}]}", 1);
    assert_true(rp_mind_valid(&(rp_mind){.species = 0, .action = 0}, f->ai));
    assert_false(rp_mind_valid(&(rp_mind){.species = 0, .action = 1}, f->ai));
    assert_false(rp_mind_valid(&(rp_mind){.species = 1, .action = RP_NO_AI_ACTION}, f->ai));
    field_close(f);
}

static uint64_t farm_after_a_while(uint32_t seed)
{
    static const char *const ids[] = {"sheep", "sheep", "chicken", "fox", "dog", "goose"};
    field *f = field_open("[{id: sheep}, {id: chicken}, {id: fox}, {id: dog}, {id: goose}]", seed);
    f->around.scents = &f->scents;
    for (int i = 0; i < 24; i++)
        field_spawn(f, ids[i % RP_COUNT(ids)], 6.0f * (i % 5), 1.5f * i);
    field_run(f, 10);
    uint64_t hash = rp_schema_hash(&rp_scents_schema, &f->scents, 0);
    for (int i = 0; i < f->around.creature_count; i++)
        hash = rp_schema_hash(&rp_mind_schema, &f->minds[i], hash);
    field_close(f);
    return hash;
}

TEST(the_same_seed_gives_the_same_run)
{
    uint64_t first = farm_after_a_while(1);
    assert_int_equal(farm_after_a_while(1), first);
    assert_int_not_equal(farm_after_a_while(2), first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_bestiary_and_mind_stay_finite_and_in_range),
        cmocka_unit_test(the_schemas_cover_their_structs_and_indexes_are_checked),
        cmocka_unit_test(the_same_seed_gives_the_same_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
