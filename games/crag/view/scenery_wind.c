/* A level's wind: pennants on the top and by the landing, and leaves that blow past. */
#include "scenery_site.h"

enum { LEAVES = 60 }; /* about each rock */

static const float CALM = 0.5f;        /* m/s */
static const float POLE_HEIGHT = 1.3f; /* m */
static const float LEAF_MARGIN = 4;    /* m round the rock */
static const float LEAF_PACE = 0.55f;  /* of the wind's */
static const uint32_t POLE = 0x9a7850, CLOTH = 0xf08838;

static rp_drawable upload_leaf(const crag_site *site)
{
    const rp_vec3 stalk = {-0.05f, 0, 0}, tip = {0.06f, 0, 0};
    rp_color color = rp_hex(site->country.nature.dry_grass);
    rp_mesh mesh = {0};
    for (int side = -1; side <= 1; side += 2) {
        rp_vec3 edge = {-0.01f, 0.012f, side * 0.028f};
        rp_mesh_facet(&mesh, stalk, tip, edge, color);
        rp_mesh_facet(&mesh, tip, stalk, edge, color);
    }
    return rp_scene_take_mesh_as(site->scene, &mesh,
                                 (rp_drawable_desc){.shadowless = true, .range = 20});
}

crag_wind crag_raise_wind(const crag_site *site, rp_vec3 cairn)
{
    crag_wind wind = {.velocity = site->level->wind};
    if (rp_length(wind.velocity) < CALM)
        return wind;
    const rp_vec3 feet[] = {cairn, crag_beside_landing(site, -4.5f, 0.7f)};
    rp_mesh poles = {0};
    for (int i = 0; i < RP_COUNT(feet); i++) {
        wind.hoists[i] = rp_raised(feet[i], POLE_HEIGHT);
        rp_mesh_rod(&poles, feet[i], wind.hoists[i], 0.014f, 5, rp_hex(POLE));
    }
    crag_place_by_rocks(site, &poles, (rp_drawable_desc){0});
    wind.pennant = rp_pennant_upload(site->scene, 0.7f, 0.26f, rp_hex(CLOTH));
    wind.leaf = upload_leaf(site);
    return wind;
}

static float fraction(float value)
{
    return value - floorf(value);
}

/* Each leaf crosses a box over and over, and shrinks to nothing at its sides. */
static void draw_leaves(const crag_wind *wind, const crag_site *site, int rock)
{
    rp_vec3 low = rp_flat(rp_sub(site->bounds.low, rp_v3(LEAF_MARGIN, 0, LEAF_MARGIN)));
    rp_vec3 size = rp_sub(rp_add(site->bounds.high, rp_v3(LEAF_MARGIN, 1, LEAF_MARGIN)), low);
    low = rp_add_scaled(low, site->row_step, rock);
    rp_random random = rp_random_seeded(site->seed, rock);
    for (int leaf = 0; leaf < LEAVES; leaf++) {
        float pace = LEAF_PACE * rp_random_range(&random, 0.7f, 1.3f);
        float spin = wind->seconds * rp_random_range(&random, 4, 9) + leaf;
        rp_vec3 gone = rp_scale(wind->velocity, pace * wind->seconds), share;
        share.x = fraction(rp_random_range(&random, 0, 1) + gone.x / size.x);
        share.y = fraction(rp_random_range(&random, 0, 1) + gone.y / size.y);
        share.z = fraction(rp_random_range(&random, 0, 1) + gone.z / size.z);
        float from_middle = rp_max(fabsf(share.x - 0.5f), fabsf(share.z - 0.5f));
        float scale = 1 - 0.99f * rp_smoothstep(0.44f, 0.5f, from_middle);
        rp_vec3 at = {share.x * size.x, share.y * size.y + 0.2f * rp_sin(spin / 3),
                      share.z * size.z};
        rp_quat turn = rp_quat_mul(rp_quat_yaw(spin / 2), rp_quat_pitch(spin));
        rp_scene_draw(
            site->scene, wind->leaf,
            &(rp_instance){.pose = {rp_add(low, at), turn}, .scale = {scale, scale, scale}});
    }
}

void crag_draw_wind(crag_wind *wind, const crag_site *site, float seconds)
{
    if (!wind->leaf.id)
        return;
    wind->seconds += seconds;
    rp_quat downwind = rp_quat_yaw(rp_yaw_of(wind->velocity) + RP_PI / 2);
    float briskness = 1 + rp_min(rp_length(wind->velocity) / 6, 2);
    for (int rock = 0; rock < site->rock_count; rock++) {
        draw_leaves(wind, site, rock);
        for (int i = 0; i < RP_COUNT(wind->hoists); i++)
            rp_pennant_draw(
                &wind->pennant, site->scene,
                (rp_pose){rp_add_scaled(wind->hoists[i], site->row_step, rock), downwind},
                briskness * wind->seconds);
    }
}
