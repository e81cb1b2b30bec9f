/* Building a course, and its marks: start, finish, pit and grid. */
#include "course_parts.h"

#include <stdlib.h>

static const float STAGE_START = 90, STAGE_FINISH = 40; /* m from its ends */
static const float PIT_APRON = 3;                       /* m: a narrower one is no lane */
static const float PIT_SHARE = 0.45f;                   /* of the straight, before the line */
static const float PIT_END = 12, SHORTEST_PIT = 40;     /* m */

static const float FRONT_ROW = 8, ROW_GAP = 9;                        /* m, on a loop */
static const float FILE_SHARE = 0.38f;                                /* of its half width */
static const float ON_THE_LINE = 2.8f, QUEUE_GAP = 8, PEN_MARGIN = 6; /* m */

static const float ELBOW_ROOM = 4, TAIL_ROOM = 3; /* m between cars in a pen; m from its wall */
static const float TIP_ROOM = 2;                  /* m more, where that wall has a radius of 1 m */

static void find_bounds(racing_course *course)
{
    course->low = course->high = course->samples[0].point;
    for (int i = 0; i < 2 * course->count; i++) {
        float edge = course->samples[i / 2].half_width + RACING_WALL_ROOM;
        rp_vec3 point =
            racing_surface(course, i / 2, i % 2 ? edge + course->samples[i / 2].apron : -edge);
        rp_vec3 low = course->low, high = course->high;
        course->low = rp_v3(rp_min(low.x, point.x), rp_min(low.y, point.y), rp_min(low.z, point.z));
        course->high = rp_v3(rp_max(high.x, point.x), rp_max(high.y, point.y + course->track->wall),
                             rp_max(high.z, point.z));
    }
}

/* It reaches back from its end only as far as the apron is wide enough. */
static void mark_pit(racing_course *course)
{
    float before = rp_max(PIT_SHARE * course->track->straight, PIT_END + SHORTEST_PIT);
    float from = course->length - rp_min(before, course->length / 3), to = course->length - PIT_END;
    for (int i = (int)(from / course->spacing); i * course->spacing < to + course->spacing; i++)
        if (course->samples[i].apron <= PIT_APRON)
            from = (i + 1) * course->spacing;
    course->has_pit = to - from >= SHORTEST_PIT / 2;
    course->pit_from = course->has_pit ? from : 0;
    course->pit_to = course->has_pit ? to : 0;
}

static void mark_out(racing_course *course)
{
    const racing_track *track = course->track;
    if (!course->is_closed) {
        bool is_stage = track->shape == RACING_SHAPE_STAGE;
        course->start = is_stage ? STAGE_START : RACING_STAGING;
        course->finish = course->length - (is_stage ? STAGE_FINISH : RACING_RUN_OFF);
    } else {
        mark_pit(course);
    }
}

const racing_course *racing_course_build(const racing_track *track, rp_arena *arena)
{
    racing_course *course = rp_arena_alloc(arena, 1, sizeof *course);
    racing_track *settled = rp_arena_copy(arena, track, sizeof *track);
    racing_track_settle(settled);
    course->track = settled;
    racing_draft draft = {.course = course, .arena = arena};
    racing_draw_line(&draft);
    draft.footing = rp_alloc(course->count, sizeof *draft.footing);
    racing_shape_road(&draft);
    find_bounds(course);
    mark_out(course);
    if (settled->shape == RACING_SHAPE_STAGE) {
        racing_raise_terrain(&draft);
        racing_plant_obstacles(&draft);
    }
    free(draft.footing);
    return course;
}

typedef struct landmark {
    rp_vec3 point;
    float size;
} landmark;

static RP_SCHEMA(landmark_schema, landmark, NULL,
                 {RP_FIELD(landmark, point), RP_FIELD(landmark, size)});

static uint64_t hash_landmark(rp_vec3 point, float size, uint64_t seed)
{
    return rp_schema_hash(&landmark_schema, &(landmark){point, size}, seed);
}

uint64_t racing_course_hash(const racing_course *course)
{
    uint64_t hash = hash_landmark(course->high, course->length, 0);
    for (const racing_sample *at = course->samples; at < course->samples + course->count; at++)
        hash = hash_landmark(at->up, at->apron + at->has_walls,
                             hash_landmark(at->point, at->half_width, hash));
    for (int i = 0; i < course->obstacle_count; i++)
        hash = hash_landmark(course->obstacles[i].foot, course->obstacles[i].radius, hash);
    return hash;
}

/* Where cars are too many for a pen, they stand with their tails at its wall. */
static rp_vec3 pen_point(const racing_course *course, int slot, int car_count)
{
    rp_vec2 size = course->track->size;
    float shorter = rp_min(size.x, size.y), gap = course->length / car_count;
    float tightest = shorter * shorter / (2 * rp_max(size.x, size.y)); /* m: its wall's radius */
    bool is_crowded = gap * (1 - PEN_MARGIN / tightest) < ELBOW_ROOM;
    float margin = is_crowded ? TAIL_ROOM + TIP_ROOM / tightest : PEN_MARGIN;
    return racing_course_pose(course, (racing_spot){slot * gap, margin}).position;
}

racing_spot racing_grid_spot(const racing_course *course, int slot, int car_count)
{
    if (racing_is_arena(course))
        return racing_locate(course, pen_point(course, slot, car_count));
    if (course->track->shape == RACING_SHAPE_STAGE)
        return (racing_spot){rp_max(course->start - ON_THE_LINE - slot * QUEUE_GAP, 0), 0};
    if (!course->is_closed) {
        int lane = rp_max_int(RACING_STRIP_LANES - car_count, 0) / 2 + slot % RACING_STRIP_LANES;
        int row = slot / RACING_STRIP_LANES;
        return (racing_spot){course->start - ON_THE_LINE - row * QUEUE_GAP,
                             course->samples[0].half_width *
                                 (1 - (2 * lane + 1.0f) / RACING_STRIP_LANES)};
    }
    int row = slot / 2;
    float along = racing_wrap(course, -FRONT_ROW - row * ROW_GAP);
    return (racing_spot){along, (slot % 2 ? -FILE_SHARE : FILE_SHARE) *
                                    racing_course_at(course, along).half_width};
}

rp_pose racing_grid_pose(const racing_course *course, int slot, int car_count)
{
    if (!racing_is_arena(course))
        return racing_course_pose(course, racing_grid_spot(course, slot, car_count));
    rp_vec3 point = pen_point(course, slot, car_count);
    return (rp_pose){point, rp_quat_yaw(rp_yaw_of(rp_scale(point, -1)))};
}
