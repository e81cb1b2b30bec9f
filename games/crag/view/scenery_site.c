#include "scenery_site.h"

#include <string.h>

static const float BETWEEN_ROCKS = 3.5f; /* m, in a race */
static const float LINE_UP_AHEAD = 8.5f; /* m from the rock */

static const crag_country COUNTRIES[CRAG_STONE_COUNT] = {
    [CRAG_GRANITE] = {0xc4bab0, 0x9c9a9c, 0xc4a284, 0x5c5c66, 0xb8c088, 0x6c8848, .strata = 0.05f,
                      .streaks = 0.5f, .damp = 0.7f, .broadleaves = 0.1f,
                      .nature = {0x68964e, 0x96ac5c, 0xa89878, .leaves = 0x78a44c}},
    [CRAG_SANDSTONE] = {0xdcb488, 0xc08c68, 0xcc8860, 0x6c5048, 0xc8c4a0, 0x8c9450, .strata = 1,
                        .streaks = 0.55f, .damp = 0.25f, .broadleaves = 0.4f,
                        .nature = {0x849c50, 0xb8b068, 0xd0b088, .leaves = 0x94a850}},
    [CRAG_LIMESTONE] = {0xc0bcb0, 0x949ca8, 0xc8a478, 0x586274, 0xe0dcc8, 0x74904c, .strata = 0.35f,
                        .streaks = 0.9f, .damp = 0.45f, .broadleaves = 0.7f,
                        .nature = {0x68984e, 0x9cb060, 0xb4a484, .leaves = 0x88b054}},
    [CRAG_GRITSTONE] = {0xb8a488, 0x908878, 0xac8860, 0x545048, 0xa4b488, 0x688044, .strata = 0.6f,
                        .streaks = 0.45f, .damp = 1, .broadleaves = 0.85f,
                        .nature = {0x6c904c, 0xa8a45c, 0x94846c, .leaves = 0xa8ac48}},
    [CRAG_BASALT] = {0xa0a0a6, 0x848892, 0xa08c7c, 0x585c68, 0xc0b068, 0x648c4c, .strata = 0,
                     .streaks = 0.4f, .damp = 0.8f, .broadleaves = 0.25f,
                     .nature = {0x54884c, 0x7ca456, 0x8c8470, .needles = 0x2a6050}},
};

/* Under a low sun the leaves have turned. */
static const struct {
    const char *mood;
    uint32_t leaves;
} SEASONS[] = {{"golden_hour", 0xe0a040}, {"sunset", 0xd88048}, {"overcast", 0xd0a840}};

/* Across the way that the climbers face, along whichever axis is nearer to that. */
static rp_vec3 row_step(const crag_world *world)
{
    rp_bounds rock = rp_stone_bounds(world->boulder->stone);
    rp_vec3 size = rp_sub(rock.high, rock.low), ahead = rp_heading(world->ascents[0]->yaw);
    if (fabsf(ahead.z) >= fabsf(ahead.x))
        return rp_v3(copysignf(size.x + BETWEEN_ROCKS, -ahead.z), 0, 0);
    return rp_v3(0, 0, copysignf(size.z + BETWEEN_ROCKS, ahead.x));
}

rp_vec3 crag_rock_origin(const rp_stage *stage, int seat)
{
    if (stage->setup->mode != CRAG_MODE_RACE)
        return rp_v3(0, 0, 0);
    return rp_scale(row_step(stage->world), seat);
}

crag_site crag_site_survey(const rp_stage *stage)
{
    const crag_world *world = stage->world;
    const crag_level *level = stage->setup->level;
    bool has_row = stage->setup->mode == CRAG_MODE_RACE && !rp_stage_is_lined_up(stage);
    crag_site site = {
        .scene = stage->scene,
        .world = world,
        .level = level,
        .stone = world->boulder->stone,
        .bounds = rp_stone_bounds(world->boulder->stone),
        .country = COUNTRIES[level->stone],
        .seed = level->seed,
        .rock_count = has_row ? stage->setup->seat_count : 1,
        .row_step = row_step(world),
        .landing = {rp_flat(world->ascents[0]->start), rp_quat_yaw(world->ascents[0]->yaw)},
    };
    site.country.nature.rock = site.country.weathered;
    for (int i = 0; i < RP_COUNT(SEASONS); i++)
        if (strcmp(level->mood, SEASONS[i].mood) == 0)
            site.country.nature.leaves = SEASONS[i].leaves;
    site.line_up =
        rp_v3((site.bounds.low.x + site.bounds.high.x) / 2, 0, site.bounds.high.z + LINE_UP_AHEAD);
    return site;
}

float crag_sun_turn(const crag_level *level, const rp_ascent *ascent)
{
    bool is_on_made_face = !level->rock[0] && rp_heading(ascent->yaw).z < -0.5f;
    return is_on_made_face ? 0 : ascent->yaw;
}

float crag_noise(const crag_site *site, crag_layer layer, float x, float y)
{
    return rp_noise(site->seed * CRAG_LAYER_COUNT + layer, x, y);
}

/* Two sheets of it, at a slant to each other. */
float crag_solid_noise(const crag_site *site, crag_layer layer, rp_vec3 at, float width,
                       float height)
{
    float up = at.y / height, x = at.x / width, z = at.z / width;
    return 0.7f * (crag_noise(site, layer, x + 0.6f * z, up + 0.25f * z) +
                   crag_noise(site, layer, z - 0.55f * x + 40, 1.31f * up - 0.2f * x));
}

void crag_place_by_rocks(const crag_site *site, rp_mesh *mesh, rp_drawable_desc desc)
{
    rp_drawable drawable = rp_scene_take_mesh_as(site->scene, mesh, desc);
    for (int rock = 0; rock < site->rock_count; rock++)
        rp_scene_place(site->scene, drawable,
                       &(rp_instance){.pose.position = rp_scale(site->row_step, rock)});
}

void crag_plant_by_rocks(const crag_site *site, rp_nature *nature, rp_nature_kind kind,
                         rp_vec3 point, float size)
{
    for (int rock = 0; rock < site->rock_count; rock++)
        rp_nature_place(nature, kind, rp_add_scaled(point, site->row_step, rock), size);
}

float crag_from_rock(const crag_site *site, rp_vec3 point)
{
    const float ankle = 0.12f;
    rp_stone_point nearest;
    if (!rp_stone_nearest(site->stone, rp_v3(point.x, ankle, point.z), CRAG_NEAR_ROCK, &nearest))
        return CRAG_NEAR_ROCK;
    return nearest.distance;
}
