/* Follows a person's motion through time, and poses the skeleton. Needs no renderer. */
#ifndef RP_FIGURE_ANIMATOR_H
#define RP_FIGURE_ANIMATOR_H

#include "figure/footwork.h"
#include "figure/posture.h"

/* What was left over when the activity or the gesture last changed. It fades with `age`. */
typedef struct rp_carry {
    float age, rate; /* seconds, and per second */
    rp_key key;
    rp_vec3 root;
    rp_vec3 hands[2], feet[2];
} rp_carry;

/* A target as it is followed. */
typedef struct rp_limb_trail {
    rp_limb_target target;
    bool fading; /* it has been given up */
    rp_vec3 lag; /* left over from taking a new one before the old had faded */
} rp_limb_trail;

/* All that a teleport forgets. */
typedef struct rp_recent {
    rp_activity activity;
    const rp_clip *gesture;
    float activity_seconds, gesture_seconds;
    rp_vec3 position;           /* the last motion's */
    rp_vec3 velocity, momentum; /* eased quickly and slowly; they differ as the body accelerates */
    float yaw;
    rp_quat tilt;
    float cycle;        /* of the gait */
    float landing;      /* how hard the last one was, 0 to 1 */
    bool leapt;         /* the activity began with a rise, not a drop */
    rp_vec3 start_hips; /* when the activity began */
    rp_vec3 hips;       /* follow the motion's closely, but never start with a jerk */
    rp_vec3 swing;      /* follows the hips; dangling feet trail back to it */
    float coil, tiredness;
    float flight, flight_seconds; /* 0 to 1, and since the spring */
    bool flying;
    rp_limb_trail hands[2], feet[2];
    rp_carry carry;
    rp_act act;              /* or the stance, if there is none */
    rp_person_action action; /* its share is kept up, whoever times it */
    rp_key key;              /* the last frame's, before the footwork had its say */
    rp_footwork footwork;
} rp_recent;

typedef struct rp_animator {
    double clock; /* seconds; each person's starts somewhere else */
    rp_clips clips;
    rp_stance stance;
    rp_recent recent;
    rp_pose joints[RP_BONE_COUNT];
    rp_skeleton skeleton;
    rp_hull hull; /* the first build's, until it is built again */
    rp_posture posture;
    bool started; /* false: the next motion starts afresh */
} rp_animator;

/* People with different seeds breathe, blink and shift their weight at different times. */
void rp_animator_init(rp_animator *animator, const rp_proportions *proportions, uint32_t seed);
void rp_animator_free(rp_animator *animator);

/* Moves on by `seconds`, and leaves the result in `joints`. */
void rp_animator_advance(rp_animator *animator, const rp_motion *given, float seconds);

/* The pose that the activity and the gesture call for, with nothing carried over. */
typedef struct rp_play {
    rp_vec3 root;
    rp_key key;
} rp_play;

rp_play rp_animator_play(rp_animator *animator, const rp_motion *motion);

/* Whether the game's own clips stand in for the gaits. */
static inline bool rp_motion_is_acted(const rp_motion *motion)
{
    return motion->activity == RP_ACTIVITY_ON_FOOT && (motion->stance || motion->act.clip);
}

#endif
