#include "figure/ragdoll.h"

#include "figure/ik.h"
#include "rumpus/physics.h"

static const float LONG_FALL_SPEED = 7.8f; /* m/s; faster than any jump lands */
static const float DAZE_SECONDS = 0.55f;   /* on the ground after a fall */
static const float RISE_SECONDS = 0.55f;   /* to stop being limp */
static const float HURRY_SPEED = 1;        /* m/s at which a runner comes round twice as fast */
static const float MOST_HURRY = 1.8f;      /* in getting up */
/* Rad/s at which joints are drawn to the clip: in the air, lying dazed, and almost recovered. */
static const float FLAILING_TONE = 4, SLACK_TONE = 1.5f, FIRM_TONE = 36;
static const float GUIDED_TONE = 6.5f;     /* when the motion has a clip for lying down */
static const float LEDGE_LIMPNESS = 0.55f; /* at most: a limper body would slide off */
static const float TUMBLE = 3.6f;          /* rad/s, backwards, as it goes limp */
static const float GENTLEST_TOPPLE = 3.6f, HARDEST_TOPPLE = 4.6f; /* m/s, of the feet */
static const float FOOT_LIFT = 0.5f, HEAD_WHIP = 2;               /* shares of that */
static const float BODY_LIFT = 0.55f, MOST_LIFT = 2; /* a share of the push's, and m/s */
static const float FLING = 4;                        /* m/s, of the hands */
static const float TOLD_WEIGHT =
    1.5f; /* makes up for the damping, so that it drops as a body does */
static const float HARDEST_JOLT = 6.5f;              /* m/s */
static const float WIND = 0.9f, STRONGEST_WIND = 14; /* per second, and m/s² */
static const float DAMPING = 1.2f, FRICTION = 9;     /* per second */
static const float JOINT_DRAG =
    4; /* per second: a straight limb has no momentum to stop it spinning */
static const float TOUCHING = 0.15f; /* metres from a joint to what it lies on */

/* Light ends trail in the wind, and the trunk leads. */
static const struct point {
    int joint;
    rp_vec3 at;
    float weight; /* the root of its mass */
    float drag;
} POINTS[] = {
    {RP_JOINT_HEAD, {0, 0.1f, 0}, 0.6f, 0.1f},     {RP_JOINT_SHOULDER, {0, 0, 0}, 0.9f, -0.15f},
    {RP_JOINT_ELBOW, {0, 0, 0}, 0.4f, 0.6f},       {RP_JOINT_WRIST, {0, -0.05f, 0}, 0.3f, 1},
    {RP_JOINT_HIP, {0, 0, 0}, 1, -0.4f},           {RP_JOINT_KNEE, {0, 0, 0}, 0.6f, 0.4f},
    {RP_JOINT_ANKLE, {0, 0, -0.05f}, 0.45f, 0.7f},
};

/* The head, and then each pair. */
static struct point point_at(int index)
{
    struct point point = POINTS[(index + 1) / 2];
    point.joint = rp_joint_of(index % 2 ? RP_LEFT : RP_RIGHT, point.joint);
    return point;
}

static void start_tumbling(rp_ragdoll *ragdoll, float yaw, float chance)
{
    rp_vec3 spin =
        rp_rotate(rp_quat_yaw(yaw), rp_scale(rp_v3(1, 0.5f * chance, 0.6f * chance), TUMBLE));
    rp_vec3 hips = {0, rp_standard_proportions.hips_height, 0};
    for (int i = 0; i < RP_RAGDOLL_POINTS; i++)
        ragdoll->velocities[i] = rp_cross(spin, rp_sub(ragdoll->places[i], hips));
}

/* The head and chest go with the push, the legs go out from under them, and the limbs fly apart.
 * The rules carry the hips, so however hard the push is, it only turns the body about them. */
static void topple(rp_ragdoll *ragdoll, rp_vec3 push, float yaw)
{
    float speed = rp_clamp(rp_length(push), GENTLEST_TOPPLE, HARDEST_TOPPLE);
    rp_vec3 way = rp_scale(rp_unit(rp_flat(push)), speed), left = rp_heading(yaw + RP_PI / 2);
    float lift = rp_clamp(BODY_LIFT * push.y, 0, MOST_LIFT);
    for (int i = 0; i < RP_RAGDOLL_POINTS; i++) {
        struct point point = point_at(i);
        float above_hips = ragdoll->places[i].y / rp_standard_proportions.hips_height - 1;
        float whip = point.joint == RP_JOINT_HEAD ? HEAD_WHIP : 1;
        float fling = FLING * rp_smoothstep(0.4f, 1, point.drag) * (i % 2 ? 1 : -1);
        ragdoll->velocities[i] = rp_add_scaled(rp_scale(way, whip * above_hips), left, fling);
        ragdoll->velocities[i].y = lift + FOOT_LIFT * speed * rp_max(-above_hips, 0);
    }
}

/* A blow takes hold at once, but nothing makes a body firm in an instant. */
static void obey(rp_ragdoll *ragdoll, const rp_motion *motion, float seconds)
{
    float limp = rp_clamp(motion->limp, 0, 1);
    if (limp > 0 && ragdoll->limpness <= 0)
        topple(ragdoll, motion->push, motion->yaw);
    ragdoll->limpness = rp_max(limp, ragdoll->limpness - seconds / RP_GRAB_SECONDS);
    ragdoll->is_told = ragdoll->limpness > 0;
}

/* The more it has pulled itself together, the faster it is drawn to the clip. */
static float tone_of(const rp_ragdoll *ragdoll)
{
    float firmness = 1 - ragdoll->limpness;
    float slackest = ragdoll->airborne ? FLAILING_TONE : SLACK_TONE;
    return rp_mix(ragdoll->is_told ? GUIDED_TONE : slackest, FIRM_TONE, firmness * firmness);
}

/* In the air all of it falls alike, so only the wind tells. On the ground its weight does. */
static void accelerate(rp_ragdoll *ragdoll, const rp_motion *motion, float seconds)
{
    bool airborne = motion->activity == RP_ACTIVITY_AIRBORNE;
    rp_vec3 wind = rp_at_most(rp_scale(motion->velocity, -WIND), STRONGEST_WIND);
    rp_vec3 jolt = {0}, weight = {0, -RP_GRAVITY * ragdoll->limpness, 0};
    weight.y *= ragdoll->is_told ? TOLD_WEIGHT : 1;
    if (ragdoll->airborne && motion->activity == RP_ACTIVITY_ON_FOOT)
        jolt = rp_at_most(rp_sub(ragdoll->carrier_velocity, motion->velocity), HARDEST_JOLT);
    float braking = 2 * tone_of(ragdoll) * (1 - ragdoll->limpness);
    float kept = 1 / (1 + (DAMPING + braking) * seconds);
    for (int i = 0; i < RP_RAGDOLL_POINTS; i++) {
        rp_vec3 push = airborne ? rp_scale(wind, point_at(i).drag) : weight;
        ragdoll->velocities[i] =
            rp_scale(rp_add_scaled(rp_add(ragdoll->velocities[i], jolt), push, seconds), kept);
    }
}

static bool has_room_to_lie(const rp_motion *motion)
{
    enum { WAYS = 6 };
    const float length = 1.3f, drop = 0.4f;
    rp_rock rock = rp_rock_of(motion);
    for (int i = 0; i < WAYS; i++)
        if (rp_rock_gap(&rock, rp_add_scaled(motion->position, rp_heading(2 * RP_PI * i / WAYS),
                                             length)) > drop)
            return false;
    return true;
}

void rp_ragdoll_follow(rp_ragdoll *ragdoll, const rp_motion *motion, float chance, float seconds)
{
    bool airborne = motion->activity == RP_ACTIVITY_AIRBORNE;
    if (motion->limp > 0 || ragdoll->is_told) {
        obey(ragdoll, motion, seconds);
    } else if (airborne && motion->velocity.y < -LONG_FALL_SPEED) {
        if (ragdoll->limpness < 1)
            start_tumbling(ragdoll, motion->yaw, chance);
        ragdoll->limpness = 1;
        ragdoll->daze = DAZE_SECONDS;
    } else if (airborne || motion->activity == RP_ACTIVITY_ON_FOOT) {
        if (ragdoll->limpness > LEDGE_LIMPNESS && !airborne && !has_room_to_lie(motion)) {
            ragdoll->limpness = LEDGE_LIMPNESS;
            ragdoll->daze = 0;
        }
        float hurried = seconds * (1 + rp_length(rp_flat(motion->velocity)) / HURRY_SPEED);
        float waking = rp_clamp(hurried - ragdoll->daze, 0, MOST_HURRY * seconds);
        ragdoll->daze = rp_max(ragdoll->daze - hurried, 0);
        ragdoll->limpness = rp_approach(ragdoll->limpness, 0, waking / RISE_SECONDS);
    } else {
        ragdoll->daze = 0;
        ragdoll->limpness = rp_approach(ragdoll->limpness, 0, seconds / RP_GRAB_SECONDS);
    }
    if (ragdoll->limpness > 0)
        accelerate(ragdoll, motion, seconds);
    ragdoll->airborne = airborne;
    ragdoll->carrier_velocity = motion->velocity;
}

/* Weighing where momentum would take each point against the joints' springs is a backward Euler
 * step, which is stable at any frame rate. */
void rp_ragdoll_pull(const rp_ragdoll *ragdoll, const rp_angles *angles, rp_vec3 carrier,
                     float seconds, rp_goal *goal)
{
    float springs = rp_max(tone_of(ragdoll) * seconds, 1e-3f);
    float spring = rp_min(springs, 1);
    /* One that must be up in time sheds its inertia, so that it has caught its clip up by then. */
    float heft = ragdoll->is_told ? cbrtf(ragdoll->limpness) : 1;
    goal->tone = rp_length2d((rp_vec2){spring, sqrtf(JOINT_DRAG * rp_min(seconds, 0.1f))});
    for (int joint = 0; joint < RP_JOINT_COUNT; joint++)
        goal->wish.of[joint] = rp_lerp(angles->of[joint], goal->wish.of[joint],
                                       spring * spring / (goal->tone * goal->tone));
    for (int i = 0; i < RP_RAGDOLL_POINTS; i++) {
        struct point point = point_at(i);
        rp_vec3 coasted = rp_add_scaled(ragdoll->places[i], ragdoll->velocities[i], seconds);
        rp_goal_pull(goal, (rp_pull){point.joint, point.at, rp_add(carrier, coasted),
                                     heft * point.weight / rp_max(springs, 1)});
    }
}

void rp_ragdoll_note(rp_ragdoll *ragdoll, const rp_rig *rig, const rp_rock *rock, rp_vec3 carrier,
                     float seconds)
{
    const float fastest = 7; /* m/s: being shoved out of the rock is no reason to fly */
    for (int i = 0; i < RP_RAGDOLL_POINTS; i++) {
        struct point point = point_at(i);
        rp_vec3 at = rp_pose_apply(rig->frames[point.joint], point.at), place = rp_sub(at, carrier);
        if (ragdoll->limpness > 0 && seconds > 0) {
            rp_vec3 velocity = rp_scale(rp_sub(place, ragdoll->places[i]), 1 / seconds);
            float friction = rp_rock_gap(rock, at) < TOUCHING ? FRICTION : 0;
            ragdoll->velocities[i] =
                rp_scale(rp_at_most(velocity, fastest), rp_exp(-friction * seconds));
        }
        ragdoll->places[i] = place;
    }
}
