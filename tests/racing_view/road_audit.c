#include "road_audit.h"

#include "render/facets.h"
#include "render/scene_lists.h"
#include "support/test.h"
#include <stdlib.h>

static const float SQUARE = 4, PROBE_PITCH = 1.3f, MARGIN = 0.15f;      /* m */
static const float FLUSH = 0.05f, LOOSE_STONES = 0.1f, HEADROOM = 4.8f; /* m */

typedef struct probe {
    rp_vec3 point;
    bool is_paved;
    struct probe *next; /* in its square */
} probe;

/* Points on the road, by the square that they are in. */
typedef struct road_map {
    const racing_course *course;
    const char *name;
    int columns, rows;
    probe **squares;
} road_map;

static int column_of(const road_map *map, float x)
{
    return (int)rp_clamp((x - map->course->low.x) / SQUARE + 1, 0, map->columns - 1);
}

static int row_of(const road_map *map, float z)
{
    return (int)rp_clamp((z - map->course->low.z) / SQUARE + 1, 0, map->rows - 1);
}

static road_map map_the_road(const racing_course *course, rp_arena *arena)
{
    rp_vec3 size = rp_sub(course->high, course->low);
    road_map map = {course, course->track->name, (int)(size.x / SQUARE) + 3,
                    .rows = (int)(size.z / SQUARE) + 3};
    map.squares = rp_arena_alloc(arena, (size_t)map.columns * map.rows, sizeof(probe *));
    bool is_pen = course->track->shape == RACING_SHAPE_ARENA;
    for (int row = 1; row * PROBE_PITCH < course->length - MARGIN; row++) {
        float along = row * PROBE_PITCH, half = racing_course_at(course, along).half_width;
        float right = is_pen ? 0 : -half;
        float left = is_pen ? rp_min(course->track->size.x, course->track->size.y) / 2
                            : half + racing_course_at(course, along).apron;
        int count = (int)((left - right) / PROBE_PITCH);
        for (int i = 0; i <= count; i++) {
            racing_spot spot = {along, rp_mix(right + MARGIN, left - MARGIN, (float)i / count)};
            probe *added = rp_arena_alloc(arena, 1, sizeof *added);
            rp_vec3 point = racing_course_pose(course, spot).position;
            probe **square =
                &map.squares[row_of(&map, point.z) * map.columns + column_of(&map, point.x)];
            *added = (probe){point, false, *square};
            *square = added;
        }
    }
    return map;
}

static void assert_not_in_the_way(const road_map *map, rp_vec3 road, float y)
{
    if (y - road.y > LOOSE_STONES && y - road.y < HEADROOM)
        fail_msg("%s: something is %.2f m over the road at %.1f, %.1f", map->name, y - road.y,
                 road.x, road.z);
}

static void check_corner(const road_map *map, rp_vec3 corner)
{
    if (!map->squares[row_of(map, corner.z) * map->columns + column_of(map, corner.x)])
        return;
    racing_spot spot = racing_locate(map->course, corner);
    rp_vec3 road = racing_course_pose(map->course, spot).position;
    if (racing_edge_room(map->course, spot) > MARGIN && spot.along > MARGIN &&
        spot.along < map->course->length - MARGIN)
        assert_not_in_the_way(map, road, corner.y);
}

static float area_of(rp_vec3 a, rp_vec3 b, rp_vec3 c)
{
    return rp_cross(rp_sub(b, a), rp_sub(c, a)).y;
}

static void check_triangle(const road_map *map, rp_vec3 a, rp_vec3 b, rp_vec3 c)
{
    const float rounding = -1e-4f;
    float area = area_of(a, b, c);
    int last_row = row_of(map, rp_max(a.z, rp_max(b.z, c.z)));
    int first_column = column_of(map, rp_min(a.x, rp_min(b.x, c.x)));
    int last_column = column_of(map, rp_max(a.x, rp_max(b.x, c.x)));
    for (int row = row_of(map, rp_min(a.z, rp_min(b.z, c.z)));
         row <= last_row && fabsf(area) > 1e-3f; row++) {
        for (int column = first_column; column <= last_column; column++) {
            for (probe *at = map->squares[row * map->columns + column]; at; at = at->next) {
                float u = area_of(at->point, b, c) / area, v = area_of(a, at->point, c) / area;
                if (u < rounding || v < rounding || 1 - u - v < rounding)
                    continue;
                float y = u * a.y + v * b.y + (1 - u - v) * c.y;
                assert_not_in_the_way(map, at->point, y);
                at->is_paved |= area > 0 && fabsf(y - at->point.y) < FLUSH;
            }
        }
    }
}

static void *read_buffer(GLuint buffer, int *size)
{
    glBindBuffer(GL_COPY_READ_BUFFER, buffer);
    glGetBufferParameteriv(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE, size);
    void *bytes = rp_alloc(*size + 1, 1);
    glGetBufferSubData(GL_COPY_READ_BUFFER, 0, *size, bytes);
    return bytes;
}

/* Its finest twin, as OpenGL has it. */
static void check_item(const road_map *map, const rp_scene *scene, const rp_item *item)
{
    const rp_upload *model = rp_scene_model(scene, item->drawable);
    int stride = model->finish == RP_FINISH_FACETED ? sizeof(rp_facet_vertex) : sizeof(rp_vertex);
    int size;
    uint32_t *indices = read_buffer(model->geometry.indices, &size);
    char *vertices = read_buffer(model->geometry.vertices, &size);
    rp_vec3 *corners = rp_alloc(size / stride + 1, sizeof *corners), scale = item->instance.scale;
    for (int i = 0; i < size / stride; i++) {
        rp_vec3 at;
        memcpy(&at, vertices + (size_t)i * stride, sizeof at);
        corners[i] = rp_pose_apply(item->instance.pose,
                                   rp_v3(at.x * scale.x, at.y * scale.y, at.z * scale.z));
        check_corner(map, corners[i]);
    }
    for (int i = 0; i < model->geometry.index_count; i += 3)
        check_triangle(map, corners[indices[i]], corners[indices[i + 1]], corners[indices[i + 2]]);
    free(corners);
    free(vertices);
    free(indices);
}

void assert_road_is_paved_and_clear(const racing_course *course, const rp_scene *scene)
{
    rp_arena arena = {0};
    road_map map = map_the_road(course, &arena);
    for (int i = 0; i < scene->placed.count; i++)
        check_item(&map, scene, &scene->placed.items[i]);
    for (int i = 0; i < map.columns * map.rows; i++)
        for (const probe *at = map.squares[i]; at; at = at->next)
            if (!at->is_paved)
                fail_msg("%s: no road is drawn at %.1f, %.1f", map.name, at->point.x, at->point.z);
    rp_arena_free(&arena);
}
