/* Stand-ins for what has a roof. */
#include "command/scenery/parts.h"

#include "rumpus/memory.h"

enum { SIDES = 4 };

static const uint32_t TRIM = 0xf4efe4, TIMBER = 0xa57b4f, DARKNESS = 0x2a211e;
static const float LAYER = 0.015f; /* m between coats on a wall */

typedef struct building {
    rp_vec3 walls; /* half their extent, and their height */
    float ridge;   /* the height of the gables' tips */
    int gable;     /* the first side that has one: 0 or 1 */
    float board;   /* the height of each of its boards */
    rp_color wall, roof;
} building;

/* The roof overhangs, so the walls stand that far within the bench's size. */
static building building_within(const rp_workbench *bench, float eaves, float ridge, int gable)
{
    float overhang = rp_min(0.07f * rp_min(bench->size.x, bench->size.z), 0.3f);
    return (building){
        .walls = {bench->half.x - overhang, eaves * bench->size.y, bench->half.z - overhang},
        .ridge = ridge * bench->size.y,
        .gable = gable};
}

/* Boards of a tone each, which get darker under the eaves and shorter up a gable. */
static void add_walls(rp_workbench *bench, const building *plan)
{
    int boards = rp_pieces_in(plan->walls.y, plan->board, 16);
    float pitch = plan->walls.y / boards, gable = plan->ridge - plan->walls.y;
    for (int side = 0; side < SIDES; side++) {
        float across = rp_bench_face(bench, plan->walls, side);
        bool has_gable = side % 2 == plan->gable;
        int count = has_gable ? boards + rp_pieces_in(gable, pitch, 16) : boards;
        for (int i = 0; i < count; i++) {
            float low = rp_max(i - boards, 0) / rp_max(count - boards, 1);
            float high = rp_max(i + 1 - boards, 0) / rp_max(count - boards, 1);
            float from = rp_min_int(i, boards) * pitch + low * gable;
            float to = rp_min_int(i + 1, boards) * pitch + high * gable;
            float light = (i % 2 ? 0.92f : 1) * (i == count - 1 ? 0.78f : 1);
            rp_part_quad(bench, rp_v3(across * (low - 1), from, 0),
                         rp_v3(across * (1 - low), from, 0), rp_v3(across * (1 - high), to, 0),
                         rp_v3(across * (high - 1), to, 0),
                         rp_color_scale(rp_bench_varied(bench, plan->wall, 0.03f), light));
        }
        float post = rp_min(0.16f, across / 8);
        rp_part_beam(bench, rp_v3(across, 0, 0), rp_v3(across, plan->walls.y - post / 2, 0), post,
                     rp_hex(TRIM));
    }
}

/* Lapped rows of tiles on each slope, with boards along its edges. */
static void add_roof(rp_workbench *bench, const building *plan, float tile)
{
    float run = plan->gable ? bench->half.z : bench->half.x,
          wall = plan->gable ? plan->walls.z : plan->walls.x;
    float end = plan->gable ? bench->half.x : bench->half.z,
          thick = rp_min(0.05f * run + 0.03f, 0.16f);
    rp_vec3 top = {0, plan->ridge + thick / 2, 0};
    rp_vec3 eave = {0, top.y - (plan->ridge - plan->walls.y) * run / wall, run};
    int rows = rp_pieces_in(rp_distance(top, eave), tile, 10);
    int columns = bench->is_coarse ? 1 : rp_pieces_in(2 * end, 2 * tile, 10);
    rp_vec3 left = {-end, 0, 0}, right = {end, 0, 0}, lap = {0, 0.4f * thick, 0},
            drop = {0, -thick, 0};
    for (int slope = 0; slope < 2; slope++) {
        bench->frame = (rp_pose){.rotation = rp_quat_yaw(slope * RP_PI + !plan->gable * RP_PI / 2)};
        for (int row = 0; row < rows; row++) {
            rp_vec3 low = rp_lerp(eave, top, (float)row / rows), lip = rp_add(low, lap);
            rp_vec3 high = rp_lerp(eave, top, (row + 1.0f) / rows);
            rp_part_quad(bench, rp_add(low, left), rp_add(low, right), rp_add(lip, right),
                         rp_add(lip, left), rp_color_scale(plan->roof, 0.5f));
            for (int i = 0; i < columns + row % 2; i++) {
                rp_vec3 from = rp_lerp(left, right, rp_max(i - row % 2 * 0.5f, 0) / columns);
                rp_vec3 to = rp_lerp(left, right, rp_min((i + 1 - row % 2 * 0.5f) / columns, 1));
                float tone = 1 + 0.14f * rp_noise(slope, 3.7f * i, 3.7f * row);
                rp_part_quad(bench, rp_add(lip, from), rp_add(lip, to), rp_add(high, to),
                             rp_add(high, from), rp_color_scale(plan->roof, tone));
            }
        }
        const rp_vec3 edge[] = {rp_add(top, left), rp_add(eave, left), rp_add(eave, right),
                                rp_add(top, right)};
        for (int i = 0; i + 1 < RP_COUNT(edge); i++)
            rp_part_quad(bench, rp_add(edge[i], drop), rp_add(edge[i + 1], drop), edge[i + 1],
                         edge[i], rp_hex(TRIM));
        rp_part_quad(bench, rp_add(edge[3], drop), rp_add(edge[2], drop), rp_add(edge[1], drop),
                     rp_add(edge[0], drop), rp_color_scale(rp_hex(TRIM), 0.55f));
    }
}

static void add_framed(rp_workbench *bench, rp_vec2 low, rp_vec2 high, float out, rp_color inside)
{
    float rim = rp_min(0.08f, (high.x - low.x) / 8);
    rp_part_panel(bench, (rp_vec2){low.x - rim, low.y - rim}, (rp_vec2){high.x + rim, high.y + rim},
                  out, rp_hex(TRIM));
    rp_part_panel(bench, low, high, out + LAYER, inside);
}

static void add_window(rp_workbench *bench, rp_vec2 middle, rp_vec2 half, const rp_color *shutters)
{
    float bar = 0.06f * half.x;
    rp_vec2 low = {middle.x - half.x, middle.y - half.y},
            high = {middle.x + half.x, middle.y + half.y};
    add_framed(bench, low, high, 2 * LAYER, rp_hex(0x4f7896));
    for (int i = 0; i < 2 && shutters; i++) {
        float left = i ? high.x : low.x - 0.85f * half.x;
        rp_part_panel(bench, (rp_vec2){left, low.y}, (rp_vec2){left + 0.85f * half.x, high.y},
                      LAYER, *shutters);
    }
    if (bench->is_coarse)
        return;
    rp_part_triangle(bench, rp_v3(low.x, middle.y - half.y / 2, 4 * LAYER),
                     rp_v3(high.x, high.y, 4 * LAYER), rp_v3(low.x, high.y, 4 * LAYER),
                     rp_hex(0x86b0cc));
    rp_part_panel(bench, (rp_vec2){middle.x - bar, low.y}, (rp_vec2){middle.x + bar, high.y},
                  5 * LAYER, rp_hex(TRIM));
    rp_part_panel(bench, (rp_vec2){low.x, middle.y - bar}, (rp_vec2){high.x, middle.y + bar},
                  5 * LAYER, rp_hex(TRIM));
    rp_part_box(bench, rp_v3(middle.x, low.y - 4 * bar, 2 * bar),
                rp_v3(2.5f * half.x, 2.5f * bar, 5 * bar), 0, rp_hex(TRIM));
}

static void add_door(rp_workbench *bench, float x, rp_vec2 size, rp_color paint)
{
    float half = size.x / 2, knob = 0.04f * size.x;
    add_framed(bench, (rp_vec2){x - half, 0}, (rp_vec2){x + half, size.y}, 3 * LAYER, paint);
    for (int i = 0; i < 2; i++)
        rp_part_panel(bench, (rp_vec2){x - 0.6f * half, (0.1f + 0.45f * i) * size.y},
                      (rp_vec2){x + 0.6f * half, (0.44f + 0.45f * i) * size.y}, 5 * LAYER,
                      rp_color_scale(paint, 0.72f));
    rp_part_box(bench, rp_v3(x + 0.78f * half, 0.47f * size.y, 5 * LAYER),
                rp_v3(2 * knob, 2 * knob, 2 * knob), 0, rp_hex(0xe8c15a));
}

/* A trough of flowers, which stands on `base`. */
static void add_window_box(rp_workbench *bench, rp_vec3 base, float unit)
{
    static const uint32_t PETALS[] = {0xf2647c, 0xfff6ea, 0xffd24a};
    const int clumps = 4;
    rp_part_box(bench, base, rp_scale(rp_v3(1.15f, 0.18f, 0.24f), unit), 0, rp_hex(TIMBER));
    for (int i = 0; i < clumps && !bench->is_coarse; i++) {
        rp_vec3 middle = rp_add_scaled(base, rp_v3(0.28f * (i - 1.5f), 0.22f, 0), unit);
        rp_part_lump(bench, middle, rp_scale(rp_v3(0.2f, 0.13f, 0.13f), unit), 4,
                     bench->colors.leaves);
        for (int j = -1; j <= 1; j += 2)
            rp_part_lump(bench,
                         rp_add_scaled(middle, rp_v3(0.07f * j, 0.08f + 0.03f * j, 0.07f), unit),
                         rp_scale(rp_v3(0.06f, 0.05f, 0.05f), unit), 3,
                         rp_hex(PETALS[(i + j + 1) % RP_COUNT(PETALS)]));
    }
}

/* A step before a door, and a little roof over it. */
static void add_porch(rp_workbench *bench, float x, float unit, rp_color roof)
{
    rp_part_box(bench, rp_v3(x, 0, 0), rp_scale(rp_v3(1.6f, 0.1f, 0.58f), unit), 0,
                bench->colors.rock);
    const rp_tier tiers[] = {
        {0, 0.08f * unit, 1}, {0.06f * unit, 0, 0.5f}, {0.32f * unit, 0.28f * unit, 1}};
    rp_part_stack(bench, rp_v3(x, 2.28f * unit, 0), rp_scale(rp_v3(0.9f, 0, 0.29f), unit), 0, tiers,
                  RP_COUNT(tiers), roof);
}

/* It has a door at the front and the back, and as many windows as fit. */
void rp_make_house(rp_workbench *bench)
{
    static const uint32_t WALLS[] = {0xf0dfb8, 0xead2b0, 0xdfe2cf};
    building plan = building_within(bench, 0.56f, 0.92f, bench->size.x >= bench->size.z);
    plan.wall = rp_bench_paint(bench, WALLS, RP_COUNT(WALLS));
    plan.roof = rp_hex(0xb46a54);
    plan.board = 0.3f;
    add_walls(bench, &plan);
    add_roof(bench, &plan, 0.5f);
    const rp_color shutters = rp_hex(0x4f8a86);
    int storeys = rp_pieces_in(plan.walls.y, 3, 4);
    float storey = plan.walls.y / storeys;
    for (int side = 0; side < SIDES; side++) {
        float across = rp_bench_face(bench, plan.walls, side);
        int bays = rp_pieces_in(2 * across, 2.7f, 8);
        float bay = 2 * across / bays, unit = rp_min(1, rp_min(bay / 2.4f, storey / 2.8f));
        rp_part_panel(bench, (rp_vec2){-across, 0}, (rp_vec2){across, 0.45f * unit}, LAYER,
                      bench->colors.rock);
        for (int i = 0; i < bays * storeys; i++) {
            int level = i / bays;
            rp_vec2 middle = {(i % bays + 0.5f) * bay - across, (level + 0.52f) * storey};
            if (side % 2 == 0 && i == bays / 2) {
                add_door(bench, middle.x, (rp_vec2){1.05f * unit, 2.15f * unit}, rp_hex(0xb5483c));
                add_porch(bench, middle.x, unit, plan.roof);
                continue;
            }
            add_window(bench, middle, (rp_vec2){0.48f * unit, 0.6f * unit}, &shutters);
            if (side == 0 && level == 0)
                add_window_box(bench, rp_v3(middle.x, middle.y - 0.92f * unit, 0.13f * unit), unit);
        }
        float loft = plan.ridge - plan.walls.y, half = 0.16f * rp_min(loft, across);
        if (side % 2 == plan.gable)
            add_window(bench, (rp_vec2){0, plan.walls.y + 0.3f * loft}, (rp_vec2){half, half},
                       NULL);
    }
    bench->frame = (rp_pose){0};
    float flue = 0.11f * rp_min(bench->size.x, bench->size.z), rise = bench->size.y - plan.walls.y;
    const rp_tier chimney[] = {{0, 0.1f * flue, 1},        {0.9f * rise, 0.1f * flue, 1},
                               {0.9f * rise, 0, 0.6f},     {rise, 0, 1.3f},
                               {rise, 0.25f * flue, 1.3f}, {0.9f * rise, 0.25f * flue, 0.2f}};
    rp_part_stack(bench, rp_v3(0.4f * plan.walls.x, plan.walls.y, 0.3f * plan.walls.z),
                  rp_v3(flue / 2, 0, flue / 2), 0, chimney, RP_COUNT(chimney), rp_hex(0xa3705a));
}

void rp_make_shed(rp_workbench *bench)
{
    static const uint32_t PAINTS[] = {0x6f9a94, 0xa9784e};
    building plan = building_within(bench, 0.72f, 0.96f, 0);
    plan.wall = rp_bench_paint(bench, PAINTS, RP_COUNT(PAINTS));
    plan.roof = rp_hex(0x6b6f7a);
    plan.board = 0.22f;
    add_walls(bench, &plan);
    add_roof(bench, &plan, 0.45f);
    for (int side = 0; side < SIDES; side++) {
        float across = rp_bench_face(bench, plan.walls, side),
              half = rp_min(0.3f * across, 0.18f * plan.walls.y);
        if (side == 0)
            add_door(bench, 0, (rp_vec2){rp_min(across, 0.5f * plan.walls.y), 0.93f * plan.walls.y},
                     rp_color_scale(plan.wall, 0.7f));
        else
            add_window(bench, (rp_vec2){0, 0.62f * plan.walls.y}, (rp_vec2){half, half}, NULL);
    }
}

static void add_arch(rp_workbench *bench, float radius, float spring, float out, rp_color color)
{
    const int segments = 8;
    rp_part_panel(bench, (rp_vec2){-radius, 0}, (rp_vec2){radius, spring}, out, color);
    for (int i = 0; i < segments; i++) {
        float from = RP_PI * i / segments, to = RP_PI * (i + 1) / segments;
        rp_part_triangle(bench, rp_v3(0, spring, out),
                         rp_v3(radius * rp_cos(from), spring + radius * rp_sin(from), out),
                         rp_v3(radius * rp_cos(to), spring + radius * rp_sin(to), out), color);
    }
}

void rp_make_kennel(rp_workbench *bench)
{
    static const uint32_t PAINTS[] = {0xd9a866};
    building plan = building_within(bench, 0.58f, 0.94f, 0);
    plan.wall = rp_bench_paint(bench, PAINTS, RP_COUNT(PAINTS));
    plan.roof = rp_hex(0xc9483a);
    plan.board = 0.15f;
    add_walls(bench, &plan);
    add_roof(bench, &plan, 0.25f);
    float across = rp_bench_face(bench, plan.walls, 0);
    float radius = rp_min(0.5f * across, 0.4f * plan.walls.y), spring = 0.55f * plan.walls.y;
    add_arch(bench, 1.2f * radius, spring, LAYER, rp_hex(TRIM));
    add_arch(bench, radius, spring, 2 * LAYER, rp_hex(DARKNESS));
    add_framed(bench, (rp_vec2){-0.4f * radius, 1.14f * plan.walls.y},
               (rp_vec2){0.4f * radius, 1.22f * plan.walls.y}, LAYER, plan.roof);
}

/* Canvas that sags between its frames, with a flap tied back at each end. */
void rp_make_tent(rp_workbench *bench)
{
    static const uint32_t CANVASES[] = {0x8f9562, 0xb5a578};
    rp_color canvas = rp_bench_paint(bench, CANVASES, RP_COUNT(CANVASES));
    int strips = 2 * rp_pieces_in(bench->size.z, 1.5f, 20);
    float foot = bench->half.x, wall = 0.9f * foot, end = bench->half.z - 3 * LAYER;
    float ridge = 0.95f * bench->size.y, eave = 0.42f * ridge, sag = 0.04f * ridge;
    for (int side = 0; side < 2; side++) {
        bench->frame = (rp_pose){.rotation = rp_quat_yaw(side * RP_PI)};
        for (int i = 0; i < strips; i++) {
            float near = end * (1 - 2.0f * i / strips), far = near - 2 * end / strips;
            float near_sag = i % 2 * sag, far_sag = sag - near_sag;
            rp_color color = rp_color_scale(canvas, i / 2 % 2 ? 1.1f : 1);
            rp_vec3 near_eave = {wall, eave - near_sag, near},
                    far_eave = {wall, eave - far_sag, far};
            rp_part_quad(bench, rp_v3(foot, 0, near), rp_v3(foot, 0, far), far_eave, near_eave,
                         rp_color_scale(color, 0.85f));
            rp_part_quad(bench, near_eave, far_eave, rp_v3(0, ridge - far_sag, far),
                         rp_v3(0, ridge - near_sag, near), color);
        }
        rp_part_quad(bench, rp_v3(-foot, 0, end), rp_v3(foot, 0, end), rp_v3(wall, eave, end),
                     rp_v3(-wall, eave, end), canvas);
        rp_part_triangle(bench, rp_v3(-wall, eave, end), rp_v3(wall, eave, end),
                         rp_v3(0, ridge, end), canvas);
        rp_vec3 peak = {0, 0.85f * ridge, end + LAYER}, left = {-0.3f * foot, 0, peak.z},
                right = {-left.x, 0, peak.z};
        rp_part_triangle(bench, left, right, peak, rp_hex(DARKNESS));
        rp_color lining = rp_color_mix(canvas, rp_hex(TRIM), 0.35f);
        rp_part_triangle(bench, right, rp_v3(0.48f * foot, 0.3f * ridge, peak.z), peak, lining);
        rp_part_triangle(bench, rp_v3(-0.48f * foot, 0.3f * ridge, peak.z), left, peak, lining);
        rp_part_box(bench, rp_v3(0, 0, end), rp_v3(5 * LAYER, bench->size.y, 5 * LAYER), 0,
                    rp_hex(TIMBER));
    }
}

/* A lookout on braced legs, with a ladder. */
void rp_make_tower(rp_workbench *bench)
{
    static const uint32_t ROOFS[] = {0x76845c};
    rp_color timber = rp_hex(TIMBER), dark = rp_color_scale(timber, 0.7f);
    float height = bench->size.y, deck = 0.58f * height, rail = 0.72f * height,
          eave = 0.87f * height;
    float post = rp_min(0.2f, 0.08f * rp_min(bench->size.x, bench->size.z));
    rp_vec3 half = {bench->half.x - post, 0, bench->half.z - post};
    for (int side = 0; side < SIDES; side++) {
        float across = rp_bench_face(bench, half, side);
        rp_part_beam(bench, rp_v3(across, 0, 0), rp_v3(across, eave, 0), post, timber);
        for (int i = 0; i < 4; i++) {
            float x = i % 2 ? across : -across, y = i < 2 ? 0.04f * deck : deck / 2;
            rp_part_beam(bench, rp_v3(x, y, 0), rp_v3(-x, y + 0.46f * deck, 0),
                         (0.45f + 0.08f * (i % 2)) * post, dark);
        }
        for (int i = 0; i < 3; i++)
            rp_part_box(bench, rp_v3(0, rp_mix(deck, rail, i / 3.0f), 0),
                        rp_v3(2 * across, 0.29f * (rail - deck), post / 2), 0,
                        rp_bench_varied(bench, rp_color_scale(timber, 1.15f), 0.12f));
    }
    float step = 0.2f * rp_bench_face(bench, half, 0);
    int rungs = rp_pieces_in(deck, 0.4f, 16);
    for (int i = -1; i <= 1; i += 2)
        rp_part_beam(bench, rp_v3(i * step, 0, 0.7f * post), rp_v3(i * step, rail, 0.7f * post),
                     post / 3, timber);
    for (int i = 1; i <= rungs && !bench->is_coarse; i++)
        rp_part_beam(bench, rp_v3(-step, deck * i / rungs, 0.7f * post),
                     rp_v3(step, deck * i / rungs, 0.7f * post), post / 4, timber);
    rp_mesh_box(&bench->mesh, (rp_pose){.position.y = deck}, rp_v3(half.x, post / 3, half.z), dark);
    rp_mesh_box(&bench->mesh, (rp_pose){.position.y = eave},
                rp_v3(bench->half.x, post / 4, bench->half.z), dark);
    bench->frame = (rp_pose){0};
    const rp_tier roof[] = {{eave + post / 4, 0, 1},
                            {height, rp_min(bench->half.x, bench->half.z), 1}};
    rp_part_stack(bench, rp_v3(0, 0, 0), bench->half, 0, roof, RP_COUNT(roof),
                  rp_bench_paint(bench, ROOFS, RP_COUNT(ROOFS)));
}
