#include "kits/grip/spots.h"

static const float GAP_CELL = 0.1f, GAP_RANGE = 0.8f; /* m */
static const float WIND_DRAG = 0.005f; /* m/s² on a body, for each (m/s)² of wind */
/* The summit is this far below the highest place to stand: a share of its height, up to a limit. */
static const float SUMMIT_SHARE = 0.16f, SUMMIT_MOST = 1.0f;
static const float LOWEST_STANDING_TOP = 0.6f; /* of the rock's height */
static const float SPIKE_GRAB = 0.5f;          /* m below the top of a spike */

static void find_summit(rp_boulder *boulder, const rp_spots *spots)
{
    float top = rp_stone_bounds(boulder->stone).high.y, standing = 0;
    for (const rp_grip_spot *spot = spots->items + spots->count; spot-- > spots->items;) {
        rp_vec3 point = rp_place_point(spot->place);
        if (point.y > rp_max(standing, top * LOWEST_STANDING_TOP) && spot->facing.y > RP_WALKABLE &&
            rp_is_standable(boulder, point, 1))
            standing = point.y;
    }
    boulder->has_standing_top = standing > 0;
    boulder->summit = standing > 0 ? standing - rp_min(standing * SUMMIT_SHARE, SUMMIT_MOST)
                                   : rp_max(top - SPIKE_GRAB, SPIKE_GRAB);
}

const rp_boulder *rp_boulder_build(const rp_boulder_desc *desc, rp_arena *arena)
{
    rp_boulder *boulder = rp_arena_alloc(arena, 1, sizeof *boulder);
    boulder->stone = rp_stone_build(desc->mesh, arena);
    boulder->gaps = rp_gap_map_build(boulder->stone, GAP_CELL, GAP_RANGE, arena);
    boulder->pull =
        rp_add_scaled(rp_v3(0, -RP_GRAVITY, 0), desc->wind, WIND_DRAG * rp_length(desc->wind));
    rp_spots *spots = rp_spots_find(boulder, desc->mesh, arena);
    find_summit(boulder, spots);
    rp_spots_guide(spots, boulder);
    boulder->spots = spots;
    return boulder;
}

float rp_boulder_worth(const rp_boulder *boulder, rp_vec3 point, rp_vec3 normal)
{
    rp_feel feel = rp_feel_at(boulder->stone, point, normal, rp_boulder_up(boulder));
    return rp_hanging_support(boulder, &feel, false).value;
}
