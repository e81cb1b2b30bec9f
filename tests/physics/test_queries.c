#include "rumpus/random.h"
#include "support/test.h"
#include "yard.h"

#define assert_at(value, expected, tolerance) \
    assert_near(rp_distance(value, expected), 0, tolerance)

static const rp_vec3 UP = {0, 1, 0};

static rp_body add_fixed(rp_physics *physics, rp_collider collider, rp_pose pose)
{
    return rp_body_add(physics, &(rp_body_desc){.collider = collider, .pose = pose});
}

/* The same turned block twice: as a box, and as a mesh. */
static rp_physics *block_world(bool as_mesh, rp_pose pose)
{
    rp_physics *physics = empty_world();
    rp_mesh mesh = {0};
    rp_mesh_box(&mesh, (rp_pose){0}, rp_v3(2, 1, 3), (rp_color){0});
    add_fixed(physics,
              as_mesh ? (rp_collider){.kind = RP_COLLIDER_MESH, .mesh = &mesh} : box_of(2, 1, 3),
              pose);
    rp_mesh_free(&mesh);
    return physics;
}

TEST(rays_meet_every_side_of_a_turned_block)
{
    const rp_vec3 sides[] = {{2, 0, 0}, {-2, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 3}, {0, 0, -3}};
    rp_pose pose = {{5, 6, 7}, rp_quat_axis(rp_unit(rp_v3(1, 2, 3)), 1)};
    for (int i = 0; i < 12; i++) {
        rp_physics *physics = block_world(i % 2, pose);
        rp_vec3 side = sides[i / 2], outside = rp_pose_apply(pose, rp_scale(side, 4));
        rp_hit hit;
        assert_true(rp_physics_ray(physics, outside, pose.position, &hit));
        assert_near(hit.share, 0.75, 1e-5);
        assert_at(hit.point, rp_pose_apply(pose, side), 1e-4);
        assert_at(hit.normal, rp_rotate(pose.rotation, rp_unit(side)), 1e-5);
        assert_false(rp_physics_ray(physics, outside, rp_lerp(outside, pose.position, 0.7f), &hit));
        rp_physics_destroy(physics);
    }
}

TEST(rays_find_the_level_top_of_a_wide_disc)
{
    rp_physics *physics = empty_world();
    add_fixed(physics, (rp_collider){.kind = RP_COLLIDER_CYLINDER, .radius = 10, .height = 1},
              (rp_pose){.position = {0, -0.5f, 0}});
    rp_random random = rp_random_seeded(1, 0);
    for (int i = 0; i < 2000; i++) {
        rp_vec3 way = rp_heading(rp_random_range(&random, -RP_PI, RP_PI));
        rp_vec3 spot = rp_scale(way, rp_random_range(&random, 0, 9.9f));
        rp_hit hit;
        assert_true(rp_physics_ray(physics, rp_add(spot, UP), rp_sub(spot, UP), &hit));
        assert_at(hit.point, spot, 2e-3);
        assert_at(hit.normal, UP, 0.02);
    }
    rp_physics_destroy(physics);
}

TEST(queries_see_driven_bodies_where_they_are_and_no_free_or_parked_ones)
{
    rp_physics *physics = empty_world();
    rp_body floor = add_floor(physics, 10);
    add_free(physics, ball_of(1), rp_v3(0, 1, 0), rp_v3(0, 0, 0));
    assert_false(rp_physics_has_driven_bodies(physics));
    rp_body lift = rp_body_add(
        physics, &(rp_body_desc){.kind = RP_BODY_DRIVEN, .collider = box_of(0.5f, 0.5f, 0.5f)});
    assert_true(rp_physics_has_driven_bodies(physics));
    rp_body_set(physics, lift, &(rp_body_state){.pose.position = {6, 4, 0}, .velocity.x = -60});
    run(physics, 6);

    rp_vec3 from = {0, 10, 0}, to = {0, -10, 0};
    rp_hit hit;
    rp_overlap overlap;
    assert_true(rp_physics_ray(physics, from, to, &hit) && hit.body.id == lift.id);
    assert_true(rp_physics_sweep(physics, 0.3f, 0, from, to, &hit) && hit.body.id == lift.id);
    assert_true(rp_physics_overlap(physics, 0.3f, 0, rp_v3(0, 4.6f, 0), &overlap));

    rp_body_set(physics, lift, &(rp_body_state){.pose.position = {0, 4, 0}, .parked = true});
    assert_true(rp_physics_ray(physics, from, to, &hit) && hit.body.id == floor.id);
    assert_true(rp_physics_sweep(physics, 0.3f, 0, from, to, &hit) && hit.body.id == floor.id);
    assert_false(rp_physics_overlap(physics, 0.3f, 0, rp_v3(0, 4.6f, 0), &overlap));
    assert_false(rp_physics_overlap(physics, 0.3f, 0, rp_v3(0, 1, 0), &overlap));
    rp_physics_destroy(physics);
}

TEST(a_sweep_stops_a_radius_short)
{
    for (int as_mesh = 0; as_mesh < 2; as_mesh++) {
        rp_physics *physics = block_world(as_mesh, (rp_pose){0});
        rp_hit hit;
        assert_true(rp_physics_sweep(physics, 0.3f, 1.8f, rp_v3(1, 11, 0), rp_v3(1, 1, 0), &hit));
        assert_near(hit.share, 0.91, 1e-3);
        assert_at(hit.point, rp_v3(1, 1, 0), 0.01);
        assert_at(hit.normal, UP, 0.01);
        assert_true(rp_physics_sweep(physics, 0.5f, 0, rp_v3(12, 0, 0), rp_v3(2, 0, 0), &hit));
        assert_near(hit.share, 0.95, 1e-3);
        assert_false(
            rp_physics_sweep(physics, 0.5f, 0, rp_v3(9, 1.6f, 0), rp_v3(-9, 1.6f, 0), &hit));
        rp_physics_destroy(physics);
    }
}

TEST(an_overlap_gives_the_way_out_from_either_side_of_a_surface)
{
    for (int as_mesh = 0; as_mesh < 2; as_mesh++) {
        rp_physics *physics = block_world(as_mesh, (rp_pose){.position = {10, 0, 0}});
        rp_overlap overlap;
        assert_false(rp_physics_overlap(physics, 0.3f, 1, rp_v3(12.31f, 0, 0), &overlap));
        for (int i = 1; i <= 5; i++) { /* the axis is inside from i = 3 on */
            assert_true(
                rp_physics_overlap(physics, 0.3f, 1, rp_v3(12.3f - 0.1f * i, 0, 0), &overlap));
            assert_near(overlap.depth, 0.1 * i, 2e-3);
            assert_at(overlap.normal, rp_v3(1, 0, 0), 0.01);
        }
        assert_true(rp_physics_overlap(physics, 0.3f, 1.8f, rp_v3(10, 1.4f, 1), &overlap));
        assert_near(overlap.depth, 0.5, 2e-3);
        assert_at(overlap.normal, UP, 0.01);

        assert_true(rp_physics_overlap(physics, 0.3f, 1, rp_v3(12.1f, 0, 3.1f), &overlap));
        assert_near(overlap.depth, 0.3 - sqrt(0.02), 0.02); /* a box's edges are a little round */
        assert_at(overlap.normal, rp_unit(rp_v3(1, 0, 1)), 0.01);
        rp_physics_destroy(physics);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_meet_every_side_of_a_turned_block),
        cmocka_unit_test(rays_find_the_level_top_of_a_wide_disc),
        cmocka_unit_test(queries_see_driven_bodies_where_they_are_and_no_free_or_parked_ones),
        cmocka_unit_test(a_sweep_stops_a_radius_short),
        cmocka_unit_test(an_overlap_gives_the_way_out_from_either_side_of_a_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
