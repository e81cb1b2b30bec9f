/* Sight, touch, hearing and smell, and how awareness comes and goes. */
#include "field.h"

#include <stdio.h>

enum { ME, OTHER };

/* It stands and faces -z, with only the senses that are named. */
static field *sentry(const char *senses, float x, float z)
{
    char text[400];
    snprintf(text, sizeof text,
             "{id: x, actions: [{name: idle}], senses: {<<: {sightRange: 0, touchRange: 0, "
             "hearing: 0, smell: 0, awarenessGain: 1}, %s}}",
             senses);
    field *f = field_open(text, 1);
    f->is_frozen = true;
    field_spawn(f, "x", 0, 0);
    field_put(f, "none", x, z);
    return f;
}

static float awareness(const field *f)
{
    const rp_impression *known = rp_mind_impression(&f->minds[ME], OTHER);
    return known ? known->awareness : 0;
}

/* From one look. */
static void assert_stimulus(field *f, float strength)
{
    field_run(f, 0.1f);
    assert_near(awareness(f), 0.1f * strength * strength * (1 + 4 * strength), 1e-4);
    field_close(f);
}

TEST(each_sense_has_its_range_and_strength)
{
    static const struct {
        const char *senses;
        float distance, degrees, speed, radius, strength;
    } rows[] = {
        {"sightRange: 20", 10, 0, 1, 0, 1},
        {"sightRange: 20", 15, 0, 1, 0, 0.5f},
        {"sightRange: 20", 20, 0, 1, 0, 0},
        {"sightRange: 20", 15 * 0.75f, 0, 0, 0, 0.5f},
        {"sightRange: 20", 15 * 1.25f, 0, 2, 0, 0.5f},
        {"sightRange: 20", 15 * 1.4f, 0, 1, 5, 0.5f},
        {"sightRange: 20", 15 * 0.7f, 0, 1, 0.05f, 0.5f},
        {"sightRange: 20, fov: 200", 5, 65, 1, 0, 1},
        {"sightRange: 20, fov: 200", 5, -83, 1, 0, 0.75f},
        {"sightRange: 20, fov: 200", 5, 101, 1, 0, 0},
        {"sightRange: 20, fov: 360", 5, 180, 1, 0, 0.5f},
        {"touchRange: 4", 2, 180, 0, 0, 1},
        {"touchRange: 4", 3, 180, 0, 0, 0.5f},
        {"hearing: 6", 3, 180, 1, 0, 0.8f},
        {"hearing: 6", 6, 180, 1, 0, 0.4f},
        {"hearing: 6", 20, 180, 2, 0, 0.4f},
        {"hearing: 6", 3, 180, 0.29f, 0, 0},
    };
    for (int i = 0; i < RP_COUNT(rows); i++) {
        rp_vec3 at = rp_scale(rp_heading(rows[i].degrees * RP_DEGREE), rows[i].distance);
        field *f = sentry(rows[i].senses, at.x, at.z);
        f->at[OTHER].velocity.x = rows[i].speed;
        f->at[OTHER].radius = rows[i].radius;
        assert_stimulus(f, rows[i].strength);
    }
}

static bool is_over_wall(void *height, rp_vec3 eye, rp_vec3 target)
{
    return (eye.y + target.y) / 2 > *(const float *)height;
}

TEST(sight_needs_a_clear_line_from_the_eye)
{
    float wall = 1;
    for (int is_tall = 0; is_tall <= 1; is_tall++) {
        field *f = sentry(is_tall ? "sightRange: 20, eyeHeight: 2" : "sightRange: 20", 0, -5);
        f->around.context = &wall;
        f->around.is_clear = is_over_wall;
        assert_stimulus(f, is_tall);
    }
}

TEST(a_noise_between_two_looks_is_heard_and_places_its_maker)
{
    field *f = sentry("hearing: 1", 50, 50);
    const rp_ai_noise noises[] = {{{0, 0, 16}, 24, OTHER}, {{0, 0, 0}, 24, ME}};
    f->around.noises = noises;
    f->around.noise_count = RP_COUNT(noises);
    field_run(f, RP_TICK);
    assert_true(rp_thought_has(&f->thoughts[ME], RP_AI_HEARD));
    field_run(f, 5 * RP_TICK);
    assert_int_equal(f->told[ME][RP_AI_HEARD], 1);
    assert_near(awareness(f), 0.075, 1e-4);
    assert_near(rp_mind_impression(&f->minds[ME], OTHER)->position.z, 16, 0);
    field_close(f);
}

TEST(scent_carries_three_times_as_far_downwind)
{
    static const struct {
        float distance, wind, strength;
    } rows[] = {{3, 0, 0.35f}, {9, 0, 0}, {9, 5, 0.35f}, {9, -5, 0}};
    for (int i = 0; i < RP_COUNT(rows); i++) {
        field *f = sentry("smell: 1", 50, 50);
        const rp_scents trail = {.mark_count = 1, .marks = {{{-rows[i].distance, 0, 0}, 1, OTHER}}};
        f->around.scents = &trail;
        f->around.wind.x = rows[i].wind;
        assert_stimulus(f, rows[i].strength);
    }
}

TEST(a_walker_leaves_a_mark_a_metre_and_they_fade)
{
    field *f = sentry("smell: 1", 0, 0);
    f->at[OTHER].velocity.x = 2;
    field_run(f, 2.6f);
    assert_int_equal(f->scents.mark_count, 5);
    assert_near(f->scents.marks[0].strength, 1 - 2.1 * 0.08, 0.003);
    f->at[OTHER].velocity.x = 0;
    field_run(f, 12.5f);
    assert_int_equal(f->scents.mark_count, 0);
    field_close(f);
}

TEST(what_is_spotted_is_lost_by_decay_by_time_or_by_going)
{
    static const struct {
        const char *senses;
        bool goes;
        float seconds;
    } rows[] = {{"sightRange: 20", false, 4.3f},
                {"sightRange: 20, memorySeconds: 2", false, 2},
                {"sightRange: 20", true, 0.1f}};
    for (int i = 0; i < RP_COUNT(rows); i++) {
        field *f = sentry(rows[i].senses, 0, -5);
        field_run(f, 0.1f);
        assert_int_equal(f->told[ME][RP_AI_SPOTTED], 0);
        field_run(f, 0.9f);
        assert_int_equal(f->told[ME][RP_AI_SPOTTED], 1);
        f->at[OTHER].position.z = 100;
        f->at[OTHER].is_gone = rows[i].goes;
        field_run(f, rows[i].seconds - 0.1f);
        assert_int_equal(f->told[ME][RP_AI_LOST_SIGHT], 0);
        field_run(f, 0.1f);
        assert_int_equal(f->told[ME][RP_AI_LOST_SIGHT], 1);
        field_close(f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sense_has_its_range_and_strength),
        cmocka_unit_test(sight_needs_a_clear_line_from_the_eye),
        cmocka_unit_test(a_noise_between_two_looks_is_heard_and_places_its_maker),
        cmocka_unit_test(scent_carries_three_times_as_far_downwind),
        cmocka_unit_test(a_walker_leaves_a_mark_a_metre_and_they_fade),
        cmocka_unit_test(what_is_spotted_is_lost_by_decay_by_time_or_by_going),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
