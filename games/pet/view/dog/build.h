/* One breed's skeleton as it stands at the origin, facing -z. In metres. */
#ifndef PET_DOG_BUILD_H
#define PET_DOG_BUILD_H

#include "looks.h"
#include <rumpus/maths.h>
#include <stdbool.h>

enum { DOG_LEFT_FORE, DOG_RIGHT_FORE, DOG_LEFT_HIND, DOG_RIGHT_HIND, DOG_LEGS };
enum { DOG_UPPER, DOG_LOWER, DOG_PASTERN, DOG_PAW, DOG_LEG_BONES };
enum { DOG_TAIL_BONES = 4 };

/* Of a pair, the left comes first. */
enum {
    DOG_HIPS,
    DOG_WAIST,
    DOG_CHEST,
    DOG_NECK,
    DOG_HEAD,
    DOG_JAW,
    DOG_TONGUE,
    DOG_TONGUE_TIP,
    DOG_RIBS,
    DOG_UPPER_LID = DOG_RIBS + 2,
    DOG_LOWER_LID = DOG_UPPER_LID + 2,
    DOG_BROW = DOG_LOWER_LID + 2,
    DOG_EAR = DOG_BROW + 2,
    DOG_EAR_TIP = DOG_EAR + 2,
    DOG_TAIL = DOG_EAR_TIP + 2,
    DOG_FIRST_LEG = DOG_TAIL + DOG_TAIL_BONES,
    DOG_BONES = DOG_FIRST_LEG + DOG_LEGS * DOG_LEG_BONES
};

#define DOG_NECK_RISE 0.95f /* radians above level */

typedef struct dog_build {
    dog_shape shape;
    rp_vec3 joints[DOG_BONES];
    float haunch;      /* the hips' radius */
    float paw;         /* a paw's half height */
    float leg;         /* from a shoulder down to its paw */
    float eye;         /* radius */
    rp_vec3 nose;      /* its middle */
    rp_vec3 bite;      /* where it holds a toy */
    float tail_length; /* along its curve */
} dog_build;

dog_build dog_measure(int breed);
/* A point on the tail's middle line, from 0 at its root to 1 at its tip. */
rp_vec3 dog_tail_point(const dog_build *build, float along);
/* The same for an ear. */
rp_vec3 dog_ear_point(const dog_build *build, int which, float along);
/* Turns -z to where an eye looks. */
rp_quat dog_eye_facing(int which);
/* A point given in skulls from the middle of the head. */
rp_vec3 dog_on_head(const dog_build *build, float x, float y, float z);

static inline int dog_leg_bone(int leg, int part)
{
    return DOG_FIRST_LEG + leg * DOG_LEG_BONES + part;
}
/* The sign of x, for a leg or one of a pair. */
static inline float dog_side(int which)
{
    return which % 2 ? 1.0f : -1.0f;
}
static inline bool dog_is_hind(int leg)
{
    return leg >= DOG_LEFT_HIND;
}
static inline rp_quat dog_turn(float yaw, float pitch, float roll)
{
    return rp_quat_mul(rp_quat_yaw(yaw), rp_quat_mul(rp_quat_pitch(pitch), rp_quat_roll(roll)));
}

#endif
