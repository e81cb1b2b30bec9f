/* The rock's paint. Players climb by reading its shape, so the strongest contrasts follow the
 * shape: hollows are dark and edges are worn pale. Whatever is only on the surface is broad, or
 * faint. */
#include "scenery_site.h"

static const float TOP_LIGHT = 0.6f;
static const float BED_THICKNESS = 0.42f, BED_DIP = 0.06f; /* m, and m for each one across */
static const float MOSS_HEIGHT = 1.1f;                     /* m */

/* By scale: the light that a square corner loses, and that a square edge gains; and how proud a
 * feature must stand to get half of that. */
static const float HOLLOW_SHADE[RP_RELIEF_SCALE_COUNT] = {0.76f, 0.52f, 0.1f};
static const float EDGE_LIGHT[RP_RELIEF_SCALE_COUNT] = {0.95f, 0.3f, 0.08f};
static const float HALF_WAY[RP_RELIEF_SCALE_COUNT] = {0.24f, 0.45f, 0.6f};
static const float DARKEST = 0.16f; /* of the light, in the deepest crack */
/* A face in the sun is painted darker, so that its edges can be brighter; and one in shade lighter.
 */
static const float SUNLIT_FACE = 0.7f, SHADED_FACE = 1.3f;

/* The roots of a scan's luminance are brought within these. */
static const float DIMMEST_SCAN = 0.64f, BRIGHTEST_SCAN = 0.72f;
static const float FLATTEST_SCAN = 0.03f, HARSHEST_SCAN = 0.045f, MOST_STRETCH = 2.5f;

/* A scan whose mean saturation is below this is only shaded grey, and is painted as its stone. */
static const float GREY_SCAN = 0.12f;

static const float SCAN_ROUGHNESS = 2; /* real stone is lumpy all over, so a lump says less */

typedef struct palette {
    const crag_site *site;
    rp_color fresh, weathered, stain, streak, lichen, moss;
    rp_vec3 to_sun;
    float roughness;
    float scan_mean, scan_stretch;
} palette;

static float relief_light(const palette *paints, const rp_relief_spot *spot)
{
    float light = rp_mix(0.78f, 1, rp_smoothstep(0, 0.6f, spot->vertex.position.y));
    for (rp_relief_scale scale = 0; scale < RP_RELIEF_SCALE_COUNT; scale++) {
        float proud =
            spot->proud[scale] / (fabsf(spot->proud[scale]) + paints->roughness * HALF_WAY[scale]);
        light *= 1 + proud * (proud < 0 ? HOLLOW_SHADE : EDGE_LIGHT)[scale];
    }
    float sunlit = rp_smoothstep(0.05f, 0.75f, rp_dot(spot->lie, paints->to_sun));
    return rp_max(light, DARKEST) * rp_mix(SHADED_FACE, SUNLIT_FACE, sunlit);
}

static rp_color bare_stone(const palette *paints, const rp_relief_spot *spot)
{
    const crag_site *site = paints->site;
    rp_vec3 at = spot->vertex.position;
    float weather = crag_solid_noise(site, CRAG_LAYER_WEATHER, at, 1.7f, 2.6f);
    float stain = crag_solid_noise(site, CRAG_LAYER_STAIN, at, 1.1f, 2.2f);
    rp_color color = rp_color_mix(paints->fresh, paints->weathered,
                                  rp_smoothstep(-0.7f, 0.7f, weather + 0.7f * spot->lie.y));
    color = rp_color_mix(color, paints->stain,
                         0.6f * rp_smoothstep(0.15f, 0.8f, stain - 0.5f * spot->lie.y));

    float level = (at.y + BED_DIP * at.x + 0.07f * weather) / BED_THICKNESS;
    float bed = site->country.strata * crag_noise(site, CRAG_LAYER_BEDS, level, 0);
    color = rp_color_mix(color, bed > 0 ? paints->fresh : paints->stain,
                         0.75f * rp_smoothstep(0.1f, 0.5f, fabsf(bed)));

    float run = crag_solid_noise(site, CRAG_LAYER_STREAKS, at, 0.3f, 6) + 0.35f * weather;
    float steepness = 1 - rp_smoothstep(0.4f, 0.85f, fabsf(spot->lie.y));
    return rp_color_mix(color, paints->streak,
                        0.7f * site->country.streaks * steepness * rp_smoothstep(0.3f, 0.85f, run));
}

float crag_turf(const crag_site *site, rp_vec3 point)
{
    float patches = crag_noise(site, CRAG_LAYER_SOIL, point.x / 1.3f, point.z / 1.3f);
    float summit = site->world->boulder->summit;
    return patches + 0.7f * site->country.damp - 0.45f -
           2 * (1 - rp_smoothstep(summit - 0.5f, summit, point.y));
}

static rp_color paint_stone(const void *context, const rp_relief_spot *spot)
{
    const palette *paints = context;
    const crag_site *site = paints->site;
    rp_vec3 at = spot->vertex.position;
    float damp = site->country.damp;
    float colony = crag_solid_noise(site, CRAG_LAYER_MOSS, at, 1.2f, 0.9f);
    float spots = crag_solid_noise(site, CRAG_LAYER_LICHEN, at, 0.2f, 0.17f);
    float lichen = 0.55f * spots - 0.6f * colony + 0.25f * spot->lie.y + 0.25f * damp;
    float moss = 0.45f * colony + 0.22f * spots + 0.3f * spot->lie.y + 0.3f * damp +
                 0.75f * (1 - rp_smoothstep(0, MOSS_HEIGHT, at.y)) -
                 0.3f * rp_clamp(spot->proud[RP_RELIEF_ARM], -1, 1);
    rp_color color = rp_color_scale(bare_stone(paints, spot), 1 + 0.04f * spots);
    color = rp_color_mix(color, paints->lichen, 0.6f * rp_smoothstep(0.6f, 0.75f, lichen));
    color = rp_color_mix(color, paints->moss, 0.85f * rp_smoothstep(0.8f, 1, moss));
    if (spot->lie.y > 0.9f) {
        float turf = crag_turf(site, at) + 0.2f * spots - spot->proud[RP_RELIEF_BODY];
        moss = rp_smoothstep(0, 0.15f, turf * rp_smoothstep(0.9f, 0.97f, spot->lie.y));
        color = rp_color_mix(color, paints->moss, moss);
    }
    color = rp_color_mix(color, paints->fresh,
                         0.6f * rp_smoothstep(0.15f, 0.7f, spot->proud[RP_RELIEF_FINGER]));
    return rp_color_scale(color, relief_light(paints, spot));
}

static float lightness_of(rp_color color)
{
    return sqrtf(0.2126f * color.r + 0.7152f * color.g + 0.0722f * color.b);
}

static bool is_grey(const rp_mesh *mesh)
{
    float tints = 0, lights = 0;
    for (int i = 0; i < mesh->vertex_count; i++) {
        rp_color color = mesh->vertices[i].color;
        float most = rp_max(color.r, rp_max(color.g, color.b));
        tints += most - rp_min(color.r, rp_min(color.g, color.b));
        lights += most;
    }
    return tints <= GREY_SCAN * lights;
}

static void level_scan(palette *paints, const rp_mesh *mesh)
{
    float mean = 0, variance = 0;
    for (int i = 0; i < mesh->vertex_count; i++)
        mean += lightness_of(mesh->vertices[i].color);
    mean /= mesh->vertex_count;
    for (int i = 0; i < mesh->vertex_count; i++) {
        float off = lightness_of(mesh->vertices[i].color) - mean;
        variance += off * off / mesh->vertex_count;
    }
    float spread = rp_max(sqrtf(variance), FLATTEST_SCAN / MOST_STRETCH);
    paints->scan_mean = mean;
    paints->scan_stretch = rp_clamp(spread, FLATTEST_SCAN, HARSHEST_SCAN) / spread;
}

static rp_color paint_scan(const void *context, const rp_relief_spot *spot)
{
    const float floor = 0.004f; /* so that black has a hue to scale */
    const palette *paints = context;
    rp_color own = spot->vertex.color;
    float wanted = rp_clamp(paints->scan_mean, DIMMEST_SCAN, BRIGHTEST_SCAN) +
                   paints->scan_stretch * (lightness_of(own) - paints->scan_mean);
    own = (rp_color){own.r + floor, own.g + floor, own.b + floor};
    float gain = rp_clamp(wanted, 0.15f, 0.9f) / lightness_of(own);
    return rp_color_scale(own, gain * gain * relief_light(paints, spot));
}

rp_relief *crag_place_rocks(const crag_site *site)
{
    const crag_country *country = &site->country;
    const crag_world *world = site->world;
    bool is_scan = site->level->rock[0];
    /* A chimney has no holds to catch the light. Chips double its triangles, which `low` cannot
     * afford. */
    bool is_blank =
        site->level->style == CRAG_CHIMNEY && rp_scene_quality(site->scene) > RP_QUALITY_LOW;
    palette paints = {.site = site,
                      .fresh = rp_hex(country->fresh),
                      .weathered = rp_hex(country->weathered),
                      .stain = rp_hex(country->stain),
                      .streak = rp_hex(country->streak),
                      .lichen = rp_hex(country->lichen),
                      .moss = rp_hex(country->moss),
                      .to_sun = rp_scene_to_sun(site->scene),
                      .roughness = is_scan ? SCAN_ROUGHNESS : 1};
    bool keeps_colors = world->is_painted && !is_grey(&world->mesh);
    if (keeps_colors)
        level_scan(&paints, &world->mesh);
    rp_relief *relief = rp_relief_create(
        site->scene, &(rp_relief_desc){&world->mesh, keeps_colors ? paint_scan : paint_stone,
                                       &paints, TOP_LIGHT, .is_chipped = is_scan || is_blank});
    for (int rock = 0; rock < site->rock_count; rock++)
        rp_relief_place(relief, (rp_pose){.position = rp_scale(site->row_step, rock)});
    return relief;
}
