#include "figure/footwork.h"

#include "figure/ik.h"

static const float LONGEST_SLICE = 1.0f / 120; /* seconds: steps are alike at any frame rate */
static const float DRIFT_RATE = 30;            /* per second */
static const float SLOWEST_STEP = 0.2f, QUICKEST_STEP = 0.12f; /* seconds */
static const float HURRIED_SPEED = 4.5f;                       /* m/s */
static const float LEAD = 0.055f, MOST_LEAD = 0.14f; /* it lands seconds early, up to metres */
static const float SLACK = 0.055f;                   /* metres that a foot may be from its place */
static const float LEASH = 0.21f;   /* beyond this it goes, even if the other is in the air */
static const float OVERLAP = 0.75f; /* of one's step, after which the other may start */
static const float LEAST_LIFT = 0.022f, LIFT_PER_SPEED = 0.014f, MOST_LIFT = 0.07f; /* metres */
static const float STEP_HEEL = 14, STEP_BOB = 0.3f; /* degrees, and the hips' share of a lift */
static const float OFF_THE_GROUND = 0.012f, FREE = 0.1f; /* heights of a foot that the key lifts */
static const float FREE_RATE = 30;                       /* per second, at which it joins the key */
static const float LEAST_GAP = 0.16f;                    /* metres between the feet, as one lands */

static rp_vec3 rest_of(const rp_skeleton *skeleton, rp_side side)
{
    return rp_v3(rp_outward(side) * skeleton->proportions.hip_half, 0, skeleton->ball.z);
}

static rp_vec3 place_of(const rp_skeleton *skeleton, rp_pose root, rp_side side, rp_vec3 foot)
{
    rp_vec3 offset = {rp_outward(side) * foot.x, 0, -foot.z};
    return rp_flat(rp_pose_apply(root, rp_add(rest_of(skeleton, side), offset)));
}

static float straying(const rp_foot *foot)
{
    return rp_distance(foot->place, foot->due);
}

/* The foot that is nearer to where the body is going goes first, so that the two never cross. */
static bool is_due_to_step(const rp_foot *foot, const rp_foot *other, bool stepped_last)
{
    rp_vec3 way = rp_sub(foot->due, foot->place);
    if (rp_length(way) < SLACK || rp_dot(way, foot->drift) < -SLACK * SLACK)
        return false;
    if (rp_length(way) > LEASH)
        return true;
    if (other->is_stepping)
        return other->progress > OVERLAP;
    bool other_is_behind = rp_dot(rp_sub(other->due, other->place), way) > SLACK * SLACK / 2;
    bool leads = rp_dot(rp_sub(foot->place, other->place), way) > 0;
    bool other_is_further = straying(other) > straying(foot) + SLACK;
    return !other_is_behind || (leads && !(stepped_last && other_is_further)) ||
           straying(foot) > straying(other) + SLACK;
}

/* It comes down on its own side of the other foot. */
static rp_vec3 landing_place(const rp_foot *foot, const rp_foot *other, float seconds_left)
{
    rp_vec3 landing = rp_add(rp_add_scaled(foot->due, foot->drift, seconds_left),
                             rp_at_most(rp_scale(foot->drift, LEAD), MOST_LEAD));
    rp_vec3 apart = rp_unit(rp_sub(foot->due, other->due));
    float gap = rp_dot(rp_sub(landing, other->place), apart);
    return other->is_stepping ? landing : rp_add_scaled(landing, apart, rp_max(LEAST_GAP - gap, 0));
}

/* True as it lands. */
static bool swing(rp_foot *foot, const rp_foot *other, float seconds)
{
    float speed = rp_length(foot->drift);
    float duration = rp_mix(SLOWEST_STEP, QUICKEST_STEP, rp_min(speed / HURRIED_SPEED, 1));
    float before = rp_smoothstep(0, 1, foot->progress);
    foot->progress = rp_min(foot->progress + seconds / duration, 1);
    float share = (rp_smoothstep(0, 1, foot->progress) - before) / rp_max(1 - before, 1e-6f);
    foot->place =
        rp_lerp(foot->place, landing_place(foot, other, (1 - foot->progress) * duration), share);
    foot->height = rp_mix(foot->height, rp_min(LEAST_LIFT + LIFT_PER_SPEED * speed, MOST_LIFT),
                          rp_ease(DRIFT_RATE, seconds));
    foot->is_stepping = foot->progress < 1;
    return !foot->is_stepping;
}

/* `travel` is how far the foot's due place moves, and `lifted` how high the key has it. */
static void move_foot(rp_footwork *footwork, rp_side side, rp_vec3 travel, float lifted,
                      float seconds)
{
    rp_foot *foot = &footwork->feet[side];
    const rp_foot *other = &footwork->feet[!side];
    foot->due = rp_add(foot->due, travel);
    foot->drift = rp_lerp(foot->drift, rp_scale(travel, 1 / seconds), rp_ease(DRIFT_RATE, seconds));
    float freedom = rp_smoothstep(OFF_THE_GROUND, FREE, lifted);
    foot->place = rp_lerp(rp_add_scaled(foot->place, travel, freedom), foot->due,
                          rp_ease(FREE_RATE * freedom, seconds));
    if (!foot->is_stepping && freedom < 1 &&
        is_due_to_step(foot, other, footwork->last_down == side)) {
        foot->is_stepping = true;
        foot->progress = 0;
        foot->height = LEAST_LIFT;
    }
    if (foot->is_stepping && swing(foot, other, seconds))
        footwork->last_down = side;
}

void rp_footwork_step(rp_footwork *footwork, const rp_skeleton *skeleton, rp_pose root,
                      float seconds, rp_key *key)
{
    rp_leg_key *legs[] = {&key->left_leg, &key->right_leg};
    int slices = (int)ceilf(rp_min(seconds, 1) / LONGEST_SLICE);
    rp_vec3 travels[2];
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_vec3 due = place_of(skeleton, root, side, legs[side]->foot);
        if (!footwork->started)
            footwork->feet[side] = (rp_foot){.place = due, .due = due};
        travels[side] = rp_sub(due, footwork->feet[side].due);
    }
    footwork->started = true;
    for (int slice = 0; slice < slices; slice++)
        for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
            move_foot(footwork, side, rp_scale(travels[side], 1.0f / slices), legs[side]->foot.y,
                      seconds / slices);

    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        const rp_foot *foot = &footwork->feet[side];
        rp_vec3 offset =
            rp_rotate(rp_quat_inverse(root.rotation), rp_sub(foot->place, root.position));
        offset = rp_sub(offset, rest_of(skeleton, side));
        float arc = foot->is_stepping ? rp_sin(RP_PI * foot->progress) : 0;
        legs[side]->foot = rp_v3(rp_outward(side) * offset.x,
                                 rp_max(legs[side]->foot.y, arc * foot->height), -offset.z);
        legs[side]->heel += STEP_HEEL * arc * arc;
        key->hips.y += STEP_BOB * arc * arc * foot->height;
    }
}
