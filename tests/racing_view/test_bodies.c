/* The cars' meshes, whole and crumpled, with no renderer. */
#include "wrecks.h"

static racing_design shipped(int index, racing_kit kit)
{
    return (racing_design){shipped_cars()->cars[index], kit, 0x3d9bff,
                           .seat = index + 6 * (int)kit};
}

/* The smallest and the largest that a file may ask for, with the smallest or the largest wheels. */
static racing_design extreme(int outline, int corner)
{
    racing_design design = shipped(outline, (outline + corner) % RACING_KIT_COUNT);
    bool is_large = corner & 1;
    design.car.width = is_large ? 3 : 1.3f;
    design.car.height = is_large ? 3 : 0.9f;
    design.car.length = is_large ? 8 : 2.5f;
    design.car.wheel_radius = corner & 2 ? 0.6f : 0.25f;
    return design;
}

static rp_vec3 corner_of(const racing_model *model, racing_face face, int corner)
{
    return model->points[face.corners[corner % 3]].vertex.position;
}

/* Metres to the nearest face that a ray meets from its front, of those not `ignored`; or 100. */
static float cast(const racing_model *model, rp_vec3 from, rp_vec3 way, unsigned ignored)
{
    float nearest = 100;
    for (int i = 0; i < model->face_count; i++) {
        racing_face face = model->faces[i];
        rp_vec3 normal = racing_face_normal(model, face);
        if (face.part & ignored || rp_dot(normal, way) >= 0)
            continue;
        float distance =
            rp_dot(rp_sub(corner_of(model, face, 0), from), normal) / rp_dot(way, normal);
        rp_vec3 at = rp_add_scaled(from, way, distance);
        bool is_within = distance > 0 && distance < nearest;
        for (int k = 0; k < 3 && is_within; k++) {
            rp_vec3 start = corner_of(model, face, k),
                    edge = rp_sub(corner_of(model, face, k + 1), start);
            is_within = rp_dot(rp_cross(edge, rp_sub(at, start)), normal) >= 0;
        }
        nearest = is_within ? distance : nearest;
    }
    return nearest;
}

static void check_fit(const racing_design *design)
{
    const rp_vec3 ahead = {0, 0, -1}, down = {0, -1, 0}, up = {0, 1, 0};
    const rp_car *car = &design->car;
    racing_body_shape shape = racing_body_shape_of(car);
    racing_model model = racing_build_car(design, &shape, RACING_DETAIL_NEAR, false);
    rp_vec3 most = {0};
    for (int i = 0; i < model.face_count; i++) {
        rp_vec3 at = corner_of(&model, model.faces[i], 0);
        assert_true(isfinite(at.x + at.y + at.z));
        if (model.faces[i].part & RACING_PANELS)
            most = rp_v3(rp_max(most.x, fabsf(at.x)), rp_max(most.y, at.y),
                         rp_max(most.z, fabsf(at.z)));
    }
    assert_near(most.x, car->width / 2, 0.07 * car->width);
    assert_near(most.y, rp_max(car->height, 3.6f * car->wheel_radius), 0.04);
    assert_near(most.z, car->length / 2, 0.03 * car->length);

    racing_landmarks marks = racing_landmarks_of(&shape);
    marks.bonnet.x += 0.01f;                                  /* off the seam between the halves */
    assert_between(cast(&model, marks.eyes, up, 0), 0.05, 2); /* under a roof */
    if (cast(&model, marks.eyes, ahead, 0) < 100)
        fail_msg("the driver of a %g m %s in kit %d cannot see out", car->length, car->id,
                 design->kit);
    assert_near(cast(&model, marks.bonnet, ahead, 0), 100, 0);
    assert_between(cast(&model, marks.bonnet, down, 0), 0.16, 0.4); /* past the near plane */
    rp_vec3 sky = rp_add(marks.bonnet, rp_v3(0, 5, 0));
    assert_between(cast(&model, sky, down, 0), 5, 6); /* no glass is over it */
    rp_vec3 tyre = {-car->width / 2, car->wheel_radius, shape.axles[0]};
    assert_between(cast(&model, marks.sill, rp_unit(rp_sub(tyre, marks.sill)), 0),
                   rp_distance(tyre, marks.sill) - car->wheel_radius, 100);
    racing_model_free(&model);
}

TEST(every_car_and_kit_fills_its_measures_and_its_cameras_see_out)
{
    for (int outline = 0; outline < RP_OUTLINE_COUNT; outline++) {
        for (int i = 0; i < RACING_KIT_COUNT; i++) {
            racing_design usual = shipped(outline, i), odd = extreme(outline, i);
            check_fit(&usual);
            check_fit(&odd);
        }
    }
}

TEST(each_detail_keeps_to_its_budget_of_triangles)
{
    static const int BUDGETS[RACING_DETAILS] = {3000, 950, 420};
    for (int i = 0; i < RP_OUTLINE_COUNT * RACING_KIT_COUNT; i++) {
        racing_design design = shipped(i % RP_OUTLINE_COUNT, i / RP_OUTLINE_COUNT);
        racing_body_shape shape = racing_body_shape_of(&design.car);
        for (racing_detail detail = 0; detail < RACING_DETAILS; detail++) {
            racing_model model = racing_build_car(&design, &shape, detail, false);
            int from_outside = 0;
            for (int face = 0; face < model.face_count; face++)
                from_outside += model.faces[face].part != RACING_PART_TRIM;
            assert_between(from_outside, 0.5 * BUDGETS[detail], BUDGETS[detail]);
            racing_model_free(&model);
        }
    }
}

/* How far a part reaches in a direction, behind a z. */
static float reach_of(const racing_model *model, unsigned part, rp_vec3 way, float behind)
{
    float reach = -100;
    for (int i = 0; i < 3 * model->face_count; i++) {
        rp_vec3 at = corner_of(model, model->faces[i / 3], i);
        if (model->faces[i / 3].part & part && at.z > behind)
            reach = rp_max(reach, rp_dot(at, way));
    }
    return reach;
}

static void check_wall_hit(int index, float degrees)
{
    const rp_vec3 front = {0.01f, 0.4f, -5}, back = {0, 0, 1}, ahead = {0, 0, -1}, up = {0, 1, 0},
                  down = {0, -1, 0};
    racing_design design = shipped(index, RACING_KIT_STANDARD);
    race *r = race_started((race_plan){"speedway", .players = 1, .car = design.car.id,
                                       .damage = RACING_DAMAGE_NORMAL});
    race_put(r, 0, 30, 0, -degrees, 50 / 3.6f);
    race_run(r, 1.5f);
    racing_body_shape shape = racing_body_shape_of(&design.car);
    racing_solid solid;
    racing_solid_relax(&solid, &shape, r->racers[0].harm.crushes);
    float kept;
    racing_model whole = racing_build_car(&design, &shape, RACING_DETAIL_NEAR, true);
    racing_model wreck = racing_crumple(&whole, &shape, &solid, &kept);

    if (degrees == 90) {
        float dent = cast(&wreck, front, back, RACING_PART_BUMPER) -
                     cast(&whole, front, back, RACING_PART_BUMPER);
        print_message("%s: %.0f cm\n", design.car.id, 100 * dent);
        assert_between(dent, 0.2, 0.45);
    }
    rp_vec3 struck = {solid.struck_side, 0, 0};
    assert_between(reach_of(&wreck, RACING_PART_SPRUNG_LID, up, -10) - shape.height, 0.3, 1.1);
    assert_between(reach_of(&wreck, RACING_PART_CABIN, up, -10) - shape.height, 0.05, 0.25);
    assert_between(reach_of(&wreck, RACING_PART_BODY, struck, -10) - shape.half_width, 0.12, 0.5);
    assert_between(reach_of(&wreck, RACING_PART_BUMPER, down, 0), -0.2, 0);
    rp_vec3 eyes = rp_add(shape.eyes, racing_crumple_move(&solid, &shape, shape.eyes));
    assert_near(cast(&wreck, eyes, ahead, RACING_CRACKS | RACING_PART_SPRUNG_LID), 100, 0);
    racing_model_free(&whole);
    racing_model_free(&wreck);
    race_close(r);
}

TEST(a_wall_at_50_kmh_changes_the_outline_from_behind_whether_square_on_or_with_a_corner)
{
    for (int index = 0; index < RP_OUTLINE_COUNT; index++) {
        check_wall_hit(index, 90);
        check_wall_hit(index, index % 2 ? 72 : 120);
    }
}

TEST(a_dent_spreads_and_fades_with_distance)
{
    racing_design design = shipped(0, RACING_KIT_STANDARD);
    racing_body_shape shape = racing_body_shape_of(&design.car);
    racing_crush crushes[RACING_ZONES] = {[RACING_ZONE_LEFT_DOOR] = {0.2f, {-1, 0, 0}, {1, 0, 0}}};
    racing_solid solid;
    racing_solid_relax(&solid, &shape, crushes);
    float moves[4];
    for (int i = 0; i < RP_COUNT(moves); i++)
        moves[i] = racing_solid_move(&solid, rp_v3(-1, 0.65f, 0.55f * i)).x;
    assert_between(moves[0], 0.15, 0.3);
    for (int i = 1; i < RP_COUNT(moves); i++)
        assert_between(moves[i], 0.001, 0.8 * moves[i - 1]);
    assert_near(racing_solid_move(&solid, rp_v3(1, 0.65f, 0)).x, 0, 0.01);
    assert_int_equal(racing_cracks_of(crushes), RACING_PART_LEFT_CRACKS);
}

TEST(no_panel_turns_inside_out_in_a_pile_up)
{
    wreckage sum = {0};
    wreckage_pile_up(&sum, 1, 12, 1);
    assert_int_equal(sum.wrecks, 12 * RACING_DETAILS);
    assert_int_equal(sum.inside_out, 0);
    assert_between(sum.least_kept, 0.7, 1);
}

TEST(nor_when_every_zone_is_crushed_as_far_as_it_goes)
{
    static const rp_vec3 PLACES[RACING_ZONES] = {
        {0, 0, -1},     {1, 0, -1},  {1, 0, -0.5f}, {1, 0, 0},     {1, 0, 0.5f},
        {1, 0, 1},      {0, 0, 1},   {-1, 0, 1},    {-1, 0, 0.5f}, {-1, 0, 0},
        {-1, 0, -0.5f}, {-1, 0, -1}, {0, 1, 0}};
    wreckage usual = {0}, odd = {0};
    for (int i = 0; i < 2 * RP_OUTLINE_COUNT; i++) {
        racing_design design = i % 2 ? extreme(i / 2, i / 2) : shipped(i / 2, RACING_KIT_STREET);
        rp_vec3 half = rp_car_half_size(&design.car);
        racing_crush crushes[RACING_ZONES];
        for (racing_zone zone = 0; zone < RACING_ZONES; zone++) {
            rp_vec3 at = PLACES[zone];
            crushes[zone] = (racing_crush){RACING_DEEPEST_CRUSH,
                                           {at.x * half.x, at.y * half.y, at.z * half.z},
                                           rp_unit(rp_scale(at, -1))};
        }
        wreckage_add(i % 2 ? &odd : &usual, &design, RACING_DETAIL_NEAR, crushes);
    }
    assert_int_equal(usual.inside_out + odd.inside_out, 0);
    assert_between(usual.least_kept, 0.69, 1);
}

static rp_vec3 axle_of(rp_pose wheel)
{
    return rp_rotate(wheel.rotation, rp_v3(1, 0, 0));
}

TEST(wheels_steer_roll_squash_and_wobble)
{
    const rp_car *car = &shipped_cars()->cars[0];
    rp_vehicle vehicle = rp_vehicle_make(car, (rp_pose){0});
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        rp_wheel *wheel = &vehicle.wheels[corner];
        float side = corner % 2 ? 1 : -1;
        vehicle.steer = 0;
        wheel->angle = 0.1f;
        racing_stance rest = racing_stance_of(&vehicle, car, corner);
        assert_near(axle_of(rest.rim).x, side, 1e-4);
        assert_near(rp_rotate(rest.rim.rotation, rp_v3(0, 1, 0)).z, -0.1,
                    1e-3); /* its top goes ahead */
        float tread = rest.tyre.position.y - car->wheel_radius * (1 - rest.squash);
        assert_near(tread, -rp_car_ride_height(car), 1e-3);

        vehicle.steer = 0.3f;
        wheel->load *= 2;
        racing_stance turning = racing_stance_of(&vehicle, car, corner);
        assert_near(side * axle_of(turning.tyre).z, corner <= RP_FRONT_RIGHT ? rp_sin(0.3f) : 0,
                    1e-3);
        assert_near(turning.squash, 2 * rest.squash, 1e-3);
        wheel->tyre.condition = RP_TYRE_FLAT;
        assert_between(racing_stance_of(&vehicle, car, corner).squash, 2 * turning.squash, 0.25);

        wheel->tyre.bend = 1;
        rp_vec3 before = axle_of(racing_stance_of(&vehicle, car, corner).rim);
        wheel->angle += RP_PI;
        assert_between(rp_distance(before, axle_of(racing_stance_of(&vehicle, car, corner).rim)),
                       0.15, 0.35);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_car_and_kit_fills_its_measures_and_its_cameras_see_out),
        cmocka_unit_test(each_detail_keeps_to_its_budget_of_triangles),
        cmocka_unit_test(
            a_wall_at_50_kmh_changes_the_outline_from_behind_whether_square_on_or_with_a_corner),
        cmocka_unit_test(a_dent_spreads_and_fades_with_distance),
        cmocka_unit_test(no_panel_turns_inside_out_in_a_pile_up),
        cmocka_unit_test(nor_when_every_zone_is_crushed_as_far_as_it_goes),
        cmocka_unit_test(wheels_steer_roll_squash_and_wobble),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
