/* What the kits give a view that has no models of its own. */
#include "figure/wall_rock.h"
#include "rumpus/vehicle.h"
#include "support/test.h"

TEST(a_wheel_steers_to_the_right_and_rolls_forwards)
{
    rp_car car;
    rp_schema_reset(&rp_car_schema, &car);
    rp_vehicle vehicle = rp_vehicle_make(&car, (rp_pose){.position.x = 10});
    vehicle.steer = 0.3f;
    vehicle.wheels[RP_REAR_LEFT].angle = RP_PI / 2;
    rp_pose front = rp_wheel_pose(&vehicle, &car, RP_FRONT_RIGHT);
    rp_pose rear = rp_wheel_pose(&vehicle, &car, RP_REAR_LEFT);
    assert_near(front.position.y, car.wheel_radius, 0.01);
    assert_true(front.position.x > 10 && front.position.z < 0);
    assert_near(rp_rotate(front.rotation, rp_v3(0, 0, -1)).x, rp_sin(0.3f), 1e-4);
    assert_near(rp_rotate(rear.rotation, rp_v3(0, 1, 0)).z, -1, 1e-4);
}

TEST(a_walls_mesh_lies_on_its_rock_and_a_holds_round_its_grip)
{
    rp_arena arena = {0};
    const rp_wall *wall =
        rp_wall_build(&(rp_wall_desc){3, .height = 14, .ledges = 1, .overhang = 20, .slab = 20,
                                      .holds = 1, .step = 1},
                      &arena);
    rp_mesh mesh = {0};
    rp_mesh_wall(&mesh, wall, rp_hex(0x808080));
    int on_face = 0;
    for (int i = 0; i < mesh.vertex_count; i++) {
        rp_vec3 at = mesh.vertices[i].position;
        on_face += fabsf(at.x) <= RP_WALL_WIDTH / 2 &&
                   fabsf(at.z - rp_wall_depth(wall, at.x, at.y)) < 1e-3f;
        assert_between(at.y, 0, wall->height + 1e-3);
    }
    assert_true(on_face >= wall->rows * wall->columns);
    rp_mesh_free(&mesh);

    for (int hold = 0; hold < wall->hold_count; hold++) {
        mesh = (rp_mesh){0};
        rp_mesh_hold(&mesh, wall, hold, rp_hex(0x808080));
        float nearest = INFINITY;
        for (int i = 0; i < mesh.vertex_count; i++)
            nearest =
                rp_min(nearest, rp_distance(mesh.vertices[i].position, wall->holds[hold].grip));
        if (wall->holds[hold].kind == RP_HOLD_EDGE)
            assert_int_equal(mesh.vertex_count, 0);
        else
            assert_between(nearest, 0, 0.05);
        rp_mesh_free(&mesh);
    }
    rp_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wheel_steers_to_the_right_and_rolls_forwards),
        cmocka_unit_test(a_walls_mesh_lies_on_its_rock_and_a_holds_round_its_grip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
