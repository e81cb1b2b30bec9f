/* The cameras and the HUD. */
#include "racing_couch/paddock.h"
#include "ui/canvas.h"

static const char *const TRACKS[] = {"speedway", "harbour_drift", "quarter_mile", "scrapyard_bowl",
                                     "forest_stage"};

static float turn_from_nose(const rp_shell *shell, int pane)
{
    rp_camera camera = shell->session->panes[pane].camera;
    rp_vec3 nose = rp_rotate(paddock_racer(shell, pane)->vehicle.pose.rotation, rp_v3(0, 0, -1));
    return rp_wrap_angle(rp_yaw_of(nose) - rp_yaw_of(rp_sub(camera.target, camera.eye))) /
           RP_DEGREE;
}

/* The whole car and the horizon, from over the fence and short of the stands. */
static void assert_pen_is_in_view(const rp_shell *shell)
{
    const racing_world *world = shell->session->stage.world;
    const rp_pane *pane = &shell->session->panes[0];
    rp_vec3 eye = pane->camera.eye, half = rp_car_half_size(&world->entries[0].car);
    rp_vec3 tail = rp_pose_apply(paddock_racer(shell, 0)->vehicle.pose, rp_v3(0, -half.y, half.z));
    const rp_vec3 sights[] = {tail, rp_add(eye, rp_flat(rp_sub(pane->camera.target, eye)))};
    for (int i = 0; i < RP_COUNT(sights); i++)
        assert_between(rp_camera_project(pane->camera, pane->area, sights[i]).at.y, 0,
                       pane->area.height);
    float room = racing_wall_room(world->course, racing_locate(world->course, eye));
    assert_true(room > -RACING_PEN_CLEARING);
    assert_true(room > 0 || eye.y > world->course->track->wall + RACING_PEN_FENCE);
}

static void assert_clear_view(const rp_shell *shell, racing_camera kind)
{
    const rp_stage *stage = &shell->session->stage;
    const racing_world *world = stage->world;
    const rp_pane *pane = &shell->session->panes[0];
    rp_vec3 car = paddock_racer(shell, 0)->vehicle.pose.position, eye = pane->camera.eye;
    if (world->event == RACING_DERBY && kind <= RACING_CAMERA_FAR) {
        assert_pen_is_in_view(shell);
        return;
    }
    rp_overlap overlap;
    rp_hit hit;
    if (rp_physics_overlap(stage->physics, 0.1f, 0, eye, &overlap))
        fail_msg("on %s, the %s camera is %g m inside something, at %g %g %g",
                 stage->setup->level_id, racing_view.cameras[kind], overlap.depth, eye.x, eye.y,
                 eye.z);
    assert_true(eye.y > racing_ground_height(world->course, eye.x, eye.z));
    if (kind != RACING_CAMERA_TV)
        assert_false(rp_physics_ray(stage->physics, car, eye, &hit));
    if (kind <= RACING_CAMERA_FAR || kind == RACING_CAMERA_TV)
        assert_true(rp_camera_project(pane->camera, pane->area, car).visible);
}

/* With its tail to the edge of the road, and thrown into whatever stands there. */
static void try_cameras(rp_shell *shell)
{
    const racing_world *world = shell->session->stage.world;
    for (racing_camera kind = 0; kind < RACING_CAMERA_COUNT; kind++) {
        shell->camera_choices[0] = (int)kind;
        float along = world->course->length * (kind + 1) / (RACING_CAMERA_COUNT + 2);
        float edge = racing_course_at(world->course, along).half_width;
        racing_spot spot = {along, world->event == RACING_DERBY ? 3.5f : 3.5f - edge};
        paddock_put(shell, 0, spot, 70, -6);
        for (int frame = 0; frame < RP_TICK_RATE / 2; frame++) {
            paddock_run(shell, RP_TICK);
            assert_clear_view(shell, kind);
        }
    }
}

/* What a part covers, in points. It has no width if nothing was drawn. */
static rp_rect drawn_by(const racing_hud *hud, racing_hud_part part, rp_ui *ui)
{
    ui->vertex_count = 0;
    racing_hud_draw_part(hud, part);
    rp_vec2 low = {INFINITY, INFINITY}, high = {0, 0};
    for (int i = 0; i < ui->vertex_count; i++) {
        rp_vec2 at = {ui->vertices[i].position.x / ui->scale,
                      ui->vertices[i].position.y / ui->scale};
        low = (rp_vec2){rp_min(low.x, at.x), rp_min(low.y, at.y)};
        high = (rp_vec2){rp_max(high.x, at.x), rp_max(high.y, at.y)};
    }
    return ui->vertex_count ? (rp_rect){low.x, low.y, high.x - low.x, high.y - low.y}
                            : (rp_rect){0};
}

static void assert_tidy(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    racing_hud hud = racing_hud_of(stage, pane, ui);
    rp_rect boxes[RACING_HUD_PARTS], area = pane->area;
    for (racing_hud_part part = 0; part < RACING_HUD_PARTS; part++) {
        rp_rect box = boxes[part] = drawn_by(&hud, part, ui);
        assert_true(box.width > 0 || (part != RACING_HUD_LIST && part != RACING_HUD_PANEL));
        assert_between(box.x, 0, area.width - box.width);
        assert_between(box.y, 0, area.height - box.height);
        for (const rp_rect *other = boxes; other < boxes + part; other++)
            if (box.x < other->x + other->width && other->x < box.x + box.width &&
                box.y < other->y + other->height && other->y < box.y + box.height)
                fail_msg("parts %d and %d overlap in %g by %g", (int)(other - boxes), part,
                         area.width, area.height);
    }
}

static void make_busy(racing_racer *racer, racing_log *log)
{
    racer->status = RACING_RUNNING;
    racer->trouble = RACING_WRONG_WAY;
    log->wrong_way_for = 2;
    racer->shelter = 1;
    racer->vehicle.velocity = rp_rotate(racer->vehicle.pose.rotation, rp_v3(0, 0, -95));
    racer->points = 8888888;
    racer->slide = (racing_slide){1, 888888, .combo = RACING_MOST_COMBO};
    racer->timing = (racing_timing){.is_timed = true, .penalty = 88, .laps = 88, .best_lap = 888};
    for (int i = 0; i < RACING_NOTES; i++)
        log->notes[i] = (racing_note){{"Front right wheel off"}, RP_INK_BAD, .age = 1};
}

/* Whole screens from 4:3 to 21:9, their halves and quarters, and one with a larger interface. */
static void try_layouts(rp_shell *shell)
{
    const rp_vec2 sizes[] = {{960, 720}, {1680, 720}, {960, 360},
                             {640, 360}, {480, 360},  {853, 480}};
    rp_stage stage = shell->session->stage;
    rp_setup setup = *stage.setup;
    const racing_state *shown = stage.state;
    racing_state state = *shown;
    racing_show *show = stage.own;
    rp_pane pane = shell->session->panes[0];
    stage.state = &state;
    stage.setup = &setup;
    for (int seat = 0; seat < setup.seat_count; seat++)
        memset(setup.seats[seat].name, 'W', sizeof setup.seats[seat].name - 1);
    rp_ui_begin(shell->ui, 1280, 720);
    for (int is_racing = 0; is_racing < 2; is_racing++) {
        for (int seat = 0; is_racing && seat < setup.seat_count; seat++)
            make_busy(&state.racers[seat], &show->logs[seat]);
        stage.clock = is_racing ? 600 : -1;
        for (int i = 0; i < RP_COUNT(sizes); i++) {
            stage.clear = pane.area = (rp_rect){0, 0, sizes[i].x, sizes[i].y};
            assert_tidy(&stage, &pane, shell->ui);
        }
    }
}

SCRATCH_TEST(on_every_track_the_hud_is_tidy_and_no_camera_is_in_anything)
{
    const int fields[] = {24, 4, 8, 12, 10};
    rp_shell *shell =
        desk_open(home, (desk_desc){&racing_view, .in_lobby = true, .quality_flag = true});
    for (int i = 0; i < RP_COUNT(TRACKS); i++) {
        paddock_start(shell, (paddock_plan){TRACKS[i], .cpus = fields[i] - 1});
        try_layouts(shell);
        paddock_run(shell, shell->session->match->contest.countdown);
        try_cameras(shell);
    }
    desk_close(shell);
}

SCRATCH_TEST(two_are_stacked_and_each_turns_a_camera_of_their_own)
{
    rp_shell *shell = paddock_open(home, (paddock_plan){.players = 2});
    const rp_pane *panes = shell->session->panes;
    assert_true(panes[1].area.y > 0 && panes[1].area.width == shell->area.width);
    desk_do(shell, "key tap W; pad1 plug; pad1 tap a; pad1 axis rightx 1; wait 1");
    assert_near(turn_from_nose(shell, 0), 0, 3);
    assert_near(turn_from_nose(shell, 1), 90, 3);

    desk_do(
        shell,
        "pad1 tap y; pad1 tap y; pad1 axis rightx -0.1; pad1 axis righty 1; key press B; wait 1");
    assert_near(fabsf(turn_from_nose(shell, 0)), 180, 3);
    assert_near(turn_from_nose(shell, 1), -125, 3); /* a head turns no further */
    assert_true(rp_distance(panes[1].camera.eye, paddock_racer(shell, 1)->vehicle.pose.position) <
                1.5f);

    desk_do(shell,
            "key release B; mouse move 100 90; mouse press right; mouse move 300 90; wait 0.5");
    assert_between(turn_from_nose(shell, 0), 10, 120);
    desk_do(shell, "mouse release right; wait 1");
    assert_near(turn_from_nose(shell, 0), 0, 3);

    rp_shell_start_match(shell);
    paddock_run(shell, RP_TICK);
    assert_int_equal(racing_chosen_camera(&shell->session->stage, &shell->session->panes[1]),
                     RACING_CAMERA_COCKPIT);
    desk_close(shell);
}

SCRATCH_TEST(with_three_the_fourth_quarter_follows_the_leader)
{
    rp_shell *shell = paddock_open(home, (paddock_plan){.players = 3});
    paddock_run(shell, 3);
    paddock_put(shell, 2, (racing_spot){300, 0}, 0, 0);
    paddock_run(shell, 3.5f);
    const rp_pane *tv = &shell->session->panes[3];
    rp_projection leader =
        rp_camera_project(tv->camera, tv->area, paddock_racer(shell, 2)->vehicle.pose.position);
    assert_near(leader.at.x, tv->area.x + tv->area.width / 2, 20);
    assert_near(leader.at.y, tv->area.y + tv->area.height / 2, 20);
    desk_close(shell);
}

SCRATCH_TEST(the_wheel_camera_looks_back_at_the_worse_front_tyre)
{
    rp_shell *shell = paddock_open(home, (paddock_plan){.cpus = 1});
    shell->camera_choices[0] = RACING_CAMERA_WHEEL;
    for (int is_flat = 0; is_flat < 2; is_flat++) {
        racing_racer *racer = paddock_put(shell, 0, (racing_spot){60, 0}, 0, 0);
        racer->vehicle.wheels[RP_FRONT_RIGHT].tyre.air = is_flat ? 0.3f : 1;
        paddock_run(shell, 0.1f);
        rp_pose body = racer->vehicle.pose;
        rp_vec3 way = rp_sub(shell->session->panes[0].camera.eye, body.position);
        assert_int_equal(rp_rotate(rp_quat_inverse(body.rotation), way).x > 0, is_flat);
        assert_true(fabsf(turn_from_nose(shell, 0)) > 150);
    }
    desk_close(shell);
}

SCRATCH_TEST(the_tv_camera_sees_a_car_that_hugs_either_wall)
{
    const int places = 60;
    rp_shell *shell = paddock_open(home, (paddock_plan){"harbour_drift", .cpus = 1});
    const rp_stage *stage = &shell->session->stage;
    const racing_world *world = stage->world;
    const racing_show *show = stage->own;
    shell->camera_choices[0] = RACING_CAMERA_TV;
    for (int i = 0; i < places; i++) {
        float along = world->course->length * i / places;
        float across = (i % 2 ? 1 : -1) * (racing_course_at(world->course, along).half_width - 1);
        paddock_put(shell, 0, (racing_spot){along, across}, 0, 0)->placings++;
        paddock_run(shell, 2 * RP_TICK);
        rp_vec3 eye = shell->session->panes[0].camera.eye;
        rp_vec3 car = paddock_racer(shell, 0)->vehicle.pose.position;
        rp_hit hit;
        if (rp_physics_ray(stage->physics, eye, car, &hit) ||
            racing_scenery_hides(show->scenery, eye, car))
            fail_msg("it is hidden %g m along", along);
    }
    desk_close(shell);
}

SCRATCH_TEST(the_map_of_a_small_wide_track_keeps_to_its_plate)
{
    scratch_write(home, "racing/tracks/wide.yaml",
                  "shape: oval\nstraight: 20\nradius: 20\nwidth: 36\n");
    rp_shell *shell = paddock_open(home, (paddock_plan){"wide", .cpus = 1});
    racing_hud hud = paddock_hud(shell, 0);
    const racing_world *world = hud.world;
    assert_near(world->course->track->width, 36, 0);
    rp_ui_begin(shell->ui, 1280, 720);
    shell->ui->vertex_count = 0;
    racing_draw_map(&hud, (racing_plate){.ui = shell->ui, .scale = 1});
    assert_true(shell->ui->vertex_count > 0);
    for (int i = 0; i < shell->ui->vertex_count; i++)
        assert_between(shell->ui->vertices[i].position.y / shell->ui->scale, -3,
                       RACING_MAP_HEIGHT + 3);
    desk_close(shell);
}

static racing_alert alert_after(rp_shell *shell, float seconds)
{
    paddock_run(shell, seconds);
    racing_hud hud = paddock_hud(shell, 0);
    return racing_alert_of(&hud);
}

SCRATCH_TEST(a_driver_is_told_what_is_wrong_and_what_to_do)
{
    rp_shell *shell = paddock_open(home, (paddock_plan){.cpus = 1, .laps = 3});
    const racing_world *world = shell->session->stage.world;
    const racing_show *show = shell->session->stage.own;
    const racing_course *course = world->course;
    assert_string_equal(alert_after(shell, 3.5f).title.text, "");
    assert_string_equal(alert_after(shell, 3).title.text, "Stuck?");
    paddock_put(shell, 0, (racing_spot){60, 0}, 180, 1);
    assert_string_not_equal(alert_after(shell, 1.5f).title.text, "Wrong way");
    paddock_put(shell, 0, (racing_spot){60, 0}, 180, 5);
    assert_string_equal(alert_after(shell, 1.5f).title.text, "Wrong way");

    paddock_put(shell, 0, (racing_spot){course->pit_from - 20, 0}, 0, 5)->harm.health = 30;
    assert_string_equal(alert_after(shell, 0.1f).title.text, "Pit for repairs");
    racing_spot box = {course->pit_from + 20, course->track->width / 2 + course->track->apron / 2};
    paddock_put(shell, 0, box, 0, 8);
    assert_contains(alert_after(shell, 0.1f).reason.text, "50 km/h");
    paddock_put(shell, 0, box, 0, 0);
    assert_string_equal(alert_after(shell, 1).title.text, "Repairing");
    paddock_run(shell, 2);
    assert_contains(show->logs[0].notes[0].words.text, "Repaired");

    for (int lap = 0; lap < 2; lap++) {
        racing_racer *racer = paddock_put(shell, 0, (racing_spot){course->length - 2, 0}, 0, 20);
        racer->kept = racer->distance += lap * course->length;
        paddock_run(shell, 0.5f);
    }
    assert_string_equal(show->logs[0].notes[0].words.text, "Final lap");
    assert_contains(show->logs[0].notes[1].words.text, "Best lap 0:00.");

    paddock_put(shell, 0, (racing_spot){60, 0}, -90, 20)->harm.health = 1;
    assert_string_equal(alert_after(shell, 1).title.text, "No health left");
    assert_contains(alert_after(shell, 6).title.text, "Watching");
    desk_close(shell);
}

SCRATCH_TEST(the_gap_is_the_time_since_the_car_in_front_was_here)
{
    rp_shell *shell = paddock_open(home, (paddock_plan){.players = 2});
    paddock_run(shell, 3.1f);
    for (int seat = 0; seat < 2; seat++) {
        paddock_put(shell, seat, (racing_spot){35, 5 * seat}, 0, 20);
        paddock_run(shell, 1.5f);
    }
    racing_hud ahead = paddock_hud(shell, 0), behind = paddock_hud(shell, 1);
    assert_string_equal(racing_panel_of(&behind).headline.text, "2nd");
    assert_string_equal(racing_panel_of(&behind).rows[2].value.text, "+1.5");
    assert_string_equal(racing_panel_of(&ahead).rows[2].value.text, "+1.5");
    assert_string_equal(racing_panel_of(&ahead).rows[2].title, "Lead");
    desk_close(shell);
}

SCRATCH_TEST(gaps_to_the_leader_grow_down_the_order)
{
    rp_shell *shell = paddock_open(home, (paddock_plan){.cpus = 11});
    const rp_stage *stage = &shell->session->stage;
    const racing_show *show = stage->own;
    paddock_run(shell, 6);
    for (int look = 0; look < 20; look++) {
        paddock_run(shell, 0.25f);
        float before = 0, gap;
        for (int rank = 1; rank < stage->setup->seat_count; rank++) {
            assert_true(racing_time_gap(stage, show->order[rank], show->order[0], &gap));
            assert_true(gap > before - 0.02f);
            before = gap;
        }
    }
    desk_close(shell);
}

SCRATCH_TEST(a_car_that_ends_by_a_wall_is_seen_from_the_open_side)
{
    rp_shell *shell = paddock_open(home, (paddock_plan){"quarter_mile", .players = 2});
    const racing_world *world = shell->session->stage.world;
    float edge = racing_course_at(world->course, 100).half_width;
    for (int side = -1; side <= 1; side += 2) {
        paddock_put(shell, 0, (racing_spot){100, side * (edge - 1)}, 0, 0)->status =
            RACING_FINISHED;
        paddock_run(shell, 2.8f);
        rp_vec3 way = rp_sub(shell->session->panes[0].camera.eye,
                             paddock_racer(shell, 0)->vehicle.pose.position);
        assert_true(rp_length(rp_flat(way)) > 5.5f && way.y < 2.5f);
    }
    desk_close(shell);
}

SCRATCH_TEST(a_wreck_in_a_pile_up_waits_for_the_next_round)
{
    rp_shell *shell = paddock_open(home, (paddock_plan){.cpus = 1});
    rp_choices_pick_mode(&shell->choices, RACING_MODE_PILEUP);
    shell->choices.picks.fields[RACING_MODE_PILEUP] = 1;
    rp_shell_start_match(shell);
    assert_int_equal(shell->session->setup.seat_count, 2);
    paddock_run(shell, 4);
    paddock_put(shell, 0, (racing_spot){0, 5}, 0, 0)->status = RACING_TOTALLED;
    paddock_run(shell, 0.5f);
    racing_hud hud = paddock_hud(shell, 0);
    assert_string_equal(racing_alert_of(&hud).reason.text, "As good as new in 6");
    assert_string_equal(racing_panel_of(&hud).count.value.text, "1/10");
    assert_string_equal(racing_how_to(hud.stage)[2].title, "Ten rounds");
    assert_false(shell->session->standings.seats[0].out);
    desk_close(shell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(on_every_track_the_hud_is_tidy_and_no_camera_is_in_anything),
        scratch_test(two_are_stacked_and_each_turns_a_camera_of_their_own),
        scratch_test(with_three_the_fourth_quarter_follows_the_leader),
        scratch_test(the_wheel_camera_looks_back_at_the_worse_front_tyre),
        scratch_test(the_tv_camera_sees_a_car_that_hugs_either_wall),
        scratch_test(the_map_of_a_small_wide_track_keeps_to_its_plate),
        scratch_test(a_driver_is_told_what_is_wrong_and_what_to_do),
        scratch_test(the_gap_is_the_time_since_the_car_in_front_was_here),
        scratch_test(gaps_to_the_leader_grow_down_the_order),
        scratch_test(a_car_that_ends_by_a_wall_is_seen_from_the_open_side),
        scratch_test(a_wreck_in_a_pile_up_waits_for_the_next_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
