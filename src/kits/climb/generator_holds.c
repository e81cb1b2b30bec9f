/* What a hold is like, and every hold but the line's: lips, restart jugs, scatter and chips. */
#include "kits/climb/generator.h"

static const float LIP_SPACING = 0.45f, LIP_INSET = 0.25f;
static const float LIP_GRIP_UP = 0.015f, LIP_GRIP_IN = 0.02f;

static const float SIZE_SPREAD = 0.15f;
static const float GRIP_OUT = 0.75f, GRIP_UP = 0.45f; /* of the protrusion, and the half-width */
static const float STEEP_SLOPE = 0.0875f;             /* 5 degrees */
static const float LEAST_WEIGHT = 0.02f;

static const float HOLD_SPACING = 0.55f, TRIES_PER_HOLD = 1.6f;
static const float LOWEST_HOLD = 0.5f, BARE_UNDER_SUMMIT = 0.45f;
static const float BARE_AROUND_LEDGE = 0.18f;

static const float CHIP_SPACING = 0.4f, CHIP_TRIES = 1.8f; /* m, and per m² */
static const float LOWEST_CHIP = 0.2f;
/* Where the feet of someone resting on a hold go: down the face from it, and to each side. */
static const float REST_DROP = 1.4f, REST_HALF_WIDTH = 0.22f, REST_SCATTER = 0.05f;
static const float REST_SPACING = 0.15f; /* a hold this near serves instead of a new chip */

static const struct {
    float half_width;
    float protrusion; /* of the half-width */
} SHAPES[] = {
    [RP_HOLD_JUG] = {0.13f, 0.95f},
    [RP_HOLD_CRIMP] = {0.09f, 0.55f},
    [RP_HOLD_SLOPER] = {0.15f, 0.5f},
    [RP_HOLD_CHIP] = {0.055f, 0.75f},
};

rp_hold rp_draft_hold(const rp_wall_draft *draft, rp_random *random, rp_hold_kind kind, float x,
                      float y)
{
    rp_hold hold = {.kind = kind,
                    .base = {x, y, rp_wall_depth(draft->wall, x, y)},
                    .normal = rp_wall_normal(draft->wall, x, y),
                    .loose = -1};
    float size = rp_random_range(random, 1 - SIZE_SPREAD, 1 + SIZE_SPREAD);
    hold.half_width = SHAPES[kind].half_width * size;
    hold.protrusion = SHAPES[kind].protrusion * hold.half_width;
    rp_vec3 up = rp_unit(rp_add_scaled(rp_v3(0, 1, 0), hold.normal, -hold.normal.y));
    hold.grip = rp_add_scaled(hold.base, hold.normal, hold.protrusion * GRIP_OUT);
    hold.grip = rp_add_scaled(hold.grip, up, hold.half_width * GRIP_UP);
    return hold;
}

rp_hold_kind rp_draft_kind(const rp_wall_draft *draft, rp_random *random, float y, float more_jugs)
{
    rp_vec3 up = rp_wall_up(draft->wall, y);
    bool overhangs = up.z > STEEP_SLOPE * up.y, is_slab = up.z < -STEEP_SLOPE * up.y;
    float jugs = overhangs ? 0.5f : is_slab ? 0.25f : 0.35f;
    float crimps = is_slab ? 0.35f : 0.4f;
    const float slopers = 0.25f;
    jugs = rp_max(jugs + draft->desc->jugs + more_jugs, LEAST_WEIGHT);
    crimps = rp_max(crimps + draft->desc->crimps, LEAST_WEIGHT);
    float drawn = rp_random_range(random, 0, jugs + crimps + slopers);
    return drawn < jugs ? RP_HOLD_JUG : drawn < jugs + crimps ? RP_HOLD_CRIMP : RP_HOLD_SLOPER;
}

void rp_draft_add(rp_wall_draft *draft, rp_hold hold)
{
    draft->holds = rp_grow(draft->holds, &draft->hold_capacity, draft->hold_count + 1, sizeof hold);
    draft->holds[draft->hold_count++] = hold;
}

void rp_draft_lips(rp_wall_draft *draft)
{
    for (int i = 0; i <= draft->wall->ledge_count; i++) {
        rp_ledge ledge = rp_wall_ledge(draft->wall, i);
        float first = ledge.left + LIP_INSET;
        int count = (int)((ledge.right - first - LIP_INSET / 2) / LIP_SPACING) + 1;
        for (int point = 0; point < count; point++) {
            rp_vec3 base = {first + point * LIP_SPACING, ledge.top, ledge.front};
            rp_draft_add(draft, (rp_hold){.kind = RP_HOLD_EDGE,
                                          .base = base,
                                          .normal = {0, 0, 1},
                                          .grip = rp_add(base, rp_v3(0, LIP_GRIP_UP, -LIP_GRIP_IN)),
                                          .half_width = LIP_SPACING / 2,
                                          .ledge = i,
                                          .loose = -1});
        }
    }
}

static bool has_room(const rp_wall_draft *draft, rp_vec2 at, float spacing)
{
    for (int i = 0; i < draft->wall->ledge_count; i++) {
        const rp_ledge *ledge = &draft->wall->ledges[i];
        float beside = rp_max(ledge->left - at.x, at.x - ledge->right);
        float beyond = rp_max(at.y - ledge->top, ledge->top - RP_LEDGE_THICKNESS - at.y);
        if (rp_max(beside, beyond) < BARE_AROUND_LEDGE)
            return false;
    }
    for (int i = 0; i < draft->hold_count; i++) {
        const rp_hold *hold = &draft->holds[i];
        float across = hold->base.x - at.x, up = hold->base.y - at.y;
        if (across * across + up * up < spacing * spacing && hold->kind != RP_HOLD_EDGE)
            return false;
    }
    return true;
}

static int tries_for(const rp_wall_draft *draft, float per_square_metre, float lowest)
{
    float height = draft->wall->height - BARE_UNDER_SUMMIT - lowest;
    return (int)(per_square_metre * 2 * RP_WALL_USABLE_HALF * height);
}

static rp_vec2 anywhere(const rp_wall_draft *draft, rp_random *random, float lowest)
{
    float x = rp_random_range(random, -RP_WALL_USABLE_HALF, RP_WALL_USABLE_HALF);
    float y = rp_random_range(random, lowest, draft->wall->height - BARE_UNDER_SUMMIT);
    return (rp_vec2){x, y};
}

/* Up to three jugs above each ledge, counting the line's. */
static void add_restart_jugs(rp_wall_draft *draft, rp_random *random)
{
    static const float SHARES[] = {0.15f, 0.85f, 0.5f}; /* of the way along the ledge */
    for (int i = 0; i < draft->wall->ledge_count; i++) {
        const rp_ledge *ledge = &draft->wall->ledges[i];
        float y = ledge->top + RP_RESTART_HEIGHT;
        int count = draft->visited[i] ? 1 : 0;
        for (int spot = 0; spot < RP_COUNT(SHARES) && count < RP_COUNT(SHARES); spot++) {
            rp_vec2 at = {rp_mix(ledge->left, ledge->right, SHARES[spot]), y};
            if (y < draft->wall->height - BARE_UNDER_SUMMIT && has_room(draft, at, HOLD_SPACING)) {
                rp_draft_add(draft, rp_draft_hold(draft, random, RP_HOLD_JUG, at.x, at.y));
                count++;
            }
        }
    }
}

void rp_draft_scatter(rp_wall_draft *draft)
{
    rp_random random = rp_random_seeded(draft->desc->seed, RP_STREAM_SCATTER);
    add_restart_jugs(draft, &random);
    int tries = tries_for(draft, TRIES_PER_HOLD * draft->desc->holds, LOWEST_HOLD);
    for (int i = 0; i < tries; i++) {
        rp_vec2 at = anywhere(draft, &random, LOWEST_HOLD);
        if (!has_room(draft, at, HOLD_SPACING))
            continue;
        rp_hold_kind kind = rp_draft_kind(draft, &random, at.y, 0);
        rp_hold hold = rp_draft_hold(draft, &random, kind, at.x, at.y);
        bool is_loose = rp_random_chance(&random, draft->desc->loose);
        if (is_loose && draft->wall->loose_count < RP_MAX_LOOSE_HOLDS)
            hold.loose = draft->wall->loose_count++;
        rp_draft_add(draft, hold);
    }
}

static void try_chip(rp_wall_draft *draft, rp_random *random, rp_vec2 at, float spacing)
{
    if (at.y >= LOWEST_CHIP && fabsf(at.x) <= RP_WALL_USABLE_HALF && has_room(draft, at, spacing))
        rp_draft_add(draft, rp_draft_hold(draft, random, RP_HOLD_CHIP, at.x, at.y));
}

static void add_rest(rp_wall_draft *draft, rp_random *random, rp_vec3 hands)
{
    float y = hands.y - REST_DROP * rp_wall_up(draft->wall, hands.y - REST_DROP / 2).y;
    for (int side = -1; side <= 1; side += 2) {
        rp_vec2 at = {hands.x + side * REST_HALF_WIDTH, y};
        at.x += rp_random_range(random, -REST_SCATTER, REST_SCATTER);
        at.y += rp_random_range(random, -REST_SCATTER, REST_SCATTER);
        try_chip(draft, random, at, REST_SPACING);
    }
}

void rp_draft_chips(rp_wall_draft *draft)
{
    rp_random random = rp_random_seeded(draft->desc->seed, RP_STREAM_CHIPS);
    for (int i = 0; i < draft->hold_count; i++)
        if (draft->holds[i].on_line)
            add_rest(draft, &random, draft->holds[i].grip);
    int tries = tries_for(draft, CHIP_TRIES, LOWEST_CHIP);
    for (int i = 0; i < tries; i++)
        try_chip(draft, &random, anywhere(draft, &random, LOWEST_CHIP), CHIP_SPACING);
}
