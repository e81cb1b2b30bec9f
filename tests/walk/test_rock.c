/* A bumpy face of triangles, like a climbing wall's: it cannot be walked up, and holds nobody. */
#include "course.h"
#include "support/test.h"

enum { COLUMNS = 41, ROWS = 206 };
static const float GRID = 0.4f, HALF_WIDTH = 8;

typedef struct face {
    uint32_t seed;
    float lean; /* degrees outwards */
} face;

static const face FACES[] = {{1, -35}, {2, -35}, {3, -20}, {4, 0}, {5, 20}, {6, 35}};

static float depth_at(face rock, float x, float y)
{
    float relief = 0.28f * rp_noise(rock.seed, x / 1.1f, y / 1.1f) +
                   0.55f * rp_noise(rock.seed + 100, x / 5, y / 17);
    return y * rp_tan(rock.lean * RP_DEGREE) + relief * rp_smoothstep(0, 1.5f, y);
}

static course course_under(face rock)
{
    course c = course_open();
    rp_mesh mesh = {0};
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            float x = column * GRID - HALF_WIDTH, y = row * GRID;
            uint32_t last =
                rp_mesh_vertex(&mesh, (rp_vertex){.position = {x, y, depth_at(rock, x, y)}});
            if (row && column)
                rp_mesh_quad(&mesh, last, last - 1, last - 1 - COLUMNS, last - COLUMNS);
        }
    }
    rp_body_add(c.physics, &(rp_body_desc){.collider = {.kind = RP_COLLIDER_MESH, .mesh = &mesh}});
    rp_mesh_free(&mesh);
    return c;
}

static float chest_clearance(const course *c, face rock)
{
    rp_vec3 soles = c->walker.position;
    return soles.z - depth_at(rock, soles.x, soles.y + 1.1f);
}

/* As a lane of a race does. */
static void hold_in_lane(course *c, rp_walk_input input)
{
    hold(c, input, 1);
    c->walker.position.x = rp_clamp(c->walker.position.x, 1 - HALF_WIDTH, HALF_WIDTH - 1);
}

/* Mostly at the rock, with jump pressed again and again. */
static rp_walk_input scramble(rp_random *random)
{
    rp_walk_input input = {.sprint = true};
    input.move = rp_stick_from_ground(rp_heading(rp_random_range(random, -1.2f, 1.2f)));
    input.jump = rp_random_chance(random, 0.5f);
    return input;
}

TEST(no_scrambling_gets_higher_than_a_jump)
{
    for (int i = 0; i < RP_COUNT(FACES); i++) {
        course c = course_under(FACES[i]);
        rp_random random = rp_random_seeded(i, 0);
        place(&c, rp_v3(0, 0, 4));
        for (int burst = 0; burst < 600; burst++) {
            rp_walk_input input = scramble(&random);
            for (int tick = 0; tick < 8; tick++)
                hold_in_lane(&c, input);
            assert_between(chest_clearance(&c, FACES[i]), 0.2, 10);
        }
        assert_between(c.jumps, 20, 600);
        assert_between(c.highest, 0, 1.7);
        assert_int_equal(c.catches, 0);
        course_close(&c);
    }
}

TEST(a_fall_from_partly_inside_the_rock_always_ends_on_the_ground)
{
    for (int i = 0; i < RP_COUNT(FACES); i++) {
        course c = course_under(FACES[i]);
        rp_random random = rp_random_seeded(i, 1);
        for (int fall = 0; fall < 40; fall++) {
            float x = rp_random_range(&random, -6, 6);
            float y = fall ? rp_random_range(&random, 3, 80) : 80;
            float out = rp_random_range(&random, -0.05f, 0.4f);
            place(&c, rp_v3(x, y, depth_at(FACES[i], x, y) + out));
            for (int tick = 0; c.walker.phase == RP_WALK_AIR; tick++) {
                assert_between(tick, 0, 15 * RP_TICK_RATE);
                hold_in_lane(&c, fall % 2 ? scramble(&random) : IDLE);
                if (tick > RP_TICK_RATE / 3)
                    assert_between(chest_clearance(&c, FACES[i]), 0.1, 200);
            }
            assert_int_equal(c.walker.phase, RP_WALK_GROUND);
            assert_near(c.walker.position.y, 0, 1e-3);
            assert_int_equal(c.jumps, 0);
        }
        course_close(&c);
    }
}

TEST(a_narrow_ledge_stops_a_fall_and_can_be_stood_on)
{
    face rock = FACES[3];
    course c = course_under(rock);
    float back = depth_at(rock, 0, 20);
    add_block(&c, rp_v3(-2, 19.6f, back - 1), rp_v3(2, 20, back + 0.9f));
    const float starts[] = {21, 20, 19.9f}; /* above it, on it, and sunk into it */
    for (int i = 0; i < RP_COUNT(starts); i++) {
        place(&c, rp_v3(0, starts[i], back + 0.5f));
        hold_until(&c, IDLE, RP_WALK_GROUND);
        hold(&c, IDLE, 30);
        c.longest_move = 0;
        hold(&c, IDLE, 120);
        assert_near(c.walker.position.y, 20, 1e-3);
        assert_near(c.longest_move, 0, 0);
    }
    course_close(&c);
}

TEST(placed_in_a_slot_that_is_too_narrow_it_backs_out)
{
    course c = course_open();
    add_block(&c, rp_v3(-3, 0, -5), rp_v3(-0.2f, 5, 1));
    add_block(&c, rp_v3(0.2f, 0, -5), rp_v3(3, 5, 1));
    place(&c, rp_v3(0, 0, 0));
    assert_between(hold_until(&c, IDLE, RP_WALK_GROUND), 0, 1);
    assert_between(c.walker.position.z, 1.1, 1.4);
    course_close(&c);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_scrambling_gets_higher_than_a_jump),
        cmocka_unit_test(a_fall_from_partly_inside_the_rock_always_ends_on_the_ground),
        cmocka_unit_test(a_narrow_ledge_stops_a_fall_and_can_be_stood_on),
        cmocka_unit_test(placed_in_a_slot_that_is_too_narrow_it_backs_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
