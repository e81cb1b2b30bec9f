/* Lays hands and shoes on the rock. No kind of hold is named: a hand is draped from its hold
 * towards its elbow, which curls it over an edge, flattens it for a press, and slots it in a crack.
 */
#include "bodies.h"

static const float FINE_CELL = 0.02f, FINE_RANGE = 0.35f; /* m */
static const float COARSE_BEYOND = 0.26f; /* m from the rock: nothing of a body touches there */
static const float TRUE_RANGE = 0.4f;

/* Metres, for the standard body. */
static const float PADS = 0.035f; /* from the knuckles to where the fingers bear */
static const float PALM = 0.13f;  /* from the knuckles to just past the wrist */
static const float FINGERS = 0.08f;
static const float SKIN = 0.006f, PALM_ROOM = 0.014f;
static const float BALL = 0.05f, SHOE = 0.24f; /* back from the toes' target */
static const float MOST_HAND_OFFSET = 0.06f, MOST_FOOT_OFFSET = 0.08f;

static const float FLAT_CURL = 0.12f, DRAPED_CURL = 0.34f, HOOKED_CURL = 0.55f, PINCHED_CURL = 0.7f;
static const float FULL_PINCH = 0.15f; /* of support */

/* Across, off the surface, and ahead, from a limb's target. */
typedef struct ball {
    rp_vec3 at;
    float radius;
} ball;

static const ball HAND_BALLS[] = {
    {{0.035f, 0.015f, 0}, 0.016f}, {{-0.035f, 0.015f, 0}, 0.016f}, {{0, 0.015f, 0}, 0.02f},
    {{0, 0.055f, 0.075f}, 0.012f}, {{0, 0.015f, -0.06f}, 0.022f},
};
static const ball SHOE_BALLS[] = {
    {{0.016f, 0.018f, 0.01f}, 0.018f},  {{-0.016f, 0.018f, 0.01f}, 0.018f},
    {{0.043f, 0.017f, -0.05f}, 0.016f}, {{-0.043f, 0.017f, -0.05f}, 0.016f},
    {{0, 0.034f, -0.015f}, 0.03f},
};

crag_vicinity crag_vicinity_of(const rp_boulder *boulder, rp_arena *arena)
{
    return (crag_vicinity){boulder,
                           rp_gap_map_build_wary(boulder->stone, FINE_CELL, FINE_RANGE, arena)};
}

static float gap_at(const crag_vicinity *vicinity, rp_vec3 point, rp_vec3 *way_out)
{
    float gap = rp_gap_map_at(vicinity->boulder->gaps, point, way_out);
    return fabsf(gap) > COARSE_BEYOND ? gap : rp_gap_map_at(vicinity->fine, point, way_out);
}

static float estimated_gap(const void *vicinity, rp_vec3 point)
{
    return gap_at(vicinity, point, NULL);
}

static float true_gap(const void *any_vicinity, rp_vec3 point)
{
    const crag_vicinity *vicinity = any_vicinity;
    rp_stone_point nearest;
    const rp_stone *stone = vicinity->boulder->stone;
    if (!rp_stone_nearest(stone, point, TRUE_RANGE, &nearest))
        return rp_min(TRUE_RANGE, point.y);
    bool is_buried = nearest.distance > 0 && rp_stone_buries(stone, point, nearest.point);
    return rp_min(is_buried ? -nearest.distance : nearest.distance, point.y);
}

rp_rock crag_vicinity_rock(const crag_vicinity *vicinity, rp_vec3 origin)
{
    return (rp_rock){.gap = estimated_gap,
                     .true_gap = true_gap,
                     .shape = vicinity,
                     .origin = origin,
                     .is_all_round = true};
}

rp_vec3 crag_vicinity_clear(const crag_vicinity *vicinity, rp_vec3 point, float room)
{
    enum { NUDGES = 3 };
    for (int i = 0; i < NUDGES; i++) {
        rp_vec3 way_out;
        float depth = room - gap_at(vicinity, point, &way_out);
        point = rp_add_scaled(point, way_out, rp_max(depth, 0));
    }
    return point;
}

/* One limb's hold, and the body's axes with `out` on that limb's side. */
typedef struct fitting {
    const crag_vicinity *vicinity;
    const rp_contact *limb;
    rp_vec3 joint, out, spine, back;
    float scale;
} fitting;

/* The move that frees a ball. It leans to the open air, which leads out of a crack. */
static rp_vec3 relief(const fitting *fit, rp_vec3 centre, float radius)
{
    const float to_open_air = 0.4f;
    rp_vec3 way_out;
    float depth = radius * fit->scale - gap_at(fit->vicinity, centre, &way_out);
    return rp_scale(rp_add_scaled(way_out, fit->limb->outward, to_open_air), rp_max(depth, 0));
}

static rp_vec3 normal_near(const fitting *fit, rp_vec3 point)
{
    const float tie_break = 0.15f;
    rp_vec3 way_out;
    gap_at(fit->vicinity, point, &way_out);
    return rp_unit(rp_add_scaled(way_out, fit->limb->outward, tie_break));
}

/* Lifts a rod that starts out along `way` until it rests on the rock. */
static rp_vec3 draped(const fitting *fit, rp_vec3 from, rp_vec3 way, float length, float room)
{
    enum { ROUNDS = 5, POINTS = 3 };
    for (int i = 0; i < ROUNDS * POINTS; i++) {
        float share = 1 - (float)(i % POINTS) / POINTS;
        rp_vec3 reach = rp_scale(way, length * share * fit->scale);
        way = rp_unit(rp_add(reach, relief(fit, rp_add(from, reach), room * share)));
    }
    return way;
}

/* Moves a grip until its balls are clear, but no further than `most` from the hold. */
static void make_room(const fitting *fit, crag_grip *grip, const ball *balls, int count, float most)
{
    enum { ROUNDS = 3 };
    rp_quat turn = rp_quat_look(rp_scale(grip->along, -1), grip->normal);
    for (int i = 0; i < ROUNDS * count; i++) {
        rp_vec3 at = rp_rotate(turn, rp_scale(balls[i % count].at, fit->scale));
        at = rp_add(rp_add(fit->limb->hold, grip->offset), at);
        grip->offset = rp_add(grip->offset, relief(fit, at, balls[i % count].radius));
    }
    float length = rp_min(rp_length(grip->offset), most * fit->scale);
    grip->offset = rp_scale(rp_unit(grip->offset), length);
}

/* About where the elbow will be: down and out, as far as the arm has length to spare. */
static rp_vec3 way_to_elbow(const fitting *fit)
{
    const float half_arm = 0.38f;
    rp_vec3 half = rp_scale(rp_sub(fit->joint, fit->limb->hold), 0.5f / fit->scale);
    rp_vec3 bend = rp_add_scaled(rp_add_scaled(fit->out, fit->spine, -1), fit->back, 0.6f);
    float spare = sqrtf(rp_max(half_arm * half_arm - rp_dot(half, half), 0));
    return rp_unit(rp_add_scaled(half, rp_unit(rp_square_to(bend, rp_unit(half))), spare));
}

/* A way that leaves the surface is laid down on it; `bias` settles it if it leaves squarely. */
static rp_vec3 laid_on(rp_vec3 way, rp_vec3 normal, rp_vec3 bias)
{
    float off = rp_max(rp_dot(way, normal), 0);
    return rp_unit(
        rp_add_scaled(rp_add_scaled(way, normal, -off), rp_square_to(bias, normal), off * off));
}

static crag_grip hand_grip(const fitting *fit)
{
    rp_vec3 hold = fit->limb->hold, pull = way_to_elbow(fit);
    rp_vec3 normal = normal_near(fit, rp_add_scaled(hold, fit->limb->outward, SKIN));
    rp_vec3 bias = rp_scale(rp_add(rp_sub(fit->back, fit->spine), fit->out), 0.3f);
    rp_vec3 pads = rp_add_scaled(hold, normal, SKIN);
    rp_vec3 way = draped(fit, pads, laid_on(pull, normal, bias), PADS, SKIN);
    rp_vec3 knuckles = rp_add_scaled(pads, way, PADS * fit->scale);

    rp_vec3 under = normal_near(fit, rp_add_scaled(knuckles, way, PADS * fit->scale));
    rp_vec3 to_wrist = draped(fit, knuckles, laid_on(pull, under, bias), PALM, PALM_ROOM);
    under = rp_add(under, normal_near(fit, rp_add_scaled(knuckles, to_wrist, PALM / 2)));
    under = rp_add_scaled(under, normal, 0.5f);
    crag_grip grip = {rp_sub(knuckles, hold), rp_unit(rp_square_to(under, to_wrist)),
                      .along = rp_scale(to_wrist, -1)};
    make_room(fit, &grip, HAND_BALLS, RP_COUNT(HAND_BALLS), MOST_HAND_OFFSET);

    /* Fingers that would stand in the air close round whatever they have passed. */
    rp_vec3 tips = rp_add_scaled(rp_add(hold, grip.offset), grip.along, FINGERS * fit->scale);
    float hooked = rp_smoothstep(0.01f, 0.06f, gap_at(fit->vicinity, tips, NULL));
    float pressing = rp_smoothstep(0.5f, 0.85f, rp_dot(pull, grip.normal));
    grip.curl = rp_mix(rp_mix(DRAPED_CURL, FLAT_CURL, pressing), HOOKED_CURL, hooked);
    grip.curl = rp_mix(grip.curl, PINCHED_CURL, rp_smoothstep(0, FULL_PINCH, fit->limb->pinch));
    return grip;
}

/* A shoe points into the rock and turns out as its leg folds. Its sole lies down on whatever is
 * flat enough to smear; otherwise it stands level, on its toes. */
static crag_grip foot_grip(const fitting *fit)
{
    const float heel_up = 0.03f;
    rp_vec3 hold = fit->limb->hold, outward = fit->limb->outward, leg = rp_sub(fit->joint, hold);
    rp_vec3 normal = normal_near(fit, rp_add_scaled(hold, outward, FINE_CELL));
    rp_vec3 up = rp_add_scaled(
        rp_add_scaled(rp_v3(0, rp_max(fit->spine.y, 0), 0), fit->spine, 0.4f), rp_unit(leg), 0.25f);
    up = rp_unit(up);
    float smear = rp_mix(0.04f, 0.9f, rp_smoothstep(0.3f, 0.8f, rp_dot(normal, up)));
    up = rp_unit(rp_lerp(up, normal, smear));
    float turned_out =
        rp_mix(1.0f, 0.35f, rp_smoothstep(0.45f, 0.85f, rp_length(leg) / fit->scale));
    rp_vec3 to_heel = rp_add_scaled(rp_add_scaled(outward, fit->back, 0.7f), fit->out, -turned_out);
    to_heel = draped(fit, rp_add_scaled(hold, up, heel_up * fit->scale),
                     rp_unit(rp_square_to(to_heel, up)), SHOE, heel_up);
    crag_grip grip = {rp_scale(to_heel, -BALL * fit->scale), rp_unit(rp_square_to(up, to_heel)),
                      .along = rp_scale(to_heel, -1)};
    make_room(fit, &grip, SHOE_BALLS, RP_COUNT(SHOE_BALLS), MOST_FOOT_OFFSET);
    return grip;
}

crag_grip crag_grip_of(const crag_vicinity *vicinity, const rp_boulderer *body, rp_limb_id id)
{
    rp_quat turn = body->trunk.rotation;
    fitting fit = {vicinity,
                   &body->limbs[id],
                   rp_boulderer_joint(body, id),
                   rp_rotate(turn, rp_v3(id % 2 ? 1 : -1, 0, 0)),
                   rp_rotate(turn, rp_v3(0, 1, 0)),
                   rp_rotate(turn, rp_v3(0, 0, 1)),
                   body->height / RP_STANDARD_HEIGHT};
    return rp_is_foot(id) ? foot_grip(&fit) : hand_grip(&fit);
}
