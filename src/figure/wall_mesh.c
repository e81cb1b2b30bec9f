/* Plain meshes of a wall and its holds. */
#include "figure/wall_rock.h"

static const float MOTTLING = 0.2f;    /* how far the paint strays from its colour */
static const float FLANK_FLARE = 0.1f; /* m that a side goes out for each metre down */
enum { FLANK_COLUMNS = 6, HOLD_SIDES = 8 };

/* Bands along the face, with blotches in them. */
static rp_color mottled(rp_color color, rp_vec3 at)
{
    float along = at.x + at.z;
    float band = rp_noise(1, along / 9, at.y / 2), blotch = rp_noise(2, along / 2, at.y);
    return rp_color_scale(color, 1 + MOTTLING * (band + blotch / 3));
}

/* Columns beyond the face's own go back along its sides. */
static rp_vec3 grid_point(const rp_wall *wall, int row, int column)
{
    int on_face = rp_clamp_int(column, 0, wall->columns - 1);
    rp_vec3 at = {RP_WALL_WIDTH * (on_face / (wall->columns - 1.0f) - 0.5f),
                  wall->height * row / (wall->rows - 1),
                  wall->depths[row * wall->columns + on_face]};
    float round = (float)(column - on_face) / FLANK_COLUMNS;
    float ruggedness = 1 + rp_noise(3, column, at.y / 2);
    at.x += round * FLANK_FLARE * (wall->height - at.y) * ruggedness;
    at.z = rp_mix(at.z, rp_wall_ledge(wall, wall->ledge_count).back, fabsf(round));
    return at;
}

void rp_mesh_wall(rp_mesh *mesh, const rp_wall *wall, rp_color color)
{
    int width = wall->columns + 2 * FLANK_COLUMNS;
    for (int row = 0; row < wall->rows; row++) {
        for (int i = 0; i < width; i++) {
            rp_vec3 at = grid_point(wall, row, i - FLANK_COLUMNS);
            rp_vertex vertex = {at, rp_wall_normal(wall, at.x, at.y), mottled(color, at)};
            uint32_t point = rp_mesh_vertex(mesh, vertex);
            if (row > 0 && i > 0)
                rp_mesh_quad(mesh, point - width - 1, point - width, point, point - 1);
        }
    }
    for (int i = 0; i <= wall->ledge_count; i++) {
        rp_ledge ledge = rp_wall_ledge(wall, i);
        rp_vec3 half_size = {(ledge.right - ledge.left) / 2, RP_LEDGE_THICKNESS / 2,
                             (ledge.front - ledge.back) / 2};
        rp_pose middle = {.position =
                              rp_sub(rp_v3(ledge.right, ledge.top, ledge.front), half_size)};
        rp_mesh_box(mesh, middle, half_size, rp_color_scale(color, 1 + MOTTLING));
    }
}

/* A pebble that fills the knob which fingers wrap. */
void rp_mesh_hold(rp_mesh *mesh, const rp_wall *wall, int index, rp_color color)
{
    static const rp_vec2 PROFILE[] = {{0, -1}, {0.9f, -0.8f}, {1.1f, 0}, {1, 0.8f}, {0, 1}};
    if (wall->holds[index].kind == RP_HOLD_EDGE)
        return;
    rp_knob knob = rp_knob_of_hold(wall, index);
    rp_mesh pebble = {0};
    rp_mesh_lathe(&pebble, (rp_pose){0}, PROFILE, RP_COUNT(PROFILE), HOLD_SIDES, color);
    rp_mesh_append(mesh, &pebble, knob.pose, knob.half_size);
    rp_mesh_free(&pebble);
}
