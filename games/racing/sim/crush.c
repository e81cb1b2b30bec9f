/* Which zones of a body a hit pushes in. The view makes its dents from these alone. */
#include "parts.h"

static const float SQUARE_ON = 0.97f; /* cosine: a wall met this squarely crushes a whole end */
static const float FROM_ABOVE = -0.7f;
/* Shares of a body's half length and half width. */
static const float END = 0.8f, DOOR = 0.3f, CORNER = 0.5f;
static const float BUMPER = -0.2f; /* of its half height, where a hit from the side is felt */

static racing_zone zone_of(rp_vec3 share)
{
    bool is_right = share.x > 0, is_front = share.z < 0;
    if (fabsf(share.z) < DOOR)
        return is_right ? RACING_ZONE_RIGHT_DOOR : RACING_ZONE_LEFT_DOOR;
    if (fabsf(share.z) < END && is_front)
        return is_right ? RACING_ZONE_RIGHT_WING : RACING_ZONE_LEFT_WING;
    if (fabsf(share.z) < END)
        return is_right ? RACING_ZONE_RIGHT_FLANK : RACING_ZONE_LEFT_FLANK;
    if (fabsf(share.x) < CORNER)
        return is_front ? RACING_ZONE_NOSE : RACING_ZONE_TAIL;
    if (is_front)
        return is_right ? RACING_ZONE_FRONT_RIGHT : RACING_ZONE_FRONT_LEFT;
    return is_right ? RACING_ZONE_REAR_RIGHT : RACING_ZONE_REAR_LEFT;
}

/* Metal that is already crushed gives less. */
static void press(racing_crush *crush, rp_vec3 at, rp_vec3 way, float depth)
{
    float weight = depth / (crush->depth + depth);
    crush->at = rp_lerp(crush->at, at, weight);
    crush->way = rp_unit(rp_lerp(crush->way, way, weight));
    crush->depth = rp_min(crush->depth + depth * (1 - crush->depth / RACING_DEEPEST_CRUSH),
                          RACING_DEEPEST_CRUSH);
}

static void press_side(racing_harm *harm, rp_vec3 half, rp_vec3 at, rp_vec3 way, float depth)
{
    at.y = BUMPER * half.y;
    press(&harm->crushes[zone_of(rp_v3(at.x / half.x, 0, at.z / half.z))], at, way, depth);
}

void racing_dent(racing_harm *harm, const rp_car *car, const racing_blow *blow, float depth)
{
    rp_vec3 half = rp_car_half_size(car), at = blow->at, way = blow->way;
    if (way.y < FROM_ABOVE) {
        press(&harm->crushes[RACING_ZONE_ROOF], at, way, depth);
    } else if (way.y > -FROM_ABOVE) {
        return; /* the floor is not seen */
    } else if (blow->struck == RACING_STRUCK_WALL && fabsf(way.z) > SQUARE_ON) {
        for (int side = -1; side <= 1; side++)
            press_side(harm, half, rp_v3(side * END * half.x, 0, at.z), way, depth);
    } else {
        press_side(harm, half, at, way, depth);
    }
}
