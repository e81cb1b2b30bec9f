#include "figure/act.h"

#include "figure/ik.h"

/* Shares of the distance that is missing, and metres at most; the limb does the rest. */
static const float LUNGE_SHARE = 0.95f, MOST_RECOIL = 0.25f; /* forwards, and backwards */
static const float SWAY_SHARE = 0.5f, MOST_SWAY = 0.25f;
static const float DUCK_SHARE = 0.6f, MOST_DUCK = 0.16f; /* down to a punch's level */
static const float LUNGE_DIP = 0.09f;                    /* of the hips, for each metre */
static const float MOST_REACH = 0.5f; /* metres by which a limb leaves its clip */

/* Shares of a lunge: the foot that pushes stays behind, and the other lands ahead of the hips. */
static const float PUNCH_PUSH = 0.3f, KNEE_PUSH = 0, KICK_PUSH = 0.5f, STRIDE = 1.15f;
/* A kick skips in, rather than leave the foot that it stands on further behind. */
static const float MOST_TRAIL = 0.28f, SKIP_RISE = 0.6f; /* metres; of the skip's length */
static const float HOME_BY = 0.6f; /* the share of its recovery in which a lunge is undone */

/* Degrees at a full stretch, which is for an aim that many metres beyond the clip's strike. */
static const float FULL_STRETCH = 0.8f, PUNCH_LEAN = 27, KICK_TURN = 30, KICK_POINT = 70,
                   PUSHING_HEEL = 20;
static const float MOST_SHRINK = 0.4f; /* of a stretch: a punch leans back from what is too near */
static const float UNFOLDED = 0.16f;   /* metres that a knee is short by when its foot takes over */
static const float UNFOLDED_HEEL = -50; /* degrees */

/* How a strike's clip is bent, at its fullest. Ways are [right, up, forwards]. */
typedef struct warp {
    rp_vec3 lunge, reach;
    float stretch, unfolding;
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

/* A punch leans in. A kick turns its hip over and points its toes. */
static void stretch(rp_landmark striker, float amount, rp_key *key)
{
    rp_side side = rp_landmark_side(striker);
    if (is_hand(striker)) {
        key->pelvis.x += PUNCH_LEAN * amount;
    } else if (striker >= RP_LANDMARK_LEFT_FOOT && amount > 0) {
        key->pelvis.y += rp_outward(side) * KICK_TURN * amount;
        leg_of(key, side)->heel += KICK_POINT * amount;
        leg_of(key, !side)->turn += KICK_TURN * amount / 2;
        leg_of(key, !side)->heel += PUSHING_HEEL * amount;
    }
}

/* The share of a forward lunge that a foot goes along for. */
static float going_along(rp_landmark striker, rp_side side, const rp_key *key)
{
    float push = striker >= RP_LANDMARK_LEFT_FOOT ? KICK_PUSH : KNEE_PUSH;
    if (striker >= RP_LANDMARK_LEFT_KNEE)
        return side == rp_landmark_side(striker) ? 1 : push;
    float stagger = key->left_leg.foot.z - key->right_leg.foot.z;
    return rp_mix(STRIDE, PUNCH_PUSH, rp_smoothstep(0, 0.2f, rp_outward(side) * stagger));
}

static void skip(const warp *bend, rp_landmark striker, float lunging, rp_key *key)
{
    float length = rp_max((1 - KICK_PUSH) * bend->lunge.z - MOST_TRAIL, 0);
    float rise = SKIP_RISE * length * rp_sin(RP_PI * lunging);
    rp_vec3 *foot = &leg_of(key, !rp_landmark_side(striker))->foot;
    *foot = rp_add(*foot, rp_v3(0, rise, length * lunging));
    key->hips.y += rise;
}

static void apply(const warp *bend, rp_landmark striker, float lunging, float reaching, rp_key *key)
{
    rp_vec3 lunge = rp_scale(bend->lunge, lunging), reach = rp_scale(bend->reach, reaching);
    const rp_key written = *key;
    key->hips = rp_add(key->hips, lunge);
    key->hips.y -= LUNGE_DIP * rp_max(lunge.z, 0);
    stretch(striker, bend->stretch * lunging, key);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        float share = lunge.z > 0 ? going_along(striker, side, &written) : 1;
        shift_limb(&leg_of(key, side)->foot, side, rp_v3(lunge.x, 0, share * lunge.z));
    }
    if (striker >= RP_LANDMARK_LEFT_FOOT)
        skip(bend, striker, lunging, key);
    rp_side side = rp_landmark_side(striker);
    if (is_hand(striker))
        shift_limb(&arm_of(key, side)->hand, side, reach);
    else if (striker >= RP_LANDMARK_LEFT_KNEE)
        shift_limb(&leg_of(key, side)->foot, side, reach);
    float *heel = &leg_of(key, side)->heel;
    *heel = rp_mix(*heel, UNFOLDED_HEEL, bend->unfolding * reaching);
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

/* By how much a landmark misses the aim, if the strike arrives bent so. */
static rp_vec3 miss_of(const rp_act *act, const rp_stance *arriving, const rp_skeleton *skeleton,
                       const warp *bend, rp_landmark landmark)
{
    rp_stance trial = *arriving;
    apply(bend, act->clip->strikes, 1, 1, &trial.key);
    return way_to(&trial, skeleton, landmark, act->aim);
}

/* The trunk stretches, then the hips travel, and the limb makes up what is left. */
static warp warp_for(const rp_act *act, const rp_stance *now, const rp_skeleton *skeleton)
{
    enum { TRIES = 2 };
    const rp_clip *clip = act->clip;
    rp_landmark striker = clip->strikes, tip = rp_landmark_tip(striker);
    rp_key written = rp_clip_sample(clip, act->share);
    rp_stance arriving = *now;
    arriving.key = rp_clip_sample(clip, clip->contact.x);
    rp_key_add(&arriving.key, &now->key, 1);
    rp_key_add(&arriving.key, &written, -1);

    warp bend = {0};
    rp_vec3 miss = miss_of(act, &arriving, skeleton, &bend, striker);
    bend.stretch = rp_clamp(miss.z / FULL_STRETCH, -MOST_SHRINK, 1);
    miss = miss_of(act, &arriving, skeleton, &bend, striker);
    bend.lunge = rp_v3(rp_clamp(SWAY_SHARE * miss.x, -MOST_SWAY, MOST_SWAY),
                       is_hand(striker) * rp_clamp(DUCK_SHARE * miss.y, -MOST_DUCK, 0),
                       rp_clamp(LUNGE_SHARE * miss.z, -MOST_RECOIL, clip->lunge));
    float short_by = 0;
    for (int i = 0; i < TRIES; i++) {
        miss = miss_of(act, &arriving, skeleton, &bend, striker);
        if (!is_hand(striker)) { /* a leg goes forwards with its hip */
            float wanted = bend.lunge.z + miss.z;
            bend.lunge.z = rp_clamp(wanted, -MOST_RECOIL, clip->lunge);
            short_by = wanted - bend.lunge.z;
            miss.z = tip == striker ? short_by : rp_min(short_by, 0);
        }
        bend.reach = rp_at_most(rp_add(bend.reach, miss), MOST_REACH);
    }
    if (tip != striker && short_by > 0) {
        bend.unfolding = rp_smoothstep(0, UNFOLDED, short_by);
        miss = miss_of(act, &arriving, skeleton, &bend, tip);
        bend.reach = rp_add_scaled(bend.reach, miss, bend.unfolding);
    }
    return bend;
}

/* The body sets off early, and the limb keeps to its clip for longer. */
static void aim(const rp_act *act, rp_stance *stance, const rp_skeleton *skeleton)
{
    const rp_clip *clip = act->clip;
    float coming = act->share / clip->contact.x;
    float going = (act->share - clip->contact.y) / (1 - clip->contact.y);
    float lunging = rp_smoothstep(0.15f, 1.1f, rp_min(coming, 1)) / rp_smoothstep(0.15f, 1.1f, 1);
    warp bend = warp_for(act, stance, skeleton);
    apply(&bend, clip->strikes, lunging * rp_smoothstep(HOME_BY, 0, going),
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

rp_key rp_act_fit(const rp_act *act, float room, const rp_stance *stance,
                  const rp_skeleton *skeleton)
{
    rp_stance fitted = *stance;
    rp_landmark striker = rp_clip_describe(act->clip).strikes;
    if (act->is_aimed && striker != RP_NO_LANDMARK)
        aim(act, &fitted, skeleton);
    if (room > 0)
        keep_within(room, striker, &fitted, skeleton);
    return fitted.key;
}
