/* The body of a car that a model dresses. */
#include "car.h"

#include <stdlib.h>

enum { MOST_HALVINGS = 10, MOST_FINE_FACES = 60000 };
static const float LONGEST_EDGE = 0.4f; /* m, in a body that is fine enough to crumple */
static const float FAR_WHEELS = 0.94f;  /* of their size, so that the real ones hide them */
static const float UNDER_CABIN = 0.3f; /* m that its bonnet reaches under the built-in windscreen */
static const rp_vec3 OVER_BONNET = {0, 0.99f, 0.141f}; /* the normal of a plane through the cowl */

static racing_vertex between(const racing_vertex *a, const racing_vertex *b, float share)
{
    racing_vertex point = *a;
    point.vertex = (rp_vertex){rp_lerp(a->vertex.position, b->vertex.position, share),
                               rp_unit(rp_lerp(a->vertex.normal, b->vertex.normal, share)),
                               rp_color_mix(a->vertex.color, b->vertex.color, share)};
    point.uv = (rp_vec2){rp_mix(a->uv.x, b->uv.x, share), rp_mix(a->uv.y, b->uv.y, share)};
    return point;
}

/* Whether an edge is halved depends on its length alone, so neighbours agree and no crack opens. */
static void halve_long_edges(racing_model *model)
{
    for (int i = 0; i < model->face_count && model->face_count < MOST_FINE_FACES; i++) {
        for (int halvings = 0; halvings < MOST_HALVINGS; halvings++) {
            racing_face face = model->faces[i];
            float lengths[3];
            int longest = 0;
            for (int k = 0; k < 3; k++) {
                lengths[k] = rp_distance(model->points[face.corners[k]].vertex.position,
                                         model->points[face.corners[(k + 1) % 3]].vertex.position);
                longest = lengths[k] > lengths[longest] ? k : longest;
            }
            if (lengths[longest] <= LONGEST_EDGE)
                break;
            int next = (longest + 1) % 3;
            int middle =
                racing_model_point(model, between(&model->points[face.corners[longest]],
                                                  &model->points[face.corners[next]], 0.5f));
            model->faces[i].corners[next] = face.corners[longest] = middle;
            racing_model_face(model, face);
        }
    }
}

static racing_model fitted(const racing_design *design, const racing_fit *fit, racing_detail detail)
{
    const racing_model *body = &fit->own->bodies[detail];
    racing_model model = {
        .texture = body->texture, .is_two_sided = body->is_two_sided, .is_foreign = true};
    for (int i = 0; i < body->point_count; i++) {
        racing_vertex point = body->points[i];
        rp_vec3 normal = point.vertex.normal;
        point.vertex.position = racing_fit_place(fit, point.vertex.position);
        point.vertex.normal =
            rp_unit(rp_v3(normal.x / fit->across, normal.y / fit->up, normal.z / fit->between));
        racing_model_point(&model, point);
    }
    rp_color paint = racing_palette_of(design->paint, design->seat).paint.color;
    for (int i = 0; i < body->face_count; i++) {
        racing_model_face(&model, body->faces[i]);
        for (int k = 0; k < 3 && body->faces[i].part & RACING_PART_PAINT; k++)
            model.points[body->faces[i].corners[k]].vertex.color = paint;
    }
    return model;
}

racing_model racing_build_own_car(const racing_design *design, const racing_fit *fit,
                                  racing_detail detail, bool is_fine)
{
    racing_model model = fitted(design, fit, detail);
    if (is_fine)
        halve_long_edges(&model);
    racing_add_own_livery(&(racing_build){design, &fit->shape, detail, is_fine,
                                          racing_palette_of(design->paint, design->seat),
                                          .model = &model},
                          fit);
    if (detail == RACING_DETAIL_FAR)
        racing_add_own_wheels(&model, fit, FAR_WHEELS);
    return model;
}

/* Keeps what is on the near side of a plane. Returns how many corners are left; it may add one. */
static int cut_off(racing_vertex corners[], int count, rp_vec3 normal, float distance)
{
    racing_vertex kept[5];
    int left = 0;
    for (int i = 0; i < count; i++) {
        const racing_vertex *a = &corners[i], *b = &corners[(i + 1) % count];
        float past_a = rp_dot(a->vertex.position, normal) - distance,
              past_b = rp_dot(b->vertex.position, normal) - distance;
        if (past_a <= 0 && left < RP_COUNT(kept))
            kept[left++] = *a;
        if (past_a * past_b < 0 && left < RP_COUNT(kept))
            kept[left++] = between(a, b, past_a / (past_a - past_b));
    }
    for (int i = 0; i < left; i++)
        corners[i] = kept[i];
    return left;
}

static void add_bonnet(racing_model *cabin, const racing_design *design, const racing_fit *fit)
{
    racing_model body = fitted(design, fit, RACING_DETAIL_NEAR);
    halve_long_edges(&body);
    float cowl = racing_z_at(&fit->shape, fit->outline.cowl),
          belt = fit->outline.belt[0] * fit->shape.height;
    for (const racing_face *face = body.faces; face < body.faces + body.face_count; face++) {
        racing_vertex corners[5] = {body.points[face->corners[0]], body.points[face->corners[1]],
                                    body.points[face->corners[2]]};
        int count = cut_off(corners, 3, rp_v3(0, 0, 1), cowl + UNDER_CABIN),
            first = cabin->point_count;
        count = cut_off(corners, count, OVER_BONNET, rp_dot(rp_v3(0, belt, cowl), OVER_BONNET));
        for (int i = 0; i < count; i++) {
            racing_model_point(cabin, corners[i]);
            if (i >= 2)
                racing_model_face(
                    cabin, (racing_face){{first, first + i - 1, first + i}, RACING_PART_FITTING});
        }
    }
    cabin->texture = body.texture;
    racing_model_free(&body);
}

racing_model racing_build_own_cabin(const racing_design *design, const racing_fit *fit)
{
    racing_model cabin = {0};
    racing_build build = {design,
                          &fit->shape,
                          RACING_DETAIL_NEAR,
                          false,
                          racing_palette_of(design->paint, design->seat),
                          .model = &cabin};
    racing_build_shell(&build);
    float cowl = racing_z_at(&fit->shape, fit->outline.cowl + 0.002f);
    int count = 0;
    for (const racing_face *face = cabin.faces; face < cabin.faces + cabin.face_count; face++) {
        float foremost = INFINITY;
        for (int k = 0; k < 3; k++)
            foremost = rp_min(foremost, cabin.points[face->corners[k]].vertex.position.z);
        if (foremost > cowl || face->part & (RACING_PART_CABIN | RACING_PART_GLASS) ||
            face->part == RACING_PART_FITTING)
            cabin.faces[count++] = *face;
    }
    cabin.face_count = count;
    racing_build_inside(&build);
    add_bonnet(&cabin, design, fit);
    cabin.is_foreign = true;
    return cabin;
}
