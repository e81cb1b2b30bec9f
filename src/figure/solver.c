#include "figure/solver.h"

#include "figure/ik.h"
#include "figure/survey.h"
#include <assert.h>

/* Radians or metres. */
static const float LONGEST_STEP = 0.45f;
static const float MOST_EXCESS = 0.003f; /* past a limit: enough for the next round to feel it */
static const float RELEASE = 0.0003f;    /* inside one: enough for it not to */

static const float HARMLESS_OVERSHOOT = 0.002f; /* in metres of strain */
static const float CAUTION = 0.25f; /* each round's, times its number: it stops a see-saw */

enum { FORESIGHT = 2 }; /* times that a step is worked out again, to stop short of things */

void rp_goal_pull(rp_goal *goal, rp_pull pull)
{
    assert(goal->pull_count < RP_MAX_PULLS);
    if (pull.weight > 0)
        goal->pulls[goal->pull_count++] = pull;
}

static float longest_of(const rp_angles *step)
{
    float longest = 0;
    for (int joint = 0; joint < RP_JOINT_COUNT; joint++)
        longest = rp_max(longest, rp_length(step->of[joint]));
    return longest;
}

/* Holds back whatever a step would take out of its range or into something. False if nothing. */
static bool foresee(rp_survey *now, const rp_angles *angles, const rp_angles *step)
{
    float share = LONGEST_STEP / rp_max(longest_of(step), LONGEST_STEP);
    bool found = false;
    for (int joint = 0; joint < RP_JOINT_COUNT; joint++) {
        rp_vec3 moved = rp_add_scaled(angles->of[joint], step->of[joint], share);
        rp_vec3 allowed = rp_joint_in_range(joint, moved);
        if (rp_distance(moved, allowed) * rp_joint_stiffness(joint) > HARMLESS_OVERSHOOT) {
            rp_survey_limit(now, joint, rp_sub(allowed, moved), rp_sub(allowed, angles->of[joint]));
            found = true;
        }
    }
    for (int i = now->near_miss_count - 1; i >= 0; i--) {
        rp_push *contact = &now->near_misses[i];
        if (contact->length - share * rp_push_travel(contact, &now->rig, step) >
            HARMLESS_OVERSHOOT) {
            rp_strain_push(&now->strain, &now->rig, contact);
            *contact = now->near_misses[--now->near_miss_count];
            found = true;
        }
    }
    return found;
}

/* A limit holds a joint from both sides for a round, so one that is pulling away is set free. */
static rp_vec3 moved_joint(int joint, rp_vec3 angles, rp_vec3 step, float share)
{
    rp_vec3 back = rp_sub(rp_joint_in_range(joint, angles), angles);
    rp_vec3 moved = rp_add_scaled(angles, step, share);
    rp_vec3 allowed = rp_joint_in_range(joint, moved);
    if (rp_dot(step, back) > rp_dot(back, back))
        return rp_add_scaled(allowed, rp_unit(back), RELEASE);
    return rp_add(allowed, rp_at_most(rp_sub(moved, allowed), MOST_EXCESS));
}

/* Returns how far the joint that moves most has moved. */
static float take_step(rp_survey *now, int round, rp_angles *angles)
{
    for (int joint = 0; joint < RP_JOINT_COUNT; joint++)
        rp_strain_turn(&now->strain, joint, rp_v3(0, 0, 0),
                       CAUTION * round * rp_joint_stiffness(joint));
    rp_angles step = rp_strain_relief(&now->strain);
    for (int i = 0; i < FORESIGHT && foresee(now, angles, &step); i++)
        step = rp_strain_relief(&now->strain);
    float longest = longest_of(&step), share = LONGEST_STEP / rp_max(longest, LONGEST_STEP);
    for (int joint = 0; joint < RP_JOINT_COUNT; joint++)
        angles->of[joint] = moved_joint(joint, angles->of[joint], step.of[joint], share);
    return longest;
}

/* A step may make things worse before the next makes them better, so the best is remembered in
 * case it never settles. */
float rp_solve(const rp_goal *goal, int rounds, rp_angles *angles)
{
    rp_survey now;
    now.goal = goal;
    rp_angles trial = *angles;
    float least_strain = INFINITY, fault = INFINITY;
    for (int round = 0; round <= rounds; round++) {
        rp_survey_take(&now, &trial);
        if (now.strain.total < least_strain) {
            least_strain = now.strain.total;
            fault = now.fault;
            *angles = trial;
        }
        if (round < rounds && take_step(&now, round, &trial) < goal->settled) {
            *angles = trial;
            return now.fault;
        }
    }
    return fault;
}
