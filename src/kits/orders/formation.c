/* Where a formation's slots are, and who takes which. */
#include "kits/orders/kit.h"

#include "base/misuse.h"
#include <assert.h>

static const float WEDGE_BACK = 0.8f, WEDGE_ASIDE = 0.7f; /* spacings a row */
enum { MOST_IN_SINGLE_FILE = 4 };

/* In spacings: x to the right, and y back. */
static rp_vec2 place_in(rp_formation formation, int slot, int count)
{
    int row = (slot + 1) / 2, pair = slot / 2;
    float side = slot % 2 ? 1 : -1;
    switch (formation) {
    case RP_FORMATION_LINE: return (rp_vec2){count % 2 ? side * row : -side * (pair + 0.5f), 0};
    case RP_FORMATION_COLUMN:
        return count <= MOST_IN_SINGLE_FILE ? (rp_vec2){0, slot} : (rp_vec2){-side / 2, pair};
    case RP_FORMATION_CIRCLE: {
        float radius = count > 1 ? rp_max(1, count / (2 * RP_PI)) : 0;
        float angle = 2 * RP_PI * slot / count;
        return (rp_vec2){radius * rp_sin(angle), -radius * rp_cos(angle)};
    }
    default: return (rp_vec2){side * WEDGE_ASIDE * row, WEDGE_BACK * row};
    }
}

rp_vec3 rp_ranks_slot(const rp_ranks *ranks, int slot)
{
    rp_vec2 place = place_in(ranks->formation, slot, ranks->count);
    rp_vec3 ahead = rp_heading(ranks->facing), right = {-ahead.z, 0, ahead.x};
    return rp_add_scaled(rp_add_scaled(ranks->point, right, place.x * ranks->spacing), ahead,
                         -place.y * ranks->spacing);
}

/* The Hungarian method. Units join one at a time, each by the cheapest chain of swaps, and prices
 * on units and slots keep every cost along such a chain from being negative. */
typedef struct market {
    const rp_vec3 *positions, *slots;
    int count;
    double unit_price[RP_MAX_THINGS], slot_price[RP_MAX_THINGS + 1];
    int taker[RP_MAX_THINGS + 1]; /* of each slot; the one past the last holds the newcomer */
    int came_from[RP_MAX_THINGS];
} market;

/* Returns the free slot at the end of the chain. */
static int find_chain(market *m)
{
    double cheapest[RP_MAX_THINGS];
    bool is_reached[RP_MAX_THINGS + 1] = {0};
    for (int slot = 0; slot < m->count; slot++)
        cheapest[slot] = INFINITY;
    int last = m->count;
    while (m->taker[last] != RP_NO_THING) {
        is_reached[last] = true;
        int unit = m->taker[last], next = RP_NO_THING;
        for (int slot = 0; slot < m->count; slot++) {
            if (is_reached[slot])
                continue;
            double cost = rp_distance(m->positions[unit], m->slots[slot]) - m->unit_price[unit] -
                          m->slot_price[slot];
            if (cost < cheapest[slot]) {
                cheapest[slot] = cost;
                m->came_from[slot] = last;
            }
            if (next == RP_NO_THING || cheapest[slot] < cheapest[next])
                next = slot;
        }
        assert(next != RP_NO_THING);
        double step = cheapest[next];
        for (int slot = 0; slot <= m->count; slot++) {
            if (is_reached[slot]) {
                m->unit_price[m->taker[slot]] += step;
                m->slot_price[slot] -= step;
            } else if (slot < m->count) {
                cheapest[slot] -= step;
            }
        }
        last = next;
    }
    return last;
}

void rp_assign_slots(const rp_vec3 *positions, const rp_vec3 *slots, int count, int *slot_of)
{
    RP_REQUIRE(count <= RP_MAX_THINGS, "a formation may have %d units at most", RP_MAX_THINGS);
    market m = {.positions = positions, .slots = slots, .count = count};
    for (int slot = 0; slot < count; slot++)
        m.taker[slot] = RP_NO_THING;
    for (int unit = 0; unit < count; unit++) {
        m.taker[count] = unit;
        for (int slot = find_chain(&m); slot != count; slot = m.came_from[slot])
            m.taker[slot] = m.taker[m.came_from[slot]];
    }
    for (int slot = 0; slot < count; slot++)
        slot_of[m.taker[slot]] = slot;
}
