/* Hair: a shell from the crown down to a hairline, and sometimes a bun, a tail or a beard. */
#include "figure/body/body.h"

#include "figure/body/rings.h"
#include "rumpus/memory.h"

/* Of a haircut's hairline. */
static const float BEARINGS[RP_HAIRLINE_POINTS] = {0, 42, 68, 92, 122, 180};

/* clang-format off */
/* Heights are from where it leaves the head. */
static const rp_ring TAIL_RINGS[] = {
    /*   detail  y        width   front   back    bone  next  share  paint  light */
    RING(FAR,     0.000f, 0.026f, 0.026f, 0.026f, HEAD, HEAD, 0,     HAIR,  0.7f),
    RING(LOW,    -0.028f, 0.023f, 0.023f, 0.023f, HEAD, HEAD, 0,     TOP,   1),
    RING(MEDIUM, -0.050f, 0.037f, 0.034f, 0.034f, HEAD, HEAD, 0,     HAIR,  1),
    RING(FAR,    -0.090f, 0.045f, 0.038f, 0.038f, HEAD, HEAD, 0,     HAIR,  1),
    RING(MEDIUM, -0.140f, 0.038f, 0.032f, 0.032f, HEAD, NECK, 0.2f,  HAIR,  0.95f),
    RING(LOW,    -0.185f, 0.024f, 0.021f, 0.021f, HEAD, NECK, 0.4f,  HAIR,  0.9f),
    RING(FAR,    -0.240f, 0,      0,      0,      HEAD, NECK, 0.6f,  HAIR,  0.8f),
};
/* clang-format on */

/* bearing runs from -180 to 180. */
static float hairline_at(const rp_haircut *cut, float bearing)
{
    float from_nose = fabsf(bearing), latitude = cut->hairline[0];
    for (int i = 1; i < RP_COUNT(BEARINGS); i++)
        latitude += (cut->hairline[i] - cut->hairline[i - 1]) *
                    rp_smoothstep(BEARINGS[i - 1], BEARINGS[i], from_nose);
    return latitude + cut->sweep * bearing / 40 * rp_smoothstep(70, 35, from_nose);
}

/* thickness is a share of the cut's own. */
static rp_point hair_point(const rp_sculpt *sculpt, const rp_haircut *cut, float bearing,
                           float latitude, float thickness)
{
    float lift =
        rp_mix(cut->sides, cut->top, rp_smoothstep(0, 60, latitude)) +
        cut->quiff * rp_smoothstep(100, 35, fabsf(bearing)) * rp_smoothstep(90, 50, latitude);
    rp_point point = rp_head_point(sculpt, bearing, latitude, lift * thickness);
    if (latitude < 0 && thickness > 0) {
        rp_vec3 widest = rp_head_point(sculpt, bearing, latitude / 3, lift).position;
        widest.y = point.position.y;
        point.position = rp_lerp(point.position, widest, cut->fall * rp_min(thickness, 1));
    }
    point.light = rp_mix(0.66f, 1.05f, rp_smoothstep(-50, 45, latitude));
    return point;
}

/* Row 0 is the crown, and the last one tucks in under the hairline. */
static rp_loop sculpt_row(rp_sculpt *sculpt, const rp_haircut *cut, int row, int rows)
{
    static const int SIDES[] = {8, 16, 26, 32};
    int sides = row ? SIDES[sculpt->detail] : 1;
    bool tucked = row == rows;
    float down = rp_min((float)row / (rows - 1), 1);
    rp_loop loop = {0};
    for (int i = 0; i < sides; i++) {
        float bearing = 360.0f * (i > sides / 2 ? i - sides : i) / sides;
        float lock = i % 2 ? -0.5f : 0.5f, curl = (i / 2 + row) % 2 ? -1 : 1;
        float edge = hairline_at(cut, bearing) - cut->locks * lock * down * down;
        float thickness = tucked ? -0.3f : row == rows - 1 ? 0.7f : 1;
        thickness += cut->curls / cut->top * curl * (row && row < rows - 1);
        rp_point point = hair_point(sculpt, cut, bearing, rp_mix(90, edge, down), thickness);
        point.light *= tucked ? 0.5f : 0.95f + 0.26f * lock * down;
        rp_sculpt_point(sculpt, &loop, point);
    }
    return loop;
}

/* Lets the tail droop. Its frame points out behind the head. */
static void droop(rp_point *point, rp_side side, const rp_build *build)
{
    (void)side;
    (void)build;
    const float radius = 0.075f, most = 115 * RP_DEGREE;
    float along = -point->position.y, angle = rp_min(along / radius, most);
    rp_vec3 from_axis = {point->position.x, angle * radius - along, point->position.z + radius};
    point->position = rp_sub(rp_rotate(rp_quat_pitch(angle), from_axis), rp_v3(0, 0, radius));
}

static void sculpt_knot(rp_sculpt *sculpt, rp_knot kind)
{
    if (kind == RP_KNOT_BUN) {
        const rp_loft bun = {.frame.position = rp_head_point(sculpt, 180, 58, 0.045f).position,
                             .scale = {0.056f, 0.050f, 0.056f},
                             .sides = {4, 6, 10, 12}};
        rp_sculpt_lump(sculpt, &bun, RP_BONE_HEAD, RP_PAINT_HAIR);
    } else if (kind == RP_KNOT_TAIL) {
        const rp_loft tail = {
            .frame = {rp_head_point(sculpt, 180, 28, 0.004f).position,
                      rp_quat_pitch(-120 * RP_DEGREE)},
            .scale = {1, 1, 1},
            .sides = {3, 5, 8, 10},
            .refine = droop,
        };
        rp_sculpt_loft(sculpt, &tail, NULL, TAIL_RINGS, RP_COUNT(TAIL_RINGS));
    }
}

/* A shell over the jaw, from ear to ear, which dips under the mouth. */
static void sculpt_beard(rp_sculpt *sculpt)
{
    static const int COLUMNS[] = {4, 8, 14, 18}, ROWS[] = {2, 3, 5, 6};
    const float ear = 88, thickness = 0.02f;
    int columns = COLUMNS[sculpt->detail], rows = ROWS[sculpt->detail];
    rp_loop upper = {0};
    for (int row = 0; row <= rows; row++) {
        rp_loop lower = {0};
        for (int i = 0; i <= columns; i++) {
            float bearing = rp_mix(-ear, ear, (float)i / columns), aside = fabsf(bearing);
            float top = -49 + 22 * rp_smoothstep(12, 36, aside) + 25 * rp_smoothstep(45, 85, aside);
            float down = (float)row / rows;
            float lift = row ? thickness * rp_smoothstep(ear + 8, 50, aside) : 0.001f;
            rp_point point =
                rp_head_point(sculpt, bearing, rp_mix(top, -88, down * sqrtf(down)), lift);
            point.light = (i % 2 ? 0.88f : 1) * rp_mix(1, 0.7f, down);
            rp_sculpt_point(sculpt, &lower, point);
        }
        for (int i = 0; row && i < columns; i++)
            rp_sculpt_panel(sculpt, &upper, &lower, i, RP_PAINT_HAIR);
        upper = lower;
    }
}

void rp_sculpt_hair(rp_sculpt *sculpt)
{
    static const int ROWS[] = {4, 5, 8, 10};
    const rp_haircut *style = &sculpt->build->haircut;
    int rows = ROWS[sculpt->detail];
    rp_loop upper = sculpt_row(sculpt, style, 0, rows);
    for (int row = 1; row <= rows; row++) {
        rp_loop lower = sculpt_row(sculpt, style, row, rows);
        rp_sculpt_join(sculpt, &upper, &lower, RP_PAINT_HAIR);
        upper = lower;
    }
    sculpt_knot(sculpt, style->knot);
    if (sculpt->build->face.beard)
        sculpt_beard(sculpt);
}
