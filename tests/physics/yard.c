#include "yard.h"

rp_physics *empty_world(void)
{
    return rp_physics_create(&(rp_physics_desc){0});
}

void run(rp_physics *physics, int ticks)
{
    for (int i = 0; i < ticks; i++)
        rp_physics_step(physics);
}

rp_collider box_of(float half_x, float half_y, float half_z)
{
    return (rp_collider){.kind = RP_COLLIDER_BOX, .half_size = {half_x, half_y, half_z}};
}

rp_collider ball_of(float radius)
{
    return (rp_collider){.kind = RP_COLLIDER_SPHERE, .radius = radius};
}

rp_body add_floor(rp_physics *physics, float half_width)
{
    return rp_body_add(physics, &(rp_body_desc){.collider = box_of(half_width, 1, half_width),
                                                .pose.position = {0, -1, 0}});
}

rp_body add_mesh_floor(rp_physics *physics, int half_width)
{
    rp_mesh mesh = {0};
    uint32_t row = 2 * half_width + 1;
    for (int z = -half_width; z <= half_width; z++) {
        for (int x = -half_width; x <= half_width; x++) {
            uint32_t last = rp_mesh_vertex(&mesh, (rp_vertex){.position = {x, 0, z}});
            if (x > -half_width && z > -half_width)
                rp_mesh_quad(&mesh, last, last - row, last - row - 1, last - 1);
        }
    }
    rp_body body = rp_body_add(
        physics, &(rp_body_desc){.collider = {.kind = RP_COLLIDER_MESH, .mesh = &mesh}});
    rp_mesh_free(&mesh);
    return body;
}

rp_body add_free(rp_physics *physics, rp_collider collider, rp_vec3 position, rp_vec3 velocity)
{
    rp_body body =
        rp_body_add(physics, &(rp_body_desc){.kind = RP_BODY_FREE, .collider = collider});
    rp_body_set(physics, body, &(rp_body_state){.pose.position = position, .velocity = velocity});
    return body;
}

rp_vec3 position_of(const rp_physics *physics, rp_body body)
{
    return rp_body_get(physics, body).pose.position;
}
