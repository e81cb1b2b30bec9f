#include "rig.h"

typedef struct rig {
    dog_skeleton *skeleton;
    rp_pose *joints;
    const dog_build *build;
    const dog_posture *posture;
    const dog_stirring *stirring;
} rig;

rp_vec3 dog_carried(const dog_skeleton *skeleton, const dog_build *build, int bone, rp_vec3 point)
{
    return rp_pose_apply(skeleton->joints[bone], rp_sub(point, build->joints[bone]));
}

/* Hangs a bone on its parent, turned against it. */
static void attach(const rig *dog, int bone, int parent, rp_quat turn)
{
    dog->joints[bone] =
        (rp_pose){dog_carried(dog->skeleton, dog->build, parent, dog->build->joints[bone]),
                  rp_quat_mul(dog->joints[parent].rotation, turn)};
}

static void nudge(const rig *dog, int bone, rp_vec3 local)
{
    dog->joints[bone].position = rp_pose_apply(dog->joints[bone], local);
}

static void pose_spine(const rig *dog)
{
    const dog_posture *posture = dog->posture;
    const dog_build *build = dog->build;
    rp_pose *joints = dog->joints;
    float tip = asinf(
        rp_clamp((posture->hips_drop - posture->chest_drop) / build->shape.length, -0.85f, 0.85f));
    joints[DOG_WAIST] =
        (rp_pose){build->joints[DOG_WAIST], dog_turn(0, tip + posture->pitch, posture->roll)};
    attach(dog, DOG_CHEST, DOG_WAIST,
           rp_quat_mul(rp_quat_yaw(posture->bend), dog_turn(0, -posture->arch, posture->twist)));
    attach(dog, DOG_HIPS, DOG_WAIST,
           rp_quat_mul(rp_quat_yaw(-posture->bend), dog_turn(0, posture->arch, -posture->twist)));

    /* Each half swings about the waist; then the two are set at the height that was asked for. */
    const int ends[] = {DOG_CHEST, DOG_HIPS};
    float risen = 0;
    for (int i = 0; i < 2; i++) {
        rp_vec3 arm = rp_sub(build->joints[ends[i]], build->joints[DOG_WAIST]);
        rp_quat turn = rp_quat_mix(joints[DOG_WAIST].rotation, joints[ends[i]].rotation, 0.8f);
        joints[ends[i]].position = rp_add(build->joints[DOG_WAIST], rp_rotate(turn, arm));
        risen += (joints[ends[i]].position.y - build->joints[ends[i]].y) / 2;
    }
    rp_vec3 shift = posture->shift;
    shift.y -= risen + (posture->chest_drop + posture->hips_drop) / 2;
    shift.x += 0.2f * posture->bend * build->shape.length;
    float lowest =
        rp_min(joints[DOG_CHEST].position.y - 0.85f * build->shape.chest * build->shape.width,
               joints[DOG_HIPS].position.y - 0.85f * build->haunch);
    shift.y = rp_max(shift.y, -lowest);
    for (int bone = DOG_HIPS; bone <= DOG_CHEST; bone++)
        joints[bone].position = rp_add(joints[bone].position, shift);

    for (int i = 0; i < 2; i++) {
        attach(dog, DOG_RIBS + i, DOG_CHEST, RP_NO_ROTATION);
        nudge(dog, DOG_RIBS + i,
              rp_scale(rp_v3(dog_side(i), -0.3f, 0),
                       0.07f * build->shape.chest * dog->stirring->breath));
    }
}

/* The neck and head keep their angles to the ground, whatever the trunk does. */
static void pose_head(const rig *dog)
{
    const dog_posture *posture = dog->posture;
    const dog_build *build = dog->build;
    rp_pose *joints = dog->joints;
    float yaw = posture->bend + posture->neck_yaw;
    float roll = 0.5f * (posture->roll + posture->twist) + 0.4f * posture->head_roll;
    attach(dog, DOG_NECK, DOG_CHEST, RP_NO_ROTATION);
    float lowest = asinf(
        rp_clamp((0.9f * build->shape.skull - joints[DOG_NECK].position.y) / build->shape.neck,
                 -0.9f, 0.9f));
    float rise = rp_max(DOG_NECK_RISE + posture->neck_pitch, lowest);
    joints[DOG_NECK].rotation =
        rp_quat_mul(dog_turn(yaw, rise, roll), rp_quat_pitch(-DOG_NECK_RISE));
    attach(dog, DOG_HEAD, DOG_NECK, RP_NO_ROTATION);
    joints[DOG_HEAD].rotation =
        dog_turn(yaw + posture->head_yaw, posture->head_pitch, posture->head_roll);
    float sunk = rp_max(0, 0.15f * build->shape.skull -
                               dog_carried(dog->skeleton, build, DOG_HEAD, build->bite).y);
    joints[DOG_HEAD].position.y += sunk;
}

static void pose_face(const rig *dog)
{
    const float GAPE = 0.62f, WIDE_EYED = 0.95f, LIDS_MEET = -0.2f; /* radians */
    const dog_posture *posture = dog->posture;
    float skull = dog->build->shape.skull;
    float jaw = rp_clamp(posture->jaw, 0, 1), lids = rp_clamp(posture->lids, 0, 1);
    float tongue = rp_clamp(posture->tongue, 0, 1.2f), worry = rp_clamp(posture->worry, -1, 1);
    attach(dog, DOG_JAW, DOG_HEAD, rp_quat_pitch(-GAPE * jaw));
    attach(dog, DOG_TONGUE, DOG_JAW, RP_NO_ROTATION);
    nudge(dog, DOG_TONGUE,
          rp_scale(rp_v3(0, 0.08f * tongue - 0.05f, 0.2f - 0.56f * tongue), skull));
    attach(dog, DOG_TONGUE_TIP, DOG_TONGUE, rp_quat_pitch(-0.5f * tongue * tongue));
    for (int i = 0; i < 2; i++) {
        rp_quat facing = dog_eye_facing(i), back = rp_quat_inverse(facing);
        float slant = -0.3f * dog_side(i) * worry * (1 - lids);
        float upper = rp_mix(WIDE_EYED, LIDS_MEET, lids);
        float lower =
            rp_mix(-1.05f, LIDS_MEET, rp_max(lids * lids, 0.7f * rp_min(posture->squint, 1)));
        upper = rp_mix(upper, lower, rp_smoothstep(0.4f, 0.7f, lids) * rp_min(posture->squint, 1));
        rp_quat lid = rp_quat_mul(rp_quat_roll(slant), rp_quat_pitch(upper));
        attach(dog, DOG_UPPER_LID + i, DOG_HEAD, rp_quat_mul(facing, rp_quat_mul(lid, back)));
        attach(dog, DOG_LOWER_LID + i, DOG_HEAD,
               rp_quat_mul(facing, rp_quat_mul(rp_quat_pitch(lower), back)));
        attach(dog, DOG_BROW + i, DOG_HEAD, rp_quat_roll(-dog_side(i) * (0.15f + 0.4f * worry)));
        nudge(dog, DOG_BROW + i, rp_scale(rp_v3(0, -0.04f, -0.03f), lids * skull));
    }
}

static void pose_ears(const rig *dog)
{
    static const float FLOPPINESS[] = {
        [DOG_PRICK] = 0.25f, [DOG_DROP] = 0.8f, [DOG_ROSE] = 0.5f, [DOG_LONG] = 1};
    const dog_posture *posture = dog->posture;
    dog_ears ears = dog->build->shape.ears;
    bool hangs = ears == DOG_DROP || ears == DOG_LONG;
    rp_quat to_head = rp_quat_inverse(dog->joints[DOG_HEAD].rotation);
    rp_vec3 push = rp_rotate(to_head, rp_raised(dog->stirring->ear_swing, hangs ? -0.6f : 0));
    push = rp_scale(push, FLOPPINESS[ears]);
    for (int i = 0; i < 2; i++) {
        float side = dog_side(i), back = rp_clamp(posture->ears_back, -0.3f, 1);
        rp_quat root, tip;
        if (ears == DOG_PRICK) {
            tip = dog_turn(0, push.z, -push.x);
            root =
                rp_quat_mul(tip, dog_turn(-0.6f * side * back, 0.6f * back, -0.5f * side * back));
        } else {
            float out = rp_max(-0.05f, side * push.x + 0.35f * rp_max(0, push.y) +
                                           FLOPPINESS[ears] * posture->ears_out);
            root = dog_turn(0, -push.z - 0.5f * back, side * out);
            tip = dog_turn(0, -0.4f * push.z, 0.5f * side * out);
        }
        attach(dog, DOG_EAR + i, DOG_HEAD, root);
        attach(dog, DOG_EAR_TIP + i, DOG_EAR + i, tip);
    }
}

/* A wave runs down it. It keeps its angle to the ground, and lies along that rather than in it. */
static void pose_tail(const rig *dog)
{
    const dog_posture *posture = dog->posture;
    const dog_build *build = dog->build;
    bool is_curled = build->shape.tail == DOG_CURL;
    float wag = rp_clamp(posture->wag, 0, 1) * (1 - posture->lifeless);
    float lift = posture->tail_lift * (is_curled && posture->tail_lift > 0 ? 0.2f : 1);
    float yaw = -posture->bend, pitch = 0;
    for (int i = 0; i < DOG_TAIL_BONES; i++) {
        int bone = DOG_TAIL + i;
        float share = i == 0 ? 0.55f : is_curled ? 0.05f : 0.25f;
        yaw +=
            share * (posture->tail_sweep + 1.1f * wag * sinf(dog->stirring->wag_phase - 0.6f * i));
        pitch -= share * lift;
        attach(dog, bone, i == 0 ? DOG_HIPS : bone - 1, RP_NO_ROTATION);
        dog->joints[bone].position.y =
            rp_max(dog->joints[bone].position.y, 0.2f * build->shape.chest);
        rp_quat lean = rp_quat_roll(posture->roll - 0.35f * (yaw + posture->bend));
        dog->joints[bone].rotation =
            rp_quat_mul(rp_quat_yaw(yaw), rp_quat_mul(lean, rp_quat_pitch(pitch)));
    }
}

/* Turns a leg's bone from how it was modelled to point at the next joint, hinged about `side`. */
static void aim(const rig *dog, int bone, rp_vec3 from, rp_vec3 to, rp_vec3 side)
{
    rp_vec3 rest = rp_unit(rp_sub(dog->build->joints[bone + 1], dog->build->joints[bone]));
    rp_vec3 way = rp_unit(rp_sub(to, from));
    rp_quat was = rp_quat_look(rest, rp_cross(rp_v3(1, 0, 0), rest));
    dog->joints[bone] =
        (rp_pose){from, rp_quat_mul(rp_quat_look(way, rp_cross(side, way)), rp_quat_inverse(was))};
}

/* The elbow or knee. A leg that is too short stretches, so that its paw stays put. */
static rp_vec3 find_middle(const rp_vec3 *rest, rp_vec3 root, rp_vec3 end, rp_vec3 hinge)
{
    float upper = rp_distance(rest[DOG_UPPER], rest[DOG_LOWER]);
    float lower = rp_distance(rest[DOG_LOWER], rest[DOG_PASTERN]);
    float span = rp_max(rp_distance(root, end), 1e-4f), full = upper + lower;
    /* Easing into full stretch keeps the joint from locking with a jerk. */
    float slack = 0.04f * full, shortfall = full - span;
    if (shortfall < slack)
        shortfall = slack * expf(shortfall / slack - 1);
    float solved = full - shortfall;
    float out = sqrtf(upper * lower * (1 - solved * solved / (full * full)));
    /* A tightly folded leg hardly points anywhere, so it is taken to point down. */
    rp_vec3 way = rp_sub(end, root);
    way.y = rp_min(way.y, 0.1f * span) - rp_max(0, 0.6f * full - span);
    return rp_add_scaled(rp_lerp(root, end, upper / full), rp_cross(hinge, rp_unit(way)), out);
}

static void pose_leg(const rig *dog, int leg, const dog_paw *paw, const dog_footing *footing)
{
    rp_vec3 up = rp_rotate(rp_quat_inverse(footing->ground.rotation), rp_v3(0, 1, 0));
    const dog_build *build = dog->build;
    const dog_posture *posture = dog->posture;
    bool is_hind = dog_is_hind(leg);
    int bone = dog_leg_bone(leg, DOG_UPPER), trunk = is_hind ? DOG_HIPS : DOG_CHEST;
    const rp_vec3 *rest = &build->joints[bone];
    rp_quat body = dog->joints[trunk].rotation;
    rp_vec3 root = dog_carried(dog->skeleton, build, trunk, rest[DOG_UPPER]);
    float loose = rp_clamp(posture->loose[leg], 0, 1), height = rest[DOG_UPPER].y - build->paw;
    float flat = rp_clamp(is_hind ? posture->hind_flat : posture->fore_flat, 0, 1);

    rp_vec3 pad = rp_rotate(rp_quat_pitch(paw->tilt), rp_v3(0, build->paw, 0));
    rp_vec3 stepped = rp_add_scaled(rp_add(paw->local, pad), up, paw->rise);
    float lowest = pad.y + up.y * paw->rise;
    rp_vec3 ball = rp_lerp(stepped, root, loose);
    ball = rp_add_scaled(ball, rp_rotate(body, posture->reach[leg]), height);
    ball.y = rp_max(ball.y, lowest);
    /* The shoulder blade slides after its paw. */
    float ahead = rp_clamp((root.z - ball.z) / height, -1, 1);
    root.z -= (is_hind ? 0.06f : 0.16f) * ahead * height * (1 - flat);

    rp_quat upright = rp_quat_yaw(is_hind ? -0.5f * posture->bend : 0.5f * posture->bend);
    rp_quat frame = rp_quat_mix(upright, body, loose);
    float curl = paw->curl * (1 - loose);
    float lean =
        rp_mix(0.8f * ahead - (is_hind ? 0.5f : 1.5f) * curl, is_hind ? 1.55f : 1.2f, flat);
    rp_quat pastern = rp_quat_mul(frame, rp_quat_pitch(lean));
    rp_vec3 ankle = rp_add(ball, rp_rotate(pastern, rp_sub(rest[DOG_PASTERN], rest[DOG_PAW])));
    ankle.y = rp_max(ankle.y, lowest);

    float splay = is_hind ? -dog_side(leg) * posture->knees_out : 0;
    rp_vec3 side = rp_rotate(rp_quat_mul(frame, rp_quat_yaw(splay)), rp_v3(1, 0, 0));
    rp_vec3 middle = find_middle(rest, root, ankle, is_hind ? side : rp_scale(side, -1));
    middle.y = rp_max(middle.y, lowest + 0.25f * build->shape.limb);
    aim(dog, bone + DOG_UPPER, root, middle, side);
    aim(dog, bone + DOG_LOWER, middle, ankle, side);
    dog->joints[bone + DOG_PASTERN] = (rp_pose){ankle, pastern};

    /* Its toes drop only as far as there is room under them. */
    float room = rp_smoothstep(0, 2 * build->paw, ball.y - lowest);
    float toes = room * (lean * (1 - flat) - 0.4f * curl - 0.5f * loose);
    float twist = 0.9f * sinf(paw->yaw - footing->yaw);
    rp_quat sole = rp_quat_mix(dog_turn(twist, paw->tilt, 0), body, loose);
    dog->joints[bone + DOG_PAW] = (rp_pose){ball, rp_quat_mul(sole, rp_quat_pitch(toes))};
}

void dog_rig(dog_skeleton *skeleton, const dog_build *build, const dog_posture *posture,
             const dog_gait *gait, const dog_footing *footing, const dog_stirring *stirring)
{
    const rig dog = {skeleton, skeleton->joints, build, posture, stirring};
    pose_spine(&dog);
    pose_head(&dog);
    pose_face(&dog);
    pose_ears(&dog);
    pose_tail(&dog);
    for (int leg = 0; leg < DOG_LEGS; leg++)
        pose_leg(&dog, leg, &gait->paws[leg], footing);
}
