#include "model.h"

#include <stdlib.h>
#include <string.h>

enum { RECENT_BITS = 12, MOST_SIDES = 24, MOST_CORNERS = 12, ROD_SIDES = 4 };
static const float SMALLEST_FACE = 2e-6f; /* square metres, doubled */
static const float PRISM_STEP = 0.45f;    /* m: a longer one has joints, at which it can bend */

void racing_model_free(racing_model *model)
{
    free(model->points);
    free(model->faces);
    free(model->recent);
    *model = (racing_model){0};
}

int racing_model_point(racing_model *model, racing_vertex point)
{
    model->points =
        rp_grow(model->points, &model->point_capacity, model->point_count + 1, sizeof point);
    model->points[model->point_count] = point;
    return model->point_count++;
}

void racing_model_face(racing_model *model, racing_face face)
{
    model->faces = rp_grow(model->faces, &model->face_capacity, model->face_count + 1, sizeof face);
    model->faces[model->face_count++] = face;
}

void racing_model_append(racing_model *model, const racing_model *part, rp_pose pose, rp_vec3 scale)
{
    int first = model->point_count;
    for (int i = 0; i < part->point_count; i++) {
        racing_vertex point = part->points[i];
        rp_vec3 at = point.vertex.position;
        point.vertex.position =
            rp_pose_apply(pose, rp_v3(at.x * scale.x, at.y * scale.y, at.z * scale.z));
        point.vertex.normal = rp_rotate(pose.rotation, point.vertex.normal);
        point.is_stuck = false;
        racing_model_point(model, point);
    }
    for (int i = 0; i < part->face_count; i++) {
        const int *own = part->faces[i].corners;
        racing_model_face(model, (racing_face){{first + own[0], first + own[1], first + own[2]},
                                               part->faces[i].part});
    }
}

static rp_vec3 area_normal(rp_vec3 a, rp_vec3 b, rp_vec3 c)
{
    return rp_cross(rp_sub(b, a), rp_sub(c, a));
}

rp_vec3 racing_face_normal(const racing_model *model, racing_face face)
{
    return area_normal(model->points[face.corners[0]].vertex.position,
                       model->points[face.corners[1]].vertex.position,
                       model->points[face.corners[2]].vertex.position);
}

void racing_model_upload(const racing_model *model, rp_scene *scene, rp_drawable *drawable,
                         rp_drawable_desc desc, unsigned only, unsigned hidden)
{
    rp_mesh mesh = {0};
    rp_vec2 *uvs = rp_alloc(model->point_count + 1, sizeof *uvs);
    rp_coat *coat = rp_alloc(model->point_count + 1, sizeof *coat);
    uint32_t *numbers = rp_alloc(model->point_count + 1, sizeof *numbers); /* from 1 */
    for (int i = 0; i < model->face_count; i++) {
        racing_face face = model->faces[i];
        if (face.part & hidden || (only && !(face.part & only)))
            continue;
        uint32_t corners[3];
        for (int k = 0; k < 3; k++) {
            int point = face.corners[k];
            if (!numbers[point]) {
                uvs[mesh.vertex_count] = model->points[point].uv;
                coat[mesh.vertex_count] = model->points[point].coat;
                numbers[point] = rp_mesh_vertex(&mesh, model->points[point].vertex) + 1;
            }
            corners[k] = numbers[point] - 1;
        }
        rp_mesh_triangle(&mesh, corners[0], corners[1], corners[2]);
    }
    desc.mesh = &mesh;
    desc.finish = RP_FINISH_GLOSSY;
    desc.coat = coat;
    desc.texture = model->texture;
    desc.uvs = model->texture ? uvs : NULL;
    desc.is_two_sided = model->is_two_sided;
    if (drawable->id)
        rp_scene_replace(scene, *drawable, &desc);
    else
        *drawable = rp_scene_upload(scene, &desc);
    rp_mesh_free(&mesh);
    free(coat);
    free(uvs);
    free(numbers);
}

/* Neighbouring faces share their points, so that each is shaded once. */
static int shared_point(racing_model *model, racing_corner place, racing_stuff stuff)
{
    racing_vertex point = {.vertex = {place.at, place.normal, stuff.color}, .coat = stuff.coat};
    uint32_t bits[sizeof point.vertex / sizeof(uint32_t)], seen[RP_COUNT(bits)], hash = 0;
    memcpy(bits, &point.vertex, sizeof bits);
    for (int i = 0; i < RP_COUNT(bits); i++)
        hash = (hash ^ hash >> 15 ^ bits[i]) * 0x9e3779b1u;
    if (!model->recent)
        model->recent = rp_alloc(1 << RECENT_BITS, sizeof *model->recent);
    int *slot = &model->recent[hash >> (32 - RECENT_BITS)];
    if (*slot < model->point_count) {
        const racing_vertex *other = &model->points[*slot];
        memcpy(seen, &other->vertex, sizeof seen);
        if (memcmp(seen, bits, sizeof bits) == 0 &&
            memcmp(&other->coat, &point.coat, sizeof point.coat) == 0)
            return *slot;
    }
    return *slot = racing_model_point(model, point);
}

static void add_triangle(racing_model *model, racing_corner a, racing_corner b, racing_corner c,
                         racing_stuff stuff)
{
    rp_vec3 normal = area_normal(a.at, b.at, c.at);
    if (rp_length(normal) < SMALLEST_FACE)
        return;
    bool is_reversed = rp_dot(normal, rp_add(rp_add(a.normal, b.normal), c.normal)) < 0;
    racing_corner corners[] = {a, b, c};
    for (int side = 0; side <= model->is_mirroring; side++) {
        racing_face face = {.part = stuff.part};
        for (int k = 0; k < 3; k++) {
            face.corners[is_reversed != side ? 2 - k : k] = shared_point(model, corners[k], stuff);
            corners[k].at.x *= -1;
            corners[k].normal.x *= -1;
        }
        racing_model_face(model, face);
    }
}

void racing_model_quad(racing_model *model, const racing_corner corners[4], racing_stuff stuff)
{
    add_triangle(model, corners[0], corners[1], corners[2], stuff);
    add_triangle(model, corners[0], corners[2], corners[3], stuff);
}

void racing_model_flat(racing_model *model, const rp_vec3 *corners, int count, rp_vec3 facing,
                       racing_stuff stuff)
{
    rp_vec3 normal = {0};
    for (int i = 2; i < count; i++)
        normal = rp_add(normal, area_normal(corners[0], corners[i - 1], corners[i]));
    normal = rp_scale(rp_unit(normal), rp_dot(normal, facing) < 0 ? -1 : 1);
    for (int i = 2; i < count; i++)
        add_triangle(model, (racing_corner){corners[0], normal},
                     (racing_corner){corners[i - 1], normal}, (racing_corner){corners[i], normal},
                     stuff);
}

static rp_vec3 in_frame(racing_frame frame, rp_vec2 point)
{
    return rp_add_scaled(rp_add_scaled(frame.at, frame.out, point.x), frame.up, point.y);
}

static void sweep_edge(racing_model *model, const racing_frame *frames, int count, rp_vec2 from,
                       rp_vec2 to, racing_stuff stuff)
{
    racing_corner corners[4] = {0};
    for (int i = 0; i < count; i++) {
        rp_vec3 normal = rp_unit(
            rp_add_scaled(rp_scale(frames[i].out, to.y - from.y), frames[i].up, from.x - to.x));
        corners[0] = corners[3];
        corners[1] = corners[2];
        corners[2] = (racing_corner){in_frame(frames[i], to), normal};
        corners[3] = (racing_corner){in_frame(frames[i], from), normal};
        if (i > 0)
            racing_model_quad(model, corners, stuff);
    }
}

void racing_model_sweep(racing_model *model, const racing_frame *frames, int count,
                        racing_profile profile, racing_stuff stuff)
{
    for (int i = 1; i < profile.count; i++)
        sweep_edge(model, frames, count, profile.points[i - 1], profile.points[i], stuff);
}

void racing_model_cap(racing_model *model, racing_frame frame, racing_frame inner,
                      racing_profile profile, racing_stuff stuff)
{
    rp_vec3 corners[MOST_CORNERS];
    int count = rp_min_int(profile.count, MOST_CORNERS);
    for (int i = 0; i < count; i++)
        corners[i] = in_frame(frame, profile.points[i]);
    racing_model_flat(model, corners, count, rp_sub(frame.at, inner.at), stuff);
}

void racing_model_lathe(racing_model *model, rp_vec3 at, rp_vec3 axis, racing_profile profile,
                        int sides, racing_stuff stuff)
{
    racing_frame frames[MOST_SIDES + 1];
    rp_quat turn = rp_quat_between(rp_v3(0, 1, 0), axis);
    sides = rp_min_int(sides, MOST_SIDES);
    for (int i = 0; i <= sides; i++) {
        rp_vec3 out = rp_heading(2 * RP_PI * (i % sides) / sides + RP_PI / 2);
        frames[i] = (racing_frame){at, rp_rotate(turn, out), axis};
    }
    racing_model_sweep(model, frames, sides + 1, profile, stuff);
}

void racing_model_rod(racing_model *model, rp_vec3 from, rp_vec3 to, float radius,
                      racing_stuff stuff)
{
    racing_model_lathe(model, from, rp_unit(rp_sub(to, from)),
                       RACING_PROFILE({radius, 0}, {radius, rp_distance(from, to)}), ROD_SIDES,
                       stuff);
}

void racing_model_prism(racing_model *model, rp_vec3 at, float width, racing_profile profile,
                        racing_stuff stuff)
{
    racing_frame frames[MOST_SIDES + 1] = {0};
    int steps = rp_clamp_int((int)ceilf(fabsf(width) / PRISM_STEP), 1, MOST_SIDES);
    for (int i = 0; i <= steps; i++)
        frames[i] = (racing_frame){{at.x + width * i / steps, at.y, at.z}, {0, 0, 1}, {0, 1, 0}};
    racing_model_sweep(model, frames, steps + 1, profile, stuff);
    sweep_edge(model, frames, steps + 1, profile.points[profile.count - 1], profile.points[0],
               stuff);
    if (!model->is_mirroring || at.x != 0)
        racing_model_cap(model, frames[0], frames[1], profile, stuff);
    racing_model_cap(model, frames[steps], frames[0], profile, stuff);
}

void racing_model_box(racing_model *model, rp_vec3 middle, rp_vec3 half_size, racing_stuff stuff)
{
    float y = half_size.y, z = half_size.z;
    middle.x -= half_size.x;
    racing_model_prism(model, middle, 2 * half_size.x,
                       RACING_PROFILE({z, -y}, {z, y}, {-z, y}, {-z, -y}), stuff);
}
