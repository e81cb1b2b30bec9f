/* The ropes and their posts. A rope is a string of knots under tension, each the bone of a skinned
 * mesh. Whichever stand between the camera and the fight are seen through. */
#include "scenery_parts.h"

#include <stdlib.h>

static const float HEIGHTS[DUEL_ROPES] = {0.45f, 0.8f, 1.15f};
static const uint32_t PAINTS[DUEL_ROPES] = {DUEL_BLUE_PAINT, DUEL_CREAM, DUEL_RED_PAINT};
static const float SPAN = 2 * DUEL_RING_HALF / (DUEL_KNOTS - 1); /* m between knots */
static const float THICKNESS = 0.024f, SAG = 0.045f;             /* m */
static const float POST_OUT = DUEL_RING_HALF + 0.38f, POST_HEIGHT = 1.42f;
static const int TIES[] = {6, 12}; /* the knots at which straps join the ropes */
enum { ROPE_SIDES = 6 };

static const float WAVE_SPEED = 42, DAMPING = 4.5f;                 /* m/s, and per second */
static const float LONGEST_STEP = 0.008f, LONGEST_FRAME = 0.1f;     /* seconds */
static const float STRIKE_SPEED = 9;                                /* m/s, at full strength */
static const float BACK = DUEL_ROPE_GAP + 0.06f, SHOULDERS = 0.45f; /* m from a boxer's middle */
static const float VEIL_RATE = 6, POST_IN_THE_WAY = 1.1f;           /* per second, and m */
static const float LENS_ROOM = 0.3f;                                /* m */

static rp_vec3 knot_at_rest(int rope, int knot)
{
    float x = knot * SPAN - DUEL_RING_HALF, out = x / DUEL_RING_HALF;
    return rp_v3(x, HEIGHTS[rope] - SAG * (1 - out * out), DUEL_RING_HALF);
}

static void add_rope(rp_mesh *mesh, int rope)
{
    for (int knot = 0; knot < DUEL_KNOTS; knot++) {
        uint32_t ring = mesh->vertex_count, before = ring - ROPE_SIDES;
        for (int i = 0; i < ROPE_SIDES; i++) {
            float angle = 2 * RP_PI * i / ROPE_SIDES;
            rp_vec3 normal = {0, rp_cos(angle), rp_sin(angle)};
            rp_mesh_vertex(mesh,
                           (rp_vertex){rp_add_scaled(knot_at_rest(rope, knot), normal, THICKNESS),
                                       normal, rp_hex(PAINTS[rope])});
            int next = (i + 1) % ROPE_SIDES;
            if (knot > 0)
                rp_mesh_quad(mesh, before + i, before + next, ring + next, ring + i);
        }
    }
}

/* Each vertex goes with the knot that is nearest to it. */
static rp_skin *skin_of(const rp_mesh *mesh)
{
    rp_skin *skin = rp_alloc(mesh->vertex_count, sizeof *skin);
    for (int i = 0; i < mesh->vertex_count; i++) {
        rp_vec3 at = mesh->vertices[i].position;
        int knot = (int)roundf((at.x + DUEL_RING_HALF) / SPAN);
        int rope = (int)roundf((at.y - HEIGHTS[0]) / (HEIGHTS[1] - HEIGHTS[0]));
        skin[i] = (rp_skin){{rope * DUEL_KNOTS + knot}, {UINT8_MAX}};
    }
    return skin;
}

static duel_veiled upload_side(rp_scene *scene)
{
    rp_mesh mesh = {0};
    for (int rope = 0; rope < DUEL_ROPES; rope++) {
        add_rope(&mesh, rope);
        for (int i = 0; i < RP_COUNT(TIES); i++) {
            rp_vec3 at = knot_at_rest(rope, TIES[i]), half = {0.03f, 0, 0};
            rp_mesh_rod(&mesh, rp_sub(at, half), rp_add(at, half), 1.4f * THICKNESS, ROPE_SIDES,
                        rp_hex(DUEL_CREAM));
            if (rope > 0)
                rp_mesh_rod(&mesh, knot_at_rest(rope - 1, TIES[i]), at, 0.8f * THICKNESS, 4,
                            rp_hex(DUEL_CREAM));
        }
    }
    duel_bake_light(&mesh);
    rp_skin *skin = skin_of(&mesh);
    duel_veiled side =
        duel_upload_veiled(scene, (rp_drawable_desc){&mesh, skin, .finish = RP_FINISH_SMOOTH});
    free(skin);
    rp_mesh_free(&mesh);
    return side;
}

static duel_veiled upload_post(rp_scene *scene, uint32_t paint, uint32_t trim)
{
    const rp_vec2 pad[] = {{0, 0.26f},     {0.11f, 0.28f}, {0.16f, 0.36f},
                           {0.16f, 1.26f}, {0.11f, 1.34f}, {0, 1.36f}};
    const rp_vec2 pole[] = {{0.13f, 0},
                            {0.13f, 0.04f},
                            {0.065f, 0.06f},
                            {0.065f, POST_HEIGHT},
                            {0.085f, POST_HEIGHT + 0.03f},
                            {0, POST_HEIGHT + 0.09f}};
    rp_vec3 corner = {DUEL_RING_HALF, 0, DUEL_RING_HALF}, foot = {POST_OUT, 0, POST_OUT};
    rp_mesh mesh = {0};
    rp_mesh_lathe(&mesh, (rp_pose){.position = corner}, pad, RP_COUNT(pad), 10, rp_hex(paint));
    rp_mesh_lathe(&mesh, (rp_pose){.position = foot}, pole, RP_COUNT(pole), 8, rp_hex(DUEL_STEEL));
    for (int rope = 0; rope < DUEL_ROPES; rope++) {
        rp_vec3 up = {0, HEIGHTS[rope], 0};
        rp_mesh_rod(&mesh, rp_add(corner, up), rp_add(foot, up), 0.035f, 6, rp_hex(paint));
        if (rope > 0)
            rp_mesh_cylinder(&mesh, (rp_pose){.position = {corner.x, up.y - 0.175f, corner.z}},
                             0.168f, 0.05f, 10, rp_hex(trim));
    }
    for (int i = 0; i < mesh.vertex_count; i++) /* they are nearer to the lamps than the canvas */
        mesh.vertices[i].color = duel_lit(mesh.vertices[i].color, rp_v3(DUEL_RING_HALF, 0, 0));
    duel_veiled post = duel_upload_veiled(scene, (rp_drawable_desc){.mesh = &mesh});
    rp_mesh_free(&mesh);
    return post;
}

void duel_ropes_open(duel_ropes *ropes, rp_scene *scene)
{
    duel_veiled neutral = upload_post(scene, DUEL_CREAM, DUEL_NAVY);
    ropes->side = upload_side(scene);
    for (int side = 0; side < DUEL_SIDES; side++)
        ropes->posts[side] = neutral;
    ropes->posts[duel_side_of_corner(DUEL_BLUE)] = upload_post(scene, DUEL_BLUE_PAINT, DUEL_CREAM);
    ropes->posts[duel_side_of_corner(DUEL_RED)] = upload_post(scene, DUEL_RED_PAINT, DUEL_CREAM);
}

static int nearest_side(rp_vec3 point)
{
    int nearest = 0;
    for (int side = 1; side < DUEL_SIDES; side++)
        if (duel_on_side(side, point).z > duel_on_side(nearest, point).z)
            nearest = side;
    return nearest;
}

static int nearest_knot(float x)
{
    return (int)rp_clamp(roundf((x + DUEL_RING_HALF) / SPAN), 1, DUEL_KNOTS - 2);
}

void duel_ropes_strike(duel_ropes *ropes, rp_vec3 point, float strength)
{
    int side = nearest_side(point);
    float x = duel_on_side(side, point).x;
    for (int rope = 0; rope < DUEL_ROPES; rope++)
        for (int knot = 1; knot < DUEL_KNOTS - 1; knot++)
            ropes->ropes[side][rope].speed[knot] +=
                STRIKE_SPEED * strength * HEIGHTS[rope] *
                rp_smoothstep(4 * SPAN, 0, fabsf(knot_at_rest(rope, knot).x - x));
}

float duel_ropes_give(const duel_ropes *ropes, rp_vec3 point)
{
    int side = nearest_side(point);
    return ropes->ropes[side][DUEL_ROPES - 1].give[nearest_knot(duel_on_side(side, point).x)];
}

/* `boxers` are as seen from its side. The top rope takes most of a boxer's lean. */
static void swing(duel_rope *rope, int index, const rp_vec3 boxers[DUEL_CORNERS], float seconds)
{
    const float stiffness = WAVE_SPEED * WAVE_SPEED / (SPAN * SPAN);
    for (int knot = 1; knot < DUEL_KNOTS - 1; knot++) {
        float bend = rope->give[knot - 1] + rope->give[knot + 1] - 2 * rope->give[knot];
        rope->speed[knot] += (stiffness * bend - DAMPING * rope->speed[knot]) * seconds;
    }
    for (int knot = 1; knot < DUEL_KNOTS - 1; knot++) {
        rope->give[knot] += rope->speed[knot] * seconds;
        for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
            float lean = (boxers[corner].z + BACK - DUEL_RING_HALF) * HEIGHTS[index];
            if (fabsf(knot_at_rest(index, knot).x - boxers[corner].x) < SHOULDERS &&
                rope->give[knot] < lean) {
                rope->give[knot] = lean;
                rope->speed[knot] = rp_max(rope->speed[knot], 0);
            }
        }
    }
}

static void swing_side(duel_ropes *ropes, int side, const duel_sight *sight)
{
    rp_vec3 boxers[DUEL_CORNERS];
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++)
        boxers[corner] = duel_on_side(side, sight->state->boxers[corner].body.position);
    float seconds = rp_min(sight->seconds, LONGEST_FRAME);
    int steps = (int)ceilf(seconds / LONGEST_STEP);
    for (int step = 0; step < steps; step++)
        for (int rope = 0; rope < DUEL_ROPES; rope++)
            swing(&ropes->ropes[side][rope], rope, boxers, seconds / steps);
}

static bool hides_a_boxer(rp_vec3 post, const duel_sight *sight)
{
    rp_vec3 eye = rp_flat(sight->camera->eye), to_post = rp_sub(post, eye);
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        rp_vec3 line = rp_sub(sight->state->boxers[corner].body.position, eye);
        float along = rp_dot(to_post, rp_unit(line));
        if (along > -POST_IN_THE_WAY && along < rp_length(line) &&
            rp_distance(to_post, rp_scale(rp_unit(line), along)) < POST_IN_THE_WAY)
            return true;
    }
    return false;
}

static float veil(float share, bool is_wanted, const duel_sight *sight)
{
    return rp_approach(share, is_wanted, sight->is_cut ? 1 : VEIL_RATE * sight->seconds);
}

/* Even a clear rope fills the picture as it passes the lens. */
static bool brushes_the_lens(int side, const duel_sight *sight)
{
    return sight->camera && sight->backs_to &&
           rp_max(duel_on_side(side, sight->camera->eye).z,
                  duel_on_side(side, *sight->backs_to).z) > DUEL_RING_HALF - LENS_ROOM;
}

void duel_ropes_draw(duel_ropes *ropes, rp_scene *scene, const duel_sight *sight)
{
    for (int side = 0; side < DUEL_SIDES; side++) {
        rp_quat turn = duel_side_turn(side);
        rp_vec3 post = rp_rotate(turn, rp_v3(DUEL_RING_HALF, 0, DUEL_RING_HALF));
        bool is_outside =
            sight->camera && duel_on_side(side, sight->camera->eye).z > DUEL_RING_HALF;
        ropes->side_veils[side] = veil(ropes->side_veils[side], is_outside, sight);
        ropes->post_veils[side] =
            veil(ropes->post_veils[side], sight->camera && hides_a_boxer(post, sight), sight);
        rp_scene_draw(scene, duel_veiled_by(&ropes->posts[side], ropes->post_veils[side]),
                      &(rp_instance){.pose.rotation = turn});
        if ((sight->is_lined_up && side == 0) || brushes_the_lens(side, sight))
            continue;

        swing_side(ropes, side, sight);
        rp_pose bones[DUEL_ROPES * DUEL_KNOTS];
        for (int i = 0; i < RP_COUNT(bones); i++) {
            float give = ropes->ropes[side][i / DUEL_KNOTS].give[i % DUEL_KNOTS];
            bones[i] = (rp_pose){rp_rotate(turn, rp_v3(0, -0.25f * give, give)), turn};
        }
        rp_scene_draw_skinned(scene, duel_veiled_by(&ropes->side, ropes->side_veils[side]), bones,
                              RP_COUNT(bones));
    }
}
