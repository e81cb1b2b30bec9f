#include "plots.h"

#include <string.h>

static const float FOOTING = 1.6f;     /* m that a thing reaches into the ground, for slopes */
static const float INK_LIFT = 0.04f;   /* m */
static const float THIN_BEAM = 0.12f;  /* m: three sides will do for less */
static const float BIG_LETTERS = 0.7f; /* m: they can be read from afar */
enum { DISC_SIDES = 10 };

void racing_add_quad(rp_mesh *mesh, rp_vec3 a, rp_vec3 b, rp_vec3 c, rp_vec3 d, rp_color color)
{
    rp_vec3 normal = rp_unit(rp_cross(rp_sub(c, a), rp_sub(d, b)));
    uint32_t first = rp_mesh_vertex(mesh, (rp_vertex){a, normal, color});
    rp_mesh_vertex(mesh, (rp_vertex){b, normal, color});
    rp_mesh_vertex(mesh, (rp_vertex){c, normal, color});
    rp_mesh_vertex(mesh, (rp_vertex){d, normal, color});
    rp_mesh_quad(mesh, first, first + 1, first + 2, first + 3);
}

uint32_t racing_shaded(uint32_t paint, float factor)
{
    uint32_t shaded = 0;
    for (int shift = 0; shift < 24; shift += 8)
        shaded |= (uint32_t)rp_min((paint >> shift & 0xff) * factor, 0xff) << shift;
    return shaded;
}

void racing_add_block(racing_plot plot, racing_block block)
{
    /* A corner's bits 0, 1 and 2 pick the high side in x, y and z. */
    enum { FRONT, TOP, BACK, LEFT, RIGHT, BOTTOM };
    static const int faces[][4] = {
        [FRONT] = {4, 5, 7, 6}, [TOP] = {2, 6, 7, 3},   [BACK] = {0, 2, 3, 1},
        [LEFT] = {0, 4, 6, 2},  [RIGHT] = {1, 3, 7, 5}, [BOTTOM] = {0, 1, 5, 4}};
    int first = FRONT, last = block.low.y > 2 ? BOTTOM : RIGHT;
    if (block.low.z == block.high.z)
        last = FRONT;
    else if (block.low.y == block.high.y)
        first = last = TOP;
    else if (block.low.y == 0 && plot.site->place == RACING_FOREST)
        block.low.y = -FOOTING;
    rp_vec3 corners[8];
    for (int i = 0; i < RP_COUNT(corners); i++) {
        rp_vec2 in = i & 2 ? block.taper : (rp_vec2){0};
        corners[i] =
            rp_pose_apply(plot.pose, rp_v3(i & 1 ? block.high.x - in.x : block.low.x + in.x,
                                           i & 2 ? block.high.y : block.low.y,
                                           i & 4 ? block.high.z - in.y : block.low.z + in.y));
    }
    rp_mesh *mesh = racing_mesh_of(plot, block.layer);
    rp_color color = rp_hex(block.paint);
    for (int face = first; face <= last; face++)
        racing_add_quad(mesh, corners[faces[face][0]], corners[faces[face][1]],
                        corners[faces[face][2]], corners[faces[face][3]], color);
}

void racing_add_blocks(racing_plot plot, const racing_block *blocks, int count, uint32_t own)
{
    for (int i = 0; i < count; i++) {
        racing_block block = blocks[i];
        block.paint = block.paint == RACING_OWN ? own : block.paint;
        racing_add_block(plot, block);
    }
}

void racing_add_box(racing_plot plot, racing_layer layer, rp_vec3 low, rp_vec3 high, uint32_t paint)
{
    racing_add_block(plot, (racing_block){layer, low, high, paint, {0, 0}});
}

void racing_add_beam(racing_plot plot, racing_layer layer, rp_vec3 from, rp_vec3 to, float radius,
                     uint32_t paint)
{
    rp_mesh_rod(racing_mesh_of(plot, layer), rp_pose_apply(plot.pose, from),
                rp_pose_apply(plot.pose, to), radius, radius < THIN_BEAM ? 3 : 4, rp_hex(paint));
}

void racing_add_truss(racing_plot plot, rp_vec3 from, rp_vec3 to, rp_vec3 depth, float radius,
                      uint32_t paint)
{
    int bays = 1 + (int)(rp_distance(from, to) / rp_length(depth));
    racing_add_beam(plot, RACING_SHAPES, from, to, radius, paint);
    racing_add_beam(plot, RACING_SHAPES, rp_add(from, depth), rp_add(to, depth), radius, paint);
    for (int bay = 0; bay < bays; bay++)
        racing_add_beam(plot, RACING_DETAIL,
                        rp_add_scaled(rp_lerp(from, to, (float)bay / bays), depth, bay % 2),
                        rp_add_scaled(rp_lerp(from, to, (bay + 1.0f) / bays), depth, 1 - bay % 2),
                        0.6f * radius, paint);
}

void racing_add_drum(racing_plot plot, racing_layer layer, float radius, float height, int sides,
                     uint32_t paint)
{
    const rp_vec2 profile[] = {{radius, 0}, {radius, height}, {0, height + 0.12f * radius}};
    rp_mesh_lathe(racing_mesh_of(plot, layer), plot.pose, profile, RP_COUNT(profile), sides,
                  rp_hex(paint));
}

void racing_add_disc(rp_mesh *mesh, rp_pose plane, float radius, rp_color color)
{
    const rp_vec2 profile[] = {{radius, 0}, {0, 0}};
    plane.rotation = rp_quat_mul(plane.rotation, rp_quat_pitch(RP_PI / 2));
    rp_mesh_lathe(mesh, plane, profile, RP_COUNT(profile), DISC_SIDES, color);
}

void racing_add_words(racing_plot plot, rp_vec3 middle, rp_vec2 room, const char *words,
                      uint32_t paint)
{
    float height = rp_min(room.y, room.x / (RP_LETTER_PITCH * rp_max(strlen(words), 1)));
    rp_mesh_paint_words(racing_mesh_of(plot, height > BIG_LETTERS ? RACING_DETAIL : RACING_FINE),
                        rp_pose_shifted(plot.pose, middle.x, middle.y, middle.z + INK_LIFT), words,
                        height, rp_hex(paint));
}
