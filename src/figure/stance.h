/* From what a body should be doing in one moment to a sketch of its pose, which the solver
 * then makes possible. Keeps no state. */
#ifndef RP_FIGURE_STANCE_H
#define RP_FIGURE_STANCE_H

#include "figure/clip.h"
#include "figure/skeleton.h"
#include "rumpus/person.h"

typedef struct rp_stance {
    rp_pose root; /* what the key is measured from: between the soles, when standing */
    rp_key key;
    rp_limb_target hands[2], feet[2];
    rp_rock rock;     /* its normal is never zero */
    float clinging;   /* 0 to 1: how much the rock counts */
    float grounded;   /* 0 to 1: how much a foot at the root's level must stay there */
    float steadiness; /* 0 to 1: a runner's feet are down too briefly to feel for the ground */
    bool pins_feet;   /* they keep their places all the same, whatever nudges the legs */
    rp_vec2 gaze;     /* radians up and to the left, from the root's facing */
    float attention;  /* 0: the key turns the head; 1: the gaze does */
    float acting;     /* 1: the key turns the head on from the gaze, instead of giving way to it */
    float tremors[2]; /* radians by which a heel is raised, on its hold */
    float blink, worry; /* 0 to 1 */
    float pressing;     /* 0 to 1: the hands have turned in, to push down on an edge */
} rp_stance;

/* Places the trunk, the head and the limbs, in the world. */
void rp_stance_sketch(const rp_stance *stance, const rp_skeleton *skeleton, rp_pose *joints);

/* Its parts, which need the trunk in place. A shortfall is the way that the trunk must move for a
 * limb to reach its target. */
rp_vec3 rp_arm_shortfall(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                         const rp_pose *joints);
rp_vec3 rp_leg_shortfall(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                         const rp_pose *joints);
/* How much further off the rock a shoulder must be for its hand to pass in front of the trunk. */
float rp_arm_cramp(const rp_stance *stance, rp_side side, rp_vec3 shoulder);
void rp_arm_solve(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                  rp_pose *joints);
void rp_leg_solve(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                  rp_pose *joints);

/* 1 for a foot that stands on the ground. */
float rp_leg_planted(const rp_stance *stance, rp_side side);

/* How far a ball must move to be clear of the rock; 0 if it is. And which way. */
float rp_stance_overlap(const rp_stance *stance, rp_vec3 centre, float radius);
rp_vec3 rp_stance_way_out(const rp_stance *stance, rp_vec3 centre);

/* Whether a target says how its hand or foot lies. */
static inline bool rp_target_is_set(const rp_limb_target *target)
{
    return rp_dot(target->along, target->along) > 0;
}

/* A direction in the root's frame, with x outwards on that side. */
static inline rp_vec3 rp_stance_way(const rp_stance *stance, rp_side side, rp_vec3 way)
{
    return rp_rotate(stance->root.rotation, rp_v3(way.x * rp_outward(side), way.y, way.z));
}

/* The way from `from` to where `to` is within `reach`; zero if it is. */
static inline rp_vec3 rp_shortfall(rp_vec3 from, rp_vec3 to, float reach)
{
    return rp_scale(rp_unit(rp_sub(to, from)), rp_max(rp_distance(from, to) - reach, 0));
}

#endif
