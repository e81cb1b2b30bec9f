/* The engine's C headers, for the C++ files that wrap Bullet. */
#ifndef RP_PHYSICS_C_API_HPP
#define RP_PHYSICS_C_API_HPP

#include <LinearMath/btTransform.h> /* first: it brings in <math.h> with C++ linkage */

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic" /* compound literals */
extern "C" {
#include "physics/body_state.h"
#include "physics/snapshot.h"
#include "physics/triangle.h"
}
#pragma GCC diagnostic pop

inline btVector3 to_bullet(rp_vec3 v)
{
    return {v.x, v.y, v.z};
}

inline btTransform to_bullet(rp_pose pose)
{
    rp_quat turn = pose.rotation;
    return btTransform({turn.x, turn.y, turn.z, turn.w}, to_bullet(pose.position));
}

inline rp_vec3 from_bullet(const btVector3 &v)
{
    return {v.x(), v.y(), v.z()};
}

inline rp_pose from_bullet(const btTransform &transform)
{
    btQuaternion turn = transform.getRotation();
    return {from_bullet(transform.getOrigin()), {turn.x(), turn.y(), turn.z(), turn.w()}};
}

#endif
