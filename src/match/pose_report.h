/* What `sim --audit-pose` finds. docs/people.md defines each figure. */
#ifndef RP_MATCH_POSE_REPORT_H
#define RP_MATCH_POSE_REPORT_H

/* A zeroed one is empty. */
typedef struct rp_pose_report {
    int poses, grips; /* bodies measured, and hands that were holding on */
    double grip_error_sum_cm;
    float grip_error_max_cm, foot_error_max_cm;
    float penetration_max_cm, hold_overlap_max_cm, arm_overlap_max_cm;
    int joint_violations;
    int strikes; /* aimed ones, at the moment that they arrive */
    double strike_error_sum_cm;
    float strike_error_max_cm;
} rp_pose_report;

static inline double rp_grip_error_mean_cm(const rp_pose_report *report)
{
    return report->grips ? report->grip_error_sum_cm / report->grips : 0;
}

static inline double rp_strike_error_mean_cm(const rp_pose_report *report)
{
    return report->strikes ? report->strike_error_sum_cm / report->strikes : 0;
}

#endif
