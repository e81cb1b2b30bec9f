#include "shapes.h"

static const rp_color GREY = {0.5f, 0.5f, 0.5f};

void extrude(rp_mesh *mesh, const rp_vec2 *profile, int count)
{
    for (int i = 0; i + 1 < count; i++) {
        rp_vec2 from = profile[i], to = profile[i + 1];
        rp_vec3 a = {-2, from.y, from.x}, b = {2, from.y, from.x};
        rp_vec3 c = {2, to.y, to.x}, d = {-2, to.y, to.x};
        rp_mesh_facet(mesh, a, b, c, GREY);
        rp_mesh_facet(mesh, a, c, d, GREY);
    }
}

void subdivide(rp_mesh *mesh)
{
    rp_mesh finer = {0};
    for (const uint32_t *at = mesh->indices; at < mesh->indices + mesh->index_count; at += 3) {
        rp_vec3 a = mesh->vertices[at[0]].position, b = mesh->vertices[at[1]].position;
        rp_vec3 c = mesh->vertices[at[2]].position;
        rp_vec3 ab = rp_lerp(a, b, 0.5f), bc = rp_lerp(b, c, 0.5f), ca = rp_lerp(c, a, 0.5f);
        rp_mesh_facet(&finer, a, ab, ca, GREY);
        rp_mesh_facet(&finer, ab, b, bc, GREY);
        rp_mesh_facet(&finer, ca, bc, c, GREY);
        rp_mesh_facet(&finer, ab, bc, ca, GREY);
    }
    rp_mesh_free(mesh);
    *mesh = finer;
}

void transform(rp_mesh *mesh, rp_pose pose)
{
    for (int i = 0; i < mesh->vertex_count; i++)
        mesh->vertices[i].position = rp_pose_apply(pose, mesh->vertices[i].position);
}

void bumpy_wall(rp_mesh *mesh, float half_width, float cell)
{
    int across = (int)roundf(2 * half_width / cell) + 1;
    for (int row = 0; row < across; row++) {
        for (int column = 0; column < across; column++) {
            float x = column * cell - half_width, y = row * cell - half_width;
            float z = 0.07f * rp_noise(1, x * 8, y * 8) + 0.012f * rp_noise(2, x * 25, y * 25);
            uint32_t at = rp_mesh_vertex(mesh, (rp_vertex){.position = {x, y, z}});
            if (row > 0 && column > 0)
                rp_mesh_quad(mesh, at - across - 1, at - across, at, at - 1);
        }
    }
}

const rp_boulder *tower_of(tower shape, rp_arena *arena)
{
    enum { SIDES = 64, MOST_POINTS = 128 };
    const float underside = 0.2f; /* m below an edge that it starts to swell */
    float slope = rp_tan(shape.lean * RP_DEGREE),
          rise = shape.edge_rise > 0 ? shape.edge_rise : 0.45f;
    rp_vec2 profile[MOST_POINTS] = {{TOWER_RADIUS, 0}};
    int count = 1;
    for (int i = 1; shape.edge_depth > 0 && (i + 0.5f) * rise < shape.height; i++) {
        float y = i * rise, radius = TOWER_RADIUS + slope * y;
        if (y > shape.blank_from && y < shape.blank_to)
            continue;
        profile[count++] = (rp_vec2){radius - slope * underside, y - underside};
        profile[count++] = (rp_vec2){radius + shape.edge_depth, y};
        profile[count++] = (rp_vec2){radius, y};
    }
    profile[count++] = (rp_vec2){TOWER_RADIUS + slope * shape.height, shape.height};
    profile[count++] = (rp_vec2){0, shape.height};
    rp_mesh mesh = {0};
    rp_mesh_lathe(&mesh, (rp_pose){0}, profile, count, SIDES, GREY);
    const rp_boulder *boulder = rp_boulder_build(&(rp_boulder_desc){&mesh, shape.wind}, arena);
    rp_mesh_free(&mesh);
    return boulder;
}

void trial_start(trial *test, tower shape)
{
    *test = (trial){0};
    test->boulder = tower_of(shape, &test->arena);
    float out = TOWER_RADIUS + 0.45f + rp_max(rp_tan(shape.lean * RP_DEGREE), 0) * 1.4f;
    test->climber = rp_boulderer_make(rp_v3(0, 0, out), 0, 1.8f);
}

static void tick(trial *test, rp_move move)
{
    rp_boulder_news news = rp_boulderer_step(
        &test->climber, test->boulder, &(rp_boulderer_input){test->stick, move}, test->assist);
    test->falls += news.fell;

    for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++) {
        test->slips += news.slipped[limb];
        test->refusals += news.fell_short[limb];
    }
}

void trial_wait(trial *test, float seconds)
{
    for (int i = 0; i < seconds * RP_TICK_RATE; i++)
        tick(test, (rp_move){0});
}

void trial_move(trial *test, rp_move_kind kind, rp_limb_id limb, rp_vec3 aim)
{
    tick(test, (rp_move){kind, limb, rp_place_from(aim)});
    do
        tick(test, (rp_move){0});
    while (test->climber.limbs[limb].phase == RP_CONTACT_MOVING ||
           test->climber.waiting.kind != RP_MOVE_NONE);
}

rp_vec3 trial_rock(const trial *test, rp_limb_id limb, float height)
{
    float x = limb % 2 ? 0.2f : -0.2f;
    rp_stone_point hit;
    assert_true(rp_stone_ray(test->boulder->stone, rp_v3(x, height - 0.005f, 20),
                             rp_v3(x, height - 0.005f, 0), &hit));
    return rp_add(hit.point, rp_v3(0, 0.005f, -0.015f));
}
