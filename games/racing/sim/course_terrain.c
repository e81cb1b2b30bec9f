/* The hills round a stage, and the trees and rocks on them. */
#include "course_parts.h"

#include <rumpus/random.h>
#include <stdlib.h>

enum { LIE_CORNERS = 48, LIE_SAMPLES = 400, STAMP_STRIDE = 4, PARAPET_REACH = 4 };
enum { HILL_SEED = 71, OBSTACLE_STREAM = 1 };
static const float REACH = 140, SQUARE = 4; /* m */
static const float MOST_CORNERS = 2e6f;
static const float LEVEL_TO = 3, FULL_HILLS_AT = 40; /* m from the road */
static const float HILL_SIZE = 70, KNOLL_SIZE = 23;  /* m */
static const float SINK = 0.06f;                     /* m under the road */
static const float CARVING_STEP = 1;                 /* m across the road */
static const float HIGHEST_BANK = 0.3f; /* m over the road, in a square that it crosses */
static const float ALOFT = 2;           /* m over the ground: it needs walls */

static const float SPARSEST = 26, DENSEST = 6;           /* m between trees */
static const float NEAREST_TREE = 4, FURTHEST_TREE = 22; /* m from the road */
static const float NEAREST_ROCK = 1.8f, FURTHEST_ROCK = 5.8f;
static const float PADDOCK = 8; /* m beside the road at its ends, where cars are parked */
static const float ROCK_CHANCE = 0.25f;

/* What the roads near one corner say of its height. */
typedef struct survey {
    float weight, weighted; /* the nearer stretches count for far more */
    int nearest;            /* sample */
} survey;

typedef struct land {
    const racing_draft *draft;
    racing_terrain *terrain;
    float *heights, *gaps;
    survey *surveys;
    float lie[LIE_CORNERS][LIE_CORNERS]; /* the whole stage's say, coarsely */
} land;

static rp_vec3 corner_point(const racing_terrain *terrain, float column, float row)
{
    return rp_v3(terrain->x + column * terrain->square, 0, terrain->z + row * terrain->square);
}

static float weight_of(float gap)
{
    float square = (gap + 1) * (gap + 1);
    return 1 / (square * square);
}

static void find_lie(land *site)
{
    const racing_course *course = site->draft->course;
    const racing_terrain *terrain = site->terrain;
    for (int row = 0; row < LIE_CORNERS; row++)
        for (int column = 0; column < LIE_CORNERS; column++) {
            rp_vec3 point =
                corner_point(terrain, column * (terrain->columns - 1.0f) / (LIE_CORNERS - 1),
                             row * (terrain->rows - 1.0f) / (LIE_CORNERS - 1));
            float total = 0, weighted = 0;
            for (int i = 0; i < course->count; i += 1 + course->count / LIE_SAMPLES) {
                float weight = weight_of(rp_distance(point, rp_flat(course->samples[i].point)));
                total += weight;
                weighted += weight * site->draft->footing[i];
            }
            site->lie[row][column] = weighted / total;
        }
}

static float lie_at(const land *site, int column, int row)
{
    float x = column * (LIE_CORNERS - 1.0f) / site->terrain->columns;
    float z = row * (LIE_CORNERS - 1.0f) / site->terrain->rows;
    int left = (int)x, top = (int)z;
    return rp_mix(rp_mix(site->lie[top][left], site->lie[top][left + 1], x - left),
                  rp_mix(site->lie[top + 1][left], site->lie[top + 1][left + 1], x - left),
                  z - top);
}

static void stamp(land *site, int index)
{
    const racing_terrain *terrain = site->terrain;
    const racing_sample *sample = &site->draft->samples[index];
    int reach = (int)(REACH / terrain->square);
    int middle_column = (int)((sample->point.x - terrain->x) / terrain->square);
    int middle_row = (int)((sample->point.z - terrain->z) / terrain->square);
    for (int row = rp_max_int(middle_row - reach, 0);
         row <= rp_min_int(middle_row + reach, terrain->rows - 1); row++)
        for (int column = rp_max_int(middle_column - reach, 0);
             column <= rp_min_int(middle_column + reach, terrain->columns - 1); column++) {
            int corner = row * terrain->columns + column;
            float gap = rp_distance(corner_point(terrain, column, row), rp_flat(sample->point)) -
                        sample->half_width;
            survey *here = &site->surveys[corner];
            float weight = weight_of(rp_max(gap, 0));
            here->weight += weight;
            here->weighted += weight * site->draft->footing[index];
            if (gap < site->gaps[corner]) {
                site->gaps[corner] = gap;
                here->nearest = index;
            }
        }
}

/* Of the road at a spot, as it would be with no bridge. */
static float unraised_height(const racing_draft *draft, racing_spot spot)
{
    const racing_course *course = draft->course;
    float place = spot.along / course->spacing, heights[2];
    int first = rp_min_int((int)place, course->count - 2);
    for (int i = 0; i < 2; i++)
        heights[i] = racing_surface(course, first + i, spot.across).y -
                     course->samples[first + i].point.y + draft->footing[first + i];
    return rp_mix(heights[0], heights[1], place - first);
}

static void settle_corner(land *site, int column, int row)
{
    const racing_course *course = site->draft->course;
    int corner = row * site->terrain->columns + column;
    const survey *here = &site->surveys[corner];
    rp_vec3 point = corner_point(site->terrain, column, row);
    float gap = site->gaps[corner], height = lie_at(site, column, row);
    if (gap < REACH)
        height = rp_mix(here->weighted / here->weight, height,
                        rp_smoothstep(FULL_HILLS_AT / 2, REACH * 0.8f, gap));
    if (gap < FULL_HILLS_AT) {
        racing_spot spot =
            racing_follow(course, point, (racing_spot){.along = here->nearest * course->spacing});
        if (spot.along > 0 && spot.along < course->length)
            gap = rp_min(gap, -racing_edge_room(course, spot));
        height = rp_mix(unraised_height(site->draft, spot) - SINK, height,
                        rp_smoothstep(LEVEL_TO / 2, 4 * LEVEL_TO, gap));
    }
    float hills = 0.8f * rp_noise(HILL_SEED, point.x / HILL_SIZE, point.z / HILL_SIZE) +
                  0.2f * rp_noise(HILL_SEED + 1, point.x / KNOLL_SIZE, point.z / KNOLL_SIZE);
    site->gaps[corner] = gap;
    site->heights[corner] =
        height + course->track->hills * hills * rp_smoothstep(LEVEL_TO, FULL_HILLS_AT, gap);
}

/* Cuts back any bank that shares a square with the road at that point. */
static void cut_bank(land *site, rp_vec3 point, rp_vec3 up)
{
    const racing_terrain *terrain = site->terrain;
    for (int i = 0; i < 4; i++) {
        int column = (int)((point.x - terrain->x) / terrain->square) + i % 2;
        int row = (int)((point.z - terrain->z) / terrain->square) + i / 2;
        rp_vec3 away = rp_flat(rp_sub(corner_point(terrain, column, row), point));
        float *height = &site->heights[row * terrain->columns + column];
        *height = rp_min(*height, point.y - rp_dot(away, up) / up.y + HIGHEST_BANK);
    }
}

/* Lowers any square that still comes up through the road at that point. */
static void carve(land *site, rp_vec3 point)
{
    const racing_terrain *terrain = site->terrain;
    float excess = racing_ground_height(site->draft->course, point.x, point.z) + SINK / 2 - point.y;
    int column = (int)((point.x - terrain->x) / terrain->square);
    int row = (int)((point.z - terrain->z) / terrain->square);
    for (int i = 0; i < 4 && excess > 0; i++) {
        int corner = (row + i / 2) * terrain->columns + column + i % 2;
        site->heights[corner] -= excess;
    }
}

/* Also between samples, which are far apart on the outside of a hairpin. */
static void bed_road(land *site)
{
    const racing_course *course = site->draft->course;
    for (int i = 0; i < course->count; i++) {
        const racing_sample *sample = &course->samples[i];
        float right = -sample->half_width - RACING_WALL_GAP, left = sample->apron - right;
        int steps = (int)ceilf((left - right) / CARVING_STEP);
        for (int step = 0; step <= steps; step++) {
            float across = rp_mix(right, left, (float)step / steps);
            rp_vec3 point = racing_surface(course, i, across);
            cut_bank(site, point, sample->up);
            carve(site, point);
            rp_vec3 next = racing_surface(course, racing_index(course, i + 1), across);
            carve(site, rp_lerp(point, next, 0.5f));
        }
    }
}

static void wall_in_heights(racing_draft *draft)
{
    const racing_course *course = draft->course;
    for (int i = 0; i < course->count; i++) {
        rp_vec3 point = course->samples[i].point;
        if (point.y - racing_ground_height(course, point.x, point.z) <= ALOFT)
            continue;
        for (int near = i - PARAPET_REACH; near <= i + PARAPET_REACH; near++) {
            racing_sample *sample = &draft->samples[racing_index(course, near)];
            sample->is_bridge = sample->has_walls = true;
        }
    }
}

void racing_raise_terrain(racing_draft *draft)
{
    racing_course *course = draft->course;
    racing_terrain *terrain = &course->terrain;
    rp_vec3 size = rp_add(rp_sub(course->high, course->low), rp_v3(2 * REACH, 0, 2 * REACH));
    float square = rp_max(SQUARE, ceilf(sqrtf(size.x * size.z / MOST_CORNERS)));
    *terrain =
        (racing_terrain){course->low.x - REACH, course->low.z - REACH, square,
                         .columns = (int)(size.x / square) + 2, .rows = (int)(size.z / square) + 2};
    int count = terrain->columns * terrain->rows;
    land site = {draft, terrain, .surveys = rp_alloc(count, sizeof(survey))};
    terrain->heights = site.heights = rp_arena_alloc(draft->arena, count, sizeof(float));
    terrain->gaps = site.gaps = rp_arena_alloc(draft->arena, count, sizeof(float));
    for (int i = 0; i < count; i++)
        site.gaps[i] = REACH;
    find_lie(&site);
    for (int i = 0; i < course->count + STAMP_STRIDE - 1; i += STAMP_STRIDE)
        stamp(&site, racing_index(course, i));
    for (int i = 0; i < count; i++)
        settle_corner(&site, i % terrain->columns, i / terrain->columns);
    bed_road(&site);
    wall_in_heights(draft);
    free(site.surveys);
}

/* False if it would stand too near another stretch. */
static bool stand(const racing_course *course, racing_obstacle *obstacle, float along, int side,
                  float gap)
{
    int index = racing_index(course, (int)(along / course->spacing));
    float edge = course->samples[index].half_width + (side > 0 ? course->samples[index].apron : 0);
    rp_vec3 foot = racing_surface(course, index, side * (edge + gap));
    foot.y = racing_ground_height(course, foot.x, foot.z);
    obstacle->foot = foot;
    float least = obstacle->kind == RACING_TREE ? NEAREST_TREE : NEAREST_ROCK + obstacle->radius;
    float beside = racing_locate(course, foot).along;
    if (beside > course->finish || beside < course->start + RACING_START_AREA)
        least = PADDOCK;
    return racing_gap_to_roads(course, foot) >= least;
}

void racing_plant_obstacles(racing_draft *draft)
{
    racing_course *course = draft->course;
    float interval = rp_mix(SPARSEST, DENSEST, course->track->trees);
    int rows = (int)(course->length / interval), count = 0;
    racing_obstacle *obstacles = rp_arena_alloc(draft->arena, 4 * rows + 1, sizeof *obstacles);
    rp_random random = rp_random_seeded(course->count, OBSTACLE_STREAM);
    for (int i = 0; i < 4 * rows; i++) {
        int side = i % 2 ? 1 : -1, row = i / 4;
        bool is_rock = i % 4 >= 2;
        float along = (row + rp_random_range(&random, 0, 1)) * interval;
        float out = rp_random_range(&random, 0, 1), size = rp_random_range(&random, 0, 1);
        if (is_rock ? !rp_random_chance(&random, ROCK_CHANCE) : course->track->trees <= 0)
            continue;
        obstacles[count] =
            is_rock ? (racing_obstacle){RACING_ROCK, .radius = rp_mix(0.45f, 1, size)}
                    : (racing_obstacle){RACING_TREE, .radius = rp_mix(0.22f, 0.4f, size)};
        float gap = is_rock ? rp_mix(NEAREST_ROCK, FURTHEST_ROCK, out) + obstacles[count].radius
                            : rp_mix(NEAREST_TREE, FURTHEST_TREE, out);
        count += stand(course, &obstacles[count], along, side, gap);
    }
    course->obstacles = obstacles;
    course->obstacle_count = count;
}
