/* Markings. Each is a depth that is positive inside it, in chests on the body and in skulls on the
 * head, so that one pattern fits every build. */
#include "model.h"

#include <rumpus/random.h>

#define EDGE 0.05f /* half the width of a marking's border */

typedef struct brush {
    const dog_coat *coat;
    rp_color color;
} brush;

static void mark(brush *paint, uint32_t marking, float depth)
{
    if (!(paint->coat->markings & marking))
        return;
    rp_color color = rp_hex(marking < DOG_BIB ? paint->coat->dark : paint->coat->light);
    paint->color = rp_color_mix(paint->color, color, rp_smoothstep(-EDGE, EDGE, depth));
}

static float blotches(uint32_t seed, rp_vec3 point, float frequency)
{
    return rp_noise(seed, frequency * (point.z + 0.6f * point.x),
                    frequency * (point.y - 0.7f * point.x));
}

static float within(rp_vec3 point, rp_vec3 middle, float radius)
{
    return radius - rp_distance(point, middle);
}

/* A ball lies somewhere in each cell of a lattice, and leaves a spot where it meets the skin. */
static float spots(rp_vec3 point, float spacing)
{
    rp_vec3 at = rp_scale(point, 1 / spacing);
    at.z += 0.5f * floorf(at.y);
    at.x += 0.37f * floorf(at.z);
    rp_vec3 cell = {floorf(at.x), floorf(at.y), floorf(at.z)};
    rp_random random = rp_random_seeded(7, (uint32_t)lroundf(cell.x + 31 * cell.y + 997 * cell.z));
    float radius = rp_random_range(&random, 0.28f, 0.43f);
    cell.x += 0.5f;
    cell.y += rp_random_range(&random, radius, 1 - radius);
    cell.z += rp_random_range(&random, radius, 1 - radius);
    return spacing * within(at, cell, radius);
}

static void mark_all_over(brush *paint, rp_vec3 point, float spot_spacing)
{
    if (paint->coat->markings & DOG_SPOTS)
        mark(paint, DOG_SPOTS, 1.5f * spots(point, spot_spacing));
    mark(paint, DOG_MERLE, 0.3f * (blotches(3, point, 3) - 0.2f));
    mark(paint, DOG_BRINDLE, 0.022f * sinf(13 * point.z + 3 * blotches(5, point, 2.5f)));
}

rp_color dog_paint_body(const void *context, rp_vec3 point, rp_vec3 normal)
{
    const dog_model *model = context;
    const dog_build *build = model->build;
    float unit = 1 / build->shape.chest, length = build->shape.length * unit;
    rp_vec3 at = rp_scale(rp_sub(point, build->joints[DOG_CHEST]), unit);
    float ragged = 0.1f * blotches(1, at, 2);
    float up_neck = at.y * sinf(DOG_NECK_RISE) - at.z * cosf(DOG_NECK_RISE);
    brush paint = {model->coat, rp_hex(model->coat->base)};

    mark_all_over(&paint, at, 0.62f);
    float from_middle = (at.z - 0.6f * length) / (0.6f * length);
    mark(&paint, DOG_SADDLE, at.y + 0.35f - 0.9f * powf(from_middle, 4) + ragged);
    float patches = rp_max(within(at, rp_v3(0.35f, 0.7f, 0.35f * length), 0.85f),
                           within(at, rp_v3(-0.2f, 0.8f, length + 0.2f), 0.8f));
    mark(&paint, DOG_PIED, ragged - patches);
    float bib = rp_min(0.52f - fabsf(at.x), -0.55f - at.z - 0.45f * rp_max(at.y, 0));
    float belly = rp_min(0.5f * (-normal.y - 0.55f), length + 0.3f - at.z);
    mark(&paint, DOG_BIB, rp_max(bib, belly) + ragged);
    float sock = rp_max(0.55f * build->shape.clearance, 2.6f * build->paw);
    mark(&paint, DOG_SOCKS, (sock - point.y) * unit + ragged);
    mark(&paint, DOG_SHAWL, rp_min(0.45f - fabsf(up_neck - 0.85f), 0.25f - at.z) + ragged);
    return rp_color_scale(paint.color, 0.95f + 0.05f * blotches(2, at, 3));
}

rp_color dog_paint_head(const void *context, rp_vec3 point, rp_vec3 normal)
{
    (void)normal;
    const dog_model *model = context;
    const dog_shape *shape = &model->build->shape;
    rp_vec3 at = rp_scale(rp_sub(point, model->build->joints[DOG_HEAD]), 1 / shape->skull);
    brush paint = {model->coat, rp_hex(model->coat->base)};
    if (at.z > -0.55f || !(model->coat->markings & DOG_SPOTS))
        mark_all_over(&paint, at, 0.42f);

    at.x = fabsf(at.x);
    rp_vec3 snout = {0, -0.42f, rp_min(at.z, -0.95f)};
    float muzzle = within(at, snout, shape->jowl + 0.13f);
    mark(&paint, DOG_GOGGLES, 0.6f * within(at, rp_v3(0.45f, 0.1f, -0.8f), 0.37f));
    mark(&paint, DOG_MASK, 0.5f * (muzzle + 0.03f));
    mark(&paint, DOG_MUZZLE, rp_min(muzzle, -0.02f - at.y));
    mark(&paint, DOG_CHEEKS,
         rp_min(-0.1f - at.y - 0.12f * at.z + 0.1f * (at.x - 0.9f), 0.3f - at.z));
    float blaze =
        0.08f + 0.3f * rp_smoothstep(0.2f, -0.25f, at.y) + 0.06f * rp_smoothstep(0.3f, 0.8f, at.y);
    mark(&paint, DOG_BLAZE, rp_min(blaze - at.x, 0.3f * (-0.1f - at.z)));
    if (model->coat->markings & DOG_CHEEKS && model->coat->markings & DOG_PIPS)
        mark(&paint, DOG_BLAZE, within(at, rp_v3(0.42f, 0.12f, -0.8f), 0.42f));
    return paint.color;
}

rp_color dog_paint_tail(const dog_model *model, float along)
{
    brush paint = {model->coat, rp_hex(model->coat->base)};
    mark(&paint, DOG_SADDLE, 1);
    mark(&paint, DOG_TIP, along - 0.7f);
    return rp_color_scale(paint.color, 0.95f);
}
