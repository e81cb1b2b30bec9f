#include "figure/character/blows.h"

#include "base/text.h"
#include "figure/stance.h"

enum { STEPS = RP_TRACE_STEPS, CONTACT_KEY = RP_MAX_KEYS / 2 };

/* Metres ahead of the head that a fist must get, and that it must travel to get there. */
static const float LEAST_REACH = 0.4f, LEAST_TRAVEL = 0.2f;
static const float WAY_SHARE = 0.6f; /* of the style that shows on the way out and back */

/* The arm of a key that swings it, as one that places it. */
static rp_arm_key placed(const rp_key *key, const rp_skeleton *skeleton, rp_side side)
{
    rp_pose joints[RP_BONE_COUNT];
    rp_stance_sketch(&(rp_stance){.root.rotation = RP_NO_ROTATION, .key = *key}, skeleton, joints);
    rp_vec3 fist = rp_skeleton_landmark(skeleton, joints, RP_LANDMARK_LEFT_HAND + side);
    rp_vec3 hand = rp_sub(fist, rp_skeleton_landmark(skeleton, joints, RP_LANDMARK_HEAD));
    rp_pose arm = joints[rp_bone_of(side, RP_BONE_ARM)];
    rp_vec3 bend = rp_rotate(rp_quat_between(rp_unit(rp_sub(fist, arm.position)), rp_v3(0, 0, -1)),
                             rp_rotate(arm.rotation, rp_v3(0, 0, 1)));
    float out = rp_outward(side), flare = rp_atan2(out * bend.x, -bend.y) / RP_DEGREE;
    return (rp_arm_key){
        .placed = 1, .hand = {out * hand.x, hand.y, -hand.z}, .flare = rp_clamp(flare, 0, 90)};
}

/* The step at which a fist has gone furthest from where it has been. */
static int contact_of(const rp_traced_clip *trace, const rp_skeleton *skeleton, rp_side side,
                      float ahead[STEPS + 1])
{
    int furthest = 0;
    for (int i = 0; i <= STEPS; i++) {
        ahead[i] = placed(&trace->keys[i], skeleton, side).hand.z;
        furthest = ahead[i] > ahead[furthest] ? i : furthest;
    }
    return furthest;
}

/* The step, before or after the contact, at which the fist has come back as far as it does. */
static int drawn_back(const float ahead[STEPS + 1], int contact, int way)
{
    int at = contact;
    while (at + way >= 0 && at + way <= STEPS &&
           (ahead[at + way] < ahead[at] || ahead[at] > ahead[contact] - LEAST_TRAVEL))
        at += way;
    return at;
}

bool rp_blow_adopt(const rp_traced_clip *trace, const rp_skeleton *skeleton, rp_side side,
                   rp_clip *blow)
{
    float ahead[STEPS + 1], others[STEPS + 1];
    int contact = contact_of(trace, skeleton, side, ahead);
    int first = drawn_back(ahead, contact, -1), last = drawn_back(ahead, contact, 1);
    if (ahead[contact] < rp_max(LEAST_REACH, others[contact_of(trace, skeleton, !side, others)]) ||
        ahead[contact] - ahead[first] < LEAST_TRAVEL)
        return false;
    rp_vec3 fist = placed(&trace->keys[contact], skeleton, side).hand;
    float astray = rp_outward(side) * rp_atan2(fist.x, fist.z) / RP_DEGREE;
    *blow =
        (rp_clip){.seconds = 1, .strikes = RP_LANDMARK_LEFT_HAND + side, .key_count = RP_MAX_KEYS};
    for (int i = 0; i < RP_MAX_KEYS; i++) {
        int step = i <= CONTACT_KEY ? first + (contact - first) * i / CONTACT_KEY
                                    : contact + (last - contact) * (i - CONTACT_KEY) /
                                                    (RP_MAX_KEYS - 1 - CONTACT_KEY);
        rp_key *key = &blow->keys[i];
        *key = trace->keys[step];
        key->pelvis.y += astray;
        key->left_arm = key->right_arm = placed(key, skeleton, side);
        key->at = (float)i / (RP_MAX_KEYS - 1);
    }
    blow->contact.x = blow->contact.y = blow->keys[CONTACT_KEY].at;
    return true;
}

static void restyle(const rp_clip *own, rp_clip *clip)
{
    for (rp_key *key = clip->keys + 1; key < clip->keys + clip->key_count - 1; key++) {
        float going = rp_min(key->at / clip->contact.x, 1);
        float back = rp_max((key->at - clip->contact.y) / (1 - clip->contact.y), 0);
        rp_key style = rp_clip_sample(own, rp_mix(going * own->contact.x, 1, back));
        float share = going < 1 || back > 0 ? WAY_SHARE : 1;
        rp_arm_key *arm = clip->strikes == RP_LANDMARK_LEFT_HAND ? &key->left_arm : &key->right_arm;
        key->pelvis = rp_lerp(key->pelvis, style.pelvis, share);
        key->chest = rp_lerp(key->chest, style.chest, share);
        arm->flare = rp_mix(arm->flare, style.left_arm.flare, share);
        if (share < 1) /* it arrives where the game's does */
            arm->hand = rp_lerp(arm->hand, style.left_arm.hand, share);
    }
}

const rp_clip *rp_blows_restyle(rp_blows *blows, const rp_clips *clips, const rp_clip *given)
{
    for (int i = 0; given && given->strikes != RP_NO_LANDMARK && i < clips->own_count; i++) {
        const rp_own_clip *own = &clips->own[i];
        if (own->clip.strikes != given->strikes || !rp_same_name(own->name, given->name))
            continue;
        rp_side side = rp_landmark_side(given->strikes);
        if (blows->given[side] != given) {
            blows->given[side] = given;
            blows->styled[side] = *given;
            restyle(&own->clip, &blows->styled[side]);
        }
        return &blows->styled[side];
    }
    return given;
}
