#include "figure/survey.h"

/* Weights, as for a pull. */
static const float ROCK_WEIGHT = 26, KNOB_WEIGHT = 11, GRIPPED_KNOB_WEIGHT = 2;
static const float FLESH_WEIGHT = 11, YIELDING_WEIGHT = 3, SHYNESS_WEIGHT = 0.9f, RANGE_WEIGHT = 30;
/* Of a pull that is not firm, as its weight squared times its miss: a foot that cannot reach its
 * hold must not drag the rest into the rock. */
static const float MOST_FORCE = 6;

static const float SHOE_GIVE = 0.0015f;  /* so that a sole on the ground is not in it */
static const float ROCK_MARGIN = 0.005f; /* for skin that stands out of the hull */
static const float FLESH_GIVE = 0.012f;
static const float HEAD_SHYNESS = 0.05f; /* the room that the head likes to give an arm */
static const float NEAR_MISS = 0.02f;

static const rp_carried_point THE_WORLD = {.joint = -1};

static void add_pull(rp_survey *now, const rp_pull *pull)
{
    static const rp_vec3 AXES[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    rp_carried_point spot = {pull->joint, rp_pose_apply(now->rig.frames[pull->joint], pull->point)};
    rp_vec3 miss = rp_sub(pull->target, spot.at);
    float weight = pull->weight, far = rp_length(miss);
    if (weight < RP_FIRM_PULL && weight * weight * far > MOST_FORCE) {
        /* Huber's loss: past that force, the strain grows in a straight line. */
        now->strain.total += MOST_FORCE * (far - MOST_FORCE / (weight * weight));
        weight = sqrtf(MOST_FORCE / far);
    }
    for (int axis = 0; axis < 3; axis++)
        rp_strain_push(&now->strain, &now->rig,
                       &(rp_push){spot, THE_WORLD, AXES[axis], rp_dot(miss, AXES[axis]), weight});
    if (pull->weight >= RP_FIRM_PULL)
        now->fault = rp_max(now->fault, far);
}

/* Its length is how deep the two are in each other. One that nearly touches is kept in mind. */
static void add_contact(rp_survey *now, rp_push contact)
{
    if (contact.length > 0)
        rp_strain_push(&now->strain, &now->rig, &contact);
    else if (contact.length > -NEAR_MISS && now->near_miss_count < RP_MAX_NEAR_MISSES)
        now->near_misses[now->near_miss_count++] = contact;
    now->fault = rp_max(now->fault, contact.length);
}

/* The capsule is tried as a row of balls, close enough for no corner to get far between them. */
static void keep_out_of_rock(rp_survey *now, int index)
{
    const float spacing = 1.1f, least_spacing = 0.04f;
    const rp_capsule *capsule = &now->goal->hull->capsules[index];
    const rp_vec3 *ends = now->ends[index];
    rp_vec3 middle = rp_lerp(ends[0], ends[1], 0.5f);
    float length = rp_distance(capsule->ends[0], capsule->ends[1]);
    float thickest = rp_max(capsule->radii[0], capsule->radii[1]), reach = length / 2 + thickest;
    rp_rock near;
    rp_rock_narrow(now->goal->rock, middle, reach, &near);
    bool near_rock = rp_rock_gap(&near, middle) < 1.25f * reach;
    if (!near_rock && near.knob_count == 0)
        return;
    int gaps = 1 + (int)(length / rp_max(spacing * thickest, least_spacing));
    for (int i = 0; i <= gaps; i++) {
        float share = (float)i / gaps;
        float radius = rp_mix(capsule->radii[0], capsule->radii[1], share) +
                       (capsule->grips ? -SHOE_GIVE : ROCK_MARGIN);
        rp_carried_point ball = {capsule->joint, rp_lerp(ends[0], ends[1], share)};
        float depth = radius - (near_rock ? rp_rock_gap(&near, ball.at) : RP_FAR_FROM_ROCK);
        if (depth > -NEAR_MISS)
            add_contact(now, (rp_push){ball, THE_WORLD, rp_rock_way_out(&near, ball.at), depth,
                                       ROCK_WEIGHT});
        rp_vec3 way = {0};
        depth = radius - rp_knob_gap(&near, ball.at, radius + NEAR_MISS, &way);
        if (!capsule->grips && rp_dot(way, way) > 0)
            add_contact(now, (rp_push){ball, THE_WORLD, way, depth, KNOB_WEIGHT});
        else if (depth > 0)
            rp_strain_push(&now->strain, &now->rig,
                           &(rp_push){ball, THE_WORLD, way, depth, GRIPPED_KNOB_WEIGHT});
    }
}

/* The shares of the way along two segments at which they are nearest. A slight bias to their
 * middles keeps parallel ones from leaping between their ends. */
static rp_vec2 nearest_shares(const rp_vec3 a[2], const rp_vec3 b[2])
{
    const float bias = 2e-4f;
    rp_vec3 u = rp_sub(a[1], a[0]), v = rp_sub(b[1], b[0]), w = rp_sub(b[0], a[0]);
    float uu = rp_dot(u, u) + bias, vv = rp_dot(v, v) + bias, uv = rp_dot(u, v);
    float uw = rp_dot(u, w) + bias / 2, vw = rp_dot(v, w) - bias / 2;
    float s = rp_clamp((uw * vv - vw * uv) / (uu * vv - uv * uv), 0, 1);
    float t = rp_clamp((s * uv - vw) / vv, 0, 1);
    return (rp_vec2){rp_clamp((t * uv + uw) / uu, 0, 1), t};
}

static void keep_apart(rp_survey *now, int first, int second)
{
    const rp_capsule *a = &now->goal->hull->capsules[first];
    const rp_capsule *b = &now->goal->hull->capsules[second];
    rp_vec2 shares = nearest_shares(now->ends[first], now->ends[second]);
    rp_carried_point on_a = {a->joint, rp_lerp(now->ends[first][0], now->ends[first][1], shares.x)};
    rp_carried_point on_b = {b->joint,
                             rp_lerp(now->ends[second][0], now->ends[second][1], shares.y)};
    float depth = rp_mix(a->radii[0], a->radii[1], shares.x) +
                  rp_mix(b->radii[0], b->radii[1], shares.y) - FLESH_GIVE -
                  rp_distance(on_a.at, on_b.at);
    if (depth < -HEAD_SHYNESS)
        return;
    rp_vec3 way = rp_unit(rp_sub(on_a.at, on_b.at));
    if (!now->goal->is_yielding)
        add_contact(now, (rp_push){on_a, on_b, way, depth, FLESH_WEIGHT});
    else if (depth > 0)
        rp_strain_push(&now->strain, &now->rig,
                       &(rp_push){on_a, on_b, way, depth, YIELDING_WEIGHT});
    if (b->part == RP_PART_HEAD)
        rp_strain_push(&now->strain, &now->rig,
                       &(rp_push){on_a, on_b, way, depth + HEAD_SHYNESS, SHYNESS_WEIGHT});
}

/* A swing and a twist have limits of their own. */
void rp_survey_limit(rp_survey *now, int joint, rp_vec3 back, rp_vec3 change)
{
    rp_vec3 twist = {0, rp_joint_slides(joint) ? 0 : back.y, 0};
    const rp_vec3 ways[] = {rp_unit(twist), rp_unit(rp_sub(back, twist))};
    for (int i = 0; i < 2; i++)
        rp_strain_limit(&now->strain, joint, ways[i], rp_dot(change, ways[i]), RANGE_WEIGHT);
}

void rp_survey_take(rp_survey *now, const rp_angles *angles)
{
    const rp_goal *goal = now->goal;
    const rp_capsule *capsules = goal->hull->capsules;
    now->fault = 0;
    now->near_miss_count = 0;
    now->strain = (rp_strain){0};
    rp_rig_pose(&now->rig, goal->skeleton, goal->root, angles);
    for (int joint = 0; joint < RP_JOINT_COUNT; joint++) {
        rp_vec3 own = angles->of[joint], excess = rp_sub(rp_joint_in_range(joint, own), own);
        rp_strain_turn(&now->strain, joint, rp_sub(goal->wish.of[joint], own),
                       goal->tone * rp_joint_stiffness(joint));
        if (rp_dot(excess, excess) > 0)
            rp_survey_limit(now, joint, excess, excess);
    }
    for (int i = 0; i < goal->pull_count; i++)
        add_pull(now, &goal->pulls[i]);
    for (int i = 0; i < goal->hull->count; i++) {
        for (int end = 0; end < 2; end++)
            now->ends[i][end] =
                rp_pose_apply(now->rig.frames[capsules[i].joint], capsules[i].ends[end]);
        keep_out_of_rock(now, i);
        bool passes = goal->striding && capsules[i].part >= RP_PART_LEG;
        for (int other = 0; capsules[i].avoids && !passes && other < i; other++)
            if (capsules[i].avoids & capsules[other].part)
                keep_apart(now, i, other);
    }
}
