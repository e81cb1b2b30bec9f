#include "figure/wall_rock.h"

static const float MOST_HOLD_ROLL = 0.22f; /* radians */
static const float LEDGE_ROOT = 2;         /* m that a ledge goes on into the rock */
/* The part of the face that a body can touch, in metres from its hips. */
static const float TOUCH_ACROSS = 1.1f, TOUCH_BELOW = 1.1f, TOUCH_ABOVE = 1.5f;

/* The face is a height field: its normal turns a gap along z into one that is square to it. */
static float face_gap(const rp_wall *wall, rp_vec3 point)
{
    const float near = 0.22f; /* further out, the difference matters to nobody */
    float out = point.z - rp_wall_depth(wall, point.x, point.y), over = point.y - wall->height;
    float square = rp_smoothstep(2 * near, near, out) * rp_smoothstep(0, -0.2f, over);
    if (square > 0)
        out *= rp_mix(1, rp_wall_normal(wall, point.x, point.y).z, square);
    return out > 0 && over > 0 ? rp_length2d((rp_vec2){out, over}) : rp_max(out, over);
}

static float ledge_gap(const rp_ledge *ledge, rp_vec3 point)
{
    rp_vec3 half = {(ledge->right - ledge->left) / 2, RP_LEDGE_THICKNESS / 2,
                    (ledge->front - ledge->back + LEDGE_ROOT) / 2};
    rp_vec3 middle = rp_sub(rp_v3(ledge->right, ledge->top, ledge->front), half);
    return rp_box_gap(rp_sub(point, middle), half);
}

float rp_wall_gap(const rp_wall *wall, rp_vec3 point)
{
    float gap = rp_min(face_gap(wall, point), point.y);
    for (const rp_ledge *ledge = wall->ledges; ledge < wall->ledges + wall->ledge_count; ledge++)
        if (fabsf(point.y - ledge->top) < rp_max(gap, 0) + RP_LEDGE_THICKNESS)
            gap = rp_min(gap, ledge_gap(ledge, point));
    return gap;
}

static float gap_to_wall(const void *wall, rp_vec3 point)
{
    return rp_wall_gap(wall, point);
}

rp_pose rp_wall_hold_pose(const rp_wall *wall, int index)
{
    const rp_hold *hold = &wall->holds[index];
    rp_quat on_rock = rp_quat_look(rp_scale(hold->normal, -1), rp_v3(0, 1, 0));
    rp_quat roll = rp_quat_roll(MOST_HOLD_ROLL * rp_noise(0, index, 0));
    return (rp_pose){hold->base, rp_quat_mul(on_rock, roll)};
}

rp_knob rp_knob_of_hold(const rp_wall *wall, int index)
{
    static const struct {
        float half_width, bottom, top, rounding; /* in half-widths */
    } BOXES[] = {
        [RP_HOLD_JUG] = {0.95f, -0.7f, 0.42f, 0.36f},
        [RP_HOLD_CRIMP] = {1.5f, -0.4f, 0.44f, 0.12f},
        [RP_HOLD_SLOPER] = {0.95f, -0.9f, 0.72f, 0.6f},
        [RP_HOLD_CHIP] = {0.95f, -0.45f, 0.45f, 0.2f},
    };
    const rp_hold *hold = &wall->holds[index];
    float size = hold->half_width, bottom = BOXES[hold->kind].bottom, top = BOXES[hold->kind].top;
    float rounding = size * BOXES[hold->kind].rounding;
    rp_pose pose = rp_wall_hold_pose(wall, index);
    /* Half of it is in the rock, so that only its front is rounded. */
    pose.position = rp_pose_apply(pose, rp_v3(0, size * (top + bottom) / 2, -rounding));
    return (rp_knob){pose,
                     {size * BOXES[hold->kind].half_width, size * (top - bottom) / 2,
                      hold->protrusion + rounding},
                     rounding};
}

rp_rock rp_rock_of_wall(const rp_wall *wall, const rp_climber *climber, rp_vec3 hips,
                        rp_vec3 origin)
{
    rp_vec3 up = rp_wall_up(wall, hips.y);
    rp_rock rock = {.normal = {0, -up.z, up.y}, gap_to_wall, wall, origin};
    int end = rp_wall_first_hold_from(wall, hips.y + TOUCH_ABOVE);
    for (int i = rp_wall_first_hold_from(wall, hips.y - TOUCH_BELOW); i < end; i++) {
        const rp_hold *hold = &wall->holds[i];
        if (hold->kind != RP_HOLD_EDGE && fabsf(hold->base.x - hips.x) < TOUCH_ACROSS &&
            !rp_climber_has_broken(climber, hold) && rock.knob_count < RP_MAX_KNOBS)
            rock.knobs[rock.knob_count++] = rp_knob_of_hold(wall, i);
    }
    return rock;
}
