#include "figure/character/dye.h"

enum { SWATCHES = 192, LARGEST_SIDE = 1024, USUAL_SHADE = 170, CHANNELS = 4 };
enum { BODY, HEAD, REGIONS };

static const float LIMB_WORTH = 0.35f; /* of the trunk's, area for area */
static const float GOOD_SHARE = 0.25f; /* of a region, for a colour to count as one of its own */
static const float APART[] = {0.07f, 0.11f}, TONE_RANGE[] = {1.9f, 2.6f}; /* all alike, to not */
static const float STRONG[] = {0.06f, 0.1f};                              /* from grey */
static const float SAME_HUE[] = {0.62f, 0.76f};                           /* cosines */
static const float DARKEST_SHADE = 0.6f, LIGHTEST_SHADE = 1.25f;

/* Roots of light are about what the eye sees. */
static rp_vec3 seen(rp_color color)
{
    const float black = 0.004f; /* has no hue */
    return rp_v3(sqrtf(color.r + black), sqrtf(color.g + black), sqrtf(color.b + black));
}

static float tone_of(rp_vec3 color)
{
    return color.x + color.y + color.z;
}

/* From grey to its colour, at one brightness. */
static rp_vec3 chroma_of(rp_vec3 color)
{
    return rp_sub(rp_scale(color, 1 / tone_of(color)), rp_v3(1 / 3.0f, 1 / 3.0f, 1 / 3.0f));
}

/* Strong colours need only share a hue, unless it is that of skin, wood and leather. */
static float likeness(rp_vec3 a, rp_vec3 b)
{
    rp_vec3 first = chroma_of(a), second = chroma_of(b);
    float ratio = rp_max(tone_of(a) / tone_of(b), tone_of(b) / tone_of(a));
    float close = rp_smoothstep(APART[1], APART[0], rp_distance(first, second)) *
                  rp_smoothstep(TONE_RANGE[1], TONE_RANGE[0], ratio);
    if ((a.x > a.y && a.y > a.z) || (b.x > b.y && b.y > b.z))
        return close;
    float strong = rp_smoothstep(STRONG[0], STRONG[1], rp_min(rp_length(first), rp_length(second)));
    return rp_max(close, strong * rp_smoothstep(SAME_HUE[0], SAME_HUE[1],
                                                rp_dot(rp_unit(first), rp_unit(second))));
}

int rp_triangle_owner(const rp_anatomy *anatomy, int part, const uint32_t corners[3])
{
    const rp_skin_pull *pulls = anatomy->model->rigging->pulls[part];
    if (!pulls)
        return anatomy->owners[anatomy->model->parts[part].node];
    int first = anatomy->owners[pulls[corners[0]].nodes[0]];
    int second = anatomy->owners[pulls[corners[1]].nodes[0]];
    return second == anatomy->owners[pulls[corners[2]].nodes[0]] ? second : first;
}

/* Colours taken at even steps of area. With no steps, it only adds up the areas. */
typedef struct swatches {
    float step, area;
    rp_color colors[SWATCHES];
    int count;
} swatches;

static rp_color color_of(const rp_model_part *part, const uint32_t corners[3])
{
    if (!part->texture)
        return part->mesh.vertices[corners[0]].color;
    rp_vec2 a = part->uvs[corners[0]], b = part->uvs[corners[1]], c = part->uvs[corners[2]];
    return rp_image_color(part->texture, (rp_vec2){(a.x + b.x + c.x) / 3, (a.y + b.y + c.y) / 3});
}

static void take_swatches(const rp_anatomy *anatomy, const bool *is_worn, swatches regions[REGIONS])
{
    for (int index = 0; index < anatomy->model->part_count; index++) {
        const rp_model_part *part = &anatomy->model->parts[index];
        for (int i = 0; is_worn[index] && i < part->mesh.index_count; i += 3) {
            const uint32_t *corners = &part->mesh.indices[i];
            rp_vec3 a = part->mesh.vertices[corners[0]].position;
            rp_vec3 b = rp_sub(part->mesh.vertices[corners[1]].position, a);
            rp_vec3 c = rp_sub(part->mesh.vertices[corners[2]].position, a);
            int owner = rp_triangle_owner(anatomy, index, corners);
            swatches *of = &regions[owner == RP_BONE_HEAD ? HEAD : BODY];
            of->area += rp_length(rp_cross(b, c)) * (owner > RP_BONE_HEAD ? LIMB_WORTH : 1);
            while (of->step > 0 && of->count < SWATCHES && of->area > (of->count + 0.5f) * of->step)
                of->colors[of->count++] = color_of(part, corners);
        }
    }
}

static float share_like(const swatches *of, rp_color color)
{
    float sum = 0;
    for (int i = 0; i < of->count; i++)
        sum += likeness(seen(of->colors[i]), seen(color));
    return sum / rp_max_int(of->count, 1);
}

static bool is_all(const swatches *of, rp_color color)
{
    const float same = 0.02f;
    for (int i = 0; i < of->count; i++)
        if (rp_distance(seen(of->colors[i]), seen(color)) > same)
            return false;
    return true;
}

static rp_color mean_like(const swatches *of, rp_color color)
{
    rp_color mean = color;
    float sum = 1;
    for (int i = 0; i < of->count; i++) {
        float weight = likeness(seen(of->colors[i]), seen(color));
        sum += weight;
        mean = rp_color_mix(mean, of->colors[i], weight / sum);
    }
    return mean;
}

/* A colour that the head has too is likely to be skin, and is dyed only for want of another. */
rp_dye_plan rp_dye_plan_make(const rp_anatomy *anatomy, const bool *is_worn)
{
    swatches regions[REGIONS] = {0};
    take_swatches(anatomy, is_worn, regions);
    for (int i = 0; i < REGIONS; i++)
        regions[i] = (swatches){.step = regions[i].area / SWATCHES};
    take_swatches(anatomy, is_worn, regions);
    rp_dye_plan plan = {0};
    float best = 0;
    for (int i = 0; i < regions[BODY].count; i++) {
        rp_color color = regions[BODY].colors[i];
        float share = share_like(&regions[BODY], color);
        bool is_cloth = share_like(&regions[HEAD], color) < GOOD_SHARE;
        float merit = share + (is_cloth && share > GOOD_SHARE);
        if (merit > best)
            plan = (rp_dye_plan){mean_like(&regions[BODY], color), .spares_head = is_cloth};
        best = rp_max(best, merit);
    }
    plan.is_plain = anatomy->model->image_count == 0 && is_all(&regions[BODY], plan.cloth) &&
                    is_all(&regions[HEAD], plan.cloth);
    return plan;
}

rp_stain rp_stain_of(const rp_dye_plan *plan, rp_color color)
{
    rp_vec3 own = seen(color), cloth = seen(plan->cloth);
    float shade = rp_clamp(tone_of(own) / tone_of(cloth), DARKEST_SHADE, LIGHTEST_SHADE);
    return (rp_stain){(uint8_t)(UINT8_MAX * likeness(own, cloth)), (uint8_t)(USUAL_SHADE * shade)};
}

rp_color rp_dyed(rp_color color, rp_stain stain, rp_color dye)
{
    float shade = (float)stain.shade / USUAL_SHADE;
    return rp_color_mix(color, rp_color_scale(dye, shade * shade), (float)stain.amount / UINT8_MAX);
}

static rp_image shrunk(const rp_image *whole, rp_arena *arena)
{
    size_t across = whole->width > LARGEST_SIDE ? 2 : 1,
           down = whole->height > LARGEST_SIDE ? 2 : 1;
    rp_image image = {.width = (int)(whole->width / across), .height = (int)(whole->height / down)};
    size_t row = (size_t)whole->width * CHANNELS;
    size_t right = (across - 1) * CHANNELS, below = (down - 1) * row;
    uint8_t *out = image.pixels =
        rp_arena_alloc(arena, (size_t)image.width * image.height, CHANNELS);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            const uint8_t *in = &whole->pixels[y * down * row + x * across * CHANNELS];
            for (int channel = 0; channel < CHANNELS; channel++, in++)
                *out++ = (in[0] + in[right] + in[below] + in[below + right]) / 4;
        }
    return image;
}

rp_fabric rp_fabric_build(const rp_image *image, const rp_dye_plan *plan, rp_arena *arena)
{
    rp_fabric fabric = {.image = shrunk(image, arena)};
    float linear[UINT8_MAX + 1];
    for (int i = 0; i < RP_COUNT(linear); i++)
        linear[i] = rp_hex(i).b;
    int count = fabric.image.width * fabric.image.height;
    rp_stain *stains = rp_arena_alloc(arena, count, sizeof *stains);
    const uint8_t *pixel = fabric.image.pixels;
    for (int i = 0; i < count; i++, pixel += CHANNELS) {
        stains[i] =
            rp_stain_of(plan, (rp_color){linear[pixel[0]], linear[pixel[1]], linear[pixel[2]]});
        fabric.stains = stains[i].amount > 0 ? stains : fabric.stains;
    }
    return fabric;
}

rp_image rp_fabric_dye(const rp_fabric *fabric, rp_color dye, rp_arena *arena)
{
    rp_image image = fabric->image;
    if (!fabric->stains)
        return image;
    size_t count = (size_t)image.width * image.height;
    uint32_t srgb = rp_hex_of(dye);
    const uint8_t channels[] = {srgb >> 16, srgb >> 8, srgb};
    uint8_t *pixel = image.pixels = rp_arena_copy(arena, image.pixels, count * CHANNELS);
    for (const rp_stain *stain = fabric->stains; count > 0; count--, stain++, pixel += CHANNELS)
        for (int i = 0; stain->amount > 0 && i < RP_COUNT(channels); i++) {
            int dyed = rp_min_int(channels[i] * stain->shade / USUAL_SHADE, UINT8_MAX);
            pixel[i] += (dyed - pixel[i]) * stain->amount / UINT8_MAX;
        }
    return image;
}
