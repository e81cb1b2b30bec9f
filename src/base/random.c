/* The generator is SplitMix64 (Steele, Lea and Flood). */
#include "rumpus/random.h"

static const uint64_t GOLDEN_STEP = 0x9e3779b97f4a7c15u;

static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return bits ^ bits >> 31;
}

static uint64_t join(uint64_t high, uint32_t low)
{
    return high << 32 | low;
}

static rp_random split(uint64_t bits)
{
    return (rp_random){.low = bits & UINT32_MAX, .high = bits >> 32};
}

/* From 0 up to 1, using the 24 bits that a float holds. */
static float share_of(uint32_t bits)
{
    return (bits >> 8) * 0x1p-24f;
}

rp_random rp_random_seeded(uint32_t seed, uint32_t stream)
{
    return split(scramble(join(stream, seed) + GOLDEN_STEP));
}

uint32_t rp_random_bits(rp_random *random)
{
    uint64_t counter = join(random->high, random->low) + GOLDEN_STEP;
    *random = split(counter);
    return scramble(counter) >> 32;
}

int rp_random_below(rp_random *random, int count)
{
    uint64_t bits = rp_random_bits(random);
    return bits * count >> 32;
}

float rp_random_range(rp_random *random, float low, float high)
{
    return rp_mix(low, high, share_of(rp_random_bits(random)));
}

bool rp_random_chance(rp_random *random, float probability)
{
    return share_of(rp_random_bits(random)) < probability;
}

static float lattice(uint32_t seed, uint32_t column, uint32_t row)
{
    return share_of(scramble(join(row, column) + (seed + UINT64_C(1)) * GOLDEN_STEP) >> 32) * 2 - 1;
}

float rp_noise(uint32_t seed, float x, float y)
{
    int column = (int)floorf(x), row = (int)floorf(y);
    float across = rp_smoothstep(0, 1, x - column), up = rp_smoothstep(0, 1, y - row);
    float below = rp_mix(lattice(seed, column, row), lattice(seed, column + 1, row), across);
    float above =
        rp_mix(lattice(seed, column, row + 1), lattice(seed, column + 1, row + 1), across);
    return rp_mix(below, above, up);
}
