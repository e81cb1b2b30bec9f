/* Fingers, told apart by where they start. A hand may have none, a mitten's one, or up to five. */
#include "figure/character/words.h"

enum { MOST_DIGITS = 8, MOST_BONES = 8 };

typedef struct digit {
    int nodes[MOST_BONES], count; /* from its root */
    bool is_thumb;
} digit;

static bool forks(const rp_anatomy *anatomy, int node)
{
    int children = 0;
    for (int child = node + 1; child < anatomy->model->node_count; child++)
        children +=
            anatomy->model->nodes[child].parent == node && anatomy->flesh[child].whole_area > 0;
    return children > 1;
}

static float bone_length(const rp_anatomy *anatomy, const digit *of, int bone)
{
    return rp_distance(rp_joint_place(anatomy, of->nodes[bone]),
                       rp_joint_place(anatomy, of->nodes[bone + 1]));
}

/* Back from a tip to the hand, or to a fork. A long first bone of four lies in the palm. */
static digit digit_to(const rp_anatomy *anatomy, int tip, int hand)
{
    const float palm_bone = 1.3f; /* of the next */
    digit found = {0};
    int from_tip[MOST_BONES];
    for (int node = tip; node != hand && found.count < MOST_BONES && !forks(anatomy, node);
         node = anatomy->model->nodes[node].parent)
        if (!rp_node_is_pivot(anatomy->model, node))
            from_tip[found.count++] = node;
    for (int i = 0; i < found.count; i++)
        found.nodes[i] = from_tip[found.count - 1 - i];
    found.is_thumb = rp_bone_name_of(anatomy->model->nodes[tip].name).bone == RP_BONE_FINGERS;
    if (found.count > RP_FINGER_JOINTS && !found.is_thumb &&
        bone_length(anatomy, &found, 0) > palm_bone * bone_length(anatomy, &found, 1)) {
        found.count--;
        for (int i = 0; i < found.count; i++)
            found.nodes[i] = found.nodes[i + 1];
    }
    return found;
}

/* Brings to the front the one whose root is nearest to a place. */
static void take_nearest(const rp_anatomy *anatomy, digit *digits, int count, rp_vec3 place)
{
    for (int i = 1; i < count; i++) {
        bool is_nearer = rp_distance(rp_joint_place(anatomy, digits[i].nodes[0]), place) <
                         rp_distance(rp_joint_place(anatomy, digits[0].nodes[0]), place);
        if (digits[i].is_thumb == digits[0].is_thumb ? is_nearer : digits[i].is_thumb) {
            digit was = digits[0];
            digits[0] = digits[i];
            digits[i] = was;
        }
    }
}

void rp_match_fingers(rp_anatomy *anatomy, rp_side side)
{
    int hand = anatomy->limbs[RP_LIMB_ARM][side].nodes[2], count = 0;
    digit digits[MOST_DIGITS];
    for (int node = hand + 1; node < anatomy->model->node_count && count < MOST_DIGITS; node++) {
        const rp_flesh *flesh = &anatomy->flesh[node];
        if (flesh->area <= 0 || flesh->onward != RP_NO_NODE ||
            !rp_node_is_within(anatomy->model, node, hand))
            continue;
        digits[count] = digit_to(anatomy, node, hand);
        count += digits[count].count > 1;
    }
    int first = count == 1 && !digits[0].is_thumb; /* a mitten curls as a forefinger */
    for (int i = 0; i < count && i < RP_FINGER_COUNT; i++) {
        take_nearest(anatomy, digits + i, count - i,
                     rp_joint_place(anatomy, i == 0 ? hand : digits[i - 1].nodes[0]));
        for (int joint = 0; joint < digits[i].count && joint < RP_FINGER_JOINTS; joint++)
            anatomy->nodes[rp_bone_of(side, rp_finger_bone(first + i, joint))] =
                digits[i].nodes[joint];
    }
}
