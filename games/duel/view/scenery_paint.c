/* Light that is baked into paint, and the shapes that the scenery is made of. */
#include "scenery_parts.h"

static const rp_color POOL = {1, 1, 1}, GLOOM = {0.075f, 0.085f, 0.15f};
static const float POOL_RADIUS = 5.2f; /* m, at which it has fallen to a half */
static const float CLEAREST = 0.72f;

rp_color duel_lit(rp_color paint, rp_vec3 point)
{
    float out = rp_length(rp_flat(point)) / POOL_RADIUS;
    rp_color light = rp_color_mix(GLOOM, POOL, 1 / (1 + out * out * out * out));
    return (rp_color){paint.r * light.r, paint.g * light.g, paint.b * light.b};
}

void duel_bake_light(rp_mesh *mesh)
{
    for (rp_vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count; vertex++)
        vertex->color = duel_lit(vertex->color, vertex->position);
}

rp_drawable duel_upload(rp_scene *scene, rp_mesh *mesh, rp_finish finish)
{
    return rp_scene_take_mesh_as(scene, mesh,
                                 (rp_drawable_desc){.finish = finish, .shadowless = true});
}

void duel_place_on_each_side(rp_scene *scene, rp_drawable drawable)
{
    for (int side = 0; side < DUEL_SIDES; side++)
        rp_scene_place(scene, drawable, &(rp_instance){.pose.rotation = duel_side_turn(side)});
}

duel_veiled duel_upload_veiled(rp_scene *scene, rp_drawable_desc desc)
{
    duel_veiled veiled;
    for (int level = 0; level < DUEL_VEILS; level++) {
        desc.clearness = CLEAREST * level / (DUEL_VEILS - 1);
        veiled.levels[level] = rp_scene_upload(scene, &desc);
    }
    return veiled;
}

rp_drawable duel_veiled_by(const duel_veiled *veiled, float share)
{
    return veiled->levels[rp_clamp_int((int)(share * DUEL_VEILS), 0, DUEL_VEILS - 1)];
}

void duel_add_block(rp_mesh *mesh, rp_vec3 low, rp_vec3 high, uint32_t paint)
{
    rp_mesh_box(mesh, (rp_pose){.position = rp_lerp(low, high, 0.5f)},
                rp_scale(rp_sub(high, low), 0.5f), rp_hex(paint));
}
