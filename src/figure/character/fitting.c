#include "figure/character/fitting.h"

#include "figure/ik.h"

/* Metres. A body may be this unlike ours and still reach all that ours does. */
static const float SHOULDER_HALF[] = {0.16f, 0.23f}, HIP_HALF[] = {0.075f, 0.15f};
static const float MOST_STOOP = 0.035f; /* of the shoulders and the hips, from one upright line */
static const float DEEPEST_TRUNK = 0.46f, LARGEST_HEAD = 0.52f, HIGHEST_SKULL = 0.13f;
static const float FACE_DEPTH = 0.128f;                    /* from the middle of our skull */
static const float HAND_LENGTH = 0.18f, FOOT_AHEAD = 0.2f; /* to the tips, from a wrist or ankle */
static const float FIST_SHARE = 0.7f, THICKEST_PALM = 0.055f; /* from the middle of a hand */
static const float MOST_RESIZING = 1.3f; /* of a hand or a foot, from the rest of the body */

static const float PLAINLY_BENT = 0.9f;         /* the cosine between a limb's two bones */
static const float HANGING = 0.9f;              /* and between a standing leg and the way down */
static const float PLAIN_ROLL = 60 * RP_DEGREE; /* by which a thumb must differ to turn a hand */

static const rp_vec3 DOWN = {0, -1, 0};

typedef struct tailor {
    const rp_anatomy *anatomy;
    rp_fitting *fitting;
    rp_affine upright; /* from the model to our axes, about the middle of its hips */
} tailor;

static rp_vec3 upright(const tailor *t, rp_vec3 place)
{
    return rp_affine_point(t->upright, place);
}

static bool has(const tailor *t, int bone)
{
    return t->anatomy->nodes[bone] != RP_NO_NODE;
}

static rp_vec3 joint_of(const tailor *t, int bone)
{
    return rp_joint_place(t->anatomy, t->anatomy->nodes[bone]);
}

/* From the model to a bone's own axes, given its upright pose. */
static rp_affine into(const tailor *t, rp_pose bone)
{
    return rp_affine_mul(rp_affine_inverse(rp_affine_make(bone, rp_v3(1, 1, 1))), t->upright);
}

/* Around the skin of a run of our bones, or all zero. */
static rp_bounds bounds_of(const tailor *t, int first, int last, rp_affine seen)
{
    const rp_assembly *model = t->anatomy->model;
    rp_bounds box = {0};
    bool is_empty = true;
    for (int part = 0; part < model->part_count; part++) {
        const rp_skin_pull *pulls = model->rigging->pulls[part];
        const rp_mesh *mesh = &model->parts[part].mesh;
        for (int i = 0; pulls && i < mesh->vertex_count; i++) {
            int owner = t->anatomy->owners[pulls[i].nodes[0]];
            if (owner < first || owner > last)
                continue;
            rp_vec3 at = rp_affine_point(seen, mesh->vertices[i].position);
            box = is_empty ? (rp_bounds){at, at} : box;
            box.low =
                rp_v3(rp_min(box.low.x, at.x), rp_min(box.low.y, at.y), rp_min(box.low.z, at.z));
            box.high =
                rp_v3(rp_max(box.high.x, at.x), rp_max(box.high.y, at.y), rp_max(box.high.z, at.z));
            is_empty = false;
        }
    }
    return box;
}

static float length_of(const rp_model_limb *limb)
{
    return rp_distance(limb->joints[0], limb->joints[1]) +
           rp_distance(limb->joints[1], limb->joints[2]);
}

/* As if it stood up straight. A tall hat counts for no more than a head as long as its back. */
static float height_of(const tailor *t)
{
    const float foot = 1.1f, tallest_head = 1.8f, least_head = 0.5f;
    float back = upright(t, rp_between_limbs(t->anatomy, RP_LIMB_ARM, 0)).y;
    float crown = bounds_of(t, RP_BONE_CHEST, RP_BONE_HEAD, t->upright).high.y;
    return foot * length_of(&t->anatomy->limbs[RP_LIMB_LEG][RP_LEFT]) + back +
           rp_clamp(crown - back, least_head * back, tallest_head * back);
}

static float half_width(const tailor *t, rp_limb_kind kind)
{
    const rp_model_limb *pair = t->anatomy->limbs[kind];
    return rp_distance(pair[RP_LEFT].joints[0], pair[RP_RIGHT].joints[0]) / 2;
}

/* Turns a bone from its rest to a rotation in the bind pose. */
static void bind(rp_skeleton *skeleton, int bone, rp_quat rotation)
{
    rp_skeleton_attach(skeleton, skeleton->bind, bone, RP_NO_ROTATION);
    skeleton->bind[bone].rotation = rotation;
}

static void bind_at(rp_skeleton *skeleton, int bone, rp_vec3 place)
{
    rp_pose parent = skeleton->bind[skeleton->parents[bone]];
    skeleton->rest[bone].position =
        rp_rotate(rp_quat_inverse(parent.rotation), rp_sub(place, parent.position));
    rp_skeleton_attach(skeleton, skeleton->bind, bone, RP_NO_ROTATION);
}

/* Its hips and shoulders go to the heights of ours. */
static void fit_trunk(const tailor *t)
{
    rp_fitting *fitting = t->fitting;
    rp_skeleton *skeleton = &fitting->skeleton;
    rp_proportions size = rp_standard_proportions;
    float scale = fitting->scale, shoulder_half = half_width(t, RP_LIMB_ARM);
    size.shoulder_half = rp_clamp(scale * shoulder_half, SHOULDER_HALF[0], SHOULDER_HALF[1]);
    float wider = rp_min(size.shoulder_half / shoulder_half, MOST_RESIZING * scale);
    size.hip_half = rp_clamp(wider * half_width(t, RP_LIMB_LEG), HIP_HALF[0], HIP_HALF[1]);
    rp_skeleton_build(skeleton, &size);

    rp_bounds box = bounds_of(t, RP_BONE_CHEST, RP_BONE_CHEST, t->upright);
    float deeper = rp_clamp(DEEPEST_TRUNK / (box.high.z - box.low.z), scale / MOST_RESIZING, scale);
    rp_vec3 shoulders = upright(t, rp_between_limbs(t->anatomy, RP_LIMB_ARM, 0));
    float hips = skeleton->bind[RP_BONE_THIGH].position.y;
    float stoop = rp_clamp(deeper * shoulders.z / 2, -MOST_STOOP, MOST_STOOP);
    rp_vec3 rise = {-wider * shoulders.x, skeleton->bind[RP_BONE_ARM].position.y - hips,
                    2 * stoop - deeper * shoulders.z};
    rp_affine stretch = {
        {wider, 0, 0}, rp_scale(rise, 1 / shoulders.y), {0, 0, deeper}, {0, hips, -stoop}};
    for (int bone = 0; bone < RP_BONE_COUNT; bone++)
        fitting->warps[bone] = rp_affine_mul(stretch, t->upright);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        skeleton->rest[rp_bone_of(side, RP_BONE_THIGH)].position.z = -stoop;
        skeleton->rest[rp_bone_of(side, RP_BONE_COLLAR)].position.z = stoop;
        bind(skeleton, rp_bone_of(side, RP_BONE_COLLAR), RP_NO_ROTATION);
    }
}

/* Gives the skin at an upright pose to a bone that has been bound. */
static void warp(const tailor *t, int bone, rp_vec3 joint, rp_vec3 scale)
{
    rp_pose bound = t->fitting->skeleton.bind[bone];
    t->fitting->warps[bone] =
        rp_affine_mul(rp_affine_make(bound, scale), into(t, (rp_pose){joint, bound.rotation}));
}

/* A large head is made small enough to pass between the arms. Blows are aimed at its face. */
static void fit_head(const tailor *t)
{
    rp_fitting *fitting = t->fitting;
    rp_skeleton *skeleton = &fitting->skeleton;
    if (!has(t, RP_BONE_HEAD))
        return;
    rp_affine trunk = fitting->warps[RP_BONE_CHEST];
    rp_vec3 head = rp_affine_point(trunk, joint_of(t, RP_BONE_HEAD));
    rp_vec3 nape = {head.x, skeleton->bind[RP_BONE_NECK].position.y, head.z};
    bind_at(skeleton, RP_BONE_NECK,
            has(t, RP_BONE_NECK) ? rp_affine_point(trunk, joint_of(t, RP_BONE_NECK)) : nape);
    bind_at(skeleton, RP_BONE_HEAD, head);
    rp_vec3 joint = upright(t, joint_of(t, RP_BONE_HEAD));
    rp_bounds box = bounds_of(t, RP_BONE_HEAD, RP_BONE_HEAD, into(t, (rp_pose){.position = joint}));
    rp_vec3 size = rp_sub(box.high, box.low);
    float scale = rp_min(fitting->scale, LARGEST_HEAD / rp_min(size.x, rp_min(size.y, size.z)));
    warp(t, RP_BONE_HEAD, joint, rp_v3(scale, scale, scale));
    fitting->head = (rp_bounds){rp_scale(box.low, scale), rp_scale(box.high, scale)};
    skeleton->skull.y = rp_clamp(fitting->head.high.y / 2, 0, HIGHEST_SKULL);
    skeleton->skull.z = rp_clamp(fitting->head.low.z + FACE_DEPTH, -FACE_DEPTH, 0);
}

static rp_quat pointed(rp_quat rotation, rp_vec3 way)
{
    return rp_quat_mul(rp_quat_between(rp_rotate(rotation, DOWN), rp_unit(way)), rotation);
}

/* A bone's own axes say nothing of its roll. A bent limb shows its hinge; a straight one is taken
 * to have swung to where it is without twisting, an arm by way of a T. */
static void aim_limb(const rp_vec3 at[RP_LIMB_JOINTS], rp_limb_kind kind, rp_side side,
                     rp_quat turns[2])
{
    rp_vec3 upper = rp_unit(rp_sub(at[1], at[0])), lower = rp_unit(rp_sub(at[2], at[1]));
    turns[0] = pointed(rp_quat_roll(kind == RP_LIMB_ARM ? rp_outward(side) * RP_PI / 2 : 0), upper);
    rp_vec3 hinge = rp_scale(rp_cross(upper, lower), kind == RP_LIMB_ARM ? 1 : -1);
    if (rp_dot(upper, lower) < PLAINLY_BENT &&
        (kind == RP_LIMB_ARM || rp_dot(hinge, rp_rotate(turns[0], rp_v3(1, 0, 0))) > 0))
        turns[0] = rp_quat_look(rp_cross(hinge, upper), rp_scale(upper, -1));
    turns[1] = pointed(turns[0], lower);
}

/* Radians about the hand's y, to where its fingers say that the thumb's side is. */
static float roll_of_hand(const tailor *t, rp_side side, rp_pose hand)
{
    int thumb = rp_bone_of(side, rp_finger_bone(RP_THUMB, 1));
    int first = rp_bone_of(side, rp_finger_bone(1, 0)), last = first;
    for (int finger = 2; finger < RP_FINGER_COUNT; finger++)
        last += has(t, last + RP_FINGER_JOINTS) ? RP_FINGER_JOINTS : 0;
    if (last != first)
        return rp_yaw_of(
            rp_affine_vector(into(t, hand), rp_sub(joint_of(t, first), joint_of(t, last))));
    float roll = has(t, thumb) ? rp_yaw_of(rp_affine_point(into(t, hand), joint_of(t, thumb))) : 0;
    return fabsf(roll) > PLAIN_ROLL ? roll : 0;
}

static float resized(const tailor *t, float wanted, float measured)
{
    float scale = t->fitting->scale;
    return measured > 0 ? rp_clamp(wanted / measured, scale / MOST_RESIZING, scale * MOST_RESIZING)
                        : scale;
}

static void fit_fingers(const tailor *t, rp_side side)
{
    rp_skeleton *skeleton = &t->fitting->skeleton;
    rp_affine warped = t->fitting->warps[rp_bone_of(side, RP_BONE_HAND)];
    for (int i = 0; i < RP_FINGER_COUNT * RP_FINGER_JOINTS; i++) {
        int bone = rp_bone_of(side, RP_BONE_FINGERS + i);
        t->fitting->warps[bone] = warped;
        rp_skeleton_attach(skeleton, skeleton->bind, bone, RP_NO_ROTATION);
        if (!has(t, bone))
            continue;
        bool is_last = (i + 1) % RP_FINGER_JOINTS == 0 || !has(t, bone + 1);
        rp_vec3 joint = joint_of(t, bone);
        bind_at(skeleton, bone, rp_affine_point(warped, joint));
        if (!is_last)
            skeleton->bind[bone].rotation =
                pointed(skeleton->bind[bone].rotation,
                        rp_affine_vector(warped, rp_sub(joint_of(t, bone + 1), joint)));
    }
}

static rp_quat aim_hand(const tailor *t, rp_side side, rp_vec3 wrist, rp_quat *forearm)
{
    int knuckle = rp_bone_of(side, rp_finger_bone(2, 0));
    rp_quat hand = *forearm;
    if (has(t, knuckle))
        hand = pointed(hand, rp_sub(upright(t, joint_of(t, knuckle)), wrist));
    float roll = roll_of_hand(t, side, (rp_pose){wrist, hand});
    *forearm = rp_quat_mul(*forearm, rp_quat_yaw(roll / 2));
    return rp_quat_mul(hand, rp_quat_yaw(roll));
}

static void fit_hand(const tailor *t, rp_side side, rp_pose wrist)
{
    int hand = rp_bone_of(side, RP_BONE_HAND);
    rp_bounds box = bounds_of(t, hand, rp_bone_of(side, RP_BONE_THIGH) - 1, into(t, wrist));
    float scale = resized(t, HAND_LENGTH, -box.low.y);
    bind(&t->fitting->skeleton, hand, wrist.rotation);
    warp(t, hand, wrist.position, rp_v3(scale, scale, scale));
    t->fitting->wrist_radius = scale * rp_min(box.high.x - box.low.x, box.high.z - box.low.z) / 2;
    rp_vec3 *knuckles = &t->fitting->skeleton.knuckles[side];
    if (!has(t,
             rp_bone_of(side, rp_finger_bone(1, 0)))) /* a fist that cannot open lies on its hold */
        knuckles->x = copysignf(
            rp_clamp(FIST_SHARE * t->fitting->wrist_radius, fabsf(knuckles->x), THICKEST_PALM),
            knuckles->x);
    fit_fingers(t, side);
}

/* A standing foot is flat on the ground, and its sole and toes go where ours are. */
static void fit_foot(const tailor *t, rp_side side, rp_pose ankle)
{
    rp_skeleton *skeleton = &t->fitting->skeleton;
    int foot = rp_bone_of(side, RP_BONE_FOOT), toes = rp_bone_of(side, RP_BONE_TOES);
    if (rp_dot(rp_rotate(ankle.rotation, DOWN), DOWN) > HANGING)
        ankle.rotation = pointed(ankle.rotation, DOWN);
    if (has(t, toes)) {
        const float most_splay = 45 * RP_DEGREE;
        float splay = rp_yaw_of(rp_affine_point(into(t, ankle), joint_of(t, toes)));
        ankle.rotation =
            rp_quat_mul(ankle.rotation, rp_quat_yaw(fabsf(splay) < most_splay ? splay : 0));
    }
    rp_bounds box = bounds_of(t, foot, toes, into(t, ankle));
    float longer = resized(t, FOOT_AHEAD, -box.low.z);
    float taller = box.low.y < 0 ? skeleton->ball.y / box.low.y : longer;
    bind(skeleton, foot, ankle.rotation);
    bind(skeleton, toes, ankle.rotation);
    warp(t, foot, ankle.position, rp_v3(t->fitting->scale, rp_min(taller, 2 * longer), longer));
    t->fitting->warps[toes] = t->fitting->warps[foot];
}

static void fit_limb(const tailor *t, rp_limb_kind kind, rp_side side)
{
    rp_skeleton *skeleton = &t->fitting->skeleton;
    rp_vec3 at[RP_LIMB_JOINTS];
    for (int joint = 0; joint < RP_LIMB_JOINTS; joint++)
        at[joint] = upright(t, t->anatomy->limbs[kind][side].joints[joint]);
    rp_quat turns[2];
    aim_limb(at, kind, side, turns);
    rp_pose end = {at[2], kind == RP_LIMB_ARM ? aim_hand(t, side, at[2], &turns[1]) : turns[1]};
    float length = kind == RP_LIMB_ARM ? skeleton->arm_bone : skeleton->leg_bone;
    for (int joint = 0; joint < 2; joint++) {
        float girth = t->fitting->scale, longer = length / rp_distance(at[joint], at[joint + 1]);
        bind(skeleton, rp_limb_bone(kind, side, joint), turns[joint]);
        warp(t, rp_limb_bone(kind, side, joint), at[joint], rp_v3(girth, longer, girth));
        t->fitting->stretches[rp_limb_bone(kind, side, joint)] = longer / girth;
    }
    (kind == RP_LIMB_ARM ? fit_hand : fit_foot)(t, side, end);
}

void rp_fitting_make(rp_fitting *fitting, const rp_anatomy *anatomy)
{
    rp_pose hips = {rp_between_limbs(anatomy, RP_LIMB_LEG, 0), anatomy->frame};
    const tailor t = {anatomy, fitting, rp_affine_inverse(rp_affine_make(hips, rp_v3(1, 1, 1)))};
    *fitting = (rp_fitting){.scale = RP_STANDARD_HEIGHT / height_of(&t)};
    fit_trunk(&t);
    fit_head(&t);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        fit_limb(&t, RP_LIMB_ARM, side);
        fit_limb(&t, RP_LIMB_LEG, side);
    }
}

rp_vec3 rp_fitting_place(const rp_fitting *fitting, int bone, rp_vec3 place)
{
    rp_vec3 warped = rp_affine_point(fitting->warps[bone], place);
    if (fitting->stretches[bone] <= 1)
        return warped;
    const rp_pose *bind = fitting->skeleton.bind;
    rp_vec3 way = rp_rotate(bind[bone].rotation, DOWN);
    float along = rp_dot(rp_sub(warped, bind[bone].position), way);
    float length = rp_distance(bind[bone].position, bind[bone + 1].position);
    float past = along - rp_clamp(along, 0, length);
    return rp_add_scaled(warped, way, past / fitting->stretches[bone] - past);
}
