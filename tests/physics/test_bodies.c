#include "rumpus/memory.h"
#include "rumpus/random.h"
#include "support/test.h"
#include "yard.h"

static const rp_vec3 STILL = {0, 0, 0};

TEST(a_body_falls_by_gravity_and_answers_a_push)
{
    rp_physics *physics = empty_world();
    rp_body ball = rp_body_add(
        physics, &(rp_body_desc){.kind = RP_BODY_FREE, .collider = ball_of(0.5f), .mass = 4});
    rp_body_push(physics, ball, rp_v3(8, 0, 0));
    run(physics, RP_TICK_RATE);
    rp_body_state state = rp_body_get(physics, ball);
    assert_near(state.velocity.y, -RP_GRAVITY, 1e-3);
    assert_near(state.pose.position.y, -RP_GRAVITY / 2, 0.05);
    assert_near(state.pose.position.x, 2, 1e-3);
    rp_physics_destroy(physics);
}

TEST(every_collider_rests_on_every_floor)
{
    rp_mesh cube = {0};
    rp_mesh_box(&cube, (rp_pose){0}, rp_v3(0.5f, 0.5f, 0.5f), (rp_color){0});
    const rp_collider colliders[] = {
        box_of(0.5f, 0.5f, 0.5f),
        ball_of(0.5f),
        {.kind = RP_COLLIDER_CAPSULE, .radius = 0.3f, .height = 1},
        {.kind = RP_COLLIDER_CYLINDER, .radius = 0.5f, .height = 1},
        {.kind = RP_COLLIDER_HULL, .mesh = &cube},
    };
    const rp_collider disc = {.kind = RP_COLLIDER_CYLINDER, .radius = 6, .height = 2};
    for (int i = 0; i < 3 * RP_COUNT(colliders); i++) {
        rp_physics *physics = empty_world();
        if (i % 3 == 0)
            add_floor(physics, 50);
        else if (i % 3 == 1)
            add_mesh_floor(physics, 4);
        else
            rp_body_add(physics, &(rp_body_desc){.collider = disc, .pose.position = {0, -1, 0}});
        rp_vec3 rest = {1.1f, 0.5f, 0.3f};
        rp_body body = rp_body_add(
            physics, &(rp_body_desc){.kind = RP_BODY_FREE,
                                     .collider = colliders[i / 3],
                                     .pose.position = rp_add(rest, rp_v3(0, 0.1f, 0)),
                                     .upright = colliders[i / 3].kind == RP_COLLIDER_CAPSULE});
        run(physics, 5 * RP_TICK_RATE);
        if (rp_distance(position_of(physics, body), rest) > 0.05f)
            fail_msg("collider %d strays %g m on floor %d", i / 3,
                     rp_distance(position_of(physics, body), rest), i % 3);
        rp_physics_destroy(physics);
    }
    rp_mesh_free(&cube);
}

static float slide_length(rp_body_desc desc)
{
    rp_physics *physics = empty_world();
    add_floor(physics, 50);
    desc.kind = RP_BODY_FREE;
    desc.collider = box_of(0.5f, 0.2f, 0.5f);
    desc.pose.position.y = 0.2f;
    rp_body box = rp_body_add(physics, &desc);
    rp_body_push(physics, box, rp_v3(6, 0, 0));
    run(physics, 4 * RP_TICK_RATE);
    float length = position_of(physics, box).x;
    rp_physics_destroy(physics);
    return length;
}

TEST(friction_stops_a_slide_where_the_textbook_says)
{
    assert_near(slide_length((rp_body_desc){0}), 6 * 6 / (2 * 0.6 * RP_GRAVITY), 0.1);
    assert_near(slide_length((rp_body_desc){.friction = 0.15f}), 36 / (2 * 0.3 * RP_GRAVITY), 0.2);
    assert_near(slide_length((rp_body_desc){.slippery = true}), 24, 0.01);
}

TEST(a_bouncy_ball_bounces_off_plain_ground)
{
    rp_physics *physics = empty_world();
    add_floor(physics, 10);
    rp_body ball = rp_body_add(physics, &(rp_body_desc){.kind = RP_BODY_FREE,
                                                        .collider = ball_of(0.25f),
                                                        .pose.position = {0, 2.25f, 0},
                                                        .bounce = 0.5f});
    run(physics, 40); /* just past the first bounce */
    float highest = 0;
    for (int tick = 0; tick < RP_TICK_RATE; tick++) {
        run(physics, 1);
        highest = rp_max(highest, position_of(physics, ball).y - 0.25f);
    }
    assert_near(highest, 0.5, 0.07);
    rp_physics_destroy(physics);
}

TEST(a_driven_body_keeps_its_course_and_carries_its_load)
{
    rp_physics *physics = empty_world();
    rp_body lift = rp_body_add(
        physics, &(rp_body_desc){.kind = RP_BODY_DRIVEN, .collider = box_of(3, 0.5f, 3)});
    rp_body crate = add_free(physics, box_of(0.5f, 0.5f, 0.5f), rp_v3(0, 1, 0), STILL);
    rp_body_set(physics, lift, &(rp_body_state){.velocity = {1, 0.5f, 0}, .spin = {0, 0.25f, 0}});
    run(physics, 4 * RP_TICK_RATE);
    rp_pose pose = rp_body_get(physics, lift).pose;
    assert_near(rp_distance(pose.position, rp_v3(4, 2, 0)), 0, 1e-3);
    assert_near(rp_yaw_of(rp_rotate(pose.rotation, rp_heading(0))), 1, 1e-3);
    assert_near(rp_distance(position_of(physics, crate), rp_v3(4, 3, 0)), 0, 0.15);
    rp_physics_destroy(physics);
}

static void park(rp_physics *physics, rp_body body, bool parked)
{
    rp_body_state state = rp_body_get(physics, body);
    state.parked = parked;
    rp_body_set(physics, body, &state);
}

TEST(a_parked_body_neither_moves_nor_collides)
{
    rp_physics *physics = empty_world();
    add_floor(physics, 10);
    rp_body lower = add_free(physics, box_of(0.5f, 0.5f, 0.5f), rp_v3(0, 0.5f, 0), STILL);
    rp_body upper = add_free(physics, box_of(0.5f, 0.5f, 0.5f), rp_v3(0, 1.5f, 0), STILL);
    rp_body flying = add_free(physics, ball_of(1), rp_v3(5, 5, 5), rp_v3(1, 0, 0));
    park(physics, flying, true);
    run(physics, 30);
    park(physics, lower, true); /* and back on the same spot, which must find its contacts again */
    park(physics, lower, false);
    run(physics, 30);
    assert_near(position_of(physics, upper).y, 1.5, 0.01);

    park(physics, lower, true);
    run(physics, 60);
    assert_near(position_of(physics, upper).y, 0.5, 0.02);
    assert_near(rp_distance(position_of(physics, flying), rp_v3(5, 5, 5)), 0, 0);
    rp_physics_destroy(physics);
}

TEST(fast_slides_do_not_catch_on_the_edges_of_a_mesh)
{
    rp_physics *physics = empty_world();
    add_mesh_floor(physics, 20);
    rp_body box = rp_body_add(
        physics,
        &(rp_body_desc){.kind = RP_BODY_FREE, .collider = box_of(0.9f, 0.5f, 2), .slippery = true});
    rp_random random = rp_random_seeded(1, 0);
    for (int trial = 0; trial < 20; trial++) {
        rp_vec3 way = rp_heading(rp_random_range(&random, -RP_PI, RP_PI));
        rp_body_set(physics, box,
                    &(rp_body_state){.pose.position = rp_add_scaled(rp_v3(0, 0.5f, 0), way, -15),
                                     .velocity = rp_scale(way, 30)});
        run(physics, RP_TICK_RATE);
        rp_body_state state = rp_body_get(physics, box);
        assert_near(rp_dot(state.velocity, way), 30, 0.3);
        assert_near(state.pose.position.y, 0.5, 0.03);
    }
    rp_physics_destroy(physics);
}

TEST(fast_bodies_do_not_pass_through_a_sheet)
{
    const rp_collider colliders[] = {
        ball_of(0.05f),
        box_of(0.1f, 0.1f, 0.1f),
        {.kind = RP_COLLIDER_CAPSULE, .radius = 0.08f, .height = 0.5f},
    };
    rp_random random = rp_random_seeded(2, 0);
    for (int trial = 0; trial < 60; trial++) {
        rp_physics *physics = empty_world();
        if (trial % 2)
            add_mesh_floor(physics, 8);
        else
            rp_body_add(physics, &(rp_body_desc){.collider = box_of(8, 0.02f, 8)});
        float height = rp_random_range(&random, 2, 3);
        float speed = rp_random_range(&random, 20, 100);
        rp_body body =
            add_free(physics, colliders[trial % 3], rp_v3(0.3f, height, 0.1f), rp_v3(1, -speed, 0));
        run(physics, 20);
        assert_between(position_of(physics, body).y, 0, 3);
        rp_physics_destroy(physics);
    }
}

TEST(cosmetic_debris_comes_to_rest)
{
    rp_physics *physics = rp_physics_create(&(rp_physics_desc){.cosmetic = true});
    add_floor(physics, 50);
    rp_body pieces[12];
    for (int i = 0; i < RP_COUNT(pieces); i++)
        pieces[i] = add_free(physics, i % 2 ? ball_of(0.2f) : box_of(0.3f, 0.2f, 0.25f),
                             rp_v3(0.05f * i, 1 + 0.6f * i, 0.02f * i), STILL);
    run(physics, 20 * RP_TICK_RATE);
    for (int i = 0; i < RP_COUNT(pieces); i++)
        assert_near(rp_length(rp_body_get(physics, pieces[i]).velocity), 0, 0.05);
    rp_physics_destroy(physics);
}

TEST(bodies_that_cannot_be_are_refused)
{
    rp_physics *physics = empty_world();
    rp_mesh mesh = {0};
    rp_body_desc desc = {.collider = {.kind = RP_COLLIDER_MESH, .mesh = &mesh}};
    assert_int_equal(rp_body_add(physics, &desc).id, 0);
    assert_int_equal(rp_body_add(physics, &(rp_body_desc){0}).id, 0);
    rp_mesh_box(&mesh, (rp_pose){0}, rp_v3(1, 1, 1), (rp_color){0});
    desc.kind = RP_BODY_FREE;
    assert_int_equal(rp_body_add(physics, &desc).id, 0);

    desc = (rp_body_desc){.kind = RP_BODY_FREE, .collider = ball_of(1), .parked = true};
    for (int i = 0; i < RP_MAX_MOVING_BODIES; i++)
        assert_int_not_equal(rp_body_add(physics, &desc).id, 0);
    assert_int_equal(rp_body_add(physics, &desc).id, 0);
    assert_int_not_equal(add_floor(physics, 1).id, 0);

    rp_body_push(physics, (rp_body){0}, rp_v3(1, 0, 0));
    assert_near(rp_length(rp_body_get(physics, (rp_body){0}).velocity), 0, 0);
    rp_mesh_free(&mesh);
    rp_physics_destroy(physics);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_falls_by_gravity_and_answers_a_push),
        cmocka_unit_test(every_collider_rests_on_every_floor),
        cmocka_unit_test(friction_stops_a_slide_where_the_textbook_says),
        cmocka_unit_test(a_bouncy_ball_bounces_off_plain_ground),
        cmocka_unit_test(a_driven_body_keeps_its_course_and_carries_its_load),
        cmocka_unit_test(a_parked_body_neither_moves_nor_collides),
        cmocka_unit_test(fast_slides_do_not_catch_on_the_edges_of_a_mesh),
        cmocka_unit_test(fast_bodies_do_not_pass_through_a_sheet),
        cmocka_unit_test(cosmetic_debris_comes_to_rest),
        cmocka_unit_test(bodies_that_cannot_be_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
