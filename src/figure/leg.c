/* Legs and feet: where the key has them, or with their toes on their targets. */
#include "figure/ik.h"
#include "figure/stance.h"

static const float KNEE_RADIUS = 0.07f, KNEE_MARGIN = 0.02f;
static const float ANKLE_RANGE = 40 * RP_DEGREE;
static const float ANKLE_ROOM = 0.08f, TOE_RADIUS = 0.03f;
static const float STRAIGHTEST = 0.998f, TIGHTEST = 0.3f; /* of a leg's length */

typedef struct leg_goal {
    rp_pose ankle;
    float turn;     /* radians that the knee points outwards */
    float toe_bend; /* radians */
} leg_goal;

static rp_quat foot_turn(const rp_stance *stance, rp_side side, float outwards, float heel)
{
    rp_quat turn = rp_quat_mul(rp_quat_yaw(-rp_outward(side) * outwards), rp_quat_pitch(-heel));
    return rp_quat_mul(stance->root.rotation, turn);
}

/* 1 for a foot on the ground. */
static float contact(const rp_stance *stance, rp_side side)
{
    return rp_smoothstep(0.1f, 0.01f, rp_key_leg(&stance->key, side)->foot.y);
}

float rp_leg_planted(const rp_stance *stance, rp_side side)
{
    return stance->grounded * contact(stance, side) * (1 - stance->feet[side].weight);
}

/* A foot that would hang into the rock smears on it instead. */
static leg_goal keyed_goal(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side)
{
    const rp_leg_key *key = rp_key_leg(&stance->key, side);
    float heel = key->heel * RP_DEGREE, turn = key->turn * RP_DEGREE;
    float on_heel = RP_HEEL_LENGTH * rp_max(-rp_sin(heel), 0);
    rp_vec3 offset = {skeleton->proportions.hip_half + key->foot.x, key->foot.y + on_heel,
                      skeleton->ball.z - key->foot.z};
    rp_quat rotation = foot_turn(stance, side, turn, heel);
    rp_pose ankle = {rp_sub(rp_add(stance->root.position, rp_stance_way(stance, side, offset)),
                            rp_rotate(rotation, skeleton->ball)),
                     rotation};
    rp_vec3 toes = rp_pose_apply(ankle, skeleton->toe_tip);
    ankle.position = rp_add_scaled(ankle.position, rp_stance_way_out(stance, toes),
                                   rp_stance_overlap(stance, toes, TOE_RADIUS));
    return (leg_goal){ankle, turn, rp_max(heel, 0) * contact(stance, side) * stance->grounded};
}

/* The knee's way is carried round from a hanging leg, so a raised leg's knee points up. */
static rp_limb_chain bent_leg(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                              rp_vec3 hip, const leg_goal *goal)
{
    rp_vec3 line = rp_unit(rp_sub(goal->ankle.position, hip));
    rp_vec3 bend = rp_stance_way(stance, side, rp_v3(rp_sin(goal->turn), 0, -rp_cos(goal->turn)));
    bend = rp_rotate(rp_quat_between(rp_stance_way(stance, side, rp_v3(0, -1, 0)), line), bend);
    rp_limb_chain leg = rp_limb_reach(hip, goal->ankle.position, skeleton->leg_bone, bend);
    for (int pass = 0; pass < 2; pass++)
        leg = rp_limb_swivel(leg, rp_stance_way_out(stance, leg.middle),
                             rp_stance_overlap(stance, leg.middle, KNEE_RADIUS + KNEE_MARGIN));
    return leg;
}

static rp_pose ankle_over(const rp_skeleton *skeleton, rp_vec3 toes, rp_quat rotation)
{
    return (rp_pose){rp_sub(toes, rp_rotate(rotation, skeleton->toe_tip)), rotation};
}

/* A folded leg turns out like a frog's, and a stretched one goes on tiptoe. A foot under the middle
 * of the body stays straighter, to keep its heel off the other foot. */
static leg_goal held_goal(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                          rp_vec3 hip)
{
    rp_vec3 toes = stance->feet[side].position, reach = rp_sub(toes, hip);
    float span = rp_length(reach) / (2 * skeleton->leg_bone);
    float aside = rp_dot(reach, rp_stance_way(stance, side, rp_v3(1, 0, 0)));
    float turn = rp_mix(62, 26, rp_smoothstep(0.35f, 1.05f, span)) * RP_DEGREE;
    float heel =
        rp_mix(8, 42, rp_smoothstep(0.9f, 1.25f, span)) * RP_DEGREE + stance->tremors[side];
    float splay = turn * rp_mix(0.3f, 1, rp_smoothstep(-0.05f, 0.25f, aside));
    const rp_limb_target *target = &stance->feet[side];
    rp_quat level =
        rp_target_is_set(target)
            ? rp_quat_mul(rp_quat_look(target->along, target->normal), rp_quat_pitch(-heel))
            : foot_turn(stance, side, splay, heel);
    leg_goal goal = {ankle_over(skeleton, toes, level), turn, 0};

    rp_limb_chain trial = bent_leg(stance, skeleton, side, hip, &goal);
    rp_quat eased = rp_give_way(level, rp_rotate(level, rp_v3(0, 1, 0)),
                                rp_unit(rp_sub(trial.middle, trial.end)), 0.1f, ANKLE_RANGE);
    /* Where that would put the ankle into the rock, the foot points straight in instead. */
    float sunk = rp_stance_overlap(stance, ankle_over(skeleton, toes, eased).position, ANKLE_ROOM);
    rp_quat square = rp_target_is_set(target) ? level : foot_turn(stance, side, 0, 0);
    goal.ankle = ankle_over(skeleton, toes,
                            rp_quat_mix(eased, square, rp_smoothstep(0, 2 * ANKLE_ROOM, sunk)));
    return goal;
}

rp_vec3 rp_leg_shortfall(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                         const rp_pose *joints)
{
    rp_vec3 hip = joints[rp_bone_of(side, RP_BONE_THIGH)].position, shortfall = {0};
    float reach = 2 * skeleton->leg_bone * STRAIGHTEST, held = stance->feet[side].weight;
    if (held > 0) {
        leg_goal goal = held_goal(stance, skeleton, side, hip);
        rp_vec3 ankle = goal.ankle.position,
                knee = bent_leg(stance, skeleton, side, hip, &goal).middle;
        float cramp = rp_max(TIGHTEST * 2 * skeleton->leg_bone - rp_distance(hip, ankle),
                             rp_stance_overlap(stance, knee, KNEE_RADIUS));
        shortfall = rp_add_scaled(rp_shortfall(hip, ankle, reach), stance->rock.normal,
                                  stance->rock.is_all_round ? 0 : cramp);
        shortfall = rp_scale(shortfall, rp_smoothstep(0.6f, 1, held));
    }
    float planted = rp_leg_planted(stance, side);
    if (planted > 0) {
        rp_vec3 way = rp_sub(keyed_goal(stance, skeleton, side).ankle.position, hip);
        float stride = rp_min(rp_length(rp_flat(way)), 0.7f * reach);
        shortfall.y += planted * rp_min(way.y + sqrtf(reach * reach - stride * stride), 0);
    }
    return shortfall;
}

void rp_leg_solve(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                  rp_pose *joints)
{
    rp_pose *bones = &joints[rp_bone_of(side, RP_BONE_THIGH)];
    rp_vec3 hip = bones[0].position;
    float held = stance->feet[side].weight;
    leg_goal goal = keyed_goal(stance, skeleton, side);
    if (held > 0) {
        leg_goal hold = held_goal(stance, skeleton, side, hip);
        goal = (leg_goal){{rp_lerp(goal.ankle.position, hold.ankle.position, held),
                           rp_quat_mix(goal.ankle.rotation, hold.ankle.rotation, held)},
                          rp_mix(goal.turn, hold.turn, held),
                          goal.toe_bend * (1 - held)};
    }

    rp_limb_chain leg = bent_leg(stance, skeleton, side, hip, &goal);
    rp_limb_bones(&leg, -1, bones);
    bones[2] = (rp_pose){leg.end, goal.ankle.rotation};
    rp_skeleton_attach(skeleton, joints, rp_bone_of(side, RP_BONE_TOES),
                       rp_quat_pitch(goal.toe_bend));
}
