/* The platform with its canvas and apron, and the corners' stools, buckets and steps. */
#include "scenery_parts.h"

#include <string.h>

static const float EDGE = DUEL_RING_HALF + 0.75f; /* m, of the platform */
static const float COAT = 0.002f;                 /* m between two layers of paint */
static const uint32_t CANVAS = 0xbabab2, WORN = 0x86847a, WOOD = 0xb9824a, WATER = 0x6fb6d8;
static const float EMBLEM = 1.75f;    /* m: its radius */
static const float POOL_FOCUS = 1.3f; /* the lamps are aimed at the middle of the canvas */
enum { WEAVE = 22 };                  /* cells along the canvas */

/* The top layer is at a height of 0. */
static rp_pose canvas_layer(int layer)
{
    return (rp_pose){{0, (layer - 3) * COAT, 0}, rp_quat_pitch(-RP_PI / 2)};
}

/* Feet have rubbed the print away in places, and left their dirt. */
static void wear(rp_mesh *mesh, int first_vertex, float depth)
{
    for (int i = first_vertex; i < mesh->vertex_count; i++) {
        rp_vertex *vertex = &mesh->vertices[i];
        rp_vec3 at = vertex->position;
        float rubbed = 0.5f + 0.35f * rp_noise(1, at.x / 1.3f, at.z / 1.3f) +
                       0.25f * rp_noise(2, at.x / 0.5f, at.z / 0.5f);
        vertex->color = rp_color_mix(vertex->color, rp_hex(WORN), depth * rp_clamp(rubbed, 0, 1));
    }
}

static void add_cloth(rp_mesh *mesh)
{
    uint32_t first = mesh->vertex_count;
    for (int row = 0; row <= WEAVE; row++) {
        for (int column = 0; column <= WEAVE; column++) {
            rp_vec3 at = {EDGE * (2.0f * column / WEAVE - 1), canvas_layer(0).position.y,
                          EDGE * (2.0f * row / WEAVE - 1)};
            uint32_t corner = rp_mesh_vertex(mesh, (rp_vertex){at, {0, 1, 0}, rp_hex(CANVAS)});
            if (row > 0 && column > 0)
                rp_mesh_quad(mesh, corner - WEAVE - 2, corner - 1, corner, corner - WEAVE - 1);
        }
    }
    wear(mesh, (int)first, 0.6f);
}

/* Round the emblem, with their feet outwards. */
static void add_legend(rp_mesh *mesh, const char *words, float radius, float height)
{
    int count = (int)strlen(words);
    for (int i = 0; i < count; i++) {
        rp_pose plane = canvas_layer(3);
        plane.rotation = rp_quat_mul(rp_quat_yaw(2 * RP_PI * (i - 6) / count), plane.rotation);
        rp_mesh_paint_words(mesh, rp_pose_shifted(plane, 0, -radius, 0), (char[]){words[i], 0},
                            height, rp_hex(DUEL_CREAM));
    }
}

static void add_print(rp_mesh *mesh)
{
    const float border = DUEL_RING_HALF + 0.12f, stripe = 0.06f;
    add_legend(mesh, "RUMPUS BOXING * RUMPUS BOXING * ", 0.81f * EMBLEM, 0.3f);
    rp_mesh_paint_star(mesh, canvas_layer(3), 0.5f * EMBLEM, rp_hex(DUEL_GOLD));
    rp_mesh_paint_band(mesh, canvas_layer(2), 0.65f * EMBLEM, 0.97f * EMBLEM, rp_hex(0x35508f));
    rp_mesh_paint_band(mesh, canvas_layer(2), 0.58f * EMBLEM, 0.61f * EMBLEM,
                       rp_hex(DUEL_RED_PAINT));
    rp_mesh_paint_band(mesh, canvas_layer(2), EMBLEM, 1.03f * EMBLEM, rp_hex(DUEL_RED_PAINT));
    for (int side = 0; side < DUEL_SIDES; side++) {
        rp_pose plane = canvas_layer(2);
        plane.rotation = rp_quat_mul(duel_side_turn(side), plane.rotation);
        rp_pose sign = rp_pose_shifted(plane, 0, 3.3f, 0);
        if (side % 2 == 0) /* these two read from where the camera starts */
            sign.rotation = canvas_layer(2).rotation;
        rp_mesh_paint_words(mesh, sign, side % 2 ? "* DUEL *" : "FIGHT NIGHT", 0.5f,
                            rp_hex(side % 2 ? 0xb8433c : 0x4a62a0));
        for (int i = 0; i < WEAVE; i++) {
            float from = rp_mix(-border, EDGE, i / (float)WEAVE),
                  to = from + (border + EDGE) / WEAVE;
            rp_mesh_paint_patch(mesh, plane, (rp_vec2){from, border}, (rp_vec2){to, EDGE},
                                rp_hex(0x2c4486));
            rp_mesh_paint_patch(mesh, rp_pose_shifted(plane, 0, 0, -COAT),
                                (rp_vec2){rp_max(from, -border), border - stripe},
                                (rp_vec2){rp_min(to, border + stripe), border}, rp_hex(DUEL_GOLD));
        }
    }
    wear(mesh, 0, 0.2f);
}

/* Seams between the cloth's widths, and the marks of shoes. */
static void add_scuffs(rp_mesh *mesh)
{
    const int scuffs = 90, seams = 4;
    rp_random random = rp_random_seeded(0, 0);
    int first = mesh->vertex_count;
    for (int i = 0; i < scuffs; i++) {
        rp_pose plane = canvas_layer(1);
        plane.position.x = rp_random_range(&random, -3.8f, 3.8f);
        plane.position.z = rp_random_range(&random, -3.8f, 3.8f);
        plane.rotation =
            rp_quat_mul(rp_quat_yaw(rp_random_range(&random, 0, RP_PI)), plane.rotation);
        float half = rp_random_range(&random, 0.05f, 0.2f);
        rp_mesh_facet(mesh, rp_pose_shifted(plane, -half, 0, 0).position,
                      rp_pose_shifted(plane, half, -0.012f, 0).position,
                      rp_pose_shifted(plane, 0.7f * half, 0.02f, 0).position, rp_hex(0x9e9d96));
    }
    for (int i = 0; i < seams * WEAVE; i++) {
        int seam = i / WEAVE;
        float x = 1.7f * (seam - (seams - 1) / 2.0f), step = 2 * DUEL_RING_HALF / WEAVE;
        float y = step * (i % WEAVE) - DUEL_RING_HALF;
        rp_mesh_paint_patch(mesh, canvas_layer(1), (rp_vec2){x - 0.008f, y},
                            (rp_vec2){x + 0.008f, y + step}, rp_hex(0xa3a39c));
    }
    wear(mesh, first, 0.5f);
}

static void add_apron(rp_mesh *mesh)
{
    const int pleats = 44;
    const float hem = -0.14f, width = 2 * EDGE / pleats;
    rp_pose plane = {.position = {0, 0, EDGE}};
    rp_mesh_paint_words(mesh, rp_pose_shifted(plane, 0, -0.48f, 0.01f), "* RUMPUS BOXING CLUB *",
                        0.38f, rp_hex(DUEL_CREAM));
    for (int i = 0; i < pleats; i++) {
        float left = i * width - EDGE, right = left + width;
        rp_mesh_paint_patch(mesh, plane, (rp_vec2){left, hem + 0.04f}, (rp_vec2){right, -COAT},
                            rp_hex(0x2c4486));
        rp_mesh_paint_patch(mesh, plane, (rp_vec2){left, hem}, (rp_vec2){right, hem + 0.04f},
                            rp_hex(DUEL_GOLD));
        rp_mesh_paint_patch(mesh, plane, (rp_vec2){left, DUEL_FLOOR}, (rp_vec2){right, hem},
                            rp_color_scale(rp_hex(DUEL_NAVY), i % 2 ? 1 : 1.2f));
    }
}

static void add_stool(rp_mesh *mesh, rp_vec3 foot, uint32_t paint)
{
    const float height = 0.46f;
    rp_vec3 top = rp_raised(foot, height);
    rp_mesh_cylinder(mesh, (rp_pose){.position = top}, 0.19f, 0.06f, 10, rp_hex(paint));
    for (int leg = 0; leg < 3; leg++) {
        rp_vec3 way = rp_heading(2 * RP_PI * leg / 3);
        rp_mesh_rod(mesh, rp_add_scaled(foot, way, 0.2f), rp_add_scaled(top, way, 0.12f), 0.02f, 5,
                    rp_hex(WOOD));
    }
}

static void add_bucket(rp_mesh *mesh, rp_vec3 foot)
{
    const rp_vec2 pail[] = {{0.1f, 0}, {0.14f, 0.27f}, {0.125f, 0.27f}, {0.12f, 0.2f}};
    const rp_vec2 water[] = {{0.12f, 0.2f}, {0, 0.2f}};
    const rp_vec2 bottle[] = {{0.04f, 0}, {0.04f, 0.17f}, {0.015f, 0.21f}, {0, 0.25f}};
    rp_mesh_lathe(mesh, (rp_pose){.position = foot}, pail, RP_COUNT(pail), 10, rp_hex(DUEL_STEEL));
    rp_mesh_lathe(mesh, (rp_pose){.position = foot}, water, RP_COUNT(water), 10, rp_hex(WATER));
    rp_mesh_lathe(mesh, (rp_pose){.position = rp_add(foot, rp_v3(-0.28f, 0, 0.05f))}, bottle,
                  RP_COUNT(bottle), 6, rp_hex(DUEL_CREAM));
}

static uint32_t paint_of(duel_corner corner)
{
    return corner == DUEL_BLUE ? DUEL_BLUE_PAINT : DUEL_RED_PAINT;
}

duel_veiled duel_upload_stool(rp_scene *scene, duel_corner corner)
{
    const float ledge = EDGE - 0.27f;
    rp_mesh mesh = {0};
    add_stool(&mesh, rp_v3(3.55f, 0, ledge), paint_of(corner));
    add_bucket(&mesh, rp_v3(3.05f, 0, ledge));
    duel_bake_light(&mesh);
    duel_veiled stool = duel_upload_veiled(scene, (rp_drawable_desc){.mesh = &mesh});
    rp_mesh_free(&mesh);
    return stool;
}

static void add_steps(rp_mesh *mesh, uint32_t paint)
{
    const int steps = 3;
    const float tread = 0.32f, rise = -DUEL_FLOOR / (steps + 1);
    for (int i = 0; i < steps; i++) {
        float near = EDGE + 0.02f + i * tread, top = -(i + 1) * rise;
        duel_add_block(mesh, rp_v3(4.05f, DUEL_FLOOR, near),
                       rp_v3(4.85f, top - 0.04f, near + tread), DUEL_NAVY);
        duel_add_block(mesh, rp_v3(4, top - 0.04f, near), rp_v3(4.9f, top, near + tread + 0.03f),
                       paint);
    }
}

void duel_place_ring(rp_scene *scene)
{
    rp_mesh mesh = {0};
    add_print(&mesh);
    add_scuffs(&mesh);
    add_cloth(&mesh);
    for (rp_vertex *vertex = mesh.vertices; vertex < mesh.vertices + mesh.vertex_count; vertex++)
        vertex->color = duel_lit(vertex->color, rp_scale(vertex->position, POOL_FOCUS));
    rp_scene_place(scene, duel_upload(scene, &mesh, RP_FINISH_SMOOTH), &(rp_instance){0});

    add_apron(&mesh);
    duel_bake_light(&mesh);
    duel_place_on_each_side(scene, duel_upload(scene, &mesh, RP_FINISH_FACETED));

    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        add_steps(&mesh, paint_of(corner));
        duel_bake_light(&mesh);
        rp_scene_place(
            scene, duel_upload(scene, &mesh, RP_FINISH_FACETED),
            &(rp_instance){.pose.rotation = duel_side_turn(duel_side_of_corner(corner))});
    }
}
