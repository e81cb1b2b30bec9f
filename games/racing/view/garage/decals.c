/* Decals are cut along the edges of the panels that they land on, and so stay on them however those
 * are bent. */
#include "model.h"

#include <rumpus/signs.h>

enum { MOST_CORNERS = RACING_MOST_DECAL_CORNERS + 3 };
static const float LEAST_FACING = 0.2f;    /* cosine, between a panel and the projector */
static const float SMALLEST_PIECE = 1e-6f; /* square metres, doubled */

typedef struct polygon {
    rp_vec2 corners[MOST_CORNERS];
    int count;
} polygon;

/* Twice the triangle's area: positive if it runs anticlockwise. */
static float turn(rp_vec2 a, rp_vec2 b, rp_vec2 c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static float area_of(const polygon *shape)
{
    float area = 0;
    for (int i = 2; i < shape->count; i++)
        area += turn(shape->corners[0], shape->corners[i - 1], shape->corners[i]);
    return area;
}

static polygon left_of(const polygon *shape, rp_vec2 from, rp_vec2 to)
{
    polygon kept = {0};
    for (int i = 0; i < shape->count && kept.count < MOST_CORNERS; i++) {
        rp_vec2 a = shape->corners[i], b = shape->corners[(i + 1) % shape->count];
        float at_a = turn(from, to, a), at_b = turn(from, to, b);
        if (at_a >= 0)
            kept.corners[kept.count++] = a;
        if (at_a * at_b < 0 && kept.count < MOST_CORNERS) {
            float share = at_a / (at_a - at_b);
            kept.corners[kept.count++] =
                (rp_vec2){rp_mix(a.x, b.x, share), rp_mix(a.y, b.y, share)};
        }
    }
    return kept;
}

static void stick_piece(racing_model *model, racing_face host, const rp_vec2 seen[3],
                        const polygon *piece, float lift, racing_stuff stuff)
{
    int first = model->point_count;
    stuff.part |= host.part & RACING_PART_LID;
    for (int i = 0; i < piece->count; i++) {
        racing_vertex point = {.vertex.color = stuff.color, .coat = stuff.coat, .is_stuck = true};
        rp_vec3 at = {0}, normal = {0};
        for (int k = 0; k < 3; k++) {
            const rp_vertex *corner = &model->points[host.corners[k]].vertex;
            point.hosts[k] = host.corners[k];
            point.shares[k] = turn(piece->corners[i], seen[(k + 1) % 3], seen[(k + 2) % 3]) /
                              turn(seen[0], seen[1], seen[2]);
            at = rp_add_scaled(at, corner->position, point.shares[k]);
            normal = rp_add_scaled(normal, corner->normal, point.shares[k]);
        }
        point.vertex.normal = rp_unit(normal);
        point.vertex.position = rp_add_scaled(at, point.vertex.normal, lift);
        racing_model_point(model, point);
        if (i >= 2)
            racing_model_face(model, (racing_face){{first, first + i - 1, first + i}, stuff.part});
    }
}

static void stick_one_side(racing_model *model, racing_projector from, const polygon *shape,
                           racing_stuff stuff)
{
    rp_vec3 towards = rp_cross(from.right, from.up);
    rp_vec2 low = shape->corners[0], high = low;
    for (int i = 1; i < shape->count; i++) {
        low = (rp_vec2){rp_min(low.x, shape->corners[i].x), rp_min(low.y, shape->corners[i].y)};
        high = (rp_vec2){rp_max(high.x, shape->corners[i].x), rp_max(high.y, shape->corners[i].y)};
    }
    /* A model's panels come before all else. */
    for (int i = 0; i < model->face_count && model->faces[i].part & RACING_PANELS; i++) {
        racing_face face = model->faces[i];
        if (!(face.part & from.parts) ||
            rp_dot(model->points[face.corners[0]].vertex.position, towards) < from.nearest)
            continue;
        rp_vec2 seen[3];
        unsigned beyond = ~0u; /* the sides of the shape's box that all three lie past */
        for (int k = 0; k < 3; k++) {
            rp_vec3 at = model->points[face.corners[k]].vertex.position;
            seen[k] = (rp_vec2){rp_dot(at, from.right), rp_dot(at, from.up)};
            beyond &= (seen[k].x < low.x) | (seen[k].x > high.x) << 1 | (seen[k].y < low.y) << 2 |
                      (seen[k].y > high.y) << 3;
        }
        if (beyond || rp_dot(rp_unit(racing_face_normal(model, face)), towards) < LEAST_FACING)
            continue;
        polygon piece = *shape;
        for (int k = 0; k < 3; k++)
            piece = left_of(&piece, seen[k], seen[(k + 1) % 3]);
        if (area_of(&piece) > SMALLEST_PIECE)
            stick_piece(model, face, seen, &piece, from.lift, stuff);
    }
}

static void wind_anticlockwise(polygon *shape)
{
    polygon given = *shape;
    for (int i = 0; area_of(&given) < 0 && i < given.count; i++)
        shape->corners[i] = given.corners[given.count - 1 - i];
}

void racing_stick(racing_model *model, racing_projector from, racing_profile shape,
                  racing_stuff stuff)
{
    polygon own = {.count = rp_min_int(shape.count, RACING_MOST_DECAL_CORNERS)};
    for (int side = 0; side <= model->is_mirroring; side++) {
        for (int i = 0; i < own.count; i++)
            own.corners[i] = (rp_vec2){shape.points[i].x * (side ? -1 : 1), shape.points[i].y};
        wind_anticlockwise(&own);
        stick_one_side(model, from, &own, stuff);
        /* The mirror image of a projector, with its right still on its right. */
        from.right = rp_v3(from.right.x, -from.right.y, -from.right.z);
        from.up.x *= -1;
    }
}

void racing_stick_patch(racing_model *model, racing_projector from, rp_vec2 middle,
                        rp_vec2 half_size, float radius, int steps, racing_stuff stuff)
{
    rp_vec2 corners[RACING_MOST_DECAL_CORNERS];
    int count = 0;
    steps = radius > 0 ? rp_clamp_int(steps, 1, RACING_MOST_DECAL_CORNERS / 4) : 1;
    radius = steps > 1 ? rp_min(radius, rp_min(half_size.x, half_size.y)) : 0;
    for (; count < 4 * steps; count++) {
        float angle = RP_PI / 2 * (count + 0.5f) / steps, x = rp_cos(angle), y = rp_sin(angle);
        corners[count] = (rp_vec2){middle.x + copysignf(half_size.x - radius, x) + radius * x,
                                   middle.y + copysignf(half_size.y - radius, y) + radius * y};
    }
    racing_stick(model, from, (racing_profile){corners, count}, stuff);
}

void racing_stick_line(racing_model *model, racing_projector from, rp_vec2 start, rp_vec2 end,
                       float width, racing_stuff stuff)
{
    rp_vec3 aside = rp_scale(rp_unit(rp_v3(start.y - end.y, end.x - start.x, 0)), width / 2);
    racing_stick(
        model, from,
        RACING_PROFILE({start.x - aside.x, start.y - aside.y}, {end.x - aside.x, end.y - aside.y},
                       {end.x + aside.x, end.y + aside.y}, {start.x + aside.x, start.y + aside.y}),
        stuff);
}

void racing_stick_words(racing_model *model, racing_projector from, rp_vec2 middle,
                        const char *words, float height, racing_stuff stuff)
{
    static const int QUAD[] = {0, 1, 2, 5}; /* its corners, among the six of its two triangles */
    rp_mesh writing = {0};
    rp_mesh_paint_words(&writing, (rp_pose){.position = {middle.x, middle.y, 0}}, words, height,
                        stuff.color);
    for (int i = 0; i + 6 <= writing.index_count; i += 6) {
        rp_vec2 corners[4];
        for (int k = 0; k < 4; k++) {
            rp_vec3 at = writing.vertices[writing.indices[i + QUAD[k]]].position;
            corners[k] = (rp_vec2){at.x, at.y};
        }
        racing_stick(model, from, (racing_profile){corners, 4}, stuff);
    }
    rp_mesh_free(&writing);
}
