#include "cars/kit_car.h"

#include "base/text.h"
#include "rumpus/signs.h"
#include <stdio.h>

enum { MOST_PARTS = 40, SIDES = 12 };
static const rp_color WHITE = {1, 1, 1}, RUBBER = {0.03f, 0.03f, 0.03f}, GREEN = {0.1f, 0.6f, 0.2f};

typedef struct bench {
    kit_car car;
    rp_assembly *assembly;
    rp_arena *arena;
    rp_mesh mesh; /* the part in hand */
} bench;

static void keep_part(bench *work, const char *name)
{
    rp_assembly *assembly = work->assembly;
    rp_mesh *mesh = &work->mesh;
    for (rp_vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count;
         vertex++) {
        vertex->position =
            rp_add(rp_scale(rp_rotate(work->car.turn, vertex->position), work->car.scale),
                   work->car.offset);
        vertex->normal = rp_rotate(work->car.turn, vertex->normal);
    }
    rp_model_part *part = &assembly->parts[assembly->part_count++];
    *part = (rp_model_part){.node = assembly->node_count++, .mesh = *mesh};
    part->mesh.vertices =
        rp_arena_copy(work->arena, mesh->vertices, mesh->vertex_count * sizeof *mesh->vertices);
    part->mesh.indices =
        rp_arena_copy(work->arena, mesh->indices, mesh->index_count * sizeof *mesh->indices);
    snprintf(assembly->nodes[part->node].name, RP_MODEL_NAME_SIZE, "%s",
             name ? name : rp_format(work->arena, "Object.%03d", part->node));
    rp_mesh_free(mesh);
}

static void end_part(bench *work, const char *name)
{
    if (!work->car.is_one_mesh)
        keep_part(work, name);
}

static void add_box(bench *work, rp_vec3 middle, rp_vec3 half_size, rp_color color)
{
    rp_mesh_box(&work->mesh, (rp_pose){.position = middle}, half_size, color);
}

/* The pose's y is its axle, and points outwards. */
static void add_wheel(bench *work, rp_pose pose, const char *name)
{
    const float width = 0.24f;
    if (work->car.has_square_wheels)
        rp_mesh_box(&work->mesh, pose, rp_v3(KIT_RADIUS, width / 2, KIT_RADIUS), RUBBER);
    else
        rp_mesh_cylinder(&work->mesh, pose, KIT_RADIUS, width, SIDES, RUBBER);
    end_part(work, name);
    if (!work->car.has_rims)
        return;
    rp_mesh_cylinder(&work->mesh, rp_pose_shifted(pose, 0, 0.1f, 0), 0.2f, 0.06f, SIDES, WHITE);
    rp_mesh_box(&work->mesh, rp_pose_shifted(pose, 0.12f, 0.13f, 0), rp_v3(0.07f, 0.01f, 0.03f),
                RUBBER);
    end_part(work, NULL);
    rp_mesh_box(&work->mesh, rp_pose_shifted(pose, 0, -0.1f, 0.15f), rp_v3(0.08f, 0.04f, 0.04f),
                WHITE);
    end_part(work, NULL);
}

static void add_axle(bench *work, float z, const char *const names[2], float steer)
{
    for (int side = 0; side < 2; side++) {
        float out = side ? 1 : -1;
        rp_quat turn =
            rp_quat_mul(rp_quat_yaw(steer), rp_quat_axis(rp_v3(0, 0, 1), -out * RP_PI / 2));
        add_wheel(work, (rp_pose){{out * KIT_HALF_TRACK, KIT_RADIUS, z}, turn},
                  names ? names[side] : NULL);
    }
    if (work->car.has_axle_rods) {
        rp_mesh_rod(&work->mesh, rp_v3(-KIT_HALF_TRACK, KIT_RADIUS, z),
                    rp_v3(KIT_HALF_TRACK, KIT_RADIUS, z), 0.04f, 6, WHITE);
        end_part(work, NULL);
    }
}

/* One on each flank, one on the tail, and the driver's. */
static void add_spares(bench *work)
{
    for (int side = -1; side <= 1; side += 2)
        add_wheel(
            work,
            (rp_pose){{side * 0.9f, 0.8f, -0.3f}, rp_quat_axis(rp_v3(0, 0, 1), -side * RP_PI / 2)},
            "wheel");
    add_wheel(work,
              (rp_pose){{0, 0.8f, KIT_LENGTH / 2 - 0.15f}, rp_quat_axis(rp_v3(1, 0, 0), RP_PI / 2)},
              "wheel.5");
    rp_mesh_cylinder(&work->mesh, (rp_pose){{-0.35f, 1, 0}, rp_quat_axis(rp_v3(1, 0, 0), 1.2f)},
                     0.18f, 0.03f, SIDES, RUBBER);
    end_part(work, "SteeringWheel");
}

static void add_body(bench *work)
{
    add_box(work, rp_v3(0, 0.58f, 0), rp_v3(0.74f, 0.3f, KIT_LENGTH / 2), GREEN);
    add_box(work, rp_v3(0, 1.12f, 0.45f), rp_v3(0.66f, 0.25f, 1.05f), WHITE);
    end_part(work, "body");
    for (int end = -1; end <= 1 && work->car.has_lamps; end += 2) {
        for (int side = -1; side <= 1; side += 2)
            add_box(work, rp_v3(side * 0.5f, 0.7f, end * (KIT_LENGTH / 2 - 0.01f)),
                    rp_v3(0.15f, 0.06f, 0.02f), WHITE);
        end_part(work, end < 0 ? "HeadLights" : "tail_lamps");
    }
    if (work->car.has_floor) {
        add_box(work, rp_v3(0, -0.01f, 0), rp_v3(3, 0.01f, 3), WHITE);
        end_part(work, "Plane");
    }
}

const rp_assembly *kit_car_build(kit_car car, rp_arena *arena)
{
    car.scale = car.scale > 0 ? car.scale : 1;
    car.turn = rp_quat_unit(car.turn);
    rp_assembly *assembly = rp_arena_alloc(arena, 1, sizeof *assembly);
    *assembly = (rp_assembly){rp_arena_alloc(arena, MOST_PARTS + 1, sizeof *assembly->nodes),
                              rp_arena_alloc(arena, MOST_PARTS, sizeof *assembly->parts),
                              .node_count = 1, .up = {0, 1, 0}};
    assembly->nodes[0].parent = -1;
    bench work = {car, assembly, .arena = arena};
    add_body(&work);
    if (!car.lacks_wheels) {
        add_axle(&work, KIT_REAR_AXLE, car.wheels + 2, 0);
        add_axle(&work, KIT_FRONT_AXLE, car.wheels, car.steer);
    }
    if (car.has_six_wheels)
        add_axle(&work, KIT_TWIN_AXLE, NULL, 0);
    if (car.has_spares)
        add_spares(&work);
    if (car.is_one_mesh)
        keep_part(&work, "Mesh");
    return assembly;
}

const char *kit_car_write(scratch *home, const char *name, kit_car car)
{
    const rp_assembly *assembly = kit_car_build(car, &home->arena);
    const char *path = scratch_write(home, name, "");
    FILE *out = fopen(path, "w");
    assert_non_null(out);
    unsigned first = 1;
    for (const rp_model_part *part = assembly->parts; part < assembly->parts + assembly->part_count;
         part++) {
        fprintf(out, "o %s\n", assembly->nodes[part->node].name);
        for (const rp_vertex *at = part->mesh.vertices;
             at < part->mesh.vertices + part->mesh.vertex_count; at++)
            fprintf(out, "v %f %f %f %f %f %f\n", at->position.x, at->position.y, at->position.z,
                    sqrtf(at->color.r), sqrtf(at->color.g), sqrtf(at->color.b));
        for (const uint32_t *corners = part->mesh.indices;
             corners < part->mesh.indices + part->mesh.index_count; corners += 3)
            fprintf(out, "f %u %u %u\n", first + corners[0], first + corners[1],
                    first + corners[2]);
        first += part->mesh.vertex_count;
    }
    assert_int_equal(fclose(out), 0);
    return path;
}
