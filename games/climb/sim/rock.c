#include "rock.h"

#include "climb.h"

static const float BOUNCE = 0.35f, FRICTION = 0.5f;
static const float LEAST_BOUNCE = 1;  /* m/s: anything softer only slides, so that rocks settle */
static const float FASTEST = 30;      /* m/s: it could pass through a ledge at twice this */
static const float HARMFUL_SPEED = 2; /* m/s downwards */
static const float GLANCE_OUT = 2.5f; /* m/s away from the face */
/* A rock is no ball: a hard landing on a ledge tips it outwards, by this share of the blow. */
static const float HARD_LANDING = 5, TUMBLE = 0.07f;
static const float NEAR_PASS = 2.5f; /* m */

enum { FORESIGHT_TICKS = 2 * RP_TICK_RATE };

#define LARGE .min = -1000, .max = 1000

RP_SCHEMA(climb_rock_schema, climb_rock, NULL,
          {
              RP_FIELD(climb_rock, number, .shown = RP_SHOWN_CUT),
              RP_FIELD(climb_rock, seat, .max = CLIMB_MAX_RACERS - 1, .shown = RP_SHOWN_STEP),
              RP_FIELD(climb_rock, age, .max = CLIMB_ROCK_LIFE, .unit = "s",
                       .shown = RP_SHOWN_LINEAR),
              RP_FIELD(climb_rock, position, LARGE, .unit = "m", .shown = RP_SHOWN_LINEAR),
              RP_FIELD(climb_rock, velocity, LARGE, .unit = "m/s", .shown = RP_SHOWN_STEP),
              RP_FIELD(climb_rock, rotation, .min = -1.01, .max = 1.01, .shown = RP_SHOWN_ROTATION),
              RP_FIELD(climb_rock, spin, LARGE, .unit = "rad/s"),
          });

static void rebound(climb_rock *rock, rp_vec3 normal)
{
    float closing = -rp_dot(rock->velocity, normal);
    if (closing <= 0)
        return;
    float parting = closing > LEAST_BOUNCE ? closing * BOUNCE : 0;
    rp_vec3 along = rp_add_scaled(rock->velocity, normal, closing);
    float speed = rp_max(rp_length(along) - FRICTION * (closing + parting), 0);
    along = rp_scale(rp_unit(along), speed);
    rock->velocity = rp_add_scaled(along, normal, parting);
    rock->spin = rp_scale(rp_cross(normal, along), 0.5f / CLIMB_ROCK_RADIUS); /* half skidding */
}

/* `gap` is from the surface to the rock's centre. */
static void meet(climb_rock *rock, rp_vec3 normal, float gap)
{
    if (gap >= CLIMB_ROCK_RADIUS)
        return;
    rock->position = rp_add_scaled(rock->position, normal, CLIMB_ROCK_RADIUS - gap);
    rebound(rock, normal);
}

static void meet_face(climb_rock *rock, const rp_wall *wall)
{
    rp_vec3 at = rock->position;
    float out = at.z - rp_wall_depth(wall, at.x, at.y);
    if (at.y >= wall->height || out > 2 * CLIMB_ROCK_RADIUS)
        return;
    rp_vec3 normal = rp_wall_normal(wall, at.x, at.y);
    meet(rock, normal, out * normal.z);
}

static void meet_ledge(climb_rock *rock, const rp_ledge *ledge)
{
    rp_vec3 at = rock->position;
    if (fabsf(at.y - ledge->top) > RP_LEDGE_THICKNESS + CLIMB_ROCK_RADIUS)
        return;
    rp_vec3 nearest = {rp_clamp(at.x, ledge->left, ledge->right),
                       rp_clamp(at.y, ledge->top - RP_LEDGE_THICKNESS, ledge->top),
                       rp_clamp(at.z, ledge->back, ledge->front)};
    float gap = rp_distance(at, nearest), speed = rock->velocity.y;
    if (gap > 0)
        meet(rock, rp_unit(rp_sub(at, nearest)), gap);
    else /* it came in from above */
        meet(rock, rp_v3(0, 1, 0), at.y - ledge->top);
    if (rock->velocity.y - speed > HARD_LANDING) {
        rock->velocity.z += (rock->velocity.y - speed) * TUMBLE;
        rock->spin.x = rock->velocity.z / CLIMB_ROCK_RADIUS;
    }
}

static float fall(climb_rock *rock, const rp_wall *wall)
{
    rock->velocity.y = rp_max(rock->velocity.y - RP_GRAVITY * RP_TICK, -FASTEST);
    rock->position = rp_add_scaled(rock->position, rock->velocity, RP_TICK);
    rp_vec3 before = rock->velocity;
    for (int i = 0; i < wall->ledge_count; i++)
        meet_ledge(rock, &wall->ledges[i]);
    if (rock->position.y > wall->height - RP_LEDGE_THICKNESS) {
        rp_ledge summit = rp_wall_ledge(wall, wall->ledge_count);
        meet_ledge(rock, &summit);
    }
    meet_face(rock, wall);
    meet(rock, rp_v3(0, 1, 0), rock->position.y);
    return rp_distance(rock->velocity, before);
}

float climb_rock_step(climb_rock *rock, const rp_wall *wall)
{
    float change = fall(rock, wall), turn = rp_length(rock->spin) * RP_TICK;
    if (turn > 0)
        rock->rotation =
            rp_quat_unit(rp_quat_mul(rp_quat_axis(rp_unit(rock->spin), turn), rock->rotation));
    rock->age += RP_TICK;
    return change;
}

bool climb_rock_strikes(const climb_rock *rock, rp_vec3 chest)
{
    return rock->velocity.y < -HARMFUL_SPEED &&
           rp_distance(rock->position, chest) < CLIMB_HIT_RADIUS;
}

void climb_rock_glance_off(climb_rock *rock, rp_vec3 chest)
{
    rebound(rock, rp_unit(rp_sub(rock->position, chest)));
    rock->velocity.z = rp_max(rock->velocity.z, GLANCE_OUT);
}

bool climb_rock_foresee(const climb_rock *rock, const rp_wall *wall, rp_vec3 chest,
                        climb_pass *pass)
{
    *pass = (climb_pass){.distance = NEAR_PASS};
    climb_rock ahead = *rock;
    for (int tick = 1; tick <= FORESIGHT_TICKS && ahead.position.y > chest.y - CLIMB_HIT_RADIUS;
         tick++) {
        fall(&ahead, wall);
        if (rp_length(ahead.velocity) == 0)
            break;
        float distance = rp_distance(ahead.position, chest);
        if (ahead.velocity.y < -HARMFUL_SPEED && distance < pass->distance)
            *pass = (climb_pass){ahead.position, distance, tick * RP_TICK};
    }
    return pass->distance < NEAR_PASS;
}
