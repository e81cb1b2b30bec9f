/* From the limbs to the rest: which way a model stands and faces, its trunk and head, and the bone
 * of ours that every other node goes with. */
#include "figure/character/words.h"

#include "base/text.h"
#include <string.h>

static const float STANDING = 0.93f;    /* the cosine between the back and the line from the feet */
static const float PLAIN_TOES = 0.015f; /* of a leg: feet that reach so far show the way forwards */
static const float HEAD_SHARE = 0.4f;   /* of the largest skin above the shoulders */

static rp_bone_name name_of(const rp_anatomy *anatomy, int node)
{
    return rp_bone_name_of(anatomy->model->nodes[node].name);
}

static int shared_ancestor(const rp_assembly *model, int a, int b)
{
    while (a > 0 && (!rp_node_is_within(model, b, a) || rp_node_is_pivot(model, a)))
        a = model->nodes[a].parent;
    return a;
}

static void swap_sides(rp_model_limb pair[2])
{
    rp_model_limb was = pair[0];
    pair[0] = pair[1];
    pair[1] = was;
}

static rp_vec3 across(const rp_anatomy *anatomy, rp_limb_kind kind)
{
    const rp_model_limb *pair = anatomy->limbs[kind];
    return rp_add(rp_sub(pair[RP_RIGHT].joints[0], pair[RP_LEFT].joints[0]),
                  rp_scale(rp_sub(pair[RP_RIGHT].joints[1], pair[RP_LEFT].joints[1]), 0.01f));
}

/* From the ankles to the middle of the skin below them, in lengths of a leg. */
static rp_vec3 way_of_feet(const rp_anatomy *anatomy)
{
    rp_vec3 sum = {0};
    float area = 0;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        const rp_model_limb *leg = &anatomy->limbs[RP_LIMB_LEG][side];
        float length = rp_distance(leg->joints[0], leg->joints[2]);
        for (int node = 0; node < anatomy->model->node_count; node++) {
            const rp_flesh *flesh = &anatomy->flesh[node];
            if (!rp_node_is_within(anatomy->model, node, leg->nodes[2]))
                continue;
            sum = rp_add_scaled(sum, rp_sub(flesh->middle, leg->joints[2]), flesh->area / length);
            area += flesh->area;
        }
    }
    return area > 0 ? rp_scale(sum, 1 / area) : sum;
}

/* Feet say which way is forwards, even in a model that has been mirrored. Failing that, names say
 * which side is which, or else it faces as glTF's and Blender's do. */
static void find_frame(rp_anatomy *anatomy, rp_matching matching)
{
    const rp_vec3 usual_front = {0, -1, 1};
    rp_vec3 shoulders = rp_between_limbs(anatomy, RP_LIMB_ARM, 0);
    rp_vec3 back = rp_unit(rp_sub(shoulders, rp_between_limbs(anatomy, RP_LIMB_LEG, 0)));
    rp_vec3 whole = rp_unit(rp_sub(shoulders, rp_between_limbs(anatomy, RP_LIMB_LEG, 2)));
    rp_vec3 up = rp_dot(back, whole) > STANDING ? whole : back;
    if (rp_dot(across(anatomy, RP_LIMB_ARM), across(anatomy, RP_LIMB_LEG)) < 0)
        swap_sides(anatomy->limbs[RP_LIMB_LEG]);
    rp_vec3 front = rp_unit(rp_cross(up, across(anatomy, RP_LIMB_ARM)));
    float sign = rp_dot(way_of_feet(anatomy), front);
    if (fabsf(sign) < PLAIN_TOES) {
        int hip = anatomy->limbs[RP_LIMB_LEG][RP_LEFT].nodes[0];
        sign = matching == RP_MATCHED_BY_NAME
                   ? rp_affine_volume(anatomy->model->rigging->nodes[hip].bound)
                   : rp_dot(front, usual_front);
    }
    for (rp_limb_kind kind = 0; sign < 0 && kind < RP_LIMB_KINDS; kind++)
        swap_sides(anatomy->limbs[kind]);
    anatomy->frame = rp_quat_look(rp_scale(front, sign < 0 ? -1 : 1), up);
}

static float height_of(const rp_anatomy *anatomy, rp_vec3 place)
{
    return rp_dot(rp_sub(place, rp_between_limbs(anatomy, RP_LIMB_ARM, 0)),
                  rp_rotate(anatomy->frame, rp_v3(0, 1, 0)));
}

/* Above the shoulders, and neither a part of an arm nor what one hangs from. */
static bool is_aloft(const rp_anatomy *anatomy, int node)
{
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        int arm = anatomy->limbs[RP_LIMB_ARM][side].nodes[0];
        if (rp_node_is_within(anatomy->model, node, arm) ||
            rp_node_is_within(anatomy->model, arm, node))
            return false;
    }
    return anatomy->flesh[node].area > 0 && height_of(anatomy, anatomy->flesh[node].middle) > 0;
}

/* Hair or a jaw may have more skin than the head that it hangs from; a neck has much less. */
static int find_head(const rp_anatomy *anatomy)
{
    int largest = RP_NO_NODE, bare = RP_NO_NODE; /* the second may carry a rigid head */
    for (int node = 0; node < anatomy->model->node_count; node++) {
        bool is_named = name_of(anatomy, node).bone == RP_BONE_HEAD &&
                        !rp_node_is_pivot(anatomy->model, node) &&
                        height_of(anatomy, anatomy->flesh[node].middle) > 0;
        if (is_named && anatomy->flesh[node].whole_area > 0)
            return node;
        if (is_named && bare == RP_NO_NODE &&
            rp_node_is_within(anatomy->model, node, anatomy->nodes[RP_BONE_CHEST]))
            bare = node;
        if (is_aloft(anatomy, node) &&
            (largest == RP_NO_NODE || anatomy->flesh[node].area > anatomy->flesh[largest].area))
            largest = node;
    }
    if (bare != RP_NO_NODE &&
        (largest == RP_NO_NODE || rp_node_is_within(anatomy->model, bare, largest)))
        return bare;
    int head = largest;
    for (int node = largest; node != RP_NO_NODE; node = anatomy->model->nodes[node].parent)
        if (is_aloft(anatomy, node) &&
            anatomy->flesh[node].area > HEAD_SHARE * anatomy->flesh[largest].area)
            head = node;
    while (head > 0 && is_aloft(anatomy, anatomy->model->nodes[head].parent) &&
           height_of(anatomy, anatomy->flesh[head].middle) <
               height_of(anatomy, rp_joint_place(anatomy, head)))
        head = anatomy->model->nodes[head].parent; /* a head rises from its joint */
    return head;
}

static void match_trunk(rp_anatomy *anatomy)
{
    const rp_assembly *model = anatomy->model;
    int *nodes = anatomy->nodes;
    nodes[RP_BONE_PELVIS] =
        shared_ancestor(model, nodes[RP_BONE_THIGH], nodes[rp_bone_of(RP_RIGHT, RP_BONE_THIGH)]);
    nodes[RP_BONE_CHEST] =
        shared_ancestor(model, nodes[RP_BONE_ARM], nodes[rp_bone_of(RP_RIGHT, RP_BONE_ARM)]);
    nodes[RP_BONE_HEAD] = find_head(anatomy);
    for (int node = nodes[RP_BONE_HEAD]; node > 0; node = model->nodes[node].parent)
        if (node != nodes[RP_BONE_HEAD] && is_aloft(anatomy, node))
            nodes[RP_BONE_NECK] = node;
    for (int node = nodes[RP_BONE_CHEST]; node > nodes[RP_BONE_PELVIS];
         node = model->nodes[node].parent)
        if (node != nodes[RP_BONE_CHEST] && anatomy->flesh[node].area > 0)
            nodes[RP_BONE_WAIST] = node;
}

static void match_side(rp_anatomy *anatomy, rp_side side)
{
    const rp_assembly *model = anatomy->model;
    int arm = anatomy->nodes[rp_bone_of(side, RP_BONE_ARM)];
    for (int node = model->nodes[arm].parent; node > anatomy->nodes[RP_BONE_CHEST];
         node = model->nodes[node].parent)
        if (!rp_node_is_pivot(model, node))
            anatomy->nodes[rp_bone_of(side, RP_BONE_COLLAR)] = node;
    int foot = anatomy->nodes[rp_bone_of(side, RP_BONE_FOOT)];
    int toes = foot == RP_NO_NODE ? RP_NO_NODE : anatomy->flesh[foot].onward;
    while (toes != RP_NO_NODE && anatomy->flesh[toes].area <= 0)
        toes = anatomy->flesh[toes].onward;
    anatomy->nodes[rp_bone_of(side, RP_BONE_TOES)] = toes;
    rp_match_fingers(anatomy, side);
}

static float distance_to_line(rp_vec3 place, rp_vec3 from, rp_vec3 to)
{
    rp_vec3 way = rp_unit(rp_sub(to, from));
    float along = rp_clamp(rp_dot(rp_sub(place, from), way), 0, rp_distance(from, to));
    return rp_distance(place, rp_add_scaled(from, way, along));
}

/* For skin whose node hangs from no bone of the body, as some rigs' feet and faces do. */
static int nearest_bone(const rp_anatomy *anatomy, rp_vec3 place)
{
    const float trunk_bias = 0.5f, end_length = 0.5f;
    int head = anatomy->nodes[RP_BONE_HEAD], nearest = RP_BONE_CHEST;
    if (head != RP_NO_NODE &&
        height_of(anatomy, place) > height_of(anatomy, rp_joint_place(anatomy, head)))
        return RP_BONE_HEAD;
    float least = trunk_bias * distance_to_line(place, rp_between_limbs(anatomy, RP_LIMB_LEG, 0),
                                                rp_between_limbs(anatomy, RP_LIMB_ARM, 0));
    for (rp_limb_kind kind = 0; kind < RP_LIMB_KINDS; kind++)
        for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
            for (int joint = 0; joint < RP_LIMB_JOINTS; joint++) {
                const rp_vec3 *at = anatomy->limbs[kind][side].joints;
                rp_vec3 end = joint < 2 ? at[joint + 1] : rp_lerp(at[1], at[2], 1 + end_length);
                float distance = distance_to_line(place, at[joint], end);
                nearest = distance < least ? rp_limb_bone(kind, side, joint) : nearest;
                least = rp_min(distance, least);
            }
    return nearest;
}

static void find_owners(rp_anatomy *anatomy)
{
    const rp_assembly *model = anatomy->model;
    int *owners = anatomy->owners;
    for (int node = 0; node < model->node_count; node++)
        owners[node] = RP_NO_BONE;
    for (int bone = 0; bone < RP_BONE_COUNT; bone++)
        if (anatomy->nodes[bone] != RP_NO_NODE)
            owners[anatomy->nodes[bone]] = bone < RP_BONE_CHEST ? RP_BONE_CHEST : bone;
    for (int node = 0; node < model->node_count; node++) {
        int parent = model->nodes[node].parent;
        if (owners[node] != RP_NO_BONE)
            continue;
        owners[node] = node > 0 ? owners[parent] : RP_NO_BONE;
        bool is_of_limb = name_of(anatomy, node).bone > RP_BONE_COLLAR;
        if (anatomy->flesh[node].area > 0 &&
            (owners[node] == RP_NO_BONE || (owners[node] == RP_BONE_CHEST && is_of_limb)))
            owners[node] = nearest_bone(anatomy, anatomy->flesh[node].middle);
    }
}

static rp_matching find_limbs(rp_anatomy *anatomy)
{
    if (rp_limbs_by_name(anatomy))
        return RP_MATCHED_BY_NAME;
    return rp_limbs_by_shape(anatomy) ? RP_MATCHED_BY_SHAPE : RP_MATCHED_NOT;
}

static bool fail_unlike(const rp_anatomy *anatomy, rp_error *error)
{
    const rp_model_node *nodes = anatomy->model->nodes;
    for (int node = 0; node < anatomy->model->node_count; node++)
        for (int other = node + 1;
             anatomy->flesh[node].area > 0 && other < anatomy->model->node_count; other++)
            if (nodes[other].parent == node && strcmp(nodes[node].name, nodes[other].name) == 0)
                return rp_fail(error,
                               "several of its bones are named %s; give each a name of its own",
                               rp_quoted(nodes[node].name).text);
    rp_fail(error, "it is not a person: its bones do not make an upright body with two arms and "
                   "two legs, each with an elbow or a knee");
    return rp_fail_briefly(error, "it is not a person with two arms and two legs");
}

bool rp_anatomy_build(rp_anatomy *anatomy, const rp_assembly *model, rp_arena *arena,
                      rp_error *error)
{
    *anatomy = (rp_anatomy){model, rp_arena_alloc(arena, model->node_count, sizeof(rp_flesh)),
                            .owners = rp_arena_alloc(arena, model->node_count, sizeof(int))};
    rp_flesh_survey(model, anatomy->flesh);
    if (!(anatomy->flesh[0].whole_area > 0)) {
        rp_fail(error, "it has no skin: no mesh is weighted to bones; rig it, and export it with "
                       "its armature as glTF, GLB or FBX");
        return rp_fail_briefly(error, "it has no skin weighted to bones");
    }
    rp_matching matching = find_limbs(anatomy);
    if (matching == RP_MATCHED_NOT) {
        anatomy->model = rp_flesh_out(model, arena);
        rp_flesh_survey(anatomy->model, anatomy->flesh);
        matching = find_limbs(anatomy);
    }
    if (matching == RP_MATCHED_NOT)
        return fail_unlike(anatomy, error);
    find_frame(anatomy, matching);
    for (int bone = 0; bone < RP_BONE_COUNT; bone++)
        anatomy->nodes[bone] = RP_NO_NODE;
    for (rp_limb_kind kind = 0; kind < RP_LIMB_KINDS; kind++)
        for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
            for (int joint = 0; joint < RP_LIMB_JOINTS; joint++)
                anatomy->nodes[rp_limb_bone(kind, side, joint)] =
                    anatomy->limbs[kind][side].nodes[joint];
    match_trunk(anatomy);
    match_side(anatomy, RP_LEFT);
    match_side(anatomy, RP_RIGHT);
    find_owners(anatomy);
    for (int bone = 0; bone < RP_BONE_COUNT; bone++) {
        int node = anatomy->nodes[bone];
        if (node != RP_NO_NODE)
            anatomy->matchings[bone] =
                name_of(anatomy, node).bone != RP_NO_BONE ? matching : RP_MATCHED_BY_SHAPE;
    }
    return true;
}
