/* A sum of squared errors over a rig's angles, and the Gauss-Newton step that lessens it. */
#ifndef RP_FIGURE_STRAIN_H
#define RP_FIGURE_STRAIN_H

#include "figure/rig.h"

enum { RP_ANGLE_COUNT = 3 * RP_JOINT_COUNT };

/* A zeroed one is empty. */
typedef struct rp_strain {
    float total;
    double slope[RP_ANGLE_COUNT];
    double curvature[RP_ANGLE_COUNT][RP_ANGLE_COUNT]; /* its lower triangle */
} rp_strain;

/* A point in the world that is carried by a joint. A joint of -1 is the world itself. */
typedef struct rp_carried_point {
    int joint;
    rp_vec3 at;
} rp_carried_point;

/* `spot` should move `length` along the unit vector `way`, or `other` that far against it. */
typedef struct rp_push {
    rp_carried_point spot, other;
    rp_vec3 way;
    float length, weight;
} rp_push;

/* How far along its way a small change of the angles would take it. */
float rp_push_travel(const rp_push *push, const rp_rig *rig, const rp_angles *step);

/* Each adds the square of a weight times a length. */

void rp_strain_push(rp_strain *strain, const rp_rig *rig, const rp_push *push);
/* A joint's angles should change by `change`. */
void rp_strain_turn(rp_strain *strain, int joint, rp_vec3 change, float weight);
/* They should change by `length` along the unit vector `way`, and are free across it. */
void rp_strain_limit(rp_strain *strain, int joint, rp_vec3 way, float length, float weight);

/* Every joint must have had a turn added. */
rp_angles rp_strain_relief(const rp_strain *strain);

#endif
