/* Walking on the ground and on top. The walk kit is no use here: it needs the rock in a physics
 * world, and would pull itself up any ledge without asking for support. */
#include "kits/grip/body.h"

static const float SPEED = 3, ACCELERATION = 16, TURN_SPEED = 10; /* m/s, m/s², rad/s */
static const float STEP_HEIGHT = 0.35f;                           /* m */
static const float BALL_HEIGHTS[] = RP_WALKING_BALLS;

void rp_stand_at(rp_boulderer *climber, rp_vec3 soles)
{
    rp_poise poise = rp_poise_standing(soles, climber->yaw, climber->height / RP_STANDARD_HEIGHT);
    climber->soles = soles;
    climber->trunk = (rp_pose){poise.middle, rp_quat_yaw(climber->yaw)};
    climber->spin = rp_v3(0, 0, 0);
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++)
        climber->limbs[id] =
            (rp_contact){.position = rp_add_scaled(rp_poise_joint(&poise, id), RP_UP,
                                                   -rp_limb_length(id, poise.scale))};
}

/* Moves the soles sideways out of the rock. Returns how deep the body still is. */
static float edge_away(const rp_boulder *boulder, rp_vec3 *soles, float scale)
{
    const float most_move = 0.06f; /* m in a tick */
    float deepest = 0;
    for (int i = 0; i < RP_COUNT(BALL_HEIGHTS); i++) {
        rp_vec3 way_out, centre = rp_add_scaled(*soles, RP_UP, BALL_HEIGHTS[i] * scale);
        float depth = RP_WALKING_RADIUS * scale - rp_gap_map_at(boulder->gaps, centre, &way_out);
        if (depth <= 0)
            continue;
        rp_vec3 aside = rp_flat(way_out);
        *soles = rp_add_scaled(*soles, rp_unit(aside), rp_min(depth, most_move));
        deepest = rp_max(deepest, depth - rp_min(depth, most_move) * rp_length(aside));
    }
    return deepest;
}

static void steer(rp_boulderer *climber, rp_stick stick)
{
    const float least_turning = 0.2f; /* of a full tilt: with less it shuffles */
    rp_vec3 wish = rp_stick_ground(stick), velocity = rp_flat(climber->velocity);
    rp_vec3 change = rp_sub(rp_scale(wish, SPEED), velocity);
    climber->velocity =
        rp_add_scaled(velocity, rp_unit(change), rp_min(rp_length(change), ACCELERATION * RP_TICK));
    if (rp_length(wish) < least_turning)
        return;
    float turn = rp_wrap_angle(rp_yaw_of(wish) - climber->yaw);
    climber->yaw = rp_wrap_angle(climber->yaw + rp_approach(0, turn, TURN_SPEED * RP_TICK));
}

bool rp_afoot_step(rp_effort *effort, rp_stick stick)
{
    const float wedged = 0.02f; /* m */
    rp_boulderer *climber = effort->climber;
    const rp_boulder *boulder = effort->boulder;
    float scale = climber->height / RP_STANDARD_HEIGHT;
    steer(climber, stick);
    rp_vec3 here = climber->soles, there = rp_add_scaled(here, climber->velocity, RP_TICK), floor;
    float depth = edge_away(boulder, &there, scale);
    bool has_floor =
        rp_floor_below(boulder, rp_add_scaled(there, RP_UP, STEP_HEIGHT), 2 * STEP_HEIGHT, &floor);
    bool is_walkable = has_floor && rp_is_walkable(boulder, floor);
    rp_vec3 unmoved = here;
    bool is_blocked = (has_floor && !is_walkable && floor.y >= here.y) ||
                      (depth > wedged && depth > edge_away(boulder, &unmoved, scale)) ||
                      rp_length(there) > RP_FURTHEST;
    there = is_blocked ? here : is_walkable ? floor : there;
    rp_vec3 moved = rp_scale(rp_flat(rp_sub(there, here)), RP_TICK_RATE);
    if (rp_length(moved) < rp_length(climber->velocity))
        climber->velocity = moved;
    rp_stand_at(climber, there);
    return is_blocked || is_walkable;
}
