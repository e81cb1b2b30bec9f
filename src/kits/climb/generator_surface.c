/* The rock's shape: bands that each have a lean, a terrace behind each ledge, ribs and relief. */
#include "kits/climb/generator.h"

enum { MOST_BANDS = 16 };

static const float SHORTEST_BAND = 6, USUAL_BAND = 8, TALLEST_BAND = 10;
static const float BAND_BLEND = 1;   /* m either side of a boundary */
static const float CRUX_FROM = 0.4f; /* of the height */

static const float RELIEF = 0.28f, RELIEF_SIZE = 1.1f;
static const float GRAIN_SHARE = 0.3f, GRAIN_SIZE = 0.55f; /* the finer part of the relief */
static const float RIBS = 0.55f, RIB_WIDTH = 5, RIB_HEIGHT = 17;
static const float RELIEF_FADE_BOTTOM = 1.5f, RELIEF_FADE_TOP = 1, RIB_FADE = 4;

static const float LEDGE_INSIDE = 0.35f, LEDGE_BEYOND = 0.9f,
                   STANDING_ROOM = 0.78f; /* m from the rock */

/* Around a ledge on the line the rock is calm and nearly upright, and it steps back behind the
 * ledge. That leaves room to stand, and brings the lip within reach of the holds under it. */
static const float CALM_BELOW = 1.2f, CALM_ABOVE = 2.0f, CALM_FADE = 1.8f; /* m */
static const float CALM_RELIEF = 0.25f, CALM_RIBS = 0.1f;                  /* what is left */
static const float LEDGE_LEAN_BACK = -14, LEDGE_LEAN_OUT = 3, LEDGE_LEAN_FADE = 0.7f;
static const float TERRACE_DEPTH = 0.6f;
static const float TERRACE_SPREAD = 2.6f; /* the height that the step takes, away from the ledge */

typedef struct bands {
    int count;
    float tops[MOST_BANDS];
    float leans[MOST_BANDS]; /* degrees; positive overhangs */
} bands;

static float ordinary_lean(const rp_wall_desc *desc, rp_random *random)
{
    float sort = rp_random_range(random, 0, 1);
    if (sort < 0.35f)
        return rp_random_range(random, -desc->slab, -8);
    if (sort < 0.7f)
        return rp_random_range(random, -4, 4);
    return rp_random_range(random, 8, desc->overhang);
}

/* The height between low and high that no ledge makes upright. */
static float free_height(const rp_wall_draft *draft, float low, float high)
{
    float height = high - low;
    for (int i = 0; i < draft->wall->ledge_count; i++) {
        float top = draft->wall->ledges[i].top;
        if (draft->visited[i])
            height -= rp_max(rp_min(high, top + CALM_ABOVE) - rp_max(low, top - CALM_BELOW), 0);
    }
    return height;
}

/* Of the first two bands that are high enough, the one that ledges leave more of. */
static int choose_crux(const rp_wall_draft *draft, const bands *drawn)
{
    int first = (int)floorf(CRUX_FROM * drawn->count + 0.5f);
    if (first + 1 >= drawn->count - 1)
        return first;
    const float *tops = &drawn->tops[first];
    bool second_is_freer =
        free_height(draft, tops[0], tops[1]) > free_height(draft, tops[-1], tops[0]);
    return second_is_freer ? first + 1 : first;
}

static bands draw_bands(const rp_wall_draft *draft)
{
    const rp_wall_desc *desc = draft->desc;
    rp_random random = rp_random_seeded(desc->seed, RP_STREAM_BANDS);
    int count = (int)rp_min(ceilf(desc->height / USUAL_BAND), desc->height / SHORTEST_BAND);
    int fewest = desc->overhang > 0 ? 3 : 2; /* a bottom, a top, and a crux if it can have one */
    bands drawn = {.count = rp_clamp_int(count, fewest, MOST_BANDS)};
    float even = desc->height / drawn.count;
    float jitter = rp_max(rp_min(even - SHORTEST_BAND, TALLEST_BAND - even), 0) / 2;
    for (int i = 0; i < drawn.count; i++)
        drawn.tops[i] = even * (i + 1) + rp_random_range(&random, -jitter, jitter);

    int crux = choose_crux(draft, &drawn);
    for (int i = 0; i < drawn.count; i++) {
        float lean;
        if (i == 0)
            lean = rp_random_range(&random, -0.6f * desc->slab, 0);
        else if (i == drawn.count - 1)
            lean = rp_random_range(&random, -desc->slab, -6);
        else if (i == crux)
            lean = rp_random_range(&random, 0.6f * desc->overhang, desc->overhang);
        else
            lean = ordinary_lean(desc, &random);
        drawn.leans[i] = rp_clamp(lean, -desc->slab, desc->overhang);
    }
    return drawn;
}

/* 1 from low to high, fading to 0 outside. */
static float window(float value, float low, float high, float fade)
{
    return 1 - rp_smoothstep(0, fade, rp_max(low - value, value - high));
}

static float around_height(const rp_ledge *ledge, float y, float fade)
{
    return window(y, ledge->top - CALM_BELOW, ledge->top + CALM_ABOVE, fade);
}

static float slope_at(const rp_wall_draft *draft, const bands *drawn, float y)
{
    float lean = drawn->leans[0];
    for (int i = 1; i < drawn->count; i++) {
        float above = rp_smoothstep(-BAND_BLEND, BAND_BLEND, y - drawn->tops[i - 1]);
        lean = rp_mix(lean, drawn->leans[i], above);
    }
    for (int i = 0; i < draft->wall->ledge_count; i++)
        if (draft->visited[i])
            lean = rp_mix(lean, rp_clamp(lean, LEDGE_LEAN_BACK, LEDGE_LEAN_OUT),
                          around_height(&draft->wall->ledges[i], y, LEDGE_LEAN_FADE));
    return rp_tan(lean * RP_DEGREE);
}

/* How far a point stands out from its bands' profile. */
static float offset_at(const rp_wall_draft *draft, uint32_t seed, float x, float y)
{
    const rp_wall *wall = draft->wall;
    float row_height = wall->height / (wall->rows - 1);
    float calm = 0, terraces = 0;
    for (int i = 0; i < wall->ledge_count; i++) {
        if (!draft->visited[i])
            continue;
        const rp_ledge *ledge = &wall->ledges[i];
        float behind = window(x, ledge->left, ledge->right, CALM_FADE);
        calm = rp_max(calm, behind * around_height(ledge, y, CALM_FADE));
        float half = rp_mix(TERRACE_SPREAD, row_height, behind) / 2;
        terraces += rp_smoothstep(-half, half, y - ledge->top + row_height / 2);
    }

    float below_top = wall->height - y;
    float relief = rp_mix(rp_noise(seed, x / RELIEF_SIZE, y / RELIEF_SIZE),
                          rp_noise(seed + 1, x / GRAIN_SIZE, y / GRAIN_SIZE), GRAIN_SHARE);
    relief *=
        rp_smoothstep(0, RELIEF_FADE_BOTTOM, y) * rp_smoothstep(0, RELIEF_FADE_TOP, below_top);
    float ribs = rp_noise(seed + 2, x / RIB_WIDTH, y / RIB_HEIGHT);
    ribs *= rp_smoothstep(0, RIB_FADE, rp_min(y, below_top));
    return RELIEF * relief * rp_mix(1, CALM_RELIEF, calm) +
           RIBS * ribs * rp_mix(1, CALM_RIBS, calm) - TERRACE_DEPTH * terraces;
}

/* The rock that stands furthest out over a point of a ledge, up to a person's height. */
static float furthest_over(const rp_wall *wall, float x, float top)
{
    enum { SAMPLES = 10 };
    float furthest = rp_wall_depth(wall, x, top);
    for (int i = 1; i <= SAMPLES; i++)
        furthest = rp_max(furthest, rp_wall_depth(wall, x, top + CALM_ABOVE * i / SAMPLES));
    return furthest;
}

static void seat_ledge(const rp_wall *wall, rp_ledge *ledge, bool is_visited)
{
    enum { SAMPLES = 24 };
    ledge->back = ledge->front = rp_wall_depth(wall, ledge->left, ledge->top);
    for (int i = 0; i <= SAMPLES; i++) {
        float x = ledge->left + (ledge->right - ledge->left) * i / SAMPLES;
        float at_top = rp_wall_depth(wall, x, ledge->top);
        float at_bottom = rp_wall_depth(wall, x, ledge->top - RP_LEDGE_THICKNESS);
        ledge->back = rp_min(ledge->back, rp_min(at_top, at_bottom));
        ledge->front = rp_max(ledge->front, at_top + LEDGE_BEYOND);
        if (is_visited)
            ledge->front = rp_max(ledge->front, furthest_over(wall, x, ledge->top) + STANDING_ROOM);
    }
    ledge->back -= LEDGE_INSIDE;
}

void rp_draft_surface(rp_wall_draft *draft, rp_arena *arena)
{
    rp_wall *wall = draft->wall;
    bands drawn = draw_bands(draft);
    rp_random random = rp_random_seeded(draft->desc->seed, RP_STREAM_RELIEF);
    uint32_t seed = rp_random_bits(&random);
    float *slopes = rp_arena_alloc(arena, wall->rows, sizeof *slopes);
    float *depths = rp_arena_alloc(arena, wall->rows * wall->columns, sizeof *depths);

    float profile = 0;
    for (int row = 0; row < wall->rows; row++) {
        float y = wall->height * row / (wall->rows - 1);
        slopes[row] = slope_at(draft, &drawn, y);
        if (row > 0)
            profile += (slopes[row - 1] + slopes[row]) / 2 * wall->height / (wall->rows - 1);
        for (int column = 0; column < wall->columns; column++) {
            float x = RP_WALL_WIDTH * (column / (wall->columns - 1.0f) - 0.5f);
            depths[row * wall->columns + column] = profile + offset_at(draft, seed, x, y);
        }
    }
    wall->slopes = slopes;
    wall->depths = depths;
    for (int i = 0; i < wall->ledge_count; i++)
        seat_ledge(wall, &wall->ledges[i], draft->visited[i]);
}
