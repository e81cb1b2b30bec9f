#include "survey.h"

#include "data/load.h"
#include <stdio.h>

enum { LANES = 3, MOST_STATIONS = 400, FIELD = 24, RALLY_FIELD = 10 };
static const float CAR_WIDTH = 2.2f, CAR_LENGTH = 5.4f; /* m: the largest */
static const float BUMPER = 0.35f, ROOF = 3;            /* m over the road */

static racing_track latest;

racing_track *track_from(const char *yaml, rp_report *report)
{
    assert_true(rp_load_text("t.yaml", yaml, strlen(yaml), &racing_track_schema, &latest, report));
    return &latest;
}

racing_track *track_shipped(const char *id)
{
    char path[512];
    snprintf(path, sizeof path, TEST_SOURCE_DIR "/games/racing/data/tracks/%s.yaml", id);
    rp_report report = {0};
    assert_true(rp_load_file(path, &racing_track_schema, &latest, &report));
    assert_int_equal(report.count, 0);
    return &latest;
}

racing_track *track_of_seed(uint32_t seed)
{
    rp_schema_reset(&racing_track_schema, &latest);
    racing_track_generate(&latest, seed);
    return &latest;
}

survey survey_open(const racing_track *track)
{
    survey s = {.physics = rp_physics_create(&(rp_physics_desc){0})};
    s.course = racing_course_build(track, &s.arena);
    s.solids = racing_course_add_bodies(s.course, s.physics);
    return s;
}

void survey_close(survey *s)
{
    rp_physics_destroy(s->physics);
    rp_arena_free(&s->arena);
}

static rp_vec3 above(rp_vec3 point, float height)
{
    return rp_v3(point.x, point.y + height, point.z);
}

float survey_footing(const survey *s, racing_spot near, rp_vec3 point, rp_footing *footing)
{
    if (!racing_find_footing(s->course, near, above(point, 1), above(point, -1), footing))
        return NAN;
    return point.y + 1 - 2 * footing->share;
}

static bool is_arena(const survey *s)
{
    return s->course->track->shape == RACING_SHAPE_ARENA;
}

static bool is_stage(const survey *s)
{
    return s->course->track->shape == RACING_SHAPE_STAGE;
}

/* The outer lanes are just inside the edges of the road and its apron. */
static racing_spot lane_spot(const survey *s, float along, int lane)
{
    racing_sample road = racing_course_at(s->course, along);
    float edge = road.half_width - 0.3f;
    return (racing_spot){racing_wrap(s->course, along), lane == 0   ? -edge
                                                        : lane == 1 ? 0
                                                                    : edge + road.apron};
}

static rp_vec3 point_of(const survey *s, racing_spot spot)
{
    return racing_course_pose(s->course, spot).position;
}

static bool is_even(const survey *s, int index, rp_error *fault)
{
    const racing_course *course = s->course;
    const racing_sample *at = &course->samples[index],
                        *next = &course->samples[(index + 1) % course->count];
    float step = rp_length(rp_flat(rp_sub(next->point, at->point)));
    if (!(fabsf(step - course->spacing) < 0.05f))
        return rp_fail(fault, "a step of %g m", step);
    if (!(fabsf(at->curvature) <= 1 / 7.9f))
        return rp_fail(fault, "a bend of %g m", 1 / at->curvature);
    if (!(at->half_width >= 3.5f && at->apron >= 0 && at->up.y > 0.7f))
        return rp_fail(fault, "a half width of %g m, facing %g up", at->half_width, at->up.y);
    return true;
}

static bool has_ground(const survey *s, racing_spot spot, rp_error *fault)
{
    rp_vec3 point = point_of(s, spot);
    rp_footing footing;
    float height = survey_footing(s, spot, point, &footing);
    if (!(fabsf(height - point.y) < 0.05f) || footing.ground != s->course->track->ground)
        return rp_fail(fault, "a wheel stands at %g, not %g", height, point.y);
    racing_spot found =
        racing_follow(s->course, point, (racing_spot){racing_wrap(s->course, spot.along - 3), 0});
    if (!(fabsf(racing_ahead(s->course, spot.along, found.along)) < 0.1f &&
          fabsf(found.across - spot.across) < 0.02f))
        return rp_fail(fault, "it is followed to %g, %g", found.along, found.across);
    return true;
}

static bool is_clear(const survey *s, racing_spot spot, rp_error *fault)
{
    rp_vec3 point = point_of(s, spot);
    rp_hit hit;
    if (!rp_physics_ray(s->physics, above(point, ROOF), above(point, -0.5f), &hit))
        return rp_fail(fault, "nothing is solid");
    if (fabsf(hit.point.y - point.y) > 0.1f)
        return rp_fail(fault, "body %u is solid %g m over the road", hit.body.id,
                       hit.point.y - point.y);
    racing_spot found = racing_locate(s->course, above(point, 0.6f));
    if (fabsf(racing_ahead(s->course, spot.along, found.along)) > 0.1f)
        return rp_fail(fault, "it is located at %g, %g", found.along, found.across);
    return true;
}

static bool is_open_ahead(const survey *s, float along, int lane, rp_error *fault)
{
    rp_vec3 from = point_of(s, lane_spot(s, along, lane));
    rp_vec3 to = point_of(
        s, lane_spot(s, rp_min(along + s->course->spacing, s->course->length - 0.5f), lane));
    rp_hit hit;
    if (rp_physics_ray(s->physics, above(from, BUMPER), above(to, BUMPER), &hit))
        return rp_fail(fault, "body %u is in the way", hit.body.id);
    return true;
}

static bool has_wall(const survey *s, racing_spot spot, rp_error *fault)
{
    const racing_course *course = s->course;
    float room = racing_wall_room(course, spot), side = spot.across > 0 ? 1 : -1;
    if (!racing_course_at(course, spot.along - course->spacing).has_walls ||
        !racing_course_at(course, spot.along).has_walls ||
        !racing_course_at(course, spot.along + course->spacing).has_walls ||
        fabsf(room - 0.7f) > 0.01f)
        return true;
    rp_vec3 out = rp_scale(rp_unit(rp_flat(racing_course_at(course, spot.along).left)), side);
    rp_vec3 from = above(point_of(s, spot), 0.2f);
    rp_hit hit;
    if (!rp_physics_ray(s->physics, from, rp_add_scaled(from, out, 1), &hit) ||
        hit.body.id != s->solids.walls.id || fabsf(hit.share - room) > 0.2f)
        return rp_fail(fault, "the wall is not %g m away", room);
    return true;
}

static bool is_sound_lane(const survey *s, float along, int lane, rp_error *fault)
{
    return is_even(s, (int)(along / s->course->spacing), fault) &&
           has_ground(s, lane_spot(s, along, lane), fault);
}

static bool is_raceable_lane(const survey *s, float along, int lane, rp_error *fault)
{
    racing_spot spot = lane_spot(s, along, lane);
    return is_clear(s, spot, fault) && is_open_ahead(s, along, lane, fault) &&
           (lane == 1 || has_wall(s, spot, fault));
}

/* At every span of a short course, and at some of a long one. */
static bool holds_in_lanes(const survey *s, bool (*holds)(const survey *, float, int, rp_error *),
                           rp_error *fault)
{
    const racing_course *course = s->course;
    int spans = is_arena(s) ? 0 : course->count - !course->is_closed;
    for (int span = 0; span < spans; span += 1 + spans / (2 * MOST_STATIONS))
        for (int lane = 0; lane < LANES; lane++) {
            float along = (span + 0.4f) * course->spacing;
            rp_error cause;
            if (!holds(s, along, lane, &cause))
                return rp_fail(fault, "at %g m of %g, in lane %d: %s", along, course->length, lane,
                               cause.message);
        }
    return true;
}

static bool has_roads_free_of_obstacles(const survey *s, rp_error *fault)
{
    const racing_course *course = s->course;
    for (int i = 0; i < course->obstacle_count; i += 1 + course->obstacle_count / MOST_STATIONS) {
        const racing_obstacle *obstacle = &course->obstacles[i];
        for (const racing_sample *at = course->samples; at < course->samples + course->count;
             at++) {
            rp_vec3 middle = rp_add_scaled(at->point, rp_unit(rp_flat(at->left)), at->apron / 2);
            rp_vec3 apart = rp_flat(rp_sub(obstacle->foot, middle));
            if (fabsf(rp_dot(apart, rp_unit(rp_flat(at->forward)))) < 1 &&
                rp_length(apart) < at->half_width + at->apron / 2 + obstacle->radius + 1)
                return rp_fail(fault, "obstacle %d is on a road", i);
        }
    }
    return true;
}

bool survey_is_sound(const survey *s, rp_error *fault)
{
    if (!s->course->is_closed && !(s->course->finish > s->course->start))
        return rp_fail(fault, "it finishes before it starts");
    return holds_in_lanes(s, is_sound_lane, fault) && has_roads_free_of_obstacles(s, fault);
}

static rp_vec3 corner_of(rp_pose car, int corner)
{
    return rp_pose_apply(
        car, rp_v3((corner % 2 - 0.5f) * CAR_WIDTH, 0, ((corner < 2) - 0.5f) * CAR_LENGTH));
}

static bool is_in_car(rp_pose car, rp_vec3 point)
{
    rp_vec3 local = rp_rotate(rp_quat_inverse(car.rotation), rp_sub(point, car.position));
    return fabsf(local.x) < CAR_WIDTH / 2 && fabsf(local.z) < CAR_LENGTH / 2 && fabsf(local.y) < 2;
}

static bool has_room_for_grid(const survey *s, rp_error *fault)
{
    int count = is_stage(s) ? RALLY_FIELD : FIELD;
    rp_pose cars[FIELD];
    for (int slot = 0; slot < count; slot++)
        cars[slot] = racing_grid_pose(s->course, slot, count);
    for (int slot = 0; slot < count; slot++)
        for (int corner = 0; corner < 4; corner++) {
            rp_vec3 point = corner_of(cars[slot], corner);
            racing_spot spot =
                racing_follow(s->course, point, racing_grid_spot(s->course, slot, count));
            if (racing_edge_room(s->course, spot) < 0)
                return rp_fail(fault, "slot %d of the grid is off the road", slot);
            for (int other = 0; other < count; other++)
                if (other != slot && is_in_car(cars[other], point))
                    return rp_fail(fault, "slots %d and %d of the grid overlap", slot, other);
        }
    return true;
}

bool survey_is_raceable(const survey *s, rp_error *fault)
{
    return holds_in_lanes(s, is_raceable_lane, fault) && has_room_for_grid(s, fault);
}

void assert_raceable(const racing_track *track, const char *name)
{
    survey s = survey_open(track);
    rp_error fault;
    bool is_right = survey_is_sound(&s, &fault) && survey_is_raceable(&s, &fault);
    survey_close(&s);
    if (!is_right)
        fail_msg("%s: %s", name, fault.message);
}
