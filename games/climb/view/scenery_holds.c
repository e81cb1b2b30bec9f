/* A hold is lofted through rings from the rock outwards. x and y are in half-widths and z is in
 * protrusions, so that the grip of every hold is at (0, 0.45, 0.75). */
#include "scenery_holds.h"

#include <rumpus/climber_view.h>

enum { DETAIL_COUNT = 3 };

static const float DULLING = 0.45f; /* of a loose hold, towards the rock */
static const float CRACK_HALF_WIDTH = 0.075f, CRACK_LIFT = 0.05f;

typedef struct ring {
    float z, half_width, bottom, top;
    float light;  /* scales the paint */
    float pocket; /* how far the middle of its top sinks, into shade */
    bool coarse;  /* it is kept when the hold is far away */
} ring;

typedef struct mould {
    uint32_t srgb;
    float squareness; /* from an ellipse at 0 */
    float smile;      /* how far its ends curve up */
    float taper;      /* how much narrower its top is than its bottom */
    int ring_count;
    const ring *rings;
} mould;

static const ring JUG[] = {
    {-0.2f, 1.08f, -1.0f, 0.82f, 0.6f, 0, true},      {0.26f, 1.02f, -0.88f, 0.7f, 1.0f, 0, false},
    {0.36f, 0.97f, -0.8f, 0.56f, 0.95f, 0.5f, false}, {0.78f, 0.86f, -0.48f, 0.42f, 1.1f, 0, true},
    {1.0f, 0.56f, -0.16f, 0.26f, 1.15f, 0, false},
};
static const ring CRIMP[] = {
    {-0.45f, 1.62f, -0.72f, 0.5f, 0.6f, 0, true},
    {0.75f, 1.5f, -0.32f, 0.46f, 1.0f, 0, true},
    {1.0f, 1.34f, -0.08f, 0.34f, 1.15f, 0, false},
};
static const ring SLOPER[] = {
    {-0.3f, 1.08f, -0.95f, 1.0f, 0.6f, 0, true},
    {0.4f, 0.93f, -0.86f, 0.76f, 0.9f, 0, false},
    {0.75f, 0.68f, -0.68f, 0.45f, 1.05f, 0, true},
    {0.96f, 0.34f, -0.42f, 0.12f, 1.15f, 0, false},
};
static const ring CHIP[] = {
    {-0.5f, 1.25f, -1.0f, 0.6f, 0.6f, 0, true},
    {0.85f, 0.8f, -0.25f, 0.48f, 1.05f, 0, true},
};

static const mould MOULDS[] = {
    [RP_HOLD_JUG] = {0x4cb468, 0.1f, 0.3f, -0.15f, RP_COUNT(JUG), JUG},
    [RP_HOLD_CRIMP] = {0xff8a24, 0.8f, -0.05f, -0.12f, RP_COUNT(CRIMP), CRIMP},
    [RP_HOLD_SLOPER] = {0x4a94e0, 0, 0, 0.16f, RP_COUNT(SLOPER), SLOPER},
    [RP_HOLD_CHIP] = {0xeae2cc, 0.2f, 0, -0.3f, RP_COUNT(CHIP), CHIP},
};

typedef struct detail {
    int sides;
    float range; /* m */
} detail;

static const detail HAND_DETAILS[DETAIL_COUNT] = {{6, 32}, {8, 7}, {16, 3.2f}};
static const detail CHIP_DETAILS[DETAIL_COUNT] = {{4, 15}, {5, 6.5f}, {8, 2.5f}};

typedef struct casting {
    const mould *mould;
    int variant, sides;
    rp_color color;
} casting;

rp_color climb_hold_color(rp_hold_kind kind)
{
    return rp_hex(MOULDS[kind].srgb);
}

rp_vec2 climb_hold_half_size(const rp_hold *hold)
{
    const ring *root = &MOULDS[hold->kind].rings[0];
    return (rp_vec2){hold->half_width * root->half_width,
                     hold->half_width * (root->top - root->bottom) / 2};
}

static rp_vertex ring_vertex(const casting *cast, const ring *at, int side)
{
    const mould *shape = cast->mould;
    float angle = 2 * RP_PI * side / cast->sides, x = rp_cos(angle), y = rp_sin(angle);
    float swell = rp_mix(1, 1 / rp_max(fabsf(x), fabsf(y)), shape->squareness);
    /* Variants differ everywhere but on top, where the hand goes. */
    swell *= 1 + 0.11f * rp_sin(3 * angle + 2.1f * cast->variant) * (1 - rp_max(y, 0));
    float sunk = at->pocket * rp_smoothstep(0.3f, 0.9f, y);
    x *= swell * (1 - shape->taper * y);
    float height = rp_mix(at->bottom, at->top, 0.5f + 0.5f * y * swell);
    return (rp_vertex){
        .position = {x * at->half_width, height + shape->smile * x * x - sunk, at->z},
        .color = rp_color_scale(cast->color, at->light * rp_max(1 - 2 * sunk, 0.06f)),
    };
}

static void add_ring(rp_mesh *mesh, const casting *cast, const ring *at)
{
    uint32_t first = mesh->vertex_count;
    for (int side = 0; side < cast->sides; side++)
        rp_mesh_vertex(mesh, ring_vertex(cast, at, side));
    for (int side = 0; first > 0 && side < cast->sides; side++) {
        uint32_t here = first + side, next = first + (side + 1) % cast->sides;
        rp_mesh_quad(mesh, here - cast->sides, next - cast->sides, next, here);
    }
}

static void add_tip(rp_mesh *mesh, const casting *cast)
{
    const ring *last = &cast->mould->rings[cast->mould->ring_count - 1];
    uint32_t first = mesh->vertex_count - cast->sides;
    uint32_t tip = rp_mesh_vertex(
        mesh, (rp_vertex){.position = {0, (last->bottom + last->top) / 2, last->z + 0.06f},
                          .color = rp_color_scale(cast->color, last->light)});
    for (int side = 0; side < cast->sides; side++)
        rp_mesh_triangle(mesh, first + side, first + (side + 1) % cast->sides, tip);
}

/* Runs from the rock below the hold over its tip to the rock above, along the mesh's own edges. */
static void add_crack(rp_mesh *mesh, const casting *cast)
{
    int tip = mesh->vertex_count - 1, ring_count = tip / cast->sides;
    for (int step = -ring_count; step <= ring_count; step++) {
        int ring_index = ring_count - (step < 0 ? -step : step);
        int side = (step < 0 ? 3 : 1) * cast->sides / 4 + (ring_index + cast->variant) % 2 - 1;
        rp_vertex middle = mesh->vertices[step == 0 ? tip : ring_index * cast->sides + side];
        middle.position = rp_add_scaled(middle.position, middle.normal, CRACK_LIFT);
        middle.color = rp_color_scale(cast->color, 0.05f);
        middle.position.x -= CRACK_HALF_WIDTH;
        uint32_t left = rp_mesh_vertex(mesh, middle);
        middle.position.x += 2 * CRACK_HALF_WIDTH;
        rp_mesh_vertex(mesh, middle);
        if (step > -ring_count)
            rp_mesh_quad(mesh, left - 2, left - 1, left + 1, left);
    }
}

static rp_drawable upload_hold(const climb_site *site, rp_hold_kind kind, int variant, bool loose)
{
    const mould *shape = &MOULDS[kind];
    const detail *details = kind == RP_HOLD_CHIP ? CHIP_DETAILS : HAND_DETAILS;
    rp_color color = climb_hold_color(kind);
    if (loose)
        color = rp_color_mix(color, rp_color_scale(site->rock, 0.7f), DULLING);
    rp_drawable twin = {0};
    for (int level = 0; level < DETAIL_COUNT; level++) {
        bool coarse = level == 0;
        casting cast = {shape, variant, details[level].sides, color};
        rp_mesh mesh = {0};
        for (int i = 0; i < shape->ring_count; i++)
            if (!coarse || shape->rings[i].coarse)
                add_ring(&mesh, &cast, &shape->rings[i]);
        add_tip(&mesh, &cast);
        rp_mesh_smooth(&mesh);
        if (loose)
            add_crack(&mesh, &cast);
        twin = rp_scene_take_mesh_as(
            site->scene, &mesh,
            (rp_drawable_desc){.finish = RP_FINISH_SMOOTH,
                               .shadowless = coarse,
                               .range = details[level].range * climb_range_scale(site),
                               .far = twin});
    }
    return twin;
}

climb_hold_shapes climb_upload_holds(const climb_site *site)
{
    climb_hold_shapes shapes = {0};
    for (int kind = 0; kind < RP_COUNT(MOULDS); kind++) {
        for (int variant = 0; kind != RP_HOLD_EDGE && variant < CLIMB_HOLD_VARIANTS; variant++) {
            shapes.sound[kind][variant] = upload_hold(site, kind, variant, false);
            shapes.loose[kind][variant] = upload_hold(site, kind, variant, true);
        }
    }
    return shapes;
}

rp_drawable climb_hold_drawable(const climb_hold_shapes *shapes, const rp_wall *wall, int index)
{
    const rp_hold *hold = &wall->holds[index];
    int variant = index % CLIMB_HOLD_VARIANTS;
    return hold->loose >= 0 ? shapes->loose[hold->kind][variant]
                            : shapes->sound[hold->kind][variant];
}

rp_instance climb_hold_instance(const rp_wall *wall, int index)
{
    const rp_hold *hold = &wall->holds[index];
    float light = 1 + 0.1f * rp_noise(0, index, 1);
    return (rp_instance){
        .pose = rp_wall_hold_pose(wall, index),
        .scale = {hold->half_width, hold->half_width, hold->protrusion},
        .tint = {light, light, light},
    };
}
