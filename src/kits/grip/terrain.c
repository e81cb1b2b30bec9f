#include "kits/grip/terrain.h"

static const float AIM_RANGE = 0.25f;   /* m from the rock at which an aim still finds it */
static const float LOWEST_HOLD = 0.04f; /* m: any lower, and a limb is on the ground */
static const float LIMB_ROOM = 0.09f;   /* m that a forearm needs, 0.3 m off its hold */

static rp_purchase ground_at(rp_vec3 aim)
{
    const float area = RP_PI * RP_GRIP_RADIUS * RP_GRIP_RADIUS;
    return (rp_purchase){{rp_flat(aim), RP_UP, area, 1, {{RP_UP, area}}}, RP_UP};
}

/* Follows the slope of the gap, which leads out of cracks and round small bumps. */
static rp_vec3 outward_from(const rp_boulder *boulder, rp_vec3 point, rp_vec3 normal)
{
    const float stride = 0.1f;
    rp_vec3 at = rp_add_scaled(point, normal, 0.02f), slope;
    for (int i = 0; i < 3; i++) {
        rp_gap_map_at(boulder->gaps, at, &slope);
        at = rp_add_scaled(at, rp_unit(slope), stride);
    }
    return rp_gap_map_at(boulder->gaps, at, NULL) < LIMB_ROOM ? rp_v3(0, 0, 0)
                                                              : rp_unit(rp_sub(at, point));
}

bool rp_purchase_near(const rp_boulder *boulder, rp_vec3 aim, rp_purchase *purchase)
{
    rp_stone_point rock;
    if (!rp_stone_nearest(boulder->stone, aim, rp_clamp(aim.y, 0, AIM_RANGE), &rock) ||
        rock.point.y < LOWEST_HOLD) {
        *purchase = ground_at(aim);
        return aim.y < AIM_RANGE;
    }
    purchase->feel = rp_feel_at(boulder->stone, rock.point, rock.normal, rp_boulder_up(boulder));
    purchase->outward = outward_from(boulder, rock.point, rp_unit(purchase->feel.facing));
    return true;
}

rp_support rp_hanging_support(const rp_boulder *boulder, const rp_feel *feel, bool is_foot)
{
    const float shoulder_below = 0.5f, hip_above = 0.65f, joint_out = 0.25f;
    rp_vec3 up = rp_boulder_up(boulder);
    rp_vec3 joint = rp_add_scaled(feel->point, up, is_foot ? hip_above : -shoulder_below);
    joint = rp_add_scaled(joint, rp_unit(rp_flat(feel->facing)), joint_out);
    return rp_support_of(feel, &(rp_load){is_foot, joint, up});
}

bool rp_floor_below(const rp_boulder *boulder, rp_vec3 point, float depth, rp_vec3 *floor)
{
    rp_vec3 lowest = {point.x, rp_max(point.y - depth, 0), point.z};
    rp_stone_point hit;
    bool is_rock = point.y > 0 && rp_stone_ray(boulder->stone, point, lowest, &hit);
    *floor = is_rock ? hit.point : lowest;
    return is_rock || rp_is_ground(lowest);
}

bool rp_is_walkable(const rp_boulder *boulder, rp_vec3 floor)
{
    const float probe = 0.25f; /* m up: it overlooks pebbles */
    return rp_is_ground(floor) || rp_gap_map_at(boulder->gaps, rp_add_scaled(floor, RP_UP, probe),
                                                NULL) > probe * RP_WALKABLE;
}

bool rp_is_standable(const rp_boulder *boulder, rp_vec3 floor, float scale)
{
    const float half_width = 0.14f, most_drop = 0.1f, room = RP_WALKING_RADIUS + 0.02f;
    static const float heights[] = RP_WALKING_BALLS;
    static const rp_vec3 sides[] = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    if (!rp_is_walkable(boulder, floor))
        return false;
    for (int i = 0; i < RP_COUNT(heights); i++)
        if (rp_gap_map_at(boulder->gaps, rp_add_scaled(floor, RP_UP, heights[i] * scale), NULL) <
            room * scale)
            return false;
    for (int i = 0; i < RP_COUNT(sides); i++)
        if (rp_gap_map_at(boulder->gaps, rp_add_scaled(floor, sides[i], half_width), NULL) >
            most_drop)
            return false;
    return true;
}

rp_vec3 rp_room_near(const rp_boulder *boulder, rp_vec3 floor, float scale)
{
    enum { MOST_STRIDES = 60 };
    const float stride = 0.05f, knees = 0.45f, outwards = 0.3f;
    rp_bounds rock = rp_stone_bounds(boulder->stone);
    rp_vec3 away = rp_unit(rp_flat(rp_sub(floor, rp_lerp(rock.low, rock.high, 0.5f)))), at = floor;
    for (int i = 0; i < MOST_STRIDES; i++) {
        if (rp_is_standable(boulder, at, scale))
            return at;
        rp_vec3 way_out, low = rp_add_scaled(at, RP_UP, knees * scale),
                         high = rp_add_scaled(at, RP_UP, scale);
        bool is_low = rp_gap_map_at(boulder->gaps, low, NULL) < RP_WALKING_RADIUS * scale;
        rp_gap_map_at(boulder->gaps, is_low ? low : high, &way_out);
        at = rp_add_scaled(at, rp_unit(rp_add_scaled(rp_flat(way_out), away, outwards)), stride);
    }
    return floor;
}
