#include "scenery_site.h"

#include <string.h>

enum { BED_COLORS = 4 };

static const float USUAL_ROW = 0.95f, ROW_SPREAD = 0.35f; /* m, and the share that it varies by */
static const float FOLD = 0.5f, FOLD_FADE = 3.5f;         /* m */
static const float PAINTED_LIGHT = 0.34f;

/* A kind of country, and the mood that it looks best in. The first bed colour is the commonest. */
static const struct country {
    const char *mood;
    uint32_t beds[BED_COLORS], moss;
    rp_nature_palette nature;
} COUNTRIES[] = {
    {"morning",
     {0xcabca8, 0xe0d4c0, 0xb4a8a0, 0xccb090},
     0x8c9c5c,
     {.grass = 0x68984e, .dry_grass = 0x94b060, .soil = 0xb09e80, .leaves = 0x88b054}},
    {"clear_day",
     {0xaca8a0, 0xc6c0b0, 0x8e9098, 0xb8a488},
     0x80945c,
     {.grass = 0x68964e, .dry_grass = 0x96ac5c, .soil = 0xa89878, .leaves = 0x78a44c}},
    {"golden_hour",
     {0x989ca2, 0xb4b4b0, 0x7c8494, 0xa89888},
     0x7c9064,
     {.grass = 0x689c54, .dry_grass = 0xa4b460, .soil = 0xa4947c, .leaves = 0xe0a040}},
    {"sunset",
     {0xacacb0, 0xc8c8c0, 0x9094a4, 0xbca490},
     0x70946c,
     {.grass = 0x589868, .dry_grass = 0x8cac74, .soil = 0xb8a894, .leaves = 0xd88048}},
    {"overcast",
     {0xac9c88, 0xc4b8a0, 0x8a8684, 0xb09474},
     0x808e50,
     {.grass = 0x668c4c, .dry_grass = 0xa0a05c, .soil = 0x94846c, .leaves = 0xd0a840}},
    {"misty_morning",
     {0x8c90a0, 0xacb0b8, 0x70768c, 0xa09488},
     0x648454,
     {.grass = 0x54884c, .dry_grass = 0x7ca456, .soil = 0x8c8470, .needles = 0x2a6050}},
};

static const struct country *country_of(const rp_setup *setup)
{
    const climb_mountain *mountain = setup->level;
    /* Random mountains all have one mood. */
    for (int i = 0; strcmp(setup->level_id, "random") != 0 && i < RP_COUNT(COUNTRIES); i++)
        if (strcmp(mountain->mood, COUNTRIES[i].mood) == 0)
            return &COUNTRIES[i];
    return &COUNTRIES[mountain->seed % RP_COUNT(COUNTRIES)];
}

static void lay_rows(climb_site *site, const struct country *country)
{
    rp_random random = rp_random_seeded(site->seed, CLIMB_LAYER_ROWS);
    site->row_count = rp_min_int((int)ceilf(site->wall->height / USUAL_ROW), CLIMB_MAX_ROWS);
    climb_row next = {.color = site->rock};
    int rows_left = 2;
    for (int row = 0; row <= site->row_count; row++) {
        if (rows_left-- == 0) {
            bool common = ++next.bed % 2 == 0;
            int color = common ? 0 : 1 + rp_random_below(&random, BED_COLORS - 1);
            rows_left = rp_random_below(&random, common ? 4 : 2);
            next.color = rp_hex(country->beds[color]);
        }
        site->rows[row] = next;
        next.level += rp_random_range(&random, 1 - ROW_SPREAD, 1 + ROW_SPREAD);
    }
    float total = site->rows[site->row_count].level;
    for (int row = 0; row <= site->row_count; row++)
        site->rows[row].level = site->rows[row].level / total * site->wall->height;
}

void climb_site_survey(climb_site *site, rp_scene *scene, const rp_wall *wall,
                       const rp_setup *setup)
{
    const climb_mountain *mountain = setup->level;
    const struct country *country = country_of(setup);
    *site = (climb_site){
        .scene = scene,
        .wall = wall,
        .seed = mountain->seed,
        .lane_count = setup->seat_count,
        .half_width = CLIMB_FACE_HALF - climb_lane_origin(0, setup->seat_count).x,
        .flank_width = 34 + 1.3f * wall->height,
        .depth = 110 + 1.8f * wall->height + 0.7f * CLIMB_LANE_SPACING * setup->seat_count,
        .palette = country->nature,
        .rock = rp_hex(country->beds[0]),
        .moss = rp_hex(country->moss),
        .grass = rp_hex(country->nature.grass),
        .dry_grass = rp_hex(country->nature.dry_grass),
        .soil = rp_hex(country->nature.soil),
        .lip = rp_hex(0xdedee2),
    };
    site->palette.rock = country->beds[0];
    lay_rows(site, country);
}

float climb_noise(const climb_site *site, climb_layer layer, float x, float y)
{
    return rp_noise(site->seed * CLIMB_LAYER_COUNT + layer, x, y);
}

/* The folds repeat from lane to lane, so that strata run on through faces that are all alike. */
float climb_row_height(const climb_site *site, int row, float x)
{
    float level = site->rows[row].level;
    float phase = 2 * RP_PI * x / CLIMB_LANE_SPACING;
    float fold =
        rp_sin(phase + 0.13f * level + site->seed % 7) + 0.45f * rp_sin(2 * phase - 0.3f * level);
    float room = rp_min(level, site->wall->height - level);
    return level + FOLD * fold * rp_min(room / FOLD_FADE, 1);
}

float climb_painted_light(rp_vec3 normal)
{
    return 1 + PAINTED_LIGHT * (0.7f * normal.x + normal.y);
}

float climb_range_scale(const climb_site *site)
{
    static const float scales[] = {
        [RP_QUALITY_LOW] = 1, [RP_QUALITY_MEDIUM] = 1.2f, [RP_QUALITY_HIGH] = 2.2f};
    return scales[rp_scene_quality(site->scene)];
}

void climb_place_in_lanes(const climb_site *site, rp_drawable drawable, rp_instance instance)
{
    rp_vec3 on_wall = instance.pose.position;
    for (int lane = 0; lane < site->lane_count; lane++) {
        instance.pose.position = rp_add(on_wall, climb_lane_origin(lane, site->lane_count));
        rp_scene_place(site->scene, drawable, &instance);
    }
}
