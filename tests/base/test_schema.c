#include "base/compare.h"
#include "base/pack.h"
#include "support/test.h"

typedef enum mood { CALM, CROSS } mood;

typedef struct pet {
    uint8_t jumps;
    rp_vec3 position;
    float yaw, hunger;
    mood mood;
} pet;

typedef struct yard {
    char name[8];
    bool open;
    int32_t count;
    pet pets[3];
    rp_pose gate;
} yard;

static RP_SCHEMA(pet_schema, pet, &(pet){.hunger = 0.5f},
                 {
                     RP_FIELD(pet, jumps, .shown = RP_SHOWN_CUT),
                     RP_FIELD(pet, position, .shown = RP_SHOWN_LINEAR),
                     RP_FIELD(pet, yaw, .shown = RP_SHOWN_ANGLE),
                     RP_FIELD(pet, hunger, .max = 0.6),
                     RP_FIELD(pet, mood, .choices = RP_CHOICES("calm", "cross"),
                              .shown = RP_SHOWN_STEP),
                 });

static RP_SCHEMA(yard_schema, yard, NULL,
                 {
                     RP_FIELD(yard, name),
                     RP_FIELD(yard, open),
                     RP_LIST(yard, count, pets, .schema = &pet_schema),
                     RP_FIELD(yard, gate, .schema = &rp_pose_schema),
                 });

static yard sample(void)
{
    return (yard){"Rex",
                  true,
                  2,
                  {{1, {1, 2, 3}, 3, 0.6f, CROSS}, {0, {4, 5, 6}, 0, 0.1f, CALM}},
                  {{7, 8, 9}, RP_NO_ROTATION}};
}

static bool survives_packing(const yard *value, rp_error *error)
{
    uint8_t bytes[sizeof(yard)];
    yard copy;
    return rp_unpack(&yard_schema, &(rp_bytes){bytes, rp_pack(&yard_schema, value, bytes)}, &copy,
                     error) &&
           rp_schema_equal(&yard_schema, value, &copy, error);
}

TEST(nested_structs_bring_their_own_defaults)
{
    yard value = sample();
    rp_schema_reset(&yard_schema, &value);
    assert_int_equal(value.count, 0);
    assert_true(value.pets[2].hunger == 0.5f);
}

TEST(a_schema_that_leaves_out_any_member_is_refused)
{
    assert_true(rp_schema_verify(&yard_schema, NULL));
    for (int gone = 0; gone < pet_schema.field_count; gone++) {
        rp_field fields[8];
        rp_schema partial = {.name = "pet", .size = sizeof(pet), .fields = fields};
        for (int i = 0; i < pet_schema.field_count; i++)
            if (i != gone)
                fields[partial.field_count++] = pet_schema.fields[i];
        rp_error error;
        assert_false(rp_schema_verify(&partial, &error));
        assert_contains(error.message, "the schema of pet");
    }
}

TEST(a_malformed_field_is_named)
{
    RP_SCHEMA(bad_blend, rp_vec2, NULL,
              {RP_FIELD(rp_vec2, x), RP_FIELD(rp_vec2, y, .shown = RP_SHOWN_ROTATION)});
    RP_SCHEMA(bare_struct, yard, NULL, {RP_FIELD(yard, gate)});
    rp_error error;
    assert_false(rp_schema_verify(&bad_blend, &error));
    assert_contains(error.message, "rp_vec2.y has a .shown");
    assert_false(rp_schema_verify(&bare_struct, &error));
    assert_contains(error.message, "yard.gate needs a .schema");
}

TEST(the_hash_ignores_what_does_not_count)
{
    yard a = sample(), b = sample();
    b.name[6] = 'x';
    b.pets[2].yaw = 9;
    assert_int_equal(rp_schema_hash(&yard_schema, &a, 0), rp_schema_hash(&yard_schema, &b, 0));
    b.pets[1].yaw = 9;
    assert_int_not_equal(rp_schema_hash(&yard_schema, &a, 0), rp_schema_hash(&yard_schema, &b, 0));
}

TEST(the_first_difference_is_named)
{
    yard a = sample(), b = sample();
    rp_error difference;
    b.pets[1].position.y = 5.5f;
    b.gate.position.x = 0;
    assert_false(rp_schema_equal(&yard_schema, &a, &b, &difference));
    assert_string_equal(difference.message, "yard.pets[1].position.y: 5 and 5.5");
}

TEST(unpacking_refuses_values_out_of_range)
{
    rp_error error;
    yard value = sample();
    assert_true(survives_packing(&value, &error));
    value.pets[1].hunger = 0.7f;
    assert_false(survives_packing(&value, &error));
    assert_string_equal(error.message, "yard.pets[1].hunger is 0.7, outside 0 to 0.6");
    value = sample();
    value.pets[0].mood = 2;
    assert_false(survives_packing(&value, &error));
    value = sample();
    value.gate.position.z = NAN;
    assert_false(survives_packing(&value, &error));
}

TEST(unpacking_refuses_every_shorter_length)
{
    yard value = sample(), copy;
    uint8_t bytes[sizeof(yard)];
    const uint8_t *end = rp_pack(&yard_schema, &value, bytes);
    for (const uint8_t *cut = bytes; cut < end; cut++) {
        rp_error error;
        assert_false(rp_unpack(&yard_schema, &(rp_bytes){bytes, cut}, &copy, &error));
        assert_contains(error.message, "cut short");
    }
}

TEST(blending_follows_each_fields_flag)
{
    yard older = sample(), newer = sample(), shown;
    newer.pets[0] = (pet){1, {3, 2, 3}, -3, 0.2f, CALM};
    newer.pets[1] = (pet){1, {40, 5, 6}, 1, 0.1f, CALM}; /* it has jumped */
    newer.gate.rotation = rp_quat_yaw(1);
    rp_schema_blend(&yard_schema, &older, &newer, 0.5f, &shown);
    assert_true(shown.pets[0].position.x == 2);
    assert_near(fabsf(shown.pets[0].yaw), RP_PI, 1e-5);
    assert_int_equal(shown.pets[0].mood, CALM);
    assert_true(shown.pets[1].position.x == 40);
    assert_near(shown.gate.rotation.y, rp_quat_yaw(0.5f).y, 1e-6);
    assert_true(shown.pets[0].hunger == 0 && !shown.open && !shown.name[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nested_structs_bring_their_own_defaults),
        cmocka_unit_test(a_schema_that_leaves_out_any_member_is_refused),
        cmocka_unit_test(a_malformed_field_is_named),
        cmocka_unit_test(the_hash_ignores_what_does_not_count),
        cmocka_unit_test(the_first_difference_is_named),
        cmocka_unit_test(unpacking_refuses_values_out_of_range),
        cmocka_unit_test(unpacking_refuses_every_shorter_length),
        cmocka_unit_test(blending_follows_each_fields_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
