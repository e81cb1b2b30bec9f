/* Getting onto something, or vaulting it. Both follow a path that was checked when they began. */
#include "kits/walk/ledge.h"

static const float CLIMB_SECONDS = 0.85f, SQUARE_UP_SECONDS = 0.2f;
static const float AT_FACE = 0.3f, STARTS_OVER = 0.5f, AT_TOP = 0.8f; /* shares of a climb */
static const float CLEAR_OF_EDGE = RP_WALKER_RADIUS + 0.05f; /* m from an edge to the middle */
static const float UNEVEN = 0.15f; /* m that a top may rise or sink behind its edge */

static const float VAULT_HEIGHT = 1.31f, VAULT_DEPTH = 1.1f; /* the most, in m */
static const float VAULT_PROBE = 0.1f;                       /* m between looks for the far side */
static const float QUICKEST_VAULT = 0.35f, SLOWEST_VAULT = 0.8f; /* seconds */
static const float VAULT_KEEPS = 0.9f;                           /* of the speed */
static const float VAULT_RISING = 0.45f;                         /* of its time */
static const float VAULT_TUCK = 0.2f; /* m by which the legs are drawn up */

static rp_vec3 at_height(rp_vec3 point, float height)
{
    return rp_v3(point.x, height, point.z);
}

static bool top_near(const rp_physics *physics, rp_vec3 spot, float below, rp_hit *top)
{
    return rp_physics_ray(physics, rp_raised(spot, UNEVEN), rp_raised(spot, -below), top);
}

/* Up, and then across at the height of the top. */
static bool way_is_clear(const rp_walker *walker, const rp_physics *physics, rp_vec3 edge,
                         rp_vec3 end)
{
    rp_vec3 lifted = at_height(walker->position, edge.y);
    rp_vec3 chest = {0, RP_WALKER_HEIGHT / 2, 0};
    rp_hit hit;
    return rp_walk_has_room(physics, end) && rp_walk_has_room(physics, edge) &&
           rp_walk_has_room(physics, lifted) &&
           !rp_physics_ray(physics, rp_add(walker->position, chest), rp_add(lifted, chest), &hit) &&
           !rp_physics_ray(physics, rp_add(lifted, chest), rp_add(at_height(end, edge.y), chest),
                           &hit);
}

static bool try_start(rp_walker *walker, const rp_physics *physics, const walk_ledge *ledge,
                      rp_vec3 end)
{
    if (!way_is_clear(walker, physics, ledge->edge, end))
        return false;
    walker->phase = RP_WALK_CLIMB_UP;
    walker->ledge = ledge->edge;
    walker->progress = 0;
    walker->memory.from = walker->position;
    walker->memory.to = end;
    walker->memory.wall_yaw = rp_yaw_of(ledge->inwards);
    walker->memory.jump_wish = 0;
    rp_walk_ride(walker, physics, ledge->body, ledge->edge);
    return true;
}

bool rp_walk_try_climb_up(rp_walker *walker, const rp_physics *physics, const walk_ledge *ledge)
{
    rp_hit top;
    if (!top_near(physics, rp_add_scaled(ledge->edge, ledge->inwards, CLEAR_OF_EDGE), UNEVEN,
                  &top) ||
        !try_start(walker, physics, ledge, top.point))
        return false;
    walker->memory.duration = CLIMB_SECONDS;
    walker->memory.kept_speed = 0;
    return true;
}

/* How far behind its edge an obstacle ends; more than VAULT_DEPTH if it goes on. */
static float depth_of(const rp_physics *physics, const walk_ledge *ledge)
{
    float depth = VAULT_PROBE / 2;
    rp_hit top;
    while (depth < VAULT_DEPTH + VAULT_PROBE &&
           top_near(physics, rp_add_scaled(ledge->edge, ledge->inwards, depth), UNEVEN, &top))
        depth += VAULT_PROBE;
    return depth - VAULT_PROBE;
}

bool rp_walk_try_vault(rp_walker *walker, const rp_physics *physics, const walk_ledge *ledge)
{
    float height = ledge->edge.y - walker->position.y;
    float depth = depth_of(physics, ledge);
    if (height > VAULT_HEIGHT || depth > VAULT_DEPTH)
        return false;
    rp_vec3 beyond =
        rp_add_scaled(ledge->edge, ledge->inwards, depth + VAULT_PROBE + CLEAR_OF_EDGE);
    rp_hit ground;
    rp_vec3 end = top_near(physics, beyond, height + WALK_SNAP_DOWN, &ground)
                      ? ground.point
                      : at_height(beyond, walker->position.y);
    if (!try_start(walker, physics, ledge, end))
        return false;
    float speed = rp_length(rp_flat(walker->velocity));
    float length = rp_flat_distance(end, walker->position);
    walker->vaulting = true;
    walker->memory.duration =
        rp_max(length / rp_max(speed, length / SLOWEST_VAULT), QUICKEST_VAULT);
    walker->memory.kept_speed = VAULT_KEEPS * speed;
    return true;
}

/* In to the face, up it, and then forwards over the lip. */
static rp_vec3 climbing_spot(const rp_walker *walker)
{
    const rp_walker_memory *memory = &walker->memory;
    rp_vec3 face = rp_add_scaled(walker->ledge, rp_heading(memory->wall_yaw), -CLEAR_OF_EDGE);
    rp_vec3 spot = rp_lerp(memory->from, face, rp_smoothstep(0, AT_FACE, walker->progress));
    spot = rp_lerp(spot, memory->to, rp_smoothstep(STARTS_OVER, 1, walker->progress));
    return at_height(
        spot, rp_mix(memory->from.y, memory->to.y, rp_smoothstep(0, AT_TOP, walker->progress)));
}

/* Straight ahead at an even speed, in an arch. */
static rp_vec3 vaulting_spot(const rp_walker *walker)
{
    rp_vec3 spot = rp_lerp(walker->memory.from, walker->memory.to, walker->progress);
    float arch = rp_smoothstep(0, VAULT_RISING, 0.5f - fabsf(walker->progress - 0.5f));
    return at_height(spot, rp_mix(spot.y, walker->ledge.y - VAULT_TUCK, arch));
}

void rp_walk_climb_up(rp_walker *walker)
{
    rp_walker_memory *memory = &walker->memory;
    rp_vec3 carried = rp_scale(memory->carry, RP_TICK);
    memory->from = rp_add(memory->from, carried);
    memory->to = rp_add(memory->to, carried);
    walker->ledge = rp_add(walker->ledge, carried);

    rp_walk_square_up(walker, SQUARE_UP_SECONDS - walker->progress * memory->duration);
    walker->progress = rp_min(walker->progress + RP_TICK / rp_max(memory->duration, RP_TICK), 1);
    rp_vec3 spot = walker->vaulting ? vaulting_spot(walker) : climbing_spot(walker);
    walker->velocity = rp_scale(rp_sub(spot, rp_add(walker->position, carried)), RP_TICK_RATE);
    walker->position = spot;
    if (walker->progress < 1)
        return;
    walker->phase = RP_WALK_GROUND; /* and if there is none, it falls in the next tick */
    walker->velocity = rp_scale(rp_heading(walker->yaw), memory->kept_speed);
    walker->progress = 0;
    walker->vaulting = false;
}
