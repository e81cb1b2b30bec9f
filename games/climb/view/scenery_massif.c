/* The mountain around the faces. It is a row of sections from one flank's end to the other's. Each
 * climbs the cliff by the strata's rows, then runs back over the top, up the peak and down behind.
 */
#include "scenery_site.h"

#include <stdlib.h>

enum { BUTTRESS_PARTS = 4, FACE_PARTS = 5, FLANK_PARTS = 26, PIECE_PARTS = 12 };
enum { TOP_ROWS = 28, SUMMIT_ROWS = 4 }; /* the first few of the top's are level */
enum { MOST_SECTIONS = 2 * FLANK_PARTS + CLIMB_MAX_RACERS * (BUTTRESS_PARTS + FACE_PARTS) };

static const float GAP = CLIMB_LANE_SPACING - RP_WALL_WIDTH;
static const float LEVEL_DEPTH = RP_WALL_SUMMIT_DEPTH + 1; /* m of level ground behind the lips */
static const float BURIED = -4;                            /* the height of the massif's rim */
static const float LOWEST_SNOW = 52;                       /* m */
static const uint32_t SNOW = 0xf4f6fa;

typedef enum ground { GROUND_FACE, GROUND_BUTTRESS, GROUND_FLANK } ground;

typedef struct section {
    ground ground; /* of what lies between it and the next */
    float x;
    rp_vec3 cliff[CLIMB_MAX_ROWS + 1];
    rp_vec3 top[TOP_ROWS + 1];
} section;

/* From -1 to 1, and unrelated for any two sections or rows. */
static float dice(const climb_site *site, climb_layer layer, float x, int y)
{
    return climb_noise(site, layer, roundf(8 * x), y);
}

/* Sharp crests at 1, and round hollows down to 0. */
static float ridged(const climb_site *site, climb_layer layer, float x, float y)
{
    return 1 - fabsf(climb_noise(site, layer, x, y));
}

static float row_height(const climb_site *site, int row, float x)
{
    return climb_row_height(site, row, x - climb_lane_origin(0, site->lane_count).x);
}

/* Blocks a few rows high stand out or wear back, which makes steps and small roofs. -1.2 to 1.2. */
static float bed_step(const climb_site *site, float x, int row)
{
    int tier = (row + (int)(3 + 3 * climb_noise(site, CLIMB_LAYER_JOINTS, x / 3, 0))) / 4;
    return climb_noise(site, CLIMB_LAYER_STEPS, x / 2.6f, tier) +
           0.2f * dice(site, CLIMB_LAYER_STEPS, x, row);
}

/* across runs from 0 at one face's edge to 1 at the next one's. A buttress stands out in some
 * places and falls back to a gully in others, and ends in a crown above the summit. */
static rp_vec3 buttress_point(const climb_site *site, float x, float across, int row)
{
    const rp_wall *wall = site->wall;
    float y = row_height(site, row, x), middle = x + (0.5f - across) * GAP;
    float z = rp_mix(rp_wall_depth(wall, CLIMB_FACE_HALF, y),
                     rp_wall_depth(wall, -CLIMB_FACE_HALF, y), across);
    float within = rp_min(3.2f * rp_min(across, 1 - across), 1);
    float stand = 0.5f + 3 * climb_noise(site, CLIMB_LAYER_RIBS, middle + 0.9f * across, y / 11) +
                  1.2f * (1 - rp_smoothstep(0, 9, y));
    float crown = 2.2f + 2.2f * dice(site, CLIMB_LAYER_CROWNS, middle, 0) +
                  0.7f * dice(site, CLIMB_LAYER_CROWNS, x, 1);
    float near_top = rp_smoothstep(-7, 1, y - wall->height);
    return rp_v3(x + within * 0.3f * dice(site, CLIMB_LAYER_ACROSS, x, row),
                 y + within * rp_max(crown, 0) * near_top,
                 z + within * (rp_clamp(stand, 1.2f - CLIMB_DEEPEST_GULLY, 1.7f) +
                               0.85f * bed_step(site, x, row)));
}

/* The height of the cliff's top, at x: the summit's over the faces, then down each flank. */
static float shoulder_height(const climb_site *site, float x)
{
    float out = rp_max(fabsf(x) - site->half_width, 0), share = rp_min(out / site->flank_width, 1);
    float towers =
        1 + 0.24f * climb_noise(site, CLIMB_LAYER_CROWNS, x / 9, 2) * rp_smoothstep(0, 5, out);
    float fall = rp_mix(1 - share, 1 - rp_smoothstep(0, 0.75f, share), 0.45f);
    return rp_mix(BURIED, site->wall->height * towers, fall);
}

/* A flank starts as the face's edge, and lies back more as it goes, in ribs and gullies. */
static rp_vec3 flank_point(const climb_site *site, float x, int row)
{
    float out = fabsf(x) - site->half_width, top = shoulder_height(site, x);
    if (row < site->row_count)
        row -= row % (1 + (out > 4) + (out > 18)); /* ever coarser */
    float freed = rp_smoothstep(0, 3, out),
          relaxed = rp_smoothstep(0, 0.45f * site->flank_width, out);
    /* Rows above the top all meet in one point. */
    if (row_height(site, row, x) >= top)
        row = site->row_count;
    float y = row == site->row_count ? top : row_height(site, row, x);
    float edge = rp_wall_depth(site->wall, x, y);
    float ribs = ridged(site, CLIMB_LAYER_RIBS, x / 8, y / 30) - 0.55f;
    float z = rp_mix(edge, 0.12f * out - 0.5f * y, relaxed) +
              freed * (ribs * rp_min(2 + 0.4f * out, 10) +
                       (0.9f + 1.1f * relaxed) * bed_step(site, x, row));
    float sway = freed * rp_min(0.2f + 0.02f * out, 0.8f) * dice(site, CLIMB_LAYER_ACROSS, x, row);
    return rp_v3(x + sway, row == 0 ? rp_min(y, 0) + BURIED * relaxed : y, z);
}

/* Metres from the summit's level to the top of the main peak. */
static float peak_rise(const climb_site *site)
{
    return 18 + 0.9f * site->wall->height + 0.75f * site->half_width;
}

/* A pointed peak with sharp ridges running down from it. Its foot is just behind the summit. */
static float horn_height(const climb_site *site, float x, float back, float horn_x, float height)
{
    float radius = 0.6f * height + 4;
    rp_vec2 offset = {(x - horn_x) * 0.62f, back - LEVEL_DEPTH - 1.2f * radius};
    float ridges = ridged(site, CLIMB_LAYER_PEAKS, 1.7f * rp_atan2(offset.x, -offset.y), horn_x);
    float up = rp_max(1 - rp_length2d(offset) / (radius * (0.72f + 0.62f * ridges * ridges)), 0);
    return height * up * (0.75f + 0.25f * up);
}

/* Metres above the shoulder: one main peak, and lesser ones along the ridge to each side. */
static float peak_height(const climb_site *site, float x, float back)
{
    float rise = peak_rise(site), reach = site->half_width + 0.8f * site->flank_width;
    float main_x = 0.35f * site->half_width * dice(site, CLIMB_LAYER_PEAKS, 0, 0);
    float height = horn_height(site, x, back, main_x, rise), spacing = 0.62f * rise;
    for (int near = -1; near <= 1; near++) {
        float horn = roundf((x - main_x) / spacing) + near, horn_x = main_x + horn * spacing;
        float share = (0.5f + 0.18f * dice(site, CLIMB_LAYER_PEAKS, horn, 1)) *
                      (1 - rp_smoothstep(0.4f * reach, 1.2f * reach, fabsf(horn_x)));
        height = rp_max(height, horn_height(site, x, back, horn_x, share * rise));
    }
    height +=
        rp_min(height / 4, 1) * (1.3f * climb_noise(site, CLIMB_LAYER_STEPS, x / 4, back / 4) +
                                 1.2f * rp_sin(height / 1.7f));
    /* It starts gently behind the level ground, and more steeply in some places than others. */
    float behind = rp_max(back - LEVEL_DEPTH, 0);
    float start = 0.7f + 0.6f * climb_noise(site, CLIMB_LAYER_CROWNS, x / 5, 3);
    return rp_min(height, behind * (start + 0.1f * behind));
}

/* even_x is where the section would be if all were evenly spaced, as they are at the back. */
static rp_vec3 top_point(const climb_site *site, rp_vec3 front, float even_x, int row)
{
    static const float LEVEL_ROWS[SUMMIT_ROWS + 1] = {0, 1.2f, 3.5f, 6, RP_WALL_SUMMIT_DEPTH + 1};
    float share = (float)rp_max_int(row - SUMMIT_ROWS, 0) / (TOP_ROWS - SUMMIT_ROWS);
    float back = LEVEL_ROWS[rp_min_int(row, SUMMIT_ROWS)] +
                 (site->depth - LEVEL_DEPTH) * share * (0.42f + 0.58f * share * share * share);
    float stray = row > SUMMIT_ROWS ? 1.1f : 0;
    float x = rp_mix(front.x, even_x, rp_smoothstep(LEVEL_DEPTH, 45, back)) +
              stray * dice(site, CLIMB_LAYER_ACROSS, even_x, -row);
    back += stray * dice(site, CLIMB_LAYER_UP, even_x, -row) * 0.7f;
    float shoulder = rp_mix(front.y, shoulder_height(site, x), rp_smoothstep(1, 7, back));
    float y = rp_mix(shoulder + peak_height(site, x, back), BURIED,
                     rp_smoothstep(0.5f, 1, back / site->depth));
    float lip = rp_wall_depth(site->wall, 0, site->wall->height);
    return rp_v3(x, y, rp_mix(front.z, lip, rp_smoothstep(2, 0.6f * site->depth, back)) - back);
}

static float flank_offset(const climb_site *site, int part)
{
    float share = (float)part / FLANK_PARTS;
    return site->half_width + site->flank_width * share * (0.45f + 0.55f * share);
}

static int lay_out_sections(const climb_site *site, section *sections)
{
    int count = 0;
    for (int part = FLANK_PARTS; part > 0; part--)
        sections[count++] = (section){.ground = GROUND_FLANK, .x = -flank_offset(site, part)};
    for (int lane = 0; lane < site->lane_count; lane++) {
        float left = climb_lane_origin(lane, site->lane_count).x - CLIMB_FACE_HALF;
        for (int part = 0; part < FACE_PARTS; part++)
            sections[count++] = (section){.x = left + RP_WALL_WIDTH * part / FACE_PARTS};
        for (int part = 0; lane < site->lane_count - 1 && part < BUTTRESS_PARTS; part++)
            sections[count++] = (section){.ground = GROUND_BUTTRESS,
                                          .x = left + RP_WALL_WIDTH + GAP * part / BUTTRESS_PARTS};
    }
    for (int part = 0; part <= FLANK_PARTS; part++)
        sections[count++] = (section){.ground = GROUND_FLANK, .x = flank_offset(site, part)};
    return count;
}

static rp_vec3 cliff_point(const climb_site *site, float x, int row)
{
    if (fabsf(x) > site->half_width)
        return flank_point(site, x, row);
    float in_lane = fmodf(x + site->half_width, CLIMB_LANE_SPACING);
    if (in_lane > RP_WALL_WIDTH)
        return buttress_point(site, x, (in_lane - RP_WALL_WIDTH) / GAP, row);
    float y = row_height(site, row, x);
    return rp_v3(x, y, rp_wall_depth(site->wall, in_lane - CLIMB_FACE_HALF, y));
}

static rp_color turf_color(const climb_site *site, rp_vec3 at)
{
    float dryness = 0.5f + 0.6f * climb_noise(site, CLIMB_LAYER_MOSS, at.x / 7, at.z / 7);
    return rp_color_mix(site->grass, site->dry_grass, rp_clamp(dryness, 0, 1));
}

static float snow_line(const climb_site *site)
{
    return rp_max(site->wall->height + 0.45f * peak_rise(site), LOWEST_SNOW);
}

/* Turf lies on whatever is gentle and low enough, and snow on the heights. */
static void add_slope(rp_mesh *mesh, const climb_site *site, const rp_vec3 *corners, rp_color rock)
{
    rp_vec3 normal = rp_cross(rp_sub(corners[1], corners[0]), rp_sub(corners[2], corners[0]));
    if (rp_length(normal) < 1e-4f)
        return;
    rp_vec3 middle = rp_scale(rp_add(rp_add(corners[0], corners[1]), corners[2]), 1 / 3.0f);
    float chance = climb_noise(site, CLIMB_LAYER_TONE, 9 * middle.x, 9 * (middle.y + middle.z));
    normal = rp_unit(normal);
    rock = rp_color_scale(rock, climb_painted_light(normal) * (1 + 0.08f * chance));
    float level = normal.y, above_snow = middle.y + 3 * chance - snow_line(site);
    rp_color color = rp_color_scale(rock, rp_mix(0.62f, 1, rp_smoothstep(0, 1.5f, middle.y)));
    if (above_snow > 0 && level > 0.55f - 0.02f * above_snow)
        color = rp_hex(SNOW);
    else if (level > 0.64f + 0.06f * chance && above_snow < -5)
        color = turf_color(site, middle);
    rp_mesh_facet(mesh, corners[0], corners[1], corners[2],
                  rp_color_scale(color, 1 + 0.07f * chance));
}

/* Corners go anticlockwise. */
static void add_patch(rp_mesh *mesh, const climb_site *site, const rp_vec3 *around, rp_color rock)
{
    int first = rp_distance(around[0], around[2]) > rp_distance(around[1], around[3]);
    for (int from = first; from < 4; from += 2)
        add_slope(mesh, site,
                  (rp_vec3[]){around[from], around[(from + 1) % 4], around[(from + 2) % 4]}, rock);
}

static void add_cliff_strip(rp_mesh *mesh, const climb_site *site, const section *left)
{
    const section *right = left + 1;
    for (int row = 0; row < site->row_count; row++) {
        rp_vec3 around[] = {left->cliff[row], right->cliff[row], right->cliff[row + 1],
                            left->cliff[row + 1]};
        float sunk = rp_wall_depth(site->wall, 0, around[0].y) - (around[0].z + around[1].z) / 2;
        float open = left->ground == GROUND_BUTTRESS ? 1 - 0.45f * rp_smoothstep(0, 2, sunk) : 1;
        float tone = 1 + 0.12f * dice(site, CLIMB_LAYER_TONE, left->x, site->rows[row].bed);
        rp_color rock = rp_color_mix(site->rows[row].color, site->rock, 0.25f);
        add_patch(mesh, site, around, rp_color_scale(rock, 0.85f * open * tone));
    }
}

/* Runs into the rock from a face's edge, where the face's finer mesh would leave chinks. */
static void add_seal(rp_mesh *mesh, const climb_site *site, const section *edge, bool faces_right)
{
    for (int row = 0; row < site->row_count; row++) {
        rp_vec3 a = edge->cliff[row + !faces_right], b = edge->cliff[row + faces_right];
        rp_vec3 inwards = {0, 0, -1};
        add_patch(mesh, site, (rp_vec3[]){a, rp_add(a, inwards), rp_add(b, inwards), b},
                  site->rows[row].color);
    }
}

/* Scrub and small pines cling to a buttress, and spires stand behind its crown. */
static void dress_buttress(const climb_site *site, rp_nature *nature, const section *part)
{
    rp_random *random = &nature->random;
    for (int row = 1; row < site->row_count; row++) {
        float shelf = part->cliff[row].z - part->cliff[row + 1].z;
        if (shelf < 0.45f || !rp_random_chance(random, 0.6f))
            continue;
        bool pine = rp_random_chance(random, 0.3f);
        rp_vec3 root = rp_lerp(part->cliff[row], part->cliff[row + 1], 0.3f);
        rp_nature_place(nature, pine ? RP_NATURE_PINE : RP_NATURE_SHRUB, root, pine ? 0.33f : 1.1f);
    }
    rp_vec3 behind = part->top[1 + rp_random_below(random, 4)];
    bool spire = rp_random_chance(random, 0.5f);
    rp_nature_place(nature, spire ? RP_NATURE_CRAG : RP_NATURE_PINE, behind, spire ? 0.6f : 0.7f);
}

/* The summit's rows go into the cliff's mesh, so that the rest lies wholly behind the occluder. */
static void add_top_strip(rp_mesh *cliff, rp_mesh *behind, const climb_site *site,
                          const section *left)
{
    const section *right = left + 1;
    for (int row = 0; row < TOP_ROWS; row++) {
        rp_vec3 around[] = {left->top[row], right->top[row], right->top[row + 1],
                            left->top[row + 1]};
        int stratum = (int)fabsf(around[0].y / 2.5f) % site->row_count;
        add_patch(row < SUMMIT_ROWS ? cliff : behind, site, around,
                  rp_color_mix(site->rock, site->rows[stratum].color, 0.6f));
    }
}

/* Boulders and scrub close off the back of the level ground. */
static void hedge_summit(rp_nature *nature, const section *part)
{
    for (int i = 0; i < 2; i++) {
        rp_vec3 spot = rp_lerp(part->top[SUMMIT_ROWS], part[1].top[SUMMIT_ROWS],
                               rp_random_range(&nature->random, 0, 1));
        bool boulder = rp_random_chance(&nature->random, 0.4f);
        rp_nature_place(nature, boulder ? RP_NATURE_BOULDER : RP_NATURE_SHRUB, spot,
                        boulder ? 0.7f : 1.1f);
    }
}

static float wanted_share(const void *context, rp_nature_kind kind, rp_vec3 point)
{
    const climb_site *site = context;
    float back = rp_wall_depth(site->wall, 0, site->wall->height) - point.z;
    bool on_summit = fabsf(point.x) < site->half_width + 1 && back < LEVEL_DEPTH + 1;
    if (kind == RP_NATURE_GRASS || kind == RP_NATURE_FLOWERS)
        return on_summit && back > 1.2f;
    bool hidden = back > LEVEL_DEPTH + 1.1f * peak_rise(site);
    return !on_summit && !hidden && point.y > 0 && point.y < snow_line(site) - 10;
}

static void place_piece(const climb_site *site, rp_nature *nature, rp_mesh *mesh)
{
    static const rp_scatter_desc plantings[] = {
        {.kind = RP_NATURE_PINE, .density = 0.05f, .size = 0.8f, .clump_size = 14},
        {.kind = RP_NATURE_BROADLEAF, .density = 0.004f, .size = 0.7f},
        {.kind = RP_NATURE_SHRUB, .density = 0.03f, .size = 1.4f},
        {.kind = RP_NATURE_CRAG, .density = 0.006f, .size = 1.2f},
        {.kind = RP_NATURE_BOULDER, .density = 0.008f},
        {.kind = RP_NATURE_GRASS, .density = 0.6f},
        {.kind = RP_NATURE_FLOWERS, .density = 0.15f},
    };
    for (int i = 0; i < RP_COUNT(plantings); i++) {
        rp_scatter_desc planting = plantings[i];
        planting.ground = mesh;
        planting.share = wanted_share;
        planting.context = site;
        rp_nature_scatter(nature, &planting);
    }
    rp_scene_place(site->scene, rp_scene_take_mesh(site->scene, mesh), &(rp_instance){0});
}

void climb_place_massif(const climb_site *site, rp_nature *nature)
{
    section *sections = rp_alloc(MOST_SECTIONS, sizeof *sections);
    int count = lay_out_sections(site, sections);
    for (int i = 0; i < count; i++) {
        section *at = &sections[i];
        for (int row = 0; row <= site->row_count; row++)
            at->cliff[row] = cliff_point(site, at->x, row);
        float even_x = rp_mix(sections[0].x, sections[count - 1].x, i / (count - 1.0f));
        at->top[0] = at->cliff[site->row_count];
        for (int row = 1; row <= TOP_ROWS; row++)
            at->top[row] = top_point(site, at->top[0], even_x, row);
    }
    for (int first = 0; first < count - 1; first += PIECE_PARTS) {
        rp_mesh cliff = {0}, top = {0};
        for (int i = first; i < rp_min_int(first + PIECE_PARTS, count - 1); i++) {
            if (sections[i].ground != GROUND_FACE)
                add_cliff_strip(&cliff, site, &sections[i]);
            bool is_face = sections[i].ground == GROUND_FACE;
            if (i > 0 && is_face != (sections[i - 1].ground == GROUND_FACE))
                add_seal(&cliff, site, &sections[i], is_face);
            else if (sections[i].ground == GROUND_BUTTRESS)
                dress_buttress(site, nature, &sections[i]);
            if (is_face)
                hedge_summit(nature, &sections[i]);
            add_top_strip(&cliff, &top, site, &sections[i]);
        }
        place_piece(site, nature, &cliff);
        place_piece(site, nature, &top);
    }
    free(sections);
}
