#include "aim.h"

/* The marker is the foot of a ball that rolls over the rock, which carries it round any edge. */
static const float BALL = 0.05f, LOWEST = 0.08f;      /* m: its radius; above the ground */
static const float SPEED = 1.7f;                      /* m/s at a full tilt */
static const float FIRST_PACE = 0.3f, RUN_UP = 0.45f; /* of that speed; seconds to reach it all */
static const float PACE_ON_HOLD = 0.55f;              /* over a perfect one */
static const float HAND_LEASH = 2.0f, FOOT_LEASH = 1.4f; /* m from the joint, for a standard body */
static const float FIRST_RISE = 0.25f;                   /* m */
static const float EASY_BELOW = 1;                       /* V grade */
static const float SIGHT = 40;                           /* m */

/* Pushed straight off a wall for a moment, it hops to one that faces it, as in a chimney. */
static const float SQUARELY = 0.8f, HOP_AFTER = 0.15f, WIDEST_HOP = 1.8f; /* a cosine; s; m */

/* In support: what being in reach is worth, what it costs to settle as far off as it can, and what
 * another place must gain for the marker to leave the one that it has. */
static const float IN_REACH = 2, STRAYING = 0.12f, LOYALTY = 0.03f;

static void put(crag_aim *aim, const rp_stone_point *rock)
{
    aim->point = rock->point;
    aim->normal = rock->normal;
}

static float leash_of(crag_subject subject, rp_limb_id limb)
{
    return (rp_is_foot(limb) ? FOOT_LEASH : HAND_LEASH) * subject.body->height / RP_STANDARD_HEIGHT;
}

bool crag_suggests_hands(const rp_stage *stage, int seat)
{
    const crag_level *level = stage->setup->level;
    const rp_ascent *ascent = crag_subject_of(stage, seat).world->ascents[0]; /* alike for all */
    return level->teaches || stage->setup->seats[seat].assist || ascent->difficulty < EASY_BELOW;
}

bool crag_is_at_rock(crag_subject subject)
{
    const float near = 1.2f; /* m: it saves asking from afar */
    rp_stone_point rock;
    return rp_stone_nearest(subject.boulder->stone, subject.body->trunk.position, near, &rock) &&
           rp_boulderer_suggest(subject.body, subject.boulder, RP_LEFT_HAND, &rock.point);
}

static rp_vec3 just_above(const rp_boulderer *body, rp_limb_id limb)
{
    const rp_contact *contact = &body->limbs[limb];
    rp_vec3 from = contact->phase != RP_CONTACT_FREE ? contact->hold
                   : rp_is_foot(limb)                ? contact->position
                                                     : rp_boulderer_joint(body, limb);
    return rp_add(from, rp_rotate(body->trunk.rotation, rp_v3(0, FIRST_RISE, 0)));
}

crag_aim crag_aim_start(const rp_stage *stage, int seat, rp_limb_id limb)
{
    crag_subject subject = crag_subject_of(stage, seat);
    crag_aim aim = {.limb = limb,
                    .point = just_above(subject.body, limb),
                    .normal = rp_scale(rp_heading(subject.body->yaw), -1)};
    aim.is_suggested = (rp_is_foot(limb) || crag_suggests_hands(stage, seat)) &&
                       rp_boulderer_suggest(subject.body, subject.boulder, limb, &aim.point);
    rp_stone_point rock;
    if (rp_stone_nearest(subject.boulder->stone, aim.point, leash_of(subject, limb), &rock))
        put(&aim, &rock);
    aim.settled = rp_place_from(aim.point);
    crag_aim_settle(&aim, subject, 0);
    return aim;
}

bool crag_aim_point(crag_aim *aim, crag_subject subject, rp_vec3 eye, rp_vec3 way)
{
    rp_stone_point rock;
    if (!rp_stone_ray(subject.boulder->stone, eye, rp_add_scaled(eye, way, SIGHT), &rock) ||
        rock.point.y < 0)
        return false;
    put(aim, &rock);
    return true;
}

/* Puts the ball on the rock. In a corner, clearing one wall may push it into the other. */
static bool rest_ball(const rp_stone *stone, rp_vec3 centre, rp_stone_point *touch)
{
    const int rounds = 3;
    const float range = 4 * BALL, slack = 0.0002f;
    for (int round = 0; round < rounds; round++) {
        rp_stone_point nearest;
        if (!rp_stone_nearest(stone, centre, range, &nearest))
            return false;
        if (round > 0 && nearest.distance > BALL - slack)
            break;
        *touch = nearest;
        if (nearest.distance > slack)
            touch->normal = rp_unit(rp_sub(centre, nearest.point));
        centre = rp_add_scaled(touch->point, touch->normal, BALL);
    }
    return true;
}

/* The way that the rock faces, overlooking whatever is smaller than a head. */
static rp_vec3 broad_normal(const rp_boulder *boulder, rp_vec3 point, rp_vec3 normal)
{
    const float stand_off = 0.2f;
    rp_vec3 way_out;
    rp_gap_map_at(boulder->gaps, rp_add_scaled(point, normal, stand_off), &way_out);
    return rp_unit(way_out);
}

static bool hop(crag_aim *aim, const rp_boulder *boulder, rp_vec3 way)
{
    bool strains = rp_dot(aim->normal, way) > SQUARELY &&
                   rp_dot(broad_normal(boulder, aim->point, aim->normal), way) > SQUARELY;
    aim->straining = strains ? aim->straining + RP_TICK : 0;
    rp_vec3 from = rp_add_scaled(aim->point, aim->normal, BALL);
    rp_stone_point far;
    if (aim->straining < HOP_AFTER || fabsf(way.y) > 1 - SQUARELY / 2 ||
        !rp_stone_ray(boulder->stone, from, rp_add_scaled(from, way, WIDEST_HOP), &far) ||
        rp_dot(broad_normal(boulder, far.point, far.normal), way) > -SQUARELY)
        return false;
    put(aim, &far);
    aim->steered = aim->straining = 0;
    return true;
}

/* The picture is wrapped onto the rock: "up" goes on over a top, and out along a roof. */
void crag_aim_steer(crag_aim *aim, crag_subject subject, rp_camera camera, rp_vec2 tilt)
{
    float push = rp_length2d(tilt);
    aim->steered = push > 0 ? aim->steered + RP_TICK : 0;
    if (push == 0)
        return;
    rp_vec3 back = rp_camera_ground(camera, (rp_vec2){0, -1});
    rp_vec3 way = rp_camera_ground(camera, (rp_vec2){tilt.x / push, 0});
    way.y = tilt.y / push;
    if (hop(aim, subject.boulder, way))
        return;

    float pace = push * push * rp_mix(FIRST_PACE, 1, rp_smoothstep(0, RUN_UP, aim->steered)) *
                 rp_mix(1, PACE_ON_HOLD, aim->forecast.support.value);
    rp_vec3 along = rp_rotate(rp_quat_between(back, aim->normal), way);
    rp_vec3 centre = rp_add_scaled(aim->point, aim->normal, BALL);
    rp_stone_point touch;
    if (!rest_ball(subject.boulder->stone, rp_add_scaled(centre, along, SPEED * pace * RP_TICK),
                   &touch))
        return;
    rp_vec3 joint = rp_boulderer_joint(subject.body, aim->limb);
    float most = rp_max(leash_of(subject, aim->limb), rp_distance(aim->point, joint));
    if (rp_distance(touch.point, joint) <= most && touch.point.y >= rp_min(LOWEST, aim->point.y))
        put(aim, &touch);
}

static float appeal_of(const crag_aim *aim, const rp_forecast *forecast)
{
    float stray = rp_distance(forecast->point, aim->point) / CRAG_SETTLE_RADIUS;
    if (forecast->reach == RP_REACH_NO_ROCK || stray > 1)
        return -INFINITY;
    float reach = forecast->reach == RP_REACH_EASY       ? 1
                  : forecast->reach >= RP_REACH_TOO_WEAK ? 0.5f
                                                         : 0;
    return reach * IN_REACH + forecast->support.value - STRAYING * stray * stray;
}

/* Spreads evenly through the ball round the point, however many are taken. */
static rp_vec3 place_near(const crag_aim *aim, int index)
{
    static const rp_vec3 strides = {0.8191725f, 0.6710436f, 0.5497005f};
    const float corners_in = 0.75f;
    const int period = 256;
    rp_vec3 at = rp_scale(strides, index % period + 1);
    rp_vec3 in_cube = {2 * (at.x - floorf(at.x)) - 1, 2 * (at.y - floorf(at.y)) - 1,
                       2 * (at.z - floorf(at.z)) - 1};
    return rp_add_scaled(aim->point, in_cube, CRAG_SETTLE_RADIUS * corners_in);
}

static rp_forecast forecast_at(const crag_aim *aim, crag_subject subject, rp_place place)
{
    return rp_boulderer_forecast(subject.body, subject.boulder, aim->limb, rp_place_point(place));
}

void crag_aim_settle(crag_aim *aim, crag_subject subject, int tries)
{
    aim->forecast = forecast_at(aim, subject, aim->settled);
    float best = appeal_of(aim, &aim->forecast) + LOYALTY;
    for (int i = 0; i <= tries; i++) {
        rp_place place = rp_place_from(i == 0 ? aim->point : place_near(aim, aim->tried++));
        rp_forecast forecast = forecast_at(aim, subject, place);
        float appeal = appeal_of(aim, &forecast);
        if (appeal >= best) {
            best = appeal + LOYALTY;
            aim->settled = place;
            aim->forecast = forecast;
        }
    }
}
