/* The effects of real races, read from the lists of a scene that is never drawn. */
#include "games/racing/view/effects_parts.h"
#include "racing/race.h"
#include "render/renderer.h"
#include "render/scene_lists.h"
#include "rumpus/match.h"

typedef struct showing {
    race *r;
    rp_standings standings;
    rp_stage stage;
    racing_garage *garage;
    racing_effects *effects;
    racing_effect_counts now, most;
    int ticks_a_frame;
} showing;

static void start(showing *show, race_plan plan)
{
    race *r = race_started(plan);
    rp_mood mood = {.exposure = 1};
    *show = (showing){r, .ticks_a_frame = 1};
    show->stage = (rp_stage){r->match->setup,
                             r->world,
                             r->match->physics,
                             r->state,
                             &show->standings,
                             r->match->clock,
                             .scene = rp_scene_create(NULL, &mood)};
    show->garage = racing_garage_open(&show->stage);
    show->effects = racing_effects_open(&show->stage, show->garage);
}

static void finish(showing *show)
{
    racing_effects_close(show->effects);
    racing_garage_close(show->garage);
    rp_scene_destroy(show->stage.scene);
    race_close(show->r);
}

static void draw(showing *show, float clock, float seconds)
{
    show->stage.clock = clock;
    show->stage.seconds = seconds;
    rp_scene_begin_frame(show->stage.scene, 0);
    show->now = racing_effects_draw(show->effects, &show->stage);
    show->most.billows = rp_max_int(show->most.billows, show->now.billows);
    show->most.flecks = rp_max_int(show->most.flecks, show->now.flecks);
    show->most.panels = rp_max_int(show->most.panels, show->now.panels);
}

static void play(showing *show, float seconds)
{
    for (int tick = 1; tick <= (int)roundf(seconds * RP_TICK_RATE); tick++) {
        race_tick(show->r);
        int count;
        const rp_event *events = rp_match_events(show->r->match, &count);
        for (int i = 0; i < count; i++)
            racing_effects_react(show->effects, &events[i]);
        if (tick % show->ticks_a_frame == 0)
            draw(show, show->r->match->clock, (float)show->ticks_a_frame / RP_TICK_RATE);
    }
}

static void start_alone(showing *show, const char *track, float distance, float speed)
{
    start(show, (race_plan){track, .players = 1, .damage = RACING_DAMAGE_NORMAL, .car = "muscle"});
    race_put(show->r, 0, distance, 0, 0, speed);
}

static void lock_wheels(showing *show, float seconds)
{
    show->r->inputs[0].handbrake = true;
    play(show, seconds);
    show->r->inputs[0].handbrake = false;
}

static rp_vec3 car_at(const showing *show)
{
    return show->r->racers[0].vehicle.pose.position;
}

TEST(marks_lie_on_the_road_where_tyres_slid_and_nowhere_else)
{
    showing show;
    start_alone(&show, "speedway", 60, 25);
    play(&show, 0.5f);
    assert_int_equal(show.now.skids + show.now.tracks + show.most.billows, 0);
    float from = show.r->racers[0].spot.along;
    lock_wheels(&show, 0.6f);
    float to = show.r->racers[0].spot.along;
    play(&show, 0.8f);
    assert_true(show.most.billows > 10);

    const rp_scene *scene = show.stage.scene;
    const racing_course *course = show.r->world->course;
    float length = 0;
    int joins = 0;
    for (const rp_ground_mark *mark = scene->marks; mark < scene->marks + scene->mark_count;
         mark++) {
        racing_spot spot = racing_locate(course, mark->to.middle);
        assert_between(spot.along, from - 2, to + 4);
        float road = racing_course_pose(course, spot).position.y;
        assert_between(mark->to.middle.y - road, -0.01f, 0.01f);
        length += rp_distance(mark->from.middle, mark->to.middle);
        for (const rp_ground_mark *other = scene->marks; other < mark; other++)
            joins += rp_distance(other->to.middle, mark->from.middle) == 0;
    }
    assert_between(length / (to - from), 1.6f, 2.6f); /* two rear tyres */
    assert_int_equal(joins, scene->mark_count - 2);
    finish(&show);
}

TEST(loose_ground_gives_dust_stones_and_tracks_in_place_of_smoke)
{
    showing show;
    start_alone(&show, "forest_stage", 10, 18);
    play(&show, 0.4f);
    assert_true(show.now.billows > 3 && show.now.tracks > 3);
    assert_int_equal(show.most.flecks, 0);
    lock_wheels(&show, 0.5f);
    assert_true(show.now.flecks > 5);
    assert_int_equal(show.now.skids, 0);
    for (int i = 0; i < show.stage.scene->wisp_count; i++)
        assert_true(show.stage.scene->wisps[i].color.r > 1.2f * show.stage.scene->wisps[i].color.b);
    finish(&show);
}

TEST(a_slide_smokes_alike_at_any_frame_rate)
{
    int billows[2];
    for (int i = 0; i < 2; i++) {
        showing show;
        start_alone(&show, "speedway", 60, 25);
        show.ticks_a_frame = 1 + 3 * i;
        lock_wheels(&show, 1);
        billows[i] = show.now.billows;
        finish(&show);
    }
    assert_true(billows[0] > 30);
    assert_between(billows[1], 0.9f * billows[0], 1.1f * billows[0]);
}

TEST(resets_pauses_and_seeks_leave_nothing_out_of_place)
{
    showing show;
    start_alone(&show, "speedway", 60, 25);
    lock_wheels(&show, 0.5f);
    float between = show.stage.clock;
    int earlier = show.now.skids;
    race_put(show.r, 0, 20, 0, 0, 25);
    lock_wheels(&show, 0.8f);
    for (int i = 0; i < show.stage.scene->mark_count; i++) {
        const rp_ground_mark *mark = &show.stage.scene->marks[i];
        assert_true(rp_distance(mark->from.middle, mark->to.middle) < 3);
    }
    rp_wisp held = show.stage.scene->wisps[0];
    draw(&show, show.stage.clock, 0.1f);
    assert_true(rp_distance(held.position, show.stage.scene->wisps[0].position) == 0);

    assert_true(show.now.skids > earlier && earlier > 0);
    draw(&show, between, 0.1f);
    assert_int_equal(show.now.skids, earlier);
    assert_int_equal(show.now.billows, 0);
    finish(&show);
}

static void tell(showing *show, racing_news kind, int detail, float closing)
{
    racing_effects_react(show->effects, &(rp_event){(int)kind, 0, .detail = detail, car_at(show),
                                                    closing / RACING_HARDEST_HIT});
}

TEST(hard_hits_shed_panels_that_land_and_go)
{
    showing show;
    start_alone(&show, "speedway", 60, 0);
    tell(&show, RACING_NEWS_HIT, RACING_STRUCK_WALL, 10.5f);
    play(&show, 0.1f);
    assert_true(show.now.panels == 0 && show.now.flecks > 0);
    tell(&show, RACING_NEWS_HIT, RACING_STRUCK_WALL, 25);
    play(&show, 13);
    assert_int_equal(show.now.panels, 4);
    for (int i = 0; i < 4; i++) {
        const racing_piece *piece = &show.effects->wreckage.panels[i].piece;
        float ground = racing_course_pose(show.r->world->course, piece->spot).position.y;
        assert_true(piece->is_still);
        assert_between(piece->pose.position.y - ground, 0, 0.1f);
    }
    play(&show, 1.2f);
    assert_int_equal(show.now.panels, 0);
    finish(&show);
}

TEST(a_lost_wheel_rolls_away_falls_over_and_goes)
{
    showing show;
    start_alone(&show, "quarter_mile", 20, 15);
    play(&show, 0.2f);
    rp_vec3 from = car_at(&show);
    tell(&show, RACING_NEWS_WHEEL_OFF, RP_FRONT_LEFT, 0);
    const racing_loose_wheel *wheel = show.effects->wreckage.wheels;
    show.r->inputs[0].handbrake = true;
    play(&show, 2);
    assert_between(wheel->spin * wheel->radius / rp_length(wheel->piece.velocity), 0.8f, 1.2f);
    play(&show, 27);
    assert_true(wheel->piece.is_still);
    assert_between(rp_distance(from, wheel->piece.pose.position), 25, 120);
    assert_true(rp_rotate(wheel->piece.pose.rotation, rp_v3(1, 0, 0)).y > 0.99f);
    assert_int_equal(show.now.wheels, 1);
    play(&show, 1.2f);
    assert_int_equal(show.now.wheels, 0);
    finish(&show);
}

static int glowing_wisps(const showing *show)
{
    int count = 0;
    for (int i = 0; i < show->stage.scene->wisp_count; i++)
        count += show->stage.scene->wisps[i].glow > 0;
    return count;
}

TEST(an_engine_smokes_and_then_burns_by_its_state_alone)
{
    showing show;
    start(&show, (race_plan){"speedway", .players = 2, .damage = RACING_DAMAGE_NORMAL});
    show.r->racers[0].harm.health = RACING_SMOKING_HEALTH + 1;
    play(&show, 0.5f);
    assert_int_equal(show.now.billows, 0);
    show.r->racers[0].harm.health = RACING_SMOKING_HEALTH - 1;
    play(&show, 0.5f);
    assert_true(show.now.billows > 0 && glowing_wisps(&show) == 0);
    show.r->racers[0].status = RACING_TOTALLED;
    play(&show, 0.5f);
    assert_true(glowing_wisps(&show) > 5);

    draw(&show, show.stage.clock + 10, 0); /* a seek, and then a pause */
    draw(&show, show.stage.clock, 0.1f);
    assert_between(glowing_wisps(&show), 15, 30);
    assert_between(show.now.billows - glowing_wisps(&show), 15, 35);
    finish(&show);
}

TEST(caps_hold_in_a_pile_up)
{
    showing show;
    start(&show, (race_plan){"scrapyard_bowl", .cpus = 24, .level = RP_HARD, .seed = 1,
                             .damage = RACING_DAMAGE_BRUTAL, .mode = RACING_MODE_PILEUP});
    play(&show, 10);
    for (int i = 0; i < 1000; i++)
        tell(&show, RACING_NEWS_WHEEL_OFF, i % RP_CORNER_COUNT, 0);
    play(&show, 0.1f);
    assert_int_equal(show.most.panels, RACING_MOST_PANELS);
    assert_int_equal(show.now.wheels, RACING_MOST_LOOSE_WHEELS);
    assert_between(show.most.billows, 200, RP_MAX_BILLOWS);
    assert_between(show.now.tracks, 200, RACING_MOST_TRACKS);
    finish(&show);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_lie_on_the_road_where_tyres_slid_and_nowhere_else),
        cmocka_unit_test(loose_ground_gives_dust_stones_and_tracks_in_place_of_smoke),
        cmocka_unit_test(a_slide_smokes_alike_at_any_frame_rate),
        cmocka_unit_test(resets_pauses_and_seeks_leave_nothing_out_of_place),
        cmocka_unit_test(hard_hits_shed_panels_that_land_and_go),
        cmocka_unit_test(a_lost_wheel_rolls_away_falls_over_and_goes),
        cmocka_unit_test(an_engine_smokes_and_then_burns_by_its_state_alone),
        cmocka_unit_test(caps_hold_in_a_pile_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
