/* Light that is baked into paint, and the shapes that the scenery is made of. */
#include "scenery_parts.h"

static const rp_color POOL = {1, 1, 1}, GLOOM = {0.075f, 0.085f, 0.15f};
static const float POOL_RADIUS = 5.2f; /* m, at which it has fallen to a half */
static const float CLEAREST = 0.72f;
enum { BAND_SIDES = 48, STAR_POINTS = 5 };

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
    rp_drawable drawable = rp_scene_upload(
        scene, &(rp_drawable_desc){.mesh = mesh, .finish = finish, .shadowless = true});
    rp_mesh_free(mesh);
    return drawable;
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

rp_pose duel_shifted(rp_pose plane, float right, float up, float out)
{
    return (rp_pose){rp_pose_apply(plane, rp_v3(right, up, out)), plane.rotation};
}

static rp_vec3 flat_point(rp_pose plane, float x, float y)
{
    return rp_pose_apply(plane, rp_v3(x, y, 0));
}

void duel_paint_patch(rp_mesh *mesh, rp_pose plane, rp_vec2 low, rp_vec2 high, rp_color color)
{
    rp_vec3 first = flat_point(plane, low.x, low.y), last = flat_point(plane, high.x, high.y);
    rp_mesh_facet(mesh, first, flat_point(plane, high.x, low.y), last, color);
    rp_mesh_facet(mesh, first, last, flat_point(plane, low.x, high.y), color);
}

void duel_paint_band(rp_mesh *mesh, rp_pose plane, float inner, float outer, rp_color color)
{
    const rp_vec2 profile[] = {{outer, 0}, {inner, 0}};
    plane.rotation = rp_quat_mul(plane.rotation, rp_quat_axis(rp_v3(1, 0, 0), RP_PI / 2));
    rp_mesh_lathe(mesh, plane, profile, RP_COUNT(profile), BAND_SIDES, color);
}

void duel_paint_star(rp_mesh *mesh, rp_pose plane, float radius, rp_color color)
{
    rp_vec3 last = flat_point(plane, 0, radius);
    for (int i = 1; i <= 2 * STAR_POINTS; i++) {
        float angle = RP_PI * i / STAR_POINTS, reach = i % 2 ? 0.4f * radius : radius;
        rp_vec3 next = flat_point(plane, -reach * rp_sin(angle), reach * rp_cos(angle));
        rp_mesh_facet(mesh, plane.position, last, next, color);
        last = next;
    }
}
