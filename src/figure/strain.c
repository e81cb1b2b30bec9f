#include "figure/strain.h"

#include <string.h>

/* How one error changes with each angle that it depends on. */
typedef struct error_row {
    int count;
    int angles[RP_ANGLE_COUNT]; /* falling */
    float rates[RP_ANGLE_COUNT];
} error_row;

static void add_rate(error_row *row, int angle, float rate)
{
    if (rate == 0)
        return;
    row->angles[row->count] = angle;
    row->rates[row->count++] = rate;
}

static void add_row(rp_strain *strain, const error_row *row, float length, float weight)
{
    strain->total += weight * weight * length * length;
    for (int i = 0; i < row->count; i++) {
        float rate = weight * weight * row->rates[i];
        double *curvature = strain->curvature[row->angles[i]];
        strain->slope[row->angles[i]] += (double)rate * length;
        for (int j = i; j < row->count; j++)
            curvature[row->angles[j]] += (double)rate * row->rates[j];
    }
}

/* Climbs from both joints to the one that carries them both, which cannot part them. */
static void find_rates(error_row *row, const rp_rig *rig, const rp_push *push)
{
    rp_carried_point spot = push->spot, other = push->other;
    row->count = 0;
    while (spot.joint != other.joint) {
        rp_carried_point *outer = spot.joint > other.joint ? &spot : &other;
        int joint = outer->joint;
        rp_vec3 force = outer == &spot ? push->way : rp_scale(push->way, -1);
        if (!rp_joint_slides(joint))
            force = rp_cross(rp_sub(outer->at, rig->frames[joint].position), force);
        for (int axis = 2; axis >= 0; axis--)
            add_rate(row, 3 * joint + axis, rp_dot(rig->axes[joint][axis], force));
        outer->joint = rp_joint_parent(joint);
    }
}

void rp_strain_push(rp_strain *strain, const rp_rig *rig, const rp_push *push)
{
    error_row row;
    find_rates(&row, rig, push);
    add_row(strain, &row, push->length, push->weight);
}

float rp_push_travel(const rp_push *push, const rp_rig *rig, const rp_angles *step)
{
    error_row row;
    find_rates(&row, rig, push);
    float travel = 0;
    for (int i = 0; i < row.count; i++) {
        rp_vec3 turn = step->of[row.angles[i] / 3];
        travel += row.rates[i] * (const float[]){turn.x, turn.y, turn.z}[row.angles[i] % 3];
    }
    return travel;
}

void rp_strain_turn(rp_strain *strain, int joint, rp_vec3 change, float weight)
{
    const float changes[] = {change.x, change.y, change.z};
    weight *= weight;
    strain->total += weight * rp_dot(change, change);
    for (int axis = 0; axis < 3; axis++) {
        int angle = 3 * joint + axis;
        strain->slope[angle] += weight * changes[axis];
        strain->curvature[angle][angle] += weight;
    }
}

void rp_strain_limit(rp_strain *strain, int joint, rp_vec3 way, float length, float weight)
{
    error_row row;
    row.count = 0;
    add_rate(&row, 3 * joint + 2, way.z);
    add_rate(&row, 3 * joint + 1, way.y);
    add_rate(&row, 3 * joint, way.x);
    add_row(strain, &row, length, weight);
}

/* Gaussian elimination from the fingertips inwards. Limbs that do not touch share no terms, and in
 * this order they never come to, so most of the work is skipped. */
rp_angles rp_strain_relief(const rp_strain *strain)
{
    double curvature[RP_ANGLE_COUNT][RP_ANGLE_COUNT], solution[RP_ANGLE_COUNT], *step = solution;
    uint8_t terms[RP_ANGLE_COUNT][RP_ANGLE_COUNT], counts[RP_ANGLE_COUNT];
    memcpy(step, strain->slope, sizeof solution);
    for (int row = 0; row < RP_ANGLE_COUNT; row++)
        memcpy(curvature[row], strain->curvature[row], (row + 1) * sizeof(double));
    for (int pivot = RP_ANGLE_COUNT - 1; pivot >= 0; pivot--) {
        const double *row = curvature[pivot];
        uint8_t *own = terms[pivot];
        int count = 0;
        for (int i = 0; i < pivot; i++) {
            own[count] = i;
            count += row[i] != 0;
        }
        counts[pivot] = count;
        double inverse = 1 / row[pivot];
        for (int i = 0; i < count; i++) {
            double share = row[own[i]] * inverse, *target = curvature[own[i]];
            step[own[i]] -= share * step[pivot];
            for (int j = 0; j <= i; j++)
                target[own[j]] -= share * row[own[j]];
        }
    }
    for (int angle = 0; angle < RP_ANGLE_COUNT; angle++) {
        for (int i = 0; i < counts[angle]; i++)
            step[angle] -= curvature[angle][terms[angle][i]] * step[terms[angle][i]];
        step[angle] /= curvature[angle][angle];
    }
    rp_angles relief;
    for (int joint = 0; joint < RP_JOINT_COUNT; joint++, step += 3)
        relief.of[joint] = rp_v3((float)step[0], (float)step[1], (float)step[2]);
    return relief;
}
