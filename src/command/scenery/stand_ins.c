/* From a prop to its stand-in's mesh. */
#include "command/scenery/parts.h"

#include "base/text.h"
#include <string.h>

static const float FOOT_LIGHT = 0.7f, FOOT_HEIGHT = 0.9f; /* at the ground; m to full light */

static const float SKYWARD_LEAN = 0.2f; /* of normals, so that a side out of the sun is not dull */

static const struct {
    void (*make)(rp_workbench *bench);
    bool is_a_run; /* it is made along its longer side */
} MAKERS[RP_PROP_KIND_COUNT] = {
    [RP_PROP_CRATE] = {rp_make_crate, false},        [RP_PROP_BARRIER] = {rp_make_barrier, true},
    [RP_PROP_SANDBAGS] = {rp_make_sandbags, true},   [RP_PROP_BARREL] = {rp_make_barrel, false},
    [RP_PROP_CONTAINER] = {rp_make_container, true}, [RP_PROP_WALL] = {rp_make_wall, true},
    [RP_PROP_FENCE] = {rp_make_fence, true},         [RP_PROP_HEDGE] = {rp_make_hedge, true},
    [RP_PROP_TREE] = {rp_make_tree, false},          [RP_PROP_PINE] = {rp_make_pine, false},
    [RP_PROP_BUSH] = {rp_make_bush, false},          [RP_PROP_FLOWERS] = {rp_make_flowers, false},
    [RP_PROP_ROCK] = {rp_make_rock, false},          [RP_PROP_HOUSE] = {rp_make_house, false},
    [RP_PROP_SHED] = {rp_make_shed, false},          [RP_PROP_KENNEL] = {rp_make_kennel, false},
    [RP_PROP_TENT] = {rp_make_tent, false},          [RP_PROP_TOWER] = {rp_make_tower, false},
    [RP_PROP_BENCH] = {rp_make_bench, false},        [RP_PROP_LAMP] = {rp_make_lamp, false},
    [RP_PROP_FLAG] = {rp_make_flag, false},
};

static uint32_t color_named_in(const rp_prop *prop)
{
    static const struct {
        const char *word;
        uint32_t srgb;
    } COLORS[] = {{"red", 0xc9483a},    {"blue", 0x3f78c8},  {"green", 0x5c8a55},
                  {"yellow", 0xe8b93c}, {"white", 0xf1ece0}, {"brown", 0x9a6c44}};
    char name[sizeof prop->name], *rest = NULL;
    rp_text_copy(name, sizeof name, prop->name);
    for (char *word = strtok_r(name, "_- ", &rest); word; word = strtok_r(NULL, "_- ", &rest))
        for (int i = 0; i < RP_COUNT(COLORS); i++)
            if (rp_same_name(word, COLORS[i].word))
                return COLORS[i].srgb;
    return 0;
}

static rp_workbench bench_for(rp_vec3 size)
{
    return (rp_workbench){.size = size, .half = rp_scale(size, 0.5f)};
}

/* Trim has a thickness of its own, so at odd sizes it may have to be pressed back within bounds. */
static rp_mesh finished(rp_workbench *bench, rp_quat turn)
{
    rp_vec3 half = bench->half;
    float foot = rp_min(FOOT_HEIGHT, bench->size.y);
    rp_bench_soften(bench, 0, SKYWARD_LEAN);
    for (int i = 0; i < bench->mesh.vertex_count; i++) {
        rp_vertex *vertex = &bench->mesh.vertices[i];
        rp_vec3 at = vertex->position;
        at = rp_v3(rp_clamp(at.x, -half.x, half.x), rp_clamp(at.y, 0, bench->size.y),
                   rp_clamp(at.z, -half.z, half.z));
        *vertex = (rp_vertex){
            rp_rotate(turn, at), rp_rotate(turn, vertex->normal),
            rp_color_scale(vertex->color, rp_mix(FOOT_LIGHT, 1, sqrtf(rp_min(at.y / foot, 1))))};
    }
    return bench->mesh;
}

rp_mesh rp_stand_in_mesh(const rp_prop *prop, rp_nature_colors colors, uint32_t seed,
                         bool is_coarse)
{
    rp_prop_kind kind = rp_prop_kind_of(prop);
    rp_vec3 size = rp_prop_size(prop);
    bool is_turned = MAKERS[kind].is_a_run && size.z > size.x;
    rp_workbench bench = bench_for(is_turned ? rp_v3(size.z, size.y, size.x) : size);
    bench.random = rp_random_seeded(seed, kind);
    bench.colors = colors;
    bench.named_srgb = color_named_in(prop);
    bench.is_coarse = is_coarse;
    MAKERS[kind].make(&bench);
    return finished(&bench, rp_quat_yaw(is_turned ? RP_PI / 2 : 0));
}

rp_mesh rp_block_mesh(const rp_block *block)
{
    const float bevel = 0.07f;
    rp_workbench bench = bench_for(block->size);
    rp_part_box(&bench, rp_v3(0, 0, 0), block->size, bevel, block->color);
    return finished(&bench, RP_NO_ROTATION);
}
