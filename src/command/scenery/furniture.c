/* Stand-ins for benches, lamps and flags. */
#include "command/scenery/parts.h"

#include "rumpus/memory.h"

static const uint32_t WHITE = 0xf4efe4, IRON = 0x3b4248;

/* Slats on iron ends. */
void rp_make_bench(rp_workbench *bench)
{
    static const uint32_t WOODS[] = {0xc08c52};
    const int slats = 3;
    rp_color wood = rp_bench_paint(bench, WOODS, RP_COUNT(WOODS)), iron = rp_hex(IRON);
    rp_vec3 size = bench->size;
    float seat = 0.46f * size.y, bar = 0.06f * size.y, front = bar - bench->half.z,
          back = 0.28f * size.z;
    for (int i = 0; i < slats; i++) {
        float share = (i + 0.5f) / slats;
        rp_part_box(bench, rp_v3(0, seat, rp_mix(-bench->half.z, back, share)),
                    rp_v3(size.x, 0.7f * bar, 0.22f * size.z), 0,
                    rp_bench_varied(bench, wood, 0.12f));
        rp_part_box(bench, rp_v3(0, (0.57f + 0.15f * i) * size.y, back + 0.1f * share * size.z),
                    rp_v3(size.x, 0.12f * size.y, 0.6f * bar), 0,
                    rp_bench_varied(bench, wood, 0.12f));
    }
    int spans = rp_pieces_in(size.x, 1.8f, 32);
    for (int i = 0; i <= spans; i++) {
        float x = (2.0f * i / spans - 1) * (bench->half.x - 2 * bar), arm = 0.7f * size.y;
        rp_vec3 joint = {x, seat - bar / 2, back + bar / 2};
        rp_part_box(bench, rp_v3(x, 0, front), rp_v3(bar, arm, bar), 0, iron);
        rp_part_beam(bench, rp_v3(x, 0, -front), joint, bar, iron);
        rp_part_beam(bench, joint, rp_v3(x, size.y - bar, -front), bar, iron);
        rp_part_beam(bench, joint, rp_v3(x, joint.y, front), bar, iron);
        rp_part_box(bench, rp_v3(x, arm, -bar / 2), rp_v3(1.4f * bar, 0.6f * bar, size.z - 2 * bar),
                    0, wood);
    }
}

/* No thicker than the thinnest trunk that a walker collides with. */
static void add_pole(rp_workbench *bench, float height, rp_color color)
{
    const rp_vec2 profile[] = {{0.075f, 0},
                               {0.07f, 0.18f * height},
                               {0.045f, 0.22f * height},
                               {0.035f, height},
                               {0, height}};
    rp_part_lathe(bench, rp_v3(0, 0, 0), profile, RP_COUNT(profile), 6, color);
}

void rp_make_lamp(rp_workbench *bench)
{
    const rp_color glass = {2.4f, 1.8f, 0.8f};
    const int sides = 6;
    float radius = rp_min(bench->half.x, bench->half.z),
          head = rp_min(2.8f * radius, bench->size.y / 3);
    rp_vec3 neck = {0, bench->size.y - head, 0};
    const rp_vec2 cup[] = {{0, -0.15f * head}, {0.5f * radius, 0}, {0.45f * radius, 0.06f * head}};
    const rp_vec2 panes[] = {{0.45f * radius, 0.06f * head}, {0.78f * radius, 0.6f * head}};
    const rp_vec2 hood[] = {
        {0, 0.6f * head}, {radius, 0.6f * head}, {0.22f * radius, 0.85f * head}, {0, head}};
    add_pole(bench, neck.y, rp_hex(IRON));
    rp_part_lathe(bench, neck, cup, RP_COUNT(cup), sides, rp_hex(IRON));
    rp_part_lathe(bench, neck, panes, RP_COUNT(panes), sides, glass);
    rp_part_lathe(bench, neck, hood, RP_COUNT(hood), sides, rp_hex(IRON));
}

/* A swallow-tailed banner, caught in a wave. It flies into a corner, for the most room. */
void rp_make_flag(rp_workbench *bench)
{
    static const uint32_t CLOTHS[] = {0xe8b93c, 0xe07a3a};
    const int strips = 6;
    rp_color cloth = rp_bench_paint(bench, CLOTHS, RP_COUNT(CLOTHS));
    float top = 0.96f * bench->size.y, drop = rp_min(0.55f * bench->size.x, 0.3f * top);
    add_pole(bench, top, rp_hex(WHITE));
    rp_part_lump(bench, rp_v3(0, top, 0), rp_v3(0.08f, 0.08f, 0.08f), 5, rp_hex(0xe8c15a));
    int first = bench->mesh.vertex_count;
    rp_vec3 last[3] = {0};
    for (int i = 0; i <= strips; i++) {
        rp_vec3 edge[3];
        for (int j = 0; j < RP_COUNT(edge); j++) {
            float along = (i - (j == 1 && i == strips ? 0.9f : 0)) / strips,
                  wave = 0.14f * along * rp_sin(9 * along + j);
            edge[j] =
                rp_v3(along * bench->half.x, top - drop * (0.1f + 0.5f * j + 0.15f * along * along),
                      (wave - 0.8f * along) * bench->half.z);
        }
        for (int j = 0; i > 0 && j + 1 < RP_COUNT(edge); j++) {
            rp_color color = i == 2 ? rp_hex(WHITE) : cloth;
            rp_part_quad(bench, last[j], last[j + 1], edge[j + 1], edge[j], color);
            rp_part_quad(bench, edge[j], edge[j + 1], last[j + 1], last[j], color);
        }
        for (int j = 0; j < RP_COUNT(edge); j++)
            last[j] = edge[j];
    }
    rp_bench_soften(bench, first, 0.4f);
}
