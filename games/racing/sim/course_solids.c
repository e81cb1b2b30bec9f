/* What a car's body can hit. Its wheels find the ground for themselves, in course_places.c. */
#include "course_parts.h"

enum { LEVEL_TILES = 24, MOST_COLUMNS = 16 };
static const float WALL_FRICTION = 0.25f, WALL_BOUNCE = 0.2f, GROUND_FRICTION = 0.7f;
static const float WALL_ROOTS = 1;   /* m under the road */
static const float PEN_FENCE = 9;    /* m: a pile-up throws cars over any wall */
static const float END_WALL = 2;     /* m high */
static const float SOLID_REACH = 45; /* m from a stage's road: a car is put back before that */
static const float LEVEL_MARGIN = 60, LEVEL_SINK = 0.02f; /* m */
static const float TRUNK_HEIGHT = 8;                      /* m, half of it under ground */
static const float HIGHEST_RIDGE = 0.03f;                 /* m */
static const rp_color UNSEEN = {0};

/* Its front is the side from which the corners go round anticlockwise. */
static void add_quad(rp_mesh *mesh, rp_vec3 a, rp_vec3 b, rp_vec3 c, rp_vec3 d)
{
    rp_mesh_facet(mesh, a, b, c, UNSEEN);
    rp_mesh_facet(mesh, a, c, d, UNSEEN);
}

static rp_vec3 raised(rp_vec3 point, float height)
{
    return rp_v3(point.x, point.y + height, point.z);
}

static int span_count(const racing_course *course)
{
    return course->count - !course->is_closed;
}

/* The `across` of a wall's face, or of a point that far behind it. */
static float wall_across(const racing_course *course, int index, int side, float behind)
{
    if (racing_is_arena(course))
        return -behind;
    return side * (course->samples[index].half_width + RACING_WALL_GAP + behind) +
           (side > 0 ? course->samples[index].apron : 0);
}

/* The surface from one `across` to another, at each end of a span. Where it twists, with the
 * banking or round a sloping bend, one wide pair of triangles would make a ridge in it. */
static void add_band(rp_mesh *mesh, const racing_course *course, const int ends[2],
                     const float from[2], const float to[2])
{
    rp_vec3 rights[2], lefts[2];
    for (int end = 0; end < 2; end++) {
        rights[end] = racing_surface(course, ends[end], from[end]);
        lefts[end] = racing_surface(course, ends[end], to[end]);
    }
    rp_vec3 right = rp_sub(rights[1], rights[0]), left = rp_sub(lefts[1], lefts[0]);
    float right_run = rp_length(rp_flat(right)), left_run = rp_length(rp_flat(left));
    float ridge = fabsf(left.y * right_run - right.y * left_run) / (2 * (left_run + right_run));
    int columns = 1 + (int)rp_min(ridge / HIGHEST_RIDGE, MOST_COLUMNS);
    for (int i = 0; i < columns; i++) {
        float first = (float)i / columns, second = (i + 1.0f) / columns;
        add_quad(mesh, rp_lerp(rights[0], lefts[0], first), rp_lerp(rights[1], lefts[1], first),
                 rp_lerp(rights[1], lefts[1], second), rp_lerp(rights[0], lefts[0], second));
    }
}

static void add_road(rp_mesh *mesh, const racing_course *course)
{
    for (int span = 0; span < span_count(course); span++) {
        const int ends[] = {span, racing_index(course, span + 1)};
        float acrosses[4][2];
        for (int end = 0; end < 2; end++) {
            acrosses[0][end] = wall_across(course, ends[end], -1, 0);
            acrosses[1][end] = -course->samples[ends[end]].half_width;
            acrosses[2][end] = course->samples[ends[end]].half_width;
            acrosses[3][end] = wall_across(course, ends[end], 1, 0);
        }
        for (int band = 0; band < 3; band++)
            add_band(mesh, course, ends, acrosses[band], acrosses[band + 1]);
    }
}

static void add_terrain(rp_mesh *mesh, const racing_terrain *terrain)
{
    for (int row = 0; row + 1 < terrain->rows; row++)
        for (int column = 0; column + 1 < terrain->columns; column++) {
            if (terrain->gaps[row * terrain->columns + column] > SOLID_REACH)
                continue;
            rp_vec3 corners[4];
            for (int i = 0; i < 4; i++) {
                int x = column + i / 2, z = row + (i == 1 || i == 2);
                corners[i] = rp_v3(terrain->x + x * terrain->square,
                                   terrain->heights[z * terrain->columns + x],
                                   terrain->z + z * terrain->square);
            }
            add_quad(mesh, corners[0], corners[1], corners[2], corners[3]);
        }
}

static void add_level_ground(rp_mesh *mesh, const racing_course *course)
{
    rp_vec3 margin = rp_v3(LEVEL_MARGIN, 0, LEVEL_MARGIN), low = rp_sub(course->low, margin);
    rp_vec3 tile = rp_scale(rp_sub(rp_add(course->high, margin), low), 1.0f / LEVEL_TILES);
    float y = racing_is_arena(course) ? 0 : -LEVEL_SINK;
    for (int row = 0; row < LEVEL_TILES; row++)
        for (int column = 0; column < LEVEL_TILES; column++) {
            float x = low.x + column * tile.x, z = low.z + row * tile.z;
            add_quad(mesh, rp_v3(x, y, z), rp_v3(x, y, z + tile.z),
                     rp_v3(x + tile.x, y, z + tile.z), rp_v3(x + tile.x, y, z));
        }
}

/* Its face, its top and its back. Seen from the road, `feet` run from left to right. */
static void add_wall(rp_mesh *mesh, rp_vec3 feet[2], rp_vec3 backs[2], float height)
{
    add_quad(mesh, raised(feet[0], -WALL_ROOTS), raised(feet[1], -WALL_ROOTS),
             raised(feet[1], height), raised(feet[0], height));
    add_quad(mesh, raised(feet[0], height), raised(feet[1], height), raised(backs[1], height),
             raised(backs[0], height));
    add_quad(mesh, raised(backs[1], -WALL_ROOTS), raised(backs[0], -WALL_ROOTS),
             raised(backs[0], height), raised(backs[1], height));
}

static void add_side_wall(rp_mesh *mesh, const racing_course *course, int span, int side)
{
    bool is_pen = racing_is_arena(course);
    float thickness = is_pen ? RACING_PEN_WALL_THICKNESS : RACING_WALL_THICKNESS;
    rp_vec3 feet[2], backs[2];
    for (int end = 0; end < 2; end++) {
        int i = racing_index(course, span + (side > 0 ? end : 1 - end));
        if (!course->samples[i].has_walls)
            return;
        feet[end] = racing_surface(course, i, wall_across(course, i, side, 0));
        backs[end] = racing_surface(course, i, wall_across(course, i, side, thickness));
    }
    float height = is_pen ? PEN_FENCE : course->track->wall;
    add_wall(mesh, feet, backs, height);
    for (int end = 0; end < 2; end++) {
        int beyond = span + ((side > 0) == (end == 1) ? 2 : -1);
        rp_vec3 left = end ? feet[1] : backs[0], right = end ? backs[1] : feet[0];
        if (!course->samples[racing_index(course, beyond)].has_walls)
            add_quad(mesh, raised(left, -WALL_ROOTS), raised(right, -WALL_ROOTS),
                     raised(right, height), raised(left, height));
    }
}

static void add_end_wall(rp_mesh *mesh, const racing_course *course, int index, int way)
{
    rp_vec3 feet[2], backs[2];
    for (int end = 0; end < 2; end++) {
        feet[end] = racing_surface(
            course, index, wall_across(course, index, end ? -way : way, RACING_WALL_THICKNESS));
        backs[end] =
            rp_add_scaled(feet[end], course->samples[index].forward, way * RACING_WALL_THICKNESS);
    }
    add_wall(mesh, feet, backs, END_WALL);
}

static void add_walls(rp_mesh *mesh, const racing_course *course)
{
    for (int span = 0; span < span_count(course); span++) {
        add_side_wall(mesh, course, span, -1);
        if (!racing_is_arena(course))
            add_side_wall(mesh, course, span, 1);
    }
    if (course->track->shape == RACING_SHAPE_STRIP) {
        add_end_wall(mesh, course, 0, -1);
        add_end_wall(mesh, course, course->count - 1, 1);
    }
}

static void add_obstacle(rp_physics *physics, const racing_obstacle *obstacle)
{
    rp_collider_kind kind =
        obstacle->kind == RACING_TREE ? RP_COLLIDER_CAPSULE : RP_COLLIDER_SPHERE;
    rp_body_add(physics, &(rp_body_desc){
                             .collider = {kind, .radius = obstacle->radius, .height = TRUNK_HEIGHT},
                             .pose = {.position = obstacle->foot},
                             .friction = WALL_FRICTION});
}

racing_solids racing_course_add_bodies(const racing_course *course, rp_physics *physics)
{
    rp_mesh ground = {0}, walls = {0};
    if (!racing_is_arena(course))
        add_road(&ground, course);
    if (course->terrain.columns > 0)
        add_terrain(&ground, &course->terrain);
    else
        add_level_ground(&ground, course);
    add_walls(&walls, course);
    racing_solids solids;
    solids.ground = rp_body_add(
        physics, &(rp_body_desc){.collider = {RP_COLLIDER_MESH, .mesh = &ground, .is_smooth = true},
                                 .friction = GROUND_FRICTION,
                                 .layer = RACING_LAYER_GROUND});
    solids.walls = rp_body_add(
        physics, &(rp_body_desc){.collider = {RP_COLLIDER_MESH, .mesh = &walls, .is_smooth = true},
                                 .friction = WALL_FRICTION,
                                 .bounce = WALL_BOUNCE,
                                 .layer = RACING_LAYER_WALLS});
    for (int i = 0; i < course->obstacle_count; i++)
        add_obstacle(physics, &course->obstacles[i]);
    rp_mesh_free(&ground);
    rp_mesh_free(&walls);
    return solids;
}
