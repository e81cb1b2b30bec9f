#include "figure/act.h"

#include "figure/ik.h"

static const float LUNGE_SHARE =
    0.95f; /* of the distance that is missing; the limb does the rest */
static const float MOST_RECOIL = 0.25f; /* metres backwards, from what is too near */
static const float SWAY_SHARE = 0.5f, MOST_SWAY = 0.25f; /* the same, sideways */
static const float LUNGE_DIP = 0.09f;                    /* of the hips, for each metre */
static const float REAR_LAG =
    0.25f; /* the share of a punch's lunge that the rear foot stays behind */
static const float MOST_REACH = 0.5f; /* metres by which a limb leaves its clip */

/* How a strike's clip is bent. Both are [right, up, forwards], at their fullest. */
typedef struct warp {
    rp_vec3 lunge, reach;
} warp;

static rp_arm_key *arm_of(rp_key *key, rp_side side)
{
    return side == RP_LEFT ? &key->left_arm : &key->right_arm;
}

static rp_leg_key *leg_of(rp_key *key, rp_side side)
{
    return side == RP_LEFT ? &key->left_leg : &key->right_leg;
}

static bool is_hand(rp_landmark landmark)
{
    return landmark == RP_LANDMARK_LEFT_HAND || landmark == RP_LANDMARK_RIGHT_HAND;
}

/* A limb's offsets are outwards, not to the right. */
static void shift_limb(rp_vec3 *offset, rp_side side, rp_vec3 way)
{
    *offset = rp_add(*offset, rp_v3(way.x * rp_outward(side), way.y, way.z));
}

static void apply(const warp *bend, rp_landmark striker, float lunging, float reaching, rp_key *key)
{
    rp_vec3 lunge = rp_scale(bend->lunge, lunging), reach = rp_scale(bend->reach, reaching);
    key->hips = rp_add(key->hips, lunge);
    key->hips.y -= LUNGE_DIP * rp_max(lunge.z, 0);
    float stagger = key->left_leg.foot.z - key->right_leg.foot.z;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        float behind = is_hand(striker) * rp_smoothstep(0, 0.2f, rp_outward(side) * stagger);
        shift_limb(&leg_of(key, side)->foot, side, rp_scale(lunge, 1 - REAR_LAG * behind));
    }
    rp_side side = rp_landmark_side(striker);
    if (is_hand(striker))
        shift_limb(&arm_of(key, side)->hand, side, reach);
    else if (striker >= RP_LANDMARK_LEFT_KNEE)
        shift_limb(&leg_of(key, side)->foot, side, reach);
}

/* From a landmark of the stance to a point, as [right, up, forwards]. */
static rp_vec3 way_to(const rp_stance *stance, const rp_skeleton *skeleton, rp_landmark landmark,
                      rp_vec3 point)
{
    rp_pose joints[RP_BONE_COUNT];
    rp_stance_sketch(stance, skeleton, joints);
    rp_vec3 way = rp_rotate(rp_quat_inverse(stance->root.rotation),
                            rp_sub(point, rp_skeleton_landmark(skeleton, joints, landmark)));
    return rp_v3(way.x, way.y, -way.z);
}

/* Tries the pose in which the strike arrives, and sees by how much it misses. */
static warp warp_for(const rp_act *act, const rp_stance *now, const rp_skeleton *skeleton)
{
    enum { TRIES = 2 };
    const rp_clip *clip = act->clip;
    rp_key written = rp_clip_sample(clip, act->share);
    rp_key arriving = rp_clip_sample(clip, clip->contact.x);
    rp_key_add(&arriving, &now->key, 1);
    rp_key_add(&arriving, &written, -1);

    rp_stance trial = *now;
    trial.key = arriving;
    rp_vec3 miss = way_to(&trial, skeleton, clip->strikes, act->aim);
    warp bend = {.lunge = {rp_clamp(SWAY_SHARE * miss.x, -MOST_SWAY, MOST_SWAY), 0,
                           rp_clamp(LUNGE_SHARE * miss.z, -MOST_RECOIL, clip->lunge)}};
    for (int i = 0; i < TRIES; i++) {
        trial.key = arriving;
        apply(&bend, clip->strikes, 1, 1, &trial.key);
        miss = way_to(&trial, skeleton, clip->strikes, act->aim);
        if (is_hand(clip->strikes)) {
            bend.reach = rp_at_most(rp_add(bend.reach, miss), MOST_REACH);
            continue;
        }
        /* A knee cannot reach forwards, and a kick has no more reach to give. */
        bend.lunge.z = rp_clamp(bend.lunge.z + miss.z, -MOST_RECOIL, clip->lunge);
        miss.z = bend.lunge.z > -MOST_RECOIL ? 0 : miss.z;
        bend.reach = rp_at_most(rp_add(bend.reach, miss), MOST_REACH);
    }
    return bend;
}

/* The body sets off early and comes back late; the limb keeps to its clip for longer. */
static void aim(const rp_act *act, rp_stance *stance, const rp_skeleton *skeleton)
{
    const rp_clip *clip = act->clip;
    float coming = act->share / clip->contact.x;
    float going = (act->share - clip->contact.y) / (1 - clip->contact.y);
    float lunging = rp_smoothstep(0.15f, 1.1f, rp_min(coming, 1)) / rp_smoothstep(0.15f, 1.1f, 1);
    warp bend = warp_for(act, stance, skeleton);
    apply(&bend, clip->strikes, lunging * rp_smoothstep(1, 0, going),
          rp_smoothstep(0.55f, 1, coming) * rp_smoothstep(0.5f, 0, going), &stance->key);
}

/* A placed hand slows to a stop as it nears the end of its room, but stays in front of the face. */
static void keep_within(float room, rp_landmark striker, rp_stance *stance,
                        const rp_skeleton *skeleton)
{
    const float softness = 0.06f, nearest = 0.16f; /* metres */
    float head = -way_to(stance, skeleton, RP_LANDMARK_HEAD, stance->root.position).z;
    float furthest = rp_max(room - head, nearest);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        if (is_hand(striker) && side == rp_landmark_side(striker))
            continue;
        float *ahead = &arm_of(&stance->key, side)->hand.z;
        float near = rp_max(softness - fabsf(*ahead - furthest), 0);
        *ahead = rp_min(*ahead, furthest) - near * near / (4 * softness);
    }
}

rp_key rp_act_fit(const rp_motion *motion, const rp_stance *stance, const rp_skeleton *skeleton)
{
    rp_stance fitted = *stance;
    rp_landmark striker = rp_clip_describe(motion->act.clip).strikes;
    if (motion->act.is_aimed && striker != RP_NO_LANDMARK)
        aim(&motion->act, &fitted, skeleton);
    if (motion->room > 0)
        keep_within(motion->room, striker, &fitted, skeleton);
    return fitted.key;
}
