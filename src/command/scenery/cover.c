/* Stand-ins for what soldiers hide behind, and for walls and fences. */
#include "command/scenery/parts.h"

#include "rumpus/memory.h"

enum { SIDES = 4 };

static const uint32_t CONCRETE = 0xcdc5ae, STEEL = 0x4a4f57, PALE = 0xf1ece0;

/* A flat board from one point of a face to another. */
static void add_brace(rp_workbench *bench, rp_vec3 from, rp_vec3 to, float width, rp_color color)
{
    rp_vec3 aside = rp_scale(rp_unit(rp_cross(rp_v3(0, 0, 1), rp_sub(to, from))), width / 2);
    rp_part_quad(bench, rp_sub(from, aside), rp_sub(to, aside), rp_add(to, aside),
                 rp_add(from, aside), color);
}

/* Planks in a raised frame. */
static void add_crate_face(rp_workbench *bench, rp_vec2 low, rp_vec2 high, float rim, rp_color wood)
{
    const float gap = 0.012f;
    float sunk = -0.3f * rim;
    rp_color frame = rp_color_scale(wood, 1.2f);
    rp_vec3 outer[] = {
        {low.x, low.y, 0}, {high.x, low.y, 0}, {high.x, high.y, 0}, {low.x, high.y, 0}};
    rp_vec3 inner[SIDES], back = {0, 0, sunk};
    for (int i = 0; i < SIDES; i++)
        inner[i] = rp_add(outer[i], rp_v3(i % 3 ? -rim : rim, i < 2 ? rim : -rim, 0));
    for (int i = 0; i < SIDES; i++) {
        int next = (i + 1) % SIDES;
        rp_part_quad(bench, outer[i], outer[next], inner[next], inner[i], frame);
        rp_part_quad(bench, inner[i], inner[next], rp_add(inner[next], back),
                     rp_add(inner[i], back), rp_color_scale(wood, 0.45f));
    }
    int planks = rp_pieces_in(inner[2].y - inner[0].y, 0.3f, 12);
    for (int i = 0; i < planks; i++) {
        float from = rp_mix(inner[0].y, inner[2].y, (float)i / planks);
        float to = rp_mix(inner[0].y, inner[2].y, (i + 1.0f) / planks);
        float seam = bench->is_coarse ? to : to - 2 * gap;
        rp_part_panel(bench, (rp_vec2){inner[0].x, from}, (rp_vec2){inner[2].x, seam}, sunk,
                      rp_color_scale(rp_bench_varied(bench, wood, 0.14f), 0.75f));
        rp_part_panel(bench, (rp_vec2){inner[0].x, seam}, (rp_vec2){inner[2].x, to}, sunk,
                      rp_color_scale(wood, 0.35f));
    }
    add_brace(bench, rp_add_scaled(inner[0], back, 0.3f), rp_add_scaled(inner[2], back, 0.3f), rim,
              rp_color_scale(wood, 1.08f));
}

void rp_make_crate(rp_workbench *bench)
{
    static const uint32_t WOODS[] = {0xc0905a, 0xb5834f, 0xc79c66};
    rp_color wood = rp_bench_paint(bench, WOODS, RP_COUNT(WOODS));
    rp_vec3 half = bench->half;
    float rim = rp_min(0.22f * rp_min(half.y, rp_min(half.x, half.z)), 0.25f);
    for (int side = 0; side < SIDES; side++) {
        float across = rp_bench_face(bench, half, side);
        add_crate_face(bench, (rp_vec2){-across, 0}, (rp_vec2){across, bench->size.y}, rim, wood);
    }
    bench->frame = (rp_pose){{0, bench->size.y, 0}, rp_quat_pitch(-RP_PI / 2)};
    add_crate_face(bench, (rp_vec2){-half.x, -half.z}, (rp_vec2){half.x, half.z}, rim, wood);
}

/* Slanting stripes along one face of a section. */
static void add_chevrons(rp_workbench *bench, rp_vec2 low, rp_vec2 high, float out, rp_color paint)
{
    int stripes = 2 * rp_pieces_in(high.x - low.x, 0.55f, 8) + 1;
    float pitch = (high.x - low.x) / stripes, slant = 0.35f * pitch;
    for (int i = 0; i < stripes; i++) {
        float left = low.x + i * pitch, right = left + pitch;
        float lean_left = i > 0 ? slant : 0, lean_right = i < stripes - 1 ? slant : 0;
        rp_part_quad(bench, rp_v3(left - lean_left, low.y, out),
                     rp_v3(right - lean_right, low.y, out), rp_v3(right + lean_right, high.y, out),
                     rp_v3(left + lean_left, high.y, out), i % 2 ? rp_hex(0x3d3f45) : paint);
    }
}

/* Concrete sections with a splayed foot. */
void rp_make_barrier(rp_workbench *bench)
{
    static const uint32_t PAINTS[] = {0xe9b83e};
    rp_color paint = rp_bench_paint(bench, PAINTS, RP_COUNT(PAINTS));
    int sections = rp_pieces_in(bench->size.x, 1.6f, 64);
    float length = bench->size.x / sections, height = bench->size.y, foot = bench->half.z;
    float end = 0.485f * length, waist = 0.52f * foot;
    const rp_vec2 profile[] = {{foot, 0},
                               {foot, 0.16f * height},
                               {waist, 0.46f * height},
                               {waist, 0.95f * height},
                               {0.72f * waist, height},
                               {0, height}};
    for (int i = 0; i < sections; i++) {
        rp_color concrete = rp_bench_varied(bench, rp_hex(CONCRETE), 0.08f);
        for (int side = 0; side < 2; side++) {
            bench->frame =
                (rp_pose){{(i + 0.5f) * length - bench->half.x, 0, 0}, rp_quat_yaw(side * RP_PI)};
            for (const rp_vec2 *at = profile; at + 1 < profile + RP_COUNT(profile); at++) {
                rp_vec2 low = at[0], high = at[1];
                rp_part_quad(bench, rp_v3(-end, low.y, low.x), rp_v3(end, low.y, low.x),
                             rp_v3(end, high.y, high.x), rp_v3(-end, high.y, high.x), concrete);
                rp_part_quad(bench, rp_v3(end, low.y, low.x), rp_v3(end, low.y, -low.x),
                             rp_v3(end, high.y, -high.x), rp_v3(end, high.y, high.x),
                             rp_color_scale(concrete, 0.8f));
            }
            add_chevrons(bench, (rp_vec2){-0.88f * end, 0.6f * height},
                         (rp_vec2){0.88f * end, 0.85f * height}, waist + 0.012f, paint);
        }
    }
}

static void add_sandbag(rp_workbench *bench, rp_vec3 base, rp_vec3 size, rp_color color)
{
    float round = 0.24f * rp_min(size.y, size.z);
    const rp_tier fine[] = {{0, round, 1}, {0.4f * size.y, 0, 0.9f}, {size.y, 0.8f * round, 1}};
    const rp_tier coarse[] = {{0, 0, 1}, {size.y, round, 0.85f}};
    if (bench->is_coarse)
        rp_part_stack(bench, base, rp_scale(size, 0.5f), 0, coarse, RP_COUNT(coarse), color);
    else
        rp_part_stack(bench, base, rp_scale(size, 0.5f), 1.7f * round, fine, RP_COUNT(fine), color);
}

/* Laid like bricks, each course a little narrower. A long run has larger bags. */
void rp_make_sandbags(rp_workbench *bench)
{
    static const uint32_t SACKS[] = {0xc9b382, 0xbfa978};
    rp_color sack = rp_bench_paint(bench, SACKS, RP_COUNT(SACKS));
    int courses = rp_pieces_in(bench->size.y, 0.3f, 6),
        bags = rp_pieces_in(bench->size.x, 0.7f, 40);
    float length = bench->size.x / bags, height = bench->size.y / courses;
    rp_part_box(
        bench, rp_v3(0, 0, 0),
        rp_v3(bench->size.x - length / 2, bench->size.y - height / 2, 0.45f * bench->size.z), 0,
        rp_color_scale(sack, 0.35f));
    for (int course = 0; course < courses; course++) {
        float shift = course % 2 ? -0.5f : 0,
              depth = bench->size.z * (0.96f - 0.28f * course / courses);
        for (int i = 0; i < bags + course % 2; i++) {
            float from = rp_max(i + shift, 0) * length, to = rp_min(i + shift + 1, bags) * length;
            float astray = rp_bench_between(bench, -0.5f, 0.5f) * (bench->size.z - depth) / 2;
            add_sandbag(bench, rp_v3((from + to) / 2 - bench->half.x, course * height, astray),
                        rp_v3(to - from, height, depth), rp_bench_varied(bench, sack, 0.14f));
        }
    }
}

static void add_drum(rp_workbench *bench, rp_vec3 base, float radius, rp_color paint)
{
    float body = 0.94f * radius, height = bench->size.y;
    int sides = bench->is_coarse ? 7 : 10;
    const rp_vec2 foot[] = {
        {radius, 0}, {body, 0.05f * height}, {body, 0.3f * height}, {radius, 0.34f * height}};
    const rp_vec2 band[] = {{radius, 0.34f * height},
                            {body, 0.38f * height},
                            {body, 0.58f * height},
                            {radius, 0.62f * height}};
    const rp_vec2 head[] = {{radius, 0.62f * height},
                            {body, 0.66f * height},
                            {radius, height},
                            {0.86f * radius, height}};
    const rp_vec2 lid[] = {
        {0.86f * radius, height}, {0.84f * radius, 0.96f * height}, {0, 0.96f * height}};
    const rp_vec2 bung[] = {{0.16f * radius, 0.96f * height}, {0, height}};
    rp_part_lathe(bench, base, foot, RP_COUNT(foot), sides, paint);
    rp_part_lathe(bench, base, band, RP_COUNT(band), sides,
                  rp_color_mix(paint, rp_hex(PALE), 0.7f));
    rp_part_lathe(bench, base, head, RP_COUNT(head), sides, paint);
    rp_part_lathe(bench, base, lid, RP_COUNT(lid), sides, rp_color_scale(paint, 0.62f));
    rp_part_lathe(bench, rp_add(base, rp_v3(0.45f * radius, 0, 0)), bung, RP_COUNT(bung), 5,
                  rp_hex(PALE));
}

/* One drum, or as many as fill a wider place. */
void rp_make_barrel(rp_workbench *bench)
{
    static const uint32_t PAINTS[] = {0xb07c4c, 0x5f8a78, 0xd0a040};
    float width = rp_min(rp_min(bench->size.x, bench->size.z), 0.8f * bench->size.y);
    int columns = rp_pieces_in(bench->size.x, width, 5),
        rows = rp_pieces_in(bench->size.z, width, 5);
    rp_vec2 cell = {bench->size.x / columns, bench->size.z / rows};
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            add_drum(bench,
                     rp_v3((column + 0.5f) * cell.x - bench->half.x, 0,
                           (row + 0.5f) * cell.y - bench->half.z),
                     rp_min(cell.x, cell.y) / 2, rp_bench_paint(bench, PAINTS, RP_COUNT(PAINTS)));
}

static void add_corrugations(rp_workbench *bench, rp_vec2 low, rp_vec2 high, rp_color paint)
{
    const float depth = 0.05f;
    int folds = 2 * rp_pieces_in(high.x - low.x, 0.42f, 40);
    for (int i = 0; i < folds; i++) {
        float left = rp_mix(low.x, high.x, (float)i / folds),
              right = rp_mix(low.x, high.x, (i + 1.0f) / folds);
        float left_out = i % 2 ? -depth : 0, right_out = -depth - left_out;
        rp_part_quad(bench, rp_v3(left, low.y, left_out), rp_v3(right, low.y, right_out),
                     rp_v3(right, high.y, right_out), rp_v3(left, high.y, left_out),
                     rp_color_scale(paint, i % 2 ? 1 : 0.82f));
    }
}

void rp_make_container(rp_workbench *bench)
{
    static const uint32_t PAINTS[] = {0xb07c4c, 0x5d8f88, 0xc4a558, 0x7d8a5c, 0xb9b8ae};
    rp_color paint = rp_bench_paint(bench, PAINTS, RP_COUNT(PAINTS));
    rp_color frame = rp_color_scale(paint, 0.62f);
    float height = bench->size.y, bar = rp_min(0.16f, rp_min(height, bench->size.z) / 6);
    rp_vec3 half = {bench->half.x - bar / 2, 0, bench->half.z - bar / 2};
    for (int side = 0; side < SIDES; side++) {
        float across = rp_bench_face(bench, half, side);
        rp_part_box(bench, rp_v3(across, 0, 0), rp_v3(bar, height, bar), 0, frame);
        for (int rail = 0; rail < 2; rail++) {
            float y = rp_mix(0.5f * bar, height - 0.55f * bar, rail);
            rp_part_beam(bench, rp_v3(-across, y, 0), rp_v3(across, y, 0), 0.9f * bar, frame);
        }
        add_corrugations(bench, (rp_vec2){-across, 0}, (rp_vec2){across, height - bar / 2}, paint);
        for (int rod = -2; rod <= 2 && side % 2; rod++)
            rp_part_panel(bench, (rp_vec2){0.3f * rod * across - bar / 6, bar},
                          (rp_vec2){0.3f * rod * across + bar / 6, height - bar}, bar / 4,
                          rp_hex(rod ? CONCRETE : STEEL));
        if (side % 2 == 0)
            rp_part_panel(bench, (rp_vec2){0.35f * across, 0.6f * height},
                          (rp_vec2){0.8f * across, 0.78f * height}, bar / 8, rp_hex(PALE));
    }
    bench->frame = (rp_pose){{0, height - bar / 4, 0}, rp_quat_pitch(-RP_PI / 2)};
    add_corrugations(bench, (rp_vec2){-half.x, -half.z}, (rp_vec2){half.x, half.z}, paint);
}

/* A few stones that show through the render, on both faces of a panel. */
static void add_bare_stones(rp_workbench *bench, float middle, rp_vec3 panel, rp_color render)
{
    const rp_vec2 stone = {0.5f, 0.22f};
    const int clusters = 4, stones = 3;
    for (int i = 0; i < clusters && panel.x > 4 * stone.x && panel.y > 4 * stone.y; i++) {
        bench->frame = (rp_pose){{middle, 0, 0}, rp_quat_yaw(i % 2 * RP_PI)};
        float x = rp_bench_between(bench, stone.x, panel.x / 2 - stone.x) * (i < 2 ? 0.7f : -0.7f);
        float y = rp_bench_between(bench, 0.25f * panel.y, 0.9f * panel.y - 2 * stone.y);
        bool shows = rp_random_chance(&bench->random, 0.55f);
        for (int j = 0; j < stones && shows; j++) {
            rp_vec2 low = {x + (j - 2) * 0.55f * stone.x, y + j % 2 * 1.15f * stone.y};
            rp_color color =
                rp_bench_varied(bench, rp_color_mix(render, rp_hex(0xa8765a), 0.6f), 0.15f);
            rp_part_panel(bench, low, (rp_vec2){low.x + stone.x, low.y + stone.y},
                          panel.z / 2 + 0.012f, color);
        }
    }
    bench->frame = (rp_pose){0};
}

/* Rendered panels on a plinth, between piers, under a tiled coping. */
void rp_make_wall(rp_workbench *bench)
{
    static const uint32_t RENDERS[] = {0xe8d5ac};
    rp_color render = rp_bench_paint(bench, RENDERS, RP_COUNT(RENDERS));
    rp_color stone = rp_color_mix(bench->colors.rock, render, 0.5f), tile = rp_hex(0xb07a5a);
    rp_vec3 size = bench->size;
    int panels = rp_pieces_in(size.x, 3.4f, 60);
    float pier = rp_min(0.55f, size.x / 6), pitch = (size.x - pier) / panels;
    float coping = rp_min(0.14f, size.y / 8), thinner = rp_min(0.3f * size.z, 0.2f);
    rp_vec3 panel = {pitch - pier, size.y - 2.2f * coping, size.z - thinner};
    for (int i = 0; i <= panels; i++) {
        float x = i * pitch + pier / 2 - bench->half.x, middle = x + pitch / 2;
        rp_part_box(bench, rp_v3(x, 0, 0), rp_v3(pier, size.y, size.z), 0.07f,
                    rp_bench_varied(bench, stone, 0.07f));
        if (i == panels)
            break;
        rp_part_box(bench, rp_v3(middle, 0, 0), panel, 0, rp_bench_varied(bench, render, 0.06f));
        rp_part_box(bench, rp_v3(middle, 0, 0),
                    rp_v3(panel.x, 0.18f * size.y, size.z - thinner / 2), 0,
                    rp_color_scale(stone, 0.85f));
        const rp_tier tiers[] = {
            {0, 0, 1}, {0.5f * coping, 0, 0.7f}, {1.4f * coping, 0.3f * thinner + coping / 2, 1}};
        rp_part_stack(bench, rp_v3(middle, panel.y, 0),
                      rp_v3(pitch / 2, 0, (size.z - thinner / 4) / 2), 0, tiers, RP_COUNT(tiers),
                      rp_bench_varied(bench, tile, 0.08f));
        add_bare_stones(bench, middle, panel, render);
    }
}

/* A pointed board. From afar it has no edges. */
static void add_picket(rp_workbench *bench, float x, rp_vec3 size, rp_color color)
{
    float half = size.x / 2, shoulder = size.y - rp_min(half, size.y / 4), out = size.z / 2;
    float clear = 0.05f * size.y;
    for (int side = 0; side < 2; side++) {
        bench->frame = (rp_pose){{x, 0, 0}, rp_quat_yaw(side * RP_PI)};
        rp_part_panel(bench, (rp_vec2){-half, clear}, (rp_vec2){half, shoulder}, out, color);
        if (bench->is_coarse)
            continue;
        rp_part_triangle(bench, rp_v3(-half, shoulder, out), rp_v3(half, shoulder, out),
                         rp_v3(0, size.y, 0), color);
        rp_part_triangle(bench, rp_v3(half, clear, 0), rp_v3(half, shoulder, -out),
                         rp_v3(half, shoulder, out), rp_color_scale(color, 0.85f));
    }
    bench->frame = (rp_pose){0};
}

void rp_make_fence(rp_workbench *bench)
{
    const float tallest_painted = 1.4f; /* m: a higher one is bare timber */
    const uint32_t usual = bench->size.y > tallest_painted ? 0xb39670 : PALE;
    static const float RAILS[] = {0.26f, 0.62f}; /* shares of its height */
    rp_color paint = rp_bench_paint(bench, &usual, 1);
    rp_vec3 size = bench->size;
    float post = rp_min(rp_min(size.z, 0.16f), size.x / 4), end = bench->half.x - post / 2;
    int bays = rp_pieces_in(size.x, 2.2f, 64);
    float bay = 2 * end / bays;
    int gaps = rp_pieces_in(bay, 0.26f, 12);
    const rp_tier tiers[] = {{0, 0, 1}, {0.94f * size.y, 0, 1}, {size.y, post / 2, 1}};
    for (int i = 0; i <= bays; i++) {
        float x = i * bay - end;
        rp_part_stack(bench, rp_v3(x, 0, 0), rp_v3(post / 2, 0, post / 2), 0, tiers,
                      RP_COUNT(tiers) - bench->is_coarse, paint);
        for (int j = 1; j < gaps && i < bays; j++) {
            float along = (float)j / gaps, dip = 0.4f * along * (1 - along);
            add_picket(bench, x + along * bay,
                       rp_v3(0.55f * bay / gaps, (0.95f - dip) * size.y, 0.3f * post),
                       rp_bench_varied(bench, paint, 0.06f));
        }
    }
    for (int i = 0; i < RP_COUNT(RAILS); i++)
        rp_part_box(bench, rp_v3(0, RAILS[i] * size.y, 0),
                    rp_v3(2 * end, 0.08f * size.y, 0.6f * post), 0, rp_color_scale(paint, 0.85f));
    rp_bench_soften(bench, 0, 0.2f); /* light gets between the pickets */
}
