/* Finding a model's arms and legs: by their names, or as two pairs of like chains of bones. */
#include "figure/character/words.h"

enum { MOST_CHAIN = 24, MOST_PAIRS = 8 };

/* For arms and for legs. */
static const float END_SHARES[] = {0.36f, 0.27f}; /* a hand or a foot, of the limb above it */
static const float GUESSED_ENDS[] = {0.62f,
                                     0.85f}; /* of the way to the tip, where none is rigged */

/* Costs of ways to read a chain, against 1 for a hand that is e times the usual size. */
static const struct {
    float lead; /* of bones before it, as a collar bone is */
    float end;  /* of a hand or a foot of an odd size */
    float bend; /* which in a leg is more likely an ankle than a knee */
} COSTS[RP_LIMB_KINDS] = {{1, 1, 0}, {3, 0.5f, 1.5f}};
static const float UNEVEN_COST = 2, KINK_COST = 20, STUMP_COST = 0.8f, BARE_COST = 0.3f;

static const float MOST_UNEVEN = 2.6f;    /* of the two bones of a limb */
static const float MOST_LOPSIDED = 1.4f;  /* of the two limbs of a pair */
static const float SHORTEST_LIMB = 0.25f; /* of the back */
static const float LEAST_SKIN = 0.004f;   /* of the whole, which rules out fingers */
static const float MOST_EXTENT = 4;       /* times its back and a leg */
static const float LEAST_UPRIGHT = 0.35f; /* the cosine between the legs and the back */

static float ratio_of(float a, float b)
{
    return a > 0 && b > 0 ? rp_max(a / b, b / a) : INFINITY;
}

static float bone_length(const rp_model_limb *limb, int joint)
{
    return rp_distance(limb->joints[joint], limb->joints[joint + 1]);
}

static float limb_length(const rp_model_limb *limb)
{
    return bone_length(limb, 0) + bone_length(limb, 1);
}

/* Of the less upright leg, so that a tail is never taken for one. */
static float uprightness(const rp_anatomy *anatomy)
{
    const rp_model_limb *legs = anatomy->limbs[RP_LIMB_LEG];
    rp_vec3 back = rp_unit(rp_sub(rp_between_limbs(anatomy, RP_LIMB_ARM, 0),
                                  rp_between_limbs(anatomy, RP_LIMB_LEG, 0)));
    return rp_min(rp_dot(back, rp_unit(rp_sub(legs[0].joints[0], legs[0].joints[2]))),
                  rp_dot(back, rp_unit(rp_sub(legs[1].joints[0], legs[1].joints[2]))));
}

/* The skin of each bone must lie further along than its joint, or the names have misled. */
static bool is_sound(const rp_anatomy *anatomy, const rp_model_limb *limb)
{
    for (int joint = 0; joint < 2; joint++) {
        rp_vec3 middle = rp_lerp(limb->joints[joint], limb->joints[joint + 1], 0.5f);
        if (rp_distance(anatomy->flesh[limb->nodes[joint]].middle, middle) >
            bone_length(limb, joint))
            return false;
    }
    return ratio_of(bone_length(limb, 0), bone_length(limb, 1)) < MOST_UNEVEN &&
           anatomy->flesh[limb->nodes[0]].whole_area > LEAST_SKIN * anatomy->flesh[0].whole_area;
}

/* From the hips to the furthest skin. */
static float extent_of(const rp_anatomy *anatomy)
{
    rp_vec3 hips = rp_between_limbs(anatomy, RP_LIMB_LEG, 0);
    float furthest = 0;
    for (const rp_flesh *flesh = anatomy->flesh;
         flesh < anatomy->flesh + anatomy->model->node_count; flesh++)
        furthest = flesh->area > 0 ? rp_max(furthest, rp_distance(flesh->middle, hips)) : furthest;
    return furthest;
}

static bool limbs_are_a_persons(const rp_anatomy *anatomy)
{
    float back = rp_distance(rp_between_limbs(anatomy, RP_LIMB_ARM, 0),
                             rp_between_limbs(anatomy, RP_LIMB_LEG, 0));
    for (rp_limb_kind kind = 0; kind < RP_LIMB_KINDS; kind++) {
        const rp_model_limb *pair = anatomy->limbs[kind];
        if (limb_length(&pair[0]) < SHORTEST_LIMB * back || !is_sound(anatomy, &pair[0]) ||
            !is_sound(anatomy, &pair[1]) ||
            ratio_of(limb_length(&pair[0]), limb_length(&pair[1])) > MOST_LOPSIDED ||
            rp_distance(pair[0].joints[1], pair[1].joints[1]) <= 0)
            return false;
    }
    return uprightness(anatomy) > LEAST_UPRIGHT &&
           extent_of(anatomy) < MOST_EXTENT * (back + limb_length(&anatomy->limbs[RP_LIMB_LEG][0]));
}

/* Where a wrist or an ankle would be, on a limb whose last bone is this forearm or shin. */
static rp_vec3 guess_limb_end(const rp_anatomy *anatomy, rp_limb_kind kind, int node)
{
    rp_vec3 joint = rp_joint_place(anatomy, node);
    const rp_flesh *flesh = &anatomy->flesh[node];
    return rp_add_scaled(joint, rp_unit(rp_sub(flesh->middle, joint)),
                         GUESSED_ENDS[kind] * rp_distance(joint, flesh->tip));
}

/* The first in the tree, of those that move any skin. */
static int node_named(const rp_anatomy *anatomy, int bone, int side, bool is_vague)
{
    for (int node = 0; node < anatomy->model->node_count; node++) {
        if (anatomy->flesh[node].whole_area <= 0 || rp_node_is_pivot(anatomy->model, node))
            continue;
        rp_bone_name said = rp_bone_name_of(anatomy->model->nodes[node].name);
        if (said.bone == bone && said.side == side && said.is_vague == is_vague)
            return node;
    }
    return RP_NO_NODE;
}

static bool name_limb(rp_anatomy *anatomy, rp_limb_kind kind, int side)
{
    rp_model_limb *limb = &anatomy->limbs[kind][side];
    int *nodes = limb->nodes;
    for (int joint = 0; joint < RP_LIMB_JOINTS; joint++)
        nodes[joint] = node_named(anatomy, rp_limb_bone(kind, RP_LEFT, joint), side, false);
    int vague =
        node_named(anatomy, kind == RP_LIMB_ARM ? RP_BONE_COLLAR : RP_BONE_SHIN, side, true);
    if (nodes[0] == RP_NO_NODE)
        nodes[0] = vague;
    else if (nodes[1] == RP_NO_NODE && kind == RP_LIMB_LEG)
        nodes[1] = vague;
    if (nodes[0] == RP_NO_NODE || nodes[1] == RP_NO_NODE ||
        (nodes[2] == RP_NO_NODE && anatomy->flesh[nodes[1]].onward != RP_NO_NODE))
        return false;
    for (int joint = 0; joint < RP_LIMB_JOINTS; joint++)
        limb->joints[joint] = nodes[joint] == RP_NO_NODE ? guess_limb_end(anatomy, kind, nodes[1])
                                                         : rp_joint_place(anatomy, nodes[joint]);
    return true;
}

bool rp_limbs_by_name(rp_anatomy *anatomy)
{
    for (rp_limb_kind kind = 0; kind < RP_LIMB_KINDS; kind++)
        if (!name_limb(anatomy, kind, RP_LEFT) || !name_limb(anatomy, kind, RP_RIGHT))
            return false;
    return limbs_are_a_persons(anatomy);
}

/* The longest way down from a node. Its last place may be a guessed one, with no node. */
typedef struct chain {
    int nodes[MOST_CHAIN + 1], count;
    rp_vec3 places[MOST_CHAIN + 1], tip;
} chain;

static chain chain_from(const rp_anatomy *anatomy, rp_limb_kind kind, int node)
{
    chain way = {0};
    int last = node;
    for (; node != RP_NO_NODE && way.count < MOST_CHAIN; node = anatomy->flesh[node].onward) {
        if (rp_node_is_pivot(anatomy->model, node))
            continue;
        way.places[way.count] = rp_joint_place(anatomy, node);
        way.nodes[way.count++] = last = node;
    }
    way.tip = anatomy->flesh[last].tip;
    way.places[way.count] = guess_limb_end(anatomy, kind, last);
    way.nodes[way.count++] = RP_NO_NODE;
    return way;
}

/* A limb has two bones of about one length, each straight through any twist bones, and then a hand
 * or a foot. */
static float cost_of(const rp_anatomy *anatomy, const chain *way, rp_limb_kind kind,
                     const int at[RP_LIMB_JOINTS])
{
    float upper = rp_distance(way->places[at[0]], way->places[at[1]]);
    float lower = rp_distance(way->places[at[1]], way->places[at[2]]), walked = 0;
    float end = rp_distance(way->places[at[2]], way->tip);
    if (upper <= 0 || lower <= 0 || end <= 0)
        return INFINITY;
    for (int i = at[0]; i < at[2]; i++)
        walked += rp_distance(way->places[i], way->places[i + 1]);
    float length = upper + lower, cost = UNEVEN_COST * rp_ln(ratio_of(upper, lower));
    cost += COSTS[kind].end * rp_ln(ratio_of(end / length, END_SHARES[kind])) +
            KINK_COST * (walked / length - 1);
    rp_vec3 first = rp_sub(way->places[at[1]], way->places[at[0]]),
            second = rp_sub(way->places[at[2]], way->places[at[1]]);
    cost += COSTS[kind].bend * (1 - rp_dot(first, second) / (upper * lower));
    cost += COSTS[kind].lead * rp_distance(way->places[0], way->places[at[0]]) / length;
    for (int joint = 0; joint < RP_LIMB_JOINTS; joint++) {
        int node = way->nodes[at[joint]];
        cost += node == RP_NO_NODE ? STUMP_COST : anatomy->flesh[node].area > 0 ? 0 : BARE_COST;
    }
    return cost;
}

static bool read_limb(const rp_anatomy *anatomy, rp_limb_kind kind, int top, rp_model_limb *limb)
{
    chain way = chain_from(anatomy, kind, top);
    float least = INFINITY;
    int at[RP_LIMB_JOINTS];
    for (at[0] = 0; at[0] < way.count; at[0]++)
        for (at[1] = at[0] + 1; at[1] < way.count; at[1]++)
            for (at[2] = at[1] + 1; at[2] < way.count; at[2]++) {
                float cost = cost_of(anatomy, &way, kind, at);
                for (int joint = 0; cost < least && joint < RP_LIMB_JOINTS; joint++) {
                    limb->nodes[joint] = way.nodes[at[joint]];
                    limb->joints[joint] = way.places[at[joint]];
                }
                least = rp_min(cost, least);
            }
    return least < INFINITY;
}

/* Two children of one node, of much the same size. */
typedef struct pair {
    int tops[2];
    float size;
} pair;

static void find_pairs(const rp_anatomy *anatomy, pair largest[MOST_PAIRS])
{
    const rp_model_node *nodes = anatomy->model->nodes;
    const rp_flesh *flesh = anatomy->flesh;
    const float most_uneven_area = 2.2f;
    for (int a = 1, count = anatomy->model->node_count; a < count; a++)
        for (int b = a + 1; b < count && nodes[b].parent == nodes[a].parent; b++) {
            float in_area = ratio_of(flesh[a].whole_area, flesh[b].whole_area);
            float in_reach = ratio_of(flesh[a].reach, flesh[b].reach);
            if (in_area > most_uneven_area || in_reach > MOST_LOPSIDED ||
                flesh[a].onward == RP_NO_NODE || flesh[b].onward == RP_NO_NODE)
                continue;
            float size = flesh[a].reach * sqrtf(flesh[a].whole_area);
            pair found = {{a, b}, size / (in_area * in_area * in_reach * in_reach)};
            for (int i = 0; i < MOST_PAIRS; i++)
                if (found.size > largest[i].size) {
                    pair smaller = largest[i];
                    largest[i] = found;
                    found = smaller;
                }
        }
}

static bool try_pairs(rp_anatomy *trial, const pair *arms, const pair *legs)
{
    for (int side = 0; side < 2; side++) {
        for (int other = 0; other < 2; other++)
            if (rp_node_is_within(trial->model, arms->tops[side], legs->tops[other]) ||
                rp_node_is_within(trial->model, legs->tops[other], arms->tops[side]))
                return false;
        if (!read_limb(trial, RP_LIMB_ARM, arms->tops[side], &trial->limbs[RP_LIMB_ARM][side]) ||
            !read_limb(trial, RP_LIMB_LEG, legs->tops[side], &trial->limbs[RP_LIMB_LEG][side]))
            return false;
    }
    return limbs_are_a_persons(trial);
}

bool rp_limbs_by_shape(rp_anatomy *anatomy)
{
    pair pairs[MOST_PAIRS] = {0};
    find_pairs(anatomy, pairs);
    float best = 0;
    for (const pair *arms = pairs; arms < pairs + MOST_PAIRS && arms->size > 0; arms++)
        for (const pair *legs = pairs; legs < pairs + MOST_PAIRS && legs->size > 0; legs++) {
            rp_anatomy trial = *anatomy;
            if (!try_pairs(&trial, arms, legs))
                continue;
            float merit = sqrtf(arms->size) * legs->size * uprightness(&trial);
            if (merit > best)
                *anatomy = trial;
            best = rp_max(best, merit);
        }
    return best > 0;
}
